//! How a sentence points at cells: in the window by how they are drawn, and in a terminal by their places.

use super::catalogue::say;
use super::names;
use super::phrase::Target;
use crate::game::Position;
use crate::grid::Cell;
use crate::telling::{Claim, Mention, Slide};

const MOST_PLACES: usize = 12;

pub struct CellNamer<'a> {
    pub slide: &'a Slide,
    /// Given where cells are to be named by their places.
    pub position: Option<&'a Position>,
}

impl CellNamer<'_> {
    pub fn number(&self, Mention { cell, value, side, .. }: Mention) -> String {
        match self.position {
            Some(position) => say!("explain-number-at", number = value, place = names::cell(position.place(cell))),
            None => Target::Number(side).around(&value.to_string()),
        }
    }

    pub fn groups(&self) -> String {
        match self.position {
            Some(_) => self.lit_numbers(self.slide.groups.len()),
            None => Target::Groups.around(&say!("explain-lit-numbers", count = self.slide.groups.len())),
        }
    }

    /// The two numbers of a sum.
    pub fn pair(&self) -> String {
        let mut numbers = self.slide.groups.iter().map(|group| self.number(group.number));
        say!(
            "explain-two-numbers",
            first = numbers.next().unwrap_or_default(),
            second = numbers.next().unwrap_or_default()
        )
    }

    pub fn lit_numbers(&self, count: usize) -> String {
        let cells: Vec<Cell> = self.slide.numbers.iter().map(|&(cell, _)| cell).collect();
        match self.position {
            Some(position) => say!("explain-numbers-at", places = places(&cells, position)),
            None => Target::Numbers.around(&say!("explain-lit-numbers", count = count)),
        }
    }

    pub fn found(&self, are_bombs: bool) -> String {
        let cells = self.slide.found(are_bombs);
        let count = cells.len();
        if let (Some(step), None) = (self.slide.step, self.position) {
            return say!("explain-step-cells", count = count, step = Target::Step.around(&step_sign(step).to_string()));
        }
        let has_wrong_marks = self.slide.claims.iter().any(|claim| matches!(claim, Claim::WrongMarks(_)));
        match self.position {
            Some(position) => say!("explain-cells-at", count = count, places = places(&cells, position)),

            None if are_bombs => Target::Bombs.around(&say!("explain-ringed-cells", count = count)),
            None if self.slide.claims.contains(&Claim::WrongMarks(count)) => {
                Target::Safe.around(&say!("explain-crossed-cells", count = count))
            }
            None if has_wrong_marks => Target::Safe.around(say!("explain-ticked-and-crossed-cells")),
            None => Target::Safe.around(&say!("explain-ticked-cells", count = count)),
        }
    }

    pub fn shared(&self) -> String {
        let count = self.slide.shared.len();
        match self.position {
            Some(position) => say!("explain-in-cells-at", count = count, places = places(&self.slide.shared, position)),
            None => Target::Shared.around(&say!("explain-in-striped-cells", count = count)),
        }
    }

    /// As "2 + 1 + 3 = 6".
    pub fn sum(&self) -> String {
        let mut terms = Vec::new();
        for (index, group) in (0..=u8::MAX).cycle().zip(&self.slide.groups) {
            let count = group.number.needs.to_string();
            terms.push(if self.position.is_some() { count } else { Target::Group(index).around(&count) });
        }
        let total = self.slide.sum();
        if terms.len() > 1 { format!("{} = {total}", terms.join(" + ")) } else { terms.concat() }
    }

    pub fn figures(&self) -> String {
        Target::Figures.around(say!("explain-figures"))
    }

    pub fn example(&self) -> String {
        if let Some(position) = self.position {
            let cells: Vec<Cell> = self.slide.example.iter().map(|&(cell, _)| cell).collect();
            return say!("explain-bomb-at", places = places(&cells, position));
        }
        Target::Example.around(&say!("explain-pale-bombs", count = self.slide.example.len()))
    }

    pub fn query(&self) -> String {
        match (self.position, self.slide.queried.last()) {
            (Some(position), Some(&(cell, _))) => names::cell(position.place(cell)),
            _ => Target::Query.around("?"),
        }
    }

    pub fn excess(&self) -> String {
        let count = self.slide.excess.len();
        match self.position {
            Some(position) => say!("explain-cells-at", count = count, places = places(&self.slide.excess, position)),
            None => Target::Bombs.around(&say!("explain-ringed-cells", count = count)),
        }
    }
}

/// What a step of a supposition goes by, on the board and in words.
pub fn step_sign(step: u8) -> char {
    char::from_u32(u32::from('①') + u32::from(step) - 1).unwrap_or('?')
}

fn places(cells: &[Cell], position: &Position) -> String {
    let mut named: Vec<String> =
        cells.iter().take(MOST_PLACES).map(|&cell| names::cell(position.place(cell))).collect();
    if cells.len() > MOST_PLACES {
        named.push("...".into());
    }
    named.join(" ")
}
