//! Cathode-ray tube: list X during every cycle, then read the list.

use itertools::Itertools;

const LETTERS: &str = "ABCEFGHIJKLOPRSUYZ";

/// The letters side by side, five columns each.
const FONT: [&str; 6] = [
    ".##..###...##..####.####..##..#..#..###...##.#..#.#.....##..###..###...###.#..#.#...#####.",
    "#..#.#..#.#..#.#....#....#..#.#..#...#.....#.#.#..#....#..#.#..#.#..#.#....#..#.#...#...#.",
    "#..#.###..#....###..###..#....####...#.....#.##...#....#..#.#..#.#..#.#....#..#..#.#...#..",
    "####.#..#.#....#....#....#.##.#..#...#.....#.#.#..#....#..#.###..###...##..#..#...#...#...",
    "#..#.#..#.#..#.#....#....#..#.#..#...#..#..#.#.#..#....#..#.#....#.#.....#.#..#...#..#....",
    "#..#.###...##..####.#.....###.#..#..###..##..#..#.####..##..#....#..#.###...##....#..####.",
];

pub fn solve(part: u8, input: &str) -> Option<String> {
    let mut x = 1_i128;
    let mut during = Vec::new();
    for line in input.lines() {
        during.push(x);
        if let Some(amount) = line.strip_prefix("addx ") {
            during.push(x);
            x += amount.parse::<i128>().unwrap();
        }
    }
    if part == 1 {
        let strength = |cycle: usize| Some(cycle as i128 * during.get(cycle - 1)?);
        return Some((20..=220).step_by(40).map(strength).sum::<Option<i128>>()?.to_string());
    }
    let pixel = |(column, x): (i128, &i128)| if (column - x).abs() <= 1 { '#' } else { '.' };
    let rows = during.get(..240)?.chunks(40);
    let screen: Vec<String> = rows.map(|row| (0..).zip(row).map(pixel).collect()).collect();
    let word: Option<String> = (0..8).map(|cell| letter(&screen, cell)).collect();
    Some(word.unwrap_or_else(|| screen.iter().join("\n")))
}

fn letter(screen: &[String], cell: usize) -> Option<char> {
    let (_, letter) = LETTERS.char_indices().find(|(glyph, _)| {
        (0..6).all(|row| screen[row][5 * cell..][..5] == FONT[row][5 * glyph..][..5])
    })?;
    Some(letter)
}
