//! Results as plain data: what the JavaScript exports return and what `--json` prints.

#[cfg(feature = "app-engine")]
pub mod analysis;
#[cfg(feature = "app-engine")]
pub mod book;
#[cfg(feature = "app-check")]
pub mod check;
#[cfg(feature = "app-omok")]
pub mod collection;
#[cfg(feature = "app-check")]
pub mod gradebook;
#[cfg(feature = "app-omok")]
pub mod omok;
#[cfg(feature = "app-omok")]
pub mod record;
#[cfg(feature = "app-engine")]
pub mod scan;
#[cfg(feature = "app-omok")]
pub mod search;
#[cfg(feature = "app-omok")]
pub mod solution;
pub mod star;

use crate::text::{Error, Message};

/// Declares plain data with camel-case fields and, for wasm, a TypeScript type. A field's
/// TypeScript type can be narrowed with `as "…"`.
macro_rules! plain {
    ($($(#[$doc:meta])* $name:ident { $($(#[$meta:meta])* $field:ident: $type:ty $(as $narrow:literal)?,)* })*) => {$(
        $(#[$doc])*
        #[derive(Debug, serde::Serialize)]
        #[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
        #[serde(rename_all = "camelCase")]
        pub struct $name {
            $($(#[$meta])* $(#[cfg_attr(target_arch = "wasm32", tsify(type = $narrow))])? pub $field: $type,)*
        }
    )*};
}
pub(crate) use plain;

#[derive(Debug)]
pub struct Values(Vec<(&'static str, String)>);

impl serde::Serialize for Values {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(name, value)| (name, value)))
    }
}

impl From<&Message> for Values {
    fn from(message: &Message) -> Self {
        Self(message.values().to_vec())
    }
}

plain! {
    /// An English sentence, with the code and the values to translate it by.
    Note {
        code: &'static str,
        message: String,
        values: Values as "Record<string, string>",
    }

    /// The fields of a thrown error.
    ErrorFields {
        code: &'static str,
        message: String,
        values: Values as "Record<string, string>",
        line: Option<usize>,
        column: Option<usize>,
    }
}

impl From<&Message> for Note {
    fn from(message: &Message) -> Self {
        Self { code: message.code(), message: message.to_string(), values: message.into() }
    }
}

impl From<&Error> for ErrorFields {
    fn from(error: &Error) -> Self {
        let Note { code, message, values } = error.message().into();
        Self { code, message, values, line: error.line(), column: error.column() }
    }
}
