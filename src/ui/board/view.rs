//! The pointer, the cursor and the zoom on a board, and the scene that shows it.

use std::cell::RefCell;
use std::collections::BTreeMap;

use super::gesture::{Gesture, Intent};
use super::hover::Hover;
use super::snapshot::{Snapshot, SnapshotKey};
use super::viewport::{Axis, Framing, Viewport};
use super::wave::Wave;
use crate::game::{Game, Move, Position};
use crate::geometry::{Point, Rect};
use crate::grid::{Board, Cell};
use crate::paint::{BoardScene, CellArt, Content, Light, Look, Sketch};
use crate::recording::MouseButton;
use crate::settings::table::Element;
use crate::settings::{Settings, Style};
use crate::time::Time;
use crate::ui::command::Command;
use crate::ui::input::{Direction, PointerEvent};
use crate::ui::screen::{Context, Handled, SceneDraft};
use crate::ui::widgets::accent;

const WHEEL_STEP: f32 = 60.0;

/// What the player did to a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardAction {
    /// Opens a covered cell, and chords on an open one.
    Open(Cell),
    Chord {
        cell: Cell,
        /// Where the right button went down first, and so tried a mark.
        marked: Option<Cell>,
    },
    Mark(Cell),
}

impl BoardAction {
    pub fn as_move(self, position: &Position, settings: &Settings) -> Move {
        match self {
            Self::Open(cell) if settings.left_chord => position.opening_move(cell),
            Self::Open(cell) => Move::Open(cell),
            Self::Chord { cell, .. } => Move::Chord(cell),
            Self::Mark(cell) => Move::Mark(cell),
        }
    }
}

/// What a screen adds to the cells.
#[derive(Clone, Debug, Default)]
pub struct Overlay {
    pub looks: BTreeMap<Cell, Look>,
    /// Whether every other cell fades.
    pub fades_rest: bool,
    /// Whether the cursor, the light under the pointer and pressed cells show.
    pub takes_moves: bool,
    /// Whether a number under the pointer lights the cells that it counts.
    pub lights_counted: bool,
}

/// Which one cell is lit, and so is the one that keys act on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Lit {
    /// The one under the pointer, if any.
    Pointer,
    Cursor,
    /// The cursor is on a cell that the screen points out in its own way.
    PointedOut,
}

/// All that a framing follows from, ending with the area and the scale.
type FramingBasis = (Viewport, Board, Rect, f32);

#[derive(Clone, Debug)]
pub struct BoardView {
    board: Board,
    /// Whether the settings' cell size holds for it.
    pub is_game: bool,
    viewport: Viewport,
    gesture: Gesture,
    hover: Hover,
    /// Where the pointer was last, even if it has not moved or has left the window.
    held_at: Point,
    dragged_bar: Option<Axis>,
    cursor: Cell,
    lit: Lit,
    wave: Option<Wave>,
    snapshot: RefCell<Option<Snapshot>>,
    /// A click asks for it a dozen times.
    last_framing: RefCell<Option<(FramingBasis, Framing)>>,
}

impl BoardView {
    pub fn new(board: Board) -> Self {
        Self {
            board,
            is_game: false,
            viewport: Viewport::default(),
            gesture: Gesture::default(),
            hover: Hover::default(),
            held_at: Point::default(),
            dragged_bar: None,
            cursor: board.centre(),
            lit: Lit::Pointer,
            wave: None,
            snapshot: RefCell::default(),
            last_framing: RefCell::default(),
        }
    }

    /// Starts on another game. On a board of the same shape, the zoom and the cursor stay.
    pub fn begin(&mut self, board: Board) {
        if board != self.board {
            self.board = board;
            self.viewport = Viewport::default();
            self.cursor = board.centre();
        }
        self.gesture.abandon();
        self.hover.forget_cells();
        self.forget_snapshot();
    }

    /// For when another game takes the place of the one that was drawn.
    pub fn forget_snapshot(&mut self) {
        self.snapshot.take();
    }

    pub fn framing(&self, context: &Context) -> Framing {
        let area = context.chrome.board;
        let scale = context.settings.scale;
        let viewport = self.viewport.with_cell_size(if self.is_game { context.settings.cell_size } else { None });
        let basis = (viewport, self.board, area, scale);
        let mut last = self.last_framing.borrow_mut();
        last.take_if(|(own, _)| *own != basis);
        last.get_or_insert_with(|| (basis, viewport.framing(self.board, area, scale))).1
    }

    pub fn cursor(&self) -> Cell {
        self.cursor
    }

    /// Whether the keys have the light, and not the pointer.
    pub fn has_cursor(&self) -> bool {
        self.lit == Lit::Cursor
    }

    /// The one cell that is lit and in sight. `pointed_out` is the cell that the screen shows off.
    pub fn lit_cell(&self, pointed_out: Option<Cell>, context: &Context) -> Option<Cell> {
        let lit = match self.lit {
            Lit::Pointer => {
                if self.framing(context).is_overview() {
                    None
                } else {
                    self.hover.cell
                }
            }
            Lit::Cursor => Some(self.cursor),
            Lit::PointedOut => pointed_out.filter(|&cell| cell == self.cursor),
        };
        lit.filter(|&cell| self.framing(context).shows(cell))
    }

    /// Takes the cursor to a cell that the screen points out, and the light from the pointer.
    pub fn point_out(&mut self, cell: Cell, context: &Context) {
        if self.lit == Lit::Pointer {
            self.lit = Lit::PointedOut;
        }
        self.go_to(cell, context);
    }

    /// Shows where the keys act, unless the pointer does.
    pub fn show_cursor(&mut self, context: &Context) {
        if self.hover.cell.is_none() {
            self.move_cursor(Point::default(), context);
        }
    }

    /// Puts the cursor on `cell`, and brings that into sight.
    pub fn go_to(&mut self, cell: Cell, context: &Context) {
        self.cursor = cell;
        self.viewport.reveal(self.framing(context), cell);
    }

    /// Goes to a cell where something happens, and puts out the cursor.
    pub fn follow(&mut self, cell: Cell, context: &Context) {
        self.lit = Lit::Pointer;
        self.go_to(cell, context);
    }

    /// A copy for another screen, with the same zoom and cursor.
    pub fn copy(&self) -> Self {
        Self { viewport: self.viewport, cursor: self.cursor, ..Self::new(self.board) }
    }

    pub fn make_legible(&mut self, context: &Context) {
        self.viewport.make_legible(self.framing(context));
    }

    pub fn reveal(&mut self, cell: Cell, context: &Context) {
        self.viewport.reveal(self.framing(context), cell);
    }

    pub fn move_cursor(&mut self, by: Point, context: &Context) {
        let (x, y) = self.board.place(self.hover.cell.unwrap_or(self.cursor));
        self.lit = Lit::Cursor;
        self.go_to(self.board.nearest(x + by.x, y + by.y), context);
    }

    /// Ends any wave that is under way.
    pub fn set_wave(&mut self, wave: Option<Wave>, context: &Context) {
        self.wave = if context.has_motion && !self.framing(context).is_overview() { wave } else { None };
    }

    pub fn is_held(&self) -> bool {
        self.gesture.is_active() || self.dragged_bar.is_some()
    }

    /// The cell that a button is held down on.
    pub fn pressed_cell(&self, context: &Context) -> Option<Cell> {
        if matches!(self.gesture.intent(), Intent::Open | Intent::Chord) {
            self.cell_at(self.held_at, context)
        } else {
            None
        }
    }

    fn scroll_bar_at(&self, at: Point, context: &Context) -> Option<Axis> {
        self.framing(context).scroll_bars().find(|bar| bar.track.contains(at)).map(|bar| bar.axis)
    }

    fn cell_at(&self, at: Point, context: &Context) -> Option<Cell> {
        let is_on_board = context.chrome.board.contains(at) && self.scroll_bar_at(at, context).is_none();
        if is_on_board { self.framing(context).cell_at(at) } else { None }
    }

    /// Carries out the commands that move the cursor or zoom.
    pub fn run(&mut self, command: Command, context: &Context) -> Handled {
        let framing = self.framing(context);
        match command {
            Command::Step(direction) => self.move_cursor(direction.step(1), context),
            Command::Leap(direction @ (Direction::Left | Direction::Right)) => {
                self.move_cursor(direction.step(self.board.width() as i32), context)
            }
            Command::Leap(direction) => self.move_cursor(direction.step(framing.rows_in_sight()), context),
            Command::ZoomIn | Command::ZoomOut => {
                self.viewport.zoom(framing, command == Command::ZoomIn, context.chrome.board.centre());
                if self.lit == Lit::Cursor {
                    self.go_to(self.cursor, context);
                }
            }
            Command::Fit => self.viewport.fit(),
            _ => return Handled::Passed,
        }
        Handled::Taken
    }

    pub fn pointer(&mut self, event: PointerEvent, context: &Context) -> Option<BoardAction> {
        let framing = self.framing(context);
        match event {
            PointerEvent::Moved(at) => {
                self.hover.pointer = Some(at);
                if let Some(entered) =
                    self.cell_at(at, context).filter(|&cell| Some(cell) != self.cell_at(self.held_at, context))
                {
                    self.follow_pointer(entered);
                }
                self.held_at = at;
                if let Some(axis) = self.dragged_bar {
                    self.viewport.scroll_to(framing, axis, at);
                } else if let Some(by) = self.gesture.drag(at, framing.drag_slack()) {
                    self.viewport.pan(framing, Point::default() - by);
                }
            }
            PointerEvent::Left => self.hover.pointer = None,
            PointerEvent::Lost => {
                self.gesture = Gesture::default();
                self.dragged_bar = None;
            }
            PointerEvent::Press(button, at) => return self.press(button, at, context),
            PointerEvent::Release(button, at) => return self.release(button, at, context),
            PointerEvent::Wheel { direction: direction @ (Direction::Up | Direction::Down), at, zooms: true } => {
                self.viewport.zoom(framing, direction == Direction::Up, at);
            }
            PointerEvent::Wheel { direction, .. } => {
                self.viewport.pan(framing, direction.step((WHEEL_STEP * context.settings.scale) as i32))
            }
        }
        None
    }

    fn press(&mut self, button: MouseButton, at: Point, context: &Context) -> Option<BoardAction> {
        let framing = self.framing(context);
        let bar = self.scroll_bar_at(at, context);
        self.held_at = at;
        if !self.gesture.is_active() && (bar.is_some() || !context.chrome.board.contains(at)) {
            self.dragged_bar = if button == MouseButton::Left { bar } else { None };
            self.viewport.scroll_to(framing, self.dragged_bar?, at);
            return None;
        }
        let cell = if framing.is_overview() { None } else { self.cell_at(at, context) };
        let marks = self.gesture.press(button, at, cell);
        match cell {
            Some(cell) if marks => Some(BoardAction::Mark(self.follow_pointer(cell))),
            _ => None,
        }
    }

    fn release(&mut self, button: MouseButton, at: Point, context: &Context) -> Option<BoardAction> {
        self.dragged_bar = None;
        let toggled = self.gesture.toggled();
        let intent = self.gesture.release(button);
        if matches!(intent, Intent::Nothing | Intent::Pan) {
            return None;
        }
        let framing = self.framing(context);
        let cell = self.follow_pointer(self.cell_at(at, context)?);
        if framing.is_overview() {
            // A speck is too small to be opened on purpose.
            self.viewport.close_in(framing, at);
            return None;
        }
        Some(if intent == Intent::Open {
            BoardAction::Open(cell)
        } else {
            BoardAction::Chord { cell, marked: toggled }
        })
    }

    fn follow_pointer(&mut self, cell: Cell) -> Cell {
        self.cursor = cell;
        self.lit = Lit::Pointer;
        cell
    }

    /// Moves the light to where the pointer now is, after any input.
    pub fn settle(&mut self, context: &Context) {
        let is_free = self.lit == Lit::Pointer && self.gesture.intent() != Intent::Pan && self.dragged_bar.is_none();
        let cell = match self.hover.pointer {
            Some(at) if is_free => self.cell_at(at, context),
            _ => None,
        };
        self.hover.settle(cell, context.settings.hover && context.has_motion, context.now);
        self.wave.take_if(|wave| wave.next_frame(context.now).is_none());
    }

    pub fn next_wake(&self, now: Time) -> Option<Time> {
        self.hover.next_step(now).into_iter().chain(self.wave.as_ref().and_then(|wave| wave.next_frame(now))).min()
    }

    pub fn draw(&self, content: impl Fn(Cell) -> Content, overlay: Overlay, context: &Context, draft: &mut SceneDraft) {
        let light = if overlay.fades_rest { Light::Faded } else { Light::Off };
        let special = self.special_looks(&content, overlay, context);
        let look = |cell| {
            let look = special.get(&cell).copied().unwrap_or_else(|| Look { light, ..Look::plain(content(cell)) });
            self.wave.as_ref().map_or(look, |wave| wave.tint(cell, look, context.now))
        };
        let framing = self.framing(context);
        show(self.scene(framing, look, context), framing, context, draft);
    }

    /// As `draw`, and quicker, where a cell's `content` changes only as `game` opens or marks it.
    pub fn draw_game(
        &self,
        game: &Game,
        content: impl Fn(Cell) -> Content,
        overlay: Overlay,
        context: &Context,
        draft: &mut SceneDraft,
    ) {
        let framing = self.framing(context);
        let look = |cell| Look::plain(content(cell));
        if self.wave.is_some() || framing.is_overview() || overlay.fades_rest {
            return self.draw(&content, overlay, context, draft);
        }
        let sight = SnapshotKey {
            edition: context.edition,
            default_cell: context.default_cell,
            projection: framing.projection,
        };
        let mut kept = self.snapshot.borrow_mut();
        kept.take_if(|snapshot| !snapshot.serves(game, sight));
        let snapshot = kept.get_or_insert_with(|| Snapshot::new(self.scene(framing, look, context), game, sight));
        show(snapshot.updated(game, look, self.special_looks(&content, overlay, context)), framing, context, draft);
    }

    fn scene(&self, framing: Framing, look: impl Fn(Cell) -> Look, context: &Context) -> BoardScene {
        let settings = context.settings;
        let cell_width = framing.tiling().map_or(0, |tiling| tiling.cell_size().width);
        let digits = settings.digits.scaled(settings.scale * cell_width as f32 / context.default_cell as f32);
        BoardScene::new(
            self.board,
            framing.projection,
            context.chrome.board,
            CellArt { colours: settings.grid.clone(), digits },
            look,
        )
    }

    /// The overlay's looks, with what the pointer and the cursor add.
    fn special_looks(
        &self,
        content: &dyn Fn(Cell) -> Content,
        overlay: Overlay,
        context: &Context,
    ) -> BTreeMap<Cell, Look> {
        let Overlay { mut looks, takes_moves, lights_counted, .. } = overlay;
        let mut change = |cell: Cell, change: &dyn Fn(&mut Look)| {
            change(looks.entry(cell).or_insert_with(|| Look::plain(content(cell))))
        };
        let cursor = (self.lit == Lit::Cursor && takes_moves).then_some(self.cursor);
        let counting =
            [self.hover.cell, cursor].into_iter().flatten().find(|&cell| matches!(content(cell), Content::Number(1..)));
        if lights_counted
            && context.settings.neighbours
            && let Some(number) = counting
        {
            for cell in self.board.neighbours(number) {
                change(cell, &|look| look.light = Light::Counted);
            }
        }
        if context.settings.hover && takes_moves {
            for (cell, light) in self.hover.lights(context.now) {
                change(cell, &|look| look.light = light);
            }
        }
        if let Some(cell) = cursor {
            change(cell, &|look| look.cursor = true);
        }
        if takes_moves && let Some(pressed) = self.pressed_cell(context) {
            let chords = (matches!(content(pressed), Content::Number(_)) && context.settings.left_chord)
                || self.gesture.intent() == Intent::Chord;
            let around = if chords { self.board.neighbours(pressed).collect() } else { Vec::new() }.into_iter();
            for cell in around.chain([pressed]).filter(|&cell| content(cell).can_be_opened()) {
                change(cell, &|look| look.content = Content::Pressed);
            }
        }
        looks
    }
}

fn show(board: BoardScene, framing: Framing, context: &Context, draft: &mut SceneDraft) {
    draft.background = context.settings.grid.background;
    draft.board = Some(board);
    draw_scroll_bars(framing, &context.settings.style(Element::Form), &mut draft.sketch);
}

fn draw_scroll_bars(framing: Framing, style: &Style, sketch: &mut Sketch) {
    for bar in framing.scroll_bars() {
        sketch.begin(bar.track);
        sketch.fill(bar.track, style.shade(0.08));
    }
    for bar in framing.scroll_bars() {
        let inset = bar.thumb.width.min(bar.thumb.height) / 5;
        sketch.begin(bar.thumb);
        sketch.rounded(bar.thumb.inset(inset, inset), 2 * inset, accent(style));
    }
}
