//! Gives text to other programs, and fetches text and pictures from them, by the ICCCM's selections.

use x11rb::protocol::Event as XEvent;
use x11rb::protocol::xproto::{
    self, Atom, AtomEnum, ConnectionExt, EventMask, PropMode, Property, SelectionNotifyEvent, SelectionRequestEvent,
    Timestamp,
};
use x11rb::wrapper::ConnectionExt as _;

use super::error::XError;
use super::server::Server;
use crate::formats::board_text;
use crate::store::opening::LARGEST_BOARD;
use crate::text;
use crate::ui::PasteSource;

/// A little over what the board reader takes, so that it can say when there is too much.
const MOST_PASTED: usize = LARGEST_BOARD + 4;
/// It fits a request on any server.
const PIECE: usize = 16_000;
/// In one request for several.
const MOST_TARGETS: u32 = 32;

x11rb::atom_manager! {
    ClipboardAtoms: ClipboardAtomsCookie {
        CLIPBOARD,
                ATOM_PAIR,
        CLIPBOARD_MANAGER,
        INCR,
        JPEG: b"image/jpeg",
        MULTIPLE,
        PNG: b"image/png",
        SAVE_TARGETS,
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

/// The latest paste, as far as it has come.
struct Wanted {
    property: Atom,
    selection: Atom,
    time: Timestamp,
    /// What was last asked for. The first is the list of targets.
    target: Atom,
    /// What to ask for next if that is refused or is no board, the last first.
    fallbacks: Vec<Atom>,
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
        let target = self.atoms.TARGETS;
        server.connection.convert_selection(self.window, selection, target, property, time)?;
        // An old program may know only Latin-1.
        let fallbacks = vec![AtomEnum::STRING.into(), server.atoms.UTF8_STRING];
        self.wanted = Some(Wanted { property, selection, time, target, fallbacks, bytes: Vec::new() });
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

    /// Returns the text that was fetched, once all of it has come.
    pub fn take(&mut self, server: &Server, event: &XEvent) -> Result<Option<Vec<u8>>, XError> {
        match event {
            XEvent::SelectionRequest(request) => self.serve(server, request)?,
            XEvent::SelectionClear(_) => self.offered = None,
            XEvent::SelectionNotify(refusal) if refusal.property == x11rb::NONE => {
                let is_of_this_paste = self.wanted.as_ref().is_some_and(|wanted| wanted.target == refusal.target);
                if is_of_this_paste {
                    return self.ask_again(server);
                }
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

    /// With nothing left to ask for, the paste is empty.
    fn ask_again(&mut self, server: &Server) -> Result<Option<Vec<u8>>, XError> {
        let Some(wanted) = &mut self.wanted else { return Ok(None) };
        let Some(target) = wanted.fallbacks.pop() else {
            self.wanted = None;
            return Ok(Some(Vec::new()));
        };
        wanted.target = target;
        wanted.bytes.clear();
        server.connection.convert_selection(self.window, wanted.selection, target, wanted.property, wanted.time)?;
        Ok(None)
    }

    /// Goes on from an answer that has come whole.
    fn conclude(&mut self, server: &Server) -> Result<Option<Vec<u8>>, XError> {
        let Some(wanted) = &mut self.wanted else { return Ok(None) };
        let pictures = [self.atoms.PNG, self.atoms.JPEG];
        if wanted.target == self.atoms.TARGETS {
            let offered: Vec<Atom> = wanted.bytes.as_chunks().0.iter().map(|&atom| Atom::from_ne_bytes(atom)).collect();
            // A spreadsheet offers its cells both ways, and text is the surer.
            if let Some(picture) = pictures.into_iter().find(|picture| offered.contains(picture)) {
                wanted.fallbacks.retain(|text| offered.contains(text));
                wanted.fallbacks.insert(0, picture);
            }
            return self.ask_again(server);
        }
        // Beside a picture, one line of text is only its name or its address.
        let has_picture = wanted.fallbacks.iter().any(|target| pictures.contains(target));
        if has_picture
            && !wanted.bytes.trim_ascii().contains(&b'\n')
            && !board_text::is_in_one_line(&text::decode(&wanted.bytes))
        {
            wanted.fallbacks.truncate(1);
            return self.ask_again(server);
        }
        Ok(self.wanted.take().map(|wanted| wanted.bytes))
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
        self.conclude(server)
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
