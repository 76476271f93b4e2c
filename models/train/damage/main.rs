//! Writes labelled folders of damaged pictures for `sudokam eval`, one folder a kind of damage,
//! each graded from harmless to hopeless.
//!
//! `cargo run --release --example damage -- DATA OUT [PICTURES] [SEED]`, where DATA holds `photos`
//! and `digits`.

mod kinds;
mod originals;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Context;
use sudokam::Grid;
use sudokam_train::render::Dice;

use kinds::{KINDS, Kind, planted};
use originals::{Originals, Specimen};

fn main() -> anyhow::Result<()> {
    let mut arguments = std::env::args().skip(1);
    let mut path = || arguments.next().map(PathBuf::from).context("usage: damage DATA OUT [PICTURES] [SEED]");
    let (data, out) = (path()?, path()?);
    let mut number = |default| arguments.next().map_or(Ok(default), |text| text.parse::<u64>());
    let (pictures, seed) = (number(5040)?, number(0)?);

    let originals = Originals::load(&data)?;
    let each = pictures.div_ceil(KINDS.len() as u64);
    let spoil = |&(name, kind): &(&str, Kind), first_seed: u64| {
        let specimens = (0..each).map(|index| {
            let dice = &mut Dice::new(first_seed + index);
            kind(originals.pick(dice), index as f32 / each as f32, dice)
        });
        write_folder(&out.join(name), specimens)
    };
    std::thread::scope(|scope| {
        let spawn = |(index, kind): (u64, _)| scope.spawn(move || spoil(kind, (seed << 40) + (index << 32)));
        let jobs: Vec<_> = (0..).zip(&KINDS).map(spawn).collect();
        jobs.into_iter().try_for_each(|job| job.join().expect("drawing does not panic"))
    })?;

    let dice = &mut Dice::new(seed);
    let written_on = originals.unseen_handwritten().flat_map(|specimen| [specimen; 4]);
    write_folder(
        &out.join("planted-mistakes"),
        written_on.map(|specimen| planted(specimen, &originals.strangers, dice)),
    )
}

fn write_folder(folder: &Path, specimens: impl Iterator<Item = Specimen>) -> anyhow::Result<()> {
    fs::create_dir_all(folder).with_context(|| folder.display().to_string())?;
    let mut labels = String::from("file\tprinted\twritten\tlabelled_by\n");
    for (index, Specimen { photo, printed, written }) in specimens.enumerate() {
        let file = format!("{index:04}.jpg");
        fs::write(folder.join(&file), photo.to_jpeg(92))?;
        let written = if written == Grid::EMPTY { "-".to_owned() } else { written.to_string() };
        labels += &format!("{file}\t{printed}\t{written}\tderived\n");
    }
    eprintln!("{}", folder.display());
    Ok(fs::write(folder.join("labels.tsv"), labels)?)
}
