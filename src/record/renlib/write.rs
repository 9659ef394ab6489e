use super::*;
use crate::omok::{Color, Point, messages::SGF_SETUP};
use crate::record::tree::notes::{Notes, OPENS_HERE, RULE, Sign, SignKind, TURN};
use crate::record::tree::{Builder, Id, Node, Step, Tree};
use crate::record::{format::Writing, messages};
use crate::text::{Error, joined};
use encoding_rs::{BIG5, EUC_KR, Encoding, GBK, SHIFT_JIS, UTF_8, WINDOWS_1251, WINDOWS_1252};
use std::collections::{BTreeMap, BTreeSet, VecDeque};

pub fn write(tree: &Tree, encoding: &'static Encoding) -> Result<Writing, Error> {
    let mut bytes = [SIGNATURE, &VERSION].concat();
    bytes.resize(HEADER_LENGTH, 0xff);
    let mut file = File { bytes, encoding, has_unencodable: false };
    let library = as_library(tree)?;
    // What is yet to be written of the marks of each node on the way to this one.
    let mut ancestors: Vec<Marks> = Vec::new();
    for (depth, node) in library.walk() {
        while ancestors.len() > depth {
            ancestors.pop().inspect(|marks| file.write_loose(marks));
        }
        let (own, notes) = (Marks::of(node), node.notes());
        let point = node.played().and_then(|(_, chosen)| chosen.point());
        let (is_marked, label) = match (point, ancestors.last_mut()) {
            (Some(point), Some(parent)) => parent.take(point),
            _ => (notes.get(HOTSPOT).is_some(), notes.get(NODE_NAME).unwrap_or_default()),
        };
        let more_follow = ancestors.last().is_some_and(|parent| !parent.0.is_empty());
        let (is_leaf, is_start) =
            (!node.has_child() && own.0.is_empty(), notes.get(OPENS_HERE).is_some());
        // Said to be no move, a bare leaf would read back as a label alone, and be gone.
        let is_bare = is_leaf && !is_start && notes.comment.is_empty();
        let flags = flag(node.has_sibling() || more_follow, HAS_SIBLING)
            | flag(is_leaf, NO_CHILD)
            | flag(is_marked, MARKED)
            | flag(is_start, START)
            | flag(notes.get(NOT_A_MOVE).is_some() && point.is_some() && !is_bare, NO_MOVE);
        file.write_node(point, flags, &notes.comment, &label);
        ancestors.push(own);
    }
    ancestors.iter().rev().for_each(|marks| file.write_loose(marks));
    let mut warnings = losses(tree);
    if file.has_unencodable {
        let warning = messages::UNENCODABLE.with("encoding", encoding.name());
        warnings.push(warning.with("other", encoding_for(tree).name()).into());
    }
    Ok(Writing { bytes: file.bytes, warnings })
}

/// One that holds all the tree's text: a code page if there is one, since RenLib shows no other.
fn encoding_for(tree: &Tree) -> &'static Encoding {
    let mut symbols = BTreeSet::new();
    for (_, node) in tree.walk() {
        let notes = node.notes();
        let name = notes.get(NODE_NAME).unwrap_or_default();
        let texts = notes.marks().map(|sign| &*sign.label).chain([&*notes.comment, &name]);
        symbols.extend(texts.flat_map(str::chars));
    }
    let text = String::from_iter(symbols);
    let pages = [WINDOWS_1252, WINDOWS_1251, EUC_KR, SHIFT_JIS, GBK, BIG5];
    pages.into_iter().find(|page| !page.encode(&text).2).unwrap_or(UTF_8)
}

fn flag(is_set: bool, flag: u16) -> u16 {
    if is_set { flag } else { 0 }
}

/// The tree as RenLib can hold it: one game, in which every node is a move and the colours take
/// turns.
fn as_library(tree: &Tree) -> Result<Tree, Error> {
    let mut builder = Builder::new();
    let mut line = vec![builder.add_game(SIZE)?];
    for (depth, node) in tree.walk() {
        if let Some(size) = node.size().filter(|&size| size != SIZE) {
            return Err(messages::LIB_SIZE.with("size", size).into());
        }
        line.truncate(depth + 1);
        let (mut last, notes) = (line[depth], node.notes());
        if let Some((color, chosen)) = node.played() {
            last = play(&mut builder, last, color, chosen.point())?;
        }
        if notes.setup().any(|sign| sign.kind == SignKind::Empty) {
            return Err(SGF_SETUP.message().into());
        }
        let stones = notes.setup().filter_map(|sign| Some((sign.point, sign.kind.stone()?)));
        for (point, color) in Color::taking_turns(stones.collect()) {
            last = play(&mut builder, last, color, Some(point))?;
        }
        if let Some(turn) = notes.turn() {
            last = give_turn(&mut builder, last, turn)?;
        }
        builder.annotate(
            last,
            Notes { signs: notes.marks().cloned().collect(), ..Notes::clone(&notes) },
        )?;
        line.push(last);
    }
    Ok(builder.finish())
}

fn give_turn(builder: &mut Builder, last: Id, turn: Color) -> Result<Id, Error> {
    if Color::ALL[builder.depth(last) % 2] == turn {
        return Ok(last);
    }
    builder.add(last, Step::Pass(turn.opponent()))
}

fn play(builder: &mut Builder, last: Id, color: Color, point: Option<Point>) -> Result<Id, Error> {
    let last = give_turn(builder, last, color)?;
    builder.add(last, Step::of_move(color, point))
}

fn losses(tree: &Tree) -> Vec<Error> {
    let (mut names, mut has_setup) = (BTreeSet::new(), false);
    for (_, node) in tree.walk() {
        let (notes, has_point) = (node.notes(), matches!(node.step(), Step::Place(..)));
        has_setup |= notes.has_setup();
        let is_held = |name: &&str| {
            [OPENS_HERE, NOT_A_MOVE, TURN, "GM"].contains(name)
                || !has_point && [NODE_NAME, HOTSPOT].contains(name)
        };
        let properties = notes.properties.iter().map(|one| one.name());
        names.extend(properties.filter(|name| !is_held(name)).map(str::to_owned));
        // Every shape becomes RenLib's one mark, which reads back as a triangle.
        let shapes = notes.marks().filter(|sign| sign.kind < SignKind::Triangle);
        names.extend(shapes.map(|sign| sign.kind.property().to_owned()));
    }
    // A player knows it as the rule, not by its property's name.
    let has_rule = names.remove(RULE);
    let left_out = messages::LEFT_OUT.with("names", joined(names.iter().take(20), ", "));
    let losses = [
        (has_rule, messages::LIB_RULE.message()),
        (!names.is_empty(), left_out),
        (has_setup, messages::SETUP_AS_MOVES.message()),
    ];
    losses.into_iter().filter(|loss| loss.0).map(|loss| loss.1.into()).collect()
}

/// For each point, whether it is marked, and its labels.
struct Marks(BTreeMap<Point, (bool, VecDeque<String>)>);

impl Marks {
    fn of(node: Node) -> Self {
        let mut points = BTreeMap::<_, (bool, VecDeque<_>)>::new();
        for Sign { point, kind, label } in node.notes().marks() {
            match kind {
                SignKind::Label if label.is_empty() => {}
                SignKind::Label => points.entry(*point).or_default().1.push_back(label.to_string()),
                _ => points.entry(*point).or_default().0 = true,
            }
        }
        Self(points)
    }

    fn take(&mut self, point: Point) -> (bool, String) {
        let (is_marked, mut labels) = self.0.remove(&point).unwrap_or_default();
        let label = labels.pop_front().unwrap_or_default();
        if !labels.is_empty() {
            self.0.insert(point, (false, labels));
        }
        (is_marked, label)
    }
}

struct File {
    bytes: Vec<u8>,
    encoding: &'static Encoding,
    has_unencodable: bool,
}

impl File {
    fn write_node(&mut self, point: Option<Point>, flags: u16, comment: &str, label: &str) {
        let flags = flags
            | flag(!comment.is_empty(), COMMENT)
            | flag(!label.is_empty(), MORE_FLAGS | LABEL);
        let place = point.map_or(0, |point| 16 * (SIZE - 1 - point.row()) + point.col() + 1);
        self.bytes.extend([place as u8, flags as u8]);
        if flags & MORE_FLAGS != 0 {
            self.bytes.extend([0, (flags >> 8) as u8]);
        }
        if !comment.is_empty() {
            let comment = comment.replace(END_OF_TITLE, " ").replacen('\n', END_OF_TITLE, 1);
            self.write_text(&comment.replace('\n', "\r\n"));
        }
        if !label.is_empty() {
            self.write_text(label);
        }
    }

    fn write_text(&mut self, text: &str) {
        let (encoded, _, is_unencodable) = self.encoding.encode(text);
        self.has_unencodable |= is_unencodable;
        self.bytes.extend_from_slice(&encoded);
        self.bytes.resize((self.bytes.len() + 1).next_multiple_of(2), 0);
    }

    /// The marks that are on no move, as last children that are no moves.
    fn write_loose(&mut self, marks: &Marks) {
        let loose = marks.0.iter().flat_map(|(&point, (is_marked, labels))| {
            let label = move |index| labels.get(index).map_or("", String::as_str);
            (0..labels.len().max(1))
                .map(move |index| (point, *is_marked && index == 0, label(index)))
        });
        let mut loose = loose.peekable();
        while let Some((point, is_marked, label)) = loose.next() {
            let flags = flag(loose.peek().is_some(), HAS_SIBLING) | flag(is_marked, MARKED);
            self.write_node(Some(point), flags | NO_MOVE | NO_CHILD, "", label);
        }
    }
}
