//! What the owner and the person holding the device can choose.

use std::time::Duration;

/// How the handheld behaves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    /// Capture without a press once the reading is confident.
    pub auto_capture: bool,
    /// Open a solved scan on hints and checking, with the solution a choice away.
    pub no_spoilers: bool,
    /// Sleep after this long without a press or a capture; `None` never sleeps.
    pub sleep_after: Option<Duration>,
    /// Offer "Power off" in the menu.
    pub power_off: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self { auto_capture: true, no_spoilers: false, sleep_after: Some(Duration::from_secs(120)), power_off: true }
    }
}
