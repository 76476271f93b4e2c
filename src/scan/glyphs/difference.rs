//! Laying one imprint over another, to see what differs besides light, place and focus.

use super::imprint::Imprint;
use super::levels::{Levels, dot, overlap};

/// How far two twins may lie apart in their cells, in cells.
const PLAY: f32 = 0.12;
/// Two imprints that correlate less than this are not compared closely.
const UNLIKE: f32 = 0.55;

/// How two imprints differ.
#[derive(Clone, Copy)]
pub struct Difference {
    /// From 0 for the same picture to about 1 for nothing in common: as they are, and then after allowing for uneven
    /// light, a shift of part of a pixel, blur, and a stretch.
    pub left: [f32; 5],
    /// How much of that outlasts a blur. Where the pixels fell on a thin stroke does not.
    pub coarse: f32,
    /// The most that is left at one spot, as a share of the contrast.
    pub peak: f32,
    /// The share of what is left that lies along the rim, where a line may have caused it.
    pub at_the_rim: f32,
    /// How fine their strokes are: the square of the step between two pixels, as a share of the square of the level.
    pub fineness: f32,
    /// How far apart they lie, in cells.
    pub shift: f32,
    /// The share of one of them that was left out, since a line covers it in the other.
    pub hidden: f32,
}

/// What two imprints both show, with one moved by whole pixels.
struct Overlay {
    shift: [isize; 2],
    parts: [Levels; 2],
    strengths: [f32; 2],
    correlation: f32,
}

impl Overlay {
    fn of(first: &Imprint, second: &Imprint, shift: [isize; 2]) -> Self {
        let moved = |axis: usize, at: usize| at.saturating_add_signed(-shift[axis]);
        let shared = overlap(
            &first.place,
            &[0, 1].map(|axis| moved(axis, second.place[axis].start)..moved(axis, second.place[axis].end)),
        );
        let mut parts = [(first, [0, 0]), (second, shift)].map(|(imprint, shift)| {
            let own =
                |axis: usize, at: usize| at.saturating_add_signed(shift[axis] - imprint.place[axis].start as isize);
            imprint.levels.part(&[0, 1].map(|axis| own(axis, shared[axis].start)..own(axis, shared[axis].end)))
        });
        let strengths = parts.each_mut().map(|part| part.centre().max(1.0));
        let correlation = dot(&parts[0].pixels, &parts[1].pixels) / (strengths[0] * strengths[1]);
        Self { shift, parts, strengths, correlation }
    }

    /// Where their profiles fit best, or else as they lie. An app may show the selected symbol in reverse, so a
    /// negative fits as well.
    fn best(first: &Imprint, second: &Imprint) -> Self {
        let shift = [0, 1].map(|axis| best_shift(&first.profiles[axis], &second.profiles[axis]));
        let moved = Self::of(first, second, shift);
        let still = (shift != [0, 0]).then(|| Self::of(first, second, [0, 0]));
        still.filter(|still| still.correlation.abs() > moved.correlation.abs()).unwrap_or(moved)
    }
}

/// How many pixels further on the second profile lies.
fn best_shift(first: &[f32], second: &[f32]) -> isize {
    let play = (PLAY * first.len() as f32) as isize;
    let fit = |shift: isize| dot(&first[(-shift).max(0) as usize..], &second[shift.max(0) as usize..]).abs();
    (-play..=play).map(|shift| (fit(shift), shift)).max_by(|a, b| a.0.total_cmp(&b.0)).map_or(0, |(_, shift)| shift)
}

impl Difference {
    pub fn between(first: &Imprint, second: &Imprint) -> Self {
        let Overlay { shift, parts, strengths, correlation } = Overlay::best(first, second);
        let left = 1.0 - correlation.abs();
        let rough = Self {
            left: [left; 5],
            coarse: left,
            peak: 1.0,
            at_the_rim: 0.0,
            fineness: 0.0,
            shift: (shift[0] as f32).hypot(shift[1] as f32) / first.side as f32,
            hidden: 1.0 - (strengths[0] / first.strength).min(strengths[1] / second.strength).min(1.0),
        };
        if correlation.abs() < UNLIKE {
            return rough;
        }
        let gains = [1.0 / strengths[0], correlation.signum() / strengths[1]].map(|gain| gain / 2f32.sqrt());
        let [sum, rest] = [1.0, -1.0].map(|way| parts[0].with(&parts[1], |a, b| gains[0] * a + way * gains[1] * b));
        rough.closely(&sum, rest)
    }

    /// Takes out of the difference of two pictures all that light, shift, blur and stretch explain. For small amounts,
    /// each of those adds a multiple of a picture that can be worked out from their sum.
    fn closely(self, sum: &Levels, mut rest: Levels) -> Self {
        let [x, y] = [0, 1].map(|axis| sum.ramp(axis));
        let [across, down] = [0, 1].map(|axis| sum.slope(axis));
        let fineness = across.energy() + down.energy();
        let times = |a: &Levels, b: &Levels| a.with(b, |a, b| a * b);
        let light = vec![times(sum, &x), times(sum, &y), sum.clone(), x.clone(), y.clone()];
        let blur = vec![sum.bend(0), sum.bend(1), across.slope(1)];
        let stretch = vec![times(&across, &x), times(&down, &y)];
        let (mut left, mut allowed) = (self.left, Vec::new());
        for (left, causes) in left[1..].iter_mut().zip([light, vec![across, down], blur, stretch]) {
            for mut cause in causes {
                allowed.iter().for_each(|earlier| cause.take_out(earlier));
                let gain = 1.0 / cause.energy().max(1e-9).sqrt();
                cause.pixels.iter_mut().for_each(|level| *level *= gain);
                rest.take_out(&cause);
                allowed.push(cause);
            }
            *left = rest.energy();
        }
        let inner = rest.part(&[rest.width, rest.height()].map(|length| 2..length.saturating_sub(2)));
        let at_the_rim = 1.0 - inner.energy() / left[4].max(f32::MIN_POSITIVE);
        let smooth = rest.blurred();
        let peak = smooth.pixels.iter().fold(0.0, |peak, level| level.abs().max(peak)) / sum.contrast();
        Self { left, coarse: smooth.blurred().blurred().energy(), peak, at_the_rim, fineness, ..self }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::vision::{Patch, Point};

    /// A cell of 40 pixels with a ring around `centre`. `rest` gives the grey level of the ring's ink and of the paper
    /// at a pixel.
    fn ring(centre: Point, rest: impl Fn(Point) -> [f32; 2]) -> Imprint {
        let pixel = |at: usize| {
            let at = Point::new((at % 40) as f32, (at / 40) as f32);
            let ([ink, paper], cover) = (rest(at), (2.5 - ((at - centre).length() - 12.0).abs()).clamp(0.0, 1.0));
            (paper + cover * (ink - paper)) as u8
        };
        Imprint::of(&Patch { side: 40, pixels: (0..1600).map(pixel).collect() }, &[0..40, 0..40])
    }

    fn left_of_the_plain_ring(other: &Imprint) -> f32 {
        Difference::between(&ring(Point::new(20.0, 20.0), |_| [20.0, 220.0]), other).left[4]
    }

    #[test]
    fn light_place_and_a_line_make_no_difference() {
        let middle = Point::new(20.0, 20.0);
        let twins = [
            ring(Point::new(22.4, 18.5), |_| [20.0, 220.0]),
            ring(middle, |at| [20.0, 220.0].map(|level| level * (1.0 - at.x / 200.0))),
            ring(middle, |_| [240.0, 90.0]),
            ring(Point::new(17.0, 20.0), |at| [20.0, if at.x < 5.0 { 20.0 } else { 220.0 }]),
            ring(middle, |at| [20.0, if at.y < 4.0 { 255.0 } else { 150.0 }]),
        ];
        let left = twins.each_ref().map(left_of_the_plain_ring);
        assert!(left.iter().all(|&left| left < 0.004), "{left:?}");
    }

    #[test]
    fn a_small_gap_in_a_stroke_does() {
        let is_gap = |at: Point| (at - Point::new(32.0, 20.0)).length() < 3.0;
        let left =
            left_of_the_plain_ring(&ring(Point::new(20.0, 20.0), |at| [if is_gap(at) { 220.0 } else { 20.0 }, 220.0]));
        assert!(left > 0.02, "{left}");
    }

    #[test]
    fn an_imprint_with_nothing_in_its_window_is_like_no_other() {
        let patch = Patch { side: 40, pixels: vec![200; 1600] };
        for window in [[0..40, 0..40], [0..1, 0..40], [10..20, 39..40]] {
            assert_eq!(left_of_the_plain_ring(&Imprint::of(&patch, &window)), 1.0);
        }
    }
}
