//! Steps as text, as JSON and as a picture's contents.

use std::fmt;

use serde::Serialize;

use crate::app::{Stage, illustration};
use crate::language::Language::English;
use crate::sudoku::hint::{Candidate, Claim, Explanation, Position, Step};
use crate::sudoku::{Cell, CellSet, Symbols};
use crate::terminal::printable;
use crate::ui::{Board, Caption, Icon, Message, can_write};

pub const COMPLETE: &str = "Complete and correct; there is nothing left to hint.";
/// A longer text would take more of a picture than its grid does, so its links are left to the arrows.
const LONGEST_CAPTION: usize = 400;

/// How much of a step to give.
#[derive(Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Stop {
    /// Only where to look
    Where,
    /// The technique and its reasoning too
    Why,
    /// The whole step
    #[default]
    Answer,
}

/// Where a puzzle came from.
#[derive(Serialize)]
pub struct Source<'a> {
    pub file: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub page: Option<usize>,
}

impl fmt::Display for Source<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", printable(self.file), self.line.map(|line| format!(":{line}")).unwrap_or_default())
    }
}

fn text(step: &Step, stop: Stop) -> String {
    match stop {
        Stop::Where => step.pointer().say(English),
        Stop::Why => step.explanation(English),
        Stop::Answer => step.text(English),
    }
}

fn titled(step: &Step, stop: Stop) -> String {
    if stop == Stop::Where {
        text(step, stop)
    } else {
        format!("{}: {}", step.technique.title().say(English), text(step, stop))
    }
}

pub fn describe(steps: &[Step], all: bool, stop: Stop) -> String {
    let Some(hardest) = steps.iter().max_by_key(|step| (step.technique.level(), step.rating)) else {
        return COMPLETE.to_owned();
    };
    if !all {
        return titled(hardest, stop);
    }
    let rating = steps.iter().map(|step| step.rating).max().unwrap_or_default();
    let lines = numbered(steps);
    format!("{} (hardest technique: {}), rated {rating}{lines}", hardest.technique.level(), hardest.technique)
}

/// Each whole step on a new line.
pub fn numbered(steps: &[Step]) -> String {
    steps.iter().zip(1..).map(|(step, number)| format!("\n{number:3}. {}", titled(step, Stop::Answer))).collect()
}

/// What to draw, and the words to go with it. `asked` is the cell that the step leads to, if one was named.
pub fn illustrated(position: &Position, step: Option<&Step>, asked: Option<Cell>, stop: Stop) -> (Board, String) {
    if !can_write(position.clues().symbols()) {
        let (board, caption) = illustrated_in(Symbols::FromOne, position, asked, stop);
        return (board, format!("{caption} The symbols are numbered in the order of their alphabet."));
    }
    let Some(step) = step else {
        let caption = Caption::Aside(Message::new(Icon::Tick, "", ""));
        return (Board::of(position.puzzle(), position.written(), caption), COMPLETE.to_owned());
    };
    let stage = [Stage::Where, Stage::Why, Stage::Answer][stop as usize];
    let caption = Some(titled(step, stop)).filter(|caption| caption.len() <= LONGEST_CAPTION);
    let brief = || {
        let mut step = step.clone();
        // A dead end means nothing without its supposition.
        let is_dead_end = step.branches.iter().flatten().any(|link| matches!(link.claim, Claim::DeadEnd(_)));
        step.branches.truncate(usize::from(is_dead_end));
        step.branches.iter_mut().for_each(|branch| branch.truncate(1));
        titled(&step, stop)
    };
    (illustration(position, step, stage), caption.unwrap_or_else(brief))
}

/// The same in other symbols, for which the step is found afresh.
pub fn illustrated_in(symbols: Symbols, position: &Position, asked: Option<Cell>, stop: Stop) -> (Board, String) {
    let start = position.written_in(symbols);
    let Explanation { start, steps } = match asked {
        Some(cell) => start.explain(cell),
        None => Explanation { steps: start.next_steps(), start },
    };
    illustrated(&start, steps.first(), asked, stop)
}

#[derive(Serialize)]
struct JsonStep<'a> {
    #[serde(flatten)]
    source: &'a Source<'a>,
    technique: &'static str,
    text: String,
    place: Vec<JsonCandidate>,
    remove: Vec<JsonCandidate>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    restore: Vec<usize>,
    pattern: Vec<usize>,
    rating: f64,
    level: &'static str,
}

#[derive(Serialize)]
struct JsonCandidate {
    cell: usize,
    /// Its symbol as a number: A is 10 after the digits, and 1 where there are only letters.
    digit: u8,
}

/// A line for each step.
pub fn json(steps: &[Step], source: &Source, width: usize, stop: Stop) -> String {
    let line = |step: &Step| {
        let lower = u8::from(step.symbols == Symbols::FromZero);
        let listed = |candidates: &[Candidate]| {
            let told = candidates.iter().filter(|_| stop == Stop::Answer);
            told.map(|c| JsonCandidate { cell: c.cell.number(width), digit: c.digit.get() - lower }).collect()
        };
        let numbers =
            |cells: CellSet, told: bool| cells.iter().filter(|_| told).map(|cell| cell.number(width)).collect();
        let json = JsonStep {
            source,
            technique: step.technique.name(),
            text: text(step, stop),
            place: listed(&step.place),
            remove: listed(&step.remove),
            restore: numbers(step.restore, stop == Stop::Answer),
            // A single's pattern is its cell, which with the text would give the digit away.
            pattern: numbers(step.pattern, stop == Stop::Answer || stop == Stop::Why && step.place.is_empty()),
            rating: step.rating.get(),
            level: step.technique.level().name(),
        };
        format!("{}\n", printable(&serde_json::to_string(&json).expect("strings and numbers always serialise")))
    };
    steps.iter().map(line).collect()
}
