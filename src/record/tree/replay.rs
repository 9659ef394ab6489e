//! A line of nodes as a `Variation`, which is what the rules take.

use super::Node;
use crate::omok::{Variation, messages};
use crate::record::heading::USUAL_SIZE;
use crate::text::Error;

/// Why a node cannot be played, and its depth.
pub type Fault = (usize, Error);

/// The play along a line, around the node that is shown.
pub struct Replay {
    /// It begins at the last stones that were set up before that node, and ends before the next.
    pub variation: Variation,
    /// How many of its moves stand on the board at each node that it reaches.
    #[cfg_attr(not(feature = "app-omok"), expect(dead_code, reason = "only the page steps"))]
    pub counts: Vec<usize>,
    /// What ended it before the end of the line.
    pub fault: Option<Fault>,
}

/// Two moves of one colour get a pass between them.
fn advance(variation: &mut Variation, node: Node) -> Result<(), Error> {
    let (notes, is_unplayed) = (node.notes(), variation.moves().is_empty());
    if let Some((color, chosen)) = node.played() {
        variation.give_turn(color)?;
        variation.play(chosen)?;
    }
    if notes.has_setup() || is_unplayed && node.played().is_none() && notes.turn().is_some() {
        let mut changed = [false; 1024];
        notes.setup().for_each(|sign| changed[sign.point.index()] = true);
        let kept = variation.stones().filter(|(point, _)| !changed[point.index()]);
        let added = notes.setup().filter_map(|sign| Some((sign.point, sign.kind.stone()?)));
        let turn = notes.turn().or_else(|| Some(node.children().next()?.played()?.0));
        *variation = Variation::set_up(variation.size(), kept.chain(added).collect(), turn)?;
        return Ok(());
    }
    notes.turn().map_or(Ok(()), |turn| variation.give_turn(turn))
}

/// Plays a line, which begins with a game's start. Stones that are set up in mid-game begin a new
/// game as far as the depth `shown`, and end the replay after it.
pub fn replay<'a>(line: impl IntoIterator<Item = Node<'a>>, shown: usize) -> Replay {
    let mut line = line.into_iter().peekable();
    let size = line.peek().and_then(|start| start.size()).unwrap_or(USUAL_SIZE);
    let mut variation =
        Variation::new(size).expect("a tree holds only sizes that a board can have");
    let (mut counts, mut fault) = (Vec::new(), None);
    for (depth, node) in line.enumerate() {
        let is_under_way = node.played().is_some() || !variation.moves().is_empty();
        let advanced = if node.notes().has_setup() && is_under_way && depth > shown {
            Err(messages::SGF_SETUP.message().into())
        } else {
            advance(&mut variation, node)
        };
        if let Err(error) = advanced {
            fault = Some((depth, error));
            break;
        }
        counts.push(variation.moves().len());
    }
    Replay { variation, counts, fault }
}

impl Replay {
    /// The variation, if every node could be played.
    pub fn whole(self) -> Result<Variation, Fault> {
        self.fault.map_or(Ok(self.variation), Err)
    }
}
