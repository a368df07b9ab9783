use super::rig::{Rig, SCREEN, SMALL};
use crate::deal::Seed;
use crate::game::{Level, Seen, Setup, Stage};
use crate::geometry::Point;
use crate::grid::Grid;
use crate::paint::{Content, Light};
use crate::recording::{MouseButton, Unranked};
use crate::ui::input::{Direction, Input, Key, KeyPress, PointerEvent};
use crate::ui::screen_kind::ScreenKind;
use crate::ui::screens::DealOptions;

#[test]
fn level_and_grid_keys_spare_a_game_under_way() {
    let mut rig = Rig::of(Setup::default());
    rig.type_text("2H");
    assert_eq!(rig.headline(), "Hexagons, Medium");
    rig.click(MouseButton::Left, 0);
    rig.type_text("eT");
    assert_eq!((rig.stage(), rig.detail().as_str()), (Stage::Playing, "Next game: Triangles, Difficult"));
    rig.press_key(Key::Function(2));
    assert_eq!((rig.stage(), rig.headline().as_str()), (Stage::Ready, "Triangles, Difficult"));
}

#[test]
fn a_seed_a_board_and_cheating_are_unranked() {
    assert_eq!(Rig::playing(SMALL).session().unranked(), Some(Unranked::Board));
    for options in [
        DealOptions { seed: Some(Seed::new(4)), ..DealOptions::default() },
        DealOptions { cheat: true, ..DealOptions::default() },
    ] {
        let mut rig = Rig::with(options.clone(), &[], SCREEN);
        rig.click(MouseButton::Left, 27);
        assert_eq!(
            (0..64).filter(|&cell| rig.look(cell).content == Content::ShownBomb).count(),
            if options.cheat { 10 } else { 0 }
        );
        rig.open_every_safe_cell();
        assert!(rig.stage() == Stage::Won);
        assert!(rig.scores().is_empty());
        assert!(rig.headline().contains("unranked"));
    }
}

#[test]
fn the_keyboard_alone_wins_on_every_grid_and_the_view_follows() {
    for grid in Grid::ALL {
        let mut rig = Rig::of(Setup::classic(grid, Level::new(40, 40, 300).unwrap()));
        rig.type_text("+++++ ");
        let layout = rig.session().game().layout().unwrap().clone();
        for _ in 0..40 {
            rig.press_key(Key::Arrow(Direction::Up));
        }
        // After the win, a space would deal again.
        for cell in layout.board().cells() {
            if rig.stage() == Stage::Won {
                break;
            }
            rig.press_key(if cell.0 % 40 == 0 { Key::Home } else { Key::Arrow(Direction::Right) });
            assert!(rig.play().view.cursor() == cell);
            assert!(rig.chrome().board.encloses(rig.framing().box_of(cell).unwrap()));
            rig.type_text(if layout.is_bomb(cell) { "f" } else { " " });
            if cell.0 % 40 == 39 {
                rig.press_key(Key::Arrow(Direction::Down));
            }
        }
        assert_eq!(rig.stage(), Stage::Won);
    }
}

#[test]
fn space_does_not_open_a_cell_under_a_cursor_that_was_not_showing() {
    let mut rig = Rig::playing(SMALL);
    for _ in 0..2 {
        rig.click(MouseButton::Right, 7);
    }
    rig.type_text(" ");
    assert!(rig.stage() == Stage::Playing);
    assert!(rig.look(7).cursor);
}

#[test]
fn keys_act_on_the_one_lit_cell_which_the_pointer_and_the_arrows_take_from_each_other() {
    let mut rig = Rig::playing(SMALL);
    let lit = |rig: &Rig| {
        (0..12)
            .filter(|&cell| rig.look(cell).cursor || rig.look(cell).light == Light::Hover(Light::FULL))
            .collect::<Vec<_>>()
    };
    for key in [Key::End, Key::Arrow(Direction::Down)] {
        rig.press_key(key);
    }
    assert_eq!(lit(&rig), [7]);
    rig.point(PointerEvent::Moved(rig.spot(10)));
    assert_eq!(lit(&rig), [10]);
    rig.type_text(" ");
    assert_eq!((rig.seen(10), rig.stage(), lit(&rig)), (Seen::Open(2), Stage::Playing, vec![10]));
    rig.press_key(Key::Arrow(Direction::Left));
    rig.point(PointerEvent::Moved(rig.spot(10) + Point::new(1, 1)));
    rig.type_text("f");
    assert_eq!((rig.seen(9), lit(&rig)), (Seen::Marked, vec![9]));
}

#[test]
fn escape_backs_out_of_one_thing_at_a_time_and_then_quits() {
    let mut rig = Rig::playing(SMALL);
    rig.type_text("o?p");
    rig.finish_jobs();
    rig.press_key(Key::Function(1));
    rig.press_key(Key::Function(10));
    // The menu, the panel, the pause, the hint and the odds.
    for words in ["Custom…", "The goal", "Paused", "ticked cell is safe", "chance of a bomb"] {
        assert!(rig.shows(words), "{words}");
        rig.press_key(Key::Escape);
        assert!(!rig.shows(words), "{words}");
        assert!(!rig.has_quit(), "{words}");
    }
    rig.wait(999);
    rig.press_key(Key::Escape);
    rig.wait(1);
    rig.send(Input::Key(KeyPress { key: Key::Escape, shift: false, control: false, is_repeat: true, text: None }));
    assert!(!rig.has_quit());
    rig.press_key(Key::Escape);
    assert!(rig.has_quit());
}

#[test]
fn a_disabled_menu_entry_does_nothing_from_the_keyboard() {
    let mut rig = Rig::of(Setup::default());
    rig.type_text("h");
    rig.choose("More");
    rig.point(PointerEvent::Moved(rig.spot_of("Undo")));
    rig.press_key(Key::Enter);
    assert!(rig.shows("Undo"));
    assert!(rig.opened() == [ScreenKind::Scores]);
}
