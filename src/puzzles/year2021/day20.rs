//! Trench map: an image on an endless plane, enhanced again and again.
//!
//! Outside a rectangle that grows by a pixel each way a step, all pixels are alike, though they may be
//! lit. Along a row, each pixel's number comes from the one before by shifting in one more column.

mod generate;
mod lanes;
mod promises;

use advent_runner::toolkit::{Grid, Scanner};
use advent_runner::{Error, Part, Result, Solution, Solver};

pub fn solution() -> impl Solution {
    Solver::new(2021, 20, parse)
        .part1(|map: &Map| lit_after(map, 2, enhance))
        .part2(|map: &Map| lit_after(map, 50, enhance))
        .variant(Part::One, "lanes", |map: &Map| lit_after(map, 2, lanes::enhance))
        .variant(Part::Two, "lanes", |map: &Map| lit_after(map, 50, lanes::enhance))
        .scaled_generator(generate::input)
        .promises(promises::check)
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

/// The size of the image after a step, in an array with rows of `stride`. The image starts at (2, 2)
/// before and after, so it moves a pixel down and right a step.
#[derive(Clone, Copy)]
struct Area {
    width: usize,
    height: usize,
    stride: usize,
}

/// Writes the next image. It may leave any pixels around that, and needs some spare ones at the end.
type Enhance = fn(&[u8; RULE], &[u8], &mut [u8], Area);

fn enhance(rule: &[u8; RULE], pixels: &[u8], next: &mut [u8], area: Area) {
    let Area { width, height, stride } = area;
    for y in 0..height {
        let [above, level, below] = [y, y + 1, y + 2].map(|y| &pixels[y * stride..][..width + 2]);
        let (row, mut index, mut x) = (&mut next[(y + 2) * stride..][..width + 2], 0, 0);
        while x < width + 2 {
            let column = above[x] << 6 | level[x] << 3 | below[x];
            index = (index << 1 & 0b110_110_110) | column as usize;
            row[x] = rule[index];
            x += 1;
        }
    }
}

fn lit_after(Map { rule, image }: &Map, steps: usize, enhance: Enhance) -> Result<usize> {
    let (mut width, mut height) = (image.width(), image.height());
    let (columns, rows) = (width + 2 * steps, height + 2 * steps + 4);
    if columns.saturating_mul(rows) > MAX_PIXELS {
        return Err(Error::new(format!("the image may grow to at most {MAX_PIXELS} pixels")));
    }
    let (stride, size) = (columns + 2, (columns + 2) * rows + lanes::LANES);
    let (mut pixels, mut next, mut background) = (vec![0; size], vec![0; size], 0);
    for (row, padded) in image.rows().zip(pixels.chunks_mut(stride).skip(2)) {
        padded[2..2 + width].copy_from_slice(row);
    }
    for _ in 0..steps {
        // Two pixels of background lie on each side of the image.
        pixels[..2 * stride].fill(background);
        pixels[(height + 2) * stride..][..2 * stride].fill(background);
        for row in pixels.chunks_mut(stride).take(height + 2) {
            row[..2].fill(background);
            row[width + 2..width + 4].fill(background);
        }
        (width, height) = (width + 2, height + 2);
        enhance(rule, &pixels, &mut next, Area { width, height, stride });
        std::mem::swap(&mut pixels, &mut next);
        background = rule[usize::from(background) * (RULE - 1)];
    }
    if background == 1 {
        return Err(Error::new(format!("endlessly many pixels are lit after {steps} steps")));
    }
    let lit =
        |row: &[u8]| row[2..2 + width].iter().map(|&pixel| u32::from(pixel)).sum::<u32>() as usize;
    Ok(pixels.chunks(stride).skip(2).take(height).map(lit).sum())
}
