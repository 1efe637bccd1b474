//! Wider vector instructions, chosen at run time.
//!
//! Solvers are written as plain loops that the compiler can vectorise. [`widest`] has such a loop
//! compiled twice, for AVX2 and for the baseline, so there is one source for both paths.

/// Runs `work` with AVX2 if the processor has it and `AOC_PORTABLE` is not set. Only code that is
/// inlined into it gains, so `work` and what it calls are marked `#[inline(always)]`.
#[inline(always)]
pub fn widest<T>(work: impl FnOnce() -> T) -> T {
    #[cfg(target_arch = "x86_64")]
    if x86::is_available() {
        // SAFETY: the processor has every feature that `with_avx2` enables, as was just checked.
        #[expect(unsafe_code, reason = "calling code that was compiled for detected features")]
        return unsafe { x86::with_avx2(work) };
    }
    work()
}

#[cfg(target_arch = "x86_64")]
mod x86 {
    use std::sync::LazyLock;

    pub fn is_available() -> bool {
        static IS_AVAILABLE: LazyLock<bool> = LazyLock::new(|| {
            std::env::var_os("AOC_PORTABLE").is_none_or(|value| value.is_empty())
                && is_x86_feature_detected!("avx2")
                && is_x86_feature_detected!("bmi1")
                && is_x86_feature_detected!("bmi2")
                && is_x86_feature_detected!("popcnt")
        });
        *IS_AVAILABLE
    }

    #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
    pub fn with_avx2<T>(work: impl FnOnce() -> T) -> T {
        work()
    }
}
