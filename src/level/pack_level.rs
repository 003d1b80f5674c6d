//! A level's place in a pack outside the voyage.

use std::sync::Arc;

use super::{Level, Pack, World};

/// It always names a level that exists.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PackLevel {
    pack: Arc<Pack>,
    index: usize,
    /// Whose pack in deep space it is. `None` in the player's own packs.
    pub world: Option<World>,
}

impl PackLevel {
    pub fn own(pack: &Arc<Pack>, index: usize) -> Option<Self> {
        (index < pack.levels.len()).then(|| Self { pack: pack.clone(), index, world: None })
    }

    pub(super) fn built_in(world: World, index: usize) -> Option<Self> {
        Some(Self { world: Some(world), ..Self::own(world.pack()?, index)? })
    }

    pub fn pack(&self) -> &Pack {
        &self.pack
    }

    pub fn definition(&self) -> &Level {
        &self.pack.levels[self.index]
    }

    /// From 1.
    pub fn number(&self) -> usize {
        self.index + 1
    }

    /// In deep space, the end of a pack leads on to the next.
    pub fn following(&self) -> Option<Self> {
        match Self::own(&self.pack, self.index + 1) {
            Some(next) => Some(Self { world: self.world, ..next }),
            None => Self::built_in(self.world?.following()?, 0),
        }
    }
}
