//! The collection of games, against a replay of every game on every look-up.

use crate::tree::plain_symmetry;
use star_omok::internals::omok::symmetry::Symmetry;
use star_omok::internals::random::Random;
use star_omok::internals::record::collection::explore::Filter;
use star_omok::internals::record::collection::import::{Event, Import, MAX_FILE, MAX_GAMES};
use star_omok::internals::record::collection::{Collection, GameResult};
use star_omok::internals::record::tree::path::opening_path;
use star_omok::internals::report::collection::Explored;
use star_omok::{Board, Color, Format, Move, Point, Setup, read_game, write_tree};

const SIZE: usize = 5;
const RESULTS: [&str; 4] = ["?", "B+R", "W+", "Draw"];

/// The codes of what was skipped or warned of.
fn add(import: &mut Import, file: impl Into<Vec<u8>>) -> Vec<&'static str> {
    let mut codes = Vec::new();
    let mut note = |event| {
        if let Event::Skipped(error) | Event::Warning(error) = event {
            codes.push(error.code());
        }
    };
    import.add_file(file.into(), &Default::default(), &mut note).unwrap();
    codes
}

fn collection(text: &str) -> Collection {
    let mut import = Import::from(Collection::default());
    assert_eq!(add(&mut import, text), [""; 0]);
    import.finish()
}

fn position(moves: &str) -> Setup {
    let game = read_game(moves, None).unwrap();
    Setup { board: game.board(), turn: Color::ALL[game.moves().len() % 2] }
}

fn explore(collection: &Collection, moves: &str) -> Explored {
    Explored::new(collection, collection.explore(&position(moves), &Filter::default(), 100))
}

fn bytes_of(collection: &Collection) -> Vec<u8> {
    let mut bytes = Vec::new();
    collection.write(&mut |piece| bytes.extend(piece));
    bytes
}

struct Played {
    moves: Vec<Option<Point>>,
    players: [&'static str; 2],
    result: usize,
}

impl Played {
    /// On nine points, so that positions recur; too short for a five or a second pass.
    fn new(random: &mut Random) -> Self {
        let mut moves: Vec<_> =
            (0..9).map(|at| Point::new(1 + at % 3, 1 + at / 3)).chain([None]).collect();
        random.shuffle(&mut moves);
        moves.truncate(random.below(7));
        Self {
            moves,
            players: [(); 2].map(|()| random.pick(&["Kim", "Ando", "Meritee"])),
            result: random.below(4),
        }
    }

    fn sgf(&self) -> String {
        let letter = |index: usize| char::from(b'a' + index as u8);
        let spelt =
            |point: Point| format!("{}{}", letter(point.col()), letter(SIZE - 1 - point.row()));
        let moves = self.moves.iter().zip(['B', 'W'].iter().cycle());
        let moves: String = moves
            .map(|(point, color)| format!(";{color}[{}]", point.map_or(String::new(), spelt)))
            .collect();
        format!(
            "(;SZ[{SIZE}]PB[{}]PW[{}]RE[{}]{moves})",
            self.players[0], self.players[1], RESULTS[self.result]
        )
    }

    fn position(&self, length: usize, turned: impl Fn(Point) -> Point) -> Setup {
        let mut board = Board::new(SIZE).unwrap();
        for (at, point) in self.moves[..length].iter().enumerate() {
            point.inspect(|&point| board.place(turned(point), Color::ALL[at % 2]).unwrap());
        }
        Setup { board, turn: Color::ALL[length % 2] }
    }

    /// `None` if it never has the position; else its next move under each symmetry that fits.
    fn next_moves(&self, sought: &Setup) -> Option<Vec<Move>> {
        (0..=self.moves.len()).find_map(|length| {
            let all = Symmetry::ALL.iter().map(|&symmetry| plain_symmetry(symmetry));
            let fitting: Vec<_> =
                all.filter(|turned| self.position(length, turned) == *sought).collect();
            let next = |turned| Some(Move::from(self.moves.get(length)?.map(turned)));
            (!fitting.is_empty()).then(|| fitting.iter().filter_map(next).collect())
        })
    }
}

#[test]
fn a_look_up_finds_what_a_replay_of_every_game_finds() {
    let random = &mut Random::new(22);
    let games: Vec<Played> = (0..400).map(|_| Played::new(random)).collect();
    let built = collection(&games.iter().map(Played::sgf).collect::<String>());
    let bytes = bytes_of(&built);
    let stored = Collection::read(&mut &bytes[..], bytes.len()).unwrap();
    assert_eq!(stored, built);
    let mut reached = 0;
    for _ in 0..200 {
        let other = Played::new(random);
        let sought = other.position(other.moves.len(), |point| point);
        let (player, color) =
            random.pick(&[("", None), ("", None), (" KI", None), ("e", Some(Color::White))]);
        let has_player = |game: &Played| {
            let sides = Color::ALL.iter().filter(|&&side| color.is_none_or(|color| color == side));
            sides
                .map(|&side| game.players[side as usize].to_uppercase())
                .any(|name| name.contains(&player.trim().to_uppercase()))
        };
        let kept = games.iter().enumerate().rev().filter(|(_, game)| has_player(game));
        let expected: Vec<_> = kept
            .filter_map(|(id, game)| Some((id, game.result, game.next_moves(&sought)?)))
            .collect();
        let found = stored.explore(&sought, &Filter { player: player.into(), color }, usize::MAX);
        assert!(found.hits.iter().map(|hit| hit.id).eq(expected.iter().map(|(id, ..)| *id)));
        for (chosen, tally) in &found.next {
            for (index, &result) in GameResult::ALL.iter().enumerate() {
                let count = expected
                    .iter()
                    .filter(|(_, own, next)| *own == index && next.contains(chosen))
                    .count();
                assert_eq!(tally.of(result), count);
            }
        }
        let going_on = expected.iter().filter(|(.., next)| !next.is_empty()).count();
        assert_eq!(found.next.iter().map(|(_, tally)| tally.games()).sum::<usize>(), going_on);
        assert_eq!(found.total.games(), expected.len());
        reached += usize::from(other.moves.len() > 2 && !expected.is_empty());
    }
    assert!(reached > 30, "{reached}");
}

#[test]
fn moves_that_mirror_each_other_go_by_the_commonest() {
    let found =
        explore(&collection("(;B[hh];W[gi])(;B[hh];W[ig])(;B[hh];W[ig])(;B[hh];W[hg])"), "h8");
    let next: Vec<_> = found.next.iter().map(|one| (one.point.to_string(), one.games)).collect();
    assert_eq!(next, [("i9".into(), 3), ("h9".into(), 1)]);
}

#[test]
fn a_game_with_no_result_is_judged_by_its_rule() {
    let foul = ";B[gh];W[aa];B[ih];W[ac];B[hg];W[ae];B[hi];W[ag];B[hh])";
    let found = explore(
        &collection(&format!("(;RU[renju]{foul}(;RU[freestyle]{foul}(;RU[renju]RE[B+T]{foul}")),
        "g8",
    );
    let results: Vec<_> = found.list.iter().map(|game| game.result).collect();
    assert_eq!(results, [GameResult::Black, GameResult::Unknown, GameResult::White]);
}

#[test]
fn set_up_stones_count_as_one_position_and_sizes_are_kept_apart() {
    let games = collection("(;AB[hh]AW[ig];B[aa])(;SZ[19];B[hl];W[ik])");
    assert_eq!((explore(&games, "h8").games, explore(&games, "h8 i9").games), (0, 1));
    assert_eq!(explore(&games, "19x19\nh8 i9").list[0].id, 1);
}

#[test]
fn a_game_opens_turned_to_the_position_and_at_it() {
    let games = collection("(;PB[Kim]RU[renju];B[hh];W[gi];B[fi];W[aa])");
    let tree = games.game(0).unwrap().tree_at(&position("h8 i9 j9")).unwrap();
    let written = write_tree(&tree, Format::Moves, &Default::default()).unwrap();
    assert_eq!(written.bytes, b"15x15 renju\nh8 i9 j9 o1\n");
    assert_eq!(opening_path(&tree), [0; 4]);
}

#[test]
fn games_that_were_there_before_are_not_added_again() {
    let mut import = Import::from(collection("(;PB[Kim];B[hh])"));
    add(&mut import, "(;PB[Kim];B[hh])(;PB[Lee];B[hh])(;PB[Lee];B[hh])");
    assert_eq!((import.added, import.repeated), (2, 1));
    assert_eq!(explore(&import.finish(), "h8").games, 3);
}

#[test]
fn a_saved_collection_is_merged_and_an_import_is_taken_back() {
    let (kim, lee) = ("(;PB[Kim]RE[B+];B[hh])", "(;PB[Lee]RU[renju]RE[W+]AB[aa];W[ig];B[hh])");
    let both = collection(&format!("{kim}{lee}"));
    let mut import = Import::from(collection(kim));
    import.add_collection(&collection(&format!("{lee}{kim}"))).unwrap();
    assert_eq!((import.added, import.repeated), (1, 1));
    assert_eq!(import.finish(), both);
    assert_eq!(both.first_games(1).finish(), collection(kim));
}

#[test]
fn what_cannot_be_read_is_named_and_the_rest_is_kept() {
    let mut import = Import::from(Collection::default());
    assert_eq!(add(&mut import, "(;B[hh];W[hh])(;B[hh])"), ["move-occupied"]);
    assert_eq!(add(&mut import, b"(;PB[\xb1\xe8];B[hh])"), ["garbled"]);
    assert_eq!(add(&mut import, b"\x89PNG\x01\x02"), ["binary-file"]);
    assert_eq!(add(&mut import, vec![0; MAX_FILE + 1]), ["file-too-large"]);
    assert_eq!(import.added, 2);
}

#[test]
fn one_game_too_many_is_refused() {
    let mut import = Import::from(Collection::default());
    let file = "<game bresult=\"1\"><move></move></game>".repeat(MAX_GAMES + 1);
    let refusal = import.add_file(file.into(), &Default::default(), &mut |_| {}).unwrap_err();
    assert_eq!((refusal.code(), import.added), ("collection-full", MAX_GAMES));
}

/// What version 1 stored for `(;PB[Kim]RU[renju]RE[B+];B[hh];W[ig])`. It must open in every release.
const VERSION_1: &str = "534f474301000000010000000200000000000f030100000000000000010000000100000001000000\
    0200000002000000e7000801080000004b696d0000422b00010000000300000003000000390000001900000024000000";

#[test]
fn a_stored_collection_opens_and_a_damaged_one_is_refused() {
    let pairs = VERSION_1.as_bytes().chunks(2);
    let bytes: Vec<u8> =
        pairs.map(|pair| u8::from_str_radix(str::from_utf8(pair).unwrap(), 16).unwrap()).collect();
    let read = |bytes: &[u8]| Collection::read(&mut &*bytes, bytes.len());
    let found = explore(&read(&bytes).unwrap(), "h8 g7");
    assert_eq!((found.black_wins, &*found.list[0].black), (1, "Kim"));
    for at in 0..bytes.len() {
        assert_eq!(read(&bytes[..at]).unwrap_err().code(), "damaged-collection");
        let mut changed = bytes.clone();
        changed[at] ^= 0x90;
        match read(&changed) {
            Ok(collection) => assert!(explore(&collection, "h8").games <= 1),
            Err(error) => assert_eq!(error.code() == "newer-collection", (4..8).contains(&at)),
        }
    }
}
