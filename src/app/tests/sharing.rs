//! The QR code, read back from the emulated panel by zbar.

use std::process::Command;
use std::sync::Arc;
use std::time::Duration;

use super::rig::{Rig, on_every_board};
use super::scans;
use crate::app::{Link, link};
use crate::config::{Config, Preset};
use crate::hal::Source;
use crate::runtime::{Options, Scanning, Simulator, Timing};
use crate::scan::{Reading, Scan, ScanError};
use crate::sudoku::{Cell, Grid, Kind, Level, Puzzle, Rules, Solutions, Symbols, generate_kind};
use crate::ui::{Body, Keys, QrCode};
use crate::vision::Frame;

const URL: &str = "https://example.org/für alle?p={puzzle}&s={solution}";

#[test]
fn a_solved_puzzles_menu_shares_it() {
    on_every_board(|mut rig: Rig| {
        rig.scan(scans::clean());
        rig.act("More");
        rig.choose("Share");
        assert_eq!(rig.name(), "code");
        rig.see("share");
        rig.act(if rig.keys == Keys::ONE { "Camera" } else { "More" });
        assert_eq!(rig.name(), if rig.keys == Keys::ONE { "viewfinder" } else { "menu" });
    });
}

#[test]
fn a_link_is_refused_unless_every_puzzle_can_be_shared_with_it() {
    let padded = |length: usize| format!("x:{{puzzle}}{}", "a".repeat(length - 258));
    assert!(Link::new(&padded(QrCode::MOST_BYTES)).is_ok());
    for bad in ["example.org/{puzzle}", "https://example.org/{puzle}", &padded(QrCode::MOST_BYTES + 1)] {
        assert!(Link::new(bad).is_err(), "{bad}");
    }
    let fits = |length| QrCode::new(String::new(), &"a".repeat(length)).is_some();
    assert!(fits(QrCode::MOST_BYTES) && !fits(QrCode::MOST_BYTES + 1));
}

#[test]
fn a_link_is_never_given_for_a_puzzle_whose_rules_it_would_drop() {
    let shared = |scan: Scan, link: &str| {
        let mut rig = Rig::new(Keys::ONE);
        rig.app.settings_mut().link = Some(Link::new(link).unwrap());
        rig.scan(scans::photographed(scan));
        rig.act("More");
        rig.choose("Share");
        rig.see(if link.contains("{puzzle}") { "share-clues" } else { "share-solution" });
        let Body::Code(code) = rig.app.screen().body else { panic!("no code") };
        code
    };
    let code = |title: &str, text: &str| QrCode::new(title.to_owned(), text).unwrap();
    let page = |puzzle: &Puzzle| Reading::of(puzzle, puzzle.clues().cleared());
    let made = |rule| generate_kind(Kind::plain(6).with(rule).unwrap(), Level::Easy, 1).unwrap().0;
    let plain = generate_kind(Kind::plain(6), Level::Easy, 1).unwrap().0;
    let mut turned = plain.clues().cleared();
    plain.clues().iter().for_each(|(cell, digit)| turned[Cell::new(cell.column(), cell.row()).unwrap()] = Some(digit));
    let tall = Puzzle::new(Rules::boxed(6, 2).unwrap(), turned).unwrap();
    let others = ["killer", "jigsaw", "diagonal", "thermo", "anti-king"].map(made).into_iter().chain([tall]);
    for scan in others.map(|puzzle| Scan::of_page(page(&puzzle), false)).chain([Scan::of_page(page(&plain), true)]) {
        let solution = *scan.solution().unwrap();
        assert_eq!(shared(scan.clone(), "x:{puzzle}"), code("Only the solution", &link::rows(&solution)));
        assert_eq!(shared(scan, "x:{solution}"), code("Scan with a phone", &format!("x:{solution}")));
    }
    let link = format!("x:{}", plain.clues());
    assert_eq!(shared(Scan::of_page(page(&plain), false), "x:{puzzle}"), code("Scan with a phone", &link));
}

#[test]
fn no_symbol_has_a_meaning_in_a_link() {
    let grid = "1234............".parse::<Grid>().unwrap().written_in(Symbols::Alphabet("&/äZ".parse().unwrap()));
    assert_eq!(Link::new("x:{puzzle}").unwrap().to(&grid, &grid), "x:%26%2F%C3%A4Z............");
}

struct Always(Scan);

impl Scanning for Always {
    fn scan(&mut self, _: &Frame) -> Result<Scan, ScanError> {
        Ok(self.0.clone())
    }
}

/// A 16x16 that lacks only its diagonal.
fn largest(symbols: Symbols) -> Scan {
    let rules = Rules::plain(16).unwrap();
    let Solutions::Many(mut clues, _) = rules.solve(&Grid::empty(16, symbols)) else { panic!("it has many solutions") };
    (0..16).for_each(|line| clues[Cell::new(line, line).unwrap()] = None);
    Scan::of_page(Reading::of(&Puzzle::new(rules, clues).unwrap(), clues.cleared()), false)
}

fn read_off_the_panel(scan: &Scan, preset: Preset, link: Option<&str>) -> String {
    let (mut config, scan) = (Config::new(preset), scan.clone());
    config.camera.source = Source::still(Frame::from_luma(64, 48, vec![200; 64 * 48]).unwrap());
    config.settings.link = link.map(|link| Link::new(link).unwrap());
    let scanner = Arc::new(move || Ok(Box::new(Always(scan.clone())) as Box<dyn Scanning>));
    let timing = Timing { button_poll: Duration::from_micros(100), ..Timing::default() };
    let options = Options { scanner, timing, auto_capture: Some(false), ..Options::default() };
    let sim = Simulator::start(&config, options).unwrap();
    sim.run("press ok; idle").unwrap();
    while sim.screen().unwrap().menu().is_none() {
        sim.run("hold ok").unwrap();
    }
    let shot = tempfile::Builder::new().suffix(".png").tempfile().unwrap();
    sim.run(&format!("choose Share; shot {}", shot.path().display())).unwrap();
    let read = Command::new("zbarimg").args(["--quiet", "--raw", "--nodbus"]).arg(shot.path()).output().unwrap();
    String::from_utf8(read.stdout).unwrap().trim_end().to_owned()
}

#[test]
#[ignore = "needs zbarimg"]
fn an_independent_reader_decodes_the_panel_at_both_sizes() {
    for preset in [Preset::St7789, Preset::Ili9341] {
        for scan in [scans::clean(), largest(Symbols::FromZero)] {
            let (clues, solution) = (scan.reading().unwrap().printed, scan.solution().unwrap());
            let rows = read_off_the_panel(&scan, preset, None);
            assert_eq!((rows.lines().count(), rows.replace('\n', "")), (solution.size(), solution.to_string()));
            let link = format!("https://example.org/f%C3%BCr%20alle?p={clues}&s={solution}");
            assert_eq!(read_off_the_panel(&scan, preset, Some(URL)), link);
        }
        let scan = largest(Symbols::Numbers);
        let numbers = read_off_the_panel(&scan, preset, None);
        let wanted = scan.solution().unwrap().iter().map(|(_, value)| value.get().to_string());
        assert!(numbers.split_whitespace().eq(wanted), "{numbers}");
        let longest = format!("x:{{puzzle}}{}", "a".repeat(QrCode::MOST_BYTES - 258));
        assert_eq!(read_off_the_panel(&scan, preset, Some(&longest)).len(), QrCode::MOST_BYTES);
    }
}
