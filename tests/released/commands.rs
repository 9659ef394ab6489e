//! Every released command and flag, with what it printed. JSON may gain fields, and text that is
//! written for people may change, so `prints` is given only where programs read it.

use serde_json::Value;

fn holds(found: &Value, released: &Value) -> bool {
    match (found, released) {
        (Value::Object(found), Value::Object(released)) => released
            .iter()
            .all(|(name, value)| found.get(name).is_some_and(|found| holds(found, value))),
        (Value::Array(found), Value::Array(released)) => {
            found.len() == released.len() && found.iter().zip(released).all(|(a, b)| holds(a, b))
        }
        _ => found == released,
    }
}

#[test]
fn commands_answer_as_they_did() {
    let folder = tempfile::tempdir().unwrap();
    let solutions = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/solutions");
    for case in include_str!("commands.jsonl").lines() {
        let case: Value = serde_json::from_str(case).unwrap();
        let arguments = case["arguments"].as_array().unwrap().iter();
        let output = assert_cmd::Command::new(env!("CARGO_BIN_EXE_star-omok"))
            .args(arguments.map(|word| word.as_str().unwrap().replace("SOLUTIONS", solutions)))
            .current_dir(&folder)
            .write_stdin(case["input"].as_str().unwrap_or(""))
            .output()
            .unwrap();
        let printed = String::from_utf8(output.stdout).unwrap();
        let context = format!("{case}\n{printed}{}", String::from_utf8_lossy(&output.stderr));
        assert_eq!(output.status.code().map(i64::from), case["status"].as_i64(), "{context}");
        if let Some(text) = case["prints"].as_str() {
            assert_eq!(printed, text, "{context}");
        }
        if let Some(released) = case.get("json") {
            let lines = printed.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
            assert!(holds(&lines.collect(), released), "{context}");
        }
    }
}
