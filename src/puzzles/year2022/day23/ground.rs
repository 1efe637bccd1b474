//! The elves as a bitboard, and one round of their moves.
//!
//! The ground is cut into vertical strips 64 cells wide, stored one after another with a word for
//! each row. The words above and below any word are then one index away, and those to its west and
//! east are `height` away. So a round is a flat loop over a few shifted views of one array, with no
//! edge to test for. The bottom row of a strip lies next to the top row of the following one, which
//! does no harm while the outermost cells stay empty. Elves move one cell a round, so the distance
//! to the edge says for how many rounds that is sure, and then the board grows if it must.
//!
//! A round has two passes. `propose` finds, for each direction, the cells that have an elf among
//! their three neighbours on that side. An elf with any neighbour goes into the first direction's
//! mask that is free for him.
//!
//! `advance` settles collisions. An elf who steps north has seen that the cells east and west of his
//! target are empty, so no one can enter it from the side: his only rival is an elf two cells north
//! who steps south. The same holds across. A cell therefore gains an elf if exactly one of two
//! opposite proposals aims at it, an exclusive or, and loses its elf unless he has such a rival.

use advent_runner::toolkit::{Grid, Point};

use crate::puzzles::vector::vectorised;

/// The empty cells that a new layout leaves round the elves.
const MARGIN: i32 = 4;

pub struct Ground {
    /// Strip after strip, each from the top down, with an empty strip at either end. The word to the
    /// east of another is `height` further on, and within a word east is the higher bit.
    elves: Vec<u64>,
    /// Who wants to go north, south, west and east, in the same layout.
    proposals: [Vec<u64>; 4],
    height: usize,
    /// The place of the first real strip's first bit.
    corner: Point,
    /// For how many more rounds no elf can get to the edge.
    safe_rounds: i32,
}

/// A word as its cells see the cells `by` to their west, given the word to its west.
#[inline(always)]
fn from_west(word: u64, west: u64, by: u32) -> u64 {
    word << by | west >> (64 - by)
}

#[inline(always)]
fn from_east(word: u64, east: u64, by: u32) -> u64 {
    word >> by | east << (64 - by)
}

/// `count` words from the one above `start`, from `start`, and from the one below it.
#[inline(always)]
fn neighbours(words: &[u64], start: usize, count: usize) -> [&[u64]; 3] {
    [&words[start - 1..][..count], &words[start..][..count], &words[start + 1..][..count]]
}

impl Ground {
    pub fn new(scan: &Grid<bool>) -> Self {
        let word = |cells: &[bool]| {
            cells.iter().rev().fold(0, |word, &is_elf| word << 1 | u64::from(is_elf))
        };
        let of_row = |(row, y)| {
            <[bool]>::chunks(row, 64)
                .zip((0..).step_by(64))
                .map(move |(cells, x)| (Point::new(x, y), word(cells)))
        };
        let far_corner = Point::new(scan.width() as i32 - 1, scan.height() as i32 - 1);
        Self::allocate(scan.rows().zip(0..).flat_map(of_row), (Point::ORIGIN, far_corner))
    }

    /// The ground with these words, each at the place of its first bit, whose elves are in this box.
    fn allocate(words: impl Iterator<Item = (Point, u64)>, (low, high): (Point, Point)) -> Self {
        let size = high - low + Point::new(1, 1);
        let strips = ((size.x + 2 * MARGIN) as usize).div_ceil(64);
        let height = ((size.y + 2 * MARGIN) as usize).next_multiple_of(4);
        let corner =
            low - Point::new((strips as i32 * 64 - size.x) / 2, (height as i32 - size.y) / 2);
        let mut elves = vec![0; (strips + 2) * height + 2];
        let proposals = std::array::from_fn(|_| elves.clone());
        for (place, word) in words.filter(|&(_, word)| word != 0) {
            let Point { x, y } = place - corner + Point::new(64, 0);
            let (index, wide) =
                (x as usize / 64 * height + y as usize, u128::from(word) << (x % 64));
            elves[index] |= wide as u64;
            elves[index + height] |= (wide >> 64) as u64;
        }
        Self { elves, proposals, height, corner, safe_rounds: 0 }
    }

    fn strips(&self) -> impl Iterator<Item = (&[u64], i32)> {
        self.elves.chunks(self.height).zip((self.corner.x - 64..).step_by(64))
    }

    fn words(&self) -> impl Iterator<Item = (Point, u64)> {
        self.strips().flat_map(|(strip, x)| {
            strip.iter().zip(self.corner.y..).map(move |(&word, y)| (Point::new(x, y), word))
        })
    }

    pub fn elves(&self) -> impl Iterator<Item = Point> {
        let words = self.words().filter(|&(_, word)| word != 0);
        words.flat_map(|(place, word)| {
            (0..64)
                .filter(move |bit| word >> bit & 1 == 1)
                .map(move |bit| place + Point::new(bit, 0))
        })
    }

    /// The top left and bottom right corners of the box round the elves.
    pub fn bounds(&self) -> (Point, Point) {
        let (mut low, mut high) = (Point::new(i32::MAX, i32::MAX), Point::new(i32::MIN, i32::MIN));
        for (strip, x) in self.strips() {
            let columns = strip.iter().fold(0, |all, word| all | word);
            if let Some((top, bottom)) = strip
                .iter()
                .position(|&word| word != 0)
                .zip(strip.iter().rposition(|&word| word != 0))
            {
                low = Point::new(
                    low.x.min(x + columns.trailing_zeros() as i32),
                    low.y.min(self.corner.y + top as i32),
                );
                high = Point::new(
                    x + columns.ilog2() as i32,
                    high.y.max(self.corner.y + bottom as i32),
                );
            }
        }
        (low, high)
    }

    /// The fewest empty cells between an elf and an edge.
    fn clearance(&self) -> i32 {
        let ((low, high), size) = (
            self.bounds(),
            Point::new((self.elves.len() / self.height - 2) as i32 * 64, self.height as i32),
        );
        let (before, after) = (low - self.corner, self.corner + size - high);
        before.x.min(before.y).min(after.x - 1).min(after.y - 1)
    }

    /// Plays the round with this number, counted from zero, and returns whether any elf moved.
    pub fn play(&mut self, round: usize) -> bool {
        // One cell stays empty all round, so that the strips' ends do not see each other.
        while self.safe_rounds == 0 {
            self.safe_rounds = self.clearance() - 1;
            if self.safe_rounds == 0 {
                *self = Self::allocate(self.words(), self.bounds());
            }
        }
        self.safe_rounds -= 1;
        vectorised!(_ => {
            match round % 4 {
                0 => self.propose::<0>(),
                1 => self.propose::<1>(),
                2 => self.propose::<2>(),
                _ => self.propose::<3>(),
            }
            self.advance()
        })
    }

    /// The number of words in the real strips.
    pub fn word_count(&self) -> usize {
        self.elves.len() - 2 * self.height - 2
    }

    /// Notes where each elf wants to go. `FIRST` is the way that they consider first.
    #[inline(always)]
    fn propose<const FIRST: usize>(&mut self) {
        let (start, count) = (self.height + 1, self.word_count());
        let [north_west, west, south_west] = neighbours(&self.elves, 1, count);
        let [north, middle, south] = neighbours(&self.elves, start, count);
        let [north_east, east, south_east] = neighbours(&self.elves, start + self.height, count);
        let [to_north, to_south, to_west, to_east] = &mut self.proposals;
        let (to_north, to_south) =
            (&mut to_north[start..][..count], &mut to_south[start..][..count]);
        let (to_west, to_east) = (&mut to_west[start..][..count], &mut to_east[start..][..count]);
        for i in 0..count {
            let (above, here, below) = (north[i], middle[i], south[i]);
            let occupied = [
                from_west(above, north_west[i], 1) | above | from_east(above, north_east[i], 1),
                from_west(below, south_west[i], 1) | below | from_east(below, south_east[i], 1),
                from_west(above | here | below, north_west[i] | west[i] | south_west[i], 1),
                from_east(above | here | below, north_east[i] | east[i] | south_east[i], 1),
            ];
            let mut undecided = here & (occupied[0] | occupied[1] | occupied[2] | occupied[3]);
            let mut proposals = [0; 4];
            let mut consider = |way: usize| {
                proposals[way] = undecided & !occupied[way];
                undecided &= occupied[way];
            };
            consider(FIRST);
            consider((FIRST + 1) % 4);
            consider((FIRST + 2) % 4);
            consider((FIRST + 3) % 4);
            [to_north[i], to_south[i], to_west[i], to_east[i]] = proposals;
        }
    }

    /// Carries out the proposals that do not collide, and returns whether there were any.
    #[inline(always)]
    fn advance(&mut self) -> bool {
        let (start, count, [north, south, west, east]) =
            (self.height + 1, self.word_count(), &self.proposals);
        // Those going north or south, and those one and two rows off who are coming this way.
        let [north, north_1, north_2] = neighbours(north, start + 1, count);
        let [south_2, south_1, south] = neighbours(south, start - 1, count);
        let (west, west_next) = (&west[start..][..count], &west[start + self.height..][..count]);
        let (east, east_next) = (&east[start..][..count], &east[start - self.height..][..count]);
        let (elves, mut moved) = (&mut self.elves[start..][..count], 0);
        for i in 0..count {
            let arrived = (north_1[i] ^ south_1[i])
                | (from_east(west[i], west_next[i], 1) ^ from_west(east[i], east_next[i], 1));
            let left = north[i] & !south_2[i]
                | south[i] & !north_2[i]
                | west[i] & !from_west(east[i], east_next[i], 2)
                | east[i] & !from_east(west[i], west_next[i], 2);
            elves[i] = elves[i] ^ left | arrived;
            moved |= arrived;
        }
        moved != 0
    }
}
