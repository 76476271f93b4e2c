//! How a hint looks on the board, a stage at a time.

mod examples;
mod links;
mod scope;
mod sketch;
mod tutor;

pub use self::examples::{Example, Examples};
use self::sketch::Sketch;
pub use self::tutor::{Progress, Tutor};
use super::words::unseen_rules;
use crate::language::Language;
use crate::sudoku::hint::{Block, Candidate, Look, Position, Step, Technique};
use crate::sudoku::{CellSet, Drawing};
use crate::ui::{Board, Caption, Icon, Message, Note, Notes, Part, Scope, Tone};

/// How much of a hint has been revealed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Where,
    /// The words that lessons use, on a screen without a board.
    Glossary,
    /// The technique in general, with the step as its picture.
    Lesson,
    Lead,
    /// By its branch, and its place in that.
    Link(usize, usize),
    Why,
    Answer,
    /// The reason, on a board that already shows the answer.
    Point,
}

/// How many screens a step gets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    /// It is revealed bit by bit, so that the person can find the rest.
    Gradual,
    /// The person knows where to look, and is told the reason before the answer.
    Plain,
    /// It is one of many, and is shown at once.
    Brisk,
}

/// The stages of a step, in order.
pub fn stages(position: &Position, step: &Step, pace: Pace) -> Vec<Stage> {
    let links = step
        .branches
        .iter()
        .enumerate()
        .flat_map(|(at, links)| (0..links.len()).map(move |link| Stage::Link(at, link)));
    let lead = step.lead.as_ref().map(|_| Stage::Lead);
    let opening = (pace == Pace::Gradual).then_some(Stage::Where).into_iter().chain([Stage::Glossary, Stage::Lesson]);
    let is_brisk = pace == Pace::Brisk && step.technique != Technique::Mistake && !scope::is_sprawling(position, step);
    let end = if is_brisk { &[Stage::Point][..] } else { &[Stage::Why, Stage::Answer] };
    opening.chain(lead).chain(links).chain(end.iter().copied()).collect()
}

pub fn glossary(language: Language) -> Message {
    Message::new(Icon::Bulb, language.say("lesson-words-title"), language.say("lesson-words"))
}

pub fn lesson(technique: Technique, language: Language) -> Message {
    Message::new(Icon::Bulb, technique.title().say(language), technique.lesson().say(language))
}

fn words(step: &Step, stage: Stage, language: Language) -> Message {
    let is_mistake = step.technique == Technique::Mistake;
    let title = match stage {
        Stage::Where => language.say(if is_mistake { "hint-mistake-first" } else { "hint-where" }),
        _ => step.technique.title().say(language),
    };
    let text = match stage {
        Stage::Where | Stage::Glossary => step.pointer().say(language),
        Stage::Lesson => step.technique.lesson().say(language),
        Stage::Lead => step.lead.as_ref().map(|lead| lead.say(language)).unwrap_or_default(),
        Stage::Link(branch, link) => step.branches[branch][link].phrase(step.symbols).say(language),
        Stage::Point if !step.place.is_empty() => format!("{} {}", step.reason.say(language), step.outcome(language)),
        Stage::Why | Stage::Point => step.reason.say(language),
        Stage::Answer => step.short_outcome(language),
    };
    Message::new(if is_mistake { Icon::Cross } else { Icon::Bulb }, title, text)
}

fn sketched<'a>(position: &'a Position, step: &'a Step, stage: Stage, language: Language) -> (Sketch<'a>, CellSet) {
    let board = Board::of(position.puzzle(), position.written(), Caption::Explained(words(step, stage, language)));
    let mut sketch = Sketch::new(board, position, step, stage);
    let subject = match stage {
        Stage::Where | Stage::Glossary => {
            // A single and a sum are sought without candidates, which would give the one away and hide the other.
            if step.place.is_empty() && step.sums.is_empty() && step.technique != Technique::Mistake {
                sketch.note(step.look.cells(position));
            }
            sketch.pointer()
        }
        Stage::Lead => sketch.lead(),
        Stage::Link(branch, link) => {
            sketch.note(scope::noted(position, step));
            sketch.link(&step.branches[branch][..=link])
        }
        Stage::Lesson if matches!(step.look, Look::Zone(_)) => sketch.lead(),
        Stage::Lesson => {
            let subject = sketch.reason();
            sketch.every_link(false);
            subject
        }
        Stage::Why => sketch.reason(),
        Stage::Answer | Stage::Point => sketch.answer(),
    };
    (sketch, subject)
}

/// The board at one stage of a step, and the parts of a large puzzle that the stage speaks of.
pub fn board(position: &Position, step: &Step, stage: Stage, language: Language) -> (Board, Vec<Part>) {
    let (Sketch { board, .. }, subject) = sketched(position, step, stage, language);
    let subject = if stage == Stage::Point { subject | step.pattern } else { subject };
    let parts = match board.scope {
        Some(Scope { notes: Notes::Many, .. }) => Part::covering_closely(subject, &board.drawing),
        _ => Part::covering(subject, &board.drawing),
    };
    (board, parts)
}

/// A board on which to find a step for oneself: it shows where to look, and `with_notes` every candidate nearby.
pub fn exercise(position: &Position, step: &Step, message: Message, with_notes: bool) -> Board {
    let board = Board::of(position.puzzle(), position.written(), Caption::Explained(message));
    let mut sketch = Sketch::new(board, position, step, if with_notes { Stage::Answer } else { Stage::Where });
    if with_notes {
        sketch.note(if step.sums.is_empty() { position.open() } else { scope::noted(position, step) });
    }
    if !with_notes || matches!(step.look, Look::Unit(..) | Look::Zone(_)) {
        sketch.pointer();
    }
    sketch.board
}

/// A step in one large picture, with every link at once.
pub fn illustration(position: &Position, step: &Step, stage: Stage) -> Board {
    let (mut sketch, _) = sketched(position, step, stage, Language::English);
    if stage != Stage::Where {
        sketch.every_link(stage == Stage::Answer);
    }
    let mut board = sketch.board;
    // A large picture has room for every candidate and every sum.
    if let Some(scope) = board.scope.as_mut().filter(|scope| scope.notes != Notes::None) {
        scope.notes = Notes::Many;
        for Candidate { cell, digit } in position.within(Block::cells(position.open())) {
            if let (Err(index), None) =
                (board[cell].notes.binary_search_by_key(&digit, |note| note.digit), board[cell].digit)
            {
                board[cell].notes.insert(index, Note { digit, tone: Tone::Plain });
            }
        }
    }
    board.drawing = Drawing::of(position.rules());
    board.footnote = unseen_rules(&board.drawing, Language::English);
    board
}
