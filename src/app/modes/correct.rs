//! Saying what a cell really holds.

use super::{Input, Mode, Route, Session};
use crate::app::controls::{Choice, Chooser, Pad, Pick, Picker};
use crate::app::route::View;
use crate::app::shot::Shot;
use crate::scan::{Entry, Verdict};
use crate::sudoku::{Cell, CellSet, Digit};
use crate::ui::{Body, Caption, Doubt, Icon, Ink, Item, Menu, Message, Screen};

pub struct Correcting {
    shot: Shot,
    /// Whether to go on to the next doubtful cell after each answer.
    touring: bool,
    picker: Picker,
    stage: Stage,
}

enum Stage {
    Picking,
    Asking(Cell, Chooser),
    Typing(Cell, Ink, Pad),
}

/// A line of the list beside the enlarged cell.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Answer {
    Guess(Entry),
    Other(Ink),
    AnotherCell,
    Done,
}

impl Answer {
    fn label(self) -> String {
        match self {
            Self::Guess(Entry::Empty) => "Empty".to_owned(),
            Self::Guess(Entry::Printed(digit)) => format!("Clue {digit}"),
            Self::Guess(Entry::Written(digit)) => format!("Written {digit}"),
            Self::Other(Ink::Written) => "Other written".to_owned(),
            Self::Other(_) => "Other clue".to_owned(),
            Self::AnotherCell => "Another cell".to_owned(),
            Self::Done => "Done".to_owned(),
        }
    }
}

impl Correcting {
    pub fn any_cell(shot: Shot) -> Self {
        Self { shot, touring: false, picker: Picker::new(CellSet::ALL), stage: Stage::Picking }
    }

    pub fn doubts(shot: Shot) -> Self {
        let stage = next_doubt(&shot).unwrap_or(Stage::Picking);
        Self { touring: true, stage, ..Self::any_cell(shot) }
    }

    fn answers(&self, cell: Cell) -> Vec<Answer> {
        let mut answers: Vec<Answer> = self.shot.scan().guesses(cell).into_iter().map(Answer::Guess).collect();
        if !answers.contains(&Answer::Guess(Entry::Empty)) {
            answers.push(Answer::Guess(Entry::Empty));
        }
        answers.extend([Answer::Other(Ink::Clue), Answer::Other(Ink::Written), Answer::AnotherCell, Answer::Done]);
        answers
    }

    fn verdict(&self) -> Option<Route> {
        Some(Route::Verdict(self.shot.clone(), View::First))
    }

    fn settle(&mut self, cell: Cell, entry: Entry) -> Option<Route> {
        let unsure = |shot: &Shot| *shot.scan().verdict() == Verdict::Unsure;
        let was_unsure = unsure(&self.shot);
        self.shot = self.shot.corrected(cell, entry);
        // Once the puzzle is settled, unclear handwriting can wait until the person asks about it.
        match next_doubt(&self.shot).filter(|_| self.touring && unsure(&self.shot) == was_unsure) {
            Some(stage) => self.stage = stage,
            None => return self.verdict(),
        }
        None
    }

    fn doubt(&self, cell: Cell, selected: usize) -> Doubt {
        let left = self.shot.reading().doubtful().len();
        let menu = Menu {
            title: format!("Row {}, column {}", cell.row() + 1, cell.column() + 1),
            note: if self.touring { format!("{left} left") } else { String::new() },
            items: self.answers(cell).into_iter().map(|answer| Item::plain(answer.label())).collect(),
            selected,
        };
        Doubt { cell, photo: self.shot.photo(), menu }
    }
}

fn next_doubt(shot: &Shot) -> Option<Stage> {
    shot.reading().doubtful().first().map(|&cell| Stage::Asking(cell, Chooser::default()))
}

fn entry(ink: Ink, digit: Option<Digit>) -> Entry {
    digit.map_or(Entry::Empty, if ink == Ink::Written { Entry::Written } else { Entry::Printed })
}

impl Mode for Correcting {
    fn input(&mut self, input: Input, session: &mut Session) -> Option<Route> {
        self.stage = match self.stage {
            Stage::Picking => match self.picker.input(input, session.controls)? {
                Pick::Cell(cell) => Stage::Asking(cell, Chooser::default()),
                Pick::Rest | Pick::Back => return self.verdict(),
            },
            Stage::Asking(cell, mut chooser) => {
                let answers = self.answers(cell);
                let answer = chooser.input(input, answers.len(), session.controls).map(|choice| match choice {
                    Choice::Made(index) => answers[index],
                    Choice::Cancelled if self.touring => Answer::Done,
                    Choice::Cancelled => Answer::AnotherCell,
                });
                match answer {
                    None => Stage::Asking(cell, chooser),
                    Some(Answer::Guess(entry)) => return self.settle(cell, entry),
                    Some(Answer::Other(ink)) => Stage::Typing(cell, ink, Pad::new(None)),
                    Some(Answer::AnotherCell) => {
                        self.touring = false;
                        self.picker.move_to(cell);
                        Stage::Picking
                    }
                    Some(Answer::Done) => return self.verdict(),
                }
            }
            Stage::Typing(cell, ink, ref mut pad) => match pad.input(input, session.controls)? {
                Choice::Made(digit) => return self.settle(cell, entry(ink, digit)),
                Choice::Cancelled => Stage::Asking(cell, Chooser::default()),
            },
        };
        None
    }

    fn screen(&self, session: &Session) -> Screen {
        match self.stage {
            Stage::Picking => {
                let caption = Caption::Headline(Message::new(Icon::Pencil, "Pick a cell", ""));
                self.picker.screen(self.shot.board(caption), "Done", session.controls)
            }
            Stage::Asking(cell, chooser) => {
                session.controls.choosing(Body::Doubt(Box::new(self.doubt(cell, chooser.selected))))
            }
            Stage::Typing(cell, ink, ref pad) => {
                pad.screen(self.shot.board(Caption::Pad(pad.selected())), cell, ink, session.controls)
            }
        }
    }
}
