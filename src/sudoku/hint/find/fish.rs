//! Patterns of one digit in parallel lines: X-Wing, Swordfish, Jellyfish and Skyscraper.

use super::{bits, confined, seeing_all};
use crate::sudoku::hint::step::list;
use crate::sudoku::hint::{Position, Step, Technique};
use crate::sudoku::{CellSet, Digit, DigitSet, Unit};

/// Rows or columns.
#[derive(Clone, Copy)]
struct Lines {
    line: fn(usize) -> Unit,
    plural: &'static str,
}

const ROWS: Lines = Lines { line: Unit::Row, plural: "rows" };
const COLUMNS: Lines = Lines { line: Unit::Column, plural: "columns" };

impl Lines {
    fn cells(self, lines: u16) -> CellSet {
        bits(lines).fold(CellSet::EMPTY, |cells, index| cells | (self.line)(index).cells())
    }

    /// The mask of the lines that pass through any of `cells`.
    fn through(self, cells: CellSet) -> u16 {
        super::mask((0..9).map(|index| !((self.line)(index).cells() & cells).is_empty()))
    }

    fn name(self, lines: u16) -> String {
        format!("{} {}", self.plural, list(bits(lines).map(|index| index + 1), "and"))
    }
}

/// Each digit with the lines that hold the pattern and those that cross them.
fn searches() -> impl Iterator<Item = (Digit, Lines, Lines)> {
    Digit::all().flat_map(|digit| [(digit, ROWS, COLUMNS), (digit, COLUMNS, ROWS)])
}

/// `size` lines whose places for a digit lie in `size` crossing lines, which can have it nowhere else.
pub fn basic(position: &Position, technique: Technique, size: usize) -> Option<Step> {
    searches().find_map(|(digit, base, cover)| {
        let places = position.places(digit);
        let crossings = std::array::from_fn(|index| cover.through(places & (base.line)(index).cells()));
        confined(crossings, size).find_map(|(bases, covers)| {
            let pattern = places & base.cells(bases);
            let remove = position.removable(DigitSet::of(digit), cover.cells(covers) - pattern)?;
            let reason =
                format!("The {digit}s of {} must lie in {}, and use them up.", base.name(bases), cover.name(covers));
            Some(Step::removing(technique, position.look_at(digit), pattern, remove, reason))
        })
    })
}

/// Two lines with two places each for a digit, one of each in the same crossing line: one of the other two has it.
pub fn skyscraper(position: &Position) -> Option<Step> {
    searches().find_map(|(digit, base, cover)| {
        let towers = (0..9).map(|index| position.places(digit) & (base.line)(index).cells());
        let towers: Vec<CellSet> = towers.filter(|places| places.len() == 2).collect();
        let mut pairs = towers.iter().enumerate().flat_map(|(index, &a)| towers[..index].iter().map(move |&b| (a, b)));
        pairs.find_map(|(a, b)| {
            let shared = Some(cover.through(a) & cover.through(b)).filter(|lines| lines.count_ones() == 1)?;
            let tops = (a | b) - cover.cells(shared);
            let remove = position.removable(DigitSet::of(digit), seeing_all(tops))?;
            let (lines, ground) = (base.name(base.through(tops)), (cover.line)(bits(shared).next()?));
            let reason = format!(
                "Only one of {lines} can have its {digit} in {ground}, so {} is {digit}.",
                list(tops.iter(), "or")
            );
            Some(Step::removing(Technique::Skyscraper, position.look_at(digit), a | b, remove, reason))
        })
    })
}
