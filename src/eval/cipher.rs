//! Comparing a scan with a label whose values are numbered differently.

use super::{Label, Variant};
use crate::scan::Scan;
use crate::sudoku::{Cell, Digit, Grid, Mark, Puzzle, Symbols};
use crate::vision::Orientation;

impl Label {
    /// The same label with its values numbered as a scan's are, where the scan found letters or left the symbols
    /// unnamed. Letters go by their characters, and unnamed symbols by the cells in which they first appear.
    pub(super) fn numbered_as(&self, scan: &Scan) -> Option<Self> {
        let (puzzle, read) = (self.puzzle()?, &scan.reading()?.printed);
        let (clues, size, symbols) = (puzzle.clues(), puzzle.rules().size(), read.symbols());
        let order: Vec<Option<Digit>> = match symbols {
            Symbols::Unnamed => {
                let label = |value| read.iter().filter(|it| it.1 == value).find_map(|(cell, _)| clues[cell]);
                Digit::all(size).map(label).collect()
            }
            Symbols::Alphabet(_) | Symbols::Letters => {
                Digit::all(size).map(|value| clues.symbols().value(symbols.character(value))).collect()
            }
            _ => return None,
        };
        // A value that the page never prints takes the place that is left.
        let unprinted = |value: &Digit| !order.contains(&Some(*value));
        let mut unprinted = Digit::all(size).filter(unprinted).collect::<Vec<_>>().into_iter();
        let order: Vec<_> = order.into_iter().map(|value| value.or_else(|| unprinted.next())).collect();
        let renumbered = |grid: &Grid| {
            let mut new = puzzle.rules().empty_grid(symbols);
            for (cell, value) in grid.iter() {
                new[cell] = Some(Digit::from_index(order.iter().position(|&it| it == Some(value))?)?);
            }
            Some(new)
        };
        let puzzle = Puzzle::new(puzzle.rules().clone(), renumbered(clues)?).ok()?;
        let (variant, written) = (Some(Variant::Known(Box::new(puzzle))), renumbered(&self.written)?);
        Some(Self { printed: None, variant, written, ..self.clone() })
    }

    /// The same label for its page after a turn, if it has one grid and no cages.
    pub(super) fn turned(&self, turn: Orientation) -> Option<Self> {
        let puzzle = self.puzzle().filter(|it| it.rules().cages().is_empty() && it.rules().grids().len() == 1)?;
        let (rules, size) = (puzzle.rules(), puzzle.rules().size());
        let moved =
            |cell: Cell| Cell::numbered(turn.inverse().source_cell(cell.number(size), size), size).unwrap_or(cell);
        let turned = |grid: &Grid| {
            let mut new = Grid::empty(size, grid.symbols());
            grid.iter().for_each(|(cell, value)| new[moved(cell)] = Some(value));
            new
        };
        let labels = rules.region_labels().into_bytes();
        let labels: Vec<_> = (0..size * size).map(|cell| labels[turn.source_cell(cell, size)]).collect();
        let marks =
            rules.marks().iter().map(|it| Mark::new(it.kind(), it.cells().iter().copied().map(moved), it.value()).ok());
        let rules = rules
            .with_regions(&labels)
            .ok()?
            .with_marks(marks.collect::<Option<_>>()?, rules.all_marks_given())
            .ok()?;
        let variant = Variant::Known(Box::new(Puzzle::new(rules, turned(puzzle.clues())).ok()?));
        Some(Self { printed: None, variant: Some(variant), written: turned(&self.written), ..self.clone() })
    }

    /// Whether a scan names the symbols as the label does: with the same characters, or with none.
    pub(super) fn is_named_as(&self, scan: &Scan) -> bool {
        let (Some(puzzle), Some(page)) = (self.puzzle(), scan.reading()) else { return true };
        let (own, read) = (puzzle.clues().symbols(), page.printed.symbols());
        match (own, read) {
            (Symbols::Unnamed, _) | (_, Symbols::Unnamed) => own == read,
            (Symbols::Alphabet(_) | Symbols::Letters, _) | (_, Symbols::Alphabet(_) | Symbols::Letters) => {
                let is_read = |value| {
                    Digit::all(page.size()).any(|it| read.character(it).eq_ignore_ascii_case(&own.character(value)))
                };
                puzzle.clues().iter().all(|(_, value)| is_read(value))
            }
            _ => true,
        }
    }
}
