//! The ribbon camera, against shell scripts that stand in for `rpicam-vid`.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::process::{Command, Stdio};

use rustix::process::{Pid, Signal, kill_process};
use sudokam_train::render::SAMPLE_JPEG;
use tempfile::TempDir;

use crate::commands::{Finished, sample_solution, sudokam};
use crate::support::eventually;

const STREAM: &str = "while cat sample.yuv; do sleep 0.05; done";

struct Fake(TempDir);

impl Fake {
    /// A program that notes its arguments and its process id, and then runs `body`.
    fn new(name: &str, body: &str, settings: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let luma = image::load_from_memory(SAMPLE_JPEG).unwrap().to_luma8();
        assert_eq!(luma.dimensions(), (640, 480));
        fs::write(folder.path().join("sample.yuv"), [luma.into_raw(), vec![128; 640 * 240]].concat()).unwrap();
        fs::write(folder.path().join("small.toml"), format!("[camera]\nwidth = 640\nheight = 480\n{settings}"))
            .unwrap();
        let (program, path) = (folder.path().join(name), std::env::var("PATH").unwrap());
        fs::write(&program, format!("#!/bin/sh\nPATH='{path}'\necho \"$*\" >arguments\necho $$ >>pids\n{body}\n"))
            .unwrap();
        fs::set_permissions(program, fs::Permissions::from_mode(0o755)).unwrap();
        Self(folder)
    }

    fn command(&self, args: &[&str]) -> Command {
        let mut command = sudokam(self.0.path(), args);
        command.env("PATH", self.0.path());
        command
    }

    fn sim(&self, script: &str) -> Command {
        self.command(&["sim", "--json", "--config", "small.toml", "--camera", "csi", "--script", script])
    }

    fn read(&self, file: &str) -> String {
        fs::read_to_string(self.0.path().join(file)).unwrap_or_default()
    }

    /// Whether each process noted has ended. An orphan may stay a zombie, if nothing reaps it.
    fn all_gone(&self) -> bool {
        let gone = |pid| fs::read_to_string(format!("/proc/{pid}/stat")).map_or(true, |stat| stat.contains(") Z "));
        !self.read("pids").is_empty() && self.read("pids").lines().all(gone)
    }

    #[track_caller]
    fn assert_solves(&self) -> Finished {
        let run = Finished::of(&mut self.sim("press ok; idle"));
        assert_eq!(run.each("solution"), [sample_solution()], "{}", run.err);
        eventually(|| self.all_gone());
        run
    }
}

#[test]
fn by_default_it_asks_for_unpadded_uncropped_video_in_close_focus_and_short_exposures() {
    let fake = Fake::new("rpicam-vid", "exit 1", "");
    Finished::of(&mut fake.command(&["sim", "--camera", "csi", "--script", "idle"]));
    let expected = "-t 0 -n --codec yuv420 --flush --width 1280 --height 1024 --framerate 15 --autofocus-range macro --exposure sport -o -";
    assert_eq!(fake.read("arguments").trim(), expected);
}

#[test]
fn the_old_name_works_and_settings_become_options() {
    let fake = Fake::new(
        "libcamera-vid",
        STREAM,
        "focus = 20\nexposure = \"normal\"\nrotation = 180\nsensor_mode = \"1640:1232\"",
    );
    fake.assert_solves();
    assert!(fake.read("arguments").contains("--lens-position 5.00 --rotation 180 --mode 1640:1232"));
}

#[test]
fn a_slow_chatty_program_that_writes_in_pieces_is_read() {
    let pieces = "while head -c 100001 sample.yuv; do head -c 300000 /dev/zero >&2; tail -c +100002 sample.yuv; done";
    assert_eq!(Fake::new("rpicam-vid", &format!("sleep 1; {pieces}"), "").assert_solves().err, "");
}

#[test]
fn a_program_that_dies_in_mid_frame_is_restarted_in_step() {
    let first = "[ -e died ] || { : >died; head -c 200001 sample.yuv; echo 'ERROR: *** it broke ***' >&2; exit 255; }";
    let run = Fake::new("rpicam-vid", &format!("{first}\n{STREAM}"), "").assert_solves();
    assert!(run.err.contains("The camera stopped: it broke."), "{}", run.err);
}

#[test]
fn a_stalled_program_is_killed_with_its_children_and_restarted() {
    let stall =
        "trap '' TERM; sleep 600 & echo $! >>pids; while :; do echo 'Device timeout detected' >&2; sleep 0.1; done";
    let body = format!("[ -e stalled ] || {{ : >stalled; cat sample.yuv; {stall}; }}\n{STREAM}");
    let run = Fake::new("rpicam-vid", &body, "timeout_ms = 1500").assert_solves();
    assert!(run.err.contains("sends no pictures"), "{}", run.err);
}

#[test]
fn a_frame_from_before_the_press_is_never_scanned() {
    let fake = Fake::new("rpicam-vid", "[ -e once ] || { : >once; cat sample.yuv; }; exit 1", "");
    let run = Finished::of(&mut fake.sim("wait 300; press ok; idle"));
    assert_eq!((run.out.as_str(), run.code), ("", Some(1)));
}

#[test]
fn a_press_waits_out_the_longest_exposure_that_the_rate_allows() {
    let run = Fake::new("rpicam-vid", STREAM, "fps = 1").assert_solves();
    assert!(run.each("ms")[0].as_f64().unwrap() >= 1000.0, "{}", run.out);
}

#[test]
fn its_complaints_become_remedies() {
    for (complaint, remedy) in [
        ("no cameras available", "reseat the ribbon cable"),
        ("failed to acquire camera /base/soc", "Another program is using the camera"),
    ] {
        let fake = Fake::new("rpicam-vid", &format!("echo 'ERROR: *** {complaint} ***' >&2; exit 255"), "");
        let run = Finished::of(&mut fake.command(&["sim", "--camera", "csi", "--script", "wait 900"]));
        assert_eq!(run.err.matches(remedy).count(), 1, "{}", run.err);
    }
}

#[test]
fn automatic_choice_takes_a_ribbon_camera() {
    let fake = Fake::new("rpicam-vid", STREAM, "");
    let run = Finished::of(&mut fake.command(&["sim", "--json", "--config", "small.toml", "--camera", "auto"]));
    assert_eq!(run.each("solution"), [sample_solution()]);
}

#[test]
fn the_program_never_outlives_us() {
    for (ending, code) in [(Signal::KILL, None), (Signal::TERM, Some(0)), (Signal::INT, Some(0))] {
        // It writes nothing, so no broken pipe can end it.
        let fake = Fake::new("rpicam-vid", "trap '' TERM INT HUP; exec sleep 600", "timeout_ms = 60000");
        let mut sim = fake.sim("wait 600000").stderr(Stdio::null()).spawn().unwrap();
        eventually(|| !fake.read("pids").is_empty());
        kill_process(Pid::from_child(&sim), ending).unwrap();
        assert_eq!(sim.wait().unwrap().code(), code);
        eventually(|| fake.all_gone());
    }
}
