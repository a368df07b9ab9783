//! Works out the least repainting that takes the window from one scene to the next.

use super::op::{Patch, Tile};
use super::scene::{BoardScene, Part, Scene};
use crate::geometry::Rect;

/// Beyond this many cells, one region is cheaper than a stamp for each.
const MOST_STAMPS: usize = 120;
const LARGEST_STAMP: i32 = 200;
/// Regions are painted in bands, which bounds the memory needed off screen.
const BAND_HEIGHT: i32 = 256;

pub struct Painter {
    shown: Option<Scene>,
    /// Whether the renderer takes stamps.
    stamps: bool,
    damaged: Vec<Rect>,
}

impl Painter {
    pub fn new(stamps: bool) -> Self {
        Self { shown: None, stamps, damaged: Vec::new() }
    }

    /// Notes that `area` must be painted again.
    pub fn damage(&mut self, mut area: Rect) {
        while let Some(index) = self.damaged.iter().position(|other| other.overlaps(area)) {
            area = area.union(self.damaged.swap_remove(index));
        }
        if !area.is_empty() {
            self.damaged.push(area);
        }
    }

    /// Hands `apply` the patches that make the window show `scene`.
    pub fn paint<E>(&mut self, scene: Scene, mut apply: impl FnMut(Patch) -> Result<(), E>) -> Result<(), E> {
        let window = Rect::of(scene.size);
        let mut stamps = Vec::new();
        match self.shown.take() {
            Some(old) if (old.size, old.background) == (scene.size, scene.background) => {
                match (&old.board, &scene.board) {
                    (Some(old), Some(new)) if old.frame == new.frame => {
                        self.compare_cells(old, new, &scene.parts, &mut stamps)
                    }
                    (None, None) => {}
                    _ => self.damage(window),
                }
                self.compare_parts(&old.parts, &scene.parts, &mut stamps);
            }
            _ => self.damage(window),
        }
        for (area, tile) in stamps {
            if !self.damaged.iter().any(|damaged| damaged.encloses(area)) {
                apply(Patch::Stamp(area.origin(), tile))?;
            }
        }
        for area in self.damaged.drain(..).map(|area| area.intersection(window)).filter(|area| !area.is_empty()) {
            for top in (area.y..area.bottom()).step_by(BAND_HEIGHT as usize) {
                let band = area.intersection(Rect { y: top, height: BAND_HEIGHT, ..area });
                apply(Patch::Region(band, scene.ops(band)))?;
            }
        }
        self.shown = Some(scene);
        Ok(())
    }

    fn can_stamp(&self, area: Rect, above: &[Part]) -> bool {
        self.stamps
            && area.width.max(area.height) <= LARGEST_STAMP
            && !above.iter().any(|part| part.reach().overlaps(area))
    }

    fn compare_cells(&mut self, old: &BoardScene, new: &BoardScene, parts: &[Part], stamps: &mut Vec<(Rect, Tile)>) {
        let changed = new.differences(old);
        if changed.len() > MOST_STAMPS {
            return self.damage(changed.into_iter().fold(Rect::default(), |area, index| area.union(new.box_of(index))));
        }
        for index in changed {
            let area = new.box_of(index);
            match new.tile_of(index) {
                Some(tile) if self.can_stamp(area, parts) => stamps.push((area, tile)),
                _ => self.damage(area),
            }
        }
    }

    fn compare_parts(&mut self, old: &[Part], new: &[Part], stamps: &mut Vec<(Rect, Tile)>) {
        // Most parts keep their places in the list.
        let has = |parts: &[Part], index: usize, part: &Part| parts.get(index) == Some(part) || parts.contains(part);
        for (index, part) in new.iter().enumerate().filter(|&(index, part)| !has(old, index, part)) {
            if part.is_tile && !part.area.is_empty() && self.can_stamp(part.area, &new[index + 1..]) {
                stamps.push((part.area, Tile { size: part.area.size(), footprint: None, ops: part.ops.to_vec() }));
            } else {
                self.damage(part.reach());
            }
        }
        for (_, gone) in old.iter().enumerate().filter(|&(index, part)| !has(new, index, part)) {
            if !stamps.iter().any(|(area, tile)| *area == gone.area && tile.footprint.is_none()) {
                self.damage(gone.reach());
            }
        }
    }
}
