//! The QR code, read back from the emulated panel by zbar.

use std::process::Command;
use std::sync::Arc;
use std::time::Duration;

use super::rig::{Rig, on_every_board};
use super::scans;
use crate::app::Link;
use crate::config::{Config, Preset};
use crate::hal::Source;
use crate::runtime::{Options, Scanning, Simulator, Timing};
use crate::scan::{Reading, Scan, ScanError};
use crate::sudoku::{Cell, Grid, Puzzle, Rules, Solutions, Symbols};
use crate::ui::{Keys, QrCode};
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
