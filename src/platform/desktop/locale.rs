//! The languages that the system asks for.

/// The most wanted first.
pub(super) fn languages() -> Vec<String> {
    wanted(&std::env::var("LC_ALL").unwrap_or_default(), sys_locale::get_locales())
}

/// The C locale asks for no translation, so nothing that it overrides counts.
fn wanted(overriding: &str, listed: impl Iterator<Item = String>) -> Vec<String> {
    let is_c = |locale: &str| matches!(locale.split('.').next(), Some("C" | "POSIX"));
    if is_c(overriding) {
        return Vec::new();
    }
    listed.take_while(|locale| !is_c(locale)).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_c_locale_overrides_what_follows_it() {
        let wanted =
            |all, listed: &[&str]| super::wanted(all, listed.iter().map(|&tag| tag.into()));
        assert_eq!(wanted("C", &["es", "C", "ja-JP"]), [""; 0]);
        assert_eq!(wanted("C.UTF-8", &["C", "ja-JP"]), [""; 0]);
        assert_eq!(wanted("", &["fr", "POSIX", "ja-JP"]), ["fr"]);
        assert_eq!(wanted("ca_ES", &["ca-ES", "es-ES"]), ["ca-ES", "es-ES"]);
    }
}
