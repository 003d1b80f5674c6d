//! Names the browser's build `web`, and gives the programs for Windows their icon, version and manifest.

use std::env;

fn main() {
    println!("cargo::rerun-if-changed=packaging/starsout.ico");
    println!("cargo::rerun-if-changed=packaging/windows.manifest");
    println!("cargo::rustc-check-cfg=cfg(web)");
    match env::var("CARGO_CFG_TARGET_FAMILY").as_deref() {
        Ok("wasm") => println!("cargo::rustc-cfg=web"),
        Ok("windows") => add_windows_resources(),
        _ => {}
    }
}

fn add_windows_resources() {
    let mut resources = winresource::WindowsResource::new();
    resources.set_icon("packaging/starsout.ico");
    resources.set_manifest_file("packaging/windows.manifest");
    resources.set("ProductName", "Stars Out");
    resources.set("FileDescription", "Stars Out");
    // Rust alone must be enough to build the game, and it brings no compiler for resources.
    if let Err(error) = resources.compile() {
        println!("cargo::warning=the game is built without its icon and manifest: {error}");
    }
}
