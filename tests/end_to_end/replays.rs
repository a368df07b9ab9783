//! The history and replays, from the window to the commands for scripts.

use serde_json::json;

use crate::rig::{Ending, GameWindow, Home, LEFT, RIGHT, Xvfb};
use crate::{BOMB, GRIDS, MARKED, SURE_WIN, case, small_board, win};

fn with_sample() -> Home {
    let home = Home::new();
    home.write("a.xbomb", std::fs::read(case("stored-v3/replay.xbomb")).unwrap());
    home
}

#[test]
fn a_lost_game_is_kept_reviewed_and_saved_on_every_grid() {
    let screen = Xvfb::new();
    let home = Home::new();
    for grid in GRIDS {
        let (game, cells) = small_board(&screen, &home, grid);
        for (button, cell) in [(LEFT, 0), (RIGHT, 7), (LEFT, 9)] {
            game.click(button, cells[cell]);
        }
        game.settle();
        for keys in ["v", "a", "uu"] {
            game.type_text(keys);
            game.settle();
        }
        assert_eq!(game.picture().cells(MARKED, 4), [], "{grid}");
        game.close().quiet();
        let saved = Ending::of(&mut home.shell(&format!("\"$0\" -json -review {grid}-4x4-*.xbomb last"))).json();
        assert_eq!((&saved[0], &saved[0]["grid"], &saved[0]["won"]), (&saved[1], &json!(grid), &json!(false)));
    }
    let history = home.run("-history -json").json();
    assert_eq!(history.iter().map(|game| game["grid"].as_str().unwrap()).collect::<Vec<_>>(), GRIDS);
    let replay = history[1]["replay"].as_str().unwrap();
    home.run(&format!("-convert {replay} -output b.evf"))
        .said(1, "b.evf: EVF cannot hold this game: it has only squares");
    assert!(home.run("-history").quiet().contains("1: 0 won, 1 lost, 0 abandoned"));
}

#[test]
fn a_bare_file_name_plays_its_replay() {
    let screen = Xvfb::new();
    let home = with_sample();
    let game = GameWindow::start(&screen, &mut home.xbomb("a.xbomb"));
    crate::rig::wait_until("the mark", || screen.picture(game.window).shows(MARKED));
    assert!(!screen.picture(game.window).shows(BOMB));
    game.close().quiet();
    assert_eq!(home.run("-history -json").quiet(), "");
}

#[test]
fn a_review_is_printed_and_a_bad_file_does_not_stop_the_rest() {
    let home = with_sample();
    home.write("cut.avf", "4");
    home.run("-convert a.xbomb -output a.EVF").quiet();
    let ending = home.run("-json -review a.xbomb cut.avf a.EVF");
    ending.said(1, "cut.avf: it is cut short");
    let answers: Vec<serde_json::Value> = ending.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let expected = json!({"grid": "square", "width": 4, "height": 3, "bombs": 2, "rows": ["....", "...*", ".*.."], "won": true,
        "seconds": 4.0, "bbbv": 5, "solved_bbbv": 5, "openings": 1, "islands": 3, "left": 5, "right": 4, "chord": 1});
    for (key, value) in expected.as_object().unwrap() {
        assert_eq!([&answers[0][key], &answers[2][key]], [value; 2], "{key}");
    }
    assert_eq!(
        answers[0]["moves"][1],
        json!({"ms": 1120, "action": "chord", "cell": [2, 0], "risk": 0.5, "verdict": "needless"})
    );
}

#[test]
fn an_mbf_layout_is_analysed() {
    let home = Home::new();
    home.write("a.mbf", [4, 3, 0, 2, 3, 1, 1, 2]);
    assert_eq!(home.run("-analyse a.mbf -json").json()[0]["bbbv"], 5);
}

#[test]
fn a_full_disk_loses_nothing_of_the_history() {
    let screen = Xvfb::new();
    let home = Home::new();
    let sample = std::fs::read_to_string(case("stored-v3/history.txt")).unwrap();
    let heading = "xbomb history 3";
    let (_, games) = sample.split_once('\n').unwrap();
    // The limit of 1024 bytes falls within the next line.
    let history = format!("{heading}\n{}{}", games.repeat(3), "\n".repeat(1000 - heading.len() - 3 * games.len()));
    home.write(".local/share/xbomb/history.txt", &history);
    let game = GameWindow::start(&screen, &mut home.shell(&format!("ulimit -f 2; exec \"$0\" {SURE_WIN}")));
    win(&game);
    assert!(game.close().errors.contains("History not updated"));
    assert_eq!(home.read(".local/share/xbomb/history.txt"), history);
    GameWindow::start(&screen, &mut home.xbomb("")).close().quiet();
    assert_eq!((home.run("-history -json").json().len(), home.scores().len()), (10, 1));
}

#[test]
fn files_as_other_programs_write_them_give_their_figures_with_the_options_in_any_order() {
    let home = Home::new();
    for name in ["two-games.evfs", "layout.abf"] {
        home.write(name, std::fs::read(case("reported").join(name)).unwrap());
    }
    for line in ["-review -json two-games.evfs", "two-games.evfs -json -review", "-json -review two-games.evfs"] {
        let games = home.run(line).json();
        assert_eq!(games.len(), 2);
        assert!(games.iter().all(|game| game["won"] == true && game["seconds"] == 2.5), "{line}");
    }
    assert_eq!(home.run("-analyse -json layout.abf").json()[0]["bbbv"], 4);
    home.run("-convert -output b.evf two-games.evfs").said(1, "it holds 2 games");
    home.run("-analyse -json").said(2, "-analyse needs a value");
}

#[test]
fn a_folder_and_a_picture_are_told_for_what_they_are() {
    let home = Home::new();
    home.write("games/shot", b"II*\0\x08\0\0\0\0\0\0\0\0\0");
    for (line, status) in [("games", 2), ("-review games", 1), ("-analyse games", 2)] {
        home.run(line).said(status, "games: it is a folder");
    }
    for (line, status) in [("games/shot", 2), ("-analyse games/shot", 2)] {
        home.run(line).said(status, "it is a picture in TIF, and only PNG, JPEG, WebP, BMP and GIF can be read");
    }
}

#[test]
fn a_conversion_replaces_only_a_replay_that_xbomb_wrote_and_never_its_input() {
    let home = with_sample();
    home.write("b.evf.new", "notes");
    for output in ["b.evf", "b.evf", "b.xbomb.gz", "b.xbomb.gz", "b.xbomb", "b.xbomb"] {
        home.run(&format!("-convert a.xbomb -output {output}")).quiet();
    }
    assert_eq!(home.read("b.evf.new"), "notes");
    assert_eq!(home.run("-json -review b.xbomb.gz").json(), home.run("-json -review a.xbomb").json());
    std::os::unix::fs::symlink("a.xbomb", home.path("link.xbomb")).unwrap();
    for output in ["a.xbomb", "link.xbomb"] {
        home.run(&format!("-convert a.xbomb -output {output}")).said(1, "it is the input");
    }
    let saved_game = std::fs::read_to_string(case("stored-v2/game-1.xbomb")).unwrap();
    for (name, contents) in [("theirs.evf", "a record"), ("game-1.xbomb", &saved_game)] {
        home.write(name, contents);
        home.run(&format!("-convert a.xbomb -output {name}")).said(1, "no replay that xbomb wrote");
        assert_eq!(home.read(name), contents);
    }
}
