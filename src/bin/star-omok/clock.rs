//! Time limits and progress bars.

use indicatif::{ProgressBar, ProgressStyle};
use star_omok::Budget;
use std::time::{Duration, Instant};

/// Reads `2`, `0.5`, `2s` or `500ms`.
pub fn duration(text: &str) -> Result<Duration, String> {
    let (number, unit) = match text.strip_suffix("ms") {
        Some(number) => (number, 0.001),
        None => (text.trim_end_matches('s'), 1.0),
    };
    let seconds = number.parse::<f64>().map(|number| number * unit).ok();
    let seconds = seconds.filter(|&seconds| seconds > 0.0 && seconds <= 1e7);
    seconds
        .map(Duration::from_secs_f64)
        .ok_or_else(|| "expected seconds above 0, such as 2 or 0.5".into())
}

pub fn budget(start: Instant, limit: Duration) -> Budget<'static> {
    Budget::new(move || if limit.is_zero() { 1.0 } else { start.elapsed().div_duration_f64(limit) })
}

/// It draws on a terminal only.
pub fn progress_bar(length: usize, template: &str) -> ProgressBar {
    let style =
        ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar());
    ProgressBar::new(length as u64).with_style(style)
}

/// A time limit that may be absent, and that threads can share.
#[derive(Clone, Copy)]
pub struct Deadline {
    start: Instant,
    limit: Option<Duration>,
}

impl Deadline {
    pub fn after(limit: Option<Duration>) -> Self {
        Self { start: Instant::now(), limit }
    }

    pub fn has_passed(self) -> bool {
        self.limit.is_some_and(|limit| self.start.elapsed() >= limit)
    }

    pub fn budget(self) -> Budget<'static> {
        self.limit.map_or_else(Budget::unlimited, |limit| budget(self.start, limit))
    }
}
