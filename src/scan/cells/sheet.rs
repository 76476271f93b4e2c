//! A located grid cut into cells, with every digit made dark on light.

use super::{Ink, Setting, illumination};
use crate::scan::layout::edges;
use crate::vision::{LocatedGrid, Orientation, Patch, Point, Pyramid, Tone, median, quantile};

/// A cell, and the lens through which it is read.
pub type Cut = (usize, Option<Lens>);

/// The side of the patches, which is the small model's.
pub const SIDE: usize = 32;
/// A mark below this share of a clue's contrast is not worth reading on a page without handwriting.
const BARE: f32 = 0.17;
/// A mark below this share of a clue's contrast is not worth reading on any page.
const FAINTEST: f32 = 0.07;

/// One cell's picture.
#[derive(Clone)]
pub struct Tile {
    pub patch: Patch,
    pub tone: Tone,
    /// Whether the cell is light on dark in the frame.
    pub inverted: bool,
    pub shading: Shading,
    /// Its largest mark, and the lens through which it is read. [`Sheet::fit`] sets both.
    pub ink: Option<Ink>,
    pub lens: Option<Lens>,
}

/// The state of a tile's ground.
#[derive(Clone)]
pub enum Shading {
    Even,
    /// Uneven in the frame, and in the patch too.
    Uneven,
    /// Uneven in the frame, but made even in the patch. Holds the patch as it was cut.
    Evened(Patch),
}

/// An enlargement of part of a cell, for the readers.
#[derive(Clone, Copy)]
pub struct Lens {
    /// In frame pixels.
    pub centre: Point,
    pub zoom: f32,
}

/// A grid and its tiles.
pub struct Sheet {
    pub grid: LocatedGrid,
    pub tiles: Vec<Tile>,
    /// Where its print sits.
    pub setting: Setting,
    /// A clue's contrast, as a share of its paper's brightness.
    clue_depth: f32,
}

impl Tile {
    /// How dark its darkest mark is, as a share of the paper, so that shadow does not change it.
    pub fn depth(&self) -> f32 {
        self.tone.dark / self.paper()
    }

    /// The paper's grey level in the patch, raised in the dark so that it is safe to divide by.
    pub fn paper(&self) -> f32 {
        self.tone.paper.max(8.0)
    }

    /// The paper's grey level in the frame.
    pub fn ground(&self) -> f32 {
        if self.inverted { 255.0 - self.tone.paper } else { self.tone.paper }
    }
}

impl Sheet {
    pub fn cut(pyramid: &Pyramid, grid: LocatedGrid) -> Self {
        let patches: Vec<_> =
            (0..grid.mesh.size().pow(2)).map(|cell| Patch::cut(pyramid, &grid.mesh, cell, SIDE)).collect();
        let tones: Vec<_> = patches.iter().map(Tone::of).collect();
        // Ink covers less of a cell than paper does, so it is whichever extreme lies further out.
        let light_on_dark =
            tones.iter().map(|tone| (tone.light - tone.dark) * (tone.light + tone.dark)).sum::<f32>() > 0.0;
        let contrast = quantile(tones.iter().map(|tone| tone.dark.max(tone.light)), 0.88).unwrap_or(0.0);
        let tile = |(mut patch, tone): (Patch, Tone)| {
            let upright = |tone: Tone| if light_on_dark { tone.inverted() } else { tone };
            let mostly_ink = |tone: Tone| tone.light > (3.0 * tone.dark).max(0.45 * contrast);
            // A very bold digit fills over half of its cell, but leaves the rim.
            let tone = if mostly_ink(upright(tone)) { tone.by_rim(&patch) } else { tone };
            // Apps show the selected digit in reverse.
            let reversed =
                mostly_ink(upright(tone)) && narrow_contrast(&patch, !light_on_dark) > 0.5 * upright(tone).light;
            let inverted = light_on_dark != reversed;
            if inverted {
                patch.invert();
            }
            let tone = if inverted { tone.inverted() } else { tone };
            Tile { patch, tone, inverted, shading: Shading::Even, ink: None, lens: None }
        };
        let tiles: Vec<_> = patches.into_iter().zip(tones).map(tile).collect();
        // A 9x9 has at least 17 clues, so its tenth darkest cell is one.
        let clue_depth = quantile(tiles.iter().map(Tile::depth), 0.88).unwrap_or(0.0);
        Self { grid, tiles, setting: Setting::PLAIN, clue_depth }
    }

    /// Cuts a grid for the readers: evenly lit, and by the place and size of its own print.
    pub fn cut_to_read(pyramid: &Pyramid, grid: LocatedGrid, caged: bool) -> Self {
        let mut sheet = Self::cut(pyramid, grid);
        illumination::even_out(&mut sheet);
        sheet.fit(pyramid, caged);
        sheet
    }

    /// Measures every cell's ink and gives each its lens. Cages leave a digit only the middle of its cell, and their
    /// sums would pass for small print, so a killer's cells stay as they are.
    pub fn fit(&mut self, pyramid: &Pyramid, caged: bool) {
        for cell in self.cells() {
            self.tiles[cell].ink = (self.inkiness(cell) > FAINTEST).then(|| Ink::of(pyramid, self, cell)).flatten();
        }
        self.setting = if caged { Setting::PLAIN } else { Setting::of(self, &self.inked()) };
        for cell in self.cells() {
            self.tiles[cell].lens = self.setting.lens(self, cell);
        }
    }

    /// Cells a side.
    pub fn size(&self) -> usize {
        self.grid.mesh.size()
    }

    pub fn cells(&self) -> std::ops::Range<usize> {
        0..self.tiles.len()
    }

    /// The cells that touch `cell` by a side or a corner.
    pub fn neighbours(&self, cell: usize) -> impl Iterator<Item = usize> + use<> {
        let size = self.size();
        let near = move |place: usize| place.saturating_sub(1)..=(place + 1).min(size - 1);
        near(cell / size)
            .flat_map(move |row| near(cell % size).map(move |column| row * size + column))
            .filter(move |&other| other != cell)
    }

    /// Whether the lines alone say that this is one whole grid.
    pub fn is_plainly_ruled(&self) -> bool {
        self.grid.open_sides < 2 && self.grid.quality() > 0.7
    }

    /// Whether a third of the paper has one exact grey level, or most cells have no grain. No camera gives either.
    pub fn is_screenshot(&self) -> bool {
        let alike = |tile: &Tile| self.tiles.iter().filter(|other| other.ground() == tile.ground()).count();
        let smooth = self.tiles.iter().filter(|tile| tile.tone.light == 0.0).count();
        2 * smooth > self.tiles.len() || self.tiles.iter().step_by(5).any(|tile| 3 * alike(tile) > self.tiles.len())
    }

    /// Whether dark and light cells mingle all over the grid, as on a chessboard or in a crossword.
    pub fn is_chequered(&self) -> bool {
        let grounds = edges(self.size()).map(|cells| cells.map(|cell| self.tiles[cell].ground()));
        3 * grounds.clone().filter(|&[a, b]| a.min(b) < 0.6 * a.max(b)).count() > grounds.count()
    }

    pub fn turn(&mut self, turn: Orientation) {
        let turned = |cell| {
            let tile = &self.tiles[turn.source_cell(cell, self.size())];
            let shading = match &tile.shading {
                Shading::Evened(cut) => Shading::Evened(cut.turned(turn)),
                other => other.clone(),
            };
            Tile { patch: tile.patch.turned(turn), shading, ..*tile }
        };
        self.tiles = self.cells().map(turned).collect();
        self.grid = self.grid.turned(turn);
    }

    /// The frame position of a place in a tile, given in tiles from its middle.
    pub fn place(&self, cell: usize, x: f32, y: f32) -> Point {
        let (row, column) = (cell / self.size(), cell % self.size());
        self.grid.mesh.at(column as f32 + 0.5 + x, row as f32 + 0.5 + y)
    }

    /// A cell through its own lens.
    pub fn cut_of(&self, cell: usize) -> Cut {
        (cell, self.tiles[cell].lens)
    }

    /// Cells as the readers see them: dark on light, at `side` pixels a side.
    pub fn patches(&self, pyramid: &Pyramid, cuts: &[Cut], side: usize) -> Vec<Patch> {
        cuts.iter().map(|&cut| self.patch(pyramid, cut, side)).collect()
    }

    fn patch(&self, pyramid: &Pyramid, (cell, lens): Cut, side: usize) -> Patch {
        let tile = &self.tiles[cell];
        let mut corners = self.grid.mesh.cell_corners(cell);
        match lens {
            None if side == SIDE => return tile.patch.clone(),
            None => {}
            Some(Lens { centre, zoom }) => {
                let middle = corners.into_iter().fold(Point::default(), |sum, corner| sum + corner * 0.25);
                corners = corners.map(|corner| centre + (corner - middle) * (1.0 / zoom));
            }
        }
        let mut patch = Patch::cut_between(pyramid, corners, side);
        if tile.inverted {
            patch.invert();
        }
        if matches!(tile.shading, Shading::Evened(_)) { patch.evened(tile.tone.paper) } else { patch }
    }

    /// A cell's darkest mark as a share of a clue's.
    pub fn inkiness(&self, cell: usize) -> f32 {
        self.tiles[cell].depth() / self.clue_depth.max(0.01)
    }

    pub fn is_bare(&self, cell: usize) -> bool {
        self.inkiness(cell) < BARE
    }

    /// The usual paper level in the frame.
    pub fn ground(&self) -> f32 {
        median(self.tiles.iter().map(Tile::ground)).unwrap_or(0.0)
    }

    /// The cells that are not bare, darkest first.
    pub fn inked(&self) -> Vec<usize> {
        let mut cells: Vec<_> = self.cells().filter(|&cell| !self.is_bare(cell)).collect();
        cells.sort_by(|&a, &b| self.inkiness(b).total_cmp(&self.inkiness(a)));
        cells
    }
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
