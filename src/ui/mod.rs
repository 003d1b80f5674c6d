//! The game's window. Each folder uses only those listed above it.

// Colors, fonts, spacing, motion and translated text.
mod style;

// Planets, the sky, stars and medals. It paints, and takes no input.
mod art;

// The board and other controls. Each knows only its arguments.
mod widgets;

// A folder to a screen. Each reads the game, and leaves requests.
mod screens;

// The app, which carries the requests out.
mod shell;

#[cfg(any(test, feature = "internals"))]
pub(crate) use shell::App;
#[cfg(web)]
pub(crate) use shell::open_page;
#[cfg(not(web))]
pub(crate) use shell::open_window;

#[cfg(test)]
mod tests;
