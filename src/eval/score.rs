//! Judging a scan against its label.

use serde::Serialize;

use super::{Label, Medium, Variant};
use crate::scan::{Advice, Reading, Scan, Verdict};
use crate::sudoku::{Cell, Digit, Grid, Puzzle, Rule, Solutions, Symbols};
use crate::vision::Orientation;

/// How one picture fared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Score {
    /// The right status, and the clues of the label.
    Exact,
    /// The right solution, with some clue, mark or rule misread.
    Right,
    /// Anything that is neither right nor wrong.
    Refused,
    /// A solution that is not the puzzle's, "several solutions" for a puzzle that has one, or any blame on a sound
    /// puzzle of another kind.
    Wrong,
}

impl Label {
    /// Scores a scan of this label's picture. To leave symbols unnamed is true of any page, and to misname them is not.
    pub fn score(&self, scan: &Scan) -> Score {
        let is_unnamed = scan.reading().is_some_and(|page| page.printed.symbols() == Symbols::Unnamed);
        let score = |label: &Self| label.numbered_as(scan).as_ref().unwrap_or(label).score_values(scan);
        // Symbols without names have no way up, so such a page is rightly shown as it is held.
        let turned = Orientation::all().filter(|_| is_unnamed).filter_map(|turn| self.turned(turn));
        let mut scores = turned.map(|label| score(&label));
        match scores.find(|score| matches!(score, Score::Exact | Score::Right)).unwrap_or_else(|| score(self)) {
            score if self.is_named_as(scan) => score,
            Score::Exact | Score::Right if is_unnamed => Score::Right,
            Score::Exact | Score::Right => Score::Wrong,
            score => score,
        }
    }

    fn score_values(&self, scan: &Scan) -> Score {
        let (status, is_variant) = (scan.verdict(), self.variant.is_some());
        let Some(puzzle) = self.puzzle() else {
            let truth = self.solution();
            return match status {
                Verdict::Solved(shown) if truth.is_some_and(|truth| !truth.iter().eq(shown.iter())) => Score::Wrong,
                Verdict::NoSolution(_) | Verdict::ManySolutions(_) if is_variant => Score::Wrong,
                _ if is_variant && scan.unknown_rules => Score::Exact,
                // To say that a grid is one of several is to notice its further rule.
                _ if matches!(self.variant, Some(Variant::Unknown(_))) && scan.advice == Some(Advice::WholeSheet) => {
                    Score::Exact
                }
                Verdict::Solved(_) if matches!(self.variant, Some(Variant::Unknown(_))) && has_marks(scan) => {
                    Score::Exact
                }
                Verdict::Solved(_) if truth.is_some() => Score::Right,
                Verdict::NoGrid if !is_variant => Score::Exact,
                Verdict::Solved(_) | Verdict::ManySolutions(_) if !is_variant => Score::Wrong,
                _ => Score::Refused,
            };
        };
        let exact_or = |other| if self.is_read_right(scan) { Score::Exact } else { other };
        let agrees = |part: &Grid, full: &Grid| {
            part.shape() == full.shape() && part.iter().all(|(place, value)| full[place] == Some(value))
        };
        match (status, puzzle.solve()) {
            (Verdict::Solved(shown), Solutions::One(truth)) if agrees(&truth, shown) => exact_or(Score::Right),
            (Verdict::Solved(shown), Solutions::One(truth)) if has_no_way_up(&puzzle) && is_turned(&truth, shown) => {
                let outline =
                    |puzzle: &Puzzle| (puzzle.rules().kind(), puzzle.rules().marks().len(), puzzle.clues().filled());
                if scan.puzzle().is_some_and(|read| outline(&read) == outline(&puzzle)) {
                    Score::Exact
                } else {
                    Score::Right
                }
            }
            (Verdict::ManySolutions(shown), Solutions::Many(..)) if agrees(puzzle.clues(), shown) => {
                exact_or(Score::Right)
            }
            (Verdict::Solved(_) | Verdict::ManySolutions(_), _) => Score::Wrong,
            (Verdict::NoSolution(_), Solutions::None(_)) => exact_or(Score::Refused),
            (Verdict::NoSolution(_), _) if is_variant => Score::Wrong,
            _ => Score::Refused,
        }
    }

    /// Whether a scan suggests further rules that the puzzle has, and that lead to its solution.
    pub fn is_offered_by(&self, scan: &Scan) -> bool {
        let (Some(puzzle), Some(read)) = (self.puzzle(), scan.reading().and_then(Reading::puzzle)) else {
            return false;
        };
        scan.suggested_rules().iter().any(|names| {
            let rules = names.iter().try_fold(read.rules().clone(), |rules, name| rules.with_rule(name));
            names.iter().all(|name| puzzle.rules().names().contains(name))
                && rules.is_ok_and(|rules| rules.solve(read.clues()) == puzzle.solve())
        })
    }

    /// The puzzle that the picture shows, if it is of a kind that we know.
    pub fn puzzle(&self) -> Option<Puzzle> {
        match &self.variant {
            Some(Variant::Known(puzzle)) => Some(Puzzle::clone(puzzle)),
            _ => self.printed.map(Puzzle::from),
        }
    }

    /// The picture's one solution, if it has one and the label tells it.
    pub fn solution(&self) -> Option<Grid> {
        match (&self.variant, self.puzzle().map(|puzzle| puzzle.solve())) {
            (Some(Variant::Unknown(solution) | Variant::Foreign(solution)), _) => solution.as_deref().copied(),
            (_, Some(Solutions::One(solution))) => Some(solution),
            _ => None,
        }
    }

    /// Everything in which a page departs from the label, as in `r1c2 printed 5 read as written 6`.
    pub fn differences(&self, page: &Reading) -> Vec<String> {
        let Some(puzzle) = self.puzzle() else { return Vec::new() };
        let (rules, printed, written) = (puzzle.rules(), puzzle.clues(), self.written);
        if page.kind() != rules.kind() {
            return vec![format!("{} read as {}", rules.kind(), page.kind())];
        } else if page.printed.shape() != rules.shape() {
            return vec!["the sheet's outline misread".to_owned()];
        }
        let text = |value: Digit| printed.symbols().text(value);
        let content = |printed: &Grid, written: &Grid, place| match (printed[place], written[place]) {
            (Some(value), _) => format!("printed {}", text(value)),
            (None, Some(value)) => format!("written {}", text(value)),
            (None, None) => "empty".into(),
        };
        let (drawing, truth) = (page.drawing(), Reading::of(&puzzle, written).drawing().into_owned());
        let sum = |sum: Option<&u16>| sum.map_or("no sum".into(), |sum| format!("sum {sum}"));
        let both = |place| {
            let cell = (place, content(printed, &written, place), content(&page.printed, &page.written, place));
            [cell, (place, sum(truth.sums.get(&place)), sum(drawing.sums.get(&place)))]
        };
        let unequal = rules.shape().cells().iter().flat_map(both).filter(|(_, truth, read)| truth != read);
        let lines = [
            (truth.regions != drawing.regions, "regions"),
            (truth.cages != drawing.cages, "cages"),
            (truth.grids != drawing.grids, "grids"),
            ((&truth.marks, truth.all_marks_given) != (&drawing.marks, drawing.all_marks_given), "marks"),
        ];
        let lines = lines.into_iter().filter(|&(differ, _)| differ).map(|(_, name)| format!("the {name} misread"));
        lines.chain(unequal.map(|(place, truth, read)| format!("{place} {truth} read as {read}"))).collect()
    }

    /// Whether the clues are the label's, and for another kind its rules too.
    pub(super) fn is_read_right(&self, scan: &Scan) -> bool {
        match (&self.variant, scan.reading()) {
            (Some(Variant::Known(puzzle)), Some(page)) => {
                page.rules.as_ref() == Ok(puzzle.rules()) && page.printed.iter().eq(puzzle.clues().iter())
            }
            _ => scan
                .reading()
                .is_some_and(|reading| reading.printed.shape() == Grid::EMPTY.shape() && self.clues_right(reading)),
        }
    }

    fn clues_right(&self, reading: &Reading) -> bool {
        let Some(printed) = &self.printed else { return false };
        let together =
            |cell| reading.printed()[cell].or(reading.written()[cell]) == printed[cell].or(self.written[cell]);
        match self.medium {
            Medium::Paper => reading.printed() == printed,
            Medium::Screen if self.written == Grid::EMPTY => reading.printed() == printed && Cell::all(9).all(together),
            Medium::Screen | Medium::Unsplit => Cell::all(9).all(together),
        }
    }
}

/// Whether a scan applies a rule that a label in a table has no way to give.
fn has_marks(scan: &Scan) -> bool {
    scan.kind().is_some_and(|kind| kind.added.iter().any(|rule| rule.has_marks() || rule == Rule::Overlap))
}

/// Whether it prints no digit, so that its solution is rightly shown as the page is held.
fn has_no_way_up(puzzle: &Puzzle) -> bool {
    puzzle.clues().filled().is_empty() && puzzle.rules().cages().is_empty()
}

fn is_turned(truth: &Grid, shown: &Grid) -> bool {
    let source = |turn: Orientation, cell: Cell| {
        let (row, column) = turn.source(cell.row(), cell.column(), truth.size());
        truth[Cell::new(row, column)?]
    };
    truth.shape() == shown.shape()
        && Orientation::all().any(|turn| shown.iter().all(|(cell, digit)| source(turn, cell) == Some(digit)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::eval::Tally;
    use crate::sudoku::{Kind, Level, Rules, generate_kind};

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

    fn generated(rule: &str) -> (Puzzle, Label) {
        let (puzzle, _) = generate_kind(Kind::CLASSIC.with(rule).unwrap(), Level::Easy, 1).unwrap();
        (puzzle.clone(), Label::of_variant(Variant::Known(Box::new(puzzle))))
    }

    fn scanned(rules: Rules, clues: Grid) -> Scan {
        Scan::of_page(Reading::of(&Puzzle::new(rules, clues).unwrap(), Grid::EMPTY), false)
    }

    #[test]
    fn marks_are_part_of_a_reading() {
        let (puzzle, label) = generated("kropki");
        let (rules, clues) = (puzzle.rules(), *puzzle.clues());
        assert_eq!(label.score(&scanned(rules.clone(), clues)), Score::Exact);
        let without = |index: usize| {
            let marks = [&rules.marks()[..index], &rules.marks()[index + 1..]].concat();
            scanned(rules.with_marks(marks, false).unwrap(), clues)
        };
        let missed = (0..rules.marks().len()).map(without).find(|scan| scan.solution().is_some()).unwrap();
        assert_eq!(label.score(&missed), Score::Right);
        assert_eq!(label.differences(missed.reading().unwrap()), ["the marks misread"]);
    }

    #[test]
    fn only_the_puzzles_own_rule_counts_as_offered() {
        let (puzzle, label) = generated("anti-knight");
        let scan = scanned(Rules::classic(), *puzzle.clues());
        assert!(label.is_offered_by(&scan));
        assert!(!generated("anti-king").1.is_offered_by(&scan));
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
    fn a_picture_has_the_loss_of_the_worst_that_is_said_of_it() {
        // The solution's first row is 534678912, so the 9 is a mistake.
        let label = Label::page(grid(PUZZLE), grid("..49"));
        let loss = |printed: &str, written| Tally::of(&label, Some(&Scan::typed(grid(printed), grid(written)))).loss;
        assert_eq!(loss(PUZZLE, "..49"), 0.0);
        assert_eq!(loss(&PUZZLE.replacen("53.", "534", 1), "...9"), 0.5);
        assert_eq!(Tally::of(&label, None).loss, 1.0);
        assert_eq!(["..19", "...9", "..49.8"].map(|written| loss(PUZZLE, written)), [10.0; 3]);
        assert_eq!(loss(PUZZLE, "..46"), 50.0);
        assert_eq!([&PUZZLE.replacen("53", "55", 1), &PUZZLE[..40]].map(|printed| loss(printed, "")), [50.0; 2]);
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
