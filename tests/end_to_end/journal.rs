//! The game under way outlasts kills, held locks, full pipes and full disks.

use std::fs::{self, File};

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use rustix::process::Signal;

use crate::rig::{COVERED, GameWindow, Home, LEFT, Picture, RIGHT, Xvfb, wait_until};
use crate::*;

const STILL: &str = "-xrm grid.hover:off -xrm grid.neighbours:off";

/// Without the footer, whose clock runs on.
fn board_of(game: &GameWindow) -> Picture {
    game.screen.park();
    let mut picture = game.picture();
    picture.pixels.truncate(picture.width * (picture.height - FOOTER));
    picture
}

fn resume<'a>(screen: &'a Xvfb, home: &Home) -> GameWindow<'a> {
    let game = GameWindow::start(screen, &mut home.xbomb(STILL));
    assert!(game.picture().cells(COVERED, 1).is_empty(), "it must come back paused");
    game.type_text("p");
    game
}

fn hold_lock(home: &Home, name: &str) -> File {
    home.write(name, "");
    let file = File::open(home.path(name)).unwrap();
    file.lock().unwrap();
    file
}

#[test]
fn a_game_that_is_killed_at_random_moments_goes_on_from_each_and_is_won_ranked() {
    let screen = Xvfb::new();
    let home = Home::new();
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(9);
    let mut game = GameWindow::start(&screen, &mut home.xbomb(&format!("-square -2 {STILL}")));
    let cells = game.cells(16);
    game.click(LEFT, cells[0]);
    game.settle();
    let bombs = home.saved_bombs(1);
    let (marks, safe): (Vec<usize>, Vec<usize>) = (0..256).partition(|&cell| bombs[cell]);
    for round in 0..10 {
        for &cell in &marks[4 * round..][..4] {
            game.click(RIGHT, cells[cell]);
        }
        game.click(LEFT, cells[safe[dice.next_u32() as usize % safe.len()]]);
        let before = board_of(&game);
        // Moves that change nothing keep the journal busy while the kill falls.
        for _ in 0..200 {
            game.click(RIGHT, cells[0]);
        }
        std::thread::sleep(std::time::Duration::from_micros(u64::from(dice.next_u32() % 5000)));
        game.process.signal(Signal::KILL);
        assert_eq!(game.process.ending().status, None);
        game = resume(&screen, &home);
        assert!(board_of(&game) == before, "round {round}");
    }
    for &cell in &safe {
        game.click(LEFT, cells[cell]);
    }
    game.close().quiet();
    assert_eq!((home.scores().len(), home.journals().len()), (1, 0));
}

#[test]
fn a_second_window_never_takes_a_game_that_is_live() {
    let screen = Xvfb::new();
    let home = Home::new();
    let first = GameWindow::start(&screen, &mut home.xbomb(LONG_GAME));
    click_middle(&first);
    assert_eq!(home.journals().len(), 1);
    assert_eq!(GameWindow::start(&screen, &mut home.xbomb("")).cells(8).len(), 64);
}

#[test]
fn held_locks_stall_neither_the_window_nor_the_journal_nor_a_signal() {
    let screen = Xvfb::new();
    let home = Home::new();
    let scores = hold_lock(&home, &format!("{}.lock", Home::SCORES));
    let _preferences = hold_lock(&home, ".local/state/xbomb/preferences.json.lock");
    let game = GameWindow::start(&screen, &mut home.xbomb(SURE_WIN));
    type_win(&game);
    game.type_text("3 ");
    wait_until("the second game's journal", || home.journals().len() == 2);
    // Had anything waited for a lock, it would have given up and said so by now.
    assert!(game.picture().shows(ONE) && !shows_alarm(&game) && home.scores().is_empty());
    scores.unlock().unwrap();
    wait_until("the score", || home.scores().len() == 1);
    game.process.signal(Signal::TERM);
    game.process.ending().said(0, "Choice not remembered: locked by another program");
    assert!(home.journals()[0].ends_with(" pause\n"));

    scores.lock().unwrap();
    let game = GameWindow::start(&screen, &mut home.xbomb(SURE_WIN));
    win(&game);
    game.process.signal(Signal::TERM);
    let ending = game.process.ending();
    assert!(ending.status == Some(1) && ending.errors.contains("Score not saved: locked"), "{ending:?}");
}

#[test]
fn full_pipes_stall_neither_the_window_nor_the_journal_nor_a_signal() {
    let screen = Xvfb::new();
    let home = Home::new();
    home.write(Home::SCORES, "damaged, so that there is something for standard error");
    // Nobody reads the rig's pipes until the end, and these fill them.
    let script = format!("head -c 65536 /dev/zero; head -c 65536 /dev/zero >&2; exec \"$0\" {LONG_GAME}");
    let game = GameWindow::start(&screen, &mut home.shell(&script));
    game.type_text("hhhh ");
    assert!(game.picture().shows(ONE) && home.journals().len() == 1);
    game.process.signal(Signal::TERM);
    let ending = game.process.ending();
    assert_eq!((ending.status, ending.out.len(), ending.errors.len()), (Some(0), 65536, 65536));
}

#[test]
fn resuming_and_quitting_on_a_full_disk_keeps_the_saved_game_of_either_format() {
    let screen = Xvfb::new();
    for (sample, name) in
        [("stored-v1/game-1.json", Home::SAVED_GAME_V1), ("stored-v2/game-1.xbomb", &Home::saved_game(1))]
    {
        let home = Home::new();
        let saved = fs::read_to_string(case(sample)).unwrap();
        home.write(name, &saved);
        let game = GameWindow::start(&screen, &mut home.shell("ulimit -f 0; exec \"$0\""));
        game.type_text("p");
        assert!(shows_alarm(&game));
        let ending = game.close();
        assert!(ending.status == Some(1) && ending.errors.contains("Game not saved: File too large"), "{ending:?}");
        assert_eq!(home.read(name), saved);
        assert!(resume(&screen, &home).picture().shows(MARKED));
    }
}
