//! Ten thousand scans among random presses and faults, watching the process's resources. It is a
//! program of its own so that no other test moves them.
//!
//! The scanner repeats one real verdict, unless `SUDOKAM_SOAK=real` asks for a real scan each time.
#![cfg(target_os = "linux")]

use std::alloc::{GlobalAlloc, Layout, System};
use std::os::unix::fs::PermissionsExt;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;
use std::{env, fs, panic, thread};

use fastrand::Rng;
use sudokam::internal::config::Config;
use sudokam::internal::hal::Source;
use sudokam::internal::hal::mock::{CameraFault, ContactFault, Faults};
use sudokam::internal::runtime::{MakeScanner, Options, Scanning, Simulator, Step, Timing, Until};
use sudokam::internal::ui::{Gesture, Key};
use sudokam::{Frame, Scan, ScanError, Scanner, Verdict};
use sudokam_train::render::SAMPLE_JPEG;

const SCANS: usize = 10_000;
/// By now every kind of fault has happened, and every buffer has its full size.
const WARM_UP: usize = 2_000;
const SLEEP_AFTER: Duration = Duration::from_millis(400);

/// Counts the bytes in use, which shows a leak far smaller than resident memory can.
struct Counting(AtomicUsize);

// SAFETY: every call is passed on to the system's allocator unchanged.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        self.0.fetch_add(layout.size(), Ordering::Relaxed);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        self.0.fetch_sub(layout.size(), Ordering::Relaxed);
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static HEAP: Counting = Counting(AtomicUsize::new(0));

#[derive(Debug)]
struct Usage {
    heap_kb: usize,
    resident_kb: usize,
    threads: usize,
    descriptors: usize,
    /// Who holds the camera's one frame. With a real camera each would be a frame of its own.
    frame_holders: usize,
    has_children: bool,
}

impl Usage {
    /// Measures the handheld asleep, when nothing of it is in motion.
    fn of(sim: &Simulator, frame: &Arc<Frame>) -> Self {
        sleep(sim);
        thread::sleep(Duration::from_millis(300));
        let status = fs::read_to_string("/proc/self/status").unwrap();
        let resident = status.split_once("VmRSS:").unwrap().1.split_whitespace().next().unwrap();
        Self {
            heap_kb: HEAP.0.load(Ordering::Relaxed) / 1024,
            resident_kb: resident.parse().unwrap(),
            threads: fs::read_dir("/proc/self/task").unwrap().count(),
            descriptors: fs::read_dir("/proc/self/fd").unwrap().count(),
            frame_holders: Arc::strong_count(frame),
            // It fails only if there is no child, living or dead.
            has_children: rustix::process::wait(rustix::process::WaitOptions::NOHANG).is_ok(),
        }
    }
}

/// Panics on one scan in two hundred.
struct Unreliable {
    scanner: Box<dyn Scanning>,
    count: Arc<AtomicUsize>,
}

impl Scanning for Unreliable {
    fn scan(&mut self, frame: &Frame) -> Result<Scan, ScanError> {
        if self.count.fetch_add(1, Ordering::Relaxed) % 200 == 199 {
            panic::resume_unwind(Box::new("a planted bug"));
        }
        self.scanner.scan(frame)
    }
}

struct Repeating(Scan);

impl Scanning for Repeating {
    fn scan(&mut self, _: &Frame) -> Result<Scan, ScanError> {
        Ok(self.0.clone())
    }
}

fn scanners(frame: &Frame) -> MakeScanner {
    let (scan, count) = (Scanner::new().unwrap().scan(frame).unwrap(), Arc::<AtomicUsize>::default());
    assert!(matches!(scan.verdict(), Verdict::Solved(_)));
    let real = env::var("SUDOKAM_SOAK").is_ok_and(|kind| kind == "real");
    Arc::new(move || {
        let scanner: Box<dyn Scanning> =
            if real { Box::new(Scanner::new()?) } else { Box::new(Repeating(scan.clone())) };
        Ok(Box::new(Unreliable { scanner, count: count.clone() }))
    })
}

fn sleep(sim: &Simulator) {
    sim.remote().key(Key::Back, Gesture::Hold);
    while sim.screen().unwrap().name() != "blank" {
        thread::sleep(SLEEP_AFTER / 4);
    }
}

fn fiddle(sim: &Simulator, rng: &mut Rng) {
    for _ in 0..rng.usize(1..8) {
        let gesture = if rng.usize(..5) == 0 { Gesture::Hold } else { Gesture::Press };
        sim.step(&Step::Key(rng.choice(Key::ALL).unwrap(), gesture)).unwrap();
    }
}

/// Breaks something, presses some keys, and mends it.
fn mishap(sim: &Simulator, camera: &Source, rng: &mut Rng) {
    let board = sim.board();
    match rng.usize(..9) {
        0 => board.inject(|faults| faults.camera = Some(CameraFault::Unplugged)),
        1 => board.inject(|faults| faults.camera = Some(CameraFault::Stalled)),
        2 => board.inject(|faults| faults.camera = Some(CameraFault::Panicking)),
        3 => board.inject(|faults| faults.spi_fails_after = Some(rng.u32(..80))),
        4 => board.inject(|faults| faults.inputs_fail = true),
        5 => board.inject(|faults| faults.undervoltage = true),
        6 => board.inject_contact(21, rng.choice([ContactFault::Stuck, ContactFault::Chattering])),
        7 => sim.point(Source::Csi).unwrap(),
        _ if rng.usize(..8) == 0 => sleep(sim),
        _ => sim.point(Source::still(Frame::from_luma(64, 48, vec![9; 64 * 48]).unwrap())).unwrap(),
    }
    fiddle(sim, rng);
    board.inject(|faults| *faults = Faults::default());
    board.inject_contact(21, None);
    sim.point(camera.clone()).unwrap();
}

#[test]
#[ignore = "needs half a minute of a core"]
fn ten_thousand_scans_leave_memory_threads_and_descriptors_flat() {
    let folder = tempfile::tempdir().unwrap();
    let program = folder.path().join("rpicam-vid");
    fs::write(&program, "#!/bin/sh\nprintf 'half a frame'\n").unwrap();
    fs::set_permissions(&program, fs::Permissions::from_mode(0o755)).unwrap();
    // SAFETY: this is the program's only test, and it has started no thread yet.
    unsafe { env::set_var("PATH", folder.path()) };

    let frame = Arc::new(Frame::decode(SAMPLE_JPEG).unwrap());
    let mut config = Config::default();
    (config.camera.source, config.camera.fps) = (Source::Clip(vec![frame.clone()]), 2000);
    (config.settings.sleep_after, config.settings.power_off) = (Some(SLEEP_AFTER), false);
    (config.storage.state_dir, config.storage.keep_failed_scans) = (Some(folder.path().into()), 3);
    let quick = Duration::from_millis(1);
    let timing = Timing { button_poll: quick / 20, retry: quick, supply_poll: quick, ..Timing::default() };
    let options =
        Options { scanner: scanners(&frame), timing, seed: 1, auto_capture: Some(false), ..Options::default() };
    let sim = Simulator::start(&config, options).unwrap();

    let (mut rng, mut scans, mut panics, mut mishaps) = (Rng::with_seed(1), 0, 0, 0);
    let [warm, last] = [WARM_UP, SCANS].map(|goal| {
        while scans < goal {
            match rng.usize(..100) {
                0..3 => {
                    mishap(&sim, &config.camera.source, &mut rng);
                    mishaps += 1;
                }
                3..8 => fiddle(&sim, &mut rng),
                _ => {}
            }
            sim.remote().key(Key::Back, Gesture::Hold);
            sim.remote().key(Key::Ok, Gesture::Press);
            sim.remote().wait(Until::Idle).unwrap();
            for scanned in sim.scans() {
                *(if scanned.outcome.is_ok() { &mut scans } else { &mut panics }) += 1;
            }
        }
        Usage::of(&sim, &frame)
    });

    println!("{scans} scans, {mishaps} faults, {panics} panics\nafter {WARM_UP}: {warm:?}\nat the end: {last:?}");
    assert!(panics > 0 && mishaps > 0 && !last.has_children);
    assert_eq!(
        (last.threads, last.descriptors, last.frame_holders),
        (warm.threads, warm.descriptors, warm.frame_holders)
    );
    // 64 kB is eight bytes a scan.
    assert!(last.heap_kb <= warm.heap_kb + 64 && last.resident_kb <= warm.resident_kb + 4096);
}
