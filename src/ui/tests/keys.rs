use super::*;
use crate::game::{Level, Preset};
use crate::grid::Grid;
use crate::session::Unranked;
use crate::store::{SavedGame, Slot};

fn won_table() -> Table {
    let mut table = Table::of(Setup::default());
    table.click(Button::Left, 27);
    table.wait(12_345);
    table.open_every_safe_cell();
    table
}

#[test]
fn level_and_grid_keys_spare_a_game_under_way() {
    let mut table = Table::of(Setup::default());
    table.type_text("2H");
    assert_eq!(table.headline(), "Hexagons, Medium");
    table.click(Button::Left, 0);
    table.type_text("eT");
    assert_eq!(
        (table.stage(), table.ui.status(table.now).detail.as_str()),
        (Stage::Playing, "Next game: Triangles, Difficult")
    );
    table.press_key(Key::Function(2));
    assert_eq!((table.stage(), table.headline().as_str()), (Stage::Ready, "Triangles, Difficult"));
}

#[test]
fn a_win_is_announced_and_written_once() {
    let mut table = won_table();
    table.finish_jobs();
    assert_eq!(table.headline(), "Won in 12.345 s: 1st place. Enter edits your name.");
    assert!(
        table
            .ui
            .status(table.now)
            .detail
            .starts_with(&format!("3BV {},", table.ui.session.game().layout().unwrap().bbbv()))
    );
    for (key, reason) in [("u", "undo"), ("r", "retry")] {
        table.type_text(key);
        table.open_every_safe_cell();
        assert!(table.headline().ends_with(&format!("(unranked: {reason}).")), "{}", table.headline());
    }
    assert_eq!(table.scores.table(Setup::default()), [Score { name: "ada".into(), milliseconds: 12_345, date: 1 }]);
}

#[test]
fn enter_edits_the_name_in_any_script_and_the_usual_keys_work_until_then() {
    let mut table = won_table();
    table.type_text("hh");
    table.press_key(Key::Enter);
    (0..5).for_each(|_| table.press_key(Key::Backspace));
    table.type_text("Зоя qs\x1b");
    table.press_key(Key::Enter);
    assert_eq!((table.scores.table(Setup::default())[0].name.as_str(), table.stage()), ("Зоя qs", Stage::Won));
    assert!(
        matches!(&table.effects[..], [Effect::Store(Errand::Remember(Preference::Player(name)))] if name == "Зоя qs")
    );
}

#[test]
fn a_seed_a_board_and_cheating_are_unranked() {
    assert_eq!(Table::playing(SMALL).ui.session.unranked(), Some(Unranked::Board));
    for opening in
        [Opening { seed: Some(Seed::new(4)), ..Opening::default() }, Opening { cheat: true, ..Opening::default() }]
    {
        let mut table = Table::with(opening.clone(), &[], SCREEN);
        table.click(Button::Left, 27);
        assert_eq!(
            (0..64).filter(|&cell| table.look(cell).content == Content::Betrayed).count(),
            if opening.cheat { 10 } else { 0 }
        );
        table.open_every_safe_cell();
        assert!(table.stage() == Stage::Won && table.scores.is_empty() && table.headline().contains("unranked"));
    }
}

#[test]
fn the_keyboard_alone_wins_on_every_grid_and_the_view_follows() {
    for grid in Grid::ALL {
        let mut table = Table::of(Setup::classic(grid, Level::new(40, 40, 300).unwrap()));
        table.type_text("+++++ ");
        let layout = table.ui.session.game().layout().unwrap().clone();
        (0..40).for_each(|_| table.press_key(Key::Arrow(Direction::Up)));
        for cell in layout.board().cells() {
            table.press_key(if cell.0 % 40 == 0 { Key::Home } else { Key::Arrow(Direction::Right) });
            assert!(table.ui.cursor == cell && table.ui.chrome.board.encloses(table.ui.view().box_of(cell).unwrap()));
            table.type_text(if layout.is_bomb(cell) { "f" } else { " " });
            if cell.0 % 40 == 39 {
                table.press_key(Key::Arrow(Direction::Down));
            }
        }
        assert_eq!(table.stage(), Stage::Won);
    }
}

#[test]
fn space_does_not_open_a_cell_under_a_cursor_that_was_not_showing() {
    let mut table = Table::playing(SMALL);
    (0..2).for_each(|_| table.click(Button::Right, 7));
    table.type_text(" ");
    assert!(table.stage() == Stage::Playing && table.look(7).cursor);
}

#[test]
fn escape_backs_out_of_one_thing_at_a_time_and_then_quits() {
    let mut table = Table::playing(SMALL);
    table.type_text("o?p");
    table.press_key(Key::Function(1));
    table.press_key(Key::Function(10));
    for _ in ["menu", "panel", "pause", "hint", "odds"] {
        table.press_key(Key::Escape);
        assert!(!table.has_quit());
    }
    table.press_key(Key::Escape);
    assert!(table.has_quit());
}

#[test]
fn the_custom_panel_plays_only_a_sound_game() {
    let mut table = Table::of(Setup::default());
    table.type_text("c12");
    table.press_key(Key::Tab);
    table.type_text("q5");
    table.press_key(Key::Tab);
    table.type_text("60");
    table.press_key(Key::Enter);
    assert!(table.ui.panel.is_some() && !table.has_quit());
    table.type_text("59");
    table.press_key(Key::Enter);
    assert_eq!(table.headline(), "Squares, 12x5 with 59 bombs");

    table.type_text("c");
    table.press_key(Key::Arrow(Direction::Up));
    table.press_key(Key::Enter);
    assert_eq!(table.headline(), "Hexagons, Hex-easy");
}

#[test]
fn the_score_panel_pages_through_every_table() {
    let mut table = Table::of(Setup::classic(Grid::Square, Preset::Beginner.level()));
    table.type_text("h");
    let mut titles = Vec::new();
    for _ in 0..11 {
        let Some(Panel::Scores(panel)) = &table.ui.panel else { panic!("no score panel") };
        titles.push(panel.shown().title());
        table.press_key(Key::Arrow(Direction::Right));
    }
    assert_eq!(
        [&titles[0], &titles[1], &titles[9], &titles[10]],
        ["Squares, Beginner", "Triangles, Easy", "Squares, Difficult", "Squares, Beginner"]
    );
}

#[test]
fn a_saved_game_is_picked_by_keyboard_and_comes_back_paused() {
    let mut table = Table::of(Setup::default());
    let game = |slot| SavedGame { slot: Slot(slot), setup: Setup::default(), milliseconds: 0, percent_open: 0 };
    table.send(Input::SavedGames(vec![game(9), game(4)]));
    table.press_key(Key::Arrow(Direction::Down));
    table.press_key(Key::Enter);
    assert!(matches!(table.effects[..], [Effect::Store(Errand::Resume(Slot(4)))]));
    table.send(Input::Resumed(Box::new(Table::playing(SMALL).ui.record(table.now).unwrap().restore().unwrap())));
    assert!(table.ui.paused && table.seen(2) == Seen::Open(1));
}
