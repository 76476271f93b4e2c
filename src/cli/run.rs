//! `sudokam run`, and the options that it shares with `sim` and `doctor`.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::anyhow;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::config::{Config, ConfigError, Preset, SYSTEM_FILE, SYSTEM_STATE_DIR};
use crate::hal::{self, HalError, Source};
use crate::runtime::{Handheld, Options, journal};

/// Which parts the device has.
#[derive(clap::Args)]
pub struct Parts {
    /// The configuration file [for run and doctor, default: /etc/sudokam.toml]
    #[arg(long, value_name = "FILE")]
    pub config: Option<PathBuf>,
    /// The panel and its buttons, in place of the configured preset
    #[arg(long, value_name = "NAME", value_parser = presets())]
    pub panel: Option<Preset>,
    /// csi, usb, usb:N, a picture, or a folder of pictures played as video
    #[arg(long, value_name = "SOURCE")]
    pub camera: Option<Source>,
}

fn presets() -> impl TypedValueParser<Value = Preset> {
    PossibleValuesParser::new(Preset::ALL.map(Preset::name)).try_map(|name| name.parse::<Preset>())
}

impl Parts {
    /// The file named, or else the system's, if there is one.
    pub fn file_on_device(&self) -> Option<&Path> {
        self.config.as_deref().or(Some(Path::new(SYSTEM_FILE)).filter(|file| file.exists()))
    }

    /// The configuration in a file, or the defaults, with these options laid over it.
    pub fn load(&self, file: Option<&Path>) -> Result<Config, ConfigError> {
        let mut config = match file {
            Some(file) => Config::load(file, self.panel)?,
            None => Config::new(self.panel.unwrap_or_default()),
        };
        if let Some(source) = &self.camera {
            config.camera.source = source.clone();
        }
        Ok(config)
    }
}

/// A fault with its remedy, as the reason for giving up.
pub fn explain(error: HalError) -> anyhow::Error {
    anyhow!("{}. {}", error.to_string().trim_end_matches('.'), error.remedy())
}

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    parts: Parts,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let stop = hal::service::stop_flag()?;
    let mut config = args.parts.load(args.parts.file_on_device())?;
    config.storage.state_dir.get_or_insert_with(|| SYSTEM_STATE_DIR.into());
    let board = hal::detect().map_err(explain)?;

    journal::start(log::LevelFilter::Info);
    log::info!("{}; panel {}; camera {}", board.name(), config.preset.name(), config.camera.source);
    Handheld::start(board, &config, Options { stop, ..Options::default() })?.run();
    Ok(ExitCode::SUCCESS)
}
