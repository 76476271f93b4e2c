//! Pages whose symbols have no names, and wordokus that lack a letter.

use std::sync::Arc;

use embedded_graphics::pixelcolor::{Rgb888, RgbColor};

use super::rig::{Rig, drawn};
use super::scans;
use crate::app::{Kiosk, Link, link};
use crate::sample::picture_puzzle::{self, Style};
use crate::scan::{Reading, Scan};
use crate::sudoku::{Cell, Digit, Puzzle, Symbols};
use crate::ui::{Body, Keys, PadKey, QrCode, stand_ins, stood_for};

const UNPRINTED: &str = "? is a symbol that the page never prints.";

fn showing(style: Style, size: usize) -> (Rig, Scan) {
    let (mut rig, (frame, scan)) = (Rig::new(Keys::ONE), picture_puzzle::scanned(style, size));
    rig.twins.truncate(if size == 4 { usize::MAX } else { 0 });
    rig.view = Arc::new(frame);
    rig.scan(scan.clone());
    (rig, scan)
}

fn says(rig: &Rig, text: &str) -> bool {
    [240, 320].iter().all(|&width| drawn(&rig.app.screen(), width).words().iter().any(|words| words.contains(text)))
}

#[test]
fn a_glyph_keeps_its_shape_and_loses_its_ground() {
    for style in Style::ALL {
        let glyphs = picture_puzzle::scanned(style, 6).1.glyphs.unwrap();
        assert_eq!(glyphs.is_one_ink(), matches!(style, Style::Ink | Style::LightOnDark), "{style:?}");
        assert!(glyphs.scaled(Digit::new(6).unwrap(), 35).is_none());
        for value in Digit::all(5) {
            // The picture spans 0.7 of a cell.
            let pixels = glyphs.scaled(value, 35).unwrap();
            let at = |x: f32, y: f32| pixels[(17.5 + 50.0 * y) as usize * 35 + (17.5 + 50.0 * x) as usize];
            let wanted = picture_puzzle::bars(value).map(|is_drawn| if is_drawn { 255 } else { 0 });
            assert_eq!(picture_puzzle::BARS.map(|bar| at(bar.x, bar.y)[3]), wanted, "{style:?} {value}");
            assert_eq!([at(-0.3, 0.0)[3], at(0.3, 0.33)[3], at(0.0, 0.0)[3]], [0, 0, 255]);
            let brightest = |colour: &[u8]| (0..3).max_by_key(|&channel| colour[channel]);
            assert!(glyphs.is_one_ink() || brightest(&at(0.0, 0.0)) == brightest(&style.ink(value)));
        }
    }
}

#[test]
fn every_size_is_answered_in_the_pages_own_symbols() {
    for (style, size) in Style::ALL.into_iter().cycle().zip([9, 9, 4, 6, 5, 7, 9]) {
        let (mut rig, scan) = showing(style, size);
        assert_eq!(rig.board().digits(), scan.solution().unwrap().written_in(stand_ins(size)));
        assert!(says(&rig, UNPRINTED));
        rig.see(&format!("glyphs-{style:?}-{size}"));
        let is_ground = |pixel| {
            let pixel = Rgb888::from(pixel);
            [pixel.r(), pixel.g(), pixel.b()].iter().zip(Style::Ink.ground()).all(|(a, b)| a.abs_diff(b) < 5)
        };
        assert!(drawn(&rig.app.screen(), 240).pixels().iter().filter(|&&pixel| is_ground(pixel)).count() < 50);
        rig.act("More");
        rig.choose("Answer on my photo");
        rig.see(&format!("glyphs-{style:?}-{size}-photo"));
    }
}

#[test]
fn hints_and_corrections_name_no_number_that_cannot_be_seen() {
    let has_picture = |text: &str| text.chars().any(|character| stood_for(character).is_some());
    let (mut rig, scan) = showing(Style::Colours, 6);
    rig.act("More");
    rig.choose("Hint");
    while !rig.words().text.starts_with("Put ") {
        rig.run("press ok");
    }
    assert!(has_picture(rig.words().text.split(' ').nth(1).unwrap()));
    rig.see("glyphs-hint");
    rig.act("Done");
    rig.choose("Edit a cell");
    let (cell, clue) = scan.reading().unwrap().printed.iter().next().unwrap();
    rig.pick(cell);
    assert!(has_picture(&rig.items()[0]));
    rig.see("glyphs-correct");
    rig.choose("Other clue");
    rig.see("glyphs-pad");
    rig.type_key(PadKey::Digit(clue));
    assert_eq!(rig.app.screen().glyphs, scan.glyphs);
}

#[test]
fn a_game_keeps_the_symbols_until_the_power_goes_and_then_says_that_it_has_numbers() {
    let (mut rig, scan) = showing(Style::Ink, 9);
    rig.act("More");
    rig.choose("Play it here");
    let cell = Cell::all(9).find(|&cell| rig.board().digits()[cell].is_none()).unwrap();
    rig.pick(cell);
    rig.type_key(PadKey::Digit(scan.solution().unwrap()[cell].unwrap()));
    rig.act("Menu");
    rig.choose("Fill in notes");
    rig.wait(600_000);
    rig.run("press ok");
    assert_eq!(rig.app.screen().glyphs, scan.glyphs);
    rig.see("glyphs-play");

    let mut later = rig.after_power_cut();
    later.act("Menu");
    later.choose("Resume game");
    assert_eq!(later.board().digits(), rig.board().digits().written_in(Symbols::Unnamed));
    assert!(says(&later, "Numbers stand for the page's symbols."));
    later.see("glyphs-resumed");

    rig.act("Menu");
    ["Main menu", "New game", "Easy", "Start the new one"].into_iter().for_each(|item| rig.choose(item));
    rig.work();
    assert_eq!((rig.app.screen().glyphs, rig.board().symbols), (None, Symbols::FromOne));
}

#[test]
fn sharing_gives_numbers_with_their_key_and_no_link() {
    let (mut rig, scan) = showing(Style::Ink, 4);
    rig.app.settings_mut().link = Some(Link::new("x:{puzzle}").unwrap());
    rig.act("More");
    rig.choose("Share");
    let key = link::key(&scan.first_prints());
    assert!(key.starts_with("\n\n1=r1c") && key.matches('=').count() == 3, "{key}");
    let code = QrCode::new("Symbols as numbers".to_owned(), &(link::rows(scan.solution().unwrap()) + &key));
    assert_eq!(rig.app.screen().body, Body::Code(code.unwrap()));
}

#[test]
fn a_kiosk_forgets_the_symbols_with_their_visitor() {
    let (mut rig, scan) = showing(Style::Colours, 4);
    rig.twins.clear();
    rig.app.settings_mut().kiosk = Kiosk { enabled: true, ..Kiosk::default() };
    rig.act("More");
    rig.choose("Play it here");
    rig.wait(120_000);
    drop((rig.scene, rig.effects));
    assert_eq!((rig.app.screen().name(), Arc::strong_count(&scan.glyphs.unwrap())), ("invitation", 1));
}

#[test]
fn a_wordoku_says_that_a_letter_is_missing() {
    for alphabet in ["MWQGJOAB?", "WORD?", "JIGSAW?"] {
        let numbered = picture_puzzle::puzzle(alphabet.len());
        let clues = numbered.clues().written_in(Symbols::Alphabet(alphabet.parse().unwrap()));
        let puzzle = Puzzle::new(numbered.rules().clone(), clues).unwrap();
        let mut rig = Rig::new(Keys::ONE);
        rig.scan(scans::photographed(Scan::of_page(Reading::of(&puzzle, clues.cleared()), false)));
        assert!(says(&rig, UNPRINTED) && rig.board().symbols == clues.symbols());
        rig.see(&format!("glyphs-wordoku-{}", alphabet.len()));
    }
}
