//! Puzzles and packs on their way to or from a browser's worker, in the forms that players share.

use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};

use crate::level::Pack;
use crate::notation::code;
use crate::puzzle::Puzzle;

pub struct PuzzleAsCode(pub Puzzle);

pub struct PackAsText(pub Arc<Pack>);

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

impl Serialize for PackAsText {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        self.0.to_ron().map_err(ser::Error::custom)?.serialize(out)
    }
}

impl<'de> Deserialize<'de> for PackAsText {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        let pack = Pack::from_ron(&String::deserialize(input)?).map_err(de::Error::custom)?;
        Ok(Self(pack.into()))
    }
}
