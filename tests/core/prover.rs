//! The prover against checkers that know only the plain rules.

use crate::boards::{marked_diagram, random_board};
use crate::plain::omok::{Editing, Grid, Spot};
use star_omok::internals::random::Random;
use star_omok::internals::search::prove::defence::{Defence, defend};
use star_omok::internals::search::prove::prover::Prover;
use star_omok::internals::search::puzzles::{self, Collection};
use star_omok::internals::search::review::review;
use star_omok::{Attack, Board, Budget, Color, Ending, Foul, Game, Proof, Rule};
use star_omok::{find_win, judge_game, judge_omok, read_game};
use std::collections::{HashMap, HashSet};

struct Referee {
    rule: Rule,
    attacker: u8,
}

impl Referee {
    fn fives(&self, grid: &Grid, stone: u8) -> Vec<Spot> {
        grid.empty_spots()
            .into_iter()
            .filter(|&spot| grid.makes_five(spot, stone, self.rule))
            .collect()
    }

    fn allows(&self, grid: &Grid, spot: Spot, stone: u8) -> bool {
        grid.foul(spot, stone, self.rule).is_none()
    }

    /// Exhaustive search: the attacker makes five, or threatens so that every reply loses.
    /// A threat is a four or, in a VCT, any move after which one more wins outright.
    fn wins(&self, grid: &Grid, kind: Attack, known: &mut HashMap<Grid, bool>) -> bool {
        if let Some(&wins) = known.get(grid) {
            return wins;
        }
        let (attacker, defender) = (self.attacker, 3 - self.attacker);
        let wins = self.wins_outright(grid)
            || grid.empty_spots().into_iter().any(|spot| {
                let after = grid.with(spot, attacker);
                let is_four = !self.fives(&after, attacker).is_empty();
                (is_four || kind == Attack::Vct && self.wins_outright(&after))
                    && self.fives(&after, defender).is_empty()
                    && self.allows(grid, spot, attacker)
                    && after.empty_spots().into_iter().all(|reply| {
                        self.wins(&after.with(reply, defender), kind, known)
                            || !self.allows(&after, reply, defender)
                    })
            });
        known.insert(grid.clone(), wins);
        wins
    }

    /// The attacker has a five to make, or a four that no allowed reply stops.
    fn wins_outright(&self, grid: &Grid) -> bool {
        let (attacker, defender) = (self.attacker, 3 - self.attacker);
        !self.fives(grid, attacker).is_empty()
            || grid.empty_spots().into_iter().any(|spot| {
                let after = grid.with(spot, attacker);
                let fives = self.fives(&after, attacker);
                let fails = |reply: Spot| {
                    let blocked = after.with(reply, defender);
                    fives
                        .iter()
                        .any(|&five| five != reply && blocked.makes_five(five, attacker, self.rule))
                        || !self.allows(&after, reply, defender)
                };
                !fives.is_empty()
                    && after.empty_spots().into_iter().all(fails)
                    && self.fives(&after, defender).is_empty()
                    && self.allows(grid, spot, attacker)
            })
    }

    /// Plays the prover's moves against every allowed defence and a pass, until the attacker has five.
    fn replay(&self, board: &Board, prover: &mut Prover, kind: Attack, done: &mut HashSet<Board>) {
        let (grid, attacker) = (Grid::of(board), Color::ALL[usize::from(self.attacker) - 1]);
        if !self.fives(&grid, self.attacker).is_empty() || !done.insert(board.clone()) {
            return;
        }
        let Proof::Win(line) = prover.find(board, kind, &mut Budget::unlimited()) else {
            panic!("the win under {} is gone after a defence:\n{board}", self.rule)
        };
        assert!(
            board.get(line[0]).is_none() && self.allows(&grid, grid.spot(line[0]), self.attacker)
        );
        let (board, grid) =
            (board.with(line[0], Some(attacker)), grid.with(grid.spot(line[0]), self.attacker));
        let (defender, fives) = (3 - self.attacker, self.fives(&grid, self.attacker));
        assert_eq!(self.fives(&grid, defender), [], "the defender wins first:\n{board}");
        self.replay(&board, prover, kind, done);
        for reply in grid.empty_spots() {
            let blocked = grid.with(reply, defender);
            let is_vain = fives
                .iter()
                .any(|&five| five != reply && blocked.makes_five(five, self.attacker, self.rule));
            if !is_vain && self.allows(&grid, reply, defender) {
                self.replay(
                    &board.with(grid.point(reply), Some(attacker.opponent())),
                    prover,
                    kind,
                    done,
                );
            }
        }
    }
}

/// Undecided positions under every rule, with each colour attacking.
fn positions(
    seed: u64,
    size: usize,
    (own, other): (usize, usize),
) -> impl Iterator<Item = (Board, Rule, Color)> {
    let mut random = Random::new(seed);
    let all = (0..).map(move |round| {
        let attacker = Color::ALL[round % 2];
        let (black, white) = if attacker == Color::Black { (own, other) } else { (other, own) };
        (random_board(&mut random, size, black, white), Rule::ALL[round % 5], attacker)
    });
    all.filter(|(board, rule, attacker)| {
        let referee = Referee { rule: *rule, attacker: attacker.number() };
        judge_omok(board, *rule).winner().is_none() && !referee.wins_outright(&Grid::of(board))
    })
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
fn compare_with_exhaustive_search(
    kind: Attack,
    positions: impl Iterator<Item = (Board, Rule, Color)>,
) -> usize {
    let mut seen = HashSet::new();
    for (board, rule, attacker) in positions {
        let expected = Referee { rule, attacker: attacker.number() }.wins(
            &Grid::of(&board),
            kind,
            &mut HashMap::new(),
        );
        let proof = find_win(&board, rule, attacker, kind, &mut Budget::unlimited());
        assert_eq!(proof != Proof::None, expected, "{kind} for {attacker} under {rule}\n{board}");
        if let Proof::Win(line) = proof {
            assert_line_wins(&board, rule, attacker, &line);
        }
        seen.insert((rule, attacker, expected));
    }
    seen.len()
}

/// Set `STAR_OMOK_ROUNDS` to try that many times more positions.
fn rounds(usual: usize) -> usize {
    usual * std::env::var("STAR_OMOK_ROUNDS").map_or(1, |rounds| rounds.parse().unwrap())
}

#[test]
fn vcf_agrees_with_exhaustive_search() {
    assert_eq!(
        compare_with_exhaustive_search(Attack::Vcf, positions(17, 9, (24, 24)).take(rounds(1000))),
        20
    );
}

#[test]
fn vct_agrees_with_exhaustive_search() {
    assert_eq!(
        compare_with_exhaustive_search(Attack::Vct, positions(18, 7, (34, 27)).take(rounds(300))),
        20
    );
}

#[test]
fn vct_agrees_where_the_defender_is_hemmed_in_by_fouls() {
    let restricted =
        positions(24, 7, (28, 34)).filter(|(_, rule, _)| matches!(rule, Rule::Renju | Rule::Omok));
    assert_eq!(compare_with_exhaustive_search(Attack::Vct, restricted.take(rounds(400))), 8);
}

#[test]
fn every_proof_stands_against_every_defence() {
    let mut proved = 0;
    for (board, rule, attacker) in positions(19, 9, (13, 13)).take(rounds(500)) {
        // A table this small keeps losing entries, which must cost time only.
        let mut prover = Prover::new(rule, attacker, 1 << 14);
        if let Proof::Win(line) = prover.find(&board, Attack::Vct, &mut Budget::steps(5000)) {
            assert_line_wins(&board, rule, attacker, &line);
            Referee { rule, attacker: attacker.number() }.replay(
                &board,
                &mut prover,
                Attack::Vct,
                &mut HashSet::new(),
            );
            proved += 1;
        }
    }
    assert!(proved > 80, "{proved}");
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
    let find = |rule| find_win(&board, rule, Color::White, Attack::Vcf, &mut Budget::unlimited());
    assert_eq!(find(Rule::Renju), Proof::Win(vec!["f11".parse().unwrap(), block.unwrap()]));
    assert_eq!(find(Rule::Standard), Proof::None);
}

#[test]
fn a_search_that_is_cut_short_never_says_none() {
    let (mut unknown, mut compared) = (0, 0);
    for (board, rule, attacker) in positions(20, 15, (9, 9)).take(60) {
        let mut prover = Prover::new(rule, attacker, 1 << 20);
        let hurried = prover.find(&board, Attack::Vct, &mut Budget::new(|| 1.0));
        let patient = prover.find(&board, Attack::Vct, &mut Budget::steps(200_000));
        let fresh = find_win(&board, rule, attacker, Attack::Vct, &mut Budget::steps(200_000));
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

#[test]
fn puzzles_are_won_in_the_moves_that_they_promise() {
    for (&collection, number) in Collection::ALL.iter().flat_map(|one| [(one, 1), (one, 2)]) {
        let puzzles::Puzzle { setup, length: moves } = collection.puzzle(number).unwrap();
        let board = setup.board;
        assert_eq!(setup.turn, Color::Black);
        let mut prover = Prover::new(puzzles::RULE, Color::Black, 1 << 20);
        let Proof::Win(line) = prover.find_neatest(&board, Attack::Vcf, &mut Budget::unlimited())
        else {
            panic!()
        };
        assert_eq!(line.len(), 2 * moves - 1);
        Referee { rule: puzzles::RULE, attacker: 1 }.replay(
            &board,
            &mut prover,
            Attack::Vcf,
            &mut HashSet::new(),
        );
        let after = board.with(line[0], Some(Color::Black));
        assert_eq!(
            defend(&after, puzzles::RULE, Color::White, &mut Budget::unlimited()),
            Defence::Lost(Some(line[1]))
        );
    }
}

#[test]
fn a_review_marks_wins_that_were_allowed_and_missed() {
    // White ignores an open three, and black then lets the chance go.
    let game: Game = read_game("h8 h9 i8 i7 j8 a1 a15 g8", None).unwrap();
    assert_eq!(judge_game(&game, Rule::Standard).ending, Ending::Unfinished);
    let marks = |index| {
        let review = review(&game, Rule::Standard, index, &mut Budget::steps(5_000_000));
        (review.missed.is_some(), review.allowed.is_some())
    };
    assert_eq!(
        [0, 1, 5, 6, 7].map(marks),
        [(false, false), (false, false), (false, true), (true, false), (false, false)]
    );
    let foul = read_game("g8 a1 i8 a3 h7 a5 h9 a7 c12 o1 d12 o3 e12 o5 h8", None).unwrap();
    assert_eq!(judge_game(&foul, Rule::Renju).ending, Ending::Forbidden(Foul::DoubleThree));
    assert!(review(&foul, Rule::Renju, 14, &mut Budget::steps(5_000_000)).missed.is_some());
}
