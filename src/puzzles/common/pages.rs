//! Tables of many megabytes, in large pages where the system has them.
//!
//! A page costs a fault at its first touch, and a walk of the page table whenever it has not been used
//! lately. One of 2 MiB does the work of 512 usual ones.

use std::ops::{Deref, DerefMut, Range};

const LARGE_PAGE: usize = 2 << 20;

pub struct Table<T> {
    cells: Vec<T>,
    /// The cells in use, which begin where a large page does.
    used: Range<usize>,
}

impl<T: Copy + Default> Table<T> {
    /// `length` integers that are zero. Pages that are never touched cost nothing.
    pub fn zeroed(length: usize) -> Self {
        let page = LARGE_PAGE / size_of::<T>();
        if length < page / 2 {
            return Self { cells: vec![T::default(); length], used: 0..length };
        }
        let whole = length.next_multiple_of(page);
        let cells = vec![T::default(); whole + page];
        let start = cells.as_ptr().align_offset(LARGE_PAGE).min(page);
        ask_for_large_pages(&cells[start..][..whole]);
        Self { cells, used: start..start + length }
    }
}

#[cfg(target_os = "linux")]
#[expect(unsafe_code, reason = "the standard library cannot ask for large pages")]
fn ask_for_large_pages<T>(cells: &[T]) {
    // SAFETY: this advice changes nothing that the memory holds, and a refusal does no harm.
    unsafe { libc::madvise(cells.as_ptr() as _, size_of_val(cells), libc::MADV_HUGEPAGE) };
}

#[cfg(not(target_os = "linux"))]
fn ask_for_large_pages<T>(_: &[T]) {}

/// Starts to fetch `cell` for one use, without waiting for it or crowding the larger caches.
#[inline(always)]
pub fn prefetch<T>(cell: &T) {
    #[cfg(target_arch = "x86_64")]
    if let Some(sse2) = fearless_simd::Level::baseline().as_sse2() {
        use std::arch::x86_64::{_MM_HINT_NTA, _mm_prefetch};
        fearless_simd::kernel!(
            #[inline(always)]
            fn fetch(sse2: Sse2, address: *const i8) {
                _mm_prefetch::<_MM_HINT_NTA>(address);
            }
        );
        fetch(sse2, std::ptr::from_ref(cell).cast());
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = cell;
}

impl<T> Deref for Table<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.cells[self.used.clone()]
    }
}

impl<T> DerefMut for Table<T> {
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.cells[self.used.clone()]
    }
}
