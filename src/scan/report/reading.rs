//! A page of any kind of puzzle, as read.

use std::borrow::Cow;

use super::Rivals;
use crate::ocr::Sign;
use crate::scan::Spot;
use crate::sudoku::{Cell, CellSet, Digit, Drawing, Edge, Grid, Kind, Outline, Puzzle, Rules};

/// What stands in one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry {
    Empty,
    Printed(Digit),
    Written(Digit),
}

/// The rules and the digits on a page, with whatever needs a second look.
#[derive(Clone, Debug, PartialEq)]
pub struct Reading {
    /// The rules, or the lines and sums as read where those make no rules.
    pub(crate) rules: Result<Rules, Box<Drawing>>,
    /// The clues, repairs included.
    pub(crate) printed: Grid,
    /// Handwriting, or a player's entries in an app. The solver never corrects them.
    pub(crate) written: Grid,
    pub(crate) doubtful: Vec<Cell>,
    /// The cells where the rules picked the reader's second choice.
    pub(crate) repaired: Vec<Cell>,
    /// The cells whose written digit is confidently read and wrong.
    pub(crate) mistakes: Vec<Cell>,
    /// The cells whose cage sum is in doubt, each with what it may be, the likeliest first.
    pub(crate) doubtful_sums: Vec<(Cell, Vec<u16>)>,
    /// Where there may or may not be a line.
    pub(crate) doubtful_edges: Vec<(Outline, Edge)>,
    /// Where a dot, a sign, a shape or a line may be misread.
    pub(crate) doubtful_marks: Vec<Spot>,
    /// Whether the clues themselves are handwritten.
    pub(crate) by_hand: bool,
    /// The question about the whole page that stands between it and a verdict.
    pub(crate) rivals: Option<Rivals>,
}

/// Something on a page that a person can be asked about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    Cell(Cell),
    Sum(Cell),
    Edge(Outline, Edge),
    Mark(Spot),
}

impl Question {
    /// Its cell, or the two on either side of its edge.
    pub(crate) fn places(self) -> CellSet {
        match self {
            Self::Cell(place) | Self::Sum(place) => CellSet::of(place),
            Self::Edge(_, edge) => edge.places().into_iter().collect(),
            Self::Mark(spot) => spot.cells.into_iter().collect(),
        }
    }
}

/// What a person says that a page shows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Correction {
    Cell(Cell, Entry),
    Sum(Cell, Option<u16>),
    /// Whether a line runs along this edge.
    Edge(Outline, Edge, bool),
    /// The sign at one spot. Only a scan's evidence can say which marks then follow.
    Mark(Spot, Sign),
    /// Of the digits that may be clues or entries, these are the clues.
    Clues(CellSet),
    /// The rules as a whole, and whether the page has others that we do not know.
    Rules(Box<Drawing>, bool),
}

impl Reading {
    /// The clues, repairs included.
    pub fn printed(&self) -> &Grid {
        &self.printed
    }

    /// The handwritten digits, or a player's entries in an app. The solver never corrects them.
    pub fn written(&self) -> &Grid {
        &self.written
    }

    /// The cells that could not be read with confidence.
    pub fn doubtful(&self) -> &[Cell] {
        &self.doubtful
    }

    /// The cells where the rules picked the reader's second choice.
    pub fn repaired(&self) -> &[Cell] {
        &self.repaired
    }

    /// The cells whose handwritten digit is confidently read and wrong.
    pub fn mistakes(&self) -> &[Cell] {
        &self.mistakes
    }

    /// A page with nothing in doubt.
    pub(crate) fn of(puzzle: &Puzzle, written: Grid) -> Self {
        Self::under(Ok(puzzle.rules().clone()), *puzzle.clues(), written)
    }

    /// The same for lines and sums that may make no rules.
    pub(crate) fn drawn(drawing: Drawing, printed: Grid, written: Grid) -> Self {
        Self::under(drawing.rules().map_err(|_| Box::new(drawing)), printed, written)
    }

    pub(in crate::scan) fn under(rules: Result<Rules, Box<Drawing>>, printed: Grid, written: Grid) -> Self {
        Self {
            rules,
            printed,
            written,
            doubtful: Vec::new(),
            repaired: Vec::new(),
            mistakes: Vec::new(),
            doubtful_sums: Vec::new(),
            doubtful_edges: Vec::new(),
            doubtful_marks: Vec::new(),
            by_hand: false,
            rivals: None,
        }
    }

    pub(crate) fn size(&self) -> usize {
        self.printed.size()
    }

    pub(crate) fn kind(&self) -> Kind {
        self.rules.as_ref().map_or_else(|drawing| drawing.kind(), Rules::kind)
    }

    pub(crate) fn drawing(&self) -> Cow<'_, Drawing> {
        self.rules.as_ref().map_or_else(|drawing| Cow::Borrowed(&**drawing), |rules| Cow::Owned(Drawing::of(rules)))
    }

    pub(crate) fn puzzle(&self) -> Option<Puzzle> {
        Puzzle::new(self.rules.clone().ok()?, self.printed).ok()
    }

    /// Everything in doubt. Lines come first, since they decide which sums there have to be.
    pub(crate) fn questions(&self) -> Vec<Question> {
        let edges = self.doubtful_edges.iter().map(|&(outline, edge)| Question::Edge(outline, edge));
        let sums = self.doubtful_sums.iter().map(|&(place, _)| Question::Sum(place));
        edges
            .chain(sums)
            .chain(self.doubtful_marks.iter().copied().map(Question::Mark))
            .chain(self.doubtful.iter().copied().map(Question::Cell))
            .collect()
    }

    /// The cells whose digit, sum or edge is in doubt.
    pub(crate) fn doubtful_places(&self) -> Vec<Cell> {
        let places = self.questions().into_iter().map(Question::places);
        places.fold(CellSet::EMPTY, |all, places| all | places).iter().collect()
    }

    /// The person's digits without those that may be misread, which must be neither built on nor blamed.
    pub(crate) fn surely_written(&self) -> Grid {
        let mut written = self.written;
        self.doubtful.iter().for_each(|&place| written[place] = None);
        written
    }

    /// What a cell holds.
    pub(crate) fn entry(&self, place: Cell) -> Entry {
        self.printed[place].map(Entry::Printed).or(self.written[place].map(Entry::Written)).unwrap_or(Entry::Empty)
    }

    /// Takes the person's word for it. What the rules had picked is in doubt again once they change.
    pub(crate) fn amend(&mut self, correction: &Correction) {
        let mut drawing = self.drawing().into_owned();
        match *correction {
            Correction::Clues(clues) => {
                let Some(Rivals::Clues(mut choices)) = self.rivals.take() else { return };
                for cell in choices.pop().unwrap_or_default().iter() {
                    let digit = self.printed[cell].take().or(self.written[cell].take());
                    *(if clues.contains(cell) { &mut self.printed[cell] } else { &mut self.written[cell] }) = digit;
                }
            }
            Correction::Cell(place, entry) => {
                (self.printed[place], self.written[place]) = match entry {
                    Entry::Empty => (None, None),
                    Entry::Printed(value) => (Some(value), None),
                    Entry::Written(value) => (None, Some(value)),
                };
                self.doubtful.retain(|&other| other != place);
                return self.repaired.retain(|&other| other != place);
            }
            Correction::Mark(spot, _) => self.doubtful_marks.retain(|&other| other != spot),
            Correction::Sum(place, sum) => {
                drawing.sums.remove(&place);
                drawing.sums.extend(sum.map(|sum| (place, sum)));
                self.doubtful_sums.retain(|&(other, _)| other != place);
            }
            Correction::Edge(outline, edge, drawn) => {
                drawing.walls_mut(outline).set(edge, drawn);
                self.doubtful_edges.retain(|&other| other != (outline, edge));
            }
            Correction::Rules(ref said, _) => {
                let kept = |outline| said.walls(outline) == drawing.walls(outline);
                self.doubtful_edges.retain(|&(outline, _)| kept(outline));
                self.doubtful_sums.retain(|_| kept(Outline::Cage));
                self.doubtful_marks.clear();
                (drawing, self.rivals) = (Drawing::clone(said), None);
            }
        }
        if drawing != *self.drawing() {
            self.doubtful.append(&mut self.repaired);
            self.rules = drawing.rules().map_err(|_| Box::new(drawing));
        }
    }
}
