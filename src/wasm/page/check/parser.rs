//! The page's tree-sitter, which is a module of its own.

use crate::check::Language;
use crate::check::syntax::{RawNode, SyntaxTree};
use crate::wasm::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "{ listNodes(code: string): string }")]
    pub type Parser;

    /// Each node's depth, whether it is named, its start and end in UTF-16, its field and its kind.
    #[wasm_bindgen(method, catch, js_name = listNodes)]
    fn list_nodes(this: &Parser, code: &str) -> Result<JsValue, JsValue>;
}

impl Parser {
    pub fn parse(&self, language: Language, code: &str) -> Option<SyntaxTree> {
        let listed = self.list_nodes(code).ok()?.as_string()?;
        let units = code
            .char_indices()
            .flat_map(|(at, symbol)| std::iter::repeat_n(at, symbol.len_utf16()));
        let bytes: Vec<_> = units.chain([code.len()]).collect();
        let node = |text: &str| {
            let [depth, named, start, end, field, kind] =
                text.split('\x1f').collect::<Vec<_>>()[..]
            else {
                return None;
            };
            let byte = |offset: &str| bytes.get(offset.parse::<usize>().ok()?).copied();
            let (kind, field) = (kind.to_owned(), field.to_owned());
            Some(RawNode {
                depth: depth.parse().ok()?,
                kind,
                field,
                is_named: named == "true",
                range: byte(start)?..byte(end)?,
            })
        };
        Some(SyntaxTree::new(language, code, listed.split('\x1e').filter_map(node)))
    }
}
