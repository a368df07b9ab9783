use std::collections::HashMap;

use super::no_guess::no_guess;
use super::*;
use crate::explain::hint;
use crate::explain::{Chain, Goal, Step};
use crate::formats::board_text::rows_of;
use crate::game::{Game, Grade, Layout, Level, Move, Position, Preset, Rules, Seen, Setup, Stage};
use crate::grid::{Board, Cell, Grid};
use crate::samples::layout;
use crate::solver::{Budget, Deduction, Odds};

fn setup(grid: Grid, width: i64, height: i64, bombs: i64) -> Setup {
    Setup::classic(grid, Level::new(width, height, bombs).unwrap())
}

fn open(layout: &Layout, position: &mut Position, cell: Cell) {
    assert!(!layout.is_bomb(cell));
    layout.cascade(cell, |cell| {
        !matches!(std::mem::replace(&mut position.seen[cell], Seen::Open(layout.number(cell))), Seen::Open(_))
    });
}

/// Plays from what is on screen alone, with none of the dealer's bookkeeping.
fn is_cleared_by_certainties(layout: &Layout) -> bool {
    let mut position = Position::covered(layout.board(), layout.bombs());
    let mut safe = Vec::from_iter(layout.first);
    while !safe.is_empty() {
        for &cell in &safe {
            open(layout, &mut position, cell);
        }
        let odds = Odds::of(&position, &mut Budget::for_analysis()).unwrap();
        safe = layout.board().cells().filter(|&cell| odds.at(cell) == Some(0.0)).collect();
    }
    layout.board().cells().all(|cell| position.is_open(cell) || layout.is_bomb(cell))
}

/// Never change these: players keep seeds.
#[test]
fn a_seed_deals_the_same_in_every_release() {
    let fingerprint = |layout: Layout| {
        rows_of(&layout).concat().bytes().fold(0u32, |sum, byte| sum.wrapping_mul(31).wrapping_add(byte.into()))
    };
    let easy = setup(Grid::Hexagon, 8, 8, 10);
    assert_eq!(
        rows_of(&ordinary(easy, Cell(27), Seed::new(1))).join(" "),
        ".....*.. .**..... ......*. ...o.... .*...... .......* .*.....* *.*....."
    );
    let no_guess = |setup: Setup| {
        fingerprint(no_guess(setup, setup.board().centre(), Seed::new(7).skip(1), &mut no_guess_budget()).unwrap())
    };
    assert_eq!(fingerprint(ordinary(setup(Grid::Square, 9, 9, 60), Cell(0), Seed::new(u64::MAX))), 209971039);
    assert_eq!(Grid::ALL.map(|grid| no_guess(setup(grid, 30, 16, 99))), [1553567213, 961566189, 2952561013]);
}

#[test]
fn dense_repaired_boards_bury_few_bombs() {
    let dense = setup(Grid::Hexagon, 30, 16, 230);
    let board = dense.board();
    let mut buried = 0;
    for seed in 0..40 {
        let layout = no_guess(dense, board.centre(), Seed::new(seed), &mut no_guess_budget()).unwrap();
        let is_buried = |&cell: &Cell| board.neighbours(cell).chain([cell]).all(|near| layout.is_bomb(near));
        buried += board.cells().filter(is_buried).count();
    }
    assert!(buried <= 40 * 230 / 10, "{buried}");
}

#[test]
fn the_first_click_is_safe_and_opens_an_area_wherever_there_is_room() {
    for (grid, bombs, first) in Grid::ALL
        .into_iter()
        .flat_map(|grid| (1..30).flat_map(move |bombs| (0..30).map(move |first| (grid, bombs, Cell(first)))))
    {
        let layout = ordinary(setup(grid, 6, 5, bombs), first, Seed::new(bombs as u64));
        let has_room = layout.board().neighbours(first).count() as i64 + bombs < 30;
        assert!(i64::from(layout.bombs()) == bombs);
        assert!(!layout.is_bomb(first));
        assert_eq!(layout.number(first) == 0, has_room, "{grid:?} {bombs} {first:?}");
    }
}

#[test]
fn no_guess_deals_are_uniform_among_the_boards_that_need_no_guess() {
    let small = setup(Grid::Square, 4, 3, 2);
    let first = Cell(0);
    let mut counts: HashMap<Vec<String>, u32> = HashMap::new();
    for seed in (0..400).map(Seed::new) {
        counts.extend(
            Some(ordinary(small, first, seed)).filter(is_cleared_by_certainties).map(|layout| (rows_of(&layout), 0)),
        );
    }
    for seed in (0..400 * counts.len() as u64).map(Seed::new) {
        *counts.get_mut(&rows_of(&no_guess(small, first, seed, &mut no_guess_budget()).unwrap())).unwrap() += 1;
    }
    assert!(counts.len() > 5, "{counts:?}");
    assert!(counts.values().all(|count| (320..480).contains(count)), "{counts:?}");
}

#[test]
fn no_guess_boards_are_cleared_by_logic_whether_dealt_or_repaired() {
    for grid in Grid::ALL {
        let classic = Preset::CLASSIC.map(|preset| Setup::classic(grid, preset.level()));
        let others =
            [setup(grid, 30, 16, 170), setup(grid, 60, 60, 720), setup(grid, 12, 12, 60), setup(grid, 60, 4, 50)];
        for (setup, seed) in classic.into_iter().chain(others).flat_map(|setup| (0..4).map(move |seed| (setup, seed))) {
            let first = if seed % 2 == 0 { setup.board().centre() } else { Cell(0) };
            let layout = no_guess(setup, first, Seed::new(seed), &mut no_guess_budget())
                .unwrap_or_else(|| panic!("{setup:?} {seed}"));
            assert_eq!((layout.bombs(), layout.number(first)), (setup.level.bombs(), 0));
            assert!(is_cleared_by_certainties(&layout), "{setup:?} {seed}");
        }
    }
}

#[test]
fn the_search_ends_where_no_such_board_exists() {
    assert_eq!(no_guess(setup(Grid::Square, 2, 2, 1), Cell(0), Seed::new(1), &mut Budget::of_seconds(1)), None);
}

#[test]
fn autoplay_wins_exactly_the_games_that_following_the_hint_wins() {
    let mut wins = 0;
    for seed in 0..45 {
        let layout = ordinary(setup(Grid::ALL[seed % 3], 8, 8, 15), Cell(18), Seed::new(seed as u64));
        let mut position = Position::covered(layout.board(), layout.bombs());
        let mut next = layout.first;
        while let Some(cell) = next.filter(|&cell| !layout.is_bomb(cell)) {
            open(&layout, &mut position, cell);
            next = hint(&position, Cell(0), &mut Budget::for_analysis()).unwrap().map(|hint| hint.cell);
        }
        assert_eq!(autoplay(&layout, Cell(18)), Ok(next.is_none()), "{seed}");
        wins += usize::from(next.is_none());
    }
    assert!((10..45).contains(&wins), "{wins}");
}

/// The hardest step that explanations need on the way through `layout`.
fn hardest_explained(layout: &Layout) -> Grade {
    let mut position = Position::covered(layout.board(), layout.bombs());
    let mut hardest = Grade::Simple;
    open(layout, &mut position, layout.first.unwrap());
    while let Ok(chain) = Chain::to(Goal::SafeNear(Cell(0)), &position, &mut Budget::for_analysis()) {
        for step in chain.steps {
            let sources = if let Step::Compare(comparison, _) = &step { comparison.sources().count() } else { 3 };
            hardest = hardest.max(Grade::ALL[sources.min(3) - 1]);
            for (cell, is_bomb) in step.findings() {
                if is_bomb { position.seen[cell] = Seen::Marked } else { open(layout, &mut position, cell) }
            }
        }
    }
    hardest
}

#[test]
fn each_grade_is_dealt_on_all_nine_games_and_takes_exactly_that_grade_to_explain() {
    for grade in Grade::ALL {
        for (grid, preset) in Grid::ALL.into_iter().flat_map(|grid| Preset::CLASSIC.map(|preset| (grid, preset))) {
            let setup = Setup { grid, level: preset.level(), rules: Rules::Graded(grade) };
            let mut budget = no_guess_budget();
            let layout = by_rules(setup, setup.board().centre(), Seed::new(3), &mut budget).unwrap();
            assert!(layout.bombs() == setup.level.bombs(), "{setup:?}");
            assert!(is_cleared_by_certainties(&layout), "{setup:?}");
            assert_eq!(hardest_explained(&layout), grade, "{setup:?}");
        }
    }
}

#[test]
fn a_safe_start_is_safe_and_often_opens_no_area() {
    let bare = Setup { rules: Rules::SafeStart, ..setup(Grid::Square, 30, 16, 99) };
    let layouts: Vec<Layout> = (0..100).map(|seed| ordinary(bare, Cell(0), Seed::new(seed))).collect();
    assert!(layouts.iter().all(|layout| !layout.is_bomb(Cell(0))));
    assert!((35..65).contains(&layouts.iter().filter(|layout| layout.number(Cell(0)) > 0).count()));
}

/// Medium games, each with its first click made.
fn fair_games() -> impl Iterator<Item = Game> {
    (0..60).map(|index| {
        let setup =
            Setup { grid: Grid::ALL[index as usize % 3], level: Level::new(10, 8, 18).unwrap(), rules: Rules::Fair };
        let first = setup.board().centre();
        let mut game = Game::new(ordinary(setup, first, Seed::new(index)));
        game.play(Move::Open(first));
        game
    })
}

fn play_fair(played: Move, game: &mut Game) {
    if let Some(layout) = fair_ruling(game, played).unwrap().layout {
        assert!(game.lay(layout), "what was shown has changed");
    }
    game.play(played);
}

#[test]
fn following_the_hints_wins_every_fair_game() {
    for game in fair_games() {
        let layout = game.layout().unwrap();
        assert_eq!(autoplay_fair(layout, layout.first().unwrap()), Ok(true));
    }
}

#[test]
fn a_fair_guess_loses_exactly_when_its_area_has_a_safe_cell_and_undo_changes_nothing_that_was_shown() {
    let mut dice = Dice::new(Seed::new(1));
    let mut outcomes = [0, 0];
    for mut game in fair_games() {
        while !game.is_over() {
            let deduction = Deduction::complete(game.position(), &mut Budget::for_analysis()).unwrap();
            let covered = game.position().board().cells().filter(|&cell| !game.position().is_open(cell));
            let (mut guesses, certain): (Vec<Cell>, Vec<Cell>) =
                covered.partition(|&cell| deduction.is_undecided(cell));
            let mut safe: Vec<Cell> =
                certain.into_iter().filter(|&cell| deduction.certain(cell) == Some(false)).collect();
            let guess = dice.take(&mut guesses);
            if let Some(guess) = guess {
                let mut tried = game.clone();
                play_fair(Move::Open(guess), &mut tried);
                let is_lost = matches!(tried.stage(), Stage::Lost { .. });
                assert_eq!(is_lost, deduction.safe_in_area(guess).next().is_some());
                assert_eq!(fair_ruling(&game, Move::Open(guess)).unwrap().is_forced_guess, !is_lost);
                outcomes[usize::from(is_lost)] += 1;
                tried.undo();
                if let Some(other) = dice.take(&mut guesses) {
                    play_fair(Move::Open(other), &mut tried);
                }
            }
            play_fair(Move::Open(dice.take(&mut safe).or(guess).unwrap()), &mut game);
        }
        assert_eq!(game.stage(), Stage::Won);
    }
    assert!(outcomes.iter().all(|&count| count > 50), "{outcomes:?}");
}

#[test]
fn a_sealed_pocket_may_be_guessed_while_another_area_has_a_safe_cell() {
    let mut game = Game::new(layout("square 8x2 4\n*.*..*..\n..*....."));
    for cell in [1, 9, 3, 11, 4, 12, 6] {
        game.play(Move::Open(Cell(cell)));
    }
    let deduction = Deduction::complete(game.position(), &mut Budget::for_analysis()).unwrap();
    assert_eq!(deduction.certain(Cell(7)), Some(false));
    play_fair(Move::Open(Cell(0)), &mut game);
    assert_eq!(game.seen(Cell(0)), Seen::Open(1));
}

#[test]
fn a_draw_is_uniform_among_the_layouts_that_fit() {
    let mut dice = Dice::new(Seed::new(2));
    for index in 0..12 {
        let board = Board::clamped(Grid::ALL[index % 3], 6, 3);
        let mut cells: Vec<Cell> = board.cells().collect();
        let layout = Layout::new(board, (0..5).map(|_| dice.take(&mut cells).unwrap()).collect::<Vec<_>>(), None);
        let mut position = Position::covered(board, 5);
        let numbers: Vec<Cell> = (0..6).map(|_| dice.take(&mut cells).unwrap()).collect();
        for &cell in &numbers {
            position.set(cell, Seen::Open(layout.number(cell)));
        }
        let mut draws = std::collections::BTreeMap::new();
        for bits in (0u32..1 << 18).filter(|bits| bits.count_ones() == 5) {
            let other = Layout::from_fn(board, |cell| bits >> cell.0 & 1 == 1);
            if numbers.iter().all(|&cell| !other.is_bomb(cell) && other.number(cell) == layout.number(cell)) {
                draws.insert(bits, 0.0);
            }
        }
        let deduction = Deduction::of(&position, &mut Budget::for_analysis()).unwrap();
        let mut roll = || f64::from(dice.below(u32::MAX)) / f64::from(u32::MAX);
        for _ in 0..200 * draws.len() {
            let bombs = crate::solver::draw_bombs(&deduction, &mut roll, &mut Budget::for_analysis()).unwrap();
            *draws.get_mut(&bombs.iter().map(|cell| 1 << cell.0).sum()).unwrap() += 1.0;
        }
        // Five standard deviations.
        assert!(draws.values().all(|count: &f64| (count - 200.0).abs() < 71.0), "{position}{draws:?}");
    }
}
