//! Reads a number that was edited by hand as the nearest that its field can hold.

use serde::{Deserialize, Deserializer};

pub(crate) fn byte<'de, D: Deserializer<'de>, T: From<u8>>(source: D) -> Result<T, D::Error> {
    Ok(T::from(f64::deserialize(source)?.round() as u8))
}

pub(crate) fn percent<'de, D: Deserializer<'de>>(source: D) -> Result<u8, D::Error> {
    Ok(byte::<D, u8>(source)?.min(100))
}

pub(crate) fn length<'de, D: Deserializer<'de>>(source: D) -> Result<u16, D::Error> {
    Ok(f64::deserialize(source)?.round() as u16)
}

pub(crate) fn size<'de, D: Deserializer<'de>>(source: D) -> Result<Option<(u16, u16)>, D::Error> {
    let size = Option::<(f64, f64)>::deserialize(source)?;
    Ok(size.map(|(width, height)| (width.round() as u16, height.round() as u16)))
}
