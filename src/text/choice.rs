//! Checking a name against a list, and a number against a range.

use super::{Error, joined, messages};
use std::{fmt::Display, ops::RangeInclusive};

/// Declares an enum whose values people spell by name. It crosses into JSON and JavaScript as that
/// name, and its TypeScript type is made from the same list.
macro_rules! named {
    ($(#[$meta:meta])* $type:ident $what:literal { $($(#[$doc:meta])* $variant:ident $name:literal)* }) => {
        $crate::text::named!(@rust_only $(#[$meta])* $type $what { $($(#[$doc])* $variant $name)* });

        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(self.name())
            }
        }

        #[cfg(target_arch = "wasm32")]
        #[wasm_bindgen::prelude::wasm_bindgen(typescript_custom_section)]
        const _: &str = concat!("export type ", stringify!($type), " =", $(" | \"", $name, "\"",)* ";");
    };
    (@rust_only $(#[$meta:meta])* $type:ident $what:literal { $($(#[$doc:meta])* $variant:ident $name:literal)* }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum $type { $($(#[$doc])* $variant),* }

        impl $type {
            /// Every value, in order.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// The name that it parses from and displays as.
            pub fn name(self) -> &'static str {
                match self { $(Self::$variant => $name),* }
            }
        }

        impl std::fmt::Display for $type {
            fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                out.write_str(self.name())
            }
        }

        impl std::str::FromStr for $type {
            type Err = $crate::text::Error;

            fn from_str(name: &str) -> Result<Self, Self::Err> {
                $crate::text::choice::position($what, &[$($name),*], name).map(|at| Self::ALL[at])
            }
        }
    };
}
pub(crate) use named;

pub fn position(what: &str, choices: &[&str], found: &str) -> Result<usize, Error> {
    choices.iter().position(|choice| *choice == found).ok_or_else(|| {
        let message = messages::UNKNOWN_NAME.with("name", what).with("found", excerpt(found));
        message.with("choices", joined(choices, ", ")).into()
    })
}

pub fn within(what: &str, range: RangeInclusive<usize>, found: usize) -> Result<usize, Error> {
    if range.contains(&found) {
        return Ok(found);
    }
    Err(out_of_range(what, *range.start() as u64..=*range.end() as u64, &found))
}

pub fn out_of_range(what: &str, range: RangeInclusive<u64>, found: &dyn Display) -> Error {
    let message = messages::OUT_OF_RANGE.with("name", what).with("found", found);
    message.with("min", range.start()).with("max", range.end()).into()
}

/// The start of a user's text, short and plain enough to quote in a message.
pub fn excerpt(text: &str) -> String {
    let printable = |symbol: char| if symbol.is_control() { '\u{fffd}' } else { symbol };
    let cut = text.chars().nth(24).map(|_| '…');
    text.chars().take(24).map(printable).chain(cut).collect()
}
