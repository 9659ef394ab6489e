use star_omok::Budget;
use star_omok::internals::search::protocol::{Brain, Reply};

fn talk(script: &str) -> Vec<String> {
    let mut engine = Brain::default();
    let answer = |line| match engine.handle(line) {
        Reply::Nothing => None,
        Reply::Say(answer) => Some(answer),
        Reply::Think(_) => Some(engine.think(&mut Budget::steps(10_000), &mut drop)),
        Reply::Exit => Some("(exit)".into()),
    };
    script.split('|').filter_map(answer).collect()
}

#[test]
fn a_game_is_started_played_and_taken_back() {
    assert_eq!(
        talk("START 15\r|INFO folder C:\\x|BEGIN|TAKEBACK 7,7|begin|RESTART|BEGIN|END"),
        ["OK", "7,7", "OK", "7,7", "OK", "7,7", "(exit)"]
    );
    assert!(talk("ABOUT")[0].starts_with("name=\"star-omok\", version=\""));
    assert_eq!(
        talk("START 20|BOARD|0,0,2|1,0,2|9,9,1|2,0,2|9,11,1|3,0,2|12,9,1|DONE"),
        ["OK", "4,0"]
    );
}

#[test]
fn the_rule_and_the_engines_colour_decide_whether_six_wins() {
    let six = "0,0,1|1,0,1|2,0,1|4,0,1|5,0,1|0,9,2|2,9,2|4,9,2|6,9,2|8,9,2";
    let plays_six = |rule, extra| {
        talk(&format!("START 15|INFO rule {rule}|BOARD|{six}{extra}|DONE"))[1] == "3,0"
    };
    assert!(plays_six(0, "") && plays_six(4, "|14,14,2"));
    assert!(!plays_six(4, ""));
}

#[test]
fn faults_get_one_answer_each_and_the_game_goes_on() {
    let answers = talk(
        "BEGIN|START 4|START 15|TURN 15,0|TURN x|TAKEBACK 1,1|BOARD|1,1,1|1,1,2|2,2,1|DONE|DANCE|RESTART|BEGIN",
    );
    let first_words: Vec<_> =
        answers.iter().map(|answer| answer.split(' ').next().unwrap()).collect();
    assert_eq!(
        first_words,
        ["ERROR", "ERROR", "OK", "ERROR", "ERROR", "ERROR", "ERROR", "UNKNOWN", "OK", "7,7"]
    );
}

#[test]
fn on_any_number_of_threads_it_keeps_to_the_depth_that_is_asked_for() {
    for threads in ["2", "0", "-1", "99999999999"] {
        let (mut engine, mut said) = (Brain::default(), Vec::new());
        for line in
            format!("INFO thread_num {threads}|INFO max_depth 6|START 15|TURN 7,7").split('|')
        {
            engine.handle(line);
        }
        let answer = engine.think(&mut Budget::unlimited(), &mut |line| said.push(line));
        assert!(answer.contains(','), "{answer}");
        let depth = |line: &String| line.split(' ').nth(2).unwrap().parse::<usize>().unwrap();
        assert_eq!(said.iter().map(depth).max(), Some(6), "{said:?}");
    }
}

#[test]
fn it_keeps_within_the_turn_and_the_match() {
    let thinking_time = |infos: &[&str]| {
        let mut engine = Brain::default();
        engine.handle("START 15");
        infos.iter().for_each(|info| drop(engine.handle(&format!("INFO {info}"))));
        let Reply::Think(ms) = engine.handle("BEGIN") else { panic!() };
        ms
    };
    assert!((800..1000).contains(&thinking_time(&[
        "timeout_turn 1000",
        "timeout_match 0",
        "time_left 0"
    ])));
    assert!(thinking_time(&["timeout_turn 30000", "timeout_match 180000", "time_left 1200"]) < 120);
    assert_eq!(thinking_time(&["timeout_turn 0"]), 0);
}

#[test]
fn under_rule_8_an_overline_wins_in_caro_and_under_9_it_does_not() {
    let board = "BOARD|7,7,1|8,7,1|9,7,1|11,7,1|12,7,1|6,7,2|0,0,2|0,2,2|0,4,2|0,6,2|DONE";
    let chosen = |rule| talk(&format!("START 15|INFO rule {rule}|{board}"))[1].clone();
    assert_eq!(chosen(8), "10,7");
    assert_ne!(chosen(9), "10,7");
}

#[test]
fn yixin_board_sets_up_without_a_move_and_is_told_the_fouls() {
    let board = "yxboard|6,7,1|0,0,2|8,7,1|0,2,2|7,6,1|0,4,2|7,8,1|0,6,2|done";
    let answers = talk(&format!("start 15 15|info rule 2|{board}|yxshowforbid|yxnbest 2"));
    assert_eq!(answers[..2], ["OK", "FORBID 0707."]);
    assert!(answers.len() == 3 && answers[2].contains(',') && answers[2] != "7,7");
}

#[test]
fn in_swap2_it_lays_three_stones_or_takes_the_better_side_and_plays_it() {
    assert_eq!(talk("START 15|SWAP2BOARD|DONE")[1].split(' ').count(), 3);
    // It takes black's open three, and then makes the four.
    let strong = "SWAP2BOARD|7,7|0,0|8,7|0,14|9,7|DONE";
    let answers = talk(&format!("START 15|{strong}|TURN 14,0"));
    assert_eq!(answers[1], "SWAP");
    assert!(["6,7", "10,7"].contains(&&*answers[2]), "{answers:?}");
}

#[test]
fn yixin_board_gets_win_rates_and_names_as_it_shows_the_board() {
    let (mut engine, mut said) = (Brain::default(), Vec::new());
    // Its row comes first, so these three stand across the top, from c15 on.
    let board = "yxboard|0,2,1|9,9,2|0,3,1|9,11,2|0,4,1|11,9,2|0,0,2|14,0,1|done|yxnbest 1";
    for line in format!("info show_detail 3|yxshowinfo|start 15|{board}").split('|') {
        engine.handle(line);
    }
    assert_eq!(engine.think(&mut Budget::steps(10_000), &mut |line| said.push(line)), "0,5");
    for part in
        ["| f15 ", "INFO EVAL +M3", "INFO WINRATE 1.000", "INFO BESTLINE 0,5 ", "INFO PV DONE"]
    {
        assert!(said.iter().any(|line| line.contains(part)), "{part} {said:?}");
    }
}

#[test]
fn yixin_board_is_answered_at_each_step_of_its_openings() {
    let answer = |script: &str| talk(&format!("start 15|info rule 2|{script}"))[1..].join("\n");
    assert_eq!(answer("yxquerydatabaseallt|7,7|done"), "");
    assert_eq!(answer("yxswap2step1").matches("MESSAGE SWAP2 MOVE").count(), 3);
    assert_eq!(answer("yxboard|7,7,2|0,0,1|7,8,2|done|yxswap2step2"), "MESSAGE SWAP2 SWAP1 YES");
    assert_eq!(
        answer("yxboard|0,0,2|7,7,1|0,14,2|7,8,1|14,0,2|done|yxswap2step3"),
        "MESSAGE SWAP2 SWAP2 NO"
    );
    assert!(answer("yxsoosorvstep1").starts_with("MESSAGE SOOSORV MOVE1 7 7\n"));
    let three = "7,7|6,7|6,8";
    assert_eq!(answer(&format!("yxsoosorvstep2|{three}|done")), "MESSAGE SOOSORV SWAP1 YES");
    assert_eq!(answer(&format!("yxsoosorvstep3|{three}|done")).split(' ').count(), 6);
    assert_eq!(answer(&format!("yxsoosorvstep4 1|{three}|0,0|done")), "MESSAGE SOOSORV SWAP2 NO");
    assert_eq!(answer(&format!("yxsoosorvstep5 3|{three}|8,6|done")).lines().count(), 5);
    assert_eq!(
        answer(&format!("yxsoosorvstep6|{three}|8,6|7,8|0,0|done")),
        "MESSAGE SOOSORV MOVE5C 0 0"
    );
    assert!(answer("yxsoosorvstep3|7,7|done").starts_with("ERROR"));
    assert_eq!(answer("yxboard|7,7,2|done|yxbalancetwo 0").split(' ').count(), 2);
    assert!(answer("yxboard|7,7,2|done|yxsearchdefend").contains(','));
}
