//! The plot of the pace, with the moments on it, which the pointer can scrub.

use super::stop::Stop;
use super::subject::Subject;
use crate::coach::Review;
use crate::geometry::{Point, Rect, Size};
use crate::paint::{Align, Icon, Sketch};
use crate::ui::widgets::{Skin, accent};
use crate::words::say;

/// In units.
const DOT: f32 = 10.0;
const SMOOTHING: u64 = 6;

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

    /// The 3BV that was cleared around a time, a few seconds' worth.
    fn pace_at(&self, clock: u64, review: &Review) -> f64 {
        let length = self.subject.transport.reel.length();
        let solved = |time: u64| {
            let reached = review.progress.partition_point(|&(own, _)| own <= time).saturating_sub(1);
            review.progress.get(reached).map_or(0.0, |&(_, solved)| f64::from(solved))
        };
        // Windows of several widths, so that the curve does not jump at every click.
        let mut sum = 0.0;
        for step in 1..=SMOOTHING {
            let reach = (length / 20).max(4 * review.pace.usual_ms) * step / SMOOTHING + 1;
            let from = clock.saturating_sub(reach);
            let to = (clock + reach).min(length);
            sum += (solved(to) - solved(from)).max(0.0) / (to.saturating_sub(from) + 1) as f64 * step as f64;
        }
        sum
    }

    /// Along the foot of the plot, where they hide none of it.
    fn spot_of(&self, stop: &Stop) -> Point {
        Point::new(self.x_of(stop.clock), self.field().bottom())
    }

    /// The place in the list of the moment whose dot is at `at`.
    pub fn moment_at(&self, at: Point) -> Option<usize> {
        let reach = self.skin.pixels(DOT * 0.7);
        let target = Rect::at(at, Size::new(1, 1)).inset(-reach, -reach);
        self.subject.stops.iter().rposition(|stop| target.contains(self.spot_of(stop)))
    }

    pub fn draw(&self, sketch: &mut Sketch) {
        let field = self.field();
        let skin = &self.skin;
        let style = &self.skin.style;
        sketch.begin(self.area);
        sketch.fill(Rect { y: field.bottom(), height: 1, ..field }, style.shade(0.2));
        if let Some(review) = self.subject.review.answer() {
            let paces: Vec<f64> = (field.x..=field.right()).map(|x| self.pace_at(self.time_at(x), review)).collect();
            let highest = paces.iter().copied().fold(f64::MIN_POSITIVE, f64::max);
            let top = |(x, pace): (i32, &f64)| {
                Point::new(x, field.bottom() - (pace / highest * f64::from(field.height)) as i32)
            };
            let tops: Vec<Point> = (field.x..).zip(&paces).map(top).collect();
            let column =
                |level: &[Point]| Rect::new(level[0].x, level[0].y, level.len() as i32, field.bottom() - level[0].y);
            sketch.fill_all(tops.chunk_by(|a, b| a.y == b.y).map(column), style.background.mix(accent(style), 0.2));
            let corners: Vec<Point> = tops.iter().copied().step_by(3).chain(tops.last().copied()).collect();
            sketch.line(&corners, 1.5 * skin.unit, accent(style));
            // The label goes to whichever side of the curve has more room.
            let height = skin.pixels(15.0).min(self.area.height);
            let starts_high = paces.iter().take(skin.pixels(40.0) as usize).all(|&pace| pace > highest / 2.0);
            let y = if starts_high { field.bottom() - height } else { self.area.y + skin.pixels(2.0) };
            let label = Rect { y, height, ..field };
            sketch.text(say!("coach-pace"), label, Align::Left, skin.font(11.0).regular(), style.muted());
            for stop in &self.subject.stops {
                let spot = [self.spot_of(stop)];
                sketch.dots(Icon::Disc, &spot, skin.pixels(DOT / 2.0 + 1.0) * 2, style.background);
                sketch.dots(Icon::Disc, &spot, skin.pixels(DOT / 2.0) * 2, stop.colour);
            }
        }
        let width = skin.pixels(2.0).max(1);
        let playhead =
            Rect { x: self.x_of(self.subject.transport.clock()) - width / 2, width, ..self.area.inset(0, width) };
        sketch.begin(playhead);
        sketch.fill(playhead, style.foreground);
    }
}
