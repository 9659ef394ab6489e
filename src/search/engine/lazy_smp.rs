//! Lazy SMP: helper threads search the same position as the main one, and help it only through the
//! transposition table that they share.

use super::iterative_deepening::{IterativeDeepening, MAX_DEPTH};
use super::score::is_decisive;
use super::{Limits, network::Network};
use crate::budget::Budget;
use crate::omok::Position;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize, Ordering::Relaxed};

/// What the threads of one search tell each other, beside the table.
#[derive(Default)]
pub struct Signals {
    is_stopped: AtomicBool,
    main_depth: AtomicUsize,
    /// Those that the main thread has not counted yet.
    helper_nodes: AtomicU64,
}

impl Signals {
    /// Tells the helpers how deep the main thread is, and adds their nodes to its own.
    pub fn synchronize(&self, main: &mut IterativeDeepening) {
        self.main_depth.store(main.completed_depth, Relaxed);
        main.search.nodes += self.helper_nodes.swap(0, Relaxed);
    }
}

/// Stops the helpers even if the main thread panics, which would else wait for them for ever.
struct StopOnDrop<'a>(&'a Signals);

impl Drop for StopOnDrop<'_> {
    fn drop(&mut self) {
        self.0.is_stopped.store(true, Relaxed);
    }
}

/// The helpers' searches, kept from move to move. Each is made on its own thread, at its first use.
#[derive(Default)]
pub struct Helpers(Vec<Option<Box<IterativeDeepening>>>);

impl Helpers {
    pub fn resize(&mut self, count: usize) {
        self.0.resize_with(count, || None);
    }

    /// Runs `search` on this thread, and the helpers beside it until it returns. If one of them has
    /// then got deeper, `main` takes over its result.
    pub fn assist(
        &mut self,
        main: &mut IterativeDeepening,
        position: &Position,
        limits: Limits,
        search: impl FnOnce(&mut IterativeDeepening, &Signals),
    ) {
        let signals = &Signals::default();
        if cfg!(target_arch = "wasm32") || self.0.is_empty() {
            return search(main, signals);
        }
        signals.synchronize(main);
        std::thread::scope(|scope| {
            let _stop = StopOnDrop(signals);
            for (index, slot) in self.0.iter_mut().enumerate() {
                let (network, tt) =
                    (main.search.accumulator.network.clone(), main.search.tt.clone());
                // Where the system gives no more threads, the search goes on with fewer.
                let _ = std::thread::Builder::new().spawn_scoped(scope, move || {
                    let helper = prepare(slot, network, position);
                    helper.search.tt = tt;
                    // Half of them keep a ply ahead, so that not all walk the same tree in step.
                    help(helper, usize::from(index % 2 == 0), limits, signals);
                });
            }
            search(main, signals);
        });
        signals.synchronize(main);
        let at_root = self.0.iter().flatten().filter(|helper| helper.is_at(position));
        if let Some(deepest) = at_root.max_by_key(|helper| helper.completed_depth)
            && (main.completed_depth + 1..=limits.depth).contains(&deepest.completed_depth)
            && !is_decisive(main.root_moves[0].score)
        {
            main.adopt_result(deepest);
        }
    }
}

fn prepare<'a>(
    slot: &'a mut Option<Box<IterativeDeepening>>,
    network: Arc<Network>,
    position: &Position,
) -> &'a mut IterativeDeepening {
    let helper =
        slot.get_or_insert_with(|| Box::new(IterativeDeepening::new(network, position, 0)));
    if !helper.is_at(position) {
        helper.set_position(position);
    }
    helper
}

/// Deepens until it is stopped, and skips the depths that are not `lead` ahead of the main thread's.
fn help(helper: &mut IterativeDeepening, lead: usize, limits: Limits, signals: &Signals) {
    let budget = &mut Budget::new(|| f64::from(signals.is_stopped.load(Relaxed)));
    let last_depth = limits.depth.min(MAX_DEPTH);
    while helper.completed_depth < last_depth && !budget.is_spent() {
        let completed = helper.completed_depth;
        helper.completed_depth =
            (signals.main_depth.load(Relaxed) + lead).clamp(completed, last_depth - 1);
        if !helper.deepen(limits.multi_pv, budget) {
            helper.completed_depth = completed;
        }
        signals.helper_nodes.fetch_add(std::mem::take(&mut helper.search.nodes), Relaxed);
    }
}
