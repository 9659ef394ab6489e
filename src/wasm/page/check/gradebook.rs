//! The table of many solutions' results.

use super::checker::PageChecker;
use crate::report::check::Localizable;
use crate::report::gradebook::{self, Row};
use crate::report::plain;
use crate::wasm::prelude::*;

plain! {
    GradebookTable {
        groups: Vec<Vec<Row>>,
        /// For a spreadsheet: the headings, and then each row.
        cells: Vec<Vec<Localizable>>,
    }
}

const MOST_ROWS: usize = 10_000;

parameter! {
    struct Cells(Vec<Vec<String>>) => Vec<Vec<String>> = |given| {
        given.list(MOST_ROWS, |row| row.list(MOST_ROWS, Argument::text))
    }
}

#[wasm_bindgen]
#[derive(Default)]
pub struct PageGradebook(Vec<Row>);

#[wasm_bindgen]
impl PageGradebook {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    #[wasm_bindgen(js_name = isSolution)]
    pub fn is_solution(path: Ts<Text>) -> Result<bool, JsValue> {
        Ok(gradebook::is_solution(&path.read("path")?))
    }

    pub fn add(&mut self, file: Ts<Text>, checker: &PageChecker) -> Result<(), JsValue> {
        let file = file.read("file")?;
        self.0.extend(checker.report().map(|result| Row::new(file, &result)));
        Ok(())
    }

    #[wasm_bindgen(js_name = addNotJudged)]
    pub fn add_not_judged(&mut self, file: Ts<Text>) -> Result<(), JsValue> {
        self.0.push(Row::not_judged(file.read("file")?));
        Ok(())
    }

    pub fn table(&self) -> Answer<GradebookTable> {
        let groups = gradebook::grouped(&self.0);
        answer(&GradebookTable { cells: gradebook::cells(&groups), groups })
    }

    pub fn csv(cells: Ts<Cells>) -> Result<String, JsValue> {
        Ok(gradebook::csv(&cells.read("cells")?))
    }
}
