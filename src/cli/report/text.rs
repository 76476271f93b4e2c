//! A verdict as a grid for a person. Brackets tell the kinds of cell apart; colour only repeats them.

use super::{clashes, solution};
use crate::scan::{Reading, Scan, Verdict};
use crate::sudoku::Cell;

const RULE: &str = "+-----------+-----------+-----------+\n";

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
    fn of(cell: Cell, reading: &Reading, verdict: &Verdict) -> Self {
        if clashes(verdict).contains(&cell) {
            Self::Clash
        } else if reading.mistakes().contains(&cell) {
            Self::Mistake
        } else if reading.doubtful().contains(&cell) {
            Self::Doubtful
        } else if reading.printed()[cell].is_some() {
            Self::Clue
        } else if reading.written()[cell].is_some() {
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

    fn around(self, digit: char, coloured: bool) -> String {
        let (before, after, colour, _) = self.look();
        if coloured {
            format!("\x1b[{colour}m{before}{digit}{after}\x1b[0m")
        } else {
            format!("{before}{digit}{after}")
        }
    }
}

/// The message, how the page stands, and the grid with its legend.
pub fn describe(scan: &Scan, coloured: bool) -> String {
    let mut text = scan.message() + "\n";
    let Some(reading) = scan.reading() else { return text };
    if let Some(standing) = scan.standing().map(|standing| standing.to_string())
        && !text.contains(&standing)
    {
        text += &format!("{standing}.\n");
    }
    let solution = solution(scan.verdict());
    for &cell in reading.mistakes() {
        if let (Some(written), Some(right)) = (reading.written()[cell], solution.and_then(|grid| grid[cell])) {
            text += &format!("  {cell} is written {written} and should be {right}\n");
        }
    }

    let mut marks = Vec::new();
    for cell in Cell::all() {
        let mark = Mark::of(cell, reading, scan.verdict());
        let digit = solution.map_or(reading.printed()[cell].or(reading.written()[cell]), |grid| grid[cell]);
        text += if cell.index() % 27 == 0 { RULE } else { "" };
        text += if cell.column() % 3 == 0 { "|" } else { " " };
        text += &mark.around(digit.map_or('.', |digit| char::from(b'0' + digit.get())), coloured);
        text += if cell.column() == 8 { "|\n" } else { "" };
        marks.push(mark);
    }
    text += RULE;

    marks.retain(|&mark| mark != Mark::Open);
    marks.sort();
    marks.dedup();
    let legend: Vec<_> = marks.iter().map(|mark| format!("{} {}", mark.around('n', coloured), mark.look().3)).collect();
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
        let text = describe(&Scan::typed(PUZZLE.parse().unwrap(), written), false);
        assert!(text.contains("|[5] [3] (4)|!6! [7]  8 | 9   1   2 |\n"), "{text}");
        assert!(text.contains("r1c4 is written 9 and should be 6"), "{text}");
        assert!(text.find("1 mistake").unwrap() < text.find(RULE).unwrap());
        assert!(!text.contains('\x1b'));
    }

    #[test]
    fn a_clash_is_marked_and_nothing_is_filled_in() {
        let clashing = PUZZLE.replacen("53.", "535", 1).parse().unwrap();
        let text = describe(&Scan::typed(clashing, Grid::EMPTY), false);
        assert!(text.contains("|!5! [3] !5!| .  [7]  . |"), "{text}");
    }
}
