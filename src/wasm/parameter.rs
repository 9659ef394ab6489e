//! The types that exports take. Each is declared once, for both TypeScript and its reader.

use super::argument::Argument;
use crate::text::Error;
use tsify::{Ts, Tsify};
use wasm_bindgen::JsValue;

pub trait Parameter: Tsify {
    type Value;

    fn read(argument: &Argument) -> Result<Self::Value, Error>;
}

/// What JavaScript passed for a parameter, which may be anything.
pub trait Passed {
    type Value;

    /// `name` is what an error calls it.
    fn read(self, name: &str) -> Result<Self::Value, Error>;
}

impl<T: Parameter> Passed for Ts<T> {
    type Value = T::Value;

    fn read(self, name: &str) -> Result<T::Value, Error> {
        Some(self).read(name)
    }
}

impl<T: Parameter> Passed for Option<Ts<T>> {
    type Value = T::Value;

    fn read(self, name: &str) -> Result<T::Value, Error> {
        T::read(&Argument::new(self.map_or(JsValue::UNDEFINED, JsValue::from), name))
    }
}

/// Declares a TypeScript type by a Rust one that is never made, and the value that it is read as.
macro_rules! parameter {
    ($(#[$meta:meta])* $keyword:ident $name:ident $body:tt => $value:ty = $read:expr) => {
        $crate::wasm::parameter::parameter!(@declare $(#[$meta])* $keyword $name $body);
        $crate::wasm::parameter::parameter!($name => $value = $read);
    };
    ($name:ty => $value:ty = $read:expr) => {
        impl $crate::wasm::parameter::Parameter for $name {
            type Value = $value;

            fn read(argument: &$crate::wasm::argument::Argument) -> Result<$value, $crate::text::Error> {
                let read: fn(&$crate::wasm::argument::Argument) -> _ = $read;
                read(argument)
            }
        }
    };
    (@declare $(#[$meta:meta])* struct $name:ident ($type:ty)) => {
        #[derive(tsify::Tsify)]
        $(#[$meta])*
        #[allow(dead_code, reason = "it only declares a type")]
        pub struct $name($type);
    };
    (@declare $(#[$meta:meta])* $keyword:ident $name:ident $body:tt) => {
        #[derive(tsify::Tsify)]
        $(#[$meta])*
        #[allow(dead_code, reason = "it only declares a type")]
        pub $keyword $name $body
    };
}
pub(super) use parameter;

/// Declares an object and its reader: `field, "name in JavaScript": Type = how to read it`. An
/// `Option` may be left out. A reader may use the fields before its own.
///
/// `options` may be left out as a whole, and has no other fields. `object "…"` may have more.
macro_rules! fields {
    ($(#[$doc:meta])* $kind:ident $($expected:literal)? $name:ident { $($fields:tt)* }) => {
        $crate::wasm::parameter::fields!(@ [$(#[$doc])* $name $kind $($expected)?] [] $($fields)*);
    };
    (@ $head:tt [$($done:tt)*] $(#[$meta:meta])* $field:ident $key:literal: Option<$type:ty> = $read:expr, $($rest:tt)*) => {
        $crate::wasm::parameter::fields!(@ $head [$($done)*
            ($(#[$meta])* #[tsify(optional)] $field $key [Option<$type>] optional $read)] $($rest)*);
    };
    (@ $head:tt [$($done:tt)*] $(#[$meta:meta])* $field:ident $key:literal: $type:ty = $read:expr, $($rest:tt)*) => {
        $crate::wasm::parameter::fields!(@ $head [$($done)*
            ($(#[$meta])* $field $key [$type] required $read)] $($rest)*);
    };
    (@ [$(#[$doc:meta])* $name:ident $kind:ident $($expected:literal)?]
       [$(($(#[$meta:meta])* $field:ident $key:literal [$($type:tt)*] $need:ident $read:expr))*]) => {
        $(#[$doc])*
        #[derive(tsify::Tsify)]
        pub struct $name {
            $($(#[$meta])* #[serde(rename = $key)] pub $field: $($type)*,)*
        }

        $crate::wasm::parameter::parameter!($name => Self = |argument| {
            $crate::wasm::parameter::fields!(@check argument $kind $($expected)? [$($key),*]);
            $(let $field = argument.field($key).$need($read)?;)*
            Ok(Self { $($field),* })
        });
    };
    (@check $argument:ident options $keys:tt) => { $argument.check_options(&$keys)? };
    (@check $argument:ident object $expected:literal $keys:tt) => { $argument.check_is_object($expected)? };
}
pub(super) use fields;

parameter! { struct Text(String) => String = Argument::text }
