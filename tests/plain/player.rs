//! A one-ply pattern-scoring player, and games against it.

use super::omok::{DIRECTIONS, Grid, Spot, step};
use star_omok::internals::random::Random;
use star_omok::{Board, Color, Ending, Game, Point, Rule, judge_game};

/// What a stone on `spot` makes of each line, scored as most simple programs do.
fn score(grid: &Grid, spot: Spot, stone: u8, rule: Rule) -> i64 {
    if grid.makes_five(spot, stone, rule) {
        return 10_000_000;
    }
    let line = |&direction: &Spot| {
        let symbol = |n| match grid.at(step(spot, direction, n)) {
            _ if n == 0 => 'X',
            0 => '.',
            other if other == stone => 'X',
            _ => 'O',
        };
        let text: String = (-4..=4).map(symbol).collect();
        let patterns: [(i64, &[&str]); 5] = [
            (100_000, &[".XXXX."]),
            (5000, &["XXXX.", ".XXXX", "XXX.X", "X.XXX", "XX.XX"]),
            (4000, &[".XXX..", "..XXX.", ".XX.X.", ".X.XX."]),
            (
                300,
                &["XXX..", "..XXX", "XX.X.", ".X.XX", "X.XX.", ".XX.X", ".XXX.", "..XX..", ".X.X."],
            ),
            (30, &["XX...", "...XX", ".XX..", "..XX.", "X.X..", "..X.X"]),
        ];
        patterns
            .iter()
            .find(|(_, shapes)| shapes.iter().any(|shape| text.contains(shape)))
            .map_or(0, |found| found.0)
    };
    DIRECTIONS.iter().map(line).sum()
}

pub fn choose(board: &Board, color: Color, rule: Rule, random: &mut Random) -> Option<Point> {
    let (grid, stone) = (Grid::of(board), color.number());
    let mut scored: Vec<(i64, Spot)> = Vec::new();
    for spot in grid.empty_spots() {
        let worth = 10 * score(&grid, spot, stone, rule) + 9 * score(&grid, spot, 3 - stone, rule);
        scored.push((worth + random.below(50) as i64, spot));
    }
    scored.sort_unstable();
    let best = scored.iter().rev().find(|(_, spot)| grid.foul(*spot, stone, rule).is_none());
    best.map(|&(_, spot)| grid.point(spot))
}

/// Plays from three random stones near the centre until the game ends or a player has no move.
pub fn play(
    size: usize,
    rule: Rule,
    random: &mut Random,
    mut choose: impl FnMut(&Board, Color, &mut Random) -> Option<Point>,
) -> Game {
    let mut game = Game::new(size, Some(rule)).unwrap();
    while game.moves().len() < 3 {
        let point = Point::new(size / 2 - 2 + random.below(5), size / 2 - 2 + random.below(5));
        if game.board().get(point.unwrap()).is_none() {
            game.play(point).unwrap();
        }
    }
    while judge_game(&game, rule).ending == Ending::Unfinished {
        let Some(point) = choose(&game.board(), Color::ALL[game.moves().len() % 2], random) else {
            break;
        };
        game.play(Some(point)).unwrap();
    }
    game
}
