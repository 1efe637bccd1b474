//! Falling rocks: drop them into a shaft that forgets nothing, and extrapolate from the record of
//! the drops once most of it repeats. The surface need never repeat, so it is not used as a key.

/// The cells of each rock as (column, row), rows counting upward.
const ROCKS: [&[(usize, usize)]; 5] = [
    &[(0, 0), (1, 0), (2, 0), (3, 0)],
    &[(1, 0), (0, 1), (1, 1), (2, 1), (1, 2)],
    &[(0, 0), (1, 0), (2, 0), (2, 1), (2, 2)],
    &[(0, 0), (0, 1), (0, 2), (0, 3)],
    &[(0, 0), (1, 0), (0, 1), (1, 1)],
];

/// What became of one rock.
struct Landing {
    next_jet: usize,
    column: usize,
    growth: usize,
    fall: usize,
}

struct Shaft<'a> {
    jets: &'a [u8],
    rows: Vec<[bool; 7]>,
    landings: Vec<Landing>,
}

pub fn solve(part: u8, input: &str) -> Option<u64> {
    let mut shaft = Shaft { jets: input.as_bytes(), rows: vec![], landings: vec![] };
    let mut dropped = 2022;
    let period = loop {
        while shaft.landings.len() < dropped {
            shaft.drop_rock();
        }
        if part == 1 {
            return Some(shaft.rows.len() as u64);
        }
        match period(&shaft.landings[dropped / 4..]) {
            Some(period) => break period,
            None => dropped *= 2,
        }
    };
    let cycle = &shaft.landings[dropped - period..];
    let growth = |landings: &[Landing]| landings.iter().map(|l| l.growth as u64).sum::<u64>();
    let left = 1_000_000_000_000 - dropped as u64;
    let (whole, rest) = (left / period as u64, left % period as u64);
    Some(shaft.rows.len() as u64 + whole * growth(cycle) + growth(&cycle[..rest as usize]))
}

/// A period that the landings repeat at least four times. Falls may lengthen, as in a well that the
/// tower outgrows; if they shorten, a well is filling up and the pattern will end.
fn period(landings: &[Landing]) -> Option<usize> {
    (ROCKS.len()..=landings.len() / 4).step_by(ROCKS.len()).find(|&period| {
        landings.iter().zip(&landings[period..]).all(|(a, b)| {
            (a.next_jet, a.column, a.growth) == (b.next_jet, b.column, b.growth) && a.fall <= b.fall
        })
    })
}

impl Shaft<'_> {
    fn drop_rock(&mut self) {
        let rock = ROCKS[self.landings.len() % ROCKS.len()];
        let mut jet = self.landings.last().map_or(0, |landing| landing.next_jet);
        let height = self.rows.len();
        let (mut x, mut y) = (2_usize, height + 3);
        loop {
            let pushed = if self.jets[jet] == b'<' { x.saturating_sub(1) } else { x + 1 };
            jet = (jet + 1) % self.jets.len();
            if self.fits(rock, pushed, y) {
                x = pushed;
            }
            if y == 0 || !self.fits(rock, x, y - 1) {
                break;
            }
            y -= 1;
        }
        for &(dx, dy) in rock {
            self.rows.resize(self.rows.len().max(y + dy + 1), [false; 7]);
            self.rows[y + dy][x + dx] = true;
        }
        let growth = self.rows.len() - height;
        self.landings.push(Landing { next_jet: jet, column: x, growth, fall: height + 3 - y });
    }

    fn fits(&self, rock: &[(usize, usize)], x: usize, y: usize) -> bool {
        rock.iter().all(|(dx, dy)| x + dx < 7 && self.rows.get(y + dy).is_none_or(|r| !r[x + dx]))
    }
}
