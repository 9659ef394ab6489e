//! Whole trees through files and links.

use crate::plain::tree::Nested;
use crate::tree::tree;
use proptest::collection::vec;
use proptest::prelude::*;
use star_omok::internals::link::tree as link;
use star_omok::internals::record::{doubts, limits::MAX_RECORD, read::Opened};
use star_omok::{
    Error, FileOptions, Format, Rule, Tree, convert, read_game, read_tree, write_tree,
};

const HEADER: &[u8] = b"\xffRenLib\xff\x03\x04\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff";

fn written(tree: &Tree, format: Format) -> Vec<u8> {
    write_tree(tree, format, &Default::default()).unwrap().bytes
}

fn read(bytes: &[u8]) -> Tree {
    read_tree(bytes, &Default::default()).unwrap().tree
}

fn in_encoding(name: &str) -> FileOptions {
    let mut options = FileOptions::default();
    options.encoding = Some(name.to_owned());
    options
}

fn codes(warnings: &[Error]) -> Vec<&'static str> {
    warnings.iter().map(Error::code).collect()
}

fn escaped(text: &str) -> String {
    text.replace('\\', "\\\\").replace(']', "\\]").replace('[', "\\[")
}

/// Full of what SGF's syntax is made of.
const TEXT: &str = "([a-z\\[\\]\\\\:;() \n가表]|;B\\[hh){1,8}";

/// A move's point, its comment, the SGF of its other notes, and its children.
#[derive(Clone, Debug)]
struct Drawn(String, String, String, Vec<Drawn>);

fn drawn(note: impl Strategy<Value = String> + 'static) -> impl Strategy<Value = Drawn> {
    let notes = vec(note, 0..3).prop_map(|notes| notes.concat());
    let own = ("([a-o]{2})?", prop_oneof![Just(String::new()), TEXT], notes).boxed();
    let leaf = own.clone().prop_map(|(at, comment, notes)| Drawn(at, comment, notes, Vec::new()));
    leaf.prop_recursive(6, 40, 3, move |inner| {
        (own.clone(), vec(inner, 1..4))
            .prop_map(|((at, comment, notes), children)| Drawn(at, comment, notes, children))
    })
}

fn label() -> impl Strategy<Value = String> {
    ("[a-o]{2}", TEXT).prop_map(|(at, text)| format!("LB[{at}:{}]", escaped(&text)))
}

fn any_note() -> impl Strategy<Value = String> {
    let unknown =
        ("[X-Z][A-R]", TEXT).prop_map(|(name, text)| format!("{name}[{}]", escaped(&text)));
    prop_oneof![label(), unknown, "(CR|MA|SQ|TR)\\[[a-o]{2}\\]", "TR\\[[a-c]{2}:[d-e]{2}\\]"]
}

impl Drawn {
    fn sgf(&self, depth: usize) -> String {
        let Self(at, comment, notes, children) = self;
        let below: String =
            children.iter().map(|one| format!("({})", one.sgf(depth + 1))).collect();
        format!(";{}[{at}]C[{}]{notes}{below}", ["B", "W"][depth % 2], escaped(comment))
    }

    fn is_like(&self, nested: &Nested) -> bool {
        let name = match self.0.as_bytes() {
            &[col, row] => format!("{}{}", char::from(col), 15 - (row - b'a')),
            _ => "pass".to_owned(),
        };
        nested.played.is_some_and(|played| played.1.to_string() == name)
            && (&nested.comment, nested.children.len()) == (&self.1, self.3.len())
            && self.3.iter().zip(&nested.children).all(|(drawn, nested)| drawn.is_like(nested))
    }

    fn is_in(&self, tree: &Tree) -> bool {
        self.is_like(&Nested::of(tree.games().next().unwrap()).children[0])
    }
}

/// Each label with its point, in no order.
fn labels(tree: &Tree) -> Vec<(String, Option<String>)> {
    let nodes = star_omok::internals::report::record::nodes(tree).into_iter().enumerate();
    let mut all: Vec<_> = nodes
        .flat_map(|(index, node)| {
            node.signs.into_iter().map(move |sign| (format!("{index} {}", sign.point), sign.label))
        })
        .collect();
    all.sort();
    all
}

proptest! {
    #![proptest_config(crate::round_trips::seeded())]

    #[test]
    fn sgf_and_links_lose_nothing(first in drawn(any_note()), second in drawn(any_note())) {
        let text = format!("(;PB[a]AB[aa]PL[W]{})(;SZ[19];C[no move]{})", first.sgf(0), second.sgf(1));
        let tree = tree(&text);
        prop_assert!(first.is_in(&tree));
        prop_assert_eq!(&read(&written(&tree, Format::Sgf)), &tree);
        let (code, is_whole) = link::write(&tree, &[1, 0], 1, Rule::Caro, usize::MAX).unwrap();
        let study = link::read(&code).unwrap().unwrap();
        prop_assert_eq!((is_whole, study.shown, study.rule, study.line[0]), (true, 1, Rule::Caro, 1));
        prop_assert_eq!(study.tree, tree);
    }

    #[test]
    fn a_library_keeps_moves_comments_and_labels(first in drawn(label())) {
        let tree = tree(&format!("(;{})", first.sgf(0)));
        let library = written(&tree, Format::Lib);
        let again = read(&library);
        prop_assert!(first.is_in(&again));
        prop_assert_eq!(labels(&again), labels(&tree));
        prop_assert_eq!(written(&again, Format::Lib), library);
    }

    #[test]
    fn psq_keeps_every_game_whatever_the_players_are_called(
        names in vec("[A-Z][a-z]{2,5}|-1|8,8,0|1,Renju|Piskvorky 9x9|\\(;B", 2),
        points in vec(0..15u8, 0..8),
    ) {
        let moves = points.iter().zip('a'..).enumerate();
        let moves: String = moves
            .map(|(at, (row, col))| format!(";{}[{col}{}]", ["B", "W"][at % 2], char::from(b'a' + row)))
            .collect();
        let games = tree(&format!("(;PB[{}]PW[{}]{moves})(;SZ[9]{{}};B[aa])", names[0], names[1]));
        let again = read(&written(&games, Format::Psq));
        let lines = |tree: &Tree| tree.games().map(Nested::of).collect::<Vec<_>>();
        prop_assert_eq!((lines(&again), again.main_line()), (lines(&games), games.main_line()));
    }
}

#[test]
fn what_is_not_understood_is_written_as_it_came() {
    let text = r"(;GM[1]AP[a\:b:3]RU[RIF]ZZ[1][x\]y];B[hh]LB[zz:far];AE[hh]PL[B])";
    let saved = String::from_utf8(written(&tree(text), Format::Sgf)).unwrap();
    for part in ["GM[1]", r"AP[a\:b:3]", "RU[RIF]", r"ZZ[1][x\]y]", "LB[zz:far]", ";PL[B]AE[hh]"] {
        assert!(saved.contains(part), "{part} in {saved}");
    }
}

#[test]
fn a_library_is_read_and_written_byte_for_byte() {
    let nodes: &[u8] =
        b"\0\x08top\0\x78\x04\x68\x99\0\x01t\x08a\r\nb\0\0A\0\0\x40\x69\xc0\x11\x43\0\x01far\0";
    let library = [HEADER, nodes].concat();
    let sgf = "(;C[top];B[hh]XS[1]TR[hg]LB[hg:A][ab:far](;W[hg]C[t\na\nb];B[])(;W[ig]))";
    assert_eq!(read(&library), tree(sgf));
    assert_eq!(written(&tree(sgf), Format::Lib), library);
}

#[test]
fn old_and_unfinished_libraries_and_pos_files_open() {
    let files = [
        b"\x78\0\x69\0\0\0\x5a\x40".to_vec(),
        [HEADER, b"\x78\0\x69\0\0\0\x5a\0"].concat(),
        b"\x04\x70\x62\xf0\x54".to_vec(),
    ];
    for file in files {
        assert_eq!(read(&file), tree("h8 i9 pass j10"));
    }
    assert_eq!(read(b"\x03\0\x11\x10"), tree("a15 c14 b14"), "a .pos that parses as a library too");
    let wide: Vec<u8> = "xiao wins\nh8 i9".bytes().flat_map(|byte| [byte, 0]).collect();
    assert_eq!(read(&wide), tree("h8 i9"));
    let taken = read_tree(&[HEADER, b"\x78\0\x78\x40"].concat(), &Default::default()).unwrap();
    assert_eq!(codes(&taken.warnings), ["move-occupied"]);
}

#[test]
fn a_damaged_or_oversized_file_is_refused() {
    let bush = b"\x78\xc0".repeat(4_000_001);
    let files = [
        ([HEADER, b"\x78\0\x70\0"].concat(), "damaged-lib", "byte 22"),
        ([HEADER, b"\x78\x08cut"].concat(), "damaged-lib", "byte 22"),
        ([HEADER, b"\x78"].concat(), "damaged-lib", "byte 20"),
        (HEADER[..12].to_vec(), "damaged-lib", "byte 12"),
        (b"\xffRenLib\xff\x03\x05".to_vec(), "newer-lib", "3.5"),
        ([HEADER, &[0; 4000]].concat(), "too-many-moves", "1000"),
        ([HEADER, &bush].concat(), "tree-too-large", "4000000"),
        (format!("(;SZ[22]TR{})", "[aa:vv]".repeat(9000)).into(), "tree-too-large", "4000000"),
        (
            format!("(;SZ[22]{})", "(;B[aa]TR[aa:vv])".repeat(9000)).into(),
            "tree-too-large",
            "4000000",
        ),
        ("(;B[aa]".repeat(100_000).into(), "too-many-moves", "1000"),
        ("(;".repeat(100_000).into(), "sgf-unclosed", "bracket"),
        (vec![b' '; MAX_RECORD + 1], "too-large", "64 MiB"),
    ];
    for (file, code, words) in files {
        let error = read_tree(&file, &Default::default()).unwrap_err();
        assert!(error.code() == code && error.to_string().contains(words), "{code}: {error}");
    }
}

#[test]
fn text_is_decoded_before_it_is_parsed() {
    // Each name's last byte is a backslash.
    let names: [(&str, &[u8], &str); 3] =
        [("Big5", b"\xb3\\\xa5\\", "許功"), ("sjis", b"\x95\\", "表"), ("cp936", b"\x81\\", "乗")];
    for (encoding, bytes, name) in names {
        let expected = tree(&format!("(;PB[{name}];B[hh])"));
        let file = |named: &str| [b"(;CA[", named.as_bytes(), b"]PB[", bytes, b"];B[hh])"].concat();
        assert_eq!(read(&file(encoding)), expected);
        assert_eq!(read_tree(&file("UTF-8"), &in_encoding(encoding)).unwrap().tree, expected);
        let wrong = read_tree(&file("UTF-8"), &Default::default()).unwrap();
        assert_eq!(
            (codes(&wrong.warnings), wrong.tree.main_line()),
            (vec!["garbled"], expected.main_line())
        );
    }
    let library = [HEADER, b"\0\0\x78\x48\xbf\xc0\xb8\xf1\0\0"].concat();
    assert_eq!(codes(&read_tree(&library, &in_encoding("UTF-8")).unwrap().warnings), ["garbled"]);
    let korean = read_tree(&library, &in_encoding("EUC-KR")).unwrap().tree;
    assert_eq!((&korean, written(&korean, Format::Lib)), (&tree("(;B[hh]C[오목])"), library));
    assert_eq!(read_tree(b"h8", &in_encoding("klingon")).unwrap_err().code(), "unknown-encoding");
}

#[test]
fn a_format_says_what_it_leaves_out() {
    let losses = |text: &str, format| {
        convert(text.as_bytes(), format, &Default::default()).map(|file| codes(&file.warnings))
    };
    assert_eq!(losses("(;B[hh]C[x](;W[aa])(;W[bb]))", Format::Lib), Ok(vec![]));
    assert_eq!(losses("(;PB[Kim]AW[aa])", Format::Lib), Ok(vec!["left-out", "setup-as-moves"]));
    assert_eq!(losses("(;RU[renju];B[hh])", Format::Lib), Ok(vec!["lib-rule"]));
    assert_eq!(losses("(;SZ[19])", Format::Lib).unwrap_err().code(), "lib-size");
    assert_eq!(losses("(;B[hh]C[x];W[])", Format::Psq), Ok(vec!["main-line-only", "psq-pass"]));
    assert_eq!(losses("(;B[hh])(;B[aa])", Format::Psq), Ok(vec![]));
    assert_eq!(losses("(;B[hh])(;B[aa])", Format::Moves), Ok(vec!["main-line-only"]));
    let merged = written(&tree("(;AB[aa][bb];C[x];W[cc])(;W[dd])"), Format::Lib);
    assert_eq!(read(&merged), tree("(;(;B[aa];W[];B[bb]C[x];W[cc])(;B[];W[dd]))"));
}

#[test]
fn a_verdict_that_rests_on_an_assumption_is_doubted() {
    let doubt = |text| {
        doubts::JudgedGame::new(&read_game(text, None).unwrap(), Rule::Standard).rule_doubt()
    };
    assert!(doubt("h8 a1 i8 a3 j8 a5 k8 a7 l8").is_none());
    assert!(doubt("15x15 standard\ng8 a1 i8 a3 h7 a5 h9 a7 h8").is_none());
    assert!(doubt("g8 a1 i8 a3 h7 a5 h9 a7 h8").unwrap().to_string().contains("renju, omok"));
    // The three along row 8 is open only if the board goes on past column o.
    let size_doubt = |text: &str| {
        let entry = Opened::from(text.to_owned()).first_entry(None).unwrap();
        let game = entry.tree.main_line().unwrap();
        let judged = doubts::JudgedGame::new(&game, Rule::Renju);
        entry.unsized_from.and_then(|edge| judged.size_doubt(edge)).is_some()
    };
    let moves = "m8 a1 o8 a3 n7 a5 n9 a7 n8";
    assert!(size_doubt(moves) && !size_doubt(&format!("15x15 {moves}")) && !size_doubt("h8 i9"));
    assert!(size_doubt("(;B[mh];W[aa];B[oh];W[ac];B[ng];W[ae];B[ni];W[ag];B[nh])"));
}

#[test]
fn a_link_to_a_big_tree_holds_its_line_alone() {
    let big =
        tree(&format!("(;PB[Kim]RU[RIF]AW[aa]C[{}];B[hh](;W[ii])(;W[ih];B[jj]))", "x".repeat(500)));
    let (code, is_whole) = link::write(&big, &[0, 0, 1], 2, Rule::Standard, 400).unwrap();
    let study = link::read(&code).unwrap().unwrap();
    assert_eq!((is_whole, study.line, study.shown), (false, vec![0; 4], 2));
    assert_eq!(study.tree, tree("(;PB[Kim]RU[renju]AW[aa];B[hh];W[ih];B[jj])"));
    for at in 2..code.len() {
        assert_eq!(link::read(&code[..at]).unwrap_err().code(), "damaged-link");
    }
}

#[test]
fn a_last_move_that_was_said_to_be_no_move_is_kept_in_a_library() {
    let library =
        |sgf: &str| convert(sgf.as_bytes(), Format::Lib, &FileOptions::default()).unwrap().bytes;
    assert_eq!(library("(;B[hh];W[hg]XN[1])"), library("(;B[hh];W[hg])"));
}

#[test]
fn a_comment_on_a_last_move_that_is_no_move_is_kept() {
    assert_eq!(read(&[HEADER, b"\x78\0\x69\x4ac\0"].concat()), tree("(;B[hh];W[ig]C[c]XN[1])"));
}

#[test]
fn what_would_be_too_large_to_read_back_is_not_written() {
    // Each of these bytes takes three in UTF-8.
    let comment = vec![0x80; MAX_RECORD / 3 + 1];
    let library = [HEADER, b"\x78\x48", &comment, &b"\0\0"[comment.len() % 2..]].concat();
    let mut options = FileOptions::default();
    options.encoding = Some("windows-1252".to_owned());
    assert_eq!(convert(&library, Format::Sgf, &options).unwrap_err().code(), "too-large-to-write");
    assert!(read_tree(&convert(&library, Format::Lib, &options).unwrap().bytes, &options).is_ok());
}

#[test]
fn a_library_is_no_text() {
    let game = read_game("h8", None).unwrap();
    assert_eq!(star_omok::write_game(&game, Format::Lib).unwrap_err().code(), "unknown-name");
}
