//! How strongly a page shows something.

/// How strongly a page shows something. A hint is enough to withhold blame, and not to name a rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sign {
    Absent,
    Hinted,
    Shown,
}

impl Sign {
    pub fn of(measure: f32, [hinted, shown]: [f32; 2]) -> Self {
        [Self::Absent, Self::Hinted, Self::Shown][usize::from(measure >= hinted) + usize::from(measure >= shown)]
    }
}
