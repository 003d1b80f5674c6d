//! Links to the game in a browser: its address, `#`, and a level's id or a share code.

use super::prose::without_punctuation;

pub(crate) fn to(page_address: &str, id: &str) -> String {
    format!("{page_address}#{id}")
}

/// What a link names. `None` if the text is anything but one link, to a part of any page.
pub(crate) fn target(text: &str) -> Option<&str> {
    let (address, target) = without_punctuation(text).split_once('#')?;
    let (scheme, _) = address.split_once("://")?;
    let is_web = ["http", "https"].iter().any(|web| scheme.eq_ignore_ascii_case(web));
    let is_one_word =
        !address.contains(char::is_whitespace) && !target.contains(char::is_whitespace);
    if is_web && is_one_word { Some(target) } else { None }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_is_read_out_of_its_quotes() {
        let link = to("https://example.org/games/", "mars-night-3");
        for text in [
            link.clone(),
            format!(" <{link}>\n"),
            format!("“{link}”."),
            link.replace("https", "HTTP"),
        ] {
            assert_eq!(target(&text), Some("mars-night-3"), "{text}");
        }
    }

    #[test]
    fn a_board_is_no_link_even_under_one() {
        for text in [
            "#.#",
            "https://example.org/\n#.#",
            "https://example.org/#door\n101",
            "https://example.org/",
        ] {
            assert_eq!(target(text), None, "{text}");
        }
    }
}
