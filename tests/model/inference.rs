//! The shipped models, through tract.

use sudokam::internal::ocr::{Class, Content, HandModel, MarkModel, Model, ModelError, Name, PRINT_SIDE, PrintModel};
use sudokam::internal::vision::{Orientation, Patch};
use sudokam::{Cell, Digit, Grid};
use sudokam_train::render::{Colour, Page, Print, Sheet, Typeface, centre_of, damage};

use crate::{cell, glyphs, models, read, read_print, sample_classes};

/// One step of a model's int8 logits.
const STEP: f32 = 3.0 / 16.0;

#[test]
fn every_layer_runs_on_an_integer_kernel() {
    for (model, layers) in models().into_iter().chain([MarkModel::new().unwrap().0]).zip([6, 7, 5]) {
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
        (include_bytes!("../../models/reference/print.png"), include_str!("../../models/reference/print.tsv")),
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
        for (logits, line) in model.run(&patches, <[f32]>::to_vec).unwrap().iter().zip(table.lines()) {
            let expected: Vec<f32> = line.split('\t').map(|logit| logit.parse().unwrap()).collect();
            assert_eq!(logits.len(), expected.len());
            assert!(logits.iter().zip(&expected).all(|(a, b)| (a - b).abs() < 1.1 * STEP), "{logits:?} against {line}");
        }
    }
}

#[test]
fn scores_do_not_depend_on_the_batch() {
    for model in models() {
        let patches = Page::sample().render().patches(model.side());
        let logits = |patches: &[Patch]| model.run(patches, <[f32]>::to_vec).unwrap();
        let all = logits(&patches[..35]);
        assert_eq!(all.len(), 35);
        assert_eq!(logits(&patches[6..7]), all[6..7]);
        assert_eq!(logits(&patches[30..35]), all[30..]);
        assert!(logits(&[]).is_empty());
    }
}

#[test]
fn a_wrong_patch_or_file_is_an_error() {
    let error = PrintModel::new().unwrap().glyphs(&[Patch { side: 32, pixels: vec![0; 5] }]).unwrap_err();
    assert_eq!(error.to_string(), "the digit model reads patches of 32x32 pixels, and this one has 5 pixels");
    assert!(matches!(Model::from_onnx(b"not a model"), Err(ModelError::Load(_))));
}

#[test]
fn print_is_read_in_poor_conditions_on_another_thread() {
    let page = Page::new(Page::sample_puzzle());
    let pages =
        [page.clone().cell_size(15.0), page.clone().blur(2.2), page.clone().light(0.15), page.tilt(45.0).curl(0.4)];
    let model = HandModel::new().unwrap();
    std::thread::scope(|scope| {
        scope.spawn(|| {
            for photo in pages.iter().map(Page::render) {
                assert_eq!([read(&model, &photo), read_print(&photo)], [sample_classes(), sample_classes()]);
            }
        });
    });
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
    let classes = read(&HandModel::new().unwrap(), &page.render());
    let misread: Vec<_> = (0..63).filter(|&index| classes[index] != expected[index]).collect();
    // A very neat digit may pass for print, but not for another digit.
    let too_neat = |&index: &usize| written[cell(index)].map(Class::Printed) == Some(classes[index]);
    assert!(misread.len() <= 2 && misread.iter().all(too_neat), "{misread:?} of {classes:?}");
    assert_eq!(classes[80], Class::Other);
}

#[test]
fn ten_digits_tell_the_turn() {
    let (model, photo) = (PrintModel::new().unwrap(), Page::sample().render());
    let patches = photo.patches(PRINT_SIDE);
    for turn in Orientation::all() {
        let clues: Vec<_> =
            Page::sample_puzzle().iter().take(10).map(|(at, _)| patches[at.number(9)].turned(turn)).collect();
        let scores = model.glyphs(&clues).unwrap();
        let evidence = |turn: &Orientation| scores.iter().map(|scores| scores.turn[turn.index()].ln()).sum::<f32>();
        assert_eq!(Orientation::all().max_by(|a, b| evidence(a).total_cmp(&evidence(b))), Some(turn.inverse()));
    }
}

#[test]
fn clear_print_is_certain_and_hopeless_blur_is_doubted() {
    let clear = Page::new(Page::sample_puzzle()).render();
    let [clear, hopeless] = [&clear, &damage::blur(&clear, 1.0)].map(glyphs);
    for (at, digit) in Page::sample_puzzle().iter() {
        let (clear, hopeless) = (clear[at.number(9)], hopeless[at.number(9)]);
        let [(read, share), (guess, confidence)] = [clear, hopeless].map(|scores| scores.likeliest_digit());
        assert!(read == usize::from(digit.get()) && share > 0.999 && clear.holds(Content::Print) > 0.9, "{clear:?}");
        assert!(guess == read || confidence < 0.99, "{hopeless:?}");
    }
}

#[test]
fn capitals_and_longer_numbers_are_named() {
    let names: Vec<_> = (10..=16).map(Name::Number).chain("ABDEFGHMNQRTY".chars().map(Name::Letter)).collect();
    let mut sheet = Sheet::over(&Page::new(Grid::EMPTY).render());
    for (cell, name) in names.iter().enumerate() {
        Print::new(Typeface::serif(), 0.5, Colour::grey(0.1)).text(&mut sheet, centre_of(cell), &name.to_string());
    }
    let likeliest =
        |names: [f32; 70]| Name::all().max_by(|a, b| names[a.index()].total_cmp(&names[b.index()])).unwrap();
    assert_eq!(
        glyphs(&sheet.to_photo()).iter().take(names.len()).map(|it| likeliest(it.names)).collect::<Vec<_>>(),
        names
    );
}
