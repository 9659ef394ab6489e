//! The collection of games. A worker adds to it, and the page's own thread looks positions up.

use crate::omok::{Color, Setup};
use crate::record::collection::Collection;
use crate::record::collection::explore::Filter;
use crate::record::collection::import::{Event, Import, MAX_GAMES, check_file_length};
use crate::record::format::{FileOptions, Format, is_record_name};
use crate::record::write::write_tree;
use crate::report::{ErrorFields, collection::Explored, plain};
use crate::text::Error;
use crate::wasm::omok_types::Board;
use crate::wasm::prelude::*;
use js_sys::{Function, Uint8Array};
use std::io;

/// Of one file's faults, so many are spelt out.
const MAX_FAULTS: usize = 5;

plain! {
    /// What became of one file.
    FileImport {
        /// How many of its games could not be read.
        skipped: usize,
        /// The first few.
        faults: Vec<ErrorFields>,
    }

    Imported {
        #[serde(with = "serde_wasm_bindgen::preserve")]
        bytes: Uint8Array,
        added: usize,
        /// Games that the collection had already.
        repeated: usize,
        /// Games that it has now.
        total: usize,
    }
}

parameter! { struct Bytes(Uint8Array) => Uint8Array = bytes }
parameter! { struct GameId(usize) => usize = |given| given.index(0..=MAX_GAMES) }
parameter! { struct ByteCount(usize) => u64 = Argument::natural }
parameter! {
    #[tsify(type = "(games: number) => void")]
    struct OnProgress(Function) => Function =
        |given| given.value.dyn_ref::<Function>().cloned().ok_or_else(|| given.wrong("a function"))
}

fields! {
    options ExploreOptions {
        turn "turn": Color = Argument::color,
        player "player": Option<String> = Argument::text,
        /// The player's.
        color "color": Option<Color> = Argument::color,
        /// How many games to list.
        listed "listed": usize = |given| given.index(0..=MAX_GAMES),
    }
}

fields! {
    options ImportOptions {
        /// How many of the stored games to keep, if not all.
        kept "kept": Option<usize> = |given| given.index(0..=MAX_GAMES),
        encoding "encoding": Option<String> = Argument::encoding,
    }
}

fn bytes(given: &Argument) -> Result<Uint8Array, Error> {
    given.value.dyn_ref::<Uint8Array>().cloned().ok_or_else(|| given.wrong("a Uint8Array"))
}

/// Reads JavaScript's bytes where they are, as a module's memory never shrinks after a copy.
struct Outside(Uint8Array);

impl io::Read for Outside {
    fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
        let (length, count) = (self.0.length(), self.0.length().min(into.len() as u32));
        self.0.subarray(0, count).copy_to(&mut into[..count as usize]);
        self.0 = self.0.subarray(count, length);
        Ok(count as usize)
    }
}

fn read(bytes: Uint8Array) -> Result<Collection, Error> {
    let length = bytes.length() as usize;
    Collection::read(&mut Outside(bytes), length)
}

#[wasm_bindgen]
pub struct PageCollection(Collection);

#[wasm_bindgen]
impl PageCollection {
    pub fn open(bytes: Ts<Bytes>) -> Result<Self, JsValue> {
        Ok(Self(read(bytes.read("bytes")?)?))
    }

    #[wasm_bindgen(js_name = gameCount)]
    pub fn game_count(&self) -> usize {
        self.0.game_count()
    }

    pub fn explore(&self, board: Ts<Board>, options: Ts<ExploreOptions>) -> Answer<Explored> {
        let board = board.read("board")?;
        let ExploreOptions { turn, player, color, listed } = options.read("options")?;
        let filter = Filter { player: player.unwrap_or_default(), color };
        answer(&Explored::new(&self.0, self.0.explore(&Setup { board, turn }, &filter, listed)))
    }

    /// One game as SGF, turned so that it has this position, at which it opens.
    pub fn record(
        &self,
        id: Ts<GameId>,
        board: Ts<Board>,
        options: Ts<ExploreOptions>,
    ) -> Result<String, JsValue> {
        let (id, board) = (id.read("id")?, board.read("board")?);
        let position = Setup { board, turn: options.read("options")?.turn };
        let tree = self.0.game(id)?.tree_at(&position)?;
        Ok(String::from_utf8_lossy(&write_tree(&tree, Format::Sgf, &FileOptions::default())?.bytes)
            .into())
    }
}

#[wasm_bindgen]
pub struct PageImport(Import, FileOptions);

#[wasm_bindgen]
impl PageImport {
    /// Adds to a stored collection, or starts one.
    pub fn begin(stored: Option<Ts<Bytes>>, options: Ts<ImportOptions>) -> Result<Self, JsValue> {
        let stored = stored.map(|bytes| read(bytes.read("stored")?)).transpose()?;
        let ImportOptions { kept, encoding } = options.read("options")?;
        let import = stored.unwrap_or_default().first_games(kept.unwrap_or(MAX_GAMES));
        Ok(Self(import, FileOptions { encoding, ..Default::default() }))
    }

    /// Adds the games of a saved collection.
    pub fn merge(&mut self, saved: Ts<Bytes>) -> Result<(), JsValue> {
        Ok(self.0.add_collection(&read(saved.read("saved")?)?)?)
    }

    /// Whether a file in a folder or a zip is taken for a record.
    #[wasm_bindgen(js_name = isRecordName)]
    pub fn is_record_name(path: Ts<Text>) -> Result<bool, JsValue> {
        Ok(is_record_name(&path.read("path")?))
    }

    /// Throws for a file that is too large to be worth reading.
    #[wasm_bindgen(js_name = checkLength)]
    pub fn check_length(length: Ts<ByteCount>) -> Result<(), JsValue> {
        Ok(check_file_length(length.read("length")?)?)
    }

    pub fn add(&mut self, file: Ts<Bytes>, on_progress: Ts<OnProgress>) -> Answer<FileImport> {
        let (file, on_progress) = (file.read("file")?, on_progress.read("onProgress")?);
        check_file_length(file.length().into())?;
        let mut outcome = FileImport { skipped: 0, faults: Vec::new() };
        self.0.add_file(file.to_vec(), &self.1, &mut |event| match event {
            Event::Progress(games) => {
                drop(on_progress.call1(&JsValue::NULL, &(games as u32).into()))
            }
            Event::Skipped(ref error) | Event::Warning(ref error) => {
                outcome.skipped += usize::from(matches!(event, Event::Skipped(_)));
                outcome.faults.extend((outcome.faults.len() < MAX_FAULTS).then(|| error.into()));
            }
        })?;
        answer(&outcome)
    }

    pub fn finish(self) -> Answer<Imported> {
        let (added, repeated) = (self.0.added, self.0.repeated);
        let (collection, mut length) = (self.0.finish(), 0);
        collection.write(&mut |piece| length += piece.len() as u32);
        let (bytes, mut at) = (Uint8Array::new_with_length(length), 0);
        collection.write(&mut |piece| {
            bytes.subarray(at, at + piece.len() as u32).copy_from(piece);
            at += piece.len() as u32;
        });
        answer(&Imported { bytes, added, repeated, total: collection.game_count() })
    }
}
