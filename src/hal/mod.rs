//! Cameras, panels and buttons: real and mock.
