//! The commands that need no display. Their output is a promise.

use serde_json::json;

use crate::rig::{Ending, Home};
use crate::*;

/// Runs `-analyse -json` on cases that have the fields of a deal.
fn analysed(cases: &[Value]) -> Vec<Value> {
    let text = |case: &Value| {
        let rows: Vec<&str> = case["rows"].as_array().unwrap().iter().map(|row| row.as_str().unwrap()).collect();
        let grid = case["grid"].as_str().unwrap();
        format!("{grid} {}x{} {}\n{}\n", case["width"], case["height"], case["bombs"], rows.join("\n"))
    };
    let home = Home::new();
    home.write("boards", cases.iter().map(text).collect::<String>());
    let answers = home.run("-analyze boards -json").json();
    assert_eq!(answers.len(), cases.len());
    answers
}

#[test]
fn odds_match_other_solvers_to_nine_places() {
    let cases = cases("positions.jsonl");
    for (case, answer) in cases.iter().zip(analysed(&cases)) {
        let [expected, found] = [case, &answer].map(|side| side["p"].as_array().unwrap());
        let agree = |(expected, found): (&Value, &Value)| match (expected.as_f64(), found.as_f64()) {
            (Some(expected), Some(found)) => (expected - found).abs() < 1e-9,
            (expected, found) => expected == found,
        };
        assert!(expected.len() == found.len(), "{}", case["rows"]);
        assert!(expected.iter().zip(found).all(agree), "{}", case["rows"]);
    }
}

#[test]
fn bbbv_matches_another_solver() {
    let cases = cases("bbbv.jsonl");
    for (case, answer) in cases.iter().zip(analysed(&cases)) {
        for key in ["bbbv", "grid", "width", "height", "bombs", "rows"] {
            assert_eq!(answer[key], case[key]);
        }
    }
}

#[test]
fn a_position_is_answered_in_text_and_in_json() {
    let home = Home::new();
    home.write("board", "square 3x2 1\n1..\n1.F\n");
    let text = "The ringed number and the count of bombs prove that this cell is safe.";
    let wrong = format!("{text} So this mark is wrong.");
    let hint = json!({"kind": "safe", "cell": [2, 1], "because": [[0, 0]], "uses_total": true, "text": wrong});
    let answer = Ending::of(&mut home.shell("\"$0\" -analyse - -hint -json <board")).json().remove(0);
    assert_eq!([&answer["p"], &answer["hint"]], [&json!([null, 0.5, 0.0, null, 0.5, 0.0]), &hint]);
    assert_eq!([&answer["safe_cells"], &answer["rows"]], [&json!([[2, 0], [2, 1]]), &json!(["1..", "1.F"])]);
    home.write("board", "square 3x2 1\n1..\n1..\n");
    assert_eq!(
        home.run("-analyse board -hint").quiet(),
        format!(
            "square 3x2 1: the chance of a bomb, with open cells in brackets\n  [1]  50%   0%\n  [1]  50%   0%\n\
             Hint: open 2,0. {text} Ringed: 0,0\n\n"
        )
    );
}

#[test]
fn an_impossible_position_is_named_and_the_rest_are_answered() {
    let home = Home::new();
    home.write("boards", "square 2x2 1\n4.\n..\nsquare 2x2 1\no.\n.*\n");
    let ending = home.run("-analyse boards -json");
    ending.said(1, "boards: board 1, line 1: No layout fits this position. The 4 at 0,0 touches only 3 covered cells.");
    assert!(ending.out.starts_with("{\"error\":"));
    assert!(ending.out.contains("}\n{\"bbbv\":3,\"noguess\":false,"));
}

#[test]
fn deals_repeat_by_seed_and_feed_the_analysis() {
    let home = Home::new();
    let line = "-deal 20 -triangle -2 -noguess -seed 9 -first 0,1";
    let deals = home.run(&format!("{line} -json")).json();
    assert_eq!(deals, home.run(&format!("{line} -json")).json());
    assert_eq!(deals[0]["rows"][1].as_str().unwrap().find('o'), Some(0));
    assert!(deals[0] != deals[1]);
    assert!(analysed(&deals).iter().all(|answer| answer["noguess"] == true));
    let piped = Ending::of(&mut home.shell(&format!("\"$0\" {line} | \"$0\" -analyse -"))).quiet();
    assert_eq!(piped.matches("needs no guess").count(), 20);
}

#[test]
fn a_no_guess_deal_that_cannot_be_made_fails() {
    Home::new().run("-deal 1 -noguess width=300 height=300 mines=80000").said(1, "found no no-guess board");
}

#[test]
fn autoplay_repeats_by_seed_and_wins_most_easy_games() {
    let home = Home::new();
    let played = home.run("-autoplay 300 -seed 1 -first 3,3 -json").json().remove(0);
    assert!(played["games"] == 300, "{played}");
    assert!((240..300).contains(&played["wins"].as_u64().unwrap()), "{played}");
    let in_words = home.run("-autoplay 300 -seed 1 -first 3,3").quiet();
    assert!(in_words.starts_with(&format!("Squares, Easy: won {} of 300, ", played["wins"])), "{in_words}");
}

#[test]
fn an_explanation_is_printed_as_steps_and_is_empty_where_nothing_is_safe() {
    let home = Home::new();
    home.write("boards", "square 3x2 1\n...\n111\nsquare 2x2 1\n..\n11\n");
    let answers = home.run("-analyse boards -explain -json").json();
    let text = "The 1 at 2,1 needs 1 bomb. That bomb must be in the cells at 1,0 2,0. That bomb in the cells at 1,0 2,0 \
                also touches the 1 at 1,1. That makes it full. So the cell at 0,0 is safe.";
    let step = json!({"add": [[2, 1]], "subtract": [[1, 1]], "total": 0, "bombs": [], "safe": [[0, 0]], "pattern": "one inside another", "name": "1-1", "text": text});
    assert_eq!([&answers[0]["steps"], &answers[1]["steps"]], [&json!([step]), &json!([])]);
    assert!(home.run("-analyse boards -explain").quiet().contains(&format!("1. One inside another (1-1): {text}\n")));
}

#[test]
fn a_graded_deal_is_analysed_as_that_grade() {
    let home = Home::new();
    for grade in ["simple", "pairs", "deep"] {
        for answer in analysed(&home.run(&format!("-deal 3 -triangle -2 -logic {grade} -seed 1 -json")).json()) {
            assert_eq!((&answer["noguess"], &answer["logic"]), (&json!(true), &json!(grade)));
        }
    }
}

#[test]
fn a_typed_board_is_answered_as_its_plain_form_is() {
    let home = Home::new();
    for case in cases("typed-boards.jsonl") {
        home.write("typed", case["text"].as_str().unwrap());
        home.write("plain", case["same_as"].as_str().unwrap());
        let options: Vec<&str> = case["args"].as_array().unwrap().iter().map(|word| word.as_str().unwrap()).collect();
        let typed = home.run(&format!("-analyse typed -json -hint -explain {}", options.join(" "))).quiet();
        assert_eq!(typed, home.run("-analyse plain -json -hint -explain").quiet(), "{}", case["name"]);
    }
    home.write("typed", ".1#\n.1#\n");
    let answer = home.run("-analyse typed -hexagon -mines 1").quiet();
    assert!(answer.starts_with("Read as a position, with '#' covered and '.' zero.\nhexagon 3x2 1:"), "{answer}");
    home.run("-analyse typed -mines 99").said(1, "must be 1, and not 99");
}

#[test]
fn of_uneven_rows_the_odd_one_is_blamed() {
    let home = Home::new();
    home.write("board", ".....\n1221\n00000\n");
    let errors = home.run("-analyse board").errors;
    assert!(errors.contains("line 2"), "{errors}");
}
