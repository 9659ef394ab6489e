//! What has been released, and so must keep working. Add to these; never change or remove.
#![cfg(not(target_arch = "wasm32"))]

mod commands;
mod engine;
mod library;
mod puzzles;
