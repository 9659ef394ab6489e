//! Saying "none" must stay quick. The limits are in steps, about three times what is needed.

use crate::plain::no_wins;
use star_omok::{Budget, Position, Proof, Rule, WinKind, WinQuery, prove, read_game};

fn ask(position: &Position, kind: WinKind, steps: u64) -> Proof {
    prove(position, WinQuery::new(kind), &mut Budget::steps(steps)).proof
}

#[test]
fn positions_with_no_win_are_settled_in_few_steps() {
    for position in no_wins::positions() {
        for (kind, steps) in [(WinKind::Vct, 250_000), (WinKind::FullVct, 1_000_000)] {
            assert_eq!(ask(&position, kind, steps), Proof::None, "{kind}\n{}", position.board());
        }
    }
}

#[test]
fn a_sparse_position_does_not_take_ages() {
    let game = read_game("b1 a1 e2 e3 c4 f4 h5 g4 h7 i8", None).unwrap();
    let position = game.positions(Rule::Standard).last().unwrap();
    assert_eq!(ask(&position, WinKind::Vct, 100_000), Proof::None);
}
