use super::rig::{Rig, SCREEN};
use crate::game::{Level, Preset, Setup};
use crate::geometry::{Point, Rect, Size};
use crate::grid::{Board, Cell, Grid};
use crate::paint::{BoardScene, Canvas, CellArt, Content, Light, Look, Projection, Scene};
use crate::settings::{Colour, Theme};
use crate::tiling::Tiling;
use crate::ui::command::BINDINGS;
use crate::ui::input::{Input, Key};
use crate::ui::screen::Effect;
use crate::ui::screens::DealOptions;

fn nine_games() -> impl Iterator<Item = Setup> {
    Grid::ALL.into_iter().flat_map(|grid| Preset::CLASSIC.map(|preset| Setup::classic(grid, preset.level())))
}

#[test]
fn every_game_opens_within_the_screen_with_nothing_clipped_or_cut() {
    for (setup, (scale, screen)) in nine_games().flat_map(|setup| {
        [(1, Size::new(1366, 768)), (1, Size::new(640, 480)), (2, Size::new(1366, 768)), (2, Size::new(3840, 2160))]
            .map(|desk| (setup, desk))
    }) {
        let mut rig = Rig::with(DealOptions { setup, ..DealOptions::default() }, &[&format!("scale: {scale}")], screen);
        let chrome = rig.chrome().clone();
        let size = rig.ui.size();
        assert!(size.fits_in(Size::new(screen.width - 10, screen.height - 60)), "{setup:?} {size:?}");
        assert!(chrome.board.encloses(rig.framing().projection.bounds(setup.board())));
        assert!(
            chrome.buttons.windows(2).all(|pair| pair[0].1.right() <= pair[1].1.x && chrome.bar.encloses(pair[1].1))
        );
        for key in [Key::Function(1), Key::Char('h'), Key::Char('c'), Key::Escape, Key::Tab, Key::Tab, Key::Tab] {
            rig.press_key(key);
            assert!(
                rig.ui.scene(rig.now).parts.iter().all(|part| part.clip.is_some() || chrome.window.encloses(part.area))
            );
            for (text, _, pixels) in rig.texts() {
                let is_label = BINDINGS.iter().any(|binding| binding.command.label() == text);
                assert!(pixels >= 9, "{text} {pixels} {setup:?} {screen:?} {key:?}");
                assert!((is_label || !text.contains('…')), "{text} {pixels} {setup:?} {screen:?} {key:?}");
            }
        }
    }
}

#[test]
fn at_any_size_the_board_is_centred_and_the_window_is_not_resized_back() {
    for setup in nine_games() {
        let mut rig = Rig::of(setup);
        for (width, height) in [(1, 1), (1, 5000), (5000, 1), (37, 41), (300, 200), (3500, 3000), (5000, 5000)] {
            rig.send(Input::Resized(Size::new(width, height)));
            let area = rig.chrome().board;
            let bounds = rig.framing().projection.bounds(setup.board());
            let off_centre = bounds.centre() - area.centre();
            assert!(area.encloses(bounds), "{setup:?} {width}x{height}");
            assert!(off_centre.x.abs().max(off_centre.y.abs()) <= 1, "{setup:?} {width}x{height}");
            assert!(
                width.min(height) < 1000 || (bounds.width * 10 / area.width).max(bounds.height * 10 / area.height) >= 9
            );
            let through_middle = rig.pixels(bounds.centred(Size::new(bounds.width, bounds.height.min(160))));
            assert!(through_middle.contains(&rig.ui.settings().grid.hidden), "{setup:?} {width}x{height}");
        }
        assert!(rig.effects.is_empty());
    }
}

#[test]
fn a_new_game_asks_for_its_size_until_the_player_has_chosen_one() {
    let mut rig = Rig::of(Setup::default());
    let asked = |rig: &mut Rig, keys| {
        rig.type_text(keys);
        rig.effects
            .drain(..)
            .filter_map(|effect| if let Effect::Resize(size) = effect { Some(size) } else { None })
            .collect::<Vec<_>>()
    };
    let sizes = asked(&mut rig, "23");
    assert_eq!(sizes[1], Rig::of(Setup::classic(Grid::Square, Preset::Difficult.level())).ui.size());
    for size in [sizes[0], sizes[0], sizes[1]] {
        rig.send(Input::Resized(size));
    }
    assert_eq!(asked(&mut rig, "1").len(), 1);
    rig.send(Input::Resized(Size::new(777, 666)));
    assert_eq!(asked(&mut rig, "2H"), []);
}

#[test]
fn a_click_hits_exactly_the_cell_that_is_drawn_there() {
    for (grid, side) in Grid::ALL.into_iter().flat_map(|grid| [(grid, 90), (grid, 263)]) {
        let mut rig = Rig::of(Setup::classic(grid, Level::new(4, 3, 1).unwrap()));
        rig.send(Input::Resized(Size::new(side, side)));
        let ui = &rig.ui;
        let area = rig.chrome().board;
        let art = CellArt { colours: ui.settings().grid.clone(), digits: ui.settings().digits.scaled(9.0) };
        let draw = |odd: Option<Cell>, look: Look| {
            let board = BoardScene::new(rig.board(), rig.framing().projection, area, art.clone(), |cell| {
                if Some(cell) == odd { look } else { Look::plain(Content::Covered) }
            });
            let scene = Scene { size: ui.size(), background: Colour::WHITE, board: Some(board), parts: Vec::new() };
            Canvas::default().paint(area.size(), &scene.ops(area), rig.context().fonts)
        };
        let hits: Vec<_> = (0..area.width * area.height)
            .map(|at| rig.framing().cell_at(area.origin() + Point::new(at % area.width, at / area.width)))
            .collect();
        let plain = draw(None, Look::plain(Content::Covered));
        assert!(plain.iter().zip(&hits).all(|(&pixel, hit)| pixel == Colour::WHITE || hit.is_some()));
        for (cell, content) in
            rig.board().cells().flat_map(|cell| [(cell, Content::Number(12)), (cell, Content::FatalBomb)])
        {
            let drawn = draw(Some(cell), Look::plain(content));
            let changed: Vec<usize> = (0..drawn.len()).filter(|&at| drawn[at] != plain[at]).collect();
            assert!(changed.len() > 30, "{grid:?} {cell:?}");
            assert!(changed.iter().all(|&at| hits[at] == Some(cell)), "{grid:?} {cell:?}");
        }
    }
}

#[test]
fn numbers_grow_with_the_cells_and_twelve_has_two_digits() {
    let ink_width = |value: u8, side| {
        let rows = if value == 12 { ".***.\n**o**\n*****" } else { ".*...\n..o..\n....." };
        let mut rig = Rig::playing(&format!("triangle 5x4 {value}\n.....\n{rows}"));
        rig.send(Input::Resized(Size::new(side, side)));
        let area = rig.framing().box_of(Cell(12)).unwrap();
        let ink = rig.ui.settings().grid.numbers[usize::from(value) - 1];
        let columns: Vec<usize> = rig
            .pixels(area)
            .iter()
            .enumerate()
            .filter(|&(_, &pixel)| pixel == ink)
            .map(|(at, _)| at % area.width as usize)
            .collect();
        columns.iter().max().unwrap() - columns.iter().min().unwrap()
    };
    assert!(ink_width(1, 1400) > 2 * ink_width(1, 600));
    assert!(ink_width(12, 600) > 3 * ink_width(1, 600) / 2);
}

#[test]
fn in_every_theme_outlines_and_highlights_show_and_digits_stay_legible_on_them() {
    for (theme, grid) in Theme::ALL.into_iter().flat_map(|theme| Grid::ALL.map(|grid| (theme, grid))) {
        let rig = Rig::with(DealOptions::default(), &[&format!("theme: {}", theme.word())], SCREEN);
        let colours = &rig.ui.settings().grid;
        let tiling = Tiling::new(grid, 40);
        let pixels = |content, light| {
            let area = Rect::of(tiling.cell_size());
            let art = CellArt { colours: colours.clone(), digits: rig.ui.settings().digits };
            let board = Board::new(grid, 1, 1).unwrap();
            let projection = Projection::Cells { tiling, origin: Point::default() };
            let board = Some(BoardScene::new(board, projection, area, art, |_| Look { light, ..Look::plain(content) }));
            let scene = Scene { size: area.size(), background: colours.background, board, parts: Vec::new() };
            Canvas::default().paint(area.size(), &scene.ops(area), rig.context().fonts)
        };
        let differing = |own: &[Colour], other: &[Colour], least: f32| {
            own.iter().zip(other).filter(|(own, other)| own.contrast(**other) >= least).count()
        };
        let open = pixels(Content::Number(0), Light::Off);
        let covered = pixels(Content::Covered, Light::Off);
        assert!(differing(&open, &vec![colours.background; open.len()], 1.5) > 40, "{theme:?} {grid:?}");
        assert!(differing(&open, &pixels(Content::Number(0), Light::Counted), 2.0) > 40, "{theme:?} {grid:?}");
        assert!(differing(&covered, &pixels(Content::Pressed, Light::Off), 1.2) > 300, "{theme:?} {grid:?}");
        assert!(
            differing(&pixels(Content::Bomb, Light::Off), &pixels(Content::FatalBomb, Light::Off), 2.0) > 80,
            "{theme:?} {grid:?}"
        );
        for light in [Light::Counted, Light::Hover(Light::FULL)] {
            let face = pixels(Content::Number(0), light)[open.len() * 2 / 3 / 40 * 40 + 20];
            assert!(colours.numbers.iter().all(|digit| digit.contrast(face) >= Colour::LEGIBLE), "{theme:?} {light:?}");
        }
    }
}
