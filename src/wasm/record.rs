use super::omok_types::RuleOptions;
use super::prelude::*;
use super::record_types::{GameOrText, RecordFile, RecordText, TreeNodes};
use crate::record::format::{FileOptions, Format, Writing};
use crate::record::{read, write};
use crate::report::omok::{Game, Ruling};
use crate::report::record::{TreeReading, nodes, warnings};
use crate::report::{ErrorFields, plain};
use js_sys::Uint8Array;

fields! {
    options SizeOptions {
        size "size": Option<usize> = Argument::size,
    }
}

fields! {
    options ReadOptions {
        size "size": Option<usize> = Argument::size,
        encoding "encoding": Option<String> = Argument::encoding,
    }
}

fields! {
    options WriteOptions {
        lib_encoding "libEncoding": Option<String> = Argument::encoding,
    }
}

fields! {
    options ConvertOptions {
        size "size": Option<usize> = Argument::size,
        encoding "encoding": Option<String> = Argument::encoding,
        lib_encoding "libEncoding": Option<String> = Argument::encoding,
    }
}

plain! {
    /// A file that was written.
    TreeWriting {
        #[serde(with = "serde_wasm_bindgen::preserve")]
        bytes: Uint8Array,
        /// `null` for "lib".
        text: Option<String>,
        /// What the format could not hold.
        warnings: Vec<ErrorFields>,
    }
}

impl TreeWriting {
    fn new(writing: &Writing, format: Format) -> Self {
        let text = (format != Format::Lib).then(|| String::from_utf8_lossy(&writing.bytes).into());
        Self { bytes: writing.bytes[..].into(), text, warnings: warnings(&writing.warnings) }
    }
}

/// Reads the first game's main line. `size`, 15 by default, is for a record that names none.
#[wasm_bindgen(js_name = readGame)]
pub fn read_game(text: Ts<RecordText>, options: Option<Ts<SizeOptions>>) -> Answer<Game> {
    answer(&Game::from(&read::read_game(&text.read("text")?, options.read("options")?.size)?))
}

/// Writes text that `readGame` reads back. For "lib", which is no text, use `convert`.
#[wasm_bindgen(js_name = writeGame)]
pub fn write_game(game: Ts<Game>, format: Ts<Format>) -> Result<String, JsValue> {
    Ok(write::write_game(&game.read("game")?, format.read("format")?)?)
}

/// How a game ended, under the rule in the options, else the game's own, else "standard".
#[wasm_bindgen(js_name = judgeGame)]
pub fn judge_game(game: Ts<GameOrText>, options: Option<Ts<RuleOptions>>) -> Answer<Ruling> {
    let (game, unsized_from) = game.read("game")?;
    answer(&Ruling::new(&game, options.read("options")?.rule, unsized_from))
}

/// Reads a record with all its games, variations and notes.
#[wasm_bindgen(js_name = readTree)]
pub fn read_tree(record: Ts<RecordFile>, options: Option<Ts<ReadOptions>>) -> Answer<TreeReading> {
    let ReadOptions { size, encoding } = options.read("options")?;
    let opened = record.read("record")?.open(&FileOptions { encoding, ..Default::default() })?;
    let reading = opened.read(size, None)?;
    answer(&TreeReading { nodes: nodes(&reading.tree), warnings: warnings(&reading.warnings) })
}

/// Writes nodes such as `readTree` returns. A `.lib` is in `libEncoding`, by default UTF-8.
#[wasm_bindgen(js_name = writeTree)]
pub fn write_tree(
    tree: Ts<TreeNodes>,
    format: Ts<Format>,
    options: Option<Ts<WriteOptions>>,
) -> Answer<TreeWriting> {
    written(&tree.read("tree")?, format, options)
}

pub(super) fn written(
    tree: &crate::Tree,
    format: Ts<Format>,
    options: Option<Ts<WriteOptions>>,
) -> Answer<TreeWriting> {
    let format = format.read("format")?;
    let WriteOptions { lib_encoding } = options.read("options")?;
    let options = FileOptions { lib_encoding, ..Default::default() };
    answer(&TreeWriting::new(&write::write_tree(tree, format, &options)?, format))
}

/// A record file in another format. Unlike `readTree`, it makes no object for each node.
#[wasm_bindgen]
pub fn convert(
    record: Ts<RecordFile>,
    format: Ts<Format>,
    options: Option<Ts<ConvertOptions>>,
) -> Answer<TreeWriting> {
    let format = format.read("format")?;
    let ConvertOptions { size, encoding, lib_encoding } = options.read("options")?;
    let options = FileOptions { size, encoding, lib_encoding };
    let reading = record.read("record")?.open(&options)?.read(size, None)?;
    answer(&TreeWriting::new(&reading.written(format, &options)?, format))
}
