//! Counting what scans got right and wrong, and the loss that the scorecard gives them.

use std::ops::AddAssign;

use serde::Serialize;

use super::{Label, Medium, Score};
use crate::scan::{Reading, Scan, Verdict};
use crate::sudoku::{Cell, Grid};

/// The loss for a wrong solution, for blame on a sound puzzle, and for a wrong answer that is called right.
const FALSEHOOD: f32 = 50.0;
/// The loss for a right answer that is accused, and for a written digit that is overlooked or invented with no doubt.
const MISREAD_ANSWER: f32 = 10.0;
/// The loss for a refusal or a question.
const REFUSAL: f32 = 1.0;
/// The loss for the right solution with a clue, a mark or a rule misread.
const MISREAD_CLUE: f32 = 0.5;

/// Counts over any number of pictures.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Tally {
    pub pictures: usize,
    /// Each picture adds the loss of the worst that was said of it.
    pub loss: f32,
    pub exact: usize,
    pub right: usize,
    pub refused: usize,
    /// Those of the refused for which the right rule is suggested.
    pub offered: usize,
    pub wrong: usize,
    /// Pictures with every clue right, whatever the verdict.
    pub clues_right: usize,
    /// Written digits in the labels, and how many of those were read as that written digit.
    pub written: usize,
    pub written_right: usize,
    /// Written digits that differ from the solution, and how many of those were called mistakes.
    pub mistakes: usize,
    pub mistakes_found: usize,
    /// Written digits that differ from the solution, and were read as the right digit without a doubt.
    pub called_right: usize,
    /// Cells that were called mistakes and are not.
    pub false_accusations: usize,
    /// In solved pictures, written digits that were read as empty without a doubt, and answers read in empty cells.
    pub overlooked: usize,
    pub invented: usize,
    /// Pictures that were said to have no solution or several, though their puzzle is sound or they show none.
    pub blamed: usize,
    /// Pictures that were taken for another kind, or said to have rules that they do not.
    pub misnamed: usize,
}

impl Tally {
    /// The counts of one picture; `scan` is `None` if it could not be scanned at all.
    pub fn of(label: &Label, scan: Option<&Scan>) -> Self {
        let score = scan.map_or(Score::Refused, |scan| label.score(scan));
        let renumbered = scan.and_then(|scan| label.numbered_as(scan));
        let label = renumbered.as_ref().unwrap_or(label);
        let solution = label.solution();
        let is_mistake = |cell| label.written[cell].zip(solution).is_some_and(|(digit, all)| all[cell] != Some(digit));
        let blames = matches!(scan.map(Scan::verdict), Some(Verdict::NoSolution(_) | Verdict::ManySolutions(_)));
        let is_misnamed = |scan: &Scan, kind| scan.unknown_rules || scan.kind().is_some_and(|read| read != kind);
        let mut tally = Self {
            pictures: 1,
            exact: usize::from(score == Score::Exact),
            right: usize::from(score == Score::Right),
            refused: usize::from(score == Score::Refused),
            offered: usize::from(score == Score::Refused && scan.is_some_and(|scan| label.is_offered_by(scan))),
            wrong: usize::from(score == Score::Wrong),
            clues_right: usize::from(scan.is_some_and(|scan| label.is_read_right(scan))),
            written: label.written.iter().count(),
            mistakes: label.written.iter().filter(|&(cell, _)| is_mistake(cell)).count(),
            blamed: usize::from(blames && (solution.is_some() || label.puzzle().is_none())),
            misnamed: usize::from(
                scan.zip(label.puzzle()).is_some_and(|(scan, it)| is_misnamed(scan, it.rules().kind())),
            ),
            ..Self::default()
        };
        let tells_writing = label.variant.is_none() || label.medium != Medium::Unsplit;
        if let Some((scan, reading)) = scan.zip(scan.and_then(Scan::reading)).filter(|_| tells_writing) {
            tally.count_answers(label, reading, scan.solution(), is_mistake);
        }
        tally.loss = tally.worst_loss();
        tally
    }

    /// Compares what was read as written with the label. `shown` is the solution that the scan gave.
    fn count_answers(
        &mut self,
        label: &Label,
        reading: &Reading,
        shown: Option<&Grid>,
        is_mistake: impl Fn(Cell) -> bool,
    ) {
        self.written_right = label.written.iter().filter(|&(cell, digit)| reading.written[cell] == Some(digit)).count();
        self.mistakes_found = reading.mistakes.iter().filter(|&&cell| is_mistake(cell)).count();
        self.false_accusations = reading.mistakes.len() - self.mistakes_found;
        let (Some(shown), Some(puzzle)) = (shown, label.puzzle()) else { return };
        for cell in shown.shape().cells().iter().filter(|cell| !reading.doubtful.contains(cell)) {
            let read = reading.printed[cell].or(reading.written[cell]);
            self.called_right += usize::from(is_mistake(cell) && read == shown[cell]);
            self.overlooked += usize::from(read.is_none() && label.written[cell].is_some());
            self.invented += usize::from(read.is_some() && puzzle.clues()[cell].or(label.written[cell]).is_none());
        }
    }

    /// Whether any solution is wrong, any sound puzzle blamed, or any answer misjudged.
    pub fn says_something_false(&self) -> bool {
        self.wrong + self.blamed + self.called_right + self.false_accusations > 0
    }

    fn worst_loss(&self) -> f32 {
        let outcomes = [
            (self.wrong + self.blamed + self.called_right, FALSEHOOD),
            (self.false_accusations + self.overlooked + self.invented, MISREAD_ANSWER),
            (self.refused, REFUSAL),
            (self.right, MISREAD_CLUE),
        ];
        outcomes.into_iter().find(|&(count, _)| count > 0).map_or(0.0, |(_, loss)| loss)
    }
}

impl AddAssign for Tally {
    fn add_assign(&mut self, other: Self) {
        self.pictures += other.pictures;
        self.loss += other.loss;
        self.exact += other.exact;
        self.right += other.right;
        self.refused += other.refused;
        self.offered += other.offered;
        self.wrong += other.wrong;
        self.clues_right += other.clues_right;
        self.written += other.written;
        self.written_right += other.written_right;
        self.mistakes += other.mistakes;
        self.mistakes_found += other.mistakes_found;
        self.called_right += other.called_right;
        self.false_accusations += other.false_accusations;
        self.overlooked += other.overlooked;
        self.invented += other.invented;
        self.blamed += other.blamed;
        self.misnamed += other.misnamed;
    }
}
