//! The clock, the output and the settings: from the operating system, or from Node.

#[cfg(not(target_arch = "wasm32"))]
pub use native::*;
#[cfg(target_arch = "wasm32")]
pub use node::*;

#[cfg(not(target_arch = "wasm32"))]
mod native {
    use std::{sync::LazyLock, time::Instant};

    pub fn seconds() -> f64 {
        static START: LazyLock<Instant> = LazyLock::new(Instant::now);
        START.elapsed().as_secs_f64()
    }

    pub fn print(line: &str) {
        println!("{line}");
    }

    pub fn setting(name: &str) -> Option<String> {
        std::env::var(name).ok()
    }

    pub fn read_file(path: &str) -> String {
        std::fs::read_to_string(path).unwrap_or_else(|error| panic!("{path}: {error}"))
    }
}

#[cfg(target_arch = "wasm32")]
mod node {
    use wasm_bindgen::prelude::*;

    #[wasm_bindgen(inline_js = "
        import { readFileSync } from 'node:fs';
        export const seconds = () => performance.now() / 1000;
        export const print = (line) => console.log(line);
        export const setting = (name) => process.env[name];
        export const read_file = (path) => readFileSync(path, 'utf8');
    ")]
    extern "C" {
        pub fn seconds() -> f64;
        pub fn print(line: &str);
        pub fn setting(name: &str) -> Option<String>;
        pub fn read_file(path: &str) -> String;
    }
}
