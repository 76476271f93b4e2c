//! Rules as a page shows them: lines between cells, sums in corners, and marks.
//!
//! Unlike [`Rules`], a drawing may be wrong. So it can hold a doubtful reading while a person puts it right.

use std::collections::BTreeMap;

use super::build::Rules;
use super::cage::Cage;
use super::each::Rule;
use super::error::RulesError;
use super::figure::{Edge, Figure};
use super::kind::{Kind, RuleSet};
use super::mark::Mark;
use super::plan::{Blocks, Plan};
use crate::sudoku::{Cell, CellSet, Shape};

/// What a line goes round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outline {
    Region,
    Cage,
}

/// The edges along which a line is drawn. The puzzle's border is not among them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Walls {
    right: CellSet,
    below: CellSet,
}

impl Walls {
    /// The outlines of these groups of cells.
    pub fn around(shape: &Shape, groups: impl Iterator<Item = CellSet>) -> Self {
        let mut walls = Self::default();
        for (group, cell) in groups.flat_map(|group| group.iter().map(move |cell| (group, cell))) {
            for outside in shape.neighbours(cell).filter(|&next| !group.contains(next)) {
                walls.set(Edge::between(cell, outside), true);
            }
        }
        walls
    }

    pub fn has(&self, edge: Edge) -> bool {
        match edge {
            Edge::Right(cell) => self.right.contains(cell),
            Edge::Below(cell) => self.below.contains(cell),
        }
    }

    pub fn set(&mut self, edge: Edge, drawn: bool) {
        let (set, cell) = match edge {
            Edge::Right(cell) => (&mut self.right, CellSet::of(cell)),
            Edge::Below(cell) => (&mut self.below, CellSet::of(cell)),
        };
        *set = if drawn { *set | cell } else { *set - cell };
    }

    /// The cells that no wall parts from this one.
    pub fn room(&self, start: Cell, shape: &Shape) -> CellSet {
        CellSet::flood(start, |cell| shape.neighbours(cell).filter(move |&next| !self.has(Edge::between(cell, next))))
    }
}

/// What a page shows of its rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Drawing {
    pub shape: Shape,
    /// The top left cell of each grid.
    pub grids: Vec<Cell>,
    /// The unmarked rules and the rules of marks. Whether it is a jigsaw, a killer or an overlap follows from its lines.
    pub named: RuleSet,
    /// The heavy lines round boxes or regions.
    pub regions: Walls,
    /// The cells that lie in some cage: none, unless it is a killer.
    pub caged: CellSet,
    pub cages: Walls,
    /// Each sum, by the cell that it is printed in.
    pub sums: BTreeMap<Cell, u16>,
    pub marks: Vec<Mark>,
    pub all_marks_given: bool,
}

impl Drawing {
    /// How these rules are drawn. A cage whose cells do not join side to side is drawn in pieces.
    pub fn of(rules: &Rules) -> Self {
        let (shape, cages) = (rules.shape(), rules.cages());
        Self {
            shape: *shape,
            grids: rules.grids().to_vec(),
            named: rules.kind().added.iter().filter(|rule| rule.is_unmarked() || rule.has_marks()).collect(),
            regions: Walls::around(shape, rules.regions().iter().map(|&(_, cells)| cells)),
            caged: cages.iter().flat_map(|cage| cage.places.iter().copied()).collect(),
            cages: Walls::around(shape, cages.iter().map(Cage::cells)),
            sums: cages.iter().map(|cage| (cage.head(), cage.sum)).collect(),
            marks: rules.marks().to_vec(),
            all_marks_given: rules.all_marks_given(),
        }
    }

    /// How many digits there are.
    pub fn size(&self) -> usize {
        self.shape.size()
    }

    pub fn walls(&self, outline: Outline) -> &Walls {
        if outline == Outline::Region { &self.regions } else { &self.cages }
    }

    pub fn walls_mut(&mut self, outline: Outline) -> &mut Walls {
        if outline == Outline::Region { &mut self.regions } else { &mut self.cages }
    }

    /// All that there is to draw besides lines, sums and digits. A mark that makes no sense is left out.
    pub fn figures(&self) -> Vec<Figure> {
        let plan = Plan { shape: self.shape, grids: self.grids.clone(), ..Plan::square(self.size(), Blocks::Boxes(1)) };
        let shades = self.named.iter().flat_map(|rule| (rule.definition().shading)(&plan)).map(Figure::Shade);
        shades.chain(self.marks.iter().filter_map(|mark| mark.figure(&self.shape))).collect()
    }

    /// The cells that are tinted.
    pub fn shaded(&self) -> CellSet {
        let tinted = |figure| if let Figure::Shade(cells) = figure { cells } else { CellSet::EMPTY };
        self.figures().into_iter().fold(CellSet::EMPTY, |all, figure| all | tinted(figure))
    }

    /// The same without its cages.
    pub fn uncaged(self) -> Self {
        Self { caged: CellSet::EMPTY, cages: Walls::default(), sums: BTreeMap::new(), ..self }
    }

    /// The rules that it shows, or the first thing wrong with it.
    pub fn rules(&self) -> Result<Rules, RulesError> {
        let bare = self.bare_rules()?;
        let mut rules = bare.of_kind(Kind { added: bare.kind().added | self.named, ..bare.kind() })?;
        if !self.marks.is_empty() || self.all_marks_given {
            rules = rules.with_marks(self.marks.clone(), self.all_marks_given)?;
        }
        let (mut cages, mut left) = (Vec::new(), self.caged);
        while let Some(head) = left.first() {
            let room = self.cages.room(head, &self.shape);
            match room.iter().filter_map(|cell| self.sums.get(&cell)).collect::<Vec<_>>()[..] {
                [&sum] => cages.push(Cage { sum, places: room.iter().collect() }),
                ref sums => return Err(RulesError::CageSums(head, sums.len())),
            }
            left -= room;
        }
        if cages.is_empty() { Ok(rules) } else { rules.with_cages(cages) }
    }

    /// What it seems to be, whether or not it is sound.
    pub fn kind(&self) -> Kind {
        Kind { size: self.size(), added: self.named }
            .set(Rule::Jigsaw, !self.bare_rules().is_ok_and(|rules| !rules.kind().has(Rule::Jigsaw)))
            .set(Rule::Killer, !self.caged.is_empty())
            .set(Rule::Overlap, self.grids.len() > 1)
    }

    /// Its grids with their usual boxes, and no other rule.
    pub fn boxed_rules(&self) -> Result<Rules, RulesError> {
        match self.grids.len() {
            1 => Rules::plain(self.size()),
            _ => Rules::overlapping(self.shape.width(), self.shape.height(), &self.grids),
        }
    }

    /// Its grids with the boxes or regions that are drawn, and no other rule.
    fn bare_rules(&self) -> Result<Rules, RulesError> {
        let mut labels = vec![None; self.shape.width() * self.shape.height()];
        for first in self.shape.cells().iter() {
            if labels[self.shape.number(first)].is_none() {
                self.regions.room(first, &self.shape).iter().for_each(|at| labels[self.shape.number(at)] = Some(first));
            }
        }
        if self.grids.len() == 1 {
            return Rules::from_regions(self.size(), &labels);
        }
        // The boxes of one grid may cut through those of another, and then the rooms are no regions.
        let boxed = self.boxed_rules()?;
        if Self::of(&boxed).regions == self.regions { Ok(boxed) } else { boxed.with_regions(&labels) }
    }
}
