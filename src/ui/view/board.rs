//! Decides how each cell looks.

use std::collections::BTreeMap;

use crate::game::{Seen, Stage};
use crate::grid::Cell;
use crate::moment::Moment;
use crate::paint::{BoardScene, CellArt, Content, Light, Look, Ring};
use crate::solver::{HintKind, Verdict};
use crate::ui::Ui;
use crate::ui::gesture::Intent;

impl Ui {
    pub(super) fn board_scene(&self, now: Moment) -> BoardScene {
        let view = self.view();
        let cell_width = view.tiling().map_or(0, |tiling| tiling.cell_size().width);
        let digits =
            self.settings.digits.scaled(self.settings.scale * cell_width as f32 / self.sizing.default_cell as f32);
        let art = CellArt { colours: self.settings.grid.clone(), digits };
        BoardScene::new(self.board(), view.projection, self.chrome.board, art, self.looks(now))
    }

    pub(in crate::ui) fn looks(&self, now: Moment) -> impl Fn(Cell) -> Look {
        let (content, special) = (self.contents(now), self.special_looks(now));
        move |cell| special.get(&cell).copied().unwrap_or_else(|| Look::plain(content(cell)))
    }

    /// What each cell holds, apart from what the pointer, the cursor and advice add.
    fn contents(&self, now: Moment) -> impl Fn(Cell) -> Content {
        let (game, odds) = (self.session.game(), self.advice.percents(now));
        let fatal = if let Stage::Lost { fatal } = game.stage() { Some(fatal) } else { None };
        let layout = game.layout().filter(|_| fatal.is_some() || self.options.cheat);
        move |cell| {
            let (is_bomb, percent) = (layout.is_some_and(|layout| layout.is_bomb(cell)), odds.map(|odds| odds[cell]));
            match (game.seen(cell), percent) {
                (Seen::Open(number), _) => Content::Number(number),
                _ if fatal == Some(cell) => Content::FatalBomb,
                (Seen::Marked, Some(percent @ ..100)) => Content::MarkedOdds(percent),
                (Seen::Marked, _) if fatal.is_none() => Content::Mark,
                (Seen::Marked, _) if is_bomb => Content::RightMark,
                (Seen::Marked, _) => Content::WrongMark,
                (Seen::Covered, Some(percent)) => Content::Odds(percent),
                (Seen::Covered, None) if !is_bomb => Content::Covered,
                (Seen::Covered, None) if fatal.is_some() => Content::Bomb,
                (Seen::Covered, None) => Content::ShownBomb,
            }
        }
    }

    fn special_looks(&self, now: Moment) -> BTreeMap<Cell, Look> {
        let (board, game, content) = (self.board(), self.session.game(), self.contents(now));
        let mut looks = BTreeMap::new();
        let mut change = |cell: Cell, change: &dyn Fn(&mut Look)| {
            change(looks.entry(cell).or_insert_with(|| Look::plain(content(cell))))
        };

        let cursor = (self.shows_cursor && !game.is_over()).then_some(self.cursor);
        // After a loss it helps to check the verdict; after a win it would only blot the board.
        let lights_counted = self.settings.neighbours && game.stage() != Stage::Won;
        let counting =
            [self.hover.cell, cursor].into_iter().flatten().find(|&cell| matches!(game.seen(cell), Seen::Open(1..)));
        for cell in counting.filter(|_| lights_counted).into_iter().flat_map(|number| board.neighbours(number)) {
            change(cell, &|look| look.light = Light::Counted);
        }
        for (cell, light) in self.hover.lights(now).filter(|_| self.settings.hover && !game.is_over()) {
            change(cell, &|look| look.light = light);
        }
        if let Some(cell) = cursor {
            change(cell, &|look| look.cursor = true);
        }

        let (pointed, because) = match (self.advice.hint.answer(), self.advice.verdict.answer()) {
            (Some(Ok(hint)), _) => (Some((hint.cell, hint.kind)), &hint.because[..]),
            (_, Some(Ok(Verdict::Provable { because, .. }))) => (None, &because[..]),
            (_, Some(&Ok(Verdict::Needless { safe, .. }))) => (Some((safe, HintKind::Safe)), &[][..]),
            _ => (None, &[][..]),
        };
        because.iter().for_each(|&number| change(number, &|look| look.ring = Ring::Proof));
        if let Some((cell, kind)) = pointed {
            let shown = match (kind, game.seen(cell)) {
                (HintKind::Safe, Seen::Marked) => (Content::WrongMark, Ring::Safe),
                (HintKind::Safe, _) => (Content::Safe, Ring::Safe),
                (HintKind::Guess { .. }, _) => (Content::Guess, Ring::Proof),
            };
            change(cell, &|look| (look.content, look.ring) = shown);
        }

        if let Some(pressed) = self.pressed_cell() {
            let is_open = game.position().is_open(pressed);
            let around = board.neighbours(pressed).filter(|_| is_open || self.gesture.intent() == Intent::Chord);
            for cell in around.chain([pressed]).filter(|&cell| game.seen(cell) == Seen::Covered) {
                change(cell, &|look| look.content = Content::Pressed);
            }
        }
        looks
    }
}
