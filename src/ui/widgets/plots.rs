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

/// Values in order, thinned to what a plot can show.
#[derive(Default)]
pub struct Series {
    dots: Vec<f64>,
    /// The mean of the values around each dot.
    trend: Vec<f64>,
}

impl Series {
    pub fn of(values: &[f64]) -> Self {
        let count = values.len().min(MOST_DOTS);
        let reach = (values.len() / 12).max(2);
        let places = (0..count).map(|dot| dot * (values.len() - 1) / (count - 1).max(1));
        let mean_around = |place: usize| {
            let near = &values[place.saturating_sub(reach)..values.len().min(place + reach + 1)];
            near.iter().sum::<f64>() / near.len() as f64
        };
        Self { dots: places.clone().map(|place| values[place]).collect(), trend: places.map(mean_around).collect() }
    }

    /// Round numbers: the lowest line of the plot, the step between lines, and the number of steps.
    fn axis(&self) -> (f64, f64, i32) {
        let all = || self.dots.iter().chain(&self.trend).copied();
        let low = all().fold(f64::MAX, f64::min);
        let high = all().fold(0.0, f64::max);
        let steps = std::iter::successors(Some(0.01), |power| Some(power * 10.0))
            .flat_map(|power| [power, 2.0 * power, 5.0 * power]);
        let axis = |step: f64| {
            let lines_below = (low / step) as u64 as f64;
            (lines_below * step, step, (high / step - lines_below) as i32 + 1)
        };
        steps.take(60).map(axis).find(|&(.., steps)| steps <= 3).unwrap_or((0.0, 1.0, 1))
    }
}

/// Dots with a line for their trend.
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
        let points = |values: &[f64]| -> Vec<Point> {
            let across = |index: i32| field.width * (2 * index + 1) / (2 * values.len() as i32);
            (0..).zip(values).map(|(index, &value)| Point::new(field.x + across(index), height_of(value))).collect()
        };
        sketch.dots(Icon::Disc, &points(&series.dots), pixels(5.0), accent(&style).mix(style.background, 0.45));
        sketch.line(&points(&series.trend), 2.0 * unit, accent(&style));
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
