//! Accuracy through tract, on data that training never saw.

use std::fs;
use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result};
use sudokam::Digit;
use sudokam::internal::ocr::{Class, Model};
use sudokam::internal::vision::Orientation;
use sudokam_train::data::{Conditions, DigitSet, Handwritten, in_cells};
use sudokam_train::render::{Camera, Dice, Sheet, Style, Typeface, centre_of};

use crate::export::MODELS;
use crate::pages::Example;
use crate::real;
use crate::sources::Sources;
use sudokam_train::in_parallel;

/// How many inked cells vote on a page's turn.
const VOTERS: usize = 10;
/// The lower ends of the bands of confidence in the calibration table.
const BANDS: [f32; 6] = [0.0, 0.6, 0.9, 0.99, 0.999, 0.9999];

type Filter = fn(&Class) -> bool;

/// A named set of pages, and which of their cells count.
struct Trial<'a> {
    name: String,
    examples: &'a [Example],
    counts: Filter,
}

/// A model's best guess at one cell.
struct Guess {
    truth: Class,
    class: Class,
    confidence: f32,
}

pub fn run(sources: &Sources, models: &Path) -> Result<()> {
    let printed = |class: &Class| matches!(class, Class::Printed(_));
    let written = |class: &Class| matches!(class, Class::Written(_));
    let sets = [DigitSet::MnistTest.load(&sources.digits)?, DigitSet::SwissHeldOut.load(&sources.digits)?];
    let drawn = in_parallel(
        &[Conditions::Good, Conditions::Mixed],
        || (),
        |(), &how| sets.each_ref().map(|set| handwriting(set, how)),
    );
    let ([mnist, swiss], [mnist_mixed, swiss_mixed]) = (&drawn[0], &drawn[1]);
    let typeset = typeset(&sources.typefaces("held-out")?);
    let photos: Vec<_> = real::FOLDERS.iter().map(|f| real::load(&sources.photos, f, true)).collect::<Result<_>>()?;
    let mut trials = vec![
        Trial { name: "MNIST test digits 1-9, good".into(), examples: mnist, counts: written },
        Trial { name: "MNIST test digits 1-9, mixed".into(), examples: mnist_mixed, counts: written },
        Trial { name: "Swiss writers, good".into(), examples: swiss, counts: written },
        Trial { name: "Swiss writers, mixed".into(), examples: swiss_mixed, counts: written },
        Trial { name: "Typefaces".into(), examples: &typeset, counts: printed },
    ];
    for (folder, examples) in real::FOLDERS.iter().zip(&photos) {
        let kinds: [(_, Filter); 3] = [("printed", printed), ("written", written), ("empty", |c| *c == Class::Empty)];
        trials.extend(kinds.map(|(kind, counts)| Trial { name: format!("`{folder}`, {kind}"), examples, counts }));
    }
    trials.retain(|trial| trial.examples.iter().flat_map(|example| &example.classes).any(trial.counts));

    let load = |name: &str| -> Result<Model> {
        let path = models.join(name).with_extension("onnx");
        Ok(Model::from_onnx(&fs::read(&path).with_context(|| format!("cannot read {}", path.display()))?)?)
    };
    let guesses = in_parallel(
        &MODELS,
        || (),
        |(), (name, _)| {
            let model = load(name)?;
            trials.iter().map(|trial| guess(&model, trial)).collect::<Result<Vec<_>>>()
        },
    );
    let guesses = guesses.into_iter().collect::<Result<Vec<_>>>()?;
    print_accuracy(&trials, &guesses[0], &guesses[1]);
    print_calibration(&guesses);

    println!("\n| Turn | Cells right alone | Grids right from {VOTERS} cells |\n|---|---|---|");
    let small = load(MODELS[0].0)?;
    for (name, examples) in real::FOLDERS.iter().zip(&photos).chain([(&"typefaces", &typeset), (&"MNIST", mnist)]) {
        print_turns(&small, name, examples)?;
    }
    Ok(())
}

fn handwriting(digits: &[Handwritten], conditions: Conditions) -> Vec<Example> {
    let dice = &mut Dice::new(0);
    let pages = digits.chunks(81).map(|page| Example {
        photo: in_cells(page, conditions, dice),
        classes: page.iter().map(|handwritten| Class::Written(handwritten.digit)).collect(),
    });
    pages.collect()
}

/// Three pages full of digits for each typeface, in cells of 16-48 pixels with blur of up to 6% of a cell.
fn typeset(typefaces: &[Arc<Typeface>]) -> Vec<Example> {
    let dice = &mut Dice::new(0);
    let page = |typeface: &Arc<Typeface>| {
        let (style, cell) = (Style::random(typeface, dice), dice.between(16.0, 48.0));
        let mut sheet = Sheet::new((cell * 1.25).max(28.0), 0.7, style.paper);
        style.draw_grid(&mut sheet, 9, (3, 3), dice);
        let digits = Digit::all(9).cycle().take(81);
        for (index, digit) in digits.clone().enumerate() {
            style.print.text(&mut sheet, centre_of(index) + style.misregistration, &digit.to_string());
        }
        let side = (cell * 11.5) as usize;
        let photo = Camera::random(side, side, cell, 0.06, dice).shoot(&sheet, dice).jittered(0.02, dice);
        Example { photo, classes: digits.map(Class::Printed).collect() }
    };
    typefaces.iter().cycle().take(3 * typefaces.len()).map(page).collect()
}

fn guess(model: &Model, trial: &Trial) -> Result<Vec<Guess>> {
    let mut guesses = Vec::new();
    for example in trial.examples {
        let cells = example.classes.iter().zip(example.photo.patches(model.side()));
        let (truths, patches): (Vec<Class>, Vec<_>) = cells.filter(|(class, _)| (trial.counts)(class)).unzip();
        for (truth, scores) in truths.into_iter().zip(model.score(&patches)?) {
            let best = largest(&scores.class);
            guesses.extend(Class::all().nth(best).map(|class| Guess { truth, class, confidence: scores.class[best] }));
        }
    }
    Ok(guesses)
}

fn print_accuracy(trials: &[Trial], small: &[Vec<Guess>], large: &[Vec<Guess>]) {
    println!("| Held out | Cells | Small | Large | Small, digit only | Large, digit only |\n|---|---|---|---|---|---|");
    let digit = |class| match class {
        Class::Printed(digit) => Class::Written(digit),
        other => other,
    };
    let read = |all: &[Guess]| percent(all.iter().filter(|g| digit(g.class) == digit(g.truth)).count(), all.len());
    let right = |guesses: &[Guess]| percent(guesses.iter().filter(|g| g.class == g.truth).count(), guesses.len());
    for ((trial, small), large) in trials.iter().zip(small).zip(large) {
        let figures = [right(small), right(large), read(small), read(large)].join(" | ");
        println!("| {} | {} | {figures} |", trial.name, small.len());
    }
}

fn print_calibration(models: &[Vec<Vec<Guess>>]) {
    println!("\n| Confidence from | Small: cells | wrong | expected | Large: cells | wrong | expected |");
    println!("|---|---|---|---|---|---|---|");
    for low in BANDS {
        print!("| {low} |");
        for guesses in models {
            let in_band = |guess: &&Guess| BANDS.into_iter().rfind(|&start| start <= guess.confidence) == Some(low);
            let band: Vec<&Guess> = guesses.iter().flatten().filter(in_band).collect();
            let expected: f32 = band.iter().map(|guess| 1.0 - guess.confidence).sum();
            print!(" {} | {} | {expected:.1} |", band.len(), band.iter().filter(|g| g.class != g.truth).count());
        }
        println!();
    }
}

/// Shows the model the first digits of each page in all eight turns.
fn print_turns(model: &Model, name: &str, examples: &[Example]) -> Result<()> {
    let (mut cells, mut cells_right, mut grids_right) = (0, 0, 0);
    for example in examples {
        let all = example.photo.patches(model.side()).into_iter().zip(&example.classes);
        let inked: Vec<_> = all.filter(|(_, class)| **class != Class::Empty).take(VOTERS).collect();
        for turn in Orientation::all() {
            let scores = model.score(&inked.iter().map(|(patch, _)| patch.turned(turn)).collect::<Vec<_>>())?;
            let evidence: [f32; 8] = std::array::from_fn(|index| scores.iter().map(|s| s.turn[index].ln()).sum());
            cells += scores.len();
            cells_right += scores.iter().filter(|scores| largest(&scores.turn) == turn.inverse().index()).count();
            grids_right += usize::from(largest(&evidence) == turn.inverse().index());
        }
    }
    println!("| {name} | {} | {grids_right} of {} |", percent(cells_right, cells), 8 * examples.len());
    Ok(())
}

fn largest(values: &[f32]) -> usize {
    (0..values.len()).max_by(|&a, &b| values[a].total_cmp(&values[b])).unwrap_or(0)
}

fn percent(part: usize, whole: usize) -> String {
    format!("{:.2}%", 100.0 * part as f64 / whole as f64)
}
