//! The rules of a puzzle, apart from its clues.
//!
//! Each file in `each` defines one rule: it turns a `Plan` into constraints, and declares its marks. `Tables` holds the
//! constraints for the solver and the hints, and `Drawing` holds the marks for whatever draws.

mod balance;
mod build;
mod cage;
mod clash;
mod constraint;
mod drawing;
mod each;
mod error;
mod figure;
mod kind;
mod mark;
mod plan;
mod tables;
mod unit;

pub use self::balance::{Balance, Zone};
pub use self::build::Rules;
pub use self::cage::{Cage, Combinations, unit_sum};
pub use self::clash::Clash;
pub use self::constraint::Pair;
pub use self::drawing::{Drawing, Outline, Walls};
pub use self::each::overlap::Arrangement;
pub use self::each::{Rule, jigsaw};
pub use self::error::{MarkFault, RulesError};
pub use self::figure::{Edge, Figure, Glyph};
pub use self::kind::{Kind, RuleSet};
pub use self::mark::Mark;
pub use self::tables::Tables;
pub use self::unit::Unit;
