//! Shapes on a picture.

use image::RgbImage;
use tiny_skia::{
    Color, FillRule, GradientStop, LineCap, LinearGradient, Paint, Path, PathBuilder, Pixmap, Point, Rect, SpreadMode,
    Stroke, Transform,
};

use super::colour::Colour;

/// In pixels.
#[derive(Clone, Copy, Debug, Default)]
pub struct Area {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

impl Area {
    pub fn new(x: f32, y: f32, width: f32, height: f32) -> Self {
        Self { x, y, width, height }
    }

    pub fn of(bounds: Rect) -> Self {
        Self::new(bounds.x(), bounds.y(), bounds.width(), bounds.height())
    }

    pub fn right(self) -> f32 {
        self.x + self.width
    }

    pub fn bottom(self) -> f32 {
        self.y + self.height
    }

    /// The point at these shares of its sides.
    pub fn at(self, [across, down]: [f32; 2]) -> [f32; 2] {
        [self.x + across * self.width, self.y + down * self.height]
    }

    pub fn inset(self, by: f32) -> Self {
        Self::new(self.x + by, self.y + by, self.width - 2.0 * by, self.height - 2.0 * by)
    }

    pub fn moved(self, across: f32, down: f32) -> Self {
        Self { x: self.x + across, y: self.y + down, ..self }
    }

    /// About its middle.
    pub fn scaled(self, across: f32, down: f32) -> Self {
        let [x, y] = self.at([(1.0 - across) / 2.0, (1.0 - down) / 2.0]);
        Self::new(x, y, self.width * across, self.height * down)
    }

    fn outline(self, corner: f32) -> Option<Path> {
        let mut path = PathBuilder::new();
        let corners = [[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]].map(|share| self.at(share));
        let corner = corner.min(self.width / 2.0).min(self.height / 2.0);
        path.move_to(self.x, self.y + corner);
        for ([x, y], [across, down]) in corners.into_iter().zip([[1.0, 0.0], [0.0, 1.0], [-1.0, 0.0], [0.0, -1.0]]) {
            path.line_to(x - corner * down, y + corner * across);
            path.quad_to(x, y, x + corner * across, y + corner * down);
        }
        path.close();
        path.finish()
    }
}

pub struct Canvas {
    pixels: Pixmap,
    /// Without this, shapes have the steps of pixel art.
    pub is_smooth: bool,
}

fn opaque(colour: Colour) -> Color {
    let [red, green, blue] = colour.0.map(|channel| channel.round() as u8);
    Color::from_rgba8(red, green, blue, 255)
}

pub fn path_through(points: &[[f32; 2]]) -> Option<Path> {
    let mut path = PathBuilder::new();
    path.move_to(points[0][0], points[0][1]);
    for &[x, y] in &points[1..] {
        path.line_to(x, y);
    }
    path.finish()
}

impl Canvas {
    pub fn new(width: f32, height: f32, colour: Colour) -> Self {
        let mut pixels = Pixmap::new(width as u32, height as u32).unwrap();
        pixels.fill(opaque(colour));
        Self { pixels, is_smooth: true }
    }

    pub fn area(&self) -> Area {
        Area::new(0.0, 0.0, self.pixels.width() as f32, self.pixels.height() as f32)
    }

    fn paint(&self, colour: Colour) -> Paint<'static> {
        let mut paint = Paint { anti_alias: self.is_smooth, ..Paint::default() };
        paint.set_color(opaque(colour));
        paint
    }

    pub fn path(&mut self, path: &Path, colour: Colour) {
        self.pixels.fill_path(path, &self.paint(colour), FillRule::Winding, Transform::identity(), None);
    }

    /// On whole pixels.
    pub fn fill(&mut self, area: Area, colour: Colour) {
        let [left, top, right, bottom] = [area.x, area.y, area.right(), area.bottom()].map(f32::round);
        if let Some(rect) = Rect::from_ltrb(left, top, right, bottom) {
            let paint = Paint { anti_alias: false, ..self.paint(colour) };
            self.pixels.fill_rect(rect, &paint, Transform::identity(), None);
        }
    }

    pub fn rounded(&mut self, area: Area, corner: f32, colour: Colour) {
        match area.outline(corner) {
            Some(path) if corner >= 1.0 => self.path(&path, colour),
            _ => self.fill(area, colour),
        }
    }

    /// From its top left to the point `towards`, in shares of its sides.
    pub fn gradient(&mut self, area: Area, corner: f32, colours: [Colour; 2], towards: [f32; 2]) {
        let [x, y] = area.at(towards);
        let stops = vec![GradientStop::new(0.0, opaque(colours[0])), GradientStop::new(1.0, opaque(colours[1]))];
        let start = Point::from_xy(area.x, area.y);
        let shader = LinearGradient::new(start, Point::from_xy(x, y), stops, SpreadMode::Pad, Transform::identity());
        if let (Some(shader), Some(path)) = (shader, area.outline(corner)) {
            let paint = Paint { shader, anti_alias: corner >= 1.0, ..Paint::default() };
            self.pixels.fill_path(&path, &paint, FillRule::Winding, Transform::identity(), None);
        }
    }

    /// The points are in shares of the sides of `area`, here and in `line`.
    pub fn polygon(&mut self, area: Area, points: &[[f32; 2]], colour: Colour) {
        if let Some(path) = path_through(&Vec::from_iter(points.iter().map(|&point| area.at(point)))) {
            self.path(&path, colour);
        }
    }

    pub fn line(&mut self, area: Area, points: &[[f32; 2]], width: f32, colour: Colour) {
        let stroke = Stroke { width: width.max(1.0), line_cap: LineCap::Round, ..Stroke::default() };
        let path = path_through(&Vec::from_iter(points.iter().map(|&point| area.at(point))));
        if let Some(path) = path.and_then(|path| path.stroke(&stroke, 1.0)) {
            self.path(&path, colour);
        }
    }

    pub fn disc(&mut self, area: Area, colour: Colour) {
        if let Some(path) = Rect::from_xywh(area.x, area.y, area.width, area.height).and_then(PathBuilder::from_oval) {
            self.path(&path, colour);
        }
    }

    /// Inside the edges of `area`: the first colour at the top and the left, and the second at the others.
    pub fn bevel(&mut self, area: Area, width: f32, colours: [Colour; 2]) {
        for ring in 0..width.round() as i32 {
            let own = area.inset(ring as f32);
            self.fill(Area { y: own.bottom() - 1.0, height: 1.0, ..own }, colours[1]);
            self.fill(Area { x: own.right() - 1.0, width: 1.0, ..own }, colours[1]);
            self.fill(Area { height: 1.0, ..own }, colours[0]);
            self.fill(Area { width: 1.0, ..own }, colours[0]);
        }
    }

    /// Every other dot of this size, as on a chessboard.
    pub fn dither(&mut self, area: Area, dot: f32, colour: Colour) {
        for row in 0..(area.height / dot).ceil() as i32 {
            for column in (row % 2..(area.width / dot).ceil() as i32).step_by(2) {
                self.fill(Area::new(area.x + column as f32 * dot, area.y + row as f32 * dot, dot, dot), colour);
            }
        }
    }

    pub fn into_image(self) -> RgbImage {
        let channels = self.pixels.data().chunks(4).flat_map(|pixel| [pixel[0], pixel[1], pixel[2]]);
        RgbImage::from_raw(self.pixels.width(), self.pixels.height(), channels.collect()).unwrap()
    }
}
