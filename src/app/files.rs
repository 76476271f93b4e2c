//! How each stored file stands, and what the person is told of it.

use super::Stored;
use super::words::Notice;
use crate::language::Phrase;

/// Whether the disk has what the session has.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Saving {
    #[default]
    Working,
    /// The last save failed.
    Failing,
    /// A newer release wrote the file, so it is never replaced.
    Barred,
}

pub const SAVING_IS_OFF: &str = "file-saving-off";

pub fn not_saved(reason: Phrase) -> Notice {
    Notice::warning(SAVING_IS_OFF, Phrase::new("file-saving-off-text").with("reason", reason))
}

pub fn newer(file: Stored) -> Notice {
    let title = match file {
        Stored::BestTimes => "file-best-newer",
        Stored::Game => "file-game-newer",
        Stored::Settings => "file-settings-newer",
        Stored::Counts => "file-counts-newer",
    };
    Notice::warning(title, Phrase::new("file-newer-text"))
}

/// `moved` says whether the file has been set aside.
pub fn damaged(file: Stored, moved: bool) -> Notice {
    let (title, sequel) = match file {
        Stored::BestTimes => ("file-best-damaged", "file-best-damaged-text"),
        Stored::Game => ("file-game-damaged", "file-game-damaged-text"),
        Stored::Settings => ("file-settings-damaged", "file-settings-damaged-text"),
        Stored::Counts => ("file-counts-damaged", "file-counts-damaged-text"),
    };
    let sequel = Phrase::new(sequel);
    Notice::warning(title, if moved { Phrase::new("file-set-aside").with("sequel", sequel) } else { sequel })
}
