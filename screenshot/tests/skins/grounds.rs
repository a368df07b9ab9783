//! The manners in which skins tell covered cells from open ones.

use super::chance::Chance;
use super::colour::Colour;
use super::tile::Tile;

pub struct Grounds {
    pub covered: Tile,
    pub open: Tile,
    /// It shows in the gaps.
    pub board: Colour,
    /// Whether the board has no colour of its own, and lies straight on the window.
    pub is_bare: bool,
    /// Whether covered cells run together, with no line between them.
    pub is_seamless: bool,
    /// Between the open part and the covered.
    pub shore: Option<Colour>,
    /// Whether that is a shadow, and so falls only down and to the right.
    pub is_shore_shadow: bool,
}

fn unlike(others: &[Colour], least: f32, chance: &mut Chance) -> Colour {
    loop {
        let colour = if chance.happens(0.4) { others[0].shifted(least, 90.0, chance) } else { Colour::any(chance) };
        if others.iter().all(|&other| colour.distance(other) >= least) {
            return colour;
        }
    }
}

impl Grounds {
    fn new(covered: Tile, open: Tile, board: Colour) -> Self {
        Self { covered, open, board, is_bare: false, is_seamless: false, shore: None, is_shore_shadow: false }
    }

    pub fn any(pitch: f32, chance: &mut Chance) -> Self {
        match chance.whole(0, 19) {
            0..=4 => Self::bevelled(pitch, chance),
            5..=8 => Self::spaced(pitch, chance),
            9 | 10 => Self::chequered(chance),
            11..=13 => Self::seamless(pitch, chance),
            14 | 15 => Self::lined(pitch, chance),
            _ => Self::lavish(pitch, chance),
        }
    }

    fn bevelled(pitch: f32, chance: &mut Chance) -> Self {
        let colour = if chance.happens(0.5) { Colour([chance.between(180.0, 225.0); 3]) } else { Colour::any(chance) };
        let mut covered = Tile::flat(colour).raised(pitch, chance);
        let open = if chance.happens(0.5) { colour } else { colour.shifted(4.0, 40.0, chance) };
        let gap = if chance.happens(0.6) { (pitch / 16.0).round() } else { 1.0 };
        let open = Tile { gap, gap_before: chance.pick(&[1.0, 1.0, 0.5, 0.0]), ..Tile::flat(open) };
        if chance.happens(0.25) {
            covered = Tile { gap, gap_before: open.gap_before, ..covered };
        }
        let is_dark = open.colour.brightness() < 50.0;
        let lines = open.colour.lighter(chance.between(15.0, 75.0) * if is_dark { 1.0 } else { -1.0 });
        Self::new(covered, open, lines)
    }

    fn spaced(pitch: f32, chance: &mut Chance) -> Self {
        let open = Colour::any(chance);
        let covered = unlike(&[open], 20.0, chance);
        let board = unlike(&[open, covered], 10.0, chance);
        let gap = (pitch * chance.between(0.03, 0.16)).round().max(1.0);
        let corner = pitch * chance.sometimes(0.65, 0.04, 0.22);
        let [mut covered, open] = [covered, open].map(|colour| Tile { gap, corner, ..Tile::flat(colour) });
        if chance.happens(0.3) {
            covered = covered.adorned(pitch, chance);
        }
        Self { is_bare: chance.happens(0.7), ..Self::new(covered, open, board) }
    }

    fn chequered(chance: &mut Chance) -> Self {
        let open = Tile::flat(Colour::any(chance)).chequered(6.0, 18.0, chance);
        let covered = Tile::flat(unlike(&[open.colour], 45.0, chance)).chequered(6.0, 14.0, chance);
        let shore = chance.happens(0.7).then(|| covered.colour.lighter(-chance.between(20.0, 45.0)));
        Self { shore, ..Self::new(covered, open, open.colour) }
    }

    fn seamless(pitch: f32, chance: &mut Chance) -> Self {
        let board = Colour::any(chance);
        let gap = (pitch * chance.sometimes(0.8, 0.02, 0.1)).round();
        let corner = pitch * chance.sometimes(0.8, 0.05, 0.2);
        let open = Tile { gap, corner, ..Tile::flat(board) }.chequered(4.0, 24.0, chance);
        let mut covered = Tile { gap, corner, ..Tile::flat(unlike(&[board], 60.0, chance)) };
        let is_seamless = chance.happens(0.7);
        if !is_seamless && (gap == 0.0 || chance.happens(0.5)) {
            covered = Tile::flat(covered.colour).raised(pitch, chance);
        }
        Self { is_bare: true, is_seamless, ..Self::new(covered, open, board) }
    }

    fn lined(pitch: f32, chance: &mut Chance) -> Self {
        let open = Colour::any(chance);
        let covered = unlike(&[open], 20.0, chance);
        let lines = unlike(&[open, covered], 12.0, chance);
        let gap = (pitch * chance.between(0.0, 0.06)).round().max(1.0);
        let gap_before = chance.pick(&[0.0, 0.5, 1.0]);
        let [covered, open] = [covered, open].map(|colour| Tile { gap, gap_before, ..Tile::flat(colour) });
        Self::new(covered, open, lines)
    }

    fn lavish(pitch: f32, chance: &mut Chance) -> Self {
        let mut all = Self::lined(pitch, chance);
        if chance.happens(0.3) {
            let colour = all.open.colour.shifted(0.0, 25.0, chance);
            all.covered = Tile { colour, far_colour: colour, ..all.covered }.raised(pitch, chance);
        }
        all.covered = all.covered.adorned(pitch, chance);
        if chance.happens(0.6) {
            all.open = all.open.adorned(pitch, chance);
        }
        let room = all.covered.colour.distance(all.open.colour) / 3.0;
        all.covered.far_colour = all.covered.colour.varied(room.min(60.0), chance);
        all.open.far_colour = all.open.colour.varied(room.min(25.0), chance);
        all.shore = chance.happens(0.35).then(|| all.open.colour.lighter(-chance.between(25.0, 70.0)));
        all.is_shore_shadow = true;
        all
    }
}
