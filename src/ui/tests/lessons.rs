//! The course, the puzzles, the mistakes and the sprint.

use super::rig::Rig;
use crate::clicks::Planner;
use crate::coach::sample_player::{Planted, SampleWin};
use crate::game::{Layout, Move, Position, Seen, Setup};
use crate::grid::Grid;
use crate::paint::{Content, Ring};
use crate::recording::MouseButton::{Left, Right};
use crate::solver::{Budget, Odds};
use crate::store::tests::desk::{copy_samples, store_in};
use crate::store::{Feat, Progress};
use crate::training::{Challenge, Puzzle, Topic};
use crate::ui::command::Command;
use crate::ui::input::{Input, Key, PointerEvent};
use crate::ui::screen_kind::ScreenKind;
use crate::ui::screens::DealOptions;

fn on(grid: Grid) -> Rig {
    Rig::of(Setup { grid, ..Setup::default() })
}

fn progress(rig: &Rig) -> Progress {
    store_in(rig.home()).progress.peek().unwrap()
}

/// As the board shows it, which is all that a player has.
fn shown(rig: &Rig) -> Position {
    let scene = rig.ui.scene(rig.now).board.unwrap();
    let left = rig
        .texts()
        .into_iter()
        .find_map(|(text, ..)| text.split_once(" bomb")?.0.rsplit(' ').next()?.parse::<u32>().ok())
        .unwrap();
    let mut seen = Vec::new();
    for cell in scene.board().cells() {
        seen.push(match scene.look_of(cell).content {
            Content::Number(number) | Content::FirstNumber(number) | Content::SecondNumber(number) => {
                Seen::Open(number)
            }
            Content::Mark => Seen::Marked,
            _ => Seen::Covered,
        });
    }
    let marks = seen.iter().filter(|&&own| own == Seen::Marked).count() as u32;
    Position::new(scene.board(), left + marks, seen).unwrap()
}

fn puzzle(rig: &Rig) -> Puzzle {
    Puzzle::of(shown(rig), &mut Budget::for_analysis()).unwrap().unwrap()
}

fn play(rig: &mut Rig, played: Move) {
    let (x, y) = rig.ui.scene(rig.now).board.unwrap().board().place(played.cell());
    rig.click_at(if matches!(played, Move::Mark(_)) { Right } else { Left }, rig.spot_on_top(x, y));
}

fn enter(rig: &mut Rig) {
    rig.press_key(Key::Enter);
    rig.finish_jobs();
}

/// With all its moves.
fn answer_rightly(rig: &mut Rig) {
    rig.wait(300);
    let puzzle = puzzle(rig);
    if puzzle.challenge == Challenge::Guess {
        rig.type_text("g");
    }
    play(rig, Move::Open(puzzle.answers[0]));
    if rig.shows("Find the next one") {
        answer_rightly(rig);
    }
}

fn answer_wrongly(rig: &mut Rig) {
    rig.wait(300);
    let Puzzle { position, answers, .. } = puzzle(rig);
    play(
        rig,
        Move::Open(
            position
                .board()
                .cells()
                .find(|&cell| position.seen()[cell] == Seen::Covered && !answers.contains(&cell))
                .unwrap(),
        ),
    );
}

/// Takes one step in whatever the lesson shows.
fn go_on(rig: &mut Rig) {
    rig.wait(300);
    if rig.shows("Open all safe cells in") {
        let position = shown(rig);
        let odds = Odds::of(&position, &mut Budget::for_analysis()).unwrap();
        let layout = Layout::from_fn(position.board(), |cell| odds.at(cell) == Some(1.0));
        let line = Planner::new(&layout).shortest(&position, &mut Budget::for_analysis()).unwrap();
        return play(rig, line.clicks[0]);
    }
    let scene = rig.ui.scene(rig.now).board.unwrap();
    let ringed = scene.board().cells().find(|&cell| scene.look_of(cell).ring != Ring::None);
    match ringed {
        _ if rig.shows("Next") || rig.shows("Finish") || rig.shows("Example, ") => enter(rig),
        Some(cell) if scene.look_of(cell).ring == Ring::Proof => play(rig, Move::Mark(cell)),
        Some(cell) => play(rig, Move::Open(cell)),
        None => {
            let puzzle = puzzle(rig);
            let own = puzzle
                .chain
                .and_then(|chain| chain.steps.last()?.findings().into_iter().find(|&(_, is_bomb)| !is_bomb));
            play(rig, Move::Open(own.map_or(puzzle.answers[0], |(cell, _)| cell)));
        }
    }
}

#[test]
fn the_whole_course_can_be_taken_on_every_grid_and_ends() {
    for grid in Grid::ALL {
        let mut rig = on(grid);
        rig.choose("Learn");
        enter(&mut rig);
        for _ in 0..600 {
            if rig.opened().contains(&ScreenKind::Lesson) {
                go_on(&mut rig);
            }
        }
        assert!(rig.shows("You have finished the course"), "{grid:?} {:?}", rig.texts());
        assert_eq!(progress(&rig).lessons.len(), Topic::course(grid).len());
        rig.choose("Play a game");
        assert!(rig.opened().is_empty());
        assert!(rig.board().grid() == grid);
    }
}

#[test]
fn help_or_a_wrong_click_earns_nothing_and_the_board_stays_still() {
    let mut rig = on(Grid::Square);
    rig.type_text("l");
    rig.choose("No room");
    assert!(rig.ui.scene(rig.now).board.is_some(), "the example needs no search");
    while rig.shows("Example, ") {
        enter(&mut rig);
    }
    let place = rig.ui.scene(rig.now).board.unwrap().projection();
    let safe = puzzle(&rig).answers[0];
    play(&mut rig, Move::Open(safe));
    assert!(!rig.shows("Right."), "it was meant for the example");
    answer_wrongly(&mut rig);
    enter(&mut rig);
    rig.choose("Show me");
    rig.press_key(Key::Escape);
    go_on(&mut rig);
    assert!(rig.shows("Right."));
    assert!(progress(&rig).lessons.is_empty());
    assert_eq!(rig.ui.scene(rig.now).board.unwrap().projection(), place);
    rig.copy();
    assert!(rig.shows("opied"));
    assert_eq!(rig.ui.scene(rig.now).board.unwrap().projection(), place);
}

#[test]
fn each_answer_waits_for_the_player_and_moves_the_rating_and_a_wrong_one_comes_back() {
    let mut rig = on(Grid::Hexagon);
    rig.ui.start_with(Command::Puzzles);
    rig.wait(0);
    rig.finish_jobs();
    answer_rightly(&mut rig);
    rig.wait(5000);
    assert!(rig.jobs.is_empty() && rig.shows("Right."));
    enter(&mut rig);
    let missed = shown(&rig);
    answer_wrongly(&mut rig);
    rig.wait(5000);
    assert!(rig.jobs.is_empty());
    assert!(rig.shows("Explain"));
    let ratings = progress(&rig).on(Grid::Hexagon).ratings;
    assert!(ratings[0] > 1000, "{ratings:?}");
    assert!(ratings[1] < ratings[0], "{ratings:?}");

    rig.press_key(Key::Escape);
    rig.type_text("l");
    rig.choose("Your mistakes");
    rig.finish_jobs();
    let again = shown(&rig);
    assert!(again != missed);
    assert!(again.bombs() == missed.bombs());
}

#[test]
fn a_sprint_lasts_three_minutes_less_its_misses() {
    let mut rig = on(Grid::Triangle);
    rig.type_text("l");
    rig.choose("Sprint");
    for answer in [answer_rightly, answer_wrongly, answer_rightly] {
        rig.finish_jobs();
        rig.wait(1700);
        answer(&mut rig);
        rig.wait(1500);
    }
    rig.finish_jobs();
    rig.wait(163_000);
    assert!(rig.shows("0:01"), "{:?}", rig.texts());
    rig.wait(1000);
    assert!(rig.shows("You solved 2 puzzles."));
    assert!(rig.shows("Go through the misses"));
    assert_eq!(progress(&rig).on(Grid::Triangle).sprints["mixed"], 2);
}

#[test]
fn the_clock_of_a_sprint_runs_exactly_while_its_puzzle_shows() {
    let mut rig = on(Grid::Square);
    rig.type_text("l");
    rig.choose("Sprint");
    rig.finish_jobs();
    rig.point(PointerEvent::Left);
    rig.run(Command::Help);
    rig.wait(60_000);
    rig.press_key(Key::Escape);
    rig.wait(10_000);
    assert!(rig.shows("2:50"), "{:?}", rig.texts());
    rig.send(Input::Hidden);
    rig.wait(60_000);
    rig.send(Input::Shown);
    rig.wait(10_000);
    assert!(rig.shows("2:40"), "{:?}", rig.texts());
}

#[test]
fn p_and_escape_pause_a_sprint_and_hide_its_puzzle() {
    let mut rig = Rig::playing(super::rig::SMALL);
    rig.type_text("l");
    rig.choose("Sprint");
    rig.finish_jobs();
    answer_rightly(&mut rig);
    rig.wait(300);
    rig.finish_jobs();
    rig.wait(0);
    for key in [Key::Char('p'), Key::Escape] {
        rig.wait(4900);
        rig.press_key(key);
        rig.wait(60_000);
        assert!(rig.ui.scene(rig.now).board.is_none());
        rig.press_key(key);
    }
    assert!(rig.shows("2:50"), "{:?}", rig.texts());
}

#[test]
fn the_pause_key_does_not_close_the_editor() {
    let mut rig = Rig::playing(super::rig::SMALL);
    rig.run(Command::Edit);
    rig.run(Command::Pause);
    rig.run(Command::Pause);
    assert_eq!(rig.opened(), [ScreenKind::Editor]);
}

#[test]
fn a_blunder_in_a_game_becomes_a_puzzle_once_and_leads_back_to_its_moment() {
    let mut rig = Rig::playing(super::rig::SMALL);
    rig.wait(2000);
    rig.click(Left, 9);
    rig.type_text("lll");
    assert_eq!(progress(&rig).mistakes.len(), 1);
    rig.choose("Your mistakes");
    rig.finish_jobs();
    assert!(rig.shows("at 0:02, you opened a bomb here"), "{:?}", rig.texts());
    answer_wrongly(&mut rig);
    rig.choose("See the game");
    rig.finish_jobs();
    assert!(rig.shows("Blunder · The numbers proved"), "{:?}", rig.texts());
}

#[test]
fn a_mistake_comes_back_at_growing_intervals_until_it_is_solved_quickly() {
    const DAY: i64 = 24 * 3600;
    let mut progress = Progress::default();
    let repeated = |is_quick| Feat::Repeated { position: "x".into(), is_quick };
    progress.take(Feat::Failed("x".into()), 0);
    progress.take(repeated(true), 10);
    assert_eq!([DAY - 1, DAY].map(|now| progress.due(now).len()), [0, 1]);
    progress.take(repeated(false), DAY);
    assert_eq!([4 * DAY - 1, 4 * DAY].map(|now| progress.due(now).len()), [0, 1]);
    progress.take(repeated(true), 4 * DAY);
    assert!(progress.mistakes.is_empty());
}

#[test]
fn lessons_carry_over_from_the_preferences_once_and_a_reset_forgets_them() {
    let mut rig = on(Grid::Square);
    copy_samples("stored-v3", rig.home());
    let old = store_in(rig.home()).preferences.peek().unwrap().lessons.unwrap();
    rig.type_text("lll");
    assert!(!old.is_empty());
    assert!(progress(&rig).lessons == old);
    rig.press_key(Key::End);
    rig.choose("Reset my progress");
    assert_eq!(progress(&rig).lessons, old);
    assert!(rig.shows("your sprint bests"));
    rig.press_key(Key::Tab);
    rig.press_key(Key::Enter);
    rig.type_text("ll");
    assert!(progress(&rig).lessons.is_empty());
    rig.type_text("u");
    assert_eq!(progress(&rig).lessons, old);
}

#[test]
fn the_invitation_stays_until_the_player_plays_or_learns() {
    let mut rig = Rig::with(DealOptions { is_first_start: true, ..DealOptions::default() }, &[], super::rig::SCREEN);
    rig.choose("Learn to play");
    assert_eq!(rig.opened(), [ScreenKind::Learn]);
    rig.press_key(Key::Escape);
    assert!(!rig.shows("Learn to play"));
    assert!(rig.shows("Hint"));
    assert_eq!(store_in(rig.home()).preferences.peek().unwrap().is_new, Some(false));
}

fn puzzling(rig: &mut Rig) {
    rig.run(Command::Puzzles);
    rig.finish_jobs();
}

#[test]
fn a_new_puzzle_takes_no_input_before_it_can_be_seen_and_is_the_same_after_leaving() {
    let mut rig = on(Grid::Square);
    puzzling(&mut rig);
    let first = puzzle(&rig);
    rig.type_text("g");
    play(&mut rig, Move::Open(first.answers[0]));
    assert!(progress(&rig).on(Grid::Square).ratings.is_empty());
    rig.press_key(Key::Escape);
    puzzling(&mut rig);
    assert_eq!(puzzle(&rig), first);
}

#[test]
fn a_first_rating_comes_from_the_player_s_wins_and_puzzles_can_be_made_harder() {
    let mut rig = on(Grid::Hexagon);
    rig.enter((0..3).map(|seed| SampleWin::of(Grid::Hexagon, seed).played(Planted::Nothing)));
    puzzling(&mut rig);
    assert!(progress(&rig).on(Grid::Hexagon).skill.rating() > 1700);
    answer_rightly(&mut rig);
    rig.choose("Harder");
    rig.finish_jobs();
    assert!(rig.shows("set harder"), "{:?}", rig.texts());
    assert_eq!(progress(&rig).on(Grid::Hexagon).lean, 200);
}
