//! The editor, fragments, screenshots and sharing.

use xbomb_screenshot::{Photo, Screenshot};

use super::rig::{Rig, SCREEN, SMALL};
use crate::deal::Seed;
use crate::formats::board_text::{Assumptions, seen_rows};
use crate::game::{Level, Preset, Setup};
use crate::geometry::{Point, Rect};
use crate::grid::{Cell, Grid};
use crate::paint::{Content, Ring};
use crate::recording::MouseButton::{Left, Right};
use crate::recording::Unranked;
use crate::settings::Theme;
use crate::ui::command::Command;
use crate::ui::input::{Direction, Key, PointerEvent};
use crate::ui::screen_kind::ScreenKind;
use crate::ui::screens::DealOptions;

/// On a blank board of 3x2 with one bomb, with the cursor on its first cell.
fn editing() -> Rig {
    let mut rig = Rig::of(Setup::default());
    rig.run(Command::Edit);
    for number in ["3", "2", "1"] {
        rig.press_key(Key::Tab);
        rig.type_text(number);
    }
    rig.press_key(Key::Enter);
    for _ in 0..2 {
        rig.press_key(Key::Arrow(Direction::Up));
        rig.press_key(Key::Arrow(Direction::Left));
    }
    rig.press_key(Key::Home);
    rig
}

#[test]
fn odds_follow_each_key_and_an_impossible_position_stays_editable_with_its_fault_ringed() {
    let mut rig = editing();
    rig.type_text("1  1");
    assert_eq!(rig.look(1).content, Content::Odds(50));
    rig.choose("4");
    rig.click_at(Left, rig.spot_on_top(0, 1));
    assert!(rig.look(3).ring == Ring::Fault, "{:?}", rig.texts());
    assert!(rig.shows("fails at the ringed numbers"), "{:?}", rig.texts());
    rig.type_text("u");
    rig.click_at(Right, rig.spot_on_top(2, 1));
    rig.press_key(Key::Enter);
    assert_eq!((rig.opened(), rig.copy().unwrap()), (vec![ScreenKind::Study], "square 3x2 1\n1..\n1.F\n".into()));
}

#[test]
fn a_size_on_the_way_to_another_cuts_nothing_off_and_closing_asks_first() {
    let mut rig = editing();
    rig.type_text("  1");
    rig.press_key(Key::Tab);
    rig.type_text("10");
    rig.press_key(Key::Enter);
    rig.choose("Hexagons");
    assert_eq!(rig.copy().unwrap(), "hexagon 10x2 1\n..1.......\n..........\n");
    rig.press_key(Key::Escape);
    assert_eq!(rig.opened(), [ScreenKind::Editor]);
    rig.press_key(Key::Escape);
    assert_eq!(rig.opened(), []);
}

#[test]
fn bombs_that_are_placed_are_rated_and_played() {
    let mut rig = editing();
    rig.type_text("m");
    rig.click_at(Left, rig.spot_on_top(2, 0));
    rig.click_at(Right, rig.spot_on_top(0, 0));
    rig.finish_jobs();
    assert!(rig.shows("Its 3BV is 2."), "{:?}", rig.texts());
    assert!(rig.shows("It needs a guess."), "{:?}", rig.texts());
    rig.choose("Play");
    assert!(rig.opened().is_empty());
    assert!(rig.session().game().layout().unwrap().is_bomb(Cell(2)));
    assert_eq!(rig.session().unranked(), Some(Unranked::Board));
}

#[test]
fn a_wall_lets_a_fragment_say_more() {
    let mut rig = Rig::of(Setup::default());
    rig.paste("????\n1111\n0000");
    rig.choose("Edit");
    rig.choose("Study");
    rig.finish_jobs();
    assert!(rig.shows("No cell here is sure to be safe"), "{:?}", rig.texts());
    rig.choose("Edit");
    rig.choose("Left");
    rig.type_text("?");
    rig.finish_jobs();
    // The row beyond the top has five cells.
    assert_eq!((rig.opened(), rig.look(5 + 2).content), (vec![ScreenKind::Study], Content::Safe));
}

#[test]
fn a_board_with_four_walls_and_no_total_is_not_called_a_fragment() {
    let mut rig = Rig::of(Setup::default());
    rig.paste("????\n1111\n0000");
    assert!(rig.shows("Fragment"));
    for label in ["Edit", "Left", "Top", "Right", "Bottom", "Study"] {
        rig.choose(label);
        rig.grant_sizes();
    }
    assert!(rig.shows("No total"), "{:?}", rig.texts());
    assert!(!rig.shows("Fragment"));
}

#[test]
fn a_paste_with_two_readings_asks_which() {
    let mut rig = Rig::of(Setup::default());
    rig.paste("4x2x1\n..1x\n..11");
    assert_eq!(rig.opened(), [ScreenKind::Question]);
    rig.press_key(Key::Enter);
    assert_eq!((rig.opened(), rig.copy().unwrap()), (vec![ScreenKind::Study], "square 4x2 1\n001.\n0011\n".into()));
}

#[test]
fn the_bombs_are_offered_only_once_the_game_is_over_and_their_code_plays_the_same_board() {
    let mut rig = Rig::playing(SMALL);
    rig.run(Command::Share);
    assert!(!rig.shows("for a friend to play"));
    rig.press_key(Key::Escape);
    rig.click(Left, 9);
    rig.run(Command::Share);
    rig.press_key(Key::Enter);
    let mut friend = Rig::of(Setup::default());
    friend.paste(&rig.copied().unwrap());
    assert_eq!(friend.session().game().layout(), rig.session().game().layout());
}

#[test]
fn a_screenshot_of_our_own_window_gives_its_position() {
    for seed in 0..12 {
        let level = [Preset::Easy.level(), Level::new(16, 16, 80).unwrap(), Preset::Difficult.level()][seed % 3];
        let options = DealOptions {
            setup: Setup::classic(Grid::Square, level),
            seed: Some(Seed::new(seed as u64)),
            ..DealOptions::default()
        };
        let theme = format!("theme: {}", ["classic", "light", "dark", "contrast"][seed % Theme::ALL.len()]);
        let mut rig = Rig::with(options, &[&theme], SCREEN);
        rig.click(Left, 27);
        let layout = rig.session().game().layout().unwrap().clone();
        for cell in layout.board().cells().step_by(3) {
            rig.click(if layout.is_bomb(cell) { Right } else { Left }, cell.0);
        }
        assert_is_read(&rig);
    }
}

#[track_caller]
fn assert_is_read(rig: &Rig) {
    let read = Screenshot::read(Photo::decode(&rig.screenshot()).unwrap()).unwrap();
    let position = rig.session().game().position();
    assert_eq!(read.position(Assumptions::default()).to_string(), position.to_string());
    assert!(read.is_sure(), "{position}");
}

#[test]
fn a_first_click_that_shows_a_1_in_the_corner_leaves_the_rest_covered() {
    let layout = "square 9x9 10\no........\n.*.......\n".to_owned() + &".........\n".repeat(6) + "*********";
    for theme in ["classic", "light", "dark", "contrast"] {
        assert_is_read(&Rig::playing_with(&layout, &[&format!("theme: {theme}")]));
    }
}

/// With a picture of a game of 8x8 in the editor. Also gives that game's rows.
fn reading() -> (Rig, Vec<String>) {
    let mut rig = Rig::of(Setup::default());
    rig.click(Left, 27);
    let rows = seen_rows(rig.session().game().position());
    rig.paste(&rig.screenshot());
    (rig, rows)
}

#[test]
fn one_key_changes_every_cell_of_a_look_and_undo_takes_it_back() {
    let (mut rig, rows) = reading();
    let before = rig.copy().unwrap();
    // The looks come before the brushes.
    let ones = rig.texts().into_iter().find(|(text, ..)| text == "1").unwrap().1;
    rig.click_at(Left, ones);
    rig.type_text("7");
    assert!(rig.copy().unwrap().ends_with(&(rows.join("\n").replace('1', "7") + "\n")));
    assert!(rig.copy().unwrap().starts_with("square 8x8 10\n"), "the total stays");
    rig.type_text("u");
    assert_eq!(rig.copy().unwrap(), before);
}

#[test]
fn a_click_on_a_reading_changes_nothing_until_a_symbol_is_chosen() {
    let (mut rig, _) = reading();
    let before = rig.copy().unwrap();
    for button in [Left, Right] {
        rig.click_at(button, rig.spot_on_top(0, 0));
    }
    assert_eq!(rig.copy().unwrap(), before);
}

#[test]
fn dragging_an_edge_of_the_frame_reads_fewer_columns() {
    let (mut rig, rows) = reading();
    // Only the sides of the frame are so tall and thin.
    let parts = rig.ui.scene(rig.now).parts;
    let sides: Vec<Rect> =
        parts.iter().map(|part| part.area).filter(|area| area.height > 100 && area.width < 12).collect();
    let cell = (sides[1].x - sides[0].x) / 8;
    let to = sides[1].centre() - Point::new(2 * cell, 0);
    rig.point(PointerEvent::Press(Left, sides[1].centre()));
    rig.point(PointerEvent::Moved(to));
    rig.point(PointerEvent::Release(Left, to));
    assert_eq!(seen_rows(rig.ui.stack().position().unwrap()), Vec::from_iter(rows.iter().map(|row| &row[..6])));
}

#[test]
fn a_study_s_guesses_are_in_the_order_of_their_exact_chances_of_winning() {
    let mut rig = Rig::of(Setup::default());
    rig.paste("square 5x4 4\n1....\n..2..\n.....\n.....");
    rig.finish_jobs();
    let texts = rig.texts();
    let wins: Vec<u32> = texts.iter().filter_map(|(text, ..)| text.strip_suffix("% to win")?.parse().ok()).collect();
    assert_eq!(wins.len(), 3);
    assert!(wins.is_sorted_by(|a, b| a >= b), "{wins:?}");
    assert!(wins[0] >= 66, "{wins:?}");
    let best = (0..20).find(|&cell| rig.look(cell).content == Content::Choice('A')).unwrap();
    rig.type_text("o?");
    rig.finish_jobs();
    assert_eq!(rig.look(best).content, Content::Guess);
}

#[test]
fn typing_twice_under_the_pointer_changes_one_cell() {
    let mut rig = editing();
    rig.point(PointerEvent::Moved(rig.spot_on_top(1, 1)));
    rig.type_text("21");
    assert_eq!(rig.copy().unwrap(), "square 3x2 1\n...\n.1.\n");
}

#[test]
fn a_study_that_must_guess_shows_the_best_three_cells_and_the_bombs_left() {
    let mut rig = Rig::of(Setup::default());
    rig.paste("square 3x3 2\n1..\n...\n..F");
    rig.finish_jobs();
    assert!(rig.shows("Bombs left: 1 of 2"), "{:?}", rig.texts());
    let choices = (0..9).filter(|&cell| matches!(rig.look(cell).content, Content::Choice(_)));
    assert_eq!(choices.count(), 3);
    let best = (0..9).find(|&cell| rig.look(cell).content == Content::Choice('A')).unwrap();
    assert!(rig.shows("20% risk"), "{:?}", rig.texts());
    assert!(rig.shows("% to win"), "{:?}", rig.texts());
    assert!(rig.shows("do not rely on your marks"));
    rig.type_text("?");
    rig.finish_jobs();
    assert_eq!(rig.look(best).content, Content::Guess);
}

#[test]
fn a_pasted_screenshot_opens_in_the_editor() {
    let mut rig = Rig::of(Setup::default());
    rig.click(Left, 27);
    let position = rig.session().game().position().to_string();
    rig.paste(&rig.screenshot());
    assert_eq!((rig.opened(), rig.copy().unwrap()), (vec![ScreenKind::Editor], position));
    assert_eq!(rig.session().unranked(), None);
}

#[test]
fn the_editor_gives_the_odds_of_the_cells_that_show_none() {
    let mut rig = Rig::of(crate::game::Setup::default());
    rig.run(Command::Edit);
    rig.finish_jobs();
    assert!(rig.shows("no figure: 16%"));
}

#[test]
fn a_study_rings_the_number_that_cannot_be() {
    let mut rig = Rig::playing(super::rig::SMALL);
    rig.paste("square 2x2 1\n..\n31");
    rig.finish_jobs();
    assert_eq!(rig.look(2).ring, crate::paint::Ring::Fault);
    assert_ne!(rig.look(3).ring, crate::paint::Ring::Fault);
}

#[test]
fn the_odds_cross_out_a_mark_on_a_safe_cell_and_say_so() {
    let mut rig = Rig::of(Setup::default());
    rig.paste("square 3x2 2\n.F.\n121");
    rig.type_text("o");
    assert_eq!(rig.look(1).content, Content::WrongMark);
    assert!(rig.shows("A crossed mark"), "{:?}", rig.texts());
}

#[test]
fn a_piece_with_nothing_to_open_says_so_and_a_total_does_not_blame_its_numbers() {
    let mut rig = Rig::of(Setup::default());
    rig.paste("?2\n22");
    rig.choose("Edit");
    rig.grant_sizes();
    for _ in 0..3 {
        rig.press_key(Key::Tab);
    }
    rig.type_text("1");
    assert!(rig.shows("leave Bombs empty"), "{:?}", rig.texts());

    let mut rig = Rig::of(Setup::default());
    rig.paste("square 2x2 1\n.1\n11");
    rig.finish_jobs();
    assert!(rig.shows("Nothing is left to open"), "{:?}", rig.texts());
}
