//! How long the runtime waits for its parts.

use std::time::Duration;

use crate::hal::SAMPLE_PERIOD;

/// The runtime's patience. Tests shorten it.
#[derive(Clone, Copy, Debug)]
pub struct Timing {
    /// The pause between two readings of the buttons.
    pub button_poll: Duration,
    /// The pause before a failed part is tried again. A camera's doubles, up to eight times this.
    pub retry: Duration,
    /// How much longer than usual a camera may be silent before its first frame.
    pub camera_start: Duration,
    /// A job that takes longer has hung.
    pub job_limit: Duration,
    /// The pause between two looks at the supply voltage, the battery and the date.
    pub supply_poll: Duration,
}

impl Default for Timing {
    fn default() -> Self {
        Self {
            button_poll: SAMPLE_PERIOD,
            retry: Duration::from_millis(250),
            camera_start: Duration::from_secs(5),
            job_limit: Duration::from_secs(20),
            supply_poll: Duration::from_secs(1),
        }
    }
}
