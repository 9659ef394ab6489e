use star_omok::internals::record::tree::review::Mark;
use star_omok::internals::search::review::{Annotation, Reviewer, positions_around};
use star_omok::{
    Budget, Engine, Game, Level, Move, Proof, Rule, WinKind, WinQuery, prove, read_game,
};

fn review(record: &str, rule: Rule, steps: u64) -> Vec<Annotation> {
    review_within(record, rule, steps, steps)
}

/// With so many steps to evaluate each position, and to annotate each move.
fn review_within(record: &str, rule: Rule, steps: u64, further: u64) -> Vec<Annotation> {
    let positions: Vec<_> = read_game(record, None).unwrap().positions(rule).collect();
    let moves: Vec<Move> = record.split(' ').map(|name| name.parse().unwrap()).collect();
    let mut reviewer = Reviewer::default();
    let evaluate = |position| reviewer.evaluate(position, &mut Budget::steps(steps));
    let evaluations: Vec<_> = positions.iter().map(evaluate).collect();
    let comment = |at| {
        let around = &evaluations[positions_around(at, moves.len())];
        reviewer.review(&positions[0], &moves, at, around, &mut Budget::steps(further))
    };
    (0..moves.len()).map(comment).collect::<Result<_, _>>().unwrap()
}

fn numbers(comments: &[Annotation], mark: Mark) -> Vec<usize> {
    (1..=comments.len()).filter(|number| comments[number - 1].marks.contains(&mark)).collect()
}

#[test]
fn it_marks_wins_that_were_allowed_and_missed() {
    // White ignores an open three, and black then lets white make one of its own.
    let comments = review("h8 h9 i8 i7 j8 a1 a15 g8", Rule::Standard, 1_000_000);
    assert!(numbers(&comments, Mark::Losing).contains(&6));
    assert_eq!(numbers(&comments, Mark::MissedWin), [7]);
    assert!(["g8", "k8"].contains(&&*comments[6].better.unwrap().to_string()));
}

#[test]
fn it_marks_the_move_from_which_a_loss_was_forced() {
    let comments = review("h8 h7 a1 i6 a3 g6 o1 f5 o3 e4 a15 d3", Rule::Renju, 1_000_000);
    let losing = numbers(&comments, Mark::Losing);
    assert!(losing.iter().any(|number| [3, 5, 7].contains(number)), "{losing:?}");
    // Once the game is lost, no move loses it again.
    assert!(!losing.contains(&11));
}

#[test]
fn a_foul_in_a_won_game_is_a_missed_win() {
    let comments = review("g8 a1 i8 a3 h7 a5 h9 a7 c12 o1 d12 o3 e12 o5 h8", Rule::Renju, 100_000);
    assert_eq!(comments[14].marks, [Mark::MissedWin, Mark::Losing]);
}

#[test]
fn what_it_had_no_time_for_is_called_unsettled() {
    let record = "h8 i9 j8 i8 i7 g9 h6 k9 j9 j10";
    assert!(review(record, Rule::Renju, 1).iter().any(|comment| comment.is_unsettled));
}

#[test]
fn no_move_that_it_recommends_loses_by_force() {
    let (mut recommended, mut losing) = (0, 0);
    for seed in 0..10 {
        let (rule, mut game) = (Rule::ALL[seed % 5], Game::new(15, None).unwrap());
        while let Some(now) =
            game.positions(rule).last().filter(|now| !now.is_over() && game.moves().len() < 30)
        {
            game.play(Engine::new().choose(
                &now,
                Level::Easy,
                seed as u64,
                &mut Budget::unlimited(),
            ))
            .unwrap();
        }
        let names: Vec<_> =
            game.moves().iter().map(|&point| Move::from(point).to_string()).collect();
        // So little time that many positions stay unsettled.
        for (position, note) in game.positions(rule).zip(review(&names.join(" "), rule, 8_000)) {
            let is_losing = note.marks.contains(&Mark::Losing);
            let could_hold = note.before.sound.is_some() && note.after.win_rate == 1.0;
            assert!(is_losing || !could_hold, "unmarked in {position:?}");
            losing += usize::from(is_losing);
            let after = note.better.map(|better| position.after(better.into()).unwrap());
            if let Some(after) = after.filter(|after| !after.is_over()) {
                let report =
                    prove(&after, WinQuery::new(WinKind::FullVct), &mut Budget::steps(200_000));
                assert!(!matches!(report.proof, Proof::Win(_)), "{after:?}");
                recommended += 1;
            }
        }
    }
    assert!(recommended > 30 && losing > 10, "{recommended} {losing}");
}

#[test]
fn a_loss_that_is_proved_late_marks_the_move_that_allowed_it() {
    // After i8 every reply loses, but there are too many to refute in the first look.
    let game = "h8 j10 a1 j9 o15 i8 a15 k10 o1 h7 a4 g6";
    let comments = review_within(game, Rule::Renju, 500_000, 20_000_000);
    assert_eq!(numbers(&comments, Mark::Losing), [5]);
}
