//! The puzzles whose input is a tree: directories, packets and the monkeys' riddle.

use std::collections::HashSet;

use super::{Dice, lines};

pub fn terminal(dice: &mut Dice) -> String {
    const NAMES: [&str; 8] = ["a", "b", "ab", "cd", "ls", "dir", "x.y", "averylongdirectoryname"];
    let count = dice.length();
    let deep = dice.pick(&[0, 50, 100]);
    let most = dice.pick(&[10, 60_000, 60_000, 300_000, 30_000_000 / count as i64]);

    // Each directory's path from the root and the lines of its listing.
    let mut directories = vec![(Vec::new(), Vec::new())];
    for id in 1..count {
        let parent = if dice.percent(deep) { id - 1 } else { dice.index(id) };
        let (path, listing) = &mut directories[parent];
        let mut name = dice.pick(&NAMES).to_string();
        while listing.contains(&format!("dir {name}")) {
            name.push(dice.letter("abcdefgh"));
        }
        listing.push(format!("dir {name}"));
        let path = [path.clone(), vec![name]].concat();
        directories.push((path, Vec::new()));
    }
    for (_, listing) in &mut directories {
        for name in &["f", "dir.txt", "cd.ls"][..dice.size(0..=3)] {
            let size =
                if dice.percent(8) { dice.int(99_999..=100_001) } else { dice.int(0..=most) };
            listing.push(format!("{size} {name}"));
        }
    }
    if dice.percent(60) {
        let size = dice.pick(&[39_900_000, 39_990_000, 40_000_000, 45_000_000]);
        directories[dice.index(count)].1.push(format!("{size} big"));
    }

    // Depth first as in real sessions, or parents first with jumps and second visits.
    if dice.percent(50) {
        directories.sort();
    } else {
        for _ in 0..dice.size(0..=4) {
            let again = dice.index(directories.len());
            directories.insert(dice.size(again..=directories.len()), directories[again].clone());
        }
    }
    let restarts = dice.pick(&[0, 20]);
    let mut session = vec!["$ cd /".to_string()];
    let mut here = Vec::new();
    for (path, mut listing) in directories {
        if dice.percent(restarts) {
            session.push("$ cd /".to_string());
            here.clear();
        }
        while !path.starts_with(&here) {
            session.push("$ cd ..".to_string());
            here.pop();
        }
        session.extend(path[here.len()..].iter().map(|name| format!("$ cd {name}")));
        session.push("$ ls".to_string());
        dice.shuffle(&mut listing);
        session.extend(listing);
        here = path;
    }
    lines(session)
}

pub fn packets(dice: &mut Dice) -> String {
    const NEAR_DIVIDERS: [&str; 9] =
        ["[[2]]", "[[6]]", "[2]", "[6]", "[[[2]]]", "[[2],0]", "[[6,0]]", "[[2,[]]]", "[[],6]"];
    let values = dice.pick::<&[i64]>(&[
        &[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10],
        &[2, 6],
        &[1, 2, 6, 9, 10, 11, 20, 60, 100, 255, 256, 258],
        &[2, 65_538, 4_294_967_298, 1_000_000_000_000],
    ]);
    let packet = |dice: &mut Dice| match dice.index(8) {
        0 => dice.pick(&NEAR_DIVIDERS).to_string(),
        1 => {
            let depth = dice.length();
            "[".repeat(depth) + &list(dice, values, 1) + &"]".repeat(depth)
        }
        _ => list(dice, values, 3),
    };
    let pair = |dice: &mut Dice| {
        let first = packet(dice);
        // Close relatives are decided late, or not at all.
        let value = dice.pick(values);
        let second = match dice.index(8) {
            0 => first.clone(),
            1 => first.replace(&format!("[{value}]"), &format!("[[{value}]]")),
            2 => first.replacen(&format!(",{value},"), &format!(",[{value}],"), 1),
            3 if first != "[]" => format!("{},{value}]", &first[..first.len() - 1]),
            _ => packet(dice),
        };
        let mut pair = [first, second];
        dice.shuffle(&mut pair);
        lines(pair)
    };
    dice.many(1..=25, pair).join("\n")
}

fn list(dice: &mut Dice, values: &[i64], depth: u32) -> String {
    let items = dice.many(0..=4, |dice| {
        if depth > 0 && dice.percent(40) {
            list(dice, values, depth - 1)
        } else {
            dice.pick(values).to_string()
        }
    });
    format!("[{}]", items.join(","))
}

/// A monkey's name and what it yells when `humn` yells the planned solution.
type Term = (String, i64);

struct Riddle<'a> {
    dice: &'a mut Dice,
    names: HashSet<String>,
    jobs: Vec<String>,
}

pub fn riddle(dice: &mut Dice) -> String {
    let most = dice.pick(&[3, 50, 5_000, 4_000_000_000_000]);
    let solution = dice.int(-most / 2..=most);
    let depth = if dice.percent(15) { dice.boundary() } else { dice.size(0..=10) };
    let (divisors, mut reuses) = (dice.percent(35), dice.pick(&[0, 0, 0, 1, 2]));
    let jobs = vec![format!("humn: {}", dice.int(1..=30))];
    let mut riddle = Riddle { dice, names: ["root", "humn"].map(String::from).into(), jobs };

    let mut chain = vec![("humn".to_string(), solution)];
    for _ in 0..depth {
        let term = chain[chain.len() - 1].clone();
        let earlier = riddle.dice.pick(&chain);
        if reuses > 0 && riddle.dice.percent(40) {
            reuses -= 1;
            let small = term.1.abs().max(earlier.1.abs()) < 1_000_000;
            let operator = riddle.dice.letter(if small { "+++-*" } else { "+++-" });
            chain.push(riddle.join(&term, operator, &earlier));
        } else {
            chain.push(riddle.extend(&term, divisors));
        }
    }

    let mut left = chain.pop().unwrap();
    let miss = i64::from(riddle.dice.percent(8));
    let mut right = riddle.constant(left.1 + miss, 3);
    match riddle.dice.index(12) {
        // Both sides become fractions.
        0 | 1 => {
            let seven = riddle.constant(7, 0);
            (left, right) = (riddle.join(&left, '/', &seven), riddle.join(&right, '/', &seven));
        }
        // Both sides depend on `humn`.
        2 => {
            let same = riddle.constant(solution, 1);
            let zero = riddle.join(&same, '-', &("humn".to_string(), solution));
            right = riddle.join(&right, '+', &zero);
        }
        _ => {}
    }
    if riddle.dice.percent(50) {
        std::mem::swap(&mut left, &mut right);
    }
    let small = left.1.abs() < 1_000_000 && depth <= 10;
    let operator = riddle.dice.letter(if small { "++-*/" } else { "+-" });
    riddle.jobs.push(format!("root: {} {operator} {}", left.0, right.0));
    riddle.dice.shuffle(&mut riddle.jobs);
    lines(riddle.jobs)
}

impl Riddle<'_> {
    fn add(&mut self, job: String, value: i64) -> Term {
        loop {
            let name = self.dice.word("abcdefghijklmnopqrstuvwxyz", 4..=4);
            if self.names.insert(name.clone()) {
                self.jobs.push(format!("{name}: {job}"));
                return (name, value);
            }
        }
    }

    fn join(&mut self, left: &Term, operator: char, right: &Term) -> Term {
        let value = match operator {
            '+' => left.1 + right.1,
            '-' => left.1 - right.1,
            '*' => left.1 * right.1,
            _ => left.1 / right.1,
        };
        self.add(format!("{} {operator} {}", left.0, right.0), value)
    }

    /// A subtree without `humn`. Its leaves are never negative and its divisions are exact.
    fn constant(&mut self, value: i64, depth: u32) -> Term {
        if value >= 0 && (depth == 0 || self.dice.percent(40)) {
            return self.add(value.to_string(), value);
        }
        let other = self.dice.int(1..=9);
        let (left, operator, right) = match self.dice.index(4) {
            _ if value < 0 => (other, '-', other - value),
            0 => (value * other, '/', other),
            1 if value % other == 0 => (other, '*', value / other),
            _ => (value - other, '+', other),
        };
        let [left, right] = [left, right].map(|n| self.constant(n, depth.saturating_sub(1)));
        self.join(&left, operator, &right)
    }

    /// One more operation on a term, exact for the planned solution.
    fn extend(&mut self, term: &Term, may_be_divisor: bool) -> Term {
        let factor = self.dice.int(2..=9) * self.dice.pick(&[1, 1, 1, -1]);
        let small = term.1.abs() < 1_000_000_000_000;
        let (operator, value, term_first) = match self.dice.index(6) {
            0 if may_be_divisor && small && term.1 != 0 => ('/', term.1 * factor, false),
            1 if small => ('*', factor, self.dice.percent(50)),
            2..=4 if term.1 % factor == 0 => ('/', factor, true),
            _ => (self.dice.letter("+-"), self.dice.int(0..=999), self.dice.percent(50)),
        };
        let other = self.constant(value, 2);
        if term_first {
            self.join(term, operator, &other)
        } else {
            self.join(&other, operator, term)
        }
    }
}
