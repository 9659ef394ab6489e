//! The study board's tree. It stays in the module, and the page asks for one node's view at a time.

mod edit;
mod view;

use crate::link;
use crate::omok::{MAX_MOVES, Rule};
use crate::record::format::{FileOptions, Format};
use crate::record::limits::MAX_NODES;
use crate::record::tree::versions::{Version, Versions};
use crate::record::tree::{
    Tree,
    path::{Path as TreePath, opening_path},
};
use crate::report::record::warnings;
use crate::report::{ErrorFields, plain};
use crate::text::{Error, MAX_TEXT, choice::excerpt};
use crate::wasm::prelude::*;
use crate::wasm::record::{TreeWriting, WriteOptions, written};
use crate::wasm::record_types::RecordFile;
use std::{cell::RefCell, rc::Rc};
use view::TreeView;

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

    /// Of all games and variations.
    TreeSummary {
        moves: usize,
        comments: usize,
        /// Its beginning.
        first_comment: String,
    }
}

parameter! {
    /// Which game, and then which child at each node.
    struct Path(Vec<usize>) => TreePath = path
}
parameter! { struct LinkLimit(usize) => usize = |given| given.index(0..=MAX_TEXT) }

fields! {
    /// A line, and the depth on it of the node that is shown. `rule` is for a game that names none.
    object "{ line, shown, rule }" Cursor {
        line "line": Vec<usize> = path,
        shown "shown": usize = |given| given.index(0..=MAX_MOVES),
        rule "rule": Rule = Argument::parsed,
    }
}

fields! {
    options OpenOptions {
        /// For a record that names none.
        rule "rule": Rule = Argument::parsed,
        encoding "encoding": Option<String> = Argument::encoding,
    }
}

pub fn path(given: &Argument) -> Result<TreePath, Error> {
    given.list(MAX_MOVES + 1, |index| index.index(0..=MAX_NODES))
}

/// One version of a tree. It never changes: an edit returns another, which shares its nodes.
#[wasm_bindgen]
pub struct PageTree {
    versions: Rc<RefCell<Versions>>,
    version: Version,
    arrival: Arrival,
}

impl Arrival {
    fn at(tree: &Tree, line: TreePath) -> Self {
        let (shown, encoding) = (line.len() - 1, tree.encoding().name());
        Self { line, shown, rule: None, encoding, warnings: Vec::new() }
    }
}

impl PageTree {
    fn new(tree: Tree, arrival: Arrival) -> Self {
        let (versions, version) = Versions::new(tree);
        Self { versions: Rc::new(RefCell::new(versions)), version, arrival }
    }

    fn with_tree<T>(&self, ask: impl FnOnce(&Tree) -> T) -> T {
        ask(self.versions.borrow_mut().check_out(&self.version))
    }
}

#[wasm_bindgen]
impl PageTree {
    pub fn open(record: Ts<RecordFile>, options: Ts<OpenOptions>) -> Result<Self, JsValue> {
        let OpenOptions { rule, encoding } = options.read("options")?;
        let opened =
            record.read("record")?.open(&FileOptions { encoding, ..Default::default() })?;
        let reading = opened.read(None, Some(rule))?;
        let arrival = Arrival::at(&reading.tree, opening_path(&reading.tree));
        Ok(Self::new(reading.tree, Arrival { warnings: warnings(&reading.warnings), ..arrival }))
    }

    /// `undefined` for a link of another kind.
    pub fn linked(code: Ts<Text>) -> Result<Option<Self>, JsValue> {
        let open = |link::tree::Study { tree, line, shown, rule }| {
            let arrival = Arrival { shown, rule: Some(rule), ..Arrival::at(&tree, line) };
            Self::new(tree, arrival)
        };
        Ok(link::tree::read(&code.read("code")?)?.map(open))
    }

    pub fn arrival(&self) -> Answer<Arrival> {
        answer(&self.arrival)
    }

    /// Whether no change lies between them.
    #[wasm_bindgen(js_name = isSameVersion)]
    pub fn is_same_version(&self, other: &Self) -> bool {
        self.version == other.version
    }

    /// Whether it was read apart from `other`, and holds the same.
    #[wasm_bindgen(js_name = isCopyOf)]
    pub fn is_copy_of(&self, other: &Self) -> bool {
        let is_apart = !Rc::ptr_eq(&self.versions, &other.versions);
        is_apart && self.with_tree(|tree| other.with_tree(|other| tree == other))
    }

    pub fn summary(&self) -> Answer<TreeSummary> {
        let mut summary = TreeSummary { moves: 0, comments: 0, first_comment: String::new() };
        self.with_tree(|tree| {
            for (_, node) in tree.walk() {
                summary.moves += usize::from(node.played().is_some());
                summary.comments += usize::from(!node.comment().is_empty());
                if summary.first_comment.is_empty() && !node.comment().is_empty() {
                    summary.first_comment = excerpt(&node.comment().replace('\n', " "));
                }
            }
        });
        answer(&summary)
    }

    /// Whether it holds anything but an empty board and its rule.
    #[wasm_bindgen(js_name = hasWork)]
    pub fn has_work(&self) -> bool {
        self.with_tree(|tree| tree.walk().nth(1).is_some() || tree.first_game().notes().has_work())
    }

    pub fn edit(&self, path: Ts<Path>, edit: Ts<edit::Edit>) -> Result<Self, JsValue> {
        let (path, edit) = (path.read("path")?, edit.read("edit")?);
        let mut versions = self.versions.borrow_mut();
        let (version, line) = versions.edit(&self.version, &path, &edit)?;
        let arrival = Arrival::at(versions.check_out(&version), line);
        Ok(Self { versions: self.versions.clone(), version, arrival })
    }

    pub fn view(&self, cursor: Ts<Cursor>) -> Answer<TreeView> {
        let Cursor { line, shown, rule } = cursor.read("cursor")?;
        answer(&TreeView::new(
            (&mut self.versions.borrow_mut(), &self.version),
            &line,
            shown,
            rule,
        )?)
    }

    /// The whole tree if that takes at most `limit` characters, and else the line alone.
    pub fn link(&self, cursor: Ts<Cursor>, limit: Ts<LinkLimit>) -> Answer<TreeLink> {
        let (Cursor { line, shown, rule }, limit) = (cursor.read("cursor")?, limit.read("limit")?);
        let (code, is_whole) =
            self.with_tree(|tree| link::tree::write(tree, &line, shown, rule, limit))?;
        answer(&TreeLink { code, is_whole })
    }

    pub fn write(
        &self,
        format: Ts<Format>,
        options: Option<Ts<WriteOptions>>,
    ) -> Answer<TreeWriting> {
        self.with_tree(|tree| written(tree, format, options))
    }
}
