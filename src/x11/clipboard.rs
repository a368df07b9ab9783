//! Gives text to other programs, and fetches it from them, by the ICCCM's selections.

use x11rb::protocol::Event as XEvent;
use x11rb::protocol::xproto::{
    self, Atom, AtomEnum, ConnectionExt, EventMask, PropMode, Property, SelectionNotifyEvent, SelectionRequestEvent,
    Timestamp,
};
use x11rb::wrapper::ConnectionExt as _;

use super::error::XError;
use super::server::Server;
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
        _XBOMB_PASTE_A,
_XBOMB_PASTE_B,
_XBOMB_PASTE_C,
}
}

/// One of the properties through which text comes. Each paste takes the next, so that a late answer
/// never mixes with a newer one.
struct Channel {
    property: Atom,
    /// Whether a long text is coming through it in pieces.
    is_in_pieces: bool,
}

/// The text of the latest paste, as far as it has come.
struct Wanted {
    property: Atom,
    bytes: Vec<u8>,
}

/// Made at the first copy or paste, so that start-up does not pay for it.
pub struct Clipboard {
    window: xproto::Window,
    atoms: ClipboardAtoms,
    /// It is ASCII, and so the same in every encoding.
    offered: Option<(String, Timestamp)>,
    channels: [Channel; 3],
    wanted: Option<Wanted>,
}

impl Clipboard {
    pub fn new(server: &Server, window: xproto::Window) -> Result<Self, XError> {
        let atoms = ClipboardAtoms::new(&server.connection)?.reply()?;
        let properties = [atoms._XBOMB_PASTE_A, atoms._XBOMB_PASTE_B, atoms._XBOMB_PASTE_C];
        let channels = properties.map(|property| Channel { property, is_in_pieces: false });
        Ok(Self { window, atoms, offered: None, channels, wanted: None })
    }

    /// `time` is that of the key or click that asked for it, here and in `fetch`.
    pub fn offer(&mut self, server: &Server, text: String, time: Timestamp) -> Result<(), XError> {
        server.connection.set_selection_owner(self.window, self.atoms.CLIPBOARD, time)?;
        self.offered = Some((text, time));
        Ok(())
    }

    pub fn fetch(&mut self, server: &Server, source: PasteSource, time: Timestamp) -> Result<(), XError> {
        let selection = if source == PasteSource::Primary { AtomEnum::PRIMARY.into() } else { self.atoms.CLIPBOARD };
        self.channels.rotate_left(1);
        self.channels[0].is_in_pieces = false;
        let property = self.channels[0].property;
        server.connection.convert_selection(self.window, selection, server.atoms.UTF8_STRING, property, time)?;
        self.wanted = Some(Wanted { property, bytes: Vec::new() });
        Ok(())
    }

    /// Returns the text that was fetched, once all of it has come.
    pub fn take(&mut self, server: &Server, event: &XEvent) -> Result<Option<Vec<u8>>, XError> {
        match event {
            XEvent::SelectionRequest(request) => self.serve(server, request)?,
            XEvent::SelectionClear(_) => self.offered = None,
            XEvent::SelectionNotify(refusal) if refusal.property == x11rb::NONE => {
                return self.take_refusal(server, refusal);
            }
            XEvent::SelectionNotify(answer) => return self.receive(server, answer.property),
            XEvent::PropertyNotify(piece)
                if piece.state == Property::NEW_VALUE
                    && self.channels.iter().any(|channel| channel.property == piece.atom && channel.is_in_pieces) =>
            {
                return self.receive(server, piece.atom);
            }
            _ => {}
        }
        Ok(None)
    }

    fn take_refusal(&mut self, server: &Server, refusal: &SelectionNotifyEvent) -> Result<Option<Vec<u8>>, XError> {
        let Some(wanted) = &self.wanted else { return Ok(None) };
        // An old program may know only Latin-1.
        if refusal.target == server.atoms.UTF8_STRING {
            server.connection.convert_selection(
                self.window,
                refusal.selection,
                AtomEnum::STRING.into(),
                wanted.property,
                refusal.time,
            )?;
            return Ok(None);
        }
        self.wanted = None;
        Ok(Some(Vec::new()))
    }

    /// The other program waits until the property is deleted, so it is even where its text is not wanted.
    fn receive(&mut self, server: &Server, property: Atom) -> Result<Option<Vec<u8>>, XError> {
        let Some(channel) = self.channels.iter_mut().find(|channel| channel.property == property) else {
            return Ok(None);
        };
        let wanted = self.wanted.as_mut().filter(|wanted| wanted.property == property);
        let words = if wanted.is_some() { (MOST_PASTED / 4) as u32 } else { 1 };
        let reply = server.connection.get_property(true, self.window, property, AtomEnum::ANY, 0, words)?.reply()?;
        // Reading deletes it only where all of it was read.
        if reply.bytes_after > 0 {
            server.connection.delete_property(self.window, property)?;
        }
        if reply.type_ == self.atoms.INCR {
            channel.is_in_pieces = true;
            return Ok(None);
        }
        if reply.value.is_empty() {
            channel.is_in_pieces = false;
        }
        let Some(wanted) = wanted else { return Ok(None) };
        wanted.bytes.extend(&reply.value);
        if channel.is_in_pieces && wanted.bytes.len() < MOST_PASTED {
            return Ok(None);
        }
        Ok(self.wanted.take().map(|wanted| wanted.bytes))
    }

    /// The program that asks may be gone, which is no fault of ours.
    fn serve(&self, server: &Server, request: &SelectionRequestEvent) -> Result<(), XError> {
        let &SelectionRequestEvent { requestor, selection, target, time, .. } = request;
        let connection = &server.connection;
        let atoms = &self.atoms;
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
