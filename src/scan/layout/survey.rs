//! Everything that is measured of a grid's edges, crossings and cells, before any of it is interpreted.

use super::edges::edges;
use super::network::{CELLS, CORNERS, EDGES};
use super::rectified::{EDGE_BLOCKS, EDGE_ROWS, EdgeWindow, Rectified, bars, depth};
use crate::vision::{Mesh, Pyramid, median, quantile};

/// Paper below this share of its neighbour's brightness may lie in shadow.
const SHADOWED: f32 = 0.6;
/// A cell is blank if its darkest mark is below this share of the page's ink.
const BLANK: f32 = 0.25;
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

    pub fn new(pyramid: &Pyramid, mesh: &Mesh) -> Self {
        let (size, page) = (mesh.size(), Rectified::new(pyramid, mesh));
        let colours: Vec<_> = (0..size * size).map(|cell| colour(pyramid, mesh, &page, cell)).collect();
        let edge = |cells @ [a, b]: [usize; 2]| {
            let window = page.edge(cells);
            let [wall, mark, tear] = EDGES.run(&window);
            // The constant keeps the noise of a black page from counting as colour.
            let brightness = (colours[a][1] + colours[b][1]) / 2.0 + 40.0;
            let step = std::array::from_fn(|channel| (colours[b][channel] - colours[a][channel]) / brightness);
            EdgeSurvey { weight: weight(&window, page.papers[a], page.papers[b]), step, wall, mark, tear }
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
            CellSurvey { blank: middle < BLANK * ink, barred, sums: [a, b, c, d], shape }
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
    let tints = [(0.25, 0.3), (0.75, 0.3), (0.25, 0.7), (0.75, 0.7), (0.5, 0.78)].map(|(x, y)| {
        let at = a.towards(b, x).towards(c.towards(d, x), y);
        let [red, green, blue] = pyramid.frame().rgb(at.x as i32, at.y as i32).map(f32::from);
        [red, green, blue].map(|channel| channel - (0.3 * red + 0.59 * green + 0.11 * blue))
    });
    std::array::from_fn(|channel| grey + median(tints.map(|tint| tint[channel])).unwrap_or(0.0))
}

/// An edge's `weight`, given the paper on each side. A line may be darker than both or lighter.
fn weight(window: &EdgeWindow, a: f32, b: f32) -> f32 {
    const REACH: usize = 4;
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
    (usual(dark).max(usual(light)) / (paper + 20.0) + 0.08).ln()
}
