use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use tempfile::TempDir;

use super::*;
use crate::game::notation::tests::layout;
use crate::game::{Level, Move, Preset, Rules, Seen, Setup};
use crate::grid::{Cell, Grid};
use crate::moment::Moment;
use crate::session::{Record, Session};

fn store_in(folder: &Path) -> Store {
    Store { data: Some(folder.into()), state: Some(folder.into()), notices: Vec::new() }
}

fn empty_store() -> (TempDir, Store) {
    let folder = tempfile::tempdir().unwrap();
    let store = store_in(folder.path());
    (folder, store)
}

fn score(name: &str, milliseconds: u64, date: i64) -> Score {
    Score { name: name.into(), milliseconds, date }
}

fn add(store: &mut Store, score: Score) -> Result<Option<usize>, StoreError> {
    store.change_scores(|scores| scores.add(Setup::default(), score))
}

fn record(milliseconds: u64) -> Record {
    let (layout, start) = (layout("square 4x3 2\n....\n...*\n.*.."), Moment::default());
    let mut session = Session::new(layout.setup().unwrap(), Some(Arc::new(layout)));
    session.play(Move::Open(Cell(0)), start);
    session.record(start + Duration::from_millis(milliseconds)).unwrap()
}

#[test]
fn the_samples_of_format_1_open_whole() {
    let (folder, mut store) = empty_store();
    for sample in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cases/stored-v1")).unwrap().flatten() {
        fs::copy(sample.path(), folder.path().join(sample.file_name())).unwrap();
    }
    let scores = store.scores().unwrap();
    let custom = Setup { grid: Grid::Triangle, level: Level::new(12, 7, 9).unwrap(), rules: Rules::NoGuess };
    assert_eq!(scores.table(Setup::default()), [score("ada", 8123, 1798166001), score("Зоя", 9990, 1798166000)]);
    assert_eq!(scores.table(custom), [score("ada", 61000, 1798166003)]);

    let (grid, level, rules) = (Some(Grid::Hexagon), Some(Preset::Medium.level()), Some(Rules::NoGuess));
    assert_eq!(
        store.preferences().unwrap(),
        Preferences { grid, level, rules, theme: Some("dark".into()), player: Some("Зоя".into()) }
    );

    let session = store.claim_game(None).unwrap().unwrap();
    assert_eq!((session.milliseconds(Moment::default()), session.clicks(), session.unranked()), (12_345, 4, None));
    assert_eq!(**session.game().layout().unwrap(), layout("square 4x3 2\n....\n...*\n.*.."));
    assert_eq!(
        [2, 7, 8, 10].map(|cell| session.game().seen(Cell(cell))),
        [Seen::Open(1), Seen::Marked, Seen::Covered, Seen::Covered]
    );
    assert_eq!(session.game().seen(Cell(3)), Seen::Open(1));
    assert_eq!(store.take_notices(), [""; 0]);
}

#[test]
fn ten_are_kept_and_a_tie_ranks_below_even_if_the_wall_clock_jumped_back() {
    let (_folder, mut store) = empty_store();
    for place in 0..10 {
        assert_eq!(add(&mut store, score("ada", 500, 1000 - place as i64)).unwrap(), Some(place));
    }
    assert_eq!(add(&mut store, score("slow", 500, 0)).unwrap(), None);
    assert_eq!(add(&mut store, score("quick", 499, 0)).unwrap(), Some(0));
    assert_eq!(store.scores().unwrap().table(Setup::default()).len(), 10);
}

#[test]
fn a_score_file_that_was_merged_by_hand_loses_nothing() {
    let (folder, mut store) = empty_store();
    let table = |times: &[u64]| {
        let entries: Vec<Score> = times.iter().map(|&time| score("ada", time, 1)).collect();
        serde_json::json!({"grid": "square", "width": 8, "height": 8, "bombs": 10, "rules": "classic", "entries": entries})
    };
    let tables = [table(&[90, 80, 70, 60, 50, 50, 40]), table(&[40, 100, 30, 20, 10])];
    fs::write(folder.path().join("scores.json"), serde_json::json!({"version": 1, "tables": tables}).to_string())
        .unwrap();
    assert_eq!(add(&mut store, score("bob", 15, 2)).unwrap(), Some(1));
    let times: Vec<u64> =
        store.scores().unwrap().table(Setup::default()).iter().map(|entry| entry.milliseconds).collect();
    assert_eq!(times, [10, 15, 20, 30, 40, 50, 50, 60, 70, 80]);
    assert_eq!(fs::read_to_string(folder.path().join("scores.json")).unwrap().matches("milliseconds").count(), 12);
}

#[test]
fn new_folders_are_private() {
    let folder = tempfile::tempdir().unwrap();
    add(&mut store_in(&folder.path().join("share/xbomb")), score("ada", 1, 1)).unwrap();
    let mode = |name| fs::metadata(folder.path().join(name)).unwrap().permissions().mode() & 0o777;
    assert_eq!(["share", "share/xbomb"].map(mode), [0o700; 2]);
}

#[test]
fn each_damaged_file_is_set_aside_whole() {
    let (folder, mut store) = empty_store();
    for (number, damage) in [(1, "{\"version\": 1, \"tab"), (2, ""), (3, "{\"version\": 1, \"tables\": 7}")] {
        fs::write(folder.path().join("scores.json"), damage).unwrap();
        assert_eq!(add(&mut store, score("ada", 1, 1)).unwrap(), Some(0));
        assert_eq!(fs::read_to_string(folder.path().join(format!("scores.json.damaged-{number}"))).unwrap(), damage);
        assert!(store.take_notices()[0].starts_with(&format!("Set aside as scores.json.damaged-{number}")));
    }
}

#[test]
fn files_of_a_newer_version_are_left_untouched() {
    let (folder, mut store) = empty_store();
    let (files, newer) = (["scores.json", "preferences.json", "game-1.json"], "{\"version\": 2, \"tables\": \"new\"}");
    files.iter().for_each(|file| fs::write(folder.path().join(file), newer).unwrap());
    assert!(matches!(add(&mut store, score("ada", 1, 1)), Err(StoreError::Newer { version: 2, .. })));
    assert!(store.remember(Preference::Theme("dark")).is_err());
    assert!(store.claim_game(None).unwrap().is_none());
    (0..7).for_each(|_| store.save_game(&record(0)).unwrap());
    assert_eq!(files.map(|file| fs::read_to_string(folder.path().join(file)).unwrap()), [newer; 3]);
}

#[test]
fn a_symbolic_link_stays_one_and_a_device_is_never_replaced() {
    let (folder, mut store) = empty_store();
    let link = folder.path().join("scores.json");
    symlink("synced/mine.json", &link).unwrap();
    (0..2).for_each(|place| assert_eq!(add(&mut store, score("ada", 1, 1)).unwrap(), Some(place)));
    assert!(link.is_symlink() && folder.path().join("synced/mine.json").is_file());
    assert_eq!(store.scores().unwrap().table(Setup::default()).len(), 2);

    fs::remove_file(&link).unwrap();
    let _socket = std::os::unix::net::UnixListener::bind(folder.path().join("device")).unwrap();
    for target in ["device", "scores.json"] {
        symlink(target, &link).unwrap();
        assert!(store.scores().is_err() && add(&mut store, score("ada", 1, 1)).is_err());
        fs::remove_file(&link).unwrap();
    }
    assert!(folder.path().join("device").exists());
}

#[test]
fn writers_that_race_lose_nothing() {
    let (folder, mut store) = empty_store();
    let setup = |bombs| Setup::classic(Grid::Square, Level::new(9, 9, bombs).unwrap());
    std::thread::scope(|scope| {
        for bombs in 1..=20 {
            let mut store = store_in(folder.path());
            scope.spawn(move || store.change_scores(|scores| scores.add(setup(bombs), score("ada", 1, 1))).unwrap());
        }
    });
    let scores = store.scores().unwrap();
    assert!((1..=20).all(|bombs| scores.table(setup(bombs)).len() == 1));
}

#[test]
fn the_five_newest_games_are_kept_and_each_resumes_once() {
    let (_folder, mut store) = empty_store();
    (1..=7).for_each(|time| store.save_game(&record(time)).unwrap());
    let games = store.saved_games().unwrap();
    assert_eq!(games.iter().map(|game| game.milliseconds).collect::<Vec<_>>(), [7, 6, 5, 4, 3]);
    let mut claim = |slot| store.claim_game(slot).unwrap().map(|session| session.milliseconds(Moment::default()));
    assert_eq!(
        [Some(games[1].slot), Some(games[1].slot), None, None].map(&mut claim),
        [Some(6), None, Some(7), Some(5)]
    );
}

#[test]
fn a_game_that_does_not_add_up_is_set_aside_and_the_one_before_resumes() {
    for (sound, faulty) in [
        ("\"082\"", "\"083\""),
        ("\"open\",0", "\"open\",99"),
        ("\"open\",0", "\"open\",7"),
        ("\"width\":4", "\"width\":0"),
    ] {
        let (folder, mut store) = empty_store();
        (1..=2).for_each(|time| store.save_game(&record(time)).unwrap());
        let newest = folder.path().join("game-2.json");
        fs::write(&newest, fs::read_to_string(&newest).unwrap().replace(sound, faulty)).unwrap();
        assert_eq!(store.claim_game(None).unwrap().unwrap().milliseconds(Moment::default()), 1, "{faulty}");
        assert!(folder.path().join("game-2.json.damaged-1").exists() && store.take_notices().len() == 1);
    }
}

#[test]
fn old_files_of_both_widths_hold_the_same_scores_and_damage_is_told() {
    let wide = include_bytes!("../../tests/cases/legacy-scores/xbomb4.hi");
    let scores = legacy::parse(wide).unwrap();
    assert_eq!(scores.len(), 14);
    assert_eq!(legacy::parse(include_bytes!("../../tests/cases/legacy-scores/repacked-32bit-xbomb4.hi")), Ok(scores));
    assert_eq!(legacy::parse(&[]), Ok(Vec::new()));
    for damaged in [&wide[..1199], &[0; 1200], &[0; 840], &[0x82; 840]] {
        assert!(legacy::parse(damaged).unwrap_err().starts_with("damaged"));
    }
}

#[test]
fn only_old_files_that_hold_something_are_found() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("xbomb3.hi"), "").unwrap();
    fs::write(folder.path().join("xbomb6.hi"), [0; 1200]).unwrap();
    let found = legacy::files_in(&[folder.path()]);
    assert_eq!(found.iter().map(|file| legacy::grid_of(file)).collect::<Vec<_>>(), [Some(Grid::Hexagon)]);
}
