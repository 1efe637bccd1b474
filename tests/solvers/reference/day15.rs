//! Beacon exclusion: merge the sensors' spans on one row, or on every row.

use itertools::Itertools;

use super::numbers;

/// A sensor's x and y, then its beacon's.
type Reading = [i64; 4];

pub fn part1(input: &str, row: i64) -> Option<i64> {
    let readings = parse(input);
    let covered: i64 = spans(&readings, row).iter().map(|(first, last)| last - first + 1).sum();
    let beacons = readings.iter().filter(|[.., y]| *y == row).map(|[.., x, _]| x).unique();
    Some(covered - beacons.count() as i64)
}

pub fn part2(input: &str, limit: i64) -> Option<i64> {
    let readings = parse(input);
    let mut answer = None;
    for y in 0..=limit {
        let spans = spans(&readings, y);
        let mut x = 0;
        while x <= limit {
            if let Some((_, last)) = spans.iter().find(|&&(first, last)| first <= x && x <= last) {
                x = *last;
            } else if answer.replace(x * 4_000_000 + y).is_some() {
                return None;
            }
            x += 1;
        }
    }
    answer
}

/// The covered parts of a row as disjoint inclusive spans.
fn spans(readings: &[Reading], row: i64) -> Vec<(i64, i64)> {
    let mut spans = Vec::with_capacity(readings.len());
    for &[x, y, beacon_x, beacon_y] in readings {
        let reach = (x - beacon_x).abs() + (y - beacon_y).abs() - (y - row).abs();
        if reach >= 0 {
            spans.push((x - reach, x + reach));
        }
    }
    spans.sort_unstable();
    let merge = |a: (i64, i64), b: (i64, i64)| {
        if b.0 <= a.1 { Ok((a.0, a.1.max(b.1))) } else { Err((a, b)) }
    };
    spans.into_iter().coalesce(merge).collect()
}

fn parse(input: &str) -> Vec<Reading> {
    input.lines().map(|line| numbers(line).try_into().unwrap()).collect()
}
