mod habits;

use super::pace::TimeSplit;
use super::*;
use crate::deal::{self, Dice, Seed};
use crate::explain::{self, Pattern};
use crate::game::{Level, Move, Setup, Stage};
use crate::grid::{Cell, Grid};
use crate::recording::{Playback, Recording};
use crate::review::{Figures, Judgement, Verdict};
use crate::sample_games::{Recorder, click, random_recording, recorded};
use crate::solver::Budget;

fn review_of(recording: &Recording) -> Review {
    Review::of(recording, &mut Budget::for_review())
}

#[test]
fn with_no_work_to_spare_the_verdict_is_unknown_and_the_figures_stand() {
    let recording = random_recording(0);
    let starved = Review::of(&recording, &mut Budget::of_steps(1));
    let full = review_of(&recording);
    assert!(starved.unjudged() > 1);
    assert!(starved.moves[1..].iter().all(|own| own.is_fatal || own.judgement == Judgement::Unknown));
    assert_eq!(
        (Summary { risk_taken: full.summary.risk_taken, ..starved.summary }, starved.judged() + starved.unjudged()),
        (full.summary, full.judged())
    );
}

/// A small game in which cells are opened at random.
fn played_blindly(seed: u64) -> Recording {
    let setup = Setup::classic(Grid::ALL[seed as usize % 3], Level::new(6, 4, 5).unwrap());
    let mut recorder = Recorder::new(deal::ordinary(setup, Cell(0), Seed::new(seed)));
    let mut dice = Dice::new(Seed::new(seed));
    let mut cell = 0;
    while !recorder.game().is_over() {
        recorder.record(click(Move::Open, cell), 2000 * recorder.recording.events().len() as u64);
        cell = dice.below(24);
    }
    recorder.recording
}

#[test]
fn the_history_the_end_card_the_review_and_the_hint_agree_on_a_loss() {
    let mut compared = 0;
    for recording in (0..200).map(played_blindly) {
        let review = review_of(&recording);
        assert_eq!(Review::summary_of(&recording), review.summary);
        let end = Playback::of(&recording);
        let (Stage::Lost { fatal }, Some(Move::Open(_))) = (end.game().stage(), end.game().moves().next_back()) else {
            continue;
        };
        let position = end.game().position();
        let on_card = match Verdict::of(position, fatal, &mut Budget::for_analysis()).unwrap() {
            Verdict::Needless { safe, .. } => safe,
            Verdict::Forced { better: Some(better), .. } => better.cell(),
            _ => continue,
        };
        let hint = explain::hint(position, fatal, &mut Budget::for_analysis()).unwrap().unwrap();
        let in_review = review.highlights.last().unwrap().better.unwrap().cell();
        assert_eq!([on_card, in_review], [hint.cell; 2]);
        compared += 1;
    }
    assert!(compared > 50, "{compared}");
}

#[test]
fn accuracy_is_a_share_of_the_moves_that_were_judged() {
    let moves = [0, 3, 4].map(|cell| (0, click(Move::Open, cell)));
    let mut review = review_of(&recorded("square 3x2 1\n.*.\n...", &moves));
    review.moves[2].judgement = Judgement::Unknown;
    assert_eq!((review.accuracy(), review.judged(), review.unjudged()), (50, 2, 1));
}

#[test]
fn the_moments_are_the_long_think_the_wrong_mark_and_the_blunder() {
    let moves = [
        (0, click(Move::Open, 0)),
        (9000, click(Move::Mark, 8)),
        (9500, click(Move::Mark, 8)),
        (9900, click(Move::Open, 9)),
    ];
    let review = review_of(&recorded("square 4x3 2\n....\n...*\n.*..", &moves));
    let [think, mark, blunder] = review.highlights[..] else { panic!("{:?}", review.highlights) };
    assert_eq!((think.kind, think.cell), (HighlightKind::LongThink { milliseconds: 9000 }, Cell(8)));
    assert_eq!((mark.kind, mark.cell), (HighlightKind::WrongMark { taken_back: Some(9500) }, Cell(8)));
    assert_eq!((blunder.judgement(), blunder.cell), (Some(Judgement::Blunder), Cell(9)));
    assert_eq!(review.summary.outcome, Outcome::Lost(Judgement::Blunder, Some(Pattern::Counting)));
}

#[test]
fn statistics_keep_assisted_games_apart_and_imported_ones_out_of_the_win_rate() {
    let sample = review_of(&random_recording(0)).summary;
    let lost = |pattern| Outcome::Lost(Judgement::Needless, Some(pattern));
    let games = [
        (Outcome::Won, 30, true),
        (Outcome::Won, 1, false),
        (Outcome::Won, 10, true),
        (lost(Pattern::Overlap), 50, true),
        (lost(Pattern::Inside), 5, true),
        (Outcome::Abandoned, 5, true),
        (Outcome::Won, 90, true),
    ]
    .map(|(outcome, milliseconds, is_ranked)| {
        let figures = Figures { milliseconds, ..sample.figures };
        PastGame { number: 0, date: 0, summary: Summary { outcome, is_ranked, figures, ..sample } }
    });
    let own = Statistics::of(&games, Category::all_of(&games)[0]);
    let results = own.results.unwrap();
    assert_eq!((results.percent_won, own.best_ms, own.median_ms), (60, Some(10), Some(30)));
    assert_eq!(own.false_starts, 1);
    assert_eq!((results.best_streak, results.current_streak, &own.losses[..]), (2, 1, &[(Judgement::Needless, 2)][..]));

    let imported = games.map(|game| PastGame { summary: Summary { is_imported: true, ..game.summary }, ..game });
    assert_eq!(Statistics::of(&imported, own.category).results, None);
}

#[test]
fn the_parts_of_the_time_add_up_and_stalls_follow_the_players_own_pace() {
    for recording in (0..40).map(random_recording) {
        let review = review_of(&recording);
        let TimeSplit { moving, wasted, hesitating, stalled } = review.pace.time;
        assert_eq!(moving + wasted + hesitating + stalled, review.summary.figures.milliseconds);
    }
    for unit in [200, 5000] {
        let moves =
            [(0, 0), (1, 0), (2, 3), (6, 8), (7, 10)].map(|(time, cell)| (time * unit, click(Move::Open, cell)));
        let pace = review_of(&recorded("square 4x3 2\n....\n...*\n.*..", &moves)).pace;
        assert_eq!(pace.time, TimeSplit { moving: 3 * unit, wasted: unit, hesitating: 0, stalled: 3 * unit });
        assert_eq!(
            Vec::from_iter(pace.stalls.iter().map(|stall| (stall.cell, stall.milliseconds))),
            [(Cell(8), 4 * unit)]
        );
    }
}

#[test]
fn quick_blind_clicks_at_the_start_are_one_moment() {
    let text = "square 9x3 5\n.*.*.*.*.\n.........\n....*....";
    let moves = [(0, 0), (200, 4), (400, 8), (600, 24)].map(|(time, cell)| (time, click(Move::Open, cell)));
    let review = review_of(&recorded(text, &moves));
    assert!(
        matches!(review.highlights[..], [Highlight { kind: HighlightKind::Scatter { clicks: 3, .. }, .. }]),
        "{:?}",
        review.highlights
    );
    assert_eq!(review.accuracy(), 100);
}

#[test]
fn false_starts_are_left_out_and_luck_sets_the_expected_losses_beside_the_real_ones() {
    let sample = review_of(&random_recording(0)).summary;
    let game = |outcome: Outcome, milliseconds: u64, solved_bbbv: u32, risk: u32| {
        let mut summary = sample;
        summary.outcome = outcome;
        summary.risk_taken = Some(risk);
        summary.figures = Figures { milliseconds, solved_bbbv, bbbv: 100, ..Figures::default() };
        PastGame { number: 0, date: 0, summary }
    };
    let games = [
        game(Outcome::Won, 50_000, 100, 500),
        game(Outcome::Abandoned, 900, 2, 0),
        game(Outcome::Lost(Judgement::Forced, None), 30_000, 60, 250),
    ];
    let own = Statistics::of(&games, Category::of(&games[0]));
    let results = own.results.unwrap();
    assert_eq!((results.percent_won, own.false_starts, results.luck), (50, 1, Luck { expected: 0.75, suffered: 1 }));
}
