//! Putting rules together, and checking that they make sense.

use std::fmt;
use std::ops::Deref;
use std::sync::{Arc, LazyLock, OnceLock};

use fastrand::Rng;

use super::cage::Cage;
use super::each::{Rule, jigsaw, overlap};
use super::error::RulesError;
use super::kind::Kind;
use super::mark::{Mark, Span};
use super::plan::{Blocks, Plan};
use super::tables::Tables;
use crate::sudoku::solve::Model;
use crate::sudoku::{Cell, Grid, LARGEST, Level, SMALLEST, Shape, Symbols};

/// The most marks that a puzzle may have, which is enough for two on every edge of the largest sheet.
const MOST_MARKS: usize = 2048;
/// The most of those that may be areas. The solver compares each area with every other.
const MOST_AREAS: usize = 128;
/// The labels of regions in JSON, in order.
const LABELS: &[u8] = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

/// A puzzle's shape, and all that it demands of the digits. Cheap to clone; keep one to solve many sets of clues.
#[derive(Clone)]
pub struct Rules(Arc<Shared>);

struct Shared {
    kind: Kind,
    plan: Plan,
    tables: Tables,
    /// The constraints in the general solver's form, made when first needed.
    model: OnceLock<Model>,
}

impl Rules {
    /// The plain 9x9.
    pub fn classic() -> Self {
        static CLASSIC: LazyLock<Rules> = LazyLock::new(|| Rules::of(Kind::CLASSIC, Plan::square(9, Blocks::Boxes(3))));
        CLASSIC.clone()
    }

    /// Rows, columns and the usual boxes: square, or else as near square as may be and wider than tall.
    pub fn plain(size: usize) -> Result<Self, RulesError> {
        let width = box_widths(checked_size(size)?).find(|width| width * width >= size);
        Self::boxed(size, width.ok_or(RulesError::Boxes(size))?)
    }

    /// Rows, columns and boxes that are `width` cells wide.
    pub fn boxed(size: usize, width: usize) -> Result<Self, RulesError> {
        match box_widths(checked_size(size)?).find(|&possible| possible == width) {
            Some(_) if size == 9 => Ok(Self::classic()),
            Some(_) => Ok(Self::of(Kind::plain(size), Plan::square(size, Blocks::Boxes(width)))),
            None => Err(RulesError::Boxes(size)),
        }
    }

    /// Rows, columns and regions, from a label for each cell, row by row. It is a jigsaw unless they are boxes.
    pub fn from_regions<T: PartialEq>(size: usize, labels: &[T]) -> Result<Self, RulesError> {
        Self::divided(Kind::plain(size), Plan::square(checked_size(size)?, Blocks::Boxes(size)), labels)
    }

    /// Plain 9x9s that share cells, as in a samurai. `grids` has the top left cell of each, on a sheet of up to 21x21.
    pub fn overlapping(width: usize, height: usize, grids: &[Cell]) -> Result<Self, RulesError> {
        Ok(Self::of(Kind::CLASSIC.set(Rule::Overlap, true), overlap::plan(width, height, grids)?))
    }

    /// These rules with other regions, from a label for each position of the sheet. Labels outside the grids are ignored.
    pub fn with_regions<T: PartialEq>(&self, labels: &[T]) -> Result<Self, RulesError> {
        Self::divided(self.kind(), self.0.plan.clone(), labels)
    }

    /// These rules and the one with this name, such as `anti-knight`. A rule of marks has no effect until
    /// [`Rules::with_marks`] gives them. Regions, cages and overlapping grids come only by their own methods.
    pub fn with_rule(&self, name: &str) -> Result<Self, RulesError> {
        let rule = Rule::named(name).ok_or_else(|| RulesError::unknown_rule(name, &Rule::listed()))?;
        if !rule.is_unmarked() && !rule.has_marks() && !self.kind().has(rule) {
            return Err(RulesError::NotByName(rule.name()));
        }
        self.of_kind(self.kind().set(rule, true))
    }

    /// These rules, with or without every digit on each of the two long diagonals.
    pub fn with_diagonals(&self, diagonal: bool) -> Self {
        self.of_kind(self.kind().set(Rule::Diagonal, diagonal)).expect("every grid has diagonals")
    }

    /// These rules, with or without every digit in each of a windoku's windows.
    pub fn with_windows(&self, windoku: bool) -> Result<Self, RulesError> {
        self.of_kind(self.kind().set(Rule::Windoku, windoku))
    }

    /// These rules with these cages in place of any that they had. The cages need not cover the grid.
    pub fn with_cages(&self, cages: Vec<Cage>) -> Result<Self, RulesError> {
        Self::checked(self.kind(), Plan { cages, ..self.0.plan.clone() })
    }

    /// These rules with these marks in place of any that they had, and with the rules that the marks belong to.
    ///
    /// If `all_given`, neighbours with no dot, bar or letter between them lack every relation that the puzzle's rules
    /// would mark so. White dots alone mean the rule `consecutive`; for `kropki`, name it first.
    ///
    /// ```
    /// use sudokam::{Cell, Mark, Rules, Solutions, Symbols};
    ///
    /// let rules = Rules::plain(4)?.with_marks(vec![Mark::new("thermo", Cell::all(4).take(4), None)?], false)?;
    /// let Solutions::Many(first, _) = rules.solve(&rules.empty_grid(Symbols::FromOne)) else { panic!() };
    /// assert!(rules.names() == ["thermo"] && first.to_string().starts_with("1234"));
    /// # Ok::<(), sudokam::RulesError>(())
    /// ```
    pub fn with_marks(&self, marks: Vec<Mark>, all_given: bool) -> Result<Self, RulesError> {
        Self::checked(self.kind(), Plan { marks, all_marks_given: all_given, ..self.0.plan.clone() })
    }

    /// How many digits there are, which is also how many cells a row has.
    pub fn size(&self) -> usize {
        self.kind().size
    }

    /// The cells that the puzzle has.
    pub fn shape(&self) -> &Shape {
        &self.0.plan.shape
    }

    /// A grid of that shape with no digits.
    pub fn empty_grid(&self, symbols: Symbols) -> Grid {
        Grid::of_shape(*self.shape(), symbols)
    }

    /// The top left cell of each grid. There is one, unless grids overlap.
    pub fn grids(&self) -> &[Cell] {
        &self.0.plan.grids
    }

    /// The names of the rules that apply besides rows, columns and boxes, in alphabetical order.
    pub fn names(&self) -> Vec<&'static str> {
        self.kind().rules()
    }

    /// A character for each position of the sheet, row by row, equal within a box or region; `#` outside the grids.
    pub fn region_labels(&self) -> String {
        let label = |cell| self.regions().iter().zip(LABELS).find(|((_, region), _)| region.contains(cell));
        self.shape().positions().map(|cell| cell.and_then(label).map_or('#', |(_, &label)| label.into())).collect()
    }

    /// A killer's cages, in the order of their first cells.
    pub fn cages(&self) -> &[Cage] {
        &self.0.plan.cages
    }

    /// The marks, in the order of their first cells.
    pub fn marks(&self) -> &[Mark] {
        &self.0.plan.marks
    }

    /// Whether neighbours with no dot, bar or letter between them lack the relations that those stand for.
    pub fn all_marks_given(&self) -> bool {
        self.0.plan.all_marks_given
    }

    #[doc(hidden)]
    pub fn kind(&self) -> Kind {
        self.0.kind
    }

    /// Whether a grid has the shape of these rules, and a symbol for each digit that they have and no more.
    pub(in crate::sudoku) fn fits(&self, grid: &Grid) -> bool {
        let is_spelt = !matches!(grid.symbols(), Symbols::Alphabet(it) if it.characters().len() != self.size());
        grid.shape() == self.shape() && grid.is_in_range() && is_spelt
    }

    /// The plain rules of a size. A size that has no boxes, such as 5, gets rows and columns alone.
    pub(crate) fn usual(size: usize) -> Self {
        Self::plain(size)
            .unwrap_or_else(|_| Self::of(Kind::plain(size), Plan::square(size, Blocks::Boxes(size))).called_jigsaw())
    }

    /// These rules, called a jigsaw even if their regions happen to be boxes.
    pub(crate) fn called_jigsaw(&self) -> Self {
        let blocks = Blocks::Regions(self.0.plan.block_cells());
        Self::of(self.kind().set(Rule::Jigsaw, true), Plan { blocks, ..self.0.plan.clone() })
    }

    /// These rules with the unmarked rules and the rules of marks that `kind` names, in place of their own.
    pub(crate) fn of_kind(&self, kind: Kind) -> Result<Self, RulesError> {
        if kind == self.kind() { Ok(self.clone()) } else { Self::checked(kind, self.0.plan.clone()) }
    }

    /// These rules with the marks and cages of every rule of `kind`, drawn at random so that `solution` keeps them.
    pub(in crate::sudoku) fn fitted(
        &self,
        kind: Kind,
        all_marks_given: bool,
        solution: &Grid,
        level: Level,
        rng: &mut Rng,
    ) -> Result<Self, RulesError> {
        let mut plan = Plan { all_marks_given, ..self.0.plan.clone() };
        kind.added.iter().for_each(|rule| (rule.definition().fit)(&mut plan, solution, level, rng));
        let mut kinds = kind.added.iter().flat_map(|rule| rule.definition().marks);
        plan.all_marks_given &= kinds.any(|kind| kind.span == Span::Edge);
        Self::checked(kind, plan)
    }

    pub(in crate::sudoku) fn model(&self) -> &Model {
        self.0.model.get_or_init(|| Model::new(&self.0.tables))
    }

    fn divided<T: PartialEq>(kind: Kind, plan: Plan, labels: &[T]) -> Result<Self, RulesError> {
        let regions = jigsaw::regions(&plan.shape, labels)?;
        let mut boxed = box_widths(kind.size).map(|width| Plan { blocks: Blocks::Boxes(width), ..plan.clone() });
        let boxed = boxed.find(|boxed| boxed.block_cells() == regions);
        Self::checked(kind, boxed.unwrap_or(Plan { blocks: Blocks::Regions(regions), ..plan }))
    }

    /// Puts a plan in order, names the rules that its parts belong to, and has each rule check it.
    fn checked(kind: Kind, mut plan: Plan) -> Result<Self, RulesError> {
        plan.cages.iter_mut().for_each(|cage| cage.places.sort_unstable());
        plan.cages.sort_by_key(Cage::head);
        plan.marks.sort();
        plan.marks.dedup();
        let areas = plan.marks.iter().filter(|mark| mark.span() == Span::Area).count();
        if plan.marks.len() > MOST_MARKS || areas > MOST_AREAS {
            return Err(RulesError::TooManyMarks { marks: MOST_MARKS, areas: MOST_AREAS });
        }
        plan.marks.iter().try_for_each(|mark| mark.check(&plan.shape))?;
        let mut kind = kind
            .set(Rule::Jigsaw, matches!(plan.blocks, Blocks::Regions(_)))
            .set(Rule::Killer, !plan.cages.is_empty())
            .set(Rule::Overlap, plan.grids.len() > 1);
        // A mark that only one rule reads names that rule first, since it may read the other marks too.
        for most_readers in [1, usize::MAX] {
            for mark in &plan.marks {
                let readers = || Rule::all().filter(|rule| rule.reads(mark));
                if !readers().any(|rule| kind.has(rule)) && readers().count() <= most_readers {
                    kind = readers().take(1).fold(kind, |kind, rule| kind.set(rule, true));
                }
            }
        }
        plan.all_marks_given &= kind.added.iter().any(Rule::has_marks);
        kind.added.iter().try_for_each(|rule| (rule.definition().check)(&plan))?;
        Ok(Self::of(kind, plan))
    }

    fn of(kind: Kind, plan: Plan) -> Self {
        let added = kind.added.iter().flat_map(|rule| (rule.definition().constraints)(&plan));
        let tables = Tables::new(plan.shape, plan.plain_constraints().into_iter().chain(added));
        Self(Arc::new(Shared { kind, plan, tables, model: OnceLock::new() }))
    }
}

/// The constraints are no part of the public API.
#[doc(hidden)]
impl Deref for Rules {
    type Target = Tables;

    #[inline]
    fn deref(&self) -> &Tables {
        &self.0.tables
    }
}

impl PartialEq for Rules {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || (self.0.kind, &self.0.plan) == (other.0.kind, &other.0.plan)
    }
}

impl Eq for Rules {}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (cages, marks, all_given) = (self.cages(), self.marks(), self.all_marks_given());
        write!(f, "Rules({}, {}, {cages:?}, {marks:?}, {all_given})", self.kind(), self.region_labels())
    }
}

fn checked_size(size: usize) -> Result<usize, RulesError> {
    if (SMALLEST..=LARGEST).contains(&size) { Ok(size) } else { Err(RulesError::Size(size)) }
}

fn box_widths(size: usize) -> impl Iterator<Item = usize> {
    (2..size).filter(move |&width| size.is_multiple_of(width))
}
