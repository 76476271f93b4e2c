//! Waiting for a lesson's examples, and leading on to them.

use super::{Input, Mode, Route, Session};
use crate::app::lesson::{self, Examples, Stage};
use crate::app::route::Walk;
use crate::app::{Effect, Job, JobId, Outcome};
use crate::sudoku::hint::Technique;
use crate::ui::{Body, Icon, Message, Screen};

pub struct Preparing {
    technique: Technique,
    job: JobId,
    back: Route,
}

impl Preparing {
    pub fn new(technique: Technique, back: Route, session: &mut Session) -> Self {
        Self { technique, job: session.start(Job::Examples(technique)), back }
    }
}

impl Mode for Preparing {
    fn input(&mut self, input: Input, session: &mut Session) -> Option<Route> {
        let leaves = matches!(input, Input::Hold | Input::Back | Input::Left);
        leaves.then(|| {
            session.ask(Effect::Cancel(self.job));
            self.back.clone()
        })
    }

    fn screen(&self, session: &Session) -> Screen {
        let message = Message::new(Icon::Bulb, session.phrase(self.technique.title()), session.say("lesson-preparing"));
        session.labelled(Body::Message(message), "hint-wait", "label-back")
    }

    fn done(&mut self, job: JobId, outcome: Outcome, session: &mut Session) -> Option<Route> {
        let back = (job == self.job).then(|| self.back.clone())?;
        session.tutor.teach(self.technique, Stage::Lesson);
        let Outcome::Examples(Some(examples)) = outcome else {
            return Some(Route::Read(lesson::lesson(self.technique, session.settings.language), Box::new(back)));
        };
        let Examples { shown, exercise } = *examples;
        Some(Route::Walk(Box::new(Walk {
            position: shown.position,
            steps: vec![shown.step],
            glyphs: None,
            opening: Some(Stage::Lesson),
            done: Route::Exercise(Box::new(exercise), Box::new(back.clone())),
            left: back,
        })))
    }

    fn busy(&self) -> bool {
        true
    }
}
