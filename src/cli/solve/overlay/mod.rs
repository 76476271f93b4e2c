//! The picture with the solution drawn into it, turned so that the puzzle reads upright.

mod lesson;
mod marking;
mod paint;
mod turn;

use image::{Rgb, RgbImage};

use crate::scan::{Glyphs, Reading, Scan, Verdict};
use crate::sudoku::{CellSet, Digit, Symbols};
use crate::vision::{Frame, Mesh, Point};
pub use lesson::draw_lesson;
pub use marking::draw_marking;
use paint::{Brush, Lettering};
use turn::Turn;

const BLUE: Rgb<u8> = Rgb([10, 60, 220]);
/// In place of blue on a dark page.
const MINT: Rgb<u8> = Rgb([110, 255, 180]);
const RED: Rgb<u8> = Rgb([220, 20, 20]);
const AMBER: Rgb<u8> = Rgb([215, 120, 0]);
const NIGHT: Rgb<u8> = Rgb([16, 24, 40]);
const WHITE: Rgb<u8> = Rgb([255; 3]);
/// The centre of a badge, in cells from the centre of its own.
const BADGE: Point = Point::new(0.3, -0.3);

/// Solved digits go into the empty cells. A mistake is ringed, with the right digit beside it, and a
/// doubtful cell is boxed. A caption says how a written-on page stands, or why there is no solution.
///
/// The first of the scans decides which way is up.
pub fn draw(frame: &Frame, scans: &[Scan]) -> RgbImage {
    let turn = Turn::upright(frame, scans.iter().find_map(|scan| scan.mesh.as_ref()));
    let (mut picture, mut meshes) = (turn.picture(frame), Vec::new());
    for scan in scans {
        if let Some((mesh, page)) = scan.mesh.as_ref().map(|mesh| turn.mesh(mesh)).zip(scan.reading()) {
            mark_cells(&mut picture, &mesh, scan.verdict(), page, scan.glyphs.as_deref());
            meshes.push(mesh);
        }
    }
    let numbered = |(scan, place): (&Scan, usize)| {
        caption(scan)
            .map(|text| if scans.len() > 1 { format!("Puzzle {place}: {}.", text.trim_end_matches('.')) } else { text })
    };
    match scans.iter().zip(1..).filter_map(numbered).collect::<Vec<_>>().join(" ") {
        nothing if nothing.is_empty() => picture,
        text => captioned(picture, &meshes, &text, None),
    }
}

fn caption(scan: &Scan) -> Option<String> {
    let standing = match (scan.standing(), scan.verdict()) {
        (Some(standing), _) => Some(standing.to_string()),
        (None, Verdict::Solved(_)) if !scan.unknown_rules => None,
        (None, _) => Some(scan.message()),
    };
    // The page's own symbols need no key, and the one that it never prints is drawn as a question mark.
    let key = match scan.glyphs {
        Some(_) => scan.unprinted().map(|_| "? stands for a symbol that the page never prints.".to_owned()),
        None => scan.symbol_key(),
    };
    [standing, key].into_iter().flatten().reduce(|first, key| format!("{}. {key}", first.trim_end_matches('.')))
}

fn mark_cells(picture: &mut RgbImage, mesh: &Mesh, status: &Verdict, page: &Reading, glyphs: Option<&Glyphs>) {
    let ink = if is_dark(picture, mesh, page.printed.shape().cells()) { MINT } else { BLUE };
    // A killer's digits keep clear of its sums and outlines, and two figures need the room of one.
    let (centre, size) =
        if page.drawing().caged.is_empty() { (Point::default(), 0.54) } else { (Point::new(0.04, 0.08), 0.42) };
    let size = if page.printed.symbols() == Symbols::Numbers { 0.8 * size } else { size };
    let doubtful = page.doubtful_places();
    for cell in page.printed.shape().cells().iter() {
        let answer = if let Verdict::Solved(solution) = status { solution[cell] } else { None };
        let mut brush = Brush::new(picture, mesh, cell);
        match (answer.filter(|_| page.printed[cell].or(page.written[cell]).is_none()), glyphs) {
            (Some(value), Some(glyphs)) => added_glyph(&mut brush, glyphs, value, mesh, ink),
            (Some(value), None) => brush.text(&page.printed.symbols().text(value), centre, size, ink),
            (None, _) => {}
        }
        if page.mistakes.contains(&cell) || status.clashes().contains(&cell) {
            brush.fill(RED, |at| (at.length() - 0.43).abs() - 0.035);
            match (answer, glyphs) {
                (Some(value), Some(glyphs)) => {
                    badge(&mut brush, "", RED);
                    brush.glyph(glyphs, value, BADGE, 0.32, WHITE);
                }
                (Some(value), None) => badge(&mut brush, &page.printed.symbols().text(value), RED),
                (None, _) => badge(&mut brush, "!", RED),
            }
        } else if doubtful.contains(&cell) {
            brush.fill(AMBER, |at| (at.x.abs().max(at.y.abs()) - 0.43).abs() - 0.035);
            badge(&mut brush, "?", AMBER);
        }
    }
}

/// One of the page's own symbols in an empty cell. Where it keeps its colours, a frame tells it from the clues.
fn added_glyph(brush: &mut Brush, glyphs: &Glyphs, value: Digit, mesh: &Mesh, ink: Rgb<u8>) {
    let largest = if glyphs.is_one_ink() { 0.9 } else { 0.72 };
    brush.glyph(glyphs, value, Point::default(), (glyphs.span() / mesh.cell_size()).clamp(0.5, largest), ink);
    if !glyphs.is_one_ink() {
        brush.fill(ink, |at| (at.x.abs().max(at.y.abs()) - 0.41).abs() - 0.015);
    }
}

/// A character on a disc in the cell's top right corner.
fn badge(brush: &mut Brush, text: &str, colour: Rgb<u8>) {
    brush.fill(colour, |at| (at - BADGE).length() - 0.2);
    brush.text(text, BADGE, if text.len() > 1 { 0.19 } else { 0.26 }, WHITE);
}

/// Whether the page is darker than its lines, as in an app's dark theme. Dim paper is not.
fn is_dark(picture: &RgbImage, mesh: &Mesh, cells: CellSet) -> bool {
    let green = |at: Point| picture.get_pixel_checked(at.x as u32, at.y as u32).map_or(0, |pixel| u32::from(pixel[1]));
    let sum = |offset: f32| -> u32 {
        cells.iter().map(|cell| green(mesh.at(cell.column() as f32 + offset, cell.row() as f32 + offset))).sum()
    };
    sum(0.2) < sum(0.0).min(cells.len() as u32 * 110)
}

/// Adds a band of text along the top or bottom edge, growing the picture if the grid leaves no room.
fn captioned(mut picture: RgbImage, meshes: &[Mesh], text: &str, glyphs: Option<&Glyphs>) -> RgbImage {
    let (width, height) = picture.dimensions();
    let size = (width.min(height) as f32 / 32.0).max(9.0);
    let lines = Lettering::wrapped(text, size, width as f32 - size);
    let leading = (size * 1.8) as u32;
    let band = leading * lines.len() as u32 + size as u32;

    let clear = |of: &dyn Fn(f32) -> bool| band <= height && meshes.iter().flat_map(Mesh::corners).all(|at| of(at.y));
    let top = if clear(&|y| y >= band as f32) {
        0
    } else if clear(&|y| y <= (height - band) as f32) {
        height - band
    } else {
        let rows = [&vec![0; 3 * width as usize * band as usize][..], &picture].concat();
        picture = RgbImage::from_raw(width, height + band, rows).expect("whole rows were added");
        0
    };
    let pixels = picture.as_chunks_mut().0;
    pixels[top as usize * width as usize..][..band as usize * width as usize].fill(NIGHT.0);
    for (number, line) in lines.iter().enumerate() {
        let middle = top as f32 + size / 2.0 + (number as f32 + 0.5) * leading as f32;
        line.stamp(&mut picture, Point::new(width as f32 / 2.0, middle), WHITE, glyphs);
    }
    picture
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sample::picture_puzzle::{self, Style};
    use crate::sudoku::{Cell, Grid};
    use crate::vision::Orientation;

    const PUZZLE: &str = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

    /// The overlay on a white picture with a grid in perspective, which `turn` would make upright.
    fn overlay(written: Grid, turn: Orientation) -> (RgbImage, Mesh) {
        let corners = [(90.0, 70.0), (420.0, 90.0), (470.0, 440.0), (40.0, 410.0)].map(|(x, y)| Point::new(x, y));
        let mesh = Mesh::from_corners(9, corners).unwrap().turned(turn);
        let frame = Frame::from_luma(500, 460, vec![255; 500 * 460]).unwrap();
        let mut scan = Scan::typed(PUZZLE.parse().unwrap(), written);
        scan.mesh = Some(mesh.clone());
        (draw(&frame, &[scan]), Turn::upright(&frame, Some(&mesh)).mesh(&mesh))
    }

    fn cells_with(colour: Rgb<u8>, (picture, mesh): &(RgbImage, Mesh)) -> Vec<usize> {
        let holds = |cell: &Cell| {
            let places = (1..40).flat_map(|x| (1..40).map(move |y| (x as f32 / 40.0, y as f32 / 40.0)));
            places
                .map(|(x, y)| mesh.at(cell.column() as f32 + x, cell.row() as f32 + y))
                .any(|at| *picture.get_pixel(at.x as u32, at.y as u32) == colour)
        };
        Cell::all(9).filter(holds).map(|cell| cell.number(9)).collect()
    }

    #[test]
    fn exactly_the_empty_cells_are_filled_and_the_grid_ends_upright() {
        let empty: Vec<_> = PUZZLE.match_indices('.').map(|(index, _)| index).collect();
        for turn in Orientation::all() {
            let drawn = overlay(Grid::EMPTY, turn);
            assert_eq!(cells_with(BLUE, &drawn), empty);
            let [top_left, top_right, _, bottom_left] = drawn.1.corners();
            assert!((top_right - top_left).x > 300.0 && (bottom_left - top_left).y > 300.0);
        }
    }

    #[test]
    fn every_puzzle_of_a_page_is_filled_in() {
        let scan_at = |left: f32| {
            let corners =
                [(0.0, 0.0), (360.0, 0.0), (360.0, 360.0), (0.0, 360.0)].map(|(x, y)| Point::new(left + x, y));
            let mut scan = Scan::typed(PUZZLE.parse().unwrap(), Grid::EMPTY);
            scan.mesh = Mesh::from_corners(9, corners);
            scan
        };
        let scans = [scan_at(0.0), scan_at(380.0)];
        let picture = draw(&Frame::from_luma(750, 370, vec![255; 750 * 370]).unwrap(), &scans);
        for scan in scans {
            assert_eq!(cells_with(BLUE, &(picture.clone(), scan.mesh.unwrap())).len(), PUZZLE.matches('.').count());
        }
    }

    #[test]
    fn an_answer_is_drawn_in_the_pages_own_symbols_on_its_own_ground() {
        for style in Style::ALL {
            let (frame, scan) = picture_puzzle::scanned(style, 6);
            let (picture, mesh) = (draw(&frame, std::slice::from_ref(&scan)), scan.mesh.as_ref().unwrap());
            picture_puzzle::keep(&picture, &format!("overlay-{style:?}"));
            let (clues, unprinted) = (scan.reading().unwrap().printed, scan.unprinted().unwrap());
            assert_eq!(caption(&scan).unwrap(), "? stands for a symbol that the page never prints.");
            for (cell, value) in scan.solution().unwrap().iter().filter(|&(_, value)| value != unprinted) {
                // Each symbol's bars are found where the page would print them, and its ground is untouched.
                let is_changed = |at: Point| {
                    let at = mesh.at(cell.column() as f32 + 0.5 + at.x, cell.row() as f32 + 0.5 + at.y);
                    let before = frame.rgb(at.x as i32, at.y as i32);
                    (0..3).any(|i| picture[(at.x as u32, at.y as u32)][i].abs_diff(before[i]) > 30)
                };
                let wanted = picture_puzzle::bars(value).map(|is_drawn| is_drawn && clues[cell].is_none());
                assert_eq!(picture_puzzle::BARS.map(is_changed), wanted, "{style:?} {cell}");
                assert!(!is_changed(Point::new(-0.33, 0.33)), "{style:?} {cell}");
            }
        }
    }

    #[test]
    fn a_mistake_is_marked_and_handwriting_is_left_alone() {
        let drawn = overlay(format!("{:.<81}", "..49").parse().unwrap(), Orientation::UPRIGHT);
        assert_eq!(cells_with(RED, &drawn), [3]);
        assert_eq!(cells_with(BLUE, &drawn)[0], 5);
        assert_eq!(*drawn.0.get_pixel(0, 0), NIGHT);
    }
}
