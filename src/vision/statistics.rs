//! Summaries that a few wild values do not move.

/// The value that this share of the values lies below; `None` if there are none.
pub fn quantile(values: impl IntoIterator<Item = f32>, share: f32) -> Option<f32> {
    select(&mut values.into_iter().collect::<Vec<_>>(), share)
}

/// The middle value; `None` if there are none.
pub fn median(values: impl IntoIterator<Item = f32>) -> Option<f32> {
    quantile(values, 0.5)
}

fn select(values: &mut [f32], share: f32) -> Option<f32> {
    let place = ((values.len() as f32 * share) as usize).min(values.len().checked_sub(1)?);
    Some(*values.select_nth_unstable_by(place, f32::total_cmp).1)
}
