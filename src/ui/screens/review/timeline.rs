//! The plot of the 3BV cleared, with the moments on it, which the pointer can scrub.

use super::subject::Subject;
use crate::geometry::{Point, Rect, Size};
use crate::paint::{Align, Icon, Sketch};
use crate::review::{Highlight, Review};
use crate::ui::screens::parts::palette::colour_of_highlight;
use crate::ui::widgets::{Skin, accent};
use crate::words::say;

/// In units.
const DOT: f32 = 10.0;

pub struct Timeline<'a> {
    pub area: Rect,
    pub subject: &'a Subject,
    pub skin: Skin<'a>,
}

impl Timeline<'_> {
    fn field(&self) -> Rect {
        let room = self.skin.pixels(DOT / 2.0 + 2.0).min(self.area.height / 3);
        self.area.inset(room, room)
    }

    pub fn time_at(&self, x: i32) -> u64 {
        let field = self.field();
        (x - field.x).clamp(0, field.width) as u64 * self.subject.transport.reel.length() / field.width.max(1) as u64
    }

    fn x_of(&self, clock: u64) -> i32 {
        let field = self.field();
        field.x + (clock * field.width as u64 / self.subject.transport.reel.length().max(1)) as i32
    }

    fn y_of(&self, clock: u64, review: &Review) -> i32 {
        let reached = review.progress.partition_point(|&(own, _)| own <= clock).saturating_sub(1);
        let solved = review.progress.get(reached).map_or(0, |&(_, solved)| i64::from(solved));
        let field = self.field();
        field.bottom() - (solved * i64::from(field.height) / i64::from(review.summary.figures.bbbv.max(1))) as i32
    }

    fn spot_of(&self, highlight: &Highlight, review: &Review) -> Point {
        Point::new(self.x_of(highlight.clock), self.y_of(highlight.clock, review))
    }

    /// The place in the list of the moment whose dot is at `at`.
    pub fn moment_at(&self, at: Point) -> Option<usize> {
        let review = self.subject.review.answer()?;
        let reach = self.skin.pixels(DOT * 0.7);
        let target = Rect::at(at, Size::new(1, 1)).inset(-reach, -reach);
        review.highlights.iter().rposition(|highlight| target.contains(self.spot_of(highlight, review)))
    }

    pub fn draw(&self, sketch: &mut Sketch) {
        let field = self.field();
        let skin = &self.skin;
        let style = &self.skin.style;
        sketch.begin(self.area);
        sketch.fill(Rect { y: field.bottom(), height: 1, ..field }, style.shade(0.2));
        if let Some(review) = self.subject.review.answer() {
            let top = |x: i32| Point::new(x, self.y_of(self.time_at(x), review));
            let tops: Vec<Point> = (field.x..=field.right()).map(top).collect();
            let column =
                |level: &[Point]| Rect::new(level[0].x, level[0].y, level.len() as i32, field.bottom() - level[0].y);
            sketch.fill_all(tops.chunk_by(|a, b| a.y == b.y).map(column), style.background.mix(accent(style), 0.2));
            let corners: Vec<Point> = tops.iter().copied().step_by(3).chain(tops.last().copied()).collect();
            sketch.line(&corners, 1.5 * skin.unit, accent(style));
            let label =
                Rect { height: skin.pixels(15.0).min(self.area.height), y: self.area.y + skin.pixels(2.0), ..field };
            sketch.text(say!("review-cleared"), label, Align::Left, skin.font(11.0).regular(), style.muted());
            for highlight in &review.highlights {
                let spot = [self.spot_of(highlight, review)];
                sketch.dots(Icon::Disc, &spot, skin.pixels(DOT / 2.0 + 1.0) * 2, style.background);
                sketch.dots(Icon::Disc, &spot, skin.pixels(DOT / 2.0) * 2, colour_of_highlight(highlight));
            }
        }
        let width = skin.pixels(2.0).max(1);
        let playhead =
            Rect { x: self.x_of(self.subject.transport.clock()) - width / 2, width, ..self.area.inset(0, width) };
        sketch.begin(playhead);
        sketch.fill(playhead, style.foreground);
    }
}
