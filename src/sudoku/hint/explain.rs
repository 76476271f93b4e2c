//! The answer to a question about one cell: why it holds its digit, or why the person's digit there is wrong.

use super::find::{self, Work};
use super::trail::{Trail, in_sequence};
use super::{Block, Candidate, Position, Step, plan};
use crate::language::Phrase;
use crate::sudoku::{Cell, CellSet};

/// The steps that settle one cell, and no others.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    /// Where the first step starts from: the position that was asked about, less the cell's digit if that is right.
    pub start: Position,
    /// For an empty cell or a right digit, the last step places the cell's digit. For a wrong digit, the first step
    /// erases it and the last rules it out. Other digits are placed, and other mistakes erased, only where the
    /// reasoning needs that. There are no steps for a clue.
    pub steps: Vec<Step>,
}

impl Position {
    /// Why a cell holds its digit, or why the person's digit there is wrong. Each digit that is worked out on the way
    /// may take as long as `next_steps`.
    pub fn explain(&self, cell: Cell) -> Explanation {
        explain(self, cell, None)
    }

    /// The same, if it takes so little finding that a screen can wait for it.
    pub fn quick_explanation(&self, cell: Cell) -> Option<Explanation> {
        let work = Work::brief();
        Some(explain(self, cell, Some(&work))).filter(|_| !work.is_spent())
    }
}

/// With a `limit`, the search ends when that is spent, and its result is then of no use.
fn explain(asked: &Position, cell: Cell, limit: Option<&Work>) -> Explanation {
    let mut start = asked.clone();
    let is_playable = asked.rules().places().contains(cell) && asked.clues()[cell].is_none();
    let Some(right) = is_playable.then(|| asked.solution()[cell]).flatten() else {
        return Explanation { start, steps: Vec::new() };
    };
    let wrong = asked.written()[cell].filter(|&digit| digit != right).map(|digit| Candidate { cell, digit });
    if wrong.is_none() {
        start.write(cell, None);
    }
    let (sound, mistakes) = without_mistakes(&start, cell);
    let mut steps = match wrong {
        Some(wrong) if !sound.candidates(cell).contains(wrong.digit) || find::breaks_a_rule(&start, cell) => Vec::new(),
        _ => until_gone(&sound, wrong.unwrap_or(Candidate { cell, digit: right }), limit),
    };
    let own = wrong.and_then(|wrong| Some(foretelling(find::mistake_in(&start, CellSet::of(cell))?, wrong, &steps)));
    let others = mistakes.into_iter().filter(|(_, spoilt)| steps.iter().any(|step| touches(step, spoilt, &sound)));
    let erasing: Vec<Step> = own.into_iter().chain(others.map(|(step, _)| step)).collect();
    steps.splice(..0, erasing);
    Explanation { start, steps }
}

/// The position with every mistake undone. With it comes each mistake but a wrong digit in `asked`, and the blocks of
/// candidates that this mistake makes look different.
fn without_mistakes(start: &Position, asked: Cell) -> (Position, Vec<(Step, [Block; 2])>) {
    let (mut sound, mut mistakes) = (start.clone(), Vec::new());
    sound.write(asked, None);
    while let Some(step) = find::mistake(&sound) {
        let spoilt = match step.remove.first() {
            Some(wrong) => {
                [Block::cells(CellSet::of(wrong.cell)), Block::digit(wrong.digit, sound.rules().peers(wrong.cell))]
            }
            None => [Block::cells(step.restore); 2],
        };
        sound.apply(&step);
        mistakes.push((step, spoilt));
    }
    (sound, mistakes)
}

/// Whether a step would read differently on a board where a mistake has spoilt a cell and some candidates beside it.
fn touches(step: &Step, [cell, beside]: &[Block; 2], sound: &Position) -> bool {
    let changed = step.place.iter().chain(&step.remove).map(|&candidate| Block::from(candidate));
    let mut blocks = step.premises.iter().copied().chain(changed);
    !((step.pattern | step.counted()) & cell.cells).is_empty()
        || blocks.any(|block| {
            !(block.cells & cell.cells).is_empty() || sound.within(block).any(|candidate| beside.contains(candidate))
        })
}

/// The step that erases a wrong digit, saying how the steps after it will end.
fn foretelling(erasing: Step, wrong: Candidate, steps: &[Step]) -> Step {
    let Some(last) = steps.last() else { return erasing };
    let reason = match last.place.first() {
        Some(placed) if placed.cell == wrong.cell => Phrase::new("say-wrong-for-another"),
        Some(placed) => Phrase::new("say-wrong-for-twin").with("twin", placed.cell),
        None => Phrase::new("say-wrong-ruled-out"),
    };
    Step { reason: reason.with("digit", erasing.symbols.text(wrong.digit)).with("cell", wrong.cell), ..erasing }
}

/// The steps after which `target` is no candidate, because it is ruled out or its cell is filled.
///
/// The puzzle is solved that far with every single that there is in each round, so that the trail holds many ways to
/// each fact, and the shortest can be picked from them.
fn until_gone(start: &Position, target: Candidate, limit: Option<&Work>) -> Vec<Step> {
    let (mut position, mut trail) = (start.clone(), Trail::default());
    let is_open = |position: &Position| position.candidates(target.cell).contains(target.digit);
    let is_wrong = start.solution()[target.cell] != Some(target.digit);
    while is_open(&position) && !limit.is_some_and(Work::is_spent) {
        let fresh = Work::full();
        let work = limit.unwrap_or(&fresh);
        let mut take = |steps: Vec<Step>, position: &mut Position| {
            steps.iter().for_each(|step| position.apply(step));
            trail.extend(steps, start);
        };
        let mut at_hand = find::narrowing(&position, target.cell, work);
        at_hand.retain(|step| !is_wrong || step.remove.contains(&target));
        take(in_sequence(at_hand, &position), &mut position);
        let singles = find::every_single(&position, work);
        if !singles.is_empty() {
            take(singles, &mut position);
        } else if is_open(&position) {
            plan::to_next_digit(&position, work).into_iter().for_each(|step| take(vec![step], &mut position));
        }
    }
    trail.shortest_to_remove(target, start)
}
