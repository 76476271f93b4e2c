//! Sheets of overlapping grids, from a picture to its solution.

use serde_json::json;
use sudokam::internal::eval::Tally;
use sudokam::internal::vision::Point;
use sudokam::{Cell, Digit, Puzzle, Rules, Solutions, Symbols, Verdict};
use sudokam_train::overlaps::{KINDS, STOCK, Spread};
use sudokam_train::puzzles;
use sudokam_train::render::{Colour, Dice, Paint, Photo, Sheet, Thumb, damage};

use crate::scan;

/// The first puzzle of the stock that has this many grids on a sheet of this width.
fn stocked(grids: usize, width: usize) -> &'static Puzzle {
    STOCK.iter().find(|it| it.rules().grids().len() == grids && it.rules().shape().width() == width).unwrap()
}

fn drawn(puzzle: &Puzzle, cell: f32) -> Photo {
    Spread::new(puzzle, cell).render(&mut Dice::new(1))
}

#[test]
fn every_arrangement_is_solved_at_any_angle_mirrored_or_inverted() {
    let mut puzzles: Vec<_> = STOCK.iter().collect();
    puzzles.dedup_by_key(|puzzle| puzzle.rules());
    assert_eq!(puzzles.len(), 9);
    for (index, puzzle) in puzzles.into_iter().enumerate() {
        let mut page = Spread::new(puzzle, 24.0);
        (page.camera.pose.tilt, page.camera.pose.curl) = (Point::new(6.0, -5.0), 0.15);
        let photo = damage::turn(&page.render(&mut Dice::new(1)), 47.0 * index as f32);
        let scan = scan(&[Photo::clone, damage::mirror, damage::invert][index % 3](&photo));
        assert_eq!(scan.puzzle().as_ref(), Some(puzzle), "{index}: {}", scan.message());
        assert_eq!(scan.solution(), Some(&puzzles::solution(puzzle)));
    }
}

#[test]
fn nothing_false_is_said_in_any_style_or_under_damage() {
    for (name, draw) in KINDS {
        let mut total = Tally::default();
        for seed in 0..4 {
            let (photo, label) = draw(seed as f32 / 4.0, &mut Dice::new(seed));
            total += Tally::of(&label, Some(&scan(&photo)));
        }
        assert!(!total.says_something_false() && (total.exact >= 3 || name.ends_with("damaged")), "{name}: {total:?}");
    }
}

#[test]
fn a_mistake_is_found_where_two_grids_meet() {
    let mut page = Spread::new(stocked(2, 15), 36.0);
    let (clues, solution) = (*page.puzzle.clues(), puzzles::solution(&page.puzzle));
    let open: Vec<_> = solution.iter().filter(|&(cell, _)| clues[cell].is_none()).collect();
    open.iter().step_by(3).for_each(|&(cell, digit)| page.written[cell] = Some(digit));
    let is_shared = |cell: Cell| (6..9).contains(&cell.row()) && (6..9).contains(&cell.column());
    let &(wrong, right) = open.iter().find(|(cell, _)| is_shared(*cell)).unwrap();
    page.written[wrong] = Digit::new(if right.get() == 3 { 4 } else { 3 });
    let scan = scan(&page.render(&mut Dice::new(1)));
    assert_eq!(scan.reading().unwrap().mistakes(), [wrong], "{}", scan.message());
}

#[test]
fn a_part_of_a_sheet_is_never_solved_by_itself() {
    // Its first grid has all its digits but one, and so has one solution alone.
    let samurai = stocked(5, 21);
    let (mut clues, solution) = (*samurai.clues(), puzzles::solution(samurai));
    Cell::all(9).filter(|cell| (cell.row() + cell.column()) % 3 > 0).for_each(|cell| clues[cell] = solution[cell]);
    let mut page = Spread::new(&Puzzle::new(samurai.rules().clone(), clues).unwrap(), 28.0);
    for cells in [11.5, 14.0, 17.5] {
        (page.camera.width, page.camera.height) = ((28.0 * (cells + 1.5)) as usize, (28.0 * (cells + 1.5)) as usize);
        let scan = scan(&page.render(&mut Dice::new(1)));
        assert_eq!(*scan.verdict(), Verdict::Unsure, "{cells}");
        assert!(scan.message().contains("in view"), "{cells}: {}", scan.message());
    }
}

#[test]
fn a_hidden_corner_does_not_make_a_butterfly_three_grids() {
    let mut sheet = Sheet::over(&drawn(stocked(4, 12), 30.0));
    Thumb::at(Point::new(7.9, 7.9), 1.3).draw(&mut sheet);
    let scan = scan(&sheet.to_photo());
    assert_eq!(*scan.verdict(), Verdict::Unsure, "{}", scan.message());
}

#[test]
fn small_cells_are_solved_or_the_advice_is_to_move_closer() {
    let samurai = stocked(5, 21);
    let photo = drawn(samurai, 24.0);
    let scans = [6.5, 7.5, 8.5, 12.0].map(|cell| scan(&damage::blur(&damage::scale(&photo, cell / 24.0), 0.15)));
    for scan in &scans {
        let is_solved = scan.solution() == Some(&puzzles::solution(samurai));
        assert!(is_solved || scan.message().contains("move closer"), "{}", scan.message());
    }
    assert!(scans[0].solution().is_none() && scans[3].solution().is_some());
}

#[test]
fn a_grid_that_the_outline_does_not_need_is_asked_about() {
    let corners = |columns: &[usize]| columns.iter().map(|&column| Cell::new(0, column).unwrap()).collect::<Vec<_>>();
    let [two, three] = [&[0, 6][..], &[0, 3, 6]].map(|columns| Rules::overlapping(15, 9, &corners(columns)).unwrap());
    let Solutions::Many(solution, _) = three.solve(&three.empty_grid(Symbols::FromOne)) else { panic!() };
    let mut cells: Vec<_> = solution.iter().map(|(cell, _)| cell).collect();
    cells.sort_by_key(|cell| (cell.row() * 15 + cell.column()) * 58 % 135);
    let thinned = |rules: &Rules| {
        let mut clues = solution;
        for &cell in &cells {
            clues[cell] = None;
            clues[cell] = solution[cell].filter(|_| rules.solve(&clues) != Solutions::One(solution));
        }
        Puzzle::new(rules.clone(), clues).unwrap()
    };
    // Whatever lies between them, the two outer grids settle it.
    let plain = thinned(&two);
    assert_eq!(scan(&drawn(&plain, 30.0)).puzzle(), Some(plain));
    let asked = scan(&drawn(&thinned(&three), 30.0));
    assert_eq!(*asked.verdict(), Verdict::Unsure);
    assert!(asked.message().contains("r1c1, r1c4, r1c7 (--rules overlap)"), "{}", asked.message());
}

#[test]
fn puzzles_that_only_touch_are_no_sheet() {
    let [first, second] = ["left", "right"].map(|name| crate::puzzle(name).to_string());
    let printed: String = (0..9).flat_map(|row| [&first, &second].map(|grid| &grid[9 * row..][..9])).collect();
    let record =
        json!({ "rules": ["overlap"], "width": 18, "height": 9, "grids": [[0, 0], [0, 9]], "printed": printed });
    let scan = scan(&drawn(&record.to_string().parse().unwrap(), 30.0));
    assert!([first, second].contains(&scan.reading().unwrap().printed().to_string()), "{}", scan.message());
    assert!(scan.solution().is_some(), "{}", scan.message());
}

#[test]
fn squared_paper_round_a_grid_is_no_sheet() {
    let puzzle = Puzzle::from(crate::puzzle("squared"));
    let mut page = Spread::new(&puzzle, 30.0);
    (page.camera.width, page.camera.height, page.camera.table) = (520, 520, page.style.paper);
    let mut squared = |centre: f32| {
        page.camera.pose.centre = Point::new(centre, centre);
        let mut sheet = Sheet::over(&page.render(&mut Dice::new(1)));
        for line in (-3..=12).map(|line| line as f32) {
            sheet.line(Point::new(line, -3.0), Point::new(line, 12.0), 0.03, Paint::Ink(Colour::grey(0.45)));
            sheet.line(Point::new(-3.0, line), Point::new(12.0, line), 0.03, Paint::Ink(Colour::grey(0.45)));
        }
        scan(&sheet.to_photo())
    };
    // Off centre, the frame's edge leaves it the outline of a butterfly.
    for scan in [squared(260.0), squared(180.0)] {
        let is_single = scan.reading().is_none_or(|page| page.printed().shape().width() == 9);
        assert!(is_single && !scan.message().contains("overlaps"), "{}", scan.message());
    }
}
