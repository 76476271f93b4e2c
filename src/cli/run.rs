//! `sudokam run`, and the options that it shares with `sim` and `doctor`.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::anyhow;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::config::{Config, ConfigError, Preset, SYSTEM_FILES, SYSTEM_STATE_DIR};
use crate::hal::{self, HalError, PanelSpec, Source};
use crate::runtime::{Handheld, Options, checkup, journal, standstill};

/// Which parts the device has.
#[derive(clap::Args)]
pub struct Parts {
    /// The configuration file [for run and doctor, default: /boot/firmware/sudokam.toml, or else /etc/sudokam.toml]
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
        self.files_on_device().next()
    }

    fn files_on_device(&self) -> impl Iterator<Item = &Path> {
        self.config.as_deref().into_iter().chain(SYSTEM_FILES.into_iter().map(Path::new).filter(|file| file.exists()))
    }

    /// The panel that a file with a mistake most likely means.
    fn likely_panel(&self) -> PanelSpec {
        let salvaged = self.files_on_device().find_map(|file| Config::salvage(file, self.panel));
        salvaged.map_or_else(|| self.panel.unwrap_or_default().panel(), |config| config.panel)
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
    // systemd makes the folder for the package's service alone.
    let findings_file = std::env::var_os("RUNTIME_DIRECTORY").map(|folder| Path::new(&folder).join(checkup::FILE_NAME));
    let options = Options { stop: hal::service::stop_flag()?, findings_file, ..Options::default() };
    journal::start(log::LevelFilter::Info);
    let load = || args.parts.load(args.parts.file_on_device());
    let (mut config, board) = match (load(), hal::detect()) {
        (Err(_), Ok(board)) if hal::service::is_managed() => {
            let mended = standstill::until_mended(&board, &options, load, || args.parts.likely_panel());
            let Some(config) = mended else { return Ok(ExitCode::SUCCESS) };
            (config, board)
        }
        (config, Ok(board)) => (config?, board),
        (config, Err(error)) => {
            let report = checkup::report_of_failure("board", &error.problem(), &error.remedy());
            checkup::publish(options.findings_file.as_deref(), &report);
            config?;
            return Err(explain(error));
        }
    };
    config.storage.state_dir.get_or_insert_with(|| SYSTEM_STATE_DIR.into());

    let origin = args.parts.file_on_device().map_or("no settings file".into(), Path::to_string_lossy);
    log::info!("{}; {origin}; panel {}; camera {}", board.name(), config.preset.name(), config.camera.source);
    config.camera.crop_warnings(Path::new("/sys")).iter().for_each(|warning| log::warn!("{warning}"));
    Handheld::start(board, &config, options)?.run();
    Ok(ExitCode::SUCCESS)
}
