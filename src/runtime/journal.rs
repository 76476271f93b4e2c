//! The log, on standard error, which systemd passes to the journal.

use std::io::Write;

use log::{Level, LevelFilter};

use crate::terminal::printable_lines;

/// Starts logging at this level, or at the one that `SUDOKAM_LOG` names.
pub fn start(level: LevelFilter) {
    let under_systemd = std::env::var_os("JOURNAL_STREAM").is_some();
    let level = std::env::var("SUDOKAM_LOG").ok().and_then(|name| name.parse().ok()).unwrap_or(level);
    let mut logger = env_logger::Builder::new();
    logger.filter_module("sudokam", level).format(move |line, record| {
        // The journal takes a line's syslog priority from a number at its start.
        let prefix = match record.level() {
            _ if !under_systemd => "sudokam: ",
            Level::Error => "<3>",
            Level::Warn => "<4>",
            Level::Info => "<6>",
            Level::Debug | Level::Trace => "<7>",
        };
        writeln!(line, "{prefix}{}", printable_lines(&record.args().to_string()))
    });
    drop(logger.try_init());
}
