use std::fs::{self, File};
use std::path::Path;

use super::desk::{Desk, copy_samples, store_in};
use crate::formats::history_text;
use crate::game::Move;
use crate::moment::Moment;
use crate::recording::Recording;
use crate::recording::tests::{click, small_session};
use crate::review::PastGame;
use crate::store::{GameId, ReplayName, StoreRequest};

/// The game of `small_session`, won or else left, after this long.
fn played(milliseconds: u64, is_won: bool) -> Recording {
    let mut session = small_session();
    session.record(click(Move::Open, 0), Moment(0));
    for &cell in if is_won { &[3, 8, 10, 11][..] } else { &[3] } {
        session.record(click(Move::Open, cell), Moment(milliseconds));
    }
    session.recording("ada").unwrap()
}

fn conclude(desk: &mut Desk, milliseconds: u64, is_won: bool) {
    desk.ask(StoreRequest::BeginJournal(GameId(milliseconds), played(milliseconds, is_won)));
    desk.ask(StoreRequest::Conclude(GameId(milliseconds), played(milliseconds, is_won)));
}

fn games(folder: &Path) -> Vec<PastGame> {
    store_in(folder).history.read(&mut Vec::new()).unwrap()
}

fn times(folder: &Path) -> Vec<u64> {
    games(folder).iter().map(|game| game.summary.figures.milliseconds).collect()
}

fn replay_numbers(folder: &Path) -> Vec<u64> {
    store_in(folder).history.replays().unwrap().list().into_keys().map(|name| name.number).collect()
}

#[test]
fn the_sample_history_opens_whole_and_goes_on() {
    let folder = tempfile::tempdir().unwrap();
    copy_samples("stored-v3", folder.path());
    let lines: String = games(folder.path()).iter().map(history_text::write_line).collect();
    assert_eq!(history_text::HEADING.to_owned() + &lines, include_str!("../../../tests/cases/stored-v3/history.txt"));
    conclude(&mut Desk::at(folder.path()), 7, true);
    assert_eq!((times(folder.path()), replay_numbers(folder.path())), (vec![4000, 4569, 61_000, 7], vec![4]));
}

#[test]
fn windows_that_end_games_together_lose_none() {
    let folder = tempfile::tempdir().unwrap();
    std::thread::scope(|scope| {
        for window in 0..4 {
            let mut desk = Desk::patient_at(folder.path());
            scope.spawn(move || {
                (1..=5).for_each(|game| conclude(&mut desk, 5 * window + game, false));
                assert!(desk.finish());
            });
        }
    });
    let mut all = times(folder.path());
    all.sort_unstable();
    assert_eq!((all, replay_numbers(folder.path())), (Vec::from_iter(1..=20), Vec::from_iter(1..=20)));
}

#[test]
fn a_game_is_withdrawn_or_deleted_with_its_replay_and_leaves_the_rest() {
    let folder = tempfile::tempdir().unwrap();
    let mut desk = Desk::at(folder.path());
    (1..=4).for_each(|time| conclude(&mut desk, time, false));
    desk.ask(StoreRequest::Withdraw(GameId(4)));
    desk.ask(StoreRequest::DeleteGames(Some(ReplayName::of(&games(folder.path())[1]))));
    assert_eq!((times(folder.path()), replay_numbers(folder.path())), (vec![1, 3], vec![1, 3]));
    desk.ask(StoreRequest::DeleteGames(None));
    assert_eq!((times(folder.path()), replay_numbers(folder.path())), (vec![], vec![]));
}

#[test]
fn a_line_that_a_kill_tore_costs_no_other_game() {
    let sample = include_bytes!("../../../tests/cases/stored-v3/history.txt");
    for torn in [3, 20, 60] {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("history.txt"), &sample[..sample.len() - torn]).unwrap();
        conclude(&mut Desk::at(folder.path()), 7, false);
        assert_eq!(times(folder.path()), [4000, 4569, 7]);
    }
}

#[test]
fn a_game_that_cannot_be_written_is_entered_by_the_next_start() {
    let folder = tempfile::tempdir().unwrap();
    File::create(folder.path().join("replays")).unwrap();
    let mut desk = Desk::at(folder.path());
    conclude(&mut desk, 7, true);
    assert!(desk.notices()[0].starts_with("History not updated") && desk.finish());
    fs::remove_file(folder.path().join("replays")).unwrap();
    let mut desk = Desk::at(folder.path());
    assert!(desk.resume().is_none() && desk.finish());
    assert_eq!((times(folder.path()), store_in(folder.path()).scores.peek().unwrap().entries().count()), (vec![7], 1));
}

#[test]
fn a_newer_history_is_left_untouched() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("history.txt"), "xbomb history 2\nnew\n").unwrap();
    let mut desk = Desk::at(folder.path());
    conclude(&mut desk, 7, false);
    desk.ask(StoreRequest::DeleteGames(None));
    assert!(desk.notices()[0].contains("a newer xbomb wrote"));
    assert_eq!(fs::read_to_string(folder.path().join("history.txt")).unwrap(), "xbomb history 2\nnew\n");
}

#[test]
fn past_a_thousand_only_replays_that_are_kept_or_in_a_score_table_stay() {
    let folder = tempfile::tempdir().unwrap();
    let mut desk = Desk::at(folder.path());
    (1..=3).for_each(|time| conclude(&mut desk, time, time == 1));
    desk.ask(StoreRequest::KeepReplay(ReplayName::of(&games(folder.path())[2]), true));
    for number in 4..1004 {
        File::create(folder.path().join(format!("replays/{number}_0_0.xbomb"))).unwrap();
    }
    conclude(&mut desk, 9, false);
    assert_eq!(replay_numbers(folder.path()), Vec::from_iter([1, 3].into_iter().chain(5..=1004)));
    assert_eq!(times(folder.path()), [1, 2, 3, 9]);
}
