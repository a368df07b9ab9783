use super::rig::{Rig, SMALL};
use crate::explain::{Chain, Goal, Pattern};
use crate::game::{Position, Seen, Setup, Stage};
use crate::grid::{Cell, Grid};
use crate::mouse::MouseButton::{self, Left, Middle, Right};
use crate::paint::Content;
use crate::solver::{Budget, Odds};
use crate::ui::command::Command;
use crate::ui::input::{Key, PointerEvent};
use crate::ui::screens::LESSONS;
use crate::words;

fn choose(rig: &mut Rig, label: &str) {
    rig.choose(label);
    rig.finish_jobs();
}

fn click(rig: &mut Rig, button: MouseButton, cell: Cell) {
    rig.click_at(button, rig.ui.scene(rig.now).board.unwrap().middle_of(cell));
}

/// The position in the window, from what is drawn alone.
fn seen(rig: &Rig, bombs: u32) -> Position {
    let scene = rig.ui.scene(rig.now).board.unwrap();
    let seen = |cell| match scene.look_of(cell).content {
        Content::Number(number) => Seen::Open(number),
        Content::Mark => Seen::Marked,
        _ => Seen::Covered,
    };
    Position { board: scene.board(), bombs, seen: scene.board().cells().map(seen).collect() }
}

#[test]
fn the_first_lesson_is_won_by_doing_as_it_says_with_all_three_buttons() {
    for grid in Grid::ALL {
        let mut rig = Rig::of(Setup::default());
        rig.type_text("l");
        for label in [words::grid(grid), "The rules"] {
            choose(&mut rig, label);
        }
        let mut used = Vec::new();
        while !rig.shows("you have won") {
            let asks = [("Right-click", Right), ("middle button", Middle), ("Left-click", Left)];
            let (_, button) = asks.into_iter().find(|(words, _)| rig.shows(words)).unwrap();
            let scene = rig.ui.scene(rig.now).board.unwrap();
            let is_meant = |&cell: &Cell| {
                matches!(
                    (scene.look_of(cell).content, button),
                    (Content::ProvedBomb, Right) | (Content::FirstNumber(_), Middle) | (Content::Safe, Left)
                )
            };
            click(&mut rig, button, scene.board().cells().find(is_meant).unwrap());
            used.push(button);
            assert!(used.len() < 30);
        }
        assert!([Left, Middle, Right].iter().all(|button| used.contains(button)), "{grid:?}");
        choose(&mut rig, "Leave");
        assert!(rig.shows("The rules Done"));
    }
}

#[test]
fn every_lesson_sets_positions_of_its_pattern_accepts_a_proved_answer_and_explains_a_wrong_one() {
    for (grid, pattern) in
        Grid::ALL.into_iter().flat_map(|grid| LESSONS.into_iter().flatten().map(move |pattern| (grid, pattern)))
    {
        let mut rig = Rig::of(Setup::default());
        let title = words::pattern(pattern).to_owned();
        rig.type_text("l");
        for label in [words::grid(grid), &title] {
            choose(&mut rig, label);
        }
        while rig.shows("an example") {
            rig.press_key(Key::Enter);
            rig.finish_jobs();
        }
        for round in 0..6 {
            assert_eq!(rig.opened().last(), Some(&Command::Practise(grid, Some(pattern))), "round {round}");
            let position = seen(
                &rig,
                match pattern {
                    Pattern::WhatIf => 15,
                    Pattern::AllFound | Pattern::NoRoom => 6,
                    _ => 8,
                },
            );
            let step = Chain::to(Goal::AnyStep, &position, &mut Budget::for_analysis()).unwrap().steps.remove(0);
            assert_eq!(step.pattern(), pattern);
            let (cell, is_bomb) = step.findings()[0];
            let [right, wrong] = if is_bomb { [Right, Left] } else { [Left, Right] };
            if round == 0 {
                click(&mut rig, wrong, cell);
                assert!(rig.shows("That cell is") && rig.opened().last() == Some(&Command::Why));
                rig.press_key(Key::Escape);
            }
            click(&mut rig, right, cell);
            assert!(
                rig.shows("Right: ") && rig.shows(&if round < 5 { format!("{round} of 5") } else { "Done".into() }),
                "{grid:?} {pattern:?}"
            );
            rig.type_text("?");
            rig.finish_jobs();
        }
    }
}

#[test]
fn practice_leaves_the_game_waiting_and_answers_a_guess_with_a_layout_against_it() {
    let mut rig = Rig::playing(SMALL);
    rig.point(PointerEvent::Moved(rig.spot(10)));
    rig.type_text("??");
    rig.finish_jobs();
    choose(&mut rig, "Practise this");
    rig.wait(5000);
    let position = seen(&rig, 8);
    let odds = Odds::of(&position, &mut Budget::for_analysis()).unwrap();
    let doubtful =
        position.board.cells().find(|&cell| odds.at(cell).is_some_and(|chance| chance.fract() > 0.0)).unwrap();
    click(&mut rig, Left, doubtful);
    assert!(
        rig.shows("That is a guess. These bombs fit every number")
            && rig.look(doubtful.0).content == Content::Supposed(true)
    );
    for _ in 0..2 {
        rig.press_key(Key::Escape);
    }
    assert_eq!((rig.opened(), rig.stage(), rig.session().milliseconds(rig.now)), (vec![], Stage::Playing, 0));
}
