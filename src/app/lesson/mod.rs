//! How a hint looks on the board, a stage at a time.

mod links;
mod sketch;
mod tutor;

use self::sketch::Sketch;
pub use self::tutor::{Progress, Tutor};
use super::words::unseen_rules;
use crate::language::Language;
use crate::sudoku::CellSet;
use crate::sudoku::hint::{Position, Step, Technique};
use crate::ui::{Board, Caption, Icon, Message};

/// How much of a hint has been revealed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Where,
    /// The words that lessons use, on a screen without a board.
    Glossary,
    /// The technique in general, likewise.
    Lesson,
    Lead,
    /// By its branch, and its place in that.
    Link(usize, usize),
    Why,
    Answer,
}

/// The stages of a step, in order.
pub fn stages(step: &Step) -> Vec<Stage> {
    let links = step
        .branches
        .iter()
        .enumerate()
        .flat_map(|(at, links)| (0..links.len()).map(move |link| Stage::Link(at, link)));
    let lead = step.lead.as_ref().map(|_| Stage::Lead);
    let opening = [Stage::Where, Stage::Glossary, Stage::Lesson];
    opening.into_iter().chain(lead).chain(links).chain([Stage::Why, Stage::Answer]).collect()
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
        Stage::Where | Stage::Glossary | Stage::Lesson => step.pointer().say(language),
        Stage::Lead => step.lead.as_ref().map(|lead| lead.say(language)).unwrap_or_default(),
        Stage::Link(branch, link) => step.branches[branch][link].phrase(step.symbols).say(language),
        Stage::Why => step.reason.say(language),
        Stage::Answer => step.short_outcome(language),
    };
    Message::new(if is_mistake { Icon::Cross } else { Icon::Bulb }, title, text)
}

fn sketched<'a>(position: &'a Position, step: &'a Step, stage: Stage, language: Language) -> (Sketch<'a>, CellSet) {
    let board = Board::of(position.puzzle(), position.written(), Caption::Explained(words(step, stage, language)));
    let mut sketch = Sketch::new(board, position, step);
    let subject = match stage {
        Stage::Where | Stage::Glossary | Stage::Lesson => sketch.pointer(),
        Stage::Lead => sketch.lead(),
        Stage::Link(branch, link) => sketch.link(&step.branches[branch][..=link]),
        Stage::Why => sketch.reason(),
        Stage::Answer => sketch.answer(),
    };
    if stage != Stage::Where {
        sketch.steady();
    }
    (sketch, subject)
}

/// The board at one stage of a step, and the cells that the stage speaks of.
pub fn board(position: &Position, step: &Step, stage: Stage, language: Language) -> (Board, CellSet) {
    let (sketch, subject) = sketched(position, step, stage, language);
    (sketch.board, subject)
}

/// A step in one large picture, with every link at once.
pub fn illustration(position: &Position, step: &Step, stage: Stage) -> Board {
    let (mut sketch, _) = sketched(position, step, stage, Language::English);
    if stage != Stage::Where {
        sketch.every_link(stage == Stage::Answer);
    }
    sketch.board.lens = CellSet::EMPTY;
    sketch.board.footnote = unseen_rules(&sketch.board.drawing, Language::English);
    sketch.board
}
