//! Asking the one question that stands between a scan and its verdict, with the page shown under each answer in turn.

use std::sync::Arc;

use super::{Input, Mode, Route, Session};
use crate::app::route::View;
use crate::app::shot::Shot;
use crate::app::words;
use crate::language::Phrase;
use crate::scan::{Correction, Glyphs, Reading, Rivals};
use crate::ui::{Board, Body, Caption, Icon, Message, Screen};

pub struct Asking {
    shot: Shot,
    rivals: Rivals,
    answers: Vec<Correction>,
    /// The place in `answers` of the one on offer.
    offered: usize,
}

impl Asking {
    /// `None` unless the scan has such a question.
    pub fn new(shot: &Shot, session: &mut Session) -> Option<Self> {
        let rivals = shot.scan().rivals()?.clone();
        // The viewfinder should capture the same page as soon as it can read it.
        session.last_puzzle = None;
        Some(Self { answers: rivals.answers(shot.page()), shot: shot.clone(), rivals, offered: 0 })
    }

    fn question(&self, page: &Reading, session: &Session) -> Message {
        let is_last = self.offered + 1 == self.answers.len();
        let (title, text) = match self.rivals {
            Rivals::Clues(_) if is_last => (Phrase::new("ask-all-clues"), "ask-all-clues-text"),
            Rivals::Clues(_) => (Phrase::new("ask-clues"), "ask-clues-text"),
            Rivals::Rules(_) if is_last => (Phrase::new("ask-no-rule"), "ask-no-rule-text"),
            Rivals::Rules(_) => (
                Phrase::new("ask-rule").with("kind", words::kind(page.kind(), session.settings.language)),
                "ask-rule-text",
            ),
            Rivals::Marks(_) => (
                Phrase::new("ask-rule").with("kind", words::kind(page.kind(), session.settings.language)),
                "ask-marks-text",
            ),
            Rivals::Boxes => (Phrase::new("ask-boxes"), "ask-boxes-text"),
            Rivals::Grids(ref grids) => (Phrase::new("ask-grids").with("count", grids.len()), "ask-grids-text"),
        };
        Message::new(Icon::Question, session.phrase(title), session.say(text))
    }
}

impl Mode for Asking {
    fn input(&mut self, input: Input, _: &mut Session) -> Option<Route> {
        match input {
            Input::Press => return Some(Route::Verdict(self.shot.corrected(&self.answers[self.offered]), View::First)),
            Input::Back => return Some(Route::Viewfinder),
            Input::Up | Input::Left => self.offered = self.offered.saturating_sub(1),
            Input::Hold | Input::Down | Input::Right => self.offered += 1,
        }
        (self.offered == self.answers.len()).then(|| Route::Mend(self.shot.clone()))
    }

    fn glyphs(&self) -> Option<Arc<Glyphs>> {
        self.shot.glyphs()
    }

    fn screen(&self, session: &Session) -> Screen {
        let mut page = self.shot.page().clone();
        page.amend(&self.answers[self.offered]);
        let caption = Caption::Explained(self.question(&page, session));
        let board = Board::new(page.drawing().into_owned(), &page.printed, &page.written, caption);
        session.labelled(Body::Board(Box::new(board)), "label-yes", "label-no")
    }
}
