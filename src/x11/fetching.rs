//! Fetches text, a picture or a list of files from another program's selection, for a paste or a drop.

use x11rb::protocol::Event as XEvent;
use x11rb::protocol::xproto::{self, Atom, AtomEnum, ConnectionExt, Property, Timestamp};

use super::error::XError;
use super::server::Server;
use crate::formats::board_text;
use crate::store::opening::LARGEST_BOARD;
use crate::text;
use crate::ui::PasteSource;

/// A little over what the doorway takes, so that it can say when there is too much.
const MOST_PASTED: usize = LARGEST_BOARD + 4;

x11rb::atom_manager! {
    FetchAtoms: FetchAtomsCookie {
        BMP: b"image/bmp",
        CLIPBOARD,
        GIF: b"image/gif",
        INCR,
        JPEG: b"image/jpeg",
        PLAIN: b"text/plain",
        PLAIN_UTF8: b"text/plain;charset=utf-8",
        PNG: b"image/png",
        TARGETS,
        URI_LIST: b"text/uri-list",
        WEBP: b"image/webp",
        _XBOMB_PASTE_A,
        _XBOMB_PASTE_B,
        _XBOMB_PASTE_C,
    }
}

/// One of the properties through which bytes come. Each fetch takes the next, so that a late answer
/// never mixes with a newer one.
struct Channel {
    property: Atom,
    /// Whether something long is coming through it in pieces.
    is_in_pieces: bool,
}

/// The latest fetch, as far as it has come.
struct Wanted {
    property: Atom,
    selection: Atom,
    time: Timestamp,
    /// What was last asked for.
    target: Atom,
    /// What to ask for next if that is refused or of no use, in order.
    fallbacks: Vec<Atom>,
    bytes: Vec<u8>,
}

/// Made at the first paste or drag, so that start-up does not pay for it.
pub struct Fetcher {
    window: xproto::Window,
    atoms: FetchAtoms,
    utf8: Atom,
    channels: [Channel; 3],
    wanted: Option<Wanted>,
}

impl Fetcher {
    pub fn new(server: &Server, window: xproto::Window) -> Result<Self, XError> {
        let atoms = FetchAtoms::new(&server.connection)?.reply()?;
        let properties = [atoms._XBOMB_PASTE_A, atoms._XBOMB_PASTE_B, atoms._XBOMB_PASTE_C];
        let channels = properties.map(|property| Channel { property, is_in_pieces: false });
        Ok(Self { window, atoms, utf8: server.atoms.UTF8_STRING, channels, wanted: None })
    }

    fn pictures(&self) -> [Atom; 5] {
        [self.atoms.PNG, self.atoms.JPEG, self.atoms.WEBP, self.atoms.BMP, self.atoms.GIF]
    }

    /// Those of the `offered` targets that are of use, the best first. A program that lists none may still have any.
    pub fn worth_asking_for(&self, offered: &[Atom], is_drop: bool) -> Vec<Atom> {
        // A spreadsheet offers its cells as a picture too, and text is the surer.
        let mut targets = vec![self.utf8, self.atoms.PLAIN_UTF8, self.atoms.PLAIN, AtomEnum::STRING.into()];
        targets.extend(self.pictures());
        // Beside a picture, an address is that of a page, or of a file that is gone once the drag is over.
        let has_picture = self.pictures().iter().any(|picture| offered.contains(picture));
        let place_of_files = if is_drop && !has_picture { 0 } else { targets.len() };
        targets.insert(place_of_files, self.atoms.URI_LIST);
        if offered.is_empty() {
            targets.retain(|target| !self.pictures().contains(target));
        } else {
            targets.retain(|target| offered.contains(target));
        }
        targets
    }

    /// `time` is that of the key or click that asked for it.
    pub fn paste(&mut self, server: &Server, source: PasteSource, time: Timestamp) -> Result<(), XError> {
        let selection = if source == PasteSource::Primary { AtomEnum::PRIMARY.into() } else { self.atoms.CLIPBOARD };
        let mut targets = vec![self.atoms.TARGETS];
        targets.extend(self.worth_asking_for(&[], false));
        self.fetch(server, selection, targets, time)
    }

    /// Asks for each of the `targets` in turn, until one is of use. There must be some.
    pub fn fetch(
        &mut self,
        server: &Server,
        selection: Atom,
        targets: Vec<Atom>,
        time: Timestamp,
    ) -> Result<(), XError> {
        self.channels.rotate_left(1);
        self.channels[0].is_in_pieces = false;
        let property = self.channels[0].property;
        self.wanted =
            Some(Wanted { property, selection, time, target: x11rb::NONE, fallbacks: targets, bytes: Vec::new() });
        self.ask_for_next(server)?;
        Ok(())
    }

    /// Returns what was fetched, once all of it has come. That is empty where there was nothing to be had.
    pub fn take(&mut self, server: &Server, event: &XEvent) -> Result<Option<Vec<u8>>, XError> {
        match event {
            XEvent::SelectionNotify(refusal) if refusal.property == x11rb::NONE => {
                // Qt does not say which target it refuses.
                let is_of_this_fetch = self.wanted.as_ref().is_some_and(|wanted| {
                    wanted.selection == refusal.selection && [wanted.target, x11rb::NONE].contains(&refusal.target)
                });
                if is_of_this_fetch { self.ask_for_next(server) } else { Ok(None) }
            }
            XEvent::SelectionNotify(answer) => self.receive(server, answer.property),
            XEvent::PropertyNotify(piece)
                if piece.state == Property::NEW_VALUE
                    && self.channels.iter().any(|channel| channel.property == piece.atom && channel.is_in_pieces) =>
            {
                self.receive(server, piece.atom)
            }
            _ => Ok(None),
        }
    }

    fn ask_for_next(&mut self, server: &Server) -> Result<Option<Vec<u8>>, XError> {
        let Some(wanted) = &mut self.wanted else { return Ok(None) };
        if wanted.fallbacks.is_empty() {
            self.wanted = None;
            return Ok(Some(Vec::new()));
        }
        wanted.target = wanted.fallbacks.remove(0);
        wanted.bytes.clear();
        let Wanted { selection, target, property, time, .. } = *wanted;
        server.connection.convert_selection(self.window, selection, target, property, time)?;
        Ok(None)
    }

    /// Goes on from an answer that has come whole.
    fn conclude(&mut self, server: &Server) -> Result<Option<Vec<u8>>, XError> {
        let Some(mut wanted) = self.wanted.take() else { return Ok(None) };
        let pictures = self.pictures();
        let has_picture = wanted.fallbacks.iter().any(|target| pictures.contains(target));
        if wanted.target == self.atoms.TARGETS {
            let offered: Vec<Atom> = wanted.bytes.as_chunks().0.iter().map(|&atom| Atom::from_ne_bytes(atom)).collect();
            wanted.fallbacks = self.worth_asking_for(&offered, false);
        } else if has_picture && !pictures.contains(&wanted.target) && is_caption(&wanted.bytes) {
            wanted.fallbacks.retain(|target| pictures.contains(target));
        } else if !wanted.bytes.is_empty() {
            // Some programs end their text as C does.
            if !pictures.contains(&wanted.target) && !text::is_utf16(&wanted.bytes) {
                wanted.bytes.pop_if(|last| *last == 0);
            }
            return Ok(Some(wanted.bytes));
        }
        self.wanted = Some(wanted);
        self.ask_for_next(server)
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
}

/// Beside a picture, one line of text is only its name or its address.
fn is_caption(bytes: &[u8]) -> bool {
    !bytes.trim_ascii().contains(&b'\n') && !board_text::is_in_one_line(&text::decode(bytes))
}
