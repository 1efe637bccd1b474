//! Which vector instructions the solvers use.
//!
//! A solver's inner loop is written once with `fearless_simd`. `vectorised!` compiles it for each
//! level and picks one at run time. Only code that is inlined into it gains, hence `#[inline(always)]`.

use std::sync::LazyLock;

use fearless_simd::Level;

/// The best that this processor has, or with `AOC_PORTABLE` set, what every one of its kind has.
pub fn level() -> Level {
    static LEVEL: LazyLock<Level> = LazyLock::new(|| {
        let is_portable = std::env::var_os("AOC_PORTABLE").is_some_and(|value| !value.is_empty());
        if is_portable { Level::baseline() } else { Level::new() }
    });
    *LEVEL
}

/// Evaluates `$work` with `$simd` standing for the level, as in `vectorised!(simd => sum(simd, row))`.
/// With `_` for `$simd`, plain loops and bit counts get the level's instructions.
///
/// Each level costs build time, so this has only the two that the tests run: AVX2 and SSE2.
#[cfg(target_arch = "x86_64")]
macro_rules! vectorised {
    ($simd:pat => $work:expr) => {
        match $crate::puzzles::common::vector::level() {
            level if let Some(level) = level.as_avx2() => vectorised!(@at level, $simd => $work),
            level => vectorised!(@at level.as_sse2().expect("x86-64 has SSE2"), $simd => $work),
        }
    };
    (@at $level:expr, $simd:pat => $work:expr) => {{
        let level = $level;
        let $simd = level;
        fearless_simd::Simd::vectorize(
            level,
            #[inline(always)]
            || $work,
        )
    }};
}

#[cfg(not(target_arch = "x86_64"))]
macro_rules! vectorised {
    ($simd:pat => $work:expr) => {
        fearless_simd::dispatch!($crate::puzzles::common::vector::level(), $simd => $work)
    };
}

pub(crate) use vectorised;
