//! The window's size: what each game would like, and when to ask for it.

use super::board::viewport;
use super::chrome::Chrome;
use super::screen::Fit;
use crate::geometry::{Rect, Size};
use crate::grid::Grid;
use crate::paint::Fonts;
use crate::settings::Settings;
use crate::tiling::Tiling;
use crate::words::Language;

// In pixels at a scale of 1.
/// Enough for the panels.
const LEAST_ROOM: Size = Size::new(470, 420);
/// For a board that will be panned.
const MOST_ROOM: Size = Size::new(1180, 740);
/// What a window manager's frame and panels may take of the screen.
const DESKTOP: Size = Size::new(24, 80);
const MOST_PENDING: usize = 16;

/// With fixed cells, the window is no lower than the bar and the whole footer need.
const LEAST_HEIGHT: f32 = 420.0;

#[derive(Clone, Copy, Debug, PartialEq)]
struct Fitting {
    fit: Fit,
    scale: f32,
    cell_size: Option<i32>,
    /// The bar's width depends on it.
    language: Language,
}

impl Fitting {
    fn of(fit: Fit, settings: &Settings) -> Self {
        Self { fit, scale: settings.scale, cell_size: settings.cell_size, language: Language::spoken() }
    }
}

#[derive(Clone, Debug)]
pub struct Sizing {
    /// The size of the monitor that the window is on.
    pub screen: Size,
    window: Size,
    /// The board and the scale that the window was last fitted to.
    fitted_to: Option<Fitting>,
    /// The sizes that we asked for and have not yet been given, the oldest first.
    pending: Vec<Size>,
    /// The latest size that was ours or the command line's. A window that is restored comes back to it.
    own: Size,
    /// Whether the first size was given, so that no game may change it.
    is_size_given: bool,
    /// Whether the player, or their window manager, has given it another size in this run.
    is_newly_sized: bool,
    /// The width of a cell at the game's default size, which the size of the digits refers to.
    pub default_cell: i32,
}

impl Sizing {
    pub fn new(settings: &Settings, fonts: &Fonts, screen: Size, fit: Fit) -> Self {
        let (natural, default_cell) = natural_size(settings, fonts, screen, fit);
        let follows_cells = settings.cell_size.is_some() && settings.placement.is_remembered;
        let window = if follows_cells { natural } else { settings.placement.frame(natural, 0, screen).size() };
        Self {
            screen,
            window,
            fitted_to: Some(Fitting::of(fit, settings)),
            is_newly_sized: false,
            pending: Vec::new(),
            own: window,
            is_size_given: settings.placement.gives_size(),
            default_cell,
        }
    }

    pub fn window(&self) -> Size {
        self.window
    }

    /// Any size that we did not ask for is the player's, or their window manager's.
    pub fn resized(&mut self, size: Size) {
        match self.pending.iter().position(|&asked| asked == size) {
            Some(granted) => {
                self.pending.drain(..=granted);
                self.own = if self.is_newly_sized { self.own } else { size };
            }
            None if size == self.window => {}
            None if size == self.own => {
                self.is_newly_sized = false;
                // The level may have changed meanwhile.
                self.fitted_to = None;
            }
            None => self.is_newly_sized = true,
        }
        self.window = size;
    }

    /// The size that the player gave the window in this run, if any.
    pub fn newly_chosen(&self) -> Option<Size> {
        self.is_newly_sized.then_some(self.window)
    }

    pub fn forget_players_size(&mut self) {
        self.is_size_given = false;
        self.is_newly_sized = false;
        self.fitted_to = None;
    }

    /// The size to ask for if the board or the scale has changed.
    pub fn fit_to(&mut self, settings: &Settings, fonts: &Fonts, fit: Fit) -> Option<Size> {
        let fitting = Fitting::of(fit, settings);
        if self.fitted_to.replace(fitting) == Some(fitting) {
            return None;
        }
        let (natural, default_cell) = natural_size(settings, fonts, self.screen, fit);
        self.default_cell = default_cell;
        let may_resize = !self.is_players() || settings.cell_size.is_some();
        (may_resize && natural != self.expected()).then(|| self.ask_for(natural))
    }

    /// The size to ask for on another monitor. After a rearrangement it is asked for even if it is the
    /// same, since asking also brings the window onto its monitor.
    pub fn move_to(
        &mut self,
        screen: Size,
        is_rearranged: bool,
        settings: &Settings,
        fonts: &Fonts,
        fit: Fit,
    ) -> Option<Size> {
        self.screen = screen;
        if is_rearranged || !self.expected().fits_in(screen) {
            self.fitted_to = None;
        }
        let clipped = Rect::of(self.expected()).intersection(Rect::of(screen)).size();
        self.fit_to(settings, fonts, fit).or_else(|| is_rearranged.then(|| self.ask_for(clipped)))
    }

    fn is_players(&self) -> bool {
        self.is_size_given || self.is_newly_sized
    }

    fn expected(&self) -> Size {
        self.pending.last().copied().unwrap_or(self.window)
    }

    fn ask_for(&mut self, size: Size) -> Size {
        if size != self.expected() {
            self.pending.drain(..self.pending.len().saturating_sub(MOST_PENDING));
            self.pending.push(size);
        }
        size
    }
}

/// The default size of the window for `fit`, and the width of a cell in it.
fn natural_size(settings: &Settings, fonts: &Fonts, screen: Size, fit: Fit) -> (Size, i32) {
    let board = fit.board;
    let beside = (fit.beside * settings.scale) as i32;
    let scaled = |size: Size| {
        Size::new((size.width as f32 * settings.scale) as i32, (size.height as f32 * settings.scale) as i32)
    };
    let desktop = scaled(DESKTOP);
    let usable = Size::new(
        (screen.width - desktop.width).max(screen.width * 3 / 4).max(1),
        (screen.height - desktop.height).max(screen.height * 3 / 4).max(1),
    );
    let chrome = Chrome::extent(settings, fonts, Chrome::zoom_for(settings, fonts, usable));
    let margins = 2 * viewport::margin(settings.scale);
    let room = Size::new(usable.width - margins - beside, usable.height - chrome.height - margins);

    let comfortable = match (board.grid(), board.width().max(board.height()) <= 10) {
        (Grid::Triangle, true) => 62.0,
        (Grid::Triangle, false) => 50.0,
        (_, true) => 54.0,
        (_, false) => 36.0,
    };
    let fitting = Tiling::fitting(board, room, (comfortable * settings.scale) as i32);
    let (tiling, most) = match fitting.filter(|&tiling| viewport::is_readable(board, tiling, settings.scale)) {
        Some(tiling) => (tiling, room),
        None => (viewport::close_up(board.grid(), settings.scale), scaled(MOST_ROOM)),
    };
    if fit.is_game
        && let Some(cell_size) = settings.cell_size
    {
        let extent = Tiling::new(board.grid(), cell_size).extent(board);
        let width = (extent.width + margins).max(chrome.width);
        let height = (extent.height + margins + chrome.height).max((LEAST_HEIGHT * settings.scale) as i32);
        return (Size::new(width.min(usable.width), height.min(usable.height)), tiling.cell_size().width);
    }
    let extent = tiling.extent(board);
    let least = scaled(Size { height: LEAST_ROOM.height.max(fit.least_height as i32), ..LEAST_ROOM });
    let width = (extent.width.min(most.width) + margins).max(least.width).max(chrome.width) + beside;
    let height = (extent.height.min(most.height) + margins).max(least.height) + chrome.height;
    let size = Size::new(width.min(usable.width), height.min(usable.height));
    // A few cells in a window made for the panels are large, and their digits grow with them.
    let shown = Tiling::fitting(
        board,
        Size::new(size.width - margins - beside, size.height - chrome.height - margins),
        (62.0 * settings.scale) as i32,
    );
    (size, shown.filter(|shown| shown.across > tiling.across).unwrap_or(tiling).cell_size().width)
}
