//! Takes files and text that are dropped on the window, by XDND.

use x11rb::protocol::Event as XEvent;
use x11rb::protocol::xproto::{
    self, Atom, AtomEnum, ClientMessageEvent, ConnectionExt, EventMask, SelectionNotifyEvent,
};

use super::error::XError;
use super::server::Server;
use crate::text::{self, MEGABYTE};
use crate::ui::Input;

pub const XDND_VERSION: u32 = 5;
const MOST_WORDS: u32 = 2 * MEGABYTE as u32;

x11rb::atom_manager! {
    DropAtoms: DropAtomsCookie {
        XdndActionCopy,
        XdndDrop,
        XdndFinished,
        XdndPosition,
        XdndSelection,
        XdndStatus,
        URI_LIST: b"text/uri-list",
    }
}

/// Made when something is first dragged over the window.
pub struct DropTarget {
    window: xproto::Window,
    atoms: DropAtoms,
    /// Between a drop and the coming of its contents.
    source: Option<xproto::Window>,
}

impl DropTarget {
    pub fn new(server: &Server, window: xproto::Window) -> Result<Self, XError> {
        Ok(Self { window, atoms: DropAtoms::new(&server.connection)?.reply()?, source: None })
    }

    pub fn owns(&self, event: &XEvent) -> bool {
        matches!(event, XEvent::SelectionNotify(answer) if answer.selection == self.atoms.XdndSelection)
    }

    pub fn take(&mut self, server: &Server, event: &XEvent) -> Result<Option<Input>, XError> {
        match event {
            XEvent::ClientMessage(message) => {
                let [source, _, time, ..] = message.data.as_data32();
                if message.type_ == self.atoms.XdndPosition {
                    self.tell(server, source, self.atoms.XdndStatus, [1, 0, 0, self.atoms.XdndActionCopy])?;
                } else if message.type_ == self.atoms.XdndDrop {
                    self.source = Some(source);
                    self.ask(server, self.atoms.URI_LIST, time)?;
                }
                Ok(None)
            }
            XEvent::SelectionNotify(answer) if self.owns(event) => self.receive(server, answer),
            _ => Ok(None),
        }
    }

    fn ask(&self, server: &Server, target: Atom, time: xproto::Timestamp) -> Result<(), XError> {
        let selection = self.atoms.XdndSelection;
        server.connection.convert_selection(self.window, selection, target, selection, time)?;
        Ok(())
    }

    /// The source may be gone, which is no fault of ours.
    fn tell(&self, server: &Server, source: xproto::Window, kind: Atom, data: [u32; 4]) -> Result<(), XError> {
        let message = ClientMessageEvent::new(32, source, kind, [self.window, data[0], data[1], data[2], data[3]]);
        server.connection.send_event(false, source, EventMask::NO_EVENT, message)?.ignore_error();
        Ok(())
    }

    fn receive(&mut self, server: &Server, answer: &SelectionNotifyEvent) -> Result<Option<Input>, XError> {
        let is_list = answer.target == self.atoms.URI_LIST;
        if answer.property == x11rb::NONE && is_list {
            self.ask(server, server.atoms.UTF8_STRING, answer.time)?;
            return Ok(None);
        }
        let Some(source) = self.source.take() else { return Ok(None) };
        let property = self.atoms.XdndSelection;
        let bytes =
            server.connection.get_property(true, self.window, property, AtomEnum::ANY, 0, MOST_WORDS)?.reply()?.value;
        self.tell(server, source, self.atoms.XdndFinished, [1, self.atoms.XdndActionCopy, 0, 0])?;
        let files = text::files_in(&bytes);
        Ok(Some(if files.is_empty() { Input::DroppedText(bytes) } else { Input::DroppedFiles(files) }))
    }
}
