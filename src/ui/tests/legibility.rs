//! Finds text that is cut short, clipped, tiny or on top of other text.

use super::rig::Rig;
use crate::geometry::Rect;
use crate::paint::{Op, Part, Shape};
use crate::settings::Font;
use crate::words::Language;

const SMALLEST_PIXELS: u16 = 9;

struct Lettering {
    text: String,
    /// From the baseline to the top of the capitals.
    area: Rect,
    pixels: u16,
}

fn letterings_of(part: &Part, rig: &Rig) -> Vec<Lettering> {
    let mut all = Vec::new();
    for op in part.ops.iter() {
        let Op::Masks(_, run) = op else { continue };
        let Some(&(Shape::Glyph { face, pixels, character }, last)) = run.last() else { continue };
        let first = part.area.origin() + run[0].1;
        let width = last.x - run[0].1.x + rig.context().fonts.advance(Font { face, pixels: pixels.into() }, character);
        let height = i32::from(pixels) * 7 / 10;
        let area = Rect::new(first.x, first.y - height, width, height);
        all.push(Lettering { text: rig.spelling_of(run), area, pixels });
    }
    all
}

fn covers(part: &Part, area: Rect) -> bool {
    let is_over = |rect: &Rect| rect.moved(part.area.origin()).intersection(part.reach()).overlaps(area);
    part.ops.iter().any(|op| matches!(op, Op::Fill(_, rects) if rects.iter().any(is_over)))
}

/// A label may end in dots of its own.
fn is_cut_short(text: &str) -> bool {
    let letters = |words: &str| words.replace([' ', 'a', 'e', 'i', 'o'], "");
    let is_label = |line: &str| line.split_once(" = ").is_some_and(|(_, words)| letters(words) == letters(text));
    text.ends_with('…') && !Language::spoken().sources().any(|(_, source)| source.lines().any(is_label))
}

/// Text that is scrolled out of sight or lies under a menu is no fault.
pub fn faults_in(rig: &Rig) -> Vec<String> {
    let parts = rig.ui.scene(rig.now).parts;
    let window = rig.chrome().window;
    let mut faults = Vec::new();
    // Under a board, all that is said must show at once.
    let is_scroll_bar = |part: &Part| {
        (6..=10).contains(&part.area.width) && part.area.height > 20 && part.area.y >= rig.chrome().board.bottom()
    };
    if parts.iter().any(is_scroll_bar) {
        let mut texts = rig.texts();
        texts.retain(|(_, at, _)| at.y >= rig.chrome().board.bottom());
        faults.push(format!("the footer scrolls: {:?}", Vec::from_iter(texts.into_iter().map(|(text, ..)| text))));
    }
    let mut shown: Vec<Lettering> = Vec::new();
    for (index, part) in parts.iter().enumerate() {
        for lettering in letterings_of(part, rig) {
            let Lettering { text, area, pixels } = &lettering;
            let reach = part.reach().intersection(window);
            if !reach.overlaps(*area) || parts[index + 1..].iter().any(|later| covers(later, *area)) {
                continue;
            }
            let is_scrolled = part.clip.is_some() && area.x >= reach.x && area.right() <= reach.right();
            if !reach.encloses(*area) && !is_scrolled {
                faults.push(format!("{text:?} is clipped"));
            }
            if is_cut_short(text) {
                faults.push(format!("{text:?} is cut short"));
            }
            // The digits of a small picture may be small.
            if *pixels < SMALLEST_PIXELS && text.chars().count() > 2 {
                faults.push(format!("{text:?} is tiny"));
            }
            let area = area.intersection(reach);
            if let Some(other) = shown.iter().find(|other| other.area.overlaps(area)) {
                faults.push(format!("{text:?} overlaps {:?}", other.text));
            }
            shown.push(Lettering { area, ..lettering });
        }
    }
    faults
}
