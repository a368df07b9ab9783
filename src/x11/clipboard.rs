//! Gives text to other programs, and fetches it from them, by the ICCCM's selections.

use x11rb::protocol::Event as XEvent;
use x11rb::protocol::xproto::{
    self, Atom, AtomEnum, ConnectionExt, EventMask, PropMode, Property, SelectionNotifyEvent, SelectionRequestEvent,
    Timestamp,
};
use x11rb::wrapper::ConnectionExt as _;

use super::error::XError;
use super::server::Server;
use crate::text;
use crate::text::MEGABYTE;
use crate::ui::PasteSource;

/// A little over what the board reader takes, so that it can say when there is too much.
const MOST_PASTED: usize = 8 * MEGABYTE + 4;
/// It fits a request on any server.
const PIECE: usize = 16_000;

x11rb::atom_manager! {
    ClipboardAtoms: ClipboardAtomsCookie {
        CLIPBOARD,
        INCR,
        TARGETS,
        TEXT,
        TIMESTAMP,
        _XBOMB_PASTE,
    }
}

enum Fetching {
    Nothing,
    Asked,
    /// A long text comes in pieces.
    Pieces(Vec<u8>),
}

/// Made at the first copy or paste, so that start-up does not pay for it.
pub struct Clipboard {
    window: xproto::Window,
    atoms: ClipboardAtoms,
    /// It is ASCII, and so the same in every encoding.
    offered: Option<(String, Timestamp)>,
    fetching: Fetching,
}

impl Clipboard {
    pub fn new(server: &Server, window: xproto::Window) -> Result<Self, XError> {
        Ok(Self {
            window,
            atoms: ClipboardAtoms::new(&server.connection)?.reply()?,
            offered: None,
            fetching: Fetching::Nothing,
        })
    }

    /// `time` is that of the key or click that asked for it, here and in `fetch`.
    pub fn offer(&mut self, server: &Server, text: String, time: Timestamp) -> Result<(), XError> {
        server.connection.set_selection_owner(self.window, self.atoms.CLIPBOARD, time)?;
        self.offered = Some((text, time));
        Ok(())
    }

    pub fn fetch(&mut self, server: &Server, source: PasteSource, time: Timestamp) -> Result<(), XError> {
        let selection = if source == PasteSource::Primary { AtomEnum::PRIMARY.into() } else { self.atoms.CLIPBOARD };
        server.connection.convert_selection(
            self.window,
            selection,
            server.atoms.UTF8_STRING,
            self.atoms._XBOMB_PASTE,
            time,
        )?;
        self.fetching = Fetching::Asked;
        Ok(())
    }

    /// Returns the text that was fetched, once all of it has come.
    pub fn take(&mut self, server: &Server, event: &XEvent) -> Result<Option<String>, XError> {
        match (event, &self.fetching) {
            (XEvent::SelectionRequest(request), _) => self.serve(server, request)?,
            (XEvent::SelectionClear(_), _) => self.offered = None,
            // An old program may know only Latin-1.
            (XEvent::SelectionNotify(refusal), Fetching::Asked)
                if refusal.property == x11rb::NONE && refusal.target == server.atoms.UTF8_STRING =>
            {
                server.connection.convert_selection(
                    self.window,
                    refusal.selection,
                    AtomEnum::STRING.into(),
                    self.atoms._XBOMB_PASTE,
                    refusal.time,
                )?;
            }
            (XEvent::SelectionNotify(_), Fetching::Asked) => return self.receive(server),
            (XEvent::PropertyNotify(piece), Fetching::Pieces(_))
                if piece.atom == self.atoms._XBOMB_PASTE && piece.state == Property::NEW_VALUE =>
            {
                return self.receive(server);
            }
            _ => {}
        }
        Ok(None)
    }

    /// Deleting the property asks for the next piece.
    fn receive(&mut self, server: &Server) -> Result<Option<String>, XError> {
        let words = (MOST_PASTED / 4) as u32;
        let reply = server
            .connection
            .get_property(true, self.window, self.atoms._XBOMB_PASTE, AtomEnum::ANY, 0, words)?
            .reply()?;
        let bytes = match std::mem::replace(&mut self.fetching, Fetching::Nothing) {
            Fetching::Pieces(mut bytes) => {
                bytes.extend(&reply.value);
                if !reply.value.is_empty() && bytes.len() < MOST_PASTED {
                    self.fetching = Fetching::Pieces(bytes);
                    return Ok(None);
                }
                bytes
            }
            _ if reply.type_ == self.atoms.INCR => {
                self.fetching = Fetching::Pieces(Vec::new());
                return Ok(None);
            }
            _ => reply.value,
        };
        Ok(Some(text::decode(&bytes).into_owned()))
    }

    /// The program that asks may be gone, which is no fault of ours.
    fn serve(&self, server: &Server, request: &SelectionRequestEvent) -> Result<(), XError> {
        let &SelectionRequestEvent { requestor, selection, target, time, .. } = request;
        let (connection, atoms) = (&server.connection, &self.atoms);
        let mut property = if request.property == x11rb::NONE { target } else { request.property };
        let texts: [Atom; 3] = [server.atoms.UTF8_STRING, AtomEnum::STRING.into(), atoms.TEXT];
        match &self.offered {
            Some(_) if target == atoms.TARGETS => {
                let targets = [&texts[..], &[atoms.TARGETS, atoms.TIMESTAMP]].concat();
                connection
                    .change_property32(PropMode::REPLACE, requestor, property, AtomEnum::ATOM, &targets)?
                    .ignore_error();
            }
            &Some((_, since)) if target == atoms.TIMESTAMP => {
                connection
                    .change_property32(PropMode::REPLACE, requestor, property, AtomEnum::INTEGER, &[since])?
                    .ignore_error();
            }
            Some((text, _)) if texts.contains(&target) => {
                let kind = if target == atoms.TEXT { AtomEnum::STRING.into() } else { target };
                for (index, piece) in text.as_bytes().chunks(PIECE).enumerate() {
                    let mode = if index == 0 { PropMode::REPLACE } else { PropMode::APPEND };
                    connection.change_property8(mode, requestor, property, kind, piece)?.ignore_error();
                }
            }
            _ => property = x11rb::NONE,
        }
        let response_type = xproto::SELECTION_NOTIFY_EVENT;
        let answer = SelectionNotifyEvent { response_type, sequence: 0, time, requestor, selection, target, property };
        connection.send_event(false, requestor, EventMask::NO_EVENT, answer)?.ignore_error();
        Ok(())
    }
}
