//! How much a kiosk is used, by day. It holds dates and numbers, and nothing of any puzzle.

use std::collections::BTreeMap;

use chrono::{Datelike, NaiveDate};

use crate::scan::Verdict;
use crate::spreadsheet::{self, Row};

/// The file's first line, before its version.
const HEADING: &str = "# sudokam counts ";
const VERSION: u32 = 1;
/// More than a year of days. Older ones are dropped, which keeps the file under 50 kB.
const MOST_DAYS: usize = 400;
/// The day of whatever happens before the date is known.
const UNDATED: &str = "1970-01-01";
/// The ways in which a spreadsheet may write the days when it saves the file.
const DATE_FORMATS: [&str; 15] = [
    "%Y-%m-%d",
    "%Y/%m/%d",
    "%Y.%m.%d",
    "%d.%m.%Y",
    "%d.%m.%y",
    "%d/%m/%Y",
    "%d/%m/%y",
    "%m/%d/%Y",
    "%m/%d/%y",
    "%d-%m-%Y",
    "%d-%B-%Y",
    "%d-%B-%y",
    "%d %B %Y",
    "%B %d, %Y",
    "%Y%m%d",
];

/// Why a file of counts cannot be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CountsError {
    #[error("is damaged: {0}")]
    Damaged(String),
    #[error("was written by a newer sudokam")]
    Newer,
}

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
    /// Reads the file as sudokam writes it, or as a spreadsheet saves it again.
    pub fn parse(bytes: &[u8]) -> Result<Self, CountsError> {
        let text = spreadsheet::decode(bytes);
        let version = text.split_once(HEADING).and_then(|(_, rest)| rest.split(|c: char| !c.is_ascii_digit()).next());
        if version.and_then(|version| version.parse().ok()) > Some(VERSION) {
            return Err(CountsError::Newer);
        }
        let columns: Vec<&str> = ["day"].into_iter().chain(Count::ALL.map(Count::name)).collect();
        let mut rows = spreadsheet::rows(&text, &columns).map_err(|why| CountsError::Damaged(why.to_string()))?;
        rows.retain(|row| !row.get("day").is_some_and(|day| day.to_lowercase().starts_with("total")));
        let mut counts = Self::default();
        for (row, day) in rows.iter().zip(days(&rows)?) {
            let tally = counts.0.entry(day.to_string()).or_default();
            for (count, sum) in Count::ALL.into_iter().zip(tally) {
                let number = row.get(count.name()).and_then(whole_number);
                *sum = sum.saturating_add(number.ok_or_else(|| fault(row, count.name(), "is no whole number"))?);
            }
        }
        Ok(counts)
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

fn fault(row: &Row, column: &str, what: &str) -> CountsError {
    let field = row.get(column).unwrap_or_default();
    CountsError::Damaged(format!("on line {}, \"{field:.30}\" under {column} {what}", row.line))
}

/// The rows' days, in the one format that fits them all.
fn days(rows: &[Row]) -> Result<Vec<NaiveDate>, CountsError> {
    let day = |row: &Row, format: &str| {
        let (day, rest) = NaiveDate::parse_and_remainder(row.get("day")?, format).ok()?;
        // A time of day may follow, and a year of two digits is not the year 26.
        Some(day).filter(|day| day.year() >= 1970 && (rest.is_empty() || rest.starts_with([' ', 'T'])))
    };
    let readings = DATE_FORMATS.map(|format| rows.iter().map_while(|row| day(row, format)).collect::<Vec<_>>());
    let most = readings.iter().map(Vec::len).max().unwrap_or_default();
    if let Some(row) = rows.get(most) {
        return Err(fault(row, "day", "is no date like those above it; format the column as YYYY-MM-DD"));
    }
    let mut readings: Vec<_> = readings.into_iter().filter(|days| days.len() == most).collect();
    let days = readings.pop().unwrap_or_default();
    match (0..most).find(|&at| readings.iter().any(|rival| rival[at] != days[at])) {
        Some(at) => {
            Err(fault(&rows[at], "day", "may have the day or the month first; format the column as YYYY-MM-DD"))
        }
        None => Ok(days),
    }
}

/// Such as `1234`, `1,234`, `1.234` or `1234.00`.
fn whole_number(field: &str) -> Option<u32> {
    let whole = [".0", ".00", ",0", ",00"].iter().find_map(|zeros| field.strip_suffix(zeros)).unwrap_or(field);
    let groups: Vec<&str> = whole.split([',', '.', '\'', ' ', '\u{a0}', '\u{202f}']).collect();
    let are_thousands = groups[1..].iter().all(|group| group.len() == 3 && !whole.starts_with('0'));
    groups.concat().parse().ok().filter(|_| are_thousands)
}

#[cfg(test)]
mod tests {
    use super::*;

    const CLEAN: &str = "# sudokam counts 1
day\tvisitors\tscans\tsolved\tunsure\tno_solution\tmany_solutions\tno_grid\tgames\twon
2026-12-01\t2\t1234\t2\t1\t0\t0\t0\t1\t0
2026-12-30\t7\t3\t2\t1\t0\t0\t0\t1\t1
";

    fn dated(first: &str, second: &str) -> String {
        CLEAN.replace("2026-12-01", first).replace("2026-12-30", second)
    }

    #[test]
    fn the_file_reads_alike_however_a_spreadsheet_saves_it() {
        let padded = CLEAN.replacen('\n', "\t\t\t\t\t\t\t\t\t\n", 1);
        let forms = [
            format!("\u{feff}{}", padded.replace('\n', "\r\n")),
            padded.lines().map(|line| format!("\"{}\"\n", line.replace('\t', "\"\t\""))).collect(),
            padded.replace('\t', ","),
            padded.replace('\t', ";").replace('\n', "\r"),
            CLEAN.replace("1234", "1,234").replace("\t7\t", "\t7.00\t"),
            CLEAN.replace("# sudokam counts 1\n", ""),
            format!("{CLEAN}\t\t\nTotal\t9\t1237\n"),
            dated("12/1/2026", "12/30/2026"),
            dated("01/12/26", "30/12/26"),
            dated("01.12.2026", "30.12.2026"),
            dated("1-Dec-26", "30-Dec-26"),
            dated("2026-12-01 00:00:00", "2026-12-30 00:00:00"),
        ];
        let unicode = format!("\u{feff}{padded}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        for form in forms.map(String::into_bytes).into_iter().chain([unicode]) {
            let read = Counts::parse(&form).map(|counts| counts.to_text());
            assert_eq!(read.as_deref(), Ok(CLEAN), "{}", String::from_utf8_lossy(&form));
        }
    }

    #[test]
    fn what_is_ambiguous_or_faulty_is_named_with_its_line() {
        for (text, words) in [
            (dated("01/12/2026", "02/12/2026"), "line 3, \"01/12/2026\" under day may have the day or the month first"),
            (dated("2026-12-01", "soon"), "line 4, \"soon\" under day is no date"),
            (CLEAN.replace("1234", "12.5"), "line 3, \"12.5\" under scans is no whole number"),
            (CLEAN.replace("\twon", ""), "must name the columns"),
        ] {
            let message = Counts::parse(text.as_bytes()).unwrap_err().to_string();
            assert!(message.contains(words), "{message}");
        }
    }
}
