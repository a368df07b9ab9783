use xkeysym::Keysym;

use crate::rig::{COVERED, GameWindow, Home, LEFT, MIDDLE, RIGHT, Xvfb};
use crate::*;

#[test]
fn a_mouse_wins_on_every_grid_without_marking_a_bomb() {
    let screen = Xvfb::new();
    let home = Home::new();
    for grid in GRIDS {
        let layout = home.deals(&format!("-deal 1 -{grid} -seed 5 -first 3,3")).remove(0);
        let game = GameWindow::start(&screen, &mut home.xbomb(&format!("-{grid} -1 -seed 5")));
        let cells = game.cells(8);
        assert_eq!(cells.len(), 64);
        game.click(LEFT, cells[27]);
        assert!(game.picture().shows(COVERED));
        for (_, &spot) in layout.chars().zip(&cells).filter(|&(cell, _)| cell != '*') {
            game.click(LEFT, spot);
        }
        let picture = game.picture();
        assert_eq!((picture.cells(COVERED, 8).len(), picture.count(BOMB)), (0, 0), "{grid}");
        assert!(picture.cells(DEFUSED, 8).len() >= 10 && picture.shows(ONE), "{grid}");
        game.close().quiet();
    }
    assert_eq!(home.scores().len(), 0, "a seed is not ranked");
}

#[test]
fn a_mouse_loses_on_every_grid_and_undo_takes_it_back() {
    let screen = Xvfb::new();
    let home = Home::new();
    for grid in GRIDS {
        let (game, cells) = small_board(&screen, &home, grid);
        game.click(LEFT, cells[8]);
        game.click(RIGHT, cells[7]);
        game.click(LEFT, cells[9]);
        let lost = game.picture();
        assert!(lost.shows(BOMB) && lost.shows(CORRECT), "{grid}");
        game.type_text("u");
        let undone = game.picture();
        assert!(!undone.shows(BOMB) && !undone.shows(CORRECT) && undone.shows(MARKED), "{grid}");
    }
}

#[test]
fn the_middle_button_and_left_with_right_both_chord() {
    let screen = Xvfb::new();
    let home = Home::new();
    for buttons in [&[MIDDLE][..], &[LEFT, RIGHT], &[RIGHT, LEFT]] {
        let (game, cells) = small_board(&screen, &home, "square");
        game.click(LEFT, cells[13]);
        game.click(RIGHT, cells[9]);
        game.point(cells[13]);
        for down in [true, false] {
            for &button in buttons {
                screen.button(button, down);
            }
        }
        screen.park();
        let picture = game.picture();
        assert!([8, 10, 12, 14].iter().all(|&cell| picture.at(cells[cell]) != COVERED), "{buttons:?}");
        assert!(picture.at(cells[0]) == COVERED && !picture.shows(BOMB));
    }
}

#[test]
fn a_win_is_listed_at_once_under_the_name_that_is_then_typed_and_remembered() {
    let screen = Xvfb::new();
    let home = Home::new();
    let game = GameWindow::start(&screen, &mut home.xbomb(SURE_WIN));
    win(&game);
    assert_eq!(home.scores()[0]["name"], "ada");
    game.keys(&[Keysym::Return, Keysym::End, Keysym::BackSpace, Keysym::BackSpace]);
    game.type_text("q H");
    game.keys(&[Keysym::Return]);
    game.type_text("hq");
    let printed = game.process.ending().quiet();
    assert!(printed.contains("Custom level (3x2 grid of Squares with 2 bombs)\n Top :         aq H = "));
    assert_eq!(printed, home.run("-hiscore -square").out);

    win(&GameWindow::start(&screen, &mut home.xbomb("")));
    assert_eq!(home.scores().iter().map(|score| &score["name"]).collect::<Vec<_>>(), ["aq H"; 2]);
}

#[test]
fn following_the_hints_by_keyboard_wins_the_no_guess_board_that_deal_prints() {
    let screen = Xvfb::new();
    let home = Home::new();
    for grid in GRIDS {
        let layout = home.deals(&format!("-deal 1 -{grid} -noguess -seed 3")).remove(0);
        let game = GameWindow::start(&screen, &mut home.xbomb(&format!("-{grid} -noguess -seed 3")));
        let cells = game.cells(8);
        let mut proofs = 0;
        for _ in 0..54 {
            // Once the game is won, a space would deal again.
            if game.picture().cells(COVERED, 8).is_empty() {
                break;
            }
            game.type_text("?");
            proofs += usize::from(game.picture().shows(PROOF));
            game.type_text(" ");
            game.settle();
        }
        let picture = game.picture();
        assert!(proofs > 0 && !picture.shows(BOMB) && picture.cells(COVERED, 8).is_empty(), "{grid}");
        for (cell, (x, y)) in layout.chars().zip(cells) {
            assert_eq!((-12..12).any(|across| picture.at((x + across, y)) == DEFUSED), cell == '*', "{grid}");
        }
    }
}

#[test]
fn a_theme_from_the_settings_is_remembered_except_by_a_seed() {
    const DARK: u32 = 0x1b1e24;
    let screen = Xvfb::new();
    let home = Home::new();
    let game = GameWindow::start(&screen, &mut home.xbomb(""));
    game.keys(&[Keysym::F10, Keysym::Left, Keysym::Up, Keysym::Return, Keysym::Right, Keysym::Right, Keysym::space]);
    game.keys(&[Keysym::Escape]);
    assert!(game.picture().shows(DARK));
    let is_dark = |line| GameWindow::start(&screen, &mut home.xbomb(line)).picture().shows(DARK);
    assert_eq!(["", "-theme classic", "-seed 1", "-seed 1 -rv"].map(is_dark), [true, false, false, true]);
}

#[test]
fn a_million_cells_open_with_one_click_in_little_memory() {
    let screen = Xvfb::new();
    let home = Home::new();
    let game = GameWindow::start(&screen, &mut home.xbomb("width=1000 height=1000 mines=1 -seed 1"));
    // A wrong mark puts off the win, whose reviews run beside each other.
    let marked = (109, 159);
    game.click(RIGHT, marked);
    click_middle(&game);
    // How much of the code is paged in depends on the kernel's cache.
    let peak_kib = game.process.figure("VmHWM") - game.process.figure("RssFile");
    assert!(peak_kib < 20_000, "{peak_kib}");
    game.click(RIGHT, marked);
    game.click(LEFT, marked);
    game.settle();
    game.type_text("0");
    assert!(game.picture().cells(COVERED, 1).is_empty());
    game.close().quiet();
    assert!(!home.path(&Home::saved_game(1)).exists(), "the game was won, so there is none to save");
}

#[test]
fn a_position_opens_for_study_with_hints_and_their_explanations_and_saves_no_game() {
    let screen = Xvfb::new();
    let home = Home::new();
    home.write("position", "square 4x3 2\n001.\n112.\n....\n");
    let game = GameWindow::start(&screen, &mut home.xbomb("-board position"));
    let plain = game.picture();
    assert_eq!((plain.cells(COVERED, 8).len(), plain.count(PROOF)), (6, 0));
    game.type_text("?");
    let ringed = game.picture().count(PROOF);
    game.type_text("?");
    assert!(ringed > 0 && game.picture().count(PROOF) > 2 * ringed, "the number fills its cell");
    game.keys(&[Keysym::Escape, Keysym::Escape]);
    assert!(game.picture() == plain);
    game.close().quiet();
    assert!(home.journals().is_empty());
}
