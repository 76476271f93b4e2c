//! Where the line crossings of a grid lie in a frame.

use super::point::perspective;
use super::{Orientation, Point};

/// A grid is seen square on if its opposite sides differ by less than this share of their length.
const SQUARE_ON: f32 = 0.01;

/// The crossings of a square grid of any size. Its cells are numbered row by row.
#[derive(Clone, Debug, PartialEq)]
pub struct Mesh {
    size: usize,
    /// Row by row, `size + 1` a side.
    crossings: Vec<Point>,
}

impl Mesh {
    /// The mesh of `size` cells a side whose crossing at (row, column) is given by `crossing`.
    pub fn from_fn(size: usize, mut crossing: impl FnMut(usize, usize) -> Point) -> Self {
        let side = size + 1;
        Self { size, crossings: (0..side * side).map(|index| crossing(index / side, index % side)).collect() }
    }

    /// The flat grid with these corners, clockwise from its top left; `None` if they are degenerate.
    pub fn from_corners(size: usize, corners: [Point; 4]) -> Option<Self> {
        let side = size as f32;
        let place = perspective([(0.0, 0.0), (side, 0.0), (side, side), (0.0, side)], corners)?;
        Some(Self::from_fn(size, |row, column| place(column as f32, row as f32)))
    }

    /// Cells a side.
    pub fn size(&self) -> usize {
        self.size
    }

    pub fn crossing(&self, row: usize, column: usize) -> Point {
        self.crossings[row * (self.size + 1) + column]
    }

    /// The outer corners, clockwise from the grid's top left.
    pub fn corners(&self) -> [Point; 4] {
        let last = self.size;
        [(0, 0), (0, last), (last, last), (last, 0)].map(|(row, column)| self.crossing(row, column))
    }

    /// The corners of cell number `cell`: top left, top right, bottom left, bottom right.
    pub fn cell_corners(&self, cell: usize) -> [Point; 4] {
        let (row, column) = (cell / self.size, cell % self.size);
        [(0, 0), (0, 1), (1, 0), (1, 1)].map(|(down, across)| self.crossing(row + down, column + across))
    }

    /// The corners of a mean cell, in the same order and at no particular place, if the grid is seen square on.
    pub fn even_cell(&self) -> Option<[Point; 4]> {
        let [a, b, c, d] = self.corners().map(|corner| corner * (1.0 / self.size as f32));
        ((a + c - b - d).length() < SQUARE_ON * (b - a).length()).then_some([a, b, d, c])
    }

    /// The same with its lines evenly spaced, if it is seen square on.
    pub fn evened(&self) -> Option<Self> {
        let [a, b, c, _] = self.even_cell()?;
        Some(Self::from_fn(self.size, |row, column| {
            self.crossing(0, 0) + (b - a) * column as f32 + (c - a) * row as f32
        }))
    }

    /// The crossings along the border, clockwise from the top left.
    pub fn border(&self) -> Vec<Point> {
        let last = self.size;
        let place = |side: usize, i: usize| [(0, i), (i, last), (last, last - i), (last - i, 0)][side];
        let places = (0..4).flat_map(|side| (0..last).map(move |i| place(side, i)));
        places.map(|(row, column)| self.crossing(row, column)).collect()
    }

    /// The frame position of a place on the grid, given in cells: (0, 0) is the top left corner and
    /// (`size`, `size`) the bottom right. Places outside are extrapolated.
    pub fn at(&self, x: f32, y: f32) -> Point {
        let (column, row) = ((x as usize).min(self.size - 1), (y as usize).min(self.size - 1));
        let across = |row: usize| self.crossing(row, column).towards(self.crossing(row, column + 1), x - column as f32);
        across(row).towards(across(row + 1), y - row as f32)
    }

    pub fn centre(&self) -> Point {
        self.at(self.size as f32 / 2.0, self.size as f32 / 2.0)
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
        ((c - a).cross(d - b).abs() / 2.0).sqrt() / self.size as f32
    }

    /// How far the inner crossings lie from the middle of their neighbours, in cells, on average.
    /// What all the crossings of a line share does not count: lines ruled by hand are unevenly spaced.
    pub fn roughness(&self) -> f32 {
        let inner = (self.size - 1) as f32;
        let line = |at: &dyn Fn(usize, usize) -> Point, line: usize| {
            let bend = |i: usize| {
                let [before, here, after] = [line - 1, line, line + 1].map(|line| at(line, i));
                (before.towards(after, 0.5) - here) * (1.0 / (after - before).length())
            };
            let bends: Vec<_> = (1..self.size).map(bend).collect();
            let shared = bends.iter().fold(Point::default(), |sum, &bend| sum + bend * (1.0 / inner));
            bends.into_iter().map(|bend| (bend - shared).length()).sum::<f32>()
        };
        let both = |i| line(&|row, i| self.crossing(row, i), i) + line(&|column, i| self.crossing(i, column), i);
        (1..self.size).map(both).sum::<f32>() / (inner * (inner - 1.0))
    }

    /// The turn after which its rows run most nearly left to right in the frame, and its columns top to bottom.
    pub fn turn_to_frame(&self) -> Orientation {
        let alignment = |turn: Orientation| {
            let [origin, right, below] = [(0, 0), (0, self.size), (self.size, 0)].map(|(row, column)| {
                let (row, column) = turn.source(row, column, self.size + 1);
                self.crossing(row, column)
            });
            (right - origin).x + (below - origin).y
        };
        Orientation::all().max_by(|&a, &b| alignment(a).total_cmp(&alignment(b))).unwrap_or(Orientation::UPRIGHT)
    }

    /// The same crossings, numbered as the grid reads after `turn`.
    pub fn turned(&self, turn: Orientation) -> Self {
        Self::from_fn(self.size, |row, column| {
            let (row, column) = turn.source(row, column, self.size + 1);
            self.crossing(row, column)
        })
    }
}
