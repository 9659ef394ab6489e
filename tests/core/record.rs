use crate::game::random_game;
use star_omok::internals::random::Random;
use star_omok::internals::record::read_games;
use star_omok::internals::text::decode::decode;
use star_omok::{Format, Move, Rule, read_game, write_game};

fn moves(text: &str) -> String {
    read_game(text, None)
        .unwrap_or_else(|error| panic!("{text}: {error}"))
        .moves()
        .iter()
        .map(|&point| Move::from(point).to_string())
        .collect::<Vec<_>>()
        .join(" ")
}

#[test]
fn what_is_written_reads_back_as_the_same_game() {
    let mut random = Random::new(5);
    for round in 0..400 {
        let game = random_game(
            &mut random,
            5 + round % 18,
            Rule::ALL.get(round % 7).copied(),
            round % 100 * 5,
        );
        for &format in Format::ALL {
            assert_eq!(read_game(&write_game(&game, format), None).as_ref(), Ok(&game), "{format}");
        }
    }
}

#[test]
fn one_game_reads_the_same_however_it_was_saved() {
    let texts = [
        "h8i9j10",
        "H8, I9, J10",
        "1. h8 i9 2. j10",
        "1.h8 2.i9 3.j10",
        "h8-i9-j10",
        "\u{feff}ｈ８　ｉ９\r\nｊ１０\u{200b}",
        "기보 1\n```text\nh8 i9 j10\n```",
        "Moves: [\"h8\", \"i9\", \"j10\"]",
        "Piskvorky 15x15, 11:11, 0\r\n8,8,120\r\n9,7,0\r\n10,6,31\r\nONE.ZIP\r\n2pela.zip\r\n-1\r\n",
        "Piskvorky 15x15, 11:11, 0\n8,8,120\n9,7,0\n10,6,31\n1,Tournament\n",
        "(;GM[4]SZ[15];B[hh];W[ig];B[jf])",
        "title\n( ;GM[1]C[a \\] and (;B[aa\\]) \\\\];;B [hh](;W[ig]C[x];B[jf](;N[end]))(;W[aa]))(;B[bb])",
        "(;AB[hh][jf]AW[ig])",
    ];
    for text in texts {
        assert_eq!(moves(text), "h8 i9 j10", "{text}");
    }
}

#[test]
fn labels_in_another_encoding_do_not_hide_the_moves() {
    // The second byte of a GBK character can be a backslash or a bracket.
    for label in [&b"\xb0\xa1"[..], b"\x81\\", b"\x81]x", b"Jos\xe9"] {
        let bytes = [b"(;CA[UTF-8]PB[", label, b"];B[hh]C[", label, b"];W[ig])"].concat();
        assert_eq!(moves(&decode(&bytes).unwrap()), "h8 i9");
    }
}

#[test]
fn passes_sizes_and_rules_are_read() {
    assert_eq!(moves("(;B[hh];W[];B[tt];W[aa];W[ab])"), "h8 pass pass a15 pass a14");
    assert_eq!(moves("(;SZ[20];B[tt])"), "t1");
    assert_eq!(read_game("t19", Some(20)).unwrap().size(), 20);
    assert_eq!(read_game("(;SZ[9];B[aa])", Some(20)).unwrap().size(), 9);
    assert_eq!(
        read_game("Piskvorky 15x15, 1:1, 0\n-1\n1,Freestyle15_2", None).unwrap().rule(),
        Some(Rule::Freestyle)
    );
    assert_eq!(read_game("(;RU[Japanese];B[aa])", None).unwrap().rule(), None);
    assert_eq!(read_games("(;B[aa](;W[bb])(;W[cc]))\n(;B[dd])", None).unwrap().count(), 2);
}

#[test]
fn a_fault_names_its_move_and_its_place() {
    let faults = [
        ("h8 i9\n  h8", "move-occupied", (2, 3), "Move 3"),
        ("h8 p9", "move-off-board", (1, 4), "Move 2"),
        ("h8 z99", "move-off-board", (1, 4), "Move 2"),
        ("h8 i j10", "bad-move", (1, 4), "Move 2"),
        ("h8 i12345", "bad-move", (1, 4), "Move 2"),
        ("hh i9", "bad-move", (1, 1), "Move 1"),
        ("Piskvorky 15x15, 1:1, 0\n8,8,0\n16,1,0", "move-off-board", (3, 1), "Move 2"),
        ("Piskvorky 15x15, 1:1, 0\n8,8,0\n0,0,0", "move-off-board", (3, 1), "Move 2"),
        ("Piskvorky 15x15, 1:1, 0\n8,8,0\n9,x,0", "bad-move", (3, 1), "Move 2"),
        ("Piskvorky 15x15, 1:1, 0\n8,8,0\noops\n9,9,0", "bad-move", (3, 1), "Move 2"),
        ("Piskvorky 15x20, 1:1, 0", "board-size", (1, 1), "15x20"),
        ("(;B[hh]\r\n;W[hh])", "move-occupied", (2, 4), "Move 2"),
        ("(;SZ[99])", "board-size", (1, 6), "99"),
        ("(;B[hh];W[ig", "sgf-unclosed", (1, 10), "bracket"),
        ("(;B[hh];AE[hh])", "sgf-setup", (1, 12), "mid-game"),
        ("", "no-game", (1, 1), "Expected"),
        ("hello there", "no-game", (1, 1), "Expected"),
    ];
    for (text, code, place, words) in faults {
        let error = read_game(text, None).unwrap_err();
        assert_eq!((error.code(), error.line().zip(error.column())), (code, Some(place)), "{text}");
        assert!(error.to_string().contains(words), "{error}");
    }
}
