//! Gathers the cells that have one sign on them, so that they are named together.

use xbomb_engine::grid::Cell;

use super::glimpse::Imprint;
use super::network::Sign;
use super::sight::{Sight, SignChances};

/// Two imprints with this likeness are of one sign.
const SAME_IMPRINT: f32 = 0.94;
/// A cell with this chance of a sign needs no other to tell.
const PLAIN: f32 = 0.9;

pub struct Kindred {
    pub cells: Vec<Cell>,
    /// With their chances, the likeliest first.
    pub signs: Vec<(Sign, f32)>,
    imprint: Imprint,
}

impl Kindred {
    /// It leaves out the cells that are plainly blank.
    pub fn all_among(sights: &[Sight]) -> Vec<Self> {
        let mut all: Vec<Self> = Vec::new();
        for (cell, sight) in (0..).map(Cell).zip(sights) {
            let plain = sight.signs.sure(PLAIN);
            if plain == Some(Sign::Blank) {
                continue;
            }
            let imprint = sight.glimpse.imprint();
            let differs =
                |&other: &Cell| plain.zip(sights[other].signs.sure(PLAIN)).is_some_and(|(own, its)| own != its);
            let is_kin =
                |own: &&mut Self| own.imprint.likeness(&imprint) > SAME_IMPRINT && !own.cells.iter().any(differs);
            match all.iter_mut().find(is_kin) {
                Some(kindred) => kindred.cells.push(cell),
                None => all.push(Self { cells: vec![cell], signs: Vec::new(), imprint }),
            }
        }
        for Self { cells, signs, .. } in &mut all {
            let sum = |sign: usize| cells.iter().map(|&cell| sights[cell].signs.0[sign]).sum::<f32>();
            *signs = SignChances(std::array::from_fn(|sign| sum(sign) / cells.len() as f32)).ranked();
        }
        all
    }
}
