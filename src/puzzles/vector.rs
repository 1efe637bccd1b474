//! Which vector instructions the solvers use.
//!
//! A solver's inner loop is written once with `fearless_simd`, whose `dispatch!` compiles it for each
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
