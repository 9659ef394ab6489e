//! What exports return and throw.

use crate::report::ErrorFields;
use crate::text::Error;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

pub type Answer<T> = Result<Ts<T>, JsValue>;
pub type Answers<T> = Result<Vec<Ts<T>>, JsValue>;
/// `None` arrives as `undefined`, so it is for the page alone.
pub type MaybeAnswer<T> = Result<Option<Ts<T>>, JsValue>;

/// What bad input throws. `line` and `column` count from 1.
#[derive(Tsify)]
#[expect(dead_code, reason = "it only declares a type")]
struct StarOmokError {
    #[serde(flatten)]
    error: js_sys::Error,
    #[serde(flatten)]
    fields: ErrorFields,
}

fn to_js<T: Serialize>(value: &T) -> Result<JsValue, JsValue> {
    Ok(value.serialize(&serde_wasm_bindgen::Serializer::json_compatible())?)
}

pub fn answer<T: Serialize + Tsify>(value: &T) -> Answer<T> {
    to_js(value).map(Ts::new_unchecked)
}

pub fn answers<T: Serialize + Tsify>(values: impl IntoIterator<Item = T>) -> Answers<T> {
    values.into_iter().map(|value| answer(&value)).collect()
}

pub fn maybe_answer<T: Serialize + Tsify>(value: Option<T>) -> MaybeAnswer<T> {
    value.as_ref().map(answer).transpose()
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
