//! The JavaScript exports: read the arguments, call, and answer.
//!
//! `star`, `omok`, `record`, `scan` and `engine` are the public contract. What `page` exports serves
//! our own page alone. The features choose among them, so that the page loads no more than it needs.

mod answer;
mod argument;
mod clock;
#[cfg(feature = "js-engine")]
pub mod engine;
#[cfg(feature = "js-omok")]
pub mod omok;
#[cfg(feature = "js-game")]
mod omok_types;
mod page;
mod parameter;
#[cfg(feature = "js-omok")]
pub mod record;
#[cfg(feature = "js-omok")]
mod record_types;
#[cfg(feature = "js-engine")]
pub mod scan;
#[cfg(feature = "js-star")]
pub mod star;
#[cfg(feature = "js-star")]
mod star_types;

/// What a file of exports needs.
mod prelude {
    pub(super) use super::answer::*;
    pub(super) use super::argument::Argument;
    pub(super) use super::clock::*;
    pub(super) use super::parameter::*;
    pub(super) use tsify::Ts;
    pub(super) use wasm_bindgen::prelude::*;
}
