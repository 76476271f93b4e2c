//! A verdict as a grid for a person. Brackets tell the kinds of cell apart; colour only repeats them.

use super::frame::framed;
use crate::scan::{Reading, Scan, Verdict};
use crate::sudoku::{Cell, Kind, Symbols};

/// What a cell's digit is, in the legend's order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Mark {
    Clue,
    Written,
    Mistake,
    Clash,
    Doubtful,
    /// Filled in by the solver, or left empty.
    Open,
}

impl Mark {
    fn of(cell: Cell, page: &Reading, status: &Verdict) -> Self {
        if status.clashes().contains(&cell) {
            Self::Clash
        } else if page.mistakes.contains(&cell) {
            Self::Mistake
        } else if page.doubtful_places().contains(&cell) {
            Self::Doubtful
        } else if page.printed[cell].is_some() {
            Self::Clue
        } else if page.written[cell].is_some() {
            Self::Written
        } else {
            Self::Open
        }
    }

    /// The characters before and after the digit, the terminal's colour code, and the legend's word.
    fn look(self) -> (char, char, &'static str, &'static str) {
        match self {
            Self::Clue => ('[', ']', "1", "clue"),
            Self::Written => ('(', ')', "36", "written"),
            Self::Mistake => ('!', '!', "1;31", "corrected mistake"),
            Self::Clash => ('!', '!', "1;31", "clash"),
            Self::Doubtful => ('?', '?', "33", "doubtful"),
            Self::Open => (' ', ' ', "32", "solved"),
        }
    }

    fn around(self, digit: &str, coloured: bool) -> String {
        let (before, after, colour, _) = self.look();
        if coloured {
            format!("\x1b[{colour}m{before}{digit}{after}\x1b[0m")
        } else {
            format!("{before}{digit}{after}")
        }
    }
}

/// The message, how the page stands, and the grid with its legend.
pub fn describe(scan: &Scan, message: &str, coloured: bool) -> String {
    let mut text = format!("{message}\n");
    let Some(page) = scan.reading() else { return text };
    if page.kind() != Kind::CLASSIC {
        text += &format!("Kind: {}\n", page.kind());
    }
    if let Some(standing) = scan.standing().map(|standing| standing.to_string())
        && !text.contains(&standing)
    {
        text += &format!("{standing}.\n");
    }
    let (solution, symbols) = (scan.verdict().full_grid(), page.printed.symbols());
    for &cell in &page.mistakes {
        if let (Some(written), Some(right)) = (page.written[cell], solution.and_then(|grid| grid[cell])) {
            text += &format!("  {cell} is written {} and should be {}\n", symbols.text(written), symbols.text(right));
        }
    }

    let shown = solution.copied().unwrap_or_else(|| page.printed.over(&page.written));
    let width = if symbols == Symbols::Numbers { 2 } else { 1 };
    let mut marks = Vec::new();
    text += &framed(&page.drawing(), width + 2, |cell| {
        let mark = Mark::of(cell, page, scan.verdict());
        marks.push(mark);
        mark.around(&format!("{:>width$}", shown[cell].map_or(".".to_owned(), |value| symbols.text(value))), coloured)
    });

    marks.retain(|&mark| mark != Mark::Open);
    marks.sort();
    marks.dedup();
    let legend: Vec<_> = marks.iter().map(|mark| format!("{} {}", mark.around("n", coloured), mark.look().3)).collect();
    text + &legend.join("  ") + "\n"
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sudoku::Grid;

    const PUZZLE: &str = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

    #[test]
    fn kinds_of_cell_differ_without_colour() {
        let written: Grid = format!("..49{}", ".".repeat(77)).parse().unwrap();
        let text = describe(&Scan::typed(PUZZLE.parse().unwrap(), written), "", false);
        assert!(text.contains("|[5] [3] (4)|!6! [7]  8 | 9   1   2 |\n"), "{text}");
        assert!(text.contains("r1c4 is written 9 and should be 6"), "{text}");
        assert!(text.find("1 mistake").unwrap() < text.find("+---").unwrap());
        assert!(!text.contains('\x1b'));
    }

    #[test]
    fn a_clash_is_marked_and_nothing_is_filled_in() {
        let clashing = PUZZLE.replacen("53.", "535", 1).parse().unwrap();
        let text = describe(&Scan::typed(clashing, Grid::EMPTY), "", false);
        assert!(text.contains("|!5! [3] !5!| .  [7]  . |"), "{text}");
    }
}
