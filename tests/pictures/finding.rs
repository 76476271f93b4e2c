//! Every kind of readable picture is read.

use sudokam::internal::sudoku::{Level, generate};
use sudokam::internal::vision::Point;
use sudokam::{Frame, Grid, Scanner, Verdict};
use sudokam_train::render::{
    Canvas, Colour, Dice, Lines, Page, Paint, Photo, SAMPLE_JPEG, Shadow, Sheet, Style, Typeface, centre_of, damage,
};

use crate::{assert_exact, page, puzzle, solution};

/// A photo of a sheet with lines of its own, once the sample's clues are on it.
fn photographed_with_clues(mut sheet: Sheet, style: &Style) -> Photo {
    for (cell, digit) in puzzle().digits() {
        style.print.text(&mut sheet, centre_of(cell.index()), &digit.to_string());
    }
    page().cell_size(36.0).rotation(5.0).camera.shoot(&sheet, &mut Dice::new(0))
}

#[test]
fn the_sample_is_solved_through_the_public_api() {
    let scan = Scanner::new().unwrap().scan(&Frame::decode(SAMPLE_JPEG).unwrap()).unwrap();
    assert_eq!(scan.verdict(), &Verdict::Solved(solution(&puzzle())));
    assert_eq!(scan.reading().unwrap().written(), &Grid::EMPTY);
}

#[test]
fn any_turn_mirrored_or_not() {
    for degrees in [0.0, 37.0, 90.0, 135.0, 180.0, 270.0, 311.0] {
        let photo = page().cell_size(34.0).rotation(degrees).render();
        assert_exact(&photo, &format!("turned by {degrees}"));
        assert_exact(&damage::mirror(&photo), &format!("turned by {degrees} and mirrored"));
    }
}

#[test]
fn tilted_curled_and_crumpled() {
    assert_exact(&page().cell_size(36.0).tilt(45.0).render(), "tilted");
    assert_exact(&page().cell_size(30.0).tilt(40.0).rotation(50.0).render(), "tilted and turned");
    assert_exact(&page().curl(0.6).render(), "curled");
    for seed in 0..3 {
        assert_exact(&page().seed(seed).creases(4).curl(0.2).render(), "crumpled");
    }
}

#[test]
fn tiny_cells_and_a_small_part_of_a_large_frame() {
    assert_exact(&page().cell_size(14.0).render(), "14 pixels a cell");
    assert_exact(&page().size(2400, 1800).cell_size(18.0).shifted(700.0, -500.0).render(), "in a corner");
}

#[test]
fn with_the_border_cut_off() {
    assert_exact(&page().size(400, 400).cell_size(45.5).render(), "cropped");
}

#[test]
fn the_edge_of_the_page_is_not_taken_for_a_missing_border() {
    let style = Style::newspaper(Typeface::sans());
    let mut sheet = Sheet::new(50.0, 1.0, style.paper);
    for line in 1..9 {
        let (place, width) = (line as f32, if line % 3 == 0 { style.thick } else { style.thin });
        sheet.line(Point::new(place, 0.0), Point::new(place, 9.0), width, style.print.paint);
        sheet.line(Point::new(0.0, place), Point::new(9.0, place), width, style.print.paint);
    }
    assert_exact(&photographed_with_clues(sheet, &style), "no border");
}

#[test]
fn lines_ruled_by_hand_at_uneven_spacing() {
    let places =
        [[0.0, 0.85, 2.0, 3.05, 3.9, 5.05, 5.95, 7.1, 8.0, 9.0], [0.0, 1.1, 1.95, 3.1, 4.0, 4.9, 6.05, 6.95, 8.1, 9.0]];
    let (style, dice) = (Style::newspaper(Typeface::sans()), &mut Dice::new(0));
    let mut sheet = Sheet::new(50.0, 1.0, style.paper);
    for (x, y) in places[0].into_iter().zip(places[1]) {
        sheet.line(Point::new(x, -0.05), Point::new(x, 9.05), 0.04, style.print.paint);
        sheet.line(Point::new(-0.05, y), Point::new(9.05, y), 0.04, style.print.paint);
    }
    for (cell, digit) in puzzle().digits() {
        let middle = |axis: usize, index: usize| f32::midpoint(places[axis][index], places[axis][index + 1]);
        style.print.text(&mut sheet, Point::new(middle(0, cell.column()), middle(1, cell.row())), &digit.to_string());
    }
    assert_exact(&page().cell_size(38.0).camera.shoot(&sheet, dice), "ruled by hand");
}

#[test]
fn cell_lines_that_show_in_only_some_boxes() {
    let (style, dice) = (Style::newspaper(Typeface::sans()), &mut Dice::new(0));
    let mut sheet = Sheet::new(50.0, 1.0, style.paper);
    style.draw_grid(&mut sheet, 9, (3, 3), dice);
    for centre in [Point::new(1.5, 1.5), Point::new(4.5, 4.5), Point::new(7.5, 7.5)] {
        sheet.tile(centre, Point::new(1.45, 1.45), 0.0, Paint::Opaque(style.paper));
    }
    assert_exact(&photographed_with_clues(sheet, &style), "three boxes without lines");
}

#[test]
fn dim_shadowed_blurred_and_light_on_dark() {
    assert_exact(&page().light(0.12).render(), "dim");
    assert_exact(&page().shadow(0.7).render(), "shadowed");
    assert_exact(&page().blur(2.2).render(), "blurred");
    assert_exact(&page().dark_mode().render(), "light on dark");
}

#[test]
fn a_hard_shadow_through_the_cells() {
    for (x, y) in [(6.0, 3.0), (-2.0, 7.0), (5.0, -5.0)] {
        let mut page = page();
        page.camera.shadow = Some(Shadow { through: Point::new(4.3, 4.4), inward: Point::new(x, y), depth: 0.55 });
        assert_exact(&page.render(), &format!("in a shadow towards {x}, {y}"));
    }
}

#[test]
fn square_print_in_oblong_cells() {
    const WIDENING: f32 = 1.7;
    let mut page = page().size(480, 480);
    page.style.print.stretch = 1.0 / WIDENING;
    let photo = page.render();
    let square = Canvas::from_frame(&photo.frame);
    let frame = Canvas::from_fn(816, 480, |at| square.sample(Point::new(at.x / WIDENING, at.y))).to_frame();
    let wide = Photo { frame, ..photo };
    assert_exact(&wide, "wide cells");
    assert_exact(&damage::turn(&wide, 90.0), "wide cells on their side");
}

#[test]
fn faint_thick_and_missing_lines() {
    let styled = |change: fn(&mut Page)| {
        let mut page = page();
        change(&mut page);
        page.render()
    };
    assert_exact(&styled(|page| page.style.line_colour = Colour::grey(0.82)), "faint");
    assert_exact(&styled(|page| (page.style.thin, page.style.thick) = (0.09, 0.2)), "thick");
    assert_exact(&styled(|page| page.style.lines = Lines::Dotted), "dotted");
    assert_exact(&styled(|page| page.style.lines = Lines::BoxesOnly), "box lines only");
}

#[test]
fn print_that_is_small_for_its_cells() {
    let mut page = page().size(900, 900);
    page.style.print.height = 0.26;
    assert_exact(&page.render(), "small print");
}

#[test]
fn print_so_bold_that_it_fills_half_its_cell() {
    for mut page in [page(), page().dark_mode()] {
        let print = &mut page.style.print;
        (print.height, print.spread, print.stretch) = (0.8, 0.7, 1.15);
        assert_exact(&page.render(), "bold");
    }
}

#[test]
fn the_puzzle_nearest_the_centre_wins() {
    let other = generate(Level::Easy, 1);
    let row = page().cell_size(21.0).neighbour(other, 9.6, 0.0, 1.0).neighbour(other, -9.6, 0.0, 1.0);
    assert_exact(&row.render(), "between two others");
}

#[test]
fn yesterdays_solution_loses_even_in_the_centre() {
    let yesterday = solution(&generate(Level::Easy, 1));
    let photo =
        page().size(1000, 700).cell_size(34.0).neighbour(yesterday, 9.3, 1.0, 0.7).shifted(-270.0, 0.0).render();
    assert_exact(&photo, "beside a solution");
}

#[test]
fn frames_of_any_shape_are_scanned() {
    let mut scanner = Scanner::new().unwrap();
    let mut random = fastrand::Rng::with_seed(1);
    for (width, height) in [(1, 1), (2, 1), (1, 300_000), (300_000, 2), (7, 9), (333, 257)] {
        let noise = std::iter::repeat_with(|| random.u8(..)).take(width * height).collect();
        let scan = scanner.scan(&Frame::from_luma(width as u32, height as u32, noise).unwrap()).unwrap();
        assert_eq!(scan.verdict(), &Verdict::NoGrid, "{width}x{height}");
    }
}
