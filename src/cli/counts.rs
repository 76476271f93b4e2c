//! `sudokam counts`.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, anyhow, ensure};

use super::batch::note;
use super::run::Parts;
use crate::app::{Count, Counts, Stored};
use crate::config::SYSTEM_STATE_DIR;
use crate::runtime::Store;

#[derive(clap::Args)]
pub struct Args {
    /// The configuration file that names the state folder [default: as for run]
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
    /// The kiosk's state folder [default: the configured one, or else /var/lib/sudokam]
    #[arg(long, value_name = "DIR")]
    state_dir: Option<PathBuf>,
    /// Print one line of JSON for each day
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let parts = Parts { config: args.config, panel: None, camera: None };
    let folder = match args.state_dir {
        Some(folder) => folder,
        None => parts.load(parts.file_on_device())?.storage.state_dir.unwrap_or_else(|| SYSTEM_STATE_DIR.into()),
    };
    folder.read_dir().with_context(|| format!("the state folder {} cannot be read", folder.display()))?;
    let path = folder.join(Stored::Counts.file_name());
    let Some(bytes) = Store::new(&folder, 0).load(Stored::Counts) else {
        note(&format!("Nothing has been counted in {}. Only a kiosk counts.\n", folder.display()));
        return Ok(ExitCode::SUCCESS);
    };
    ensure!(!bytes.is_empty(), "{} is empty or cannot be read", path.display());
    let counts = Counts::parse(&bytes).map_err(|why| anyhow!("{} {why}", path.display()))?;
    io::stdout().write_all(if args.json { json(&counts) } else { table(&counts) }.as_bytes())?;
    Ok(ExitCode::SUCCESS)
}

fn json(counts: &Counts) -> String {
    let line = |(day, tally): (&str, [u32; Count::ALL.len()])| {
        let fields = Count::ALL.map(|count| format!(",\"{}\":{}", count.name(), tally[count as usize]));
        format!("{{\"day\":\"{day}\"{}}}\n", fields.concat())
    };
    counts.days().map(line).collect()
}

fn table(counts: &Counts) -> String {
    let row = |day: &str, cell: &dyn Fn(Count) -> String| {
        let cells = Count::ALL.map(|count| format!("  {:>1$}", cell(count), count.name().len().max(6)));
        format!("{day:10}{}\n", cells.concat())
    };
    let days = counts.days().chain([("total", counts.total())]);
    let rows = days.map(|(day, tally)| row(day, &|count| tally[count as usize].to_string()));
    [row("day", &|count| count.name().to_owned())].into_iter().chain(rows).collect()
}
