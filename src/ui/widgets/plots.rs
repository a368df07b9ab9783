//! Figures and plots.

use std::rc::Rc;

use super::skin::accent;
use super::text::{Text, Tone};
use super::widget::{Illustration, Widget};
use crate::geometry::{Point, Rect};
use crate::paint::{Align, Icon, Sketch};
use crate::settings::{Colour, Font, Style};

// In units.
const PLOT: (f32, f32) = (170.0, 96.0);
const AXIS: f32 = 34.0;
const LABEL: f32 = 15.0;
const MOST_DOTS: usize = 150;

/// A dot this many times the spread of the middle half above it is left out of a long series, or it would flatten the rest.
const OUTLYING: f64 = 3.0;
const FEW_DOTS: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Dot {
    pub place: f64,
    pub value: f64,
}

/// Dots in the order of their places, thinned to what a plot can show.
pub struct Series {
    dots: Vec<Dot>,
    /// The mean of the values around each dot.
    trend: Vec<Dot>,
    record: Option<Dot>,
}

impl Series {
    /// `record` is one of `all`, which always shows.
    pub fn of(all: &[Dot], record: Option<Dot>) -> Self {
        let mut sorted: Vec<f64> = all.iter().map(|dot| dot.value).collect();
        sorted.sort_unstable_by(f64::total_cmp);
        let [low, high] = [1, 3].map(|quarters| sorted.get(quarters * all.len() / 4).copied().unwrap_or_default());
        let ceiling = if high > low && all.len() > FEW_DOTS { high + OUTLYING * (high - low) } else { f64::MAX };
        let ceiling = record.map_or(ceiling, |record| ceiling.max(record.value));

        let count = all.len().min(MOST_DOTS);
        let reach = (all.len() / 12).max(2);
        let mut series = Self { dots: Vec::new(), trend: Vec::new(), record };
        for index in (0..count).map(|dot| dot * (all.len() - 1) / (count - 1).max(1)) {
            let near = &all[index.saturating_sub(reach)..all.len().min(index + reach + 1)];
            let mean = near.iter().map(|dot| dot.value.min(ceiling)).sum::<f64>() / near.len() as f64;
            series.dots.extend(Some(all[index]).filter(|dot| dot.value <= ceiling));
            series.trend.push(Dot { value: mean, ..all[index] });
        }
        series
    }

    /// Round numbers: the lowest line of the plot, the step between lines, and the number of steps.
    fn axis(&self) -> (f64, f64, i32) {
        let all = || self.dots.iter().chain(&self.trend).chain(&self.record).map(|dot| dot.value);
        let low = all().fold(f64::MAX, f64::min);
        let high = all().fold(f64::MIN, f64::max);
        let steps = std::iter::successors(Some(0.01), |power| Some(power * 10.0))
            .flat_map(|power| [power, 2.0 * power, 5.0 * power]);
        let axis = |step: f64| {
            let lines_below = (low / step).floor();
            (lines_below * step, step, ((high / step - lines_below) as i32).saturating_add(1))
        };
        steps.take(60).map(axis).find(|&(.., steps)| steps <= 4).unwrap_or((0.0, 1.0, 1))
    }
}

/// Dots with a line for their trend, and a large one for the record.
pub fn plot<A>(series: Rc<Series>, style: Style) -> Widget<A> {
    let draw = move |sketch: &mut Sketch, area: Rect| {
        let unit = area.height as f32 / PLOT.1;
        let pixels = |units: f32| (units * unit) as i32;
        let (lowest, step, steps) = series.axis();
        let field = Rect::new(area.x + pixels(AXIS), area.y, area.width - pixels(AXIS), area.height)
            .inset(pixels(4.0), pixels(LABEL / 2.0 + 1.0));
        let height_of = |value: f64| {
            field.bottom() - ((value - lowest) / (step * f64::from(steps)) * f64::from(field.height)) as i32
        };
        for value in (0..=steps).map(|line| lowest + step * f64::from(line)) {
            let label = Rect::new(area.x, height_of(value) - pixels(LABEL / 2.0), pixels(AXIS - 2.0), pixels(LABEL));
            let decimals = usize::from(step < 0.99) + usize::from(step < 0.099);
            let font = Font { pixels: 11.0 * unit, ..style.font }.regular();
            sketch.text(&format!("{value:.decimals$}"), label, Align::Right, font, style.muted());
            sketch.fill(Rect { y: height_of(value), height: 1, ..field }, style.shade(0.15));
        }
        let [first, last] = [series.trend.first(), series.trend.last()].map(|dot| dot.map_or(0.0, |dot| dot.place));
        let inner = field.inset(pixels(4.0), 0);
        let point = |dot: &Dot| {
            let across = (dot.place - first) / (last - first).max(1.0) * f64::from(inner.width);
            Point::new(inner.x + across as i32, height_of(dot.value))
        };
        let points = |dots: &[Dot]| -> Vec<Point> { dots.iter().map(point).collect() };
        sketch.dots(Icon::Disc, &points(&series.dots), pixels(5.0), accent(&style).mix(style.background, 0.45));
        sketch.line(&points(&series.trend), 2.0 * unit, accent(&style));
        sketch.dots(Icon::Disc, &points(series.record.as_slice()), pixels(9.0), style.foreground);
    };
    Widget::Illustration(Illustration { size: PLOT, draw: Rc::new(draw) })
}

/// One bar, cut into a piece for each count.
pub fn share_bar<A>(counts: Vec<(usize, Colour)>, font: Font) -> Widget<A> {
    let draw = move |sketch: &mut Sketch, area: Rect| {
        let total = counts.iter().map(|&(count, _)| count).sum::<usize>().max(1);
        let edge = |count: usize| area.x + (area.width as usize * count / total) as i32;
        let mut before = 0;
        for &(count, colour) in &counts {
            let piece = Rect { x: edge(before), width: edge(before + count) - edge(before), ..area }.inset(1, 0);
            let share = format!("{}%", (100 * count + total / 2) / total);
            let font = Font { pixels: area.height as f32 * 0.55, ..font };
            sketch.rounded(piece, area.height / 5, colour);
            if sketch.fonts.width(font, &share) < piece.width {
                sketch.text(&share, piece, Align::Centre, font, colour.opposite());
            }
            before += count;
        }
    };
    Widget::Illustration(Illustration { size: (100.0, 22.0), draw: Rc::new(draw) })
}

/// A bar that fills this share of its width.
pub fn level_bar<A>(share: f64, colour: Colour) -> Widget<A> {
    let draw = move |sketch: &mut Sketch, area: Rect| {
        let width = ((share * f64::from(area.width)) as i32).max(area.height / 2);
        sketch.rounded(Rect { width, ..area }, area.height / 4, colour);
    };
    Widget::Illustration(Illustration { size: (60.0, 10.0), draw: Rc::new(draw) })
}

/// A spot of colour that stands before a label.
pub fn swatch<A>(colour: Colour) -> Widget<A> {
    let draw = move |sketch: &mut Sketch, area: Rect| sketch.icon(Icon::Disc, area, area.height, colour);
    Widget::Illustration(Illustration { size: (10.0, 10.0), draw: Rc::new(draw) })
}

/// Each value over its label, up to `across` to a line.
pub fn figure_tiles<A>(across: usize, figures: impl IntoIterator<Item = (String, &'static str)>) -> Widget<A> {
    let tile = |(value, label): (String, &str)| {
        let lines = [Text::new(value).size(16.0), Text::prose(label).size(11.0).tone(Tone::Muted)];
        Widget::Column(0.0, lines.map(|line| line.one_line().into()).into())
    };
    Widget::Tiles(across, figures.into_iter().map(tile).collect())
}
