//! Lets the browser decode a picture, which saves downloading three decoders. It also turns a photo upright.

use js_sys::{Array, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, CanvasRenderingContext2d, HtmlCanvasElement, ImageBitmap};

use super::{document, window};
use crate::picture::{Picture, PictureError, kept_size};

pub async fn decode(bytes: &[u8]) -> Result<Picture, PictureError> {
    let bitmap = bitmap_of(bytes).await.map_err(|_| PictureError::Undecodable)?;
    let original_size = [bitmap.width(), bitmap.height()];
    let picture = kept_size(original_size).and_then(|size| {
        let rgba = pixels_of(&bitmap, size).map_err(|_| PictureError::Undecodable)?;
        Picture::from_rgba(size, original_size, &rgba)
    });
    bitmap.close();
    picture
}

async fn bitmap_of(bytes: &[u8]) -> Result<ImageBitmap, JsValue> {
    let blob = Blob::new_with_u8_array_sequence(&Array::of1(&Uint8Array::from(bytes)))?;
    JsFuture::from(window()?.create_image_bitmap_with_blob(&blob)?).await?.dyn_into()
}

fn pixels_of(bitmap: &ImageBitmap, [width, height]: [u32; 2]) -> Result<Vec<u8>, JsValue> {
    let canvas: HtmlCanvasElement = document()?.create_element("canvas")?.unchecked_into();
    canvas.set_width(width);
    canvas.set_height(height);
    let context: CanvasRenderingContext2d =
        canvas.get_context("2d")?.ok_or("there is no canvas")?.unchecked_into();
    let (width, height) = (width.into(), height.into());
    context.draw_image_with_image_bitmap_and_dw_and_dh(bitmap, 0.0, 0.0, width, height)?;
    Ok(context.get_image_data(0.0, 0.0, width, height)?.data().0)
}
