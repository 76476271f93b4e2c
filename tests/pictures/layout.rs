//! Each kind is told from the others, and a classic page is taken for none of them.

use sudokam::internal::scan::layout::{Layout, Regions, edges};
use sudokam::internal::sudoku::{Kind, Rule};
use sudokam::internal::vision::Orientation;
use sudokam::{Cell, Level, generate};
use sudokam_train::render::{Division, Extra, Figure, Page, damage};

use crate::looks::{assert_mostly, leaf, measured, nine};

fn is(layout: Option<Layout>, kind: Kind) -> bool {
    layout.is_some_and(|layout| layout.kind() == kind && !layout.has_unknown_rules() && !layout.is_broken())
}

fn is_plainly_classic(layout: &Layout) -> bool {
    layout.kind() == Kind::CLASSIC && layout.is_complete() && layout.regions().numbers(9).is_some()
}

fn has_regions(layout: &Layout, figure: &Figure) -> bool {
    let parted =
        |numbers: &[u8], [a, b]: [usize; 2]| (numbers[a] == numbers[b]) == (figure.regions[a] == figure.regions[b]);
    layout.regions().numbers(figure.size).is_some_and(|numbers| figure.pairs().all(|pair| parted(&numbers, pair)))
}

#[test]
fn a_classic_page_in_any_style_is_classic() {
    let puzzles: Vec<_> = (0..4).map(|seed| generate(Level::Easy, seed)).collect();
    let mut plain = 0;
    assert_mostly("classic", 29, 30, |dice| {
        let page = Page::varied(*dice.pick(&puzzles), dice.below(10_000) as u64);
        let marked: Vec<_> = Cell::all(9).filter(|_| dice.chance(0.15)).collect();
        let layout = measured(&page.pencil_marks(marked).render());
        plain += usize::from(layout.as_ref().is_some_and(is_plainly_classic));
        layout.is_none() || is(layout, Kind::CLASSIC)
    });
    assert!(plain >= 15, "only {plain} are plainly classic");
}

#[test]
fn boxes_have_their_shape_and_turn_with_the_grid() {
    let quarter = Orientation::all().find(|turn| turn.swaps_axes()).unwrap();
    for (rows, columns) in [(2, 3), (4, 2), (3, 4)] {
        assert_mostly(&format!("boxes of {rows}x{columns}"), 3, 4, |dice| {
            let layout =
                measured(&leaf(Figure::boxed(rows, columns).scattered(0.4, dice), 30.0, dice).render(dice)).unwrap();
            *layout.regions() == Regions::Boxes { rows, columns }
                && *layout.oriented(quarter).regions() == Regions::Boxes { rows: columns, columns: rows }
        });
    }
}

#[test]
fn a_jigsaws_regions_are_read_from_lines_or_colours() {
    for division in [Division::HeavyLines, Division::Colours, Division::Both] {
        assert_mostly(&format!("{division:?}"), 7, 8, |dice| {
            let mut leaf = leaf(nine(dice).jigsaw(dice), 36.0, dice);
            leaf.look.division = division;
            let layout = measured(&leaf.render(dice)).unwrap();
            assert!(!is_plainly_classic(&layout));
            let right = has_regions(&layout, &leaf.figure);
            assert!(right || layout.regions().numbers(9).is_none(), "wrong regions");
            right && layout.kind() == Kind::CLASSIC.set(Rule::Jigsaw, true)
        });
    }
}

#[test]
fn diagonals_and_windows_are_seen_shaded_or_drawn() {
    for (diagonal, windoku) in [(true, false), (false, true), (true, true)] {
        assert_mostly(&format!("diagonal {diagonal}, windoku {windoku}"), 7, 8, |dice| {
            let layout = measured(&leaf(Figure { diagonal, windoku, ..nine(dice) }, 36.0, dice).render(dice));
            assert!(!layout.as_ref().is_some_and(is_plainly_classic));
            is(layout, Kind::CLASSIC.set(Rule::Diagonal, diagonal).set(Rule::Windoku, windoku))
        });
    }
}

#[test]
fn a_killers_walls_and_the_corner_of_its_sums_are_found() {
    assert_mostly("killer", 8, 10, |dice| {
        let leaf = leaf(Figure::boxed(3, 3).caged(dice), 52.0, dice);
        let (layout, cages) = (measured(&damage::mirror(&leaf.render(dice))).unwrap(), leaf.figure.cage_numbers());
        let upright = layout.oriented(Orientation::all().nth(1).unwrap());
        upright.cages().is_some_and(|(found, _)| {
            let wrong = edges(9).zip(&found.walls).filter(|&([a, b], &wall)| (cages[a] != cages[b]) != (wall > 0.0));
            found.corner == 0 && wrong.count() <= 8
        })
    });
}

#[test]
fn the_marks_of_other_rules_are_noticed() {
    for extra in Extra::ALL {
        assert_mostly(&format!("{extra:?}"), 3, 4, |dice| {
            let layout = measured(&leaf(Figure { extra: Some(extra), ..nine(dice) }, 40.0, dice).render(dice));
            layout.is_some_and(|layout| layout.has_unknown_rules())
        });
    }
}
