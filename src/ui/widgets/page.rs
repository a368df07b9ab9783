//! Widgets in an area of the window, with one focus order and one way to scroll.

use super::drawing::{self, Attention};
use super::layout::{self, Placed};
use super::skin::Skin;
use super::widget::Widget;
use crate::geometry::{Point, Rect};
use crate::paint::Sketch;
use crate::recording::MouseButton;
use crate::ui::input::{Direction, Key, KeyPress, PointerEvent};

// In units.
const GAP: f32 = 10.0;
const SCROLL_BAR: f32 = 10.0;
const SCROLL_STEP: f32 = 48.0;

/// The head and the foot stay in place while the body scrolls, unless they would crowd it out.
pub struct PageContent<'a, A> {
    pub area: Rect,
    pub skin: Skin<'a>,
    /// In pixels, at the sides and at the top and bottom.
    pub margin: Point,
    pub head: Option<Widget<A>>,
    pub body: Widget<A>,
    pub foot: Option<Widget<A>>,
    /// Whether the foot keeps its place whatever the body, rather than follow it.
    pub foot_at_bottom: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PageEvent<A> {
    Activated(A),
    /// The page used the input itself.
    Taken,
    Passed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Held<A> {
    Control(A),
    ScrollBar,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Page<A> {
    /// A page that starts with no focus never takes one, and leaves Tab and Enter to others.
    pub focus: Option<A>,
    /// In pixels.
    scroll: i32,
    held: Option<Held<A>>,
    pointer: Option<Point>,
}

/// Content with its places in the window.
struct Arrangement<A> {
    fixed: Vec<Placed<A>>,
    body: Vec<Placed<A>>,
    /// Where the body shows.
    view: Rect,
    scroll: i32,
    most_scroll: i32,
    track: Rect,
}

impl<A: Copy + PartialEq> Arrangement<A> {
    fn of(content: &PageContent<A>, scroll: i32) -> Self {
        let PageContent { area, skin, margin, .. } = content;
        let inner = area.inset(margin.x, margin.y);
        let arrange = |widget: Option<&Widget<A>>| match widget {
            Some(widget) => layout::arrange(widget, inner.width, skin),
            None => (Vec::new(), 0),
        };
        let (mut head, head_height) = arrange(content.head.as_ref());
        let (mut body, body_height) = arrange(Some(&content.body));
        let (mut foot, foot_height) = arrange(content.foot.as_ref());
        let with_gap = |height: i32| if height > 0 { height + skin.pixels(GAP) } else { 0 };
        let above = with_gap(head_height);
        let below = with_gap(foot_height);
        let is_crowded = 3 * (above + below) > 2 * inner.height && above + body_height + below > inner.height;
        let view = if is_crowded {
            inner
        } else {
            Rect::new(inner.x, inner.y + above, inner.width, inner.height - above - below)
        };
        let most_scroll = (above + body_height + below - inner.height).max(0);
        let scroll = scroll.clamp(0, most_scroll);
        let lowest = inner.height - foot_height;
        let foot_top = if content.foot_at_bottom { lowest } else { lowest.min(above + with_gap(body_height)) };
        let (head_top, foot_top) =
            if is_crowded { (-scroll, above + with_gap(body_height) - scroll) } else { (0, foot_top) };
        for (items, top) in [(&mut head, head_top), (&mut body, above - scroll), (&mut foot, foot_top)] {
            for placed in items.iter_mut() {
                placed.area = placed.area.moved(inner.origin() + Point::new(0, top));
            }
        }
        if is_crowded {
            head.append(&mut body);
        }
        head.append(&mut foot);
        let (fixed, body) = if is_crowded { (Vec::new(), head) } else { (head, body) };
        let thickness = if most_scroll > 0 { skin.pixels(SCROLL_BAR).min(margin.x) } else { 0 };
        let track =
            Rect::new(inner.right() + (margin.x - thickness).min(thickness) / 2, view.y, thickness, view.height);
        Self { fixed, body, view, scroll, most_scroll, track }
    }

    /// In the order of Tab.
    fn controls(&self) -> Vec<(A, Rect)> {
        self.body.iter().chain(&self.fixed).filter_map(|placed| Some((placed.focus()?, placed.area))).collect()
    }

    fn held_at(&self, at: Point) -> Option<Held<A>> {
        let body = if self.view.contains(at) { &self.body[..] } else { &[] };
        let shown = body.iter().chain(&self.fixed);
        let control = shown.filter(|placed| placed.area.contains(at)).filter_map(Placed::action).next_back();
        control.map(Held::Control).or(self.track.contains(at).then_some(Held::ScrollBar))
    }

    fn thumb(&self) -> Rect {
        let whole = i64::from(self.track.height);
        let length = (whole * whole / (whole + i64::from(self.most_scroll)).max(1))
            .max(3 * i64::from(self.track.width))
            .min(whole);
        let start = (whole - length) * i64::from(self.scroll) / i64::from(self.most_scroll.max(1));
        Rect { y: self.track.y + start as i32, height: length as i32, ..self.track }
    }

    /// The scroll that puts the middle of the thumb at `y`.
    fn scroll_for(&self, y: i32) -> i32 {
        let length = self.thumb().height;
        let along = i64::from(y - self.track.y - length / 2);
        (along * i64::from(self.most_scroll) / i64::from((self.track.height - length).max(1))) as i32
    }

    /// The scroll that brings a control of the body into sight, with what stands just above it.
    fn scroll_showing(&self, action: A) -> i32 {
        let Some(Placed { area, .. }) = self.body.iter().find(|placed| placed.action() == Some(action)) else {
            return self.scroll;
        };
        let room = ((self.view.height - area.height) / 2).clamp(0, area.height);
        self.scroll + (area.y - room - self.view.y).min(0) + (area.bottom() + room - self.view.bottom()).max(0)
    }

    /// The nearest control in that direction.
    fn beside(&self, action: A, direction: Direction) -> Option<A> {
        let mut controls = self.controls();
        // What is scrolled out of sight still lies between the head and the foot.
        for (_, area) in controls.iter_mut().rev().take(self.fixed.iter().filter_map(Placed::focus).count()) {
            area.y += if area.y < self.view.y { -self.scroll } else { self.most_scroll - self.scroll };
        }
        let &(_, from) = controls.iter().find(|(own, _)| *own == action)?;
        let distance = |to: Rect| {
            let (ahead, aside) = match direction {
                Direction::Left => (from.x - to.right(), (to.centre().y - from.centre().y).abs()),
                Direction::Right => (to.x - from.right(), (to.centre().y - from.centre().y).abs()),
                Direction::Up => (from.y - to.bottom(), (to.centre().x - from.centre().x).abs()),
                Direction::Down => (to.y - from.bottom(), (to.centre().x - from.centre().x).abs()),
            };
            let is_in_line = matches!(direction, Direction::Up | Direction::Down) || aside < from.height / 2;
            (ahead >= 0 && is_in_line).then_some((ahead, aside))
        };
        controls
            .iter()
            .filter_map(|&(own, area)| Some((distance(area)?, own)))
            .min_by_key(|&(far, _)| far)
            .map(|(_, own)| own)
    }
}

impl<A: Copy + PartialEq> Page<A> {
    pub fn new(focus: Option<A>) -> Self {
        Self { focus, scroll: 0, held: None, pointer: None }
    }

    /// Whether a button is down on one of its controls.
    pub fn is_held(&self) -> bool {
        self.held.is_some()
    }

    pub fn pointer(&mut self, event: PointerEvent, content: &PageContent<A>) -> PageEvent<A> {
        let laid = Arrangement::of(content, self.scroll);
        let was_held = self.held.is_some();
        match event {
            PointerEvent::Moved(at) => {
                self.pointer = Some(at);
                if self.held == Some(Held::ScrollBar) {
                    self.scroll = laid.scroll_for(at.y);
                }
            }
            PointerEvent::Left => self.pointer = None,
            PointerEvent::Lost => self.held = None,
            PointerEvent::Press(MouseButton::Left, at) => {
                self.pointer = Some(at);
                self.held = laid.held_at(at);
                if self.held == Some(Held::ScrollBar) {
                    self.scroll = laid.scroll_for(at.y);
                }
            }
            PointerEvent::Release(MouseButton::Left, at) => {
                if let Some(Held::Control(action)) = self.held.take().filter(|&held| laid.held_at(at) == Some(held)) {
                    self.focus = self.focus.map(|_| action);
                    return PageEvent::Activated(action);
                }
            }
            PointerEvent::Wheel { direction, at, .. } if content.area.contains(at) && laid.most_scroll > 0 => {
                self.scroll = laid.scroll + direction.step(content.skin.pixels(SCROLL_STEP)).y;
                return PageEvent::Taken;
            }
            _ => {}
        }
        if was_held || self.held.is_some() { PageEvent::Taken } else { PageEvent::Passed }
    }

    pub fn key(&mut self, press: KeyPress, content: &PageContent<A>) -> PageEvent<A> {
        let laid = Arrangement::of(content, self.scroll);
        let controls = laid.controls();
        let in_order = |focus: A, step: i32| {
            let index = controls.iter().position(|&(own, _)| own == focus).map_or(-step.max(0), |index| index as i32);
            controls.get((index + step).rem_euclid(controls.len().max(1) as i32) as usize).map(|&(own, _)| own)
        };
        let next = match (press.key, self.focus) {
            (Key::Enter | Key::Char(' '), Some(focus)) if controls.iter().any(|&(own, _)| own == focus) => {
                return PageEvent::Activated(focus);
            }
            (Key::Tab, Some(focus)) => in_order(focus, if press.shift { -1 } else { 1 }),
            (Key::Arrow(direction @ (Direction::Left | Direction::Right)), Some(focus)) => {
                laid.beside(focus, direction).or_else(|| in_order(focus, direction.step(1).x))
            }
            (Key::Arrow(direction), Some(focus)) => laid.beside(focus, direction),
            _ => None,
        };
        self.scroll = match (next, press.key) {
            (Some(next), _) => laid.scroll_showing(next),
            (_, Key::Arrow(direction)) => laid.scroll + direction.step(content.skin.pixels(SCROLL_STEP)).y,
            (_, Key::PageUp) => laid.scroll - laid.view.height * 9 / 10,
            (_, Key::PageDown) => laid.scroll + laid.view.height * 9 / 10,
            (_, Key::Home) => 0,
            (_, Key::End) => laid.most_scroll,
            _ => return PageEvent::Passed,
        };
        self.focus = next.or(self.focus);
        PageEvent::Taken
    }

    /// What the pointer is on.
    pub fn pointed_at(&self, content: &PageContent<A>) -> Option<A> {
        let at = self.pointer.filter(|&at| content.area.contains(at))?;
        if let Held::Control(action) = Arrangement::of(content, self.scroll).held_at(at)? { Some(action) } else { None }
    }

    /// Scrolls the control that has the focus into sight.
    pub fn show_focus(&mut self, content: &PageContent<A>) {
        if let Some(focus) = self.focus {
            self.show(focus, content);
        }
    }

    /// Scrolls a control into sight.
    pub fn show(&mut self, action: A, content: &PageContent<A>) {
        self.scroll = Arrangement::of(content, self.scroll).scroll_showing(action);
    }

    pub fn draw(&self, content: &PageContent<A>, sketch: &mut Sketch) {
        let laid = Arrangement::of(content, self.scroll);
        let skin = &content.skin;
        let control = |held| if let Some(Held::Control(action)) = held { Some(action) } else { None };
        let hovered = control(self.pointer.and_then(|at| laid.held_at(at)));
        let attention = Attention { hovered, pressed: control(self.held), focused: self.focus };
        sketch.clip = Some(content.area);
        drawing::draw(&laid.fixed, attention, skin, sketch);
        if !laid.track.is_empty() {
            let inset = laid.track.width / 5;
            sketch.begin(laid.track);
            sketch.rounded(laid.track.inset(inset, 0), 2 * inset, skin.style.shade(0.08));
            sketch.rounded(laid.thumb().inset(inset, 0), 2 * inset, skin.style.shade(0.45));
        }
        sketch.clip =
            Some(Rect { x: content.area.x, width: content.area.width, ..laid.view }.intersection(content.area));
        drawing::draw(&laid.body, attention, skin, sketch);
        sketch.clip = None;
    }
}
