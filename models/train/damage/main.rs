//! Damages pictures in many ways, each graded from harmless to hopeless, scans them and prints the counts.
//! It fails if a solution is wrong.

mod kinds;
mod originals;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::Parser;
use sudokam::internal::eval::{Label, Tally};
use sudokam::{Frame, Scanner};
use sudokam_train::faults::{FAULTS, Specimen};
use sudokam_train::in_parallel;
use sudokam_train::render::Dice;

use crate::kinds::{KINDS, planted};
use crate::originals::Originals;

const PLANTED: &str = "planted-mistakes";
const HEADING: &str =
    "kind\tpictures\texact\tright\trefused\twrong\tblamed\tmistakes\tfound\tanswers\taccused\toverlooked\tmisnamed";

#[derive(Parser)]
struct Args {
    /// The folder that holds `photos` and `digits`.
    data: PathBuf,
    /// Pictures of each kind.
    #[arg(long, default_value_t = 560)]
    each: u64,
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Only these kinds.
    #[arg(long, value_delimiter = ',')]
    kinds: Vec<String>,
    /// Adds what people and bindings do to a page: corrections, erasures, neat writing, seams and the like.
    #[arg(long)]
    handled: bool,
    /// A table like the output. Fails if fewer pictures are exact than in it, or if planted mistakes fare worse.
    #[arg(long)]
    hold: Option<PathBuf>,
    /// Saves the pictures here, as labelled folders for `sudokam eval`.
    #[arg(long)]
    save: Option<PathBuf>,
    /// Saves only those that something false is said of.
    #[arg(long, requires = "save")]
    faults: bool,
    /// Scans the pictures as they are drawn and not as JPEG files, which is quicker.
    #[arg(long)]
    raw: bool,
}

fn main() -> Result<()> {
    let args = Args::parse();
    let originals = Originals::load(&args.data)?;
    let wanted = |name: &str| args.kinds.is_empty() || args.kinds.iter().any(|kind| kind == name);
    println!("{HEADING}");
    let mut tallies = Vec::new();
    let kinds = KINDS.into_iter().chain(FAULTS.into_iter().filter(|_| args.handled));
    for (number, (name, kind)) in (0u64..).zip(kinds).filter(|(_, (name, _))| wanted(name)) {
        let dice = |index: u64| Dice::new((args.seed << 40) + (number << 32) + index);
        let make = |&index: &u64| {
            let dice = &mut dice(index);
            kind(originals.pick(dice), index as f32 / args.each as f32, dice)
        };
        tallies.push((name, score(&args, name, &(0..args.each).collect::<Vec<_>>(), make)?));
    }
    let name = PLANTED;
    if wanted(name) {
        let (dice, written_on) = (&mut Dice::new(args.seed), originals.unseen_handwritten());
        let planted: Vec<_> =
            written_on.flat_map(|page| [page; 4]).map(|page| planted(page, &originals.strangers, dice)).collect();
        tallies.push((name, score(&args, name, &planted, Specimen::clone)?));
    }
    let held = args
        .hold
        .as_ref()
        .map(|path| fs::read_to_string(path).with_context(|| path.display().to_string()))
        .transpose()?;
    tallies.iter().try_for_each(|(name, tally)| {
        ensure!(tally.wrong == 0, "{name}: a solution is wrong");
        held.as_ref().map_or(Ok(()), |held| hold(held, name, tally))
    })
}

/// Makes and scans the pictures of one kind, and prints their line.
fn score<T: Sync>(args: &Args, name: &str, items: &[T], make: impl Fn(&T) -> Specimen + Sync) -> Result<Tally> {
    let folder = args.save.as_ref().map(|save| save.join(name));
    folder.iter().try_for_each(fs::create_dir_all)?;
    let one = |scanner: &mut Scanner, &(index, item): &(usize, &T)| -> Result<_> {
        let Specimen { photo, printed, written } = make(item);
        let label = Label::page(printed, written);
        let jpeg = (!args.raw).then(|| photo.to_jpeg(92));
        let decoded = jpeg.as_deref().map(Frame::decode).transpose()?;
        let scan = scanner.scan(decoded.as_ref().unwrap_or(&photo.frame))?;
        let tally = Tally::of(&label, Some(&scan));
        let keep = !args.faults || tally.wrong + tally.blamed + tally.false_accusations > 0;
        let Some(folder) = folder.as_deref().filter(|_| keep) else { return Ok((tally, String::new())) };
        Ok((tally, save(folder, index, &jpeg.unwrap_or_else(|| photo.to_jpeg(100)), &label)?))
    };
    let scanner = || Scanner::new().expect("the built-in model loads");
    let (mut total, mut labels) = (Tally::default(), String::from("file\tprinted\twritten\n"));
    for outcome in in_parallel(&items.iter().enumerate().collect::<Vec<_>>(), scanner, one) {
        let (tally, line) = outcome?;
        total += tally;
        labels += &line;
    }
    folder.iter().try_for_each(|folder| fs::write(folder.join("labels.tsv"), &labels))?;
    let Tally { pictures, exact, right, refused, wrong, blamed, mistakes, mistakes_found, .. } = total;
    let counts = [pictures, exact, right, refused, wrong, blamed, mistakes, mistakes_found];
    let counts =
        counts.into_iter().chain([total.written - mistakes, total.false_accusations, total.overlooked, total.misnamed]);
    println!("{name}{}", counts.map(|count| format!("\t{count}")).collect::<String>());
    Ok(total)
}

/// Writes a picture, and returns its line of `labels.tsv`.
fn save(folder: &Path, index: usize, jpeg: &[u8], label: &Label) -> Result<String> {
    let file = format!("{index:04}.jpg");
    fs::write(folder.join(&file), jpeg).with_context(|| folder.display().to_string())?;
    let written = if label.written.iter().count() == 0 { "-".to_owned() } else { label.written.to_string() };
    Ok(format!("{file}\t{}\t{written}\n", label.printed.unwrap_or_default()))
}

/// Compares one kind's counts with those in a table, whose first line names its columns.
fn hold(held: &str, name: &str, tally: &Tally) -> Result<()> {
    let (heading, line) = (held.lines().next(), held.lines().find(|line| line.split('\t').next() == Some(name)));
    let count = |column: &str| {
        let (_, field) = heading?.split('\t').zip(line?.split('\t')).find(|&(title, _)| title == column)?;
        field.parse::<usize>().ok()
    };
    let count = |column| count(column).with_context(|| format!("the counts to hold have no `{column}` for {name}"));
    if name == PLANTED {
        ensure!(tally.mistakes_found >= count("found")?, "{name}: fewer mistakes are found");
        ensure!(tally.false_accusations <= count("accused")?, "{name}: more right answers are accused");
    } else {
        ensure!(tally.pictures == count("pictures")?, "{name}: the counts to hold are for another number of pictures");
        ensure!(tally.exact >= count("exact")?, "{name}: fewer pictures are exact");
    }
    Ok(())
}
