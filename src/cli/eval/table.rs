//! The totals of each folder, as JSON or as a table.

use serde::Serialize;

use crate::eval::Tally;

/// One folder's totals.
#[derive(Serialize)]
pub struct Row {
    folder: String,
    #[serde(flatten)]
    tally: Tally,
    median_ms: f64,
    mean_ms: f64,
    max_ms: f64,
}

impl Row {
    pub fn new(folder: String, tally: Tally, mut ms: Vec<f64>) -> Self {
        ms.sort_by(f64::total_cmp);
        let at = |index| ms.get(index).copied().unwrap_or_default();
        let mean_ms = (ms.iter().sum::<f64>() / ms.len().max(1) as f64 * 1000.0).round() / 1000.0;
        Self { folder, tally, median_ms: at(ms.len() / 2), mean_ms, max_ms: at(ms.len().saturating_sub(1)) }
    }
}

/// The scores of every row, and below them the handwriting of those that have any.
pub fn render(rows: &[Row]) -> String {
    let scores = rows.iter().map(|Row { folder, tally, median_ms, mean_ms, max_ms }| {
        let counts =
            [tally.right, tally.refused, tally.offered, tally.wrong, tally.blamed].map(|count| count.to_string());
        let times = [median_ms, mean_ms, max_ms].map(|ms| format!("{ms:.1}"));
        [
            &[folder.clone(), tally.pictures.to_string(), share(tally.exact, tally.pictures)][..],
            &counts,
            &[tally.loss.to_string()],
            &times,
        ]
        .concat()
    });
    let titles = [
        "folder",
        "pictures",
        "exact",
        "right",
        "refused",
        "offered",
        "wrong",
        "blamed",
        "loss",
        "median ms",
        "mean ms",
        "max ms",
    ];
    let mut text = align(&titles, scores);

    let mut written = rows.iter().filter(|row| row.tally.written > 0).peekable();
    if written.peek().is_some() {
        let titles = [
            "handwriting",
            "all clues right",
            "digits",
            "digits read",
            "overlooked",
            "invented",
            "mistakes found",
            "false accusations",
        ];
        let handwriting = written.map(|Row { folder, tally, .. }| {
            vec![
                folder.clone(),
                share(tally.clues_right, tally.pictures),
                tally.written.to_string(),
                share(tally.written_right, tally.written),
                tally.overlooked.to_string(),
                tally.invented.to_string(),
                format!("{} of {}", tally.mistakes_found, tally.mistakes),
                tally.false_accusations.to_string(),
            ]
        });
        text = text + "\n" + &align(&titles, handwriting);
    }
    text
}

fn share(count: usize, total: usize) -> String {
    format!("{count} ({:.1}%)", 100.0 * count as f64 / total.max(1) as f64)
}

/// Lines up the first column on the left and the others on the right.
fn align(titles: &[&str], rows: impl Iterator<Item = Vec<String>>) -> String {
    let rows: Vec<Vec<String>> = [titles.iter().map(|&title| title.into()).collect()].into_iter().chain(rows).collect();
    let width = |column: usize| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0);
    let mut text = String::new();
    for row in &rows {
        text += &format!("{:<1$}", row[0], width(0));
        text.extend(row.iter().enumerate().skip(1).map(|(column, entry)| format!("  {entry:>0$}", width(column))));
        text.push('\n');
    }
    text
}
