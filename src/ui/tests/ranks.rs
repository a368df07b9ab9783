//! What costs a game its rank, and what does not.

use super::rig::{Rig, SCREEN};
use crate::game::{Level, Setup, Stage};
use crate::grid::Grid;
use crate::mouse::MouseButton::Left;
use crate::recording::{Playback, Unranked};
use crate::ui::command::Command;
use crate::ui::input::Key;
use crate::ui::screens::DealOptions;

fn ranked_game() -> Rig {
    let mut rig = Rig::of(Setup::default());
    rig.click(Left, 27);
    rig.wait(4000);
    rig
}

#[test]
fn a_retry_or_a_review_in_between_unranks_a_game_in_its_journal_too() {
    for (keys, reason) in [("r", Unranked::Retry), ("rs", Unranked::Retry), ("svv", Unranked::Review)] {
        let mut rig = ranked_game();
        rig.type_text(keys);
        assert_eq!(Playback::of(&rig.journals()[0]).unranked(), Some(reason), "{keys}");
        rig.type_text("u");
        assert_eq!((rig.session().unranked(), rig.journals().len()), (Some(reason), 1));
    }
}

#[test]
fn a_cheating_window_cannot_show_the_bombs_of_a_ranked_game_for_free() {
    let mut first = ranked_game();
    first.quit();
    let mut rig = first.beside(DealOptions { cheat: true, ..DealOptions::default() });
    rig.resume_newest();
    rig.type_text("p");
    assert_eq!((rig.stage(), rig.session().unranked()), (Stage::Playing, None));
    rig.type_text("ru");
    assert_eq!(rig.session().unranked(), Some(Unranked::Cheat));
}

#[test]
fn studying_the_position_of_a_waiting_game_unranks_it_alone() {
    let mut other = Rig::of(Setup::classic(Grid::Hexagon, Level::default()));
    other.click(Left, 27);
    other.quit();
    let mut rig = other.beside(DealOptions::default());
    rig.click(Left, 27);
    let position = rig.copy().unwrap();
    rig.resume_newest();
    rig.paste(&position);
    assert_eq!((rig.board().grid, rig.session().unranked()), (Grid::Hexagon, None));
    rig.resume_newest();
    assert_eq!((rig.board().grid, rig.session().unranked()), (Grid::Square, Some(Unranked::Study)));
}

#[test]
fn what_shows_nothing_of_its_layout_leaves_a_game_ranked() {
    let ways: [&dyn Fn(&mut Rig); 4] = [
        &|rig| {
            rig.type_text("l");
            rig.press_key(Key::Enter);
            rig.finish_jobs();
            rig.press_key(Key::Function(1));
            rig.type_text("o");
            assert_eq!(rig.opened().last(), Some(&Command::Lesson));
        },
        &|rig| {
            rig.type_text("w");
            rig.click(Left, 27);
        },
        &|rig| rig.paste(&format!("8x8x10\n{}", "????????\n".repeat(8))),
        &|rig| {
            rig.paste("square 2x2 1\n1.\n..");
            rig.type_text("o?ur");
        },
    ];
    for (index, way) in ways.into_iter().enumerate() {
        let mut rig = ranked_game();
        let id = rig.play().games.id();
        way(&mut rig);
        rig.finish_jobs();
        assert_eq!((rig.play().games.id(), rig.session().unranked()), (id, None), "way {index}");
    }
}

#[test]
fn a_win_by_the_first_click_is_in_the_history_and_takes_no_place() {
    let setup = Setup::classic(Grid::Square, Level::new(2, 2, 3).unwrap());
    let mut rig = Rig::with(DealOptions { setup, ..DealOptions::default() }, &[], SCREEN);
    rig.click(Left, 0);
    assert!(rig.shows("takes no place") && rig.scores().is_empty() && rig.history().len() == 1);
}
