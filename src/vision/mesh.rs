//! A located grid: its 10x10 line crossings.

use super::Point;
use super::point::perspective;

/// One of the eight ways to turn or mirror a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn(u8);

impl Turn {
    /// Leaves the square as it is.
    pub const UPRIGHT: Self = Self(0);

    /// All eight, in the order of `index`.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..8).map(Self)
    }

    /// 0-7: bit 0 flips the columns, bit 1 flips the rows, and bit 2 then swaps the two.
    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    /// The turn that undoes this one.
    pub fn inverse(self) -> Self {
        Self(match self.0 {
            5 => 6,
            6 => 5,
            other => other,
        })
    }

    /// Where a square of `side` items a side, once turned, takes its (row, column) from.
    pub fn source(self, row: usize, column: usize, side: usize) -> (usize, usize) {
        let column = if self.0 & 1 == 0 { column } else { side - 1 - column };
        let row = if self.0 & 2 == 0 { row } else { side - 1 - row };
        if self.swaps_axes() { (column, row) } else { (row, column) }
    }

    /// Whether rows become columns.
    pub fn swaps_axes(self) -> bool {
        self.0 & 4 != 0
    }

    /// Which cell (0-80) of a grid becomes `cell` once the grid is turned.
    pub fn source_cell(self, cell: usize) -> usize {
        let (row, column) = self.source(cell / 9, cell % 9, 9);
        row * 9 + column
    }
}

/// Where the 10x10 line crossings of a grid lie in a frame.
#[derive(Clone, Debug, PartialEq)]
pub struct Mesh([[Point; 10]; 10]);

impl Mesh {
    /// The mesh whose crossing at (row, column) is given by `crossing`.
    pub fn from_fn(mut crossing: impl FnMut(usize, usize) -> Point) -> Self {
        Self(std::array::from_fn(|row| std::array::from_fn(|column| crossing(row, column))))
    }

    /// The flat grid with these corners, clockwise from its top left; `None` if they are degenerate.
    pub fn from_corners(corners: [Point; 4]) -> Option<Self> {
        let square = [(0.0, 0.0), (9.0, 0.0), (9.0, 9.0), (0.0, 9.0)];
        let place = perspective(square, corners)?;
        Some(Self::from_fn(|row, column| place(column as f32, row as f32)))
    }

    pub fn crossing(&self, row: usize, column: usize) -> Point {
        self.0[row][column]
    }

    /// The outer corners, clockwise from the grid's top left.
    pub fn corners(&self) -> [Point; 4] {
        [self.0[0][0], self.0[0][9], self.0[9][9], self.0[9][0]]
    }

    /// The corners of cell number `cell` (0-80): top left, top right, bottom left, bottom right.
    pub fn cell_corners(&self, cell: usize) -> [Point; 4] {
        [(0, 0), (0, 1), (1, 0), (1, 1)].map(|(down, across)| self.0[cell / 9 + down][cell % 9 + across])
    }

    /// The crossings along the border, clockwise from the top left.
    pub fn border(&self) -> Vec<Point> {
        let sides: [fn(usize) -> (usize, usize); 4] = [|i| (0, i), |i| (i, 9), |i| (9, 9 - i), |i| (9 - i, 0)];
        sides.into_iter().flat_map(|side| (0..9).map(side)).map(|(row, column)| self.0[row][column]).collect()
    }

    /// The frame position of a place on the grid, given in cells: (0, 0) is the top left corner and
    /// (9, 9) the bottom right. Places outside are extrapolated.
    pub fn at(&self, x: f32, y: f32) -> Point {
        let (column, row) = ((x as usize).min(8), (y as usize).min(8));
        let across = |row: usize| self.0[row][column].towards(self.0[row][column + 1], x - column as f32);
        across(row).towards(across(row + 1), y - row as f32)
    }

    pub fn centre(&self) -> Point {
        self.at(4.5, 4.5)
    }

    /// Whether a point lies between the four outer corners.
    pub fn contains(&self, point: Point) -> bool {
        let corners = self.corners();
        let left = |i: usize| (corners[(i + 1) % 4] - corners[i]).cross(point - corners[i]) < 0.0;
        (1..4).all(|i| left(i) == left(0))
    }

    /// Whether either holds the other's centre.
    pub fn overlaps(&self, other: &Self) -> bool {
        self.contains(other.centre()) || other.contains(self.centre())
    }

    /// The side of a square with the area of the mean cell, in pixels.
    pub fn cell_size(&self) -> f32 {
        let [a, b, c, d] = self.corners();
        ((c - a).cross(d - b).abs() / 2.0).sqrt() / 9.0
    }

    /// How far the inner crossings lie from the middle of their neighbours, in cells, on average.
    /// What all the crossings of a line share does not count: lines ruled by hand are unevenly spaced.
    pub fn roughness(&self) -> f32 {
        let line = |at: &dyn Fn(usize, usize) -> Point, line: usize| {
            let bends: [_; 8] = std::array::from_fn(|i| {
                let [before, here, after] = [line - 1, line, line + 1].map(|line| at(line, i + 1));
                (before.towards(after, 0.5) - here) * (1.0 / (after - before).length())
            });
            let shared = bends.into_iter().fold(Point::default(), |sum, bend| sum + bend * 0.125);
            bends.into_iter().map(|bend| (bend - shared).length()).sum::<f32>()
        };
        (1..9).map(|i| line(&|row, i| self.0[row][i], i) + line(&|column, i| self.0[i][column], i)).sum::<f32>() / 56.0
    }

    /// The turn after which its rows run most nearly left to right in the frame, and its columns top to bottom.
    pub fn turn_to_frame(&self) -> Turn {
        let alignment = |turn: Turn| {
            let [origin, right, below] = [(0, 0), (0, 9), (9, 0)].map(|(row, column)| {
                let (row, column) = turn.source(row, column, 10);
                self.0[row][column]
            });
            (right - origin).x + (below - origin).y
        };
        Turn::all().max_by(|&a, &b| alignment(a).total_cmp(&alignment(b))).unwrap_or(Turn::UPRIGHT)
    }

    /// The same crossings, numbered as the grid reads after `turn`.
    pub fn turned(&self, turn: Turn) -> Self {
        Self::from_fn(|row, column| {
            let (row, column) = turn.source(row, column, 10);
            self.0[row][column]
        })
    }
}
