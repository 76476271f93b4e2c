//! How much a kiosk is used, by day. It holds dates and numbers, and nothing of any puzzle.

use std::collections::BTreeMap;

use crate::app::settings::Unusable;
use crate::scan::Verdict;

/// The file's first line, before its version.
const HEADING: &str = "# sudokam counts ";
const VERSION: u32 = 1;
/// More than a year of days. Older ones are dropped, which keeps the file under 50 kB.
const MOST_DAYS: usize = 400;
/// The day of whatever happens before the date is known.
const UNDATED: &str = "1970-01-01";

/// Something that is counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Count {
    Visitors,
    Scans,
    Solved,
    Unsure,
    NoSolution,
    ManySolutions,
    NoGrid,
    Games,
    Won,
}

impl Count {
    pub const ALL: [Self; 9] = [
        Self::Visitors,
        Self::Scans,
        Self::Solved,
        Self::Unsure,
        Self::NoSolution,
        Self::ManySolutions,
        Self::NoGrid,
        Self::Games,
        Self::Won,
    ];

    /// Its column in the file, and its field in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Visitors => "visitors",
            Self::Scans => "scans",
            Self::Solved => "solved",
            Self::Unsure => "unsure",
            Self::NoSolution => "no_solution",
            Self::ManySolutions => "many_solutions",
            Self::NoGrid => "no_grid",
            Self::Games => "games",
            Self::Won => "won",
        }
    }

    pub(in crate::app) fn of(verdict: &Verdict) -> Self {
        match verdict {
            Verdict::Solved(_) => Self::Solved,
            Verdict::Unsure | Verdict::GaveUp => Self::Unsure,
            Verdict::NoSolution(_) => Self::NoSolution,
            Verdict::ManySolutions(_) => Self::ManySolutions,
            Verdict::NoGrid => Self::NoGrid,
        }
    }
}

/// A number for each [`Count`].
type Tally = [u32; Count::ALL.len()];

/// The tallies of the days on which anything happened.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Counts(BTreeMap<String, Tally>);

impl Counts {
    pub fn parse(text: &str) -> Result<Self, Unusable> {
        let mut lines = text.lines();
        match lines.next().and_then(|line| line.strip_prefix(HEADING)?.trim().parse::<u32>().ok()) {
            Some(VERSION) => {}
            Some(version) if version > VERSION => return Err(Unusable::Newer),
            _ => return Err(Unusable::Damaged),
        }
        let day = |line: &str| {
            let (date, numbers) = line.split_once('\t')?;
            let numbers = numbers.split('\t').map(|number| number.parse().ok()).collect::<Option<Vec<u32>>>()?;
            let is_date = date.len() == UNDATED.len() && date.bytes().all(|byte| byte.is_ascii_digit() || byte == b'-');
            Some((date.to_owned(), numbers.try_into().ok().filter(|_| is_date)?))
        };
        let days = lines.skip(1).filter(|line| !line.is_empty()).map(day);
        days.collect::<Option<_>>().map(Self).ok_or(Unusable::Damaged)
    }

    /// Separated by tabs, for a spreadsheet.
    pub fn to_text(&self) -> String {
        let row =
            |(day, tally): (&str, Tally)| format!("{day}\t{}\n", tally.map(|number| number.to_string()).join("\t"));
        let rows: String = self.days().map(row).collect();
        format!("{HEADING}{VERSION}\nday\t{}\n{rows}", Count::ALL.map(Count::name).join("\t"))
    }

    /// The oldest first.
    pub fn days(&self) -> impl DoubleEndedIterator<Item = (&str, Tally)> {
        self.0.iter().map(|(day, tally)| (day.as_str(), *tally))
    }

    pub fn total(&self) -> Tally {
        std::array::from_fn(|count| self.0.values().fold(0, |sum, tally| tally[count].saturating_add(sum)))
    }

    pub(in crate::app) fn add(&mut self, today: Option<&str>, count: Count) {
        let today = today.unwrap_or(UNDATED);
        // Room is made first, so that today is kept even if the clock has been set back.
        while !self.0.contains_key(today) && self.0.len() >= MOST_DAYS {
            self.0.pop_first();
        }
        let number = &mut self.0.entry(today.to_owned()).or_default()[count as usize];
        *number = number.saturating_add(1);
    }
}
