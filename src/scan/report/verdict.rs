//! The outcome of a scan.

use std::sync::Arc;

use super::{Advice, Cause, Glyphs, Reading, Rivals, Standing};
use crate::scan::evidence::Evidence;
use crate::sudoku::hint::Position;
use crate::sudoku::{Cell, CellSet, Grid, Kind, Puzzle, Solutions};
use crate::vision::Mesh;

/// What became of a puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// Confidently read, with exactly this solution.
    Solved(Grid),
    /// A grid is there, but the reading cannot be trusted.
    Unsure,
    /// Confidently read, and it has no solution. Holds the cells that clash, if any do.
    NoSolution(Vec<Cell>),
    /// Confidently read, and this is one of several solutions.
    ManySolutions(Grid),
    /// The solver reached its bound before it could tell.
    GaveUp,
    /// There is no Sudoku in the picture.
    NoGrid,
}

impl Verdict {
    /// Its name in JSON.
    pub(crate) fn name(&self) -> &'static str {
        match self {
            Self::Solved(_) => "solved",
            Self::Unsure => "unsure",
            Self::NoSolution(_) => "no_solution",
            Self::ManySolutions(_) => "many_solutions",
            Self::GaveUp => "error",
            Self::NoGrid => "no_grid",
        }
    }

    /// The full grid that it offers, which may be one of several.
    pub(crate) fn full_grid(&self) -> Option<&Grid> {
        match self {
            Self::Solved(solution) | Self::ManySolutions(solution) => Some(solution),
            _ => None,
        }
    }

    pub(crate) fn clashes(&self) -> &[Cell] {
        if let Self::NoSolution(places) = self { places } else { &[] }
    }
}

/// A verdict with the reading behind it.
#[derive(Clone, Debug)]
pub struct Scan {
    pub(in crate::scan) verdict: Verdict,
    pub(in crate::scan) reading: Option<Reading>,
    /// Whether the page shows marks of a rule that we cannot apply.
    pub(crate) unknown_rules: bool,
    /// Numbered as the puzzle reads upright.
    pub(crate) mesh: Option<Mesh>,
    pub(crate) advice: Option<Advice>,
    /// What the reader saw; `None` for typed digits.
    pub(crate) evidence: Option<Arc<Evidence>>,
    /// The page's own symbols, where they have no names.
    pub(crate) glyphs: Option<Arc<Glyphs>>,
    /// A message in place of the usual one, where the input says more than the verdict and the reading do.
    pub(crate) wording: Option<String>,
}

impl Scan {
    /// What became of the puzzle.
    pub fn verdict(&self) -> &Verdict {
        &self.verdict
    }

    /// The page as read; `None` without a grid.
    pub fn reading(&self) -> Option<&Reading> {
        self.reading.as_ref()
    }

    /// The rules and the clues; `None` unless they were read with confidence.
    pub fn puzzle(&self) -> Option<Puzzle> {
        self.reading.as_ref().filter(|_| self.verdict != Verdict::Unsure)?.puzzle()
    }

    /// The puzzle's only solution. Where there is none to trust, [`Scan::message`] says why.
    pub fn solution(&self) -> Option<&Grid> {
        if let Verdict::Solved(solution) = &self.verdict { Some(solution) } else { None }
    }

    /// Where a puzzle has no solution: the clues that repeat a value, and the cages that cannot make their sums.
    ///
    /// ```
    /// # let frame = sudokam::Frame::decode(sudokam::internal::sample::SAMPLE_JPEG)?;
    /// let scan = sudokam::Scanner::new()?.scan(&frame)?;
    /// for place in scan.clashes() {
    ///     println!("check {place}");
    /// }
    /// # assert!(scan.clashes().is_empty());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn clashes(&self) -> &[Cell] {
        self.verdict.clashes()
    }

    /// The grid's four corners in the frame's pixels, each `[x, y]`, clockwise from its top left as it reads.
    ///
    /// ```
    /// # use sudokam::{Frame, Scanner};
    /// # let frame = Frame::decode(sudokam::internal::sample::SAMPLE_JPEG)?;
    /// let [top_left, _, bottom_right, _] = Scanner::new()?.scan(&frame)?.corners().ok_or("no grid")?;
    /// assert!(top_left[0] < bottom_right[0] && top_left[1] < bottom_right[1]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn corners(&self) -> Option<[[f32; 2]; 4]> {
        let mesh = self.mesh.as_ref()?;
        // A sheet of overlapping grids need not be square, as its mesh is.
        let shape = self.reading.as_ref().map(|page| page.printed.shape()).filter(|it| it.width() != it.height());
        let (width, height) = shape.map_or((mesh.size(), mesh.size()), |shape| (shape.width(), shape.height()));
        let corners =
            [(0, 0), (0, width), (height, width), (height, 0)].map(|(row, column)| mesh.crossing(row, column));
        Some(corners.map(|corner| [corner.x, corner.y]))
    }

    #[doc(hidden)]
    pub fn kind(&self) -> Option<Kind> {
        self.reading.as_ref().map(Reading::kind)
    }

    /// Where the clues have several solutions under the rules in view: each list of further rules that gives exactly
    /// one, the shortest first. The page may give them in its caption.
    pub fn suggested_rules(&self) -> Vec<Vec<&'static str>> {
        match (self.rivals(), &self.verdict, self.puzzle()) {
            (Some(Rivals::Rules(lists)), ..) => lists.clone(),
            (_, Verdict::ManySolutions(_), Some(puzzle)) if self.evidence.is_none() => puzzle.suggested_rules(),
            _ => Vec::new(),
        }
    }

    /// The question about the whole page, if one stands between it and a verdict.
    pub(crate) fn rivals(&self) -> Option<&Rivals> {
        self.reading.as_ref()?.rivals.as_ref()
    }

    /// The sets of digits that may be the clues, where the print is in several styles. The last is all of them.
    pub(crate) fn clue_choices(&self) -> &[CellSet] {
        self.evidence.as_ref().map_or(&[], |evidence| &evidence.clue_choices)
    }

    /// The scan of a frame that holds no Sudoku.
    pub(crate) fn without_grid(advice: Option<Advice>) -> Self {
        let unknown_rules = advice == Some(Advice::Because(Cause::Symbols));
        Self {
            verdict: Verdict::NoGrid,
            reading: None,
            unknown_rules,
            mesh: None,
            advice,
            evidence: None,
            glyphs: None,
            wording: None,
        }
    }

    /// The scan of one of a page's grids, in which no Sudoku could be read.
    pub(crate) fn of_unread_grid(mesh: Mesh, advice: Option<Advice>) -> Self {
        let wording = match advice {
            Some(Advice::Because(_)) => None,
            _ => Some(format!("A {0}x{0} grid is there, and no Sudoku could be read in it.", mesh.size())),
        };
        Self { mesh: Some(mesh), wording, ..Self::without_grid(advice) }
    }

    /// The scan of a page of any kind, already judged.
    pub(crate) fn new(verdict: Verdict, reading: Reading) -> Self {
        Self { verdict, reading: Some(reading), ..Self::without_grid(None) }
    }

    /// The scan of a page whose clues and rules are taken as certain: it is solved, and its written digits are checked.
    /// With rules that we do not know, nothing but a single solution can be said of it.
    pub(crate) fn of_page(mut page: Reading, unknown_rules: bool) -> Self {
        let status = match page.rules.as_ref().map(|rules| rules.solve(&page.printed)) {
            Ok(Solutions::One(solution)) => Verdict::Solved(solution),
            Ok(Solutions::Many(solution, _)) if !unknown_rules => Verdict::ManySolutions(solution),
            Ok(Solutions::None(clashes)) if !unknown_rules => Verdict::NoSolution(clashes),
            Ok(Solutions::GaveUp) if !unknown_rules => Verdict::GaveUp,
            _ => Verdict::Unsure,
        };
        let is_wrong =
            |&(place, value): &(Cell, _)| matches!(&status, Verdict::Solved(full) if full[place] != Some(value));
        page.mistakes = page.surely_written().iter().filter(is_wrong).map(|(place, _)| place).collect();
        Self { unknown_rules, ..Self::new(status, page) }
    }

    /// The scan of a classic 9x9's digits that are known for certain.
    #[cfg(test)]
    pub(crate) fn typed(printed: Grid, written: Grid) -> Self {
        Self::of_page(Reading::of(&printed.into(), written), false)
    }

    /// Where the person stands in a solved puzzle, for hints and play.
    pub(crate) fn position(&self) -> Option<Position> {
        let (solution, page) = (self.solution()?, self.reading.as_ref()?);
        Some(Position::solved_by(&page.puzzle()?, &page.surely_written(), *solution))
    }

    /// How the person's own digits stand; `None` unless the puzzle is solved and written on.
    pub(crate) fn standing(&self) -> Option<Standing> {
        let (solution, page) = (self.solution()?, self.reading.as_ref()?);
        let right = page.surely_written().iter().filter(|&(place, value)| solution[place] == Some(value)).count();
        Some(match (page.mistakes.len(), page.doubtful.len()) {
            _ if page.written.iter().next().is_none() => return None,
            (0, 0) if right + page.printed.iter().count() == page.printed.shape().cells().len() => Standing::Complete,
            (0, 0) => Standing::RightSoFar(right),
            (0, doubtful) => Standing::Unchecked { right, doubtful },
            (wrong, _) => Standing::Mistakes(wrong),
        })
    }
}

/// Where a scan found its grid. A function, to keep the mesh out of the public methods of [`Scan`].
pub fn mesh_of(scan: &Scan) -> Option<&Mesh> {
    scan.mesh.as_ref()
}
