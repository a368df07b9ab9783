use super::*;
use crate::game::{Level, Preset};
use crate::grid::Grid;
use crate::session::Unranked;
use crate::store::{SavedGame, Slot};

fn won_game() -> Rig {
    let mut rig = Rig::of(Setup::default());
    rig.click(Button::Left, 27);
    rig.wait(12_345);
    rig.open_every_safe_cell();
    rig
}

#[test]
fn level_and_grid_keys_spare_a_game_under_way() {
    let mut rig = Rig::of(Setup::default());
    rig.type_text("2H");
    assert_eq!(rig.headline(), "Hexagons, Medium");
    rig.click(Button::Left, 0);
    rig.type_text("eT");
    assert_eq!(
        (rig.stage(), rig.ui.status(rig.now).detail.as_str()),
        (Stage::Playing, "Next game: Triangles, Difficult")
    );
    rig.press_key(Key::Function(2));
    assert_eq!((rig.stage(), rig.headline().as_str()), (Stage::Ready, "Triangles, Difficult"));
}

#[test]
fn a_win_is_announced_and_written_once() {
    let mut rig = won_game();
    rig.finish_jobs();
    assert_eq!(rig.headline(), "Won in 12.345 s: 1st place. Enter edits your name.");
    assert!(
        rig.ui.status(rig.now).detail.starts_with(&format!("3BV {},", rig.ui.session.game().layout().unwrap().bbbv()))
    );
    for (key, reason) in [("u", "undo"), ("r", "retry")] {
        rig.type_text(key);
        rig.open_every_safe_cell();
        assert!(rig.headline().ends_with(&format!("(unranked: {reason}).")), "{}", rig.headline());
    }
    assert_eq!(rig.scores.table(Setup::default()), [Score { name: "ada".into(), milliseconds: 12_345, date: 1 }]);
}

#[test]
fn enter_edits_the_name_in_any_script_and_the_usual_keys_work_until_then() {
    let mut rig = won_game();
    rig.type_text("hh");
    rig.press_key(Key::Enter);
    (0..5).for_each(|_| rig.press_key(Key::Backspace));
    rig.type_text("Зоя qs\x1b");
    rig.press_key(Key::Enter);
    assert_eq!((rig.scores.table(Setup::default())[0].name.as_str(), rig.stage()), ("Зоя qs", Stage::Won));
    assert!(
        matches!(&rig.effects[..], [Effect::Store(StoreRequest::Remember(Preference::Player(name)))] if name == "Зоя qs")
    );
}

#[test]
fn a_seed_a_board_and_cheating_are_unranked() {
    assert_eq!(Rig::playing(SMALL).ui.session.unranked(), Some(Unranked::Board));
    for options in [
        DealOptions { seed: Some(Seed::new(4)), ..DealOptions::default() },
        DealOptions { cheat: true, ..DealOptions::default() },
    ] {
        let mut rig = Rig::with(options.clone(), &[], SCREEN);
        rig.click(Button::Left, 27);
        assert_eq!(
            (0..64).filter(|&cell| rig.look(cell).content == Content::ShownBomb).count(),
            if options.cheat { 10 } else { 0 }
        );
        rig.open_every_safe_cell();
        assert!(rig.stage() == Stage::Won && rig.scores.is_empty() && rig.headline().contains("unranked"));
    }
}

#[test]
fn the_keyboard_alone_wins_on_every_grid_and_the_view_follows() {
    for grid in Grid::ALL {
        let mut rig = Rig::of(Setup::classic(grid, Level::new(40, 40, 300).unwrap()));
        rig.type_text("+++++ ");
        let layout = rig.ui.session.game().layout().unwrap().clone();
        (0..40).for_each(|_| rig.press_key(Key::Arrow(Direction::Up)));
        for cell in layout.board().cells() {
            rig.press_key(if cell.0 % 40 == 0 { Key::Home } else { Key::Arrow(Direction::Right) });
            assert!(rig.ui.cursor == cell && rig.ui.chrome.board.encloses(rig.ui.view().box_of(cell).unwrap()));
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
    (0..2).for_each(|_| rig.click(Button::Right, 7));
    rig.type_text(" ");
    assert!(rig.stage() == Stage::Playing && rig.look(7).cursor);
}

#[test]
fn escape_backs_out_of_one_thing_at_a_time_and_then_quits() {
    let mut rig = Rig::playing(SMALL);
    rig.type_text("o?p");
    rig.press_key(Key::Function(1));
    rig.press_key(Key::Function(10));
    for _ in ["menu", "panel", "pause", "hint", "odds"] {
        rig.press_key(Key::Escape);
        assert!(!rig.has_quit());
    }
    rig.press_key(Key::Escape);
    assert!(rig.has_quit());
}

#[test]
fn the_custom_panel_plays_only_a_sound_game() {
    let mut rig = Rig::of(Setup::default());
    rig.type_text("c12");
    rig.press_key(Key::Tab);
    rig.type_text("q5");
    rig.press_key(Key::Tab);
    rig.type_text("60");
    rig.press_key(Key::Enter);
    assert!(rig.ui.panel.is_some() && !rig.has_quit());
    rig.type_text("59");
    rig.press_key(Key::Enter);
    assert_eq!(rig.headline(), "Squares, 12x5 with 59 bombs");

    rig.type_text("c");
    rig.press_key(Key::Arrow(Direction::Up));
    rig.press_key(Key::Enter);
    assert_eq!(rig.headline(), "Hexagons, Hex-easy");
}

#[test]
fn the_score_panel_pages_through_every_table() {
    let mut rig = Rig::of(Setup::classic(Grid::Square, Preset::Beginner.level()));
    rig.type_text("h");
    let mut titles = Vec::new();
    for _ in 0..11 {
        let Some(Panel::Scores(panel)) = &rig.ui.panel else { panic!("no score panel") };
        titles.push(panel.shown().title());
        rig.press_key(Key::Arrow(Direction::Right));
    }
    assert_eq!(
        [&titles[0], &titles[1], &titles[9], &titles[10]],
        ["Squares, Beginner", "Triangles, Easy", "Squares, Difficult", "Squares, Beginner"]
    );
}

#[test]
fn a_saved_game_is_picked_by_keyboard_and_comes_back_paused() {
    let mut rig = Rig::of(Setup::default());
    let game = |slot| SavedGame { slot: Slot(slot), setup: Setup::default(), milliseconds: 0, percent_open: 0 };
    rig.send(Input::SavedGames(vec![game(9), game(4)]));
    rig.press_key(Key::Arrow(Direction::Down));
    rig.press_key(Key::Enter);
    assert!(matches!(rig.effects[..], [Effect::Store(StoreRequest::Resume(Slot(4)))]));
    rig.send(Input::Resumed(Box::new(Rig::playing(SMALL).ui.record(rig.now).unwrap().restore().unwrap())));
    assert!(rig.ui.paused && rig.seen(2) == Seen::Open(1));
}
