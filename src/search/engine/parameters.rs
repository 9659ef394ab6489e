//! Every number that shapes the search. They are tuned in self-play, and a change is judged by a match.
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
    quiet_cost = 1.45;
    defence_cost = 0.4;
    four_cost = 0.56;
    block_cost = 0.09;
    /// The factor on that for a PV node's first move, whose subtree is pruned least.
    pv_cost_factor = 1.18;
    /// The share of it that a move gets back elsewhere, if the policy is sure of the move.
    policy_extension = 0.55;
    /// A node's reduction for each unit of log-odds above beta, with a three against it or not, and
    /// below alpha.
    fail_high_reduction = 1.15;
    fail_high_defence_reduction = 0.4;
    fail_low_reduction = 0.28;
    /// Reverse futility pruning: the margin above beta, and the share by which sharpness widens it.
    reverse_futility_base = 29.0;
    reverse_futility_per_depth = 23.0;
    reverse_futility_per_sharpness = 1.1;
    /// How far the horizon recedes against a three, and with sharpness.
    horizon_against_three = 0.7;
    horizon_per_sharpness = 0.9;
    /// What sharpness adds to a node's depth.
    depth_per_sharpness = 0.35;
    /// The correction history: the share of it that is added, and how fast a ply of depth moves it.
    correction_share = 0.5;
    correction_rate = 0.03;
    /// The share of its lead over beta that a cutoff's score gives up, as it is only a first find.
    cutoff_damping = 0.25;
    /// Razoring: the margin below alpha.
    razoring_base = 131.0;
    razoring_per_depth = 120.0;
    /// Internal iterative reduction, for a node with no transposition-table move.
    iir_reduction = 0.7;
    /// Policy pruning: the largest logit gap that is searched.
    policy_pruning_base = 1.91;
    policy_pruning_per_depth = 0.5;
    /// What it gains for each unit of log-odds by which the evaluation is above alpha, and what it
    /// loses against a three.
    policy_pruning_per_lead = 0.4;
    policy_pruning_against_three = 0.4;
    /// Late move pruning: the most moves that are searched.
    lmp_base = 2.46;
    lmp_per_depth = 1.22;
    /// Late move reductions: for any late move, for its logit gap, and for the moves before it.
    lmr_base = 0.28;
    lmr_per_logit = 0.5;
    lmr_per_log_move_count = 0.32;
    /// What is added to the reduction at a cut node, and taken off at a PV node.
    lmr_cut_node = 0.65;
    lmr_pv_node = 0.99;
    /// The share of the reduction that a defence against a three gets.
    lmr_defence_share = 0.9;
    /// What is taken off for a four that answers a three.
    lmr_counter_four = 0.5;
    /// Move ordering: what is added to the logit of the killer move, and of one with the best history.
    killer_bonus = 0.5;
    history_bonus = 1.6;
    /// Half the width of the first aspiration window.
    aspiration_delta = 17.0;
    /// The most fours in the quiescence search.
    quiescence_fours = 8.0;
}
