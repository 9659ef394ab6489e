//! RenLib's `.lib`: a header, and then a 15x15 tree in pre-order, two bytes a node.
//!
//! RenLib keeps a label or a mark on a move, and shows it on the board before that move. A tree
//! keeps it where it is shown, as SGF does: on the parent, at the move's point.

mod read;
mod write;

pub use read::read;
pub use write::write;

const SIZE: usize = 15;
const SIGNATURE: &[u8] = b"\xffRenLib\xff";
const VERSION: [u8; 2] = [3, 4];
const HEADER_LENGTH: usize = 20;

// A node's flags. The high byte is the second of the two that `MORE_FLAGS` announces.
const HAS_SIBLING: u16 = 0x80;
const NO_CHILD: u16 = 0x40;
const OLD_COMMENT: u16 = 0x20;
const MARKED: u16 = 0x10;
const COMMENT: u16 = 0x08;
const START: u16 = 0x04;
const NO_MOVE: u16 = 0x02;
const MORE_FLAGS: u16 = 0x01;
const LABEL: u16 = 0x100;

/// It parts a comment's one-line title from its body. In a tree the title is the first line.
const END_OF_TITLE: &str = "\u{8}";
/// The root and a pass have no point for a label or a mark, so these SGF properties hold theirs.
const NODE_NAME: &str = "N";
const HOTSPOT: &str = "HO";
/// Our own property, for a node that is said to be no move and yet has a comment or moves after it.
const NOT_A_MOVE: &str = "XN";
