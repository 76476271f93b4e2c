//! Every kind of readable picture is read.

use sudokam::internal::vision::Point;
use sudokam::{Frame, Grid, Level, Scanner, Verdict, generate};
use sudokam_train::render::{
    Canvas, Colour, Dice, Lines, Page, Paint, Photo, SAMPLE_JPEG, Shadow, Sheet, Style, Typeface, centre_of, damage,
};

use crate::{assert_exact, assert_exact_on, puzzle, solution};

/// A photo of a sheet with lines of its own, once a page's clues are on it.
fn photographed_with_clues(page: Page, mut sheet: Sheet, style: &Style) -> Photo {
    for (cell, digit) in page.clues().iter() {
        style.print.text(&mut sheet, centre_of(cell.number(9)), &digit.to_string());
    }
    page.cell_size(36.0).rotation(5.0).camera.shoot(&sheet, &mut Dice::new(0))
}

fn styled(mut page: Page<'static>, change: fn(&mut Page)) -> Photo {
    change(&mut page);
    page.render()
}

#[test]
fn the_sample_is_solved_through_the_public_api() {
    let scan = Scanner::new().unwrap().scan(&Frame::decode(SAMPLE_JPEG).unwrap()).unwrap();
    assert_eq!(scan.verdict(), &Verdict::Solved(solution(&Page::sample_puzzle())));
    assert_eq!(scan.reading().unwrap().written(), &Grid::EMPTY);
}

#[test]
fn any_turn_mirrored_or_not() {
    for degrees in [0.0, 37.0, 90.0, 135.0, 180.0, 270.0, 311.0] {
        let turned = |page: Page| page.cell_size(34.0).rotation(degrees).render();
        assert_exact(&format!("turned by {degrees}"), turned);
        assert_exact(&format!("turned by {degrees} and mirrored"), |page| damage::mirror(&turned(page)));
    }
}

#[test]
fn tilted_curled_and_crumpled() {
    assert_exact("tilted", |page| page.cell_size(36.0).tilt(45.0).render());
    assert_exact("tilted and turned", |page| page.cell_size(30.0).tilt(40.0).rotation(50.0).render());
    assert_exact("curled", |page| page.curl(0.6).render());
    for seed in 0..3 {
        assert_exact(&format!("crumpled, {seed}"), |page| page.seed(seed).creases(4).curl(0.2).render());
    }
}

#[test]
fn tiny_cells_and_a_small_part_of_a_large_frame() {
    assert_exact("14 pixels a cell", |page| page.cell_size(14.0).render());
    assert_exact("in a corner", |page| page.size(2400, 1800).cell_size(18.0).shifted(700.0, -500.0).render());
}

#[test]
fn with_the_border_cut_off() {
    assert_exact("cropped", |page| page.size(400, 400).cell_size(45.5).render());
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
    assert_exact("no border", |page| photographed_with_clues(page, sheet, &style));
}

#[test]
fn lines_ruled_by_hand_at_uneven_spacing() {
    let places =
        [[0.0, 0.85, 2.0, 3.05, 3.9, 5.05, 5.95, 7.1, 8.0, 9.0], [0.0, 1.1, 1.95, 3.1, 4.0, 4.9, 6.05, 6.95, 8.1, 9.0]];
    let (style, dice) = (Style::newspaper(Typeface::sans()), &mut Dice::new(0));
    let mut sheet = Sheet::new(50.0, 1.0, style.paper);
    for (line, (x, y)) in places[0].into_iter().zip(places[1]).enumerate() {
        let width = if line % 3 == 0 { 0.07 } else { 0.04 };
        sheet.line(Point::new(x, -0.05), Point::new(x, 9.05), width, style.print.paint);
        sheet.line(Point::new(-0.05, y), Point::new(9.05, y), width, style.print.paint);
    }
    for (cell, digit) in puzzle("ruled by hand").iter() {
        let middle = |axis: usize, index: usize| f32::midpoint(places[axis][index], places[axis][index + 1]);
        style.print.text(&mut sheet, Point::new(middle(0, cell.column()), middle(1, cell.row())), &digit.to_string());
    }
    assert_exact("ruled by hand", |page| page.cell_size(38.0).camera.shoot(&sheet, dice));
}

#[test]
fn cell_lines_that_show_in_only_some_boxes() {
    let (style, dice) = (Style::newspaper(Typeface::sans()), &mut Dice::new(0));
    let mut sheet = Sheet::new(50.0, 1.0, style.paper);
    style.draw_grid(&mut sheet, 9, (3, 3), dice);
    for centre in [Point::new(1.5, 1.5), Point::new(4.5, 4.5), Point::new(7.5, 7.5)] {
        sheet.tile(centre, Point::new(1.45, 1.45), 0.0, Paint::Opaque(style.paper));
    }
    assert_exact("three boxes without lines", |page| photographed_with_clues(page, sheet, &style));
}

#[test]
fn dim_shadowed_blurred_and_light_on_dark() {
    assert_exact("dim", |page| page.light(0.12).render());
    assert_exact("shadowed", |page| page.shadow(0.7).render());
    assert_exact("blurred", |page| page.blur(2.2).render());
    assert_exact("light on dark", |page| page.dark_mode().render());
}

#[test]
fn a_hard_shadow_through_the_cells() {
    for (x, y) in [(6.0, 3.0), (-2.0, 7.0), (5.0, -5.0)] {
        assert_exact(&format!("in a shadow towards {x}, {y}"), |mut page| {
            page.camera.shadow = Some(Shadow { through: Point::new(4.3, 4.4), inward: Point::new(x, y), depth: 0.55 });
            page.render()
        });
    }
}

#[test]
fn square_print_in_oblong_cells() {
    const WIDENING: f32 = 1.7;
    let widened = |page: Page<'static>| {
        let photo = styled(page.size(480, 480), |page| page.style.print.stretch = 1.0 / WIDENING);
        let square = Canvas::from_frame(&photo.frame);
        let frame = Canvas::from_fn(816, 480, |at| square.sample(Point::new(at.x / WIDENING, at.y))).to_frame();
        Photo { frame, ..photo }
    };
    assert_exact("wide cells", widened);
    assert_exact("wide cells on their side", |page| damage::turn(&widened(page), 90.0));
}

#[test]
fn faint_thick_and_missing_lines() {
    assert_exact("faint", |page| styled(page, |page| page.style.line_colour = Colour::grey(0.82)));
    assert_exact("thick", |page| styled(page, |page| (page.style.thin, page.style.thick) = (0.09, 0.2)));
    assert_exact("dotted", |page| styled(page, |page| page.style.lines = Lines::Dotted));
    assert_exact("box lines only", |page| styled(page, |page| page.style.lines = Lines::BoxesOnly));
}

#[test]
fn print_that_is_small_for_its_cells() {
    assert_exact("small print", |page| styled(page.size(900, 900), |page| page.style.print.height = 0.26));
}

#[test]
fn print_so_bold_that_it_fills_half_its_cell() {
    let embolden = |page: &mut Page| {
        let print = &mut page.style.print;
        (print.height, print.spread, print.stretch) = (0.8, 0.7, 1.15);
    };
    // Not every puzzle can be read in such type.
    assert_exact_on(Page::sample_puzzle(), "bold", |page| styled(page, embolden));
    assert_exact_on(Page::sample_puzzle(), "bold, light on dark", |page| styled(page.dark_mode(), embolden));
}

#[test]
fn the_puzzle_nearest_the_centre_wins() {
    let other = generate(Level::Easy, 1);
    assert_exact("between two others", |page| {
        page.cell_size(21.0).neighbour(other, 9.6, 0.0, 1.0).neighbour(other, -9.6, 0.0, 1.0).render()
    });
}

#[test]
fn yesterdays_solution_loses_even_in_the_centre() {
    let yesterday = solution(&generate(Level::Easy, 1));
    assert_exact("beside a solution", |page| {
        page.size(1000, 700).cell_size(34.0).neighbour(yesterday, 9.3, 1.0, 0.7).shifted(-270.0, 0.0).render()
    });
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
