//! The exports inside real browsers. `tests/node` goes through every wrong argument.
#![cfg(target_arch = "wasm32")]

use js_sys::{JSON, Reflect};
use serde_json::{Value, json};
use star_omok::internals::wasm::{engine, omok, star};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};

wasm_bindgen_test_configure!(run_in_browser);

const NOTHING: JsValue = JsValue::UNDEFINED;

fn js(value: Value) -> JsValue {
    JSON::parse(&value.to_string()).unwrap()
}

fn plain(result: Result<JsValue, JsValue>) -> Value {
    serde_json::from_str(&String::from(JSON::stringify(&result.unwrap()).unwrap())).unwrap()
}

fn open_three() -> JsValue {
    js(json!({ "size": 15, "black": ["h8", "i8", "j8"], "white": ["a1", "a2"] }))
}

#[wasm_bindgen_test]
fn a_star_is_solved_as_the_judge_wants() {
    let result = plain(star::solve_star(
        "....x....\n.x.x.x.x.\n..x...x..\n.x.x.x.x.\n....x....".into(),
        NOTHING,
    ));
    assert_eq!(result["output"], "....A....\n.B.D.L.H.\n..J...F..\n.K.E.C.G.\n....I....\n");
    assert_eq!(result.get("reason"), Some(&Value::Null));
}

#[wasm_bindgen_test]
fn a_seed_gives_the_puzzle_that_it_gives_natively() {
    let puzzle =
        star::generate_star(js(json!({ "points": 8, "seed": 2026, "difficulty": "hard" })));
    assert_eq!(
        plain(star::count_stars(puzzle.clone().unwrap(), NOTHING)),
        json!({ "complete": true, "count": 1 })
    );
    assert_eq!(
        plain(puzzle)["cells"],
        json!([
            null, 7, null, 13, null, 14, null, null, null, null, 12, null, null, null, 10, null
        ])
    );
}

#[wasm_bindgen_test]
fn the_clock_stops_a_long_count() {
    let empty = js(json!({ "points": 20, "cells": vec![Value::Null; 40] }));
    assert_eq!(
        plain(star::count_stars(empty, js(json!({ "timeLimitMs": 20 }))))["complete"],
        false
    );
}

#[wasm_bindgen_test]
fn a_board_is_judged() {
    let result = plain(omok::judge_omok("00002\n00020\n00200\n02000\n20000".into(), NOTHING));
    assert_eq!(
        (&result["output"], &result["start"]),
        (&json!("2\n5 1\n"), &json!({ "row": 5, "col": 1 }))
    );
}

#[wasm_bindgen_test]
fn a_game_is_written_read_and_refereed() {
    let game = omok::read_game("g8 a1 i8 a3 h7 a5 h9 a7 h8".into(), NOTHING).unwrap();
    let record = omok::write_game(game, "sgf".into()).unwrap();
    let ruling = plain(omok::judge_game(record.into(), js(json!({ "rule": "renju" }))));
    assert_eq!(
        (&ruling["winner"], &ruling["ending"], &ruling["move"]),
        (&json!(2), &json!("forbidden"), &json!(9))
    );
}

#[wasm_bindgen_test]
fn an_open_three_wins_or_is_blocked() {
    assert_eq!(
        plain(omok::find_win(open_three(), js(json!({ "attacker": 1, "kind": "vct" }))))["status"],
        "win"
    );
    let choice =
        plain(engine::choose_move(open_three(), js(json!({ "color": 2, "level": "medium" }))));
    assert!(["g8", "k8"].contains(&choice["point"].as_str().unwrap()));
}

#[wasm_bindgen_test]
fn bad_input_throws_an_error_with_its_code_and_place() {
    let error = omok::judge_omok("00000\n00300\n00000\n00000\n00000".into(), NOTHING).unwrap_err();
    let field = |name: &str| Reflect::get(&error, &name.into()).unwrap();
    assert!(error.is_instance_of::<js_sys::Error>());
    assert_eq!(
        [field("code"), field("line"), field("column")],
        [JsValue::from("board-character"), 2.into(), 3.into()]
    );
}
