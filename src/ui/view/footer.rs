//! The clock, the face, UXB and the status lines.

use super::{accent, alarm};
use crate::game::Stage;
use crate::geometry::Rect;
use crate::moment::Moment;
use crate::paint::{Align, Icon, Sketch};
use crate::settings::{Colour, Element, FaceId, Font};
use crate::text;
use crate::ui::Ui;
use crate::ui::pointer::Target;
use crate::ui::status::seconds;

/// In pixels. From here up, rounding the advance cannot use up a digit's side bearing.
const SMALLEST_TILED_DIGIT: f32 = 11.0;
const SKIN: Colour = Colour::hex(0xffcf48);
const FEATURES: Colour = Colour::hex(0x2b2410);

impl Ui {
    pub(super) fn draw_footer(&self, sketch: &mut Sketch, beyond: Colour, now: Moment) {
        let (chrome, game) = (&self.chrome, self.session.game());
        self.draw_strip(sketch, chrome.footer, chrome.footer.y, beyond);

        let milliseconds = self.session.milliseconds(now);
        let time = if game.is_over() { seconds(milliseconds) } else { (milliseconds / 1000).to_string() };
        self.draw_counter(sketch, Element::Clock, chrome.clock, Align::Left, "Time : ", &time);
        let (label, count) = if self.shows_marks_used { ("Marks : ", game.marks()) } else { ("UXB : ", game.uxb()) };
        self.draw_counter(sketch, Element::Uxb, chrome.uxb, Align::Right, label, &count.to_string());

        let side = chrome.pixels(if self.armed == Some(Target::Face) { 26.0 } else { 30.0 });
        sketch.begin(chrome.face);
        sketch.icon(Icon::Disc, chrome.face, side, SKIN);
        sketch.icon(self.mood(), chrome.face, side, FEATURES);

        match &self.naming {
            Some(name) => self.draw_name_field(sketch, name),
            None => self.draw_status(sketch, now),
        }
    }

    pub(in crate::ui) fn mood(&self) -> Icon {
        match self.session.game().stage() {
            Stage::Won => Icon::Grin,
            Stage::Lost { .. } => Icon::Frown,
            _ if self.paused => Icon::Doze,
            _ if self.pressed_cell().is_some() => Icon::Gasp,
            _ => Icon::Smile,
        }
    }

    /// Each digit is a tile, so that a tick or a mark costs one small request.
    fn draw_counter(&self, sketch: &mut Sketch, element: Element, area: Rect, align: Align, label: &str, digits: &str) {
        let style = self.settings.style(element);
        let (font, inner) =
            (self.chrome.font(style.font, 17.0), area.inset(self.chrome.pixels(8.0), self.chrome.hairline()));
        self.draw_plate(sketch, area, &style, style.background);
        let (label_width, digits_width) = (self.fonts.width(font, label), self.fonts.width(font, digits));
        // Tiny digits, and those of other faces, may lean out of their tiles.
        if font.face != FaceId(0) || font.pixels < SMALLEST_TILED_DIGIT || label_width + digits_width > inner.width {
            return sketch.text(&format!("{label}{digits}"), inner, align, font, style.foreground);
        }
        let mut x = if align == Align::Left { inner.x } else { inner.right() - label_width - digits_width };
        sketch.text(label, Rect { x, width: label_width, ..inner }, Align::Left, font, style.foreground);
        x += label_width;
        for digit in digits.split_inclusive(|_| true) {
            let tile = Rect { x, width: self.fonts.width(font, digit), ..inner };
            sketch.begin_tile(tile, style.background);
            sketch.text(digit, tile, Align::Left, font, style.foreground);
            x = tile.right();
        }
    }

    fn status_font(&self) -> Font {
        self.chrome.font(self.settings.style(Element::Form).font, 12.0)
    }

    fn draw_status_line(&self, sketch: &mut Sketch, line: usize, words: &str, colour: Colour) {
        sketch.begin(self.chrome.status[line]);
        sketch.text(words, self.chrome.status[line], Align::Centre, self.status_font(), colour);
    }

    /// A notice takes the second line, and the first too if it needs it and no result is there.
    fn draw_status(&self, sketch: &mut Sketch, now: Moment) {
        let (style, status) = (self.settings.style(Element::Form), self.status(now));
        let mut lines = [(status.headline, style.foreground), (status.detail, style.muted())];
        if let Some(notice) = self.notice.as_deref().map(text::printable) {
            let fits = |words: &str| self.fonts.width(self.status_font(), words) <= self.chrome.status[0].width;
            let cut = notice.match_indices(' ').map(|(at, _)| at).take_while(|&at| fits(&notice[..at])).last();
            match cut.filter(|_| !fits(&notice) && !self.session.game().is_over()) {
                Some(cut) => lines = [&notice[..cut], &notice[cut + 1..]].map(|words| (words.into(), alarm(&style))),
                None => lines[1] = (notice, alarm(&style)),
            }
        }
        for (line, (words, colour)) in lines.iter().enumerate() {
            self.draw_status_line(sketch, line, words, *colour);
        }
    }

    /// Of a long name the end shows, since that is where the typing goes.
    fn draw_name_field(&self, sketch: &mut Sketch, name: &str) {
        let style = self.settings.style(Element::Form);
        let field = |from: usize| format!("Your name: {}{}|", if from > 0 { "…" } else { "" }, &name[from..]);
        let fits = |words: &String| self.fonts.width(self.status_font(), words) <= self.chrome.status[0].width;
        let words = name.char_indices().map(|(from, _)| field(from)).find(fits).unwrap_or_else(|| field(name.len()));
        self.draw_status_line(sketch, 0, &words, accent(&style));
        self.draw_status_line(sketch, 1, "Enter keeps it. Escape leaves it as it was.", style.muted());
    }
}
