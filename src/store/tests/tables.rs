use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};

use tempfile::TempDir;

use super::desk::{Desk, copy_samples, store_in};
use crate::game::{Grade, Level, Preset, Rules, Setup};
use crate::grid::Grid;
use crate::store::file::StoreError;
use crate::store::folders::Store;
use crate::store::legacy;
use crate::store::preferences::{Preference, Preferences};
use crate::store::request::StoreRequest;
use crate::store::scores::Score;

fn empty_store() -> (TempDir, Store) {
    let folder = tempfile::tempdir().unwrap();
    let store = store_in(folder.path());
    (folder, store)
}

fn score(name: &str, milliseconds: u64, date: i64) -> Score {
    Score { name: name.into(), milliseconds, date, game: None }
}

fn add(store: &Store, score: Score) -> Result<Option<usize>, StoreError> {
    store.scores.update(&mut Vec::new(), |scores| scores.add(Setup::default(), score.clone()))
}

#[test]
fn the_scores_and_preferences_of_format_1_open_whole() {
    let (folder, store) = empty_store();
    copy_samples("stored-v1", folder.path());
    let scores = store.scores.peek().unwrap();
    let custom = Setup { grid: Grid::Triangle, level: Level::new(12, 7, 9).unwrap(), rules: Rules::NoGuess };
    assert_eq!(scores.table(Setup::default()), [score("ada", 8123, 1798166001), score("Зоя", 9990, 1798166000)]);
    assert_eq!(scores.table(custom), [score("ada", 61000, 1798166003)]);

    let grid = Some(Grid::Hexagon);
    let level = Some(Preset::Medium.level());
    let rules = Some(Rules::NoGuess);
    assert_eq!(
        store.preferences.peek().unwrap(),
        Preferences {
            grid,
            level,
            rules,
            theme: Some("dark".into()),
            player: Some("Зоя".into()),
            ..Preferences::default()
        }
    );
}

#[test]
fn each_damaged_file_is_set_aside_whole() {
    let (folder, store) = empty_store();
    for (number, damage) in [(1, "{\"version\": 1, \"tab"), (2, ""), (3, "{\"version\": 1, \"tables\": 7}")] {
        fs::write(folder.path().join("scores.json"), damage).unwrap();
        let mut notices = Vec::new();
        assert!(store.scores.update(&mut notices, |scores| scores.is_empty()).unwrap());
        assert_eq!(fs::read_to_string(folder.path().join(format!("scores.json.damaged-{number}"))).unwrap(), damage);
        assert!(notices[0].starts_with(&format!("Set aside as scores.json.damaged-{number}")));
    }
}

#[test]
fn files_of_a_newer_version_are_left_untouched() {
    let (folder, store) = empty_store();
    let files = ["scores.json", "preferences.json", "game-1.json", "game-2.xbomb"];
    let newer = "{\"version\": 9, \"tables\": \"new\"}\n";
    for file in &files {
        fs::write(folder.path().join(file), newer).unwrap();
    }
    assert!(matches!(add(&store, score("ada", 1, 1)), Err(StoreError::Newer { version: 9, .. })));
    let mut desk = Desk::at(folder.path());
    desk.ask(StoreRequest::Remember(Preference::Player("bob".into())));
    assert!(desk.notices()[0].starts_with("Choice not remembered: a newer xbomb"));
    assert!(desk.resume().is_none());
    for _ in 0..7 {
        desk.save(0);
    }
    assert_eq!(files.map(|file| fs::read_to_string(folder.path().join(file)).unwrap()), [newer; 4]);
}

#[test]
fn ten_are_kept_and_a_tie_ranks_below_even_if_the_wall_clock_jumped_back() {
    let (_folder, store) = empty_store();
    for place in 0..10 {
        assert_eq!(add(&store, score("ada", 500, 1000 - place as i64)).unwrap(), Some(place));
    }
    assert_eq!(add(&store, score("slow", 500, 0)).unwrap(), None);
    assert_eq!(add(&store, score("quick", 499, 0)).unwrap(), Some(0));
    assert_eq!(store.scores.peek().unwrap().table(Setup::default()).len(), 10);
}

#[test]
fn a_score_file_that_was_merged_by_hand_loses_nothing() {
    let (folder, store) = empty_store();
    let table = |times: &[u64]| {
        let entries: Vec<Score> = times.iter().map(|&time| score("ada", time, 1)).collect();
        serde_json::json!({"grid": "square", "width": 8, "height": 8, "bombs": 10, "rules": "classic", "entries": entries})
    };
    let tables = [table(&[90, 80, 70, 60, 50, 50, 40]), table(&[40, 100, 30, 20, 10])];
    fs::write(folder.path().join("scores.json"), serde_json::json!({"version": 1, "tables": tables}).to_string())
        .unwrap();
    assert_eq!(add(&store, score("bob", 15, 2)).unwrap(), Some(1));
    let times: Vec<u64> =
        store.scores.peek().unwrap().table(Setup::default()).iter().map(|entry| entry.milliseconds).collect();
    assert_eq!(times, [10, 15, 20, 30, 40, 50, 50, 60, 70, 80]);
    assert_eq!(fs::read_to_string(folder.path().join("scores.json")).unwrap().matches("milliseconds").count(), 12);
}

#[test]
fn new_folders_are_private() {
    let folder = tempfile::tempdir().unwrap();
    add(&store_in(&folder.path().join("share/xbomb")), score("ada", 1, 1)).unwrap();
    let mode = |name| fs::metadata(folder.path().join(name)).unwrap().permissions().mode() & 0o777;
    assert_eq!(["share", "share/xbomb"].map(mode), [0o700; 2]);
}

#[test]
fn a_symbolic_link_stays_one_and_a_device_is_never_replaced() {
    let (folder, store) = empty_store();
    let link = folder.path().join("scores.json");
    symlink("synced/mine.json", &link).unwrap();
    for place in 0..2 {
        assert_eq!(add(&store, score("ada", 1, 1)).unwrap(), Some(place));
    }
    assert!(link.is_symlink());
    assert!(folder.path().join("synced/mine.json").is_file());
    assert_eq!(store.scores.peek().unwrap().table(Setup::default()).len(), 2);

    fs::remove_file(&link).unwrap();
    let _socket = std::os::unix::net::UnixListener::bind(folder.path().join("device")).unwrap();
    for target in ["device", "scores.json"] {
        symlink(target, &link).unwrap();
        assert!(store.scores.peek().is_err());
        assert!(add(&store, score("ada", 1, 1)).is_err());
        fs::remove_file(&link).unwrap();
    }
    assert!(folder.path().join("device").exists());
}

#[test]
fn writers_that_race_lose_nothing() {
    let (folder, store) = empty_store();
    let setup = |bombs| Setup::classic(Grid::Square, Level::new(9, 9, bombs).unwrap());
    std::thread::scope(|scope| {
        for bombs in 1..=20 {
            let store = store_in(folder.path());
            scope.spawn(move || {
                store.scores.update(&mut Vec::new(), |scores| scores.add(setup(bombs), score("ada", 1, 1))).unwrap()
            });
        }
    });
    let scores = store.scores.peek().unwrap();
    assert!((1..=20).all(|bombs| scores.table(setup(bombs)).len() == 1));
}

#[test]
fn old_files_of_both_widths_hold_the_same_scores_and_damage_is_told() {
    let wide = include_bytes!("../../../tests/cases/legacy-scores/xbomb4.hi");
    let scores = legacy::parse(wide).unwrap();
    assert_eq!(scores.len(), 14);
    assert_eq!(
        legacy::parse(include_bytes!("../../../tests/cases/legacy-scores/repacked-32bit-xbomb4.hi")),
        Ok(scores)
    );
    assert_eq!(legacy::parse(&[]), Ok(Vec::new()));
    assert!(legacy::parse(&wide[..1199]).unwrap_err().contains("has 1199 bytes"));
    for damaged in [&[0; 1200][..], &[0; 840], &[0x82; 840]] {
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

#[test]
fn the_scores_of_formats_2_to_4_open_whole_and_are_written_as_4() {
    let pairs = Rules::Graded(Grade::Pairs);
    for (set, version, rules) in [("stored-v2", 2, pairs), ("stored-v4", 3, pairs), ("stored-v5", 4, Rules::Fair)] {
        let (folder, store) = empty_store();
        copy_samples(set, folder.path());
        let written = || fs::read_to_string(folder.path().join("scores.json")).unwrap();
        let sample = written();
        let setup = Setup { rules, ..Setup::default() };
        assert_eq!(store.scores.update(&mut Vec::new(), |scores| scores.table(setup).len()).unwrap(), 1);
        assert_eq!(written(), sample.replace(&format!("\"version\": {version}"), "\"version\": 4"));
    }
}

#[test]
fn stored_wins_by_the_first_click_take_no_place_and_stay_in_the_file() {
    let (folder, store) = empty_store();
    let entries = vec![score("lucky", 0, 1); 10];
    let table = serde_json::json!({"grid": "square", "width": 8, "height": 8, "bombs": 10, "rules": "classic", "entries": entries});
    fs::write(folder.path().join("scores.json"), serde_json::json!({"version": 1, "tables": [table]}).to_string())
        .unwrap();
    for time in 1..=11 {
        assert_eq!(add(&store, score("ada", 100 - time, 2)).unwrap(), Some(0));
    }
    assert!(store.scores.peek().unwrap().table(Setup::default()).iter().all(|entry| entry.name == "ada"));
    let written = fs::read_to_string(folder.path().join("scores.json")).unwrap();
    assert_eq!([written.matches("lucky").count(), written.matches("ada").count()], [10, 10]);
}

#[test]
fn the_preferences_of_format_2_and_the_progress_open_whole() {
    let (folder, store) = empty_store();
    copy_samples("stored-v4", folder.path());
    let read = |name: &str| fs::read_to_string(folder.path().join(name)).unwrap();
    let newest = tempfile::tempdir().unwrap();
    copy_samples("stored-v5", newest.path());
    let samples =
        ["preferences.json", "progress.json"].map(|name| fs::read_to_string(newest.path().join(name)).unwrap());
    let add_what_is_new = |preferences: &mut Preferences| {
        assert_eq!(preferences.rules, Some(Rules::SafeStart));
        preferences.rules = Some(Rules::Fair);
        preferences.hides_clock = Some(true);
        preferences.dims_finished = Some(false);
        preferences.cell_size
    };
    let cell_size = store.preferences.update(&mut Vec::new(), add_what_is_new).unwrap();
    let sprints = store.progress.update(&mut Vec::new(), |progress| progress.on(Grid::Square).sprints).unwrap();
    assert_eq!((cell_size, sprints["mixed"]), (Some(24), 12));
    assert_eq!(["preferences.json", "progress.json"].map(read), samples);
    assert_eq!(store_in(newest.path()).preferences.peek().unwrap(), store.preferences.peek().unwrap());
}

#[test]
fn the_grade_of_old_preferences_becomes_part_of_their_rules() {
    let (folder, store) = empty_store();
    copy_samples("stored-v3", folder.path());
    assert_eq!(store.preferences.peek().unwrap().rules, Some(Rules::Graded(Grade::Pairs)));
}
