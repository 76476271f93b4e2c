//! Reading cells with an installed Tesseract.
