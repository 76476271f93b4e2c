//! What a screen says, and the photo that it may show.

use std::sync::Arc;

use super::Icon;
use crate::vision::Frame;

/// What happened, and what to do next.
#[derive(Clone, Debug, PartialEq)]
pub struct Message {
    pub icon: Icon,
    pub title: String,
    /// A line break starts a paragraph.
    pub text: String,
}

impl Message {
    pub fn new(icon: Icon, title: impl Into<String>, text: impl Into<String>) -> Self {
        Self { icon, title: title.into(), text: text.into() }
    }
}

/// A frame on a screen. Two are equal when they are the same frame, which costs nothing to tell.
#[derive(Clone, Debug)]
pub struct Photo(pub Arc<Frame>);

impl PartialEq for Photo {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}
