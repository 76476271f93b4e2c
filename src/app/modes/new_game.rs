//! Waiting for a new puzzle.

use super::{Input, Mode, Route, Session};
use crate::app::words::{self, Notice};
use crate::app::{Effect, Job, JobId, Outcome, Recipe, variety};
use crate::sudoku::Level;
use crate::ui::{Body, Icon, Message, Screen};

pub struct Generating {
    level: Level,
    job: JobId,
}

impl Generating {
    pub fn new(level: Level, session: &mut Session) -> Self {
        let (variety, seed) = (session.variety, session.rng.u64(..));
        let word = variety.lettered.then(|| session.rng.choice(variety::alphabets(session.settings.language)));
        let recipe = Recipe { variety, symbols: word.flatten().unwrap_or_default(), level, seed };
        Self { level, job: session.start(Job::Generate(Box::new(recipe))) }
    }
}

impl Mode for Generating {
    fn input(&mut self, input: Input, session: &mut Session) -> Option<Route> {
        session.ask(Effect::Cancel(self.job));
        Some(if input == Input::Hold { Route::MainMenu } else { Route::Levels })
    }

    fn screen(&self, session: &Session) -> Screen {
        let title = session.phrase(words::level(self.level));
        let message = Message::new(Icon::Level(self.level), title, session.say("play-making"));
        session.labelled(Body::Message(message), "label-cancel", "label-menu")
    }

    fn done(&mut self, job: JobId, outcome: Outcome, session: &mut Session) -> Option<Route> {
        match outcome {
            _ if job != self.job => None,
            Outcome::Puzzle(Ok(game)) => Some(Route::resume(&game)),
            Outcome::Puzzle(Err(reason)) | Outcome::Failed(reason) => {
                log::warn!("no new puzzle: {reason}");
                let told = |text| session.tell(&Notice::new(Icon::Warning, "play-not-made", text));
                Some(match session.variety.kind.added.len() {
                    0 => Route::Tell(told("job-gave-nothing")),
                    _ => Route::Read(told("mix-not-made"), Box::new(Route::Levels)),
                })
            }
            Outcome::Aim(_) | Outcome::Scan(_) | Outcome::Hint(_) | Outcome::Explanation(_) | Outcome::Examples(_) => {
                None
            }
        }
    }

    fn busy(&self) -> bool {
        true
    }
}
