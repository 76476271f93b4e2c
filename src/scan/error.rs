//! Why a scan broke.

use crate::ocr::ModelError;

/// Why a scan broke. A picture that cannot be trusted is a [`Verdict`](super::Verdict), not an error.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ScanError {
    /// The digit reader could not be started or run.
    #[error("{0}")]
    Reader(String),
    /// The handheld no longer wanted the answer.
    #[doc(hidden)]
    #[error("the scan was cancelled")]
    Cancelled,
}

impl ScanError {
    pub(super) fn reader(cause: impl std::error::Error) -> Self {
        Self::Reader(cause.to_string())
    }
}

#[doc(hidden)]
impl From<ModelError> for ScanError {
    fn from(cause: ModelError) -> Self {
        Self::reader(cause)
    }
}
