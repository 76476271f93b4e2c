//! Running an installed program on a file that no crate here decodes, within a time and a size.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Seek};
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use super::format::Format;
use crate::vision::FrameError;

/// For one page or picture. A desktop takes a second or two; this leaves room for the slowest Pi.
const TIMEOUT: Duration = Duration::from_secs(60);
/// In bytes: the largest picture that is read, uncompressed at four bytes a pixel.
const LONGEST_OUTPUT: u64 = 500_000_000;

/// How many lines are shown from each end of a long complaint.
const LINES_KEPT: usize = 3;
/// How many characters of each line are shown.
const LONGEST_LINE: usize = 200;

/// What [`Converter::convert`] calls the file that it is given.
pub const INPUT: &str = "input";

/// An installed program.
pub struct Converter {
    program: &'static str,
    /// The Debian package that holds it.
    package: &'static str,
    timeout: Duration,
    longest_output: u64,
}

impl Converter {
    pub const fn new(program: &'static str, package: &'static str) -> Self {
        Self { program, package, timeout: TIMEOUT, longest_output: LONGEST_OUTPUT }
    }

    /// What it prints, given these arguments.
    pub fn print(&self, format: Format, arguments: &[&OsStr]) -> Result<Vec<u8>, FrameError> {
        self.run(Command::new(self.program).args(arguments), None).map_err(|error| self.explain(format, &error))
    }

    /// Runs it in a folder that holds only `bytes`, as [`INPUT`], and returns the first of `outputs` that it writes.
    pub fn convert(
        &self,
        format: Format,
        bytes: &[u8],
        arguments: &[&str],
        outputs: &[&str],
    ) -> Result<Vec<u8>, FrameError> {
        let convert = || {
            let folder = tempfile::tempdir().map_err(no_room)?;
            fs::write(folder.path().join(INPUT), bytes).map_err(no_room)?;
            self.run(Command::new(self.program).args(arguments).current_dir(&folder), Some(folder.path()))?;
            let written = outputs.iter().find_map(|name| fs::read(folder.path().join(name)).ok());
            written.ok_or_else(|| io::Error::other("it wrote no picture"))
        };
        convert().map_err(|error| self.explain(format, &error))
    }

    /// Its streams go to nameless files: a pipe would need a thread, and would stay open in the program's own children.
    fn run(&self, command: &mut Command, folder: Option<&Path>) -> io::Result<Vec<u8>> {
        let (printed, errors) = (tempfile::tempfile().map_err(no_room)?, tempfile::tempfile().map_err(no_room)?);
        let mut child =
            command.stdin(Stdio::null()).stdout(printed.try_clone()?).stderr(errors.try_clone()?).spawn()?;
        let written = || {
            let files = folder.and_then(|folder| folder.read_dir().ok()).into_iter().flatten().flatten();
            let all = files.map(|file| file.metadata()).chain([printed.metadata(), errors.metadata()]);
            all.flatten().map(|file| file.len()).sum()
        };
        let status = self.wait(&mut child, written).inspect_err(|_| {
            // Neither can fail in a way that leaves it running.
            let _ = child.kill();
            let _ = child.wait();
        })?;
        if status.success() {
            return contents(printed);
        }
        let errors = contents(errors)?;
        Err(match complaint(&String::from_utf8_lossy(&errors)) {
            Some(complaint) => io::Error::other(complaint),
            // Where spawning cannot report a missing program, as under qemu-user, the child exits with 127.
            None if status.code() == Some(127) => ErrorKind::NotFound.into(),
            None => io::Error::other(status.to_string()),
        })
    }

    fn wait(&self, child: &mut Child, written: impl Fn() -> u64) -> io::Result<ExitStatus> {
        let deadline = Instant::now() + self.timeout;
        loop {
            let status = child.try_wait()?;
            if written() > self.longest_output {
                return Err(io::Error::other(format!("it wrote more than {} MB", self.longest_output / 1_000_000)));
            }
            match status {
                Some(status) => return Ok(status),
                None if Instant::now() < deadline => thread::sleep(Duration::from_millis(4)),
                None => {
                    return Err(io::Error::other(format!("it timed out after {} s", self.timeout.as_secs())));
                }
            }
        }
    }

    fn explain(&self, format: Format, error: &io::Error) -> FrameError {
        match error.kind() {
            ErrorKind::NotFound => {
                FrameError::NotInstalled { format: format.name(), program: self.program, package: self.package }
            }
            _ => self.failure(format, error),
        }
    }

    pub fn failure(&self, format: Format, cause: impl ToString) -> FrameError {
        FrameError::Conversion { format: format.name(), program: self.program, cause: cause.to_string() }
    }
}

pub fn no_room(cause: io::Error) -> io::Error {
    io::Error::other(format!("no temporary file can be written, so set TMPDIR to a folder with room: {cause}"))
}

/// What a program said as it failed, on one line. The cause may come first, as with libheif, or last, after warnings.
fn complaint(errors: &str) -> Option<String> {
    let mut lines: Vec<_> = errors.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
    lines.dedup();
    if lines.len() > 2 * LINES_KEPT {
        lines.splice(LINES_KEPT..lines.len() - LINES_KEPT, ["..."]);
    }
    let lines: Vec<String> = lines.iter().map(|line| line.chars().take(LONGEST_LINE).collect()).collect();
    (!lines.is_empty()).then(|| lines.join(" / "))
}

fn contents(mut file: File) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.rewind()?;
    file.read_to_end(&mut bytes)?;
    Ok(bytes)
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    const SHELL: Converter = Converter::new("sh", "dash");

    fn complaint(converter: &Converter, script: &str) -> String {
        converter.convert(Format::Heic, b"", &["-c", script], &["out"]).unwrap_err().to_string()
    }

    #[test]
    fn a_file_goes_in_and_the_first_output_comes_back() {
        let made = SHELL.convert(Format::Heic, b"abc", &["-c", "tr a-c A-C <input >second"], &["first", "second"]);
        assert_eq!(made.unwrap(), b"ABC");
    }

    #[test]
    fn each_failure_is_named() {
        let missing = Converter::new("sudokam-no-such-converter", "its-package");
        assert!(complaint(&missing, "").contains(&crate::vision::picture::how_to_install("its-package")));
        let twice = "printf 'bad header\\nbad header\\n\\n  see --help\\n' >&2; exit 1";
        assert!(complaint(&SHELL, twice).contains("(bad header / see --help)"));
        assert!(complaint(&SHELL, "seq 1000 >&2; exit 1").contains("(1 / 2 / 3 / ... / 998 / 999 / 1000)"));
        assert!(complaint(&SHELL, "true").contains("wrote no picture"));
    }

    #[test]
    fn a_program_that_hangs_or_floods_is_stopped() {
        // The child is waited for, so these return only if it was killed.
        let hasty = Converter { timeout: Duration::from_millis(50), ..SHELL };
        assert!(complaint(&hasty, "exec sleep 100000").contains("timed out"));
        let frugal = Converter { longest_output: 1_000_000, ..SHELL };
        for script in ["exec yes", "exec yes >&2", "exec yes >out"] {
            assert!(complaint(&frugal, script).contains("more than 1 MB"), "{script}");
        }
    }
}
