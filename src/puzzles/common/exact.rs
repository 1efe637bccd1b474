//! A bare reader for shortcuts. It passes no spaces and explains nothing: any surprise is `None`.

#[derive(Clone, Copy)]
pub struct Exact<'a> {
    pub rest: &'a [u8],
}

impl<'a> Exact<'a> {
    #[inline]
    pub fn new(text: &'a str) -> Self {
        Self { rest: text.as_bytes() }
    }

    #[inline]
    pub fn is_done(&self) -> bool {
        self.rest.is_empty()
    }

    /// Reads `literal` if it is next.
    #[inline]
    pub fn eat<const N: usize>(&mut self, literal: &[u8; N]) -> bool {
        self.expect(literal).is_some()
    }

    #[inline]
    pub fn expect<const N: usize>(&mut self, literal: &[u8; N]) -> Option<()> {
        let (next, rest) = self.rest.split_first_chunk()?;
        if next != literal {
            return None;
        }
        self.rest = rest;
        Some(())
    }

    /// The next `N` bytes, whatever they are.
    #[inline]
    pub fn take<const N: usize>(&mut self) -> Option<&'a [u8; N]> {
        let next;
        (next, self.rest) = self.rest.split_first_chunk()?;
        Some(next)
    }

    /// A number without a sign, of at most 18 digits, that fits `T`.
    #[inline]
    pub fn number<T: TryFrom<u64>>(&mut self) -> Option<T> {
        let (mut value, mut length) = (0_u64, 0);
        while let Some(&byte @ b'0'..=b'9') = self.rest.get(length) {
            value = value.wrapping_mul(10).wrapping_add((byte - b'0').into());
            length += 1;
        }
        self.rest = &self.rest[length..];
        if (1..=18).contains(&length) { value.try_into().ok() } else { None }
    }
}
