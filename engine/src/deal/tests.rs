use std::collections::HashMap;

use super::no_guess::no_guess;
use super::*;
use crate::explain::hint;
use crate::explain::{Chain, Goal, Step};
use crate::formats::board_text::rows_of;
use crate::game::{Grade, Layout, Level, Position, Preset, Rules, Seen, Setup};
use crate::grid::{Cell, Grid};
use crate::solver::{Budget, Odds};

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
