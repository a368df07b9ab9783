//! Gathers the cells that have one sign on them, so that they are named together.

use xbomb_engine::grid::Cell;

use super::glimpse::{Imprint, Region};
use super::network::Sign;
use super::photo::Photo;
use super::sight::{Sight, SignChances};

/// Two imprints with this likeness are of one sign.
const SAME_IMPRINT: f32 = 0.99;
/// This is enough where the classifier agrees.
const LIKE_IMPRINT: f32 = 0.94;
/// A sign that shows in few cells is looked at again: moved across and down, and at another scale.
const SECOND_LOOKS: [[f32; 3]; 4] =
    [[0.03, 0.03, 0.93], [-0.03, -0.03, 0.93], [0.03, -0.03, 1.03], [-0.03, 0.03, 1.03]];
const MOST_REVIEWED: usize = 60;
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
    pub fn all_among(sights: &[Sight], photo: &Photo) -> Vec<Self> {
        let mut all: Vec<Self> = Vec::new();
        for (cell, sight) in (0..).map(Cell).zip(sights) {
            if sight.signs.sure(PLAIN) == Some(Sign::Blank) {
                continue;
            }
            let imprint = sight.glimpse.imprint();
            let is_kin = |own: &&mut Self| {
                let agrees = sights[own.cells[0]].signs.likeliest() == sight.signs.likeliest();
                own.imprint.likeness(&imprint) > if agrees { LIKE_IMPRINT } else { SAME_IMPRINT }
            };
            match all.iter_mut().find(is_kin) {
                Some(kindred) => kindred.cells.push(cell),
                None => all.push(Self { cells: vec![cell], signs: Vec::new(), imprint }),
            }
        }
        let mut regions = Vec::new();
        for (index, kindred) in all.iter().enumerate().take(MOST_REVIEWED) {
            for [across, down, scale] in SECOND_LOOKS.into_iter().skip(kindred.cells.len() - 1) {
                let Region { centre: [x, y], size } = sights[kindred.cells[0]].region;
                regions.push((
                    index,
                    Region { centre: [x + across * size[0], y + down * size[1]], size: size.map(|side| side * scale) },
                ));
            }
        }
        let further = Sight::of_each(&Vec::from_iter(regions.iter().map(|&(_, region)| region)), photo);
        for (index, kindred) in all.iter_mut().enumerate() {
            let mut views: Vec<&Sight> = kindred.cells.iter().map(|&cell| &sights[cell]).collect();
            views.extend(regions.iter().zip(&further).filter(|((own, _), _)| *own == index).map(|(_, sight)| sight));
            let sum = |sign: usize| views.iter().map(|view| view.signs.0[sign]).sum::<f32>();
            kindred.signs = SignChances(std::array::from_fn(|sign| sum(sign) / views.len() as f32)).ranked();
        }
        all
    }
}
