//! `bindgen GAME.wasm FOLDER` writes the module and the script that a browser loads.
//!
//! It is the one step of `wasm-bindgen-cli` that the game needs, and much quicker to build.

use std::error::Error;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [game, folder] = arguments.as_slice() else {
        return Err("usage: bindgen GAME.wasm FOLDER".into());
    };
    let mut bindgen = wasm_bindgen_cli_support::Bindgen::new();
    bindgen.input_path(game).web(true)?.remove_name_section(true).remove_producers_section(true);
    Ok(bindgen.generate(folder)?)
}
