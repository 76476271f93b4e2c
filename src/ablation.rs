//! Switching off the scanner's optional passes one at a time, to see what each is worth.

use std::sync::RwLock;

/// Every pass that [`on`] is asked about.
pub const PASSES: &[&str] = &[
    "box lines",
    "mesh outliers",
    "narrow columns",
    "cell polarity",
    "oblong cells",
    "illumination",
    "enlargement",
    "faint pencil",
    "second opinion",
    "second cut",
    "template matching",
    "app entries",
    "doubtful roles",
];

static OFF: RwLock<Option<&str>> = RwLock::new(None);

/// Whether the pass with this name runs.
pub fn on(pass: &str) -> bool {
    debug_assert!(PASSES.contains(&pass), "{pass} is not listed");
    OFF.read().is_ok_and(|off| *off != Some(pass))
}

/// Switches one pass off, or none, for the whole process.
pub fn switch_off(pass: Option<&'static str>) {
    if let Ok(mut off) = OFF.write() {
        *off = pass;
    }
}
