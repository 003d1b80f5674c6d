//! Names for new levels and packs, which repeat none that the player has.

use std::collections::HashSet;

use crate::store::{PlayerPack, PlayerPacks};
use crate::ui::screens::Destination;
use crate::ui::style::{Translations, tr};

/// For so many levels in `chosen`, or else in a new pack.
pub fn destination(
    texts: &Translations,
    packs: &PlayerPacks,
    chosen: Option<&PlayerPack>,
    count: usize,
) -> Destination {
    let pack_names = packs.packs.iter().map(|known| known.pack.name.as_str()).collect();
    let pack_name = |number: usize| tr!(texts, "new-pack-name", number = number);
    let level_names = chosen
        .iter()
        .flat_map(|known| &known.pack.levels)
        .map(|level| level.name.as_str())
        .collect();
    let level_name = |number: usize| tr!(texts, "new-level-name", number = number);
    Destination {
        file: chosen.map(|known| known.file.path.clone()),
        new_pack_name: free_names(pack_names, pack_name).next().unwrap_or_default(),
        level_names: free_names(level_names, level_name).take(count).collect(),
    }
}

fn free_names(taken: Vec<&str>, name: impl Fn(usize) -> String) -> impl Iterator<Item = String> {
    let first = taken.len() + 1;
    let taken: HashSet<&str> = taken.into_iter().collect();
    (first..).map(name).filter(move |name| !taken.contains(name.as_str()))
}
