use std::sync::Arc;

use super::*;
use crate::clicks::{Ground, Terrain};
use crate::deal::{self, Dice, Seed};
use crate::explain::{Explanation, Pattern};
use crate::game::{Layout, Level, Move, Setup, Stage};
use crate::grid::{Cell, Grid};
use crate::moment::Moment;
use crate::recording::tests::random_recording;
use crate::recording::{Device, Event, Mode, Origin, Playback, Recording, Session};
use crate::samples::{click, layout};
use crate::solver::Budget;
use crate::solver::tests::{all_layouts, assert_tight_proof, chance_in, random_positions};

/// Each move comes this many milliseconds after the start.
fn recorded(text: &str, moves: &[(u64, Event)]) -> Recording {
    let layout = layout(text);
    let mut session = Session::new(layout.setup().unwrap(), Some(Arc::new(layout)));
    for &(time, event) in moves {
        session.record(event, Moment(time));
    }
    session.recording("ada").unwrap()
}

fn review_of(recording: &Recording) -> Review {
    Review::of(recording, &mut Budget::for_review())
}

fn verdicts(text: &str, cells: &[u32]) -> Vec<(&'static str, f64)> {
    let moves: Vec<_> = cells.iter().map(|&cell| (5000 * u64::from(cell), click(Move::Open, cell))).collect();
    let review = review_of(&recorded(text, &moves));
    review.moves.iter().map(|judged| (judged.judgement.word(), judged.chance().unwrap())).collect()
}

#[test]
fn a_lucky_guess_is_judged_like_an_unlucky_one() {
    assert_eq!(
        verdicts("square 3x2 1\n.*.\n...", &[0, 3, 4]),
        [("first", 0.0), ("needless", 1.0 / 3.0), ("forced", 0.5)]
    );
    assert_eq!(verdicts("square 2x2 1\n.*\n..", &[0, 2])[1], verdicts("square 2x2 1\n.*\n..", &[0, 1])[1]);
    assert_eq!(verdicts("square 2x2 1\n.*\n..", &[0, 1])[1].0, "forced");
}

#[test]
fn a_coin_toss_is_forced_although_a_safe_cell_is_left() {
    // The last column is a coin toss, and the first is safe.
    let text = "square 7x2 3\n.*....*\n.*.....";
    let all = verdicts(text, &[3, 13]);
    assert_eq!(all[1], ("forced", 0.5));
    assert_eq!([verdicts(text, &[3, 0])[1], verdicts(text, &[3, 1])[1]], [("safe", 0.0), ("blunder", 1.0)]);
}

#[test]
fn every_risk_and_verdict_agrees_with_brute_force_on_every_grid() {
    let mut seen = Vec::new();
    for seed in 0..300 {
        let mut dice = Dice::new(Seed::new(seed));
        let setup = Setup::classic(Grid::ALL[seed as usize % 3], Level::new(5, 3, 3).unwrap());
        let layout = Arc::new(deal::ordinary(setup, Cell(0), Seed::new(seed)));
        let mut session = Session::new(setup, Some(layout.clone()));
        let mut expected = Vec::new();
        session.record(click(Move::Open, 0), Moment(0));
        for _ in 0..60 {
            let game = session.game();
            let cell = Cell(dice.below(15));
            let played = if dice.below(3) == 0 { Move::Mark(cell) } else { game.position().opening_move(cell) };
            let cells = game.cells_to_open(played);
            if !cells.is_empty() && !game.is_over() {
                let layouts = all_layouts(game.position());
                let has_safe =
                    setup.board().cells().any(|own| !game.position().is_open(own) && chance_in(&layouts, own) == 0.0);
                expected.push((cells.iter().map(|&own| chance_in(&layouts, own)).fold(0.0, f64::max), has_safe));
            }
            session.record(Event::Move(played, Device::Mouse), Moment(0));
            if session.game().is_over() && session.playback().own_moves() > 1 && dice.below(2) == 0 {
                session.undo(Moment(0));
            }
        }
        let moves = review_of(&session.recording("").unwrap()).moves;
        let judged = &moves[1..];
        assert_eq!(judged.len(), expected.len(), "seed {seed}");
        for (own, (risk, has_safe)) in judged.iter().zip(expected) {
            let is_right = match own.judgement {
                Judgement::Safe => risk == 0.0,
                Judgement::Blunder => risk == 1.0,
                Judgement::Needless => has_safe && 0.0 < risk && risk < 1.0,
                _ => (!has_safe || risk == 0.5) && 0.0 < risk && risk < 1.0,
            };
            assert!(is_right && (own.chance().unwrap() - risk).abs() < 1e-12, "seed {seed}: {own:?}");
            seen.push(own.judgement);
        }
    }
    assert!(
        [Judgement::Safe, Judgement::Blunder, Judgement::Needless, Judgement::Forced]
            .iter()
            .all(|own| seen.contains(own))
    );
}

#[test]
fn with_no_work_to_spare_the_verdict_is_unknown_and_the_figures_stand() {
    let recording = random_recording(0);
    let starved = Review::of(&recording, &mut Budget::of_steps(1));
    let full = review_of(&recording);
    assert!(
        starved.unjudged() > 1
            && starved.moves[1..].iter().all(|own| own.is_fatal || own.judgement == Judgement::Unknown)
    );
    assert_eq!(
        (Summary { risk_taken: full.summary.risk_taken, ..starved.summary }, starved.judged() + starved.unjudged()),
        (full.summary, full.judged())
    );
}

/// A small game in which cells are opened at random.
fn played_blindly(seed: u64) -> Recording {
    let setup = Setup::classic(Grid::ALL[seed as usize % 3], Level::new(6, 4, 5).unwrap());
    let mut session = Session::new(setup, Some(Arc::new(deal::ordinary(setup, Cell(0), Seed::new(seed)))));
    let mut dice = Dice::new(Seed::new(seed));
    let mut cell = 0;
    while !session.game().is_over() {
        session.record(click(Move::Open, cell), Moment(2000 * session.events().len() as u64));
        cell = dice.below(24);
    }
    session.recording("").unwrap()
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
        let hint = Explanation::of_next_move(position, fatal, &mut Budget::for_analysis()).unwrap().unwrap();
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
fn guesses_are_not_judged_on_a_known_board_or_where_bombs_move() {
    let moves = [0, 3, 1].map(|cell| (0, click(Move::Open, cell)));
    let played = recorded("square 3x2 1\n.*.\n...", &moves);
    for (mode, caveat, expected) in [
        (Mode::STANDARD, None, ["first", "needless", "forced"]),
        (Mode::KNOWN_BOARD, Some(Caveat::KnownBoard), ["first", "unknown", "forced"]),
        (Mode(8), Some(Caveat::MovingBombs), ["first", "unknown", "unknown"]),
    ] {
        let review = review_of(&Recording { origin: Some(Origin { mode, ..Origin::default() }), ..played.clone() });
        assert_eq!(review.caveat, caveat);
        assert_eq!(review.moves.iter().map(|own| own.judgement.word()).collect::<Vec<_>>(), expected);
    }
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

/// By the definition, with every premium worked out afresh at each turn.
fn plain_zini(layout: &Layout) -> u32 {
    let board = layout.board();
    let mut terrain = Terrain::of(layout);
    let by_column: Vec<Cell> =
        (0..board.width).flat_map(|x| (0..board.height).map(move |y| Cell(y * board.width + x))).collect();
    let mut marked = Vec::new();
    let mut clicks = 0;
    let open = |terrain: &mut Terrain, cell| layout.cascade(cell, |cell| terrain.set_open(cell, true));
    while terrain.solved_bbbv < terrain.bbbv {
        let chorded = |cell: Cell| {
            let mut after = terrain.clone();
            let (bombs, safe): (Vec<Cell>, Vec<Cell>) =
                board.neighbours(cell).chain([cell]).partition(|&near| layout.is_bomb(near));
            for near in safe {
                open(&mut after, near);
            }
            let bombs: Vec<Cell> = bombs.into_iter().filter(|bomb| !marked.contains(bomb)).collect();
            let cost = bombs.len() as u32 + 1 + u32::from(!terrain.is_open(cell));
            ((after.solved_bbbv - terrain.solved_bbbv) as i32 - cost as i32, cost, bombs, after)
        };
        let best = by_column
            .iter()
            .rev()
            .filter(|&&cell| !layout.is_bomb(cell))
            .map(|&cell| chorded(cell))
            .max_by_key(|own| own.0);
        if let Some((0.., cost, bombs, after)) = best {
            clicks += cost;
            marked.extend(bombs);
            terrain = after;
        } else {
            let counts = |&&cell: &&Cell| terrain.ground(cell) != Ground::Other && !terrain.is_open(cell);
            let &cell = by_column.iter().find(counts).unwrap();
            open(&mut terrain, cell);
            clicks += 1;
        }
    }
    clicks
}

#[test]
fn zini_and_3bv_follow_their_definitions_on_every_grid() {
    for recording in (0..90).map(random_recording) {
        let (figures, _, end) = Figures::of(&recording);
        assert_eq!((figures.zini, figures.bbbv), (plain_zini(&recording.layout), recording.layout.bbbv()));
        assert!(end.game().stage() != Stage::Won || figures.solved_bbbv == figures.bbbv);
    }
}

#[test]
fn statistics_keep_assisted_games_apart_and_name_the_costliest_pattern() {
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
        PastGame { number: 0, date: 0, summary: Summary { outcome, is_ranked, figures, thinks: [0; 6], ..sample } }
    });
    let own = Statistics::of(&games, Category::all_of(&games)[0]);
    assert_eq!((own.percent_won(), own.best_ms, own.median_ms), (60, Some(10), Some(30)));
    assert_eq!(own.false_starts, 1);
    assert_eq!((own.best_streak, own.current_streak, &own.losses[..]), (2, 1, &[(Judgement::Needless, 2)][..]));
    assert_eq!(own.costliest.unwrap().pattern, Pattern::Overlap);
}

#[test]
fn a_verdict_agrees_with_brute_force() {
    for (layout, position) in random_positions(400) {
        let Some(fatal) = position.board.cells().find(|&cell| layout.is_bomb(cell)) else { continue };
        let layouts = all_layouts(&position);
        match Verdict::of(&position, fatal, &mut Budget::for_analysis()).unwrap() {
            Verdict::Provable { because, uses_total } => {
                assert_tight_proof(&position, &because, uses_total, fatal, 1.0)
            }
            Verdict::Needless { safe, chance, .. } => assert!(chance_in(&layouts, safe) == 0.0 && chance < 1.0),
            Verdict::CoinToss => assert_eq!(chance_in(&layouts, fatal), 0.5),
            Verdict::Forced { chance, .. } => {
                assert!((chance - chance_in(&layouts, fatal)).abs() < 1e-12 && chance < 1.0)
            }
        }
    }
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
fn a_guess_is_poor_where_the_hints_was_clearly_better() {
    // After the 1, each of its three cells has a third, and each of the others a twelfth.
    let text = "square 8x2 2\n.*.....*\n........";
    assert_eq!(verdicts(text, &[0, 8])[1], ("poor", 1.0 / 3.0));
    assert_eq!(verdicts(text, &[0, 2])[1].0, "forced");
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
    assert_eq!((own.percent_won(), own.false_starts, own.luck), (50, 1, Luck { expected: 0.75, suffered: 1 }));
    assert_eq!(Totals::of(own.games.iter().map(|&index| &games[index].summary)).speed(), Some(2.0));
}
