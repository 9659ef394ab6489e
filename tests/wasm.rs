//! The exports inside real browsers. `tests/node` goes through every wrong argument.
#![cfg(target_arch = "wasm32")]

use js_sys::{JSON, Reflect};
use serde_json::{Value, json};
use star_omok::internals::wasm::{engine, omok, record, star};
use tsify::{Ts, Tsify};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};

wasm_bindgen_test_configure!(run_in_browser);

fn js<T: Tsify>(value: Value) -> Ts<T> {
    Ts::new_unchecked(JSON::parse(&value.to_string()).unwrap())
}

fn plain<T: Tsify>(result: Result<Ts<T>, JsValue>) -> Value {
    serde_json::from_str(&String::from(JSON::stringify(&result.unwrap().into()).unwrap())).unwrap()
}

fn open_three<T: Tsify>() -> Ts<T> {
    js(json!({ "size": 15, "black": ["h8", "i8", "j8"], "white": ["a1", "a2"] }))
}

#[wasm_bindgen_test]
fn a_star_is_solved_as_the_judge_wants() {
    let result = plain(star::solve_star(
        js(json!("....x....\n.x.x.x.x.\n..x...x..\n.x.x.x.x.\n....x....")),
        None,
    ));
    assert_eq!(result["output"], "....A....\n.B.D.L.H.\n..J...F..\n.K.E.C.G.\n....I....\n");
    assert_eq!(result.get("reason"), Some(&Value::Null));
}

#[wasm_bindgen_test]
fn a_seed_gives_the_puzzle_that_it_gives_natively() {
    let puzzle =
        plain(star::generate_star(js(json!({ "points": 8, "seed": 2026, "difficulty": "hard" }))));
    assert_eq!(
        plain(star::count_stars(js(puzzle.clone()), None)),
        json!({ "complete": true, "count": 1 })
    );
    assert_eq!(
        puzzle["cells"],
        json!([
            null, 7, null, 13, null, 14, null, null, null, null, 12, null, null, null, 10, null
        ])
    );
}

#[wasm_bindgen_test]
fn the_clock_stops_a_long_count() {
    let empty = js(json!({ "points": 20, "cells": vec![Value::Null; 40] }));
    assert_eq!(
        plain(star::count_stars(empty, Some(js(json!({ "timeLimitMs": 20 })))))["complete"],
        false
    );
}

#[wasm_bindgen_test]
fn a_board_is_judged() {
    let result = plain(omok::judge_omok(js(json!("00002\n00020\n00200\n02000\n20000")), None));
    assert_eq!(
        (&result["output"], &result["start"]),
        (&json!("2\n5 1\n"), &json!({ "row": 5, "col": 1 }))
    );
}

#[wasm_bindgen_test]
fn a_game_is_written_read_and_refereed() {
    let game = record::read_game(js(json!("g8 a1 i8 a3 h7 a5 h9 a7 h8")), None).unwrap();
    let text = record::write_game(game, js(json!("sgf"))).unwrap();
    let ruling = plain(record::judge_game(js(json!(text)), Some(js(json!({ "rule": "renju" })))));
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
    let error = omok::judge_omok(js(json!("00000\n00300\n00000\n00000\n00000")), None).unwrap_err();
    let field = |name: &str| Reflect::get(&error, &name.into()).unwrap();
    assert!(error.is_instance_of::<js_sys::Error>());
    assert_eq!(
        [field("code"), field("line"), field("column")],
        [JsValue::from("board-character"), 2.into(), 3.into()]
    );
}
