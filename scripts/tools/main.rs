//! The part of wasm-bindgen's command line that we use. The whole takes minutes to build.

use std::{env, error::Error};
use wasm_bindgen_cli_support::Bindgen;

const USAGE: &str = "usage: wasm-bindgen MODULE --target web|experimental-nodejs-module --out-dir FOLDER --out-name NAME";

fn main() -> Result<(), Box<dyn Error>> {
    let words: Vec<String> = env::args().skip(1).collect();
    let words: Vec<&str> = words.iter().map(String::as_str).collect();
    let [module, "--target", target, "--out-dir", folder, "--out-name", name] = words[..] else {
        return Err(USAGE.into());
    };
    let mut bindgen = Bindgen::new();
    match target {
        "web" => bindgen.web(true)?,
        "experimental-nodejs-module" => bindgen.nodejs_module(true)?,
        _ => return Err(USAGE.into()),
    };
    bindgen.input_path(module).out_name(name).typescript(true).omit_default_module_path(false);
    Ok(bindgen.generate(folder)?)
}
