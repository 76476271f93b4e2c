//! Draws photographs of Sudoku pages, for training and for tests.
