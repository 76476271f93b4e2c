//! Running the `tesseract` program, through pipes alone.

use std::io::{self, ErrorKind, Write};
use std::path::PathBuf;
use std::process::{Command, ExitStatus, Stdio};
use std::thread;
use std::time::Duration;

use process_control::{ChildExt, Control, PipeFilter};

use crate::vision::picture::how_to_install;

/// A grid takes about 0.3 s on a desktop core; this leaves room for the slowest Pi under load.
const TIMEOUT: Duration = Duration::from_secs(20);
/// Bytes kept of each output stream. A grid's table takes about 10 kB.
const LONGEST_OUTPUT: usize = 1 << 20;

/// Why Tesseract could not read.
#[derive(Debug, thiserror::Error)]
pub enum TesseractError {
    #[error("Tesseract is not installed: {}, or leave out `--reader tesseract`", how_to_install("tesseract-ocr"))]
    Missing,
    #[error("Tesseract has no English data: {}", how_to_install("tesseract-ocr-eng"))]
    NoEnglish,
    #[error("Tesseract gave no answer in {} s and was stopped", .0.as_secs())]
    TimedOut(Duration),
    #[error("Tesseract failed ({status}): {message}")]
    Failed { status: ExitStatus, message: String },
    #[error("Tesseract could not be run: {0}")]
    Io(io::Error),
}

/// A word that Tesseract has read.
#[derive(Debug, PartialEq)]
pub struct Word {
    pub text: String,
    /// The height of its centre, in pixels from the top of the page.
    pub middle: u32,
    /// 0 to 1.
    pub confidence: f32,
}

impl Word {
    /// The word in a row of Tesseract's TSV output, if the row holds one.
    fn parse(row: &str) -> Option<Self> {
        let fields: Vec<&str> = row.split('\t').collect();
        let ["5", .., top, _width, height, confidence, text] = fields[..] else { return None };
        Some(Self {
            text: text.trim().to_owned(),
            middle: u32::from(top.parse::<u16>().ok()?) + u32::from(height.parse::<u16>().ok()?) / 2,
            confidence: (confidence.parse::<f32>().ok().filter(|value| value.is_finite())? / 100.0).clamp(0.0, 1.0),
        })
    }
}

pub struct Program {
    path: PathBuf,
    timeout: Duration,
}

impl Program {
    pub fn on_path() -> Self {
        Self { path: "tesseract".into(), timeout: TIMEOUT }
    }

    pub fn check(&self) -> Result<(), TesseractError> {
        let languages = self.run(&["--list-langs"], Vec::new())?;
        if languages.lines().any(|language| language.trim() == "eng") { Ok(()) } else { Err(TesseractError::NoEnglish) }
    }

    /// The words on a page, given as a PGM file.
    pub fn read(&self, page: &[u8]) -> Result<Vec<Word>, TesseractError> {
        // Mode 6 is one block of text.
        let mut arguments = vec!["stdin", "stdout", "-l", "eng", "--psm", "6", "--dpi", "300"];
        for setting in ["tessedit_char_whitelist=123456789", "tessedit_do_invert=0", "tessedit_create_tsv=1"] {
            arguments.extend(["-c", setting]);
        }
        Ok(self.run(&arguments, page.to_vec())?.lines().filter_map(Word::parse).collect())
    }

    fn run(&self, arguments: &[&str], input: Vec<u8>) -> Result<String, TesseractError> {
        let mut command = Command::new(&self.path);
        // Its threads spin while they wait, which is slower on a small page and far slower in a batch.
        command.args(arguments).env("OMP_THREAD_LIMIT", "1");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().map_err(|error| match error.kind() {
            ErrorKind::NotFound => TesseractError::Missing,
            _ => TesseractError::Io(error),
        })?;
        let stdin = child.stdin.take();
        // A child that stops reading says why through its exit status.
        thread::spawn(move || stdin.map(|mut stdin| stdin.write_all(&input)));
        let child = child.controlled_with_output().time_limit(self.timeout).terminate_for_timeout();
        let output = child.stdout_filter(bounded()).stderr_filter(bounded()).wait().map_err(TesseractError::Io)?;
        let output = output.ok_or(TesseractError::TimedOut(self.timeout))?.into_std_lossy();
        let errors = String::from_utf8_lossy(&output.stderr);
        match output.status {
            status if status.success() => Ok(String::from_utf8_lossy(&output.stdout).into_owned()),
            // Where spawning cannot report a missing program, as under qemu-user, the child exits with 127.
            status if status.code() == Some(127) && errors.is_empty() => Err(TesseractError::Missing),
            status => {
                let message = errors.lines().last().unwrap_or("it gave no reason").to_owned();
                Err(TesseractError::Failed { status, message })
            }
        }
    }
}

/// Keeps a stream up to [`LONGEST_OUTPUT`].
fn bounded() -> impl PipeFilter {
    let mut length = 0_usize;
    move |bytes: &[u8]| {
        length = length.saturating_add(bytes.len());
        Ok(length <= LONGEST_OUTPUT)
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    fn shell(script: &str, input: Vec<u8>, seconds: u64) -> Result<String, TesseractError> {
        Program { path: "sh".into(), timeout: Duration::from_secs(seconds) }.run(&["-c", script], input)
    }

    #[test]
    fn a_missing_program_says_how_to_install_it() {
        let folder = tempfile::tempdir().unwrap();
        let error = Program { path: folder.path().join("tesseract"), timeout: TIMEOUT }.check().unwrap_err();
        assert!(error.to_string().contains(&how_to_install("tesseract-ocr")), "{error}");
    }

    #[test]
    fn a_large_page_passes_through_the_pipes_to_one_thread() {
        let output = shell("echo $OMP_THREAD_LIMIT; cat", vec![b'x'; 500_000], 120).unwrap();
        assert!(output.starts_with("1\nxxx") && output.len() == 500_002);
    }

    #[test]
    fn a_failure_carries_its_last_message() {
        let error = shell("echo first >&2; echo no data >&2; exit 3", Vec::new(), 120).unwrap_err();
        assert!(error.to_string().ends_with(": no data"), "{error}");
    }

    #[test]
    fn a_program_that_hangs_is_stopped() {
        // `run` waits for its child, so it returns only if the child was killed.
        for script in ["exec sleep 100000", "exec sleep 100000 >&- 2>&-"] {
            assert!(matches!(shell(script, vec![0; 500_000], 1), Err(TesseractError::TimedOut(_))));
        }
    }

    #[test]
    fn only_word_rows_are_words() {
        let word = Word { text: "4817".to_owned(), middle: 60, confidence: 0.5 };
        assert_eq!(Word::parse("5\t1\t1\t1\t1\t1\t24\t44\t90\t32\t50.000000\t4817"), Some(word));
        assert_eq!(Word::parse("4\t1\t1\t1\t1\t0\t24\t44\t90\t32\t-1\t"), None);
    }
}
