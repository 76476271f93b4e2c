//! What the owner and the person holding the device can choose.

use std::time::Duration;

use toml::{Table, Value};

/// The format of the stored settings. A new key needs no new format.
const VERSION: i64 = 1;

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
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Changes {
    pub auto_capture: Option<bool>,
    pub no_spoilers: Option<bool>,
    /// Keys that this release does not know, kept for one that does.
    unknown: Table,
}

/// Why stored settings cannot be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Unusable {
    Damaged,
    Newer,
}

impl Changes {
    /// A key that is unknown or has an odd value costs none of the others.
    pub fn parse(text: &str) -> Result<Self, Unusable> {
        let mut table: Table = text.parse().map_err(|_| Unusable::Damaged)?;
        match table.remove("version").and_then(|version| version.as_integer()) {
            Some(VERSION) => {}
            Some(version) if version > VERSION => return Err(Unusable::Newer),
            _ => return Err(Unusable::Damaged),
        }
        let mut flag = |key: &str| table.remove(key)?.as_bool();
        Ok(Self { auto_capture: flag("auto_capture"), no_spoilers: flag("no_spoilers"), unknown: table })
    }

    pub fn to_text(&self) -> String {
        let flags = [("auto_capture", self.auto_capture), ("no_spoilers", self.no_spoilers)];
        let mut table = self.unknown.clone();
        table.extend(flags.into_iter().filter_map(|(key, flag)| Some((key.to_owned(), Value::Boolean(flag?)))));
        format!("version = {VERSION}\n{table}")
    }

    pub fn apply(&self, settings: &mut Settings) {
        settings.auto_capture = self.auto_capture.unwrap_or(settings.auto_capture);
        settings.no_spoilers = self.no_spoilers.unwrap_or(settings.no_spoilers);
    }
}
