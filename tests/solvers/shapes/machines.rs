//! The puzzles whose input describes a machine or a program for one.

use itertools::Itertools;

use super::{Dice, lines};

const UPPER: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

pub fn crane(dice: &mut Dice) -> String {
    let count = dice.pick(&[1, 2, 3, 5, 9, 9, 10, 12, 17, 33]);
    let tallest = dice.pick(&[1, 3, 8, 70, 270]);
    let mut stacks = (0..count).map(|_| dice.word(UPPER, 0..=tallest)).collect_vec();
    stacks[dice.index(count)].push(dice.letter(UPPER));
    let mut heights = stacks.iter().map(String::len).collect_vec();

    let slot = |stack: &String, level: usize| {
        stack.get(level..=level).map_or("   ".to_string(), |label| format!("[{label}]"))
    };
    let levels = (0..*heights.iter().max().unwrap()).rev();
    let rows = levels.map(|level| stacks.iter().map(|stack| slot(stack, level)).join(" "));
    let labels = (1..=count).map(|label| format!(" {label:<2}")).join(" ");
    let trimmed = dice.percent(40);
    let drawing = rows.chain([labels]).map(|row| if trimmed { row.trim_end().into() } else { row });

    let moves = dice.many(1..=60, |dice| {
        let from = dice.pick(&heights.iter().positions(|&height| height > 0).collect_vec());
        let to = dice.index(count);
        let batch = if dice.percent(20) { heights[from] } else { dice.size(1..=heights[from]) };
        heights[from] -= batch;
        heights[to] += batch;
        format!("move {batch} from {} to {}", from + 1, to + 1)
    });
    lines(drawing) + "\n" + &lines(moves)
}

pub fn program(dice: &mut Dice) -> String {
    if dice.percent(25) {
        return spelling_program(dice);
    }
    let cycles = dice.pick(&[19, 219, 220, 239, 240, 240, 240, 240, 240, 240, 241, 241, 300, 700]);
    let noops = dice.pick(&[0, 30, 30, 30, 90, 100]);
    let stray = dice.pick(&[2, 2, 30, 300, 5_000_000_000]);
    let mut program = Vec::new();
    let (mut cycle, mut x) = (0, 1);
    while cycle < cycles {
        if cycle + 1 == cycles || dice.percent(noops) {
            cycle += 1;
            program.push("noop".to_string());
        } else {
            cycle += 2;
            let next = cycle % 40 + if dice.percent(50) { dice.int(-stray..=stray) } else { 0 };
            program.push(format!("addx {}", next - x));
            x = next;
        }
    }
    lines(program)
}

/// Draws eight letters, sometimes with one pixel wrong. X can change only every second pixel.
fn spelling_program(dice: &mut Dice) -> String {
    // The first two pixels are always lit, so the word starts with one of the first three glyphs.
    const GLYPHS: [&str; 7] = [
        "####. ...#. ..#.. .#... #.... ####.",
        "###.. #..#. ###.. #..#. #..#. ###..",
        "####. #.... ###.. #.... #.... #....",
        ".###. ..#.. ..#.. ..#.. ..#.. .###.",
        "#...# #...# .#.#. ..#.. ..#.. ..#..",
        "..##. ...#. ...#. ...#. #..#. .##..",
        ".###. #.... #.... .##.. ...#. ###..",
    ];
    let word = (0..8).map(|at| dice.pick(&GLYPHS[..if at == 0 { 3 } else { 7 }])).collect_vec();
    let rows =
        (0..6).flat_map(|row| word.iter().flat_map(move |glyph| glyph[6 * row..][..5].chars()));
    let mut lit = rows.map(|pixel| pixel == '#').collect_vec();
    if dice.percent(25) {
        lit[dice.size(2..=239)] ^= true;
    }
    let sprites = (2..240).step_by(2).map(|pixel| {
        let offset = match (lit[pixel], lit[pixel + 1]) {
            (true, true) => 0,
            (true, false) => -1,
            (false, true) => 2,
            (false, false) => 3,
        };
        pixel as i64 % 40 + offset
    });
    let values = [1].into_iter().chain(sprites).chain([1]);
    lines(values.tuple_windows().map(|(x, next)| format!("addx {}", next - x)))
}

pub fn monkeys(dice: &mut Dice) -> String {
    let count = dice.pick(&[2, 2, 3, 3, 4, 5, 6, 8, 8, 11, 17]);
    let divisors = dice.pick::<&[i64]>(&[
        &[2, 3, 5, 7, 11, 13, 17, 19, 23],
        &[1, 2, 3, 4, 6, 8, 9, 12, 27],
        &[7, 7, 14],
        &[2, 3, 5, 97, 101, 251, 257, 65_537, 1_000_003],
    ]);
    let worry = dice.pick(&[5, 99, 99, 5_000_000_000]);
    let operand = dice.pick(&[3, 19, 19, 1000]);
    let (squarer, holder) = (dice.index(count + count / 2), dice.index(count));
    let monkey = |id: usize| {
        let counts = usize::from(id == holder)..=(8 / count).max(1);
        let items = dice.many(counts, |dice| format!(" {}", dice.int(1..=worry))).join(",");
        let operation = match dice.index(7) {
            _ if id == squarer => "* old".to_string(),
            0 => "+ old".to_string(),
            1..=3 => format!("* {}", dice.int(1..=operand)),
            _ => format!("+ {}", dice.int(1..=operand)),
        };
        let mut target = || (id + dice.size(1..=count - 1)) % count;
        let (if_true, if_false) = (target(), target());
        lines([
            format!("Monkey {id}:"),
            format!("  Starting items:{items}"),
            format!("  Operation: new = old {operation}"),
            format!("  Test: divisible by {}", dice.pick(divisors)),
            format!("    If true: throw to monkey {if_true}"),
            format!("    If false: throw to monkey {if_false}"),
        ])
    };
    (0..count).map(monkey).join("\n")
}

pub fn valves(dice: &mut Dice) -> String {
    // Many useful valves come only in corridors, where the sets within reach are few.
    let (count, useful, corridor) = match dice.index(12) {
        0 => (dice.size(60..=80), dice.size(16..=19), true),
        1 => (dice.size(20..=40), dice.size(1..=8), true),
        2 => (dice.size(62..=140), dice.size(3..=7), false),
        _ => (dice.size(2..=16), dice.size(0..=8), false),
    };
    let mut names = vec!["AA".to_string()];
    while names.len() < count {
        names.push(dice.word(UPPER, 2..=2));
        names = names.into_iter().unique().collect();
    }
    let most = dice.pick(&[1, 25, 25, 300, 100_000]);
    let mut flows =
        (0..count).map(|i| if i < useful { dice.int(1..=most) } else { 0 }).collect_vec();
    dice.shuffle(&mut flows);

    let one_way = dice.pick(&[0, 0, 0, 30, 100]);
    let mut pairs =
        (1..count).map(|to| (if corridor { to - 1 } else { dice.index(to) }, to)).collect_vec();
    if dice.percent(15) {
        pairs.remove(dice.index(count - 1));
    }
    if !corridor {
        pairs.extend(dice.many(0..=count, |dice| (dice.index(count), dice.index(count))));
    }
    let mut tunnels = vec![Vec::new(); count];
    for (from, to) in pairs.into_iter().filter(|(from, to)| from != to) {
        tunnels[from].push(to);
        if !dice.percent(one_way) {
            tunnels[to].push(from);
        }
    }

    let valve = |(id, mut targets): (usize, Vec<usize>)| {
        if targets.is_empty() {
            targets.push((id + count - 1) % count);
        }
        let targets = targets.iter().unique().map(|&target| &names[target]).collect_vec();
        let lead =
            if targets.len() == 1 { "tunnel leads to valve" } else { "tunnels lead to valves" };
        format!(
            "Valve {} has flow rate={}; {lead} {}",
            names[id],
            flows[id],
            targets.iter().join(", ")
        )
    };
    let mut valves = tunnels.into_iter().enumerate().map(valve).collect_vec();
    dice.shuffle(&mut valves);
    lines(valves)
}

pub fn blueprints(dice: &mut Dice) -> String {
    let (gap, between) = if dice.percent(20) { ("\n  ", "\n") } else { (" ", "") };
    let (first, stride) = dice.pick(&[(1, 1), (1, 1), (1, 1), (7, 3), (300, 1)]);
    let count = dice.pick(&[1, 1, 1, 2, 2, 3, 4, 5]);
    let blueprint = |position: i64| {
        let (ore, other) = match dice.index(12) {
            0 | 1 => (1..=2, 1..=3),
            2 | 3 => (1..=9, 1..=6),
            4 | 5 => (5..=8, 1..=5),
            6 | 7 => (1..=3, 8..=24),
            8 => (1..=12, 1..=30),
            _ => (2..=4, 5..=14),
        };
        let [mut a, b, c, d] = [(); 4].map(|()| dice.int(ore.clone()));
        let [clay, obsidian] = [(); 2].map(|()| dice.int(other.clone()));
        if dice.percent(8) {
            a = dice.pick(&[20, 257, 65_537]);
        }
        let sentences = [
            format!("Blueprint {}:", first + stride * position),
            format!("Each ore robot costs {a} ore."),
            format!("Each clay robot costs {b} ore."),
            format!("Each obsidian robot costs {c} ore and {clay} clay."),
            format!("Each geode robot costs {d} ore and {obsidian} obsidian."),
        ];
        sentences.join(gap) + "\n"
    };
    (0..count).map(blueprint).join(between)
}
