use std::fs::{self, File};
use std::path::Path;

use super::desk::{Desk, copy_samples, store_in};
use crate::coach::{LedgerLine, PastGame, Review, Summary};
use crate::formats::replay::ReplayFormat;
use crate::game::Move;
use crate::grid::Grid;
use crate::recording::{Playback, Recording};
use crate::sample_games::click;
use crate::session::tests::small_session;
use crate::store::{
    Deletion, Doomed, Feat, GameId, Import, ImportTally, ReplayName, StoreRequest, history_text, replay_file,
};
use crate::time::Time;

/// The game of `small_session`, won or else left, after this long.
fn played(milliseconds: u64, is_won: bool) -> Recording {
    let mut session = small_session();
    session.record(click(Move::Open, 0), Time(0));
    for &cell in if is_won { &[3, 8, 10, 11][..] } else { &[3] } {
        session.record(click(Move::Open, cell), Time(milliseconds));
    }
    session.recording("ada").unwrap()
}

fn conclude(desk: &mut Desk, milliseconds: u64, is_won: bool) {
    let game = GameId::fresh();
    desk.ask(StoreRequest::BeginJournal(game, played(milliseconds, is_won)));
    desk.ask(StoreRequest::Conclude(game, played(milliseconds, is_won)));
}

fn games(folder: &Path) -> Vec<PastGame> {
    store_in(folder).history.read(&mut Vec::new()).unwrap()
}

fn times(folder: &Path) -> Vec<u64> {
    games(folder).iter().map(|game| game.summary.figures.milliseconds).collect()
}

/// Those of the games that have a replay. There must be no other replays.
fn times_with_replays(folder: &Path) -> Vec<u64> {
    let replays = store_in(folder).history.replays().unwrap();
    let mut games = games(folder);
    games.retain(|game| replays.has(ReplayName::of(game)));
    assert_eq!(games.len(), replays.list().len());
    games.iter().map(|game| game.summary.figures.milliseconds).collect()
}

/// The games of a history before version 3, without the six figures that ledgers replace.
fn without_stalls(history: &str) -> String {
    let mut lines = String::new();
    for line in history.lines().skip(1) {
        let mut words: Vec<&str> = line.split(' ').collect();
        words.drain(22..28);
        lines += &(words.join(" ") + "\n");
    }
    lines
}

#[test]
fn the_sample_with_ledgers_opens_whole() {
    let folder = tempfile::tempdir().unwrap();
    copy_samples("stored-v5", folder.path());
    let games = games(folder.path());
    assert_eq!(games[0].summary.ledger.unwrap().line(LedgerLine::Pattern).longest, 2100);
    let lines: String = games.iter().map(history_text::write_line).collect();
    assert_eq!(history_text::HEADING.to_owned() + &lines, include_str!("../../../tests/cases/stored-v5/history.txt"));
}

#[test]
fn a_ledger_is_written_as_it_was_read_however_odd() {
    let sample = include_str!("../../../tests/cases/stored-v5/history.txt").lines().nth(1).unwrap();
    let line = sample.replace(",7:3500:", ",0:0:");
    assert_ne!(line, sample);
    assert_eq!(history_text::write_line(&history_text::read_line(line.as_bytes()).unwrap()).trim_end(), line);
}

#[test]
fn the_sample_history_opens_whole_and_goes_on() {
    let folder = tempfile::tempdir().unwrap();
    copy_samples("stored-v3", folder.path());
    let lines: String = games(folder.path()).iter().map(history_text::write_line).collect();
    assert_eq!(lines, without_stalls(include_str!("../../../tests/cases/stored-v3/history.txt")));
    conclude(&mut Desk::at(folder.path()), 7, true);
    assert_eq!((times(folder.path()), times_with_replays(folder.path())), (vec![4000, 4569, 61_000, 7], vec![7]));
}

#[test]
fn the_sample_with_identities_opens_whole_with_its_compressed_replay() {
    let folder = tempfile::tempdir().unwrap();
    copy_samples("stored-v4", folder.path());
    fs::create_dir(folder.path().join("replays")).unwrap();
    fs::rename(folder.path().join("replay.xbomb.gz"), folder.path().join("replays/4503599627370499.xbomb.gz")).unwrap();
    let history = store_in(folder.path()).history;
    let path = history.replays().unwrap().path(history.newest_replay().unwrap().unwrap());
    let replay = replay_file::read(&path).unwrap();
    assert_eq!(Summary { ledger: None, ..Review::summary_of(&replay) }, games(folder.path())[0].summary);
    let lines: String = games(folder.path()).iter().map(history_text::write_line).collect();
    assert_eq!(lines, without_stalls(include_str!("../../../tests/cases/stored-v4/history.txt")));
    assert!(Playback::of(&replay).has_ended());
    assert!(replay.origin.unwrap().program == "Sweeper 1.0");
}

#[test]
fn windows_that_end_games_together_lose_none() {
    let folder = tempfile::tempdir().unwrap();
    std::thread::scope(|scope| {
        for window in 0..4 {
            let mut desk = Desk::patient_at(folder.path());
            scope.spawn(move || {
                for game in 1..=5 {
                    conclude(&mut desk, 5 * window + game, false);
                }
                assert!(desk.finish());
            });
        }
    });
    let mut all = times_with_replays(folder.path());
    all.sort_unstable();
    assert_eq!(all, Vec::from_iter(1..=20));
}

#[test]
fn a_game_is_deleted_with_its_replay_and_leaves_the_rest() {
    let folder = tempfile::tempdir().unwrap();
    let mut desk = Desk::at(folder.path());
    for time in 1..=3 {
        conclude(&mut desk, time, false);
    }
    desk.ask(StoreRequest::Delete(Doomed::Game(ReplayName::of(&games(folder.path())[1]))));
    assert_eq!((times(folder.path()), times_with_replays(folder.path())), (vec![1, 3], vec![1, 3]));
    desk.ask(StoreRequest::Delete(Doomed::AllGames));
    assert_eq!((times(folder.path()), times_with_replays(folder.path())), (vec![], vec![]));
}

#[test]
fn a_line_that_a_kill_tore_costs_no_other_game() {
    let sample = include_bytes!("../../../tests/cases/stored-v3/history.txt");
    for torn in [20, 30, 60] {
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
    assert!(desk.notices()[0].starts_with("History not updated"));
    assert!(desk.finish());
    fs::remove_file(folder.path().join("replays")).unwrap();
    let mut desk = Desk::at(folder.path());
    assert!(desk.resume().is_none());
    assert!(desk.finish());
    assert_eq!((times(folder.path()), store_in(folder.path()).scores.peek().unwrap().entries().count()), (vec![7], 1));
}

#[test]
fn a_newer_history_is_left_untouched() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("history.txt"), "xbomb history 4\nnew\n").unwrap();
    let mut desk = Desk::at(folder.path());
    conclude(&mut desk, 7, false);
    desk.ask(StoreRequest::Delete(Doomed::AllGames));
    assert!(desk.notices()[0].contains("a newer xbomb wrote"));
    assert_eq!(fs::read_to_string(folder.path().join("history.txt")).unwrap(), "xbomb history 4\nnew\n");
}

#[test]
fn old_replays_go_only_on_request_and_records_and_keepsakes_stay_even_with_damaged_scores() {
    let folder = tempfile::tempdir().unwrap();
    let mut desk = Desk::at(folder.path());
    for time in 1..=13 {
        conclude(&mut desk, time, time < 13);
    }
    let mut old = games(folder.path());
    old.extend([1, 2].map(|number| PastGame { number, ..old[12] }));
    let mut lines = history_text::HEADING.to_owned();
    for game in old {
        lines += &history_text::write_line(&PastGame { date: 5, ..game });
    }
    for (name, contents) in [
        ("history.txt", lines.as_str()),
        ("scores.json", "{,"),
        ("replays/1_5_13.xbomb", ""),
        ("replays/2_5_13.xbomb", ""),
        ("replays/2_5_13.keep", ""),
    ] {
        fs::write(folder.path().join(name), contents).unwrap();
    }
    conclude(&mut desk, 99, true);
    assert_eq!(times_with_replays(folder.path()).len(), 16);
    desk.ask(StoreRequest::Delete(Doomed::OldReplays));
    assert_eq!(times_with_replays(folder.path()), Vec::from_iter((1..=10).chain([13, 99])));
    assert_eq!(times(folder.path()).len(), 16);
}

#[test]
fn a_history_that_an_editor_has_been_at_keeps_its_games() {
    let sample = include_str!("../../../tests/cases/stored-v3/history.txt");
    let headless = sample.split_once('\n').unwrap().1;
    let utf16: Vec<u8> = format!("\u{feff}{sample}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let texts = [format!("\n{sample}"), format!("my games\r\n {sample}"), "\n".repeat(5000) + sample, headless.into()];
    for edited in texts.map(String::into_bytes).into_iter().chain([utf16]) {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("history.txt"), edited).unwrap();
        assert_eq!(times(folder.path()), [4000, 4569, 61_000]);
        conclude(&mut Desk::at(folder.path()), 7, false);
        assert_eq!(times(folder.path()), [4000, 4569, 61_000, 7]);
    }
}

#[test]
fn a_history_past_its_limit_is_called_too_large() {
    let folder = tempfile::tempdir().unwrap();
    File::create(folder.path().join("history.txt")).unwrap().set_len(1 << 31).unwrap();
    let error = store_in(folder.path()).history.read(&mut Vec::new()).unwrap_err();
    assert!(error.to_string().starts_with("larger than the limit of 1024 MB"), "{error}");
}

/// Makes the games old, and has `change` say more of each.
fn age(folder: &Path, change: impl Fn(&mut PastGame)) {
    let mut lines = history_text::HEADING.to_owned();
    for mut game in games(folder) {
        game.date = 5;
        change(&mut game);
        lines += &history_text::write_line(&game);
    }
    fs::write(folder.join("history.txt"), lines).unwrap();
}

#[test]
fn faster_imported_games_do_not_cost_the_players_own_records_their_replays() {
    let folder = tempfile::tempdir().unwrap();
    let mut desk = Desk::at(folder.path());
    for time in 1..=22 {
        conclude(&mut desk, time, true);
    }
    fs::remove_file(folder.path().join("scores.json")).unwrap();
    age(folder.path(), |game| game.summary.is_imported = game.summary.figures.milliseconds <= 11);
    desk.ask(StoreRequest::Delete(Doomed::OldReplays));
    assert_eq!(times_with_replays(folder.path()), Vec::from_iter((1..=10).chain(12..=21)));
}

#[test]
fn a_game_in_a_score_table_keeps_its_replay_whatever_the_history_says() {
    let folder = tempfile::tempdir().unwrap();
    let mut desk = Desk::at(folder.path());
    for time in 1..=10 {
        conclude(&mut desk, time, true);
    }
    fs::remove_file(folder.path().join("scores.json")).unwrap();
    conclude(&mut desk, 50, true);
    conclude(&mut desk, 60, false);
    age(folder.path(), |_| {});
    desk.ask(StoreRequest::Delete(Doomed::OldReplays));
    assert_eq!(times_with_replays(folder.path()), Vec::from_iter((1..=10).chain([50])));
}

#[test]
fn deletions_are_taken_back_in_turn_with_every_line_in_its_place() {
    let folder = tempfile::tempdir().unwrap();
    let mut desk = Desk::at(folder.path());
    for time in 1..=3 {
        conclude(&mut desk, time, false);
    }
    age(folder.path(), |_| {});
    desk.ask(StoreRequest::Delete(Doomed::Game(ReplayName::of(&games(folder.path())[1]))));
    desk.ask(StoreRequest::Delete(Doomed::OldReplays));
    desk.ask(StoreRequest::Delete(Doomed::AllGames));
    conclude(&mut desk, 4, false);
    // Another window's start must leave the bin alone.
    Desk::at(folder.path()).ask(StoreRequest::Sweep);
    for (all, with_replays) in [(&[1, 3, 4][..], &[4][..]), (&[1, 3, 4], &[1, 3, 4]), (&[1, 2, 3, 4], &[1, 2, 3, 4])] {
        desk.ask(StoreRequest::TakeBack(Deletion::Games(0)));
        assert_eq!(times(folder.path()), all);
        assert_eq!(times_with_replays(folder.path()), with_replays);
    }
    assert_eq!(desk.notices(), [""; 0]);
}

#[test]
fn what_was_deleted_leaves_the_disk_when_its_window_closes_or_after_a_kill() {
    for is_killed in [false, true] {
        let folder = tempfile::tempdir().unwrap();
        let mut desk = Desk::at(folder.path());
        conclude(&mut desk, 1, false);
        desk.ask(StoreRequest::Delete(Doomed::AllGames));
        if is_killed {
            drop(desk);
            Desk::at(folder.path()).ask(StoreRequest::Sweep);
        } else {
            assert!(desk.finish());
        }
        assert_eq!(fs::read_dir(folder.path().join("replays")).unwrap().count(), 0);
    }
}

#[test]
fn a_reset_that_is_taken_back_keeps_what_was_done_before_it_and_since() {
    let folder = tempfile::tempdir().unwrap();
    let mut desk = Desk::at(folder.path());
    let feats = |name: &str, score| {
        let sprint = Feat::Sprint { grid: Grid::Square, kind: name.into(), score };
        StoreRequest::Train(vec![Feat::Solved("rules".into()), Feat::Failed(name.into()), sprint])
    };
    desk.ask(feats("before", 9));
    desk.ask(StoreRequest::Delete(Doomed::Progress));
    desk.ask(feats("since", 4));
    desk.ask(StoreRequest::TakeBack(Deletion::Progress));
    let progress = store_in(folder.path()).progress.peek().unwrap();
    assert_eq!(progress.lessons["rules"], 2);
    assert_eq!(progress.mistakes.len(), 2);
    assert_eq!(Vec::from_iter(progress.on(Grid::Square).sprints.into_values()), [9, 4]);
}

fn import(folder: &Path, source: &Path) -> ImportTally {
    let history = store_in(folder).history;
    let import =
        Import { history: &history, players: &[], complain: &|fault| panic!("{fault}"), show_progress: &|_| {} };
    import.run(&[source.into()]).unwrap()
}

#[test]
fn a_copy_of_the_replays_doubles_no_game_and_brings_back_those_that_were_cleared_out() {
    let folder = tempfile::tempdir().unwrap();
    let mut desk = Desk::at(folder.path());
    for (time, is_won) in [(0, true), (0, false), (5, false)] {
        conclude(&mut desk, time, is_won);
    }
    let copy = tempfile::tempdir().unwrap();
    for file in fs::read_dir(folder.path().join("replays")).unwrap().flatten() {
        fs::copy(file.path(), copy.path().join(file.file_name())).unwrap();
    }
    let mut other = played(9, false);
    other.date = 7;
    let other = ReplayFormat::OURS.write(&other).unwrap();
    fs::write(copy.path().join("other.xbomb"), other).unwrap();
    assert_eq!(import(folder.path(), copy.path()), ImportTally { added: 1, known: 3, ..ImportTally::default() });

    age(folder.path(), |_| {});
    desk.ask(StoreRequest::Delete(Doomed::OldReplays));
    assert_eq!(times_with_replays(folder.path()), [0]);
    assert_eq!(import(folder.path(), copy.path()), ImportTally { known: 4, restored: 3, ..ImportTally::default() });
    assert_eq!(times_with_replays(folder.path()), [9, 0, 0, 5]);
}
