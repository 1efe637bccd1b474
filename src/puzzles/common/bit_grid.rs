//! A grid with a bit for each cell, the leftmost lowest.

use advent_runner::toolkit::Grid;

use super::marks::Marks;

pub struct BitGrid {
    pub width: usize,
    /// The words of a row, which leave at least one clear bit after its last cell.
    pub stride: usize,
    pub words: Vec<u64>,
}

impl BitGrid {
    fn blank(width: usize, height: usize) -> Self {
        let stride = width / 64 + 1;
        Self { width, stride, words: vec![0; stride * height] }
    }

    pub fn new(grid: &Grid<bool>) -> Self {
        let mut bits = Self::blank(grid.width(), grid.height());
        for (y, row) in grid.rows().enumerate() {
            for (x, &cell) in row.iter().enumerate() {
                bits.words[y * bits.stride + x / 64] |= u64::from(cell) << (x % 64);
            }
        }
        bits
    }

    /// Reads whole lines of one length that have only `mark` and `.`, and declines any other text.
    pub fn read(text: &str, mark: u8) -> Option<Self> {
        let (width, text) = (text.find('\n')?, text.as_bytes());
        let height = text.len() / (width + 1);
        if width == 0 || height * (width + 1) != text.len() {
            return None;
        }
        let (set, clear) = (Marks::new(text, mark..=mark), Marks::new(text, b'.'..=b'.'));
        let (mut bits, mut strays) = (Self::blank(width, height), 0);
        for column in 0..bits.stride {
            let cells = if column + 1 < bits.stride { u64::MAX } else { (1 << (width % 64)) - 1 };
            for y in 0..height {
                let start = y * (width + 1) + column * 64;
                let word = set.window(start) & cells;
                strays |= cells & !(word | clear.window(start));
                bits.words[y * bits.stride + column] = word;
            }
        }
        for y in 0..height {
            strays |= u64::from(text[y * (width + 1) + width] != b'\n');
        }
        (strays == 0).then_some(bits)
    }

    pub fn height(&self) -> usize {
        self.words.len() / self.stride
    }

    #[inline(always)]
    pub fn get(&self, x: usize, y: usize) -> bool {
        self.words[y * self.stride + x / 64] >> (x % 64) & 1 == 1
    }

    pub fn grid(&self) -> Grid<bool> {
        Grid::from_fn(self.width, self.height(), |at| self.get(at.x as usize, at.y as usize))
    }
}
