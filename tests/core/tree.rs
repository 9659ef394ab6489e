//! Editing a tree, and finding a position in it, against nested lists.

use crate::plain::tree::Nested;
use star_omok::internals::omok::symmetry::Symmetry;
use star_omok::internals::random::Random;
use star_omok::internals::record::tree::versions::Versions;
use star_omok::internals::record::tree::{edit::Edit, notes::SignKind, path::opening_path};
use star_omok::{Board, Color, Error, Format, Move, Point, Setup, Tree, read_tree, write_tree};

const SIZE: usize = 5;

pub fn tree(text: &str) -> Tree {
    read_tree(text.as_bytes(), &Default::default()).unwrap().tree
}

fn apply(tree: &mut Tree, path: &[usize], edit: &Edit) -> Result<Vec<usize>, Error> {
    let (mut versions, first) = Versions::new(tree.clone());
    let (edited, reached) = versions.edit(&first, path, edit)?;
    *tree = versions.check_out(&edited).clone();
    Ok(reached)
}

fn nested(tree: &Tree) -> Nested {
    Nested::of(tree.games().next().unwrap())
}

fn in_first_game(path: &[usize]) -> Vec<usize> {
    [&[0], path].concat()
}

/// Quarter turns clockwise, after a mirror image or not.
pub fn plain_symmetry(symmetry: Symmetry) -> impl Fn(Point) -> Point {
    let (mirrors, turns) = match symmetry {
        Symmetry::Same => (false, 0),
        Symmetry::Clockwise => (false, 1),
        Symmetry::HalfTurn => (false, 2),
        Symmetry::Anticlockwise => (false, 3),
        Symmetry::LeftRight => (true, 0),
        Symmetry::RisingDiagonal => (true, 1),
        Symmetry::TopBottom => (true, 2),
        Symmetry::FallingDiagonal => (true, 3),
    };
    move |point| {
        let start = (if mirrors { SIZE - 1 - point.col() } else { point.col() }, point.row());
        let (col, row) = (0..turns).fold(start, |(col, row), _| (row, SIZE - 1 - col));
        Point::new(col, row).unwrap()
    }
}

/// Up to three moves near the centre, so that positions recur. Returns the path that they lead to.
fn play(random: &mut Random, plain: &mut Nested, path: &[usize]) -> (Edit, Vec<usize>) {
    let (mut path, mut moves) = (path.to_vec(), Vec::new());
    for _ in 0..=random.below(3) {
        let point = Point::new(1 + random.below(3), 1 + random.below(3)).unwrap();
        if plain.board(&path, SIZE, |same| same).get(point).is_none() {
            let played = (Color::ALL[path.len() % 2], Move::from(point));
            let index = plain.at(&path).play(played);
            path.push(index);
            moves.push(played.1);
        }
    }
    (Edit::Play(moves), path)
}

#[test]
fn every_edit_agrees_with_nested_lists_and_leaves_earlier_versions_whole() {
    let mut random = Random::new(14);
    for _ in 0..30 {
        let (tree, mut plain) = (tree("(;SZ[5])(;B[aa]C[another game])"), Nested::default());
        let (other, mut history) = (Nested::of(tree.games().nth(1).unwrap()), Vec::new());
        let (mut versions, mut version) = Versions::new(tree);
        for round in 0..80 {
            let paths = plain.paths();
            let path = paths[random.below(paths.len())].clone();
            let (edit, reached) = match (random.below(10), path.split_last()) {
                (0, Some((&index, parent))) => {
                    plain.at(parent).children.remove(index);
                    (Edit::Delete, parent.to_vec())
                }
                (1 | 2, _) => {
                    plain.promote(&path);
                    (Edit::Promote, vec![0; path.len()])
                }
                (3, _) => {
                    // Long enough for the garbage collector to run.
                    plain.at(&path).comment = round.to_string().repeat(50_000);
                    (Edit::Comment(plain.at(&path).comment.clone()), path.clone())
                }
                (4, _) => {
                    let symmetry = random.pick(Symmetry::ALL);
                    plain.map_points(&plain_symmetry(symmetry));
                    (Edit::Turn(symmetry), path.clone())
                }
                _ => play(&mut random, &mut plain, &path),
            };
            let (edited, led_to) = versions.edit(&version, &in_first_game(&path), &edit).unwrap();
            version = edited;
            let tree = versions.check_out(&version);
            assert!(led_to == in_first_game(&reached) && nested(tree) == plain, "round {round}");
            assert_eq!(tree.games().last().map(Nested::of).as_ref(), Some(&other));
            history.extend((random.below(4) == 0).then(|| (version.clone(), plain.clone())));
        }
        for (earlier, plain) in history {
            assert!(nested(versions.check_out(&earlier)) == plain);
        }
    }
}

#[test]
fn edits_take_no_memory_once_their_versions_are_gone() {
    let (mut versions, mut version) = Versions::new(tree(&"pass ".repeat(500)));
    let end = vec![0; 501];
    for round in 0..3000 {
        let edit = match round % 2 {
            0 => Edit::Comment(format!("{round:1000}")),
            _ => Edit::Turn(Symmetry::Clockwise),
        };
        version = versions.edit(&version, &end, &edit).unwrap().0;
        assert!(versions.edit_bytes() < 1 << 19);
    }
}

#[test]
fn a_turned_game_is_edited_as_it_lies_and_the_others_stay() {
    let mut turned = tree("(;SZ[5];B[aa])(;SZ[7]AB[ba];W[ca]TR[ca])");
    let edits = [
        Edit::Turn(Symmetry::Clockwise),
        Edit::Mark("a1".parse().unwrap(), Some(SignKind::Circle), String::new()),
        Edit::Play(vec!["b1".parse().unwrap()]),
        Edit::Turn(Symmetry::LeftRight),
    ];
    edits.iter().for_each(|edit| drop(apply(&mut turned, &[1, 0], edit).unwrap()));
    assert_eq!(turned, tree("(;SZ[5];B[aa])(;SZ[7]AB[ab];W[ac]CR[gg]TR[ac];B[fg])"));
}

fn paths_of_transpositions(text: &str, own: &[usize], most: usize) -> Vec<Vec<usize>> {
    let (mut versions, version) = Versions::new(tree(text));
    versions.transpositions(&version, own, most).unwrap().into_iter().map(|one| one.path).collect()
}

#[test]
fn transpositions_are_the_nodes_that_a_full_scan_finds() {
    let (mut random, mut found) = (Random::new(15), 0);
    for _ in 0..25 {
        let (mut versions, mut version) = Versions::new(tree("(;SZ[5])"));
        for step in 0..50 {
            // Half of the nodes are indexed, and the others come from edits.
            if step == 25 {
                let text =
                    write_tree(versions.check_out(&version), Format::Sgf, &Default::default());
                (versions, version) =
                    Versions::new(tree(str::from_utf8(&text.unwrap().bytes).unwrap()));
            }
            let mut plain = nested(versions.check_out(&version));
            let paths = plain.paths();
            let path = &paths[random.below(paths.len())];
            let edit = match random.below(12) {
                0 => Edit::Promote,
                1 if path.len() > 2 => Edit::Delete,
                2 => Edit::Turn(random.pick(Symmetry::ALL)),
                _ => play(&mut random, &mut plain, path).0,
            };
            version = versions.edit(&version, &in_first_game(path), &edit).unwrap().0;
        }
        let plain = nested(versions.check_out(&version));
        let paths = plain.paths();
        for own in &paths[1..] {
            let board = plain.board(own, SIZE, |same| same);
            let scanned = paths.iter().filter(|&path| path != own).filter_map(|path| {
                let fits = |&one: &Symmetry| plain.board(path, SIZE, plain_symmetry(one)) == board;
                Some((in_first_game(path), Symmetry::ALL.iter().copied().find(fits)?))
            });
            let ours = versions.transpositions(&version, &in_first_game(own), 12).unwrap();
            found += ours.len();
            let ours: Vec<_> = ours.into_iter().map(|one| (one.path, one.symmetry)).collect();
            assert_eq!(ours, scanned.take(12).collect::<Vec<_>>());
        }
    }
    assert!(found > 100);
}

#[test]
fn a_transposition_may_be_set_up_but_must_have_the_same_side_to_move() {
    let games = "(;B[hh];W[ig])(;AB[hh]AW[gg]PL[B])(;AB[hh]AW[ig]PL[W])(;SZ[19];B[hl];W[ik])\
        (;B[aa];W[ig];AE[aa]AB[hh];B[bb])";
    assert_eq!(paths_of_transpositions(games, &[0, 0, 0], 12), [vec![1], vec![4, 0, 0, 0]]);
}

#[test]
fn a_transposition_is_found_behind_any_number_of_other_games() {
    let games = format!(
        "(;B[hh];W[ig];B[aa]){}(;B[aa];W[ig];B[hh])",
        "(;B[hh];W[ig];B[ab])".repeat(90_000)
    );
    assert_eq!(paths_of_transpositions(&games, &[0; 4], 12), [[90_001, 0, 0, 0]]);
}

#[test]
fn marks_labels_and_stones_turn_with_the_board() {
    let mut turned = tree("(;SZ[5]AB[aa]LB[ba:x]XX[aa];W[ab]TR[ab]AR[aa:ca])");
    apply(&mut turned, &[0], &Edit::Turn(Symmetry::Clockwise)).unwrap();
    assert_eq!(turned, tree("(;SZ[5]AB[ea]LB[eb:x]XX[aa];W[da]TR[da]AR[ea:ec])"));
}

#[test]
fn a_set_up_position_replaces_the_moves_and_keeps_the_names() {
    let mut edited = tree("(;PB[Kim]AW[aa];B[hh])");
    let (mut board, point) = (Board::new(15).unwrap(), "a1".parse().unwrap());
    board.place(point, Color::Black).unwrap();
    let edits = [
        Edit::SetUp(Setup { board, turn: Color::Black }),
        Edit::Mark(point, Some(SignKind::Circle), String::new()),
        Edit::Mark(point, Some(SignKind::Label), "A".to_owned()),
        Edit::Play(vec!["b1".parse().unwrap()]),
    ];
    edits.iter().for_each(|edit| drop(apply(&mut edited, &[0], edit).unwrap()));
    assert_eq!(edited, tree("(;PB[Kim]AB[ao]PL[B]LB[ao:A];B[bo])"));
    let taken = apply(&mut edited, &[0], &Edit::Play(vec![point.into()]));
    assert_eq!(taken.unwrap_err().code(), "move-occupied");
}

#[test]
fn a_game_opens_at_its_end_and_a_library_at_its_start_unless_it_says_where() {
    assert_eq!(opening_path(&tree("h8 i9")), [0, 0, 0]);
    assert_eq!(opening_path(&tree("(;B[hh](;W[ii])(;W[ih]))")), [0]);
    assert_eq!(opening_path(&tree("(;B[hh](;W[ii];B[aa])(;W[ih]XS[1]))")), [0, 0, 1]);
    assert_eq!(opening_path(&tree("example.org/#g:H8I9J10,c:1")), [0, 0]);
}

#[test]
fn deleting_from_the_start_keeps_the_set_up_and_the_other_games() {
    let mut edited = tree("(;AW[aa](;B[hh])(;B[ii]))(;B[bb])");
    assert_eq!(apply(&mut edited, &[0], &Edit::Delete).unwrap(), [0]);
    assert_eq!(edited, tree("(;AW[aa])(;B[bb])"));
}

#[test]
fn a_line_is_played_up_to_a_thousand_moves() {
    let play = |count| apply(&mut tree("(;SZ[5])"), &[0], &Edit::Play(vec![Move::Pass; count]));
    assert_eq!(play(1000).unwrap().len(), 1001);
    assert_eq!(play(1001).unwrap_err().code(), "too-many-moves");
}

#[test]
fn an_annexed_line_leaves_the_main_line_as_long_as_it_was() {
    let mut game = tree("h8 i9");
    for name in ["a1", "a2"] {
        apply(&mut game, &[0, 0, 0], &Edit::Annex(vec![name.parse().unwrap()])).unwrap();
    }
    apply(&mut game, &[0, 0], &Edit::Annex(vec!["a3".parse().unwrap()])).unwrap();
    assert_eq!(game, tree("(;B[hh](;W[ig])(;W[ig](;B[ao])(;B[an]))(;W[am]))"));
}
