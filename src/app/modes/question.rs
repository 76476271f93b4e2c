//! Picking one cell, to be shown why it holds its digit or why the person's own is wrong.

use std::sync::Arc;

use super::{Input, Mode, Route, Session};
use crate::app::controls::{Pick, Picker};
use crate::app::route::Walk;
use crate::app::shot::Shot;
use crate::app::{Effect, Job, JobId, Outcome, words};
use crate::scan::Glyphs;
use crate::sudoku::game::Game;
use crate::sudoku::hint::{Explanation, Position};
use crate::sudoku::{Cell, CellSet, Drawing};
use crate::ui::{Board, Body, Caption, Icon, Mark, Message, Screen};

pub struct Questioning {
    /// In the symbols that the panel shows.
    position: Position,
    glyphs: Option<Arc<Glyphs>>,
    /// The mistakes that the person has been told of.
    marked: CellSet,
    /// The game that is asked about, which then counts as helped.
    game: Option<Game>,
    picker: Picker,
    seeking: Option<JobId>,
    back: Route,
}

impl Questioning {
    /// The page's mistakes are marked, as on its verdict, and the first is where picking starts.
    pub fn on_page(shot: Shot, scanned: Position, session: &Session) -> Self {
        let marked = shot.page().mistakes.iter().copied().collect();
        let mut questioning = Self::new(&session.tutor.resumed(scanned), shot.glyphs(), marked, Route::Options(shot));
        if let Some(first) = marked.first() {
            questioning.picker.move_to(first);
            questioning.picker.prefer(marked, session.controls);
        }
        questioning
    }

    pub fn in_game(game: Game, session: &Session) -> Self {
        let mut questioning =
            Self::new(game.position(), session.glyphs_of(&game), CellSet::EMPTY, Route::resume(&game));
        if let Some(cell) = session.cursor.filter(|&cell| game.puzzle().rules().places().contains(cell)) {
            questioning.picker.move_to(cell);
        }
        Self { game: Some(game), ..questioning }
    }

    fn new(position: &Position, glyphs: Option<Arc<Glyphs>>, marked: CellSet, back: Route) -> Self {
        let position = position.written_in(words::symbols(position.clues(), glyphs.as_deref()));
        let picker = Picker::new(position.rules().places() - position.clues().filled(), &Drawing::of(position.rules()));
        Self { position, glyphs, marked, game: None, picker, seeking: None, back }
    }

    fn ask(&mut self, cell: Cell, session: &mut Session) -> Option<Route> {
        if let Some(game) = &mut self.game {
            game.accept_help();
            session.keep(game);
            self.back = Route::resume(game);
        }
        let explanation = self.position.quick_explanation(cell);
        if explanation.is_none() {
            self.seeking = Some(session.start(Job::Explain(Box::new(self.position.clone()), cell)));
        }
        explanation.map(|explanation| self.walk(explanation))
    }

    fn walk(&self, Explanation { start: position, steps }: Explanation) -> Route {
        let (glyphs, back) = (self.glyphs.clone(), self.back.clone());
        if steps.is_empty() {
            return back;
        }
        Route::Walk(Box::new(Walk { position, steps, glyphs, opening: None, left: back.clone(), done: back }))
    }
}

impl Mode for Questioning {
    fn input(&mut self, input: Input, session: &mut Session) -> Option<Route> {
        if self.seeking.is_some() {
            return matches!(input, Input::Hold | Input::Back).then(|| self.back.clone());
        }
        match self.picker.input(input, session.controls)? {
            Pick::Cell(cell) => self.ask(cell, session),
            Pick::Rest | Pick::Back => Some(self.back.clone()),
        }
    }

    fn glyphs(&self) -> Option<Arc<Glyphs>> {
        self.glyphs.clone()
    }

    fn screen(&self, session: &Session) -> Screen {
        let title = session.say(if self.seeking.is_some() { "hint-seeking" } else { "correct-pick" });
        let caption = Caption::Headline(Message::new(Icon::Question, title, session.say("question-text")));
        let mut board = Board::of(self.position.puzzle(), self.position.written(), caption);
        board.mark(self.marked.iter(), Mark::Wrong);
        if self.seeking.is_none() {
            return self.picker.screen(board, "label-done", session);
        }
        board.focus([self.picker.cursor()]);
        board.turn_to(self.picker.cursor());
        session.labelled(Body::Board(Box::new(board)), "hint-wait", "label-done")
    }

    fn done(&mut self, job: JobId, outcome: Outcome, session: &mut Session) -> Option<Route> {
        self.seeking.take_if(|own| *own == job)?;
        let Outcome::Explanation(explanation) = outcome else {
            let message = Message::new(Icon::Warning, session.say("hint-failed"), session.say("question-failed"));
            return Some(Route::Read(message, Box::new(self.back.clone())));
        };
        Some(self.walk(*explanation))
    }

    fn busy(&self) -> bool {
        self.seeking.is_some()
    }

    fn leave(&mut self, session: &mut Session) {
        self.seeking.take().into_iter().for_each(|job| session.ask(Effect::Cancel(job)));
    }

    fn wake_to(&self) -> Route {
        self.back.after_sleep()
    }
}
