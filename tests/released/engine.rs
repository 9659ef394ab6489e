//! The engine's signature, like the `bench` figure of a chess engine. A change that is not meant to
//! alter play leaves it as it is. Unlike the rest of this folder it is no promise to users: a change
//! that is meant to alter play, and has won its match, updates these figures in the same commit.
//! The prover shares the search's budget, so a change to its speed may move a count slightly too.

use star_omok::{Budget, Engine, Position, Rule, read_game};

const OPENING: &str = "h8 i9 j6 g9 h6 j8";
const MIDDLE: &str = "h8 h9 j10 i9 g9 i7 i8 j8 k7 h10 g11 g8 f7 k9";
const LARGE: &str = "19x19 k10 l11 m9 j11 k12";

fn position(record: &str, rule: Rule) -> Position {
    read_game(record, None).unwrap().positions(rule).last().unwrap()
}

#[test]
fn the_search_keeps_its_node_counts_and_best_moves() {
    let searched = |rule| {
        [OPENING, MIDDLE, LARGE].map(|record| {
            let budget = &mut Budget::steps(300_000);
            let found = Engine::new().analyze(&position(record, rule), 2, budget);
            format!("{} {} {}", found.moves[0].point, found.depth, found.nodes)
        })
    };
    // The best move, the depth and the nodes.
    let signature = [
        (Rule::Freestyle, ["i6 15 46019", "l10 16 50268", "k11 17 52148"]),
        (Rule::Standard, ["i6 15 51706", "l10 16 54736", "k9 17 55561"]),
        (Rule::Renju, ["k7 15 50554", "l10 15 49641", "k11 16 51566"]),
        (Rule::Omok, ["k7 16 52039", "l10 15 53726", "k11 16 55666"]),
        (Rule::Caro, ["i6 14 49482", "l10 15 53758", "k13 16 54574"]),
    ];
    let expected = signature.map(|(rule, results)| (rule, results.map(String::from)));
    assert_eq!(signature.map(|(rule, _)| (rule, searched(rule))), expected);
}

#[test]
fn the_lower_levels_keep_their_moves() {
    let chosen = |level: &str| {
        let moves = [OPENING, MIDDLE, LARGE].into_iter().flat_map(|record| {
            (1..=3).map(move |seed| {
                let (position, budget) = (position(record, Rule::Renju), &mut Budget::unlimited());
                let point = Engine::new().choose(&position, level.parse().unwrap(), seed, budget);
                point.unwrap().to_string()
            })
        });
        moves.collect::<Vec<_>>().join(" ")
    };
    let signature = [
        ("beginner", "h10 i6 i5 l8 f8 l10 l10 k9 l9"),
        ("easy", "h10 i6 i5 h6 l9 l10 l10 k11 k11"),
        ("casual", "h10 k7 i6 h6 h6 h6 k11 k11 k11"),
        ("medium", "k7 k7 k7 h6 h6 h6 k11 k11 k11"),
        ("strong", "k7 k7 k7 l10 l10 l10 k11 k11 k11"),
    ];
    let expected = signature.map(|(level, moves)| (level, moves.to_owned()));
    assert_eq!(signature.map(|(level, _)| (level, chosen(level))), expected);
}
