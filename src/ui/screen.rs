//! Screens as plain data.

use std::sync::Arc;

use super::{Board, Gesture, Icon, Key, Message, Photo, QrCode};
use crate::language::Language;
use crate::scan::Glyphs;
use crate::sudoku::{CellSet, Shape};
use crate::vision::{Frame, Mesh, Point};

/// Everything that the panel shows. Equal screens draw the same pixels.
#[derive(Clone, Debug, PartialEq)]
pub struct Screen {
    pub body: Body,
    /// `None` only where the button does nothing.
    pub labels: Option<Labels>,
    /// Laid over the top of the body.
    pub banner: Option<Message>,
    pub low_power: bool,
    pub battery: Option<Battery>,
    /// Of the few words that drawing adds.
    pub language: Language,
    pub large_print: bool,
    /// The pictures for the stand-in characters of its board and its words.
    pub glyphs: Option<Arc<Glyphs>>,
}

impl Screen {
    pub fn new(body: Body, press: impl Into<String>, hold: impl Into<String>) -> Self {
        Self { labels: Some(Labels { press: press.into(), hold: hold.into() }), ..Self::unlabelled(body) }
    }

    pub fn unlabelled(body: Body) -> Self {
        let (labels, banner, low_power, battery, language, large_print) = Default::default();
        Self { body, labels, banner, low_power, battery, language, large_print, glyphs: None }
    }

    /// The list to choose from, if there is one.
    pub fn menu(&self) -> Option<&Menu> {
        match &self.body {
            Body::Menu(menu) => Some(menu),
            Body::Doubt(doubt) => Some(&doubt.menu),
            _ => None,
        }
    }

    /// What kind of screen this is, for logs and tests.
    pub fn name(&self) -> &'static str {
        match self.body {
            Body::Blank => "blank",
            Body::Viewfinder(_) => "viewfinder",
            Body::Board(_) => "board",
            Body::Doubt(_) => "doubt",
            Body::Menu(_) => "menu",
            Body::Message(_) => "message",
            Body::Code(_) => "code",
            Body::Invitation(_) => "invitation",
        }
    }
}

/// What the capture button does now, in a word or two each.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Labels {
    pub press: String,
    pub hold: String,
}

/// How full the battery is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Battery {
    pub percent: u8,
    /// Whether the device runs from a charger, if that is known.
    pub charging: Option<bool>,
}

impl Battery {
    /// Whether it is time to find a charger.
    pub fn is_low(self) -> bool {
        self.percent <= 15 && self.charging != Some(true)
    }
}

/// The part of a screen above the button labels.
#[derive(Clone, Debug, PartialEq)]
pub enum Body {
    Blank,
    Viewfinder(Viewfinder),
    Board(Box<Board>),
    Doubt(Box<Doubt>),
    Menu(Menu),
    Message(Message),
    Code(QrCode),
    Invitation(Invitation),
}

/// One frame of the animation that shows a passer-by what to do.
#[derive(Clone, Debug, PartialEq)]
pub struct Invitation {
    pub scene: Scene,
    /// How far the scene has run, from 0 to 1.
    pub progress: f32,
    pub title: String,
    /// Every language, by its own name.
    pub languages: String,
}

/// What an [`Invitation`] shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scene {
    Aim,
    Press,
    Answer,
}

/// The live picture.
#[derive(Clone, Debug, PartialEq)]
pub struct Viewfinder {
    /// `None` until the camera's first frame.
    pub photo: Option<Photo>,
    /// The border of the grid in view, in frame pixels; empty without one.
    pub outline: Vec<Point>,
    pub icon: Icon,
    pub advice: String,
    /// What the low-power badge means, spelt out.
    pub warning: Option<String>,
}

/// A cell or an edge, enlarged beside what it may be.
#[derive(Clone, Debug, PartialEq)]
pub struct Doubt {
    /// The cell, or the two on either side of the edge.
    pub cells: CellSet,
    /// Of the puzzle.
    pub shape: Shape,
    pub photo: Option<(Photo, Mesh)>,
    pub menu: Menu,
}

/// A list to choose from. It scrolls when it is too long.
#[derive(Clone, Debug, PartialEq)]
pub struct Menu {
    pub title: String,
    /// A remark at the right of the title.
    pub note: String,
    pub items: Vec<Item>,
    pub selected: usize,
}

/// One line of a [`Menu`].
#[derive(Clone, Debug, PartialEq)]
pub struct Item {
    pub icon: Option<Icon>,
    pub label: String,
    /// A sentence shown under the list while this item is selected.
    pub detail: String,
    /// A few characters at the right.
    pub value: String,
    /// The state of a setting.
    pub switch: Option<bool>,
}

impl Item {
    pub fn new(icon: Icon, label: impl Into<String>) -> Self {
        Self { icon: Some(icon), ..Self::plain(label) }
    }

    pub fn plain(label: impl Into<String>) -> Self {
        Self { icon: None, label: label.into(), detail: String::new(), value: String::new(), switch: None }
    }

    pub fn explained(self, detail: impl Into<String>) -> Self {
        Self { detail: detail.into(), ..self }
    }
}

/// What `doctor` shows. A wrong rotation, offset, inversion or colour order is plain to see on it.
#[derive(Clone, Debug, Default)]
pub struct TestCard {
    /// The last thing done to a button.
    pub key: Option<(Key, Gesture)>,
    /// The camera's newest frame; its middle is shown enlarged, for focusing.
    pub frame: Option<Arc<Frame>>,
    /// The sharpness now and the best so far, each from 0 to 1.
    pub sharpness: Option<(f32, f32)>,
}
