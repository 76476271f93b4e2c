//! Judging scans against labels, and adding up the results.

use std::ops::AddAssign;

use serde::Serialize;

use super::{Label, Medium};
use crate::scan::{Reading, Scan, Verdict};
use crate::sudoku::{Cell, Grid, Solutions, solve};

/// How one picture fared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Score {
    /// The right status, and the clues of the label.
    Exact,
    /// The right solution, with some clue misread.
    Right,
    /// Anything that is neither right nor wrong.
    Refused,
    /// A solution that is not the puzzle's, or "several solutions" for a puzzle that has one.
    Wrong,
}

impl Label {
    /// Scores a scan of this label's picture.
    pub fn score(&self, scan: &Scan) -> Score {
        let Some(printed) = &self.printed else {
            return match scan.verdict() {
                Verdict::NoGrid => Score::Exact,
                Verdict::Solved(_) | Verdict::ManySolutions(_) => Score::Wrong,
                _ => Score::Refused,
            };
        };
        let exact_or =
            |other| if scan.reading().is_some_and(|read| self.clues_right(read)) { Score::Exact } else { other };
        let completes = |full: &Grid| printed.digits().all(|(cell, digit)| full[cell] == Some(digit));
        match (scan.verdict(), solve(printed)) {
            (Verdict::Solved(shown), Solutions::One(truth)) if *shown == truth => exact_or(Score::Right),
            (Verdict::ManySolutions(shown), Solutions::Many(..)) if completes(shown) => exact_or(Score::Right),
            (Verdict::Solved(_) | Verdict::ManySolutions(_), _) => Score::Wrong,
            (Verdict::NoSolution(_), Solutions::None(_)) => exact_or(Score::Refused),
            _ => Score::Refused,
        }
    }

    /// Every cell where a reading departs from the label, as in `r1c2 printed 5 read as written 6`.
    pub fn differences(&self, reading: &Reading) -> Vec<String> {
        let content = |printed: &Grid, written: &Grid, cell| match (printed[cell], written[cell]) {
            (Some(digit), _) => format!("printed {digit}"),
            (None, Some(digit)) => format!("written {digit}"),
            (None, None) => "empty".into(),
        };
        let Some(printed) = &self.printed else { return Vec::new() };
        Cell::all()
            .map(|cell| {
                (cell, content(printed, &self.written, cell), content(reading.printed(), reading.written(), cell))
            })
            .filter(|(_, truth, read)| truth != read)
            .map(|(cell, truth, read)| format!("{cell} {truth} read as {read}"))
            .collect()
    }

    fn clues_right(&self, reading: &Reading) -> bool {
        let Some(printed) = &self.printed else { return false };
        let together =
            |cell| reading.printed()[cell].or(reading.written()[cell]) == printed[cell].or(self.written[cell]);
        match self.medium {
            Medium::Paper => reading.printed() == printed,
            Medium::Screen if self.written == Grid::EMPTY => reading.printed() == printed && Cell::all().all(together),
            Medium::Screen | Medium::Unsplit => Cell::all().all(together),
        }
    }
}

/// Counts over any number of pictures.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Tally {
    pub pictures: usize,
    pub exact: usize,
    pub right: usize,
    pub refused: usize,
    pub wrong: usize,
    /// Pictures with every clue right, whatever the verdict.
    pub clues_right: usize,
    /// Written digits in the labels, and how many of those were read as that written digit.
    pub written: usize,
    pub written_right: usize,
    /// Written digits that differ from the solution, and how many of those were called mistakes.
    pub mistakes: usize,
    pub mistakes_found: usize,
    /// Cells that were called mistakes and are not.
    pub false_accusations: usize,
    /// In solved pictures, written digits that were read as empty without a doubt, and answers read in empty cells.
    pub overlooked: usize,
    pub invented: usize,
    /// Pictures of sound puzzles that were said to have no solution or several.
    pub blamed: usize,
}

impl Tally {
    /// The counts of one picture; `scan` is `None` if it could not be scanned at all.
    pub fn of(label: &Label, scan: Option<&Scan>) -> Self {
        let score = scan.map_or(Score::Refused, |scan| label.score(scan));
        let nothing = Reading::default();
        let reading = scan.and_then(Scan::reading).unwrap_or(&nothing);
        let truth = label.printed.as_ref().map(solve);
        let mistakes: Vec<Cell> = match &truth {
            Some(Solutions::One(solution)) => label
                .written
                .digits()
                .filter(|&(cell, digit)| solution[cell] != Some(digit))
                .map(|(cell, _)| cell)
                .collect(),
            _ => Vec::new(),
        };
        let mistakes_found = reading.mistakes().iter().filter(|cell| mistakes.contains(cell)).count();
        let verdict = scan.map(Scan::verdict);
        let blamed = matches!(verdict, Some(Verdict::NoSolution(_) | Verdict::ManySolutions(_)));
        let is_there = |cell| label.printed.unwrap_or_default()[cell].or(label.written[cell]).is_some();
        let is_read = |cell| reading.printed()[cell].or(reading.written()[cell]).is_some();
        let undoubted = Cell::all()
            .filter(|cell| matches!(verdict, Some(Verdict::Solved(_))) && !reading.doubtful().contains(cell));
        Self {
            pictures: 1,
            exact: usize::from(score == Score::Exact),
            right: usize::from(score == Score::Right),
            refused: usize::from(score == Score::Refused),
            wrong: usize::from(score == Score::Wrong),
            clues_right: usize::from(label.clues_right(reading)),
            written: label.written.digits().count(),
            written_right: label
                .written
                .digits()
                .filter(|&(cell, digit)| reading.written()[cell] == Some(digit))
                .count(),
            mistakes: mistakes.len(),
            mistakes_found,
            false_accusations: reading.mistakes().len() - mistakes_found,
            overlooked: undoubted.clone().filter(|&cell| label.written[cell].is_some() && !is_read(cell)).count(),
            invented: undoubted.filter(|&cell| is_read(cell) && !is_there(cell)).count(),
            blamed: usize::from(blamed && matches!(truth, Some(Solutions::One(_)))),
        }
    }
}

impl AddAssign for Tally {
    fn add_assign(&mut self, other: Self) {
        self.pictures += other.pictures;
        self.exact += other.exact;
        self.right += other.right;
        self.refused += other.refused;
        self.wrong += other.wrong;
        self.clues_right += other.clues_right;
        self.written += other.written;
        self.written_right += other.written_right;
        self.mistakes += other.mistakes;
        self.mistakes_found += other.mistakes_found;
        self.false_accusations += other.false_accusations;
        self.overlooked += other.overlooked;
        self.invented += other.invented;
        self.blamed += other.blamed;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const PUZZLE: &str = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

    /// A grid from its first cells.
    fn grid(start: &str) -> Grid {
        format!("{start:.<81}").parse().unwrap()
    }

    fn score(label: &Label, printed: &str) -> Score {
        label.score(&Scan::typed(grid(printed), Grid::EMPTY))
    }

    #[test]
    fn a_sound_puzzle_is_scored_by_its_solution_and_its_clues() {
        let label = Label::page(grid(PUZZLE), Grid::EMPTY);
        assert_eq!(score(&label, PUZZLE), Score::Exact);
        assert_eq!(score(&label, &PUZZLE.replacen("53.", "534", 1)), Score::Right);
        assert_eq!(score(&label, &PUZZLE.replacen("53.", "535", 1)), Score::Refused);
        assert_eq!(score(&label, &PUZZLE[..40]), Score::Wrong);
        assert_eq!(score(&label, &PUZZLE.chars().rev().collect::<String>()), Score::Wrong);
    }

    #[test]
    fn any_solution_is_wrong_where_there_is_none() {
        let misprint = PUZZLE.replacen("53.", "535", 1);
        let misprinted = Label::page(grid(&misprint), Grid::EMPTY);
        assert_eq!(score(&misprinted, &misprint), Score::Exact);
        assert_eq!(score(&misprinted, PUZZLE), Score::Wrong);
        let no_sudoku = Label { printed: None, ..misprinted };
        assert_eq!(score(&no_sudoku, PUZZLE), Score::Wrong);
        assert_eq!(score(&no_sudoku, "1"), Score::Wrong);
        assert_eq!(score(&no_sudoku, &misprint), Score::Refused);
    }

    #[test]
    fn only_an_app_may_have_its_entries_taken_for_clues() {
        let page = Label::page(grid(PUZZLE), grid("..4"));
        let merged = PUZZLE.replacen("53.", "534", 1);
        assert_eq!(score(&page, &merged), Score::Right);
        assert_eq!(score(&Label { medium: Medium::Screen, ..page }, &merged), Score::Exact);
    }

    #[test]
    fn an_invented_entry_counts_against_a_screenshot() {
        let screen = Label { medium: Medium::Screen, ..Label::page(grid(PUZZLE), Grid::EMPTY) };
        assert_eq!(score(&screen, PUZZLE), Score::Exact);
        let tally = Tally::of(&screen, Some(&Scan::typed(grid(PUZZLE), grid("..4"))));
        assert_eq!((tally.exact, tally.right, tally.invented), (0, 1, 1));
    }

    #[test]
    fn overlooked_answers_and_blame_are_counted() {
        let label = Label::page(grid(PUZZLE), grid("..46"));
        let tally = |printed: &str| Tally::of(&label, Some(&Scan::typed(grid(printed), grid("..4"))));
        assert_eq!((tally(PUZZLE).overlooked, tally(PUZZLE).blamed), (1, 0));
        assert_eq!(tally(&PUZZLE.replacen("53", "55", 1)).blamed, 1);
    }

    #[test]
    fn handwriting_is_counted_digit_by_digit() {
        // The solution's first row is 534678912: the 9 is a mistake, and the 8 is misread.
        let label = Label::page(grid(PUZZLE), grid("..49.8"));
        let scan = Scan::typed(grid(PUZZLE), grid("..49.3"));
        let tally = Tally::of(&label, Some(&scan));
        assert_eq!((tally.written, tally.written_right), (3, 2));
        assert_eq!((tally.mistakes, tally.mistakes_found, tally.false_accusations), (1, 1, 1));
        assert_eq!(label.differences(scan.reading().unwrap()), ["r1c6 written 8 read as written 3"]);
    }
}
