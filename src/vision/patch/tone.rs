//! How light a cell's paper is, and how far anything on it stands out.

use std::ops::Range;

use crate::vision::Patch;

/// The grey levels inside one cell.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tone {
    pub paper: f32,
    /// How far the darkest and the lightest marks lie from the paper.
    pub dark: f32,
    pub light: f32,
}

impl Tone {
    pub fn of(patch: &Patch) -> Self {
        let mut counts = [0u16; 256];
        let inside = patch.inside();
        for row in patch.pixels.chunks_exact(patch.side).take(inside.end).skip(inside.start) {
            row[inside.clone()].iter().for_each(|&pixel| counts[usize::from(pixel)] += 1);
        }
        let total = inside.len().pow(2) as u16;
        let mut wanted = [total / 80, total / 2, total - 1 - total / 80].into_iter().enumerate().peekable();
        let (mut levels, mut below) = ([0.0; 3], 0);
        for (level, &count) in counts.iter().enumerate().filter(|&(_, &count)| count > 0) {
            below += count;
            while let Some((index, _)) = wanted.next_if(|&(_, rank)| rank < below) {
                levels[index] = level as f32;
            }
        }
        let [darkest, paper, lightest] = levels;
        Self { paper, dark: paper - darkest, light: lightest - paper }
    }

    /// The same extremes on lighter paper.
    pub fn on(self, paper: f32) -> Self {
        let shift = (paper - self.paper).clamp(0.0, self.light);
        Self { paper: self.paper + shift, dark: self.dark + shift, light: self.light - shift }
    }

    /// The tone of the inverted patch.
    pub fn inverted(self) -> Self {
        Self { paper: 255.0 - self.paper, dark: self.light, light: self.dark }
    }
}

impl Patch {
    /// The rows, and the columns, that are clear of the cell's lines.
    pub fn inside(&self) -> Range<usize> {
        let margin = self.side * 3 / 16;
        margin..self.side - margin
    }

    /// The share of the inside that is darker than a grey level.
    pub fn share_below(&self, level: f32) -> f32 {
        let rows = self.inside().map(|row| &self.pixels[row * self.side..][self.inside()]);
        rows.flatten().filter(|&&pixel| pixel < level as u8).count() as f32 / self.inside().len().pow(2) as f32
    }

    /// The outermost pixels of the inside.
    pub fn rim(&self) -> impl Iterator<Item = u8> {
        let (first, last) = (self.inside().start, self.inside().end - 1);
        let places = self.inside().flat_map(move |i| [(i, first), (i, last), (first, i), (last, i)]);
        places.map(|(row, column)| self.pixels[row * self.side + column])
    }

    /// The steepest step between neighbouring pixels as a share of the patch's contrast: near 1 for
    /// a crisp edge, and about one over its width in pixels for a blurred one.
    pub fn sharpness(&self) -> f32 {
        let (darkest, lightest) = self.pixels.iter().fold((255, 0), |(low, high), &p| (p.min(low), p.max(high)));
        let steepest = |a: &[u8], b: &[u8]| a.iter().zip(b).map(|(a, b)| a.abs_diff(*b)).max().unwrap_or(0);
        let across = self.pixels.chunks_exact(self.side).map(|row| steepest(row, &row[1..])).max().unwrap_or(0);
        // Shake blurs one direction only.
        f32::from(across.min(steepest(&self.pixels, &self.pixels[self.side..])))
            / f32::from((lightest - darkest).max(1))
    }
}
