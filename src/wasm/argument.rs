//! Reading JavaScript values by hand, so that every wrong one gets an error that names it.

use crate::text::choice::{excerpt, out_of_range};
use crate::text::{Error, check_length};
use js_sys::{Array, JsString, Reflect};
use std::{ops::RangeInclusive, str::FromStr};
use wasm_bindgen::prelude::*;

crate::text::templates! {
    WRONG_TYPE "wrong-type"
    UNKNOWN_OPTION "unknown-option"
    TOO_MANY_ITEMS "too-many-items"
}

/// A value, and what to call it in an error.
pub struct Argument {
    pub value: JsValue,
    name: String,
}

impl Argument {
    pub fn new(value: JsValue, name: &str) -> Self {
        Self { value, name: name.to_owned() }
    }

    /// An options object may be left out, but may hold only the `known` names.
    pub fn check_options(&self, known: &[&str]) -> Result<(), Error> {
        if self.given().is_none() {
            return Ok(());
        }
        self.check_is_object("an object")?;
        let keys = Reflect::own_keys(&self.value).map_err(|_| self.wrong("an object"))?;
        match keys.iter().filter_map(|key| key.as_string()).find(|key| !known.contains(&&**key)) {
            Some(key) => Err(UNKNOWN_OPTION
                .with("choices", known.join(", "))
                .with("found", excerpt(&key))
                .into()),
            None => Ok(()),
        }
    }

    pub fn wrong(&self, expected: &str) -> Error {
        let found = match self.value.js_typeof().as_string().unwrap_or_default() {
            _ if self.value.is_null() => "null".to_owned(),
            _ if Array::is_array(&self.value) => "an array".to_owned(),
            kind if kind == "undefined" => kind,
            kind if kind == "object" => "an object".to_owned(),
            kind if kind == "number" => self.shown_number(),
            kind => format!("a {kind}"),
        };
        WRONG_TYPE.with("name", &self.name).with("expected", expected).with("found", found).into()
    }

    /// JavaScript spells the number, which keeps float formatting out of the module.
    fn shown_number(&self) -> String {
        (JsValue::from_str("") + &self.value).as_string().unwrap_or_default()
    }

    pub fn check_is_object(&self, expected: &str) -> Result<(), Error> {
        if self.value.is_object() && !Array::is_array(&self.value) {
            Ok(())
        } else {
            Err(self.wrong(expected))
        }
    }

    /// `None` for `undefined` and `null`.
    pub fn given(&self) -> Option<&Self> {
        (!self.value.is_undefined() && !self.value.is_null()).then_some(self)
    }

    /// A field that is missing, or whose getter throws, reads as `undefined`.
    pub fn field(&self, name: &str) -> Self {
        let value = self.given().and_then(|object| Reflect::get(&object.value, &name.into()).ok());
        Self { value: value.unwrap_or(JsValue::UNDEFINED), name: [&self.name, name].join(".") }
    }

    pub fn required<T>(&self, read: impl FnOnce(&Self) -> Result<T, Error>) -> Result<T, Error> {
        read(self)
    }

    pub fn optional<T>(
        &self,
        read: impl FnOnce(&Self) -> Result<T, Error>,
    ) -> Result<Option<T>, Error> {
        self.given().map(read).transpose()
    }

    pub fn text(&self) -> Result<String, Error> {
        self.text_within(check_length)
    }

    pub fn text_within(
        &self,
        check_length: fn(usize) -> Result<(), Error>,
    ) -> Result<String, Error> {
        let text = self.value.dyn_ref::<JsString>().ok_or_else(|| self.wrong("a string"))?;
        // Checked before it is copied, so that a huge string costs nothing.
        check_length(text.length() as usize)?;
        Ok(self.value.as_string().unwrap_or_default())
    }

    pub fn parsed<T: FromStr<Err = Error>>(&self) -> Result<T, Error> {
        self.text()?.parse()
    }

    pub fn whole(&self, range: RangeInclusive<u64>) -> Result<u64, Error> {
        let number = self.value.as_f64().ok_or_else(|| self.wrong("a number"))?;
        let whole = number as u64;
        if whole as f64 == number && range.contains(&whole) {
            return Ok(whole);
        }
        Err(out_of_range(&self.name, range, &self.shown_number()))
    }

    /// Any that JavaScript can count to.
    pub fn natural(&self) -> Result<u64, Error> {
        self.whole(0..=(1 << 53) - 1)
    }

    pub fn index(&self, range: RangeInclusive<usize>) -> Result<usize, Error> {
        Ok(self.whole(*range.start() as u64..=*range.end() as u64)? as usize)
    }

    pub fn list<T>(
        &self,
        most: usize,
        read: impl FnMut(&Self) -> Result<T, Error>,
    ) -> Result<Vec<T>, Error> {
        self.items(most)?.iter().map(read).collect()
    }

    pub fn items(&self, most: usize) -> Result<Vec<Self>, Error> {
        let length = self.value.dyn_ref::<Array>().ok_or_else(|| self.wrong("an array"))?.length();
        if length as usize > most {
            return Err(TOO_MANY_ITEMS
                .with("max", most)
                .with("name", &self.name)
                .with("found", length)
                .into());
        }
        let item = |index| Self {
            value: Reflect::get_u32(&self.value, index).unwrap_or(JsValue::UNDEFINED),
            name: format!("{}[{index}]", self.name),
        };
        Ok((0..length).map(item).collect())
    }
}
