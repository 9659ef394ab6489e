//! The verifier answers many replies at once. Here that is checked against trying each, and its
//! distrust of the search against advice that is wrong.

use crate::boards::to_move;
use crate::plain::omok::{Editing, Grid};
use crate::plain::wins::Referee;
use crate::prover::{positions, replay, rounds};
use star_omok::internals::omok::lines::Lines;
use star_omok::internals::random::Random;
use star_omok::internals::search::prove::prover::Prover;
use star_omok::internals::search::verify::threats::{Adviser, ThreatChecker, Win};
use star_omok::{Board, Budget, Color, Point, Rule, WinKind, judge_omok};
use std::collections::HashSet;

const BYTES: usize = 1 << 20;

fn confirmed(adviser: impl Adviser, case: &(Board, Rule, Color), most: u8) -> Option<Win> {
    let position = to_move(&case.0, case.1, case.2);
    ThreatChecker::new(adviser, BYTES).win(&position, most, &mut Budget::steps(200_000))
}

/// Adds stones for as long as the win goes on tolerating them, with no new search.
fn with_extra_stones<A: Adviser>(
    checker: &mut ThreatChecker<Mute<A>>,
    (board, rule, attacker): &(Board, Rule, Color),
    random: &mut Random,
) -> (Board, Win) {
    let mut known = |board: &Board| {
        checker.win(&to_move(board, *rule, *attacker), 5, &mut Budget::unlimited()).unwrap()
    };
    let (mut board, mut win) = (board.clone(), known(board));
    for _ in 0..6 {
        let mut points = board.empty_points();
        points.retain(|&point| win.tolerance.rank(point) > 0);
        // The lowest ranks are where a fault would show.
        points.sort_by_cached_key(|&point| (win.tolerance.rank(point), random.below(1000)));
        let Some(&point) = points.first() else { break };
        board = board.with(point, Some(attacker.opponent()));
        win = known(&board);
    }
    (board, win)
}

/// An adviser that can be taken away.
struct Mute<A>(Option<A>);

impl<A: Adviser> Adviser for Mute<A> {
    fn advise(
        &mut self,
        lines: &mut Lines,
        most: u8,
        budget: &mut Budget,
    ) -> Option<(Vec<Point>, u8)> {
        self.0.as_mut()?.advise(lines, most, budget)
    }
}

#[test]
fn a_confirmed_win_stands_against_every_reply_and_with_any_tolerated_stones() {
    let (mut random, mut by_rule, mut crowded) = (Random::new(1), HashSet::new(), 0);
    let cases =
        positions(51, 9, (12, 11)).zip(positions(52, 10, (16, 18))).flat_map(<[_; 2]>::from);
    for case in cases.take(rounds(240)) {
        let (board, rule, attacker) = &case;
        let checker = &mut ThreatChecker::new(Mute(Some(Prover::new(*attacker, BYTES))), BYTES);
        let position = to_move(board, *rule, *attacker);
        let Some(win) = checker.win(&position, 5, &mut Budget::steps(200_000)) else { continue };
        checker.adviser.0 = None;
        let (prover, done) = (&mut Prover::new(*attacker, BYTES), &mut HashSet::new());
        replay(board, (*rule, WinKind::FullVct), win.length.into(), prover, done);
        for _ in 0..3 {
            let (more, win) = with_extra_stones(checker, &case, &mut random);
            assert_eq!(judge_omok(&more, *rule).winner(), None, "{rule}\n{more}");
            replay(&more, (*rule, WinKind::FullVct), win.length.into(), prover, done);
            crowded += usize::from(more.stones().count() > board.stones().count() + 4);
        }
        by_rule.insert((*rule, *attacker));
    }
    assert!(by_rule.len() == 10 && crowded > 30, "{by_rule:?} {crowded}");
}

#[test]
fn every_single_stone_that_a_win_tolerates_leaves_it_as_short() {
    let mut tried = 0;
    for case in positions(53, 11, (18, 20)).take(rounds(600)) {
        let (board, rule, attacker) = &case;
        let Some(win) = confirmed(Prover::new(*attacker, BYTES), &case, 6) else { continue };
        let mut prover = Prover::new(*attacker, BYTES);
        for point in board.empty_points().into_iter().filter(|&at| win.tolerance.rank(at) > 0) {
            let more = board.with(point, Some(attacker.opponent()));
            let lines = &mut Lines::new(&more, (*rule).into());
            let again = prover.first_moves(lines, win.length, true, &mut Budget::unlimited());
            assert!(again.is_some(), "{point} {attacker} {rule}\n{board}");
            tried += 1;
        }
    }
    assert!(tried > 4000, "{tried}");
}

/// Gives the prover's advice, but now and then any move, any line, or a length that is too short.
struct Liar(Prover, Random);

impl Adviser for Liar {
    fn advise(
        &mut self,
        lines: &mut Lines,
        most: u8,
        budget: &mut Budget,
    ) -> Option<(Vec<Point>, u8)> {
        let Self(prover, random) = self;
        let attacker = prover.attacker();
        let honest = prover.advise(lines, 20, budget).filter(|_| random.below(8) > 0);
        let mut points: Vec<Point> = lines.threat_points(attacker).threes.iter().collect();
        points.push(Point::new(random.below(22), random.below(22))?);
        let line = (0..1 + random.below(3)).map(|_| points[random.below(points.len())]).collect();
        Some((honest.map_or(line, |(line, _)| line), most))
    }
}

#[test]
fn no_advice_makes_a_win_of_what_brute_force_cannot_win() {
    let (mut wins, mut refused) = (0, 0);
    for (seed, case) in positions(54, 7, (13, 12)).take(rounds(250)).enumerate() {
        let (board, rule, attacker) = &case;
        let liar = Liar(Prover::new(*attacker, BYTES), Random::new(seed as u64));
        match confirmed(liar, &case, 4) {
            Some(win) => {
                let (referee, grid) = (&mut Referee::new(*rule, *attacker), Grid::of(board));
                assert!(referee.wins(&grid, WinKind::Any, win.length.into()), "{rule}\n{board}");
                wins += 1;
            }
            None => {
                refused +=
                    usize::from(confirmed(Prover::new(*attacker, BYTES), &case, 20).is_some())
            }
        }
    }
    assert!(wins > 3 && refused > 20, "{wins} {refused}");
}
