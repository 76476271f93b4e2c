//! Writing pages down as files.

mod pdf;
mod png;
mod svg;

pub use self::pdf::pdf;
pub use self::png::png;
pub use self::svg::svg;

/// A length to a thousandth of its unit, which no printer can better and which keeps a file short.
fn rounded(length: f32) -> f32 {
    (length * 1000.0).round() / 1000.0
}
