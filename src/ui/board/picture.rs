//! A small board as a widget, drawn exactly as the game's is.

use std::rc::Rc;

use crate::geometry::Rect;
use crate::grid::Board;
use crate::paint::{BoardScene, CellArt, Look, Projection, Sketch};
use crate::settings::{Font, Settings};
use crate::tiling::Tiling;
use crate::ui::widgets::{Illustration, Widget};

/// `size` is the widget's least width and its height, in units.
pub fn picture<A>(board: Board, looks: Vec<Look>, size: (f32, f32), settings: &Settings) -> Widget<A> {
    let colours = settings.grid.clone();
    let digits = settings.digits;
    let draw = move |sketch: &mut Sketch, area: Rect| {
        let margin = area.height / 14;
        sketch.rounded(area, margin, colours.background);
        let Some(tiling) = Tiling::fitting(board, area.inset(margin, margin).size(), area.height) else { return };
        let projection = Projection::Cells { tiling, origin: area.centred(tiling.extent(board)).origin() };
        let art = CellArt { colours: colours.clone(), digits: Font { pixels: tiling.inner_radius() * 1.3, ..digits } };
        sketch.board(&BoardScene::new(board, projection, area, art, |cell| looks[cell]));
    };
    Widget::Illustration(Illustration { size, draw: Rc::new(draw) })
}
