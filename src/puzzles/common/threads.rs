//! Sharing a solver's work among the processor's cores.
//!
//! The threads start at the first call. Waking one takes some tens of microseconds, so only work that
//! takes ten times that is worth sharing.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{LazyLock, Mutex, OnceLock};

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
    run(tasks, &|index| results[index].set(task(index)).is_ok());
    results.into_iter().filter_map(OnceLock::into_inner).collect()
}

/// Shows `visit` the same results in order, until it returns true, and tells whether it did. No thread
/// waits for another, so a search wastes at most the tasks that are under way.
pub fn any<R: Send>(
    tasks: usize,
    task: &(dyn Fn(usize) -> R + Sync),
    visit: &mut (dyn FnMut(R) -> bool + Send),
) -> bool {
    let (mut due, mut early, mut is_found) = (0, Vec::new(), false);
    let hand_in = Mutex::new(|index, result| {
        early.push((index, result));
        while !is_found && let Some(at) = early.iter().position(|it| it.0 == due) {
            (due, is_found) = (due + 1, visit(early.swap_remove(at).1));
        }
        !is_found
    });
    run(tasks, &|index| {
        let result = task(index);
        hand_in.lock().is_ok_and(|mut hand_in| hand_in(index, result))
    });
    is_found
}

/// A thread stops when `task` returns false.
fn run(tasks: usize, task: &(dyn Fn(usize) -> bool + Sync)) {
    let next = AtomicUsize::new(0);
    let take = || Some(next.fetch_add(1, Ordering::Relaxed)).filter(|&index| index < tasks);
    let work = || while take().is_some_and(task) {};
    // A single task does not even start the threads.
    let Some(helpers) = (tasks > 1).then(|| HELPERS.as_ref()).flatten() else { return work() };
    helpers.in_place_scope(|scope| {
        (1..count().min(tasks)).for_each(|_| scope.spawn(|_| work()));
        work();
    });
}
