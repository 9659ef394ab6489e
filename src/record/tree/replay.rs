//! A line of nodes as a `Game`, which is what the rules and the searches take.

use super::Node;
use crate::omok::{game::Game, messages};
use crate::record::heading::USUAL_SIZE;
use crate::text::Error;

/// Why a node cannot be played, and its depth.
pub type Fault = (usize, Error);

/// The game along a line, around the node that is shown.
pub struct Replay {
    /// It begins at the last stones that were set up before that node, and ends before the next.
    pub game: Game,
    /// How many of the game's moves stand on the board at each node that it reaches.
    pub counts: Vec<usize>,
    /// What ended it before the end of the line.
    pub fault: Option<Fault>,
}

/// Two moves of one colour get a pass between them.
fn advance(game: &mut Game, node: Node) -> Result<(), Error> {
    let (notes, is_unplayed) = (node.notes(), game.played().next().is_none());
    if let Some((color, chosen)) = node.played() {
        game.give_turn(color)?;
        game.play(chosen.point())?;
    }
    if notes.has_setup() || is_unplayed && node.played().is_none() && notes.turn().is_some() {
        let mut changed = [false; 1024];
        notes.setup().for_each(|sign| changed[sign.point.index()] = true);
        let kept = game.stones().filter(|(_, point, _)| !changed[point.index()]);
        let added = notes.setup().filter_map(|sign| Some((sign.point, sign.kind.stone()?)));
        let stones: Vec<_> = kept.map(|(_, point, color)| (point, color)).chain(added).collect();
        let next_mover = || Some(node.children().next()?.played()?.0);
        return game.set_up(&stones, notes.turn().or_else(next_mover));
    }
    notes.turn().map_or(Ok(()), |turn| game.give_turn(turn))
}

/// Plays a line, which begins with a game's start. Stones that are set up in mid-game begin a new
/// game as far as the depth `shown`, and end the replay after it.
pub fn replay<'a>(line: impl IntoIterator<Item = Node<'a>>, shown: usize) -> Replay {
    let mut line = line.into_iter().peekable();
    let size = line.peek().and_then(|start| start.size()).unwrap_or(USUAL_SIZE);
    let rule = line.peek().and_then(|start| start.notes().rule());
    let mut game = Game::new(size, rule).expect("a tree holds only sizes that a board can have");
    let (mut counts, mut fault) = (Vec::new(), None);
    for (depth, node) in line.enumerate() {
        let is_under_way = node.played().is_some() || game.played().next().is_some();
        let advanced = if node.notes().has_setup() && is_under_way && depth > shown {
            Err(messages::SGF_SETUP.message().into())
        } else {
            advance(&mut game, node)
        };
        if let Err(error) = advanced {
            fault = Some((depth, error));
            break;
        }
        counts.push(game.moves().len());
    }
    Replay { game, counts, fault }
}

impl Replay {
    /// The game, if every node could be played.
    pub fn whole(self) -> Result<Game, Fault> {
        self.fault.map_or(Ok(self.game), Err)
    }
}

impl Node<'_> {
    /// The game from this start, along the first variation at every branch.
    pub(crate) fn main_line(self) -> Result<Game, Error> {
        replay(self.descent(), 0).whole().map_err(|(_, error)| error)
    }
}
