//! What a device needs when strangers use it one after another.

mod counts;
mod lock;

use std::time::Duration;

pub use counts::{Count, Counts, CountsError};
pub use lock::Lock;

use super::Settings;

/// The warning before a visitor is forgotten takes the last third of the idle time, but no more than this.
const LONGEST_WARNING: Duration = Duration::from_secs(20);

/// The operator's choices.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Kiosk {
    pub enabled: bool,
    /// The digits that open the operator's menu. Without them there is none.
    pub code: Option<String>,
    /// How long the invitation runs before the panel goes dark; `None` is for ever.
    pub dark_after: Option<Duration>,
}

impl Default for Kiosk {
    fn default() -> Self {
        Self { enabled: false, code: None, dark_after: Some(Duration::from_secs(1800)) }
    }
}

/// One person's time at a kiosk.
#[derive(Default)]
pub struct Visit {
    /// The lasting settings, once the visitor has changed any.
    pub lasting: Option<Settings>,
    pub counted: bool,
    /// Whether the operator's code has been given, and the operator's menus not left since.
    pub unlocked: bool,
}

/// How much of this idle time the warning takes.
pub fn warning(idle: Duration) -> Duration {
    (idle / 3).min(LONGEST_WARNING)
}
