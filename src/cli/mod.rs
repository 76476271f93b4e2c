//! The command line: a file per subcommand.

mod batch;
mod check;
mod counts;
mod doctor;
pub mod eval;
mod generate;
mod hint;
mod input;
mod manual;
mod pages;
mod print;
mod probe;
mod reader;
mod report;
mod rules;
mod run;
mod sim;
mod solve;
mod unread;
mod whole_page;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::terminal::printable;

/// Point a camera at a Sudoku and get its solution.
#[derive(Parser)]
#[command(name = "sudokam", version, after_help = "Try `sudokam sim` for a demonstration, or `sudokam solve PHOTO`.")]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Solve pictures and typed puzzles
    Solve(solve::Args),
    /// Run the handheld on a Raspberry Pi
    Run(run::Args),
    /// Run the handheld on simulated hardware
    Sim(sim::Args),
    /// Explain the next logical step
    Hint(hint::Args),
    /// Make new puzzles
    Generate(generate::Args),
    /// Draw puzzles on sheets to print, as PDF, SVG or PNG
    Print(print::Args),
    /// Mark pages that have been written on
    Check(check::Args),
    /// Score folders of labelled pictures
    Eval(eval::Args),
    /// Check the camera, panel, buttons and configuration
    Doctor(doctor::Args),
    /// Print a kiosk's visitors, scans and games by day
    Counts(counts::Args),
    /// Print a shell's completion script
    Completions {
        /// The shell to complete in
        shell: clap_complete::Shell,
    },
    /// Write the man pages into a folder
    #[command(hide = true)]
    Manual { folder: PathBuf },
    /// Run the stages of a scan one by one, for the cost benchmark
    #[command(hide = true)]
    Probe(probe::Args),
}

/// clap's complaints quote the argument at fault, which may be a file's name.
fn parse() -> Cli {
    Cli::try_parse().unwrap_or_else(|error| {
        let steers = |argument: &str| printable(argument) != argument;
        if error.use_stderr() && std::env::args_os().any(|argument| steers(&argument.to_string_lossy())) {
            batch::note(&error.to_string());
            std::process::exit(error.exit_code());
        }
        error.exit()
    })
}

/// Runs the command line and returns the process's exit code.
pub fn main() -> ExitCode {
    let outcome = match parse().command {
        Command::Solve(args) => solve::run(args),
        Command::Run(args) => run::run(args),
        Command::Sim(args) => sim::run(args),
        Command::Hint(args) => hint::run(args),
        Command::Generate(args) => generate::run(args),
        Command::Print(args) => print::run(args),
        Command::Check(args) => check::run(args),
        Command::Eval(args) => eval::run(args),
        Command::Doctor(args) => doctor::run(args),
        Command::Counts(args) => counts::run(args),
        Command::Completions { shell } => manual::completions(shell),
        Command::Manual { folder } => manual::pages(&folder),
        Command::Probe(args) => probe::run(args),
    };
    outcome.unwrap_or_else(|error| {
        let closed = |cause: &std::io::Error| cause.kind() == std::io::ErrorKind::BrokenPipe;
        if error.chain().any(|cause| cause.downcast_ref().is_some_and(closed)) {
            return ExitCode::SUCCESS;
        }
        batch::note(&format!("sudokam: {error:#}\n"));
        ExitCode::from(2)
    })
}
