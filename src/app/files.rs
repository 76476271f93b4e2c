//! How each stored file stands, and what the person is told of it.

use super::Stored;
use crate::ui::{Icon, Message};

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

pub const SAVING_IS_OFF: &str = "Saving is off";

pub fn not_saved(reason: &str) -> Message {
    Message::new(
        Icon::Warning,
        SAVING_IS_OFF,
        format!("You can carry on, but a power cut will lose your changes.\n{reason}"),
    )
}

pub fn newer(file: Stored) -> Message {
    let (title, unsaved) = match file {
        Stored::Game => ("Saved game is newer", "games"),
        Stored::Settings => ("Settings are newer", "changes"),
    };
    Message::new(
        Icon::Warning,
        title,
        format!("A newer sudokam wrote the file. It stays as it is, so {unsaved} are not saved."),
    )
}

/// `moved` says whether the file has been set aside.
pub fn damaged(file: Stored, moved: bool) -> Message {
    let (title, sequel) = match file {
        Stored::Game => ("Saved game damaged", "Start a new game from the menu."),
        Stored::Settings => ("Settings damaged", "The usual settings apply."),
    };
    Message::new(Icon::Warning, title, format!("{}{sequel}", if moved { "The file has been set aside. " } else { "" }))
}
