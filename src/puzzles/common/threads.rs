//! Sharing a solver's work among the processor's cores.
//!
//! The threads start at the first call. Waking one takes some tens of microseconds, so only work that
//! takes ten times that is worth sharing.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{LazyLock, OnceLock};

use rayon_core::{ThreadPool, ThreadPoolBuilder};

/// A thread for each core but the caller's.
static HELPERS: LazyLock<Option<ThreadPool>> = LazyLock::new(|| {
    let helpers = std::thread::available_parallelism().ok()?.get() - 1;
    (helpers > 0).then(|| ThreadPoolBuilder::new().num_threads(helpers).build().ok())?
});

/// How many tasks can run at once.
pub fn count() -> usize {
    1 + HELPERS.as_ref().map_or(0, ThreadPool::current_num_threads)
}

/// The results of `task(0)` to `task(tasks - 1)`, in order. Each thread takes the next task when it
/// is free, so a few tasks a thread even out their lengths.
pub fn map<R: Send + Sync>(tasks: usize, task: impl Fn(usize) -> R + Sync) -> Vec<R> {
    let results: Vec<OnceLock<R>> = (0..tasks).map(|_| OnceLock::new()).collect();
    run(tasks, &|index| _ = results[index].set(task(index)));
    results.into_iter().filter_map(OnceLock::into_inner).collect()
}

fn run(tasks: usize, task: &(dyn Fn(usize) + Sync)) {
    let next = AtomicUsize::new(0);
    let take = || Some(next.fetch_add(1, Ordering::Relaxed)).filter(|&index| index < tasks);
    let work = || std::iter::from_fn(take).for_each(task);
    // A single task does not even start the threads.
    let Some(helpers) = (tasks > 1).then(|| HELPERS.as_ref()).flatten() else { return work() };
    helpers.in_place_scope(|scope| {
        (1..count().min(tasks)).for_each(|_| scope.spawn(|_| work()));
        work();
    });
}
