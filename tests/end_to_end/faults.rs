//! When the machine lets the game down, no score is lost and the player is told.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::CommandExt;
use std::process::Stdio;

use rustix::process::Signal;

use crate::rig::{Ending, GameWindow, Home, Process, XBOMB, Xvfb, wait_until};
use crate::*;

/// A home with fourteen scores, which take more than a kilobyte.
fn home_with_scores() -> Home {
    let home = Home::new();
    Ending::of(home.xbomb("-import").arg(case("legacy-scores/xbomb4.hi"))).quiet();
    home
}

#[test]
fn a_damaged_score_file_is_set_aside_and_a_newer_one_is_left() {
    let screen = Xvfb::new();
    for (contents, kept_as, words, scores) in
        [("{\"version\": 9}", "", "a newer xbomb wrote", None), ("\0\0\0", ".damaged-1", "Set aside as", Some(1))]
    {
        let home = Home::new();
        home.write(Home::SCORES, contents);
        home.run("-hiscore").said(1, "scores.json");
        let game = GameWindow::start(&screen, &mut home.xbomb(SURE_WIN));
        win(&game);
        assert!(shows_alarm(&game));
        assert!(game.close().errors.contains(words));
        assert_eq!(home.read(&format!("{}{kept_as}", Home::SCORES)), contents);
        assert!(scores.is_none_or(|count| home.scores().len() == count));
    }
}

#[test]
fn a_damaged_saved_game_is_set_aside_with_a_message() {
    let screen = Xvfb::new();
    let home = Home::new();
    home.write(Home::SAVED_GAME_V1, "{\"version\":1,\"game\"");
    let game = GameWindow::start(&screen, &mut home.xbomb(""));
    assert!(shows_alarm(&game));
    assert!(game.cells(8).len() == 64);
    game.close().said(0, "Set aside as game-1.json.damaged-1");
}

#[test]
fn a_disk_that_fills_during_a_save_costs_no_stored_score() {
    let screen = Xvfb::new();
    let home = home_with_scores();
    let before = home.read(Home::SCORES);
    let game = GameWindow::start(&screen, &mut home.shell(&format!("ulimit -f 1; exec \"$0\" {SURE_WIN}")));
    win(&game);
    assert!(shows_alarm(&game));
    let ending = game.close();
    assert!(ending.status == Some(1), "{ending:?}");
    assert!(ending.errors.contains("Score not saved: File too large"), "{ending:?}");
    assert_eq!(home.read(Home::SCORES), before);
}

#[test]
fn a_win_that_could_not_be_written_is_written_once_it_can_be_with_no_input() {
    let screen = Xvfb::new();
    let home = Home::new();
    home.write(".local/share", "in the way");
    let game = GameWindow::start(&screen, &mut home.xbomb(SURE_WIN));
    win(&game);
    wait_until("the alarm", || shows_alarm(&game));
    fs::remove_file(home.path(".local/share")).unwrap();
    wait_until("the alarm to go", || !shows_alarm(&game));
    assert_eq!((home.scores().len(), home.run("-history -json").json().len()), (1, 1));
    let ending = game.close();
    assert_eq!((ending.status, ending.errors.matches("Score not saved").count()), (Some(0), 1));
}

#[test]
fn a_kill_in_the_midst_of_writing_the_scores_loses_neither_them_nor_the_win() {
    let screen = Xvfb::new();
    let home = Home::new();
    // So many tables that the draft is there for long enough to be seen.
    let entries = serde_json::json!([{"name": "ada", "milliseconds": 1, "date": 1}]);
    let table = |bombs| serde_json::json!({"grid": "hexagon", "width": 99, "height": 99, "bombs": bombs, "rules": "classic", "entries": entries});
    home.write(
        Home::SCORES,
        serde_json::json!({"version": 1, "tables": (1..=3000).map(table).collect::<Vec<_>>()}).to_string(),
    );
    let stored = || home.read(Home::SCORES).matches("milliseconds").count();
    let drafts = || {
        let files = fs::read_dir(home.path(".local/share/xbomb")).unwrap().flatten();
        // The draft of a new history is far smaller.
        files
            .filter(|file| {
                file.path().extension() == Some("new".as_ref()) && file.metadata().is_ok_and(|found| found.len() > 99)
            })
            .count()
    };
    let was_cut_short = |width: u32| {
        let before = stored();
        let game = GameWindow::start(&screen, &mut home.xbomb(&sure_win(width)));
        let length = || fs::metadata(home.path(Home::SCORES)).unwrap().len();
        let old_length = length();
        let old_drafts = drafts();
        type_win(&game);
        while drafts() == old_drafts && length() == old_length {}
        game.process.signal(Signal::KILL);
        assert_eq!(game.process.ending().status, None);
        let was_cut_short = length() == old_length;
        assert_eq!(stored(), before + usize::from(!was_cut_short));
        GameWindow::start(&screen, &mut home.xbomb("")).close().quiet();
        assert_eq!(stored(), before + 1);
        was_cut_short
    };
    assert!((3..60).any(was_cut_short), "no kill came during a write");
}

#[test]
fn with_a_read_only_or_missing_home_the_game_still_runs() {
    const NOBODY: u32 = 65534;
    let screen = Xvfb::new();
    let home = Home::new();
    Ending::of(home.command("cp").args([XBOMB, "xbomb"])).quiet();
    fs::set_permissions(home.root(), fs::Permissions::from_mode(0o555)).unwrap();
    for (folder, line) in [("", SURE_WIN), ("missing", SURE_WIN), ("", LONG_GAME)] {
        let mut command = home.command(home.path("xbomb"));
        command.args(line.split(' ')).env("HOME", home.path(folder));
        // Nothing is read-only to root.
        if rustix::process::geteuid().is_root() {
            command.uid(NOBODY).gid(NOBODY);
        }
        let game = GameWindow::start(&screen, &mut command);
        if line == SURE_WIN {
            win(&game)
        } else {
            click_middle(&game)
        }
        assert!(shows_alarm(&game));
        let ending = game.close();
        assert!(ending.status == Some(1), "{ending:?}");
        assert!(ending.errors.contains("not saved: Permission denied"), "{ending:?}");
    }
    fs::set_permissions(home.root(), fs::Permissions::from_mode(0o755)).unwrap();
}

#[test]
fn endless_input_is_refused_within_256_megabytes() {
    let home = Home::new();
    let run = |script: &str| Ending::of(&mut home.shell(&format!("ulimit -v 262144; {script}")));
    for (script, status, words) in [
        ("\"$0\" -board /dev/zero", 2, "it is no board or screenshot"),
        ("tr '\\0' . </dev/zero | \"$0\" -board -", 2, "a line may take 2 MB at most"),
        ("tr '\\0' . </dev/zero | \"$0\" -analyse -", 1, "a line may take 2 MB at most"),
        ("yes '' | \"$0\" -analyse -", 1, "8 MB at most"),
        ("\"$0\" -import /dev/zero", 1, "larger than the limit"),
        ("XENVIRONMENT=/dev/zero \"$0\" -resources", 0, "the limit of 4 MB"),
        ("\"$0\" -resources -fn /dev/zero", 0, "the limit of 64 MB"),
        (
            "mkdir xbomb; ln -s /dev/zero xbomb/scores.json; XDG_DATA_HOME=$HOME \"$0\" -hiscore",
            1,
            "not a regular file",
        ),
    ] {
        run(script).said(status, words);
    }
}

#[test]
fn stored_files_that_are_full_of_junk_are_told_within_256_megabytes() {
    let screen = Xvfb::new();
    let home = Home::new();
    let junk = format!("{{\"junk\": [{}0]}}", "0,".repeat(8_000_000));
    home.write(Home::SCORES, format!("{{\"version\": 1, \"tables\": [{junk}]}}"));
    home.write(Home::SAVED_GAME_V1, format!("{{\"version\": 1, \"game\": {junk}}}"));
    Ending::of(&mut home.shell("ulimit -v 262144; \"$0\" -hiscore")).said(1, "damaged file");
    GameWindow::start(&screen, &mut home.shell("ulimit -v 262144; exec \"$0\"")).close().said(0, "Set aside");
}

#[test]
fn a_closed_or_full_output_is_no_crash() {
    let screen = Xvfb::new();
    let home = home_with_scores();
    let mut dealer = Process::start(home.xbomb("-deal 1000000000").stdout(Stdio::piped()).stderr(Stdio::piped()));
    dealer.0.stdout = None;
    dealer.ending().quiet();
    Ending::of(&mut home.shell("\"$0\" -hiscore >&- 2>&-")).quiet();
    Ending::of(&mut home.shell("\"$0\" -hiscore >/dev/full")).said(1, "No space left on device");

    let mut game = GameWindow::start(&screen, &mut home.xbomb(""));
    game.process.0.stdout = None;
    game.type_text("hh");
    assert_eq!(game.cells(8).len(), 64);
    game.close().quiet();
}
