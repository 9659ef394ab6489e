//! Checking a name against a list, and a number against a range.

use super::{Error, joined, messages};
use std::{fmt::Display, ops::RangeInclusive};

/// Declares an enum whose values people spell by name. It crosses into JSON and JavaScript as that
/// name, unless it is `@rust_only`.
macro_rules! named {
    ($(#[$meta:meta])* $type:ident $what:literal { $($(#[$doc:meta])* $variant:ident $name:literal)* }) => {
        $crate::text::named!(@rust_only
            #[derive(serde::Serialize)]
            #[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
            $(#[$meta])* $type $what { $($(#[$doc])* #[serde(rename = $name)] $variant $name)* });
    };
    (@rust_only $(#[$meta:meta])* $type:ident $what:literal { $($(#[$doc:meta])* $variant:ident $name:literal)* }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(strum::Display, strum::EnumString, strum::IntoStaticStr)]
        #[derive(strum::VariantArray, strum::VariantNames)]
        #[strum(parse_err_ty = crate::text::Error, parse_err_fn = $type::unknown)]
        pub enum $type { $($(#[$doc])* #[strum(serialize = $name)] $variant),* }

        #[allow(dead_code, reason = "not every enum is listed or spelt")]
        impl $type {
            /// Every value, in order.
            pub const ALL: &[Self] = <Self as strum::VariantArray>::VARIANTS;

            /// The name that it parses from and displays as.
            pub fn name(self) -> &'static str {
                self.into()
            }

            fn unknown(found: &str) -> $crate::text::Error {
                $crate::text::choice::unknown_name($what, <Self as strum::VariantNames>::VARIANTS, found)
            }
        }
    };
}
pub(crate) use named;

#[cfg(feature = "app-omok")]
pub fn position(what: &str, choices: &[&str], found: &str) -> Result<usize, Error> {
    let found_at = choices.iter().position(|choice| *choice == found);
    found_at.ok_or_else(|| unknown_name(what, choices, found))
}

pub fn unknown_name(what: &str, choices: &[&str], found: &str) -> Error {
    let message = messages::UNKNOWN_NAME.with("name", what).with("found", excerpt(found));
    message.with("choices", joined(choices, ", ")).into()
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
