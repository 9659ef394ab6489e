use star_omok::internals::link::game::{self, SharedGame};
use star_omok::internals::link::puzzle::{self, Goal, SharedPuzzle};
use star_omok::internals::link::tree;
use star_omok::internals::omok::live::{Forfeit, GameLog, Sequel};
use star_omok::internals::omok::opening::{Action, Procedure, Seat};
use star_omok::internals::random::Random;
use star_omok::{Board, Color, Rule, Setup, judge_game};

fn log(procedure: Option<Procedure>, actions: &str) -> GameLog {
    GameLog {
        start: Board::new(15).unwrap().into(),
        rule: Rule::Renju,
        procedure,
        actions: actions.split_whitespace().map(|word| word.parse().unwrap()).collect(),
        forfeit: None,
    }
}

fn refusal(log: &GameLog) -> Option<&'static str> {
    log.replay().err().map(|error| error.code())
}

#[test]
fn a_game_goes_on_from_its_opening_with_the_colours_that_were_taken() {
    let swapped = log(Some(Procedure::Swap2), "h8 a1 i8 black a3 j8 a5 k8 a7 l8");
    let game = swapped.replay().unwrap();
    assert_eq!((game.winner(), game.result().as_str()), (Some(Seat::Second), "B+"));
    let seats: String = game.actors.iter().map(|&seat| ['1', '2'][seat as usize]).collect();
    assert_eq!((seats.as_str(), game.variation.moves().len()), ("1112121212", 9));
    let offered = log(Some(Procedure::Rif), "h8 h9 i9 white a1 g7 j10 j10 pass").replay().unwrap();
    assert_eq!((offered.variation.moves().len(), offered.actor()), (6, Seat::First));
}

#[test]
fn a_foul_and_a_forfeit_lose_and_nothing_follows_the_end() {
    let foul = "g8 a1 i8 a3 h7 a5 h9 a7 h8";
    assert_eq!(log(None, foul).replay().unwrap().winner(), Some(Seat::Second));
    assert_eq!(refusal(&log(None, &format!("{foul} o1"))), Some("game-over"));
    let forfeit = Some((Seat::Second, Forfeit::Time));
    assert_eq!(refusal(&GameLog { forfeit, ..log(None, foul) }), Some("game-over"));
    assert_eq!(GameLog { forfeit, ..log(None, "h8") }.replay().unwrap().result(), "B+T");
    assert_eq!(log(None, "h8 pass pass").replay().unwrap().result(), "0");
    assert_eq!(refusal(&log(None, "h8 white")), Some("opening-point"));
    assert_eq!(refusal(&log(Some(Procedure::Swap2), "pass")), Some("opening-point"));
    let small = GameLog { start: Board::new(9).unwrap().into(), ..log(Some(Procedure::Rif), "") };
    assert_eq!(refusal(&small), Some("opening-start"));
}

#[test]
fn a_game_that_comes_back_may_add_only_the_friends_actions() {
    let own = log(None, "h8 h9 i8");
    let sequel = |received: &GameLog| own.sequel(Seat::First, received).unwrap();
    let moves = |actions| sequel(&log(None, actions));
    assert_eq!(moves("h8 h9 i8 j8"), (Sequel::Continued, 4));
    assert_eq!([moves("h8 h9 i8").0, moves("h8 h9").0], [Sequel::Known; 2]);
    assert_eq!(moves("h8 g8 i8 j8"), (Sequel::Altered, 2));
    assert_eq!(moves("h8 h9 a1"), (Sequel::Altered, 3));
    assert_eq!(moves("h8 h9 i8 j8 a1 k8"), (Sequel::Overreaching, 4));
    let other_rule = GameLog { rule: Rule::Freestyle, ..log(None, "h8 h9 i8 j8") };
    assert_eq!(sequel(&other_rule), (Sequel::Altered, 1));
    let resigned = |loser| GameLog { forfeit: Some((loser, Forfeit::Resignation)), ..own.clone() };
    assert_eq!(sequel(&resigned(Seat::Second)).0, Sequel::Continued);
    assert_eq!(sequel(&resigned(Seat::First)).0, Sequel::Overreaching);
    let late = resigned(Seat::First).sequel(Seat::First, &log(None, "h8 h9 i8 j8"));
    assert_eq!(late.unwrap().0, Sequel::Known);
}

fn random_setup(random: &mut Random) -> Setup {
    let mut board = Board::new(5 + random.below(18)).unwrap();
    let mut points: Vec<_> = board.points().collect();
    random.shuffle(&mut points);
    for &point in &points[..random.below(5)] {
        board.place(point, random.pick(Color::ALL)).unwrap();
    }
    Setup { board, turn: random.pick(Color::ALL) }
}

fn random_log(random: &mut Random) -> GameLog {
    let mut log = match Procedure::ALL.get(random.below(10)) {
        Some(&procedure) => log(Some(procedure), ""),
        None => {
            GameLog { start: random_setup(random), rule: random.pick(Rule::ALL), ..log(None, "") }
        }
    };
    for _ in 0..random.below(40) {
        let game = log.replay().unwrap();
        if game.is_over() {
            break;
        }
        let board = game.position.board();
        let moves = board.points().filter(|&at| board.get(at).is_none()).map(Action::Point);
        let allowed = game.opening_under_way().map(|opening| opening.allowed());
        log.actions.push(random.pick(&allowed.unwrap_or(moves.chain([Action::Pass]).collect())));
    }
    if random.below(3) == 0 && !log.replay().unwrap().is_over() {
        log.forfeit = Some((random.pick(Seat::ALL), random.pick(Forfeit::ALL)));
    }
    log
}

#[test]
fn games_and_puzzles_read_back_and_a_game_reads_as_the_same_record() {
    let mut random = Random::new(23);
    for _ in 0..200 {
        let postmark = (random.below(1 << 31) as u32 * 2, random.pick(Seat::ALL));
        let postmark = (random.below(2) == 0).then_some(postmark);
        let shared = SharedGame { log: random_log(&mut random), postmark };
        let (code, live) = (game::write(&shared).unwrap(), shared.log.replay().unwrap());
        let record = tree::read(&code).unwrap().unwrap().tree.main_line().unwrap();
        assert_eq!(&record.board(), live.position.board());
        assert_eq!(judge_game(&record, record.rule().unwrap()).winner, live.position.winner());
        assert_eq!(game::read(&code), Ok(Some(shared)));

        let (rule, goal) = (random.pick(Rule::ALL), random.pick(Goal::ALL));
        let shared = SharedPuzzle { start: random_setup(&mut random), rule, goal };
        assert_eq!(puzzle::read(&puzzle::write(&shared)), Ok(Some(shared)));
    }
}

/// These are in people's hands. Add samples for a new version, and never change the old.
#[test]
fn the_codes_of_version_3_stay_readable() {
    let forfeit = Some((Seat::Second, Forfeit::Resignation));
    let log =
        GameLog { forfeit, ..log(Some(Procedure::Yamaguchi), "h8 h9 i9 1 black a1 g7 g7 pass") };
    let start = Setup { turn: Color::White, ..log.replay().unwrap().variation.end().clone() };
    let shared = SharedGame { log, postmark: Some((4_000_000_000, Seat::Second)) };
    assert_eq!(game::read("3mbwCUBEBZcw91C9d68gAUKfoPVQ6d"), Ok(Some(shared)));
    let shared = SharedPuzzle { start, rule: Rule::Renju, goal: Goal::Defend };
    assert_eq!(puzzle::read("3qbwvA9ZZQFAUQvqRZ"), Ok(Some(shared)));
}
