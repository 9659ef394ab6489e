//! Solving, verifying and playing from proofs.

use crate::boards::to_move;
use crate::plain::omok::Grid;
use crate::plain::wins::Referee;
use crate::prover::{Case, positions, rounds};
use star_omok::internals::random::Random;
use star_omok::internals::search::book::claims::{Claim, read_book};
use star_omok::internals::search::book::{Book, BookMove, Goal, player::BookPlayer};
use star_omok::internals::search::solve::{Graph, Next, Worker};
use star_omok::internals::search::verify::{Flaw, FlawKind, Verifier, rounds::Rounds};
use star_omok::{
    Budget, Color, Format, Rule, Setup, WinKind, WinQuery, convert, prove, read_game, read_tree,
};
use std::sync::LazyLock;

const BYTES: usize = 16 << 20;

fn goal_after(moves: &str, rule: Rule) -> Goal {
    let position = read_game(moves, None).unwrap().positions(rule).last().unwrap();
    let start = Setup { board: position.board().clone(), turn: position.turn() };
    Goal { rule, start, winner: Color::Black }
}

/// Works for so many jobs at most.
fn solved(goal: &Goal, max_moves: u8, earlier: &[Claim], jobs: usize) -> Graph {
    let (mut graph, mut worker) =
        (Graph::new(goal.clone(), max_moves, earlier), Worker::new(goal, BYTES));
    for _ in 0..jobs {
        let Next::Work(job) = graph.next_job() else { break };
        let expansion = worker.run(&job, |board| graph.holds(board), &mut Budget::unlimited());
        graph.finish(&job, expansion);
    }
    graph
}

fn read(file: &[u8]) -> (Goal, Vec<Claim>) {
    let tree = read_tree(file, &Default::default()).unwrap().tree;
    read_book(tree.games().take(1).collect(), None, None).unwrap()
}

/// The first two rounds only, so that what is not settled stays so.
fn flaws(goal: &Goal, claims: &[Claim]) -> Vec<Flaw> {
    let book = Book::new(goal.clone(), claims);
    let (mut verifier, mut rounds) = (Verifier::new(goal.winner, BYTES), Rounds::new(claims));
    for _ in 0..2 {
        for task in rounds.next_round() {
            let budget = &mut Budget::unlimited();
            rounds.record(task, verifier.check(&book, task.claim(claims), task.round, budget));
        }
    }
    rounds.flaws().cloned().collect()
}

const QUIET_START: &str = "h8 h9 i9 j10 g8 f8";

/// Threats alone do not win its start.
static SMALL_PROOF: LazyLock<String> = LazyLock::new(|| {
    let goal = goal_after(QUIET_START, Rule::Freestyle);
    solved(&goal, u8::MAX, &[], 500).book(&[]).written().0
});

#[test]
fn a_proof_holds_whole_and_as_sgf() {
    let (goal, claims) = read(SMALL_PROOF.as_bytes());
    assert!(claims.len() > 3 && claims.iter().all(|claim| claim.answer.length.is_some()));
    assert_eq!(flaws(&goal, &claims), []);
    let sgf = convert(SMALL_PROOF.as_bytes(), Format::Sgf, &Default::default()).unwrap().bytes;
    let (same_goal, same_claims) = read(&sgf);
    assert_eq!(Book::new(same_goal, &same_claims).written().0, *SMALL_PROOF);
}

#[test]
fn a_proof_is_shortened_to_a_limit_on_moves_and_kept_until_then() {
    let (goal, long) = read(SMALL_PROOF.as_bytes());
    assert!(long[0].answer.length > Some(14));
    let unfinished = solved(&goal, 14, &long, 1);
    assert_eq!(unfinished.length(), None);
    assert_eq!(unfinished.book(&long).written().0, *SMALL_PROOF);
    let (_, short) = read(solved(&goal, 14, &long, 50).book(&long).written().0.as_bytes());
    assert!(short[0].answer.is_within(Some(14)));
    assert_eq!(flaws(&goal, &short), []);
}

#[test]
fn a_damaged_proof_does_not_hold() {
    let (goal, claims) = read(SMALL_PROOF.as_bytes());
    let without_last = |kept: usize| flaws(&goal, &claims[..kept]);
    assert_eq!(without_last(0)[0].moves, []);
    assert!(without_last(1).iter().any(|flaw| flaw.moves == claims[1].path));

    let (mut changed, mut hurried) = (claims[..1].to_vec(), claims.clone());
    changed[0].answer.point = "a1".parse().unwrap();
    changed[0].answer.length = Some(4);
    assert!(flaws(&goal, &changed).iter().any(|flaw| flaw.kind != FlawKind::Unsettled));
    hurried[0].answer.length = Some(4);
    assert!(flaws(&goal, &hurried).iter().any(|flaw| flaw.kind == FlawKind::Uncovered));
}

#[test]
fn a_win_by_a_double_three_or_an_overline_holds_only_where_the_rule_allows_it() {
    let kinds = |sgf: &str, rule: &str| {
        let (goal, claims) = read(format!("(;SZ[9]RU[{rule}]{sgf})").as_bytes());
        flaws(&goal, &claims).iter().map(|flaw| flaw.kind).collect::<Vec<_>>()
    };
    let double_three = "AB[de][fe][ed][ef]AW[aa][ai][ia][ii];B[ee]";
    assert_eq!(kinds(double_three, "standard"), []);
    assert_eq!(kinds(double_three, "renju"), [FlawKind::Fails]);
    assert_eq!(kinds(double_three, "omok"), [FlawKind::Fails]);
    let overline = "AB[ae][be][ce][ee][fe]AW[ba][ca][da][ea][ii];B[de]";
    assert_eq!(kinds(overline, "freestyle"), []);
    assert_eq!(kinds(overline, "standard"), [FlawKind::Fails]);
}

#[test]
fn on_small_boards_a_move_holds_exactly_if_brute_force_says_so() {
    let (mut holding, mut failing) = (0, 0);
    let in_three = WinQuery::new(WinKind::Any).within(3).unwrap();
    let has_short_win = |(board, rule, winner): &Case| {
        prove(&to_move(board, *rule, *winner), in_three, &mut Budget::unlimited()).length.is_some()
    };
    for (board, rule, winner) in positions(61, 7, (13, 11)).filter(has_short_win).take(rounds(12)) {
        let goal = Goal { rule, winner, start: Setup { board: board.clone(), turn: winner } };
        let (grid, referee) = (Grid::of(&board), &mut Referee::new(rule, winner));
        for spot in grid.empty_spots() {
            let answer = BookMove { point: grid.point(spot), length: Some(3) };
            let claim = Claim { path: Vec::new(), board: board.clone(), answer };
            let wins = referee.allows(&grid, spot, winner.number())
                && referee.beats_every_reply(&grid.with(spot, winner.number()), WinKind::Any, 2);
            assert_eq!(flaws(&goal, &[claim]).is_empty(), wins, "{answer:?} {rule}\n{board}");
            *(if wins { &mut holding } else { &mut failing }) += 1;
        }
    }
    assert!(holding > 10 && failing > 10, "{holding} {failing}");
}

#[test]
fn open_positions_that_are_solved_apart_finish_the_proof() {
    let goal = goal_after(QUIET_START, Rule::Freestyle);
    let begun = solved(&goal, u8::MAX, &[], 1);
    let (_, mut claims) = read(begun.book(&[]).written().0.as_bytes());
    assert!(begun.length().is_none() && claims[0].answer.length.is_none());
    for path in begun.open_positions() {
        let names: Vec<_> = path.iter().map(ToString::to_string).collect();
        let part = goal_after(&format!("{QUIET_START} {}", names.join(" ")), goal.rule);
        claims.extend(read(solved(&part, u8::MAX, &[], 500).book(&[]).written().0.as_bytes()).1);
    }
    assert!(solved(&goal, u8::MAX, &claims, 1).length().is_some());
}

#[test]
fn a_proof_with_a_fault_in_its_text_is_refused_at_that_line() {
    let heading =
        "star-omok proof 1\nrule renju\nsize 15\nwinner black\nblack\nwhite\nturn black\n";
    let fault = |text: String| {
        let error = read_tree(text.as_bytes(), &Default::default()).err().unwrap();
        (error.code(), error.line().unwrap())
    };
    assert_eq!(fault(heading.replace("proof 1", "proof 2")), ("newer-proof", 1));
    assert_eq!(fault(heading.replace("size", "side")), ("proof-line", 3));
    for (lines, code) in [
        ("2 h9 i9 9", "proof-line"),
        ("1 h8 i9 9", "occupied"),
        ("1 h9 i9 0", "proof-line"),
        ("1 h9 i9", "proof-line"),
        ("1 p1 i9 9", "off-board"),
    ] {
        assert_eq!(fault(format!("{heading}0 - h8 10\n{lines}\n")), (code, 9), "{lines}");
    }
    let as_saved = format!("\u{feff}{heading}\n0 - h8 ?\n").replace('\n', "\r\n");
    assert_eq!(read(as_saved.as_bytes()).1.len(), 1);
}

/// Plays the book against stubborn and random defences. Every promise must be kept.
fn assert_unbeaten(book: Book, games: usize) {
    let (mut player, random) = (BookPlayer::new(book), &mut Random::new(7));
    for _ in 0..games {
        let (mut position, mut promised) = (player.book.goal.position(), None);
        while !position.is_over() {
            let budget = &mut Budget::unlimited();
            let point = if position.turn() == player.book.goal.winner {
                let answer = player.winning_move(&position, promised, budget).unwrap();
                promised = answer.moves_after();
                answer.point
            } else {
                let replies = player.replies(&position, budget).unwrap();
                let stubborn =
                    BookPlayer::stubborn(&replies, random).filter(|_| random.below(8) > 0);
                stubborn.unwrap_or_else(|| random.pick(&replies).0)
            };
            position.play(point.into()).unwrap();
        }
        assert_eq!(position.winner(), Some(player.book.goal.winner));
    }
}

#[test]
fn a_seeded_sample_of_each_shipped_proof_holds_and_wins_its_games() {
    let files: Vec<_> =
        std::fs::read_dir("www/proofs").unwrap().map(|entry| entry.unwrap().path()).collect();
    assert!(!files.is_empty());
    for path in files {
        let (goal, claims) = read(&std::fs::read(&path).unwrap());
        assert!(claims.iter().all(|claim| claim.answer.length.is_some()), "{path:?}");
        let (book, random) = (Book::new(goal, &claims), &mut Random::new(2615));
        let mut verifier = Verifier::new(book.goal.winner, BYTES);
        let sample = (0..rounds(20)).map(|_| Some(&claims[random.below(claims.len())]));
        for task in [None].into_iter().chain(sample) {
            assert_eq!(verifier.check(&book, task, 3, &mut Budget::unlimited()), [], "{path:?}");
        }
        assert_unbeaten(book, 1);
    }
}
