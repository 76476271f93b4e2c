//! What a rule's file works from, and what it has to say.

use fastrand::Rng;

use super::cage::Cage;
use super::constraint::Constraint;
use super::error::RulesError;
use super::mark::{Mark, MarkKind, Span};
use super::unit::Unit;
use crate::sudoku::{Cell, CellSet, Grid, Level, Shape};

/// All that a puzzle's rules consist of, apart from their names.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    pub shape: Shape,
    /// The top left cell of each grid, in reading order. There is one, unless grids overlap.
    pub grids: Vec<Cell>,
    pub blocks: Blocks,
    /// In the order of their first cells.
    pub cages: Vec<Cage>,
    /// In the order of their first cells.
    pub marks: Vec<Mark>,
    /// Whether neighbours with no dot, bar or letter between them lack the relations that those stand for.
    pub all_marks_given: bool,
}

/// What the heavy lines of a grid go round.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Blocks {
    /// Boxes that are this many cells wide.
    Boxes(usize),
    /// A jigsaw's regions, in the order of their first cells.
    Regions(Vec<CellSet>),
}

/// One rule. Its file gives the fields that it needs, and takes the rest from [`Definition::BLANK`].
pub struct Definition {
    /// Its name in JSON and for `--rules`. The message `kind-NAME` has it for people.
    pub name: &'static str,
    /// Whether it applies to the whole grid with no marks or lines of its own, so that naming it is enough.
    pub is_unmarked: bool,
    /// The kinds of mark that it reads.
    pub marks: &'static [&'static MarkKind],
    /// Fails if it cannot apply to this plan. Marks have been checked already.
    pub check: fn(&Plan) -> Result<(), RulesError>,
    /// What it demands of the digits.
    pub constraints: fn(&Plan) -> Vec<Constraint>,
    /// The groups of cells that a page tints for it, apart from its marks.
    pub shading: fn(&Plan) -> Vec<CellSet>,
    /// For the generator: adds marks or cages that this solution keeps.
    pub fit: fn(&mut Plan, &Grid, Level, &mut Rng),
}

impl Definition {
    /// A rule that shows nothing and demands nothing.
    pub const BLANK: Self = Self {
        name: "",
        is_unmarked: false,
        marks: &[],
        check: |_| Ok(()),
        constraints: |_| Vec::new(),
        shading: |_| Vec::new(),
        fit: |_, _, _, _| {},
    };
}

impl Plan {
    /// One grid with no cages or marks.
    pub fn square(size: usize, blocks: Blocks) -> Self {
        let (shape, grids) = (Shape::square(size), vec![Cell::default()]);
        Self { shape, grids, blocks, cages: Vec::new(), marks: Vec::new(), all_marks_given: false }
    }

    pub fn size(&self) -> usize {
        self.shape.size()
    }

    /// The cells of the grid with this top left cell that pass a test of their row and column within that grid.
    pub fn select(&self, corner: Cell, test: impl Fn(usize, usize) -> bool) -> CellSet {
        let chosen = Cell::all(self.size()).filter(|cell| test(cell.row(), cell.column()));
        chosen.filter_map(|cell| Cell::new(corner.row() + cell.row(), corner.column() + cell.column())).collect()
    }

    /// The boxes or regions, in the order of their first cells.
    pub fn block_cells(&self) -> Vec<CellSet> {
        let (width, height) = match self.blocks {
            Blocks::Regions(ref regions) => return regions.clone(),
            Blocks::Boxes(width) => (width, self.size() / width),
        };
        let nth = |corner, index| self.select(corner, |row, column| row / height * height + column / width == index);
        let mut boxes: Vec<CellSet> =
            self.grids.iter().flat_map(|&corner| (0..self.size()).map(move |index| nth(corner, index))).collect();
        boxes.sort_by_key(|cells| cells.first());
        boxes.dedup();
        boxes
    }

    /// A constraint for each row, each column and each box, which every puzzle has. Where grids overlap, their numbers
    /// would not tell them apart, so they go by their first cells.
    pub fn plain_constraints(&self) -> Vec<Constraint> {
        let mut constraints = Vec::new();
        if let Blocks::Boxes(_) = self.blocks {
            for (index, cells) in self.block_cells().into_iter().enumerate() {
                let unit = if self.grids.len() == 1 { Unit::Box(index) } else { Unit::BoxAt(cells.head()) };
                constraints.push(Constraint::AllDifferent(unit, cells));
            }
        }
        for &corner in &self.grids {
            let row = |at| self.unit(Unit::Row(at), "unit-row-from", self.select(corner, |row, _| row == at));
            let column = |at| self.unit(Unit::Column(at), "unit-column-from", self.select(corner, |_, it| it == at));
            constraints.extend((0..self.size()).map(row).chain((0..self.size()).map(column)));
        }
        constraints
    }

    /// The demand that these cells of one grid all differ. They are called `usual` or, where grids overlap, by the
    /// message with this id and their first cell.
    pub fn unit(&self, usual: Unit, id: &'static str, cells: CellSet) -> Constraint {
        Constraint::AllDifferent(if self.grids.len() == 1 { usual } else { Unit::Named(id, cells.head()) }, cells)
    }

    /// The marks of one kind.
    pub fn marks_of(&self, kind: &MarkKind) -> impl Iterator<Item = &Mark> {
        self.marks.iter().filter(move |mark| mark.kind() == kind.name)
    }

    /// If all marks are given, the neighbours that have no dot, bar or letter between them; otherwise none.
    pub fn bare_edges(&self) -> Vec<(Cell, Cell)> {
        if !self.all_marks_given {
            return Vec::new();
        }
        let marked: Vec<&[Cell]> =
            self.marks.iter().filter(|mark| mark.span() == Span::Edge).map(Mark::cells).collect();
        self.shape.edges().filter(|&(a, b)| marked.binary_search(&&[a, b][..]).is_err()).collect()
    }

    /// For the generator: offers each two neighbours, with their numbers, to `mark`. Unless all marks are given, only
    /// about two in three of the marks that it makes are kept.
    pub fn mark_edges(&mut self, solution: &Grid, rng: &mut Rng, mark: impl Fn([Cell; 2], u8, u8) -> Option<Mark>) {
        let made = self.shape.edges().filter_map(|(a, b)| mark([a, b], solution[a]?.get(), solution[b]?.get()));
        self.marks.extend(made.filter(|_| self.all_marks_given || rng.u32(..3) > 0));
    }
}
