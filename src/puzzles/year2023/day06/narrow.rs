//! The same formula in 64 bits, for a few short races.

use advent_runner::Fast;

use crate::puzzles::common::exact::Exact;

const MAX_RACES: usize = 4;

#[derive(Default)]
struct Row {
    numbers: [u64; MAX_RACES],
    count: usize,
    joined: u64,
}

/// The times and the records.
pub struct Races(Row, Row);

pub fn shortcut() -> Fast<Races> {
    let part2 = |Races(times, records): &Races| ways(times.joined, records.joined);
    Fast::reading(read).part1(part1).part2(part2)
}

fn read(input: &'static str) -> Option<Races> {
    let mut text = Exact::new(input);
    text.expect(b"Time:")?;
    let times = row(&mut text)?;
    text.expect(b"Distance:")?;
    let records = row(&mut text)?;
    (text.is_done() && times.count == records.count).then_some(Races(times, records))
}

fn row(text: &mut Exact) -> Option<Row> {
    let (mut row, mut digits) = (Row::default(), 0);
    while row.count == 0 || !text.eat(b"\n") {
        while text.eat(b" ") {}
        let before = text.rest.len();
        let (number, length) = (text.number()?, before - text.rest.len());
        digits += length;
        *row.numbers.get_mut(row.count).filter(|_| digits <= 18)? = number;
        row.joined = row.joined * 10_u64.pow(length as u32) + number;
        row.count += 1;
    }
    Some(row)
}

fn ways(time: u64, record: u64) -> Option<u64> {
    let Some(room) = time.checked_mul(time)?.checked_sub(4 * record + 1) else { return Some(0) };
    let reach = room.isqrt();
    Some(reach + u64::from(reach % 2 == time % 2))
}

/// A race has fewer ways than its time, so the product is less than the joined times.
fn part1(Races(times, records): &Races) -> Option<u64> {
    let mut product = 1;
    for race in 0..times.count {
        product *= ways(times.numbers[race], records.numbers[race])?;
    }
    Some(product)
}
