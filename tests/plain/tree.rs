//! A tree of moves as nested lists, which is changed in place.

use star_omok::{Board, Color, Move, Node, Point};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Nested {
    pub played: Option<(Color, Move)>,
    pub comment: String,
    pub children: Vec<Nested>,
}

impl Nested {
    pub fn of(node: Node) -> Self {
        let children = node.children().map(Self::of).collect();
        Self { played: node.played(), comment: node.comment().to_owned(), children }
    }

    pub fn at(&mut self, path: &[usize]) -> &mut Self {
        path.iter().fold(self, |node, &index| &mut node.children[index])
    }

    /// The path of every node, this one's first.
    pub fn paths(&self) -> Vec<Vec<usize>> {
        let below = self.children.iter().enumerate().flat_map(|(index, child)| {
            child.paths().into_iter().map(move |rest| [vec![index], rest].concat())
        });
        std::iter::once(Vec::new()).chain(below).collect()
    }

    /// The stones at a path, each moved by `map`.
    pub fn board(&self, path: &[usize], size: usize, map: impl Fn(Point) -> Point) -> Board {
        let (mut board, mut node) = (Board::new(size).unwrap(), self);
        for &index in path {
            node = &node.children[index];
            if let Some((color, Move::Place(point))) = node.played {
                board.place(map(point), color).unwrap();
            }
        }
        board
    }

    /// Returns the child's index.
    pub fn play(&mut self, played: (Color, Move)) -> usize {
        self.children.iter().position(|child| child.played == Some(played)).unwrap_or_else(|| {
            self.children.push(Self { played: Some(played), ..Self::default() });
            self.children.len() - 1
        })
    }

    pub fn promote(&mut self, path: &[usize]) {
        if let [index, rest @ ..] = path {
            self.children[..=*index].rotate_right(1);
            self.children[0].promote(rest);
        }
    }

    pub fn map_points(&mut self, map: &impl Fn(Point) -> Point) {
        if let Some((_, Move::Place(point))) = &mut self.played {
            *point = map(*point);
        }
        self.children.iter_mut().for_each(|child| child.map_points(map));
    }
}
