//! The same position elsewhere in a tree: by another order of moves, turned or mirrored.
//!
//! A line can lead to a position only while each of its stones is one of that position's, so the
//! search leaves nearly every branch at its first move, and needs no index.

use super::replay::replay;
use super::{Node, Step, Tree, path::Path};
use crate::omok::{Board, Color, Point, Setup, symmetry::Symmetry};
use crate::text::Error;

/// More would help nobody, and a tree of every order of the same moves has millions.
const MAX_FOUND: usize = 12;
const MAX_VISITS: usize = 300_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Transposition {
    pub path: Path,
    /// What turns its position into the one that was asked about.
    pub symmetry: Symmetry,
}

fn setup_at(line: &[Node]) -> Option<Setup> {
    Some(replay(line.iter().copied(), line.len()).whole().ok()?.end().clone())
}

fn stones_added(node: Node) -> impl Iterator<Item = (Point, Option<Color>)> {
    let played =
        if let Step::Place(color, at) = node.step() { Some((at, Some(color))) } else { None };
    let set_up: Vec<_> = node.notes().setup().map(|sign| (sign.point, sign.kind.stone())).collect();
    set_up.into_iter().chain(played)
}

/// Of `symmetries`, a bit each, those that take the stone to one of the board's.
fn fitting(symmetries: u8, point: Point, stone: Option<Color>, board: &Board) -> u8 {
    let fits = |index: &usize| {
        symmetries >> index & 1 == 1
            && stone.is_some()
            && board.get(Symmetry::ALL[*index].apply(point, board.size())) == stone
    };
    (0..8).filter(fits).map(|index| 1 << index).sum()
}

/// The other nodes with the position at a path, and the same side to move.
pub fn transpositions(tree: &Tree, own: &[usize]) -> Result<Vec<Transposition>, Error> {
    let Some(Setup { board, turn }) = setup_at(&tree.nodes(own)?) else {
        return Ok(Vec::new());
    };
    let (wanted, mut found) = (board.stones().count(), Vec::new());
    let (mut path, mut line) = (Path::new(), Vec::new());
    // A node, its depth, its place among its siblings, and the symmetries and stones before it.
    let mut waiting = vec![(tree.first_game(), 0, 0, u8::MAX, 0)];
    let mut effort = 0;
    while let Some((node, depth, index, before, count)) = waiting.pop() {
        effort += 1;
        if wanted == 0 || found.len() == MAX_FOUND || effort > MAX_VISITS {
            break;
        }
        let sibling = node.next_sibling();
        waiting.extend(sibling.map(|sibling| (sibling, depth, index + 1, before, count)));
        if node.size().is_some_and(|size| size != board.size()) {
            continue;
        }
        let (fits, count) = stones_added(node)
            .fold((before, count), |(fits, count), (at, stone)| {
                (fitting(fits, at, stone, &board), count + 1)
            });
        if fits == 0 || count > wanted {
            continue;
        }
        path.truncate(depth);
        path.push(index);
        line.truncate(depth);
        line.push(node);
        // A line that plays on a taken point has the right count and the wrong stones.
        effort += if count == wanted { depth } else { 0 };
        if count == wanted && setup_at(&line).is_some_and(|other| other.turn == turn) {
            let symmetry = Symmetry::ALL[fits.trailing_zeros() as usize];
            found.extend(
                (!own.starts_with(&path)).then(|| Transposition { path: path.clone(), symmetry }),
            );
        } else {
            waiting.extend(node.children().next().map(|child| (child, depth + 1, 0, fits, count)));
        }
    }
    Ok(found)
}
