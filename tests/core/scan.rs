//! The scanner, on pictures of a kind that it was not trained on.

use crate::plain::picture::{Drawing, NIGHT, PAPER, Pieces, Ruling, WOOD};
use star_omok::internals::random::Random;
use star_omok::internals::scan::geometry::vector;
use star_omok::internals::scan::{
    Doubt, Hints, Scan, assignment::cheapest, picture::Pyramid, scan,
};
use star_omok::{Board, Color, Point};

type Stones = Vec<(Point, Color, usize)>;

/// Numbered, within `reach` of the middle.
fn game(size: usize, reach: usize, length: usize, random: &mut Random) -> Stones {
    let near =
        |point: &Point| point.col().abs_diff(size / 2).max(point.row().abs_diff(size / 2)) <= reach;
    let mut points: Vec<Point> = Board::new(size).unwrap().points().filter(near).collect();
    random.shuffle(&mut points);
    (0..length).map(|at| (points[at], Color::ALL[at % 2], at + 1)).collect()
}

fn bare(stones: Stones) -> Stones {
    stones.into_iter().map(|(point, color, _)| (point, color, 0)).collect()
}

fn read((width, height, rgba): (usize, usize, Vec<u8>), hints: Hints) -> Option<Scan> {
    scan(&Pyramid::new(width, height, &rgba), hints)
}

#[track_caller]
fn assert_reads(drawing: &Drawing, hints: Hints) -> Scan {
    let found = read(drawing.pixels(), hints).expect("there is a board");
    let mut board = Board::new(drawing.size).unwrap();
    drawing.stones.iter().for_each(|&(point, color, _)| board.place(point, color).unwrap());
    assert_eq!(found.board.to_string(), board.to_string());
    let order: Vec<Point> =
        drawing.stones.iter().filter(|stone| stone.2 > 0).map(|stone| stone.0).collect();
    assert_eq!(found.order, Some(order).filter(|order| !order.is_empty()));
    found
}

#[test]
fn whole_boards_are_read_in_any_colours_with_their_numbers() {
    let random = &mut Random::new(1);
    for (round, colors) in [WOOD, PAPER, NIGHT].into_iter().cycle().take(6).enumerate() {
        let size = random.pick(&[15, 15, 19]);
        let stones = game(size, size / 2, 10 + random.below(60), random);
        let stones = if round % 2 == 0 { stones } else { bare(stones) };
        let spacing = 24.0 + random.below(100) as f32 / 10.0;
        let drawing =
            Drawing { colors, spacing, has_coordinates: size == 15, ..Drawing::new(size, stones) };
        let found = assert_reads(&drawing, Hints::default());
        assert!(
            found.doubts.is_empty() && found.unsure.len() <= 4,
            "{:?} {:?}",
            found.doubts,
            found.unsure
        );
    }
}

#[test]
fn a_slanted_board_and_one_played_in_the_squares_are_read() {
    let random = &mut Random::new(2);
    for slant in [[0.2, 0.25], [-0.4, 0.1]] {
        assert_reads(
            &Drawing { slant, ..Drawing::new(15, bare(game(15, 7, 30, random))) },
            Hints::default(),
        );
    }
    assert_reads(
        &Drawing { ruling: Ruling::Squares, ..Drawing::new(15, bare(game(15, 7, 30, random))) },
        Hints::default(),
    );
}

const RED_AND_GREEN: [[f32; 3]; 2] = [[0.8, 0.1, 0.15], [0.2, 0.75, 0.4]];

#[test]
fn tiles_and_buttons_are_read_with_any_pieces() {
    let random = &mut Random::new(12);
    let marks = Pieces::CrossesAndNoughts(RED_AND_GREEN);
    for (ruling, colors, pieces, radius) in [
        (Ruling::Tiles(0.2), [[0.0; 3], [0.17, 0.17, 0.22]], marks, 0.33),
        (Ruling::Tiles(0.08), [[1.0; 3], [0.85, 0.7, 0.45]], Pieces::Stones, 0.26),
        (Ruling::Buttons, [[0.93; 3], [0.8; 3]], Pieces::Discs(RED_AND_GREEN), 0.36),
        (Ruling::Squares, PAPER, marks, 0.3),
    ] {
        let size = random.pick(&[9, 15, 20]);
        let stones = bare(game(size, size / 2, 24, random));
        let drawing = Drawing { ruling, colors, pieces, radius, ..Drawing::new(size, stones) };
        assert_eq!(assert_reads(&drawing, Hints::default()).doubts, []);
    }
}

#[test]
fn a_terminals_board_is_read_and_dots_alone_are_none() {
    let mut drawing = Drawing {
        ruling: Ruling::Dots,
        colors: [[0.05; 3], [0.85; 3]],
        pieces: Pieces::CrossesAndNoughts([[0.85; 3]; 2]),
        radius: 0.27,
        has_coordinates: true,
        ..Drawing::new(15, bare(game(15, 7, 21, &mut Random::new(13))))
    };
    assert_reads(&drawing, Hints::default());
    drawing.stones.clear();
    assert!(read(drawing.pixels(), Hints::default()).is_none());
}

#[test]
fn an_x_among_stones_is_a_mark() {
    let stones = bare(game(15, 4, 20, &mut Random::new(15)));
    let drawing = Drawing {
        ruling: Ruling::Squares,
        colors: PAPER,
        radius: 0.32,
        ..Drawing::new(15, stones)
    };
    let marked: Point = "b14".parse().unwrap();
    let mark = Drawing {
        pieces: Pieces::CrossesAndNoughts([[0.0; 3]; 2]),
        stones: vec![(marked, Color::Black, 0)],
        ..drawing.clone()
    };
    let (width, height, rgba) = drawing.pixels();
    let both = rgba.into_iter().zip(mark.pixels().2).map(|(a, b)| a.min(b)).collect();
    let found = read((width, height, both), Hints::default()).unwrap();
    assert_eq!((found.board.stones().count(), found.unsure), (20, vec![marked]));
}

#[test]
fn of_two_colours_the_darker_is_black() {
    for colors in [RED_AND_GREEN, [[0.0, 0.0, 1.0], [1.0, 0.0, 0.0]]] {
        let stones = bare(game(15, 5, 20, &mut Random::new(14)));
        let drawing = Drawing { pieces: Pieces::Discs(colors), ..Drawing::new(15, stones) };
        assert_eq!(assert_reads(&drawing, Hints::default()).unsure, []);
    }
}

#[test]
fn a_part_is_placed_by_its_coordinates_or_its_edges_and_else_is_in_doubt() {
    let part = Drawing {
        shown: [[4, 12], [2, 10]],
        colors: PAPER,
        ..Drawing::new(15, bare(game(15, 3, 12, &mut Random::new(3))))
    };
    let labelled = Drawing { has_coordinates: true, ..part.clone() };
    let corner = Drawing { shown: [[0, 10], [4, 14]], ..part.clone() };
    for drawing in [labelled, corner] {
        assert_eq!(assert_reads(&drawing, Hints::default()).doubts, []);
    }
    assert_eq!(read(part.pixels(), Hints::default()).unwrap().doubts, [Doubt::Placement]);
    let larger = read(part.pixels(), Hints { size: Some(19), corners: None }).unwrap();
    assert_eq!((larger.board.size(), larger.board.stones().count()), (19, 12));
}

#[test]
fn a_size_that_is_too_small_loses_no_stone() {
    let drawing = Drawing::new(19, bare(game(19, 9, 20, &mut Random::new(4))));
    assert_eq!(
        assert_reads(&drawing, Hints { size: Some(15), corners: None }).doubts,
        [Doubt::Placement]
    );
}

#[test]
fn numbers_may_go_on_from_bare_stones_but_must_make_a_game() {
    let mut drawing = Drawing::new(15, game(15, 4, 24, &mut Random::new(5)));
    drawing.stones[..13].iter_mut().for_each(|stone| stone.2 = 0);
    assert_reads(&drawing, Hints::default());
    drawing.stones.iter_mut().for_each(|stone| stone.2 *= 3);
    let found = read(drawing.pixels(), Hints::default()).unwrap();
    assert_eq!((found.order, found.doubts), (None, vec![Doubt::Numbers]));
}

#[test]
fn two_numbers_make_an_order_and_one_does_not() {
    let mut drawing = Drawing::new(15, game(15, 4, 2, &mut Random::new(5)));
    assert_reads(&drawing, Hints::default());
    drawing.stones.pop();
    let found = read(drawing.pixels(), Hints::default()).unwrap();
    assert_eq!(
        (found.order, found.board.get(drawing.stones[0].0)),
        (None, Some(drawing.stones[0].1))
    );
}

#[test]
fn a_repeated_number_and_a_hidden_point_are_in_doubt() {
    let mut drawing = Drawing::new(15, game(15, 4, 12, &mut Random::new(6)));
    drawing.stones[6].2 = 3;
    let (width, height, mut rgba) = drawing.pixels();
    // It covers b14, which is 3.5 cells from the picture's corner.
    (70..112).for_each(|y| rgba[4 * (y * width + 60)..4 * (y * width + 140)].fill(255));
    let found = read((width, height, rgba), Hints::default()).unwrap();
    for point in [drawing.stones[2].0, drawing.stones[6].0, "b14".parse().unwrap()] {
        assert!(found.unsure.contains(&point), "{point} is not among {:?}", found.unsure);
    }
}

#[test]
fn a_stone_under_a_mark_like_a_crossing_is_read() {
    for (colors, ink) in [(WOOD, [200, 0, 0]), ([[0.93; 3], [0.2; 3]], [50; 3])] {
        let mut stones = bare(game(15, 4, 12, &mut Random::new(11)));
        let marked: Point = "b14".parse().unwrap();
        stones.push((marked, Color::White, 0));
        let (width, height, mut rgba) = Drawing { colors, ..Drawing::new(15, stones) }.pixels();
        // A crosshair through b14, which is at 91 pixels each way.
        for (along, across) in (78..104).flat_map(|along| [(along, 90), (along, 91)]) {
            for at in [along * width + across, across * width + along] {
                rgba[4 * at..][..3].copy_from_slice(&ink);
            }
        }
        let found = read((width, height, rgba), Hints::default()).unwrap();
        assert_eq!(found.board.get(marked), Some(Color::White));
    }
}

#[test]
fn corners_need_not_be_exact_and_tell_the_number_of_lines() {
    for (size, ruling, margin) in
        [(15, Ruling::Crossings, 0.0), (19, Ruling::Crossings, 0.0), (15, Ruling::Tiles(0.15), 0.5)]
    {
        let stones = bare(game(size, 7, 30, &mut Random::new(7)));
        let colors = if margin > 0.0 { [WOOD[1], WOOD[0]] } else { WOOD };
        let drawing = Drawing { ruling, colors, radius: 0.4, ..Drawing::new(size, stones) };
        let (near, far) = ((2.5 - margin) * 26.0, (size as f32 + 1.5 + margin) * 26.0);
        let corners = [
            vector(near + 4.0, near - 3.0),
            vector(far, near + 4.0),
            vector(far - 4.0, far),
            vector(near, far + 4.0),
        ];
        assert_reads(&drawing, Hints { size: None, corners: Some(corners) });
        assert!(
            read(drawing.pixels(), Hints { size: None, corners: Some([corners[0]; 4]) }).is_none()
        );
    }
}

#[test]
fn noise_stripes_and_tiny_pictures_have_no_board() {
    let random = &mut Random::new(8);
    for (width, height) in [(1, 1), (2, 500), (500, 2), (21, 21), (300, 200)] {
        let noise = (0..4 * width * height).map(|_| random.bits() as u8).collect();
        let stripes = (0..width * height)
            .flat_map(|at| [if at % width % 20 == 0 { 0 } else { 255 }, 200, 100, 255])
            .collect();
        for rgba in [noise, stripes, vec![0; 4 * width * height]] {
            assert!(read((width, height, rgba), Hints::default()).is_none());
        }
    }
}

#[test]
fn the_assignment_is_as_cheap_as_the_best_permutation() {
    fn best(costs: &[Vec<f32>], free: Vec<usize>) -> f32 {
        let Some((row, rest)) = costs.split_first() else { return 0.0 };
        let with = |&column: &usize| {
            row[column]
                + best(rest, free.iter().copied().filter(|&other| other != column).collect())
        };
        free.iter().map(with).fold(f32::MAX, f32::min)
    }
    let random = &mut Random::new(9);
    for count in (0..7).cycle().take(140) {
        let costs: Vec<Vec<f32>> =
            (0..count).map(|_| (0..count).map(|_| random.below(12) as f32).collect()).collect();
        let mut columns = cheapest(&costs);
        assert_eq!(
            costs.iter().zip(&columns).map(|(row, &column)| row[column]).sum::<f32>(),
            best(&costs, (0..count).collect())
        );
        columns.sort_unstable();
        assert!(columns.into_iter().eq(0..count));
    }
}

#[test]
fn small_stones_are_read_and_an_empty_board_is_in_doubt() {
    let stones = bare(game(15, 5, 20, &mut Random::new(10)));
    for (radius, colors) in [(0.22, WOOD), (0.27, PAPER)] {
        assert_reads(
            &Drawing { radius, colors, ..Drawing::new(15, stones.clone()) },
            Hints::default(),
        );
    }
    assert_eq!(
        assert_reads(&Drawing::new(15, Vec::new()), Hints::default()).doubts,
        [Doubt::NoStones]
    );
}
