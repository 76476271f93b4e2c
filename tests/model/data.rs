//! The public data: how it is split, and how well the handwriting model reads unseen handwriting.

use std::path::PathBuf;
use std::{env, fs};

use sudokam::Digit;
use sudokam::internal::eval::Split;
use sudokam::internal::ocr::{Class, HandModel};
use sudokam_train::data::{Conditions, DigitSet, LabelledPhoto, in_cells};
use sudokam_train::render::Dice;

use crate::read;

fn data(folder: &str) -> PathBuf {
    PathBuf::from(env::var_os("SUDOKAM_DATA").unwrap_or_else(|| "../shared".into())).join(folder)
}

/// How many digits the set has, the share read as the right digit, and the share also known for handwriting.
fn accuracy(set: DigitSet) -> (usize, f64, f64) {
    let (digits, dice, model) = (set.load(&data("digits")).unwrap(), &mut Dice::new(0), HandModel::new().unwrap());
    let classes: Vec<_> =
        digits.chunks(81).flat_map(|page| read(&model, &in_cells(page, Conditions::Good, dice))).collect();
    let share = |kind: fn(Digit) -> Class| {
        digits.iter().zip(&classes).filter(|(truth, class)| **class == kind(truth.digit)).count() as f64
            / digits.len() as f64
    };
    (digits.len(), share(Class::Written) + share(Class::Printed), share(Class::Written))
}

#[test]
#[ignore = "needs the digit sets"]
fn mnist_test_digits_are_read_in_cells() {
    let (count, digit, written) = accuracy(DigitSet::MnistTest);
    assert!(count == 9020 && digit >= 0.993 && written >= 0.983, "{digit} and {written} of {count}");
}

#[test]
#[ignore = "needs the digit sets"]
fn unseen_swiss_writers_are_read_in_cells() {
    let (count, _, written) = accuracy(DigitSet::SwissHeldOut);
    assert!(count == 2147 && written >= 0.98, "{written} of {count}");
}

#[test]
#[ignore = "needs the photos"]
fn the_split_holds_out_every_test_puzzle_and_a_part_of_the_rest() {
    let split = Split::load(&data("photos")).unwrap();
    let held_out = |folder| {
        let photos = LabelledPhoto::list(&data("photos"), folder).unwrap();
        (photos.iter().filter(|photo| split.holds_out(&photo.printed)).count(), photos.len())
    };
    let counts = ["creased", "wild", "newspaper", "filled", "pasted"].map(held_out);
    assert_eq!(counts, [(22, 22), (32, 32), (66, 160), (17, 80), (20, 40)]);
}

#[test]
fn missing_or_damaged_data_is_named() {
    let folder = tempfile::tempdir().unwrap();
    let complaint = || DigitSet::MnistTest.load(folder.path()).unwrap_err().to_string();
    assert!(complaint().starts_with("cannot read") && complaint().contains("mnist_test.npz"));
    fs::write(folder.path().join("mnist_test.npz"), b"PK\x05\x06 and no more").unwrap();
    assert!(complaint().contains("mnist_test.npz is not a NumPy archive"));
}
