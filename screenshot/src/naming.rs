//! From the sights of a board's cells to what they show. The solver checks each naming.

use std::collections::BTreeSet;

use xbomb_engine::game::{Fragment, Seen};
use xbomb_engine::grid::Cell;
use xbomb_engine::solver;

use super::blanks::{self, BlankDoubts};
use super::glimpse::Backing;
use super::kindred::Kindred;
use super::looks::{self, CellDoubt, CellLook};
use super::network::Sign;
use super::photo::Photo;
use super::sight::Sight;

/// Of the namings that fit, one must have this share of the chances.
const SURE: f32 = 0.9;
/// A sign with less chance is not tried, even where the likeliest does not fit.
const LEAST_CHANCE: f32 = 0.003;
/// With less chance, a sign is in doubt even if no other fits.
const LEAST_OWN: f32 = 0.4;
/// A rival counts for so much less where it is sure to fit: it hides a number, or is strange, or stands among covers.
const UNLIKELY: f32 = 0.2;
const MOST_TRIALS: usize = 40;

/// None for what no minesweeper shows. A cross says where to start, or else is on a wrong mark.
fn meaning(sign: Sign, has_begun: bool) -> Option<Seen> {
    match sign {
        Sign::Digit(number @ ..9) => Some(Seen::Open(number)),
        Sign::Flag => Some(Seen::Marked),
        Sign::Cross if has_begun => Some(Seen::Marked),
        Sign::Blank | Sign::Bomb | Sign::Cross | Sign::Remark => Some(Seen::Covered),
        Sign::Digit(_) | Sign::Slash | Sign::Other => None,
    }
}

/// One choice of a sign for each kindred, and what comes of it.
struct Trial {
    signs: Vec<Sign>,
    /// The same for each cell.
    of_cells: Vec<Sign>,
    cells: Fragment,
    blanks: BlankDoubts,
    fits: bool,
}

struct Namer<'a> {
    /// With every cell covered.
    bare: &'a Fragment,
    sights: &'a [Sight],
    backings: Vec<Backing>,
    kindreds: Vec<Kindred>,
    trials_left: usize,
}

impl Namer<'_> {
    fn trial(&self, signs: Vec<Sign>) -> Trial {
        let mut of_cells = vec![Sign::Blank; self.sights.len()];
        let mut cells = self.bare.clone();
        let has_begun = signs.iter().any(|sign| matches!(sign, Sign::Digit(_) | Sign::Bomb));
        for (kindred, &sign) in self.kindreds.iter().zip(&signs) {
            for &cell in &kindred.cells {
                of_cells[cell] = sign;
                cells.set(cell, meaning(sign, has_begun).unwrap_or(Seen::Covered));
            }
        }
        let blanks = blanks::open_zeros(&mut cells, &of_cells, self.sights, &self.backings);
        let fits = blanks.lawless.is_empty() && solver::could_fit(&cells.position());
        Trial { signs, of_cells, cells, blanks, fits }
    }

    /// `trial` with another sign for one kindred. None once there have been too many.
    fn variant(&mut self, trial: &Trial, kindred: usize, sign: Sign) -> Option<Trial> {
        self.trials_left = self.trials_left.checked_sub(1)?;
        let mut signs = trial.signs.clone();
        signs[kindred] = sign;
        Some(self.trial(signs))
    }

    /// The likeliest that fits and differs from the first in one sign at most. Else the first.
    fn best(&mut self) -> Trial {
        let first = self.trial(self.kindreds.iter().map(|own| own.signs[0].0).collect());
        let mut changes = Vec::new();
        for (index, own) in self.kindreds.iter().enumerate() {
            changes.extend(own.signs[1..].iter().map(|&(sign, chance)| (index, sign, chance)));
        }
        changes.retain(|&(.., chance)| chance > LEAST_CHANCE && !first.fits);
        changes.sort_by(|a, b| b.2.total_cmp(&a.2));
        let mut variants = changes.into_iter().map_while(|(index, sign, _)| self.variant(&first, index, sign));
        variants.find(|variant| variant.fits).unwrap_or(first)
    }

    /// None if there is no doubt of a kindred. Else the blank cells that depend on it, which are in doubt too.
    fn doubt_of(&mut self, best: &Trial, kindred: usize) -> Option<Vec<Cell>> {
        let chosen = best.signs[kindred];
        let signs = self.kindreds[kindred].signs.clone();
        let own: f32 = signs.iter().filter(|(sign, _)| *sign == chosen).map(|(_, chance)| chance).sum();
        let is_stray_cross = chosen == Sign::Cross
            && best.cells.seen()[self.kindreds[kindred].cells[0]] == Seen::Marked
            && !best.signs.contains(&Sign::Bomb);
        let is_stray_bomb = chosen == Sign::Bomb && self.are_bombs_out_of_place(best);
        let mut rivals = if meaning(chosen, false).is_none() || is_stray_cross || is_stray_bomb || own < LEAST_OWN {
            1.0
        } else {
            0.0
        };
        let mut swayed = Vec::new();
        for (sign, chance) in signs {
            let is_hiding = matches!(chosen, Sign::Digit(_)) && !matches!(sign, Sign::Digit(..9));
            let is_strange = meaning(sign, false).is_none();
            let chance = if is_hiding || is_strange || chosen == Sign::Blank { UNLIKELY * chance } else { chance };
            if sign == chosen || chance < own * (1.0 - SURE) / 4.0 {
                continue;
            }
            match self.variant(best, kindred, sign) {
                Some(other) if !is_strange && (!other.fits || other.cells == best.cells) => {}
                Some(other) => {
                    rivals += chance;
                    let cells = best.cells.board().cells();
                    swayed.extend(cells.filter(|&cell| other.cells.seen()[cell] != best.cells.seen()[cell]));
                }
                None => rivals += chance,
            }
        }
        (own <= SURE * (own + rivals)).then_some(swayed)
    }

    /// The bombs of a lost game lie all over the board. Those that keep to the numbers may be flags.
    fn are_bombs_out_of_place(&self, best: &Trial) -> bool {
        let board = best.cells.board();
        let is_open = |cell: Cell| matches!(best.cells.seen()[cell], Seen::Open(_));
        let is_apart = |cell: &Cell| !is_open(*cell) && !board.neighbours(*cell).any(is_open);
        let kindreds = self.kindreds.iter().zip(&best.signs).filter(|&(_, &sign)| sign == Sign::Bomb);
        let bombs: Vec<Cell> = kindreds.flat_map(|(kindred, _)| kindred.cells.iter().copied()).collect();
        bombs.len() >= 3 && !bombs.iter().any(is_apart) && board.cells().filter(is_apart).count() > 2 * bombs.len() + 10
    }

    /// Those that plainly break the rules. So do all the numbers where they are as high as a sudoku's, and do not fit.
    fn foreign_cells(&self, best: &Trial) -> usize {
        let mut foreign = best.blanks.lawless.len();
        let mut numbers = Vec::new();
        for kindred in &self.kindreds {
            let (Sign::Digit(number), SURE..) = kindred.signs[0] else { continue };
            numbers.extend(kindred.cells.iter().map(|_| usize::from(number)));
            let is_overfull = |cell: &&Cell| usize::from(number) > blanks::room_around(**cell, &best.cells);
            foreign += kindred.cells.iter().filter(is_overfull).count();
        }
        if !best.fits && 2 * numbers.iter().sum::<usize>() > 7 * numbers.len() {
            foreign += numbers.len();
        }
        foreign
    }
}

#[derive(Clone, Debug)]
pub struct Naming {
    pub cells: Fragment,
    pub looks: Vec<CellLook>,
    /// How many bombs a lost game shows.
    pub shown_bombs: u32,
    /// How many cells show what no minesweeper could.
    pub foreign: usize,
}

impl Naming {
    /// `bare` has the size and the walls. Where no naming fits, or it is not legible, every look is in doubt.
    pub fn of(bare: &Fragment, sights: &[Sight], is_legible: bool, photo: &Photo) -> Self {
        let backings = sights.iter().map(|sight| sight.glimpse.backing()).collect();
        let mut namer =
            Namer { bare, sights, backings, kindreds: Kindred::all_among(sights, photo), trials_left: MOST_TRIALS };
        let best = namer.best();
        let is_trusted = best.fits && is_legible;
        let mut doubts = vec![if is_trusted { CellDoubt::None } else { CellDoubt::OfBlank }; sights.len()];
        let mut unsure = best.blanks.unsure.clone();
        let mut shown_bombs = 0;
        for index in 0..namer.kindreds.len() {
            let doubt = if is_trusted { namer.doubt_of(&best, index) } else { Some(Vec::new()) };
            let cells = &namer.kindreds[index].cells;
            if let Some(swayed) = doubt {
                unsure.extend(swayed);
                for &cell in cells {
                    doubts[cell] = CellDoubt::OfSign(index);
                }
            }
            if best.signs[index] == Sign::Bomb {
                shown_bombs += cells.len() as u32;
            }
        }
        let blanks = Vec::from_iter(bare.board().cells().filter(|&cell| best.of_cells[cell] == Sign::Blank));
        // A misread sign can make the zeros beside it pass for covers.
        if doubts.iter().any(|doubt| matches!(doubt, CellDoubt::OfSign(_))) {
            let may_be_open = |&cell: &Cell| best.cells.seen()[cell] == Seen::Covered && sights[cell].cover_odds < -1.0;
            unsure.extend(blanks.iter().copied().filter(may_be_open));
        }
        unsure.extend(blanks.iter().filter(|&&cell| doubts[cell] != CellDoubt::None));
        unsure.retain(|&cell| best.of_cells[cell] == Sign::Blank);
        // Doubt belongs to a look.
        let grounds: BTreeSet<[u8; 3]> = unsure.iter().map(|&cell| sights[cell].glimpse.ground()).collect();
        for cell in blanks {
            if doubts[cell] == CellDoubt::None && grounds.iter().any(|&ground| sights[cell].glimpse.is_ground(ground)) {
                doubts[cell] = CellDoubt::OfBlank;
            }
        }
        Self {
            looks: looks::looks_of(&best.cells, &best.of_cells, &doubts, &namer.backings),
            foreign: namer.foreign_cells(&best),
            cells: best.cells,
            shown_bombs,
        }
    }
}
