//! Gives text to other programs, by the ICCCM's selections.

use x11rb::protocol::Event as XEvent;
use x11rb::protocol::xproto::{
    self, Atom, AtomEnum, ConnectionExt, EventMask, PropMode, SelectionNotifyEvent, SelectionRequestEvent, Timestamp,
};
use x11rb::wrapper::ConnectionExt as _;

use super::error::XError;
use super::server::Server;

/// It fits a request on any server.
const PIECE: usize = 16_000;
/// In one request for several.
const MOST_TARGETS: u32 = 32;

x11rb::atom_manager! {
    ClipboardAtoms: ClipboardAtomsCookie {
        CLIPBOARD,
        ATOM_PAIR,
        CLIPBOARD_MANAGER,
        MULTIPLE,
        SAVE_TARGETS,
        TARGETS,
        TEXT,
        TIMESTAMP,
    }
}

/// Made at the first copy, so that start-up does not pay for it.
pub struct Clipboard {
    window: xproto::Window,
    atoms: ClipboardAtoms,
    /// It is ASCII, and so the same in every encoding.
    offered: Option<(String, Timestamp)>,
}

impl Clipboard {
    pub fn new(server: &Server, window: xproto::Window) -> Result<Self, XError> {
        let atoms = ClipboardAtoms::new(&server.connection)?.reply()?;
        Ok(Self { window, atoms, offered: None })
    }

    /// `time` is that of the key or click that asked for it.
    pub fn offer(&mut self, server: &Server, text: String, time: Timestamp) -> Result<(), XError> {
        server.connection.set_selection_owner(self.window, self.atoms.CLIPBOARD, time)?;
        self.offered = Some((text, time));
        Ok(())
    }

    /// Asks a clipboard manager to keep what was copied. Returns whether there is anything to wait for.
    pub fn hand_over(&self, server: &Server) -> Result<bool, XError> {
        let Some((_, time)) = self.offered else { return Ok(false) };
        // With no manager, the server refuses at once.
        let ClipboardAtoms { CLIPBOARD_MANAGER: manager, SAVE_TARGETS: target, .. } = self.atoms;
        server.connection.convert_selection(self.window, manager, target, x11rb::NONE, time)?;
        Ok(true)
    }

    pub fn ends_handover(&self, event: &XEvent) -> bool {
        matches!(event, XEvent::SelectionNotify(answer) if answer.selection == self.atoms.CLIPBOARD_MANAGER)
    }

    pub fn take(&mut self, server: &Server, event: &XEvent) -> Result<(), XError> {
        match event {
            XEvent::SelectionRequest(request) => self.serve(server, request)?,
            XEvent::SelectionClear(_) => self.offered = None,
            _ => {}
        }
        Ok(())
    }

    /// Puts the text, or what is asked about it, in a property. Returns whether it could.
    /// The program that asks may be gone, which is no fault of ours.
    fn convert(
        &self,
        server: &Server,
        requestor: xproto::Window,
        target: Atom,
        property: Atom,
    ) -> Result<bool, XError> {
        let Some((text, since)) = &self.offered else { return Ok(false) };
        let connection = &server.connection;
        let atoms = &self.atoms;
        let texts: [Atom; 3] = [server.atoms.UTF8_STRING, AtomEnum::STRING.into(), atoms.TEXT];
        if target == atoms.TARGETS {
            let targets = [&texts[..], &[atoms.TARGETS, atoms.TIMESTAMP, atoms.MULTIPLE, atoms.SAVE_TARGETS]].concat();
            connection
                .change_property32(PropMode::REPLACE, requestor, property, AtomEnum::ATOM, &targets)?
                .ignore_error();
        } else if target == atoms.TIMESTAMP {
            connection
                .change_property32(PropMode::REPLACE, requestor, property, AtomEnum::INTEGER, &[*since])?
                .ignore_error();
        } else if texts.contains(&target) {
            let kind = if target == atoms.TEXT { AtomEnum::STRING.into() } else { target };
            for (index, piece) in text.as_bytes().chunks(PIECE).enumerate() {
                let mode = if index == 0 { PropMode::REPLACE } else { PropMode::APPEND };
                connection.change_property8(mode, requestor, property, kind, piece)?.ignore_error();
            }
        } else {
            return Ok(false);
        }
        Ok(true)
    }

    /// `list` holds pairs of a target and a property. That of each target which is refused is struck out.
    fn convert_several(&self, server: &Server, requestor: xproto::Window, list: Atom) -> Result<bool, XError> {
        let connection = &server.connection;
        let Ok(reply) = connection.get_property(false, requestor, list, AtomEnum::ANY, 0, 2 * MOST_TARGETS)?.reply()
        else {
            return Ok(false);
        };
        let mut pairs: Vec<Atom> = reply.value32().into_iter().flatten().collect();
        for [target, property] in pairs.as_chunks_mut().0 {
            if !self.convert(server, requestor, *target, *property)? {
                *property = x11rb::NONE;
            }
        }
        connection.change_property32(PropMode::REPLACE, requestor, list, self.atoms.ATOM_PAIR, &pairs)?.ignore_error();
        Ok(self.offered.is_some() && !pairs.is_empty())
    }

    fn serve(&self, server: &Server, request: &SelectionRequestEvent) -> Result<(), XError> {
        let &SelectionRequestEvent { requestor, selection, target, time, .. } = request;
        let connection = &server.connection;
        let mut property = if request.property == x11rb::NONE { target } else { request.property };
        let is_converted = if target == self.atoms.MULTIPLE {
            self.convert_several(server, requestor, property)?
        } else {
            self.convert(server, requestor, target, property)?
        };
        if !is_converted {
            property = x11rb::NONE;
        }
        let response_type = xproto::SELECTION_NOTIFY_EVENT;
        let answer = SelectionNotifyEvent { response_type, sequence: 0, time, requestor, selection, target, property };
        connection.send_event(false, requestor, EventMask::NO_EVENT, answer)?.ignore_error();
        Ok(())
    }
}
