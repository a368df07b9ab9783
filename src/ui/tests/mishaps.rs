//! Fails or kills every file operation in turn, and then looks at what the next runs find.

use std::collections::HashSet;

use super::rig::Rig;
use crate::coach::{Outcome, PastGame};
use crate::deal::{Dice, Seed};
use crate::game::{Setup, Stage};
use crate::recording::MouseButton::Left;
use crate::recording::Playback;
use crate::store::faults::{self, Mishap};
use crate::store::tests::desk::store_in;
use crate::store::{GameId, ReplayName, Scores, replay_file};
use crate::ui::input::Key;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Happening {
    Begin,
    Win,
    Lose,
    Restart,
    Undo,
    Rename,
}

/// Every story has a win, a new name, a loss, a restart that is undone and one that is not.
fn story(seed: u64) -> Vec<Happening> {
    use Happening::*;
    let mut games: Vec<&[Happening]> = vec![
        &[Begin, Win, Rename, Restart],
        &[Begin, Lose, Undo, Win, Restart],
        &[Begin, Restart, Undo, Win, Restart],
        &[Begin, Restart],
    ];
    let mut dice = Dice::new(Seed::new(seed));
    let mut deeds = Vec::new();
    while !games.is_empty() {
        deeds.extend(games.remove(dice.below(games.len() as u32) as usize));
    }
    deeds.push(Begin);
    deeds
}

/// A game as the player knows it.
#[derive(Debug)]
struct Known {
    id: GameId,
    stage: Stage,
    is_ranked: bool,
    name: &'static str,
    /// Whether it had begun, and whether it had ended, before anything went wrong.
    began_safely: bool,
    ended_safely: bool,
}

fn act(rig: &mut Rig, deed: Happening) {
    let layout = rig.session().game().layout().cloned();
    let cells = rig.board().cells();
    match deed {
        Happening::Begin => rig.click(Left, 27),
        Happening::Win => {
            for cell in cells {
                if !layout.as_ref().unwrap().is_bomb(cell) && !rig.session().game().position().is_open(cell) {
                    rig.click(Left, cell.0);
                }
            }
        }
        Happening::Lose => {
            rig.click(Left, rig.board().cells().find(|&cell| layout.as_ref().unwrap().is_bomb(cell)).unwrap().0)
        }
        Happening::Restart => rig.type_text("n"),
        Happening::Undo => rig.type_text("u"),
        Happening::Rename => {
            rig.press_key(Key::Enter);
            rig.type_text("bob");
            rig.press_key(Key::Enter);
        }
    }
    rig.now.0 += 100;
}

/// What the store held at some moment.
#[derive(Default)]
struct Stock {
    history: Vec<PastGame>,
    scores: Scores,
}

/// Plays until the story ends, or the program is killed. Returns the games, and what was stored before the mishap.
fn play(rig: &mut Rig, deeds: &[Happening], mishap: Mishap) -> (Vec<Known>, Stock) {
    let mut games: Vec<Known> = Vec::new();
    let mut held = Stock::default();
    for &deed in deeds {
        let before = rig.play().games.id();
        act(rig, deed);
        let is_safe = !faults::has_struck();
        let id = if rig.session().game().is_over() { before } else { rig.play().games.id() };
        let is_ranked = rig.session().unranked().is_none();
        if rig.stage() == Stage::Playing && games.iter().all(|game| game.id != id) {
            games.push(Known {
                id,
                stage: Stage::Playing,
                is_ranked,
                name: "",
                began_safely: is_safe,
                ended_safely: false,
            });
        }
        if let Some(game) = games.last_mut()
            && matches!(deed, Happening::Win | Happening::Lose | Happening::Rename)
        {
            game.stage = rig.stage();
            game.name = if rig.ui.settings().player == "bob" { "bob" } else { "ada" };
            game.ended_safely = is_safe;
        }
        if is_safe {
            held = faults::spared(|| Stock { history: rig.history(), scores: rig.scores() });
        } else if mishap == Mishap::Killed {
            rig.kill();
            return (games, held);
        }
    }
    rig.quit();
    (games, held)
}

fn check(rig: &Rig, games: &[Known], held: &Stock, mishap: Mishap) {
    let store = store_in(rig.home());
    let replays = store.history.replays().unwrap();
    let history = rig.history();
    let scores = rig.scores();
    let waiting: Vec<_> = store.games.slots().into_iter().filter_map(|slot| store.games.peek(slot)).collect();
    let found: Vec<u64> = history.iter().map(|game| game.number).chain(waiting.iter().map(|game| game.id.0)).collect();
    assert_eq!(found.len(), HashSet::<&u64>::from_iter(&found).len(), "a game is there twice");
    assert!(found.iter().all(|&id| games.iter().any(|game| game.id.0 == id)), "a game that was never played");
    assert!(held.history.iter().all(|game| history.contains(game)), "a line is gone");
    assert!(held.scores.entries().all(|old| scores.entries().any(|score| score.game == old.game)), "a score is gone");
    assert_eq!(replays.list().len(), history.len());
    // One failure costs nothing. A full disk or a kill may cost what was never written.
    let is_passing = matches!(mishap, Mishap::FailsOnce | Mishap::PanicsOnce);
    for game in games {
        let entry = history.iter().find(|entry| entry.number == game.id.0);
        let own_scores: Vec<_> = scores.entries().filter(|score| score.game == Some(game.id)).collect();
        assert!(found.contains(&game.id.0) || !(game.began_safely || is_passing), "{game:?} is gone");
        assert!(
            game.stage == Stage::Playing || mishap == Mishap::Killed || waiting.iter().all(|own| own.id != game.id),
            "{game:?} can go on"
        );
        let Some(entry) = entry else {
            assert!(own_scores.is_empty(), "{game:?}");
            assert!(!game.ended_safely, "{game:?}");
            continue;
        };
        let replay = replay_file::read(&replays.path(ReplayName::of(entry))).unwrap();
        let is_ranked_win = entry.summary.outcome == Outcome::Won && game.is_ranked;
        assert_eq!(own_scores.len(), usize::from(is_ranked_win), "{game:?}");
        assert!(own_scores.iter().all(|score| score.name == replay.player), "{game:?}");
        if game.stage != Stage::Playing && (game.ended_safely || is_passing) {
            assert_eq!((Playback::of(&replay).game().stage(), replay.player.as_str()), (game.stage, game.name));
        }
    }
}

fn try_every_operation(mishap: Mishap, seed: u64) {
    let deeds = story(seed);
    for operation in 0.. {
        let mut rig = Rig::of(Setup::default());
        faults::plan(operation, mishap);
        let (games, held) = play(&mut rig, &deeds, mishap);
        if !faults::has_struck() {
            faults::repair();
            return assert!(operation > 100 && games.len() == 6, "{operation} {games:?}");
        }
        println!("{mishap:?} at operation {operation} of story {seed}");
        // The recovery is itself cut short, somewhere.
        faults::plan(operation % 17, Mishap::Killed);
        rig.next_run().kill();
        faults::repair();
        rig.next_run().quit();
        check(&rig, &games, &held, mishap);
    }
}

#[test]
fn a_kill_at_any_operation_leaves_each_game_once_and_loses_nothing_stored() {
    try_every_operation(Mishap::Killed, 1);
}

#[test]
fn one_failed_operation_costs_nothing() {
    try_every_operation(Mishap::FailsOnce, 2);
}

#[test]
fn a_panic_in_the_store_costs_nothing() {
    try_every_operation(Mishap::PanicsOnce, 3);
}

#[test]
fn a_disk_that_fills_at_any_operation_brings_no_ended_game_back() {
    try_every_operation(Mishap::DiskFills, 4);
}

#[test]
fn a_game_that_went_on_unsaved_resumes_unranked_and_one_that_was_lost_is_entered_as_lost() {
    for is_lost in [false, true] {
        let mut rig = Rig::of(Setup::default());
        act(&mut rig, Happening::Begin);
        faults::plan(0, Mishap::DiskFills);
        if is_lost {
            act(&mut rig, Happening::Lose)
        } else {
            rig.type_text("o")
        }
        rig.quit();
        faults::repair();
        let next = rig.next_run();
        let outcomes: Vec<_> = next.history().iter().map(|game| game.summary.outcome.word()).collect();
        assert_eq!(outcomes, if is_lost { vec!["lost"] } else { vec![] });
        assert_eq!((next.session().is_under_way(), next.session().unranked().is_some()), (!is_lost, !is_lost));
    }
}

#[test]
fn a_win_on_a_full_disk_is_not_called_a_best_and_the_next_window_says_if_it_was_lost() {
    for was_full_from_the_start in [false, true] {
        let mut rig = Rig::of(Setup::default());
        if was_full_from_the_start {
            // The journal's folder and its empty file are all that there is room for.
            faults::plan(2, Mishap::DiskFills);
        }
        act(&mut rig, Happening::Begin);
        faults::plan(0, Mishap::DiskFills);
        act(&mut rig, Happening::Win);
        assert!(rig.shows("Not saved yet"));
        assert!(rig.shows("keeps trying"));
        rig.quit();
        faults::repair();
        let mut next = rig.next_run();
        assert!(next.shows("Your last win is lost"), "{was_full_from_the_start}");
        next.quit();
        assert!(!next.next_run().shows("lost"));
    }
}
