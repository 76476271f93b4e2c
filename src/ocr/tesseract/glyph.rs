//! Cutting a digit out of its cell, without paper, shadow or grid lines.

use image::imageops::crop_imm;
use image::{GrayImage, Luma};
use imageproc::region_labelling::{Connectivity, connected_components};

use crate::vision::{Patch, quantile};

/// The share of a patch's side, at each edge, where grid lines may run.
const LINE_ZONE: f32 = 0.22;
/// The share of a patch's side, at each edge, that some part of a digit must lie beyond.
const OFF_CENTRE: f32 = 0.32;
/// Strokes are thinner than this share of a patch's side, so whatever is wider and dark is shade.
const WIDEST_STROKE: f32 = 0.36;
/// A stroke's edge, as a share of its full darkness.
const EDGE: f32 = 0.42;
/// The strength of the unsharp mask. Without it, a blurred 8 reads as a 6.
const SHARPENING: f32 = 3.0;
/// Pixels kept round the strokes, for their soft edges.
const FRINGE: u32 = 2;

/// The mark in the middle of a cell.
pub struct Glyph {
    /// Cropped to the mark: 0 is paper and 255 its darkest ink.
    pub ink: GrayImage,
    /// The share of the paper's light that its darkest ink takes away.
    pub darkness: f32,
}

impl Glyph {
    pub fn cut(patch: &Patch) -> Self {
        let side = patch.side;
        let mut darkness = darkness(patch);
        for _ in 0..2 {
            erase_level_lines(&mut darkness, side);
            darkness = transposed(&darkness, side);
        }
        let margin = (OFF_CENTRE * side as f32) as usize;
        let middle = || (margin..side - margin).flat_map(|y| (margin..side - margin).map(move |x| y * side + x));
        let darkest = quantile(middle().map(|at| darkness[at]), 0.96).unwrap_or_default().max(0.01);

        let at = |x: u32, y: u32| y as usize * side + x as usize;
        let picture =
            |pixel: &dyn Fn(usize) -> u8| GrayImage::from_fn(side as u32, side as u32, |x, y| Luma([pixel(at(x, y))]));
        let blots = connected_components(
            &picture(&|at| u8::from(darkness[at] > EDGE * darkest)),
            Connectivity::Eight,
            Luma([0]),
        );
        let central: Vec<u32> = middle().map(|at| blots.as_raw()[at]).filter(|&blot| blot != 0).collect();
        let strokes = blots.enumerate_pixels().filter(|(.., blot)| blot[0] != 0 && central.contains(&blot[0]));
        let strokes = || strokes.clone().map(|(x, y, _)| (x, y));
        let span = |along: fn((u32, u32)) -> u32| {
            let first = strokes().map(along).min()?.saturating_sub(FRINGE);
            Some((first, strokes().map(along).max()? + FRINGE + 1 - first))
        };
        let Some(((left, width), (top, height))) = span(|(x, _)| x).zip(span(|(_, y)| y)) else {
            return Self { ink: GrayImage::new(1, 1), darkness: 0.0 };
        };
        let stray = |at: usize| blots.as_raw()[at] != 0 && !central.contains(&blots.as_raw()[at]);
        let ink = picture(&|at| if stray(at) { 0 } else { (255.0 * darkness[at] / darkest) as u8 });
        Self { ink: crop_imm(&ink, left, top, width, height).to_image(), darkness: darkest }
    }

    /// In pixels of the patch.
    pub fn height(&self) -> u32 {
        self.ink.height().saturating_sub(2 * FRINGE)
    }
}

/// For each pixel, the share of the surrounding paper's light that it lacks.
fn darkness(patch: &Patch) -> Vec<f32> {
    let side = patch.side;
    let grey: Vec<f32> = patch.pixels.iter().map(|&pixel| f32::from(pixel)).collect();
    let mean = |window: &[f32]| window.iter().sum::<f32>() / window.len() as f32;
    let smooth = filter(&grey, side, 1, mean);
    let blurred = filter(&filter(&smooth, side, 2, mean), side, 2, mean);
    // Closing wipes the strokes out and leaves the edges of shadows where they are.
    let reach = (WIDEST_STROKE * side as f32 / 2.0) as usize;
    let brightest = filter(&smooth, side, reach, |window| window.iter().copied().fold(0.0, f32::max));
    let paper = filter(&brightest, side, reach, |window| window.iter().copied().fold(255.0, f32::min));
    let sharp = smooth.iter().zip(blurred).map(|(grey, blurred)| grey + SHARPENING * (grey - blurred));
    sharp.zip(paper).map(|(grey, paper)| (1.0 - grey / paper.max(1.0)).max(0.0)).collect()
}

/// Sums up the pixels within `reach` of each, along rows and then along columns.
fn filter(pixels: &[f32], side: usize, reach: usize, summary: impl Fn(&[f32]) -> f32) -> Vec<f32> {
    let pass = |pixels: &[f32]| {
        let rows = pixels.chunks(side);
        let windows =
            rows.flat_map(|row| (0..side).map(move |x| &row[x.saturating_sub(reach)..(x + reach + 1).min(side)]));
        transposed(&windows.map(&summary).collect::<Vec<f32>>(), side)
    };
    pass(&pass(pixels))
}

fn transposed(pixels: &[f32], side: usize) -> Vec<f32> {
    (0..side * side).map(|at| pixels[at % side * side + at / side]).collect()
}

/// Takes from each row near the top or bottom the darkness that runs along most of it.
fn erase_level_lines(darkness: &mut [f32], side: usize) {
    let zone = (LINE_ZONE * side as f32) as usize;
    for (_, row) in darkness.chunks_mut(side).enumerate().filter(|(y, _)| *y < zone || *y >= side - zone) {
        let line = quantile(row.iter().copied(), 0.4).unwrap_or_default();
        row.iter_mut().for_each(|pixel| *pixel = (*pixel - line).max(0.0));
    }
}
