//! The name of a saved game's file.

use crate::grid::Cell;

/// What a file lacks of its game. A full disk takes no more lines but allows a new name, so the name tells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Lack {
    /// Nothing that a rank depends on.
    #[default]
    Nothing,
    /// Cells that were opened, or help that was given.
    Moves,
    End,
    /// The end of a ranked win, which is not in the scores either.
    Win,
    /// The move that opened this bomb.
    Loss(Cell),
}

/// Numbered in the order of saving, which a wall clock that jumps cannot upset.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Slot {
    pub number: u64,
    /// Whether it has the ending of format 1. Only the contents tell the format.
    pub(super) is_json: bool,
    pub lack: Lack,
}

impl Slot {
    pub fn numbered(number: u64) -> Self {
        Self { number, is_json: false, lack: Lack::Nothing }
    }

    pub fn name(self) -> String {
        let ending = match self.lack {
            Lack::Nothing if self.is_json => "json".into(),
            Lack::Nothing => "xbomb".into(),
            Lack::Moves => "behind.xbomb".into(),
            Lack::End => "ended.xbomb".into(),
            Lack::Win => "won.xbomb".into(),
            Lack::Loss(cell) => format!("lost-{}.xbomb", cell.0),
        };
        format!("game-{}.{ending}", self.number)
    }

    pub fn named(name: &str) -> Option<Self> {
        let (number, ending) = name.strip_prefix("game-")?.split_once('.')?;
        let lack = match ending {
            "json" | "xbomb" => Lack::Nothing,
            "behind.xbomb" => Lack::Moves,
            "ended.xbomb" => Lack::End,
            "won.xbomb" => Lack::Win,
            _ => Lack::Loss(Cell(ending.strip_prefix("lost-")?.strip_suffix(".xbomb")?.parse().ok()?)),
        };
        let slot = Self { number: number.parse().ok()?, is_json: ending == "json", lack };
        (slot.name() == name).then_some(slot)
    }
}
