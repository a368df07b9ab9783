//! The monitors that make up a screen, and how a window stays on one.

use x11rb::protocol::randr::GetMonitorsReply;

use crate::geometry::{Point, Rect, Size};

#[derive(Clone, Debug, PartialEq)]
pub struct Monitors {
    pub screen: Rect,
    /// Empty without RandR 1.5.
    all: Vec<Rect>,
}

impl Monitors {
    pub fn new(screen: Size, listed: Option<GetMonitorsReply>) -> Self {
        let screen = Rect::of(screen);
        let listed = listed.into_iter().flat_map(|reply| reply.monitors);
        let all = listed
            .map(|own| Rect::new(own.x.into(), own.y.into(), own.width.into(), own.height.into()).intersection(screen));
        Self { screen, all: all.filter(|area| !area.is_empty()).collect() }
    }

    /// The one that has most of `area`, or else is nearest. Of two that mirror each other, the smaller.
    pub fn holding(&self, area: Rect) -> Rect {
        let pixels = |own: Rect| i64::from(own.width) * i64::from(own.height);
        let distance = |monitor: Rect| {
            let by = kept_on(area, monitor).origin() - area.origin();
            by.x.abs() + by.y.abs()
        };
        let merit = |&monitor: &Rect| (pixels(monitor.intersection(area)), -distance(monitor), -pixels(monitor));
        self.all.iter().copied().max_by_key(merit).unwrap_or(self.screen)
    }

    pub fn at(&self, point: Point) -> Rect {
        self.holding(Rect::at(point, Size::new(1, 1)))
    }
}

/// `area`, moved as little as it takes. If it is too large, its top left shows.
pub fn kept_on(area: Rect, monitor: Rect) -> Rect {
    let x = area.x.min(monitor.right() - area.width).max(monitor.x);
    Rect { x, y: area.y.min(monitor.bottom() - area.height).max(monitor.y), ..area }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_window_belongs_to_the_monitor_that_has_most_of_it_or_is_nearest() {
        let large = Rect::new(0, 0, 1920, 1080);
        let small = Rect::new(1920, 0, 1366, 768);
        let mirror = Rect::new(0, 0, 1024, 768);
        let monitors = Monitors { screen: large.union(small), all: vec![large, small, mirror] };
        assert_eq!(monitors.holding(Rect::new(1800, 0, 500, 500)), small);
        assert_eq!(monitors.holding(Rect::new(1500, 0, 500, 500)), large);
        assert_eq!(monitors.at(Point::new(3285, 1079)), small);
        assert_eq!(monitors.at(Point::new(5, 5)), mirror);
    }
}
