//! The one path from a frame to a verdict.

use std::num::NonZeroUsize;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Instant;

use image::RgbImage;

use super::cells::{Crew, Readers, Sheet};
use super::evidence::Fusion;
use super::overlap::{Surroundings, Tour};
use super::page;
use super::report::{conditions, stages};
use super::selection::{self, Choice};
use super::sighting::Sighting;
use super::{Advice, Aim, Scan, ScanError};
use crate::ocr::tesseract::Tesseract;
use crate::vision::{Frame, LocatedGrid, Pyramid, Search, follow};

/// The least quality of a grid that the viewfinder outlines.
const OUTLINED: f32 = 0.4;

/// Finds, reads and solves the Sudoku in a frame.
pub struct Scanner {
    pub(super) readers: Readers,
    video: Video,
}

/// What is remembered from one video frame to the next.
#[derive(Default)]
struct Video {
    outlined: Option<LocatedGrid>,
    searches: usize,
    fusion: Fusion,
    tour: Tour,
}

impl Video {
    fn lose_the_page(&mut self) {
        self.fusion.forget();
        self.tour.forget();
    }

    /// What a frame shows, judged together with the earlier ones that show the same puzzle.
    fn add(&mut self, mut sighting: Sighting, now: Instant) -> Sighting {
        if let Sighting::Single(grid) | Sighting::Part(grid, _) = &sighting
            && let Some(sheet) = self.tour.visit(grid, now)
        {
            self.fusion.forget();
            return Sighting::Sheet(sheet);
        }
        match &mut sighting {
            Sighting::Single(finding) => finding.reconsider(self.fusion.add(finding.evidence.clone(), now)),
            Sighting::Sheet(sheet) => {
                sheet.reconsider(self.fusion.add(sheet.evidence.clone(), now));
                self.tour.begin(sheet, now);
            }
            Sighting::Part(..) => self.fusion.forget(),
        }
        sighting
    }
}

impl Scanner {
    /// Loads the built-in digit model. Keep the scanner, to pay for that once.
    pub fn new() -> Result<Self, ScanError> {
        Ok(Self { readers: Readers::new(None)?, video: Video::default() })
    }

    /// A scanner that reads digits with an installed Tesseract.
    pub(crate) fn with_tesseract() -> Result<Self, ScanError> {
        Ok(Self { readers: Readers::new(Some(Tesseract::new().map_err(ScanError::reader)?))?, video: Video::default() })
    }

    /// Scans one frame for a puzzle of any kind, on its own evidence.
    pub fn scan(&mut self, frame: &Frame) -> Result<Scan, ScanError> {
        let pyramid = Pyramid::new(frame);
        Ok(conclude(&pyramid, selection::best(&pyramid, &mut self.readers)?))
    }

    /// Scans every grid in a frame, up to 200, in reading order. Printed solutions are left out. A grid in which no
    /// Sudoku can be read is [`Verdict::NoGrid`](super::Verdict::NoGrid), with its [corners](Scan::corners).
    ///
    /// ```
    /// # use sudokam::{Frame, Scanner};
    /// # let frame = Frame::decode(sudokam::internal::sample::SAMPLE_JPEG)?;
    /// let scans = Scanner::new()?.scan_all(&frame)?;
    /// assert_eq!(scans.len(), 1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn scan_all(&mut self, frame: &Frame) -> Result<Vec<Scan>, ScanError> {
        Ok(self.scan_page(frame)?.0)
    }

    /// The same, and whether the frame has more grids than the limit.
    pub(crate) fn scan_page(&mut self, frame: &Frame) -> Result<(Vec<Scan>, bool), ScanError> {
        let pyramid = Pyramid::new(frame);
        let survey = page::survey(&pyramid, &mut self.readers, None)?;
        Ok((survey.grids.into_iter().map(|grid| grid.into_scan(&pyramid)).collect(), survey.is_cut_short))
    }

    /// How many whole puzzles a frame holds besides that of its `scan`. It is quick if there is no room for any.
    pub(crate) fn others_seen(&mut self, frame: &Frame, scan: &Scan) -> Result<usize, ScanError> {
        let pyramid = Pyramid::new(frame);
        let Some(mesh) = scan.mesh.as_ref().filter(|mesh| selection::has_room_beside(&pyramid, mesh)) else {
            return Ok(0);
        };
        let survey = page::survey(&pyramid, &mut self.readers, Some(mesh))?;
        Ok(survey.grids.iter().filter(|grid| grid.is_whole_puzzle()).count())
    }

    /// Loads what a scan would otherwise load when it first meets handwriting.
    pub(crate) fn warm_up(&mut self) -> Result<(), ScanError> {
        self.readers.warm_up().map(|_| ())
    }

    /// Lets each scan read its cells on this many threads. The verdict is the same.
    pub(crate) fn set_threads(&mut self, threads: NonZeroUsize) {
        self.readers.crew = Crew(threads);
    }

    /// Outlines the grid in a viewfinder frame, without reading it.
    pub(crate) fn aim(&mut self, frame: &Frame) -> Aim {
        let (pyramid, video) = (Pyramid::new(frame), &mut self.video);
        let central = |grid: &LocatedGrid| grid.mesh.contains(pyramid.centre());
        let followed = video.outlined.take().and_then(|last| follow(&pyramid, &last));
        video.outlined = match followed {
            // A grid off to one side may be a neighbour that the person has since moved away from.
            Some(grid) if central(&grid) || !video.searches.is_multiple_of(8) => Some(grid),
            followed => Search::glance(&pyramid, video.searches).next().or(followed),
        }
        .filter(|grid| grid.quality() > OUTLINED);
        video.searches += 1;
        match video.outlined.clone() {
            Some(grid) => {
                let (outline, remedy) = match Surroundings::of(&pyramid, &grid) {
                    Surroundings::Whole(spread, outline) => (outline.corners(&spread), None),
                    Surroundings::Part(_) if !video.tour.is_under_way() => (None, Some(Advice::WholeSheet)),
                    _ => (None, None),
                };
                let outline = outline.unwrap_or_else(|| grid.mesh.border());
                Aim { outline, advice: conditions::while_aiming(&pyramid, &Sheet::cut(&pyramid, grid)).or(remedy) }
            }
            None => {
                video.lose_the_page();
                Aim { outline: Vec::new(), advice: conditions::without_grid(&pyramid) }
            }
        }
    }

    /// Scans a video frame together with the earlier ones that show the same puzzle.
    pub(crate) fn watch(&mut self, frame: &Frame) -> Result<Scan, ScanError> {
        let (pyramid, now) = (Pyramid::new(frame), Instant::now());
        let finding = selection::best(&pyramid, &mut self.readers)?;
        let finding = finding.map(|sighting| self.video.add(sighting, now)).inspect_err(|_| self.video.lose_the_page());
        Ok(conclude(&pyramid, finding))
    }

    /// Has a scan stop at its next batch of cells while this flag is raised.
    pub(crate) fn heed(&mut self, cancelled: Arc<AtomicBool>) {
        self.readers.cancelled = cancelled;
    }

    /// Drops everything that `aim` and `watch` remember.
    pub(crate) fn forget(&mut self) {
        self.video = Video::default();
    }

    /// Every stage of a scan as a named picture.
    pub(crate) fn stages(&mut self, frame: &Frame) -> Result<Vec<(String, RgbImage)>, ScanError> {
        let pyramid = Pyramid::new(frame);
        Ok(stages::stages(&pyramid, selection::best(&pyramid, &mut self.readers)?.as_ref().ok()))
    }
}

impl std::fmt::Debug for Scanner {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Scanner").finish_non_exhaustive()
    }
}

fn conclude(pyramid: &Pyramid, found: Choice) -> Scan {
    match found {
        Ok(finding) => finding.into_scan(pyramid),
        Err(advice) => Scan::without_grid(advice.or_else(|| conditions::without_grid(pyramid))),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sample::SAMPLE_JPEG;

    #[test]
    fn the_evidence_is_the_same_on_any_number_of_threads() {
        let (mut scanner, frame) = (Scanner::new().unwrap(), Frame::decode(SAMPLE_JPEG).unwrap());
        let [one, others @ ..] = [1, 2, 3, 4].map(|threads| {
            scanner.set_threads(NonZeroUsize::new(threads).unwrap());
            format!("{:?}", scanner.scan(&frame).unwrap().evidence.unwrap().cells)
        });
        assert!(others.iter().all(|other| *other == one));
    }
}
