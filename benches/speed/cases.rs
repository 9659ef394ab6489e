//! Positions with known answers, from the folder named in `STAR_OMOK_CASES`. A wrong answer stops
//! the run.

use crate::{host, report, time};
use serde_json::Value;
use star_omok::{Board, Budget, Color, Proof, Rule, WinKind, find_win, forbidden_points};

pub fn attacker(case: &Value) -> Color {
    Color::from_number(case["attacker"].as_u64().unwrap() as usize).unwrap()
}

pub fn read(folder: &str, name: &str) -> Vec<(Board, Value)> {
    let case = |line: &str| {
        let case: Value = serde_json::from_str(line).unwrap();
        let mut board = Board::new(case["board"]["size"].as_u64().unwrap() as usize).unwrap();
        for &color in Color::ALL {
            for name in case["board"][color.name()].as_array().unwrap() {
                board.place(name.as_str().unwrap().parse().unwrap(), color).unwrap();
            }
        }
        (board, case)
    };
    host::read_file(&format!("{folder}/{name}.jsonl")).lines().map(case).collect()
}

pub fn run() {
    let Some(folder) = host::setting("STAR_OMOK_CASES") else { return };
    for (board, case) in read(&folder, "forbidden") {
        let found = forbidden_points(&board, Rule::Renju, Color::Black).into_iter();
        assert_eq!(
            found.map(|(point, foul)| (point.to_string(), foul.name())).collect::<Value>(),
            case["forbidden"]
        );
    }
    for (name, kind) in [("vcf", WinKind::Vcf), ("vct", WinKind::Vct), ("vct-none", WinKind::Vct)] {
        let cases = read(&folder, name);
        let ours = time(|| {
            for (board, case) in &cases {
                let budget = &mut Budget::unlimited();
                let rule = case["rule"].as_str().map_or(Rule::Renju, |name| name.parse().unwrap());
                let proof = find_win(board, rule, attacker(case), kind, budget);
                assert_eq!(case["status"] == "win", proof != Proof::None, "\n{board}");
            }
        });
        report(&format!("{name}, {} positions", cases.len()), ours, None);
    }
}
