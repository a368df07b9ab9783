//! Turns X events into the game's own.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, Timespec, poll};

use x11rb::connection::Connection;
use x11rb::protocol::Event as XEvent;
use x11rb::protocol::xproto::{ClientMessageEvent, ConnectionExt as _, EventMask, NotifyDetail, NotifyMode, Timestamp};

use super::clipboard::Clipboard;
use super::dropping::DropTarget;
use super::error::{XError, describe};
use super::fetching::Fetcher;
use super::keyboard::Keyboard;
use super::pointer::MouseState;
use super::server_clock::ServerClock;
use super::visibility::Hiding;
use super::window::Window;
use super::{pointer_look, xsettings_watch};
use crate::geometry::{Point, Rect, Size};
use crate::settings::xsettings::XSettings;
use crate::time::Time;
use crate::ui::{Input, PasteSource, PointerEvent};

const HANDOVER_PATIENCE: Duration = Duration::from_millis(500);

#[derive(Debug)]
pub enum WindowEvent {
    Input(Input, Time),
    Close,
    /// The desktop has these now.
    Settings(XSettings),
    /// The server rejected a request, which is a fault of ours, but not a reason to end a game.
    Complaint(String),
}

pub struct EventReader {
    keyboard: Keyboard,
    mouse: MouseState,
    hiding: Hiding,
    clipboard: Option<Clipboard>,
    fetcher: Option<Fetcher>,
    drop_target: Option<DropTarget>,
    /// That of the latest event that had one.
    time: Timestamp,
    /// One X event can make several of ours.
    waiting: VecDeque<WindowEvent>,
}

impl EventReader {
    pub fn new(window: &Window) -> Result<Self, XError> {
        Ok(Self {
            keyboard: Keyboard::new(&window.server)?,
            mouse: MouseState::default(),
            hiding: Hiding::default(),
            clipboard: None,
            fetcher: None,
            drop_target: None,
            time: x11rb::CURRENT_TIME,
            waiting: window.first_settings.map(WindowEvent::Settings).into_iter().collect(),
        })
    }

    /// Never waits. None means that the queue is empty.
    pub fn next_event(&mut self, window: &mut Window, clock: &mut ServerClock) -> Result<Option<WindowEvent>, XError> {
        while self.waiting.is_empty()
            && let Some(event) = window.server.connection.poll_for_event()?
        {
            self.time = time_of(&event).unwrap_or(self.time);
            let moment = match time_of(&event) {
                Some(stamp) => clock.read(stamp, Instant::now()),
                None => clock.estimate(Instant::now()),
            };
            if matches!(event, XEvent::KeyPress(_) | XEvent::ButtonPress(_)) {
                window.user_time = time_of(&event);
            }
            self.take_side_effects(window, &event, moment)?;
            let last = self.translate(window, event, moment)?;
            self.waiting.extend(last);
        }
        Ok(self.waiting.pop_front())
    }

    pub fn copy(&mut self, window: &Window, text: String) -> Result<(), XError> {
        made(&mut self.clipboard, || Clipboard::new(&window.server, window.id))?.offer(&window.server, text, self.time)
    }

    /// Gives a clipboard manager a moment to take over what was copied, once the window is out of sight.
    pub fn hand_over_clipboard(&mut self, window: &Window) -> Result<(), XError> {
        let server = &window.server;
        let Some(clipboard) = &mut self.clipboard else { return Ok(()) };
        if !clipboard.hand_over(server)? {
            return Ok(());
        }
        server.connection.unmap_window(window.id)?.ignore_error();
        let deadline = Instant::now() + HANDOVER_PATIENCE;
        while let Some(left) = deadline.checked_duration_since(Instant::now()) {
            window.flush()?;
            match server.connection.poll_for_event()? {
                Some(event) if clipboard.ends_handover(&event) => break,
                Some(event) => clipboard.take(server, &event)?,
                None => {
                    let _ = poll(&mut [PollFd::new(window, PollFlags::IN)], Timespec::try_from(left).ok().as_ref());
                }
            }
        }
        Ok(())
    }

    /// What was pasted comes as an input.
    pub fn paste(&mut self, window: &Window, source: PasteSource) -> Result<(), XError> {
        let server = &window.server;
        if let Some(target) = &mut self.drop_target {
            target.finish(server, false)?;
        }
        made(&mut self.fetcher, || Fetcher::new(server, window.id))?.paste(server, source, self.time)
    }

    /// Passes on an event that may be part of a copy, a paste or a drag.
    fn transfer(&mut self, window: &Window, event: &XEvent) -> Result<Option<Input>, XError> {
        let server = &window.server;
        if let XEvent::ClientMessage(message) = event
            && message.window == window.id
            && message.type_ != server.atoms.WM_PROTOCOLS
        {
            let fetcher = made(&mut self.fetcher, || Fetcher::new(server, window.id))?;
            let target = made(&mut self.drop_target, || DropTarget::new(server, window.id))?;
            return Ok(target.take(server, message, fetcher)?.then_some(Input::Dropped));
        }
        if let Some(clipboard) = &mut self.clipboard {
            clipboard.take(server, event)?;
        }
        let Some(fetcher) = &mut self.fetcher else { return Ok(None) };
        let Some(bytes) = fetcher.take(server, event)? else { return Ok(None) };
        if let Some(target) = &mut self.drop_target {
            target.finish(server, !bytes.is_empty())?;
        }
        Ok(Some(Input::Pasted(bytes)))
    }

    fn queue(&mut self, inputs: impl IntoIterator<Item = Input>, moment: Time) {
        self.waiting.extend(inputs.into_iter().map(|input| WindowEvent::Input(input, moment)));
    }

    /// What any of several kinds of event may tell.
    fn take_side_effects(&mut self, window: &mut Window, event: &XEvent, moment: Time) -> Result<(), XError> {
        let lost = self.mouse.has_lost_release(event).then_some(Input::Pointer(PointerEvent::Lost));
        if matches!(event, XEvent::PropertyNotify(change) if change.atom == window.server.atoms.WM_STATE) {
            window.give_icon_once()?;
        }
        let sight = self.hiding.take(event, window)?;
        let transferred = self.transfer(window, event)?;
        if self.clipboard.is_some() || self.fetcher.is_some() {
            window.flush()?;
        }
        self.queue([lost, sight, transferred].into_iter().flatten(), moment);
        self.waiting.extend(xsettings_watch::settings_after(event, &window.server)?.map(WindowEvent::Settings));
        Ok(())
    }

    fn translate(&mut self, window: &mut Window, event: XEvent, moment: Time) -> Result<Option<WindowEvent>, XError> {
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
            XEvent::ConfigureNotify(now) => {
                let size = Size::new(now.width.into(), now.height.into());
                if now.window == window.id {
                    if let Some(sync) = &mut window.frame_sync {
                        sync.take_size();
                    }
                    self.queue([Input::Resized(size)], moment);
                    window
                        .placing
                        .follow(&window.server, &now, event.sent_event())
                        .map(|size| Input::Monitor { size, is_rearranged: false })
                } else {
                    window
                        .placing
                        .rearrange(&window.server, size)?
                        .map(|size| Input::Monitor { size, is_rearranged: true })
                }
            }
            XEvent::ReparentNotify(moved) => {
                window.placing.parent = moved.parent;
                None
            }
            XEvent::UnmapNotify(_) => {
                window.is_paintable = false;
                None
            }
            // A grab only borrows the keyboard.
            XEvent::FocusOut(out) if out.mode != NotifyMode::GRAB && out.detail != NotifyDetail::POINTER => {
                Some(Input::Unfocused)
            }
            XEvent::MotionNotify(motion) => {
                if let Some(resources) = window.pointer_resources.take() {
                    pointer_look::adopt(&window.server, window.id, &resources)?;
                }
                Some(Input::Pointer(PointerEvent::Moved(Point::new(motion.event_x.into(), motion.event_y.into()))))
            }
            // Window managers grab the pointer for a moment at every click.
            XEvent::LeaveNotify(leave) if leave.mode != NotifyMode::GRAB => Some(Input::Pointer(PointerEvent::Left)),
            XEvent::ButtonPress(press) => self.mouse.press(&press),
            XEvent::ButtonRelease(release) => self.mouse.release(&release),
            XEvent::KeyPress(press) => {
                let presses = self.keyboard.press(&window.server, &press)?;
                self.queue(presses.into_iter().map(Input::Key), moment);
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

/// Makes what `place` holds, the first time that it is needed.
fn made<T>(place: &mut Option<T>, make: impl FnOnce() -> Result<T, XError>) -> Result<&mut T, XError> {
    match place {
        Some(present) => Ok(present),
        None => Ok(place.insert(make()?)),
    }
}

fn answer(window: &mut Window, message: ClientMessageEvent) -> Result<Option<WindowEvent>, XError> {
    let atoms = &window.server.atoms;
    let root = window.server.screen().root;
    let protocol = (message.type_ == atoms.WM_PROTOCOLS).then(|| message.data.as_data32()[0]);
    if protocol == Some(atoms._NET_WM_SYNC_REQUEST)
        && let Some(sync) = &mut window.frame_sync
    {
        sync.take_request(message.data.as_data32());
    }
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
