//! Which cells, candidates and sums a step's board has to show.

use super::Stage;
use super::sketch::cells_of;
use crate::language::Language;
use crate::sudoku::hint::{Block, Candidate, Choice, Look, Position, Step, Technique};
use crate::sudoku::{Cell, CellSet, DigitSet};
use crate::ui::{Notes, Scope};

/// A square panel has room for several lines of words and for the candidates of this many rows, or of this many columns.
const ROOMY_ROWS: usize = 6;
const ROOMY_COLUMNS: usize = 5;
/// The most characters that it has room for under the candidates of a whole 9x9, in English.
const FEW_WORDS: usize = 70;

/// It is the same at every stage, except that a killer's sums are added up on a board without candidates.
pub fn of(position: &Position, step: &Step, stage: Stage) -> Scope {
    let close = close_up(position, step);
    let is_arithmetic = match stage {
        _ if step.sums.is_empty() => false,
        Stage::Where | Stage::Glossary | Stage::Lead => true,
        Stage::Lesson if matches!(step.look, Look::Zone(_)) => true,
        Stage::Lesson | Stage::Why => is_sprawling(position, step),
        Stage::Link(..) | Stage::Answer | Stage::Point => false,
    };
    let cells = close.cells | step.sums.iter().fold(summed(step), |cells, sum| cells | sum.zone());
    match is_arithmetic {
        true if cells == close.cells && !is_sprawling(position, step) => close,
        true => Scope { cells, notes: Notes::None },
        false => close,
    }
}

/// Whether a killer's step has so many cells and words that a square panel cannot show them together.
pub fn is_sprawling(position: &Position, step: &Step) -> bool {
    let Scope { cells, notes } = close_up(position, step);
    let span = |line: fn(Cell) -> usize| {
        cells.iter().map(line).max().zip(cells.iter().map(line).min()).map_or(0, |(last, first)| last + 1 - first)
    };
    !step.sums.is_empty()
        && notes == Notes::Many
        && span(Cell::row) > ROOMY_ROWS
        && span(Cell::column) > ROOMY_COLUMNS
        && step.reason.say(Language::English).len() > FEW_WORDS
}

fn close_up(position: &Position, step: &Step) -> Scope {
    let is_needed = match step.technique {
        Technique::Mistake => !step.restore.is_empty(),
        Technique::HiddenSingle | Technique::NakedSingle => !struck(position, step).is_empty(),
        Technique::CageRemainder | Technique::RuleOf45 => false,
        _ => true,
    };
    let notes = match digits(step).len() {
        _ if !is_needed => Notes::None,
        1 if step.sums.is_empty() && !matches!(step.technique, Technique::MarkedCell | Technique::RelatedPair) => {
            Notes::One
        }
        _ => Notes::Many,
    };
    let around = match step.look {
        // The lead has shown the houses and the cages that were added up.
        Look::Zone(_) if step.lead.is_some() && notes == Notes::Many => CellSet::EMPTY,
        Look::Digit(_) | Look::Pairs => summed(step) | covered(position, step),
        look if step.sums.is_empty() => look.cells(position) | summed(step) | covered(position, step),
        look => look.cells(position) | summed(step),
    };
    Scope { cells: changed(step) | step.contrast | around, notes }
}

/// The pattern, and the cells that the step changes or that its links pass through.
fn changed(step: &Step) -> CellSet {
    let links = step.branches.iter().flatten();
    let groups = links.flat_map(|link| link.lost.iter().map(|loss| loss.group).chain(link.claim.group()));
    groups.fold(step.pattern | step.restore | cells_of(step.place.iter().chain(&step.remove)), |cells, it| {
        cells | it.cells
    })
}

/// The digits whose candidates the step uses or changes.
pub fn digits(step: &Step) -> DigitSet {
    let changed: DigitSet = step.place.iter().chain(&step.remove).map(|candidate| candidate.digit).collect();
    step.premises.iter().fold(changed, |digits, premise| digits | premise.digits)
}

/// The cells whose candidates are drawn. The others' would only be in the way.
pub fn noted(position: &Position, step: &Step) -> CellSet {
    match step.look {
        Look::Digit(_) if digits(step).len() == 1 => position.open(),
        Look::Unit(_, unit) if step.sums.is_empty() && step.technique > Technique::NakedSingle => changed(step) | unit,
        _ => changed(step),
    }
}

/// The cells of the cages whose sums the step uses.
pub fn summed(step: &Step) -> CellSet {
    let in_links = step.branches.iter().flatten().filter_map(|link| match link.claim.choice() {
        Some(Choice::Sum(_, cage)) => Some(cage),
        _ => None,
    });
    let cages = step.sums.iter().flat_map(|sum| &sum.cages).map(|&(_, cage)| cage);
    cages.chain(in_links).fold(CellSet::EMPTY, |cells, cage| cells | cage)
}

/// The houses that a locked digit or a fish takes its digit from, or whose digits a sum has to hold.
pub fn covered(position: &Position, step: &Step) -> CellSet {
    if !step.sums.is_empty() {
        let is_house = |block: &&Block| {
            block.digits != DigitSet::ALL && position.rules().units().iter().any(|unit| unit.1 == block.cells)
        };
        return step.premises.iter().find(is_house).map(|block| block.cells).unwrap_or_default();
    }
    let places = step.pattern - step.contrast;
    if step.technique == Technique::LockedCandidates {
        let mut houses = position.rules().groups().iter().map(|&(_, cells)| cells);
        return houses.find(|&house| (places | cells_of(&step.remove)).is_within(house)).unwrap_or_default();
    }
    let base = step.premises.first().map(|line| line.cells).filter(|_| step.technique.lesson().id().ends_with("fish"));
    let Some(base) = base else { return CellSet::EMPTY };
    let across = if base.iter().all(|cell| cell.row() == base.head().row()) { Cell::column } else { Cell::row };
    let is_crossing = |&cell: &Cell| places.iter().any(|place| across(place) == across(cell));
    position.rules().places().iter().filter(is_crossing).filter(|_| position.rules().grids().len() == 1).collect()
}

/// The candidates that a single counts on earlier steps having removed.
pub fn struck(position: &Position, step: &Step) -> Vec<Candidate> {
    let is_unseen = |Candidate { cell, digit }: &Candidate| {
        position.rules().peers(*cell).iter().all(|peer| position.digit(peer) != Some(*digit))
    };
    let within = |block: &Block| {
        let (cells, digits) = (block.cells & position.open(), block.digits);
        cells.iter().flat_map(move |cell| {
            (position.ruled_out(cell) & digits).iter().map(move |digit| Candidate { cell, digit })
        })
    };
    step.premises.iter().flat_map(within).filter(is_unseen).collect()
}
