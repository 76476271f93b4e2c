//! What the handheld shows: screens as plain data, and how they are drawn.

mod annotation;
mod area;
mod board;
mod canvas;
mod draw;
mod glyphs;
mod icon;
mod keys;
mod message;
mod part;
mod pictures;
mod proof;
mod qr;
mod scope;
mod screen;
mod shapes;
mod style;
mod text;

pub use annotation::{Arrow, ArrowKind, Note, Tone};
pub use board::{Board, Caption, Ink, Keypad, Mark, PadKey, Square};
pub use canvas::Canvas;
pub use draw::{draw, draw_sheet, draw_test_card};
pub use glyphs::can_write;
pub use icon::Icon;
pub use keys::{Gesture, HOLD, Key, Keys};
pub use message::{Message, Photo};
pub use part::Part;
pub use pictures::{stand_ins, stood_for};
pub use qr::QrCode;
pub use scope::{Notes, Scope};
pub use screen::{Battery, Body, Doubt, Invitation, Item, Labels, Menu, Scene, Screen, TestCard, Viewfinder};
