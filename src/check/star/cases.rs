//! Clues on which a solution to Magic Star is likely to go wrong.

use crate::check::{Case, Group, Input};
use crate::random::Random;
use crate::star::trace::{Method, Trace};
use crate::star::{Star, hexagram};

struct Set {
    clues: Vec<(String, Star)>,
    answers: Vec<&'static Star>,
    random: Random,
}

/// The steps that brute force takes.
pub fn effort(clues: &Star) -> u64 {
    Trace::new(clues, Method::BruteForce).length()
}

/// One with a single answer, and one whose answer is the first of several.
pub fn samples() -> Vec<Star> {
    let answers = || hexagram::answers(&Star::HEXAGRAM);
    let single =
        answers().skip(300).map(|answer| keeping(answer, |cell| [0, 2, 5, 9, 10].contains(&cell)));
    let several =
        answers().skip(500).map(|answer| keeping(answer, |cell| [0, 3, 8].contains(&cell)));
    let count = |clues: &Star| hexagram::answers(clues).count();
    let (single, several) =
        (single.filter(|clues| count(clues) == 1), several.filter(|clues| count(clues) > 1));
    single.take(1).chain(several.take(1)).collect()
}

pub fn all(random: Random) -> Vec<Case> {
    let mut set =
        Set { clues: Vec::new(), answers: hexagram::answers(&Star::HEXAGRAM).collect(), random };
    set.add("none-given", Star::HEXAGRAM);
    samples().into_iter().for_each(|clues| set.add("sample", clues));
    for cell in 0..12 {
        set.add_keeping("one-empty", |other| other != cell);
        set.add_with_value(cell as u8 + 1);
    }
    for line in 0..6 {
        let cells = Star::HEXAGRAM.line(line);
        set.add_keeping(&format!("line-{}-empty", line + 1), |cell| !cells.contains(&cell));
        set.add_keeping(&format!("line-{}-given", line + 1), |cell| cells.contains(&cell));
    }
    for given in (3..=10).flat_map(|given| [given; 3]) {
        let clues = set.random_clues(given);
        set.add(&format!("{given}-given"), clues);
    }
    // Where there is a choice of answers, the order of the search shows.
    for given in [2, 3, 4, 5, 6].into_iter().flat_map(|given| [given; 6]) {
        let mut tries = std::iter::repeat_with(|| set.random_clues(given));
        let clues = tries.find(|clues| hexagram::answers(clues).nth(1).is_some());
        set.add("several-answers", clues.unwrap_or(Star::HEXAGRAM));
    }
    set.add_slowest();
    set.clues.sort_by_cached_key(|(_, clues)| effort(clues));
    let case = |(name, clues): (String, Star)| Case {
        group: group_of(&name, &clues),
        name,
        input: Input::Star(clues),
    };
    set.clues.into_iter().map(case).collect()
}

fn group_of(name: &str, clues: &Star) -> Group {
    match (name, clues.cells().flatten().count()) {
        ("sample", _) => Group::Samples,
        ("several-answers", _) => Group::SeveralAnswers,
        (_, 11) => Group::OneEmpty,
        (_, 0 | 1) => Group::FewClues,
        _ if name.starts_with("line") => Group::Lines,
        _ => Group::RandomClues,
    }
}

impl Set {
    fn add(&mut self, name: &str, clues: Star) {
        if self.clues.iter().all(|(_, known)| *known != clues) {
            self.clues.push((name.to_owned(), clues));
        }
    }

    fn add_keeping(&mut self, name: &str, keep: impl Fn(usize) -> bool) {
        let answer = *self.random.pick(&self.answers);
        self.add(name, keeping(&answer, keep));
    }

    fn add_with_value(&mut self, value: u8) {
        let mut tries = std::iter::repeat_with(|| self.random_clues(3));
        let clues = tries.find(|clues| clues.cells().any(|clue| clue == Some(value)));
        self.add(
            &format!("given-{}", crate::star::grid::letter(value)),
            clues.unwrap_or(Star::HEXAGRAM),
        );
    }

    fn random_clues(&mut self, given: usize) -> Star {
        let mut cells: [usize; 12] = std::array::from_fn(|cell| cell);
        self.random.shuffle(&mut cells);
        keeping(self.random.pick(&self.answers), |cell| cells[..given].contains(&cell))
    }

    fn add_slowest(&mut self) {
        let single = |index: usize| Star::HEXAGRAM.with(index / 12, Some(index as u8 % 12 + 1));
        let mut singles: Vec<Star> = (0..144).map(single).collect();
        singles.retain(|clues| hexagram::answers(clues).next().is_some());
        singles.sort_by_cached_key(effort);
        singles.iter().rev().take(2).for_each(|&clues| self.add("slowest-for-brute-force", clues));
        singles.iter().take(3).for_each(|&clues| self.add("one-given", clues));
    }
}

pub fn keeping(answer: &Star, keep: impl Fn(usize) -> bool) -> Star {
    (0..12).filter(|&cell| !keep(cell)).fold(*answer, |clues, cell| clues.with(cell, None))
}
