//! The rules that a page shows, and how much may be said on the strength of them.

use super::MarkEvidence;
use super::cages::{CageEvidence, edge};
use crate::scan::layout::{Layout, Regions, edges};
use crate::sudoku::{self, Drawing, Kind, Outline, Rule, Rules, Walls};
use crate::vision::LocatedGrid;

/// A line this near halfway between thin and heavy is in doubt, on a scale from -1 to 1.
const UNCLEAR: f32 = 0.4;

/// What may be said of a page, the least first. Each allows all that those before it do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Footing {
    /// Its lines do not meet, or part it into no regions.
    None,
    /// It shows no boxes, so it may be another game, or leaves open where its grids overlap: a question.
    Unboxed,
    /// It may have rules that we do not know: a solution, if the clues as first read have only one.
    Unknown,
    /// A solution.
    Sound,
    /// It is one whole classic grid with plain boxes: that it has no solution, which no further rule could mend.
    Boxed,
    /// No other rule is even hinted at: that it has several solutions.
    Plain,
}

/// The evidence for a page's rules.
#[derive(Clone, Debug)]
pub struct Ruling {
    pub kind: Kind,
    /// The rules apart from `cages` and `marks`, or the lines as read where those make none.
    pub rules: Result<Rules, Box<Drawing>>,
    /// Cages that were read from a picture.
    pub cages: Option<CageEvidence>,
    pub marks: Option<MarkEvidence>,
    /// The lines between regions that are in doubt.
    pub doubtful: Vec<(Outline, sudoku::Edge)>,
    pub footing: Footing,
    /// Whether the page has the marks of a rule that we do not know.
    pub unknown: bool,
    /// Whether anything hints that the grid is made of two sheets.
    pub seamed: bool,
    /// Whether a person has said that these are its rules.
    pub vouched: bool,
}

impl Ruling {
    /// Rules that a person has vouched for.
    pub fn settled(rules: Rules, unknown: bool) -> Self {
        let footing = if unknown { Footing::Unknown } else { Footing::Plain };
        Self {
            kind: rules.kind(),
            rules: Ok(rules),
            cages: None,
            marks: None,
            doubtful: Vec::new(),
            footing,
            unknown,
            seamed: false,
            vouched: true,
        }
    }

    pub fn of(layout: &Layout, grid: &LocatedGrid, cages: Option<CageEvidence>) -> Self {
        let (kind, size, unknown) = (layout.kind(), layout.size(), layout.has_unknown_rules());
        let numbers = layout.regions().numbers(size);
        // In a square size boxes have only one shape, so a person can be asked whether it has them.
        let has_regions = numbers.is_some() || (size.isqrt().pow(2) == size && !kind.has(Rule::Jigsaw));
        let regions = numbers.as_ref().map_or_else(|| Rules::plain(size), |numbers| Rules::from_regions(size, numbers));
        let rules = regions
            .and_then(|rules| rules.with_diagonals(kind.has(Rule::Diagonal)).with_windows(kind.has(Rule::Windoku)));
        let mut ruling = Self {
            kind,
            cages,
            seamed: !layout.is_seamless(),
            vouched: false,
            ..Self::settled(Rules::classic(), unknown)
        };
        ruling.footing = match () {
            () if rules.is_err()
                || !has_regions
                || layout.is_broken()
                || kind.has(Rule::Killer) != ruling.cages.is_some() =>
            {
                Footing::None
            }
            () if numbers.is_none() && *layout.regions() != Regions::Faint => Footing::Unboxed,
            () if unknown || layout.is_overlapped() => Footing::Unknown,
            () if kind != Kind::CLASSIC || grid.seen <= 0.7 || grid.runs_on || grid.parted || numbers.is_none() => {
                Footing::Sound
            }
            () if !layout.is_complete() => Footing::Boxed,
            () => Footing::Plain,
        };
        ruling.rules = Ok(rules.unwrap_or_else(|_| Rules::classic()));
        if let (Regions::Irregular(lines), Ok(rules)) = (layout.regions(), &ruling.rules) {
            let mut drawing = Drawing { regions: Walls::default(), ..Drawing::of(rules) };
            for (edge, &line) in edges(size).filter_map(|cells| edge(cells, size)).zip(lines) {
                drawing.regions.set(edge, line > 0.0);
                ruling.doubtful.extend((line.abs() < UNCLEAR).then_some((Outline::Region, edge)));
            }
            ruling.rules = Err(Box::new(drawing));
        }
        ruling
    }

    /// Adds the marks that a layout has. Those that cannot apply are a rule that we do not know.
    pub fn add_marks(&mut self, layout: &Layout, has_numbers: bool) {
        self.marks = MarkEvidence::of(layout, has_numbers);
        if layout.signs().is_some() {
            self.unknown |=
                self.marks.as_ref().is_none_or(|marks| !marks.has_signs() || marks.has_strangers(layout.size()));
            self.footing = self.footing.min(if self.unknown { Footing::Unknown } else { Footing::Sound });
        }
    }

    /// The rules as first read, cages and marks included, if they make any.
    pub fn first(&self) -> Option<Rules> {
        let rules = self.unmarked()?;
        self.marks.as_ref().map_or_else(|| Some(rules.clone()), |marks| marks.first(&rules))
    }

    /// The same without the marks.
    pub fn unmarked(&self) -> Option<Rules> {
        let rules = self.rules.as_ref().ok()?;
        self.cages.as_ref().map_or_else(|| Some(rules.clone()), |cages| cages.first.rules(rules))
    }
}
