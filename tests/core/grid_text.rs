use crate::boards::random_board;
use star_omok::internals::random::Random;
use star_omok::internals::text::decode::decode;
use star_omok::{Board, Budget, Error, Solution, Star, solve_star};

const STAR: &str = "....x....\n.x.B.x.K.\n..x...x..\n.x.x.L.x.\n....x....\n";

fn board() -> Board {
    random_board(&mut Random::new(6), 19, 20, 20)
}

fn as_pasted(text: &str) -> Vec<String> {
    let full_width = |symbol: char| match symbol {
        ' ' => '\u{3000}',
        '!'..='~' => char::from_u32(symbol as u32 + 0xfee0).unwrap(),
        _ => symbol,
    };
    let mut texts = ["\r\n", "\r", " \t\n", "\n\n", "\u{200b}\n", "\n    ", "\n> ", " "]
        .map(|end| text.replace('\n', end))
        .to_vec();
    for (before, after) in [
        ("\u{feff}", "\u{1a}"),
        ("예제 입력 1 복사\n", "예제 출력 1\n1\n3 2\n"),
        ("```text\n", "```"),
        ("Sample Input 1\n1\n", ""),
        ("1 ", ""),
    ] {
        let body = if before == "1 " { text.replace('\n', " ") } else { text.to_owned() };
        texts.push(format!("{before}{body}{after}"));
    }
    texts.extend([text.trim_end().to_owned(), text.chars().map(full_width).collect()]);
    texts
}

#[test]
fn a_board_reads_the_same_however_it_is_pasted() {
    let (board, text) = (board(), board().to_string());
    let mut texts = as_pasted(&text);
    texts
        .extend(["\t", ",", ", ", ";", "", "\u{a0}"].map(|separator| text.replace(' ', separator)));
    let nested = format!("[[{}]]", text.trim_end().replace(' ', ", ").replace('\n', "], ["));
    texts.push(format!(
        "int board[19][19] = {};",
        nested.replace('[', "{").replace("],", "},\n").replace(']', "}")
    ));
    texts.push(nested);
    texts.extend(
        [".", ".0", ".00e+00"]
            .map(|end| text.replace(' ', &format!("{end} ")).replace('\n', &format!("{end}\n"))),
    );
    for text in texts {
        assert_eq!(text.parse().as_ref(), Ok(&board), "{text}");
    }
}

#[test]
fn a_star_reads_the_same_however_it_is_pasted() {
    let mut texts = as_pasted(STAR);
    texts.extend([
        STAR.to_uppercase(),
        STAR.to_lowercase(),
        STAR.replace("...", "…"),
        STAR.replace('.', " . "),
    ]);
    for text in texts {
        assert_eq!(
            text.parse::<Star>().map(|star| star.to_string()),
            Ok(STAR.to_owned()),
            "{text}"
        );
    }
}

#[test]
fn row_numbers_and_a_size_are_no_cells() {
    let mut random = Random::new(8);
    for size in 5..=22 {
        let board = random_board(&mut random, size, 35, 35);
        let text = board.to_string();
        let numbered = |row: &dyn Fn(usize, &str) -> String| -> String {
            text.lines().enumerate().map(|(at, line)| row(at, line) + "\n").collect()
        };
        let columns: String = (1..=size).map(|col| format!("{col} ")).collect();
        for text in [
            numbered(&|at, line| format!("{at} {line}")),
            numbered(&|at, line| format!("{:2}: {}", at + 1, line.replace(' ', ""))),
            numbered(&|at, line| format!("{0} {line} {0}", size - at)) + "a b c d e",
            format!("{columns}\n{}", numbered(&|at, line| format!("{:2} | {line}", at + 1))),
            format!("{size}\n{text}"),
            format!("{size} {size}\n{text}"),
            format!("{size}x{size}\n{text}"),
        ] {
            assert_eq!(text.parse().as_ref(), Ok(&board), "{text}");
        }
    }
}

#[test]
fn a_sample_may_be_pasted_with_its_answer_but_with_no_other_star() {
    let sample = STAR.replace(['B', 'L'], "x");
    let clues = sample.parse().unwrap();
    let Solution::Solved(answer) = solve_star(&clues, &mut Budget::unlimited()) else { panic!() };
    assert_eq!(format!("{sample}예제 출력 1\n{answer}").parse(), Ok(clues));
    assert_eq!(fault(STAR.repeat(2).parse::<Star>().unwrap_err()), ("extra-row", 6, 1));
}

fn fault(error: Error) -> (&'static str, usize, usize) {
    (error.code(), error.line().unwrap(), error.column().unwrap())
}

#[test]
fn a_fault_in_a_board_is_named_with_its_place() {
    let edited = |row: usize, edit: &dyn Fn(&str) -> String| {
        let text = board().to_string();
        let rows = text
            .lines()
            .enumerate()
            .map(|(at, line)| if at == row { edit(line) } else { line.to_owned() });
        fault(
            format!("title\n{}", rows.collect::<Vec<_>>().join("\n")).parse::<Board>().unwrap_err(),
        )
    };
    for row in [0, 1, 7, 18] {
        assert_eq!(edited(row, &|line| line[..35].into()), ("short-row", row + 2, 36));
        assert_eq!(edited(row, &|line| format!("{line} 0")), ("long-row", row + 2, 39));
        assert_eq!(
            edited(row, &|line| format!("0 0 3{}", &line[5..])),
            ("board-character", row + 2, 5)
        );
        assert_eq!(
            edited(row, &|line| format!("#DIV/0!{}", &line[1..])),
            ("board-character", row + 2, 1)
        );
        assert_eq!(edited(row, &|_| "O ".repeat(19)), ("board-character", row + 2, 1));
    }
    assert_eq!(edited(18, &|_| String::new()), ("missing-row", 20, 1));
    assert_eq!(edited(18, &|line| format!("{line}\n{line}")), ("extra-row", 21, 1));
    assert_eq!(
        fault(format!("2\n{}", board()).parse::<Board>().unwrap_err()),
        ("several-grids", 1, 1)
    );
    assert_eq!(fault(STAR.parse::<Board>().unwrap_err()), ("no-board", 1, 1));
}

#[test]
fn a_fault_in_a_star_is_named_with_its_place() {
    let edited =
        |from: &str, to: &str| fault(STAR.replacen(from, to, 1).parse::<Star>().unwrap_err());
    assert_eq!(edited("B", "M"), ("star-character", 2, 4));
    assert_eq!(edited(".", "A"), ("off-star", 1, 1));
    assert_eq!(edited("K", "."), ("filler-in-cell", 2, 8));
    assert_eq!(edited("L.x.", "L.x"), ("short-row", 4, 9));
    assert_eq!(edited("..x...x..\n", ""), ("missing-row", 5, 1));
    assert_eq!(edited(STAR, ""), ("no-star", 1, 1));
}

#[test]
fn stars_of_other_sizes_are_lists() {
    let star = Star::empty(7).unwrap().with(3, Some(14));
    assert_eq!(str::parse::<Star>(&star.to_string()), Ok(star));
    assert_eq!(fault(str::parse::<Star>("1 2 3").unwrap_err()), ("cell-list", 1, 5));
    assert_eq!(
        fault(str::parse::<Star>("x x x x x\nx x x x 11").unwrap_err()),
        ("cell-value", 2, 9)
    );
}

#[test]
fn utf_16_is_read_with_or_without_its_mark() {
    for text in [format!("\u{feff}예제\n{STAR}"), format!("예제\n{STAR}")] {
        for order in [u16::to_le_bytes, u16::to_be_bytes] {
            let bytes: Vec<u8> = text.encode_utf16().flat_map(order).collect();
            assert_eq!(decode(&bytes).unwrap().parse::<Star>(), STAR.parse());
        }
    }
}

#[test]
fn text_over_a_mebibyte_is_refused() {
    let padded = |length: usize| STAR.to_owned() + &" ".repeat(length - STAR.len());
    assert!(padded(1 << 20).parse::<Star>().is_ok());
    assert_eq!(padded((1 << 20) + 1).parse::<Star>().unwrap_err().code(), "too-large");
}
