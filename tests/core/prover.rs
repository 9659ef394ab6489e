//! The prover against checkers that know only the plain rules.

use crate::boards::{marked_diagram, random_board, to_move};
use crate::plain::omok::{Editing, Grid};
use crate::plain::wins::{ANY_LENGTH, Referee};
use star_omok::internals::random::Random;
use star_omok::internals::search::prove::defence::{BestDefence, best_defence};
use star_omok::internals::search::prove::prover::Prover;
use star_omok::{Board, Budget, Color, Proof, Rule, WinKind, WinQuery};
use star_omok::{find_defences, find_win, judge_omok, prove, read_game};
use std::collections::HashSet;

/// Plays the prover's moves against every allowed defence and a pass. The attacker must have five
/// within `left` moves.
pub fn replay(
    board: &Board,
    (rule, kind): (Rule, WinKind),
    left: usize,
    prover: &mut Prover,
    done: &mut HashSet<(Board, usize)>,
) {
    let (grid, attacker) = (Grid::of(board), prover.attacker());
    let (referee, own, theirs) =
        (Referee::new(rule, attacker), attacker.number(), attacker.opponent().number());
    if !referee.fives(&grid, own).is_empty() || !done.insert((board.clone(), left)) {
        return;
    }
    let query = WinQuery::new(kind).within(left).unwrap();
    let report = prover.prove(&to_move(board, rule, attacker), query, &mut Budget::unlimited());
    let Proof::Win(line) = report.proof else {
        panic!("the win in {left} under {rule} is gone after a defence:\n{board}")
    };
    assert!(left > 1 && board.get(line[0]).is_none());
    assert!(referee.allows(&grid, grid.spot(line[0]), own));
    let (board, grid) = (board.with(line[0], Some(attacker)), grid.with(grid.spot(line[0]), own));
    let (fives, left) = (referee.fives(&grid, own), report.length.unwrap() - 1);
    assert_eq!(referee.fives(&grid, theirs), [], "the defender wins first:\n{board}");
    replay(&board, (rule, kind), left, prover, done);
    for reply in grid.empty_spots() {
        let blocked = grid.with(reply, theirs);
        let is_vain =
            fives.iter().any(|&five| five != reply && blocked.makes_five(five, own, rule));
        if !is_vain && referee.allows(&grid, reply, theirs) {
            let board = board.with(grid.point(reply), Some(attacker.opponent()));
            replay(&board, (rule, kind), left, prover, done);
        }
    }
}

/// The colour is the attacker's.
pub type Case = (Board, Rule, Color);

/// Undecided positions under every rule, with each colour attacking.
pub fn positions(
    seed: u64,
    size: usize,
    (own, other): (usize, usize),
) -> impl Iterator<Item = Case> {
    let mut random = Random::new(seed);
    let all = (0..).map(move |round| {
        let attacker = Color::ALL[round % 2];
        let (black, white) = if attacker == Color::Black { (own, other) } else { (other, own) };
        (random_board(&mut random, size, black, white), Rule::ALL[round % 5], attacker)
    });
    all.filter(|(board, rule, attacker)| {
        judge_omok(board, *rule).winner().is_none()
            && !Referee::new(*rule, *attacker).wins(&Grid::of(board), WinKind::Vcf, 2)
    })
}

pub fn has_fouls((_, rule, _): &Case) -> bool {
    matches!(rule, Rule::Renju | Rule::Omok)
}

/// The line must end the game with its last move, and not before.
fn assert_line_wins(board: &Board, rule: Rule, attacker: Color, line: &[star_omok::Point]) {
    let mut grid = Grid::of(board);
    for (index, &point) in line.iter().enumerate() {
        let (spot, stone) = (
            grid.spot(point),
            if index % 2 == 0 { attacker } else { attacker.opponent() }.number(),
        );
        let (five, foul) =
            (grid.makes_five(spot, stone, rule), grid.foul(spot, stone, rule).is_some());
        let is_last = index + 1 == line.len();
        assert_eq!(
            (grid.at(spot), five, foul),
            (0, is_last && index % 2 == 0, is_last && index % 2 == 1),
            "{line:?}\n{board}"
        );
        grid = grid.with(spot, stone);
    }
}

/// Returns how many combinations of rule, colour and result it met.
fn compare_with_exhaustive_search(kind: WinKind, positions: impl Iterator<Item = Case>) -> usize {
    let mut seen = HashSet::new();
    for (board, rule, attacker) in positions {
        let expected = Referee::new(rule, attacker).wins(&Grid::of(&board), kind, ANY_LENGTH);
        let position = to_move(&board, rule, attacker);
        let proof = prove(&position, WinQuery::new(kind), &mut Budget::unlimited()).proof;
        assert_eq!(proof != Proof::None, expected, "{kind} for {attacker} under {rule}\n{board}");
        if let Proof::Win(line) = proof {
            assert_line_wins(&board, rule, attacker, &line);
        }
        seen.insert((rule, attacker, expected));
    }
    seen.len()
}

/// Set `STAR_OMOK_ROUNDS` to try that many times more positions.
pub fn rounds(usual: usize) -> usize {
    usual * std::env::var("STAR_OMOK_ROUNDS").map_or(1, |rounds| rounds.parse().unwrap())
}

#[test]
fn vcf_agrees_with_exhaustive_search() {
    assert_eq!(
        compare_with_exhaustive_search(WinKind::Vcf, positions(17, 9, (24, 24)).take(rounds(1000))),
        20
    );
}

#[test]
fn vct_agrees_with_exhaustive_search() {
    assert_eq!(
        compare_with_exhaustive_search(WinKind::Vct, positions(18, 7, (34, 27)).take(rounds(300))),
        20
    );
}

#[test]
fn vct_agrees_where_the_defender_is_hemmed_in_by_fouls() {
    let restricted = positions(24, 7, (28, 34)).filter(has_fouls);
    assert_eq!(compare_with_exhaustive_search(WinKind::Vct, restricted.take(rounds(400))), 8);
}

/// Exhaustive search by every threat ends only where few points are empty.
fn crowded(seed: u64, stones: (usize, usize)) -> impl Iterator<Item = Case> {
    positions(seed, 7, stones).filter(|(board, ..)| board.empty_points().len() <= 20)
}

fn wins_by(kind: WinKind, (board, rule, attacker): &Case) -> bool {
    let position = to_move(board, *rule, *attacker);
    prove(&position, WinQuery::new(kind), &mut Budget::unlimited()).length.is_some()
}

fn needs_a_quiet_threat((board, rule, attacker): &Case) -> bool {
    let position = to_move(board, *rule, *attacker);
    let ask = |kind| prove(&position, WinQuery::new(kind), &mut Budget::steps(20_000)).proof;
    !position.is_over()
        && ask(WinKind::Vct) == Proof::None
        && matches!(ask(WinKind::FullVct), Proof::Win(_))
}

/// Such wins are rare on a crowded board, so one is filled in for as long as its win lasts. With
/// one more stone of the defender's, it only just fails.
#[test]
fn full_vct_agrees_with_exhaustive_search_on_quiet_wins_and_near_misses() {
    let mut random = Random::new(26);
    let filled = positions(25, 9, (17, 13)).filter(needs_a_quiet_threat).flat_map(|case| {
        let (mut board, rule, attacker) = case;
        let mut points = board.empty_points();
        random.shuffle(&mut points);
        for point in points {
            let mut stones = [attacker.opponent(), attacker].into_iter();
            let stone = stones.find(|&stone| {
                needs_a_quiet_threat(&(board.with(point, Some(stone)), rule, attacker))
            });
            board.set(point, stone);
        }
        let spoilt = board.with(random.pick(&board.empty_points()), Some(attacker.opponent()));
        [board, spoilt].map(|board| (board, rule, attacker))
    });
    let cases = filled.filter(|(board, rule, _)| {
        board.empty_points().len() <= 18 && judge_omok(board, *rule).winner().is_none()
    });
    assert!(compare_with_exhaustive_search(WinKind::FullVct, cases.take(rounds(30))) >= 10);
}

#[test]
fn full_vct_agrees_where_fouls_come_and_go() {
    let restricted = [(27, (28, 34)), (28, (38, 22))].into_iter().flat_map(|(seed, stones)| {
        let all = crowded(seed, stones);
        all.filter(has_fouls).take(rounds(100))
    });
    assert_eq!(compare_with_exhaustive_search(WinKind::FullVct, restricted), 8);
}

#[test]
fn the_shortest_win_of_each_kind_has_the_length_that_exhaustive_search_gives() {
    const MOST: usize = 5;
    let mut lengths = HashSet::new();
    for (round, (board, rule, attacker)) in crowded(29, (38, 27)).take(rounds(360)).enumerate() {
        // Rules and colours come round every ten.
        let kind = WinKind::ALL[round / 10 % 4];
        let most = if kind == WinKind::Any { MOST - 1 } else { MOST };
        let expected = Referee::new(rule, attacker).shortest(&Grid::of(&board), kind, most);
        let query = WinQuery::new(kind).within(most).unwrap().shortest();
        let report = prove(&to_move(&board, rule, attacker), query, &mut Budget::unlimited());
        assert_eq!(report.length, expected, "{kind} for {attacker} under {rule}\n{board}");
        if let (Proof::Win(line), Some(length)) = (&report.proof, expected) {
            assert_line_wins(&board, rule, attacker, line);
            // A line that ends by a foul lacks the five.
            assert_eq!((line.len() / 2 + 1, report.shortest), (length, Some(true)), "{board}");
            lengths.insert((kind, length));
        }
    }
    assert!(lengths.len() >= 9, "{lengths:?}");
}

#[test]
fn any_finds_the_wins_that_begin_with_no_threat() {
    const MOST: usize = 4;
    let beyond_threats =
        positions(34, 7, (20, 14)).take(10_000).filter(|(board, rule, attacker)| {
            let [by_threats, by_any] = [WinKind::FullVct, WinKind::Any].map(|kind| {
                let query = WinQuery::new(kind).within(MOST).unwrap();
                prove(&to_move(board, *rule, *attacker), query, &mut Budget::unlimited()).proof
            });
            by_threats == Proof::None && by_any != Proof::None
        });
    let found: Vec<_> = beyond_threats.take(3).collect();
    assert_eq!(found.len(), 3);
    for (board, rule, attacker) in found {
        let prover = &mut Prover::new(attacker, 1 << 20);
        replay(&board, (rule, WinKind::Any), MOST, prover, &mut HashSet::new());
    }
}

#[test]
fn while_fours_win_too_slowly_a_quiet_move_is_a_threat() {
    let length = |stones: &str, kind, most| {
        let game = read_game(&format!("(;SZ[19]{stones}PL[B])"), None).unwrap();
        let position = to_move(&game.board(), Rule::Freestyle, Color::Black);
        let query = WinQuery::new(kind).within(most).unwrap();
        prove(&position, query, &mut Budget::unlimited()).length
    };
    // j13 prepares a double three in two places.
    let quiet = "AB[ib][hc][if][ih][ej][fj]";
    assert_eq!(
        [WinKind::FullVct, WinKind::Any].map(|kind| length(quiet, kind, 4)),
        [None, Some(4)]
    );
    let with_fours = &format!("{quiet}[co][bq][br][cr][er][cs][fs]AW[fr][bs]");
    assert!(length(with_fours, WinKind::Vcf, 50).is_some());
    let lengths = [WinKind::Vct, WinKind::FullVct].map(|kind| length(with_fours, kind, 4));
    assert_eq!(lengths, [None, Some(4)]);
}

#[test]
fn the_defences_are_the_replies_that_exhaustive_search_cannot_beat() {
    let (mut lost, mut held) = (0, 0);
    let threatened = |seed| crowded(seed, (40, 24)).filter(|case| wins_by(WinKind::FullVct, case));
    let hopeless = threatened(33).filter(|(board, rule, attacker)| {
        let position = to_move(board, *rule, attacker.opponent());
        find_defences(&position, WinKind::FullVct, &mut Budget::unlimited()).defences.is_empty()
    });
    for (board, rule, attacker) in threatened(30).take(rounds(25)).chain(hopeless.take(rounds(3))) {
        let (position, grid) = (to_move(&board, rule, attacker.opponent()), Grid::of(&board));
        let (mut referee, stone) = (Referee::new(rule, attacker), attacker.opponent().number());
        let mut expected = grid.empty_spots();
        expected.retain(|&reply| {
            grid.makes_five(reply, stone, rule)
                || referee.allows(&grid, reply, stone)
                    && !referee.wins(&grid.with(reply, stone), WinKind::FullVct, ANY_LENGTH)
        });
        let expected: HashSet<_> = expected.into_iter().map(|spot| grid.point(spot)).collect();
        let found = find_defences(&position, WinKind::FullVct, &mut Budget::unlimited());
        let listed: HashSet<_> = found.defences.into_iter().chain(found.delays).collect();
        assert_eq!((&listed, found.unsettled), (&expected, vec![]), "{attacker} {rule}\n{board}");
        let prover = &mut Prover::new(attacker, 1 << 20);
        match best_defence(prover, &position, None, &mut Budget::unlimited()) {
            BestDefence::Holds(Some(reply)) if expected.contains(&reply) => held += 1,
            BestDefence::Lost { .. } if expected.is_empty() => lost += 1,
            other => panic!("{other:?} for {attacker} under {rule}\n{board}"),
        }
    }
    assert!(lost > 0 && held > 20, "{lost} {held}");
}

#[test]
fn every_proof_stands_against_every_defence() {
    let mut proved = 0;
    for (round, (board, rule, attacker)) in positions(19, 9, (13, 13)).take(rounds(400)).enumerate()
    {
        let kind = [WinKind::Vct, WinKind::FullVct][round / 10 % 2];
        // A table this small keeps losing entries, which must cost time only.
        let mut prover = Prover::new(attacker, 1 << 14);
        let position = to_move(&board, rule, attacker);
        let report = prover.prove(&position, WinQuery::new(kind), &mut Budget::steps(5000));
        if let (Proof::Win(line), Some(length)) = (report.proof, report.length) {
            assert_line_wins(&board, rule, attacker, &line);
            replay(&board, (rule, kind), length, &mut prover, &mut HashSet::new());
            proved += 1;
        }
    }
    assert!(proved > 60, "{proved}");
}

#[test]
fn a_game_that_a_foul_has_ended_is_not_played_on() {
    let game = read_game("g8 a1 i8 a3 h7 a5 h9 a7 h8 o1", None).unwrap();
    let ended = game.positions(Rule::Renju).last().unwrap();
    let report = prove(&ended, WinQuery::new(WinKind::FullVct), &mut Budget::unlimited());
    assert_eq!((ended.turn(), report.proof), (Color::Black, Proof::None));
}

#[test]
fn white_wins_by_forcing_black_onto_a_forbidden_point() {
    let (board, block) = marked_diagram(
        15,
        ". . . . . . . .
         . . . . . . . .
         . . . . . . X .
         . . . . . . X .
         . X O O O . * .
         . . . . . X . .
         . . . . X . . .",
    );
    let find = |rule| find_win(&board, rule, Color::White, WinKind::Vcf, &mut Budget::unlimited());
    assert_eq!(find(Rule::Renju), Proof::Win(vec!["f11".parse().unwrap(), block.unwrap()]));
    assert_eq!(find(Rule::Standard), Proof::None);
}

#[test]
fn a_search_that_is_cut_short_never_says_none() {
    let (mut unknown, mut compared) = (0, 0);
    for (board, rule, attacker) in positions(20, 15, (9, 9)).take(60) {
        let (position, query) = (to_move(&board, rule, attacker), WinQuery::new(WinKind::FullVct));
        let mut prover = Prover::new(attacker, 1 << 20);
        let hurried = prover.prove(&position, query, &mut Budget::new(|| 1.0)).proof;
        let patient = prover.prove(&position, query, &mut Budget::steps(200_000)).proof;
        let fresh = prove(&position, query, &mut Budget::steps(200_000)).proof;
        let settled: HashSet<_> = [&hurried, &patient, &fresh]
            .into_iter()
            .filter(|proof| **proof != Proof::Unknown)
            .map(|proof| *proof == Proof::None)
            .collect();
        assert!(settled.len() <= 1, "{board}");
        unknown += usize::from(hurried == Proof::Unknown);
        compared += usize::from(hurried == Proof::Unknown && !settled.is_empty());
    }
    assert!(unknown > 3 && compared > 3, "{unknown} {compared}");
}
