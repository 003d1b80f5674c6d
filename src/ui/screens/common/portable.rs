//! Puzzles and packs on their way to or from a browser's worker, in the forms that players share.

use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::level::{Level, Pack, Teaching};
use crate::notation::code;
use crate::puzzle::Puzzle;

pub struct PuzzleAsCode(pub Puzzle);

pub struct PackAsCodes(pub Arc<Pack>);

impl Serialize for PuzzleAsCode {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        code::of(&self.0).serialize(out)
    }
}

impl<'de> Deserialize<'de> for PuzzleAsCode {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        code::decode(&String::deserialize(input)?).map(Self).map_err(de::Error::custom)
    }
}

/// A code is read many times faster than the rows of a pack's file.
#[derive(Serialize, Deserialize)]
struct LevelAsCode {
    id: String,
    name: String,
    by_eye: bool,
    teaching: Teaching,
    stars: Vec<u32>,
    puzzle: PuzzleAsCode,
}

impl Serialize for PackAsCodes {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let coded = |level: &Level| {
            let Level { id, name, by_eye, teaching, stars, puzzle } = level.clone();
            LevelAsCode { id, name, by_eye, teaching, stars, puzzle: PuzzleAsCode(puzzle) }
        };
        let levels: Vec<_> = self.0.levels.iter().map(coded).collect();
        (&self.0.id, &self.0.name, levels).serialize(out)
    }
}

impl<'de> Deserialize<'de> for PackAsCodes {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        let (id, name, coded): (String, String, Vec<LevelAsCode>) =
            Deserialize::deserialize(input)?;
        let mut levels: Vec<Level> = Vec::with_capacity(coded.len());
        for LevelAsCode { id, name, by_eye, teaching, stars, puzzle: PuzzleAsCode(mut puzzle) } in
            coded
        {
            if let Some(last) = levels.last() {
                puzzle.share_rules(&last.puzzle);
            }
            levels.push(Level { id, name, by_eye, teaching, stars, puzzle });
        }
        Ok(Self(Pack { id, name, levels }.into()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::level::{DeepSpacePack, VoyageLevel, presets};

    #[test]
    fn every_kind_of_pack_arrives_whole() {
        let presets = Pack { levels: presets::all().to_vec(), ..Pack::default() };
        let others = [
            presets,
            VoyageLevel::find("orion").unwrap().pack().clone(),
            VoyageLevel::FIRST.pack().clone(),
        ];
        for pack in DeepSpacePack::ALL
            .map(|twist| twist.pack().clone())
            .into_iter()
            .chain(others.map(Arc::new))
        {
            let sent = serde_json::to_string(&PackAsCodes(pack.clone())).unwrap();
            assert_eq!(serde_json::from_str::<PackAsCodes>(&sent).unwrap().0, pack);
        }
    }
}
