//! Everything that is measured of a grid's edges, crossings and cells, before any of it is interpreted.

use super::edges::edges;
use super::network::{CELLS, CORNERS, EDGES};
use super::rectified::{EDGE_BLOCKS, EDGE_ROWS, EdgeWindow, Rectified, bars, depth};
use crate::ocr::Layer;
use crate::scan::marks::{Figures, Signs};
use crate::sudoku::{Cell, CellSet, Figure};
use crate::vision::{Mesh, Pyramid, median, quantile, sort_by};

/// Paper below this share of its neighbour's brightness may lie in shadow.
const SHADOWED: f32 = 0.6;
/// A cell is blank if its darkest mark is below this share of the page's ink.
const BLANK: f32 = 0.25;
/// So many levels are added to a colour, to keep the noise of a black page from counting as one.
const DARK: f32 = 40.0;
/// The log odds of what was not worth asking about.
const RULED_OUT: f32 = -8.0;

/// Whatever a network says is the natural logarithm of its odds.
#[derive(Clone, Debug)]
pub struct Survey {
    /// Cells a side.
    pub size: usize,
    /// In the order of `edges`.
    pub edges: Vec<EdgeSurvey>,
    /// For each inner crossing, row by row, whether a line falls and whether one rises through it.
    pub slants: Vec<[f32; 2]>,
    pub cells: Vec<CellSurvey>,
    /// How dark the page's marks are, in grey levels.
    pub ink: f32,
    /// Whether the page is light on dark.
    pub inverted: bool,
    /// Whether a good part of it lies in a deep shadow.
    pub shadowed: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct EdgeSurvey {
    /// The natural logarithm of its line's contrast times width.
    pub weight: f32,
    /// The same for a line on the side of the ink alone. The gaps between tiles may lie on the other.
    pub inked: f32,
    /// How red, green and blue change from its first cell's paper to its second's, as shares of their brightness.
    pub step: [f32; 3],
    /// Whether cages' outlines run along it.
    pub wall: f32,
    /// Whether a dot or a sign sits on it, or a line crosses it.
    pub mark: f32,
    /// Whether its line breaks off, as at the edge of another sheet or in a spine.
    pub tear: f32,
}

#[derive(Clone, Copy, Debug)]
pub struct CellSurvey {
    /// Whether its middle has no digit.
    pub blank: bool,
    /// Whether a line runs right across its middle, and whether one runs down it.
    pub barred: [bool; 2],
    /// Whether a sum is printed in its top left, top right, bottom left and bottom right corner.
    pub sums: [f32; 4],
    /// Whether it holds a disc or a square and no digit.
    pub shape: f32,
    /// The natural logarithms of its paper's red, green and blue.
    pub colour: [f32; 3],
}

impl EdgeSurvey {
    /// The size of its `step`.
    pub fn contrast(&self) -> f32 {
        self.step.iter().map(|channel| channel * channel).sum::<f32>().sqrt()
    }
}

impl Survey {
    /// The share of the edges that have a cage's wall.
    pub fn walled(&self) -> f32 {
        self.edges.iter().filter(|edge| edge.wall > 0.0).count() as f32 / self.edges.len() as f32
    }

    /// Whether the cells are tiles, each with a frame of its own.
    pub fn is_tiled(&self) -> bool {
        self.walled() > 0.75 && self.cells.iter().all(|cell| cell.sums.iter().all(|&sum| sum < 4.0))
    }

    /// Takes out what some signs account for. The line of a diagonal stays, unless it starts from a bulb.
    pub fn discount(&mut self, signs: &Signs) {
        let (size, covered) = (self.size, signs.covered());
        let is_covered = |cell: usize| Cell::numbered(cell, size).is_some_and(|cell| covered.contains(cell));
        let is_lined = |at: usize| [at / size, at % size] == [at % size; 2] || at / size + at % size == size - 1;
        for (cells, edge) in edges(size).zip(&mut self.edges) {
            // Bars and letters break the lines as a seam does.
            (edge.mark, edge.tear) = (RULED_OUT, RULED_OUT);
            if cells.into_iter().any(|cell| is_covered(cell) && !is_lined(cell)) {
                edge.step = [0.0; 3];
            }
        }
        self.cells.iter_mut().for_each(|cell| (cell.shape, cell.barred) = (RULED_OUT, [false; 2]));
        let Figures { drawn, .. } = Figures::of(&signs.likeliest().collect::<Vec<_>>(), size);
        let steps =
            drawn.iter().flat_map(|it| if let Figure::Path(cells, _) = it { &cells[..] } else { &[] }.windows(2));
        let tubes: Vec<_> =
            steps.map(|step| (step[0].row() + step[1].row(), step[0].column() + step[1].column())).collect();
        for (crossing, [falls, rises]) in self.slants.iter_mut().enumerate() {
            let (row, column) = (crossing / (size - 1), crossing % (size - 1));
            let is_a_tube = tubes.contains(&(2 * row + 1, 2 * column + 1));
            *falls = if row == column && !is_a_tube { *falls } else { RULED_OUT };
            *rises = if row + column + 2 == size && !is_a_tube { *rises } else { RULED_OUT };
        }
    }

    /// Its edges' weights, with the usual one of its line for each edge that has a sign on it.
    pub fn weights_without(&self, signs: &Signs) -> Vec<f32> {
        let signed: Vec<_> = signs
            .likeliest()
            .filter(|it| it.0.layer <= Layer::Link)
            .map(|it| it.0.cells.map(|cell| cell.number(self.size)))
            .collect();
        let weighed: Vec<_> =
            edges(self.size).zip(&self.edges).map(|(cells, edge)| (signed.contains(&cells), edge.weight)).collect();
        let line = |line: &[(bool, f32)]| {
            let usual = median(line.iter().filter(|it| !it.0).map(|it| it.1));
            line.iter().map(|&(is_signed, own)| usual.filter(|_| is_signed).unwrap_or(own)).collect::<Vec<_>>()
        };
        weighed.chunks(self.size).flat_map(line).collect()
    }

    /// `covered` are the cells that a rule's shape or line lies in. Their paper shows only in their corners.
    pub fn new(pyramid: &Pyramid, mesh: &Mesh, covered: CellSet) -> Self {
        let (size, mut page) = (mesh.size(), Rectified::new(pyramid, mesh));
        for cell in covered.iter().map(|cell| cell.number(size)) {
            page.papers[cell] = quantile(page.cell(cell).map(f32::from), 0.9).unwrap_or(0.0);
        }
        let colours: Vec<_> = (0..size * size).map(|cell| colour(pyramid, mesh, &page, cell)).collect();
        let edge = |cells @ [a, b]: [usize; 2]| {
            let window = page.edge(cells);
            let [wall, mark, tear] = EDGES.run(&window);
            let brightness = (colours[a][1] + colours[b][1]) / 2.0 + DARK;
            let step = std::array::from_fn(|channel| (colours[b][channel] - colours[a][channel]) / brightness);
            let [inked, bare] = weights(&window, page.papers[a], page.papers[b]);
            EdgeSurvey { weight: inked.max(bare), inked, step, wall, mark, tear }
        };
        let windows: Vec<_> = (0..size * size).map(|cell| page.cell(cell)).collect();
        let depths =
            |margin| windows.iter().zip(&page.papers).map(move |(window, &paper)| depth(window, paper, margin));
        let marks: Vec<_> = depths(2).collect();
        let ink = quantile(marks.iter().copied(), 0.9).unwrap_or(0.0);
        let bars: Vec<_> = windows.iter().map(bars).collect();
        // Noise makes shallow bars everywhere.
        let least_bar = (BLANK * ink / 2.0).max(3.0 * median(bars.iter().flatten().copied()).unwrap_or(0.0));
        let cell = |(cell, middle): (usize, f32)| {
            let bare = marks[cell] < BLANK * ink / 4.0;
            let [a, b, c, d, shape] = if bare { [RULED_OUT; 5] } else { CELLS.run(&windows[cell]) };
            let barred = bars[cell].map(|depth| depth > least_bar);
            CellSurvey {
                blank: middle < BLANK * ink,
                barred,
                sums: [a, b, c, d],
                shape,
                colour: colours[cell].map(|level| (level.max(0.0) + DARK).ln()),
            }
        };
        let slants = |(row, column): (usize, usize)| {
            let [falls, rises] = CORNERS.run(&page.corner(row, column));
            // A line has the same paper on both sides, and the edge of a shadow has not.
            let is_even = |cells: [usize; 2]| {
                let [a, b] = cells.map(|back| page.papers[row * size + column - back]);
                a.min(b) > SHADOWED * a.max(b)
            };
            [(falls, [1, size]), (rises, [0, size + 1])]
                .map(|(odds, sides)| if is_even(sides) { odds } else { RULED_OUT })
        };
        let inner = (1..size).flat_map(|row| (1..size).map(move |column| (row, column)));
        Self {
            size,
            edges: edges(size).map(edge).collect(),
            slants: inner.map(slants).collect(),
            cells: depths(5).enumerate().map(cell).collect(),
            ink: ink / 4.0,
            inverted: page.inverted,
            shadowed: quantile(page.papers.iter().copied(), 0.2)
                < quantile(page.papers.iter().map(|paper| SHADOWED * paper), 0.8),
        }
    }
}

/// The red, green and blue of a cell's paper.
fn colour(pyramid: &Pyramid, mesh: &Mesh, page: &Rectified, cell: usize) -> [f32; 3] {
    let grey = if page.inverted { 255.0 - page.papers[cell] / 4.0 } else { page.papers[cell] / 4.0 };
    let [a, b, c, d] = mesh.cell_corners(cell);
    let mut samples = [(0.2, 0.3), (0.8, 0.3), (0.2, 0.7), (0.8, 0.7), (0.5, 0.8), (0.5, 0.2)].map(|(x, y)| {
        let at = a.towards(b, x).towards(c.towards(d, x), y);
        let rgb @ [red, green, blue] = pyramid.frame().rgb(at.x as i32, at.y as i32).map(f32::from);
        (rgb, 0.3 * red + 0.59 * green + 0.11 * blue)
    });
    // A bold digit may cover half of them, so only those that are most like the paper count.
    sort_by(&mut samples, |sample| (sample.1 - grey).abs());
    let tints = [0, 1, 2].map(|at| samples[at].0.map(|channel| channel - samples[at].1));
    std::array::from_fn(|channel| grey + median(tints.map(|tint| tint[channel])).unwrap_or(0.0))
}

/// An edge's `weight` as a line that is darker than the paper on both sides, and as one that is lighter.
fn weights(window: &EdgeWindow, a: f32, b: f32) -> [f32; 2] {
    /// How many rows on each side of its middle a line may cover.
    const REACH: usize = 3;
    let (above, rest) = window.as_chunks::<EDGE_BLOCKS>().0.split_at(EDGE_ROWS / 2 - REACH);
    let (line, below) = rest.split_at(2 * REACH);
    // The edge of a shadow may cross a cell, and its paper is then not the paper beside this line.
    let papers = |rows: &[[i16; EDGE_BLOCKS]], paper: f32| {
        let (mut lightest, mut darkest) = ([i16::MIN; EDGE_BLOCKS], [i16::MAX; EDGE_BLOCKS]);
        for row in rows {
            lightest = std::array::from_fn(|block| lightest[block].max(row[block]));
            darkest = std::array::from_fn(|block| darkest[block].min(row[block]));
        }
        std::array::from_fn::<_, EDGE_BLOCKS, _>(|block| (paper as i16).clamp(darkest[block], lightest[block]))
    };
    let (own, (a, b)) = (a + b, (papers(above, a), papers(below, b)));
    // The blocks at the ends lie on other lines, and a large symbol may hide the paper beside most of the rest.
    let mut blocks: [_; EDGE_BLOCKS - 2] = std::array::from_fn(|block| block + 1);
    let hidden = |block: usize| (8.0 * (f32::from(a[block] + b[block]) - own).abs() / own.max(1.0)) as u8;
    blocks.sort_by_key(|&block| hidden(block));
    let plain = blocks.iter().filter(|&&block| hidden(block) == 0).count();
    let blocks = &blocks[..if plain == 0 { blocks.len() } else { plain }];
    let (mut dark, mut light) = ([0; EDGE_BLOCKS], [0; EDGE_BLOCKS]);
    for (y, row) in line.iter().enumerate() {
        for block in 0..EDGE_BLOCKS {
            // Beside the line each cell has its own paper, and a mere step between the two weighs nothing.
            let (a, b) = (a[block], b[block]);
            let own = if y < REACH { a } else { b };
            let (low, high) = if y.abs_diff(REACH) <= 1 { (a.min(b), a.max(b)) } else { (own, own) };
            dark[block] += (low - row[block]).max(0);
            light[block] += (row[block] - high).max(0);
        }
    }
    let usual = |all: [i16; EDGE_BLOCKS]| {
        let mut sums = [0; EDGE_BLOCKS];
        blocks.iter().zip(&mut sums).for_each(|(&block, sum)| *sum = all[block]);
        sums[..blocks.len()].sort_unstable();
        f32::from(sums[(blocks.len() - 1) / 2] + sums[blocks.len() / 2]) / 2.0
    };
    let paper = usual(std::array::from_fn(|block| a[block].midpoint(b[block])));
    [dark, light].map(|sums| (usual(sums) / (paper + 20.0) + 0.08).ln())
}
