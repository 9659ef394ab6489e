use star_omok::internals::text::decode::decode;
use star_omok::{Color, Format, Move, Rule, read_game, write_game};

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
        "(;FF[3]GaMe[4];Black[hh]Comment[x];White[ig];b[jf])",
        "(;PW[[JP]Sato (4d)];B[hh];W[ig];B[jf])",
        "(;B[hh];W[ig];B[jf](;N[a])(;W[zz]))",
        "H8I9J10{}{}",
        "1. h8! i9?! 2. j10 white 3. -- resigns 1-0",
        "[Event \"A1 cup\"]\n[Black \"b52\"]\n\n1. h8 i9 2. j10 black 1/2-1/2",
        "1 h8 2 i9 3 j10",
        "2027-01-06 Kim vs Lee\nMoves: h8\ni9\nj10",
        "https://example.org/a1/#g:H8I9J10,c:1",
        "h8_i9_j10",
        "h8/i9/j10",
        "h8/i9 j10 흑 불계승",
        "①H8 ② I9 ③ J10",
        "h8 i9\n\nj10",
        "(h8) (i9) (j10)",
        "(1) h8 (2) i9 (3) j10",
        "흑 H8\n백 I9\n흑 J10",
        "1수 흑H8, 2수 백I9, 3수 흑J10",
        "Black: h8 White: i9 Black: j10",
        "1. h8 i9 (1... h9 i10 (2. a1)) [1... g9] 2. j10",
        "(;QPR[hh,ig,jf])",
        "(;B[hh];QSLW[ig];B[jf]5A[aa][bb])",
        "Look: https://example.org/board?x=1&mv=778695#top",
        "15\r\n15\r\n3\r\n7 7\r\n6 8\r\n5 9\r\n",
        "{[C5][甲][乙][后手胜][2027][杯];B(H,8)MARK[1];\n W(I, 9);B(J,10);}",
        "<game id=\"7\" opening=\"d4\">\n<move>h8 i9\nj10</move>\n</game>",
    ];
    for text in texts {
        assert_eq!(moves(text), "h8 i9 j10", "{text}");
    }
}

#[test]
fn labels_in_another_encoding_do_not_hide_the_moves() {
    // The second byte of a GBK character can be a backslash or a bracket.
    for label in [&b"\xb0\xa1"[..], b"\xb3\\\xa5\\", b"\x81\\", b"\x81]x", b"Jos\xe9"] {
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
    let rules = [
        ("0", Rule::Freestyle),
        ("1", Rule::Standard),
        ("4", Rule::Renju),
        ("RIF", Rule::Renju),
        ("Standard Renju", Rule::Renju),
    ];
    for (label, rule) in rules {
        assert_eq!(read_game(&format!("(;RU[{label}])"), None).unwrap().rule(), Some(rule));
    }
    let fast = read_game("Piskvorky 15x15, 0:0, 0\n-1\n2,Fastgame", None).unwrap();
    assert_eq!(fast.rule(), Some(Rule::Freestyle));
    for heading in ["17 x 17\n", "Size: 17 × 17\n", "17*17 "] {
        let game = read_game(&format!("{heading}q17 a1"), None).unwrap();
        assert_eq!((game.size(), game.moves().len()), (17, 2));
    }
}

#[test]
fn stones_are_set_up_with_either_side_to_move() {
    let turn = |text| read_game(text, None).unwrap().positions(Rule::Renju).last().unwrap().turn();
    assert_eq!(moves("(;AB[aa:bb]AW[oo])"), "a15 o1 b15 pass a14 pass b14");
    assert_eq!(moves("(;AB[aa][bb];AE[aa])"), "b14");
    assert_eq!(moves("C3D4\n{A1A2}{O15}"), "a1 o15 a2 pass c3 d4");
    assert_eq!(turn("(;AB[aa])"), Color::White);
    for (text, color) in [("(;AB[aa]PL[B])", Color::Black), ("(;PL[W])", Color::White)] {
        let game = read_game(text, None).unwrap();
        assert_eq!(turn(text), color);
        assert_eq!(read_game(&write_game(&game, Format::Sgf).unwrap(), None), Ok(game));
    }
}

#[test]
fn piskvork_is_told_that_two_people_play() {
    let written = write_game(&read_game("h8", None).unwrap(), Format::Psq).unwrap();
    assert_eq!(written, "Piskvorky 15x15, 0:0, 0\n8,8,0\nhomo-1\nhomo-2\n-1\n");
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
        ("(;PB[Kim;B[hh];W[ii])", "sgf-unclosed", (1, 5), "bracket"),
        ("(;B[hh];W ii;B[jj])", "sgf-stray", (1, 9), "W ii"),
        ("(;B[hh]);W[ii])", "sgf-stray", (1, 9), "W[ii]"),
        ("(;B[hh](;W[ii])", "sgf-unclosed", (1, 1), "bracket"),
        ("Piskvorky 15x15, 1:1, 0\n8,8,0\nx,9,0", "bad-move", (3, 1), "Move 2"),
        ("Piskvorky 15x15, 1:1, 0\n8,8,0\n-1\n9,9,0", "bad-move", (4, 1), "Move 2"),
        ("h8 17 j10", "bad-move", (1, 4), "Move 2"),
        ("18 h9 j10", "bad-move", (1, 1), "Move 1"),
        ("ㅓ10 a1 b2", "bad-move", (1, 1), "Move 1"),
        ("н8 ш9\nj10", "bad-move", (1, 1), "Move 1"),
        ("1. hh\n2. i9", "bad-move", (1, 4), "Move 1"),
        ("black: h8 h9 h10\nwhite: a1 a2", "one-color", (1, 1), "alone"),
        ("h8 resign i9", "bad-move", (1, 4), "Move 2"),
        ("Group B2\nh8 i9", "doubtful-title", (1, 7), "B2"),
        ("D11\nh8 i9", "doubtful-title", (1, 1), "D11"),
        ("a1 b2\n1. h8 i9", "doubtful-title", (1, 1), "a1"),
        ("meet near gate c4", "doubtful-title", (1, 16), "c4"),
        ("<a>\n <move>h8 h8</move>", "move-occupied", (2, 11), "Move 2"),
        ("1. h8 2. i9 4. j10", "move-number", (1, 13), "move 3"),
        ("1. h8 i9 2. j10 3. a1", "move-number", (1, 17), "move 4"),
        ("", "no-game", (1, 1), "Expected"),
        ("h8 i9 j10\n\ng7 g8 f6", "doubtful-break", (3, 1), "blank"),
        ("h8 i9 j10 // k11", "doubtful-alternative", (1, 14), "brackets"),
        ("h8 i9 j10/k11 g7", "doubtful-alternative", (1, 11), "brackets"),
        ("h8 i9 j10 i8 5. g7, g8", "doubtful-alternative", (1, 14), "brackets"),
        ("5. h8 6. i9", "move-number", (1, 1), "move 1"),
        ("1. h8 i9 (1... h9) 2. j10 a1 4. a2", "move-number", (1, 30), "move 5"),
        ("흑 h8 흑 i9", "move-color", (1, 6), "Move 2"),
        ("White h8 i9", "move-color", (1, 1), "Move 1"),
        ("Rule: pente\nh8 i9", "unknown-rule", (1, 7), "pente"),
        ("Size: 99\nh8 i9", "board-size", (1, 7), "99"),
        ("(;QPR[hh,ig,ii];QSLB[gi])", "sgf-unknown-move", (1, 22), "QSLB"),
        ("x.org/?mvs=77868", "bad-move", (1, 16), "Move 3"),
        ("x.org/?mvs=7786\nthen j10", "stray-move", (2, 6), "j10"),
        ("15\n15\n3\n7 7\n6 8\n", "move-count", (3, 1), "3 moves"),
        ("{[C5][a][b];B(H,8);B(I,9)}", "move-color", (1, 20), "Move 2"),
        ("{[C5][a][b];B(H,8);W(I,9)", "unclosed-record", (1, 1), "brace"),
        ("<games><game><move>h8 i9 j1", "damaged-xml", (1, 20), "cut short"),
        (".....\n..X..\n..?..\n.....\n.....", "diagram-character", (3, 3), "?"),
        (".....\n..X..\n......\n.....\n.....", "long-row", (3, 1), "6"),
        ("00000\n00100\n0020\n00000\n00000", "short-row", (3, 5), "4"),
    ];
    for (text, code, place, words) in faults {
        let error = read_game(text, None).unwrap_err();
        assert_eq!((error.code(), error.line().zip(error.column())), (code, Some(place)), "{text}");
        assert!(error.to_string().contains(words), "{error}");
    }
}

#[test]
fn what_is_no_record_is_refused_as_a_whole() {
    let refusals = [
        ("a picture of 16x16 dots", "no-game"),
        ("hello there", "no-game"),
        ("\u{fffd}PNG\r\n\u{1a}\n\rIHDR\u{8}\u{6} h8 (;)", "binary-file"),
    ];
    for (text, code) in refusals {
        let error = read_game(text, None).unwrap_err();
        assert_eq!((error.code(), error.line()), (code, None), "{text}");
    }
}
