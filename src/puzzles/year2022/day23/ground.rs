//! The elves as strips of bits, and one round of their moves.

use advent_runner::toolkit::Point;
use itertools::Itertools;

use crate::puzzles::vector::widest;

/// The empty cells that a new layout leaves round the elves.
const MARGIN: i32 = 6;

pub struct Ground {
    /// Strip after strip, each from the top down, with an empty strip at either end. The word to the
    /// east of another is `height` further on, and within a word east is the higher bit.
    elves: Vec<u64>,
    /// Who wants to go north, south, west and east, in the same layout.
    wishes: [Vec<u64>; 4],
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

impl Ground {
    pub fn new(elves: &[Point]) -> Self {
        let (left, right) =
            elves.iter().map(|elf| elf.x).minmax().into_option().unwrap_or_default();
        let (top, bottom) =
            elves.iter().map(|elf| elf.y).minmax().into_option().unwrap_or_default();
        let strips = ((right - left + 1 + 2 * MARGIN) as usize).div_ceil(64);
        let height = ((bottom - top + 1 + 2 * MARGIN) as usize).next_multiple_of(4);
        let corner = Point::new(left - (strips as i32 * 64 - (right - left + 1)) / 2, top - MARGIN);
        let empty = vec![0; (strips + 2) * height];
        let mut ground = Self {
            elves: empty.clone(),
            wishes: std::array::from_fn(|_| empty.clone()),
            height,
            corner,
            safe_rounds: 0,
        };
        for Point { x, y } in elves.iter().map(|&elf| elf - corner) {
            ground.elves[(x as usize / 64 + 1) * height + y as usize] |= 1 << (x % 64);
        }
        ground
    }

    fn strips(&self) -> impl Iterator<Item = (&[u64], i32)> {
        self.elves.chunks(self.height).zip((self.corner.x - 64..).step_by(64))
    }

    pub fn elves(&self) -> Vec<Point> {
        let mut elves = Vec::new();
        for (strip, x) in self.strips() {
            for (mut word, y) in strip.iter().copied().zip(self.corner.y..) {
                while word != 0 {
                    elves.push(Point::new(x + word.trailing_zeros() as i32, y));
                    word &= word - 1;
                }
            }
        }
        elves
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
                *self = Self::new(&self.elves());
            }
        }
        self.safe_rounds -= 1;
        widest(
            #[inline(always)]
            || {
                match round % 4 {
                    0 => self.wish::<0>(),
                    1 => self.wish::<1>(),
                    2 => self.wish::<2>(),
                    _ => self.wish::<3>(),
                }
                self.advance()
            },
        )
    }

    /// Notes where each elf wants to go. `FIRST` is the way that they consider first.
    #[inline(always)]
    fn wish<const FIRST: usize>(&mut self) {
        let (height, count) = (self.height, self.elves.len() - 2 * self.height - 2);
        let column =
            |strip: usize| [0, 1, 2].map(|row| &self.elves[strip * height + row..][..count]);
        let (west, middle, east) = (column(0), column(1), column(2));
        let [to_north, to_south, to_west, to_east] =
            self.wishes.each_mut().map(|wishes| &mut wishes[height + 1..][..count]);
        for i in 0..count {
            let [above, here, below] = [middle[0][i], middle[1][i], middle[2][i]];
            let [north_west, due_west, south_west] =
                [0, 1, 2].map(|row| from_west(middle[row][i], west[row][i], 1));
            let [north_east, due_east, south_east] =
                [0, 1, 2].map(|row| from_east(middle[row][i], east[row][i], 1));
            let crowded = [
                north_west | above | north_east,
                south_west | below | south_east,
                north_west | due_west | south_west,
                north_east | due_east | south_east,
            ];
            let (mut restless, mut wishes) =
                (here & (crowded[0] | crowded[1] | crowded[2] | crowded[3]), [0; 4]);
            for way in [FIRST, (FIRST + 1) % 4, (FIRST + 2) % 4, (FIRST + 3) % 4] {
                (wishes[way], restless) = (restless & !crowded[way], restless & crowded[way]);
            }
            [to_north[i], to_south[i], to_west[i], to_east[i]] = wishes;
        }
    }

    /// Grants the wishes that do not clash.
    #[inline(always)]
    fn advance(&mut self) -> bool {
        let (height, count) = (self.height, self.elves.len() - 2 * self.height - 2);
        let start = height + 1;
        let [north, south, west, east] = &self.wishes;
        let [north, north_1, north_2] =
            [start, start + 1, start + 2].map(|at| &north[at..][..count]);
        let [south, south_1, south_2] =
            [start, start - 1, start - 2].map(|at| &south[at..][..count]);
        let [west, west_next] = [start, start + height].map(|at| &west[at..][..count]);
        let [east, east_next] = [start, start - height].map(|at| &east[at..][..count]);
        let (elves, mut moved) = (&mut self.elves[start..][..count], 0);
        for i in 0..count {
            let arrived = (north_1[i] ^ south_1[i])
                | (from_east(west[i], west_next[i], 1) ^ from_west(east[i], east_next[i], 1));
            let left = north[i] & !south_2[i]
                | south[i] & !north_2[i]
                | west[i] & !from_west(east[i], east_next[i], 2)
                | east[i] & !from_east(west[i], west_next[i], 2);
            elves[i] = elves[i] & !left | arrived;
            moved |= arrived;
        }
        moved != 0
    }
}
