//! Every number that shapes the search. They are tuned by SPSA, and a change is judged by a match.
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

            #[cfg(feature = "internals")]
            pub fn set(&mut self, name: &str, value: f32) -> Result<(), String> {
                match name {
                    $(stringify!($name) => self.$name = value,)*
                    _ => return Err(format!("no parameter is called {name}")),
                }
                Ok(())
            }
        }
    };
}

parameters! {
    /// Fractional extensions: the depth that a quiet move uses up, a defence against a three, a
    /// four, and its block.
    quiet_cost = 1.34;
    defence_cost = 0.29;
    four_cost = 0.49;
    block_cost = 0.09;
    /// The share of that which the first move gets back: the table's, a singular one, and one that
    /// the policy is sure of.
    tt_move_extension = 0.15;
    singular_extension = 1.27;
    policy_extension = 0.65;
    /// Singular extension: the least depth, the margin below the table's score, and the test's share
    /// of the depth.
    singular_depth = 7.86;
    singular_margin = 60.0;
    singular_depth_share = 0.45;
    /// A node's reduction for each unit of log-odds above beta, with a three against it or not, and
    /// below alpha.
    fail_high_reduction = 1.15;
    fail_high_defence_reduction = 0.4;
    fail_low_reduction = 0.21;
    /// Reverse futility pruning: the margin above beta.
    reverse_futility_base = 29.0;
    reverse_futility_per_depth = 28.0;
    /// Razoring: the margin below alpha.
    razoring_base = 131.0;
    razoring_per_depth = 219.0;
    /// Null-move pruning: the margin above beta, and the reduction.
    null_move_margin = 288.0;
    null_move_reduction = 2.02;
    null_move_reduction_per_depth = 0.51;
    /// Internal iterative reduction, for a node with no transposition-table move.
    iir_reduction = 0.43;
    /// Policy pruning: the largest logit gap that is searched.
    policy_pruning_base = 1.91;
    policy_pruning_per_depth = 0.54;
    /// Late move pruning: the most moves that are searched.
    lmp_base = 2.46;
    lmp_per_depth = 1.22;
    /// Late move reductions: for any late move, for its logit gap, and for the moves before it.
    lmr_base = 0.28;
    lmr_per_logit = 0.55;
    lmr_per_log_move_count = 0.32;
    /// What is added to the reduction at a cut node, and taken off at a PV node.
    lmr_cut_node = 0.65;
    lmr_pv_node = 0.99;
    /// The share of the reduction that a defence against a three gets.
    lmr_defence_share = 0.9;
    /// Move ordering: what is added to the logit of the killer move, and of one with the best history.
    killer_bonus = 0.83;
    history_bonus = 1.39;
    /// Half the width of the first aspiration window.
    aspiration_delta = 24.0;
    /// The most fours in the quiescence search.
    quiescence_fours = 8.0;
}
