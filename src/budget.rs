//! How long a search may run. The core has no clock, so the caller brings one.

/// Steps between two looks at the caller's gauge; a step is roughly a tenth of a microsecond.
const POLL_EVERY: u64 = 2048;

/// The work that a search may do before it gives up with "unknown".
///
/// ```
/// use star_omok::Budget;
/// let start = std::time::Instant::now();
/// let two_seconds = Budget::new(move || start.elapsed().as_secs_f64() / 2.0);
/// ```
pub struct Budget<'a> {
    gauge: Box<dyn FnMut(u64) -> f64 + 'a>,
    steps: u64,
    next_poll: u64,
    share: f64,
    spent: bool,
}

impl<'a> Budget<'a> {
    /// A budget that `used` measures, from 0 (untouched) to 1 (all gone).
    pub fn new(mut used: impl FnMut() -> f64 + 'a) -> Self {
        Self::with_gauge(Box::new(move |_| used()))
    }

    /// A budget that never runs out.
    pub fn unlimited() -> Self {
        Self::new(|| 0.0)
    }

    /// A budget in search steps, which gives the same result on every machine.
    pub fn steps(limit: u64) -> Self {
        Self::with_gauge(Box::new(move |steps| steps as f64 / limit.max(1) as f64))
    }

    fn with_gauge(gauge: Box<dyn FnMut(u64) -> f64 + 'a>) -> Self {
        Self { gauge, steps: 0, next_poll: POLL_EVERY, share: 1.0, spent: false }
    }

    /// Records work, and tells whether the search must stop.
    #[inline]
    pub(crate) fn spend(&mut self, steps: u64) -> bool {
        self.steps += steps;
        if self.steps >= self.next_poll {
            self.next_poll = self.steps + POLL_EVERY;
            self.spent = (self.gauge)(self.steps) >= self.share;
        }
        self.spent
    }

    /// Whether a search has found it used up.
    #[inline]
    pub fn is_spent(&self) -> bool {
        self.spent
    }

    /// Runs `work` for about `steps`, which is the same on every machine, or until this is spent.
    pub(crate) fn with_step_limit<T>(
        &mut self,
        steps: u64,
        work: impl FnOnce(&mut Budget) -> T,
    ) -> T {
        let mut spent = 0;
        // Work too short to reach the gauge must cost something too.
        self.spend(POLL_EVERY / 8);
        work(&mut Budget::new(|| {
            spent += POLL_EVERY;
            if self.spend(POLL_EVERY) { 1.0 } else { spent as f64 / steps as f64 }
        }))
    }

    /// Runs `work` on a fraction of what is left, so that later work still gets its turn.
    pub(crate) fn lend<T>(&mut self, fraction: f64, work: impl FnOnce(&mut Self) -> T) -> T {
        let whole = self.share;
        let used = (self.gauge)(self.steps).min(whole);
        self.share = used + (whole - used) * fraction;
        let result = work(self);
        self.share = whole;
        self.spent = (self.gauge)(self.steps) >= whole;
        result
    }
}
