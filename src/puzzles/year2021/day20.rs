//! Trench map: an image on an endless plane, enhanced again and again.
//!
//! Outside a rectangle that grows by a pixel each way a step, all pixels are alike, though they may be
//! lit. Along a row, each pixel's number comes from the one before by shifting in one more column.

mod cases;
mod fast;

use advent_runner::toolkit::{Grid, Scanner};
use advent_runner::{Error, Result, Solution, Solver};

pub fn solution() -> impl Solution {
    Solver::new(2021, 20, parse).part1(part1).part2(part2).cases(cases::ALL).fast(fast::solver())
}

const RULE: usize = 512;
const MAX_PIXELS: usize = 25_000_000;
const PIXEL: &str = "`#` or `.`";

/// A lit pixel is 1 and a dark one is 0.
struct Map {
    rule: [u8; RULE],
    image: Grid<u8>,
}

fn pixel(byte: u8) -> Option<u8> {
    matches!(byte, b'#' | b'.').then_some(u8::from(byte == b'#'))
}

fn parse(input: &str) -> Result<Map> {
    let (mut scanner, mut rule) = (Scanner::new(input.trim_ascii_start()), Vec::new());
    let source = scanner.rest();
    // The statement breaks its rule into several lines.
    while rule.is_empty() || (rule.len() < RULE && !scanner.at_line_end()) {
        rule.extend(scanner.run(PIXEL, |byte| pixel(byte).is_some())?.bytes().filter_map(pixel));
        scanner.end_line()?;
    }
    let rule = rule[..].try_into().map_err(|_| {
        Error::at(source, format!("the rule has {} entries, expected {RULE}", rule.len()))
    })?;
    if !scanner.at_line_end() {
        return Err(scanner.expected("a blank line after the rule"));
    }
    Ok(Map { rule, image: Grid::parse(scanner.rest(), PIXEL, pixel)? })
}

/// The next image, which is a pixel larger each way.
fn enhance(rule: &[u8; RULE], image: &Grid<u8>, background: u8) -> Grid<u8> {
    let (width, margin) = (image.width() + 2, [background; 2]);
    let mut padded = vec![background; 2 * width];
    image.rows().for_each(|row| padded.extend([row, &margin].concat()));
    padded.resize(padded.len() + 2 * width, background);
    let mut next = Grid::filled(width, image.height() + 2, 0);
    // The margin at the end of one row is also that at the start of the next.
    let mut number = usize::from(background) * (RULE - 1);
    for (at, pixel) in next.cells_mut().iter_mut().enumerate() {
        let column = padded[at] << 6 | padded[at + width] << 3 | padded[at + 2 * width];
        number = (number << 1 & 0b110_110_110) | usize::from(column);
        *pixel = rule[number];
    }
    next
}

fn lit_after(Map { rule, image }: &Map, steps: usize) -> Result<usize> {
    if (image.width() + 2 * steps).saturating_mul(image.height() + 2 * steps) > MAX_PIXELS {
        return Err(Error::new(format!("the image may grow to at most {MAX_PIXELS} pixels")));
    }
    let (mut image, mut background) = (image.clone(), 0);
    for _ in 0..steps {
        image = enhance(rule, &image, background);
        background = rule[usize::from(background) * (RULE - 1)];
    }
    if background == 1 {
        return Err(Error::new(format!("endlessly many pixels are lit after {steps} steps")));
    }
    Ok(image.cells().iter().filter(|&&pixel| pixel == 1).count())
}

fn part1(map: &Map) -> Result<usize> {
    lit_after(map, 2)
}

fn part2(map: &Map) -> Result<usize> {
    lit_after(map, 50)
}
