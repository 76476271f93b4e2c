//! A quick simulator, and waiting without a stopwatch.

use std::sync::{Arc, LazyLock};
use std::time::{Duration, Instant};

use sudokam::internal::config::{Config, Preset};
use sudokam::internal::hal::Source;
use sudokam::internal::runtime::{Options, Scanning, Simulator, Timing};
use sudokam::internal::ui::Body;
use sudokam::{Frame, Scan, ScanError, Scanner};

/// The real scanner's verdict on a blank frame.
pub static NO_GRID: LazyLock<Scan> = LazyLock::new(|| Scanner::new().unwrap().scan(&blank(64)).unwrap());

/// Tests tell frames apart by their width.
pub fn blank(width: u32) -> Frame {
    Frame::from_luma(width, 48, vec![200; width as usize * 48]).unwrap()
}

pub fn config(preset: Preset) -> Config {
    let mut config = Config::new(preset);
    config.camera.source = Source::still(blank(64));
    config.camera.fps = 100;
    config
}

/// Options whose scanner shows each frame to `see`, and finds no grid.
pub fn options(see: impl Fn(&Frame) + Clone + Send + Sync + 'static) -> Options {
    struct Witness<F>(F);
    impl<F: Fn(&Frame)> Scanning for Witness<F> {
        fn scan(&mut self, frame: &Frame) -> Result<Scan, ScanError> {
            (self.0)(frame);
            Ok(NO_GRID.clone())
        }
    }
    LazyLock::force(&NO_GRID);
    let quick = Duration::from_millis(5);
    let timing = Timing { button_poll: quick / 50, retry: quick, supply_poll: quick, ..Timing::default() };
    let scanner = Arc::new(move || Ok(Box::new(Witness(see.clone())) as Box<dyn Scanning>));
    Options { scanner, timing, auto_capture: Some(false), ..Options::default() }
}

pub fn simulator(config: &Config) -> Simulator {
    Simulator::start(config, options(|_| {})).unwrap()
}

/// Waits for something to come true. The limit only keeps a failing test from hanging.
#[track_caller]
pub fn eventually(mut holds: impl FnMut() -> bool) {
    let deadline = Instant::now() + Duration::from_secs(120);
    while !holds() {
        assert!(Instant::now() < deadline, "it never happened");
        std::thread::sleep(Duration::from_millis(3));
    }
}

/// The words of the message or banner on screen.
pub fn words(sim: &Simulator) -> String {
    let screen = sim.screen().unwrap();
    let body = if let Body::Message(message) = screen.body { Some(message) } else { None };
    body.into_iter().chain(screen.banner).map(|message| format!("{}: {}\n", message.title, message.text)).collect()
}

/// Picks an item of the menu on screen, with the one button.
pub fn choose(sim: &Simulator, label: &str) {
    for _ in 0..20 {
        let Body::Menu(menu) = sim.screen().unwrap().body else { panic!("no menu offers {label}") };
        if menu.items[menu.selected].label.starts_with(label) {
            return sim.run("hold ok; idle").unwrap();
        }
        sim.run("press ok").unwrap();
    }
    panic!("the menu has no {label}");
}
