//! The JavaScript exports: convert, call, convert.
//!
//! `star`, `omok`, `record` and `engine` are the public contract. What `page` exports serves our own page
//! alone. Each group has a feature, so that the page can load a module with no more than it needs.

mod argument;
mod convert;
#[cfg(feature = "js-engine")]
pub mod engine;
#[cfg(feature = "js-omok")]
pub mod omok;
mod page;
#[cfg(feature = "js-omok")]
mod record;
#[cfg(feature = "js-star")]
pub mod star;

use crate::{budget::Budget, report::ErrorFields, text::Error};
use serde::Serialize;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** A column letter from `a` at the left, then a row from 1 at the bottom: `"h8"`. */
export type Point = string;
/** 1 is black, 2 is white. */
export type Color = 1 | 2;
/** A point, or "pass". */
export type Move = string;
/** The judge's 5x9 grid, or the cells of a star of any size. */
export type Star = string | StarCells;
/** The grid of 0, 1 and 2, or the stones. */
export type Board = string | Stones;
/** What bad input throws. `line` and `column` count from 1. */
export type StarOmokError = Error & ErrorFields;
"#;

type Answer = Result<JsValue, JsValue>;

fn to_js<T: Serialize>(value: &T) -> Answer {
    Ok(value.serialize(&serde_wasm_bindgen::Serializer::json_compatible())?)
}

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        let thrown = js_sys::Error::new(&error.message().to_string());
        match to_js(&ErrorFields::from(&error)) {
            Ok(fields) => js_sys::Object::assign(&thrown, fields.unchecked_ref()).into(),
            Err(_) => thrown.into(),
        }
    }
}

#[wasm_bindgen]
extern "C" {
    /// A global in pages, workers and Node alike.
    #[wasm_bindgen(thread_local_v2, js_name = performance)]
    static PERFORMANCE: web_sys::Performance;
}

fn milliseconds(limit: f64) -> Budget<'static> {
    let now = || PERFORMANCE.with(web_sys::Performance::now);
    let start = now();
    Budget::new(move || if limit > 0.0 { (now() - start) / limit } else { 1.0 })
}
