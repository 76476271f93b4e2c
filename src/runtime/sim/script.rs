//! Scripts: steps separated by `;` or line ends.

use std::path::PathBuf;
use std::str::FromStr;
use std::time::Duration;

use crate::hal::Source;
use crate::ui::{Battery, Gesture, Key};

/// The longest `press KEY MS`. A button counts as stuck long before.
const LONGEST_PRESS_MS: u64 = 60_000;

/// One thing to do to a simulated handheld.
#[derive(Clone, Debug)]
pub enum Step {
    /// `press KEY` or `hold KEY`, on the mock GPIO line.
    Key(Key, Gesture),
    /// `press KEY MS`.
    Press(Key, Duration),
    /// `choose LABEL`: picks an item of the menu on screen, by presses.
    Choose(String),
    /// `say`: the caller prints [`Simulator::words`](super::Simulator::words).
    Say,
    /// `battery PERCENT`, perhaps followed by `charging`.
    Battery(Battery),
    /// `wait MS`.
    Wait(Duration),
    /// `idle`: until nothing that was asked for is pending, and the screen is drawn.
    Idle,
    /// `shot FILE`: saves what the panel shows.
    Shot(PathBuf),
    /// `camera SOURCE`.
    Camera(Source),
}

/// Steps in order.
#[derive(Clone, Debug, Default)]
pub struct Script(pub Vec<Step>);

impl Script {
    /// Every step, for messages.
    pub const STEPS: &str =
        "press KEY [MS], hold KEY, choose LABEL, wait MS, idle, say, shot FILE, camera SOURCE and battery PERCENT";
}

/// A step that cannot be understood.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("step {number}, `{step}`: {problem}")]
pub struct ScriptError {
    number: usize,
    step: String,
    problem: String,
}

impl FromStr for Script {
    type Err = ScriptError;

    fn from_str(text: &str) -> Result<Self, ScriptError> {
        let steps = (1..).zip(text.split([';', '\n']).map(str::trim).filter(|step| !step.is_empty()));
        let steps = steps
            .map(|(number, step)| parse(step).map_err(|problem| ScriptError { number, step: step.into(), problem }));
        steps.collect::<Result<_, _>>().map(Self)
    }
}

fn parse(step: &str) -> Result<Step, String> {
    // The argument is the rest of the step, so a path may hold spaces, with quotes or without.
    let (verb, argument) = step.split_once(char::is_whitespace).unwrap_or((step, ""));
    let argument = argument.trim();
    let unquoted = ['"', '\''].iter().find_map(|&quote| argument.strip_prefix(quote)?.strip_suffix(quote));
    let argument = unquoted.unwrap_or(argument);
    let key =
        |gesture| argument.to_lowercase().parse::<Key>().map(|key| Step::Key(key, gesture)).map_err(|e| e.to_string());
    match (verb.to_lowercase().as_str(), argument) {
        ("press", _) => match argument.split_once(char::is_whitespace) {
            Some((key, time)) => timed_press(key, time.trim()),
            None => key(Gesture::Press),
        },
        ("hold", _) => key(Gesture::Hold),
        ("wait", _) => match argument.parse::<u32>() {
            Ok(milliseconds) => Ok(Step::Wait(Duration::from_millis(milliseconds.into()))),
            Err(_) => Err("it needs a whole number of milliseconds, as in `wait 500`".into()),
        },
        ("idle", "") => Ok(Step::Idle),
        ("idle", _) => Err("`idle` takes nothing; is a `;` missing?".into()),
        ("shot", "") => Err("it needs a file name, as in `shot screen.png`".into()),
        ("shot", path) => Ok(Step::Shot(path.into())),
        ("camera", "") => Err("it needs a source, as in `camera photo.jpg`".into()),
        ("camera", source) => Ok(Step::Camera(source.into())),
        ("choose", "") => Err("it needs a label, as in `choose New game`".into()),
        ("choose", label) => Ok(Step::Choose(label.into())),
        ("say", "") => Ok(Step::Say),
        ("say", _) => Err("`say` takes nothing; is a `;` missing?".into()),
        ("battery", _) => {
            battery(argument).ok_or("it needs 0 to 100, as in `battery 40` or `battery 40 charging`".into())
        }
        _ => Err(format!("the steps are {}", Script::STEPS)),
    }
}

fn timed_press(key: &str, time: &str) -> Result<Step, String> {
    let key = key.to_lowercase().parse::<Key>().map_err(|error| error.to_string())?;
    match time.parse() {
        Ok(milliseconds @ ..=LONGEST_PRESS_MS) => Ok(Step::Press(key, Duration::from_millis(milliseconds))),
        _ => {
            Err(format!("a press lasts a whole number of milliseconds up to {LONGEST_PRESS_MS}, as in `press ok 400`"))
        }
    }
}

fn battery(argument: &str) -> Option<Step> {
    let level = argument.strip_suffix("charging");
    let percent = level.unwrap_or(argument).trim().parse().ok().filter(|&percent| percent <= 100)?;
    Some(Step::Battery(Battery { percent, charging: Some(level.is_some()) }))
}
