//! Hints, revealed a stage at a time.

use super::{Input, Mode, Route, Session};
use crate::app::route::View;
use crate::app::shot::Shot;
use crate::sudoku::game::Game;
use crate::sudoku::hint::{Look, Position, Step, Technique};
use crate::sudoku::{Cell, CellSet, DigitSet};
use crate::ui::{Board, Body, Caption, Icon, Ink, Mark, Message, Screen};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Where,
    How,
    Answer,
}

pub struct Hinting {
    /// As it stands before `step`.
    game: Game,
    /// The scan being hinted at; `None` in a game on the device.
    shot: Option<Shot>,
    /// `None` when the puzzle is finished.
    step: Option<Step>,
    stage: Stage,
}

impl Hinting {
    pub fn new(game: Game, shot: Option<Shot>) -> Self {
        Self { step: game.position().next_step(), game, shot, stage: Stage::Where }
    }

    /// The game with the hint carried out, if its answer has been shown.
    fn played(&self) -> Game {
        let mut game = self.game.clone();
        if let Some(step) = self.step.as_ref().filter(|_| self.stage == Stage::Answer) {
            game.apply(step);
        }
        game
    }

    fn exit(&self) -> Route {
        self.shot.clone().map_or_else(|| Route::resume(&self.played()), Route::Options)
    }
}

/// The boards of a hint's three stages.
#[cfg(test)]
pub fn stages(position: &Position, step: &Step) -> [Board; 3] {
    [Stage::Where, Stage::How, Stage::Answer].map(|stage| board(position, step, stage))
}

fn board(position: &Position, step: &Step, stage: Stage) -> Board {
    let (title, text) = match stage {
        Stage::Where => ("Where to look".to_owned(), step.look.text()),
        Stage::How => (step.technique.title(), step.reason.clone()),
        Stage::Answer => (step.technique.title(), step.short_outcome()),
    };
    let mistake = step.technique == Technique::Mistake;
    let title = if mistake && stage == Stage::Where { "A mistake first".to_owned() } else { title };
    let message = Message::new(if mistake { Icon::Cross } else { Icon::Bulb }, title, text);
    let mut board = Board::new(position.clues(), position.written(), Caption::Explained(message));
    if stage == Stage::Where || matches!(step.look, Look::Unit(_)) {
        board.focus(step.look.cells().iter());
    }
    if stage != Stage::Where {
        board.mark(step.pattern.iter(), Mark::Pattern);
        for cell in step.pattern.iter() {
            board[cell].notes = telling_candidates(position, step, cell).iter().collect();
        }
    }
    let removed: CellSet = step.remove.iter().map(|candidate| candidate.cell).collect();
    if mistake && stage != Stage::Where {
        board.mark(removed.iter(), Mark::Wrong);
    } else if stage == Stage::Answer {
        board.mark(removed.iter(), Mark::Struck);
        for cell in removed.iter() {
            board[cell].notes = step.remove.iter().filter(|gone| gone.cell == cell).map(|gone| gone.digit).collect();
        }
        for placed in &step.place {
            board[placed.cell].digit = Some((placed.digit, Ink::Written));
            board.mark([placed.cell], Mark::Cursor);
        }
    }
    board
}

/// The candidates of a pattern's cell that the technique is about.
fn telling_candidates(position: &Position, step: &Step, cell: Cell) -> DigitSet {
    let removed: DigitSet = step.remove.iter().map(|candidate| candidate.digit).collect();
    let here = position.candidates(cell);
    match step.technique {
        // They would give the digit away.
        Technique::HiddenSingle | Technique::NakedSingle => DigitSet::EMPTY,
        Technique::Chain => step.chain.iter().filter(|link| link.cell == cell).map(|link| link.digit).collect(),
        Technique::HiddenPair | Technique::HiddenTriple | Technique::HiddenQuad => here - removed,
        Technique::LockedCandidates => here & removed,
        _ if matches!(step.look, Look::Digit(..)) => here & removed,
        _ => here,
    }
}

impl Mode for Hinting {
    fn input(&mut self, input: Input, session: &mut Session) -> Option<Route> {
        self.stage = match (input, self.stage) {
            (Input::Press, _) if self.step.is_none() && self.shot.is_some() => return Some(Route::Viewfinder),
            (Input::Back, _) if self.shot.is_some() => {
                return self.shot.clone().map(|shot| Route::Verdict(shot, View::First));
            }
            _ if self.step.is_none() => return Some(self.exit()),
            (Input::Hold | Input::Back, _) | (Input::Left | Input::Up, Stage::Where) => return Some(self.exit()),
            (Input::Left | Input::Up, Stage::How) => Stage::Where,
            (Input::Left | Input::Up, Stage::Answer) => Stage::How,
            (_, Stage::Where) => Stage::How,
            (_, Stage::How) => Stage::Answer,
            (_, Stage::Answer) => {
                *self = Self::new(self.played(), self.shot.take());
                if self.shot.is_none() && self.step.is_none() {
                    return Some(self.exit());
                }
                Stage::Where
            }
        };
        self.leave(session);
        None
    }

    fn screen(&self, _: &Session) -> Screen {
        let Some(step) = &self.step else {
            let caption = Caption::Headline(Message::new(Icon::Tick, "Nothing left to do", ""));
            let board = Board::new(self.game.clues(), self.game.entries(), caption);
            return Screen::new(Body::Board(Box::new(board)), "Camera", "More");
        };
        let press = match self.stage {
            Stage::Where => "Explain",
            Stage::How => "Reveal",
            Stage::Answer => "Next hint",
        };
        Screen::new(Body::Board(Box::new(board(self.game.position(), step, self.stage))), press, "Done")
    }

    fn leave(&mut self, session: &mut Session) {
        if self.shot.is_none() {
            session.keep(&self.played());
        }
    }

    fn wake_to(&self) -> Route {
        if self.shot.is_some() { Route::Viewfinder } else { self.exit() }
    }
}
