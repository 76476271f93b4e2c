//! What became of a scan, and what to do next.

use std::time::Duration;

use super::{Input, Mode, Route, Session};
use crate::app::route::View;
use crate::app::shot::Shot;
use crate::scan::{Advice, Standing, Verdict};
use crate::sudoku::{Cell, Grid};
use crate::ui::{Board, Body, Caption, Icon, Ink, Mark, Message, Screen};

/// A press this soon after an automatic capture was meant to scan, not to dismiss the answer.
const REFLEX: Duration = Duration::from_millis(400);
/// With more doubtful cells than this, a new picture is quicker than correcting them.
const FEW_DOUBTS: usize = 6;

pub struct Showing {
    shot: Shot,
    view: View,
    deaf_until: Duration,
}

impl Showing {
    pub fn new(shot: Shot, view: View, session: &mut Session) -> Self {
        // After a refusal the viewfinder should capture the same page as soon as it can read it.
        session.last_puzzle = (*shot.scan().verdict() != Verdict::Unsure).then(|| *shot.reading().printed());
        let view = match view {
            View::First if session.settings.no_spoilers || shot.scan().standing().is_some() => View::Page,
            View::First => View::Solution,
            chosen => chosen,
        };
        Self { shot, view, deaf_until: Duration::ZERO }
    }

    pub fn captured(shot: Shot, session: &mut Session) -> Self {
        Self { deaf_until: session.now + REFLEX, ..Self::new(shot, View::First, session) }
    }

    /// What a hold does: its label, and where it leads.
    fn deeper(&self, session: &Session) -> (&'static str, Route) {
        let shot = self.shot.clone();
        let unfinished_page = self.view == View::Page && shot.scan().standing() != Some(Standing::Complete);
        match shot.scan().verdict() {
            Verdict::Solved(_) if !unfinished_page => ("More", Route::Options(shot)),
            Verdict::Solved(_) if session.settings.no_spoilers => ("Hints", Route::Options(shot)),
            Verdict::Solved(_) => ("Solution", Route::Verdict(shot, View::Solution)),
            Verdict::Unsure if !shot.reading().doubtful().is_empty() => ("Correct", Route::Settle(shot)),
            _ => ("Edit", Route::Edit(shot)),
        }
    }

    fn answer(&self, solution: &Grid) -> Board {
        let reading = self.shot.reading();
        let mut right = Grid::EMPTY;
        for (cell, digit) in self.shot.surely_written().digits() {
            right[cell] = solution[cell].filter(|&wanted| wanted == digit);
        }
        let caption = if reading.by_hand {
            Caption::Headline(Message::new(Icon::Pencil, "Solved from your copy", "Your digits are the clues."))
        } else {
            Caption::Aside(Message::new(Icon::Tick, "Solved", ""))
        };
        let mut board = Board::new(reading.printed(), &right, caption);
        board.fill(solution, Ink::Solved);
        board.mark(reading.repaired().iter().copied(), Mark::Repaired);
        board.mark(reading.mistakes().iter().copied(), Mark::Mended);
        if self.view == View::Photo {
            board.photo = self.shot.photo();
            // Unclear handwriting would show through the digit laid over it.
            board.mark(
                reading.doubtful().iter().copied().filter(|&cell| reading.written()[cell].is_some()),
                Mark::Unclear,
            );
        }
        board
    }

    fn standing(&self) -> Message {
        let Some(standing) = self.shot.scan().standing() else {
            return Message::new(Icon::Bulb, "Ready for hints", "It has one solution.");
        };
        let icon = match standing {
            Standing::RightSoFar(_) | Standing::Complete => Icon::Tick,
            Standing::Unchecked { .. } => Icon::Question,
            Standing::Mistakes(_) => Icon::Cross,
        };
        Message::new(icon, standing.to_string(), "")
    }

    fn unsure(&self) -> Message {
        if let Some(Advice::Because(cause)) = self.shot.scan().advice {
            return Message::new(Icon::Question, cause.caption(), cause.sentence());
        }
        let advice = self.shot.scan().advice.map(Advice::text);
        let retake = advice.map_or("Scan it again".to_owned(), |advice| format!("{advice} and scan again"));
        let (title, text) = match self.shot.reading().doubtful().len() {
            0 => ("Not sure of it".to_owned(), format!("{retake}.")),
            1 => ("1 cell unclear".to_owned(), format!("{retake}, or hold to correct it.")),
            count @ ..=FEW_DOUBTS => (format!("{count} cells unclear"), format!("{retake}, or hold to correct them.")),
            count => (format!("{count} cells unclear"), format!("{retake}.")),
        };
        Message::new(Icon::Question, title, text)
    }
}

fn no_solution(clashes: &[Cell]) -> Message {
    let cause = if clashes.is_empty() { "The clues cannot all be right." } else { "The marked clues clash." };
    Message::new(Icon::Cross, "No solution", format!("{cause} Look for a misprint, and hold to edit it."))
}

fn many_solutions() -> Message {
    Message::new(
        Icon::Warning,
        "Several solutions",
        "A clue may be missing. Compare with the page, and hold to add it.",
    )
}

impl Mode for Showing {
    fn input(&mut self, input: Input, session: &mut Session) -> Option<Route> {
        let solved = self.shot.solution().is_some();
        match input {
            Input::Press if session.now < self.deaf_until => None,
            Input::Press | Input::Back => Some(Route::Viewfinder),
            Input::Left | Input::Right if solved && self.view != View::Page => {
                self.view = if self.view == View::Photo { View::Solution } else { View::Photo };
                None
            }
            Input::Up | Input::Down if solved => Some(Route::Options(self.shot.clone())),
            _ => Some(self.deeper(session).1),
        }
    }

    fn screen(&self, session: &Session) -> Screen {
        let board = match self.shot.scan().verdict() {
            Verdict::Solved(_) if self.view == View::Page => self.shot.board(Caption::Headline(self.standing())),
            Verdict::Solved(solution) => self.answer(solution),
            Verdict::NoSolution(clashes) => self.shot.board(Caption::Explained(no_solution(clashes))),
            Verdict::ManySolutions(_) => self.shot.board(Caption::Explained(many_solutions())),
            Verdict::Unsure | Verdict::NoGrid => self.shot.board(Caption::Explained(self.unsure())),
        };
        Screen::new(Body::Board(Box::new(board)), "Camera", self.deeper(session).0)
    }
}
