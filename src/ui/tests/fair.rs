//! Fair games in the window.

use super::rig::Rig;
use crate::coach::Review;
use crate::deal::Seed;
use crate::game::{Game, Layout, Move, Preset, Rules, Seen, Setup, Stage};
use crate::grid::{Cell, Grid};
use crate::paint::Content;
use crate::recording::{Device, Event, Playback, Recording};
use crate::review::{Judgement, Verdict, judge};
use crate::solver::{Budget, Deduction};
use crate::telling::{Claim, Inquiry};
use crate::time::Time;
use crate::ui::command::Command;
use crate::ui::screen::Outbox;
use crate::ui::screens::study::advice::Advice;
use crate::ui::screens::study::cells;

fn begun() -> Rig {
    let mut rig = Rig::of(Setup { grid: Grid::Square, level: Preset::Difficult.level(), rules: Rules::Fair });
    open(rig.board().centre(), &mut rig);
    rig
}

fn open(cell: Cell, rig: &mut Rig) {
    rig.run(Command::Move(Move::Open(cell), Device::Mouse));
}

/// The covered cells that are known to be so. None stands for the undecided.
fn covered(is_bomb: Option<bool>, rig: &Rig) -> Vec<Cell> {
    let position = rig.session().game().position();
    let deduction = Deduction::complete(position, &mut Budget::for_analysis()).unwrap();
    rig.board().cells().filter(|&cell| !position.is_open(cell) && deduction.certain(cell) == is_bomb).collect()
}

#[test]
fn a_forced_guess_at_a_bomb_is_safe_and_the_journal_follows() {
    let mut rig = begun();
    while let Some(&safe) = covered(Some(false), &rig).first() {
        open(safe, &mut rig);
    }
    rig.run(Command::Hint);
    rig.finish_jobs();
    assert!(rig.headline().contains("In a fair game, that is safe"), "{}", rig.headline());
    let dealt = rig.session().game().layout().unwrap().clone();
    open(covered(None, &rig).into_iter().find(|&cell| dealt.is_bomb(cell)).unwrap(), &mut rig);
    assert!(!matches!(rig.stage(), Stage::Lost { .. }));
    assert_eq!(rig.headline(), "You had to guess there, so it was safe.");
    let journals = rig.journals();
    assert_eq!(journals.len(), 1);
    assert_eq!(journals[0].setup().rules, Rules::Fair);
    assert_eq!(Playback::of(&journals[0]).game().position(), rig.session().game().position());
}

#[test]
fn a_needless_guess_at_a_safe_cell_loses_and_the_card_says_why() {
    let mut rig = begun();
    assert!(!covered(Some(false), &rig).is_empty());
    let dealt = rig.session().game().layout().unwrap().clone();
    let fatal = covered(None, &rig).into_iter().find(|&cell| !dealt.is_bomb(cell)).unwrap();
    rig.run(Command::Why);
    open(fatal, &mut rig);
    rig.finish_jobs();
    assert!(rig.shows("a needless guess, which in a fair game is a bomb"), "{:?}", rig.texts());
    rig.choose("Close");
    open(fatal, &mut rig);
    rig.finish_jobs();
    assert_eq!(rig.stage(), Stage::Lost { fatal });
    assert!(rig.shows("a needless guess is always a bomb"), "{:?}", rig.texts());
}

#[test]
fn advice_stays_true_of_a_cell_that_an_undone_move_has_settled() {
    let mut game = Game::new("square 5x2 2\no.*..\n....*".parse::<Layout>().unwrap());
    game.play(Move::Open(Cell(0)));
    game.play(Move::Open(Cell(7)));
    game.undo();
    let budget = &mut Budget::for_analysis();
    let inquiry = Inquiry::about(&game, Rules::Fair);
    let hinted = inquiry.next_move(Cell(2), budget).unwrap().unwrap().cell;
    assert!(!game.layout().unwrap().is_bomb(hinted));
    let claims = &inquiry.why(Cell(2), budget).unwrap().slides[0].claims;
    assert_eq!(claims, &[Claim::BeyondTheRule { has_undone: true, is_bomb: true }]);
}

#[test]
fn odds_are_given_only_for_the_certain_cells() {
    let mut rig = begun();
    rig.run(Command::Odds);
    rig.finish_jobs();
    let percents = rig.play().advice.percents().unwrap();
    for (is_bomb, percent) in [(Some(false), Some(0)), (Some(true), Some(100)), (None, None)] {
        let cells = covered(is_bomb, &rig);
        assert!(!cells.is_empty());
        assert!(cells.iter().all(|&cell| percents[cell] == percent), "{percent:?}");
    }
}

#[test]
fn why_ticks_the_cell_that_the_verdict_names_and_proves_it() {
    let rig = begun();
    let game = rig.session().game();
    let budget = &mut Budget::for_review();
    let guesses = covered(None, &rig);
    assert!(guesses.len() > 100);
    for &guess in guesses.iter().step_by(7) {
        let Verdict::Needless { safe, .. } = Verdict::of(game.position(), guess, budget).unwrap() else { panic!() };
        let why = Inquiry::about(game, Rules::Fair).why(guess, budget).unwrap();
        assert_eq!(why.slides[0].findings, [(safe, false)]);
        assert!(why.slides.last().unwrap().findings.contains(&(safe, false)) && why.slides.len() > 1);
    }
}

#[test]
fn why_fades_what_lies_beyond_the_wall_of_a_pocket() {
    let mut game = Game::new("square 9x2 5\n*.*..*..*\n..*......".parse::<Layout>().unwrap());
    for cell in [1, 10, 3, 12, 4, 13] {
        game.play(Move::Open(Cell(cell)));
    }
    let first_slide = |cell| {
        Inquiry::about(&game, Rules::Fair).why(Cell(cell), &mut Budget::for_analysis()).unwrap().slides.remove(0)
    };
    assert_eq!(first_slide(0).claims, [Claim::Area, Claim::ForcedGuess]);
    assert!(first_slide(0).faded.contains(&Cell(8)) && !first_slide(0).faded.contains(&Cell(9)));
    assert_eq!(first_slide(8).faded, [Cell(0), Cell(9)]);
}

#[test]
fn a_review_finds_no_better_move_than_a_forced_guess() {
    let layout: Layout = "square 8x2 2\n.*.....*\n........".parse().unwrap();
    for (rules, has_better) in [(Rules::Classic, true), (Rules::Fair, false)] {
        let mut recording = Recording::new(layout.clone(), rules).unwrap();
        for cell in [0, 8] {
            recording.add(Event::Move(Move::Open(Cell(cell)), Device::Mouse));
        }
        let review = Review::of(&recording, &mut Budget::for_review());
        assert_eq!(review.highlights[0].better.is_some(), has_better);
    }
}

#[test]
fn a_loss_and_its_review_show_only_the_bombs_that_were_proved() {
    let mut rig = begun();
    let proved = covered(Some(true), &rig);
    assert!(!proved.is_empty());
    open(covered(None, &rig)[0], &mut rig);
    let shown = |rig: &mut Rig| {
        rig.finish_jobs();
        rig.wait(2000);
        rig.board().cells().filter(|&cell| rig.look(cell.0).content == Content::Bomb).collect::<Vec<Cell>>()
    };
    assert_eq!(shown(&mut rig), proved);
    rig.run(Command::Review);
    assert_eq!(shown(&mut rig), proved);
}

#[test]
fn a_chord_that_guesses_is_judged_on_the_board_that_its_safe_cells_leave() {
    let mut guessing_chords = 0;
    let mut rig = begun();
    for _ in 0..40 {
        rig.run(Command::Deal);
        open(rig.board().centre(), &mut rig);
        let safe = covered(Some(false), &rig);
        let undecided = covered(None, &rig);
        let game = rig.session().game().clone();
        let touches = |number: Cell, cells: &[Cell]| rig.board().neighbours(number).any(|near| cells.contains(&near));
        let is_mixed = |&own: &Cell| game.position().is_open(own) && touches(own, &safe) && touches(own, &undecided);
        let Some(number) = rig.board().cells().find(is_mixed) else { continue };
        let around = game.around(number, Seen::Covered);
        for &bomb in around.iter().filter(|&&near| game.layout().unwrap().is_bomb(near)) {
            rig.run(Command::Move(Move::Mark(bomb), Device::Mouse));
        }
        rig.run(Command::Move(Move::Chord(number), Device::Mouse));
        guessing_chords += 1;

        let game = rig.session().game();
        assert!(around.iter().filter(|near| safe.contains(near)).all(|&near| game.position().is_open(near)));
        assert!(game.is_over() || game.around(number, Seen::Covered).is_empty());
        for judged in judge(&rig.session().recording("").unwrap(), false, &mut Budget::for_review()) {
            assert_eq!(judged.is_fatal, matches!(judged.judgement, Judgement::Needless | Judgement::Blunder));
        }
    }
    assert!(guessing_chords > 20, "{guessing_chords}");
}

#[test]
fn a_review_calls_a_mark_wrong_only_if_its_cell_was_proved_safe() {
    let mut rig = begun();
    let layout = rig.session().game().layout().unwrap().clone();
    let undecided = covered(None, &rig).into_iter().find(|&cell| !layout.is_bomb(cell)).unwrap();
    let safe = covered(Some(false), &rig);
    for cell in [undecided, safe[0], safe[1]] {
        rig.run(Command::Move(Move::Mark(cell), Device::Mouse));
    }
    rig.run(Command::Move(Move::Mark(safe[1]), Device::Mouse));
    open(safe[1], &mut rig);
    let review = Review::of(&rig.session().recording("").unwrap(), &mut Budget::for_review());
    assert_eq!(Vec::from_iter(review.highlights.iter().map(|moment| moment.cell)), safe[..2]);
}

#[test]
fn a_cell_that_only_the_total_settles_has_its_own_figure() {
    let mut game = Game::new("square 5x2 2\n.*...\n.*...".parse::<Layout>().unwrap());
    game.play(Move::Open(Cell(0)));
    game.play(Move::Open(Cell(5)));
    for (rules, expected) in [(Rules::Classic, Content::SharedOdds(0)), (Rules::Fair, Content::Odds(0))] {
        let mut advice = Advice::new(rules);
        advice.ask_for_odds(&game, Time::default(), &mut Outbox::new(Seed::new(0)));
        assert_eq!(cells::contents(&game, &advice, false)(Cell(3)), expected);
    }
}

#[test]
fn help_begins_with_the_rule_only_in_a_fair_game() {
    for rules in [Rules::Classic, Rules::Fair] {
        let mut rig = Rig::of(Setup { rules, ..Setup::default() });
        rig.run(Command::Help);
        assert_eq!(rig.shows("A guess is safe if it is forced"), rules == Rules::Fair);
    }
}
