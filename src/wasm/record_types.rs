//! Games, files and trees, as JavaScript passes them.

use super::prelude::*;
use crate::omok::{Board, MAX_MOVES, Move};
use crate::record::entry::Edge;
use crate::record::format::{FileOptions, Format};
use crate::record::game;
use crate::record::limits::{MAX_NODES, check_record_length};
use crate::record::messages::NO_SUCH_NODE;
use crate::record::read::{Opened, open};
use crate::record::tree::notes::{Notes, Property, Sign};
use crate::record::tree::{Builder, Id, Step, Tree};
use crate::report::{omok::Game, record::TreeNode};
use crate::text::Error;
use js_sys::Uint8Array;

/// TypeScript's, in which every field may be left out.
type Partial<T> = T;

/// A record's text or bytes, not yet read.
pub enum File {
    Text(String),
    Bytes(Vec<u8>),
}

impl File {
    pub fn open(self, options: &FileOptions) -> Result<Opened, Error> {
        match self {
            Self::Text(text) => Ok(text.into()),
            Self::Bytes(bytes) => open(&bytes, options),
        }
    }
}

parameter! { Format => Self = Argument::parsed }
parameter! { Game => game::Game = |given| Ok(given.game()?.0) }
parameter! { struct RecordText(String) => String = Argument::record_text }
parameter! {
    #[serde(untagged)]
    enum GameOrText { Game(Game), Text(String) } => (game::Game, Option<Edge>) = Argument::game
}
parameter! {
    /// A record file's text or bytes.
    #[serde(untagged)]
    enum RecordFile { Text(String), Bytes(Uint8Array) } => File = Argument::record_file
}
parameter! { struct TreeNodes { nodes: Vec<Partial<TreeNode>> } => Tree = Argument::tree }

impl Argument {
    fn record_text(&self) -> Result<String, Error> {
        self.text_within(check_record_length)
    }

    fn game(&self) -> Result<(game::Game, Option<Edge>), Error> {
        if self.value.is_string() {
            let entry = Opened::from(self.record_text()?).first_entry(None)?;
            return Ok((entry.tree.main_line()?, entry.unsized_from));
        }
        self.check_is_object("a record or { size, rule, moves }")?;
        let rule = self.field("rule").optional(Self::parsed)?;
        let mut game = game::Game::new(self.field("size").size()?, rule)?;
        let names = self.field("moves").items(MAX_MOVES)?;
        let setup_length =
            self.field("setupLength").optional(|given| given.index(0..=names.len()))?;
        for name in names {
            game.play(game.variation().move_named(&name.text()?)?.point())?;
            if Some(game.moves().len()) == setup_length {
                game.end_setup()?;
            }
        }
        Ok((game, None))
    }

    pub fn encoding(&self) -> Result<String, Error> {
        let name = self.text()?;
        crate::record::encoding::by_name(&name).map(|_| name)
    }

    fn record_file(&self) -> Result<File, Error> {
        if self.value.is_string() {
            return self.record_text().map(File::Text);
        }
        let bytes = self.value.dyn_ref::<Uint8Array>();
        let bytes = bytes.ok_or_else(|| self.wrong("a string or a Uint8Array"))?;
        check_record_length(bytes.length() as usize)?;
        Ok(File::Bytes(bytes.to_vec()))
    }

    fn tree(&self) -> Result<Tree, Error> {
        self.check_is_object("{ nodes }")?;
        let mut builder = Builder::new();
        // Each node, and the size of its game's board.
        let mut added: Vec<(Id, usize)> = Vec::new();
        for node in self.field("nodes").items(MAX_NODES)? {
            node.check_is_object("a node")?;
            let parent = node.field("parent").optional(|at| at.index(0..=MAX_NODES))?;
            let (id, size) = match parent {
                Some(parent) => {
                    let &(parent, size) = added.get(parent).ok_or(NO_SUCH_NODE.message())?;
                    (builder.add(parent, node.step(size)?)?, size)
                }
                None if node.field("move").given().is_some() => {
                    return Err(node.field("move").wrong("null at a game's start"));
                }
                None => {
                    let size = node.field("size").size()?;
                    (builder.add_game(size)?, size)
                }
            };
            builder.annotate(id, node.notes(size)?)?;
            added.push((id, size));
        }
        if added.is_empty() {
            return Err(self.field("nodes").wrong("at least a game's start"));
        }
        Ok(builder.finish())
    }

    fn step(&self, size: usize) -> Result<Step, Error> {
        let Some(chosen) = self.field("move").optional(Self::parsed::<Move>)? else {
            return Ok(Step::Remark);
        };
        chosen.point().map_or(Ok(()), |point| Board::new(size)?.check_holds(point))?;
        Ok(Step::of_move(self.field("color").color()?, chosen.point()))
    }

    fn notes(&self, size: usize) -> Result<Notes, Error> {
        let list = |name| {
            self.field(name).optional(|items| items.items(MAX_NODES)).map(Option::unwrap_or_default)
        };
        let text = |field: Self| field.optional(Self::record_text).map(Option::unwrap_or_default);
        let mut notes = Notes::default();
        notes.add_comment(&text(self.field("comment"))?);
        for sign in list("signs")? {
            let point = sign.field("point").parsed()?;
            Board::new(size)?.check_holds(point)?;
            let label = text(sign.field("label"))?;
            notes.signs.push(Sign::new(point, sign.field("kind").parsed()?, &label));
        }
        for property in list("properties")? {
            let [name, value] = &property.items(2)?[..] else {
                return Err(property.wrong("a name and a value"));
            };
            notes.properties.push(Property::new(&name.text()?, &value.record_text()?)?);
        }
        Ok(notes)
    }
}
