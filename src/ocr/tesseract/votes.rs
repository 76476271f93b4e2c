//! From several readings of one glyph to probabilities.

use crate::ocr::{CLASSES, CellScores, Class};
use crate::sudoku::Digit;

/// One reading of a glyph.
#[derive(Clone, Copy, Debug)]
pub struct Vote {
    pub digit: Digit,
    /// Tesseract's, for the word that it stood in: 0 to 1.
    pub confidence: f32,
}

impl Vote {
    /// How much this reading speaks for `digit`, in natural logarithms. The numbers are a maximum-likelihood fit to
    /// 4,560 clues in newspaper photos.
    fn support(&self, digit: Digit) -> f32 {
        let weight = 1.75 + 0.75 * self.confidence;
        match (self.digit.get(), digit.get()) {
            (read, asked) if read == asked => weight,
            // Nine misreadings in ten are a blurred 8 or 5 taken for a 6, often in every setting.
            (6, 8) => (0.5 + 20.0 * (1.0 - self.confidence)).min(weight),
            (6, 5) => 0.4 * weight,
            _ => 0.0,
        }
    }
}

/// The scores of a glyph with these readings, whose ink makes it a digit with probability `presence`.
pub fn count(votes: &[Vote], presence: f32) -> CellScores {
    let odds = |digit| votes.iter().map(|vote| vote.support(digit)).sum::<f32>().exp();
    let total: f32 = Digit::all(9).map(odds).sum();
    let presence = presence.clamp(1e-6, 1.0 - 1e-5);
    let mut class = [0.0; CLASSES];
    class[Class::Empty.index()] = 1.0 - presence;
    for digit in Digit::all(9) {
        class[Class::Printed(digit).index()] = presence * odds(digit) / total;
    }
    // Tesseract has nothing to say about which way is up.
    CellScores { class }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn probability(votes: &[(u8, f32)], digit: u8) -> f32 {
        let vote = |&(digit, confidence)| Vote { digit: Digit::new(digit).unwrap(), confidence };
        let scores = count(&votes.iter().map(vote).collect::<Vec<_>>(), 1.0);
        assert!((scores.class.iter().sum::<f32>() - 1.0).abs() < 1e-5);
        scores.class[Class::Printed(Digit::new(digit).unwrap()).index()]
    }

    #[test]
    fn ink_that_was_not_read_may_be_any_digit() {
        assert!((1..=9).all(|digit| (probability(&[], digit) - 1.0 / 9.0).abs() < 1e-3));
    }

    #[test]
    fn only_agreement_is_confident() {
        assert!(probability(&[(3, 0.9); 4], 3) > 0.999);
        assert!(probability(&[(3, 0.9), (3, 0.9), (9, 0.9), (9, 0.9)], 3) < 0.5);
        assert!(probability(&[(6, 0.85); 4], 8) > 0.3);
    }
}
