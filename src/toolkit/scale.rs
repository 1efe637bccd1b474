//! The size of a generated input.

use std::fmt::{self, Display, Formatter};
use std::str::FromStr;

/// How many times the size of a real input to generate, from 0.001 to 1000. It counts in whole
/// thousandths, so that a seed gives the same bytes on every platform.
///
/// ```
/// use advent_runner::toolkit::Scale;
///
/// let tiny: Scale = "0.01".parse().unwrap();
/// assert_eq!((tiny.of(1000), tiny.of(20), tiny.side(140)), (10, 1, 14));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Scale {
    thousandths: u64,
}

impl Scale {
    /// The size of a real input.
    pub const REAL: Self = Self { thousandths: 1000 };

    /// The number of things to make where a real input has `count`. It is at least one.
    pub fn of(self, count: usize) -> usize {
        ((count as u64 * self.thousandths / 1000) as usize).max(1)
    }

    /// The side of a grid where a real input's is `side`, so that the area follows the scale.
    pub fn side(self, side: usize) -> usize {
        self.of(side * side).isqrt()
    }

    pub(crate) const fn from_thousandths(thousandths: u64) -> Self {
        Self { thousandths }
    }
}

impl FromStr for Scale {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let factor = text.parse().ok().filter(|factor| (0.001..=1000.0).contains(factor));
        let factor: f64 = factor.ok_or("expected a number from 0.001 to 1000")?;
        Ok(Self { thousandths: (factor * 1000.0).round() as u64 })
    }
}

impl Display for Scale {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        (self.thousandths as f64 / 1000.0).fmt(f)
    }
}
