//! The second reader, with a real Tesseract on real photos whose corners are given.

use std::fs;

use sudokam::internal::ocr::tesseract::Tesseract;
use sudokam::internal::ocr::{CellScores, Class};
use sudokam::internal::vision::{Mesh, Patch, Point, Pyramid};
use sudokam::{Cell, Frame, Grid};

fn likeliest(scores: &CellScores) -> Class {
    Class::all().max_by(|a, b| scores.class[a.index()].total_cmp(&scores.class[b.index()])).unwrap()
}

#[test]
#[ignore = "needs tesseract, and the photos in SUDOKAM_DATA"]
fn newspaper_cells_are_read_and_the_truth_is_never_ruled_out() {
    let photos = crate::data().join("photos");
    let corners = fs::read_to_string(photos.join("corners.tsv")).unwrap();
    let labels = fs::read_to_string(photos.join("newspaper/labels.tsv")).unwrap();
    let (mut tesseract, mut cells, mut misread) = (Tesseract::new().unwrap(), 0, 0);
    for row in corners.lines().filter_map(|row| row.strip_prefix("newspaper/")).step_by(20) {
        let (name, numbers) = row.split_once('\t').unwrap();
        let numbers: Vec<f32> = numbers.split('\t').map(|number| number.parse().unwrap()).collect();
        let mesh = Mesh::from_corners(9, [0, 2, 4, 6].map(|at| Point::new(numbers[at], numbers[at + 1]))).unwrap();
        let label = labels.lines().find_map(|row| row.strip_prefix(name)?.split('\t').nth(1));
        let truth: Grid = label.unwrap().parse().unwrap();
        let frame = Frame::decode(&fs::read(photos.join("newspaper").join(name)).unwrap()).unwrap();
        let pyramid = Pyramid::new(&frame);
        let patches: Vec<Patch> = (0..81).map(|cell| Patch::cut(&pyramid, &mesh, cell, Tesseract::SIDE)).collect();
        for (cell, scores) in Cell::all(9).zip(tesseract.score(&patches).unwrap()) {
            let class = truth[cell].map_or(Class::Empty, Class::Printed);
            assert!(scores.class[class.index()] > 0.002, "{name} {cell}: {scores:?}");
            cells += 1;
            misread += usize::from(likeliest(&scores) != class);
        }
    }
    assert!(cells >= 8 * 81 && misread <= 8, "{misread} of {cells} cells misread");
}

#[test]
#[ignore = "needs tesseract"]
fn bare_paper_is_empty_and_a_blot_is_not() {
    let side = Tesseract::SIDE;
    let paper = Patch { side, pixels: vec![200; side * side] };
    let in_blot = |at: usize| (20..34).contains(&(at % side)) && (12..42).contains(&(at / side));
    let blot = Patch { side, pixels: (0..side * side).map(|at| if in_blot(at) { 20 } else { 200 }).collect() };
    let mut tesseract = Tesseract::new().unwrap();
    let scores = tesseract.score(&[paper, blot]).unwrap();
    assert!(scores[0].class[Class::Empty.index()] > 0.99 && scores[1].class[Class::Empty.index()] < 0.01);
    assert!(tesseract.score(&[]).unwrap().is_empty());
}
