//! Where to go next. Modes name each other only through this.

use std::sync::Arc;

use super::lesson::{Example, Stage};
use super::shot::Shot;
use super::variety::Variety;
use crate::scan::Glyphs;
use crate::sudoku::Level;
use crate::sudoku::game::Game;
use crate::sudoku::hint::{Position, Step, Technique};
use crate::ui::Message;

/// A mode to open, with all that it needs.
#[derive(Clone)]
pub enum Route {
    Viewfinder,
    /// Something to read before going back to the viewfinder.
    Tell(Message),
    MainMenu,
    Settings,
    ConfirmPowerOff,
    PowerOff,
    BatteryEmpty,
    Languages,
    Help,
    /// How each part of the device stands, with this one selected.
    Checkup(usize),
    /// Entering a puzzle by hand.
    Enter,
    Share(Shot),

    /// Forgetting a kiosk's visitor, and inviting the next.
    Invite,
    /// Asking for the operator's code.
    Unlock,
    Operator,
    /// The days that have counts.
    Days,
    /// The counts of one line of those.
    Counts(usize),

    /// The verdict on a scan that has just been taken without a press.
    Captured(Shot),
    Verdict(Shot, View),
    /// What can be done with a solved scan.
    Options(Shot),
    /// Going through the doubtful cells.
    Settle(Shot),
    /// Picking any cell to change.
    Edit(Shot),
    /// The ways to put right a scan that shows no solution.
    Mend(Shot),
    ChangeKind(Shot),
    ScanHints(Shot),
    /// Picking a cell of the page to have it explained.
    ScanQuestion(Shot),
    Watch(Shot),

    Levels,
    Kinds,
    /// Choosing the rules of a new game one by one.
    Mix,
    /// The levels, for new games of this kind from now on.
    LevelsOf(Variety),
    /// Asking before the inner route replaces an unfinished game.
    Replace {
        with: Box<Route>,
        back: Box<Route>,
    },
    NewGame(Level),
    /// Playing on from a scanned page.
    PlayScan(Shot),
    Play(Box<Game>, Opening),
    GameMenu(Box<Game>),
    GameRules(Box<Game>),
    GameHints(Box<Game>),
    GameQuestion(Box<Game>),
    ConfirmRestart(Box<Game>),
    /// The list of lessons, with this one selected, and the menu that it leads back to.
    Lessons(usize, Box<Route>),
    /// The lesson of this technique, and the list that it leads back to.
    Lesson(Technique, Box<Route>),
    /// Trying a lesson out, likewise.
    Exercise(Box<Example>, Box<Route>),
    Walk(Box<Walk>),
    /// Something to read before going on.
    Read(Message, Box<Route>),
}

impl Route {
    /// Whether the operator's code still holds there.
    pub fn keeps_unlocked(&self) -> bool {
        use Route::{Checkup, ConfirmPowerOff, Counts, Days, Languages, Operator, PowerOff, Settings};
        match self {
            Self::Read(_, back) => back.keeps_unlocked(),
            _ => matches!(
                self,
                Operator | Days | Counts(_) | Checkup(_) | Settings | Languages | ConfirmPowerOff | PowerOff
            ),
        }
    }

    /// Where waking leads instead: to the same puzzle if there is one, and never to a picture.
    pub fn after_sleep(&self) -> Self {
        match self {
            Self::Play(game, _) | Self::GameMenu(game) => Self::resume(game),
            Self::Verdict(shot, view) if shot.scan().solution().is_some() => {
                Self::Verdict(shot.without_picture(), if *view == View::Photo { View::Solution } else { *view })
            }
            Self::Options(shot) => Self::Verdict(shot.clone(), View::First).after_sleep(),
            Self::Lessons(_, back) => back.after_sleep(),
            _ => Self::Viewfinder,
        }
    }

    pub fn resume(game: &Game) -> Self {
        Self::Play(Box::new(game.clone()), Opening::Resume)
    }
}

/// Steps to be shown, which change no game and no page.
#[derive(Clone)]
pub struct Walk {
    pub position: Position,
    pub steps: Vec<Step>,
    pub glyphs: Option<Arc<Glyphs>>,
    /// The stage to open on, if not the first step's usual one.
    pub opening: Option<Stage>,
    /// Where leaving early leads, and where the last step does.
    pub left: Route,
    pub done: Route,
}

/// What to do on coming back to a game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Opening {
    Resume,
    Undo,
    Redo,
    FillNotes,
    Restart,
    Check,
}

/// One of the ways to look at a scan.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum View {
    /// The solution, unless the page is written on or spoilers are off: then `Page`.
    First,
    /// The page as read, and how it stands.
    Page,
    Solution,
    Photo,
}
