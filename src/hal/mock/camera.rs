//! Any camera, with faults on demand.

use std::time::Duration;

use super::MockBoard;
use crate::hal::{Camera, CameraSpec, Capture, HalError, camera};

/// How a camera fails.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CameraFault {
    /// It cannot be opened, and a running one stops with an error.
    Unplugged,
    /// It opens, and sends nothing.
    Stalled,
    /// Its driver panics.
    Panicking,
}

pub struct Fallible {
    board: MockBoard,
    camera: Box<dyn Camera>,
}

impl Fallible {
    pub fn open(board: &MockBoard, spec: &CameraSpec) -> Result<Self, HalError> {
        if board.state().faults.camera == Some(CameraFault::Unplugged) {
            return Err(HalError::NoCamera);
        }
        let camera = camera::open(spec)?;
        board.state().cameras_running += 1;
        Ok(Self { board: board.clone(), camera })
    }
}

impl Camera for Fallible {
    fn next(&mut self, wait: Duration) -> Result<Option<Capture>, HalError> {
        let capture = self.camera.next(wait)?;
        let fault = self.board.state().faults.camera;
        match fault {
            None => Ok(capture),
            Some(CameraFault::Unplugged) => Err(HalError::CameraUnplugged),
            Some(CameraFault::Stalled) => Ok(None),
            Some(CameraFault::Panicking) => std::panic::resume_unwind(Box::new("an injected fault")),
        }
    }
}

impl Drop for Fallible {
    fn drop(&mut self) {
        self.board.state().cameras_running -= 1;
    }
}
