//! The puzzles that take place on a plain grid, flat or solid.

use itertools::{Itertools, iproduct};

use super::{Dice, lines, picture};

pub fn forest(dice: &mut Dice) -> String {
    let (size, heights) = match dice.index(12) {
        0 => ((dice.size(62..=70), dice.size(62..=70)), "0123456789"),
        _ => (dice.rectangle(), dice.pick(&["0123456789", "0123456789", "01", "89", "0", "00009"])),
    };
    let mut trees = dice.grid(size, |dice| dice.letter(heights));
    for _ in 0..dice.size(0..=3) {
        trees[dice.index(size.0)][dice.index(size.1)] = '9';
    }
    picture(&trees)
}

pub fn hill(dice: &mut Dice) -> String {
    let (height, width) = loop {
        let (height, width) = dice.rectangle();
        if height * width >= 40 || (height * width >= 2 && dice.percent(10)) {
            break (height, width);
        }
    };
    let ground = dice.pick(&["abcdefghijklmnopqrstuvwxyz", "abc", "a", "z", "bz", "acccxyz"]);
    let mut hill = dice.grid((height, width), |dice| dice.letter(ground));

    // Part of a snake through all the cells climbs from S to E; the ground may offer short cuts.
    let turn = |line: usize, at: usize, length: usize| [at, length - 1 - at][line % 2];
    let mut snake = if dice.percent(50) {
        iproduct!(0..height, 0..width).map(|(r, c)| (r, turn(r, c, width))).collect_vec()
    } else {
        iproduct!(0..width, 0..height).map(|(c, r)| (turn(c, r, height), c)).collect_vec()
    };
    if dice.percent(50) {
        snake.reverse();
    }
    let length = dice.size(snake.len().min(27)..=snake.len());
    let trail = &snake[dice.size(0..=snake.len() - length)..][..length];
    for (step, &(row, column)) in trail.iter().enumerate() {
        hill[row][column] = char::from(b'a' + (26 * step / length) as u8);
    }
    let (mut start, goal) = (trail[0], trail[length - 1]);
    if dice.percent(25) {
        hill[start.0][start.1] = 'a';
        start = dice.pick(&snake.iter().copied().filter(|&at| at != goal).collect_vec());
    }
    hill[start.0][start.1] = 'S';
    hill[goal.0][goal.1] = 'E';
    picture(&hill)
}

pub fn cave(dice: &mut Dice) -> String {
    let depth = dice.pick(&[3, 8, 12, 20, 30, 40]);
    let spread = dice.pick(&[3, depth, depth + 4]);
    let top = dice.pick(&[0, depth / 3 + 1, depth / 2 + 1, depth / 2 + 1]);
    let mut paths = dice.many(1..=10, |dice| {
        let mut at = (500 + dice.int(-spread..=spread), dice.int(top..=depth));
        let mut path = vec![at];
        for _ in 0..dice.size(1..=5) {
            if dice.percent(55) {
                at.0 += dice.int(-6..=6);
            } else {
                at.1 = (at.1 + dice.int(-4..=4)).clamp(top, depth);
            }
            path.push(at);
        }
        path
    });
    let on_source = |(a, b): (&(i64, i64), &(i64, i64))| {
        a.1.min(b.1) == 0 && (a.0.min(b.0)..=a.0.max(b.0)).contains(&500)
    };
    paths.retain(|path| !path.iter().tuple_windows().any(on_source));

    // A shelf under the source, at times so low that sand spreads to negative columns.
    let y = match dice.index(40) {
        0 => dice.int(499..=505),
        1..=8 => dice.boundary() as i64,
        _ => depth + dice.int(0..=3),
    };
    let reach = if dice.percent(12) { (y + 1).min(40) } else { (y - 1).min(20) };
    paths.push(vec![(500 - dice.int(reach / 2..=reach), y), (500 + reach, y)]);
    if dice.percent(25) {
        let x = dice.pick(&[0, 40, 999, 1024, 70_000]);
        paths.push(vec![(x, 3), (x + 5, 3), (x + 5, y + dice.int(0..=2))]);
    }
    if dice.percent(25) {
        paths.push(dice.pick(&paths));
    }
    dice.shuffle(&mut paths);
    lines(paths.iter().map(|path| path.iter().map(|(x, y)| format!("{x},{y}")).join(" -> ")))
}

pub fn droplet(dice: &mut Dice) -> String {
    let mut size = [(); 3].map(|()| dice.int(1..=8));
    if dice.percent(25) {
        size = [dice.boundary() as i64, dice.int(1..=3), dice.int(3..=4)];
        dice.shuffle(&mut size);
    }
    // The chances of lava on the box's skin and within it.
    let (skin, core) = dice.pick(&[(15, 15), (50, 50), (80, 80), (100, 0), (100, 30), (97, 10)]);
    let mut cubes =
        iproduct!(0..size[0], 0..size[1], 0..size[2]).map(<[i64; 3]>::from).collect_vec();
    cubes.retain(|cube| {
        let on_skin = (0..3).any(|axis| cube[axis] == 0 || cube[axis] == size[axis] - 1);
        dice.percent(if on_skin { skin } else { core })
    });
    if cubes.is_empty() || dice.percent(20) {
        let far = dice.pick(&[12, 70, 1_000_000]);
        cubes.push([(); 3].map(|()| dice.int(-far..=far)));
    }
    if dice.percent(20) {
        cubes.extend(dice.many(1..=5, |dice| dice.pick(&cubes)));
    }
    dice.shuffle(&mut cubes);
    let offsets = dice.pick::<&[i64]>(&[&[0], &[0, 1, 18], &[-3, -70, 60, 250, -100_000, 1 << 30]]);
    let offset = [(); 3].map(|()| dice.pick(offsets));
    lines(cubes.iter().map(|cube| (0..3).map(|axis| cube[axis] + offset[axis]).join(",")))
}

pub fn elves(dice: &mut Dice) -> String {
    let size = dice.rectangle();
    let density = dice.pick(&[3, 20, 50, 50, 80, 100]);
    let mut grove = dice.grid(size, |dice| if dice.percent(density) { '#' } else { '.' });
    grove[dice.index(size.0)][dice.index(size.1)] = '#';
    picture(&grove)
}

pub fn valley(dice: &mut Dice) -> String {
    let (height, width) = dice.rectangle();
    // In a single file, a blizzard coming the other way can never be passed.
    let blizzards = match (height, width) {
        (1, _) => dice.pick(&[">", "<", "<>", "<>^v"]),
        (_, 1) => dice.pick(&["v", "^", "^v", "<>^v"]),
        _ => dice.pick(&["<>^v", "<>^v", "<>^v", "<>", "^v", "<^"]),
    };
    let densities: &[i64] = match (height.min(width), height.max(width)) {
        (1, _) => &[0, 0, 2, 10],
        (_, 60..) => &[2, 10, 25],
        _ => &[0, 15, 30, 30, 50, 50, 75, 100],
    };
    let density = dice.pick(densities);
    let cell = |dice: &mut Dice| if dice.percent(density) { dice.letter(blizzards) } else { '.' };
    let inside = dice.grid((height, width), cell);
    let doors = if dice.percent(40) { [0, width - 1] } else { [(); 2].map(|()| dice.index(width)) };
    let [top, bottom] =
        doors.map(|door| format!("#{}.{}\n", "#".repeat(door), "#".repeat(width - door)));
    top + &lines(inside.iter().map(|row| format!("#{}#", String::from_iter(row)))) + &bottom
}
