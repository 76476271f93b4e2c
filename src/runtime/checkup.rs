//! The doctor's findings on a handheld that is running, for its menu and for a file.
//!
//! `sudokam doctor` opens each part to try it. Here the parts are in use, so the findings come from how they are doing.

use std::path::Path;

use crate::app::{Event, Finding, Part, Stored};
use crate::config::Config;
use crate::hal::{Board, HalError, Keeping};
use crate::language::{Language, Phrase};

/// The file of findings in the service's runtime folder. The package copies it to the card's boot partition.
pub const FILE_NAME: &str = "doctor.txt";

/// What has been seen of the parts since the start.
pub struct Checkup {
    board: String,
    preset: &'static str,
    /// The finding on the state folder itself, whatever has been saved in it.
    folder: Finding,
    /// Why each stored file's last save failed, if it did.
    unsaved: [Option<Phrase>; Stored::ALL.len()],
    /// The width and height of the camera's last frame.
    frame: Option<(u32, u32)>,
    /// This stays set: a weak supply dips only now and then, and every change is a write to the card.
    had_undervoltage: bool,
    has_battery: bool,
    /// Why the scanner last broke.
    breakage: Option<String>,
    /// The findings and the faults that were told last.
    told: (Vec<Finding>, Vec<(Part, HalError)>),
}

impl Checkup {
    pub fn new(board: &dyn Board, config: &Config) -> Self {
        Self {
            board: board.name(),
            preset: config.preset.name(),
            folder: storage(board, config.storage.state_dir.as_deref()),
            unsaved: Default::default(),
            frame: None,
            had_undervoltage: false,
            has_battery: false,
            breakage: None,
            told: Default::default(),
        }
    }

    /// Learns from an event on its way to the application.
    pub fn observe(&mut self, event: &Event) {
        match event {
            Event::Frame { frame, .. } => self.frame = Some((frame.width(), frame.height())),
            Event::Undervoltage(low) => self.had_undervoltage |= low,
            Event::Battery(battery) => self.has_battery = battery.is_some(),
            Event::Saved(file) => self.unsaved[*file as usize] = None,
            Event::SaveFailed(file, reason) => self.unsaved[*file as usize] = Some(reason.clone()),
            _ => {}
        }
    }

    pub fn scanner_broke(&mut self, cause: &str) {
        self.breakage = Some(cause.to_owned());
    }

    /// The findings and the text of their file, if they have changed. There are none until the camera has answered.
    pub fn news(&mut self, faults: &[(Part, HalError)]) -> Option<(Vec<Finding>, String)> {
        let fault = |part| faults.iter().find(|fault| fault.0 == part).map(|fault| &fault.1);
        let (width, height) = self.frame.or(fault(Part::Camera).map(|_| (0, 0)))?;
        let unless_failed = |part, name, well: Phrase| match fault(part) {
            Some(error) => failed(name, error.phrases()),
            None => sound(name, well),
        };
        let version = Phrase::new("checkup-board-text").with("version", env!("CARGO_PKG_VERSION"));
        let findings = vec![
            unless_failed(
                Part::Camera,
                "camera",
                Phrase::new("checkup-camera-text").with("size", format!("{width}×{height}")),
            ),
            unless_failed(Part::Panel, "panel", Phrase::new("checkup-panel-text").with("preset", self.preset)),
            unless_failed(Part::Buttons, "buttons", Phrase::new("checkup-buttons-text")),
            match self.had_undervoltage {
                true => failed("supply", (Phrase::new("problem-supply"), Phrase::new("remedy-supply"))),
                false => sound("supply", Phrase::new("checkup-supply-text")),
            },
            battery(self.has_battery),
            match self.unsaved.iter().flatten().next() {
                Some(reason) => failed("storage", (reason.clone(), Phrase::new("remedy-storage"))),
                None => self.folder.clone(),
            },
            match self.breakage {
                Some(_) => failed("scanner", (Phrase::new("problem-scanner"), Phrase::new("remedy-scanner"))),
                None => sound("scanner", Phrase::new("checkup-scanner-text")),
            },
            sound("board", version.with("board", self.board.as_str())),
        ];
        if (&findings[..], faults) == (&self.told.0[..], &self.told.1[..]) {
            return None;
        }
        let causes = faults.iter().map(|(_, error)| error.to_string()).chain(self.breakage.clone());
        let text = report(&findings, causes);
        self.told = (findings.clone(), faults.to_vec());
        Some((findings, text))
    }
}

fn sound(part: &'static str, text: Phrase) -> Finding {
    Finding { part, is_sound: true, text }
}

fn failed(part: &'static str, (problem, remedy): (Phrase, Phrase)) -> Finding {
    Finding { part, is_sound: false, text: Phrase::new("trouble-text").with("problem", problem).with("remedy", remedy) }
}

/// Whether what is saved in the state folder will last.
pub fn storage(board: &dyn Board, folder: Option<&Path>) -> Finding {
    let lost = |problem| failed("storage", (Phrase::new(problem), Phrase::new("remedy-storage")));
    match folder.map(|folder| board.keeping(folder)) {
        None => sound("storage", Phrase::new("checkup-no-storage-text")),
        Some(Keeping::Lasting) => sound("storage", Phrase::new("checkup-storage-text")),
        Some(Keeping::InMemory) => lost("problem-in-memory"),
        Some(Keeping::ReadOnly) => lost("file-read-only"),
    }
}

pub fn battery(is_found: bool) -> Finding {
    sound("battery", Phrase::new(if is_found { "checkup-battery-text" } else { "checkup-no-battery-text" }))
}

/// One line of a report, or several if the text has several, in the doctor's columns.
pub fn line(mark: &str, part: &str, text: &str) -> String {
    let text = crate::terminal::printable_lines(text).replace('\n', &format!("\n{:19}", ""));
    format!("{mark:<6}{part:<13}{text}\n")
}

/// The last line of a report.
pub fn conclusion(failures: usize) -> String {
    match failures {
        0 => "\nNo problems found.\n".into(),
        1 => "\n1 problem found.\n".into(),
        count => format!("\n{count} problems found.\n"),
    }
}

/// The findings in English, and then the system's own words for each fault.
fn report(findings: &[Finding], causes: impl Iterator<Item = String>) -> String {
    let mark = |finding: &Finding| if finding.is_sound { "ok" } else { "FAIL" };
    let lines = findings.iter().map(|it| line(mark(it), it.part, &it.text.say(Language::English)));
    let failures = findings.iter().filter(|finding| !finding.is_sound).count();
    lines.chain(causes.map(|cause| line("", "cause", &cause))).chain([conclusion(failures)]).collect()
}

/// The report of a service that cannot start.
pub fn report_of_failure(part: &str, problem: &str, remedy: &str) -> String {
    line("FAIL", part, &format!("{problem}\n{remedy}")) + &conclusion(1)
}

/// Replaces the file of findings, so that no reader sees half of it. The file is in memory, so this does not wait.
pub fn publish(file: Option<&Path>, report: &str) {
    let Some(file) = file else { return };
    let draft = file.with_extension("draft");
    if let Err(error) = std::fs::write(&draft, report).and_then(|()| std::fs::rename(&draft, file)) {
        log::warn!("{} cannot be written: {error}", file.display());
    }
}
