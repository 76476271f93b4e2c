//! The bound on the search for one hint.

use std::cell::Cell;

/// The work that is left for one hint. Each loop is charged what it costs in machine instructions, roughly, so the bound is
/// the same on every machine.
pub struct Work {
    left: Cell<usize>,
}

impl Work {
    /// A second or two on the device, by estimate.
    pub fn full() -> Self {
        Self { left: Cell::new(800_000_000) }
    }

    /// Less than a frame of video.
    pub fn brief() -> Self {
        Self { left: Cell::new(10_000_000) }
    }

    pub fn spend(&self, instructions: usize) {
        self.left.set(self.left.get().saturating_sub(instructions));
    }

    pub fn is_spent(&self) -> bool {
        self.left.get() == 0
    }
}
