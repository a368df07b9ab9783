//! Saved games and scores, from one run to the next.

use rustix::process::Signal;
use xkeysym::Keysym;

use crate::rig::{GameWindow, Home, LEFT, Xvfb};
use crate::*;

/// In the More menu, from 0.
const BOARDS_ROW: usize = 7;

#[test]
fn every_way_of_leaving_saves_the_game() {
    let mut screen = Xvfb::new();
    let home = Home::new();
    let ways: [&dyn Fn(&GameWindow); 6] = [
        &|game| game.type_text("q"),
        &|game| game.keys(&[Keysym::Escape]),
        &|game| game.send_protocol("WM_DELETE_WINDOW"),
        &|game| game.process.signal(Signal::TERM),
        &|game| game.process.signal(Signal::HUP),
        &|game| game.process.signal(Signal::INT),
    ];
    let mut layouts = Vec::new();
    for (number, leave) in (1..).zip(ways) {
        let game = GameWindow::start(&screen, &mut home.xbomb(LONG_GAME));
        click_middle(&game);
        leave(&game);
        let ending = game.process.ending();
        if number == 6 {
            ending.said(0, "the oldest has ended")
        } else {
            drop(ending.quiet())
        }
        layouts.push(home.saved_bombs(number));
    }
    assert!(layouts.windows(2).all(|pair| pair[0] != pair[1]), "launches in one second must deal differently");

    let game = GameWindow::start(&screen, &mut home.xbomb(LONG_GAME));
    click_middle(&game);
    let process = game.process;
    screen.stop();
    let ending = process.ending();
    assert!(ending.status == Some(1), "{ending:?}");
    assert!(ending.errors.contains("lost the connection to the display"), "{ending:?}");
    assert_eq!([2, 3, 7].map(|number| home.path(&Home::saved_game(number)).exists()), [false, true, true]);
}

#[test]
fn a_saved_game_resumes_once_paused_and_its_win_is_ranked() {
    let screen = Xvfb::new();
    let home = Home::new();
    let game = GameWindow::start(&screen, &mut home.xbomb("-hexagon -2"));
    let cells = game.cells(16);
    game.click(LEFT, cells[0]);
    game.close().quiet();
    let bombs = home.saved_bombs(1);

    let game = GameWindow::start(&screen, &mut home.xbomb("-player bob"));
    assert!(game.cells(16).is_empty());
    // The click that resumes opens nothing, not even a bomb.
    game.click(LEFT, cells[bombs.iter().position(|&bomb| bomb).unwrap()]);
    for (&cell, _) in cells.iter().zip(&bombs).filter(|&(_, &bomb)| !bomb) {
        game.click(LEFT, cell);
    }
    game.close().quiet();
    assert!(home.run("-hiscore -hex").out.contains("(16x16 grid of Hexagons with 40 bombs)\n Top :          bob = "));
    assert_eq!(GameWindow::start(&screen, &mut home.xbomb("")).cells(16), cells, "the last game is dealt afresh");
}

#[test]
fn cheating_leaves_a_ranked_saved_game_ranked_and_hidden() {
    let screen = Xvfb::new();
    let home = Home::new();
    home.write(Home::SAVED_GAME_V1, std::fs::read(case("stored-v1/game-1.json")).unwrap());
    let game = GameWindow::start(&screen, &mut home.xbomb("-cheat"));
    assert_eq!(game.cells(8).len(), 64);
    game.choose_from_more(BOARDS_ROW);
    game.settle();
    game.keys(&[Keysym::Return]);
    game.settle();
    game.keys(&[Keysym::Return]);
    game.settle();
    game.type_text("p");
    let covered = game.picture().cells(crate::rig::COVERED, 8);
    assert!(covered.len() == 4);
    assert!(covered.iter().all(|&spot| game.picture().at(spot) == crate::rig::COVERED));
    game.close().quiet();
    assert!(matches!(&home.journals()[..], [only] if !only.contains("unranked")));
}

#[test]
fn twenty_instances_that_win_together_lose_nothing() {
    let screen = Xvfb::new();
    let home = Home::new();
    let start = |width: u32| {
        let game = GameWindow::start(&screen, &mut home.xbomb(&sure_win(width)));
        game.process.signal(Signal::STOP);
        type_win(&game);
        game
    };
    let games: Vec<GameWindow> = (0..20).map(|instance| start(3 + instance % 2)).collect();
    for game in &games {
        game.process.signal(Signal::CONT);
    }
    for game in games {
        drop(game.close().quiet());
    }
    assert_eq!(home.scores().len(), 20);
}

#[test]
fn a_win_takes_the_time_between_its_clicks_however_late_the_game_hears_of_them() {
    let screen = Xvfb::new();
    let home = Home::new();
    home.write(Home::SAVED_GAME_V1, std::fs::read(case("stored-v1/game-1.json")).unwrap());
    let game = GameWindow::start(&screen, &mut home.xbomb(""));
    game.process.signal(Signal::STOP);
    game.type_text("p");
    game.keys(&[Keysym::Page_Down, Keysym::space]);
    std::thread::sleep(std::time::Duration::from_millis(300));
    game.keys(&[Keysym::Right, Keysym::space, Keysym::Home, Keysym::space]);
    game.process.signal(Signal::CONT);
    game.close().quiet();
    assert!(home.scores()[0]["milliseconds"].as_u64().unwrap() >= 12_345 + 299);
}

#[test]
fn a_very_long_game_and_a_very_long_name_are_kept() {
    let screen = Xvfb::new();
    let home = Home::new();
    let name = "é".repeat(200);
    let sample = std::fs::read_to_string(case("stored-v1/game-1.json")).unwrap();
    home.write(Home::SAVED_GAME_V1, sample.replace("12345", "12345000"));
    let game = GameWindow::start(&screen, &mut home.xbomb(&format!("-player {name}")));
    // From the last move, in column 2 of the top row, to the three safe cells of the bottom one.
    game.type_text("p");
    for key in [Keysym::Page_Down, Keysym::Right, Keysym::Home] {
        game.keys(&[key, Keysym::space]);
    }
    game.type_text("h");
    assert!(game.close().quiet().contains(&format!(" Top : {name} = 123")));
    assert!(home.scores()[0]["milliseconds"].as_u64().unwrap() >= 12_345_000);
}

#[test]
fn old_scores_are_imported_once_and_printed_as_the_original_printed_them() {
    let expected = |name| std::fs::read_to_string(case("legacy-scores").join(name)).unwrap();
    for file in ["xbomb4.hi", "repacked-32bit-xbomb4.hi"] {
        let home = Home::new();
        let old = std::fs::read(case("legacy-scores").join(file)).unwrap();
        home.write(file, &old);
        home.write("xbomb3.hi", "");
        home.write("xbomb6.hi", &old[..700]);
        home.run("-import xbomb6.hi").said(1, "xbomb6.hi: it is no replay, and has 700 bytes");
        assert_eq!(home.run("-hiscore -square").out, expected("empty.txt"));
        assert_eq!(home.run(&format!("-import xbomb3.hi {file}")).quiet(), "Imported 14 scores.\n");
        assert!(home.run(&format!("-import {file}")).quiet().starts_with("Imported 0 scores; 14 already there"));
        assert_eq!(home.run("-hiscore -square").quiet(), expected("square.txt"));
        assert_eq!(std::fs::read(home.path(file)).unwrap(), old);
    }
}

#[test]
fn all_three_grids_are_printed_in_order_and_no_control_character() {
    let home = Home::new();
    let sample = std::fs::read_to_string(case("stored-v1/scores.json")).unwrap();
    home.write(Home::SCORES, sample.replace("Зоя", "\\u001b[2J\\u009b"));
    let printed = home.run("-hiscore").quiet();
    let grids: Vec<&str> = printed.lines().filter_map(|line| line.strip_prefix("High score tables for ")).collect();
    assert_eq!(grids, ["Squares", "Hexagons", "Triangles"]);
    assert!(printed.contains("?[2J?"));
    assert!(home.run("-hiscore -json").quiet().contains("\\u001b[2J\\u009b"));
}

#[test]
fn a_saved_game_that_is_opened_as_a_replay_is_unranked_and_a_live_one_is_refused() {
    let screen = Xvfb::new();
    let home = Home::new();
    let game = GameWindow::start(&screen, &mut home.xbomb(LONG_GAME));
    click_middle(&game);
    home.write("copy.xbomb", &home.journals()[0]);
    for line in ["-review copy.xbomb", "copy.xbomb", "-convert copy.xbomb -output a.evf"] {
        home.run(line).said(1, "a ranked game that is still being played");
    }
    game.close().quiet();
    home.run("-review copy.xbomb").said(0, "now unranked");
    assert!(home.journals()[0].ends_with(" unranked review\n"));
}
