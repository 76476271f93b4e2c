//! The date, for counting by day.

/// Today in the system's time zone, as `2026-12-31`.
pub fn today() -> String {
    chrono::Local::now().date_naive().to_string()
}
