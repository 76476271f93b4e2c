//! The techniques, with their names and difficulties.

use std::fmt;

use super::{Level, Rating};
use crate::language::Phrase;

/// A row for each technique: its name, level and usual rating, and the messages that head and teach it.
macro_rules! techniques {
    ($($variant:ident: $name:literal, $level:ident, $rating:literal, $title:literal, $lesson:literal;)*) => {
        /// A way to make progress, in the order of the levels.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum Technique { $($variant),* }

        impl Technique {
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// Its usual English name, as written inside a sentence.
            pub fn name(self) -> &'static str {
                [$($name),*][self as usize]
            }

            /// The level of a puzzle that needs this technique and no harder one.
            pub fn level(self) -> Level {
                [$(Level::$level),*][self as usize]
            }

            /// The rating of its usual form. A step's own may differ, by its length or by how directly it gives a digit.
            pub fn rating(self) -> Rating {
                Rating([$($rating),*][self as usize])
            }

            /// Its name as a heading on a small screen.
            pub fn title(self) -> Phrase {
                Phrase::new([$($title),*][self as usize])
            }

            /// A few sentences that teach it.
            pub fn lesson(self) -> Phrase {
                Phrase::new([$($lesson),*][self as usize])
            }
        }
    };
}

techniques! {
    Mistake: "mistake", Easy, 0, "technique-mistake", "lesson-mistake";
    HiddenSingle: "hidden single", Easy, 15, "technique-hidden-single", "lesson-hidden-single";
    NakedSingle: "naked single", Easy, 23, "technique-naked-single", "lesson-naked-single";
    CageRemainder: "cage remainder", Easy, 15, "technique-cage-remainder", "lesson-cage-remainder";
    SoleCombination: "sole combination", Easy, 20, "technique-sole-combination", "lesson-cage-combinations";
    CageCombinations: "cage combinations", Easy, 23, "technique-cage-combinations", "lesson-cage-combinations";
    MarkedCell: "marked cell", Easy, 15, "technique-marked-cell", "lesson-marked-cell";
    RelatedPair: "related pair", Easy, 23, "technique-related-pair", "lesson-related-pair";
    RuleOf45: "rule of 45", Medium, 25, "technique-rule-of-45", "lesson-rule-of-45";
    LockedCandidates: "locked candidates", Medium, 26, "technique-locked-candidates", "lesson-locked";
    LockedInCage: "locked in a cage", Medium, 28, "technique-locked-in-cage", "lesson-locked-in-cage";
    NakedPair: "naked pair", Medium, 30, "technique-naked-pair", "lesson-naked-subset";
    HiddenPair: "hidden pair", Medium, 34, "technique-hidden-pair", "lesson-hidden-subset";
    NakedTriple: "naked triple", Medium, 36, "technique-naked-triple", "lesson-naked-subset";
    HiddenTriple: "hidden triple", Medium, 40, "technique-hidden-triple", "lesson-hidden-subset";
    InniesAndOuties: "innies and outies", Hard, 40, "technique-innies-and-outies", "lesson-rule-of-45";
    CageSplitting: "cage splitting", Hard, 42, "technique-cage-splitting", "lesson-rule-of-45";
    CageConflict: "cage conflict", Hard, 44, "technique-cage-conflict", "lesson-cage-combinations";
    XWing: "X-Wing", Hard, 32, "technique-x-wing", "lesson-fish";
    Swordfish: "Swordfish", Hard, 38, "technique-swordfish", "lesson-fish";
    Skyscraper: "Skyscraper", Hard, 40, "technique-skyscraper", "lesson-skyscraper";
    Kite: "2-String Kite", Hard, 41, "technique-kite", "lesson-kite";
    TurbotFish: "Turbot Fish", Hard, 42, "technique-turbot-fish", "lesson-x-chain";
    XyWing: "XY-Wing", Hard, 42, "technique-xy-wing", "lesson-xy-wing";
    FinnedXWing: "finned X-Wing", Hard, 43, "technique-finned-x-wing", "lesson-finned-fish";
    SashimiXWing: "sashimi X-Wing", Hard, 43, "technique-sashimi-x-wing", "lesson-sashimi-fish";
    EmptyRectangle: "empty rectangle", Hard, 43, "technique-empty-rectangle", "lesson-empty-rectangle";
    GroupedTurbotFish: "grouped Turbot Fish", Hard, 43, "technique-grouped-turbot-fish", "lesson-grouped-chain";
    XyzWing: "XYZ-Wing", Hard, 44, "technique-xyz-wing", "lesson-xyz-wing";
    UniqueRectangle: "unique rectangle", Hard, 45, "technique-unique-rectangle", "lesson-unique";
    UniqueRectangle2: "unique rectangle type 2", Hard, 45, "technique-unique-rectangle-2", "lesson-unique";
    UniqueRectangle3: "unique rectangle type 3", Hard, 45, "technique-unique-rectangle-3", "lesson-unique";
    UniqueRectangle4: "unique rectangle type 4", Hard, 45, "technique-unique-rectangle-4", "lesson-unique";
    UniqueRectangle5: "unique rectangle type 5", Hard, 45, "technique-unique-rectangle-5", "lesson-unique";
    UniqueLoop: "unique loop", Hard, 46, "technique-unique-loop", "lesson-unique";
    NakedQuad: "naked quad", Hard, 50, "technique-naked-quad", "lesson-naked-subset";
    HiddenQuad: "hidden quad", Hard, 54, "technique-hidden-quad", "lesson-hidden-subset";
    Colouring: "simple colouring", Hard, 54, "technique-colouring", "lesson-colouring";
    LargeInniesAndOuties: "large innies and outies", Expert, 55, "technique-large-innies-and-outies", "lesson-rule-of-45";
    LinkedSums: "linked sums", Expert, 60, "technique-linked-sums", "lesson-rule-of-45";
    Jellyfish: "Jellyfish", Expert, 52, "technique-jellyfish", "lesson-fish";
    XChain: "X-Chain", Expert, 54, "technique-x-chain", "lesson-x-chain";
    WxyzWing: "WXYZ-Wing", Expert, 55, "technique-wxyz-wing", "lesson-almost-locked";
    Bug: "BUG+1", Expert, 56, "technique-bug", "lesson-bug";
    BugWithMore: "BUG+n", Expert, 57, "technique-bug-with-more", "lesson-bug";
    GroupedXChain: "grouped X-Chain", Expert, 57, "technique-grouped-x-chain", "lesson-grouped-chain";
    FinnedSwordfish: "finned Swordfish", Expert, 57, "technique-finned-swordfish", "lesson-finned-fish";
    SashimiSwordfish: "sashimi Swordfish", Expert, 57, "technique-sashimi-swordfish", "lesson-sashimi-fish";
    AlmostLockedSets: "almost locked sets (ALS-XZ)", Expert, 62, "technique-almost-locked-sets", "lesson-almost-locked";
    Loop: "continuous loop", Expert, 65, "technique-loop", "lesson-loop";
    WWing: "W-Wing", Expert, 70, "technique-w-wing", "lesson-w-wing";
    UniqueRectangle6: "unique rectangle type 6", Expert, 71, "technique-unique-rectangle-6", "lesson-unique";
    HiddenRectangle: "hidden unique rectangle", Expert, 71, "technique-hidden-rectangle", "lesson-unique";
    XyChain: "XY-Chain", Expert, 70, "technique-xy-chain", "lesson-xy-chain";
    Chain: "alternating inference chain", Expert, 70, "technique-chain", "lesson-chain";
    FinnedJellyfish: "finned Jellyfish", Expert, 77, "technique-finned-jellyfish", "lesson-finned-fish";
    SashimiJellyfish: "sashimi Jellyfish", Expert, 77, "technique-sashimi-jellyfish", "lesson-sashimi-fish";
    Nishio: "Nishio forcing chain", Expert, 75, "technique-nishio", "lesson-net";
    GroupedChain: "grouped chain", Expert, 80, "technique-grouped-chain", "lesson-grouped-chain";
    CellForcingChain: "cell forcing chain", Expert, 80, "technique-cell-forcing-chain", "lesson-forcing-chain";
    UnitForcingChain: "unit forcing chain", Expert, 80, "technique-unit-forcing-chain", "lesson-forcing-chain";
    ForcingNet: "forcing net", Expert, 85, "technique-forcing-net", "lesson-net";
    GroupedNet: "grouped forcing net", Expert, 90, "technique-grouped-net", "lesson-net";
    Trial: "trial", Expert, 100, "technique-trial", "lesson-trial";
}

impl Technique {
    /// Whether a classic puzzle can need it.
    pub fn is_classic(self) -> bool {
        !self.needs_cages() && !matches!(self, Self::MarkedCell | Self::RelatedPair)
    }

    /// Whether it applies to killers alone.
    pub fn needs_cages(self) -> bool {
        matches!(
            self,
            Self::CageRemainder
                | Self::SoleCombination
                | Self::CageCombinations
                | Self::RuleOf45
                | Self::LockedInCage
                | Self::InniesAndOuties
                | Self::CageSplitting
                | Self::CageConflict
                | Self::LargeInniesAndOuties
                | Self::LinkedSums
        )
    }
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
