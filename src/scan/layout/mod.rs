//! What kind of puzzle a grid holds, measured from its lines, shading and marks before any digit is read.
//!
//! A [`Survey`] measures every edge, crossing and cell. Each of the other files then looks for one
//! pattern in it, over the whole grid, so that no single measurement decides anything.

mod cages;
mod edges;
mod margin;
mod marks;
mod network;
mod rectified;
mod regions;
mod seams;
mod shading;
mod sign;
mod survey;
mod units;

pub use cages::Cages;
pub use edges::{Groups, closed, edges};
use margin::Margins;
pub use rectified::Rectified;
pub use regions::Regions;
pub use shading::Shading;
use sign::Sign;
pub use survey::Survey;
use units::Units;

use super::marks::Signs;
use crate::sudoku::{CellSet, Kind, Rule};
use crate::vision::{LocatedGrid, Mesh, Orientation, Pyramid, smoothed};

/// How many crossings beyond a grid hint at another that overlaps it.
const OVERLAPPING: usize = 20;

/// A grid's layout, with its cells numbered as in the grid that it was measured on.
#[derive(Clone, Debug, PartialEq)]
pub struct Layout {
    kind: Kind,
    /// It has the marks of some other rule.
    unknown: bool,
    /// Its cells hold enough discs or squares to be such marks.
    shapes: bool,
    /// Lines, and not shading, show its diagonals.
    lined: bool,
    /// Its lines run on into whole cells, as those of grids that overlap do.
    overlapped: bool,
    regions: Regions,
    /// Its regions if its symbols prove to be very large, where that makes them plain.
    among_large_symbols: Option<Regions>,
    cages: Option<Cages>,
    /// The mesh on which they show best.
    mesh: Option<Mesh>,
    /// How strongly its survey points to dots, signs, shapes or lines, and what the reader of marks made of them.
    marked: Sign,
    signs: Option<Signs>,
    /// How strongly its margin points to clues outside the grid.
    outer: Sign,
    shading: Shading,
    /// Whether it is light on dark.
    pub inverted: bool,
    seam: Sign,
    /// Something is hinted at that is not in `kind`.
    doubtful: bool,
}

impl Layout {
    pub fn measure(pyramid: &Pyramid, grid: &LocatedGrid) -> Self {
        Self::measure_by(pyramid, grid, Cages::find, None)
    }

    /// The same for a grid whose marks have been read.
    pub(in crate::scan) fn with_signs(pyramid: &Pyramid, grid: &LocatedGrid, signs: Signs) -> Self {
        Self::measure_by(pyramid, grid, Cages::find, Some(signs))
    }

    /// The same for a grid whose cages have turned out to make no sense. They still count as a hint of a rule.
    pub fn without_cages(&self, pyramid: &Pyramid, grid: &LocatedGrid) -> Self {
        Self::measure_by(pyramid, grid, |_| (Sign::Hinted, None), self.signs.clone())
    }

    fn measure_by(
        pyramid: &Pyramid,
        grid: &LocatedGrid,
        find_cages: fn(&Survey) -> (Sign, Option<Cages>),
        signs: Option<Signs>,
    ) -> Self {
        let (mut survey, mesh) = survey(pyramid, &grid.mesh, signs.as_ref().map(Signs::covered).unwrap_or_default());
        signs.iter().for_each(|signs| survey.discount(signs));
        let margins = if grid.is_shared { Margins::default() } else { Margins::new(pyramid, &mesh, survey.ink) };
        let (size, units, (caged, cages)) = (survey.size, Units::find(&survey), find_cages(&survey));
        let (killer, windoku) = (caged == Sign::Shown, units.windows == Sign::Shown);
        let weights: Vec<_> = survey.edges.iter().map(|edge| edge.weight).collect();
        // The outlines of cages and windows wind too.
        let from_lines = |weights: &[f32]| Regions::from_lines(size, weights, caged == Sign::Absent && !windoku);
        let boxed = signs.as_ref().map(|signs| from_lines(&survey.weights_without(signs)));
        let lined = boxed.filter(|it| matches!(it, Regions::Boxes { .. })).unwrap_or_else(|| from_lines(&weights));
        let again = || Regions::from_inked_lines(&survey).or_else(|| Regions::among_cages(&survey).filter(|_| killer));
        let lined = if lined.numbers(size).is_some() { lined } else { again().unwrap_or(lined) };
        let coloured = Regions::from_colours(&survey);
        let explained = coloured.is_some() || units.shaded || killer;
        let (regions, two_sets) = match (lined, coloured) {
            (lined @ (Regions::Boxes { .. } | Regions::Jigsaw(_)), coloured) => {
                let differ = coloured.is_some_and(|coloured| coloured != lined);
                (lined, differ)
            }
            (lined, coloured) => (coloured.unwrap_or(lined), false),
        };
        let [fewer, more] = [units.diagonals[0].min(units.diagonals[1]), units.diagonals[0].max(units.diagonals[1])];
        let diagonal = more == Sign::Shown && fewer != Sign::Absent;
        let blocks = regions.numbers(size).filter(|_| size <= 9 && !units.shaded && (two_sets || !explained));
        let shading = blocks.map(|blocks| Shading::find(&survey, &blocks)).unwrap_or_default();
        // Four cells are too few to tell a pattern from a tablecloth's.
        let (barred, outer) = (marks::barred(&survey), if size > 4 { margins.clues() } else { Sign::Absent });
        let others = [
            marks::drawn(&survey, false),
            barred,
            if explained || !shading.is_empty() { Sign::Absent } else { marks::shaded(&survey) },
            outer,
            // Lines that run on from every side are only squared paper.
            Sign::of(
                grid.beyond as f32,
                [OVERLAPPING as f32, if grid.open_sides < 2 { OVERLAPPING as f32 } else { f32::INFINITY }],
            ),
            if (two_sets && shading.is_empty()) || (windoku && regions.numbers(size).is_none()) {
                Sign::Shown
            } else {
                Sign::Absent
            },
            if diagonal { Sign::Absent } else { more },
        ];
        let with_shapes = marks::drawn(&survey, true);
        let seam = seams::seam(&survey, &margins);
        let jigsaw = matches!(regions, Regions::Jigsaw(_) | Regions::Irregular(_));
        Self {
            kind: Kind::plain(size)
                .set(Rule::Jigsaw, jigsaw)
                .set(Rule::Killer, killer)
                .set(Rule::Diagonal, diagonal)
                .set(Rule::Windoku, windoku),
            unknown: others.contains(&Sign::Shown),
            shapes: with_shapes == Sign::Shown,
            lined: diagonal && !units.shaded,
            overlapped: grid.beyond >= OVERLAPPING,
            among_large_symbols: Regions::on_the_whole(size, &weights).filter(|_| regions == Regions::Unclear),
            regions,
            mesh: cages.is_some().then_some(mesh),
            cages,
            marked: with_shapes.max(barred),
            outer,
            signs,
            inverted: survey.inverted,
            seam,
            doubtful: others.into_iter().chain([caged, units.windows, with_shapes]).any(|sign| sign == Sign::Hinted)
                || !shading.is_empty(),
            shading,
        }
    }

    /// Takes the shapes in its cells for the page's own symbols, and not for the marks of a rule.
    pub fn take_shapes_for_symbols(&mut self) {
        self.shapes = false;
    }

    /// Symbols that nearly fill their cells make lines seem to break off, and single edges heavier or lighter.
    pub fn allow_for_large_symbols(&mut self) {
        self.regions = self.among_large_symbols.take().unwrap_or(self.regions.clone());
        self.seam = self.seam.min(Sign::Hinted);
    }

    /// Takes the readers' word for the corner in which a killer's sums are.
    pub fn put_sums_in(&mut self, corner: usize) {
        self.cages.iter_mut().for_each(|cages| cages.corner = corner);
    }

    /// The same layout, numbered as the grid reads after `turn`.
    pub fn oriented(&self, turn: Orientation) -> Self {
        let regions = match &self.regions {
            &Regions::Boxes { rows, columns } if turn.swaps_axes() => Regions::Boxes { rows: columns, columns: rows },
            Regions::Jigsaw(of) => {
                Regions::Jigsaw((0..of.len()).map(|cell| of[turn.source_cell(cell, self.size())]).collect())
            }
            Regions::Irregular(lines) => Regions::Irregular(edges::oriented(lines, turn, self.size())),
            other => other.clone(),
        };
        Self {
            regions,
            among_large_symbols: None,
            mesh: self.mesh.as_ref().map(|mesh| mesh.turned(turn)),
            cages: self.cages.as_ref().map(|cages| cages.oriented(turn, self.size())),
            signs: self.signs.as_ref().map(|signs| signs.oriented(turn)),
            shading: self.shading.oriented(turn, self.size()),
            ..*self
        }
    }

    /// Cells a side.
    pub fn size(&self) -> usize {
        self.kind.size
    }

    pub fn kind(&self) -> Kind {
        self.kind
    }

    pub fn regions(&self) -> &Regions {
        &self.regions
    }

    /// The evidence for a killer's cages, and the mesh on which they show best.
    pub fn cages(&self) -> Option<(&Cages, &Mesh)> {
        self.cages.as_ref().zip(self.mesh.as_ref())
    }

    /// Whether its survey shows dots, signs, shapes or lines, and whether it at least hints at them.
    pub fn shows_marks(&self) -> bool {
        self.marked == Sign::Shown
    }

    pub fn hints_at_marks(&self) -> bool {
        self.marked > Sign::Absent
    }

    pub fn hints_at_outer_clues(&self) -> bool {
        self.outer > Sign::Absent
    }

    pub(in crate::scan) fn signs(&self) -> Option<&Signs> {
        self.signs.as_ref()
    }

    pub fn shading(&self) -> &Shading {
        &self.shading
    }

    /// Whether it has cages or marks, and so may have few clues or none, with other ink around them.
    pub fn is_crowded(&self) -> bool {
        self.cages.is_some() || self.signs.is_some()
    }

    /// Whether it has the marks of some other rule.
    pub fn has_unknown_rules(&self) -> bool {
        self.unknown || self.shapes
    }

    /// Whether a drawn diagonal runs through a cell.
    pub fn crosses(&self, cell: usize) -> bool {
        self.lined && units::membership(cell, self.size()) & 3 != 0
    }

    /// Whether it may be one of several grids that overlap, none of which need have one solution by itself.
    pub fn is_overlapped(&self) -> bool {
        self.overlapped
    }

    /// Whether no rule is even hinted at that is not in its kind.
    pub fn is_complete(&self) -> bool {
        !self.has_unknown_rules() && !self.doubtful
    }

    /// Whether its lines do not meet, as where two pages overlap or a spine runs through it.
    pub fn is_broken(&self) -> bool {
        self.seam == Sign::Shown
    }

    /// Whether not even a hint of that shows.
    pub fn is_seamless(&self) -> bool {
        self.seam == Sign::Absent
    }
}

/// A survey of the grid, and the mesh that it was made on. Cages' outlines draw single crossings off
/// the grid's lines, so a killer is surveyed on a smoother mesh too, and the more decided survey is kept.
fn survey(pyramid: &Pyramid, mesh: &Mesh, covered: CellSet) -> (Survey, Mesh) {
    let first = Survey::new(pyramid, mesh, covered);
    let smooth = (first.walled() >= cages::WALLED[0]).then(|| smoothed(mesh)).flatten();
    let decided = |survey: &Survey| survey.edges.iter().map(|edge| edge.wall.clamp(0.0, 6.0)).sum::<f32>();
    let second = smooth.map(|mesh| (Survey::new(pyramid, &mesh, covered), mesh));
    second.filter(|(second, _)| decided(second) > decided(&first)).unwrap_or((first, mesh.clone()))
}
