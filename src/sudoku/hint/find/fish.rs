//! Fish: one digit in parallel lines, with or without fins.

use super::Search;
use super::masks::{bits, confined};
use crate::language::{Argument, Phrase};
use crate::sudoku::hint::{Block, Look, Position, Step, Technique};
use crate::sudoku::{CellSet, Digit, DigitSet, Unit};

/// Fins must all see one cell, so they take up few lines.
const FIN_LINES: u32 = 2;

/// The rows or the columns.
#[derive(Clone, Copy)]
struct Lines<'a> {
    lines: &'a [(Unit, CellSet)],
    plural: &'static str,
}

impl Lines<'_> {
    fn cells(self, lines: u16) -> CellSet {
        bits(lines).fold(CellSet::EMPTY, |cells, index| cells | self.lines[index].1)
    }

    fn name(self, lines: u16) -> Phrase {
        Phrase::new(self.plural).with("numbers", Argument::all(bits(lines).map(|index| index + 1)))
    }
}

/// One digit, the lines that hold the pattern and those that cross them.
struct Pond<'a> {
    digit: Digit,
    base: Lines<'a>,
    cover: Lines<'a>,
    /// For each base line, the mask of the crossing lines where it has the digit.
    crossings: [u16; 16],
}

fn ponds(position: &Position) -> impl Iterator<Item = Pond<'_>> {
    let rows = Lines { lines: position.rules().rows(), plural: "unit-rows" };
    let columns = Lines { lines: position.rules().columns(), plural: "unit-columns" };
    // Overlapping grids have no numbered lines. Their fish are found as chains.
    position.digits().filter(move |_| !rows.lines.is_empty()).flat_map(move |digit| {
        let (mut across, mut down) = ([0; 16], [0; 16]);
        for cell in position.places(digit).iter() {
            across[cell.row()] |= 1 << cell.column();
            down[cell.column()] |= 1 << cell.row();
        }
        [(rows, columns, across), (columns, rows, down)].map(|(base, cover, crossings)| Pond {
            digit,
            base,
            cover,
            crossings,
        })
    })
}

impl Pond<'_> {
    /// The step, if these lines with whatever fins they leave remove something.
    fn fish(&self, position: &Position, technique: Technique, bases: u16, covers: u16) -> Option<Step> {
        let (base, cover) = (self.base.cells(bases), self.cover.cells(covers));
        let fins = (position.places(self.digit) & base) - cover;
        let gone = position.removable(DigitSet::of(self.digit), (cover - base) & position.rules().seeing_all(fins))?;
        let reason = Phrase::new(if fins.is_empty() { "say-fish" } else { "say-finned" })
            .with("digit", position.name(self.digit))
            .with("bases", self.base.name(bases))
            .with("covers", self.cover.name(covers))
            .with("fins", Argument::any(fins.iter()));
        let step = Step { contrast: fins, ..Step::new(position, technique, Look::Digit(self.digit), reason) };
        let lines = bits(bases).map(|line| Block::digit(self.digit, self.base.lines[line].1));
        Some(step.given(position, lines).excluding(position, [gone]))
    }
}

/// `size` lines whose places for a digit lie in `size` crossing lines, which can have it nowhere else.
pub fn basic(search: &Search, technique: Technique, size: u32) -> Vec<Step> {
    let mut steps = Vec::new();
    for pond in ponds(search) {
        let found = confined(pond.crossings.into_iter(), size, size);
        steps.extend(found.filter_map(|(bases, covers)| pond.fish(search, technique, bases, covers)));
    }
    steps
}

/// The same but for a few more places, the fins. It is sashimi if one line has only one place apart from them.
pub fn finned(search: &Search, [finned, sashimi]: [Technique; 2], size: u32) -> Vec<Step> {
    let mut steps = Vec::new();
    for pond in ponds(search).take_while(|_| !search.work.is_spent()) {
        for (bases, crossed) in confined(pond.crossings.into_iter(), size, size + FIN_LINES) {
            // Only a crossing line that has the digit elsewhere too has anything to lose.
            let elsewhere = bits(!bases).fold(0, |lines, line| lines | pond.crossings[line]);
            let lines = (0..16).map(|line| crossed & 1 << line);
            for (covers, _) in confined(lines, size, size).filter(|&(covers, _)| covers != crossed) {
                search.work.spend(300);
                let fewest = bits(bases).map(|line| (pond.crossings[line] & covers).count_ones()).min();
                if fewest > Some(0) && covers & elsewhere != 0 {
                    steps.extend(pond.fish(search, if fewest == Some(1) { sashimi } else { finned }, bases, covers));
                }
            }
        }
    }
    steps
}
