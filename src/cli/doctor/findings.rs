//! The doctor's report, printed a line at a time.

use std::io::{self, Write};
use std::process::ExitCode;

use crate::app::Finding;
use crate::hal::HalError;
use crate::language::Language;
use crate::runtime::checkup;

#[derive(Default)]
pub struct Findings {
    failures: usize,
    /// The configuration could not be read, which is an error rather than a finding.
    pub unusable_input: bool,
}

impl Findings {
    pub fn pass(&self, part: &str, detail: &str) -> io::Result<()> {
        line("ok", part, detail)
    }

    pub fn skip(&self, part: &str, reason: &str) -> io::Result<()> {
        line("skip", part, reason)
    }

    /// Something that works, but perhaps not as the owner meant.
    pub fn warn(&self, part: &str, text: &str) -> io::Result<()> {
        line("warn", part, text)
    }

    /// Something seen that is neither good nor bad.
    pub fn note(&self, part: &str, text: &str) -> io::Result<()> {
        line("", part, text)
    }

    pub fn fail(&mut self, part: &str, problem: &str, remedy: &str) -> io::Result<()> {
        self.failures += 1;
        line("FAIL", part, problem)?;
        line("", "", remedy)
    }

    pub fn fault(&mut self, part: &str, error: &HalError) -> io::Result<()> {
        self.fail(part, &error.problem(), &error.remedy())
    }

    /// Reports a finding that the running handheld makes too.
    pub fn add(&mut self, finding: &Finding) -> io::Result<()> {
        self.failures += usize::from(!finding.is_sound);
        line(if finding.is_sound { "ok" } else { "FAIL" }, finding.part, &finding.text.say(Language::English))
    }

    /// Reports an outcome, and passes on what it holds.
    pub fn check<T>(
        &mut self,
        part: &str,
        outcome: Result<T, HalError>,
        detail: impl FnOnce(&T) -> String,
    ) -> io::Result<Option<T>> {
        match &outcome {
            Ok(value) => self.pass(part, &detail(value))?,
            Err(error) => self.fault(part, error)?,
        }
        Ok(outcome.ok())
    }

    pub fn finish(self) -> io::Result<ExitCode> {
        write!(io::stdout(), "{}", checkup::conclusion(self.failures))?;
        Ok(if self.unusable_input { 2 } else { u8::from(self.failures > 0) }.into())
    }
}

fn line(mark: &str, part: &str, text: &str) -> io::Result<()> {
    write!(io::stdout(), "{}", checkup::line(mark, part, text))
}
