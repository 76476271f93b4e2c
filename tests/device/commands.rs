//! `sim`, `run` and `doctor` as processes.

use std::env;
use std::os::unix::net::UnixDatagram;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process};
use serde_json::Value;
use sudokam::{Solutions, solve};
use sudokam_train::render::{Page, SAMPLE_JPEG};

/// The binary, behind the emulator if there is one, working in this folder.
pub fn sudokam(folder: &Path, args: &[&str]) -> Command {
    let runner = env::var("SUDOKAM_RUNNER").unwrap_or_default();
    let mut words = runner.split_whitespace().chain([env!("CARGO_BIN_EXE_sudokam")]);
    // Found now, because some tests give the child a PATH of its own.
    let (name, path) = (words.next().unwrap(), env::var_os("PATH").unwrap_or_default());
    let program = env::split_paths(&path).map(|folder| folder.join(name)).find(|file| file.is_file());
    let mut command = Command::new(program.unwrap_or(name.into()));
    command.args(words).args(args).current_dir(folder).env_remove("JOURNAL_STREAM").stdin(Stdio::null());
    command
}

pub struct Finished {
    pub code: Option<i32>,
    pub out: String,
    pub err: String,
}

impl Finished {
    pub fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self { code: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
    }

    /// One field of each line of JSON.
    pub fn each(&self, field: &str) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()[field].clone()).collect()
    }
}

pub fn sample_solution() -> String {
    let Solutions::One(solution) = solve(&Page::sample_puzzle()) else { panic!("the sample is not a puzzle") };
    solution.to_string()
}

#[test]
fn sim_alone_solves_the_sample_and_writes_only_its_screen() {
    let folder = tempfile::tempdir().unwrap();
    let run = Finished::of(&mut sudokam(folder.path(), &["sim"]));
    assert_eq!(run.code, Some(0), "{}{}", run.out, run.err);
    let rows = run.out.lines().filter(|line| line.starts_with('|'));
    assert_eq!(rows.flat_map(str::chars).filter(char::is_ascii_digit).collect::<String>(), sample_solution());
    assert_eq!(image::image_dimensions(folder.path().join("sudokam.png")).unwrap(), (240, 240));
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
}

#[test]
fn a_script_changes_the_camera_and_prints_a_line_for_each_scan() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("my puzzle.jpg"), SAMPLE_JPEG).unwrap();
    image::GrayImage::new(64, 48).save(folder.path().join("dark.png")).unwrap();
    let script = "press ok; idle; shot 'a 1.png'; press ok; camera my puzzle.jpg; press ok;";
    let args = ["sim", "--json", "--panel", "ili9341", "--camera", "dark.png", "--script", script];
    let run = Finished::of(&mut sudokam(folder.path(), &args));
    assert_eq!(run.each("file"), ["dark.png", "my puzzle.jpg"]);
    assert_eq!(run.each("solution"), [Value::Null, sample_solution().into()]);
    assert_eq!(run.code, Some(1));
    assert_eq!(image::image_dimensions(folder.path().join("a 1.png")).unwrap(), (320, 240));
}

#[test]
fn the_picture_may_come_on_standard_input() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("in"), SAMPLE_JPEG).unwrap();
    let picture = std::fs::File::open(folder.path().join("in")).unwrap();
    let run = Finished::of(sudokam(folder.path(), &["sim", "--json", "--camera", "-"]).stdin(picture));
    assert_eq!(run.each("solution"), [sample_solution()]);
}

#[test]
fn a_script_captures_by_itself_only_with_auto() {
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(Finished::of(&mut sudokam(folder.path(), &["sim", "--json", "--script", "wait 700"])).out, "");
    let run = Finished::of(&mut sudokam(folder.path(), &["sim", "--json", "--auto"]));
    assert_eq!(run.each("solution"), [sample_solution()]);
}

#[test]
fn wrong_usage_is_explained_and_exits_with_2() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("bad.toml"), "[panel]\n\nspeed = 3\n").unwrap();
    for (args, words) in [
        (&["sim", "--script", "idle; jump"][..], "step 2, `jump`"),
        (&["sim", "--script", "press enter"], "the keys are ok, back"),
        (&["sim", "--script", "wait -5"], "milliseconds"),
        (&["sim", "--script", "shot no/such/folder.png"], "no/such/folder.png"),
        (&["sim", "--script", "camera gone.jpg"], "gone.jpg: No such file"),
        (&["sim", "--panel", "st7789", "--script", "press up"], "no `up` key"),
        (&["sim", "--panel", "oled"], "mini-pitft"),
        (&["sim", "--camera", "bad.toml"], "bad.toml: "),
        (&["sim", "--camera", "."], "holds no picture"),
        (&["sim", "--config", "gone.toml"], "gone.toml: No such file"),
        (&["run", "--config", "bad.toml"], "bad.toml, line 3: unknown key `speed`"),
    ] {
        let run = Finished::of(&mut sudokam(folder.path(), args));
        assert!(run.code == Some(2) && run.err.matches(words).count() == 1, "{args:?}: {:?} {}", run.code, run.err);
    }
}

#[test]
fn away_from_a_pi_run_points_to_sim_and_doctor_fails() {
    if sudokam::internal::hal::detect().is_ok() {
        return eprintln!("this is a Pi, on which `run` would take over the panel");
    }
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("empty.toml"), "").unwrap();
    let run = Finished::of(&mut sudokam(folder.path(), &["run", "--config", "empty.toml"]));
    assert!(run.code == Some(2) && run.err.contains("not a Raspberry Pi") && run.err.contains("sudokam sim"));

    let args = ["doctor", "--config", "empty.toml", "--camera", "csi"];
    let doctor = Finished::of(sudokam(folder.path(), &args).env("PATH", folder.path()));
    assert_eq!(doctor.code, Some(1));
    for words in ["not a Raspberry Pi", "dtparam=spi=on", "apt install rpicam-apps-lite"] {
        assert!(doctor.out.contains(words), "{}", doctor.out);
    }
}

#[test]
fn doctor_passes_a_sound_board_and_times_a_scan() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("small.toml"), "[camera]\nheight = 960").unwrap();
    let doctor = Finished::of(&mut sudokam(folder.path(), &["doctor", "--simulate", "--config", "small.toml"]));
    assert!(doctor.out.contains("ok    storage") && !doctor.out.contains("turn the lens"), "{}", doctor.out);
    assert_eq!(doctor.code, Some(0), "{}", doctor.out);
    for words in
        ["buttons: ok 21", "release to screen", "press to screen", "sample: solved", "sharpness [#", "No problems"]
    {
        assert!(doctor.out.contains(words), "{}", doctor.out);
    }
}

#[test]
fn systemd_hears_ready_then_the_watchdog_then_a_clean_stop() {
    // One beat comes with the first screen, and two by the clock.
    systemd_hears(&["READY=1", "WATCHDOG=1", "WATCHDOG=1", "WATCHDOG=1"], Duration::from_millis(400));
}

#[test]
fn the_watchdog_is_fed_as_soon_as_the_first_screen_is_drawn() {
    systemd_hears(&["READY=1", "WATCHDOG=1"], Duration::from_secs(3600));
}

fn systemd_hears(notices: &[&str], watchdog: Duration) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("notify");
    let socket = UnixDatagram::bind(&path).unwrap();
    socket.set_read_timeout(Some(Duration::from_secs(120))).unwrap();
    let hear = |notice: &str| {
        let mut buffer = [0; 256];
        while !socket.recv(&mut buffer).map(|length| buffer[..length].starts_with(notice.as_bytes())).unwrap() {}
    };
    // systemd names the watched process, whose number only a shell knows before it becomes that process.
    let sim = sudokam(folder.path(), &["sim", "--script", "wait 600000"]);
    let child = Command::new("sh")
        .args(["-c", "WATCHDOG_PID=$$ exec \"$@\"", "sh"])
        .arg(sim.get_program())
        .args(sim.get_args())
        .env("NOTIFY_SOCKET", &path)
        .env("WATCHDOG_USEC", watchdog.as_micros().to_string())
        .envs([("JOURNAL_STREAM", "1:2"), ("SUDOKAM_LOG", "info")])
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    notices.iter().copied().for_each(hear);
    kill_process(Pid::from_child(&child), Signal::TERM).unwrap();
    hear("STOPPING=1");
    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(0));
    assert!(String::from_utf8_lossy(&output.stderr).contains("<6>stopping\n"));
}
