//! Backtracking, animated.

use std::sync::Arc;
use std::time::Duration;

use super::{Input, Mode, Route, Session};
use crate::app::route::View;
use crate::app::shot::Shot;
use crate::language::Phrase;
use crate::scan::Glyphs;
use crate::sudoku::trace::{Move, Trace};
use crate::sudoku::{Grid, Puzzle};
use crate::ui::{Board, Body, Caption, Icon, Ink, Mark, Message, Screen};

/// Multiples of one move in `SLOWEST`.
const SPEEDS: [u32; 4] = [1, 5, 50, 500];
const SLOWEST: Duration = Duration::from_millis(250);
/// The panel is not redrawn more often than this.
const FRAME: Duration = Duration::from_millis(50);
/// A search that is still going after this long jumps to the answer.
const LIMIT: Duration = Duration::from_secs(60);

pub struct Watching {
    shot: Shot,
    trace: Trace,
    last: Option<Move>,
    moves: u32,
    speed: usize,
    /// The time up to which moves have been made.
    played: Duration,
    deadline: Duration,
    end: Option<End>,
}

#[derive(Clone, Copy)]
enum End {
    Found,
    Skipped,
}

impl Watching {
    pub fn new(shot: Shot, puzzle: &Puzzle, session: &Session) -> Self {
        let (trace, now) = (Trace::new(puzzle), session.now);
        Self { shot, trace, last: None, moves: 0, speed: 1, played: now, deadline: now + LIMIT, end: None }
    }

    fn interval(&self) -> Duration {
        SLOWEST / SPEEDS[self.speed]
    }

    fn board(&self, icon: Icon, title: String, digits: &Grid) -> Box<Board> {
        let caption = Caption::Headline(Message::new(icon, title, ""));
        let mut board = self.shot.board_with(&digits.cleared(), caption);
        board.fill(digits, Ink::Solved);
        Box::new(board)
    }
}

impl Mode for Watching {
    fn input(&mut self, input: Input, session: &mut Session) -> Option<Route> {
        match (input, self.end) {
            (Input::Press, Some(_)) => return Some(Route::Viewfinder),
            (_, Some(_)) | (Input::Back, None) => return Some(Route::Options(self.shot.clone())),
            (Input::Hold, None) => self.end = Some(End::Skipped),
            (Input::Press, None) => self.speed = (self.speed + 1) % SPEEDS.len(),
            (Input::Up | Input::Right, None) => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            (Input::Down | Input::Left, None) => self.speed = self.speed.saturating_sub(1),
        }
        self.played = session.now;
        None
    }

    fn glyphs(&self) -> Option<Arc<Glyphs>> {
        self.shot.glyphs()
    }

    fn screen(&self, session: &Session) -> Screen {
        let say = |id| session.phrase(Phrase::new(id).with("count", self.moves as usize));
        if let Some(end) = self.end {
            let title = match end {
                End::Found => say("watch-found"),
                End::Skipped => say("watch-skipped"),
            };
            let board = self.board(Icon::Tick, title, self.shot.scan().solution().unwrap_or(self.trace.grid()));
            return session.labelled(Body::Board(board), "label-camera", "label-more");
        }
        let icon = if matches!(self.last, Some(Move::TakeBack(_))) { Icon::Undo } else { Icon::Pencil };
        let mut board = self.board(icon, say("watch-move"), self.trace.grid());
        match self.last {
            Some(Move::Place(cell, _)) => board.mark([cell], Mark::Cursor),
            Some(Move::TakeBack(cell)) => board.mark([cell], Mark::Wrong),
            None => {}
        }
        // A large grid follows the move for as long as an eye can.
        if let Some(Move::Place(cell, _) | Move::TakeBack(cell)) = self.last.filter(|_| self.interval() >= FRAME) {
            board.turn_to(cell);
        }
        board.status = format!("{}×", SPEEDS[self.speed]);
        session.labelled(Body::Board(board), "label-speed", "label-skip")
    }

    fn tick(&mut self, session: &mut Session) -> Option<Route> {
        if self.next_tick().is_none_or(|due| session.now < due) {
            return None;
        }
        while self.end.is_none() && self.played + self.interval() <= session.now.min(self.deadline) {
            self.played += self.interval();
            self.last = self.trace.next();
            match self.last {
                Some(_) => self.moves += 1,
                None => self.end = Some(End::Found),
            }
        }
        if session.now >= self.deadline {
            self.end.get_or_insert(End::Skipped);
        }
        None
    }

    fn next_tick(&self) -> Option<Duration> {
        self.end.is_none().then(|| (self.played + self.interval().max(FRAME)).min(self.deadline))
    }

    fn wake_to(&self) -> Route {
        Route::Verdict(self.shot.clone(), View::First).after_sleep()
    }
}
