//! What costs a game its rank, and what does not.

use super::rig::{Rig, SCREEN};
use crate::game::{Level, Preset, Setup, Stage};
use crate::grid::Grid;
use crate::recording::MouseButton::Left;
use crate::recording::{Playback, Unranked};
use crate::ui::command::Command;
use crate::ui::input::Key;
use crate::ui::screen_kind::ScreenKind;
use crate::ui::screens::DealOptions;

fn ranked_game() -> Rig {
    let mut rig = Rig::of(Setup::default());
    rig.click(Left, 27);
    rig.wait(4000);
    rig
}

#[test]
fn a_retry_or_a_review_in_between_unranks_a_game_in_its_journal_too() {
    for (keys, reason) in [("r", Unranked::Retry), ("rs", Unranked::Retry), ("sv", Unranked::Review)] {
        let mut rig = ranked_game();
        rig.type_text(keys);
        assert_eq!(rig.shows("game that you left is now unranked"), keys != "rs", "{keys}");
        assert_eq!(Playback::of(&rig.journals()[0]).unranked(), Some(reason), "{keys}");
        if reason == Unranked::Review {
            rig.press_key(Key::Escape);
        }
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
    assert_eq!(rig.session().unranked(), Some(Unranked::Retry));
}

#[test]
fn copying_a_game_under_way_unranks_it_at_once_and_says_so() {
    let by_panel = |rig: &mut Rig| {
        rig.run(Command::Share);
        assert!(rig.shows("makes it unranked"));
        assert_eq!(rig.session().unranked(), None, "only the panel is open so far");
        rig.choose("Code");
    };
    let ways: [&dyn Fn(&mut Rig); 2] = [&|rig| rig.run(Command::Copy), &by_panel];
    for copy in ways {
        let mut rig = ranked_game();
        copy(&mut rig);
        assert!(rig.copied().is_some());
        assert!(rig.shows("this game is now unranked"));
        assert_eq!(Playback::of(&rig.journals()[0]).unranked(), Some(Unranked::Copy));
    }
}

#[test]
fn copying_before_the_first_click_or_after_the_last_costs_nothing() {
    let mut rig = Rig::of(Setup::default());
    rig.copy().unwrap();
    rig.click(Left, 27);
    rig.open_every_safe_cell();
    rig.copy().unwrap();
    assert!(!rig.shows("unranked"));
    assert_eq!(rig.scores().table(Setup::default()).len(), 1);
}

#[test]
fn no_game_loses_its_rank_by_what_only_looks_like_it() {
    let setup = Setup::classic(Grid::Square, Preset::Difficult.level());
    let mut waiting = Rig::of(setup);
    waiting.click(Left, 255);
    let position = waiting.session().game().position().to_string();
    let screenshot = waiting.screenshot();
    waiting.quit();
    // The rig's windows all deal the same series, so this is the same layout once more.
    let mut rig = waiting.beside(DealOptions { setup, ..DealOptions::default() });
    rig.click(Left, 255);
    for pasted in [b"? ? ?\n1 2 1", position.as_bytes(), &screenshot] {
        rig.paste(pasted);
        assert_eq!(rig.opened().len(), 1);
        rig.type_text("o");
        rig.copy().unwrap();
        rig.run(Command::Edit);
        rig.click_at(Left, rig.spot_on_top(0, 0));
        rig.finish_jobs();
        while !rig.opened().is_empty() {
            rig.press_key(Key::Escape);
        }
    }
    let reasons: Vec<_> = rig.journals().iter().map(|journal| Playback::of(journal).unranked()).collect();
    assert_eq!(reasons, [None, None]);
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
            assert_eq!(rig.opened().last(), Some(&ScreenKind::Lesson));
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
    assert!(rig.shows("takes no place"));
    assert!(rig.scores().is_empty());
    assert!(rig.history().len() == 1);
}

#[test]
fn a_layout_that_was_shown_is_not_dealt_again() {
    let mut rig = ranked_game();
    let shown = rig.session().game().layout().unwrap().clone();
    let bomb = shown.board().cells().find(|&cell| shown.is_bomb(cell)).unwrap();
    rig.click(Left, bomb.0);
    rig.type_text("uun");
    rig.click(Left, 27);
    assert_eq!(rig.session().unranked(), None);
    assert_ne!(rig.session().game().layout(), Some(&shown));
}

#[test]
fn undoing_a_resumed_game_does_not_deal_the_layout_of_one_that_waits() {
    let mut first = Rig::of(Setup::default());
    first.click(Left, 0);
    first.quit();
    let mut rig = first.beside(DealOptions::default());
    rig.click(Left, 27);
    let secret = rig.session().game().layout().unwrap().clone();
    rig.resume_newest();
    rig.type_text("u");
    assert_eq!(rig.stage(), Stage::Ready);
    rig.click(Left, 27);
    assert_ne!(rig.session().game().layout(), Some(&secret));
}
