//! Time limits.

use super::{argument::Argument, parameter::fields};
use crate::{budget::Budget, text::Error};
use wasm_bindgen::prelude::*;

const DAY_MS: f64 = 86_400_000.0;
/// For a search that is given no limit.
pub const USUAL_MS: f64 = 10_000.0;

fields! {
    options TimeOptions {
        time_limit "timeLimitMs": Option<f64> = Argument::time_limit,
    }
}

impl TimeOptions {
    pub fn budget(&self) -> Budget<'static> {
        milliseconds(self.time_limit.unwrap_or(USUAL_MS))
    }
}

impl Argument {
    pub fn time_limit(&self) -> Result<f64, Error> {
        let number = self.value.as_f64().filter(|number| (0.0..=DAY_MS).contains(number));
        number.ok_or_else(|| self.wrong("a number from 0 to 86400000"))
    }
}

#[wasm_bindgen]
extern "C" {
    /// A global in pages, workers and Node alike.
    #[wasm_bindgen(thread_local_v2, js_name = performance)]
    static PERFORMANCE: web_sys::Performance;
}

pub fn milliseconds(limit: f64) -> Budget<'static> {
    let now = || PERFORMANCE.with(web_sys::Performance::now);
    let start = now();
    Budget::new(move || if limit > 0.0 { (now() - start) / limit } else { 1.0 })
}
