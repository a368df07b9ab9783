//! Which of a key's symbols the modifiers choose, as XKB's key types say.

use x11rb::protocol::xkb;
use x11rb::protocol::xproto::ModMask;

#[derive(Clone, Copy, Debug)]
struct LevelRule {
    modifiers: ModMask,
    level: usize,
    /// Those of them that still count for something else.
    preserved: ModMask,
}

#[derive(Clone, Debug, Default)]
pub struct KeyType {
    /// The modifiers that it looks at.
    mask: ModMask,
    rules: Vec<LevelRule>,
}

impl KeyType {
    pub fn of_xkb(kind: &xkb::KeyType) -> Self {
        let rule = |(index, entry): (usize, &xkb::KTMapEntry)| LevelRule {
            modifiers: entry.mods_mask,
            level: entry.level.into(),
            preserved: kind.preserve.get(index).map_or(ModMask::default(), |preserved| preserved.mask),
        };
        Self {
            mask: kind.mods_mask,
            rules: kind.map.iter().enumerate().filter(|(_, entry)| entry.active).map(rule).collect(),
        }
    }

    /// Any one of `modifiers` alone chooses the second level, as in the core protocol.
    pub fn of_two_levels(modifiers: &[ModMask]) -> Self {
        let rules = modifiers.iter().map(|&modifiers| LevelRule { modifiers, level: 1, preserved: ModMask::default() });
        Self { mask: modifiers.iter().fold(ModMask::default(), |all, &own| all | own), rules: rules.collect() }
    }

    fn rule(&self, held: ModMask) -> Option<&LevelRule> {
        self.rules.iter().find(|rule| rule.modifiers == held & self.mask)
    }

    pub fn level(&self, held: ModMask) -> usize {
        self.rule(held).map_or(0, |rule| rule.level)
    }

    /// Whether Caps Lock is on, and had no say in the level.
    pub fn leaves_lock(&self, held: ModMask) -> bool {
        let is_preserved = self.rule(held).is_some_and(|rule| rule.preserved.contains(ModMask::LOCK));
        held.contains(ModMask::LOCK) && (is_preserved || !self.mask.contains(ModMask::LOCK))
    }
}
