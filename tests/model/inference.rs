//! The shipped models, through tract.

use sudokam::internal::ocr::{CLASSES, Class, Model, ModelError};
use sudokam::internal::vision::{Orientation, Patch};
use sudokam::{Cell, Digit, Grid};
use sudokam_train::render::{Page, damage};

use crate::{cell, likeliest, models, read, sample_classes};

/// One step of a model's int8 logits.
const STEP: f32 = 3.0 / 16.0;

#[test]
fn every_layer_runs_on_an_integer_kernel() {
    for (model, layers) in models().iter().zip([6, 7]) {
        let kernels = model.kernels();
        assert_eq!(kernels.len(), layers, "{kernels:?}");
        assert!(kernels.iter().all(|(_, integer)| *integer), "{kernels:?}");
    }
}

#[test]
#[cfg(target_arch = "x86_64")]
fn the_unsafe_amx_kernel_is_avoided() {
    for (name, _) in models().iter().flat_map(Model::kernels) {
        assert!(!name.contains("amx"), "{name}");
    }
}

#[test]
fn tract_reproduces_the_exporters_scores() {
    let references: [(&[u8], &str); 2] = [
        (include_bytes!("../../models/reference/digits.png"), include_str!("../../models/reference/digits.tsv")),
        (
            include_bytes!("../../models/reference/handwriting.png"),
            include_str!("../../models/reference/handwriting.tsv"),
        ),
    ];
    for (model, (column, table)) in models().into_iter().zip(references) {
        let (side, pixels) = (model.side(), image::load_from_memory(column).unwrap().into_luma8());
        let patches: Vec<_> =
            pixels.chunks(side * side).map(|pixels| Patch { side, pixels: pixels.to_vec() }).collect();
        assert_eq!((patches.len(), table.lines().count()), (18, 18));
        for (scores, line) in model.score(&patches).unwrap().iter().zip(table.lines()) {
            let logits: Vec<f32> = line.split('\t').map(|logit| logit.parse().unwrap()).collect();
            for (probabilities, logits) in [&scores.class[..], &scores.turn].into_iter().zip(logits.chunks(CLASSES)) {
                // Softmax shifts all the logits alike, so agreement within a step shows as a narrow range.
                let shifts = probabilities.iter().zip(logits).map(|(probability, logit)| probability.ln() - logit);
                let range = shifts.clone().fold(f32::MIN, f32::max) - shifts.fold(f32::MAX, f32::min);
                assert!(range < 2.1 * STEP, "{probabilities:?} against {logits:?}");
            }
        }
    }
}

#[test]
fn scores_do_not_depend_on_the_batch() {
    for model in models() {
        let patches = Page::sample().render().patches(model.side());
        let all = model.score(&patches[..35]).unwrap();
        assert_eq!(all.len(), 35);
        assert_eq!(model.score(&patches[6..7]).unwrap(), all[6..7]);
        assert_eq!(model.score(&patches[30..35]).unwrap(), all[30..]);
        assert_eq!(model.score(&[]).unwrap(), []);
    }
}

#[test]
fn a_wrong_patch_or_file_is_an_error() {
    let error = Model::small().unwrap().score(&[Patch { side: 32, pixels: vec![0; 5] }]).unwrap_err();
    assert_eq!(error.to_string(), "the digit model reads patches of 32x32 pixels, and this one has 5 pixels");
    assert!(matches!(Model::from_onnx(b"not a model"), Err(ModelError::Load(_))));
}

#[test]
fn print_is_read_in_poor_conditions_on_another_thread() {
    let page = Page::new(Page::sample_puzzle());
    let pages =
        [page.clone().cell_size(15.0), page.clone().blur(2.2), page.clone().light(0.15), page.tilt(45.0).curl(0.4)];
    for model in models() {
        std::thread::scope(|scope| {
            let pages = &pages;
            scope.spawn(move || {
                pages.iter().for_each(|page| assert_eq!(read(&model, &page.render()), sample_classes()))
            });
        });
    }
}

#[test]
fn handwriting_pencil_marks_and_a_thumb_are_told_from_print() {
    let (mut written, mut expected) = (Grid::EMPTY, sample_classes());
    let vacant: Vec<Cell> = Cell::all(9).filter(|cell| expected[cell.number(9)] == Class::Empty).collect();
    for (&cell, digit) in vacant.iter().zip(Digit::all(9).chain(Digit::all(9))) {
        written[cell] = Some(digit);
        expected[cell.number(9)] = Class::Written(digit);
    }
    let page = Page::new(Page::sample_puzzle()).written(written).pencil_marks(vacant[18..28].to_vec()).thumb(cell(80));
    let classes = read(&Model::large().unwrap(), &page.render());
    let misread: Vec<_> = (0..63).filter(|&index| classes[index] != expected[index]).collect();
    // A very neat digit may pass for print, but not for another digit.
    let too_neat = |&index: &usize| written[cell(index)].map(Class::Printed) == Some(classes[index]);
    assert!(misread.len() <= 2 && misread.iter().all(too_neat), "{misread:?} of {classes:?}");
    assert_eq!(classes[80], Class::Other);
}

#[test]
fn ten_digits_tell_the_turn() {
    let (model, photo) = (Model::small().unwrap(), Page::sample().render());
    let patches = photo.patches(model.side());
    for turn in Orientation::all() {
        let clues: Vec<_> =
            Page::sample_puzzle().iter().take(10).map(|(at, _)| patches[at.number(9)].turned(turn)).collect();
        let scores = model.score(&clues).unwrap();
        let evidence = |turn: &Orientation| scores.iter().map(|scores| scores.turn[turn.index()].ln()).sum::<f32>();
        assert_eq!(Orientation::all().max_by(|a, b| evidence(a).total_cmp(&evidence(b))), Some(turn.inverse()));
    }
}

#[test]
fn clear_print_is_certain_and_hopeless_blur_is_doubted() {
    let clear = Page::new(Page::sample_puzzle()).render();
    let hopeless = damage::blur(&clear, 1.0);
    for model in models() {
        let [clear, hopeless] = [&clear, &hopeless].map(|photo| model.score(&photo.patches(model.side())).unwrap());
        for (at, digit) in Page::sample_puzzle().iter() {
            let (index, class) = (at.number(9), Class::Printed(digit));
            let [printed, written] = [class, Class::Written(digit)].map(|class| clear[index].class[class.index()]);
            assert!(printed > written && printed + written > 0.999, "{:?}", clear[index]);
            let guess = likeliest(&hopeless[index]);
            assert!(guess == class || hopeless[index].class[guess.index()] < 0.99, "{:?}", hopeless[index]);
        }
    }
}
