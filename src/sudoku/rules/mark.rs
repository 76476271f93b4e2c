//! The marks that a puzzle carries besides its clues: dots, signs, thermometers and the like.

use std::cmp::Ordering;
use std::fmt;

use super::error::{MarkFault, RulesError};
use super::figure::{Edge, Figure, Glyph};
use crate::sudoku::{Cell, CellSet, Shape};

/// A kind of mark, as the file of its rule declares it.
pub struct MarkKind {
    /// Its name in JSON.
    pub name: &'static str,
    pub span: Span,
    /// The numbers of which it must carry one; empty if it carries none.
    pub values: &'static [u16],
    /// What a mark of this kind looks like. The mark has as many cells as its span asks for.
    pub figure: fn(&Mark) -> Figure,
}

/// The cells that a kind of mark lies on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Span {
    /// One cell.
    Cell,
    /// Two cells that share a side, in either order. A dot, a bar or a letter lies so.
    Edge,
    /// Two cells that share a side, in an order that matters.
    DirectedEdge,
    /// Cells in a line, each touching the one before at a side or a corner; no more than there are digits.
    Path,
    /// Cells anywhere, in any order; no more than there are digits.
    Area,
}

/// One mark of a puzzle, such as a thermometer or a dot between two cells. [`Mark::new`] makes one.
#[derive(Clone)]
pub struct Mark {
    kind: &'static MarkKind,
    cells: Vec<Cell>,
    value: Option<u16>,
}

impl MarkKind {
    /// A mark of this kind on these cells.
    pub fn on(&'static self, cells: impl IntoIterator<Item = Cell>, value: Option<u16>) -> Mark {
        let mut cells: Vec<Cell> = cells.into_iter().collect();
        if matches!(self.span, Span::Edge | Span::Area) {
            cells.sort_unstable();
        }
        Mark { kind: self, cells, value }
    }
}

impl Mark {
    /// The name of its kind, as in JSON.
    pub fn kind(&self) -> &'static str {
        self.kind.name
    }

    /// Its cells: a thermometer's from the bulb, and of a greater-than sign the greater one first.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// The number that it carries, if its kind has one.
    pub fn value(&self) -> Option<u16> {
        self.value
    }

    pub(super) fn span(&self) -> Span {
        self.kind.span
    }

    pub(super) fn cell_set(&self) -> CellSet {
        self.cells.iter().copied().collect()
    }

    /// What it looks like; `None` if it makes no sense in this shape.
    pub(super) fn figure(&self, shape: &Shape) -> Option<Figure> {
        self.fault(shape).is_none().then(|| (self.kind.figure)(self))
    }

    /// This glyph on the edge between its two cells.
    pub(super) fn on_edge(&self, glyph: Glyph) -> Figure {
        Figure::OnEdge(Edge::between(self.cells[0], self.cells[1]), glyph)
    }

    /// Fails, naming the mark, if it makes no sense in this shape.
    pub(super) fn check(&self, shape: &Shape) -> Result<(), RulesError> {
        self.fault(shape).map_or(Ok(()), |fault| Err(RulesError::Mark(self.to_string(), fault)))
    }

    fn fault(&self, shape: &Shape) -> Option<MarkFault> {
        let (cells, span) = (&self.cells, self.kind.span);
        let (fewest, most) = match span {
            Span::Cell => (1, 1),
            Span::Edge | Span::DirectedEdge => (2, 2),
            Span::Path | Span::Area => (2, shape.size()),
        };
        if !(fewest..=most).contains(&cells.len()) {
            return Some(MarkFault::Length { cells: cells.len(), fewest, most });
        }
        if let Some(&outside) = cells.iter().find(|&&cell| !shape.contains(cell)) {
            return Some(MarkFault::Outside(outside));
        }
        if let Some(index) = (0..cells.len()).find(|&index| cells[..index].contains(&cells[index])) {
            return Some(MarkFault::Twice(cells[index]));
        }
        for (&a, &b) in cells.iter().zip(&cells[1..]) {
            let (down, across) = (a.row().abs_diff(b.row()), a.column().abs_diff(b.column()));
            match span {
                Span::Edge | Span::DirectedEdge if down + across > 1 => return Some(MarkFault::NoSide(a, b)),
                Span::Path if down.max(across) > 1 => return Some(MarkFault::NoTouch(a, b)),
                _ => {}
            }
        }
        let values = self.kind.values;
        let fits = self.value.map_or(values.is_empty(), |value| values.contains(&value));
        (!fits).then_some(MarkFault::Value(values))
    }

    fn key(&self) -> (&[Cell], &str, Option<u16>) {
        (&self.cells, self.kind.name, self.value)
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the {} mark", self.kind.name)?;
        self.cells.first().map_or(Ok(()), |first| write!(f, " at {first}"))
    }
}

impl fmt::Debug for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.key().fmt(f)
    }
}

impl PartialEq for Mark {
    fn eq(&self, other: &Self) -> bool {
        self.key() == other.key()
    }
}

impl Eq for Mark {}

impl PartialOrd for Mark {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Ord for Mark {
    fn cmp(&self, other: &Self) -> Ordering {
        self.key().cmp(&other.key())
    }
}
