//! A level's place in a pack outside the voyage.

use std::sync::Arc;

use super::{DeepSpacePack, Level, Pack};

/// It always names a level that exists.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PackLevel {
    pack: Arc<Pack>,
    index: usize,
    /// `None` in the player's own packs.
    pub deep_space: Option<DeepSpacePack>,
}

impl PackLevel {
    pub fn own(pack: &Arc<Pack>, index: usize) -> Option<Self> {
        (index < pack.levels.len()).then(|| Self { pack: pack.clone(), index, deep_space: None })
    }

    pub(super) fn built_in(pack: DeepSpacePack, index: usize) -> Option<Self> {
        Some(Self { deep_space: Some(pack), ..Self::own(pack.pack(), index)? })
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

    pub fn following(&self) -> Option<Self> {
        Some(Self { deep_space: self.deep_space, ..Self::own(&self.pack, self.index + 1)? })
    }
}
