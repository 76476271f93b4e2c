//! Scans real and drawn pictures, prints each set's counts and loss, and compares every picture with the record.
//! It fails if something false is said of a real picture, or if the loss has risen too far.

mod damage;
mod originals;
mod record;
mod save;
mod sets;

use std::fs;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::Parser;
use sudokam::internal::eval::Tally;
use sudokam::{Frame, Scanner};
use sudokam_train::editions::Stock;
use sudokam_train::in_parallel;

use crate::originals::Originals;
use crate::record::Losses;
use crate::sets::{Picture, Set};

const RECORD: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/scorecard/recorded.tsv");
const HEADING: &str = "set\tpictures\tloss\texact\tright\trefused\toffered\twrong\tblamed\tcalled right\tmistakes\tfound\tanswers\taccused\toverlooked\tinvented";
/// The JPEG quality in which drawn pictures are scanned and saved.
const QUALITY: u8 = 92;

#[derive(Parser)]
struct Args {
    /// The folder that holds `photos`, `kinds`, `styles`, `variants` and `digits`.
    data: PathBuf,
    /// Only the sets whose names hold one of these words, such as `real` or `drawn/neat`. A closing `/` ends a name.
    #[arg(long, value_delimiter = ',')]
    sets: Vec<String>,
    /// Makes this run's losses the record.
    #[arg(long, conflicts_with_all = ["sets", "seed", "each", "raw", "fonts"])]
    record: bool,
    /// Draws other pictures than the recorded ones.
    #[arg(long)]
    seed: Option<u64>,
    /// Draws this many pictures for each set.
    #[arg(long)]
    each: Option<u64>,
    /// The list that fonts.py wrote. In place of the usual sets, draws pages in the typefaces that it keeps out of
    /// training, and photographs the real pictures of other kinds.
    #[arg(long)]
    fonts: Option<PathBuf>,
    /// Scans the pictures as they are drawn and not as JPEG files, which is quicker.
    #[arg(long)]
    raw: bool,
    /// Saves the drawn pictures here, as labelled folders for `sudokam eval`.
    #[arg(long)]
    save: Option<PathBuf>,
    /// Saves only those that something false is said of.
    #[arg(long, requires = "save")]
    faults: bool,
}

fn main() -> Result<()> {
    let args = Args::parse();
    let (originals, seed) = (Originals::load(&args.data)?, args.seed.unwrap_or(0));
    let stock = args.fonts.as_deref().map_or_else(|| Ok(Stock::built_in()), Stock::held_out)?;
    let mut sets = match args.fonts {
        Some(_) => [sets::unseen(&stock, seed, args.each), sets::photographed(&args.data, seed)?],
        None => [sets::real(&args.data, seed)?, sets::drawn(&originals, &stock, seed, args.each)],
    }
    .into_iter()
    .flatten()
    .collect::<Vec<_>>();
    sets.retain(|set| args.sets.is_empty() || args.sets.iter().any(|word| format!("{}/", set.name).contains(word)));
    ensure!(!sets.is_empty(), "no set has such a name");

    println!("{HEADING}");
    let (mut losses, mut falsehoods) = (Losses::default(), Vec::new());
    for set in &sets {
        let tallies = score(&args, set)?;
        let named = || set.pictures.iter().zip(&tallies);
        losses.add(&set.name, named().map(|(picture, tally)| (picture.clone(), tally.loss)));
        let untrue = named().filter(|(_, tally)| tally.says_something_false() && set.name.starts_with("real/"));
        falsehoods.extend(untrue.map(|(picture, _)| format!("{}/{picture}", set.name)));
    }
    if args.record {
        fs::write(RECORD, losses.to_table())?;
    } else if args.seed.is_none() && args.each.is_none() && args.fonts.is_none() && !args.raw {
        losses.compare(&Losses::parse(&fs::read_to_string(RECORD)?)?)?;
    }
    ensure!(falsehoods.is_empty(), "something false is said of {}", falsehoods.join(", "));
    Ok(())
}

/// Makes and scans the pictures of one set, and prints their line.
fn score(args: &Args, set: &Set) -> Result<Vec<Tally>> {
    let folder = args.save.as_ref().map(|save| save.join(&set.name));
    let one = |scanner: &mut Scanner, &index: &usize| -> Result<_> {
        let (picture, label) = (set.make)(index)?;
        let photo = match picture {
            Picture::Real(frame) => return Ok((Tally::of(&label, Some(&scanner.scan(&frame)?)), None)),
            Picture::Drawn(photo) => photo,
        };
        let jpeg = (!args.raw).then(|| photo.to_jpeg(QUALITY));
        let decoded = jpeg.as_deref().map(Frame::decode).transpose()?;
        let tally = Tally::of(&label, Some(&scanner.scan(decoded.as_ref().unwrap_or(&photo.frame))?));
        let kept = folder.as_deref().filter(|_| !args.faults || tally.says_something_false());
        let jpeg = || jpeg.unwrap_or_else(|| photo.to_jpeg(100));
        Ok((tally, kept.map(|folder| save::picture(folder, &set.pictures[index], &jpeg(), &label)).transpose()?))
    };
    let scanner = || Scanner::new().expect("the built-in model loads");
    let outcomes = in_parallel(&(0..set.pictures.len()).collect::<Vec<_>>(), scanner, one);
    let (tallies, rows): (Vec<_>, Vec<_>) = outcomes.into_iter().collect::<Result<_>>()?;
    folder.iter().try_for_each(|folder| save::labels(folder, rows.iter().flatten()))?;

    let mut total = Tally::default();
    tallies.iter().for_each(|&tally| total += tally);
    let verdicts =
        [total.exact, total.right, total.refused, total.offered, total.wrong, total.blamed, total.called_right];
    let answers = [total.mistakes, total.mistakes_found, total.written - total.mistakes, total.false_accusations];
    let counts = verdicts.into_iter().chain(answers).chain([total.overlooked, total.invented]);
    let counts: String = counts.map(|count| format!("\t{count}")).collect();
    println!("{}\t{}\t{}{counts}", set.name, total.pictures, total.loss);
    Ok(tallies)
}
