use super::*;
use crate::geometry::{Point, Rect, Size};
use crate::grid::{Board, Cell, Grid};
use crate::settings::{Colour, tests::resolve};
use crate::tiling::Tiling;

#[test]
fn a_board_looks_the_same_whether_its_repeats_are_copied_or_drawn() {
    let settings = resolve(&[], &[]).settings;
    let fonts = Fonts::load(&[]).0;
    let mut canvas = Canvas::default();
    let art = CellArt { colours: settings.grid.clone(), digits: settings.digits.scaled(0.3) };
    let window = Rect::of(Size::new(330, 40));
    for (grid, case) in Grid::ALL.into_iter().flat_map(|grid| (0..60).map(move |case| (grid, case))) {
        // Each case has its own size of cell, its own cut at the window's edges, and its own odd cells.
        let board = Board::new(grid, 41, 4).unwrap();
        let tiling = Tiling::new(grid, 8 + case % 7);
        let projection = Projection::Cells { tiling, origin: Point::new(20 - case, 5 - case % 11) };
        let is_odd = |Cell(index)| (index as i32 + 3 * case) % 79 == 0;
        let look = |cell| Look::plain(if is_odd(cell) { Content::Mark } else { Content::Covered });
        let board = Some(BoardScene::new(board, projection, window, art.clone(), look));
        let scene = Scene { size: window.size(), background: Colour::WHITE, board, parts: Vec::new() };
        let mut paint = |area: Rect| {
            let ops = scene.ops(area);
            (canvas.paint(area.size(), &ops, &fonts), ops.iter().any(|op| matches!(op, Op::Copy(..))))
        };
        let (whole, was_copied) = paint(window);
        assert!(was_copied, "{grid:?} {case}");
        for x in (0..window.width).step_by(10) {
            let (narrow, was_copied) = paint(Rect { x, width: 10, ..window });
            let same_pixels = whole.chunks(window.width as usize).flat_map(|row| &row[x as usize..][..10]);
            assert!(!was_copied, "{grid:?} {case} at {x}");
            assert!(same_pixels.eq(&narrow), "{grid:?} {case} at {x}");
        }
    }
}

#[test]
fn a_board_in_a_panel_looks_the_same_when_only_its_right_half_is_repainted() {
    let settings = resolve(&[], &[]).settings;
    let fonts = Fonts::load(&[]).0;
    let mut canvas = Canvas::default();
    let art = CellArt { colours: settings.grid.clone(), digits: settings.digits };
    let board = Board::new(Grid::Square, 20, 2).unwrap();
    let window = Rect::new(0, 0, 200, 20);
    let projection = Projection::Cells { tiling: Tiling::new(board.grid(), 10), origin: Point::default() };
    let mut sketch = Sketch::new(&fonts);
    sketch.begin(window);
    sketch.board(&BoardScene::new(board, projection, window, art, |_| Look::plain(Content::Covered)));
    let scene = Scene { size: window.size(), background: Colour::WHITE, board: None, parts: sketch.parts };
    let [left, right] =
        [0, 1].map(|half| window.column(half, 2)).map(|half| canvas.paint(half.size(), &scene.ops(half), &fonts));
    assert!(left.contains(&settings.grid.hidden));
    assert!(left == right);
}
