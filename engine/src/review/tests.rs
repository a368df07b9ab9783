use super::*;
use crate::clicks::{Ground, Terrain};
use crate::deal::{self, Dice, Seed};
use crate::explain::hint;
use crate::game::{Layout, Level, Move, Setup, Stage};
use crate::grid::{Cell, Grid};
use crate::recording::samples::{Recorder, click, random_recording, recorded};
use crate::recording::{Device, Event, Mode, Origin, Recording};
use crate::review::Performance;
use crate::samples::{all_layouts, chance_in, random_positions};
use crate::solver::tests::assert_tight_proof;
use crate::solver::{Budget, Deduction};

fn judged(recording: &Recording) -> Vec<JudgedMove> {
    judge(recording, true, &mut Budget::for_review())
}

fn verdicts(text: &str, cells: &[u32]) -> Vec<(&'static str, f64)> {
    let moves: Vec<_> = (0..).zip(cells).map(|(turn, &cell)| (5000 * turn, click(Move::Open, cell))).collect();
    judged(&recorded(text, &moves)).iter().map(|judged| (judged.judgement.word(), judged.chance().unwrap())).collect()
}

#[test]
fn a_lucky_guess_is_judged_like_an_unlucky_one() {
    assert_eq!(
        verdicts("square 3x2 1\n.*.\n...", &[0, 3, 4]),
        [("first", 0.0), ("needless", 1.0 / 3.0), ("needless", 0.5)]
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
        let mut recorder = Recorder::new(deal::ordinary(setup, Cell(0), Seed::new(seed)));
        let mut expected = Vec::new();
        recorder.record(click(Move::Open, 0), 0);
        for _ in 0..60 {
            let game = recorder.game();
            let cell = Cell(dice.below(15));
            let played = if dice.below(3) == 0 { Move::Mark(cell) } else { game.position().opening_move(cell) };
            let cells = game.cells_to_open(played);
            if !cells.is_empty() && !game.is_over() {
                let layouts = all_layouts(game.position());
                let has_safe =
                    setup.board().cells().any(|own| !game.position().is_open(own) && chance_in(&layouts, own) == 0.0);
                expected.push((cells.iter().map(|&own| chance_in(&layouts, own)).fold(0.0, f64::max), has_safe));
            }
            recorder.record(Event::Move(played, Device::Mouse), 0);
            if recorder.game().is_over() && recorder.playback.own_moves() > 1 && dice.below(2) == 0 {
                recorder.record(Event::Undo, 0);
            }
        }
        let moves = judged(&recorder.recording);
        let judged = &moves[1..];
        assert_eq!(judged.len(), expected.len(), "seed {seed}");
        for (own, (risk, has_safe)) in judged.iter().zip(expected) {
            let is_right = match own.judgement {
                Judgement::Safe => risk == 0.0,
                Judgement::Blunder => risk == 1.0,
                Judgement::Needless => has_safe && 0.0 < risk && risk < 1.0,
                _ => (!has_safe || risk == 0.5) && 0.0 < risk && risk < 1.0,
            };
            assert!(is_right, "seed {seed}: {own:?}");
            assert!((own.chance().unwrap() - risk).abs() < 1e-12, "seed {seed}: {own:?}");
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
fn guesses_are_not_judged_on_a_known_board_or_where_bombs_move() {
    let moves = [0, 3, 1].map(|cell| (0, click(Move::Open, cell)));
    let mut played = recorded("square 3x2 1\n.*.\n...", &moves);
    for (mode, caveat, expected) in [
        (Mode::STANDARD, None, ["first", "needless", "needless"]),
        (Mode::KNOWN_BOARD, Some(Caveat::KnownBoard), ["first", "unknown", "needless"]),
        (Mode(8), Some(Caveat::MovingBombs), ["first", "unknown", "unknown"]),
    ] {
        played.origin = Some(Origin { mode, ..Origin::default() });
        assert_eq!(Caveat::of(&played), caveat);
        assert_eq!(judged(&played).iter().map(|own| own.judgement.word()).collect::<Vec<_>>(), expected);
    }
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
        let Performance { figures, end, .. } = Performance::of(&recording);
        assert_eq!((figures.zini, figures.bbbv), (plain_zini(&recording.layout), recording.layout.bbbv()));
        assert!(end.game().stage() != Stage::Won || figures.solved_bbbv == figures.bbbv);
    }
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
            Verdict::Needless { safe, chance, .. } => {
                assert_eq!(chance_in(&layouts, safe), 0.0);
                assert!(chance < 1.0);
            }
            Verdict::CoinToss => assert_eq!(chance_in(&layouts, fatal), 0.5),
            Verdict::Forced { chance, .. } => {
                assert!((chance - chance_in(&layouts, fatal)).abs() < 1e-12);
                assert!(chance < 1.0);
            }
        }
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
fn the_better_move_for_a_needless_guess_lies_in_its_area() {
    let mut elsewhere = 0;
    for (_, position) in random_positions(3000) {
        let budget = &mut Budget::for_analysis();
        let certain = Deduction::complete(&position, budget).unwrap();
        for guess in position.board().cells().filter(|&cell| certain.is_undecided(cell)) {
            let in_area: Vec<Cell> = certain.safe_in_area(guess).collect();
            if in_area.is_empty() {
                assert!(!matches!(Better::than(guess, &position, budget), Ok(Some(Better::Safe { .. }))));
            } else {
                assert!(in_area.contains(&Better::than(guess, &position, budget).unwrap().unwrap().cell()));
                let hinted = hint(&position, guess, budget).unwrap().unwrap().cell;
                elsewhere += usize::from(!in_area.contains(&hinted));
            }
        }
    }
    assert!(elsewhere > 0);
}
