use std::fs::{self, File};

use super::desk::{Desk, copy_samples, store_in};
use crate::formats::recording_text;
use crate::game::{Level, Move, Seen, Setup};
use crate::grid::{Cell, Grid};
use crate::recording::{TimedEvent, Unranked};
use crate::sample_games::click;
use crate::samples::layout;
use crate::store::disk::Draft;
use crate::store::{Feat, GameId, Resumed, StoreRequest, waiting};
use crate::time::Time;

#[test]
fn the_saved_games_of_every_format_open_whole_and_again_once_saved() {
    let hinted = Some(Unranked::Hint);
    for (set, clock, clicks, unranked) in [
        ("stored-v1", 12_345, 4, None),
        ("stored-v2", 6500, 7, hinted),
        ("stored-v4", 6500, 7, hinted),
        ("stored-v5", 6500, 7, Some(Unranked::Copy)),
    ] {
        let folder = tempfile::tempdir().unwrap();
        copy_samples(set, folder.path());
        for _ in 0..2 {
            let mut desk = Desk::at(folder.path());
            let session = desk.worker.resume_newest().unwrap().session;
            let playback = session.playback();
            assert_eq!(
                (playback.clock(), playback.clicks().total(), playback.unranked(), playback.is_paused()),
                (clock, clicks, unranked, true)
            );
            assert_eq!(**session.game().layout().unwrap(), layout("square 4x3 2\no...\n...*\n.*.."));
            let seen = [2, 3, 7, 8, 10].map(|cell| session.game().seen(Cell(cell)));
            assert_eq!(seen, [Seen::Open(1), Seen::Open(1), Seen::Marked, Seen::Covered, Seen::Covered]);
            assert!(desk.notices().is_empty());
            assert!(desk.finish());
            assert_eq!(store_in(folder.path()).games.slots().len(), 1);
        }
    }
}

#[test]
fn a_game_that_was_unranked_for_study_is_unranked_for_its_copy() {
    let folder = tempfile::tempdir().unwrap();
    let sample = include_str!("../../../tests/cases/stored-v4/game-1.xbomb");
    std::fs::write(folder.path().join("game-1.xbomb"), sample.replace("unranked hint", "unranked study")).unwrap();
    let resumed = Desk::at(folder.path()).worker.resume_newest().unwrap();
    assert_eq!(resumed.session.unranked(), Some(Unranked::Copy));
}

#[test]
fn the_five_newest_games_are_kept_and_none_is_live_in_two_windows() {
    let folder = tempfile::tempdir().unwrap();
    let mut desks = [(); 3].map(|()| Desk::at(folder.path()));
    desks[0].begin(GameId::fresh(), 100);
    for time in 1..=7 {
        let mut leaving = Desk::at(folder.path());
        leaving.save(time);
        assert!(leaving.finish());
    }
    let listed = || {
        waiting::list(&store_in(folder.path()), &mut Vec::new())
            .iter()
            .map(|game| game.milliseconds)
            .collect::<Vec<_>>()
    };
    assert_eq!(listed(), [7, 6, 5, 4, 3]);
    assert_eq!(store_in(folder.path()).history.replays().unwrap().list().len(), 2);
    for desk in &mut desks {
        desk.ask(StoreRequest::Sweep);
    }
    assert_eq!(desks.each_ref().map(|desk| desk.notices().len()), [1, 0, 0], "one window is told, once");
    assert!(desks[0].notices()[0].contains("your oldest ended"));
    assert_eq!([desks[1].resume(), desks[2].resume()], [Some(7), Some(6)]);
    assert_eq!(listed(), [5, 4, 3]);
    assert!(desks.into_iter().rev().all(Desk::finish));
    assert_eq!(listed(), [100, 7, 6, 5, 4]);
}

#[test]
fn a_journal_that_is_torn_anywhere_resumes_from_its_last_whole_line_and_goes_on() {
    let sample = include_bytes!("../../../tests/cases/stored-v2/game-1.xbomb");
    let first_move = sample.windows(5).position(|word| word == b"auto\n").unwrap() + 5;
    for (length, zeros) in (first_move..sample.len()).step_by(7).flat_map(|length| [(length, 0), (length, 300)]) {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("game-1.xbomb"), [&sample[..length], &vec![0; zeros]].concat()).unwrap();
        let mut desk = Desk::at(folder.path());
        let Resumed { game, mut session } = desk.worker.resume_newest().unwrap();
        let known = session.events().len();
        session.record(click(Move::Mark, 9), Time(0));
        desk.ask(StoreRequest::AddToJournal(game, session.events()[known..].into()));
        drop(desk);
        assert_eq!(
            Desk::at(folder.path()).worker.resume_newest().unwrap().session.events(),
            session.events(),
            "{length}"
        );
    }
}

#[test]
fn a_game_that_does_not_add_up_is_set_aside_and_the_one_before_resumes() {
    for (set, name, sound, faulty) in [
        ("stored-v1", "game-1.json", "\"082\"", "\"083\""),
        ("stored-v1", "game-1.json", "\"open\",0", "\"open\",99"),
        ("stored-v1", "game-1.json", "\"open\",0", "\"open\",7"),
        ("stored-v1", "game-1.json", "\"chord\",2", "\"chord\",5"),
        ("stored-v2", "game-1.xbomb", "\"width\":4", "\"width\":0"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let mut desk = Desk::at(folder.path());
        desk.save(1);
        fs::rename(folder.path().join("game-1.xbomb"), folder.path().join("game-0.xbomb")).unwrap();
        copy_samples(set, folder.path());
        let newest = folder.path().join(name);
        fs::write(&newest, fs::read_to_string(&newest).unwrap().replace(sound, faulty)).unwrap();
        assert_eq!(desk.resume(), Some(1), "{faulty}");
        assert!(folder.path().join(format!("{name}.damaged-1")).exists());
        assert!(desk.notices().len() == 1);
    }
}

#[test]
fn a_win_that_a_held_lock_kept_out_is_entered_once_by_the_next_start() {
    let folder = tempfile::tempdir().unwrap();
    let lock = File::create(folder.path().join("scores.json.lock")).unwrap();
    lock.lock().unwrap();
    let mut desk = Desk::at(folder.path());
    let game = GameId::fresh();
    desk.begin(game, 500);
    let last_moves = [3, 8, 10, 11].map(|cell| TimedEvent { milliseconds: 500, event: click(Move::Open, cell) });
    desk.ask(StoreRequest::AddToJournal(game, last_moves.into()));
    let setup = Setup::classic(Grid::Square, Level::new(4, 3, 2).unwrap());
    let journal = fs::read(folder.path().join("game-1.xbomb")).unwrap();
    desk.ask(StoreRequest::Conclude(game, recording_text::read_journal(&journal).unwrap().recording));
    assert!(!desk.finish());
    lock.unlock().unwrap();

    for _ in ["entered", "already there"] {
        fs::write(folder.path().join("game-1.xbomb"), &journal).unwrap();
        let mut desk = Desk::at(folder.path());
        assert!(desk.resume().is_none());
        assert!(desk.finish());
        let store = store_in(folder.path());
        assert_eq!((store.scores.peek().unwrap().table(setup).len(), store.games.slots().len()), (1, 0));
        assert_eq!(store.history.read(&mut Vec::new()).unwrap().len(), 1);
    }
}

#[test]
fn a_garbled_line_costs_only_itself_and_unless_it_is_the_last_the_rank() {
    for (garbled, unranked) in [("7 pau$e\n", None), ("7 pau$e\n7 pause\n", Some(Unranked::Unsaved))] {
        let folder = tempfile::tempdir().unwrap();
        Desk::at(folder.path()).save(7);
        let path = folder.path().join("game-1.xbomb");
        let damaged = fs::read_to_string(&path).unwrap() + garbled;
        fs::write(&path, &damaged).unwrap();
        for notices in [1, 0] {
            let mut desk = Desk::at(folder.path());
            let session = desk.worker.resume_newest().unwrap().session;
            assert_eq!((session.playback().clock(), session.unranked(), desk.notices().len()), (7, unranked, notices));
            assert!(desk.finish());
        }
        assert_eq!(fs::read_to_string(folder.path().join("game-1.xbomb.damaged-1")).unwrap(), damaged);
    }
}

#[test]
fn a_start_removes_what_kills_left_and_nothing_that_is_in_use() {
    let folder = tempfile::tempdir().unwrap();
    let at = |name: &str| folder.path().join(name);
    fs::create_dir(at("replays")).unwrap();
    let live = store_in(folder.path()).games.create().unwrap();
    let litter = [".xbomb-a.new", "replays/.xbomb-b.new", "replays/.xbomb-c.deleted", "game-7.xbomb"];
    let others = ["notes.new", ".xbomb-notes", "replays/1_5_13.keep"];
    for name in litter.into_iter().chain(others) {
        fs::write(at(name), "").unwrap();
    }
    let draft = Draft::beside(&at("replays/5.xbomb.gz"), b"whole").unwrap();
    Desk::at(folder.path()).ask(StoreRequest::Sweep);
    draft.replace(&at("replays/5.xbomb.gz")).unwrap();
    Desk::at(folder.path()).ask(StoreRequest::Sweep);
    assert_eq!(litter.map(|name| at(name).exists()), [false; 4]);
    assert_eq!(others.map(|name| at(name).exists()), [true; 3]);
    assert!(live.path.exists());
}

#[test]
fn progress_that_could_not_be_written_is_not_all_kept() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("progress.json")).unwrap();
    let mut desk = Desk::at(folder.path());
    desk.ask(StoreRequest::Train(vec![Feat::Solved("rules".into())]));
    assert!(!desk.finish());
}
