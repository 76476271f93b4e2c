//! Drawing Sudoku pages and photographing them, for training, tests and the built-in sample.
//!
//! [`Page`] describes a whole picture in a line. Under it, a [`Style`], a [`Print`] and a [`Hand`]
//! paint on a [`Sheet`], and a [`Camera`] turns that into a [`Photo`]: a frame with its true mesh.
//! A [`Leaf`] does the same for every other size and kind. [`damage`] and [`binding`] spoil any photo.

pub mod binding;
mod camera;
mod canvas;
mod colour;
pub mod damage;
mod dice;
mod glyph;
mod kinds;
mod lettering;
pub mod marks;
mod page;
mod photo;
mod pose;
mod sheet;
mod strikes;
mod strokes;
mod style;
mod typeface;

pub use camera::{Camera, Shadow};
pub use canvas::Canvas;
pub use colour::Colour;
pub use dice::Dice;
pub use glyph::Glyph;
pub use kinds::{Cage, Division, Emphasis, Extra, Figure, Leaf, Look, Marked, Notation, Outline, Symbols};
pub use lettering::{Hand, Print};
pub use marks::{Glare, Thumb};
pub use page::{Lookalike, Page};
pub use photo::Photo;
pub use pose::{Crease, Pose};
pub use sheet::{Paint, Sheet, centre_of};
pub use strokes::penned;
pub use style::{Lines, Shading, Style};
pub use typeface::{Letter, Typeface};

pub use sudokam::internal::sample::SAMPLE_JPEG;
