//! Decoding picture files.
