//! Stars of any pattern as text.

use star_omok::internals::{star::outline, star::text::read};
use star_omok::{Error, Star};

const CLUES: &str = "x x 9 x 14 x x x x x x 10 13 5";

fn fault(error: Error) -> (&'static str, Option<usize>, Option<usize>) {
    (error.code(), error.line(), error.column())
}

#[test]
fn an_outline_is_found_among_what_people_paste_with_it() {
    let star: Star = CLUES.parse().unwrap();
    assert_eq!((star.points(), star.get(2), star.get(13)), (7, Some(9), Some(5)));
    let texts = [
        format!("Puzzle 1...\n```\n> {CLUES}\n```\nseed 123\n"),
        format!("{CLUES}\n\nAnswer:\n1 2 9 3 14 4 6 7 8 11 12 10 13 5\n"),
        format!("\u{feff}{}\r\n", CLUES.replace(' ', "\r\n")),
        CLUES.replacen("14 ", "14\n", 1),
        CLUES.replace(' ', "\t").replace('x', "X"),
        format!("{{\"cells\":[{}],\"points\":7}}", CLUES.replace(' ', ",").replace('x', "null")),
    ];
    for text in texts {
        assert_eq!(text.parse(), Ok(star), "{text}");
    }
}

#[test]
fn the_step_comes_from_the_text_or_the_caller_but_never_differs() {
    let step =
        |text: &str, asked| read(text, asked).map(|star| star.pattern().step()).map_err(fault);
    assert_eq!([step(CLUES, None), step(CLUES, Some(3))], [Ok(2), Ok(3)]);
    for text in [
        format!("Step 3\n{CLUES}"),
        format!("{CLUES} --step=3"),
        format!("7 points, step 3:\n{CLUES}"),
    ] {
        assert_eq!(step(&text, None), Ok(3), "{text}");
    }
    assert_eq!(step(&format!("step 2: {CLUES}"), Some(3)), Err(("other-step", Some(1), Some(6))));
    assert_eq!(step(&format!("step 4: {CLUES}"), None), Err(("out-of-range", Some(1), Some(6))));
    assert_eq!(step(&format!("step three\n{CLUES}"), None), Err(("step-number", Some(1), Some(1))));
    assert_eq!(step(&Star::HEXAGRAM.to_string(), Some(3)), Err(("out-of-range", None, None)));
}

#[test]
fn a_step_beside_one_star_is_not_taken_for_the_next() {
    let steps = |text: String| -> Vec<usize> {
        outline::read(&text, None).unwrap().iter().map(|(star, _)| star.pattern().step()).collect()
    };
    assert_eq!(steps(format!("{CLUES}\nstep 3: {CLUES}\n{CLUES}")), [2, 3, 2]);
    assert_eq!(steps(format!("{CLUES}\nstep 3\n{CLUES}\n{CLUES}")), [2, 3, 3]);
    assert_eq!(steps(format!("step 3: {CLUES}\n1 2 9 3 14 4 6 7 8 11 12 10 13 5")), [3]);
}

#[test]
fn what_might_be_misread_is_refused() {
    let refusal = |text: String| fault(text.parse::<Star>().unwrap_err());
    assert_eq!(refusal(format!("{CLUES}\n{CLUES}")), ("several-stars", Some(2), Some(1)));
    assert_eq!(
        refusal(format!("{CLUES}\n{}", CLUES.replace("14", "15"))),
        ("cell-value", Some(2), Some(9))
    );
    assert_eq!(refusal(format!("{CLUES} x")), ("cell-list", Some(1), Some(32)));
    assert_eq!(refusal(CLUES.replace('9', "0")), ("cell-value", Some(1), Some(5)));
    assert_eq!(refusal(format!("points 8: {CLUES}")), ("cell-count", Some(1), Some(40)));
    assert_eq!(
        refusal(CLUES.replace(' ', "\n").replace("\n9\nx", "\nO\nO")),
        ("cell-value", Some(3), Some(1))
    );
    assert_eq!(refusal("hello".into()), ("no-star", Some(1), Some(1)));
}
