//! Putting off Ctrl-C and its kin until there has been time to tidy up.

use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use signal_hook::{consts, flag, low_level};

#[cfg(unix)]
const DEFERRED: &[i32] = &[consts::SIGINT, consts::SIGTERM, consts::SIGHUP, consts::SIGQUIT];
#[cfg(not(unix))]
const DEFERRED: &[i32] = &[consts::SIGINT];

struct Signals {
    arrived: Arc<AtomicUsize>,
    act_as_usual: Arc<AtomicBool>,
    holders: Mutex<usize>,
}

static SIGNALS: LazyLock<Signals> = LazyLock::new(|| {
    let (arrived, act_as_usual) = (Arc::default(), Arc::new(AtomicBool::new(true)));
    for &signal in DEFERRED {
        let _ = flag::register_conditional_default(signal, Arc::clone(&act_as_usual));
        let _ = flag::register_usize(signal, Arc::clone(&arrived), signal as usize);
    }
    Signals { arrived, act_as_usual, holders: Mutex::new(0) }
});

/// While any of these is kept, a signal that would end this process waits.
pub struct Interrupts(());

impl Interrupts {
    pub fn defer() -> Self {
        let mut holders = SIGNALS.holders.lock().unwrap_or_else(PoisonError::into_inner);
        *holders += 1;
        SIGNALS.act_as_usual.store(false, SeqCst);
        Self(())
    }

    pub fn is_pending(&self) -> bool {
        SIGNALS.arrived.load(SeqCst) != 0
    }

    /// Forgets a waiting signal, for a caller that is about to end anyway.
    pub fn dismiss(self) {
        SIGNALS.arrived.store(0, SeqCst);
    }
}

impl Drop for Interrupts {
    fn drop(&mut self) {
        let mut holders = SIGNALS.holders.lock().unwrap_or_else(PoisonError::into_inner);
        *holders -= 1;
        SIGNALS.act_as_usual.store(*holders == 0, SeqCst);
        if *holders == 0 && self.is_pending() {
            let _ = low_level::emulate_default_handler(SIGNALS.arrived.load(SeqCst) as i32);
        }
    }
}
