//! What a model sees of a patch. Training data goes through the same function.

use crate::vision::Patch;

/// Input steps in one standard deviation of a patch.
const STEPS: f32 = 24.0;
/// A patch counts as having at least this spread, in grey levels, plus `RELATIVE_FLOOR` of its mean.
/// So the noise of a bare cell stays faint, while the ink in a dim picture is still stretched.
const FLOOR: f32 = 1.5;
const RELATIVE_FLOOR: f32 = 0.025;

/// Appends the patch to `input`, less its mean and divided by its spread.
pub fn normalise(patch: &Patch, input: &mut Vec<i8>) {
    let levels = patch.pixels.iter().map(|&pixel| u32::from(pixel));
    let count = patch.pixels.len() as f32;
    let mean = levels.clone().sum::<u32>() as f32 / count;
    let variance = levels.map(|level| level * level).sum::<u32>() as f32 / count - mean * mean;
    let gain = STEPS / (variance.max(0.0) + (FLOOR + RELATIVE_FLOOR * mean).powi(2)).sqrt();
    // In 16.16 fixed point, which vectorises.
    let (factor, offset) = ((gain * 65536.0) as i32, ((0.5 - mean * gain) * 65536.0) as i32);
    input.extend(patch.pixels.iter().map(|&pixel| ((i32::from(pixel) * factor + offset) >> 16).clamp(-128, 127) as i8));
}
