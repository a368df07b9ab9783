//! Copy and paste, with xclip as the other program.

use std::process::Stdio;

use x11rb::protocol::xproto::ConnectionExt;
use xkeysym::Keysym;

use crate::rig::{Ending, GameWindow, Home, LEFT, MIDDLE, Process, Xvfb, wait_until};
use crate::{ONE, SURE_WIN, shows_alarm, small_board, win};

fn offer(screen: &Xvfb, home: &Home, selection: &str, text: &str) -> Process {
    let owner = || screen.x.get_selection_owner(screen.atom(selection)).unwrap().reply().unwrap().owner;
    let before = owner();
    home.write("offered", text);
    let mut command = home.command("xclip");
    command
        .args(["-quiet", "-display", &screen.name, "-selection", &selection.to_lowercase(), "offered"])
        .stderr(Stdio::null());
    let xclip = Process::start(&mut command);
    wait_until("xclip", || ![before, x11rb::NONE].contains(&owner()));
    xclip
}

fn press_with(game: &GameWindow, modifier: Keysym, key: Keysym) {
    game.screen.press(&[game.screen.keycodes(modifier), game.screen.keycodes(key)].concat());
    game.settle();
}

fn copied(game: &GameWindow, home: &Home) -> String {
    press_with(game, Keysym::Control_L, Keysym::c);
    Ending::of(home.command("xclip").args(["-o", "-display", &game.screen.name, "-selection", "clipboard"])).quiet()
}

#[test]
fn a_name_is_pasted_in_all_three_ways() {
    let screen = Xvfb::new();
    let home = Home::new();
    let _offers = [offer(&screen, &home, "CLIPBOARD", "Zoë\nsecond line"), offer(&screen, &home, "PRIMARY", "李")];
    let game = GameWindow::start(&screen, &mut home.xbomb(SURE_WIN));
    win(&game);
    game.point((200, 200));
    game.keys(&[Keysym::Return]);
    let ways: [&dyn Fn(); 3] = [&|| press_with(&game, Keysym::Control_L, Keysym::v), &|| screen.click(MIDDLE), &|| {
        press_with(&game, Keysym::Shift_L, Keysym::Insert)
    }];
    for paste in ways {
        let before = game.picture();
        paste();
        wait_until("the text", || game.picture() != before);
    }
    game.close().quiet();
    assert_eq!(home.scores()[0]["name"], "Zoë李Zoë");
}

#[test]
fn the_position_is_copied_and_a_pasted_board_is_played_or_studied() {
    let screen = Xvfb::new();
    let home = Home::new();
    let (game, cells) = small_board(&screen, &home, "square");
    game.click(LEFT, cells[15]);
    assert_eq!(copied(&game, &home), "square 4x4 2\n....\n....\n..21\n..10\n");
    // The comments make it so long that it comes in pieces.
    let long = format!("{}hexagon 3x2 1\no..\n..*\n", "# a comment\n".repeat(99_000));
    for (text, expected) in
        [(&long[..], "hexagon 3x2 1\n001\n01F\n"), ("Help!\n3x2x1\n1 ? ?\n1 ? ?", "square 3x2 1\n1..\n1..\n")]
    {
        let _xclip = offer(&screen, &home, "CLIPBOARD", text);
        let before = game.picture().count(ONE);
        press_with(&game, Keysym::Control_L, Keysym::v);
        wait_until("the board", || game.picture().count(ONE) != before);
        assert_eq!(copied(&game, &home), expected);
    }
    game.close().quiet();
}

#[test]
fn an_empty_clipboard_is_reported() {
    let screen = Xvfb::new();
    let home = Home::new();
    let game = GameWindow::start(&screen, &mut home.xbomb(""));
    press_with(&game, Keysym::Control_L, Keysym::v);
    wait_until("a notice", || shows_alarm(&game));
}

#[test]
fn a_paste_over_the_limit_is_refused_and_leaves_the_other_program_free_for_the_next() {
    let screen = Xvfb::new();
    let home = Home::new();
    let game = GameWindow::start(&screen, &mut home.xbomb(""));
    let text = "# a comment\n".repeat(1_000_000);
    let _xclip = offer(&screen, &home, "CLIPBOARD", &text);
    press_with(&game, Keysym::Control_L, Keysym::v);
    wait_until("a notice", || shows_alarm(&game));
    let fetch = ["60", "xclip", "-o", "-display", &screen.name, "-selection", "clipboard"];
    assert!(Ending::of(home.command("timeout").args(fetch)).quiet() == text);
}
