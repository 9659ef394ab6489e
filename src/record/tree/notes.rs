//! All that a node holds besides its move.

use crate::omok::{Color, Point, Rule, symmetry::Symmetry};
use crate::record::{heading::rule_of_property, messages, value};
use crate::text::{Error, choice::excerpt};

pub const PLAYERS: [&str; 2] = ["PB", "PW"];
pub const RESULT: &str = "RE";
pub const DATE: &str = "DT";
pub const EVENT: &str = "EV";
/// Renju's property for the fifth moves that were offered, and the one name that has a digit first.
pub const FIFTH_MOVES: &str = "5A";
pub const RULE: &str = "RU";
pub const TURN: &str = "PL";
/// Our own property for RenLib's start position: the node at which a file opens.
pub const OPENS_HERE: &str = "XS";
/// Our own properties for a review: its figures and marks, and then three lists of points.
#[cfg(feature = "app-omok")]
pub const ASSESSMENT: &str = "XR";
pub const BETTER_MOVE: &str = "XRB";
pub const MISSED_WIN: &str = "XRM";
pub const ALLOWED_WIN: &str = "XRA";
/// Our own property for a move of a proof: within how many of its side's moves it wins.
pub const WINS_IN: &str = "XW";
/// What a tree holds in other ways, or a writer decides.
const RESERVED: [&str; 9] = ["B", "W", "C", "AB", "AW", "AE", "SZ", "CA", "FF"];
/// SGF's other properties whose values are points, and so turn with the board.
const POINT_PROPERTIES: [&str; 13] = [
    FIFTH_MOVES,
    BETTER_MOVE,
    MISSED_WIN,
    ALLOWED_WIN,
    "AR",
    "DD",
    "L",
    "LN",
    "M",
    "SL",
    "TB",
    "TW",
    "VW",
];

crate::text::named! {
    /// What can be put on a point.
    SignKind "kind" {
        Black "black"
        White "white"
        Empty "empty"
        Circle "circle"
        Cross "cross"
        Square "square"
        Triangle "triangle"
        Label "label"
    }
}

impl SignKind {
    pub fn property(self) -> &'static str {
        ["AB", "AW", "AE", "CR", "MA", "SQ", "TR", "LB"][self as usize]
    }

    /// Whether it changes the stones, and is not just drawn over them.
    pub fn is_setup(self) -> bool {
        self <= Self::Empty
    }

    pub fn stone(self) -> Option<Color> {
        Color::ALL.get(self as usize).copied()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sign {
    pub point: Point,
    pub kind: SignKind,
    /// Empty unless it is a label.
    pub label: Box<str>,
}

impl Sign {
    pub fn new(point: Point, kind: SignKind, label: &str) -> Self {
        let label = if kind == SignKind::Label { plain(label) } else { String::new() };
        Self { point, kind, label: label.into() }
    }

    pub fn stone(point: Point, color: Color) -> Self {
        Self::new(point, SignKind::ALL[color as usize], "")
    }
}

/// One value of an SGF property, escaped as in a file, since only its owner knows what it means.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Property {
    name: Box<str>,
    value: Box<str>,
}

impl Property {
    pub fn new(name: &str, escaped: &str) -> Result<Self, Error> {
        let is_name = name.starts_with(|first: char| first.is_ascii_uppercase())
            && name.bytes().all(|byte| byte.is_ascii_uppercase() || byte.is_ascii_digit());
        if !is_name && name != FIFTH_MOVES || RESERVED.contains(&name) {
            return Err(messages::BAD_PROPERTY.with("found", excerpt(name)).into());
        }
        Ok(Self { name: name.into(), value: value::respelt(escaped).into() })
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn escaped(&self) -> &str {
        &self.value
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notes {
    pub comment: String,
    pub signs: Vec<Sign>,
    pub properties: Vec<Property>,
}

/// Text with one kind of line ending, and without the zeros that end a RenLib text.
fn plain(text: &str) -> String {
    text.replace('\0', "").replace("\r\n", "\n").replace('\r', "\n")
}

impl Notes {
    /// The start of a game's heading.
    pub fn naming(rule: Option<Rule>) -> Self {
        let mut heading = Self::default();
        heading.set(RULE, rule.map_or("", Rule::name));
        heading
    }

    #[must_use]
    pub fn with_players(mut self, players: &[String; 2]) -> Self {
        PLAYERS.iter().zip(players).for_each(|(name, player)| self.set(name, player));
        self
    }

    /// How many marks and property values it has.
    pub fn item_count(&self) -> usize {
        self.signs.len() + self.properties.len()
    }

    pub fn is_empty(&self) -> bool {
        self.comment.is_empty() && self.signs.is_empty() && self.properties.is_empty()
    }

    /// Whether it has a comment or a mark.
    pub fn is_annotated(&self) -> bool {
        !self.comment.is_empty() || self.marks().next().is_some()
    }

    /// Whether it says more than the rule and the turn.
    #[cfg(feature = "app-omok")]
    pub fn has_work(&self) -> bool {
        let is_work = |property: &Property| ![RULE, TURN].contains(&property.name());
        !self.comment.is_empty() || !self.signs.is_empty() || self.properties.iter().any(is_work)
    }

    pub fn is_garbled(&self) -> bool {
        let labels = self.signs.iter().map(|sign| &*sign.label);
        let mut texts = labels.chain(self.properties.iter().map(Property::escaped));
        let is_garbled = |text: &str| text.contains(char::REPLACEMENT_CHARACTER);
        is_garbled(&self.comment) || texts.any(is_garbled)
    }

    pub fn marks(&self) -> impl Iterator<Item = &Sign> {
        self.signs.iter().filter(|sign| !sign.kind.is_setup())
    }

    pub fn setup(&self) -> impl Iterator<Item = &Sign> {
        self.signs.iter().filter(|sign| sign.kind.is_setup())
    }

    pub fn has_setup(&self) -> bool {
        self.setup().next().is_some()
    }

    pub fn add_comment(&mut self, text: &str) {
        if !self.comment.is_empty() && !text.is_empty() {
            self.comment.push('\n');
        }
        self.comment += &plain(text);
    }

    /// A property's first value, as text.
    pub fn get(&self, name: &str) -> Option<String> {
        let property = self.properties.iter().find(|property| property.name() == name)?;
        Some(value::text(property.escaped()))
    }

    /// Gives a property one value, or none if the text is empty.
    pub fn set(&mut self, name: &'static str, text: &str) {
        self.properties.retain(|property| property.name() != name);
        if !text.is_empty() {
            let value = value::escaped(&plain(text)).into();
            self.properties.push(Property { name: name.into(), value });
        }
    }

    pub fn players(&self) -> [String; 2] {
        PLAYERS.map(|name| self.get(name).unwrap_or_default())
    }

    pub fn rule(&self) -> Option<Rule> {
        rule_of_property(&self.get(RULE)?)
    }

    /// Who is said to move next.
    pub fn turn(&self) -> Option<Color> {
        match self.get(TURN)?.trim_start().chars().next()? {
            'B' | 'b' | '1' => Some(Color::Black),
            'W' | 'w' | '2' => Some(Color::White),
            _ => None,
        }
    }

    pub fn set_turn(&mut self, turn: Color) {
        self.set(TURN, value::color_letter(turn));
    }

    /// The same notes on a board that is turned or mirrored; `None` if they name no point.
    pub(super) fn turned(&self, symmetry: Symmetry, size: usize) -> Option<Self> {
        let has_points = |property: &Property| POINT_PROPERTIES.contains(&property.name());
        if self.signs.is_empty() && !self.properties.iter().any(has_points) {
            return None;
        }
        let mut notes = self.clone();
        notes.signs.iter_mut().for_each(|sign| sign.point = symmetry.apply(sign.point, size));
        for property in notes.properties.iter_mut().filter(|property| has_points(property)) {
            let turned =
                |name| Some(value::spelt(symmetry.apply(value::point(name, size)?, size), size));
            let points: Option<Vec<_>> = property.escaped().split(':').map(turned).collect();
            property.value = points.map_or(property.value.clone(), |all| all.join(":").into());
        }
        Some(notes)
    }

    /// Brings each property's values together, as SGF wants them.
    pub(super) fn sort(&mut self) {
        self.signs.sort_by_key(|sign| sign.kind);
        self.properties.sort_by(|a, b| a.name.cmp(&b.name));
    }
}
