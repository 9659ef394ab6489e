//! The corners of SGF: where a rule is named, and points that are not on the board.

use crate::tree::tree;
use star_omok::{Rule, read_game, read_tree};

#[test]
fn a_rule_that_is_named_late_counts_on_the_main_line_alone() {
    let rule = |text| tree(text).main_line().unwrap().rule();
    assert_eq!(rule("(;B[hh];W[ii]RU[renju])"), Some(Rule::Renju));
    assert_eq!(rule("(;B[hh](;W[ii]RU[renju])(;W[aa]))"), Some(Rule::Renju));
    assert_eq!(rule("(;B[hh](;W[ii])(;W[aa]RU[renju]))"), None);
}

#[test]
fn a_pass_and_an_empty_list_of_stones_are_no_faults() {
    assert_eq!(tree("(;AB[]AW[aa];B[tt];W[PASS])"), tree("(;AW[aa];B[];W[])"));
}

#[test]
fn a_stone_that_is_on_no_point_is_refused_where_it_stands() {
    let refusals = [
        ("(;B[hh];W[ii];B[zz])", "move-off-board", "Move 3"),
        ("(;B[hh];W[ii]B[?])", "bad-move", "Move 3"),
        ("(;AB[zz])", "move-off-board", "zz"),
        ("(;C[x]\nAB[aa]\nAW[aa])", "move-occupied", "ine 2"),
        ("(;B[hh])\n;W[ii])", "sgf-stray", "ine 2, column 1"),
    ];
    for (text, code, words) in refusals {
        let error = read_game(text, None).unwrap_err();
        assert!(error.code() == code && error.to_string().contains(words), "{text}: {error}");
    }
}

#[test]
fn a_line_may_have_a_thousand_moves_and_no_more() {
    let passes = |count: usize| {
        let moves: String = [";B[]", ";W[]"].into_iter().cycle().take(count).collect();
        read_tree(format!("({moves})").as_bytes(), &Default::default())
    };
    assert!(passes(1000).is_ok());
    assert_eq!(passes(1001).unwrap_err().code(), "too-many-moves");
}
