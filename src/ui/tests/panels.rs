use super::rig::{Rig, SMALL};
use crate::game::{Preset, Seen, Setup};
use crate::geometry::{Point, Size};
use crate::grid::Grid;
use crate::recording::MouseButton;
use crate::settings::Theme;
use crate::store::Switch;
use crate::store::tests::desk::store_in;
use crate::ui::input::{Direction, Input, Key, PointerEvent};
use crate::ui::screen::Effect;
use crate::ui::screens::DealOptions;

#[test]
fn the_custom_panel_plays_only_a_sound_game() {
    let mut rig = Rig::of(Setup::default());
    rig.type_text("c12");
    rig.press_key(Key::Tab);
    rig.type_text("q5");
    rig.press_key(Key::Tab);
    rig.type_text("60");
    rig.press_key(Key::Enter);
    assert!(rig.shows("must be from 1 to 59"));
    assert!(!rig.has_quit());
    rig.type_text("59");
    rig.press_key(Key::Enter);
    assert_eq!(rig.headline(), "Squares, 12x5 with 59 bombs");

    rig.type_text("c");
    rig.press_key(Key::Arrow(Direction::Up));
    rig.press_key(Key::Enter);
    assert_eq!(rig.headline(), "Squares, Easy");
}

#[test]
fn the_score_panel_pages_through_every_table() {
    let mut rig = Rig::of(Setup::classic(Grid::Square, Preset::Beginner.level()));
    rig.type_text("h");
    let levels = ["Easy", "Medium", "Difficult"];
    for title in ["Beginner"].iter().chain(levels.iter().cycle().take(9)).chain(&["Beginner"]) {
        assert!(rig.shows(title), "{title}");
        rig.press_key(Key::Arrow(Direction::Right));
    }
}

#[test]
fn a_saved_game_is_picked_by_keyboard_and_comes_back_paused() {
    let mut rig = Rig::of(Setup::default());
    let mut older = rig.beside(DealOptions::default());
    older.click(MouseButton::Left, 27);
    older.quit();
    let mut newer = rig.beside(DealOptions::default());
    newer.click(MouseButton::Left, 0);
    newer.quit();
    rig.choose("More");
    rig.choose("Games and boards…");
    rig.choose("Resume…");
    assert!(rig.shows("% open after 0:00, left on"));
    rig.press_key(Key::Arrow(Direction::Down));
    rig.press_key(Key::Enter);
    assert!(rig.is_paused());
    assert!(rig.session().game().position() == older.session().game().position());
}

#[test]
fn in_a_small_window_a_panel_keeps_its_text_size_and_scrolls_by_wheel_key_and_focus() {
    let mut rig = Rig::of(Setup::default());
    rig.send(Input::Resized(Size::new(420, 330)));
    let wheel = PointerEvent::Wheel { direction: Direction::Down, at: Point::new(200, 200), zooms: false };
    rig.type_text("h");
    assert!(rig.texts().iter().all(|&(.., pixels)| pixels >= 12));
    assert!(rig.shows("1st"));
    assert!(!rig.shows("10th"));
    for _ in 0..5 {
        rig.point(wheel);
    }
    assert!(rig.shows("10th"));
    assert!(rig.shows("High scores"));

    rig.press_key(Key::Function(1));
    assert!(!rig.shows("Quit, saving"));
    rig.press_key(Key::End);
    assert!(rig.shows("Quit, saving"));

    rig.type_text("c");
    assert!(rig.shows("Width"));
    assert!(rig.shows("Play"));
    assert!(!rig.shows("Triangles"));
    for _ in 0..8 {
        rig.press_key(Key::Arrow(Direction::Up));
    }
    rig.choose("Triangles");
    rig.choose("Play");
    assert_eq!(rig.headline(), "Triangles, Easy");
}

#[test]
fn each_setting_shows_at_once_and_is_sent_to_be_remembered() {
    let mut rig = Rig::playing_with(SMALL, &[]);
    rig.click(MouseButton::Right, 7);
    rig.choose("More");
    rig.choose("Settings…");
    for (label, switch) in [
        ("Light the cell under the pointer", Switch::Hover),
        ("Light the cells that a number counts", Switch::Neighbours),
        ("A left click on a number opens around it", Switch::LeftChord),
    ] {
        rig.choose(label);
        assert!(!rig.ui.settings().is_on(switch), "{label}");
    }
    let classic = rig.ui.scene(rig.now).background;
    rig.choose("Dark");
    assert_ne!(rig.ui.scene(rig.now).background, classic);
    let text_size = |rig: &Rig| rig.texts().into_iter().find(|(text, ..)| text == "Settings").unwrap().2;
    let usual = text_size(&rig);
    rig.choose("150%");
    rig.send(Input::Resized(Size::new(800, 900)));
    assert_eq!(text_size(&rig), usual * 3 / 2);
    // The rig turns motion off on the command line, which wins, but the choice is remembered.
    rig.choose("Ripples and other motion");
    rig.choose("ada");
    rig.type_text("Sam q");
    rig.press_key(Key::Escape);
    rig.click(MouseButton::Left, 2);
    let settings = rig.ui.settings();
    assert_eq!(
        (settings.theme, settings.scale, settings.player.as_str(), rig.seen(3)),
        (Theme::Dark, 1.5, "Sam q", Seen::Covered)
    );
    assert!(rig.effects.iter().any(|effect| matches!(effect, Effect::Resize(size) if size.width > 700)));

    rig.send(Input::Resized(Size::new(777, 555)));
    rig.quit();
    let stored = store_in(rig.home()).preferences.peek().unwrap();
    assert_eq!((stored.scale, stored.window), (Some(150), Some((777, 555))));
    assert_eq!(
        [stored.hover, stored.neighbours, stored.left_chord, stored.motion],
        [Some(false), Some(false), Some(false), Some(true)]
    );
    assert_eq!((stored.theme.as_deref(), stored.player.as_deref()), (Some("dark"), Some("Sam q")));
}

#[test]
fn the_custom_panel_names_every_faulty_field_and_offers_no_guess() {
    let mut rig = Rig::of(Setup::default());
    rig.type_text("c");
    for typed in ["1", "2000", "0"] {
        rig.type_text(typed);
        rig.press_key(Key::Tab);
    }
    assert!(["The width", "The height", "The number of bombs"].iter().all(|fault| rig.shows(fault)));
    assert!(!rig.shows("Expert"));
    for label in ["No-guess", "Beginner", "Play", "Level"] {
        rig.choose(label);
    }
    assert!(rig.shows("Squares, Beginner, no-guess"));
    assert!(rig.shows("8x8, 10 bombs"));
}
