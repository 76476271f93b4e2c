//! Saying what a cell, a sum or an edge really is.

mod answers;

use std::sync::Arc;

use self::answers::{Answer, Topic};
use super::{Input, Mode, Route, Session};
use crate::app::controls::{Choice, Chooser, Pad, Pick, Picker};
use crate::app::route::View;
use crate::app::shot::Shot;
use crate::language::Phrase;
use crate::scan::{Correction, Entry, Glyphs, Question, Verdict};
use crate::sudoku::{Cell, Digit};
use crate::ui::{Body, Caption, Doubt, Icon, Ink, Item, Menu, Message, Screen};

pub struct Correcting {
    shot: Shot,
    /// Whether to go on to the next doubt after each answer.
    touring: bool,
    picker: Picker,
    stage: Stage,
}

enum Stage {
    Picking,
    Asking(Topic, Chooser),
    Typing(Cell, Ink, Pad),
}

impl Stage {
    fn asking(question: Question) -> Self {
        Self::Asking(Topic::Question(question), Chooser::default())
    }
}

impl Correcting {
    pub fn any_cell(shot: Shot) -> Self {
        let picker = Picker::new(shot.page().printed.shape().cells(), &shot.page().drawing());
        Self { shot, touring: false, picker, stage: Stage::Picking }
    }

    pub fn doubts(shot: Shot) -> Self {
        let stage = next_doubt(&shot).unwrap_or(Stage::Picking);
        Self { touring: true, stage, ..Self::any_cell(shot) }
    }

    fn verdict(&self) -> Option<Route> {
        Some(Route::Verdict(self.shot.clone(), View::First))
    }

    fn settle(&mut self, correction: &Correction) -> Option<Route> {
        let unsure = |shot: &Shot| *shot.scan().verdict() == Verdict::Unsure;
        let was_unsure = unsure(&self.shot);
        self.shot = self.shot.corrected(correction);
        // Once the puzzle is settled, unclear handwriting can wait until the person asks about it.
        match next_doubt(&self.shot).filter(|_| self.touring && unsure(&self.shot) == was_unsure) {
            Some(stage) => self.stage = stage,
            None => return self.verdict(),
        }
        None
    }

    fn doubt(&self, topic: Topic, selected: usize, session: &Session) -> Doubt {
        let left = self.shot.page().questions().len();
        let menu = Menu {
            title: session.phrase(topic.title()),
            note: if self.touring {
                session.phrase(Phrase::new("correct-left").with("count", left))
            } else {
                String::new()
            },
            items: topic.answers(&self.shot).into_iter().map(|(label, _)| Item::plain(session.phrase(label))).collect(),
            selected,
        };
        Doubt {
            cells: topic.question().places(),
            shape: *self.shot.page().printed.shape(),
            photo: self.shot.photo(),
            menu,
        }
    }
}

fn next_doubt(shot: &Shot) -> Option<Stage> {
    shot.page().questions().first().copied().map(Stage::asking)
}

fn entry(ink: Ink, digit: Option<Digit>) -> Entry {
    digit.map_or(Entry::Empty, if ink == Ink::Written { Entry::Written } else { Entry::Printed })
}

impl Mode for Correcting {
    fn input(&mut self, input: Input, session: &mut Session) -> Option<Route> {
        self.stage = match self.stage {
            Stage::Picking => match self.picker.input(input, session.controls)? {
                Pick::Cell(cell) => Stage::asking(Question::Cell(cell)),
                Pick::Rest | Pick::Back => return self.verdict(),
            },
            Stage::Asking(topic, mut chooser) => {
                let mut answers = topic.answers(&self.shot);
                let answer = chooser.input(input, answers.len(), session.controls).map(|choice| match choice {
                    Choice::Made(index) => answers.swap_remove(index).1,
                    Choice::Cancelled if self.touring => Answer::Done,
                    Choice::Cancelled => Answer::AnotherCell,
                });
                match answer {
                    None => Stage::Asking(topic, chooser),
                    Some(Answer::Say(correction)) => return self.settle(&correction),
                    Some(Answer::Type(cell, ink)) => Stage::Typing(cell, ink, Pad::new(None, self.shot.page().size())),
                    Some(Answer::Ask(topic)) => Stage::Asking(topic, Chooser::default()),
                    Some(Answer::AnotherCell) => {
                        self.touring = false;
                        self.picker.move_to(topic.question().places().first()?);
                        Stage::Picking
                    }
                    Some(Answer::Kind) => return Some(Route::ChangeKind(self.shot.clone())),
                    Some(Answer::Done) => return self.verdict(),
                }
            }
            Stage::Typing(cell, ink, ref mut pad) => match pad.input(input, session.controls)? {
                Choice::Made(digit) => return self.settle(&Correction::Cell(cell, entry(ink, digit))),
                Choice::Cancelled => Stage::asking(Question::Cell(cell)),
            },
        };
        None
    }

    fn glyphs(&self) -> Option<Arc<Glyphs>> {
        self.shot.glyphs()
    }

    fn screen(&self, session: &Session) -> Screen {
        match self.stage {
            Stage::Picking => {
                let caption = Caption::Headline(Message::new(Icon::Pencil, session.say("correct-pick"), ""));
                self.picker.screen(self.shot.board(caption), "label-done", session)
            }
            Stage::Asking(topic, chooser) => {
                session.choosing(Body::Doubt(Box::new(self.doubt(topic, chooser.selected, session))))
            }
            Stage::Typing(cell, ink, ref pad) => {
                pad.screen(self.shot.board(Caption::Pad(pad.selected())), cell, ink, session)
            }
        }
    }

    fn wake_to(&self) -> Route {
        Route::Verdict(self.shot.clone(), View::First).after_sleep()
    }
}
