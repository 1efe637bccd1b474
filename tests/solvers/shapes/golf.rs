//! The two code-golf puzzles in all their notations.

use itertools::Itertools;

use super::{Case, Dice, lines};

pub fn lullaby(dice: &mut Dice) -> String {
    let size = if dice.percent(10) { dice.size(62..=66) } else { dice.size(2..=12) };
    let most = dice.pick(&[2, 3, size / 2 + 1, size, size + 3]) as i64;
    let huge = dice.pick(&[0, 0, 20]);
    let mut grid = dice.grid((size, size), |dice| {
        if dice.percent(huge) {
            dice.pick(&[257, (1 << 32) + 1, 1 << 63, u64::MAX])
        } else {
            dice.int(1..=most) as u64
        }
    });
    // Left to chance, most walks end at once or circle; this lays a longer one with a way out.
    let mut visited = vec![[0, 0]];
    let jumps = if dice.percent(25) { 0 } else { dice.size(1..=4 * size) };
    for (jump, facing) in (1..=jumps).zip((0..4).cycle()) {
        let at = visited[visited.len() - 1];
        let (axis, forward) = (1 - facing % 2, facing < 2);
        let room = if forward { size - 1 - at[axis] } else { at[axis] };
        let landings = (1..=room).map(|length| {
            let mut to = at;
            to[axis] = if forward { at[axis] + length } else { at[axis] - length };
            (length, to)
        });
        let fresh = landings.filter(|(_, to)| !visited.contains(to)).collect_vec();
        if fresh.is_empty() || jump == jumps {
            grid[at[0]][at[1]] = grid[at[0]][at[1]].max(room as u64 + 1);
            break;
        }
        let (length, to) = dice.pick(&fresh);
        grid[at[0]][at[1]] = length as u64;
        visited.push(to);
    }
    match dice.index(3) {
        0 => nested(dice, &grid),
        1 => format!("{size}\n{}", rows(dice, &grid)),
        _ => rows(dice, &grid),
    }
}

pub fn tactics(dice: &mut Dice) -> Case {
    let (height, width) = dice.rectangle();
    let costs = dice.pick::<&[u64]>(&[
        &[1],
        &[1, 1, 2, 3],
        &[1, 1, 2, 3],
        &[1, 2, 5, 9, 10, 9001],
        &[1, 256, 1 << 32],
        &[1, 1 << 63, u64::MAX],
    ]);
    let blocked = dice.pick(&[0, 5, 15, 35]);
    let mut grid = dice.grid((height, width), |dice| {
        if dice.percent(blocked) {
            dice.pick(&["X", "x", "0", "null", "NULL", "Null"]).to_string()
        } else {
            dice.pick(costs).to_string()
        }
    });
    let start = (dice.index(height), dice.index(width));
    let goal = if dice.percent(5) { start } else { (dice.index(height), dice.index(width)) };

    let mut input =
        dice.pick(&["", "", "", "Case 3b\n", "Test case 12:\n\n", "Xanadu\n"]).to_string();
    let marked = start != goal && dice.percent(30);
    if marked {
        grid[start.0][start.1] = format!("[{}]", grid[start.0][start.1]);
        grid[goal.0][goal.1] = format!("<{}>", grid[goal.0][goal.1]);
    }
    input += &if !marked && dice.percent(40) { nested(dice, &grid) } else { rows(dice, &grid) };

    // On cheap ground, speeds near the number of steps fall on both sides of the cost.
    let steps = (start.0.abs_diff(goal.0) + start.1.abs_diff(goal.1)) as i64;
    let speed = |dice: &mut Dice| {
        let near = dice.int(steps..=2 * steps);
        dice.pick(&[0, (steps - 1).max(0), steps, steps + 2, near, near, 20_000, i64::MAX])
    };
    if dice.percent(90) {
        input += &format!("Speed: {}\n", speed(dice));
    }
    if !marked {
        input += &format!("From {start:?} to {goal:?}\n");
    }
    input += dice.pick(&["", "", "", "Output: True\n", "\nOutput: False\n"]);
    let params = dice.percent(25).then(|| ("speed".to_string(), speed(dice)));
    Case { input, params: params.into_iter().collect() }
}

fn rows(dice: &mut Dice, grid: &[Vec<impl std::fmt::Display>]) -> String {
    let separator = dice.pick(&[" ", " ", "  ", "\t", ",", ", "]);
    lines(grid.iter().map(|row| row.iter().join(separator)))
}

fn nested(dice: &mut Dice, grid: &[Vec<impl std::fmt::Display>]) -> String {
    let separator = dice.pick(&[",", ", "]);
    let (open, between, close) =
        dice.pick(&[("[", separator, "]"), ("[", ",\n ", "]"), ("[\n  ", ",\n  ", "\n]")]);
    let rows = grid.iter().map(|row| format!("[{}]", row.iter().join(separator))).join(between);
    format!("{open}{rows}{close}\n")
}
