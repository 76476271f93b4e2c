//! Scripts: steps separated by `;` or line ends.

use std::path::PathBuf;
use std::str::FromStr;
use std::time::Duration;

use crate::hal::Source;
use crate::ui::{Gesture, Key};

/// One thing to do to a simulated handheld.
#[derive(Clone, Debug)]
pub enum Step {
    /// `press KEY` or `hold KEY`, on the mock GPIO line.
    Key(Key, Gesture),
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
        ("press", _) => key(Gesture::Press),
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
        _ => Err("the steps are press KEY, hold KEY, wait MS, idle, shot FILE and camera SOURCE".into()),
    }
}
