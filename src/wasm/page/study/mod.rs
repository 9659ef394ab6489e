//! The study board's tree. It stays in the module, and the page asks for one node's view at a time.

mod view;

use crate::link::{self, Shared};
use crate::omok::game::MAX_MOVES;
use crate::omok::{Rule, Setup};
use crate::record::file::write_tree;
use crate::record::tree::edit::{self, Edit, check_out, version};
use crate::record::tree::notes::{PLAYERS, RESULT};
use crate::record::tree::{Id, MAX_NODES, Path, Tree, opening_path};
use crate::report::record::warnings;
use crate::report::{ErrorFields, plain};
use crate::text::{Error, MAX_TEXT, choice::position};
use crate::wasm::record::writing_to_js;
use crate::wasm::{Answer, argument::Argument, to_js};
use std::cell::{RefCell, RefMut};
use std::rc::Rc;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** A game and a child at each node, and the depth on that line of the node that is shown. */
export interface Spot { line: number[]; shown: number; rule: Rule }
export type Edit =
  | { kind: "play"; moves: Move[] }
  | { kind: "promote" | "delete" }
  | { kind: "comment" | "black" | "white" | "result"; text: string }
  | { kind: "mark"; point: Point; mark: SignKind | null; text: string }
  | { kind: "rule"; rule: Rule }
  | { kind: "set-up"; board: Stones; turn: Color }
  | { kind: "turn"; symmetry: Symmetry };
"#;

plain! {
    /// Where opening or editing a tree has led.
    Arrival {
        line: Vec<usize>,
        shown: usize,
        /// A link's rule for a game that names none.
        rule: Option<Rule>,
        encoding: &'static str,
        warnings: Vec<ErrorFields>,
    }

    TreeLink {
        code: String,
        is_whole: bool,
    }
}

/// One version of a tree. It never changes: an edit returns another, which shares its nodes.
#[wasm_bindgen]
pub struct PageTree {
    versions: Rc<RefCell<Tree>>,
    version: Id,
    arrival: Arrival,
}

impl Argument {
    fn path(&self) -> Result<Path, Error> {
        self.items(MAX_MOVES + 1)?.iter().map(|index| index.index(0..=MAX_NODES)).collect()
    }

    fn spot(&self) -> Result<(Path, usize, Rule), Error> {
        Ok((self.field("line").path()?, self.field("shown").index(0..=MAX_MOVES)?, self.rule()?))
    }

    fn edit(&self) -> Result<Edit, Error> {
        let text = || self.field("text").text();
        let kind = self.field("kind").text()?;
        Ok(match kind.as_str() {
            "play" => {
                let moves = self.field("moves").items(MAX_MOVES)?;
                Edit::Play(moves.iter().map(Self::parsed).collect::<Result<_, _>>()?)
            }
            "promote" => Edit::Promote,
            "delete" => Edit::Delete,
            "comment" => Edit::Comment(text()?),
            "result" => Edit::Heading(RESULT, text()?),
            "mark" => {
                let mark = self.field("mark").or(None, |mark| mark.parsed().map(Some))?;
                Edit::Mark(self.field("point").parsed()?, mark, text()?)
            }
            "rule" => Edit::Rule(self.field("rule").parsed()?),
            "set-up" => Edit::SetUp(Setup {
                board: self.field("board").board()?,
                turn: self.field("turn").color()?,
            }),
            "turn" => Edit::Turn(self.field("symmetry").parsed()?),
            side => Edit::Heading(PLAYERS[position("kind", &["black", "white"], side)?], text()?),
        })
    }
}

impl Arrival {
    fn at(tree: &Tree, line: Path) -> Self {
        let (shown, encoding) = (line.len() - 1, tree.encoding().name());
        Self { line, shown, rule: None, encoding, warnings: Vec::new() }
    }
}

impl PageTree {
    fn new(tree: Tree, arrival: Arrival) -> Self {
        Self { version: version(&tree), versions: Rc::new(RefCell::new(tree)), arrival }
    }

    fn tree(&self) -> RefMut<'_, Tree> {
        let mut tree = self.versions.borrow_mut();
        check_out(&mut tree, self.version);
        tree
    }
}

#[wasm_bindgen]
impl PageTree {
    /// `rule` is for a record that names none.
    pub fn open(
        #[wasm_bindgen(unchecked_param_type = "RecordFile")] record: JsValue,
        #[wasm_bindgen(unchecked_param_type = "{ rule: Rule; encoding?: string | null }")]
        options: JsValue,
    ) -> Result<Self, JsValue> {
        let options = Argument::options(options, &["rule", "encoding"])?;
        let opened = Argument::new(record, "record").record_file(&options.file_options()?)?;
        let reading = opened.read(None, Some(options.rule()?))?;
        let arrival = Arrival::at(&reading.tree, opening_path(&reading.tree));
        Ok(Self::new(reading.tree, Arrival { warnings: warnings(&reading.warnings), ..arrival }))
    }

    /// The tree in a link, or the game in one of version 1. `undefined` for any other kind.
    pub fn linked(
        #[wasm_bindgen(unchecked_param_type = "string")] code: JsValue,
    ) -> Result<Option<Self>, JsValue> {
        let code = Argument::new(code, "code").text()?;
        if let Some(link::tree::Study { tree, line, shown, rule }) = link::tree::read(&code)? {
            let arrival = Arrival { shown, rule: Some(rule), ..Arrival::at(&tree, line) };
            return Ok(Some(Self::new(tree, arrival)));
        }
        let Shared::Game(game) = link::read(&code)? else { return Ok(None) };
        let tree = Tree::from(&game);
        let arrival = Arrival::at(&tree, opening_path(&tree));
        Ok(Some(Self::new(tree, arrival)))
    }

    #[wasm_bindgen(unchecked_return_type = "Arrival")]
    pub fn arrival(&self) -> Answer {
        to_js(&self.arrival)
    }

    /// The same for two versions of a tree if no edit lies between them.
    pub fn version(&self) -> Id {
        self.version
    }

    /// In all its games and variations.
    #[wasm_bindgen(js_name = countMoves)]
    pub fn count_moves(&self) -> usize {
        self.tree().walk().filter(|(_, node)| node.played().is_some()).count()
    }

    /// Whether it holds anything but an empty board and its rule.
    #[wasm_bindgen(js_name = hasWork)]
    pub fn has_work(&self) -> bool {
        self.tree()
            .walk()
            .enumerate()
            .any(|(index, (_, node))| index > 0 || node.notes().has_work())
    }

    pub fn edit(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number[]")] path: JsValue,
        #[wasm_bindgen(unchecked_param_type = "Edit")] edit: JsValue,
    ) -> Result<Self, JsValue> {
        let (path, edit) =
            (Argument::new(path, "path").path()?, Argument::new(edit, "edit").edit()?);
        let mut tree = self.tree();
        let line = edit::apply(&mut tree, &path, &edit)?;
        let (versions, version) = (self.versions.clone(), version(&tree));
        Ok(Self { versions, version, arrival: Arrival::at(&tree, line) })
    }

    #[wasm_bindgen(unchecked_return_type = "TreeView")]
    pub fn view(&self, #[wasm_bindgen(unchecked_param_type = "Spot")] spot: JsValue) -> Answer {
        let (line, shown, rule) = Argument::new(spot, "spot").spot()?;
        let view = view::TreeView::new(&self.tree(), &line, shown, rule)?;
        to_js(&view)
    }

    /// The whole tree if that takes at most `limit` characters, and else the line alone.
    #[wasm_bindgen(unchecked_return_type = "TreeLink")]
    pub fn link(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Spot")] spot: JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] limit: JsValue,
    ) -> Answer {
        let (line, shown, rule) = Argument::new(spot, "spot").spot()?;
        let limit = Argument::new(limit, "limit").index(0..=MAX_TEXT)?;
        let (code, is_whole) = link::tree::write(&self.tree(), &line, shown, rule, limit)?;
        to_js(&TreeLink { code, is_whole })
    }

    #[wasm_bindgen(unchecked_return_type = "TreeWriting")]
    pub fn write(
        &self,
        #[wasm_bindgen(unchecked_param_type = "TreeFormat")] format: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "{ libEncoding?: string }")]
        options: JsValue,
    ) -> Answer {
        let format = Argument::new(format, "format").parsed()?;
        let options = Argument::options(options, &["libEncoding"])?.file_options()?;
        let writing = write_tree(&self.tree(), format, &options)?;
        writing_to_js(&writing, format)
    }
}
