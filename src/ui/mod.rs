//! Keys, and screens as plain data with the code that draws them.
