//! JSON objects, ours and other people's. Every field is read, known for a label, or named as a possible rule.

use serde_json::{Map, Value};

use super::error::LONGEST_JSON;
use super::line::LONG_WORD;
use super::unread::{Bearing, Unread};
use super::vocabulary::{is_about_the_basics, is_label, is_plain_kind, mentions, names_the_kind, switched_rule, words};
use super::{Cause, Record, Typed, foreign, json, puzzles, tidy};

/// The fields of our puzzles and verdicts, apart from labels.
const OURS: &str = "size rules printed regions cages symbols written marks all_marks_given alphabet width height grids \
    solution solutions doubtful repaired mistakes clashes corners suggested_rules question questions";
/// Words for the field that holds the clues in other people's JSON, the likeliest first.
const CLUES: &str = "givens given initial puzzle puzzles quiz quizzes mission question problem clues board grid value";

/// A JSON value whose lines are being collected.
#[derive(Default)]
pub struct Gathered {
    /// The line on which it starts.
    pub line: usize,
    text: String,
    /// How many brackets are open.
    depth: isize,
}

/// What the collected lines prove to be.
pub enum Finished {
    Puzzles(Vec<Result<Typed, Cause>>),
    /// A program's array in braces, whose numbered lines are still to be read as rows.
    Array(Vec<(usize, String)>),
}

impl Gathered {
    /// An empty value, if this line starts an object or a list of them. A program's array in braces is neither.
    pub fn starting_at(line: usize, text: &str) -> Option<Self> {
        let inside = text.trim_start_matches(['[', ' ', '\t']).strip_prefix('{')?.trim();
        (inside.is_empty() || inside.starts_with('"') && inside.contains(':')).then(|| Self { line, ..Self::default() })
    }

    /// Whether this line is the next record or a plain puzzle, so that the value before it was cut short.
    pub fn is_cut_by(&self, text: &str) -> bool {
        let is_in_list = ["[", "},"].iter().any(|end| self.text.trim_end().ends_with(end));
        let is_record = text.starts_with('{') && self.text.starts_with("{\"") && !is_in_list;
        is_record || text.trim().len() >= LONG_WORD && !text.contains(['"', '“', '{', '}', '[', ']', ','])
    }

    /// Adds a line, and returns whether the value ends with it.
    pub fn add(&mut self, text: &str) -> bool {
        // Quotes that a word processor has curled are straightened, unless they stand inside straight ones.
        let text = if text.contains('"') { text.replace(['\u{feff}', '\u{a0}'], " ") } else { tidy::plain(text) };
        let (mut in_string, mut is_escaped) = (false, false);
        for character in text.chars() {
            match character {
                _ if std::mem::take(&mut is_escaped) => {}
                '\\' => is_escaped = true,
                '"' => in_string = !in_string,
                '{' | '[' if !in_string => self.depth += 1,
                '}' | ']' if !in_string => self.depth -= 1,
                _ => {}
            }
        }
        if self.text.len() <= LONGEST_JSON {
            self.text += &text;
            self.text.push('\n');
        }
        self.depth <= 0 || in_string
    }

    /// Reads the value as far as it has been collected.
    pub fn finish(self) -> Finished {
        if self.text.len() > LONGEST_JSON {
            return Finished::Puzzles(vec![Err(Cause::LongJson)]);
        }
        if !self.text.contains(':') {
            return Finished::Array((self.line..).zip(self.text.lines().map(tidy::plain)).collect());
        }
        // The last record of a list may share its line with the list's end.
        let text = self.text.trim_end_matches([',', ' ', '\t', '\n']);
        let text = if self.depth < 0 { text.trim_end_matches(']') } else { text };
        let found = match serde_json::from_str(text) {
            Ok(mut value) => {
                drop_points(&mut value);
                search(self.line, &value)
            }
            Err(error) => vec![Err(Cause::of_json(&error))],
        };
        let nothing =
            Cause::Form("JSON of some other program", "give the clues as \"printed\", and list the \"rules\"");
        Finished::Puzzles(if found.is_empty() { vec![Err(nothing)] } else { found })
    }
}

/// Makes `9.0` a 9, since a data frame writes a column with gaps as floating point.
fn drop_points(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(drop_points),
        Value::Object(fields) => fields.values_mut().for_each(drop_points),
        _ => {
            if let Some(whole) = value.as_f64().filter(|number| number.fract() == 0.0) {
                *value = Value::from(whole as i64);
            }
        }
    }
}

/// The puzzles in the objects of a value, at any depth.
fn search(line: usize, value: &Value) -> Vec<Result<Typed, Cause>> {
    match value {
        Value::Array(items) => items.iter().flat_map(|item| search(line, item)).collect(),
        Value::Object(fields) if fields.contains_key("printed") => vec![record(line, fields.clone())],
        Value::Object(fields) => foreign::object(line, value).map_or_else(|| other(line, fields), |read| vec![read]),
        _ => Vec::new(),
    }
}

/// Our own record, with whatever fields someone has added to it.
fn record(line: usize, mut fields: Map<String, Value>) -> Result<Typed, Cause> {
    let mut extras = Extras::default();
    for (name, value) in fields.iter().filter(|(name, _)| !OURS.split(' ').any(|ours| ours == *name)) {
        extras.weigh(name, value);
    }
    extras.solution = fields.get("solution").and_then(spelled);
    if fields.contains_key("rules") {
        extras.unread.retain(|part| part.bearing != Bearing::Mention);
    }
    let is_unsure = fields.get("status").is_some_and(|status| status == "unsure");
    extras.switch_on(&mut fields);
    let mut typed = json::read(line, &Value::Object(fields).to_string())?;
    if is_unsure && typed.unknown_rules {
        // Whatever kept the verdict from giving a solution is no longer in view.
        extras.unread.push(Unread::new(json::UNKNOWN, Bearing::Alters));
    }
    extras.inform(&mut typed);
    Ok(Typed { states_its_rules: true, ..typed })
}

/// The puzzles in someone else's object: those of its field of clues, or else those of the objects within it.
fn other(line: usize, fields: &Map<String, Value>) -> Vec<Result<Typed, Cause>> {
    let rank = |name: &str| CLUES.split(' ').position(|clues| words(name).iter().any(|word| word == clues));
    let candidates = fields.iter().filter(|(name, _)| !is_label(name) && !is_solution(name));
    let grids = candidates.filter_map(|(name, value)| Some((name, grids(line, value)?)));
    let holders: Vec<(&String, Vec<_>)> = match grids.min_by_key(|(name, _)| rank(name).unwrap_or(usize::MAX)) {
        Some(clues) => vec![clues],
        None => fields.iter().map(|(name, value)| (name, search(line, value))).filter(|it| !it.1.is_empty()).collect(),
    };
    let mut extras = Extras::default();
    for (name, value) in fields.iter().filter(|(name, _)| holders.iter().all(|(holder, _)| holder != name)) {
        match value {
            _ if is_solution(name) => extras.solution = spelled(value).or(extras.solution),
            Value::Number(_) if name == "size" || name == "clues" || name == "results" => {}
            _ => extras.weigh(name, value),
        }
    }
    let with_extras = |mut typed: Typed| {
        if !extras.rules.is_empty() {
            let mut fields = serde_json::json!(Record::of(&typed.puzzle)).as_object().cloned().unwrap_or_default();
            extras.switch_on(&mut fields);
            typed.puzzle = json::read(line, &Value::Object(fields).to_string())?.puzzle;
        }
        extras.inform(&mut typed);
        Ok(typed)
    };
    holders.into_iter().flat_map(|(_, found)| found).map(|typed| with_extras(typed?)).collect()
}

fn is_solution(name: &str) -> bool {
    words(name).iter().any(|word| ["answer", "solution", "solutions", "solved"].contains(&&**word))
}

/// A grid's cells, from a string or from arrays.
fn spelled(value: &Value) -> Option<String> {
    let cells: String = value.to_string().chars().filter(|cell| cell.is_alphanumeric() || *cell == '#').collect();
    Some(cells).filter(|cells| cells.len() >= 16)
}

/// The puzzles that a string or arrays spell out, if all of the value can be read.
fn grids(line: usize, value: &Value) -> Option<Vec<Result<Typed, Cause>>> {
    let text = match value {
        Value::String(text) => text.clone(),
        Value::Array(_) => value.to_string(),
        _ => return None,
    };
    if text.len() < 16 || text.contains('{') {
        return None;
    }
    puzzles(text.as_bytes()).map(|typed| Some(Ok(Typed { line, ..typed.ok()? }))).collect()
}

/// What an object's further fields say.
#[derive(Default)]
struct Extras {
    /// The rules that they switch on.
    rules: Vec<&'static str>,
    unread: Vec<Unread>,
    solution: Option<String>,
}

impl Extras {
    fn weigh(&mut self, name: &str, value: &Value) {
        match (value, switched_rule(name)) {
            (Value::Null, _) => {}
            (Value::Bool(true), Some(rule)) => self.rules.push(rule),
            _ if is_label(name) => {
                let words = mentions(&value.to_string()).into_iter();
                self.unread.extend(words.map(|mention| Unread { bearing: Bearing::Mention, ..mention.word }));
            }
            _ if foreign::is_nothing(value) && !is_about_the_basics(name) => {}
            (Value::Array(kinds), _) if names_the_kind(name) => kinds.iter().for_each(|kind| self.weigh(name, kind)),
            (Value::String(kind), _) if names_the_kind(name) => match switched_rule(kind) {
                Some(rule) => self.rules.push(rule),
                None if is_plain_kind(kind) => {}
                None => self.unread.push(Unread::new(kind, Bearing::Alters)),
            },
            (Value::Object(fields), _) if matches!(name, "meta" | "metadata") => {
                fields.iter().for_each(|(name, value)| self.weigh(name, value));
            }
            _ => self.unread.push(Unread::new(name, Bearing::Alters)),
        }
    }

    /// Adds the rules to those of a record.
    fn switch_on(&self, record: &mut Map<String, Value>) {
        let listed = record.entry("rules").or_insert(Value::Null);
        if listed.is_null() {
            *listed = Value::Array(Vec::new());
        }
        if let Value::Array(listed) = listed {
            listed.extend(self.rules.iter().map(|&rule| Value::from(rule)));
        }
    }

    fn inform(&self, typed: &mut Typed) {
        typed.leave_unread(self.unread.iter().cloned());
        typed.stated_solution = typed.stated_solution.take().or_else(|| self.solution.clone());
    }
}
