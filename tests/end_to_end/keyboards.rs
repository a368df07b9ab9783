//! Keys are pressed by their place on the keyboard, as fingers do.

use xkeysym::Keysym;

use crate::rig::{GameWindow, Home, Xvfb};
use crate::*;

const SHIFT: u8 = 50;
const CONTROL: u8 = 37;
const CAPS_LOCK: u8 = 66;
const NUM_LOCK: u8 = 77;

/// The key that has `label` on a US keyboard.
fn us(label: char) -> u8 {
    let rows = [(10, "1234567890-="), (24, "qwertyuiop["), (38, "asdfghjkl;'"), (52, "zxcvbnm,./")];
    rows.into_iter().find_map(|(first, row)| Some(first + row.find(label)? as u8)).unwrap()
}

/// The grid and the width of the game that was chosen last.
fn chosen(game: &GameWindow, home: &Home) -> String {
    game.settle();
    let remembered: Value = serde_json::from_str(&home.read(".local/state/xbomb/preferences.json")).unwrap();
    format!("{} {}", remembered["grid"].as_str().unwrap(), remembered["level"]["width"])
}

#[test]
fn keys_work_on_every_layout_whatever_the_locks() {
    // Where h, t and q lie.
    for (layout, [h, t, q]) in
        [("us", ['h', 't', 'q']), ("fr", ['h', 't', 'a']), ("us dvorak", ['j', 'k', 'x']), ("ru", ['h', 't', 'q'])]
    {
        let screen = Xvfb::new();
        let home = Home::new();
        screen.set_layout(layout);
        let game = GameWindow::start(&screen, &mut home.xbomb(""));
        for lock in [CAPS_LOCK, NUM_LOCK, CAPS_LOCK, NUM_LOCK] {
            screen.press(&[lock]);
            for keys in [&[SHIFT, us(h)][..], &[us('2')]] {
                screen.press(keys);
            }
            assert_eq!(chosen(&game, &home), "hexagon 16", "{layout}");
            for keys in [&[CONTROL, us(t)][..], &[SHIFT, us('1')][usize::from(layout != "fr")..]] {
                screen.press(keys);
            }
            screen.press(&[us(h)]);
            assert_eq!(chosen(&game, &home), "triangle 8", "{layout}");
        }
        screen.press(&[us(q)]);
        assert_eq!(game.process.ending().quiet().matches("High score tables for Triangles").count(), 4, "{layout}");
    }
}

#[test]
fn a_new_layout_or_another_group_takes_effect_at_once() {
    let screen = Xvfb::new();
    let home = Home::new();
    let game = GameWindow::start(&screen, &mut home.xbomb(""));
    screen.press(&[SHIFT, us('h')]);
    assert_eq!(chosen(&game, &home), "hexagon 8");
    screen.set_layout("us,ru dvorak, grp:caps_toggle");
    screen.press(&[SHIFT, us('k')]);
    assert_eq!(chosen(&game, &home), "triangle 8");
    for keys in [&[CAPS_LOCK][..], &[SHIFT, us('j')]] {
        screen.press(keys);
    }
    assert_eq!(chosen(&game, &home), "hexagon 8");
}

#[test]
fn the_keypad_has_arrows_or_digits_by_num_lock() {
    let screen = Xvfb::new();
    let home = Home::new();
    let (game, _) = small_board(&screen, &home, "square");
    game.keys(&[Keysym::KP_Left, Keysym::KP_Enter]);
    assert!(game.picture().shows(BOMB), "the cell left of the centre is a bomb");
    game.keys(&[Keysym::Num_Lock, Keysym::KP_Page_Down]);
    assert_eq!(chosen(&game, &home), "square 30");
}

#[test]
fn a_name_is_typed_in_cyrillic_and_with_dead_keys() {
    let screen = Xvfb::new();
    let home = Home::new();
    let game = GameWindow::start(&screen, &mut home.xbomb(SURE_WIN));
    win(&game);
    game.keys(&[Keysym::Return]);
    screen.set_layout("ru");
    for keys in [&[SHIFT, us('p')][..], &[us('j')], &[us('z')]] {
        screen.press(keys);
    }
    game.settle();
    screen.set_layout("fr");
    for key in [us('['), us('e')] {
        screen.press(&[key]);
    }
    game.keys(&[Keysym::Return]);
    game.close().quiet();
    assert_eq!(home.scores()[0]["name"], "Зояê");
}

#[test]
fn control_or_shift_with_a_click_marks_and_control_deals_and_quits() {
    let screen = Xvfb::new();
    let home = Home::new();
    let (game, cells) = small_board(&screen, &home, "square");
    for (modifier, cell) in [(CONTROL, 7), (SHIFT, 9)] {
        game.point(cells[cell]);
        screen.key(modifier, true);
        screen.button(LEFT, true);
        screen.key(modifier, false);
        screen.button(LEFT, false);
    }
    assert!(game.picture().cells(MARKED, 4).len() == 2 && !game.picture().shows(BOMB));
    screen.press(&[CONTROL, us('n')]);
    assert_eq!(game.cells(4).len(), 16);
    screen.press(&[CONTROL, us('q')]);
    game.process.ending().quiet();
}

#[test]
fn an_escape_that_is_held_down_closes_a_panel_and_does_not_go_on_to_quit() {
    const ESCAPE: u8 = 9;
    let screen = Xvfb::new();
    let home = Home::new();
    let game = GameWindow::start(&screen, &mut home.xbomb(""));
    game.keys(&[Keysym::F1]);
    screen.key(ESCAPE, true);
    // Past the second in which no Escape quits, and into the server's repeats.
    std::thread::sleep(std::time::Duration::from_millis(1400));
    screen.key(ESCAPE, false);
    assert_eq!(game.cells(8).len(), 64);
}

#[test]
fn a_key_whose_symbol_means_nothing_counts_by_its_place() {
    for layout in ["gr", "il", "bg", "ir", "in", "ara"] {
        let screen = Xvfb::new();
        let home = Home::new();
        screen.set_layout(layout);
        let game = GameWindow::start(&screen, &mut home.xbomb("-seed 1"));
        screen.press(&[us('3')]);
        assert_eq!(game.cells(30).len(), 480, "{layout}");
        let before = game.picture();
        screen.press(&[SHIFT, us('/')]);
        assert!(game.picture() != before, "{layout}");
        screen.press(&[us('q')]);
        game.process.ending().quiet();
    }
}

#[test]
fn a_layout_with_its_own_q_does_not_quit_by_the_place() {
    let screen = Xvfb::new();
    let home = Home::new();
    screen.set_layout("us dvorak");
    let game = GameWindow::start(&screen, &mut home.xbomb(""));
    for key in [us('q'), us('2')] {
        screen.press(&[key]);
    }
    assert_eq!(chosen(&game, &home), "square 16");
}

#[test]
fn key_types_give_neos_arrows_and_a_macs_keypad() {
    const NEO_LAYER_4: u8 = 94;
    const KEYPAD_3: u8 = 89;
    let screen = Xvfb::new();
    let home = Home::new();
    screen.set_layout("de neo");
    let (game, _) = small_board(&screen, &home, "square");
    // Right, and up onto a bomb.
    for key in [us('f'), us('e')] {
        screen.press(&[NEO_LAYER_4, key]);
    }
    game.keys(&[Keysym::Return]);
    assert!(game.picture().shows(BOMB));
    screen.set_layout("-layout us -variant basic -option numpad:mac");
    screen.press(&[KEYPAD_3]);
    assert_eq!(chosen(&game, &home), "square 30");
}

#[test]
fn names_are_typed_as_in_any_other_program() {
    const SPACE: u8 = 65;
    const MENU: u8 = 135;
    let cases: [(&str, &[&[u8]], &str); 4] = [
        ("us intl", &[&[SHIFT, us('o')], &[us('\'')], &[SPACE], &[SHIFT, us('b')]], "O'B"),
        ("us basic compose:menu", &[&[MENU], &[us('\'')], &[us('e')]], "é"),
        ("tr", &[&[CAPS_LOCK], &[us('\'')], &[us('i')]], "İI"),
        ("de", &[&[CAPS_LOCK], &[us('[')], &[us('-')]], "Üẞ"),
    ];
    for (layout, presses, name) in cases {
        let screen = Xvfb::new();
        let home = Home::new();
        screen.set_layout(layout);
        let game = GameWindow::start(&screen, &mut home.xbomb(SURE_WIN));
        win(&game);
        game.keys(&[Keysym::Return]);
        for keys in presses {
            screen.press(keys);
        }
        game.close().quiet();
        assert_eq!(home.scores()[0]["name"], name);
    }
}
