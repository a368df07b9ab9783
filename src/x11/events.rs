//! Turns X events into the game's own.

use std::collections::VecDeque;
use std::time::Instant;

use x11rb::connection::Connection;
use x11rb::protocol::Event as XEvent;
use x11rb::protocol::xproto::{
    ButtonPressEvent, ClientMessageEvent, ConnectionExt as _, EventMask, KeyButMask, NotifyMode, Timestamp,
};

use super::error::{XError, describe};
use super::keyboard::Keyboard;
use super::server_clock::ServerClock;
use super::window::Window;
use crate::geometry::{Point, Rect, Size};
use crate::moment::Moment;
use crate::mouse::MouseButton;
use crate::ui::{Direction, Input, PointerEvent};

const LEFT_BUTTON: u8 = 1;
const ICONIC_STATE: u32 = 3;

#[derive(Debug)]
pub enum WindowEvent {
    Input(Input, Moment),
    Close,
    /// The server rejected a request, which is a fault of ours, but not a reason to end a game.
    Complaint(String),
}

pub struct EventReader {
    keyboard: Keyboard,
    /// Whether the left button went down with Control or Shift, and so stands for the right one.
    left_marks: bool,
    /// One X event can make several of ours.
    waiting: VecDeque<WindowEvent>,
}

impl EventReader {
    pub fn new(window: &Window) -> Result<Self, XError> {
        Ok(Self { keyboard: Keyboard::new(&window.server)?, left_marks: false, waiting: VecDeque::new() })
    }

    /// Never waits. None means that the queue is empty.
    pub fn next_event(&mut self, window: &mut Window, clock: &mut ServerClock) -> Result<Option<WindowEvent>, XError> {
        while self.waiting.is_empty()
            && let Some(event) = window.server.connection.poll_for_event()?
        {
            let moment = match time_of(&event) {
                Some(stamp) => clock.read(stamp, Instant::now()),
                None => clock.estimate(Instant::now()),
            };
            let last = self.translate(window, event, moment)?;
            self.waiting.extend(last);
        }
        Ok(self.waiting.pop_front())
    }

    fn translate(&mut self, window: &mut Window, event: XEvent, moment: Moment) -> Result<Option<WindowEvent>, XError> {
        let input = match event {
            XEvent::Expose(exposed) => {
                window.painter.damage(Rect::new(
                    exposed.x.into(),
                    exposed.y.into(),
                    exposed.width.into(),
                    exposed.height.into(),
                ));
                window.is_paintable = exposed.count == 0;
                Some(Input::Tick)
            }
            XEvent::ConfigureNotify(now) => Some(Input::Resized(Size::new(now.width.into(), now.height.into()))),
            XEvent::UnmapNotify(_) => {
                window.is_paintable = false;
                Some(Input::Hidden)
            }
            // A compositing window manager may iconify a window and leave it mapped.
            XEvent::PropertyNotify(change) if change.atom == window.server.atoms.WM_STATE => {
                let state = window
                    .server
                    .connection
                    .get_property(false, window.id, change.atom, change.atom, 0, 1)?
                    .reply_unchecked()?;
                (state.and_then(|state| state.value32()?.next()) == Some(ICONIC_STATE)).then_some(Input::Hidden)
            }
            XEvent::MotionNotify(motion) => {
                if let Some(resources) = window.pointer_resources.take().filter(|_| window.server.formats.is_some()) {
                    window.adopt_pointer_theme(&resources)?;
                }
                Some(Input::Pointer(PointerEvent::Moved(Point::new(motion.event_x.into(), motion.event_y.into()))))
            }
            // Window managers grab the pointer for a moment at every click.
            XEvent::LeaveNotify(leave) if leave.mode != NotifyMode::GRAB => Some(Input::Pointer(PointerEvent::Left)),
            XEvent::ButtonPress(press) => {
                if press.detail == LEFT_BUTTON {
                    self.left_marks = press.state.intersects(KeyButMask::CONTROL | KeyButMask::SHIFT)
                        && !press.state.contains(KeyButMask::BUTTON3);
                }
                let pressed =
                    button(&press, self.left_marks).map(|(button, at)| Input::Pointer(PointerEvent::Press(button, at)));
                pressed.or_else(|| wheel(&press))
            }
            XEvent::ButtonRelease(release) => {
                button(&release, self.left_marks).map(|(button, at)| Input::Pointer(PointerEvent::Release(button, at)))
            }
            XEvent::KeyPress(press) => {
                let presses = self.keyboard.press(&window.server, &press)?;
                self.waiting.extend(presses.into_iter().map(|press| WindowEvent::Input(Input::Key(press), moment)));
                None
            }
            XEvent::KeyRelease(release) => {
                self.keyboard.last_release = time_of(&event).map(|time| (release.detail, time));
                None
            }
            XEvent::MappingNotify(_) | XEvent::XkbMapNotify(_) | XEvent::XkbNewKeyboardNotify(_) => {
                self.keyboard.forget_map();
                None
            }
            XEvent::ClientMessage(message) => return answer(window, message),
            XEvent::DestroyNotify(_) => return Ok(Some(WindowEvent::Close)),
            XEvent::Error(error) => return Ok(Some(WindowEvent::Complaint(format!("X error: {}", describe(&error))))),
            _ => None,
        };
        Ok(input.map(|input| WindowEvent::Input(input, moment)))
    }
}

fn answer(window: &Window, message: ClientMessageEvent) -> Result<Option<WindowEvent>, XError> {
    let (atoms, root) = (&window.server.atoms, window.server.screen().root);
    let protocol = (message.type_ == atoms.WM_PROTOCOLS).then(|| message.data.as_data32()[0]);
    if protocol == Some(atoms._NET_WM_PING) {
        let listeners = EventMask::SUBSTRUCTURE_NOTIFY | EventMask::SUBSTRUCTURE_REDIRECT;
        window.server.connection.send_event(
            false,
            root,
            listeners,
            ClientMessageEvent::new(32, root, message.type_, message.data),
        )?;
        window.flush()?;
    }
    Ok((protocol == Some(atoms.WM_DELETE_WINDOW)).then_some(WindowEvent::Close))
}

/// An event that another program made up has whatever time that program chose, often none.
fn time_of(event: &XEvent) -> Option<Timestamp> {
    let time = match event {
        XEvent::ButtonPress(own) | XEvent::ButtonRelease(own) => own.time,
        XEvent::KeyPress(own) | XEvent::KeyRelease(own) => own.time,
        XEvent::MotionNotify(own) => own.time,
        XEvent::LeaveNotify(own) => own.time,
        XEvent::PropertyNotify(own) => own.time,
        _ => return None,
    };
    (!event.sent_event()).then_some(time)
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
