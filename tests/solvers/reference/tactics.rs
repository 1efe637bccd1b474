//! Movement range: Dijkstra's search over the whole map, whatever the speed.

use std::collections::{BTreeSet, HashMap, HashSet};

use itertools::Itertools;

use super::{Point, STEPS, add, numbers};

#[derive(Default)]
struct Map {
    /// Blocked cells are left out.
    costs: HashMap<Point, i128>,
    start: Point,
    goal: Point,
    speed: Option<i128>,
}

pub fn solve(part: u8, input: &str, speed: Option<i64>) -> Option<String> {
    let map = parse(input);
    let cost = cheapest(&map);
    if part == 2 {
        return Some(cost.map_or("unreachable".to_string(), |cost| cost.to_string()));
    }
    let speed = speed.map(i128::from).or(map.speed)?;
    Some(if cost.is_some_and(|cost| cost <= speed) { "True" } else { "False" }.to_string())
}

fn cheapest(map: &Map) -> Option<i128> {
    let mut queue = BTreeSet::from([(0, map.start)]);
    let mut settled = HashSet::new();
    while let Some((cost, at)) = queue.pop_first() {
        if at == map.goal {
            return Some(cost);
        }
        if settled.insert(at) {
            for next in STEPS.map(|step| add(at, step)) {
                queue.extend(map.costs.get(&next).map(|entry| (cost + entry, next)));
            }
        }
    }
    None
}

fn parse(input: &str) -> Map {
    let mut map = Map::default();
    let mut grid = String::new();
    for line in input.to_lowercase().lines().map(str::trim) {
        let word: String = line.chars().take_while(char::is_ascii_alphabetic).collect();
        match word.as_str() {
            "" | "x" | "null" => grid += &format!("{line}\n"),
            "speed" if line.starts_with("speed:") => map.speed = Some(numbers(line)[0]),
            "from" if line.contains('(') => {
                (map.start, map.goal) = numbers(line).into_iter().tuples().next_tuple().unwrap();
            }
            _ => {}
        }
    }
    if grid.split_whitespace().join("").starts_with("[[") {
        grid = grid.replace(['\n', '['], " ").replace(']', "\n");
    }

    let rows = grid.lines().map(|row| row.split([' ', '\t', ',']).filter(|cell| !cell.is_empty()));
    for (row, cells) in (0..).zip(rows.map(Itertools::collect_vec).filter(|row| !row.is_empty())) {
        for (column, cell) in (0..).zip(cells) {
            if cell.starts_with('[') {
                map.start = (row, column);
            } else if cell.starts_with('<') {
                map.goal = (row, column);
            }
            if let Some(&cost @ 1..) = numbers(cell).first() {
                map.costs.insert((row, column), cost);
            }
        }
    }
    map
}
