//! Every number that shapes the search. A change to one is judged by a match.
//!
//! Depths are in moves and may be fractions. Scores are in the network's units, and a move's
//! *doubt* is how far its promise falls short of the best one's, as a natural logarithm.

macro_rules! margins {
    ($($(#[$doc:meta])* $name:ident = $value:expr;)*) => {
        #[derive(Clone, Copy, Debug)]
        pub struct Margins { $($(#[$doc])* pub $name: f32,)* }

        impl Margins {
            pub const TUNED: Self = Self { $($name: $value,)* };

            /// For the tuner and the match runner.
            pub fn by_name(&mut self) -> Vec<(&'static str, &mut f32)> {
                vec![$((stringify!($name), &mut self.$name),)*]
            }
        }
    };
}

margins! {
    /// The depth that a move uses up: any move, an answer to a three, and an answer to a four.
    quiet_cost = 1.0;
    defence_cost = 0.6;
    block_cost = 0.05;
    /// A score this far above the window, and so much more for each move of depth, is trusted.
    lead_base = 40.0;
    lead_per_depth = 70.0;
    /// This far below it, only a win by fours is looked for.
    lag_base = 150.0;
    lag_per_depth = 150.0;
    /// A pass is tried with this lead, and searched this much less deep.
    pass_lead = 150.0;
    pass_cost = 3.0;
    pass_cost_per_depth = 0.3;
    /// A position that the table has no move for is searched this much less deep.
    unseen_cost = 0.5;
    /// Moves with more doubt than this are not tried.
    doubt_base = 1.6;
    doubt_per_depth = 0.55;
    /// Nor are more moves than this.
    width_base = 3.0;
    width_per_depth = 2.2;
    /// What a later move's depth is cut by: for any such move, for its doubt, and for its place.
    cut_base = 0.3;
    cut_per_doubt = 0.45;
    cut_per_place = 0.35;
    /// What is added where a refutation is expected, and taken off on the best line.
    cut_expecting_refutation = 0.6;
    cut_on_best_line = 0.7;
    /// The share of that cut which an answer to a three gets.
    defence_cut_share = 0.6;
    /// The doubt that is taken off a move which refuted a sibling, or has often been best.
    killer_trust = 1.0;
    history_trust = 1.0;
    /// The first window round the last score.
    window = 30.0;
    /// The fours that are chained at a leaf.
    leaf_fours = 8.0;
}
