//! GNOME Mines tints a cell by its number. Its digits are often too small to read by their shape alone.

use super::photo::{Shade, distance};

/// From 1 to 8.
pub const TINTS: [Shade; 8] = [
    [221.0, 250.0, 195.0],
    [236.0, 237.0, 191.0],
    [237.0, 218.0, 180.0],
    [237.0, 195.0, 138.0],
    [247.0, 161.0, 162.0],
    [254.0, 167.0, 133.0],
    [255.0, 125.0, 96.0],
    [255.0, 50.0, 60.0],
];
/// Under a mark that a lost game shows to be wrong.
const WRONG_MARK: Shade = [204.0, 0.0, 0.0];
/// Less than half the distance between any two tints.
pub const SAME_TINT: f32 = 9.0;

/// JPEG shifts so strong a colour further than the others.
pub fn is_under_wrong_mark(face: Shade) -> bool {
    distance(face, WRONG_MARK) < 3.0 * SAME_TINT
}

pub fn digit_of_tint(face: Shade) -> Option<u8> {
    (1..).zip(TINTS).find(|&(_, tint)| distance(face, tint) < SAME_TINT).map(|(digit, _)| digit)
}
