//! Finds text by its Fluent key, so that rewording a message breaks no test.

use std::collections::HashMap;
use std::sync::LazyLock;

use fluent_bundle::FluentValue;

use crate::ui::style::Translations;

/// A message in English, as in `words!("presses", count = 3)`. Where arguments are left out, it is
/// the longest stretch that needs none of them.
macro_rules! words {
    ($key:literal $(, $name:ident = $value:expr)*) => {
        $crate::ui::tests::words::find($key, [$((stringify!($name), $value.into())),*].into())
    };
}
pub(super) use words;

static ENGLISH: LazyLock<Translations> = LazyLock::new(|| Translations::new([]));

pub fn find(key: &str, arguments: HashMap<&str, FluentValue>) -> &'static str {
    assert!(ENGLISH.loader().has(key), "there is no message {key}");
    // Fluent writes an argument that is missing as `{$name}`.
    let text = ENGLISH.loader().get_args_concrete(key, arguments).leak();
    let stretches = text.split(['{', '}', '\n']).filter(|part| !part.starts_with('$'));
    let is_partial = text.contains('{');
    // What follows a missing number may be a plural, so only one sentence of it is taken.
    let stretches =
        stretches.flat_map(|stretch| stretch.split(move |symbol| is_partial && symbol == '.'));
    stretches.max_by_key(|stretch| stretch.len()).unwrap().trim()
}

/// The name of one choice among several, such as "Shape: Torus".
pub fn option(group: &str, choice: &str) -> &'static str {
    format!("{group}: {choice}").leak()
}
