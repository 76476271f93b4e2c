//! Handwriting that needs no data: digits drawn as pen paths, a little differently each time.

use super::sheet::segment_distance;
use super::{Dice, Glyph};
use sudokam::Digit;
use sudokam::internal::vision::Point;

/// The American and European forms of each digit. A form is pairs of x and y from 0 to 9 on a square
/// with y down. The pen curves through them, turns sharply at a point given twice, and lifts at `/`.
const FORMS: [&[&str]; 9] = [
    &["50 49", "50 55 59", "23 50 50 59", "15 60 60 69", "32 50 50 59 / 29 89", "31 50 50 59", "08 50 50 69"],
    &[
        "22 30 60 72 55 29 29 89",
        "22 50 72 56 39 18 36 68 89",
        "21 50 71 63 19 19 48 88",
        "33 21 50 72 46 29 29 48 69 88",
    ],
    &["21 50 72 44 44 76 68 49 28", "20 70 70 44 44 75 77 49 28", "30 60 62 34 34 65 77 59 29"],
    &["30 25 25 85 / 70 69", "69 60 60 16 16 86", "50 16 16 86 / 63 59", "20 24 45 74 / 70 79", "40 24 26 85 / 63 69"],
    &[
        "70 30 30 24 24 53 76 58 39 28",
        "30 34 34 64 77 59 28 / 30 80",
        "80 40 32 44 66 58 29",
        "31 24 24 54 67 49 29 / 31 80",
    ],
    &["60 32 26 39 68 76 55 27", "50 24 27 49 77 65 46 48", "71 50 23 27 49 78 65 25"],
    &["10 80 80 49", "10 70 70 39 / 25 85", "22 20 20 70 70 55 49", "11 30 51 70 70 49 / 35 75", "21 70 70 64 69"],
    &["71 50 21 33 66 68 49 28 36 63 71", "50 31 33 54 73 71 50 / 54 26 38 59 78 76 54", "60 30 32 56 58 39 27 54 80"],
    &["71 50 22 34 63 71 71 69", "71 50 22 34 64 71 71 76 59 28", "70 40 22 44 71 71 49", "64 34 22 40 71 74 67 39"],
];
/// The side of the picture that a digit is drawn in, in pixels.
const SIDE: usize = 56;

/// A handwritten digit in one of its usual forms.
pub fn penned(digit: Digit, dice: &mut Dice) -> Glyph {
    let mut ink = vec![0.0_f32; SIDE * SIDE];
    for stroke in dice.pick(FORMS[usize::from(digit.get() - 1)]).split('/') {
        let mut points: Vec<Point> = Vec::new();
        let mut previous: &[u8] = &[];
        for pair in stroke.split_whitespace().map(str::as_bytes) {
            let exact = Point::new(f32::from(pair[0] - b'0'), f32::from(pair[1] - b'0'));
            let repeated = points.last().copied().filter(|_| pair == previous);
            points.push(repeated.unwrap_or_else(|| (exact + dice.offset(0.27) + Point::new(1.7, 1.7)) * 4.5));
            previous = pair;
        }
        for step in spline(&points).windows(2) {
            draw(&mut ink, step[0], step[1]);
        }
    }
    Glyph::from_ink(SIDE, &ink).expect("every form has a stroke")
}

/// A Catmull-Rom curve through the points, as short straight steps.
fn spline(points: &[Point]) -> Vec<Point> {
    let last = points.len() - 1;
    let mut curve = vec![points[0]];
    for i in (0..last).filter(|&i| points[i] != points[i + 1]) {
        let [a, b, c, d] = [i.saturating_sub(1), i, i + 1, (i + 2).min(last)].map(|i| points[i]);
        curve.extend((1..=6).map(|step| {
            let t = step as f32 / 6.0;
            b + ((c - a) + ((a * 2.0 - b * 5.0 + c * 4.0 - d) + ((b - c) * 3.0 + d - a) * t) * t) * (t / 2.0)
        }));
    }
    curve
}

fn draw(ink: &mut [f32], from: Point, to: Point) {
    let span = |a: f32, b: f32| (a.min(b) - 2.0) as usize..((a.max(b) + 3.0) as usize).min(SIDE);
    for y in span(from.y, to.y) {
        for x in span(from.x, to.x) {
            let cover = 1.9 - segment_distance(Point::new(x as f32, y as f32), from, to);
            ink[y * SIDE + x] = ink[y * SIDE + x].max(cover);
        }
    }
}
