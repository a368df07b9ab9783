//! The editor's board, and what each of its actions does.

use std::sync::Arc;
use xbomb_screenshot::{BombTotal, CellLook, Screenshot};

use super::appraisal::{Appraisal, Appraised};
use super::plan::{BoardPlan, Brush};
use super::print::{Print, PrintEvent, PrintView};
use super::side::{EDITOR_WIDTH, EditAction, EditorSide, Quantity, editor_skin};
use super::source::PlanSource;
use crate::formats::board_text::{Assumptions, Diagram};
use crate::game::{Layout, Position, Seen};
use crate::geometry::{Point, Rect};
use crate::grid::{Board, Cell};
use crate::paint::{Content, Look, Ring};
use crate::settings::table::Element;
use crate::time::Time;
use crate::ui::board::{BoardAction, BoardView, Overlay};
use crate::ui::chrome::Chrome;
use crate::ui::command::{Command, Via};
use crate::ui::input::{Key, KeyPress, PointerEvent};
use crate::ui::job::Asked;
use crate::ui::screen::{Context, Covers, Fit, Handled, Order, Outbox, SceneDraft, Screen};
use crate::ui::screen_kind::ScreenKind;
use crate::ui::screens::parts::noted_board::NotedBoard;
use crate::ui::screens::study::screen::StudyScreen;
use crate::ui::screens::study::slides;
use crate::ui::widgets::{Page, PageContent, PageEvent, Text, TextField, Tone};
use crate::words;
use crate::words::say;

/// In all the boards that Undo can bring back. It bounds the memory.
const MOST_CELLS_KEPT: usize = 20_000_000;
/// In units: enough for all the controls.
const EDITOR_HEIGHT: f32 = 620.0;
const MOST_DIGITS: usize = 6;
/// In units: what the window gains for a picture.
const PRINT_WIDTH: f32 = 400.0;

struct Typing {
    quantity: Quantity,
    field: TextField,
    /// Each key starts from this, so that a side of 3 on the way to 30 cuts nothing off.
    before: BoardPlan,
}

struct EditorAreas {
    chrome: Chrome,
    side: Rect,
    print: Rect,
}

pub struct EditorScreen {
    plan: BoardPlan,
    /// The oldest first.
    earlier: Vec<BoardPlan>,
    /// What the board shows of the plan.
    shown: Position,
    appraisal: Asked<Appraised>,
    /// With none, a click chooses the look of its cell. A picture starts so, since a click there is often a reflex.
    brush: Option<Brush>,
    typing: Option<Typing>,
    print: Print,
    /// Of the picture. Keys are for all its cells.
    chosen_look: Option<usize>,
    /// Whether the player has been told that closing drops their changes.
    is_warned: bool,
    fit: Fit,
    view: BoardView,
    page: Page<EditAction>,
}

impl EditorScreen {
    pub fn new(position: &Position, layout: Option<&Layout>) -> Self {
        Self {
            plan: BoardPlan::of(position, layout),
            earlier: Vec::new(),
            shown: position.clone(),
            appraisal: Asked::No,
            brush: Some(Brush::Set(Seen::Open(1))),
            typing: None,
            print: Print::default(),
            chosen_look: None,
            is_warned: false,
            fit: Fit { beside: EDITOR_WIDTH, least_height: EDITOR_HEIGHT, ..position.board().into() },
            view: BoardView::new(position.board()),
            page: Page::new(None),
        }
    }

    pub fn of_screenshot(screenshot: Screenshot, assumptions: Assumptions) -> Self {
        let mut editor = Self::new(&screenshot.position(assumptions), None);
        editor.plan = BoardPlan::of_reading(screenshot, assumptions);
        editor.brush = None;
        editor.choose_next_doubt();
        editor.fit.beside += PRINT_WIDTH;
        editor
    }

    fn areas(&self, context: &Context) -> EditorAreas {
        let mut chrome = context.chrome.with_footer(0);
        let width = editor_skin(context).pixels(EDITOR_WIDTH).min(chrome.board.width / 2);
        chrome.board.width -= width;
        let margin = chrome.pixels(8.0);
        let side = Rect { x: chrome.board.right(), width: width - margin, ..chrome.board }.inset(0, margin);
        let mut print = Rect::default();
        if let Some(source) = &self.plan.source {
            [print, chrome.board] = PrintView::halves(&source.reading, chrome.board);
        }
        EditorAreas { side, print: print.inset(chrome.pixels(10.0), chrome.pixels(10.0)), chrome }
    }

    fn choose_next_doubt(&mut self) {
        self.chosen_look = self.plan.source.as_ref().and_then(PlanSource::next_doubt);
    }

    fn looks(&self) -> &[CellLook] {
        self.plan.source.as_ref().map_or(&[], |source| source.reading.looks())
    }

    fn doubted_looks(&self) -> Vec<&CellLook> {
        self.looks().iter().filter(|look| look.is_doubtful).collect()
    }

    fn teach(&mut self, look: usize, seen: Seen) {
        self.change(|plan| plan.teach(look, seen));
        self.choose_next_doubt();
    }

    /// A study of an impossible reading would only lose the picture that shows the mistake.
    fn can_finish(&self) -> bool {
        self.plan.source.is_none()
            || self.chosen_look.is_some()
            || !matches!(self.appraised(), Some(Appraisal::Impossible(_)))
    }

    fn appraised(&self) -> Option<&Appraisal> {
        self.appraisal.answer()?.as_ref().ok()
    }

    fn status(&self, context: &Context) -> Text {
        let doubts = self.doubted_looks().len();
        let has_doubtful_edges = self.plan.source.as_ref().is_some_and(|source| source.reading.has_doubtful_edges());
        match (context.notice, self.appraisal.answer()) {
            (Some(notice), _) => Text::prose(notice).tone(context.notice_tone),
            _ if has_doubtful_edges => Text::prose(say!("edit-doubtful-edges")).tone(Tone::Alarm),
            _ if doubts > 0 => Text::prose(say!("edit-doubts", count = doubts)),
            (_, Some(Ok(appraisal))) => appraisal.in_words(&self.plan),
            (_, Some(&Err(unsolved))) => Text::prose(words::unsolved(unsolved)),
            (_, None) => Text::prose(say!("advice-thinking")).tone(Tone::Muted),
        }
    }

    fn side<'a>(&self, context: &Context<'a>) -> PageContent<'a, EditAction> {
        let side = EditorSide {
            plan: &self.plan,
            brush: self.brush,
            status: self.status(context),
            typing: self.typing.as_ref().map(|typing| (typing.quantity, &typing.field)),
            can_undo: !self.earlier.is_empty(),
            can_finish: self.can_finish(),
            chosen_look: self.chosen_look,
        };
        side.content(self.areas(context).side, context)
    }

    fn content(&self, cell: Cell) -> Content {
        let layout = &self.plan.layout;
        // Odds from a reading that is in doubt would be false.
        let is_trusted = self.doubted_looks().is_empty();
        let percent = if is_trusted { self.appraised().and_then(|appraisal| appraisal.percent(cell)) } else { None };
        match (self.shown.seen()[cell], percent) {
            _ if self.plan.is_layout && layout.is_bomb(cell) => Content::ProvedBomb,
            _ if self.plan.is_layout => Content::Number(layout.number(cell)),
            (Seen::Covered, Some(percent)) if self.shown.touches_number(cell) => Content::Odds(percent),
            (Seen::Marked, Some(0)) => Content::WrongMark,
            (seen, _) => slides::plain_content(seen),
        }
    }

    /// Where a cell of the plan is on the board that shows, which has those beyond a fragment too.
    fn shown_cell(&self, cell: Cell) -> Cell {
        let (left, top) = self.shown.place(Cell(0));
        let (x, y) = self.plan.board().place(cell);
        self.shown.board().nearest(x - left, y - top)
    }

    fn overlay(&self) -> Overlay {
        let chosen = self.chosen_look.and_then(|look| self.looks().get(look));
        let doubted = self.doubted_looks();
        let ringed: Vec<Cell> = match (chosen, self.appraised()) {
            _ if self.plan.is_layout => self.plan.layout.first().into_iter().collect(),
            (Some(look), _) => look.cells.iter().map(|&cell| self.shown_cell(cell)).collect(),
            (None, _) if !doubted.is_empty() => {
                doubted.iter().flat_map(|look| &look.cells).map(|&cell| self.shown_cell(cell)).collect()
            }
            (None, Some(Appraisal::Impossible(cause))) => cause.cells(),
            (None, _) => Vec::new(),
        };
        let ring = match chosen {
            _ if self.plan.is_layout => Ring::Safe,
            Some(look) if !look.is_doubtful => Ring::Proof,
            _ => Ring::Fault,
        };
        let looks = ringed.into_iter().map(|cell| (cell, Look { ring, ..Look::plain(self.content(cell)) })).collect();
        Overlay { looks, takes_moves: true, ..Overlay::default() }
    }

    /// Puts `plan` on the board, and returns the one that was there.
    fn show(&mut self, plan: BoardPlan) -> BoardPlan {
        self.shown = plan.position();
        if plan.is_layout != self.plan.is_layout {
            self.brush = Some(if plan.is_layout { Brush::Bomb } else { Brush::Set(Seen::Open(1)) });
        }
        self.view.begin(self.shown.board());
        self.appraisal = Asked::No;
        self.is_warned = false;
        self.chosen_look = None;
        std::mem::replace(&mut self.plan, plan)
    }

    fn remember(&mut self, before: BoardPlan) {
        if before != self.plan {
            self.earlier.push(before);
        }
        while self.earlier.iter().map(|plan| plan.board().area()).sum::<usize>() > MOST_CELLS_KEPT {
            self.earlier.remove(0);
        }
    }

    fn change(&mut self, change: impl FnOnce(&mut BoardPlan)) {
        let mut plan = self.plan.clone();
        change(&mut plan);
        let before = self.show(plan);
        self.remember(before);
    }

    /// None beyond the edge of a fragment.
    fn planned_cell(&self, shown: Cell) -> Option<Cell> {
        let (x, y) = self.shown.place(shown);
        self.plan.board().cell(x, y)
    }

    fn paint(&mut self, shown: Cell, brush: Brush) {
        if let Some(cell) = self.planned_cell(shown) {
            self.change(|plan| plan.paint(cell, brush));
        }
    }

    /// Under the pointer, it stays on its cell. From the cursor, a row is typed as it is read, and the next follows.
    fn type_in(&mut self, brush: Brush, context: &Context) {
        if let (Some(look), Brush::Set(seen)) = (self.chosen_look, brush) {
            return self.teach(look, seen);
        }
        let Some(cell) = self.view.lit_cell(None, context) else { return self.view.show_cursor(context) };
        self.paint(cell, brush);
        if !self.view.has_cursor() {
            return;
        }
        let inside = self.shown.in_sight();
        let (x, y) = self.shown.place(cell);
        if inside.cell(x + 1, y).is_some() {
            self.view.move_cursor(Point::new(1, 0), context);
        } else if inside.cell(0, y + 1).is_some() {
            self.view.move_cursor(Point::new(-x, 1), context);
        }
    }

    fn click(&mut self, action: BoardAction) {
        let (BoardAction::Open(cell) | BoardAction::Mark(cell)) = action else { return };
        self.stop_typing();
        let (Some(brush), None) = (self.brush, self.chosen_look) else {
            let has_it = |look: &CellLook| look.cells.iter().any(|&own| self.shown_cell(own) == cell);
            self.chosen_look = self.looks().iter().position(has_it);
            return;
        };
        let brush = match action {
            BoardAction::Open(_) => brush,
            _ if self.plan.is_layout => Brush::FirstClick,
            _ if self.shown.seen()[cell] == Seen::Covered => Brush::Set(Seen::Marked),
            _ => Brush::Set(Seen::Covered),
        };
        self.paint(cell, brush);
    }

    fn stop_typing(&mut self) {
        self.page.focus = None;
        if let Some(typing) = self.typing.take() {
            self.remember(typing.before);
        }
    }

    fn type_number(&mut self, press: KeyPress) {
        let Some(Typing { quantity, field, before }) = &mut self.typing else { return };
        match press.key {
            Key::Char(digit @ '0'..='9') => field.push(digit, MOST_DIGITS),
            Key::Backspace => field.backspace(),
            _ => return,
        }
        let number = field.text.parse::<u32>().ok();
        let side = number.filter(|side| (1..=Board::LONGEST_SIDE).contains(side));
        let plan = match (*quantity, side) {
            (Quantity::Total, _) => before.with_total(number),
            (Quantity::Width, Some(width)) => before.on(before.board().grid(), width, before.board().height()),
            (Quantity::Height, Some(height)) => before.on(before.board().grid(), before.board().width(), height),
            _ => before.clone(),
        };
        self.show(plan);
    }

    fn act(&mut self, action: EditAction, context: &Context, out: &mut Outbox) {
        self.stop_typing();
        let chrome = self.areas(context).chrome;
        match action {
            EditAction::Mode(is_layout) => {
                self.show(BoardPlan { is_layout, ..self.plan.clone() });
            }
            EditAction::Take(brush) if self.brush == Some(brush) && self.plan.source.is_some() => self.brush = None,
            EditAction::Take(brush) => self.brush = Some(brush),
            EditAction::Type(brush) => self.type_in(brush, &context.within(&chrome)),
            EditAction::Choose(look) => self.chosen_look = Some(look).filter(|&look| self.chosen_look != Some(look)),
            EditAction::Grid(grid) => {
                self.change(|plan| *plan = plan.on(grid, plan.board().width(), plan.board().height()))
            }
            EditAction::Field(quantity) => {
                let field = TextField::selected(quantity.text(&self.plan));
                self.typing = Some(Typing { quantity, field, before: self.plan.clone() });
                self.page.focus = Some(action);
                self.page.show_focus(&self.side(context));
            }
            EditAction::Wall(border) => self.change(|plan| plan.cells.set_wall(border, !plan.cells.has_wall(border))),
            EditAction::Undo => {
                if let Some(plan) = self.earlier.pop() {
                    self.show(plan);
                    self.choose_next_doubt();
                }
            }
            EditAction::Clear => self.change(BoardPlan::clear),
            EditAction::Finish if self.can_finish() => self.finish(out),
            EditAction::Finish => {}
            EditAction::Close if self.earlier.is_empty() || self.is_warned => out.close(),
            EditAction::Close => {
                self.is_warned = true;
                out.order(Order::Tell(Some(say!("edit-confirm-closing").into())));
            }
        }
    }

    fn finish(&mut self, out: &mut Outbox) {
        if let Some(look) = self.chosen_look {
            self.teach(look, self.looks()[look].seen);
        } else if !self.plan.is_layout {
            out.close();
            let mut study = StudyScreen::new(self.shown.clone(), None);
            let total = self.plan.source.as_ref().and_then(|source| source.total);
            study.is_total_assumed = matches!(total, Some(BombTotal::Assumed(_)));
            out.order(Order::Open(study.into_screen()));
            // The safe cells that show here stay in sight.
            if self
                .appraised()
                .is_some_and(|known| self.shown.board().cells().any(|cell| known.percent(cell) == Some(0)))
            {
                out.run(Command::Odds);
            }
        } else if let Err(fault) = self.plan.layout.setup() {
            out.order(Order::Tell(Some(words::level_fault(fault))));
        } else {
            out.order(Order::OpenBoard(Diagram::Layout(self.plan.layout.clone())));
        }
    }
}

impl Screen for EditorScreen {
    fn kind(&self) -> ScreenKind {
        ScreenKind::Editor
    }

    fn position(&self) -> Option<&Position> {
        Some(&self.shown)
    }

    fn layout(&self) -> Option<Arc<Layout>> {
        (self.plan.layout.bombs() > 0).then(|| Arc::new(self.plan.layout.clone()))
    }

    fn covers(&self) -> Covers {
        Covers::Everything
    }

    fn to_fit(&self) -> Option<Fit> {
        Some(self.fit)
    }

    fn is_typing(&self) -> bool {
        self.typing.is_some()
    }

    fn draw(&self, context: &Context, draft: &mut SceneDraft) {
        let EditorAreas { chrome, side, print } = self.areas(context);
        self.view.draw(|cell| self.content(cell), self.overlay(), &context.within(&chrome), draft);
        if let Some(source) = &self.plan.source {
            // A board that is zoomed in would show around it.
            let margin = -chrome.pixels(10.0);
            draft.sketch.begin(print.inset(margin, margin));
            draft.sketch.fill(print.inset(margin, margin), draft.background);
            let view = PrintView::of(&source.reading, print);
            self.print.draw(&view, chrome.pixels(2.0).max(1), &mut draft.sketch);
            let lit = self.view.lit_cell(None, &context.within(&chrome)).and_then(|cell| self.planned_cell(cell));
            let chosen = self.chosen_look.map_or(&[][..], |look| &self.looks()[look].cells);
            view.ring(chosen.iter().copied().chain(lit), chrome.pixels(2.0).max(1), &mut draft.sketch);
        }
        let column = Rect { x: side.x, width: chrome.body.right() - side.x, ..chrome.body };
        let content = self.side(context);
        let style = context.settings.style(Element::Form);
        draft.sketch.begin(column);
        draft.sketch.fill(column, draft.background);
        draft.sketch.framed(content.area, chrome.pixels(8.0), chrome.hairline(), style.shade(0.2), style.background);
        self.page.draw(&content, &mut draft.sketch);
    }

    fn pointer(&mut self, event: PointerEvent, context: &Context, out: &mut Outbox) -> Handled {
        if let Some(source) = &self.plan.source {
            let view = PrintView::of(&source.reading, self.areas(context).print);
            match self.print.pointer(event, &view) {
                PrintEvent::Passed => {}
                PrintEvent::Taken => return Handled::Taken,
                PrintEvent::Framed(cells) => {
                    self.stop_typing();
                    self.change(|plan| plan.reframe(cells));
                    self.choose_next_doubt();
                    return Handled::Taken;
                }
            }
        }
        match self.page.pointer(event, &self.side(context)) {
            PageEvent::Activated(action) => self.act(action, context, out),
            PageEvent::Taken => {}
            PageEvent::Passed => {
                let chrome = self.areas(context).chrome;
                if let Some(action) = self.view.pointer(event, &context.within(&chrome)) {
                    self.click(action);
                }
            }
        }
        Handled::Taken
    }

    fn key(&mut self, press: KeyPress, context: &Context, out: &mut Outbox) -> Handled {
        let quantity = self.typing.as_ref().map(|typing| typing.quantity);
        match (press.key, quantity) {
            _ if press.control => return Handled::Passed,
            (Key::Tab, Some(Quantity::Width)) => self.act(EditAction::Field(Quantity::Height), context, out),
            (Key::Tab, Some(Quantity::Height)) if !self.plan.is_layout => {
                self.act(EditAction::Field(Quantity::Total), context, out)
            }
            (Key::Tab | Key::Enter | Key::Escape, Some(_)) => self.stop_typing(),
            (_, Some(_)) => self.type_number(press),
            (Key::Escape, None) if self.chosen_look.is_some() => self.chosen_look = None,
            (Key::Escape, None) => self.act(EditAction::Close, context, out),
            (key, None) => match EditAction::for_key(press, &self.plan) {
                Some(action) => self.act(action, context, out),
                // A slip of the finger must not deal a game or quit.
                None if matches!(key, Key::Char(own) if own.is_ascii_alphanumeric()) => {}
                None => return Handled::Passed,
            },
        }
        Handled::Taken
    }

    fn run(&mut self, command: Command, _: Via, context: &Context, out: &mut Outbox) -> Handled {
        let chrome = self.areas(context).chrome;
        match command {
            Command::Undo => self.act(EditAction::Undo, context, out),
            Command::Hint | Command::Why if !self.plan.is_layout && self.chosen_look.is_none() && self.can_finish() => {
                self.act(EditAction::Finish, context, out);
                out.run(command);
            }
            Command::Edit => {}
            _ if self.view.run(command, &context.within(&chrome)) == Handled::Taken || command.is_about_board() => {}
            _ => return Handled::Passed,
        }
        Handled::Taken
    }

    fn settle(&mut self, context: &Context, out: &mut Outbox) {
        if !self.appraisal.is_asked() {
            self.appraisal = Appraisal::ask(&self.plan, context.now, out);
        }
        self.appraisal.poll();
        self.view.settle(&context.within(&self.areas(context).chrome));
    }

    fn next_wake(&self, now: Time) -> Option<Time> {
        self.view.next_wake(now)
    }
}
