//! A tree as SGF, in UTF-8.

use crate::record::tree::notes::{Notes, SignKind};
use crate::record::tree::{Step, Tree};
use crate::record::value;

const MOVES_A_LINE: usize = 10;

pub fn write(tree: &Tree) -> String {
    let (mut text, mut size) = (String::new(), 0);
    // The depth of each variation that is open.
    let mut open: Vec<usize> = Vec::new();
    for (depth, node) in tree.walk() {
        let closed = open.iter().rev().take_while(|&&opened| opened >= depth).count();
        open.truncate(open.len() - closed);
        text.extend(std::iter::repeat_n(')', closed));
        if closed > 0 {
            text.push('\n');
        }
        if depth == 0 || closed > 0 || node.has_sibling() {
            open.push(depth);
            text.push('(');
        }
        text.push(';');
        let mut last_name = "";
        match node.step() {
            Step::Start(side) => {
                size = side.into();
                let kind = if node.notes().get("GM").is_some() { "" } else { "GM[4]" };
                text += &format!("{kind}FF[4]CA[UTF-8]SZ[{size}]");
            }
            Step::Place(color, at) => {
                push(
                    &mut text,
                    &mut last_name,
                    value::color_letter(color),
                    &value::spelt(at, size),
                );
            }
            Step::Pass(color) => push(&mut text, &mut last_name, value::color_letter(color), ""),
            Step::Remark => {}
        }
        write_notes(&mut text, &node.notes(), size);
        if depth % MOVES_A_LINE == 0 {
            text.push('\n');
        }
    }
    text + &")".repeat(open.len()) + "\n"
}

/// A name is written once for all its values.
fn push<'a>(text: &mut String, last_name: &mut &'a str, name: &'a str, escaped: &str) {
    if std::mem::replace(last_name, name) != name {
        text.push_str(name);
    }
    text.extend(["[", escaped, "]"]);
}

fn write_notes(text: &mut String, notes: &Notes, size: usize) {
    let mut last_name = "";
    for property in &notes.properties {
        push(text, &mut last_name, property.name(), property.escaped());
    }
    for sign in &notes.signs {
        let mut spelt = value::spelt(sign.point, size);
        if sign.kind == SignKind::Label {
            spelt.extend([":", &value::escaped(&sign.label)]);
        }
        push(text, &mut last_name, sign.kind.property(), &spelt);
    }
    if !notes.comment.is_empty() {
        push(text, &mut last_name, "C", &value::escaped(&notes.comment));
    }
}

impl std::fmt::Debug for Tree {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.write_str(&write(self))
    }
}
