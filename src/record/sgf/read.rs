//! SGF's nodes and properties, into a tree.

use super::syntax::{Flaw, Token, Tokens, Value, opening, stray};
use crate::omok::{Color, MAX_MOVES, messages};
use crate::record::entry::{Edge, Entries, Entry, Request};
use crate::record::tree::notes::{Notes, Property, RULE, Sign, SignKind};
use crate::record::tree::replay::replay;
use crate::record::tree::{Builder, Id, Step};
use crate::record::value;
use crate::record::{heading::size_in, messages::SGF_UNKNOWN_MOVE};
use crate::text::{Error, choice::excerpt, clean::Locator};

pub fn read(text: &str, request: Request) -> Entries<'_> {
    let locator = Locator::new(text);
    Box::new(Reader { text, request, end: 0, next_start: opening(text), locator })
}

struct Reader<'a> {
    text: &'a str,
    request: Request,
    /// Where the last game ended.
    end: usize,
    next_start: Option<usize>,
    locator: Locator<'a>,
}

/// What is known of a game that was read, besides its tree.
struct Found {
    unsized_from: Option<Edge>,
    /// Where the main line's node at each depth stands in the text.
    offsets: Vec<usize>,
}

impl Iterator for Reader<'_> {
    type Item = Result<Entry, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut builder = Builder::new();
        Some(self.next_game(&mut builder)?.and_then(|Found { unsized_from, offsets }| {
            let tree = builder.finish();
            if !self.request.wants_variations {
                let main_line = replay(tree.first_game().descent(), 0).whole();
                main_line.map_err(|(depth, error)| self.locate((offsets[depth], error)))?;
            }
            Ok(Entry { tree, unsized_from })
        }))
    }
}

impl Reader<'_> {
    fn locate(&mut self, (offset, error): Flaw) -> Error {
        error.at(self.locator.place(offset))
    }

    fn next_game(&mut self, builder: &mut Builder) -> Option<Result<Found, Error>> {
        let start = self.next_start?;
        let mut tokens = Tokens::new(self.text, start);
        let found = read_game(&mut tokens, builder, self.request);
        // A game that is never closed is refused, though its main line be whole.
        let is_unclosed = |(_, error): &Flaw| error.code() == "sgf-unclosed";
        let late = tokens.by_ref().filter_map(Result::err).filter(is_unclosed).last();
        let title = if self.end == 0 { 0..start } else { start..start };
        self.end = tokens.at;
        self.next_start = opening(&self.text[self.end..]).map(|at| self.end + at);
        let gaps = [title, self.end..self.next_start.unwrap_or(self.text.len())];
        let outside =
            gaps.into_iter().find_map(|gap| Some(gap.start + first_move(&self.text[gap])?));
        let flaw = late.or_else(|| outside.map(|offset| stray(self.text, offset)));
        Some(found.and_then(|found| flaw.map_or(Ok(found), Err)).map_err(|flaw| self.locate(flaw)))
    }
}

/// A move that a misplaced parenthesis has left outside its game.
fn first_move(text: &str) -> Option<usize> {
    text.match_indices(';').map(|(at, _)| at).find(|at| {
        let rest = text[at + 1..].trim_start();
        rest.starts_with("B[") || rest.starts_with("W[")
    })
}

fn read_game(tokens: &mut Tokens, builder: &mut Builder, request: Request) -> Result<Found, Flaw> {
    let named_size = named_size(tokens.clone())?;
    let (size, offset) = (named_size.unwrap_or(request.size), tokens.at);
    let start = builder.add_game(size).map_err(|error| (offset, error))?;
    let mut nodes = Nodes::new(builder, start, size, offset);
    let mut forks = Vec::new();
    for token in tokens.by_ref() {
        match token? {
            Token::Value(value) => nodes.read(&value).map_err(|error| (value.offset, error))?,
            Token::Node => nodes.end_node()?,
            Token::Open => {
                nodes.end_node()?;
                nodes.has_heading |= !forks.is_empty();
                forks.push(nodes.last);
            }
            Token::Close => {
                nodes.end_node()?;
                nodes.is_on_main_line = false;
                match forks.pop() {
                    Some(fork) if request.wants_variations => nodes.last = fork,
                    _ => break,
                }
            }
        }
    }
    Ok(Found { unsized_from: named_size.is_none().then_some(Edge::Top), offsets: nodes.offsets })
}

/// Points depend on it, and it may come after them.
fn named_size(tokens: Tokens) -> Result<Option<usize>, Flaw> {
    let mut main_line = tokens.flatten().take_while(|token| !matches!(token, Token::Close));
    let size = main_line.find_map(|token| match token {
        Token::Value(value) if value.name() == "SZ" => Some(value),
        _ => None,
    });
    size.map(|size| size_in(size.escaped).map_err(|error| (size.offset, error))).transpose()
}

/// Gathers a node's values, and adds it at its end. A node of the tree either moves or sets up
/// stones, so one of the file's may become several.
struct Nodes<'b> {
    builder: &'b mut Builder,
    start: Id,
    last: Id,
    size: usize,
    has_heading: bool,
    is_on_main_line: bool,
    offsets: Vec<usize>,
    notes: Notes,
    /// Of the node's first set-up stone, or else of its first value.
    offset: Option<usize>,
    moves: Vec<(Step, usize)>,
}

impl<'b> Nodes<'b> {
    fn new(builder: &'b mut Builder, start: Id, size: usize, offset: usize) -> Self {
        Self {
            builder,
            start,
            last: start,
            size,
            has_heading: false,
            is_on_main_line: true,
            offsets: vec![offset],
            notes: Notes::default(),
            offset: None,
            moves: Vec::new(),
        }
    }

    fn read(&mut self, value: &Value) -> Result<(), Error> {
        let (name, escaped) = (value.name(), value.escaped);
        self.offset.get_or_insert(value.offset);
        match &*name {
            "B" | "W" if self.moves.len() >= MAX_MOVES => {
                return Err(messages::TOO_MANY_MOVES.with("max", MAX_MOVES).into());
            }
            "B" => self.moves.push((self.step(Color::Black, escaped.trim())?, value.offset)),
            "W" => self.moves.push((self.step(Color::White, escaped.trim())?, value.offset)),
            // Gomoku Quest has the opening's three moves in one property, and the fourth in another.
            "QPR" => {
                for (point, &color) in
                    escaped.split(',').take(MAX_MOVES).zip(Color::ALL.iter().cycle())
                {
                    self.moves.push((self.step(color, point.trim())?, value.offset));
                }
            }
            "QSLW" => self.moves.push((self.step(Color::White, escaped.trim())?, value.offset)),
            other if other.starts_with("QS") && value::point(escaped, self.size).is_some() => {
                return Err(SGF_UNKNOWN_MOVE.with("found", excerpt(other)).into());
            }
            "C" => self.notes.add_comment(&value::text(escaped)),
            "SZ" | "CA" | "FF" => {}
            "GM" if escaped == "4" => {}
            RULE if self.has_heading && self.is_on_main_line => {
                let properties = vec![Property::new(RULE, escaped)?];
                self.builder.annotate(self.start, Notes { properties, ..Notes::default() })?;
            }
            name => match SignKind::ALL.iter().find(|kind| kind.property() == name) {
                Some(&kind) => self.read_signs(kind, value)?,
                None => self.notes.properties.push(Property::new(name, escaped)?),
            },
        }
        self.builder.check_room(&self.notes)
    }

    fn read_signs(&mut self, kind: SignKind, value: &Value) -> Result<(), Error> {
        let (place, label) = match value.escaped.split_once(':') {
            Some((place, label)) if kind == SignKind::Label => (place, value::text(label)),
            _ => (value.escaped, String::new()),
        };
        match value::points(place, self.size) {
            Some(points) => {
                if kind.is_setup()
                    && self.notes.signs.last().is_none_or(|last| !last.kind.is_setup())
                {
                    self.offset = Some(value.offset);
                }
                self.notes.signs.extend(points.map(|point| Sign::new(point, kind, &label)));
            }
            None if kind.is_setup() && place.trim().is_empty() => {}
            None if kind.is_setup() => return Err(self.no_point(place)),
            // A mark that is not on the board harms nothing, and is kept as it came.
            None => self.notes.properties.push(Property::new(kind.property(), value.escaped)?),
        }
        Ok(())
    }

    fn step(&self, color: Color, name: &str) -> Result<Step, Error> {
        let is_pass = name.is_empty()
            || name.eq_ignore_ascii_case("pass")
            || name.eq_ignore_ascii_case("tt") && self.size <= 19;
        match value::point(name, self.size) {
            None if !is_pass => Err(self.no_point(name)),
            point => Ok(Step::of_move(color, point)),
        }
    }

    fn no_point(&self, name: &str) -> Error {
        let message = match value::coordinates(name) {
            Some(_) => messages::MOVE_OFF_BOARD.with("size", self.size).with("point", name.trim()),
            None => messages::BAD_MOVE.with("found", excerpt(name)),
        };
        message.with("move", self.builder.depth(self.last) + self.moves.len() + 1).into()
    }

    fn add(&mut self, step: Step, offset: usize) -> Result<(), Flaw> {
        self.last = self.builder.add(self.last, step).map_err(|error| (offset, error))?;
        self.offsets.extend(self.is_on_main_line.then_some(offset));
        Ok(())
    }

    fn annotate(&mut self, notes: Notes, offset: usize) -> Result<(), Flaw> {
        self.builder.annotate(self.last, notes).map_err(|error| (offset, error))
    }

    fn end_node(&mut self) -> Result<(), Flaw> {
        let Some(offset) = self.offset.take() else { return Ok(()) };
        let mut notes = std::mem::take(&mut self.notes);
        let is_heading = !std::mem::replace(&mut self.has_heading, true);
        if is_heading || notes.has_setup() || self.moves.is_empty() && !notes.is_empty() {
            if is_heading {
                self.offsets[0] = offset;
            } else {
                self.add(Step::Remark, offset)?;
            }
            // A comment and marks beside a move are about that move.
            let mut own = std::mem::take(&mut notes);
            if !self.moves.is_empty() {
                notes.comment = std::mem::take(&mut own.comment);
                (own.signs, notes.signs) =
                    own.signs.into_iter().partition(|sign| sign.kind.is_setup());
            }
            self.annotate(own, offset)?;
        }
        for index in 0..self.moves.len() {
            self.add(self.moves[index].0, self.moves[index].1)?;
        }
        self.moves.clear();
        self.annotate(notes, offset)
    }
}
