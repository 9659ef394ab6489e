//! Every number that shapes the search. A change to one is judged by a match.
//!
//! Depths are in plies and may be fractions. Scores are in the network's units. A move's *logit
//! gap* is how far its policy logit falls short of the best move's.

macro_rules! parameters {
    ($($(#[$doc:meta])* $name:ident = $value:expr;)*) => {
        #[derive(Clone, Copy, Debug)]
        pub struct Parameters { $($(#[$doc])* pub $name: f32,)* }

        impl Parameters {
            pub const DEFAULT: Self = Self { $($name: $value,)* };

            /// For the tuner and the match runner.
#[cfg(feature = "internals")]
            pub fn by_name(&mut self) -> Vec<(&'static str, &mut f32)> {
                vec![$((stringify!($name), &mut self.$name),)*]
            }
        }
    };
}

parameters! {
    /// Fractional extensions: the depth that a quiet move uses up, a defence against a three, and
    /// the block of a four.
    quiet_cost = 1.0;
    defence_cost = 0.6;
    block_cost = 0.05;
    /// Reverse futility pruning: the margin above beta.
    reverse_futility_base = 40.0;
    reverse_futility_per_depth = 70.0;
    /// Razoring: the margin below alpha.
    razoring_base = 150.0;
    razoring_per_depth = 150.0;
    /// Null-move pruning: the margin above beta, and the reduction.
    null_move_margin = 150.0;
    null_move_reduction = 3.0;
    null_move_reduction_per_depth = 0.3;
    /// Internal iterative reduction, for a node with no transposition-table move.
    iir_reduction = 0.5;
    /// Policy pruning: the largest logit gap that is searched.
    policy_pruning_base = 1.6;
    policy_pruning_per_depth = 0.55;
    /// Late move pruning: the most moves that are searched.
    lmp_base = 3.0;
    lmp_per_depth = 2.2;
    /// Late move reductions: for any late move, for its logit gap, and for the moves before it.
    lmr_base = 0.3;
    lmr_per_logit = 0.45;
    lmr_per_log_move_count = 0.35;
    /// What is added to the reduction at a cut node, and taken off at a PV node.
    lmr_cut_node = 0.6;
    lmr_pv_node = 0.7;
    /// The share of the reduction that a defence against a three gets.
    lmr_defence_share = 0.6;
    /// Move ordering: what is added to the logit of the killer move, and of one with the best history.
    killer_bonus = 1.0;
    history_bonus = 1.0;
    /// Half the width of the first aspiration window.
    aspiration_delta = 30.0;
    /// The most fours in the quiescence search.
    quiescence_fours = 8.0;
}
