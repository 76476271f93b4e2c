//! Pages in any placing and any symbols, with their app around them, and with cages of every sort.

use std::collections::BTreeSet;

use sudokam::internal::eval::Tally;
use sudokam::internal::vision::Point;
use sudokam::{Digit, Grid, Puzzle, Scanner, Symbols, Verdict};
use sudokam_train::editions::{Edition, Family, Script, Stock, unfamiliar};
use sudokam_train::render::{self, Colour, Dice, Division, Figure, Leaf, Paint, Photo, Sheet, Style, Typeface, damage};

use crate::{puzzle, scan, solution};

const PAGES: usize = 10;

#[test]
fn unfamiliar_pages_are_solved_and_nothing_false_is_said_of_them() {
    let (stock, mut scanner) = (Stock::built_in(), Scanner::new().unwrap());
    for (kind, draw) in unfamiliar::KINDS {
        let mut total = Tally::default();
        for seed in 0..PAGES as u64 {
            let (photo, label) = draw(&stock, &mut Dice::new(seed));
            total += Tally::of(&label, Some(&scanner.scan(&photo.frame).unwrap()));
        }
        let is_clean = ["placed", "letters", "numerals", "in-a-window"].contains(&kind);
        assert!(
            !total.says_something_false() && total.exact >= if is_clean { PAGES } else { PAGES / 2 },
            "{kind}: {total:?}"
        );
    }
}

/// A screenshot of some clues, with the value N printed as the Nth of `symbols`, or in an invented script.
fn page(clues: &Grid, symbols: Option<&str>) -> Photo {
    restyled(clues, symbols, |_| {})
}

fn restyled(clues: &Grid, symbols: Option<&str>, restyle: impl Fn(&mut Style)) -> Photo {
    let (dice, invented) = (&mut Dice::new(1), Typeface::invented(&mut Dice::new(7)));
    let mut leaf =
        Leaf::screenshot(Figure::of(&Puzzle::from(*clues), render::Symbols::Numbers), Typeface::sans(), 48.0, dice);
    (leaf.look.division, leaf.look.style.paper) = (Division::HeavyLines, Colour::WHITE);
    (leaf.look.style.print.paint, leaf.look.style.print.height) = (Paint::Opaque(Colour::BLACK), 0.55);
    restyle(&mut leaf.look.style);
    let typeface = if symbols.is_some() { Typeface::sans() } else { &invented };
    let family = if symbols.is_some() { Family::Numbers } else { Family::Numerals };
    let mut script = Script::in_typeface(family, 9, typeface, dice).unwrap();
    script.symbols.iter_mut().zip(symbols.unwrap_or_default().chars()).for_each(|(own, new)| own.text = new.into());
    Edition::new(leaf, script).render(dice)
}

/// A puzzle that never prints a 9.
fn without_nines() -> Grid {
    let mut clues = solution(&puzzle("without nines"));
    let open: Vec<_> = clues.iter().filter(|(cell, digit)| digit.get() == 9 || cell.number(9) % 7 < 3).collect();
    open.into_iter().for_each(|(cell, _)| clues[cell] = None);
    clues
}

fn spelt(grid: &Grid, symbols: &str) -> String {
    grid.iter().map(|(_, digit)| symbols.as_bytes()[usize::from(digit.get() - 1)] as char).collect()
}

#[test]
fn a_wordoku_is_solved_in_its_own_letters_at_any_angle() {
    let clues = puzzle("wordoku");
    for degrees in [0.0, 100.0, 200.0] {
        let scan = scan(&damage::turn(&page(&clues, Some("DANGEROUS")), degrees));
        assert_eq!(scan.solution().map(Grid::to_string), Some(spelt(&solution(&clues), "DANGEROUS")), "{degrees}");
    }
}

#[test]
fn narrow_symbols_that_hug_a_line_are_seen() {
    let clues = puzzle("narrow");
    let photo = restyled(&clues, Some("123456789"), |style| {
        (style.print.height, style.misregistration) = (0.35, Point::new(0.35, 0.0));
    });
    assert_eq!(scan(&photo).reading().map(|page| page.printed().iter().count()), Some(clues.iter().count()));
}

#[test]
fn a_letter_whose_stem_hugs_a_line_is_not_taken_for_one_that_is_never_printed() {
    let clues = puzzle("hugging");
    for aside in [-0.32, -0.34] {
        let photo = restyled(&clues, Some("BLACKFURS"), |style| {
            (style.print.height, style.print.stretch, style.print.spread) = (0.5, 0.6, -0.15);
            style.misregistration = Point::new(aside, 0.0);
        });
        assert_eq!(scan(&photo).reading().map(|page| page.printed().iter().count()), Some(clues.iter().count()));
    }
}

#[test]
fn a_letter_that_is_never_printed_is_not_guessed() {
    let scan = scan(&page(&without_nines(), Some("DANGEROUS")));
    assert_eq!(scan.solution().map(Grid::to_string), Some(spelt(&solution(&without_nines()), "DANGEROU?")));
}

#[test]
fn symbols_with_no_name_are_numbered_as_they_first_appear() {
    for clues in [puzzle("unnamed"), without_nines()] {
        let mut order: Vec<Digit> = Vec::new();
        for digit in clues.iter().map(|(_, digit)| digit).chain(Digit::all(9)) {
            order.extend((!order.contains(&digit)).then_some(digit));
        }
        let number = |digit| char::from(b'1' + order.iter().position(|&it| it == digit).unwrap() as u8);
        let scan = scan(&page(&clues, None));
        let shown = scan.solution().unwrap_or_else(|| panic!("{}", scan.message()));
        assert_eq!(shown.symbols(), Symbols::Unnamed);
        assert_eq!(shown.to_string(), solution(&clues).iter().map(|(_, digit)| number(digit)).collect::<String>());
    }
}

/// Whether a scan shows the solution of some clues, in whatever numbers.
fn is_solved_as_a_cipher(photo: &Photo, clues: &Grid) -> bool {
    let pairs = |shown: &Grid| {
        solution(clues).iter().map(|(cell, digit)| (digit.get(), shown[cell].map(Digit::get))).collect::<BTreeSet<_>>()
    };
    scan(photo).solution().is_some_and(|shown| shown.symbols() == Symbols::Unnamed && pairs(shown).len() == 9)
}

#[test]
fn unnamed_symbols_are_told_apart_when_they_fill_their_cells_or_hug_a_line() {
    let clues = puzzle("filling and hugging");
    for (height, spread, aside) in [(0.8, 0.6, 0.0), (0.34, 0.0, 0.27), (0.34, 0.0, -0.27)] {
        let photo = restyled(&clues, None, |style| {
            (style.print.height, style.print.spread) = (height, spread);
            style.misregistration = Point::new(aside, aside);
        });
        assert!(is_solved_as_a_cipher(&photo, &clues), "{height}, {aside}: {}", scan(&photo).message());
    }
}

#[test]
fn a_symbol_that_is_printed_once_is_not_taken_for_one_that_only_lacks_its_dot() {
    let mut clues = without_nines();
    let (cell, _) = solution(&clues).iter().find(|(_, digit)| digit.get() == 9).unwrap();
    // The 9 is printed as an 8 with a dot beside it.
    clues[cell] = Digit::new(8);
    let photo = page(&clues, None);
    let (mut sheet, dot) = (Sheet::over(&photo), Point::new(0.05, 0.05));
    sheet.tile(render::centre_of(cell.number(9)) + Point::new(0.27, 0.2), dot, dot.x, Paint::Opaque(Colour::BLACK));
    clues[cell] = Digit::new(9);
    assert!(is_solved_as_a_cipher(&sheet.to_photo(), &clues), "{}", scan(&sheet.to_photo()).message());
}

#[test]
fn a_misprint_among_letters_or_unnamed_symbols_is_neither_solved_nor_blamed() {
    let mut clues = puzzle("misprinted symbols");
    let in_line = |a: sudokam::Cell, b: sudokam::Cell| a != b && a.row() == b.row();
    let (cell, digit) = clues.iter().find_map(|(a, _)| Some((a, clues.iter().find(|it| in_line(a, it.0))?.1))).unwrap();
    clues[cell] = Some(digit);
    for symbols in [Some("DANGEROUS"), None] {
        let scan = scan(&page(&clues, symbols));
        assert!(matches!(scan.verdict(), Verdict::Unsure | Verdict::NoGrid), "{symbols:?}: {}", scan.message());
    }
}
