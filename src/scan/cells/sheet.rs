//! A located grid cut into cells, with every digit made dark on light.

use std::ops::Range;

use super::beneath::{self, Bleach};
use super::shapes::contrasts_in_place;
use super::trace::REACH;
use super::{Ink, Setting, illumination};
use crate::ocr::PRINT_SIDE;
use crate::scan::layout::edges;
use crate::scan::marks::Signs;
use crate::vision::{LocatedGrid, Orientation, Patch, Point, Pyramid, Tone, median, quantile};

/// A cell, and the lens through which it is read.
pub type Cut = (usize, Option<Lens>);

/// The side of the patches, which is the print model's.
pub const SIDE: usize = PRINT_SIDE;
/// A mark below this share of a clue's contrast is not worth reading on a page without handwriting.
const BARE: f32 = 0.17;
/// A mark below this share of a clue's contrast is not worth reading on any page.
pub const FAINTEST: f32 = 0.07;

/// Type is bold if it covers this share of the inside of a cell.
const BOLD: f32 = 0.33;

/// How far from the middle of its cell a killer's clue may lie, in cells.
const MIDDLE: f32 = 0.13;

/// One cell's picture.
#[derive(Clone)]
pub struct Tile {
    pub patch: Patch,
    pub tone: Tone,
    /// Whether the cell is light on dark in the frame.
    pub inverted: bool,
    /// Whether its ground is uneven in the frame, and was made even in the patch.
    pub evened: bool,
    /// Whether all its ink lies around its middle, on a page with cages or marks. It then counts as bare.
    pub hollow: bool,
    /// What takes a rule's shape or line out from behind its digit.
    pub bleach: Option<Bleach>,
    /// Its largest mark, and the lens through which it is read. [`Sheet::fit`] sets both.
    pub ink: Option<Ink>,
    pub lens: Option<Lens>,
}

/// An enlargement of part of a cell, for the readers.
#[derive(Clone, Copy)]
pub struct Lens {
    /// In frame pixels.
    pub centre: Point,
    pub zoom: f32,
}

/// A grid and its tiles.
#[derive(Clone)]
pub struct Sheet {
    pub grid: LocatedGrid,
    pub tiles: Vec<Tile>,
    /// Where its print sits.
    pub setting: Setting,
    /// A clue's contrast, as a share of its paper's brightness.
    pub(super) clue_depth: f32,
    is_screenshot: bool,
}

impl Tile {
    /// Makes a cell dark on light. `contrast` is that of the page's print, in grey levels. Where that `is_bold`, the gaps
    /// between its strokes are no light symbol.
    fn of(mut patch: Patch, mut tone: Tone, light_on_dark: bool, contrast: f32, is_bold: bool) -> Self {
        if light_on_dark {
            patch.invert();
            tone = tone.inverted();
        }
        let is_mostly_ink = tone.light > (3.0 * tone.dark).max(contrast / 4.0);
        let reversed = is_mostly_ink && !is_bold && tone.light > contrast / 2.0 && is_reversed(&patch, tone);
        if reversed {
            patch.invert();
            tone = tone.inverted();
        } else if tone.light > contrast / 8.0 && tone.light + tone.dark > contrast / 2.0 {
            // Very bold type covers half of its cell, and the paper lies between its strokes.
            tone = tone.on(Tone::of(&patch.ground()).paper);
        }
        if is_mostly_ink && !reversed {
            tone = tone.on(edge_level(&patch));
        }
        Self {
            patch,
            tone,
            inverted: light_on_dark != reversed,
            evened: false,
            hollow: false,
            bleach: None,
            ink: None,
            lens: None,
        }
    }

    /// Whether no mark reaches two quarters of its very middle. Outlines and signs reach none, and a large sum only one.
    fn has_a_bare_middle(&self) -> bool {
        let halves = [SIDE * 3 / 8..SIDE / 2, SIDE / 2..SIDE * 5 / 8];
        let mut darkest = [(0, 0), (0, 1), (1, 0), (1, 1)].map(|(down, across)| {
            let rows = halves[down].clone().flat_map(|y| &self.patch.pixels[y * SIDE..][halves[across].clone()]);
            rows.copied().min().unwrap_or(0)
        });
        darkest.sort_unstable();
        self.tone.paper - f32::from(darkest[1]) < self.tone.dark / 7.0
    }

    /// Whether a mark covers the whole of its middle, as no stroke does.
    pub(super) fn is_filled(&self) -> bool {
        let middle = || (SIDE / 2 - 4..SIDE / 2 + 4).step_by(3);
        let is_dark = |at: usize| f32::from(self.patch.pixels[at]) < self.tone.paper - 0.75 * self.tone.dark;
        self.depth() > BARE && middle().all(|y| middle().all(|x| is_dark(y * SIDE + x))) && self.patch.sharpness() > 0.5
    }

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
        let contrast = quantile(tones.iter().map(|tone| tone.dark.max(tone.light)), 0.88).unwrap_or(0.0);
        let is_marked = |cell: &usize| tones[*cell].dark.max(tones[*cell].light) > contrast / 2.0;
        // Ink covers less of a page than paper does, so it is whichever extreme lies further out.
        let lead = |(cell, tone): (usize, &Tone)| {
            let around = || neighbours(cell, grid.mesh.size()).chain([cell]);
            let bare = median(around().filter(|other| !is_marked(other)).map(|other| tones[other].paper));
            let shift = tone.paper - bare.or_else(|| median(around().map(|it| tones[it].paper))).unwrap_or(tone.paper);
            (tone.light + shift).powi(2) - (tone.dark - shift).powi(2)
        };
        let light_on_dark = tones.iter().enumerate().map(lead).sum::<f32>() > 0.0;
        let cover = |cell: usize| {
            let share = patches[cell].share_below(tones[cell].paper + (tones[cell].light - tones[cell].dark) / 2.0);
            share.min(1.0 - share)
        };
        let is_bold = median((0..tones.len()).filter(is_marked).step_by(3).map(cover)) > Some(BOLD);
        let tile = |(patch, tone)| Tile::of(patch, tone, light_on_dark, contrast, is_bold);
        let mut tiles: Vec<_> = patches.into_iter().zip(tones).map(tile).collect();
        // Among pictures, a plain cell with a lighter edge is one more, and no highlight.
        if tiles.iter().filter(|tile| tile.is_filled()).count() > 1 {
            for tile in tiles.iter_mut().filter(|tile| tile.tone.dark < contrast / 8.0) {
                let paper = edge_level(&tile.patch);
                if paper > tile.tone.paper + contrast / 8.0 {
                    tile.tone = Tone { paper, dark: paper - tile.tone.paper + tile.tone.dark, light: 0.0 };
                }
            }
        }
        // A 9x9 has at least 17 clues, so its tenth darkest cell is one.
        let clue_depth = quantile(tiles.iter().map(Tile::depth), 0.88).unwrap_or(0.0);
        Self { grid, is_screenshot: has_no_grain(&tiles), tiles, setting: Setting::PLAIN, clue_depth }
    }

    /// Cuts a grid for the readers: evenly lit, and by the place and size of its own print.
    pub fn cut_to_read(pyramid: &Pyramid, grid: LocatedGrid, crowded: bool, signs: Option<&Signs>) -> Self {
        let mut sheet = Self::cut(pyramid, grid);
        signs.into_iter().for_each(|signs| beneath::clear(&mut sheet, signs));
        illumination::even_out(&mut sheet);
        sheet.tiles.iter_mut().for_each(|tile| tile.hollow = crowded && tile.has_a_bare_middle());
        sheet.fit(pyramid, crowded);
        sheet
    }

    /// Measures every cell's ink and gives each its lens. Where a page is `crowded`, sums and signs would pass for small
    /// print, so only the marks in the middle of its cells count.
    pub fn fit(&mut self, pyramid: &Pyramid, crowded: bool) {
        for cell in self.cells() {
            self.tiles[cell].ink = (self.inkiness(cell) > FAINTEST).then(|| Ink::of(pyramid, self, cell)).flatten();
        }
        let mut marked = self.inked();
        marked.retain(|&cell| {
            !crowded || self.tiles[cell].ink.is_some_and(|ink| ink.centre().length() < MIDDLE && !ink.fills_its_cell())
        });
        self.setting = Setting::of(self, &marked);
        for cell in self.cells() {
            // Where print is set far to one side, a narrow symbol may lie mostly outside what its tone was taken from.
            if self.setting.is_aside() && self.inkiness(cell) < 0.5 {
                let (clue, [all, clear]) =
                    (self.clue_depth * self.tiles[cell].paper(), contrasts_in_place(pyramid, self, cell));
                if clear > clue * BARE && (self.is_bare(cell) || all > clue / 2.0) {
                    self.tiles[cell].tone.dark = clue;
                    self.tiles[cell].ink = Ink::of(pyramid, self, cell);
                }
            }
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
        neighbours(cell, self.size())
    }

    /// Whether the lines alone say that this is one whole grid. In a screenshot only large symbols hide them.
    pub fn is_plainly_ruled(&self) -> bool {
        self.grid.open_sides < 2 && self.grid.quality() > if self.is_screenshot { 0.4 } else { 0.7 }
    }

    pub fn is_screenshot(&self) -> bool {
        self.is_screenshot
    }

    /// Whether dark and light cells mingle all over the grid, as on a chessboard or in a crossword.
    pub fn is_chequered(&self) -> bool {
        let grounds = edges(self.size()).map(|cells| cells.map(|cell| self.tiles[cell].ground()));
        3 * grounds.clone().filter(|&[a, b]| a.min(b) < 0.6 * a.max(b)).count() > grounds.count()
    }

    pub fn turn(&mut self, turn: Orientation) {
        let turned = |cell| {
            let tile = &self.tiles[turn.source_cell(cell, self.size())];
            Tile { patch: tile.patch.turned(turn), ..*tile }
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

    pub fn patch(&self, pyramid: &Pyramid, (cell, lens): Cut, side: usize) -> Patch {
        let tile = &self.tiles[cell];
        let mut corners = self.grid.mesh.cell_corners(cell);
        match lens {
            None if side == SIDE => return tile.patch.clone(),
            None => {}
            Some(Lens { centre, zoom }) => {
                // A program rounds its lines to whole pixels, and sets its type at one size whatever a cell's.
                corners = self.grid.mesh.even_cell().filter(|_| self.is_screenshot).unwrap_or(corners);
                let middle = corners.into_iter().fold(Point::default(), |sum, corner| sum + corner * 0.25);
                corners = corners.map(|corner| centre + (corner - middle) * (1.0 / zoom));
            }
        }
        let mut patch = Patch::cut_between(pyramid, corners, side);
        if tile.inverted {
            patch.invert();
        }
        tile.bleach.into_iter().for_each(|bleach| bleach.apply(&mut patch));
        if tile.evened { patch.evened(tile.tone.paper) } else { patch }
    }

    /// A cell's darkest mark as a share of a clue's.
    pub fn inkiness(&self, cell: usize) -> f32 {
        self.tiles[cell].depth() / self.clue_depth.max(0.01)
    }

    pub fn is_bare(&self, cell: usize) -> bool {
        self.inkiness(cell) < BARE || self.tiles[cell].hollow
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

/// Whether a third of the paper has one exact grey level, or most cells are smooth. No camera gives either.
fn has_no_grain(tiles: &[Tile]) -> bool {
    let alike = |tile: &Tile| tiles.iter().filter(|other| other.ground() == tile.ground()).count();
    let smooth = tiles.iter().filter(|tile| tile.tone.light == 0.0).count();
    2 * smooth > tiles.len() || tiles.iter().step_by(5).any(|tile| 3 * alike(tile) > tiles.len())
}

fn neighbours(cell: usize, size: usize) -> impl Iterator<Item = usize> {
    let near = move |place: usize| place.saturating_sub(1)..=(place + 1).min(size - 1);
    near(cell / size)
        .flat_map(move |row| near(cell % size).map(move |column| row * size + column))
        .filter(move |&other| other != cell)
}

/// The usual grey level just inside a cell's lines, which is all that a filled shape leaves of its paper.
fn edge_level(patch: &Patch) -> f32 {
    let sides = REACH.flat_map(|at| [REACH.start, REACH.end - 1].map(|side| [at * SIDE + side, side * SIDE + at]));
    quantile(sides.flatten().map(|at| f32::from(patch.pixels[at])), 0.6).unwrap_or(0.0)
}

/// Whether a dark cell holds a light symbol, as an app shows the selected one. Bold type leaves more of its cell light,
/// and the lit corner of a cell in shadow is no narrow stroke in its middle.
fn is_reversed(patch: &Patch, tone: Tone) -> bool {
    let square =
        |span: Range<usize>| span.clone().flat_map(move |row| span.clone().map(move |column| row * SIDE + column));
    let light = square(REACH).filter(|&at| f32::from(patch.pixels[at]) > tone.paper + tone.light / 2.0).count();
    let mut turned = patch.clone();
    turned.invert();
    let ground = turned.ground();
    let stroke = square(SIDE * 5 / 16..SIDE * 11 / 16).map(|at| ground.pixels[at] - turned.pixels[at]).max();
    8 * light < 3 * REACH.len().pow(2) && stroke.is_some_and(|stroke| f32::from(stroke) > tone.light / 2.0)
}
