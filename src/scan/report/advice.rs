//! What the person can do to get a better picture.

use super::Cause;
use crate::vision::Point;

/// A remedy that follows from a measurement of the picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Advice {
    Closer,
    Steadier,
    MoreLight,
    AvoidGlare,
    WholeGrid,
    /// The grid overlaps others that are not all in view.
    WholeSheet,
    Uncover,
    /// The picture is good enough, and the grid itself is the cause.
    Because(Cause),
}

impl Advice {
    /// The remedy as a short command, with no full stop.
    pub fn text(self) -> &'static str {
        match self {
            Self::Closer => "Move closer",
            Self::Steadier => "Hold steadier",
            Self::MoreLight => "Find more light",
            Self::AvoidGlare => "Tilt away from the glare",
            Self::WholeGrid => "Get the whole grid in view",
            Self::WholeSheet => "Get all the grids in view",
            Self::Uncover => "Uncover the grid",
            Self::Because(cause) => cause.caption(),
        }
    }
}

/// What the viewfinder shows of one frame.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Aim {
    /// The crossings along the grid's border, in order and in frame pixels; empty without a grid.
    pub outline: Vec<Point>,
    pub advice: Option<Advice>,
}
