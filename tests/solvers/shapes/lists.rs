//! The puzzles whose input is a flat list or a single line.

use itertools::Itertools;

use super::{Dice, lines};

const LOWER: &str = "abcdefghijklmnopqrstuvwxyz";

pub fn calories(dice: &mut Dice) -> String {
    let most = dice.pick(&[3, 100, 70_000, 4_000_000_000, 1_000_000_000_000]);
    let longest = dice.pick(&[1, 4, 15, 70]);
    let group = |dice: &mut Dice| lines(dice.many(1..=longest, |dice| dice.int(0..=most)));
    (0..dice.length()).map(|_| group(dice)).join("\n")
}

pub fn rounds(dice: &mut Dice) -> String {
    // Long runs of one round overflow narrow counters.
    let count = if dice.percent(15) { dice.pick(&[300, 8_000, 70_000]) } else { dice.length() };
    let (theirs, mine) = dice.pick(&[("ABC", "XYZ"), ("ABC", "XYZ"), ("B", "Z"), ("AC", "X")]);
    lines((0..count).map(|_| format!("{} {}", dice.letter(theirs), dice.letter(mine))))
}

pub fn rucksacks(dice: &mut Dice) -> String {
    let mut sacks = dice.many(1..=8, rucksack_group).concat();
    let spoilt = dice.index(sacks.len());
    match dice.index(16) {
        0 => drop(sacks.pop()),
        1 => sacks[spoilt] = "abcd".to_string(),
        2 => sacks[spoilt] = "aZZa".to_string(),
        3 => sacks.extend(["aBac", "aBBd", "aeaB"].map(String::from)),
        _ => {}
    }
    lines(sacks)
}

fn rucksack_group(dice: &mut Dice) -> Vec<String> {
    let mut letters = ('a'..='z').chain('A'..='Z').collect_vec();
    dice.shuffle(&mut letters);
    let badge = letters.pop().unwrap();
    let sack = |absent: usize| {
        // Every letter but the badge is kept out of one of the three sacks.
        let mut own = [&letters[..17 * absent], &letters[17 * (absent + 1)..]].concat();
        dice.shuffle(&mut own);
        let length = dice.length();
        let shared = if length == 1 || dice.percent(20) { badge } else { own[0] };
        let mut halves = [&own[1..17], &own[17..]].map(|pool| {
            let pool = [pool, &[shared]].concat();
            let mut half = (0..length).map(|_| dice.pick(&pool)).collect_vec();
            half[0] = shared;
            half
        });
        halves[dice.index(2)][length - 1] = badge;
        halves.iter_mut().for_each(|half| dice.shuffle(half));
        String::from_iter(halves.concat())
    };
    (0..3).map(sack).collect()
}

pub fn sections(dice: &mut Dice) -> String {
    let base = dice.pick(&[0, 1, 1, 95, 250, 65_530, 4_294_967_290]);
    let spread = dice.pick(&[2, 10, 98, 1000]);
    let range = |dice: &mut Dice| {
        let (a, b) = (base + dice.int(0..=spread), base + dice.int(0..=spread));
        format!("{}-{}", a.min(b), a.max(b))
    };
    lines((0..dice.length()).map(|_| format!("{},{}", range(dice), range(dice))))
}

pub fn signal(dice: &mut Dice) -> String {
    let mut letters = LOWER.chars().collect_vec();
    dice.shuffle(&mut letters);
    let letters = String::from_iter(letters);
    let mut signal = String::new();
    // Stretches with too few letters for a marker put the markers late, often at the very end.
    for variety in [dice.size(1..=3), dice.size(4..=13), dice.size(14..=26)] {
        let length = dice.length();
        match dice.index(5) {
            0 if variety > 3 => {}
            1 => signal.extend(letters[..variety].chars().cycle().take(length)),
            _ => signal += &dice.word(&letters[..variety], length..=length),
        }
    }
    match dice.index(8) {
        0 => {}
        1 => signal.insert_str(0, &letters[..14]),
        _ => signal += &letters[..14],
    }
    signal + "\n"
}

pub fn rope(dice: &mut Dice) -> String {
    let (longest, moves) = dice.pick(&[(1, 300), (3, 200), (19, 60), (300, 20), (5_000, 6)]);
    let directions = dice.pick(&["RDLU", "RDLU", "RDLU", "LU", "RD", "LR", "UD", "LLLDDRU"]);
    let mut moves = dice.many(1..=moves, |dice| (dice.letter(directions), dice.int(1..=longest)));
    if dice.percent(6) {
        let at = dice.index(moves.len());
        moves[at].1 = 66_000;
    }
    lines(moves.iter().map(|(direction, count)| format!("{direction} {count}")))
}

pub fn jets(dice: &mut Dice) -> String {
    // Rare patterns that drop rocks far down a well; with the first three it deepens for ever.
    const WELLS: [&str; 6] = [
        "<><>>><<>><>",
        "><><><><><>>",
        ">><><><><><>",
        "<><>><><><>>>><",
        "<>><<<>>><>>><<>><>",
        ">>><<>><><><><>><<>><",
    ];
    if dice.percent(12) {
        return lines([dice.pick(&WELLS)]);
    }
    let jets = match dice.index(5) {
        0 => dice.word("<>", 1..=8),
        1 => {
            let mostly_one_way = dice.pick(&["<<<<>", "<>>>>", "<<>", "<>>"]);
            dice.word(mostly_one_way, 5..=60)
        }
        2 => dice.many(2..=6, |dice| dice.pick(&["<", ">"]).repeat(dice.size(1..=12))).concat(),
        3 => dice.word("<>", 2..=12).repeat(dice.size(2..=5)),
        _ => {
            let length = dice.length();
            dice.word("<>", length..=length)
        }
    };
    jets + "\n"
}

pub fn ring(dice: &mut Dice) -> String {
    let others = if dice.percent(8) { dice.size(1000..=1100) } else { dice.length() - 1 };
    let most = dice.pick(&[2, 20, 10_000, 3_000_000_000]);
    let mut value = || {
        let size = match dice.index(6) {
            0 => others as i64 * dice.int(1..=3),
            1 => (others as i64 + 1) * dice.int(1..=3),
            _ => dice.int(1..=most),
        };
        size * dice.pick(&[-1, 1])
    };
    let mut values = (0..others).map(|_| value()).collect_vec();
    values.insert(dice.size(0..=others), 0);
    lines(values)
}

pub fn fuel(dice: &mut Dice) -> String {
    let longest = dice.pick(&[1, 3, 8, 20, 20, 27, 30, 60]);
    let (first, rest) =
        dice.pick(&[("12", "=-012"), ("=-12", "=-012"), ("=-", "=-012"), ("2", "2"), ("1", "=")]);
    let number = |dice: &mut Dice| dice.word(first, 1..=1) + &dice.word(rest, 0..=longest - 1);
    let mut numbers = dice.many(1..=40, number);
    if dice.percent(15) {
        let negate = |digit: char| char::from(b"210-="["=-012".find(digit).unwrap()]);
        let opposites = numbers.iter().map(|n| n.chars().map(negate).collect()).collect_vec();
        numbers.extend(opposites);
    }
    if dice.percent(15) {
        numbers.push("0".to_string());
    }
    dice.shuffle(&mut numbers);
    lines(numbers)
}
