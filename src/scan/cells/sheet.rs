//! A located grid cut into cells, with every digit made dark on light.

use super::cuts::Cut;
use crate::ablation;
use crate::vision::{LocatedGrid, Orientation, Patch, Point, Pyramid, Tone, median, quantile};

/// The side of the patches, which is the small model's.
pub const SIDE: usize = 32;
/// A mark below this share of a clue's contrast is not worth reading on a page without handwriting.
const BARE: f32 = 0.17;
/// A puzzle has a clue in a fifth of its cells at least, so the cell at this quantile of contrast holds one.
const CLUE_RANK: f32 = 0.88;

/// One cell's picture.
#[derive(Clone)]
pub struct Tile {
    pub patch: Patch,
    pub tone: Tone,
    /// Whether the cell is light on dark in the frame.
    pub inverted: bool,
    /// Whether the patch has been corrected for uneven illumination.
    pub corrected: bool,
}

/// A grid and its tiles, row by row.
pub struct Sheet {
    pub grid: LocatedGrid,
    pub tiles: Vec<Tile>,
    /// How much of a cell, across and down, its tile stands for.
    extent: Point,
    /// A clue's contrast, as a share of its paper's brightness.
    clue_depth: f32,
}

impl Tile {
    /// How dark its darkest mark is, as a share of the paper, so that shadow does not change it.
    pub fn depth(&self) -> f32 {
        self.tone.dark / self.tone.paper.max(8.0)
    }

    /// The paper's grey level in the frame.
    pub fn ground(&self) -> f32 {
        if self.inverted { 255.0 - self.tone.paper } else { self.tone.paper }
    }
}

impl Sheet {
    pub fn cut(pyramid: &Pyramid, grid: LocatedGrid) -> Self {
        Self::cut_middles(pyramid, grid, Point::new(1.0, 1.0))
    }

    /// Takes only this share of each cell, across and down.
    pub fn cut_middles(pyramid: &Pyramid, grid: LocatedGrid, extent: Point) -> Self {
        let cut = |cell| Patch::cut_between(pyramid, corners(&grid, cell, Point::default(), extent), SIDE);
        let patches: Vec<_> = (0..grid.mesh.size().pow(2)).map(cut).collect();
        let tones: Vec<_> = patches.iter().map(Tone::of).collect();
        // Ink covers less of a cell than paper does, so it is whichever extreme lies further out.
        let light_on_dark =
            tones.iter().map(|tone| (tone.light - tone.dark) * (tone.light + tone.dark)).sum::<f32>() > 0.0;
        let contrast = quantile(tones.iter().map(|tone| tone.dark.max(tone.light)), CLUE_RANK).unwrap_or(0.0);
        let by_cell = ablation::on("cell polarity");
        let tile = |(mut patch, tone): (Patch, Tone)| {
            let upright = |tone: Tone| if light_on_dark { tone.inverted() } else { tone };
            let mostly_ink = |tone: Tone| by_cell && tone.light > (3.0 * tone.dark).max(0.45 * contrast);
            // A very bold digit fills over half of its cell, but leaves the rim.
            let tone = if mostly_ink(upright(tone)) { tone.by_rim(&patch) } else { tone };
            // Apps show the selected digit in reverse.
            let reversed =
                mostly_ink(upright(tone)) && narrow_contrast(&patch, !light_on_dark) > 0.5 * upright(tone).light;
            let inverted = light_on_dark != reversed;
            if inverted {
                patch.invert();
            }
            Tile { patch, tone: if inverted { tone.inverted() } else { tone }, inverted, corrected: false }
        };
        let tiles: Vec<_> = patches.into_iter().zip(tones).map(tile).collect();
        let clue_depth = quantile(tiles.iter().map(Tile::depth), CLUE_RANK).unwrap_or(0.0);
        Self { grid, tiles, extent, clue_depth }
    }

    /// Cells a side.
    pub fn size(&self) -> usize {
        self.grid.mesh.size()
    }

    pub fn turn(&mut self, orientation: Orientation) {
        let turned = |cell| {
            let tile = &self.tiles[orientation.source_cell(cell, self.size())];
            Tile { patch: tile.patch.turned(orientation), ..*tile }
        };
        self.tiles = (0..self.tiles.len()).map(turned).collect();
        self.grid = self.grid.turned(orientation);
        if orientation.swaps_axes() {
            self.extent = Point::new(self.extent.y, self.extent.x);
        }
    }

    /// The frame position of a place in a tile, given in tiles from its middle.
    pub fn place(&self, cell: usize, x: f32, y: f32) -> Point {
        let (row, column) = ((cell / self.size()) as f32, (cell % self.size()) as f32);
        self.grid.mesh.at(column + 0.5 + x * self.extent.x, row + 0.5 + y * self.extent.y)
    }

    /// One cut of a cell as the readers see it: dark on light, at `side` pixels a side.
    pub fn patch(&self, pyramid: &Pyramid, cell: usize, cut: Cut, side: usize) -> Patch {
        let tile = &self.tiles[cell];
        if side == SIDE && cut == Cut::whole(tile.corrected) {
            return tile.patch.clone();
        }
        let centre = Point::new(cut.centre.x * self.extent.x, cut.centre.y * self.extent.y);
        let mut patch =
            Patch::cut_between(pyramid, corners(&self.grid, cell, centre, self.extent * cut.zoom.recip()), side);
        if tile.inverted {
            patch.invert();
        }
        if cut.corrected { patch.evened(tile.tone.paper) } else { patch }
    }

    /// A cell's darkest mark as a share of a clue's.
    pub fn inkiness(&self, cell: usize) -> f32 {
        self.tiles[cell].depth() / self.clue_depth.max(0.01)
    }

    /// The usual paper level in the frame.
    pub fn ground(&self) -> f32 {
        median(self.tiles.iter().map(Tile::ground)).unwrap_or(0.0)
    }

    /// The cells that are not bare, darkest first.
    pub fn inked(&self) -> Vec<usize> {
        let mut cells: Vec<_> = (0..self.tiles.len()).filter(|&cell| self.inkiness(cell) >= BARE).collect();
        cells.sort_by(|&a, &b| self.inkiness(b).total_cmp(&self.inkiness(a)));
        cells
    }

    /// How far inside the frame a cell's middle lies, in cells; negative outside it.
    pub fn margin(&self, pyramid: &Pyramid, cell: usize) -> f32 {
        let middle = self.place(cell, 0.0, 0.0);
        let [across, down] = [(0.5, 0.0), (0.0, 0.5)].map(|(x, y)| (self.place(cell, x, y) - middle) * 2.0);
        let (half, offset) = (pyramid.centre(), middle - pyramid.centre());
        ((half.x - offset.x.abs()) / across.x.hypot(down.x)).min((half.y - offset.y.abs()) / across.y.hypot(down.y))
    }
}

/// The corners of the part of a cell that spans `extent` around `centre`, in the order of `Mesh::cell_corners`.
fn corners(grid: &LocatedGrid, cell: usize, centre: Point, extent: Point) -> [Point; 4] {
    let [a, b, c, d] = grid.mesh.cell_corners(cell);
    [(-0.5, -0.5), (0.5, -0.5), (-0.5, 0.5), (0.5, 0.5)].map(|(x, y)| {
        let (x, y) = (0.5 + centre.x + x * extent.x, 0.5 + centre.y + y * extent.y);
        a.towards(b, x).towards(c.towards(d, x), y)
    })
}

/// How far the narrow light, or dark, marks in the middle of a patch stand out. Those are strokes,
/// as against the lit corner of a cell in shadow.
fn narrow_contrast(patch: &Patch, light: bool) -> f32 {
    let mut patch = patch.clone();
    if light {
        patch.invert();
    }
    let (ground, middle) = (patch.ground(), SIDE * 5 / 16..SIDE * 11 / 16);
    let places = middle.clone().flat_map(|row| middle.clone().map(move |column| row * SIDE + column));
    places.map(|at| ground.pixels[at] - patch.pixels[at]).max().map_or(0.0, f32::from)
}

/// The cells that touch `cell` by a side or a corner, in a grid of `size` cells a side.
pub fn neighbours(cell: usize, size: usize) -> impl Iterator<Item = usize> + Clone {
    let near = move |place: usize| place.saturating_sub(1)..=(place + 1).min(size - 1);
    near(cell / size)
        .flat_map(move |row| near(cell % size).map(move |column| row * size + column))
        .filter(move |&other| other != cell)
}
