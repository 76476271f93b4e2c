//! For tests: a page in made-up symbols, one of which it never prints, with the scan that a reader would make of it.

use std::sync::Arc;

use image::RgbImage;

use crate::scan::{Glyphs, Reading, Scan};
use crate::sudoku::{Cell, Digit, Kind, Level, Puzzle, Solutions, Symbols, generate_kind};
use crate::vision::{Frame, Mesh, Point};

/// The side of a cell, and the margin round the grid, in pixels.
const CELL: f32 = 50.0;
const MARGIN: f32 = 60.0;
/// A symbol is a stem with some of these bars on it. Each is given by its middle, in cells from that of the cell.
pub const BARS: [Point; 4] =
    [Point::new(-0.17, -0.22), Point::new(0.17, -0.22), Point::new(-0.17, 0.18), Point::new(0.17, 0.18)];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// Black on dim, yellowish paper.
    Ink,
    LightOnDark,
    Colours,
    ColoursOnDark,
}

impl Style {
    pub const ALL: [Self; 4] = [Self::Ink, Self::LightOnDark, Self::Colours, Self::ColoursOnDark];

    pub fn ground(self) -> [u8; 3] {
        if matches!(self, Self::Ink | Self::Colours) { [200, 190, 165] } else { [24, 26, 34] }
    }

    pub fn ink(self, value: Digit) -> [u8; 3] {
        match self {
            Self::Ink => [30, 30, 28],
            Self::LightOnDark => [235, 235, 240],
            Self::ColoursOnDark if value.index() == 0 => [255; 3],
            _ => [[190, 20, 20], [20, 130, 30], [30, 60, 190], [190, 110, 0], [140, 20, 150]][value.index() % 5],
        }
    }
}

/// Which of [`BARS`] a value's symbol has.
pub fn bars(value: Digit) -> [bool; 4] {
    [0, 1, 2, 3].map(|bit| value.get() >> bit & 1 == 1)
}

/// A puzzle whose values are numbered as they first appear, and whose last value is no clue.
pub fn puzzle(size: usize) -> Puzzle {
    let kind = if matches!(size, 5 | 7) { Kind::plain(size).with("jigsaw").unwrap() } else { Kind::plain(size) };
    let made = generate_kind(kind, Level::Easy, 1).unwrap().0;
    let Solutions::One(full) = made.solve() else { panic!("a generated puzzle has one solution") };
    let mut kept = *made.clues();
    let printable = || full.iter().filter(|&(_, value)| value.index() + 1 < size);
    full.iter().filter(|&(_, value)| value.index() + 1 == size).for_each(|(cell, _)| kept[cell] = None);
    // Further clues make up for those that are taken away.
    while let Solutions::Many(first, second) = made.rules().solve(&kept) {
        let (cell, value) = printable().find(|&(cell, _)| first[cell] != second[cell]).unwrap();
        kept[cell] = Some(value);
    }
    let (mut clues, mut seen) = (full.cleared().written_in(Symbols::Unnamed), Vec::new());
    for (cell, value) in kept.iter() {
        if !seen.contains(&value) {
            seen.push(value);
        }
        clues[cell] = seen.iter().position(|&other| other == value).and_then(Digit::from_index);
    }
    Puzzle::new(made.rules().clone(), clues).unwrap()
}

pub fn scanned(style: Style, size: usize) -> (Frame, Scan) {
    let (puzzle, side) = (puzzle(size), (size as f32 * CELL + 2.0 * MARGIN) as u32);
    let picture = RgbImage::from_fn(side, side, |x, y| {
        let [x, y] = [x, y].map(|pixel| (pixel as f32 + 0.5 - MARGIN) / CELL);
        let is_inside = [x, y].iter().all(|along| (0.0..size as f32 + 0.02).contains(along));
        let cell = Cell::new(y as usize, x as usize).filter(|_| is_inside);
        let at = Point::new(x.fract() - 0.5, y.fract() - 0.5);
        let is_on = |value| {
            let on_bar =
                |(bar, is_drawn): (Point, bool)| is_drawn && (at - bar).x.abs() < 0.12 && (at - bar).y.abs() < 0.07;
            at.x.abs() < 0.06 && at.y.abs() < 0.29 || BARS.into_iter().zip(bars(value)).any(on_bar)
        };
        image::Rgb(match cell.and_then(|cell| puzzle.clues()[cell]) {
            _ if is_inside && at.x.min(at.y) < -0.48 => [110; 3],
            Some(value) if is_on(value) => style.ink(value),
            _ => style.ground(),
        })
    });
    let frame = Frame::from_rgb(side, side, picture.into_raw()).unwrap();
    let mesh =
        Mesh::from_fn(size, |row, column| Point::new(column as f32, row as f32) * CELL + Point::new(MARGIN, MARGIN));
    let place = |value| {
        let (cell, _) = puzzle.clues().iter().find(|&(_, clue)| clue == value)?;
        let corners = [(0.15, 0.15), (0.85, 0.15), (0.15, 0.85), (0.85, 0.85)];
        Some(corners.map(|(x, y)| mesh.at(cell.column() as f32 + x, cell.row() as f32 + y)))
    };
    let mut scan = Scan::of_page(Reading::of(&puzzle, puzzle.clues().cleared()), false);
    scan.glyphs = Some(Arc::new(Glyphs::cut(&frame, &Digit::all(size).map(place).collect::<Vec<_>>())));
    scan.mesh = Some(mesh);
    (frame, scan)
}

/// Saves a picture for looking at, if `SUDOKAM_SCREENS` names a folder.
pub fn keep(picture: &RgbImage, name: &str) {
    if let Some(folder) = std::env::var_os("SUDOKAM_SCREENS") {
        picture.save(std::path::Path::new(&folder).join(format!("{name}.png"))).unwrap();
    }
}
