//! The history and replays, from the window to the commands for scripts.

use serde_json::json;

use crate::rig::{Ending, GameWindow, Home, LEFT, RIGHT, Xvfb};
use crate::{BOMB, GRIDS, MARKED, SURE_WIN, case, click_middle, small_board};

fn with_sample() -> Home {
    let home = Home::new();
    home.write("a.xbomb", std::fs::read(case("stored-v3/replay.xbomb")).unwrap());
    home
}

#[test]
fn a_lost_game_is_kept_reviewed_and_saved_on_every_grid() {
    let (screen, home) = (Xvfb::new(), Home::new());
    for grid in GRIDS {
        let (game, cells) = small_board(&screen, &home, grid);
        [(LEFT, 0), (RIGHT, 7), (LEFT, 9)].into_iter().for_each(|(button, cell)| game.click(button, cells[cell]));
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
    let (screen, home) = (Xvfb::new(), with_sample());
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
    assert_eq!(home.run("-analyse a.mbf -json").json(), [json!({"bbbv": 5})]);
}

#[test]
fn a_full_disk_loses_nothing_of_the_history() {
    let (screen, home) = (Xvfb::new(), Home::new());
    let sample = std::fs::read_to_string(case("stored-v3/history.txt")).unwrap();
    let (heading, games) = sample.split_once('\n').unwrap();
    // The limit of 1024 bytes falls within the next line.
    let history = format!("{heading}\n{}{}", games.repeat(3), "\n".repeat(1000 - heading.len() - 3 * games.len()));
    home.write(".local/share/xbomb/history.txt", &history);
    let game = GameWindow::start(&screen, &mut home.shell(&format!("ulimit -f 2; exec \"$0\" {SURE_WIN}")));
    click_middle(&game);
    assert!(game.close().errors.contains("History not updated"));
    assert_eq!(home.read(".local/share/xbomb/history.txt"), history);
    GameWindow::start(&screen, &mut home.xbomb("")).close().quiet();
    assert_eq!((home.run("-history -json").json().len(), home.scores().len()), (10, 1));
}
