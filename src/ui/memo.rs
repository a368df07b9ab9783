//! Keeps a piece of the window from one scene to the next, so that a click lays out only what it changes.

use std::cell::RefCell;

use super::screen::Context;
use crate::paint::{Part, Sketch};

#[derive(Clone, Debug)]
struct Drawn<K> {
    edition: u64,
    key: K,
    parts: Vec<Part>,
}

#[derive(Clone, Debug)]
pub struct Memo<K>(RefCell<Option<Drawn<K>>>);

impl<K> Default for Memo<K> {
    fn default() -> Self {
        Self(RefCell::new(None))
    }
}

impl<K: PartialEq> Memo<K> {
    /// `key` must hold all that `draw` reads, apart from the settings and the chrome.
    pub fn draw(&self, key: K, context: &Context, sketch: &mut Sketch, draw: impl FnOnce(&K, &mut Sketch)) {
        let mut kept = self.0.borrow_mut();
        let edition = context.edition;
        if let Some(same) = kept.as_ref().filter(|drawn| drawn.edition == edition && drawn.key == key) {
            return sketch.parts.extend_from_slice(&same.parts);
        }
        let start = sketch.parts.len();
        draw(&key, sketch);
        *kept = Some(Drawn { edition, key, parts: sketch.parts[start..].into() });
    }
}
