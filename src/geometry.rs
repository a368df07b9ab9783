//! Points, sizes and rectangles, in whole pixels, with y growing downwards.

use std::ops::{Add, Sub};

/// A pixel, or a step between two.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Point {
    /// To the right.
    pub x: i32,
    /// Downwards.
    pub y: i32,
}

impl Point {
    /// From its two coordinates.
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }
}

impl Add for Point {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

/// In pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Size {
    /// Across.
    pub width: i32,
    /// Down.
    pub height: i32,
}

impl Size {
    /// From its two lengths.
    pub const fn new(width: i32, height: i32) -> Self {
        Self { width, height }
    }

    /// Whether neither side is longer than that of `room`.
    pub fn fits_in(self, room: Self) -> bool {
        self.width <= room.width && self.height <= room.height
    }
}

/// It holds its left and top edges, and not the other two.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rect {
    /// The left edge.
    pub x: i32,
    /// The top edge.
    pub y: i32,
    /// Across.
    pub width: i32,
    /// Down.
    pub height: i32,
}

impl Rect {
    /// A negative width or height counts as none.
    pub fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self { x, y, width: width.max(0), height: height.max(0) }
    }

    /// From its top left corner.
    pub fn at(origin: Point, size: Size) -> Self {
        Self::new(origin.x, origin.y, size.width, size.height)
    }

    /// With its top left corner at 0,0.
    pub fn of(size: Size) -> Self {
        Self::at(Point::default(), size)
    }

    /// The top left corner.
    pub fn origin(self) -> Point {
        Point::new(self.x, self.y)
    }

    /// Its width and height.
    pub fn size(self) -> Size {
        Size::new(self.width, self.height)
    }

    /// The first column beyond it.
    pub fn right(self) -> i32 {
        self.x + self.width
    }

    /// The first row beyond it.
    pub fn bottom(self) -> i32 {
        self.y + self.height
    }

    /// Rounded up and to the left.
    pub fn centre(self) -> Point {
        Point::new(self.x + self.width / 2, self.y + self.height / 2)
    }

    /// Whether it has no pixel.
    pub fn is_empty(self) -> bool {
        self.width == 0 || self.height == 0
    }

    /// Whether `point` is one of its pixels.
    pub fn contains(self, point: Point) -> bool {
        (self.x..self.right()).contains(&point.x) && (self.y..self.bottom()).contains(&point.y)
    }

    /// What both hold, which may be empty.
    pub fn intersection(self, other: Self) -> Self {
        let x = self.x.max(other.x);
        let y = self.y.max(other.y);
        Self::new(x, y, self.right().min(other.right()) - x, self.bottom().min(other.bottom()) - y)
    }

    /// Whether they share a pixel.
    pub fn overlaps(self, other: Self) -> bool {
        !self.intersection(other).is_empty()
    }

    /// Whether it holds all of `other`.
    pub fn encloses(self, other: Self) -> bool {
        self.intersection(other) == other
    }

    /// The smallest rectangle around both.
    pub fn union(self, other: Self) -> Self {
        if self.is_empty() || other.is_empty() {
            return if self.is_empty() { other } else { self };
        }
        let x = self.x.min(other.x);
        let y = self.y.min(other.y);
        Self::new(x, y, self.right().max(other.right()) - x, self.bottom().max(other.bottom()) - y)
    }

    /// With this much taken off each side.
    pub fn inset(self, across: i32, down: i32) -> Self {
        Self::new(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)
    }

    /// The same size, elsewhere.
    pub fn moved(self, by: Point) -> Self {
        Self::at(self.origin() + by, self.size())
    }

    /// A rectangle of `size` with the same centre.
    pub fn centred(self, size: Size) -> Self {
        let origin = Point::new(self.x + (self.width - size.width) / 2, self.y + (self.height - size.height) / 2);
        Self::at(origin, size)
    }

    /// The `index`th of `count` columns of equal width.
    pub fn column(self, index: i32, count: i32) -> Self {
        let edge = |index| self.x + self.width * index / count;
        Self::new(edge(index), self.y, edge(index + 1) - edge(index), self.height)
    }
}
