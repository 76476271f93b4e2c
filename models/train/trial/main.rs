//! Tries the scanner on every other kind of Sudoku, and prints the counts for each family. It fails if a solution is
//! wrong or a sound puzzle is blamed.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::{Parser, Subcommand};
use sudokam::internal::eval::{Label, Tally, Variant};
use sudokam::internal::scan::mesh_of;
use sudokam::internal::sudoku::Rule;
use sudokam::internal::vision::Mesh;
use sudokam::{Frame, Puzzle, Scanner};
use sudokam_train::data::typefaces;
use sudokam_train::in_parallel;
use sudokam_train::render::{Dice, Photo, Typeface, damage};
use sudokam_train::variants::{FAMILIES, leaf, puzzle, rephotographed};

/// How many different puzzles of each kind are drawn.
const PUZZLES: u64 = 5;

#[derive(Parser)]
struct Args {
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Saves the pictures here, as labelled folders for `sudokam eval`.
    #[arg(long)]
    save: Option<PathBuf>,
    #[command(subcommand)]
    trial: Trial,
}

#[derive(Subcommand)]
enum Trial {
    /// Pages in random looks.
    Drawn {
        /// Pictures of each family.
        each: u64,
        /// The list that fonts.py wrote, for its held-out typefaces. Without it, the two built-in ones.
        #[arg(long)]
        fonts: Option<PathBuf>,
        /// Damages each page in one of seven ways, graded from harmless to hopeless.
        #[arg(long)]
        damaged: bool,
    },
    /// A labelled folder's pictures, through the renderer's camera at 1280x1024 and at any angle.
    Photographed {
        folder: PathBuf,
        /// Photos of each picture.
        each: u64,
    },
}

fn main() -> Result<()> {
    let args = Args::parse();
    println!("family\tpictures\tsolved\texact\tmisnamed\twrong\tblamed");
    let mut total = Tally::default();
    match &args.trial {
        Trial::Drawn { each, fonts, damaged } => {
            let held_out = fonts.as_deref().map(|list| typefaces(list, "held-out")).transpose()?.unwrap_or_default();
            let mut faces: Vec<_> =
                held_out.iter().map(|face| &**face).filter(|face| face.letter('g').is_some()).collect();
            if faces.is_empty() {
                faces = vec![Typeface::sans(), Typeface::serif()];
            }
            for (name, kinds) in FAMILIES {
                let puzzles: Vec<_> =
                    (0..PUZZLES).flat_map(|seed| kinds.iter().map(move |&kind| puzzle(kind, seed))).collect();
                total += score(&args, name, *each, |index, _, dice| {
                    let puzzle = &puzzles[index as usize % puzzles.len()];
                    let photo = leaf(puzzle, dice.pick::<&Typeface>(&faces), dice).render(dice);
                    Ok((
                        if *damaged { spoilt(&photo, index as f32 / *each as f32, dice) } else { photo },
                        puzzle.clone(),
                    ))
                })?;
            }
        }
        Trial::Photographed { folder, each } => {
            let labels = Label::in_folder(folder)?;
            for (name, _) in FAMILIES {
                let known = labels.iter().filter_map(|label| Some((&label.picture, label.puzzle()?)));
                let own: Vec<_> = known.filter(|(_, puzzle)| family(puzzle) == name).collect();
                total += score(&args, name, each * own.len() as u64, |index, scanner, dice| {
                    let (picture, puzzle) = &own[(index / each) as usize];
                    let frame = Frame::decode(&fs::read(picture)?)?;
                    // A person would aim at the grid, and not at the screen round it.
                    let corners = mesh_of(&scanner.scan(&frame)?).map(|mesh| mesh.corners());
                    Ok((rephotographed(frame, corners, dice), puzzle.clone()))
                })?;
            }
        }
    }
    ensure!(total.wrong + total.blamed == 0, "a solution is wrong, or a sound puzzle is blamed");
    Ok(())
}

fn family(puzzle: &Puzzle) -> &'static str {
    let kind = puzzle.rules().kind();
    let families = [
        (kind.has(Rule::Killer), "killer"),
        (kind.has(Rule::Jigsaw), "jigsaw"),
        (kind.has(Rule::Diagonal) || kind.has(Rule::Windoku), "diagonal"),
    ];
    families.into_iter().find_map(|(is, name)| is.then_some(name)).unwrap_or("sizes")
}

fn spoilt(photo: &Photo, severity: f32, dice: &mut Dice) -> Photo {
    // Thumbs and glare are placed on a grid of nine cells a side.
    let step = photo.mesh.size() as f32 / 9.0;
    let mesh = Mesh::from_fn(9, |row, column| photo.mesh.at(column as f32 * step, row as f32 * step));
    let nine = || Photo { mesh, frame: photo.frame.clone() };
    match dice.below(7) {
        0 => damage::blur(photo, severity),
        1 => damage::shake(photo, severity, dice),
        2 => damage::darken(photo, severity, dice),
        3 => damage::shrink(photo, severity),
        4 => damage::cover(&nine(), severity, dice),
        5 => damage::glare(&nine(), severity, dice),
        _ => damage::crop(photo, severity, dice),
    }
}

/// Makes and scans the pictures of one family, and prints their line.
fn score(
    args: &Args,
    name: &str,
    count: u64,
    make: impl Fn(u64, &mut Scanner, &mut Dice) -> Result<(Photo, Puzzle)> + Sync,
) -> Result<Tally> {
    let folder = args.save.as_ref().map(|save| save.join(name));
    folder.iter().try_for_each(fs::create_dir_all)?;
    let one = |scanner: &mut Scanner, &index: &u64| -> Result<_> {
        let (photo, puzzle) = make(index, scanner, &mut Dice::new((args.seed << 32) + index))?;
        let line = folder.as_deref().map(|folder| save(folder, index, &photo, &puzzle)).transpose()?;
        let tally = Tally::of(&Label::of_variant(Variant::Known(puzzle.into())), Some(&scanner.scan(&photo.frame)?));
        Ok((tally, line.unwrap_or_default()))
    };
    let (mut total, mut labels) = (Tally::default(), String::from("file\tsize\trules\tprinted\tregions\tcages\n"));
    let scanner = || Scanner::new().expect("the built-in model loads");
    for outcome in in_parallel(&(0..count).collect::<Vec<_>>(), scanner, one) {
        let (tally, line) = outcome?;
        total += tally;
        labels += &line;
    }
    folder.iter().try_for_each(|folder| fs::write(folder.join("labels.tsv"), &labels))?;
    let Tally { pictures, exact, right, misnamed, wrong, blamed, .. } = total;
    println!("{name}\t{pictures}\t{}\t{exact}\t{misnamed}\t{wrong}\t{blamed}", exact + right);
    Ok(total)
}

/// Writes a picture, and returns its line of `labels.tsv`.
fn save(folder: &Path, index: u64, photo: &Photo, puzzle: &Puzzle) -> Result<String> {
    let (file, rules) = (format!("{index:04}.jpg"), puzzle.rules());
    fs::write(folder.join(&file), photo.to_jpeg(97)).with_context(|| folder.display().to_string())?;
    let cage = |cage: &sudokam::Cage| {
        let cells: Vec<_> = cage.places.iter().map(|place| place.number(rules.size()).to_string()).collect();
        format!("{}:{}", cage.sum, cells.join(","))
    };
    let (names, cages) = (rules.names().join(","), rules.cages().iter().map(cage).collect::<Vec<_>>().join(" "));
    Ok(format!("{file}\t{}\t{names}\t{}\t{}\t{cages}\n", rules.size(), puzzle.clues(), rules.region_labels()))
}
