//! Rendered and damaged pages show what they claim to, where their mesh says.

use sudokam::internal::ocr::{Class, HandModel};
use sudokam::{Digit, Frame, Grid};
use sudokam_train::render::{Dice, Hand, Lookalike, Page, Photo, SAMPLE_JPEG, damage, penned};

use crate::{cell, read, read_print, sample_classes};

fn pixels(photo: &Photo) -> Vec<u8> {
    photo.patches(16).into_iter().flat_map(|patch| patch.pixels).collect()
}

/// The mean difference between two photos' grids, in grey levels.
fn difference(a: &Photo, b: &Photo) -> f32 {
    let (a, b) = (pixels(a), pixels(b));
    a.iter().zip(&b).map(|(a, b)| f32::from(a.abs_diff(*b))).sum::<f32>() / a.len() as f32
}

fn small_page() -> Page<'static> {
    Page::new(Page::sample_puzzle()).size(400, 320)
}

#[test]
fn a_seed_gives_one_picture() {
    let [first, again, other] = [1, 1, 2].map(|seed| Page::varied(Page::sample_puzzle(), seed).size(320, 240).render());
    assert_eq!(pixels(&first), pixels(&again));
    assert!(difference(&first, &other) > 5.0);
}

#[test]
fn the_mesh_follows_the_page_however_it_lies() {
    let flat = Page::new(Page::sample_puzzle()).render();
    let bent = Page::new(Page::sample_puzzle()).cell_size(34.0).rotation(130.0).tilt(25.0).curl(0.5).render();
    assert!(difference(&flat, &bent) < 6.0);
    assert!(difference(&flat, &Photo { mesh: flat.mesh.clone(), ..bent }) > 20.0);
}

#[test]
fn the_built_in_sample_is_what_its_page_draws() {
    let stored = image::load_from_memory(SAMPLE_JPEG).unwrap().into_rgb8();
    let drawn = Page::sample().render();
    let stored = Photo { frame: Frame::from_rgb(640, 480, stored.into_raw()).unwrap(), mesh: drawn.mesh.clone() };
    assert!(difference(&drawn, &stored) < 3.0);
}

#[test]
fn moving_damage_takes_the_mesh_along() {
    let photo = small_page().render();
    assert!(difference(&photo, &damage::mirror(&photo)) < 1.0);
    assert!(difference(&photo, &damage::turn(&photo, 90.0)) < 1.0);
    assert!(difference(&photo, &damage::turn(&photo, 217.0)) < 6.0);
    assert!(difference(&photo, &damage::scale(&photo, 1.5)) < 8.0);
    assert!(difference(&photo, &damage::crop(&photo, 0.0, &mut Dice::new(3))) < 2.0);
    assert_eq!(difference(&photo, &damage::invert(&damage::invert(&photo))), 0.0);
}

#[test]
fn damage_grows_with_severity() {
    let photo = small_page().render();
    let kinds: [fn(&Photo, f32, &mut Dice) -> Photo; 7] = [
        |photo, severity, _| damage::blur(photo, severity),
        |photo, severity, _| damage::shrink(photo, severity),
        damage::shake,
        damage::darken,
        damage::cover,
        damage::glare,
        damage::crop,
    ];
    for (index, kind) in kinds.iter().enumerate() {
        let harm = [0.0, 0.4, 1.0].map(|severity| difference(&photo, &kind(&photo, severity, &mut Dice::new(7))));
        assert!(harm[0] < 2.0 && harm[0] < harm[1] && harm[1] < harm[2], "kind {index}: {harm:?}");
    }
}

#[test]
fn a_misprint_and_a_written_digit_change_only_their_cells() {
    let (dice, seven) = (&mut Dice::new(0), Digit::new(7).unwrap());
    let photo = damage::misprint(&small_page().render(), cell(0), cell(6));
    let photo = damage::write(
        &photo,
        &[(cell(10), &penned(seven, dice))],
        &Hand { slant: 0.25, untidiness: 0.8, ..Hand::BALLPOINT },
        dice,
    );
    let mut expected = sample_classes();
    (expected[6], expected[10]) = (expected[0], Class::Written(seven));
    assert_eq!(read(&HandModel::new().unwrap(), &photo), expected);
}

#[test]
fn dark_mode_is_the_same_puzzle_in_light_on_dark() {
    let dark = small_page().dark_mode().render();
    assert!(difference(&dark, &small_page().render()) > 100.0);
    assert_eq!(read_print(&damage::invert(&dark)), sample_classes());
}

#[test]
fn a_neighbour_is_drawn_beside_the_grid() {
    let beside =
        Page::new(Grid::EMPTY).neighbour(Page::sample_puzzle(), 9.5, 0.0, 1.0).cell_size(26.0).shifted(-120.0, 0.0);
    let mesh = beside.clone().shifted(9.5 * 26.0, 0.0).render().mesh;
    assert_eq!(read_print(&Photo { mesh, ..beside.render() }), sample_classes());
}

#[test]
fn the_cells_of_a_table_or_a_crossword_are_not_sudoku_cells() {
    let model = HandModel::new().unwrap();
    for (kind, least) in [(Lookalike::Table, 60), (Lookalike::Crossword, 10)] {
        let classes = read(&model, &Page::lookalike(kind).render());
        assert!(classes.iter().filter(|&&class| class == Class::Other).count() >= least, "{kind:?}: {classes:?}");
    }
}
