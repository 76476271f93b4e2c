//! A meter for focusing a lens by hand.

use crate::vision::Frame;

/// Less contrast than this is noise on a blank page, which must not pass for sharpness.
const LEAST_CONTRAST: f32 = 48.0;

/// How sharp the middle of a frame is, from 0 to 1: the share of its contrast that its steepest
/// edges cross within one pixel. More light or darker ink does not raise it.
pub fn sharpness(frame: &Frame) -> f32 {
    let (luma, width, height) = (frame.luma(), frame.width(), frame.height());
    let (mut levels, mut steps) = ([0_u32; 256], [0_u32; 256]);
    for y in height / 4..height * 3 / 4 {
        for x in width / 4..width * 3 / 4 {
            let [here, right, below] = [(x, y), (x + 1, y), (x, y + 1)].map(|at| luma[at].0[0]);
            levels[usize::from(here)] += 1;
            steps[usize::from(here.abs_diff(right).max(here.abs_diff(below)))] += 1;
        }
    }
    let contrast = percentile(&levels, 99) - percentile(&levels, 1);
    (percentile(&steps, 99) / contrast.max(LEAST_CONTRAST)).min(1.0)
}

fn percentile(histogram: &[u32; 256], percent: u64) -> f32 {
    let wanted = histogram.iter().map(|&count| u64::from(count)).sum::<u64>() * percent / 100;
    let mut seen = 0;
    let reached = |&count: &u32| {
        seen += u64::from(count);
        seen > wanted
    };
    histogram.iter().position(reached).unwrap_or(0) as f32
}
