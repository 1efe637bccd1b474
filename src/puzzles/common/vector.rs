//! Which vector instructions the solvers use.
//!
//! A solver's inner loop is written once with `fearless_simd`. `vectorised!` compiles it for each
//! level and picks one at run time. Only code that is inlined into it gains, hence `#[inline(always)]`.

use std::sync::LazyLock;

use fearless_simd::Level;

/// The best that this processor has. `AOC_PORTABLE=avx2` stops at AVX2, and any other value at what
/// every processor of this kind has.
pub fn level() -> Level {
    static LEVEL: LazyLock<Level> = LazyLock::new(|| {
        match std::env::var_os("AOC_PORTABLE").filter(|value| !value.is_empty()) {
            None => Level::new(),
            #[cfg(target_arch = "x86_64")]
            Some(value)
                if value == "avx2"
                    && let Some(avx2) = Level::new().as_avx2() =>
            {
                Level::Avx2(avx2)
            }
            Some(_) => Level::baseline(),
        }
    });
    *LEVEL
}

/// Evaluates `$work` with `$simd` standing for the level, as in `vectorised!(simd => sum(simd, row))`.
/// With `_` for `$simd`, plain loops and bit counts get the level's instructions.
///
/// Each level costs build time, so there are only AVX2 and SSE2, unless `wide` before `$simd` asks for
/// AVX-512 too.
#[cfg(target_arch = "x86_64")]
macro_rules! vectorised {
    (wide $simd:pat => $work:expr) => {
        match $crate::puzzles::common::vector::level().as_avx512() {
            Some(level) => vectorised!(@at level, $simd => $work),
            None => vectorised!($simd => $work),
        }
    };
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
    (wide $simd:pat => $work:expr) => {
        vectorised!($simd => $work)
    };
    ($simd:pat => $work:expr) => {
        fearless_simd::dispatch!($crate::puzzles::common::vector::level(), $simd => $work)
    };
}

pub(crate) use vectorised;
