//! Makes the levels of the 88 constellations again, into `levels/stars`. `docs/charts.md` has the method.
//!
//! `cargo run --release --no-default-features --features survey --bin survey -- [PLANET]...`

use std::path::Path;

fn main() -> Result<(), Box<dyn std::error::Error + Send + Sync>> {
    let planets: Vec<String> = std::env::args().skip(1).collect();
    starsout::survey_the_sky(&Path::new(env!("CARGO_MANIFEST_DIR")).join("levels/stars"), &planets)
}
