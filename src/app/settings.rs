//! What the owner and the person holding the device can choose.

use std::time::Duration;

use serde::{Deserialize, Serialize};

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

/// The settings changed on the device, as stored. The others keep following the configuration.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Changes {
    version: u32,
    pub auto_capture: Option<bool>,
    pub no_spoilers: Option<bool>,
}

impl Changes {
    pub const NONE: Self = Self { version: 1, auto_capture: None, no_spoilers: None };

    /// `None` if the text is damaged or of another version.
    pub fn parse(text: &str) -> Option<Self> {
        toml::from_str(text).ok().filter(|changes: &Self| changes.version == Self::NONE.version)
    }

    pub fn to_text(self) -> String {
        toml::to_string(&self).expect("a number and two flags are valid TOML")
    }

    pub fn apply(self, settings: &mut Settings) {
        settings.auto_capture = self.auto_capture.unwrap_or(settings.auto_capture);
        settings.no_spoilers = self.no_spoilers.unwrap_or(settings.no_spoilers);
    }
}
