//! The ways to cut a cell out of the frame. Each function here proposes; `readers` reads and averages.

use super::ink::Ink;
use super::sheet::{Sheet, neighbours};
use crate::ablation;
use crate::vision::{Patch, Point, Pyramid, Tone, median};

/// The models read best a digit of this height, in cells, and take one below `SMALL` for a pencil mark.
const READABLE: f32 = 0.6;
const SMALL: f32 = 0.38;
/// A usual digit's width over its height.
const PROPORTION: f32 = 0.68;
/// Two lengths, or two grey levels, are unlike if one is below this share of the other.
const UNLIKE: f32 = 0.8;

/// A square to read in a cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cut {
    /// From the middle of the cell, in cells.
    pub centre: Point,
    pub zoom: f32,
    /// Whether uneven illumination is divided out.
    pub corrected: bool,
}

impl Cut {
    pub fn whole(corrected: bool) -> Self {
        Self { centre: Point::default(), zoom: 1.0, corrected }
    }

    /// The cut to read first, and the one to try if that leaves a doubt. One of the two is the cell as it is.
    pub fn candidates(sheet: &Sheet, cell: usize, ink: Option<&Ink>) -> [Self; 2] {
        let (plain, tile) = (Self::whole(false), Self::whole(sheet.tiles[cell].corrected));
        let Some(ink) = ink.filter(|_| ablation::on("enlargement")) else { return [tile, plain] };
        // The grid may lie on its side.
        let (size, centre) = (ink.height.max(ink.width), Point::new(ink.x, ink.y));
        let closer = Self { centre, zoom: (READABLE / size).clamp(1.1, 2.4), ..tile };
        if (SMALL / 3.0..SMALL).contains(&size) && centre.length() < 0.2 && sheet.inkiness(cell) > 0.5 {
            [closer, plain]
        } else if tile.corrected {
            // The correction eats into a blurred digit, which is as broad as a shadow.
            [tile, plain]
        } else {
            [plain, closer]
        }
    }
}

/// Brings a sheet's tiles into the form that the models know.
pub fn prepare(pyramid: &Pyramid, sheet: &mut Sheet) {
    if let Some(extent) = square_middles(pyramid, sheet).filter(|_| ablation::on("oblong cells")) {
        *sheet = Sheet::cut_middles(pyramid, sheet.grid.clone(), extent);
    }
    if ablation::on("illumination") {
        correct_illumination(sheet);
    }
}

/// The square in the middle of each cell, if the cells are oblong in the frame and their digits are not, as in a
/// spreadsheet. A tilted page is left alone: its digits are as foreshortened as its cells.
fn square_middles(pyramid: &Pyramid, sheet: &Sheet) -> Option<Point> {
    let [corner, right, below, _] = sheet.grid.mesh.cell_corners(sheet.size() / 2 * (sheet.size() + 1));
    let aspect = (right - corner).length() / (below - corner).length();
    if aspect.min(aspect.recip()) > UNLIKE {
        return None;
    }
    let inks = sheet.inked().into_iter().take(15).filter_map(|cell| Ink::of(pyramid, sheet, cell));
    let shape = median(inks.map(|(ink, _)| ink.width / ink.height))?;
    // The grid may lie on its side.
    let oddness = |shape: f32| (shape.ln().abs() + PROPORTION.ln()).abs();
    (oddness(shape) > oddness(shape * aspect) + 0.15).then(|| Point::new(aspect.recip().min(1.0), aspect.min(1.0)))
}

/// Evens out the cells that the edge of a shadow crosses, or that an app has put a disc in.
fn correct_illumination(sheet: &mut Sheet) {
    let (size, papers) = (sheet.size(), sheet.tiles.iter().map(|tile| tile.tone.paper).collect::<Vec<_>>());
    let outlined = median(sheet.grid.outlined.iter().copied()).unwrap_or(0.0);
    for (cell, tile) in sheet.tiles.iter_mut().enumerate() {
        let own = papers[cell];
        let near_an_edge = neighbours(cell, size).any(|other| own.min(papers[other]) < 0.88 * own.max(papers[other]));
        // A shadow leaves the lines, and a thumb does not.
        if near_an_edge && sheet.grid.outlined[cell] >= 0.6 * outlined && is_uneven(&tile.patch.ground()) {
            tile.patch = tile.patch.evened(own);
            (tile.tone, tile.corrected) = (Tone::of(&tile.patch), true);
        }
    }
}

/// Judged along the rim of the cell's inside, since a blurred digit darkens the middle.
fn is_uneven(ground: &Patch) -> bool {
    let (darkest, lightest) = ground.rim().fold((255, 0), |(low, high), level| (level.min(low), level.max(high)));
    f32::from(darkest) + 3.0 < UNLIKE * f32::from(lightest)
}
