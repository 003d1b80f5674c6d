//! How values go between the page and a worker, where their usual form will not do.

/// For a type whose form is made for a file, and leaves fields out.
pub(crate) mod as_ron {
    use serde::de::DeserializeOwned;
    use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};

    pub fn serialize<S: Serializer>(
        value: &impl Serialize,
        serializer: S,
    ) -> Result<S::Ok, S::Error> {
        ron::to_string(value).map_err(ser::Error::custom)?.serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>, T: DeserializeOwned>(
        deserializer: D,
    ) -> Result<T, D::Error> {
        ron::from_str(&String::deserialize(deserializer)?).map_err(de::Error::custom)
    }
}

/// A picture as one run of bytes.
pub(crate) mod as_pixels {
    use egui::ColorImage;
    use serde::{Deserialize, Deserializer, Serialize, Serializer};
    use serde_bytes::{ByteBuf, Bytes};

    pub fn serialize<S: Serializer>(image: &ColorImage, serializer: S) -> Result<S::Ok, S::Error> {
        (image.resolution(), Bytes::new(image.as_raw())).serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<ColorImage, D::Error> {
        let (size, bytes) = <([usize; 2], ByteBuf)>::deserialize(deserializer)?;
        Ok(ColorImage::from_rgba_premultiplied(size, &bytes))
    }
}
