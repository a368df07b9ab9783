//! The mouse's buttons, kept true to what each event says is down.

use x11rb::protocol::Event as XEvent;
use x11rb::protocol::xproto::{ButtonPressEvent, KeyButMask};

use crate::geometry::Point;
use crate::recording::MouseButton;
use crate::ui::{Direction, Input, PointerEvent};

const LEFT_BUTTON: u8 = 1;

#[derive(Default)]
pub struct MouseState {
    /// Those whose press the game has seen, and whose release it awaits.
    held: KeyButMask,
    /// Whether the left button went down with Control or Shift, and so stands for the right one.
    left_marks: bool,
}

impl MouseState {
    /// Whether `event` shows that a release went elsewhere. All the buttons then count as up.
    pub fn has_lost_release(&mut self, event: &XEvent) -> bool {
        let state = match event {
            // Another program's events seldom have a true state.
            _ if event.sent_event() => return false,
            XEvent::ButtonPress(own) | XEvent::ButtonRelease(own) => own.state,
            XEvent::KeyPress(own) => own.state,
            XEvent::MotionNotify(own) => own.state,
            XEvent::LeaveNotify(own) => own.state,
            _ => return false,
        };
        let is_lost = !state.contains(self.held);
        if is_lost {
            self.held = KeyButMask::default();
        }
        is_lost
    }

    pub fn press(&mut self, press: &ButtonPressEvent) -> Option<Input> {
        if press.detail == LEFT_BUTTON {
            self.left_marks = press.state.intersects(KeyButMask::CONTROL | KeyButMask::SHIFT)
                && !press.state.contains(KeyButMask::BUTTON3);
        }
        self.held |= mask_of(press);
        button(press, self.left_marks)
            .map(|(button, at)| Input::Pointer(PointerEvent::Press(button, at)))
            .or_else(|| wheel(press))
    }

    pub fn release(&mut self, release: &ButtonPressEvent) -> Option<Input> {
        self.held = self.held.remove(mask_of(release));
        button(release, self.left_marks).map(|(button, at)| Input::Pointer(PointerEvent::Release(button, at)))
    }
}

fn mask_of(event: &ButtonPressEvent) -> KeyButMask {
    let masks = [KeyButMask::BUTTON1, KeyButMask::BUTTON2, KeyButMask::BUTTON3];
    masks.get(usize::from(event.detail.wrapping_sub(LEFT_BUTTON))).copied().unwrap_or_default()
}

fn position(event: &ButtonPressEvent) -> Point {
    Point::new(event.event_x.into(), event.event_y.into())
}

fn button(event: &ButtonPressEvent, left_marks: bool) -> Option<(MouseButton, Point)> {
    let left = if left_marks { MouseButton::Right } else { MouseButton::Left };
    let button =
        *[left, MouseButton::Middle, MouseButton::Right].get(usize::from(event.detail.checked_sub(LEFT_BUTTON)?))?;
    Some((button, position(event)))
}

/// A touchpad's two fingers come as these four buttons too.
fn wheel(event: &ButtonPressEvent) -> Option<Input> {
    let direction = match (event.detail, event.state.contains(KeyButMask::SHIFT)) {
        (4, false) => Direction::Up,
        (5, false) => Direction::Down,
        (4 | 6, _) => Direction::Left,
        (5 | 7, _) => Direction::Right,
        _ => return None,
    };
    Some(Input::Pointer(PointerEvent::Wheel {
        direction,
        at: position(event),
        zooms: event.state.contains(KeyButMask::CONTROL),
    }))
}
