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

use crate::puzzles::common::vector::vectorised;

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
    /// The columns that have a bit in any band.
    #[inline(always)]
    fn any(&self) -> u32 {
        self.0.iter().fold(0, |all, word| all | word)
    }

    /// For each band, the same row of the band `by` to its south. The last band wraps round to the
    /// first, which does no harm while the ground's outermost rows are empty.
    #[inline(always)]
    fn rotate(&self, by: usize) -> Self {
        let mut rotated = EMPTY;
        for band in 0..BANDS {
            rotated.0[band] = self.0[(band + by) % BANDS];
        }
        rotated
    }
}

/// A word as its cells see the cells `by` to their west, given the word to its west.
#[inline(always)]
fn from_west(word: u32, west: u32, by: u32) -> u32 {
    word << by | west >> (u32::BITS - by)
}

#[inline(always)]
fn from_east(word: u32, east: u32, by: u32) -> u32 {
    word >> by | east << (u32::BITS - by)
}

/// Who wants to go each way from the middle one of three rows in each of three strips. `FIRST` is
/// the way that they consider first.
#[inline(always)]
fn choose<const FIRST: usize>(west: &[Block], middle: &[Block], east: &[Block]) -> [Block; 4] {
    let mut proposals = [EMPTY; 4];
    for band in 0..BANDS {
        let (above, here, below) = (middle[0].0[band], middle[1].0[band], middle[2].0[band]);
        let (north_west, south_west) = (west[0].0[band], west[2].0[band]);
        let (north_east, south_east) = (east[0].0[band], east[2].0[band]);
        let occupied = [
            from_west(above, north_west, 1) | above | from_east(above, north_east, 1),
            from_west(below, south_west, 1) | below | from_east(below, south_east, 1),
            from_west(above | here | below, north_west | west[1].0[band] | south_west, 1),
            from_east(above | here | below, north_east | east[1].0[band] | south_east, 1),
        ];
        let (second, third, last) = const { ((FIRST + 1) % 4, (FIRST + 2) % 4, (FIRST + 3) % 4) };
        let undecided = here & (occupied[0] | occupied[1] | occupied[2] | occupied[3]);
        proposals[FIRST].0[band] = undecided & !occupied[FIRST];
        let undecided = here & occupied[FIRST];
        proposals[second].0[band] = undecided & !occupied[second];
        let undecided = undecided & occupied[second];
        proposals[third].0[band] = undecided & !occupied[third];
        proposals[last].0[band] = undecided & occupied[third] & !occupied[last];
    }
    proposals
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
        let (has_moved, is_at_edge) = vectorised!(_ => {
            for strip in 1..=self.strips {
                match round % 4 {
                    NORTH => self.propose::<NORTH>(strip),
                    SOUTH => self.propose::<SOUTH>(strip),
                    WEST => self.propose::<WEST>(strip),
                    _ => self.propose::<EAST>(strip),
                }
                self.share_proposals(strip);
            }
            self.advance()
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

    /// Notes where each elf of a strip wants to go.
    #[inline(always)]
    fn propose<const FIRST: usize>(&mut self, strip: usize) {
        let stride = self.stride();
        let start = strip * stride;
        let west = &self.elves[start - stride..][..stride];
        let middle = &self.elves[start..][..stride];
        let east = &self.elves[start + stride..][..stride];
        let proposals = &mut self.proposals[start..][..stride];
        for row in SPARE..stride - SPARE {
            proposals[row] = choose::<FIRST>(
                &west[row - 1..][..3],
                &middle[row - 1..][..3],
                &east[row - 1..][..3],
            );
        }
    }

    /// Fills the spare blocks of a strip with the proposals that come from other bands.
    #[inline(always)]
    fn share_proposals(&mut self, strip: usize) {
        let (rows, stride) = (self.rows, self.stride());
        let proposals = &mut self.proposals[strip * stride..][..stride];
        for spare in 0..SPARE {
            let (above, below) = (SPARE - 1 - spare, SPARE + rows + spare);
            proposals[above][SOUTH] = proposals[above + rows][SOUTH].rotate(BANDS - 1);
            proposals[below][NORTH] = proposals[below - rows][NORTH].rotate(1);
        }
    }

    /// Carries out the proposals that do not collide. Returns whether there were any, and whether
    /// an elf now stands at the edge of the ground.
    #[inline(always)]
    fn advance(&mut self) -> (bool, bool) {
        let (stride, mut moved, mut at_edge) = (self.stride(), EMPTY, 0);
        for strip in 1..=self.strips {
            let start = strip * stride;
            let to_west = &self.proposals[start - stride..][..stride];
            let own = &self.proposals[start..][..stride];
            let to_east = &self.proposals[start + stride..][..stride];
            let (elves, mut columns) = (&mut self.elves[start..][..stride], EMPTY);
            for row in SPARE..stride - SPARE {
                // Those who leave this row, and those one and two rows off who are coming this way.
                let [Block(north), Block(south), Block(west), Block(east)] = &own[row];
                let (north_1, north_2) = (&own[row + 1][NORTH].0, &own[row + 2][NORTH].0);
                let (south_1, south_2) = (&own[row - 1][SOUTH].0, &own[row - 2][SOUTH].0);
                let (west_next, east_next) = (&to_east[row][WEST].0, &to_west[row][EAST].0);
                let Block(mut now) = elves[row];
                for i in 0..BANDS {
                    let arrived = (north_1[i] ^ south_1[i])
                        | (from_east(west[i], west_next[i], 1)
                            ^ from_west(east[i], east_next[i], 1));
                    let left = north[i] & !south_2[i]
                        | south[i] & !north_2[i]
                        | west[i] & !from_west(east[i], east_next[i], 2)
                        | east[i] & !from_east(west[i], west_next[i], 2);
                    now[i] = now[i] ^ left | arrived;
                    moved.0[i] |= arrived;
                    columns.0[i] |= now[i];
                }
                elves[row] = Block(now);
            }
            let (top, bottom) = (SPARE, stride - SPARE - 1);
            (elves[top - 1], elves[bottom + 1]) =
                (elves[bottom].rotate(BANDS - 1), elves[top].rotate(1));
            at_edge |= elves[top].0[0] | elves[bottom].0[BANDS - 1];
            let sides = u32::from(strip == 1) | u32::from(strip == self.strips) << (STRIP - 1);
            if sides != 0 {
                at_edge |= columns.any() & sides;
            }
        }
        (moved.any() != 0, at_edge != 0)
    }
}
