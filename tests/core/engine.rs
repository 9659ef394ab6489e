use crate::boards::{random_board, to_move};
use crate::plain::{omok::Grid, wins::Referee};
use crate::prover::{positions, rounds};
use star_omok::internals::omok::lines::Lines;
use star_omok::internals::random::Random;
use star_omok::internals::search::engine::evaluation::{Evaluation, Spread};
use star_omok::internals::search::engine::iterative_deepening::IterativeDeepening;
use star_omok::internals::search::engine::network::Family;
use star_omok::internals::search::engine::score::{MAX_EVAL, win_in};
use star_omok::internals::search::engine::transposition::{Bound, Entry, TranspositionTable};
use star_omok::{Budget, Color, Engine, Point, Position, Rule, WinKind, judge_omok, read_game};
use std::collections::HashSet;

#[test]
fn what_it_calls_proved_is_so_by_exhaustive_search() {
    let (mut engine, mut wins, mut losses) = (Engine::with_memory(1 << 20), 0, 0);
    let cases = positions(31, 7, (36, 32)).take(rounds(150));
    for (round, (board, rule, color)) in cases.enumerate() {
        engine.set_threads(1 + round % 2);
        let (position, grid) = (to_move(&board, rule, color), Grid::of(&board));
        for rated in engine.analyze(&position, 3, &mut Budget::steps(100_000)).moves {
            assert_eq!(rated.win_in.is_some(), [0.0, 1.0].contains(&rated.win_rate));
            let after = grid.with(grid.spot(rated.point), color.number());
            let is_right = match rated.win_in {
                Some(moves @ 2..=4) => {
                    wins += 1;
                    let left = moves as usize - 1;
                    Referee::new(rule, color).beats_every_reply(&after, WinKind::Any, left)
                }
                Some(moves @ -4..0) => {
                    losses += 1;
                    Referee::new(rule, color.opponent()).wins(&after, WinKind::Any, -moves as usize)
                }
                _ => true,
            };
            assert!(is_right, "{rated:?} for {color} under {rule}\n{board}");
        }
    }
    assert!(wins > 10 && losses > 10, "{wins} {losses}");
}

#[test]
fn its_lines_can_be_played_under_every_rule_and_size() {
    let (mut random, mut engine, mut played) = (Random::new(32), Engine::with_memory(1 << 20), 0);
    for round in 0..rounds(180) {
        let (rule, board) = (Rule::ALL[round % 5], random_board(&mut random, 5 + round % 18, 6, 6));
        let position = to_move(&board, rule, random.pick(Color::ALL));
        engine.set_threads(1 + round / 5 % 3);
        let moves = engine.analyze(&position, 3, &mut Budget::steps(30_000)).moves;
        assert_eq!(moves.is_empty(), judge_omok(&board, rule).winner().is_some());
        assert!(moves.is_sorted_by(|a, b| a.win_rate >= b.win_rate));
        assert_eq!(
            moves.iter().map(|rated| rated.point).collect::<HashSet<_>>().len(),
            moves.len()
        );
        for rated in moves {
            let mut now = position.clone();
            assert_eq!(rated.line[0], rated.point);
            for &point in &rated.line {
                assert!(!now.is_over(), "{rated:?} under {rule}\n{board}");
                now.play(point.into()).unwrap();
                played += 1;
            }
        }
    }
    assert!(played > 1000, "{played}");
}

fn any_evaluation(random: &mut Random) -> Evaluation {
    Evaluation {
        score: random.pick(&[-MAX_EVAL, -100, 0, 100, MAX_EVAL]),
        spread: Spread(random.below(1 << Spread::BITS) as u8),
        is_quiet: random.below(2) == 0,
        lacks_vcf: random.below(2) == 0,
    }
}

#[test]
fn the_table_gives_back_what_was_stored() {
    let (table, mut random) = (TranspositionTable::new(1 << 10), Random::new(34));
    for _ in 0..2000 {
        let entry = Entry {
            evaluation: any_evaluation(&mut random),
            score: random.pick(&[win_in(9), -win_in(10), MAX_EVAL, -1, 0]),
            bound: random.pick(&[Bound::None, Bound::Upper, Bound::Lower, Bound::Exact]),
            depth: random.below(240) as f32 / 4.0,
            best_move: Point::new(random.below(24), random.below(24)),
        };
        let (key, ply) = (random.bits(), random.below(9));
        table.store(key, ply, entry);
        assert_eq!(table.probe(key, ply), Some(entry));
    }
}

#[test]
fn entries_of_other_positions_lead_to_no_illegal_move() {
    let (mut random, mut played) = (Random::new(33), 0);
    for round in 0..rounds(60) {
        let (rule, board) = (Rule::ALL[round % 5], random_board(&mut random, 6 + round % 3, 6, 6));
        let position = to_move(&board, rule, random.pick(Color::ALL));
        let mut driver =
            IterativeDeepening::new(Family::of(rule.into()).network(), &position, 1 << 20);
        let lines = |position: &Position| Lines::new(position.board(), rule.into());
        let points: Vec<_> = board.points().collect();
        for _ in 0..3000 {
            let mut now = position.clone();
            (0..=random.below(3)).for_each(|_| drop(now.play(random.pick(&points).into())));
            let entry = Entry {
                evaluation: any_evaluation(&mut random),
                score: random.pick(&[win_in(3), -win_in(4), 500, -500, 0]),
                bound: random.pick(&[Bound::Upper, Bound::Lower, Bound::Exact]),
                depth: random.below(4) as f32,
                best_move: Some(random.pick(&points)),
            };
            driver.search.tt.store(lines(&now).key(now.turn()), 0, entry);
        }
        let budget = &mut Budget::steps(30_000);
        while driver.completed_depth < 8 && driver.deepen(3, budget) {}
        for root in &driver.root_moves {
            let mut now = position.clone();
            for &point in &root.pv {
                assert!(!now.is_over(), "{root:?} under {rule}\n{board}");
                assert!(lines(&now).foul(point, now.turn()).is_none());
                now.play(point.into()).unwrap();
                played += 1;
            }
        }
    }
    assert!(played > 500, "{played}");
}

#[test]
fn threads_that_write_to_one_slot_never_read_each_others_entries() {
    let table = TranspositionTable::new(0);
    let hammer = |seed| {
        let (mut random, mut hits) = (Random::new(seed), 0);
        for _ in 0..300_000 {
            // Eight keys contend for the five slots of one cluster.
            let [written, read] = [(); 2].map(|()| random.below(8));
            let key = |number: usize| Random::new(number as u64).bits() >> 32;
            let best_move = Point::new(written, written);
            let (evaluation, score) = (any_evaluation(&mut random), written as i32);
            let entry = Entry { evaluation, score, bound: Bound::Exact, depth: 1.0, best_move };
            table.store(key(written), 0, entry);
            if let Some(found) = table.probe(key(read), 0) {
                assert_eq!((found.score, found.best_move), (read as i32, Point::new(read, read)));
                hits += 1;
            }
        }
        assert!(hits > 1000, "{hits}");
    };
    std::thread::scope(|scope| (1..=3).for_each(|seed| drop(scope.spawn(move || hammer(seed)))));
}

#[test]
fn helper_threads_search_too() {
    let position = read_game("h8 i9 j6 g9", None).unwrap().positions(Rule::Renju).last().unwrap();
    let mut engine = Engine::new();
    engine.set_threads(3);
    // A node costs at least five steps, so the main thread alone stays below this.
    let nodes = engine.analyze(&position, 1, &mut Budget::steps(1_000_000)).nodes;
    assert!(nodes > 200_000, "{nodes}");
}

#[test]
fn asked_again_it_goes_deeper() {
    let position = read_game("h8 i9 j6 g9", None).unwrap().positions(Rule::Renju).last().unwrap();
    let mut engine = Engine::new();
    let depths = [(); 12].map(|()| engine.analyze(&position, 1, &mut Budget::steps(50_000)).depth);
    assert!(depths.is_sorted() && depths[11] > depths[0] + 1, "{depths:?}");
}

#[test]
fn it_knows_a_good_second_move_from_a_bad_one() {
    for &rule in Rule::ALL {
        let [near, far] = ["h8 i9", "h8 a1"].map(|record| {
            let position = read_game(record, None).unwrap().positions(rule).last().unwrap();
            Engine::new().analyze(&position, 1, &mut Budget::steps(100_000)).moves[0].win_rate
        });
        assert!(0.5 < near && near < far, "{rule} {near} {far}");
    }
}
