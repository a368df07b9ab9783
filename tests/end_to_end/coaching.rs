//! The commands that count clicks, print puzzles and import games.

use serde_json::json;

use crate::rig::{Ending, Home};
use crate::*;

fn home_with_replay(name: &str) -> Home {
    let home = Home::new();
    home.write(name, std::fs::read(case("stored-v3/replay.xbomb")).unwrap());
    home
}

#[test]
fn a_layout_gets_its_fewest_clicks_and_their_line() {
    let home = Home::new();
    home.write("board", "square 3x3 1\n...\n.*.\n...\n");
    let answer = home.run("-analyse board -clicks -json").json().remove(0);
    assert_eq!([&answer["bbbv"], &answer["fewest"], &answer["proven"]], [&json!(8), &json!(5), &json!(true)]);
    assert_eq!(answer["line"].as_array().unwrap().len(), 5);
}

#[test]
fn the_parts_of_the_time_and_the_losses_of_a_win_add_up() {
    let review = home_with_replay("a.xbomb").run("-review a.xbomb -clicks -json").json().remove(0);
    let parts: f64 = review["time"].as_object().unwrap().values().map(|part| part.as_f64().unwrap()).sum();
    assert!((parts - review["seconds"].as_f64().unwrap()).abs() < 1e-9);
    let clicks = review["clicks"].as_array().unwrap();
    let lost: u64 = clicks.iter().map(|click| click["lost"].as_u64().unwrap()).sum();
    assert_eq!(lost, clicks.len() as u64 - review["fewest"].as_u64().unwrap());
}

#[test]
fn the_answers_of_a_printed_puzzle_are_its_safe_cells() {
    let home = Home::new();
    let line = "-puzzles 12 -hexagon -rating 1500 -seed 3";
    home.write("puzzles", home.run(line).quiet());
    let puzzles = home.run(&format!("{line} -json")).json();
    let analyses = home.run("-analyse puzzles -json").json();
    assert_eq!([puzzles.len(), analyses.len()], [12, 12]);
    for (puzzle, analysis) in puzzles.iter().zip(analyses) {
        let width = puzzle["width"].as_u64().unwrap();
        let odds = (0u64..).zip(analysis["p"].as_array().unwrap());
        let safe: Vec<[u64; 2]> = odds.filter(|(_, p)| **p == 0.0).map(|(at, _)| [at % width, at / width]).collect();
        assert_eq!(json!(safe), if puzzle["ask"] == "safe" { puzzle["answers"].clone() } else { json!([]) });
    }
}

#[test]
fn a_folder_is_imported_once_into_the_history_and_never_the_scores() {
    let home = home_with_replay("past/2020/a.xbomb");
    home.write("past/notes.txt", "no replay");
    home.run("-import past -player nobody").quiet();
    assert!(home.run("-history -json").json().is_empty());
    for _ in 0..2 {
        home.run("-import past").quiet();
        let games = home.run("-history -json").json();
        assert_eq!((games.len(), &games[0]["imported"]), (1, &json!(true)));
    }
    assert!(home.scores().is_empty());
}

fn rawvf_with(header: &str, seconds: u32) -> String {
    format!(
        "{header}\nWidth: 3\nHeight: 2\nMines: 1\nBoard:\n00*\n000\nEvents:\n\
         0.00 lc 1 1 (8 8)\n0.00 lr 1 1 (8 8)\n{seconds}.00 lc 3 2 (40 24)\n{seconds}.10 lr 3 2 (40 24)\n"
    )
}

#[test]
fn the_names_that_an_import_passes_over_are_listed_and_several_can_be_taken() {
    let home = Home::new();
    for (seconds, name) in (1..).zip(["Ada", "Ada G270", "Ada G270", "Bob"]) {
        home.write(&format!("past/{seconds}.rawvf"), rawvf_with(&format!("Player: {name}"), seconds));
    }
    let printed = home.run("-import past -player ada").quiet();
    assert!(printed.contains("      2  Ada G270\n      1  Bob\n"), "{printed}");
    let printed = Ending::of(&mut home.shell("$0 -import past -player ada -player 'Ada G270'")).quiet();
    assert!(printed.starts_with("Imported 2 games. 1 was there already."), "{printed}");
}

#[test]
fn a_game_has_its_local_time_of_day_and_one_that_was_entered_as_noon_gets_it_from_a_second_import() {
    const NOON: i64 = 1_621_771_200;
    let home = Home::new();
    let date_after_import = |timestamp: &str| {
        home.write("a.rawvf", rawvf_with(&format!("Timestamp: {timestamp}"), 1));
        Ending::of(&mut home.shell("TZ=CST-8 $0 -import a.rawvf")).quiet();
        let games = home.run("-history -json").json();
        assert_eq!(games.len(), 1);
        games[0]["date"].clone()
    };
    assert_eq!(date_after_import(&NOON.to_string()), NOON);
    assert_eq!(date_after_import("23.5.2021.21:30:00:8867"), NOON + 5400);
    assert_eq!(date_after_import(&NOON.to_string()), NOON + 5400);
}
