use crate::coach::sample_player::{PLANTED_MS, Planted, SampleWin};
use crate::coach::*;
use crate::explain::Pattern;
use crate::game::{Level, Move, Preset, Setup};
use crate::grid::{Cell, Grid};
use crate::recording::{BoardPoint, Event, Recording};
use crate::review::Judgement;
use crate::sample_games::{click, random_recording, recorded};
use crate::solver::Budget;

const DAY: i64 = 24 * 3600;

fn history_of(recordings: impl Iterator<Item = Recording>) -> Vec<PastGame> {
    let game = |(number, recording): (u64, Recording)| PastGame {
        number,
        date: number as i64 * DAY,
        summary: Review::summary_of(&recording),
    };
    (0..).zip(recordings).map(game).collect()
}

fn habits_in(games: &[PastGame]) -> Vec<Habit> {
    Habits::of(&Vec::from_iter(games), &|_| true).all
}

/// Each gives occasion for every habit.
fn wins(grid: Grid) -> Vec<SampleWin> {
    use LedgerLine::{Guess, Pattern, Searching, Wandering};
    let has_all = |win: &SampleWin| {
        [Guess, Pattern, Searching, Wandering].iter().all(|line| win.moves.iter().any(|(_, own)| own == line))
    };
    (0..).map(|seed| SampleWin::of(grid, seed)).filter(has_all).take(20).collect()
}

fn habits_with(wins: &[SampleWin], planted: Planted) -> Vec<Habit> {
    habits_in(&history_of(wins.iter().map(|win| win.played(planted))))
}

#[test]
fn the_ledger_adds_up_to_the_time_whatever_happens_in_a_game() {
    for recording in (0..60).map(random_recording) {
        let review = Review::in_brief(&recording);
        let charged: u64 = review.charges.iter().map(|charge| charge.milliseconds).sum();
        let rest = review.ledger().line(LedgerLine::Rest).milliseconds;
        assert_eq!(charged + rest, review.summary.figures.milliseconds);
    }
}

#[test]
fn each_move_is_sorted_as_its_player_knows_it_on_every_grid() {
    for grid in Grid::ALL {
        for win in wins(grid) {
            let review = Review::in_brief(&win.played(Planted::Nothing));
            let sorted = Vec::from_iter(review.charges.iter().map(|charge| (charge.cell.unwrap(), charge.line)));
            assert_eq!(sorted.len(), win.moves.len());
            for ((cell, line), &(own_cell, own_line)) in sorted.into_iter().zip(&win.moves) {
                // The sample player sees at once what takes a person some steps.
                let is_unseen = matches!(
                    (own_line, line),
                    (LedgerLine::Plain, LedgerLine::Deep) | (LedgerLine::LeftPattern, LedgerLine::Searching)
                );
                assert!(cell == own_cell && (line == own_line || is_unseen), "{grid:?} {cell:?} {line:?} {own_line:?}");
            }
        }
    }
}

#[test]
fn the_numbers_that_a_moment_points_at_are_all_that_its_safe_cell_takes() {
    let mut counts = [0; 2];
    for win in Grid::ALL.into_iter().flat_map(wins).step_by(3) {
        let recording = win.played(Planted::Nothing);
        let mut playback = crate::recording::Playback::before(&recording);
        playback.apply(recording.events()[0]);
        for charge in Review::in_brief(&recording).charges {
            let safe = charge.passed_over.or(charge.cell).unwrap();
            if charge.number.is_some() || charge.pair.is_some() {
                let goal = crate::explain::Goal::Decide(safe);
                let chain =
                    crate::explain::Chain::to(goal, playback.game().position(), &mut Budget::for_analysis()).unwrap();
                assert_eq!(
                    chain.steps.iter().all(|step| step.is_of_one_number()),
                    charge.number.is_some(),
                    "{charge:?}"
                );
                assert!(
                    charge.number.is_none()
                        || chain.steps.iter().filter(|step| step.pattern() == Pattern::AllFound).count() <= 2,
                    "{chain:?}"
                );
                counts[usize::from(charge.pair.is_some())] += 1;
            }
            playback.apply(recording.events()[charge.event]);
        }
    }
    assert!(counts.iter().all(|&count| count > 50), "{counts:?}");
}

#[test]
fn a_planted_habit_comes_first_with_its_seconds_and_noise_makes_none_but_pace() {
    use LedgerLine::{Guess, IdleChord, Pattern, Searching, UnusedMark, Wandering};
    for grid in Grid::ALL {
        let wins = wins(grid);
        assert_eq!(habits_with(&wins, Planted::Nothing), []);
        for line in [Pattern, Wandering, Searching, Guess, IdleChord, UnusedMark] {
            let habits = habits_with(&wins, Planted::Habit(line));
            assert_eq!(habits.first().map(|habit| habit.kind), Some(HabitKind::Line(line)), "{grid:?}");
            assert!((0.8..1.2).contains(&(habits[0].cost.lost() / PLANTED_MS as f64)), "{grid:?} {:?}", habits[0].cost);
            assert_eq!(habits[0].moments.len(), 3);
        }
        let habits = habits_with(&wins, Planted::Noise);
        assert_eq!(habits[0].kind, HabitKind::Line(LedgerLine::Plain));
        assert!(habits[1..].iter().all(|habit| habit.cost.lost() < 3000.0), "{habits:?}");
    }
}

#[test]
fn a_habit_needs_enough_games_and_more_than_one_odd_one() {
    let wins = wins(Grid::Square);
    let planted = Planted::Habit(LedgerLine::Pattern);
    assert_eq!(habits_with(&wins[..FEWEST_GAMES - 1], planted), []);
    let once =
        wins.iter().enumerate().map(|(index, win)| win.played(if index == 3 { planted } else { Planted::Nothing }));
    assert_eq!(habits_in(&history_of(once)), []);
}

#[test]
fn a_habit_that_goes_away_is_getting_better_unless_the_order_of_the_games_is_unknown() {
    let planted = |index: usize| if index < 12 { Planted::Habit(LedgerLine::Wandering) } else { Planted::Nothing };
    let mut games = history_of(wins(Grid::Hexagon).iter().enumerate().map(|(index, win)| win.played(planted(index))));
    assert_eq!(habits_in(&games)[0].change, Some(HabitChange::Better));
    games.reverse();
    assert_eq!(habits_in(&games)[0].change, Some(HabitChange::Worse));
    for game in &mut games {
        game.date = 0;
        game.summary.is_imported = true;
    }
    assert_eq!(habits_in(&games)[0].change, None);
}

#[test]
fn games_that_slips_lose_count_by_their_time() {
    let mut games = history_of(wins(Grid::Square).iter().map(|win| win.played(Planted::Nothing)));
    for game in &mut games[..4] {
        game.summary.outcome = Outcome::Lost(Judgement::Blunder, Some(Pattern::Overlap));
        game.summary.figures.milliseconds = 30_000;
    }
    let [habit] = &habits_in(&games)[..] else { panic!() };
    assert_eq!((habit.kind, habit.cost.lost(), habit.drill), (HabitKind::Slips, 6000.0, Some(Pattern::Overlap)));
}

#[test]
fn tournament_players_are_the_measure_only_on_their_level_and_a_step_ahead() {
    let mut game = history_of([SampleWin::of(Grid::Square, 0).played(Planted::Nothing)].into_iter())[0];
    let mut peers_at = |level: Level, solved_bbbv: u32| {
        game.summary.setup = Setup::classic(Grid::Square, level);
        game.summary.figures.milliseconds = 100_000;
        game.summary.figures.solved_bbbv = solved_bbbv;
        Habits::of(&[&game], &|_| true).peers.map(|peers| peers.speed)
    };
    assert!(peers_at(Preset::Difficult.level(), 220).is_some_and(|speed| (2.3..2.7).contains(&speed)));
    assert_eq!([50, 600].map(|solved| peers_at(Preset::Difficult.level(), solved)), [None; 2]);
    assert_eq!(peers_at(Preset::Medium.level(), 220), None);
}

#[test]
fn a_pattern_is_named_by_its_two_numbers_and_its_habit_by_the_costliest() {
    let layout = "square 5x3 2\n.*.*.\n.....\n.....";
    let recording = |milliseconds| {
        let moves = [(0, 12), (milliseconds, 2), (milliseconds + 300, 0), (milliseconds + 600, 0)];
        recorded(layout, &moves.map(|(time, cell)| (time, click(Move::Open, cell))))
    };
    let review = Review::in_brief(&recording(3000));
    let pair = review.charges[0].pair.unwrap();
    assert_eq!((pair.numbers, pair.shape), ([Cell(6), Cell(5)], Some(PairShape::OneOne)));

    let mut games = history_of(wins(Grid::Square).iter().map(|win| win.played(Planted::Nothing)));
    for ledger in games.iter_mut().filter_map(|game| game.summary.ledger.as_mut()) {
        ledger.lines[LedgerLine::Pattern as usize].add(4000, 77);
        ledger.shapes[PairShape::Corner as usize].add(4000, 77);
    }
    let habit = &habits_in(&games)[0];
    assert_eq!((habit.shape, habit.moments[0].clock), (Some(PairShape::Corner), 77));
}

#[test]
fn a_plain_move_is_wandering_if_the_pointer_went_far_before_it() {
    let win = SampleWin::of(Grid::Square, 1);
    let plain = win.played(Planted::Nothing);
    let charges = Review::in_brief(&plain).charges;
    let is_in_upper_left = |cell: Cell| cell.0 % 16 < 8 && cell.0 < 100;
    let place = (1..win.moves.len())
        .find(|&own| charges[own].line == LedgerLine::Plain && is_in_upper_left(win.moves[own - 1].0))
        .unwrap();
    let mut roaming = Recording::new(plain.layout().clone(), plain.setup().rules).unwrap();
    for (index, &timed) in plain.events().iter().enumerate() {
        roaming.push(timed);
        if index == place {
            roaming.add(Event::Pointer(BoardPoint { x: 15 * 64, y: 13 * 64 }));
        }
    }
    assert_eq!(Review::in_brief(&roaming).charges[place].line, LedgerLine::Wandering);
}

#[test]
fn a_guess_is_held_against_its_player_only_if_waiting_would_have_settled_it() {
    let mut counts = [0; 2];
    for win in wins(Grid::Square) {
        let recording = win.played(Planted::Nothing);
        let review = Review::of(&recording, &mut Budget::for_review());
        for judged in review.moves.iter().filter(|judged| judged.judgement == Judgement::Needless) {
            let mut playback = crate::recording::Playback::before(&recording);
            for &timed in &recording.events()[..judged.event] {
                playback.apply(timed);
            }
            let mut game = playback.game().clone();
            let guessed = judged.played.cell();
            while let Ok(Some(hint)) = crate::explain::hint(game.position(), guessed, &mut Budget::for_analysis())
                && !matches!(hint.kind, crate::explain::HintKind::Guess(_))
            {
                game.play(Move::Open(hint.cell));
            }
            assert_eq!(judged.was_avoidable, game.position().is_open(guessed));
            counts[usize::from(judged.was_avoidable)] += 1;
        }
    }
    assert!(counts.iter().all(|&count| count > 2), "{counts:?}");
}

#[test]
fn a_game_without_marks_is_measured_against_its_3bv_and_each_lost_click_has_a_better_one() {
    let mut lost = 0;
    for win in wins(Grid::Triangle) {
        let recording = win.played(Planted::Nothing);
        let bill = ClickBill::of(&recording, &mut Budget::for_review()).unwrap();
        assert_eq!(bill.shown().count(), 1 + win.moves.len() - recording.layout().bbbv() as usize);
        assert!(bill.shown().all(|priced| recording.layout().number(priced.better.unwrap().cell()) == 0));
        lost += bill.shown().count();
    }
    assert!(lost > 10);
}
