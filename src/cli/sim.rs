//! `sudokam sim`.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::thread;
use std::time::{Duration, Instant};

use super::batch::note;
use super::report::{Report, Style};
use super::run::{Parts, explain};
use crate::config::Config;
use crate::hal::{self, Source};
use crate::runtime::{Options, Scanned, Script, SimError, Simulator, Step, Stopped, Timing, Until, journal};
use crate::sample::SAMPLE_JPEG;
use crate::ui::{Gesture, Key};
use crate::vision::Frame;

/// Where the screen is saved when there is no script.
const SHOT: &str = "sudokam.png";
/// With `--auto` and no script, the button is pressed if nothing has been captured by then.
const AUTO_PATIENCE: Duration = Duration::from_secs(10);
/// How often the window is refreshed, and the end of a script noticed.
const REFRESH: Duration = Duration::from_millis(10);

#[derive(clap::Args)]
#[command(after_help = "With no script it takes one picture, of a built-in sample unless --camera is given, \
    prints the verdict and saves the screen as sudokam.png.")]
pub struct Args {
    #[command(flatten)]
    parts: Parts,
    #[arg(long, value_name = "STEPS", help = format!("Steps separated by ';': {}", Script::STEPS))]
    script: Option<String>,
    /// Print one line of JSON for each scan
    #[arg(long)]
    json: bool,
    /// Capture without a press, once the reading is confident
    #[arg(long)]
    auto: bool,
    /// Show the panel in a window, with the keyboard as buttons (needs the `window` feature)
    #[arg(long)]
    window: bool,
    /// Save the game, the settings and a kiosk's counts in this folder
    #[arg(long, value_name = "DIR")]
    state_dir: Option<PathBuf>,
    /// Generate the same puzzles every time
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let stop = hal::service::stop_flag()?;
    let config = configure(&args)?;
    let script = args.script.as_deref().map(str::parse::<Script>).transpose()?;
    for step in script.iter().flat_map(|script| &script.0) {
        if let Step::Key(key, _) | Step::Press(key, _) = *step {
            config.buttons.pin(key).ok_or(SimError::NoSuchKey(key))?;
        }
    }
    let window = args.window.then(|| window::open(&config)).transpose()?;

    journal::start(log::LevelFilter::Warn);
    let by_hand = args.window && script.is_none();
    let defaults = Options::default();
    let options = Options {
        stop,
        seed: args.seed.unwrap_or(defaults.seed),
        auto_capture: (args.auto || !by_hand).then_some(args.auto),
        // A picture may be a hundred times a camera's frame, and the machine may be emulated.
        timing: Timing { job_limit: Duration::from_secs(300), ..defaults.timing },
        ..defaults
    };
    let mut session = Session { style: Style::for_stdout(args.json), worst: None, window };
    let outcome = Simulator::start(&config, options).map_err(Into::into).and_then(|sim| match script {
        Some(script) => session.play(&sim, &script.0),
        None if by_hand => session.until(&sim, |_| sim.board().powered_off()),
        None => session.demonstrate(&sim, args.auto),
    });
    match outcome.map_err(anyhow::Error::downcast) {
        Ok(()) | Err(Ok(SimError::Stopped(Stopped::Asked))) => {
            Ok(session.worst.filter(|_| !by_hand).unwrap_or(0).into())
        }
        // The log has just said it.
        Err(Ok(SimError::Source(_))) if log::log_enabled!(log::Level::Warn) => Ok(ExitCode::from(2)),
        Err(Ok(SimError::Source(error))) => Err(explain(error)),
        Err(Ok(error)) => Err(error.into()),
        Err(Err(error)) => Err(error),
    }
}

fn configure(args: &Args) -> anyhow::Result<Config> {
    let mut config = args.parts.load(args.parts.config.as_deref())?;
    if args.parts.camera.is_none() && matches!(config.camera.source, Source::Auto) {
        config.camera.source = Source::still(Frame::decode(SAMPLE_JPEG)?);
    }
    config.storage.state_dir = args.state_dir.clone().or(config.storage.state_dir);
    Ok(config)
}

/// Called often; it returns false once the person has closed the window.
type Refresh = Box<dyn FnMut(&Simulator) -> anyhow::Result<bool>>;

/// The main thread's part: printing scans as they come, and the window, which must live there.
struct Session {
    style: Style,
    /// The exit code so far, if anything has been scanned.
    worst: Option<u8>,
    window: Option<Refresh>,
}

impl Session {
    fn demonstrate(&mut self, sim: &Simulator, auto: bool) -> anyhow::Result<()> {
        let started = Instant::now();
        self.until(sim, |session| !auto || session.worst.is_some() || started.elapsed() > AUTO_PATIENCE)?;
        let press = self.worst.is_none().then_some(Step::Key(Key::Ok, Gesture::Press));
        self.play(sim, &press.into_iter().chain([Step::Idle, Step::Shot(SHOT.into())]).collect::<Vec<_>>())?;
        note(&format!("The screen is saved as {SHOT}.\n"));
        Ok(())
    }

    fn play(&mut self, sim: &Simulator, steps: &[Step]) -> anyhow::Result<()> {
        // Every scan before a `say` is printed before it.
        for steps in steps.split_inclusive(|step| matches!(step, Step::Say)) {
            self.perform(sim, steps)?;
            if matches!(steps.last(), Some(Step::Say)) {
                let words = sim.words().map_err(SimError::from)?;
                writeln!(io::stdout(), "{}", serde_json::json!({ "screen": words }))?;
            }
        }
        // A script that ends on a press still gets its verdict.
        self.perform(sim, &[Step::Idle])?;
        // No scan at all, on a device that is broken, is not a success.
        if !sim.remote().wait(Until::Drawn).map_err(SimError::from)?.faults.is_empty() {
            self.worst.get_or_insert(1);
        }
        Ok(())
    }

    fn perform(&mut self, sim: &Simulator, steps: &[Step]) -> anyhow::Result<()> {
        let (watched, played) = thread::scope(|scope| {
            let player = scope.spawn(|| steps.iter().try_for_each(|step| sim.step(step)));
            let watched = self.until(sim, |_| player.is_finished()).inspect_err(|_| sim.remote().stop());
            (watched, player.join().unwrap_or(Err(Stopped::Crashed.into())))
        });
        watched?;
        Ok(played?)
    }

    fn until(&mut self, sim: &Simulator, done: impl Fn(&Self) -> bool) -> anyhow::Result<()> {
        loop {
            // Asked first, so that the last scans are printed too.
            let (running, done) = (sim.remote().running(), done(self));
            let first = sim.next_scan(if done { Duration::ZERO } else { REFRESH });
            first.into_iter().chain(sim.scans()).try_for_each(|scanned| self.print(&scanned))?;
            running.map_err(SimError::from)?;
            if done {
                return Ok(());
            }
            if self.window.as_mut().map(|refresh| refresh(sim)).transpose()? == Some(false) {
                sim.remote().stop();
            }
        }
    }

    fn print(&mut self, scanned: &Scanned) -> io::Result<()> {
        let report = match &scanned.outcome {
            Ok(scan) => Report::of(&scanned.source, scan, scanned.elapsed),
            Err(cause) => Report::error(&scanned.source, cause),
        };
        self.worst = self.worst.max(Some(report.exit_code()));
        let mut text = report.render(self.style);
        if let (Style::Json, Some(time), Some(end)) = (self.style, scanned.after_release, text.rfind('}')) {
            text.insert_str(end, &format!(",\"after_release_ms\":{:.3}", time.as_secs_f64() * 1000.0));
        }
        io::stdout().write_all(text.as_bytes())
    }
}

mod window {
    use super::{Config, Refresh};

    #[cfg(feature = "window")]
    pub fn open(config: &Config) -> anyhow::Result<Refresh> {
        use super::explain;

        let size = config.panel.view();
        let mut window = crate::hal::Window::open(size.width, size.height).map_err(explain)?;
        Ok(Box::new(move |sim| {
            // A handheld that has just stopped is noticed by the caller.
            if let Ok(glass) = sim.glass() {
                window.show(&glass).map_err(explain)?;
            }
            window.movements().for_each(|(key, down)| sim.touch(key, down));
            Ok(!window.closed())
        }))
    }

    #[cfg(not(feature = "window"))]
    pub fn open(_config: &Config) -> anyhow::Result<Refresh> {
        anyhow::bail!("this build has no window; use `cargo run --release --features window -- sim --window`")
    }
}
