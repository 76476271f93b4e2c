//! Accuracy through tract, on data that training never saw.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use sudokam::internal::ocr::{Class, HandModel, Model};
use sudokam_train::data::{Conditions, DigitSet, Handwritten, in_cells};
use sudokam_train::in_parallel;
use sudokam_train::render::Dice;

use super::SIDE;
use super::pages::Example;
use crate::photos;
use crate::sources::Sources;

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
    let held_out = |folder| Ok(photos::load(&sources.photos, folder, true)?.into_iter().map(Example::from).collect());
    let photos: Vec<Vec<_>> = photos::FOLDERS.into_iter().map(held_out).collect::<Result<_>>()?;
    let mut trials = vec![
        Trial { name: "MNIST test digits 1-9, good".into(), examples: mnist, counts: written },
        Trial { name: "MNIST test digits 1-9, mixed".into(), examples: mnist_mixed, counts: written },
        Trial { name: "Swiss writers, good".into(), examples: swiss, counts: written },
        Trial { name: "Swiss writers, mixed".into(), examples: swiss_mixed, counts: written },
    ];
    for (folder, examples) in photos::FOLDERS.iter().zip(&photos) {
        let kinds: [(_, Filter); 3] = [("printed", printed), ("written", written), ("empty", |c| *c == Class::Empty)];
        trials.extend(kinds.map(|(kind, counts)| Trial { name: format!("`{folder}`, {kind}"), examples, counts }));
    }
    trials.retain(|trial| trial.examples.iter().flat_map(|example| &example.classes).any(trial.counts));

    let path = models.join("handwriting.onnx");
    let model =
        HandModel(Model::from_onnx(&fs::read(&path).with_context(|| format!("cannot read {}", path.display()))?)?);
    let guesses =
        in_parallel(&trials, || (), |(), trial| guess(&model, trial)).into_iter().collect::<Result<Vec<_>>>()?;
    print_accuracy(&trials, &guesses);
    print_calibration(&guesses);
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

fn guess(model: &HandModel, trial: &Trial) -> Result<Vec<Guess>> {
    let mut guesses = Vec::new();
    for example in trial.examples {
        let cells = example.classes.iter().zip(example.photo.patches(SIDE));
        let (truths, patches): (Vec<Class>, Vec<_>) = cells.filter(|(class, _)| (trial.counts)(class)).unzip();
        for (truth, scores) in truths.into_iter().zip(model.score(&patches)?) {
            let best = largest(&scores.class);
            guesses.extend(Class::all().nth(best).map(|class| Guess { truth, class, confidence: scores.class[best] }));
        }
    }
    Ok(guesses)
}

fn print_accuracy(trials: &[Trial], guesses: &[Vec<Guess>]) {
    println!("| Held out | Cells | Right | Digit only |\n|---|---|---|---|");
    let digit = |class| match class {
        Class::Printed(digit) => Class::Written(digit),
        other => other,
    };
    let read = |all: &[Guess]| percent(all.iter().filter(|g| digit(g.class) == digit(g.truth)).count(), all.len());
    let right = |guesses: &[Guess]| percent(guesses.iter().filter(|g| g.class == g.truth).count(), guesses.len());
    for (trial, guesses) in trials.iter().zip(guesses) {
        println!("| {} | {} | {} | {} |", trial.name, guesses.len(), right(guesses), read(guesses));
    }
}

fn print_calibration(guesses: &[Vec<Guess>]) {
    println!("\n| Confidence from | Cells | Wrong | Expected |\n|---|---|---|---|");
    for low in BANDS {
        let in_band = |guess: &&Guess| BANDS.into_iter().rfind(|&start| start <= guess.confidence) == Some(low);
        let band: Vec<&Guess> = guesses.iter().flatten().filter(in_band).collect();
        let expected: f32 = band.iter().map(|guess| 1.0 - guess.confidence).sum();
        println!("| {low} | {} | {} | {expected:.1} |", band.len(), band.iter().filter(|g| g.class != g.truth).count());
    }
}

fn largest(values: &[f32]) -> usize {
    (0..values.len()).max_by(|&a, &b| values[a].total_cmp(&values[b])).unwrap_or(0)
}

fn percent(part: usize, whole: usize) -> String {
    format!("{:.2}%", 100.0 * part as f64 / whole as f64)
}
