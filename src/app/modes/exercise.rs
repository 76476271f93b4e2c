//! Trying a lesson out: which of a few moves follows in this position?

use super::{Input, Mode, Route, Session};
use crate::app::controls::{Choice, Chooser};
use crate::app::lesson::{self, Example};
use crate::app::route::Walk;
use crate::language::Phrase;
use crate::sudoku::hint::Candidate;
use crate::sudoku::{CellSet, Digit};
use crate::ui::{Body, Icon, Ink, Mark, Message, Screen, Tone};

/// How many wrong moves are offered beside the right one.
const WRONG_MOVES: usize = 3;

pub struct Exercising {
    example: Example,
    /// Digits to place if the step places one, and else candidates to remove.
    moves: Vec<Candidate>,
    stage: Stage,
    back: Route,
}

#[derive(Clone, Copy)]
enum Stage {
    Looking,
    Choosing(Chooser),
    Chosen(Candidate),
}

/// The step's own move, among others that would spoil the puzzle. So no sound move is ever called wrong.
fn moves(Example { position, step }: &Example, rng: &mut fastrand::Rng) -> Vec<Candidate> {
    let Some(&right) = step.place.first().or(step.remove.first()) else { return Vec::new() };
    let board = lesson::exercise(position, step, Message::new(Icon::Question, "", ""), true);
    let all =
        position.open().iter().flat_map(|cell| Digit::all(board.size()).map(move |digit| Candidate { cell, digit }));
    let is_true = |Candidate { cell, digit }| position.solution()[cell] == Some(digit);
    let in_view = board.scope.map_or(CellSet::EMPTY, |scope| scope.cells);
    let is_offered = |&other: &Candidate| match step.place.is_empty() {
        true => is_true(other) && board[other.cell].notes.iter().any(|note| note.digit == other.digit),
        false => {
            !is_true(other) && in_view.contains(other.cell) && (other.cell == right.cell || other.digit == right.digit)
        }
    };
    let mut moves: Vec<Candidate> = all.filter(is_offered).collect();
    rng.shuffle(&mut moves);
    moves.sort_by_key(|other| !in_view.contains(other.cell));
    moves.truncate(moves.iter().filter(|other| in_view.contains(other.cell)).count().clamp(2, WRONG_MOVES));
    moves.push(right);
    moves.sort();
    moves
}

impl Exercising {
    pub fn new(example: Example, back: Route, session: &mut Session) -> Self {
        Self { moves: moves(&example, &mut session.rng), example, stage: Stage::Looking, back }
    }

    fn is_right(&self, chosen: Candidate) -> bool {
        self.example.step.place.iter().chain(&self.example.step.remove).any(|&own| own == chosen)
    }

    fn wording(&self, Candidate { cell, digit }: Candidate) -> Phrase {
        let (step, digit) = (&self.example.step, self.example.step.symbols.text(digit));
        match step.place.is_empty() {
            true => Phrase::new("hint-remove")
                .with("what", Phrase::new("hint-from").with("digits", digit).with("cells", cell)),
            false => Phrase::new("hint-put").with("digit", digit).with("cell", cell),
        }
    }
}

impl Mode for Exercising {
    fn input(&mut self, input: Input, session: &mut Session) -> Option<Route> {
        let leaves = matches!(input, Input::Hold | Input::Back | Input::Left);
        self.stage = match self.stage {
            Stage::Looking | Stage::Chosen(_) if leaves => return Some(self.back.clone()),
            Stage::Looking => Stage::Choosing(Chooser::default()),
            Stage::Choosing(mut chooser) => match chooser.input(input, self.moves.len(), session.controls) {
                None => Stage::Choosing(chooser),
                Some(Choice::Made(index)) => Stage::Chosen(self.moves[index]),
                Some(Choice::Cancelled) => Stage::Looking,
            },
            Stage::Chosen(_) => {
                let (Example { position, step }, back) = (self.example.clone(), self.back.clone());
                let walk =
                    Walk { position, steps: vec![step], glyphs: None, opening: None, left: back.clone(), done: back };
                return Some(Route::Walk(Box::new(walk)));
            }
        };
        None
    }

    fn screen(&self, session: &Session) -> Screen {
        let Example { position, step } = &self.example;
        let (icon, title, text, offered) = match self.stage {
            Stage::Looking => (Icon::Question, "exercise-title", step.pointer(), None),
            Stage::Choosing(Chooser { selected }) => {
                let offered = self.moves[selected];
                (Icon::Question, "exercise-which", self.wording(offered), Some(offered))
            }
            Stage::Chosen(chosen) if self.is_right(chosen) => {
                (Icon::Tick, "exercise-right", self.wording(chosen), Some(chosen))
            }
            Stage::Chosen(chosen) => (Icon::Cross, "exercise-wrong", Phrase::new("exercise-wrong-text"), Some(chosen)),
        };
        let message = Message::new(icon, session.say(title), session.phrase(text));
        // A sum may have to give way to candidates, so the first look at a killer has none.
        let mut board = lesson::exercise(position, step, message, offered.is_some() || step.sums.is_empty());
        board.scope.iter_mut().for_each(|scope| scope.cells |= self.moves.iter().map(|it| it.cell).collect());
        if let Some(Candidate { cell, digit }) = offered {
            board.mark([cell], if step.place.is_empty() { Mark::Pattern } else { Mark::Cursor });
            board[cell].digit = step.place.first().map(|_| (digit, Ink::Written));
            board[cell].notes.iter_mut().filter(|note| note.digit == digit).for_each(|note| note.tone = Tone::Gone);
        }
        match self.stage {
            Stage::Looking => session.labelled(Body::Board(Box::new(board)), "hint-go-on", "label-done"),
            Stage::Chosen(_) => session.labelled(Body::Board(Box::new(board)), "hint-explain", "label-done"),
            Stage::Choosing(Chooser { selected }) => {
                board.status = format!("{}/{}", selected + 1, self.moves.len());
                session.choosing(Body::Board(Box::new(board)))
            }
        }
    }

    fn wake_to(&self) -> Route {
        self.back.after_sleep()
    }
}
