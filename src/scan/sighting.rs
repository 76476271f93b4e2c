//! What a located grid belongs to: a Sudoku by itself, or a sheet of overlapping grids.

use super::cells::Readers;
use super::evidence::Footing;
use super::finding::{Finding, Found, Role};
use super::overlap::{Overlap, Surroundings};
use super::report::conditions;
use super::{Advice, Scan, ScanError, Verdict};
use crate::vision::{LocatedGrid, Mesh, Pyramid, Search};

/// One puzzle in a frame, read and judged.
pub enum Sighting {
    Single(Finding),
    Sheet(Overlap),
    /// One 9x9 of a sheet that does not all show, and a mesh over as much as does. It is no puzzle by itself.
    Part(Finding, Mesh),
}

impl Sighting {
    /// Reads the grid that a search has just given, with any that overlap it. The search then passes over those.
    pub fn read(
        pyramid: &Pyramid,
        readers: &mut Readers,
        search: &mut Search,
        grid: &LocatedGrid,
    ) -> Result<Found<Self>, ScanError> {
        let extent = match Surroundings::of(pyramid, grid) {
            Surroundings::Nothing => return Ok(Found::read(pyramid, readers, grid)?.map(Self::Single)),
            Surroundings::Hinted(extent) => {
                let doubted =
                    |it: Finding| if it.is_confident() { Self::part(pyramid, it, extent) } else { Self::Single(it) };
                return Ok(Found::read(pyramid, readers, grid)?.map(doubted));
            }
            Surroundings::Part(extent) => extent,
            Surroundings::Whole(spread, outline) => {
                let extent = outline.flat(&spread).unwrap_or_else(|| grid.mesh.clone());
                match Overlap::read(pyramid, readers, &spread, &outline)? {
                    Some(found) => {
                        search.pass_over(&extent);
                        return Ok(found.map(Self::Sheet));
                    }
                    None => extent,
                }
            }
        };
        let found = Found::read(pyramid, readers, &LocatedGrid { is_shared: true, beyond: 0, ..grid.clone() })?;
        if matches!(found, Found::Sudoku(_)) {
            search.pass_over(&extent);
        }
        Ok(found.map(|finding| Self::part(pyramid, finding, extent)))
    }

    fn part(pyramid: &Pyramid, mut finding: Finding, extent: Mesh) -> Self {
        (finding.status, finding.evidence.ruling.footing) = (Verdict::Unsure, Footing::None);
        let page = &mut finding.page;
        (page.doubtful, page.repaired, page.mistakes, page.rivals) = (Vec::new(), Vec::new(), Vec::new(), None);
        if finding.role != Role::Solution {
            finding.role = if extent.contains(pyramid.centre()) { Role::Puzzle } else { Role::Cropped };
        }
        Self::Part(finding, extent)
    }

    pub fn mesh(&self) -> &Mesh {
        match self {
            Self::Single(finding) => &finding.sheet.grid.mesh,
            Self::Sheet(overlap) => &overlap.mesh,
            Self::Part(_, extent) => extent,
        }
    }

    pub fn role(&self) -> Role {
        match self {
            Self::Single(finding) | Self::Part(finding, _) => finding.role,
            Self::Sheet(overlap) => overlap.role,
        }
    }

    /// For two meshes on one puzzle. One grid of a sheet never beats the sheet, even if it solves by itself.
    pub fn reads_better_than(&self, other: &Self) -> bool {
        // Three cells a side of a single grid can pass for a 9x9 that has only box lines.
        let is_to_scale = |a: &Self, b: &Self| 2.0 * a.mesh().cell_size() > b.mesh().cell_size();
        let merit = |sighting: &Self, rival: &Self| match sighting {
            Self::Single(finding) => (0, finding.is_confident(), finding.sheet.grid.quality()),
            Self::Part(finding, _) => (u8::from(is_to_scale(sighting, rival)), false, finding.sheet.grid.quality()),
            Self::Sheet(overlap) => (2, overlap.status != Verdict::Unsure, 0.0),
        };
        merit(self, other) > merit(other, self)
    }

    pub fn into_scan(self, pyramid: &Pyramid) -> Scan {
        match self {
            Self::Single(finding) => finding.into_scan(pyramid),
            Self::Sheet(overlap) => overlap.into_scan(pyramid),
            Self::Part(finding, _) => {
                let advice = conditions::while_aiming(pyramid, &finding.sheet).filter(|&it| it != Advice::WholeGrid);
                let advice = advice.unwrap_or(Advice::WholeSheet);
                let remedy = advice.text().to_lowercase();
                let wording = format!("The grid overlaps others that cannot all be made out: {remedy} and try again.");
                let mut scan = Scan {
                    advice: Some(advice),
                    unknown_rules: false,
                    wording: Some(wording),
                    ..finding.into_scan(pyramid)
                };
                scan.reading
                    .iter_mut()
                    .for_each(|page| (page.doubtful_edges, page.doubtful_sums) = (Vec::new(), Vec::new()));
                scan
            }
        }
    }
}

impl<T> Found<T> {
    fn map<U>(self, change: impl FnOnce(T) -> U) -> Found<U> {
        match self {
            Self::Sudoku(found) => Found::Sudoku(Box::new(change(*found))),
            Self::Other { advice, certain } => Found::Other { advice, certain },
        }
    }
}

impl Found<Sighting> {
    /// Whether another mesh on the same grid could change nothing.
    pub fn is_settled(&self) -> bool {
        match self {
            Self::Sudoku(sighting) => match &**sighting {
                Sighting::Single(finding) => finding.is_confident(),
                Sighting::Sheet(_) | Sighting::Part(..) => true,
            },
            Self::Other { certain, .. } => *certain,
        }
    }
}
