//! The whole handheld on the mock, with parts that fail and come back.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use sudokam::internal::app::Part;
use sudokam::internal::config::Preset;
use sudokam::internal::hal::mock::{CameraFault, ContactFault, MockBoard};
use sudokam::internal::hal::{HalError, Source};
use sudokam::internal::runtime::{Simulator, Until};
use sudokam::internal::ui::{self, Body};

use crate::support::{blank, choose, config, eventually, options, simulator, words};

const PRESET: Preset = Preset::St7789;

fn faults(sim: &Simulator) -> Vec<(Part, HalError)> {
    sim.remote().wait(Until::Drawn).unwrap().faults
}

/// Asserts that the device recovers: a press scans, and the glass shows the screen.
#[track_caller]
fn assert_works(sim: &Simulator) {
    eventually(|| faults(sim).is_empty() && sim.screen().unwrap().name() == "viewfinder");
    sim.scans();
    sim.run("press ok; idle").unwrap();
    assert!(matches!(&sim.scans()[..], [scanned] if scanned.outcome.is_ok()));
    let mut expected = PRESET.panel().canvas();
    ui::draw(&sim.screen().unwrap(), &mut expected);
    assert_eq!(sim.glass().unwrap(), expected);
    sim.run("press ok").unwrap();
}

#[test]
fn a_camera_absent_at_the_start_is_named_and_awaited() {
    let board = MockBoard::new(&PRESET.panel());
    board.inject(|faults| faults.camera = Some(CameraFault::Unplugged));
    let sim = Simulator::on(board.clone(), &config(PRESET), options(|_| {})).unwrap();
    assert!(words(&sim).contains("No camera was found.\nPlug in"));
    board.inject(|faults| faults.camera = None);
    assert_works(&sim);
}

#[test]
fn a_camera_that_dies_stalls_or_panics_is_named_and_restarted() {
    let (mut config, mut options) = (config(PRESET), options(|_| {}));
    (config.camera.timeout, options.timing.camera_start) = (Duration::from_millis(100), Duration::ZERO);
    let sim = Simulator::start(&config, options).unwrap();
    for (fault, problem) in [
        (CameraFault::Unplugged, "No camera"),
        (CameraFault::Stalled, "sends no pictures"),
        (CameraFault::Panicking, "The camera stopped.\n"),
    ] {
        sim.board().inject(|faults| faults.camera = Some(fault));
        eventually(|| words(&sim).contains(problem));
        sim.board().inject(|faults| faults.camera = None);
        assert_works(&sim);
    }
}

#[test]
fn a_scan_waits_for_a_frame_from_after_the_press() {
    let mut config = config(PRESET);
    config.camera.timeout = Duration::from_secs(600);
    let sim = simulator(&config);
    sim.board().inject(|faults| faults.camera = Some(CameraFault::Stalled));
    // The viewfinder holds a frame all this time.
    sim.run("press ok; wait 200").unwrap();
    assert!(sim.scans().is_empty());
    sim.board().inject(|faults| faults.camera = None);
    sim.run("idle").unwrap();
    assert_eq!(sim.scans().len(), 1);
}

#[test]
fn the_panel_comes_back_after_spi_errors_and_presses_count_meanwhile() {
    let board = MockBoard::new(&PRESET.panel());
    board.inject(|faults| faults.spi_fails_after = Some(0));
    let sim = Simulator::on(board.clone(), &config(PRESET), options(|_| {})).unwrap();
    for writes in [0, 3, 9] {
        board.inject(|faults| faults.spi_fails_after = Some(writes));
        sim.run("press ok; idle; press ok").unwrap();
        assert!(matches!(faults(&sim)[..], [(Part::Panel, HalError::Spi(_))]));
        assert_eq!(sim.scans().len(), 1);
        board.inject(|faults| faults.spi_fails_after = None);
        assert_works(&sim);
    }
}

#[test]
fn a_stuck_chattering_or_unreadable_button_is_named_and_scans_nothing() {
    for (fault, problem) in [
        (Some(ContactFault::Stuck), "stuck"),
        (Some(ContactFault::Chattering), "chatter"),
        (None, "GPIO pins cannot be used.\n"),
    ] {
        let board = MockBoard::new(&PRESET.panel());
        board.inject_contact(21, fault);
        board.inject(|faults| faults.inputs_fail = fault.is_none());
        let sim = Simulator::on(board.clone(), &config(PRESET), options(|_| {})).unwrap();
        eventually(|| words(&sim).contains(problem));
        assert!(sim.scans().is_empty());
        board.inject_contact(21, None);
        board.inject(|faults| faults.inputs_fail = false);
        assert_works(&sim);
    }
}

#[test]
fn a_panic_in_the_scanner_costs_one_scan() {
    let first = Arc::new(AtomicBool::new(true));
    let options = options(move |_| assert!(!first.swap(false, Ordering::Relaxed), "a planted bug"));
    let sim = Simulator::start(&config(PRESET), options).unwrap();
    sim.run("press ok; idle").unwrap();
    assert!(words(&sim).contains("The scan failed") && !words(&sim).contains("planted"));
    assert!(sim.scans()[0].outcome.as_ref().is_err_and(|cause| cause.contains("a planted bug")));
    sim.run("press ok").unwrap();
    assert_works(&sim);
}

#[test]
fn a_hung_scanner_is_replaced_and_its_late_answer_dropped() {
    let gate = Arc::new(Mutex::new(()));
    let (shut, first, waiting) = (gate.lock().unwrap(), Arc::new(AtomicBool::new(true)), gate.clone());
    let mut options = options(move |_| drop(first.swap(false, Ordering::Relaxed).then(|| waiting.lock())));
    options.timing.job_limit = Duration::from_secs(2);
    let sim = Simulator::start(&config(PRESET), options).unwrap();
    sim.run("press ok; idle").unwrap();
    assert!(words(&sim).contains("took too long"));
    sim.run("press ok").unwrap();
    assert_works(&sim);
    drop(shut);
    assert_works(&sim);
}

#[test]
fn the_viewfinder_moves_while_the_scanner_is_busy() {
    let gate = Arc::new(Mutex::new(()));
    let (_shut, waiting, entered) = (gate.lock().unwrap(), gate.clone(), Arc::new(AtomicBool::new(false)));
    let flag = entered.clone();
    let mut options = options(move |_| {
        flag.store(true, Ordering::Relaxed);
        drop(waiting.lock());
    });
    (options.auto_capture, options.timing.job_limit) = (Some(true), Duration::MAX);
    let sim = Simulator::start(&config(PRESET), options).unwrap();
    eventually(|| entered.load(Ordering::Relaxed));
    for width in [70, 72, 74] {
        sim.point(Source::still(blank(width))).unwrap();
        let Body::Viewfinder(view) = sim.screen().unwrap().body else { panic!("not the viewfinder") };
        assert_eq!(view.photo.unwrap().0.width(), width);
    }
}

#[test]
fn when_idle_it_goes_dark_stops_the_camera_and_forgets_the_picture() {
    let (mut config, frame) = (config(PRESET), Arc::new(blank(64)));
    config.camera.source = Source::Clip(vec![frame.clone()]);
    config.settings.sleep_after = Some(Duration::from_millis(1500));
    let sim = simulator(&config);
    sim.run("press ok; idle").unwrap();
    // Three stay: this test's, its configuration's, and the camera's settings.
    eventually(|| !sim.board().lit() && !sim.board().camera_running() && Arc::strong_count(&frame) == 3);
    sim.scans();

    sim.run("press ok; idle").unwrap();
    assert!(sim.board().lit() && sim.scans().is_empty());
    eventually(|| sim.board().camera_running());
}

#[test]
fn undervoltage_is_shown_while_it_lasts() {
    let sim = simulator(&config(PRESET));
    for low in [true, false] {
        sim.board().inject(|faults| faults.undervoltage = low);
        eventually(|| sim.screen().unwrap().low_power == low);
    }
}

#[test]
fn the_one_button_powers_off_and_a_refusal_is_shown() {
    for refused in [true, false] {
        let sim = simulator(&config(PRESET));
        sim.board().inject(|faults| faults.power_off_refused = refused);
        sim.run("hold ok").unwrap();
        choose(&sim, "Power off");
        assert!(!sim.board().powered_off());
        choose(&sim, "Power off");
        assert_eq!((sim.board().powered_off(), words(&sim).contains("refused to power off.\n")), (!refused, refused));
    }
}

#[test]
fn stopping_leaves_the_panel_dark_and_the_camera_off() {
    let sim = simulator(&config(PRESET));
    let board = sim.board().clone();
    assert!(board.lit() && board.camera_running());
    drop(sim);
    assert!(!board.lit() && !board.camera_running());
}
