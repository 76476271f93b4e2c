//! What outlives a change of mode.

use std::time::Duration;

use super::controls::Controls;
use super::settings::Changes;
use super::{Effect, Job, JobId, Part, Settings, Stored};
use crate::sudoku::game::{Game, LoadError};
use crate::sudoku::{Cell, Grid};
use crate::ui::{Icon, Keys, Message};

/// The state that all modes share, and their way to ask for effects.
pub struct Session {
    pub now: Duration,
    pub settings: Settings,
    pub controls: Controls,
    pub rng: fastrand::Rng,
    /// Shown over any screen until the next key or scan.
    pub notice: Option<Message>,
    pub low_power: bool,
    /// The clues of the verdict shown last, which automatic capture leaves alone while they stay in view.
    pub last_puzzle: Option<Grid>,
    /// Where the player was, for coming back from the game's menu.
    pub cursor: Option<Cell>,
    game: Option<Game>,
    changes: Changes,
    saving: bool,
    faults: [Option<Message>; 4],
    jobs: u64,
    effects: Vec<Effect>,
}

impl Session {
    pub fn new(settings: Settings, keys: Keys, seed: u64) -> Self {
        Self {
            now: Duration::ZERO,
            settings,
            controls: Controls::new(keys),
            rng: fastrand::Rng::with_seed(seed),
            notice: None,
            low_power: false,
            last_puzzle: None,
            cursor: None,
            game: None,
            changes: Changes::NONE,
            saving: true,
            faults: Default::default(),
            jobs: 0,
            effects: Vec::new(),
        }
    }

    pub fn ask(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    pub fn start(&mut self, job: Job) -> JobId {
        self.jobs += 1;
        self.ask(Effect::Start(JobId(self.jobs), job));
        JobId(self.jobs)
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    /// Forgets the last person, since the next may be another.
    pub fn sleep(&mut self) {
        self.last_puzzle = None;
        self.controls.reset();
        self.effects.extend([Effect::Forget, Effect::Sleep]);
    }

    /// The game that can be resumed.
    pub fn unfinished_game(&self) -> Option<&Game> {
        self.game.as_ref().filter(|game| !game.is_won())
    }

    pub fn is_kept(&self, game: &Game) -> bool {
        self.game.as_ref() == Some(game)
    }

    /// Makes this the game to resume, and saves it if it has changed.
    pub fn keep(&mut self, game: &Game) {
        if !self.is_kept(game) {
            self.game = Some(game.clone());
            self.ask(Effect::Save(Stored::Game, game.to_text()));
        }
    }

    /// Changes a setting for good.
    pub fn change(&mut self, edit: impl Fn(&mut Changes)) {
        // Only this edit is applied: an older change may have been overruled from the command line.
        let mut fresh = Changes::NONE;
        edit(&mut fresh);
        fresh.apply(&mut self.settings);
        edit(&mut self.changes);
        self.ask(Effect::Save(Stored::Settings, self.changes.to_text()));
    }

    /// A remark for the menus of things that should be saved and are not.
    pub fn saving_note(&self) -> &'static str {
        if self.saving { "" } else { "Not saved" }
    }

    pub fn save_failed(&mut self, reason: &str) {
        if std::mem::replace(&mut self.saving, false) {
            let text = format!("You can carry on, but a power cut will lose your changes.\n{reason}");
            self.notice = Some(Message::new(Icon::Warning, "Saving is off", text));
        }
    }

    pub fn load(&mut self, file: Stored, bytes: &[u8]) {
        let (title, sequel) = match file {
            Stored::Game => match Game::from_bytes(bytes) {
                Ok(game) => return self.game = Some(game),
                Err(LoadError::Newer(_)) => ("Saved game too new", "A newer sudokam wrote it."),
                Err(LoadError::Damaged(_)) => ("Saved game damaged", "Start a new game from the menu."),
            },
            Stored::Settings => match Changes::parse(&String::from_utf8_lossy(bytes)) {
                Some(changes) => {
                    self.changes = changes;
                    return changes.apply(&mut self.settings);
                }
                None => ("Settings damaged", "The usual settings apply."),
            },
        };
        self.notice = Some(Message::new(Icon::Warning, title, format!("The file has been set aside. {sequel}")));
        self.ask(Effect::SetAside(file));
    }

    pub fn fault(&self, part: Part) -> Option<&Message> {
        self.faults[part as usize].as_ref()
    }

    pub fn set_fault(&mut self, part: Part, problem: &str, remedy: &str) {
        let title = match part {
            Part::Camera => "Camera trouble",
            Part::Panel => "Display trouble",
            Part::Buttons => "Button trouble",
            Part::Scanner => "Scanner trouble",
        };
        self.faults[part as usize] = Some(Message::new(Icon::Warning, title, format!("{problem}\n{remedy}")));
    }

    pub fn clear_fault(&mut self, part: Part) {
        self.faults[part as usize] = None;
    }
}
