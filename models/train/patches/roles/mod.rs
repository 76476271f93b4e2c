//! Fitting the role model: pages are drawn, measured by the scanner's own code, and learnt from a round at a time.

mod fit;
mod pages;

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use sudokam::internal::ocr::Class;
use sudokam::internal::scan::{Features, Observation, ROUNDS, Readers, Role, Sheet, after_rounds};
use sudokam::internal::vision::{Orientation, Pyramid};
use sudokam::{Cell, Digit, Grid};
use sudokam_train::render::Dice;
use sudokam_train::scenes::{Specimen, Studio, Truth, puzzles};

use self::fit::Sample;
use self::pages::Stock;
use crate::pages::Example;
use crate::real;
use crate::sources::{Sources, Writers};
use sudokam_train::in_parallel;

/// One page in this many is kept out, to report the loss on.
const VALIDATION: usize = 12;

/// A page as the scanner measures it, with the truth about each cell.
struct Lesson {
    observation: Observation,
    truth: Vec<(Role, Option<Digit>)>,
}

pub fn run(sources: &Sources, pages: usize, seed: u64, out: &Path) -> Result<()> {
    use sudokam::internal::scan::dev::*; //DEV
    let lessons = if pages == 0 {
        std::env::var("LESSONS")?
            .split(',')
            .flat_map(Rec::load)
            .map(|r| Lesson { observation: r.observation(), truth: r.truth.to_vec() })
            .collect()
    } else {
        //DEV
        let lessons = lessons(sources, pages, seed)?;
        if std::env::var("DUMP").is_ok() {
            return Ok(());
        }
        lessons
    }; //DEV
    let mut parameters = Vec::new();
    for round in 0..ROUNDS {
        let samples = in_parallel(&lessons, || (), |(), lesson| lesson.samples(&parameters));
        let (mut training, mut validation) = (Vec::new(), Vec::new());
        for (page, samples) in samples.into_iter().enumerate() {
            if page % VALIDATION == 0 { &mut validation } else { &mut training }.extend(samples);
        }
        eprintln!("round {}: {} cells of {} pages", round + 1, training.len(), lessons.len());
        parameters.extend(fit::fit(training, validation, &mut Dice::new(seed)));
    }
    let bytes: Vec<_> = parameters.into_iter().flat_map(f32::to_le_bytes).collect();
    fs::write(out, bytes).with_context(|| format!("cannot write {}", out.display()))
}

fn lessons(sources: &Sources, pages: usize, seed: u64) -> Result<Vec<Lesson>> {
    let (printed, written) = (sources.typefaces("printed")?, sources.typefaces("written")?);
    let writers = Writers::load(sources, &mut Dice::new(seed))?;
    // Imitations of handwriting are set as print too, and are no one's hand.
    let typefaces = printed.iter().chain(written.iter().cycle().take(printed.len() / 25)).map(AsRef::as_ref).collect();
    let mut photos = Vec::new();
    for folder in real::FOLDERS {
        photos.extend(real::load(&sources.photos, folder, false)?.into_iter().map(real::trimmed).map(specimen));
    }
    let studio = Studio { typefaces, handwriting: writers.by_hand() };
    let stock = Stock { studio, numerals: sources.numerals()?, puzzles: puzzles(300), photos };
    let readers = || Readers::new(None).expect("the built-in model loads");
    let lesson = |readers: &mut Readers, &number: &u64| {
        // The damage set's seeds lie below this bit.
        Lesson::of(&stock.page(&mut Dice::new((1 << 60) + (seed << 32) + number)), readers)
    };
    Ok(in_parallel(&(0..pages as u64).collect::<Vec<_>>(), readers, lesson).into_iter().flatten().collect())
}

fn specimen(Example { photo, classes }: Example) -> Specimen {
    let mut truth = Truth::page(Grid::EMPTY, Grid::EMPTY);
    for (cell, class) in Cell::all().zip(classes) {
        match class {
            Class::Printed(digit) => truth.printed[cell] = Some(digit),
            Class::Written(digit) => truth.written[cell] = Some(digit),
            Class::Empty | Class::Other => {}
        }
    }
    Specimen { photo, truth }
}

impl Lesson {
    /// `None` if the scanner does not find the grid, or its way up.
    fn of(Specimen { photo, truth }: &Specimen, readers: &mut Readers) -> Option<Self> {
        let pyramid = Pyramid::new(&photo.frame);
        let mut sheet = Sheet::cut(&pyramid, real::located(&pyramid, &photo.mesh)?);
        let given = sheet.grid.mesh.clone();
        let observation = readers.observe(&pyramid, &mut sheet, true).ok()??;
        let turned = Orientation::all().find(|&orientation| given.turned(orientation) == sheet.grid.mesh)?;
        let role = |cell: Cell| Some(truth.role(Cell::new(turned.source_cell(cell.index(), 9))?));
        let truth: Vec<_> = Cell::all().map(role).collect::<Option<_>>()?;
        // Other symbols have no way up that the scanner knows.
        (turned == Orientation::UPRIGHT || truth.iter().any(|&(role, _)| role == Role::Foreign))
            .then_some(Self { observation, truth })
            .inspect(|l| {
                if let Ok(p) = std::env::var("DUMP") {
                    let mut r = sudokam::internal::scan::dev::Rec::new(
                        &l.observation,
                        sudokam::internal::scan::evidence::Footing::Plain,
                        &sudokam::internal::eval::Label::page(Grid::EMPTY, Grid::EMPTY),
                        "",
                    );
                    r.truth = l.truth.clone().try_into().unwrap();
                    r.append(&p)
                }
            }) //DEV
    }

    /// Its cells for the round after those that `parameters` holds.
    fn samples(&self, parameters: &[f32]) -> Vec<Sample> {
        let features = Features::of(&self.observation);
        let earlier = after_rounds(&features, parameters);
        let sample = |(cell, row): (usize, Vec<f32>)| {
            let ((role, digit), ranking) = (self.truth[cell], features.ranking(cell));
            Sample {
                features: row,
                role: role as usize,
                rank: digit.map(|digit| ranking.rank_of(digit)),
                logs: ranking.logs,
            }
        };
        features.rows(&earlier).enumerate().map(sample).collect()
    }
}
