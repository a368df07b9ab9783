//! Takes what is dropped on the window, by XDND.

use x11rb::protocol::xproto::{self, Atom, AtomEnum, ClientMessageEvent, ConnectionExt, EventMask};

use super::error::XError;
use super::fetching::Fetcher;
use super::server::Server;

pub const XDND_VERSION: u32 = 5;
const MOST_TYPES: u32 = 1000;
/// In `XdndEnter`: there are more types than the three that it has room for.
const HAS_TYPE_LIST: u32 = 1;

x11rb::atom_manager! {
    DropAtoms: DropAtomsCookie {
        XdndActionCopy,
        XdndDrop,
        XdndEnter,
        XdndFinished,
        XdndPosition,
        XdndSelection,
        XdndStatus,
        XdndTypeList,
    }
}

/// Made when something is first dragged over the window.
pub struct DropTarget {
    window: xproto::Window,
    atoms: DropAtoms,
    /// The types of the latest drag that are of use, the best first.
    targets: Vec<Atom>,
    /// Between a drop and the coming of its contents.
    source: Option<xproto::Window>,
}

impl DropTarget {
    pub fn new(server: &Server, window: xproto::Window) -> Result<Self, XError> {
        Ok(Self { window, atoms: DropAtoms::new(&server.connection)?.reply()?, targets: Vec::new(), source: None })
    }

    /// Returns whether something was dropped, which `fetcher` is now fetching.
    pub fn take(
        &mut self,
        server: &Server,
        message: &ClientMessageEvent,
        fetcher: &mut Fetcher,
    ) -> Result<bool, XError> {
        let data = message.data.as_data32();
        let source = data[0];
        if message.type_ == self.atoms.XdndEnter {
            self.targets = fetcher.worth_asking_for(&self.types_offered(server, data)?, true);
        } else if message.type_ == self.atoms.XdndPosition {
            let is_wanted = !self.targets.is_empty();
            self.tell(server, source, self.atoms.XdndStatus, [is_wanted.into(), 0, 0, self.action(is_wanted)])?;
        } else if message.type_ == self.atoms.XdndDrop {
            self.finish(server, false)?;
            self.source = Some(source);
            if !self.targets.is_empty() {
                let time = data[2];
                fetcher.fetch(server, self.atoms.XdndSelection, std::mem::take(&mut self.targets), time)?;
                return Ok(true);
            }
            self.finish(server, false)?;
        }
        Ok(false)
    }

    /// `enter` is the data of an `XdndEnter`.
    fn types_offered(&self, server: &Server, enter: [u32; 5]) -> Result<Vec<Atom>, XError> {
        let [source, flags, first_three @ ..] = enter;
        let mut types = Vec::from(first_three);
        if flags & HAS_TYPE_LIST != 0 {
            let list = server.connection.get_property(
                false,
                source,
                self.atoms.XdndTypeList,
                AtomEnum::ATOM,
                0,
                MOST_TYPES,
            )?;
            if let Ok(list) = list.reply() {
                types.extend(list.value32().into_iter().flatten());
            }
        }
        types.retain(|&kind| kind != x11rb::NONE);
        Ok(types)
    }

    /// Tells the source of a drop, if one is waiting, whether its contents came.
    pub fn finish(&mut self, server: &Server, has_come: bool) -> Result<(), XError> {
        match self.source.take() {
            Some(source) => {
                self.tell(server, source, self.atoms.XdndFinished, [has_come.into(), self.action(has_come), 0, 0])
            }
            None => Ok(()),
        }
    }

    fn action(&self, is_taken: bool) -> Atom {
        if is_taken { self.atoms.XdndActionCopy } else { x11rb::NONE }
    }

    /// The source may be gone, which is no fault of ours.
    fn tell(&self, server: &Server, source: xproto::Window, kind: Atom, data: [u32; 4]) -> Result<(), XError> {
        let message = ClientMessageEvent::new(32, source, kind, [self.window, data[0], data[1], data[2], data[3]]);
        server.connection.send_event(false, source, EventMask::NO_EVENT, message)?.ignore_error();
        Ok(())
    }
}
