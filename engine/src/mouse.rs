//! The buttons of the mouse, which both the window and the recording name.

/// A button of the mouse.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MouseButton {
    /// It opens.
    Left,
    /// It chords.
    Middle,
    /// It marks.
    Right,
}
