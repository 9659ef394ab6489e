//! Messages in each language. `tests/node/catalogue.test.js` holds the catalogues to each other.

use star_omok::internals::text::{Locale, messages, particle::particle};
use star_omok::internals::{check, star};

#[test]
fn a_particle_follows_the_last_sound() {
    for line in include_str!("../particles.txt").lines() {
        let [word, forms, expected] = line.split(' ').collect::<Vec<_>>()[..] else { panic!() };
        assert_eq!(particle(word, forms), expected, "{line}");
    }
    let korean = Locale::matching("ko-KR").unwrap();
    let repeated = |value| korean.format(&star::messages::REPEATED_VALUE.with("value", value));
    assert_eq!([repeated("5"), repeated("L")], ["5가 두 번 나옵니다.", "L이 두 번 나옵니다."]);
}

#[test]
fn a_number_chooses_its_plural_and_prints_as_it_came() {
    let rows = |count| check::messages::ROWS.with("count", count).to_string();
    assert_eq!(["1", "2", "1000", "007"].map(rows), ["1 row", "2 rows", "1000 rows", "007 rows"]);
    assert_eq!(
        messages::MISSING_ROW.with("expected", 19).with("found", 1).to_string(),
        "Expected 19 rows, but there is only 1."
    );
}
