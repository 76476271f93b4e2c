//! `sudokam doctor`: checks each part, times a scan, and then lets the owner try everything.

mod checks;
mod findings;
mod latency;
mod live;

use std::io::{self, IsTerminal, Write};
use std::path::Path;
use std::process::ExitCode;
use std::sync::Arc;
use std::time::Duration;

use findings::Findings;

use super::run::Parts;
use crate::config::Config;
use crate::hal::mock::MockBoard;
use crate::hal::{self, Board, Source};
use crate::runtime::journal;
use crate::sample::SAMPLE_JPEG;
use crate::vision::Frame;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    parts: Parts,
    /// How long to show the test card, echo buttons and meter sharpness [default: 60 on a terminal, else 1]
    #[arg(long, value_name = "N")]
    seconds: Option<u32>,
    /// Check the simulated board, to see what a sound device reports
    #[arg(long)]
    simulate: bool,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let stop = hal::service::stop_flag()?;
    journal::start(log::LevelFilter::Error);
    let mut findings = Findings::default();
    let mut config = configuration(&args.parts, &mut findings)?;
    let sample = Source::still(Frame::decode(SAMPLE_JPEG)?);
    let board = if args.simulate {
        if matches!(config.camera.source, Source::Auto) {
            config.camera.source = sample.clone();
        }
        Ok(Arc::new(MockBoard::new(&config.panel)) as Arc<dyn Board>)
    } else {
        hal::detect()
    };
    let board = findings.check("board", board, |board| board.name())?;

    if !args.simulate {
        if checks::service_is_running() {
            let remedy = "Run `sudo systemctl stop sudokam` first, and start it again afterwards.";
            findings.fail("service", "The sudokam service is using the camera and the panel.", remedy)?;
            let code = findings.finish()?;
            if let Ok(report) = checks::findings_of_the_service() {
                write!(io::stdout(), "\nWhat the service has seen:\n{}", crate::terminal::printable_lines(&report))?;
            }
            return Ok(code);
        }
        checks::permissions(&mut findings)?;
    }
    let sound = checks::parts(board.as_deref(), &config, &stop, &mut findings)?;
    if let Some(board) = board.as_ref().filter(|_| sound.panel) {
        latency::measure(board, &config, sample, &stop, &mut findings)?;
        if sound.camera && !matches!(config.camera.source, Source::Clip(_)) {
            latency::measure(board, &config, config.camera.source.clone(), &stop, &mut findings)?;
        }
    }
    let seconds = args.seconds.unwrap_or(if io::stdout().is_terminal() { 60 } else { 1 });
    live::run(board.as_deref(), &config, sound, Duration::from_secs(seconds.into()), &stop, &mut findings)?;
    Ok(findings.finish()?)
}

/// The configuration, or the defaults if it has a mistake, so that the parts can still be checked.
fn configuration(parts: &Parts, findings: &mut Findings) -> anyhow::Result<Config> {
    let file = parts.file_on_device();
    match parts.load(file) {
        Ok(config) => {
            let origin = file.map_or("no file, so the defaults".into(), |file| file.display().to_string());
            findings.pass("config", &format!("{origin}; panel {}", config.preset.name()))?;
            config
                .camera
                .crop_warnings(Path::new("/sys"))
                .iter()
                .try_for_each(|warning| findings.warn("view", warning))?;
            Ok(config)
        }
        Err(error) => {
            findings.unusable_input = true;
            findings.fail("config", &error.to_string(), "Mend that. The checks below use the defaults.")?;
            Ok(parts.load(None)?)
        }
    }
}
