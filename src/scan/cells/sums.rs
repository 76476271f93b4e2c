//! Reading the sums in a killer's corners, and the walls that the layout left in doubt.

use super::Readers;
use crate::ocr::{SumScores, edge_patch, sum_patch};
use crate::scan::ScanError;
use crate::scan::layout::{Cages, Layout, closed, edges};
use crate::vision::{Mesh, Orientation, Patch, Pyramid, sort_by};

/// How many corners are asked which way is up.
const SAMPLE: usize = 8;
/// A page is taken as it is held unless another turn makes this many more of those corners legible.
const AS_HELD: f32 = 3.0;
/// A page's sums are tried `ENLARGED` times as large if its sample is expected to hold this many misreadings.
const LEGIBLE: f32 = 0.15;
const ENLARGED: f32 = 1.3;
/// A sum that is less sure than this is read again at each of these zooms.
const SURE: f32 = 0.9995;
const CLOSER: [f32; 2] = [1.15, 0.9];
/// A wall is out of the question at these log odds.
const OPEN: f32 = -5.0;

/// The layout's word on a wall is enough at these log odds, for or against.
const PLAIN: f32 = 6.0;

/// A killer's corners.
pub struct Corners<'a> {
    pyramid: &'a Pyramid<'a>,
    mesh: Mesh,
    pub cages: Cages,
}

impl<'a> Corners<'a> {
    /// `None` unless the layout is a killer's.
    pub fn of(pyramid: &'a Pyramid<'a>, layout: &Layout) -> Option<Self> {
        layout.cages().map(|(cages, mesh)| Self { pyramid, mesh: mesh.clone(), cages: cages.clone() })
    }

    /// The turn after which the sums read upright, and the corner that they are then in. The page is tried as it is held
    /// first. The layout may not have seen the sums, so it is also tried with them in any corner, and every turn
    /// with them at the top left.
    pub fn orientation(&self, readers: &Readers) -> Result<(Orientation, usize), ScanError> {
        let mut ways: Vec<_> =
            Orientation::all().map(|it| (it, it.inverse().source_cell(self.cages.corner, 2))).collect();
        ways[1..].sort_by_key(|&(_, corner)| corner);
        let at_the_top_left: Vec<_> = ways.iter().filter(|way| way.1 != 0).map(|&(turn, _)| (turn, 0)).collect();
        ways.extend((1..4).filter(|&corner| corner != self.cages.corner).map(|corner| (Orientation::UPRIGHT, corner)));
        ways.extend(at_the_top_left);
        let mut best = (f32::MIN, ways[0]);
        for (turn, corner) in ways {
            let cages = Cages { corner, ..self.cages.oriented(turn, self.mesh.size()) };
            let turned = Self { mesh: self.mesh.turned(turn), cages, ..*self };
            let patches: Vec<_> = turned.cornered().iter().take(SAMPLE).map(|it| turned.patch(it.0, 1.0)).collect();
            let scores = readers.sums(&patches)?;
            let [upright, askew] =
                [SumScores::legibility, SumScores::turned].map(|of| scores.iter().map(of).sum::<f32>());
            let merit = upright - askew + if turn == Orientation::UPRIGHT { AS_HELD } else { 0.0 };
            if merit > best.0 {
                best = (merit, (turn, corner));
            }
            if upright > SAMPLE as f32 / 2.0 && askew < 0.5 {
                break;
            }
        }
        Ok(best.1)
    }

    /// Looks closer at the edges that are in doubt, and closes the gaps in the outlines.
    pub fn settle_walls(&mut self, readers: &Readers) -> Result<(), ScanError> {
        let (size, walls) = (self.mesh.size(), &self.cages.walls);
        let is_unsure = |&(edge, _): &(usize, _)| self.cages.outlined && walls[edge].abs() < PLAIN;
        let unsure: Vec<_> = edges(size).enumerate().filter(is_unsure).collect();
        let patch = |&(_, cells): &(_, _)| self.dark_on_light(edge_patch(self.pyramid, &self.mesh, cells));
        let closer = readers.walls(&unsure.iter().map(patch).collect::<Vec<_>>())?;
        for ((edge, _), odds) in unsure.into_iter().zip(closer) {
            self.cages.walls[edge] = odds + self.cages.walls[edge] / 3.0;
        }
        let bounded: Vec<_> = self.cages.walls.iter().map(|wall| wall.clamp(-PLAIN, PLAIN)).collect();
        self.cages
            .walls
            .iter_mut()
            .zip(closed(size, &bounded))
            .for_each(|(wall, closed)| *wall = wall.midpoint(closed));
        Ok(())
    }

    /// The cells that carry a sum, in order, with what it may be.
    pub fn read(&self, readers: &Readers) -> Result<Vec<(usize, SumScores)>, ScanError> {
        let cells = self.cornered();
        let (base, mut scores) = self.first_look(readers, &cells)?;
        for (zoom, looks) in CLOSER.into_iter().zip(2u8..) {
            let unsure: Vec<_> = (0..cells.len()).filter(|&i| scores[i].confidence() < SURE).collect();
            let again = self.look(readers, unsure.iter().map(|&i| &cells[i]), base * zoom)?;
            for (i, again) in unsure.into_iter().zip(again) {
                scores[i] = scores[i].blend(&again, 1.0 / f32::from(looks));
            }
        }
        // A missing wall speaks against a sum, though two walls do not speak for one.
        let carries =
            |((_, walls), scores): &((usize, f32), SumScores)| scores.any() * walls.min(0.0).exp() > 1.0 - scores.any();
        let mut sums: Vec<_> =
            cells.into_iter().zip(scores).filter(carries).map(|((cell, _), scores)| (cell, scores)).collect();
        sums.sort_by_key(|&(cell, _)| cell);
        Ok(sums)
    }

    /// The zoom that suits the page's sums, and what they are at it. Small ones are surer when enlarged, while large ones
    /// lose a digit and then read otherwise.
    fn first_look(&self, readers: &Readers, cells: &[(usize, f32)]) -> Result<(f32, Vec<SumScores>), ScanError> {
        let (usual, sample) = (self.look(readers, cells.iter(), 1.0)?, cells.len().min(2 * SAMPLE));
        let doubt = |scores: &[SumScores]| scores[..sample].iter().map(|it| 1.0 - it.confidence()).sum::<f32>();
        if doubt(&usual) < LEGIBLE {
            return Ok((1.0, usual));
        }
        let mut enlarged = self.look(readers, cells[..sample].iter(), ENLARGED)?;
        let sum = |scores: &SumScores| (scores.any() > 0.5).then(|| scores.likeliest());
        let changed = usual.iter().zip(&enlarged).filter(|(a, b)| sum(a) != sum(b)).count();
        if doubt(&enlarged) > doubt(&usual) || 4 * changed > sample {
            return Ok((1.0, usual));
        }
        enlarged.extend(self.look(readers, cells[sample..].iter(), ENLARGED)?);
        Ok((ENLARGED, enlarged))
    }

    /// What some of the `cornered` cells hold, on a page that is upright.
    fn look<'c>(
        &self,
        readers: &Readers,
        cells: impl Iterator<Item = &'c (usize, f32)>,
        zoom: f32,
    ) -> Result<Vec<SumScores>, ScanError> {
        let patches: Vec<_> = cells.map(|&(cell, _)| self.patch(cell, zoom)).collect();
        Ok(readers.sums(&patches)?.into_iter().map(SumScores::upright).collect())
    }

    /// The cells that may have a wall on both sides of the sums' corner, as any with a sum has, each with the log
    /// odds of the less likely wall, the likeliest first.
    fn cornered(&self) -> Vec<(usize, f32)> {
        let mut cells: Vec<_> = (0..self.mesh.size().pow(2)).map(|cell| (cell, f32::MAX)).collect();
        for ([first, second], &wall) in edges(self.mesh.size()).zip(&self.cages.walls) {
            let is_far_side = self.cages.corner & if second - first == 1 { 1 } else { 2 } != 0;
            let cell = if is_far_side { first } else { second };
            cells[cell].1 = cells[cell].1.min(wall);
        }
        cells.retain(|&(_, walls)| walls > OPEN);
        sort_by(&mut cells, |it| -it.1);
        cells
    }

    fn patch(&self, cell: usize, zoom: f32) -> Patch {
        self.dark_on_light(sum_patch(self.pyramid, &self.mesh, cell, self.cages.corner, zoom))
    }

    fn dark_on_light(&self, mut patch: Patch) -> Patch {
        if self.cages.inverted {
            patch.invert();
        }
        patch
    }
}
