//! What became of a scan, and what to do next.

use std::sync::Arc;
use std::time::Duration;

use super::{Input, Mode, Route, Session};
use crate::app::route::View;
use crate::app::shot::{Likeness, Shot};
use crate::app::{refusal, words};
use crate::scan::{Glyphs, Standing, Verdict};
use crate::sudoku::{Cell, CellSet, Grid, Kind};
use crate::ui::{Board, Body, Caption, Icon, Ink, Mark, Message, Part, Screen};

/// A press this soon after an automatic capture was meant to scan, not to dismiss the answer.
const REFLEX: Duration = Duration::from_millis(400);

pub struct Showing {
    shot: Shot,
    view: View,
    /// The part that is enlarged, of a large grid or in large print.
    part: Option<Part>,
    deaf_until: Duration,
}

/// Where an enlarged grid opens: on its first mistake or clash.
fn first_marked(shot: &Shot) -> Cell {
    let marked = shot.page().mistakes.iter().chain(shot.scan().verdict().clashes()).next();
    marked.copied().unwrap_or(shot.page().printed.shape().cells().head())
}

impl Showing {
    pub fn new(shot: Shot, view: View, session: &mut Session) -> Self {
        // After a refusal the viewfinder should capture the same page as soon as it can read it.
        session.last_puzzle = (*shot.scan().verdict() != Verdict::Unsure).then(|| Likeness::of(shot.page()));
        let view = match view {
            View::First if session.settings.no_spoilers || shot.scan().standing().is_some() => View::Page,
            View::First => View::Solution,
            chosen => chosen,
        };
        let is_large = session.settings.large_print && shot.scan().solution().is_some();
        let part = Part::large_print(CellSet::of(first_marked(&shot)), &shot.page().drawing()).filter(|_| is_large);
        Self { shot, view, part, deaf_until: Duration::ZERO }
    }

    pub fn captured(shot: Shot, session: &mut Session) -> Self {
        Self { deaf_until: session.now + REFLEX, ..Self::new(shot, View::First, session) }
    }

    /// What a hold does: its label, and where it leads.
    fn deeper(&self) -> (&'static str, Route) {
        let shot = self.shot.clone();
        let unfinished_page = self.view == View::Page && shot.scan().standing() != Some(Standing::Complete);
        match shot.scan().verdict() {
            Verdict::Solved(_) if !unfinished_page => ("label-more", Route::Options(shot)),
            Verdict::Solved(_) => ("label-hints", Route::Options(shot)),
            Verdict::Unsure if !shot.page().questions().is_empty() => ("label-correct", Route::Settle(shot)),
            _ => ("label-edit", Route::Mend(shot)),
        }
    }

    /// The part of a large grid that a hold enlarges first.
    fn enlargement(&self) -> Option<Part> {
        Part::holding(first_marked(&self.shot), &self.shot.page().drawing())
            .filter(|_| self.part.is_none() && *self.shot.scan().verdict() != Verdict::Unsure)
    }

    /// The kind's name, unless it is the classic one.
    fn kind(&self, session: &Session) -> Option<String> {
        let kind = self.shot.page().kind();
        (kind != Kind::CLASSIC).then(|| words::kind(kind, session.settings.language))
    }

    fn answer(&self, solution: &Grid, session: &Session) -> Board {
        let page = self.shot.page();
        let mut right = solution.cleared();
        for (cell, digit) in page.surely_written().iter() {
            right[cell] = solution[cell].filter(|&wanted| wanted == digit);
        }
        let headline = |icon, title, text| Caption::Headline(Message::new(icon, title, session.say(text)));
        let caption = match self.kind(session) {
            _ if page.by_hand => headline(Icon::Pencil, session.say("verdict-by-hand"), "verdict-by-hand-text"),
            _ if self.shot.scan().unknown_rules => {
                headline(Icon::Tick, session.say("verdict-by-clues"), "verdict-by-clues-text")
            }
            None => Caption::Aside(Message::new(Icon::Tick, session.say("verdict-solved"), "")),
            Some(kind) => headline(Icon::Tick, kind, "verdict-solved"),
        };
        let mut board = self.shot.board_with(&right, caption);
        if matches!(board.caption, Caption::Aside(_)) {
            board.status = words::kind(Kind::CLASSIC, session.settings.language);
        }
        board.fill(solution, Ink::Solved);
        board.mark(page.repaired.iter().copied(), Mark::Repaired);
        board.mark(page.mistakes.iter().copied(), Mark::Mended);
        if self.view == View::Photo {
            board.photo = self.shot.photo();
            // Unclear handwriting would show through the digit laid over it.
            board.mark(page.doubtful.iter().copied().filter(|&cell| page.written[cell].is_some()), Mark::Unclear);
        }
        board
    }

    fn standing(&self, session: &Session) -> Message {
        let kind = self.kind(session);
        let Some(standing) = self.shot.scan().standing() else {
            let title = kind.unwrap_or_else(|| session.say("verdict-ready"));
            return Message::new(Icon::Bulb, title, session.say("verdict-ready-text"));
        };
        let icon = match standing {
            Standing::RightSoFar(_) | Standing::Complete => Icon::Tick,
            Standing::Unchecked { .. } => Icon::Question,
            Standing::Mistakes(_) => Icon::Cross,
        };
        Message::new(icon, session.phrase(words::standing(standing)), kind.unwrap_or_default())
    }

    /// A refusal rests on the kind that the puzzle was taken for, so it says which.
    fn refusal(&self, session: &Session) -> Message {
        let message = session.tell(&refusal::of(self.shot.scan(), self.shot.page()));
        match self.kind(session) {
            None => message,
            Some(kind) => Message { text: format!("{kind}. {}", message.text), ..message },
        }
    }
}

impl Mode for Showing {
    fn input(&mut self, input: Input, session: &mut Session) -> Option<Route> {
        let solved = self.shot.scan().solution().is_some();
        match (input, self.part) {
            (Input::Press, _) if session.now < self.deaf_until => {}
            (Input::Press, Some(part)) => self.part = Some(part.next()),
            (Input::Left, Some(part)) => self.part = Some(part.shifted(0, -1)),
            (Input::Right, Some(part)) => self.part = Some(part.shifted(0, 1)),
            (Input::Up, Some(part)) => self.part = Some(part.shifted(-1, 0)),
            (Input::Down, Some(part)) => self.part = Some(part.shifted(1, 0)),
            (Input::Back, Some(_)) => self.part = None,
            (Input::Press | Input::Back, None) => return Some(Route::Viewfinder),
            _ if self.enlargement().is_some() => self.part = self.enlargement(),
            (Input::Left | Input::Right, _) if solved && self.view != View::Page => {
                self.view = if self.view == View::Photo { View::Solution } else { View::Photo };
            }
            (Input::Up | Input::Down, _) if solved => return Some(Route::Options(self.shot.clone())),
            _ => return Some(self.deeper().1),
        }
        None
    }

    fn glyphs(&self) -> Option<Arc<Glyphs>> {
        self.shot.glyphs()
    }

    fn screen(&self, session: &Session) -> Screen {
        let mut board = match self.shot.scan().solution() {
            Some(_) if self.view == View::Page => self.shot.board(Caption::Headline(self.standing(session))),
            Some(solution) => self.answer(solution, session),
            // The whole of a large grid has no room to spare for a sentence.
            None if self.enlargement().is_some() => self.shot.board(Caption::Headline(self.refusal(session))),
            None => self.shot.board(Caption::Explained(self.refusal(session))),
        };
        let note =
            words::unseen_symbols(&self.shot.page().printed, self.glyphs().as_deref(), session.settings.language);
        if let Some(note) = note.filter(|_| self.shot.scan().solution().is_some()) {
            board.add_footnote(&note);
        }
        board.part = self.part;
        board.status = self.part.map_or(board.status, Part::label);
        let press = if self.part.is_some() { "label-next" } else { "label-camera" };
        let hold = if self.enlargement().is_some() { "label-enlarge" } else { self.deeper().0 };
        session.labelled(Body::Board(Box::new(board)), press, hold)
    }

    fn wake_to(&self) -> Route {
        Route::Verdict(self.shot.clone(), self.view).after_sleep()
    }
}
