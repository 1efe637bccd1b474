//! Many remainders by one divisor.

/// A divisor with its reciprocal, since multiplying takes half the time of dividing.
#[derive(Clone, Copy)]
pub struct Modulus {
    pub value: u64,
    reciprocal: u64,
}

impl Modulus {
    #[inline]
    pub fn new(value: u64) -> Self {
        Self { value, reciprocal: u64::MAX / value }
    }

    /// Barrett's reduction: the estimated quotient is right or one short.
    #[inline]
    pub fn reduce(self, number: u64) -> u64 {
        let rest =
            number - ((u128::from(number) * u128::from(self.reciprocal)) >> 64) as u64 * self.value;
        rest.min(rest.wrapping_sub(self.value))
    }
}
