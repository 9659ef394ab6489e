//! The benchmark, for native code and wasm alike. `npm run bench` runs both and compares them.
//!
//! Each line of output is JSON: a name, our time, and the time of what it is compared with.

#[path = "../../tests/plain/mod.rs"]
#[allow(dead_code, reason = "the tests use the rest")]
mod plain;

mod cases;
mod host;
mod omok;
#[cfg(not(target_arch = "wasm32"))]
mod quintet;
mod star;

use serde_json::json;

/// Seconds for one call: the best of several timed batches, so that other load counts least.
fn time<T>(mut work: impl FnMut() -> T) -> f64 {
    let mut batch = |calls: u32| {
        let start = host::seconds();
        (0..calls).for_each(|_| drop(std::hint::black_box(work())));
        (host::seconds() - start) / f64::from(calls)
    };
    let first = batch(1);
    if first > 2.0 {
        return first;
    }
    let calls = (0.01 / batch(1).max(1e-7)).ceil() as u32;
    (0..if first > 0.1 { 2 } else { 7 }).map(|_| batch(calls)).fold(f64::MAX, f64::min)
}

fn report(name: &str, ours: f64, other: Option<(&str, f64)>) {
    let (versus, theirs) = other.unzip();
    host::print(
        &json!({ "name": name, "ours": ours, "versus": versus, "theirs": theirs }).to_string(),
    );
}

fn main() {
    #[cfg(not(target_arch = "wasm32"))]
    if let Some(program) = host::setting("STAR_OMOK_QUINTET") {
        return quintet::run(&program, &host::setting("STAR_OMOK_CASES").expect("--cases"));
    }
    if let Some(patterns) = host::setting("STAR_OMOK_RECOUNT") {
        return star::count_twice(&patterns);
    }
    if host::setting("STAR_OMOK_OMOK").is_none() {
        star::run();
    }
    if host::setting("STAR_OMOK_STARS").is_none() {
        omok::run();
        cases::run();
    }
}
