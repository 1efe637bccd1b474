//! Rock paper scissors: score each round, trying all three shapes when the outcome is given.

const ROCK: u64 = 1;
const PAPER: u64 = 2;
const SCISSORS: u64 = 3;

pub fn solve(part: u8, input: &str) -> Option<u64> {
    let mut total = 0;
    for line in input.lines() {
        let (left, right) = line.split_once(' ').unwrap();
        let theirs = shape(left);
        let mine = if part == 1 {
            shape(right)
        } else {
            let wanted = 3 * "XYZ".find(right).unwrap() as u64;
            (ROCK..=SCISSORS).find(|&mine| outcome(mine, theirs) == wanted).unwrap()
        };
        total += mine + outcome(mine, theirs);
    }
    Some(total)
}

fn shape(letter: &str) -> u64 {
    match letter {
        "A" | "X" => ROCK,
        "B" | "Y" => PAPER,
        _ => SCISSORS,
    }
}

fn outcome(mine: u64, theirs: u64) -> u64 {
    match (mine, theirs) {
        (ROCK, SCISSORS) | (PAPER, ROCK) | (SCISSORS, PAPER) => 6,
        _ if mine == theirs => 3,
        _ => 0,
    }
}
