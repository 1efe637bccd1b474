//! The elves as a bitboard, and one round of their moves.
//!
//! The ground is cut into upright strips 32 cells wide, and across into sixteen bands. A block holds
//! the same row of every band of one strip, a band to a lane. The cells above and below a block's are
//! then the blocks before and after it, and those to its west and east are in the next strips. Only
//! at the ends of a strip does anything cross lanes: spare blocks there repeat the rows of the next
//! band. Before a round in which an elf could step off the ground, it is laid out anew.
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
use fearless_simd::prelude::{SimdBase, SimdMask};
use fearless_simd::{Simd, u32x16};

use crate::puzzles::vector::vectorised;

/// The empty cells that a new layout leaves round the elves.
const MARGIN: i32 = 3;
const BANDS: usize = 16;
const STRIP: usize = u32::BITS as usize;
/// The blocks at either end of a strip that repeat another band's. A rival is this many rows off.
const SPARE: usize = 2;
const NORTH: usize = 0;
const SOUTH: usize = 1;
const WEST: usize = 2;
const EAST: usize = 3;

/// The northern band is the first lane, and east is the higher bit.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Block([u32; BANDS]);

const EMPTY: Block = Block([0; BANDS]);

pub struct Ground {
    /// Strip after strip, with an empty strip at either end.
    elves: Vec<Block>,
    /// Who wants to go each way, in the same layout.
    proposals: Vec<[Block; 4]>,
    /// How many strips there are without the empty ones, and how many rows a band has.
    strips: usize,
    rows: usize,
    /// The place of the first real strip's first bit.
    corner: Point,
}

impl Block {
    #[inline(always)]
    fn load<S: Simd>(&self, simd: S) -> u32x16<S> {
        u32x16::load_array_ref(simd, &self.0)
    }

    /// For each band, the same row of the band to its north.
    #[inline(always)]
    fn north<S: Simd>(&self, simd: S) -> Self {
        Self(u32x16::splat(simd, 0).slide::<{ BANDS - 1 }>(self.load(simd)).to_array())
    }

    #[inline(always)]
    fn south<S: Simd>(&self, simd: S) -> Self {
        Self(self.load(simd).slide::<1>(0).to_array())
    }
}

/// Cells as seen from `by` to their east, given those of the strip to their west.
#[inline(always)]
fn from_west<S: Simd>(cells: u32x16<S>, west: u32x16<S>, by: u32) -> u32x16<S> {
    cells << by | west >> (u32::BITS - by)
}

#[inline(always)]
fn from_east<S: Simd>(cells: u32x16<S>, east: u32x16<S>, by: u32) -> u32x16<S> {
    cells >> by | east << (u32::BITS - by)
}

impl Ground {
    pub fn new(scan: &Grid<bool>) -> Self {
        let far_corner = Point::new(scan.width() as i32 - 1, scan.height() as i32 - 1);
        let mut ground = Self::empty((Point::ORIGIN, far_corner));
        for (y, row) in scan.rows().enumerate() {
            for (strip, cells) in row.chunks(STRIP).enumerate() {
                let word =
                    cells.iter().rev().fold(0, |word, &is_elf| word << 1 | u32::from(is_elf));
                ground.add(Point::new((strip * STRIP) as i32, y as i32), word);
            }
        }
        ground
    }

    /// A ground with this box in its middle.
    fn empty((low, high): (Point, Point)) -> Self {
        let size = high - low + Point::new(1, 1);
        let strips = ((size.x + 2 * MARGIN) as usize).div_ceil(STRIP);
        let rows = ((size.y + 2 * MARGIN) as usize).div_ceil(BANDS);
        let room = Point::new((strips * STRIP) as i32, (rows * BANDS) as i32) - size;
        let blocks = (strips + 2) * (rows + 2 * SPARE);
        Self {
            elves: vec![EMPTY; blocks],
            proposals: vec![[EMPTY; 4]; blocks],
            strips,
            rows,
            corner: low - Point::new(room.x / 2, room.y / 2),
        }
    }

    /// The blocks from one strip to the next.
    #[inline(always)]
    fn stride(&self) -> usize {
        self.rows + 2 * SPARE
    }

    /// Adds the elves of a word whose first bit is at `place`.
    fn add(&mut self, place: Point, word: u32) {
        let Point { x, y } = place - self.corner;
        let (x, y, stride) = ((x + STRIP as i32) as usize, y as usize, self.stride());
        let (row, band) = (y % self.rows, y / self.rows);
        let (block, wide) = (x / STRIP * stride + SPARE + row, u64::from(word) << (x % STRIP));
        let mut put = |block: usize, band: usize| {
            self.elves[block].0[band] |= wide as u32;
            self.elves[block + stride].0[band] |= (wide >> STRIP) as u32;
        };
        put(block, band);
        if row == 0 && band > 0 {
            put(block + self.rows, band - 1);
        }
        if row == self.rows - 1 && band < BANDS - 1 {
            put(block - self.rows, band + 1);
        }
    }

    /// Shows `visit` each word that has elves, with the place of its first bit.
    fn for_each_word(&self, mut visit: impl FnMut(Point, u32)) {
        for strip in 0..self.strips {
            let blocks = &self.elves[(strip + 1) * self.stride() + SPARE..][..self.rows];
            for band in 0..BANDS {
                let top =
                    self.corner + Point::new((strip * STRIP) as i32, (band * self.rows) as i32);
                for (row, Block(words)) in blocks.iter().enumerate() {
                    if words[band] != 0 {
                        visit(top + Point::new(0, row as i32), words[band]);
                    }
                }
            }
        }
    }

    pub fn elves(&self) -> Vec<Point> {
        let mut elves = Vec::new();
        self.for_each_word(|place, mut word| {
            while word != 0 {
                elves.push(place + Point::new(word.trailing_zeros() as i32, 0));
                word &= word - 1;
            }
        });
        elves
    }

    /// The top left and bottom right corners of the box round the elves.
    pub fn bounds(&self) -> (Point, Point) {
        let (mut low, mut high) = (Point::new(i32::MAX, i32::MAX), Point::new(i32::MIN, i32::MIN));
        self.for_each_word(|Point { x, y }, word| {
            low = Point::new(low.x.min(x + word.trailing_zeros() as i32), low.y.min(y));
            high = Point::new(high.x.max(x + word.ilog2() as i32), high.y.max(y));
        });
        (low, high)
    }

    /// The size of the ground, in words of 64 cells.
    pub fn word_count(&self) -> usize {
        self.strips * STRIP * self.rows * BANDS / 64
    }

    /// Plays the round with this number, counted from zero, and returns whether any elf moved.
    pub fn play(&mut self, round: usize) -> bool {
        let (has_moved, is_at_edge) = vectorised!(simd => {
            for strip in 1..=self.strips {
                self.propose(simd, strip, round % 4);
            }
            self.advance(simd)
        });
        if is_at_edge {
            // The new ground can then have the memory of the old proposals.
            self.proposals = Vec::new();
            let mut larger = Self::empty(self.bounds());
            self.for_each_word(|place, word| larger.add(place, word));
            *self = larger;
        }
        has_moved
    }

    /// Notes where each elf of a strip wants to go. `first` is the way that they consider first.
    #[inline(always)]
    fn propose<S: Simd>(&mut self, simd: S, strip: usize, first: usize) {
        let (rows, stride) = (self.rows, self.stride());
        let start = strip * stride;
        let west = &self.elves[start - stride..][..stride];
        let middle = &self.elves[start..][..stride];
        let east = &self.elves[start + stride..][..stride];
        let proposals = &mut self.proposals[start..][..stride];

        // Of three rows: the elves, and the cells with an elf to the west and to the east.
        let mut window = [[u32x16::splat(simd, 0); 3]; 3];
        for next in SPARE - 1..stride - 1 {
            let elves = middle[next].load(simd);
            let beside = (
                from_west(elves, west[next].load(simd), 1),
                from_east(elves, east[next].load(simd), 1),
            );
            window = [window[1], window[2], [elves, beside.0, beside.1]];
            if next <= SPARE {
                continue;
            }
            let [above, here, below] = window;
            let north = above[0] | above[1] | above[2];
            let south = below[0] | below[1] | below[2];
            let west = above[1] | here[1] | below[1];
            let east = above[2] | here[2] | below[2];
            let occupied = match first {
                NORTH => [north, south, west, east],
                SOUTH => [south, west, east, north],
                WEST => [west, east, north, south],
                _ => [east, north, south, west],
            };
            let mut undecided = here[0] & (north | south | west | east);
            for turn in 0..4 {
                let stays = undecided & occupied[turn];
                (undecided ^ stays).store_array(&mut proposals[next - 1][(first + turn) % 4].0);
                undecided = stays;
            }
        }
        for spare in 0..SPARE {
            let (above, below) = (SPARE - 1 - spare, SPARE + rows + spare);
            proposals[above][SOUTH] = proposals[above + rows][SOUTH].north(simd);
            proposals[below][NORTH] = proposals[below - rows][NORTH].south(simd);
        }
    }

    /// Carries out the proposals that do not collide. Returns whether there were any, and whether
    /// an elf now stands at the edge of the ground.
    #[inline(always)]
    fn advance<S: Simd>(&mut self, simd: S) -> (bool, bool) {
        let (stride, none) = (self.stride(), u32x16::splat(simd, 0));
        let (mut moved, mut at_edge) = (none, none);
        for strip in 1..=self.strips {
            let start = strip * stride;
            let to_west = &self.proposals[start - stride..][..stride];
            let own = &self.proposals[start..][..stride];
            let to_east = &self.proposals[start + stride..][..stride];
            let (elves, mut columns) = (&mut self.elves[start..][..stride], none);
            for row in SPARE..stride - SPARE {
                let (west, west_next) = (own[row][WEST].load(simd), to_east[row][WEST].load(simd));
                let (east, east_next) = (own[row][EAST].load(simd), to_west[row][EAST].load(simd));
                let arrived = (own[row + 1][NORTH].load(simd) ^ own[row - 1][SOUTH].load(simd))
                    | (from_east(west, west_next, 1) ^ from_west(east, east_next, 1));
                let left = own[row][NORTH].load(simd) & !own[row - 2][SOUTH].load(simd)
                    | own[row][SOUTH].load(simd) & !own[row + 2][NORTH].load(simd)
                    | west & !from_west(east, east_next, 2)
                    | east & !from_east(west, west_next, 2);
                let now = elves[row].load(simd) ^ left | arrived;
                now.store_array(&mut elves[row].0);
                (moved, columns) = (moved | arrived, columns | now);
            }
            let (top, bottom) = (SPARE, stride - SPARE - 1);
            (elves[top - 1], elves[bottom + 1]) =
                (elves[bottom].north(simd), elves[top].south(simd));
            let sides = u32::from(strip == 1) | u32::from(strip == self.strips) << (STRIP - 1);
            at_edge |= columns & sides | (elves[top].0[0] | elves[bottom].0[BANDS - 1]);
        }
        (moved.simd_ne(0).any_true(), at_edge.simd_ne(0).any_true())
    }
}
