//! Noticing that a simulation has come back to an earlier state.

/// Keeps the state of every step that is a power of two, as in Brent's method. A cycle shows within
/// three times the steps that it takes to enter it and go round once.
#[derive(Default)]
pub struct Repeats<T> {
    kept: Vec<T>,
}

impl<T: Copy + Eq> Repeats<T> {
    /// Whether `state` is known to have occurred before `step`. Steps count from 1.
    pub fn has_seen(&mut self, step: usize, state: &[T]) -> bool {
        let is_repeat = self.kept == state;
        if step.is_power_of_two() {
            self.kept = state.to_vec();
        }
        is_repeat
    }
}
