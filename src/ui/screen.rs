//! Screens as plain data.

use std::sync::Arc;

use super::{Gesture, Key};
use crate::vision::Frame;

/// Everything that the panel shows. Equal screens draw the same pixels.
#[derive(Clone, Debug, PartialEq)]
pub struct Screen {
    pub(crate) name: &'static str,
}

impl Screen {
    /// What kind of screen this is, for logs and tests: `viewfinder`, `board`, `menu`, `message`, `blank` and so on.
    pub fn name(&self) -> &'static str {
        self.name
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
