//! Switches each of the scanner's optional passes off in turn, and prints the counts that change.
//!
//! `cargo run --release -p sudokam-train --example ablate -- FOLDER...`, with folders as `sudokam eval` takes them.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use sudokam::internal::ablation::{PASSES, switch_off};
use sudokam::internal::eval::{Folder, Label, Tally};
use sudokam::{Frame, Scanner};
use sudokam_train::in_parallel;

/// Pictures that are held in memory at a time.
const BATCH: usize = 20;

fn main() -> Result<()> {
    let mut labels = Vec::new();
    for path in std::env::args_os().skip(1).map(PathBuf::from) {
        labels.extend(Folder::find(&path)?.into_iter().flat_map(|folder| folder.labels));
    }
    ensure!(!labels.is_empty(), "usage: ablate FOLDER...");
    let settings: Vec<_> = [None].into_iter().chain(PASSES.iter().copied().map(Some)).collect();
    let mut tallies = vec![Tally::default(); settings.len()];
    for batch in labels.chunks(BATCH) {
        let decode = |label: &Label| Ok((label.clone(), Frame::decode(&std::fs::read(&label.picture)?)?));
        let pictures = batch.iter().map(decode).collect::<Result<Vec<_>>>()?;
        for (&setting, total) in settings.iter().zip(&mut tallies) {
            switch_off(setting);
            let scanner = || Scanner::new().expect("the built-in model loads");
            let tally = |scanner: &mut Scanner, (label, frame): &(Label, Frame)| {
                Tally::of(label, scanner.scan(frame).ok().as_ref())
            };
            in_parallel(&pictures, scanner, tally).into_iter().for_each(|tally| *total += tally);
        }
    }
    for (setting, tally) in settings.iter().zip(&tallies) {
        let pairs = counts(tally).into_iter().zip(counts(&tallies[0]));
        let shown: Vec<_> = pairs
            .filter_map(|((name, count), (_, usual))| match setting {
                None => Some(format!("{name} {count}")),
                Some(_) => (count != usual).then(|| format!("{name} {:+}", count as i64 - usual as i64)),
            })
            .collect();
        let changes = if shown.is_empty() { "no count changes".to_owned() } else { shown.join(", ") };
        println!("{:20} {changes}", setting.unwrap_or("all passes"));
    }
    Ok(())
}

fn counts(tally: &Tally) -> [(&str, usize); 8] {
    [
        ("exact", tally.exact),
        ("wrong", tally.wrong),
        ("blamed", tally.blamed),
        ("digits read", tally.written_right),
        ("overlooked", tally.overlooked),
        ("invented", tally.invented),
        ("mistakes found", tally.mistakes_found),
        ("false accusations", tally.false_accusations),
    ]
}
