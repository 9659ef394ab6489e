//! Reading a book out of a game tree.

use super::{BookMove, Goal};
use crate::omok::{Board, Color, Move, Position, Rule, messages::SGF_SETUP};
use crate::record::tree::notes::{RESULT, WINS_IN};
use crate::record::tree::{Node, replay::replay};
use crate::text::Error;

/// That a move wins.
#[derive(Clone, Debug)]
pub struct Claim {
    /// The moves from the start to this board.
    pub path: Vec<Move>,
    pub board: Board,
    pub answer: BookMove,
}

/// The book that begins at the end of `line`, which leads down from a game's start. Unless they
/// are given, the rule is the game's, and the winner the side that its result names, else black.
pub fn read_book(
    mut line: Vec<Node>,
    rule: Option<Rule>,
    winner: Option<Color>,
) -> Result<(Goal, Vec<Claim>), Error> {
    // Some programs set the stones up in a node of their own.
    while let Some(next) = line[line.len() - 1].children().next()
        && next.played().is_none()
        && !next.has_sibling()
    {
        line.push(next);
    }
    let heading = line[0].notes();
    let is_white_named = heading.get(RESULT).is_some_and(|result| result.starts_with("W+"));
    let played = replay(line.iter().copied(), line.len()).whole().map_err(|(_, error)| error)?;
    let goal = Goal {
        rule: rule.or(heading.rule()).unwrap_or_default(),
        start: played.end().clone(),
        winner: winner.unwrap_or(if is_white_named { Color::White } else { Color::Black }),
    };
    claims_below(line[line.len() - 1], &goal).map(|claims| (goal, claims))
}

/// Every move of the winner's below `node`, which stands at the goal's start, in the tree's order.
fn claims_below(node: Node, goal: &Goal) -> Result<Vec<Claim>, Error> {
    let mut claims = Vec::new();
    // One for each node on the way down: its children yet to come, and the play up to it.
    let mut levels = vec![(node.children(), goal.position(), Vec::new())];
    while let Some((children, position, path)) = levels.last_mut() {
        let Some(child) = children.next().filter(|_| !position.is_over()) else {
            levels.pop();
            continue;
        };
        if child.notes().has_setup() {
            return Err(SGF_SETUP.message().into());
        }
        let (mut position, mut path): (Position, _) = (position.clone(), path.clone());
        if let Some((color, chosen)) = child.played() {
            if color != position.turn() {
                position = position.with_other_turn();
                path.push(Move::Pass);
            }
            if let Some(point) = chosen.point().filter(|_| color == goal.winner) {
                let length = child.notes().get(WINS_IN).and_then(|length| length.parse().ok());
                let (board, answer) = (position.board().clone(), BookMove { point, length });
                claims.push(Claim { path: path.clone(), board, answer });
            }
            position.play(chosen)?;
            path.push(chosen);
        }
        levels.push((child.children(), position, path));
    }
    Ok(claims)
}
