//! Finds a wrong cell where a program lists the lines of the star.
//!
//! Runs cannot show it: five right lines force the sixth, so with a wrong sixth no star is ever found.

use super::line_name;
use crate::check::messages;
use crate::check::syntax::{Node, SyntaxTree};
use crate::star::{Star, grid::READING_ORDER};
use crate::text::Message;

/// Each cell's place in the judge's grid, in reading order.
const PLACES: [(i64, i64); 12] = [
    (0, 4),
    (1, 1),
    (1, 3),
    (1, 5),
    (1, 7),
    (2, 2),
    (2, 6),
    (3, 1),
    (3, 3),
    (3, 5),
    (3, 7),
    (4, 4),
];

/// The usual ways to name the cells, each in reading order.
fn numberings() -> Vec<[Vec<i64>; 12]> {
    let by = |name: &dyn Fn(i64, i64, i64) -> Vec<i64>| {
        std::array::from_fn(|cell| name(cell as i64, PLACES[cell].0, PLACES[cell].1))
    };
    let from = |first: i64| {
        [
            by(&|cell, _, _| vec![cell + first]),
            by(&|_, row, col| vec![row + first, col + first]),
            by(&|_, row, col| vec![col + first, row + first]),
            by(&|_, row, col| vec![(9 + first) * row + col]),
        ]
    };
    [from(0), from(1)].concat()
}

/// The numbers in a list, a call or a sum. Where it has subscripts, only theirs.
fn numbers(group: Node) -> Vec<i64> {
    let indices =
        group.descendants().filter_map(Node::subscript).flat_map(|subscript| subscript.indices);
    let indices: Vec<_> = indices.filter_map(Node::integer).collect();
    if indices.is_empty() {
        group.descendants().filter_map(Node::integer).collect()
    } else {
        indices
    }
}

/// The line of the code, and the mistake. It is named only if the other five lines are all there.
pub fn wrong_cell(tree: &SyntaxTree) -> Option<(usize, Message)> {
    let is_group =
        |node: &Node| node.is_table() || node.field() == "arguments" || node.operator() == "+";
    let groups: Vec<_> = tree.nodes().filter(is_group).map(|node| (node, numbers(node))).collect();
    numberings().into_iter().find_map(|names| {
        let width = names[0].len();
        let groups = groups.iter().filter(|(_, numbers)| numbers.len() == 4 * width);
        let name = |cell| Some(&names[READING_ORDER.iter().position(|&other| other == cell)?][..]);
        let lacking = |line: usize, numbers: &[i64]| -> Vec<_> {
            let cells = Star::HEXAGRAM.line(line).into_iter().filter_map(name);
            cells.filter(|&cell| numbers.chunks(width).all(|listed| listed != cell)).collect()
        };
        let is_listed =
            |&line: &usize| groups.clone().any(|(_, numbers)| lacking(line, numbers).is_empty());
        let [line] = (0..6).filter(|line| !is_listed(line)).collect::<Vec<_>>()[..] else {
            return None;
        };
        let (group, _) = groups.clone().find(|(_, numbers)| lacking(line, numbers).len() == 1)?;
        Some((group.line(), messages::WRONG_CELL.with_messages("name", &[line_name(line)])))
    })
}
