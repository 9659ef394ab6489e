use super::{ErrorFields, plain};
use crate::omok::{Color, Move, Point};
use crate::record::tree::Tree;
use crate::record::tree::notes::{Sign, SignKind};
use crate::text::Error;

plain! {
    /// A set-up stone, a mark or a label.
    TreeSign {
        point: Point,
        kind: SignKind,
        label: Option<String>,
    }

    TreeNode {
        /// The index of an earlier node; `null` at a game's start.
        parent: Option<usize>,
        /// The board's size, at a game's start.
        size: Option<usize>,
        r#move: Option<Move>,
        color: Option<Color>,
        comment: String,
        signs: Vec<TreeSign>,
        /// Every other SGF property: a name and one value, escaped as in a file.
        properties: Vec<(String, String)>,
    }

    TreeReading {
        /// Each before its children, the main variation first.
        nodes: Vec<TreeNode>,
        warnings: Vec<ErrorFields>,
    }
}

pub fn warnings(warnings: &[Error]) -> Vec<ErrorFields> {
    warnings.iter().map(ErrorFields::from).collect()
}

impl From<&Sign> for TreeSign {
    fn from(&Sign { point, kind, ref label }: &Sign) -> Self {
        Self { point, kind, label: (kind == SignKind::Label).then(|| label.to_string()) }
    }
}

pub fn nodes(tree: &Tree) -> Vec<TreeNode> {
    let mut ancestors = Vec::new();
    let nodes = tree.walk().enumerate().map(|(index, (depth, node))| {
        ancestors.truncate(depth);
        let (parent, notes) = (ancestors.last().copied(), node.notes());
        ancestors.push(index);
        let (color, chosen) = node.played().unzip();
        let properties = notes.properties.iter();
        TreeNode {
            parent,
            size: node.size(),
            r#move: chosen,
            color,
            comment: notes.comment.clone(),
            signs: notes.signs.iter().map(TreeSign::from).collect(),
            properties: properties.map(|one| (one.name().into(), one.escaped().into())).collect(),
        }
    });
    nodes.collect()
}
