//! A match: each opening is played twice, so that both players have both colours.

use crate::Fallible;
use crate::match_result::MatchResult;
use crate::player::Player;
use crate::self_play::{opening, table_bytes};
use crate::sprt::Sprt;
use rayon::prelude::*;
use star_omok::internals::random::Random;
use star_omok::internals::search::engine::{
    iterative_deepening::IterativeDeepening, network::Family,
};
use star_omok::{Board, Color, Ending, Point, Position, Rule, read_game};
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Arguments {
    /// nodes=N, weights=FILE or a search parameter's NAME=VALUE, with commas between;
    /// level=NAME,nodes=N; OVERLOOKS:TEMPERATURE:MOVES:DEPTH:FINISHES; or program=PATH,ms=N
    #[arg(value_parser = Player::parse, num_args = 2, required = true)]
    players: Vec<Player>,
    #[arg(long)]
    rule: Rule,
    /// A file with one opening a line, on 15x15 [default: random balanced ones]
    #[arg(long)]
    openings: Option<PathBuf>,
    /// [default: 200, or with --sprt as many as it takes]
    #[arg(long)]
    games: Option<usize>,
    /// Stop once it is clear whether the first player is UPPER Elo stronger, or only LOWER
    #[arg(long, value_name = "LOWER,UPPER", value_parser = Sprt::parse, allow_hyphen_values = true)]
    sprt: Option<Sprt>,
    #[arg(long, default_value = "0")]
    seed: u64,
}

pub const SIZE: usize = 15;
/// A longer game is a draw.
pub const MAX_MOVES: usize = 200;

pub fn balanced_opening(rule: Rule, seed: u64) -> Fallible<Vec<Point>> {
    let empty = Position::new(Board::new(SIZE)?.into(), rule);
    let mut driver =
        IterativeDeepening::new(Family::of(rule.into()).network(), &empty, table_bytes(0));
    Ok(opening(&mut driver, &empty, 100, &mut Random::new(!seed)).1)
}

/// The first player's points. A player that is late, fails or plays an impossible move loses, and is named.
fn game(players: [&Player; 2], rule: Rule, opening: &[Point], first_is: Color) -> Fallible<f64> {
    let mut position = Position::new(Board::new(SIZE)?.into(), rule);
    opening.iter().try_for_each(|&point| position.play(point.into()))?;
    let mut contestants =
        [players[0].start_game(&position, rule)?, players[1].start_game(&position, rule)?];
    let mut moves = opening.to_vec();
    for _ in opening.len()..MAX_MOVES {
        let side = usize::from(position.turn() != first_is);
        let chosen = contestants[side].choose(&position, &moves);
        let played = chosen.and_then(|chosen| {
            moves.extend(chosen.point());
            Ok(position.play(chosen)?)
        });
        if let Err(fault) = played {
            println!("player {} forfeits: {fault}", side + 1);
            return Ok(side as f64);
        }
        if let Ending::Forbidden(foul) = position.ending() {
            println!("player {} plays a forbidden {foul}", side + 1);
        }
        if position.is_over() {
            break;
        }
    }
    Ok(position.winner().map_or(0.5, |winner| f64::from(winner == first_is)))
}

/// The first player's points, as black and as white.
pub fn pair(players: [&Player; 2], rule: Rule, opening: &[Point]) -> Fallible<[f64; 2]> {
    Ok([game(players, rule, opening, Color::Black)?, game(players, rule, opening, Color::White)?])
}

pub fn run(Arguments { players, rule, openings, games, sprt, seed }: &Arguments) -> Fallible {
    let listed = openings.as_ref().map(std::fs::read_to_string).transpose()?;
    let play = |index: usize| {
        let opening = match listed.as_ref().and_then(|text| text.lines().cycle().nth(index)) {
            Some(line) => read_game(line, None)?.moves().iter().flatten().copied().collect(),
            None => balanced_opening(*rule, seed << 32 | index as u64)?,
        };
        pair([&players[0], &players[1]], *rule, &opening)
    };
    let usual_games = if sprt.is_some() { usize::MAX } else { 200 };
    // An opening that is played again is no new evidence.
    let most_pairs = listed.as_ref().filter(|_| sprt.is_some()).map(|text| text.lines().count());
    let pairs = (games.unwrap_or(usual_games) / 2).min(most_pairs.unwrap_or(usize::MAX));
    let mut result = MatchResult::default();
    // A whole batch is counted at a time, since the games that end first are no fair sample.
    let batch = if sprt.is_some() { 8 * rayon::current_num_threads() } else { pairs };
    while result.pairs.len() < pairs && sprt.and_then(|sprt| sprt.verdict(&result)).is_none() {
        let indices = result.pairs.len()..pairs.min(result.pairs.len() + batch);
        let played = indices.into_par_iter().with_max_len(1).map(play);
        result.pairs.extend(played.collect::<Fallible<Vec<_>>>()?);
        sprt.inspect(|sprt| eprintln!("{result}, LLR {:.2}", sprt.log_likelihood_ratio(&result)));
    }
    println!("{result}");
    match sprt.map(|sprt| sprt.verdict(&result)) {
        Some(Some(true)) => println!("passed"),
        Some(Some(false)) => println!("failed"),
        Some(None) => println!("undecided"),
        None => {}
    }
    for (number, player) in (1..).zip(players) {
        if let Some(time) = player.mean_time() {
            println!("player {number} used {:.0} ms a move", 1e3 * time.as_secs_f64());
        }
    }
    Ok(())
}
