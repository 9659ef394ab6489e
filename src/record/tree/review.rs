//! A review as a tree keeps it: in properties of each move's node, so that files and links hold it.

use super::notes::{self, Notes, Property};
use super::{Node, Tree, path::Path};
use crate::omok::{Point, Rule};
use crate::record::value;
use crate::text::{Error, joined};

/// The first word of an assessment's property.
const VERSION: &str = "1";
const UNSETTLED: &str = "unsettled";
/// SGF's own words for a move: bad, doubtful, interesting and good. A node may have only one.
const MOVE_ANNOTATIONS: [&str; 4] = ["BM", "DO", "IT", "TE"];

crate::text::named! {
    Mark "mark" {
        /// Proved: the mover had a forced win, and has none now.
        MissedWin "missed-win"
        /// Proved: from this move on the opponent has a forced win.
        Losing "losing"
        Blunder "blunder"
        Mistake "mistake"
        Inaccuracy "inaccuracy"
    }
}

/// What a review says of one move.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Assessment {
    /// Black's chances in percent. Only a proved result is 0 or 100.
    pub before: usize,
    pub after: usize,
    /// What the move gave up, in points of percentage.
    pub cost: usize,
    pub marks: Vec<Mark>,
    pub better: Option<Point>,
    /// Whether a proved mark may be missing, for want of time.
    pub is_unsettled: bool,
    /// The win that it missed, and the one that it allows.
    pub missed_win: Vec<Point>,
    pub allowed_win: Vec<Point>,
}

impl Assessment {
    /// `None` if the notes hold none that was made under this rule.
    pub fn read(notes: &Notes, rule: Rule, size: usize) -> Option<Self> {
        let text = notes.get(notes::ASSESSMENT)?;
        let words: Vec<_> = text.split(' ').collect();
        let [VERSION, named, before, after, cost, flags @ ..] = &words[..] else { return None };
        let percent = |word: &str| word.parse().ok().filter(|&number| number <= 100);
        let points = |name| {
            let values = notes.properties.iter().filter(|property| property.name() == name);
            values.map(|point| value::point(point.escaped(), size)).collect::<Option<Vec<_>>>()
        };
        (*named == rule.name()).then_some(Self {
            before: percent(before)?,
            after: percent(after)?,
            cost: percent(cost)?,
            marks: flags.iter().filter_map(|flag| flag.parse().ok()).collect(),
            better: points(notes::BETTER_MOVE)?.pop(),
            is_unsettled: flags.contains(&UNSETTLED),
            missed_win: points(notes::MISSED_WIN)?,
            allowed_win: points(notes::ALLOWED_WIN)?,
        })
    }

    /// The property and value by which other programs show its gravest mark.
    fn move_annotation(&self) -> Option<(&'static str, &'static str)> {
        self.marks.first().map(|mark| match mark {
            Mark::Inaccuracy => ("DO", ""),
            Mark::Mistake => ("BM", "1"),
            Mark::MissedWin | Mark::Losing | Mark::Blunder => ("BM", "2"),
        })
    }

    /// It takes the place of an earlier one. What the record's author said of the move stays.
    pub(super) fn write(&self, notes: &mut Notes, rule: Rule, size: usize) -> Result<(), Error> {
        let earlier = Rule::ALL.iter().find_map(|&rule| Self::read(notes, rule, size));
        if let Some((name, _)) = earlier.and_then(|earlier| earlier.move_annotation()) {
            notes.set(name, "");
        }
        let is_annotated = MOVE_ANNOTATIONS.iter().any(|name| notes.get(name).is_some());
        if let Some((name, value)) = self.move_annotation().filter(|_| !is_annotated) {
            notes.properties.push(Property::new(name, value)?);
        }
        let Self { before, after, cost, .. } = self;
        let flags = self.marks.iter().map(|mark| mark.name());
        let flags = flags.chain(self.is_unsettled.then_some(UNSETTLED));
        let flags = joined(flags.map(|flag| format!(" {flag}")), "");
        notes.set(notes::ASSESSMENT, &format!("{VERSION} {rule} {before} {after} {cost}{flags}"));
        for (name, points) in [
            (notes::BETTER_MOVE, self.better.as_slice()),
            (notes::MISSED_WIN, &self.missed_win),
            (notes::ALLOWED_WIN, &self.allowed_win),
        ] {
            notes.set(name, "");
            for &point in points {
                notes.properties.push(Property::new(name, &value::spelt(point, size))?);
            }
        }
        Ok(())
    }
}

/// The depth of a line's first node after its last set-up stones.
pub(super) fn first_played(nodes: &[Node]) -> usize {
    nodes.iter().rposition(|node| node.notes().has_setup()).unwrap_or(0) + 1
}

/// The reviewed line that a line follows longest, and each assessment on it with its depth.
pub fn reviewed_line(
    tree: &Tree,
    line: &[usize],
    rule: Rule,
) -> Result<(Path, Vec<(usize, Assessment)>), Error> {
    let mut nodes = tree.nodes(line)?;
    let size = nodes[0].size().unwrap_or_default();
    let read =
        |node: &Node| node.played().and_then(|_| Assessment::read(&node.notes(), rule, size));
    nodes.truncate(nodes.iter().rposition(|node| read(node).is_some()).unwrap_or(0) + 1);
    let mut path = line[..nodes.len()].to_vec();
    while let Some((index, child)) =
        nodes[path.len() - 1].children().enumerate().find(|(_, child)| read(child).is_some())
    {
        path.push(index);
        nodes.push(child);
    }
    let played = nodes.iter().enumerate().skip(first_played(&nodes));
    Ok((path, played.filter_map(|(depth, node)| Some((depth, read(node)?))).collect()))
}
