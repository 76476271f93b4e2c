//! A grid straightened into one picture, with its ink dark, and the windows that are cut from it.

use super::edges::Edge;
use crate::vision::{Mesh, Pyramid, median};

/// Pixels a cell.
pub const PITCH: usize = 32;
/// How many rows beside each line hold a cage's outline.
const FINE_ROWS: usize = 6;
/// An edge's window: rows across the edge, and blocks of four pixels along it.
pub const EDGE_ROWS: usize = 20;
pub const EDGE_BLOCKS: usize = PITCH / 4;
/// The side of the window on a crossing, and of the one on a cell, in blocks of two pixels by two.
const CORNER_SIDE: usize = 12;
const CELL_SIDE: usize = PITCH / 2;

/// Each value in a window is the sum of four pixels.
pub type EdgeWindow = [i16; EDGE_ROWS * EDGE_BLOCKS];
pub type CornerWindow = [i16; CORNER_SIDE * CORNER_SIDE];
pub type CellWindow = [i16; CELL_SIDE * CELL_SIDE];

pub struct Rectified {
    /// Cells a side.
    size: usize,
    pixels: Vec<u8>,
    /// The same at half the size.
    blocks: Vec<i16>,
    /// Each cell's paper, as a window's values are.
    pub papers: Vec<f32>,
    /// Whether the page is light on dark.
    pub inverted: bool,
}

impl Rectified {
    pub fn new(pyramid: &Pyramid, mesh: &Mesh) -> Self {
        let (size, step) = (mesh.size(), 1.0 / PITCH as f32);
        let (width, sampler) = (size * PITCH, pyramid.sampler(mesh.cell_size() * step));
        let mut pixels = vec![0; width * width];
        for cell in 0..size * size {
            let [a, b, c, d] = mesh.cell_corners(cell);
            // Rows far from the lines need less detail, so one sample serves two.
            let is_paired = |y: usize| (FINE_ROWS..PITCH - FINE_ROWS).contains(&y);
            for y in (0..PITCH).filter(|&y| !is_paired(y) || y.is_multiple_of(2)) {
                let down = (y as f32 + if is_paired(y) { 1.0 } else { 0.5 }) * step;
                let (left, right) = (a.towards(c, down), b.towards(d, down));
                let start = (cell / size * PITCH + y) * width + cell % size * PITCH;
                sampler.line(left.towards(right, step / 2.0), (right - left) * step, &mut pixels[start..][..PITCH]);
                if is_paired(y) {
                    pixels.copy_within(start..start + PITCH, start + width);
                }
            }
        }
        let mut blocks = Vec::with_capacity(pixels.len() / 4);
        for (upper, lower) in pixels.chunks_exact(2 * width).map(|rows| rows.split_at(width)) {
            let sum =
                |(&[a, b], &[c, d]): (&[u8; 2], &[u8; 2])| i16::from(a) + i16::from(b) + i16::from(c) + i16::from(d);
            blocks.extend(upper.as_chunks().0.iter().zip(lower.as_chunks().0).map(sum));
        }
        let mut page = Self { size, pixels, blocks, papers: Vec::new(), inverted: false };
        let rings: Vec<_> = (0..size * size).map(|cell| ring(&page.cell(cell))).collect();
        // A large symbol covers much of its ring, and the paper is then the part that is most like the page's. On a
        // light page that is never the darker part, which is a sum in a cage of some lighter colour.
        let spread = |ring: &Vec<i16>| f32::from(ring[ring.len() * 5 / 6] - ring[ring.len() / 6]);
        let even = median(rings.iter().map(spread)).unwrap_or(0.0);
        let bare = rings.iter().filter(|ring| spread(ring) <= even);
        let usual = median(bare.map(|ring| f32::from(ring[ring.len() / 2]))).unwrap_or(0.0);
        let paper = |ring: &Vec<i16>| {
            let [low, middle, high] = [1, 3, 5].map(|sixths| f32::from(ring[ring.len() * sixths / 6]));
            let darkest = if usual > 2.0 * 255.0 { middle } else { low };
            if spread(ring) > usual / 4.0 { usual.clamp(darkest, high) } else { middle }
        };
        page.papers = rings.iter().map(paper).collect();
        // Ink and lines pull the mean away from the paper, to their own side.
        let mean = page.blocks.iter().map(|&block| i32::from(block)).sum::<i32>() as f32 / CELL_SIDE.pow(2) as f32;
        // Large grey shapes pass for the paper of their cells and upset that, so the extremes have to agree.
        let lead = |(cell, paper): (usize, &f32)| {
            let window = page.cell(cell);
            let [low, high] = [window.iter().min(), window.iter().max()].map(|level| f32::from(*level.unwrap_or(&0)));
            (high - paper).powi(2) - (paper - low).powi(2)
        };
        if mean > page.papers.iter().sum::<f32>() && page.papers.iter().enumerate().map(lead).sum::<f32>() > 0.0 {
            page.inverted = true;
            page.pixels.iter_mut().for_each(|pixel| *pixel = !*pixel);
            page.blocks.iter_mut().for_each(|block| *block = 4 * 255 - *block);
            page.papers.iter_mut().for_each(|paper| *paper = 4.0 * 255.0 - *paper);
        }
        page
    }

    /// The window on an edge, row by row from its first cell to its second.
    pub fn edge(&self, [first, second]: Edge) -> EdgeWindow {
        let width = self.size * PITCH;
        let corner = second / self.size * PITCH * width + second % self.size * PITCH;
        let mut window = [0; _];
        if second - first == 1 {
            for block in 0..EDGE_BLOCKS {
                let rows: [_; 4] = std::array::from_fn(|y| {
                    &self.pixels[corner + (4 * block + y) * width - EDGE_ROWS / 2..][..EDGE_ROWS]
                });
                (0..EDGE_ROWS)
                    .for_each(|x| window[x * EDGE_BLOCKS + block] = rows.iter().map(|row| i16::from(row[x])).sum());
            }
        } else {
            for (y, out) in window.as_chunks_mut::<EDGE_BLOCKS>().0.iter_mut().enumerate() {
                let row = self.pixels[corner + y * width - EDGE_ROWS / 2 * width..][..PITCH].as_chunks::<4>().0;
                out.iter_mut().zip(row).for_each(|(out, four)| *out = four.iter().map(|&pixel| i16::from(pixel)).sum());
            }
        }
        window
    }

    /// The window on the inner crossing at (row, column).
    pub fn corner(&self, row: usize, column: usize) -> CornerWindow {
        self.square(row * CELL_SIDE - CORNER_SIDE / 2, column * CELL_SIDE - CORNER_SIDE / 2)
    }

    pub fn cell(&self, cell: usize) -> CellWindow {
        self.square(cell / self.size * CELL_SIDE, cell % self.size * CELL_SIDE)
    }

    fn square<const AREA: usize>(&self, top: usize, left: usize) -> [i16; AREA] {
        let (side, width, mut window) = (const { AREA.isqrt() }, self.size * CELL_SIDE, [0; AREA]);
        for (y, row) in window.chunks_exact_mut(side).enumerate() {
            row.copy_from_slice(&self.blocks[(top + y) * width + left..][..side]);
        }
        window
    }
}

/// The values on a ring that lies inside any cage's line and outside most of a digit, from the darkest.
fn ring(window: &CellWindow) -> Vec<i16> {
    let (near, far) = (3, CELL_SIDE - 4);
    let ring =
        (near..far).step_by(2).flat_map(|i| [(near, i), (i, far), (far, near + far - i), (near + far - i, near)]);
    let mut values: Vec<_> = ring.map(|(y, x)| window[y * CELL_SIDE + x]).collect();
    values.sort_unstable();
    values
}

/// How much darker than the rows beside it a row is that runs right across a cell's middle, and the same for a column.
pub fn bars(window: &CellWindow) -> [f32; 2] {
    let ridge = |line: usize, step: usize| {
        let lightest = |i: usize| (1..CELL_SIDE - 1).map(|along| window[i * line + along * step]).max().unwrap_or(0);
        let profile: [_; CELL_SIDE - 4] = std::array::from_fn(|i| lightest(i + 2));
        profile.windows(5).map(|five| five[0].min(five[4]) - five[2]).max().unwrap_or(0)
    };
    [ridge(CELL_SIDE, 1), ridge(1, CELL_SIDE)].map(f32::from)
}

/// How far the darkest block lies below the paper, leaving out `margin` blocks on each side.
pub fn depth(window: &CellWindow, paper: f32, margin: usize) -> f32 {
    let rows = window.as_chunks::<CELL_SIDE>().0[margin..CELL_SIDE - margin].iter();
    paper - f32::from(rows.flat_map(|row| &row[margin..CELL_SIDE - margin]).copied().min().unwrap_or(0))
}
