//! What the person has got wrong, which comes before any other step.

use crate::language::Phrase;
use crate::sudoku::hint::{Candidate, Look, Position, Step, Technique};
use crate::sudoku::{Cell, CellSet, Clash};

pub fn mistake(position: &Position) -> Option<Step> {
    mistake_in(position, position.rules().places()).or_else(|| wrong_marks(position))
}

/// Whether a cell's wrong digit can be seen to break a further rule, such as a dot's.
pub fn breaks_a_rule(position: &Position, cell: Cell) -> bool {
    mistake_in(position, CellSet::of(cell)).is_some_and(|step| step.lead.is_some())
}

/// A wrong digit in one of some cells, preferring one that visibly repeats a right one. If it breaks a further rule,
/// that is said first.
pub fn mistake_in(position: &Position, among: CellSet) -> Option<Step> {
    let wrong = position.mistakes();
    let repeat = (wrong & among).iter().find_map(|cell| {
        let twin_in = |cells: CellSet| (cells - wrong).iter().find(|&at| position.digit(at) == position.digit(cell));
        position.groups_of(cell).find_map(|(unit, cells)| Some((cell, (unit, cells), twin_in(cells)?)))
    });
    let cell = repeat.map(|(cell, ..)| cell).or((wrong & among).first())?;
    let digit = position.digit(cell)?;
    let (look, twin, reason) = match repeat {
        Some((_, (unit, cells), twin)) => {
            (Look::Unit(unit, cells), twin, Phrase::new("say-repeat").with("unit", unit).with("twin", twin))
        }
        None => (position.look_around(cell), cell, Phrase::new("say-wrong")),
    };
    let reason = reason.with("digit", position.name(digit)).with("cell", cell);
    let (pattern, remove) = (CellSet::from_iter([cell, twin]), vec![Candidate { cell, digit }]);
    let mut grid = position.grid();
    (wrong - CellSet::of(cell)).iter().for_each(|other| grid[other] = None);
    let broken = |clash| if let Clash::Broken(rule, cells) = clash { Some((rule, cells)) } else { None };
    let rule = position.rules().outright_clashes(&grid).into_iter().find_map(broken).filter(|_| repeat.is_none());
    let (lead, pattern) = rule.map_or((None, pattern), |(rule, cells)| (Some(rule), cells));
    Some(Step { lead, pattern, remove, ..Step::new(position, Technique::Mistake, look, reason) })
}

/// A cell whose right digit has been struck out. All its marks are restored, so as not to give that digit away.
fn wrong_marks(position: &Position) -> Option<Step> {
    let is_lost = |&cell: &_| position.solution()[cell].is_some_and(|digit| !position.candidates(cell).contains(digit));
    let cell = position.open().iter().find(is_lost)?;
    let reason = Phrase::new("say-wrong-marks").with("cell", cell);
    let step = Step::new(position, Technique::Mistake, position.look_around(cell), reason);
    Some(Step { pattern: CellSet::of(cell), restore: CellSet::of(cell), ..step })
}
