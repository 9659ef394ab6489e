use star_omok::internals::omok::opening::{
    Action, Election, Opening, OpeningName, OpeningTask, Procedure, Seat,
};
use star_omok::internals::{random::Random, search::swaps::decide};
use star_omok::{Budget, Color, Engine, Move, Point, Rule};
use std::collections::BTreeSet;

fn after(procedure: Procedure, actions: &str) -> Opening {
    let mut opening = Opening::new(procedure, procedure.rules()[0]).unwrap();
    actions.split_whitespace().for_each(|word| opening.act(word.parse().unwrap()).unwrap());
    opening
}

fn refusal(procedure: Procedure, actions: &str, refused: &str) -> &'static str {
    after(procedure, actions).act(refused.parse().unwrap()).unwrap_err().code()
}

/// Who did each action, as 1 or 2, and who is black once they have ended the opening.
fn course(procedure: Procedure, actions: &str) -> (String, Seat) {
    let opening = after(procedure, actions);
    assert!(opening.stages().is_empty() && opening.allowed().is_empty());
    assert_eq!(opening.actor(), opening.seat_of(Color::White));
    let seats = opening.deeds().iter().map(|deed| ['1', '2'][deed.seat as usize]);
    (seats.collect(), opening.seat_of(Color::Black))
}

fn name(size: usize, moves: &str) -> Option<OpeningName> {
    OpeningName::of(size, &moves.split(' ').map(|word| word.parse().unwrap()).collect::<Vec<_>>())
}

#[test]
fn openings_have_their_customary_names_and_numbers() {
    let known = |moves| name(15, moves).map(|name| (name.name(), name.is_direct(), name.number()));
    assert_eq!(known("h8 h9 i9"), Some(("kagetsu", true, 4)));
    assert_eq!(known("h8 g8 g7 a1 pass"), Some(("kagetsu", true, 4)));
    assert_eq!(known("h8 h9 j6"), Some(("yusei", true, 13)));
    assert_eq!(known("h8 i9 j10"), Some(("chosei", false, 1)));
    assert_eq!(known("h8 g7 g9"), Some(("hogetsu", false, 7)));
    assert_eq!(name(19, "j10 k11 h8"), Some(OpeningName::Suisei));
    for other in ["h8 h9", "h8 pass h9", "h8 h10 h9", "h8 h9 h11", "g8 g9 h9"] {
        assert_eq!(known(other), None, "{other}");
    }
}

#[test]
fn every_start_in_the_central_squares_is_one_of_the_26_however_it_is_turned() {
    let mut names = BTreeSet::new();
    let start = after(Procedure::Soosorv8, "h8");
    for second in start.allowed() {
        let two = after(Procedure::Soosorv8, &format!("h8 {second}"));
        assert_eq!((start.allowed().len(), two.allowed().len()), (8, 23));
        for third in two.allowed() {
            let three = after(Procedure::Soosorv8, &format!("h8 {second} {third}"));
            let name = OpeningName::of(15, three.moves()).unwrap();
            let turn = |at: Point| Point::new(at.row(), 14 - at.col());
            let mirror = |at: Point| Point::new(14 - at.col(), at.row());
            for carry in [turn, mirror] {
                let carried = three.moves().iter().map(|at| Move::from(at.point().and_then(carry)));
                assert_eq!(OpeningName::of(15, &carried.collect::<Vec<_>>()), Some(name));
            }
            names.insert(name);
        }
    }
    assert_eq!(names.len(), 26);
}

#[test]
fn swap2_lets_the_second_player_choose_or_hand_the_choice_back() {
    let ends = |actions| course(Procedure::Swap2, actions);
    assert_eq!(ends("a1 o15 c3 black"), ("1112".into(), Seat::Second));
    assert_eq!(ends("a1 o15 c3 white"), ("1112".into(), Seat::First));
    assert_eq!(ends("a1 o15 c3 two-more d4 e5 white"), ("1112221".into(), Seat::Second));
    let refused = |actions, word| refusal(Procedure::Swap2, actions, word);
    assert_eq!(refused("a1 o15 c3 two-more d4 e5", "two-more"), "opening-action");
    assert_eq!(refused("a1 o15 c3", "d4"), "opening-action");
    assert_eq!(refused("a1 o15", "black"), "opening-point");
    assert_eq!(refused("a1 o15", "a1"), "occupied");
    assert_eq!(refused("a1", "p16"), "off-board");
    assert_eq!(refused("a1 o15 c3 black", "d4"), "opening-over");
}

#[test]
fn soosorv_has_two_swaps_and_as_many_offers_as_white_names() {
    let ends = |actions| course(Procedure::Soosorv8, actions);
    assert_eq!(ends("h8 h9 i9 white a1 2 black g7 j10 g7"), ("1112221112".into(), Seat::First));
    assert_eq!(ends("h8 h9 i9 black a1 1 white g7 g7"), ("111211212".into(), Seat::First));
    let kept = after(Procedure::Soosorv8, "h8 h9 i9 white a1 2 black g7 j10 j10");
    assert_eq!(format!("{}", kept.moves()[4]), "j10");
    assert_eq!((kept.position().board().stones().count(), kept.offers().len()), (5, 0));
    let refused = |actions, word| refusal(Procedure::Soosorv8, actions, word);
    assert_eq!(refused("", "h9"), "opening-centre");
    let outside = after(Procedure::Soosorv8, "h8 h9").act("h11".parse().unwrap()).unwrap_err();
    assert_eq!(outside.code(), "opening-outside");
    assert!(outside.to_string().starts_with("Move 3 "), "{outside}");
    assert_eq!(after(Procedure::Soosorv8, "h8 h9").symmetries(), 2);
    assert_eq!(refused("h8 h9 i9 white a1", "9"), "opening-action");
    assert_eq!(refused("h8 h9 i9 white a1", "0"), "opening-action");
    assert_eq!(refused("h8 h9 i9 white a1 2 black g7 j10", "g8"), "opening-action");
    assert!(Opening::new(Procedure::Soosorv8, Rule::Freestyle).is_err());
}

#[test]
fn rif_has_two_offers_and_yamaguchi_as_many_as_the_first_player_names() {
    let rif = |actions| course(Procedure::Rif, actions);
    assert_eq!(rif("h8 h9 i9 white a1 g7 j10 g7"), ("11122112".into(), Seat::First));
    assert_eq!(rif("h8 h9 i9 black a1 g7 j10 j10"), ("11121221".into(), Seat::Second));
    assert_eq!(refusal(Procedure::Rif, "h8 h9 h10 white h7 g8", "i8"), "opening-symmetric");
    let yamaguchi = |actions| course(Procedure::Yamaguchi, actions);
    assert_eq!(yamaguchi("h8 h9 i9 1 white a1 g7 g7"), ("11112212".into(), Seat::First));
    assert_eq!(yamaguchi("h8 h9 i9 3 black a1 g7 j10 b2 b2"), ("1111212221".into(), Seat::Second));
    assert_eq!(refusal(Procedure::Yamaguchi, "h8 h9 i9", "white"), "opening-action");
}

#[test]
fn the_computer_takes_black_in_a_won_opening_and_names_more_offers_for_it() {
    // Kagetsu is a sure win for black, and Suisei for white.
    assert_eq!(decided(Procedure::Rif, "h8 h9 i9"), [Action::Elect(Election::Black)]);
    assert_eq!(decided(Procedure::Rif, "h8 i9 f6"), [Action::Elect(Election::White)]);
    let number =
        |stones| decided(Procedure::Yamaguchi, stones)[0].to_string().parse::<u8>().unwrap();
    assert!(number("h8 h9 i9") > number("h8 i9 f6"));
}

#[test]
fn taraguchi_widens_the_square_and_then_forks() {
    let four = "h8 white h9 black j10 white k11";
    let ends = |rest| course(Procedure::Taraguchi10, &format!("{four} {rest}"));
    assert_eq!(ends("black l12 black"), ("1221122112".into(), Seat::Second));
    assert_eq!(ends("white l12 white"), ("1221122121".into(), Seat::Second));
    let ten = ends("ten-offers a1 a2 a3 a4 a5 a6 a7 a8 a9 a10 a4");
    assert_eq!(ten, ("1221122111111111112".into(), Seat::First));
    let words: Vec<_> = four.split(' ').chain(["black"]).collect();
    let room =
        |done: usize| after(Procedure::Taraguchi10, &words[..done].join(" ")).allowed().len();
    assert_eq!([0, 2, 4, 6, 8].map(room), [1, 9 - 1, 25 - 2, 49 - 3, 81 - 4]);
    assert_eq!(refusal(Procedure::Taraguchi10, "h8", "ten-offers"), "opening-action");
}

#[test]
fn an_offer_may_not_be_the_mirror_image_or_the_turn_of_another() {
    let offering =
        |stones: &str, offer| format!("{} 8 black {offer}", stones.replace('|', "white"));
    let refused =
        |stones, offer, next| refusal(Procedure::Soosorv8, &offering(stones, offer), next);
    assert_eq!(refused("h8 h9 h10 | h7", "g8", "i8"), "opening-symmetric");
    assert_eq!(refused("h8 i9 j10 | g7", "h9", "i8"), "opening-symmetric");
    assert_eq!(refused("h8 h9 h10 | h7", "g8", "g8"), "opening-offered");
    // A half turn, about a point that is not the board's centre.
    assert_eq!(refused("h8 h9 j9 | j8", "g7", "k10"), "opening-symmetric");
    // The mirror image that exchanges the colours is no symmetry.
    after(Procedure::Soosorv8, &offering("h8 h9 j9 | j8", "g7 k7"));
    after(Procedure::Soosorv8, &offering("h8 h9 j9 | j8", "g7 g10"));
    after(Procedure::Soosorv8, &offering("h8 h9 h10 | g7", "g8 i8"));
}

#[test]
fn the_computer_acts_within_the_rules_from_any_point_even_with_no_time() {
    let (mut engine, mut random) = (Engine::new(), Random::new(14));
    for seed in 0..40 {
        let mut opening = after(Procedure::ALL[seed as usize % Procedure::ALL.len()], "");
        while !opening.stages().is_empty() {
            let (actor, mut budget) = (opening.actor(), Budget::steps(seed % 2 * 50_000));
            let actions = match random.below(2) {
                0 => vec![random.pick(&opening.allowed())],
                _ => decide(&opening, &mut engine, seed, &mut budget),
            };
            assert!(!actions.is_empty(), "{:?}", opening.deeds());
            for action in actions {
                assert_eq!(opening.actor(), actor);
                opening.act(action).unwrap();
            }
        }
        let last = opening.deeds().last().unwrap();
        assert!(matches!(last.task, OpeningTask::Swap | OpeningTask::Keep));
    }
}

fn decided(procedure: Procedure, actions: &str) -> Vec<Action> {
    decide(&after(procedure, actions), &mut Engine::new(), 1, &mut Budget::steps(2_000_000))
}

#[test]
fn the_computer_takes_the_better_colour() {
    assert_eq!(decided(Procedure::Swap2, "h8 a1 h9"), [Action::Elect(Election::Black)]);
    assert_eq!(decided(Procedure::Swap2, "a1 h8 o15"), [Action::Elect(Election::White)]);
    assert_eq!(
        decided(Procedure::Soosorv8, "h8 h9 i9 white a1 1"),
        [Action::Elect(Election::Black)]
    );
}

#[test]
fn the_computer_offers_strong_fifth_moves_and_keeps_the_weakest() {
    let start = "h8 h9 i9 white i10 3 black";
    let is_near = |action: &Action| matches!(action, Action::Point(at) if at.col().abs_diff(7).max(at.row().abs_diff(7)) <= 4);
    let offers = decided(Procedure::Soosorv8, start);
    assert!(offers.len() == 3 && offers.iter().all(is_near), "{offers:?}");
    let offered = format!("{start} {} a15 {}", offers[0], offers[1]);
    assert_eq!(decided(Procedure::Soosorv8, &offered), ["a15".parse().unwrap()]);
}

#[test]
fn the_computer_offers_ten_against_a_weak_fourth_move() {
    let actions = decided(Procedure::Taraguchi10, "h8 white h9 black i9 white e5");
    assert_eq!(actions, [Action::Elect(Election::TenOffers)]);
}
