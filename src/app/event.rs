//! What the runtime tells the application, and what the application asks of it.

use std::sync::Arc;
use std::time::Duration;

use super::Examples;
use super::variety::Variety;
use crate::language::Phrase;
use crate::scan::{Aim, Scan};
use crate::sudoku::game::Game;
use crate::sudoku::hint::{Explanation, Position, Step, Technique};
use crate::sudoku::{self, Arrangement, Cell, Level, Puzzle, Symbols};
use crate::ui::{Battery, Gesture, Key};
use crate::vision::Frame;

/// Something that happened. Times are on the clock that gives `App::update` its `now`.
#[derive(Clone, Debug)]
pub enum Event {
    /// Time has passed; see `App::next_tick`. Extra ticks do no harm.
    Tick,
    /// A key went down at this time, a debounce ago, and is not yet a press or a hold.
    Down(Key, Duration),
    /// A debounced press or hold.
    Key(Key, Gesture),
    /// The camera's newest frame. A button scan waits for a frame `taken` after the press, so `taken` is the earliest
    /// time at which it may have been exposed, and a still picture has to be sent again and again.
    Frame { frame: Arc<Frame>, taken: Duration },
    /// The answer to an [`Effect::Start`]. Every job that is not cancelled gets one; late ones are dropped here.
    Done(JobId, Outcome),
    /// The content of a stored file, sent once at start for each that exists.
    Loaded(Stored, Vec<u8>),
    /// An [`Effect::Save`] is on the disk.
    Saved(Stored),
    /// An [`Effect::Save`] failed, for this reason. The person is told once; later changes are still offered.
    SaveFailed(Stored, Phrase),
    /// An [`Effect::SetAside`] succeeded.
    SetAside(Stored),
    /// A part has stopped working. `problem` and `remedy` are a sentence each; repeating a fault does no harm.
    Fault { part: Part, problem: Phrase, remedy: Phrase },
    /// The part works again. A frame says the same of the camera.
    Recovered(Part),
    /// Whether the supply voltage is too low.
    Undervoltage(bool),
    /// The battery, if there is one.
    Battery(Option<Battery>),
    /// Today, as `2026-12-31`.
    Date(String),
    /// An [`Effect::PowerOff`] was refused, for this reason.
    PowerOffFailed(Phrase),
    /// How every part stands, in place of what was told before.
    Findings(Vec<Finding>),
}

/// How a part of the device stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    /// Its name in the doctor's report. The message `checkup-NAME` names it on the panel.
    pub part: &'static str,
    pub is_sound: bool,
    /// What was seen, with the remedy if something is wrong.
    pub text: Phrase,
}

/// Something for the runtime to do, in the order given.
#[derive(Clone, Debug)]
pub enum Effect {
    /// Run this on the worker, after the jobs before it, and answer with [`Event::Done`]. The viewfinder has one
    /// `Aim` or `Watch` out at a time, so a plain queue never falls behind the camera.
    Start(JobId, Job),
    /// Nobody wants this job's answer: do not start it, or stop it.
    Cancel(JobId),
    /// Call `Scanner::forget`, in order with the jobs. It has no answer.
    Forget,
    /// A scan, by button or automatic, is now on screen: log it, print it, or keep its frame if it failed.
    /// `elapsed` runs from the button going down if it was `pressed`, and else from the frame.
    Report { scan: Box<Scan>, frame: Arc<Frame>, elapsed: Duration, pressed: bool },
    /// This scan will be reported if the button comes up as a press, and else its job is cancelled. There is time to
    /// draw [`App::foresee`](super::App::foresee) off the screen.
    Prepare { scan: Box<Scan>, frame: Arc<Frame> },
    /// Replace the file with this text, atomically.
    Save(Stored, String),
    /// The loaded file is damaged: rename it, so that it is neither lost nor loaded again.
    SetAside(Stored),
    /// Turn the camera alone on or off.
    Camera(bool),
    /// Turn off the backlight and the camera, and drop every frame. Keys are still sent.
    Sleep,
    /// Turn the backlight and the camera on again.
    Wake,
    /// Shut the machine down. The person has confirmed it or the battery is empty, and the screen says so.
    PowerOff,
}

/// Ties an [`Outcome`] to its [`Job`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct JobId(pub(super) u64);

/// Work that is too slow for the thread that draws.
#[derive(Clone, Debug)]
pub enum Job {
    /// `Scanner::aim`, answered with [`Outcome::Aim`].
    Aim(Arc<Frame>),
    /// `Scanner::watch`, answered with [`Outcome::Scan`].
    Watch(Arc<Frame>),
    /// `Scanner::scan`, answered with [`Outcome::Scan`].
    Scan(Arc<Frame>),
    /// [`Recipe::make`], answered with [`Outcome::Puzzle`].
    Generate(Box<Recipe>),
    /// [`Position::next_steps`], answered with [`Outcome::Hint`].
    Hint(Box<Position>),
    /// [`Position::explain`], answered with [`Outcome::Explanation`].
    Explain(Box<Position>, Cell),
    /// [`Examples::find`], answered with [`Outcome::Examples`].
    Examples(Technique),
}

/// Which puzzle to generate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Recipe {
    pub(super) variety: Variety,
    pub(super) symbols: Symbols,
    pub(super) level: Level,
    pub(super) seed: u64,
}

impl Recipe {
    /// Generates the puzzle as a game, or says why there is none.
    pub fn make(self) -> Result<Box<Game>, String> {
        let Variety { kind, all_marks_given, arrangement, .. } = self.variety;
        let recipe = sudoku::Recipe { kind, all_marks_given, arrangement: arrangement.unwrap_or(Arrangement::ALL[0]) };
        let (puzzle, level) = recipe.generate(self.level, self.seed).map_err(|error| error.to_string())?;
        let clues = puzzle.clues().written_in(self.symbols);
        let puzzle = Puzzle::new(puzzle.rules().clone(), clues).map_err(|error| error.to_string())?;
        let position = Position::new(&puzzle, &puzzle.clues().cleared()).map_err(|error| error.to_string())?;
        Ok(Box::new(Game::of_level(position, level)))
    }
}

/// What came of a [`Job`].
#[derive(Clone, Debug)]
pub enum Outcome {
    Aim(Aim),
    Scan(Box<Scan>),
    Puzzle(Result<Box<Game>, String>),
    Hint(Vec<Step>),
    Explanation(Box<Explanation>),
    Examples(Option<Box<Examples>>),
    /// An error, a panic or a time-out, in words. The application says so and carries on.
    Failed(String),
}

/// A part of the device that can fail and come back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Camera,
    Panel,
    Buttons,
    Scanner,
}

/// A file that outlives a power cut. The application writes and checks its content; the runtime only moves bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stored {
    /// The saved game holds a copy, so each file makes good the loss of the other.
    BestTimes,
    Game,
    /// The settings changed on the device, which win over those that `App::new` was given.
    Settings,
    /// A kiosk's use, by day.
    Counts,
}

impl Stored {
    /// In the order in which they are loaded.
    pub const ALL: [Self; 4] = [Self::BestTimes, Self::Game, Self::Settings, Self::Counts];

    /// Its name in the state folder.
    pub fn file_name(self) -> &'static str {
        match self {
            Self::BestTimes => "best-times.txt",
            Self::Game => "game.txt",
            Self::Settings => "settings.toml",
            Self::Counts => "counts.tsv",
        }
    }
}
