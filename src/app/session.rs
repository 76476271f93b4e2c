//! What outlives a change of mode.

use std::sync::Arc;
use std::time::Duration;

use super::controls::Controls;
use super::files::{self, Saving};
use super::gauge::Gauge;
use super::kiosk::{Count, Counts, CountsError, Lock, Visit};
use super::lesson::Tutor;
use super::route::Route;
use super::settings::{Changes, Unusable};
use super::shot::Likeness;
use super::variety::Variety;
use super::words::Notice;
use super::{Effect, Finding, Job, JobId, Part, Settings, Stored};
use crate::language::Phrase;
use crate::scan::Glyphs;
use crate::sudoku::game::{BestTimes, Game, LoadError};
use crate::sudoku::{Cell, Grid, Kind, Puzzle};
use crate::ui::{Body, Keys, Message, Screen};

/// The state that all modes share, and their way to ask for effects. A kiosk's visitor leaves only `device` behind.
pub struct Session {
    pub now: Duration,
    pub settings: Settings,
    pub controls: Controls,
    pub rng: fastrand::Rng,
    pub device: Device,
    pub visit: Visit,
    /// Shown over any screen until the next key or scan.
    pub notice: Option<Notice>,
    /// The clues entered by hand so far.
    pub entered: Option<Grid>,
    /// The page of the verdict shown last, which automatic capture leaves alone while it stays in view.
    pub last_puzzle: Option<Likeness>,
    /// Of the next new game.
    pub variety: Variety,
    /// Where the player was, for coming back from the game's menu.
    pub cursor: Option<Cell>,
    pub tutor: Tutor,
    /// The page's own symbols for the game of this puzzle. They are never stored.
    pub game_glyphs: Option<(Puzzle, Arc<Glyphs>)>,
    game: Option<Game>,
    best_times: BestTimes,
}

/// What belongs to the machine, and to no one person.
#[derive(Default)]
pub struct Device {
    pub low_power: bool,
    pub gauge: Gauge,
    pub findings: Vec<Finding>,
    pub today: Option<String>,
    pub counts: Counts,
    pub lock: Lock,
    changes: Changes,
    saving: [Saving; Stored::ALL.len()],
    faults: [Option<Notice>; 4],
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
            device: Device::default(),
            visit: Visit::default(),
            entered: None,
            last_puzzle: None,
            variety: Kind::CLASSIC.into(),
            cursor: None,
            tutor: Tutor::default(),
            game_glyphs: None,
            game: None,
            best_times: BestTimes::default(),
        }
    }

    /// A message that takes no arguments, in the language in force.
    pub fn say(&self, id: &str) -> String {
        self.settings.language.say(id)
    }

    pub fn phrase(&self, phrase: Phrase) -> String {
        phrase.say(self.settings.language)
    }

    pub fn tell(&self, notice: &Notice) -> Message {
        notice.say(self.settings.language)
    }

    /// A screen whose labels are the messages of these names.
    pub fn labelled(&self, body: Body, press: &str, hold: &str) -> Screen {
        Screen::new(body, self.say(press), self.say(hold))
    }

    /// A screen on which one of several things is chosen.
    pub fn choosing(&self, body: Body) -> Screen {
        self.controls.choosing(body, self.settings.language)
    }

    /// The menu that settings and powering off lead back to.
    pub fn home(&self) -> Route {
        if self.visit.unlocked { Route::Operator } else { Route::MainMenu }
    }

    pub fn ask(&mut self, effect: Effect) {
        self.device.effects.push(effect);
    }

    pub fn start(&mut self, job: Job) -> JobId {
        self.device.jobs += 1;
        self.ask(Effect::Start(JobId(self.device.jobs), job));
        JobId(self.device.jobs)
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.device.effects)
    }

    /// Forgets the last person, since the next may be another.
    pub fn sleep(&mut self) {
        (self.last_puzzle, self.variety) = (None, Kind::CLASSIC.into());
        self.controls.reset();
        self.device.effects.extend([Effect::Forget, Effect::Sleep]);
    }

    /// Forgets all that a kiosk's visitor did and chose.
    pub fn end_visit(&mut self) {
        let settings = self.visit.lasting.take().unwrap_or_else(|| self.settings.clone());
        let fresh = Self::new(settings, Keys::ONE, self.rng.u64(..));
        *self = Self { now: self.now, controls: self.controls, device: std::mem::take(&mut self.device), ..fresh };
        self.controls.reset();
        self.ask(Effect::Forget);
    }

    /// Lets the operator in, to the settings as they are stored.
    pub fn unlock(&mut self) {
        self.settings = self.visit.lasting.take().unwrap_or_else(|| self.settings.clone());
        (self.visit.unlocked, self.device.lock) = (true, Lock::default());
    }

    /// Counts these in a kiosk, and the visitor too if this is the first sign of one.
    pub fn count(&mut self, counts: &[Count]) {
        let visitor = (!std::mem::replace(&mut self.visit.counted, true)).then_some(Count::Visitors);
        if self.settings.kiosk.enabled && (visitor.is_some() || !counts.is_empty()) {
            let Device { counts: all, today, .. } = &mut self.device;
            visitor.iter().chain(counts).for_each(|&count| all.add(today.as_deref(), count));
            self.save(Stored::Counts);
        }
    }

    /// The game that can be resumed.
    pub fn unfinished_game(&self) -> Option<&Game> {
        self.game.as_ref().filter(|game| !game.is_won())
    }

    pub fn glyphs_of(&self, game: &Game) -> Option<Arc<Glyphs>> {
        self.game_glyphs.as_ref().filter(|(puzzle, _)| puzzle == game.puzzle()).map(|(_, glyphs)| glyphs.clone())
    }

    pub fn best_times(&self) -> BestTimes {
        self.best_times.clone()
    }

    /// Saves those of these times that are the best so far.
    fn offer_times(&mut self, times: &BestTimes) {
        if self.best_times.merge(times) {
            self.save(Stored::BestTimes);
        }
    }

    pub fn is_kept(&self, game: &Game) -> bool {
        self.game.as_ref() == Some(game)
    }

    /// Makes this the game to resume, and saves it if it has changed.
    pub fn keep(&mut self, game: &Game) {
        if !self.is_kept(game) {
            match self.game.replace(game.clone()).filter(|before| before.puzzle() == game.puzzle()) {
                None => self.count(&[Count::Games]),
                Some(before) if game.is_won() && !before.is_won() => self.count(&[Count::Won]),
                Some(_) => {}
            }
            self.offer_times(game.best_times());
            self.save(Stored::Game);
        }
    }

    /// Changes a setting: for good, unless a kiosk's visitor does it.
    pub fn change(&mut self, change: Changes) {
        let lasts = !self.settings.kiosk.enabled || self.visit.unlocked;
        if !lasts {
            self.visit.lasting.get_or_insert_with(|| self.settings.clone());
        }
        // Only this change is applied: an older one may have been overruled from the command line.
        change.apply(&mut self.settings);
        if lasts {
            self.device.changes.add(change);
            self.save(Stored::Settings);
        }
    }

    /// A kiosk leaves its owner's game and best times alone, and only a kiosk has counts.
    fn uses(&self, file: Stored) -> bool {
        match file {
            Stored::BestTimes | Stored::Game => !self.settings.kiosk.enabled,
            Stored::Counts => self.settings.kiosk.enabled,
            Stored::Settings => true,
        }
    }

    fn save(&mut self, file: Stored) {
        let text = match file {
            _ if !self.uses(file) || self.device.saving[file as usize] == Saving::Barred => None,
            Stored::BestTimes => Some(self.best_times.to_text()),
            Stored::Counts => Some(self.device.counts.to_text()),
            Stored::Game => self.game.as_ref().map(Game::to_text),
            Stored::Settings => Some(self.device.changes.to_text()),
        };
        self.device.effects.extend(text.map(|text| Effect::Save(file, text)));
    }

    /// A remark for the menu of something that should be saved and is not.
    pub fn saving_note(&self, file: Stored) -> String {
        if self.device.saving[file as usize] == Saving::Working { String::new() } else { self.say("file-not-saved") }
    }

    pub fn saved(&mut self, file: Stored) {
        self.device.saving[file as usize] = Saving::Working;
        // The disk works again, so what it refused before is offered once more.
        match Stored::ALL.into_iter().find(|&other| self.device.saving[other as usize] == Saving::Failing) {
            Some(other) => self.save(other),
            None => drop(self.notice.take_if(|notice| notice.title.id() == files::SAVING_IS_OFF)),
        }
    }

    pub fn save_failed(&mut self, file: Stored, reason: Phrase) {
        if !self.device.saving.contains(&Saving::Failing) {
            self.notice = Some(files::not_saved(reason));
        }
        self.device.saving[file as usize] = Saving::Failing;
    }

    pub fn load(&mut self, file: Stored, bytes: &[u8]) {
        let newer = match file {
            _ if !self.uses(file) => return,
            Stored::BestTimes => match BestTimes::from_bytes(bytes) {
                Ok(times) => return self.best_times = times,
                Err(error) => matches!(error, LoadError::Newer(_)),
            },
            Stored::Counts => match Counts::parse(bytes) {
                Ok(counts) => return self.device.counts = counts,
                Err(why) => why == CountsError::Newer,
            },
            Stored::Game => match Game::from_bytes(bytes) {
                Ok(game) => {
                    self.offer_times(game.best_times());
                    return self.game = Some(game);
                }
                Err(LoadError::Newer(_)) => true,
                Err(LoadError::Damaged(_)) => {
                    // No checksum vouches for these times, so they serve only where there are no others.
                    if self.best_times == BestTimes::default() {
                        self.offer_times(&BestTimes::salvaged(bytes));
                    }
                    false
                }
            },
            Stored::Settings => match Changes::parse(&String::from_utf8_lossy(bytes)) {
                Ok(changes) => {
                    changes.apply(&mut self.settings);
                    return self.device.changes = changes;
                }
                Err(why) => why == Unusable::Newer,
            },
        };
        if newer {
            (self.device.saving[file as usize], self.notice) = (Saving::Barred, Some(files::newer(file)));
        } else {
            self.notice = Some(files::damaged(file, false));
            self.ask(Effect::SetAside(file));
        }
    }

    pub fn fault(&self, part: Part) -> Option<&Notice> {
        self.device.faults[part as usize].as_ref()
    }

    pub fn set_fault(&mut self, part: Part, problem: Phrase, remedy: Phrase) {
        let title = match part {
            Part::Camera => "trouble-camera",
            Part::Panel => "trouble-panel",
            Part::Buttons => "trouble-buttons",
            Part::Scanner => "trouble-scanner",
        };
        let text = Phrase::new("trouble-text").with("problem", problem).with("remedy", remedy);
        self.device.faults[part as usize] = Some(Notice::warning(title, text));
    }

    pub fn clear_fault(&mut self, part: Part) {
        self.device.faults[part as usize] = None;
    }
}
