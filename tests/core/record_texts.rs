//! What a record says beside its moves: the rule, the size, the players, variations and more games.

use crate::tree::tree;
use star_omok::{
    Color, Ending, FileOptions, Format, Rule, convert, judge_game, read_game, read_tree,
};

#[test]
fn a_title_names_the_rule_and_the_size_in_many_ways() {
    let titles = [
        ("렌주룰", Some(Rule::Renju), 15),
        ("일반 룰 19줄", Some(Rule::Omok), 19),
        ("Size: 19\nRule: freestyle", Some(Rule::Freestyle), 19),
        ("[BoardSize \"17\"]\n[Rule \"Sakata\"]", Some(Rule::Renju), 17),
        ("Board 7, round 2", None, 15),
    ];
    for (title, rule, size) in titles {
        let game = read_game(&format!("{title}\nh8 i9"), None).unwrap();
        assert_eq!((game.rule(), game.size(), game.moves().len()), (rule, size, 2), "{title}");
    }
    for label in ["Soosõrv-8", "SOOSÕRV", "Tarannikov", "连珠"] {
        assert_eq!(read_game(&format!("(;RU[{label}])"), None).unwrap().rule(), Some(Rule::Renju));
    }
}

#[test]
fn each_format_gives_the_tree_that_its_sgf_does() {
    let rif = r#"<?xml version="1.0"?><!-- &copy; --><database>
        <rule id="1" name="Classic" category="1"/><rule id="2" name="Gomoku swap2" category="2"/>
        <player id="1" name="A" surname="Kim"/><player id="2" surname="O&apos;Lee"/>
        <tournament id="1" name="Cup"/>
        <game rule="1" black="1" white="2" bresult="0.5" tournament="1"><move>h8 i9</move></game>
        <game rule="2" black="2" bresult="0"><move></move><info>a & b</info></game></database>"#;
    let pairs = [
        (
            rif,
            "(;RU[renju]PB[A Kim]PW[O'Lee]RE[0]EV[Cup];B[hh];W[ig])(;RU[standard]PB[O'Lee]RE[W+])",
        ),
        ("{[C5][甲][乙][先手胜][2027][杯];B(H,8)}", "(;PB[甲]PW[乙]RE[B+]DT[2027]EV[杯];B[hh])"),
        ("1. h8 i9 (1... h9 i10) (g9) 2. j10", "(;B[hh](;W[ig];B[jf])(;W[hg];B[if])(;W[gg]))"),
        ("renju\nh8 i9\nGame 2\nh8 h9\n", "(;RU[renju];B[hh];W[ig])(;RU[renju];B[hh];W[hg])"),
        ("1국\nh8\ni9\n\nGame 2: a1 a2", "(;B[hh];W[ig])(;B[ao];W[an])"),
        ("h8 i9 1-0\na1 a2 0-1", "(;B[hh];W[ig])(;B[ao];W[an])"),
        ("H8{A1}{}\nI9{}{A1}", "(;AB[ao]PL[B];B[hh])(;AW[ao];B[ig])"),
        (
            "Piskvorky 15x15\t0:0\t1\n8\t8\t0\nONE\nhomo-2 Kim\n0\n1\tRenju",
            "(;RU[renju]PB[Kim]PW[ONE];B[hh])",
        ),
    ];
    for (text, sgf) in pairs {
        assert_eq!(tree(text), tree(sgf), "{text}");
    }
}

#[test]
fn a_diagram_is_a_game_of_set_up_stones() {
    let diagrams = [
        "┌┬┬┬┐\n├●┼┼┤\n├┼○┼┤\n├┼┼┼┤\n└┴┴┴●",
        "  A B C D E\n5 · · · · · 5\n4 · ● · · · 4\n3 · · ○ · · 3\n2 · · · · · 2\n1 · · · · ● 1",
        "Problem\n-------\n.....\n.X...\n..O..\n.....\n....x\n",
        "+-+-+-+-+\n| | | | |\n+-X-+-+-+\n+-+-O-+-+\n+-+-+-+-+\n+-+-+-+-X",
        "흑: O 백: X\n.....\n.O...\n..X..\n.....\n....O",
        "X = black, O = white\n.....\n.X...\n..O..\n.....\n....X",
        "-----\n-X---\n--O--\n-----\n----X",
        "0 0 0 0 0\n0 1 0 0 0\n0 0 2 0 0\n0 0 0 0 0\n0 0 0 0 1",
    ];
    for diagram in diagrams {
        assert_eq!(tree(diagram), tree("(;SZ[5]AB[bb][ee]AW[cc])"), "{diagram}");
    }
    let captioned = read_game(&format!("렌주룰, 흑 차례\n{}", diagrams[0]), None).unwrap();
    let turn = captioned.positions(Rule::Renju).last().unwrap().turn();
    assert_eq!((captioned.rule(), turn), (Some(Rule::Renju), Color::Black));
}

#[test]
fn an_old_comment_ends_at_its_top_bit() {
    let header = [&b"\xffRenLib\xff\x03\x00"[..], &[0xff; 10]].concat();
    let library = [&header[..], b"\x78\x20g\xfd\x69\x20ab\xe3\0\x5a\x40"].concat();
    let read = read_tree(&library, &Default::default()).unwrap().tree;
    assert_eq!(read, tree("(;B[hh]C[gå];W[ig]C[abc];B[jf])"));
}

#[test]
fn half_a_character_before_a_bracket_is_named() {
    let error =
        read_tree(b"(;CA[GB2312];B[hh]\nLB[aa:\xb0];W[ii])", &Default::default()).unwrap_err();
    assert_eq!(
        (error.code(), error.line(), error.column()),
        ("sgf-half-character", Some(2), Some(7))
    );
}

#[test]
fn an_encoding_that_lacks_a_character_names_one_that_has_it() {
    let mut options = FileOptions::default();
    options.lib_encoding = Some("GBK".to_owned());
    for (comment, other) in [("오목", "EUC-KR"), ("오목 🙂", "UTF-8")] {
        let written = convert(format!("(;B[hh]C[{comment}])").as_bytes(), Format::Lib, &options);
        assert!(written.unwrap().warnings[0].to_string().contains(other));
    }
}

#[test]
fn two_passes_in_a_row_draw_a_game_of_renju() {
    let ending = |text, rule| judge_game(&read_game(text, None).unwrap(), rule);
    let drawn = ending("h8 pass pass i9", Rule::Renju);
    assert_eq!((drawn.ending, drawn.winner, drawn.last_move), (Ending::TwoPasses, None, Some(3)));
    assert_eq!(ending("h8 pass i9 pass", Rule::Renju).ending, Ending::Unfinished);
    assert_eq!(ending("h8 pass pass", Rule::Standard).ending, Ending::Unfinished);
}

#[test]
fn a_colour_may_follow_its_move_and_a_hyphen_may_part_a_point() {
    let plain = star_omok::read_game("h8 i9 j10", None);
    let texts = [
        "h8(흑) i9(백) j10(흑)",
        "1. h8 (B)\n2. i9 (W)\n3. j10 (B)",
        "(흑) h8 (백) i9 (흑) j10",
        "H-8 I-9 J-10",
        "1. H-8, 2. I-9, 3. J-10",
        "Group B-2, Table C-3\nh8 i9 j10",
    ];
    for text in texts {
        assert_eq!(star_omok::read_game(text, None), plain, "{text}");
    }
    for text in ["h8(백) i9(흑)", "h8(흑) i9(백) j10(백)"] {
        assert_eq!(star_omok::read_game(text, None).unwrap_err().code(), "move-color", "{text}");
    }
    assert!(star_omok::read_game("H-8 I-9 j10", None).is_err());
}
