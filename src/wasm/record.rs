use super::{Answer, argument::Argument, to_js};
use crate::omok::{Board, Move, SIZES};
use crate::record::file::{self, FileOptions, Opened, TreeFormat, Writing};
use crate::record::tree::notes::{Notes, Property, Sign};
use crate::record::tree::{Builder, Id, MAX_NODES, Step, Tree};
use crate::record::{check_record_length, messages::NO_SUCH_NODE};
use crate::report::record::{TreeReading, nodes, warnings};
use crate::text::Error;
use js_sys::{Reflect, Uint8Array};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** A record file's text or bytes. */
export type RecordFile = string | Uint8Array;
/** A file that was written. `text` is `null` for "lib". `warnings` say what it could not hold. */
export interface TreeWriting { bytes: Uint8Array; text: string | null; warnings: ErrorFields[] }
"#;

impl Argument {
    /// The `size`, `encoding` and `libEncoding` among these options.
    pub fn file_options(&self) -> Result<FileOptions, Error> {
        let encoding = |name| self.field(name).or(None, Self::encoding);
        Ok(FileOptions {
            size: self.field("size").or(None, |size| size.index(SIZES).map(Some))?,
            encoding: encoding("encoding")?,
            lib_encoding: encoding("libEncoding")?,
        })
    }

    fn encoding(&self) -> Result<Option<String>, Error> {
        let name = self.text()?;
        crate::record::encoding::by_name(&name).map(|_| Some(name))
    }

    pub fn record_file(&self, options: &FileOptions) -> Result<Opened, Error> {
        if self.value.is_string() {
            return Ok(self.record_text()?.into());
        }
        let bytes = self.value.dyn_ref::<Uint8Array>();
        let bytes = bytes.ok_or_else(|| self.wrong("a string or a Uint8Array"))?;
        check_record_length(bytes.length() as usize)?;
        file::open(&bytes.to_vec(), options)
    }

    fn tree(&self) -> Result<Tree, Error> {
        self.check_is_object("{ nodes }")?;
        let mut builder = Builder::new();
        // Each node, and the size of its game's board.
        let mut added: Vec<(Id, usize)> = Vec::new();
        for node in self.field("nodes").items(MAX_NODES)? {
            node.check_is_object("a node")?;
            let parent = node.field("parent").or(None, |at| at.index(0..=MAX_NODES).map(Some))?;
            let (id, size) = match parent {
                Some(parent) => {
                    let &(parent, size) = added.get(parent).ok_or(NO_SUCH_NODE.message())?;
                    (builder.add(parent, node.step(size)?)?, size)
                }
                None if node.field("move").given().is_some() => {
                    return Err(node.field("move").wrong("null at a game's start"));
                }
                None => {
                    let size = node.field("size").index(SIZES)?;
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
        self.field("move").or(Step::Remark, |chosen| {
            let point = chosen.parsed::<Move>()?.point();
            point.map_or(Ok(()), |point| Board::new(size)?.check_holds(point))?;
            Ok(Step::of_move(self.field("color").color()?, point))
        })
    }

    fn notes(&self, size: usize) -> Result<Notes, Error> {
        let list = |name| self.field(name).or(Vec::new(), |items| items.items(MAX_NODES));
        let mut notes = Notes::default();
        notes.add_comment(&self.field("comment").or(String::new(), Self::record_text)?);
        for sign in list("signs")? {
            let point = sign.field("point").parsed()?;
            Board::new(size)?.check_holds(point)?;
            let label = sign.field("label").or(String::new(), Self::record_text)?;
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

pub fn writing_to_js(writing: &Writing, format: TreeFormat) -> Answer {
    let text = (format != TreeFormat::Lib).then(|| String::from_utf8_lossy(&writing.bytes));
    let fields = [
        ("bytes", Uint8Array::from(&writing.bytes[..]).into()),
        ("text", to_js(&text)?),
        ("warnings", to_js(&warnings(&writing.warnings))?),
    ];
    let result = js_sys::Object::new();
    for (name, value) in fields {
        Reflect::set(&result, &name.into(), &value)?;
    }
    Ok(result.into())
}

/// Reads SGF, `.lib`, `.pos`, `.psq` or a move list, with all its games, variations and notes.
#[wasm_bindgen(js_name = readTree, unchecked_return_type = "TreeReading")]
pub fn read_tree(
    #[wasm_bindgen(unchecked_param_type = "RecordFile")] record: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "{ size?: number; encoding?: string }")]
    options: JsValue,
) -> Answer {
    let options = Argument::options(options, &["size", "encoding"])?.file_options()?;
    let opened = Argument::new(record, "record").record_file(&options)?;
    let reading = opened.read(options.size, None)?;
    to_js(&TreeReading { nodes: nodes(&reading.tree), warnings: warnings(&reading.warnings) })
}

/// Writes nodes such as `readTree` returns. A `.lib` is in `libEncoding`, by default UTF-8.
#[wasm_bindgen(js_name = writeTree, unchecked_return_type = "TreeWriting")]
pub fn write_tree(
    #[wasm_bindgen(unchecked_param_type = "{ nodes: Partial<TreeNode>[] }")] tree: JsValue,
    #[wasm_bindgen(unchecked_param_type = "TreeFormat")] format: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "{ libEncoding?: string }")] options: JsValue,
) -> Answer {
    let format = Argument::new(format, "format").parsed()?;
    let options = Argument::options(options, &["libEncoding"])?.file_options()?;
    writing_to_js(
        &file::write_tree(&Argument::new(tree, "tree").tree()?, format, &options)?,
        format,
    )
}

/// A record file in another format. Unlike `readTree`, it makes no object for each node.
#[wasm_bindgen(unchecked_return_type = "TreeWriting")]
pub fn convert(
    #[wasm_bindgen(unchecked_param_type = "RecordFile")] record: JsValue,
    #[wasm_bindgen(unchecked_param_type = "TreeFormat")] format: JsValue,
    #[wasm_bindgen(
        unchecked_optional_param_type = "{ size?: number; encoding?: string; libEncoding?: string }"
    )]
    options: JsValue,
) -> Answer {
    let format = Argument::new(format, "format").parsed()?;
    let options =
        Argument::options(options, &["size", "encoding", "libEncoding"])?.file_options()?;
    let opened = Argument::new(record, "record").record_file(&options)?;
    writing_to_js(&opened.read(options.size, None)?.written(format, &options)?, format)
}
