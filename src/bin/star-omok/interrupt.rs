//! Ctrl+C, for the commands that have something to do before they end.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

static IS_RAISED: AtomicBool = AtomicBool::new(false);

/// From now on, Ctrl+C raises the flag instead of ending the program.
pub fn catch() -> std::io::Result<()> {
    ctrlc::set_handler(raise).map_err(std::io::Error::other)
}

pub fn raise() {
    IS_RAISED.store(true, Relaxed);
}

pub fn is_raised() -> bool {
    IS_RAISED.load(Relaxed)
}
