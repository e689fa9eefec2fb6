//! Comparing words the way people type them.

use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

/// The form in which typed text is compared: lower case, no accents, single spaces.
pub(crate) fn fold(text: &str) -> String {
    let mut folded = String::with_capacity(text.len());
    for word in text.split_whitespace() {
        if !folded.is_empty() {
            folded.push(' ');
        }
        // Most of a record is plain letters and suits, which need no Unicode table.
        if word.chars().all(|c| c.is_ascii() || ('♠'..='♧').contains(&c)) {
            folded.extend(word.chars().map(|c| c.to_ascii_lowercase()));
            continue;
        }
        for c in word.nfkd().filter(|&c| !is_combining_mark(c)).flat_map(char::to_lowercase) {
            match c {
                'œ' => folded.push_str("oe"),
                'æ' => folded.push_str("ae"),
                'ß' => folded.push_str("ss"),
                'ø' => folded.push('o'),
                'ł' => folded.push('l'),
                '’' => folded.push('\''),
                '\u{200b}' | '\u{feff}' => {}
                _ => folded.push(c),
            }
        }
    }
    folded
}

/// The form in which keys and option values are compared: folded, with `-` between words.
pub(crate) fn fold_key(text: &str) -> String {
    fold(text).replace(['_', ' '], "-")
}

/// A yes or a no, in any of the three languages.
pub(crate) fn yes_or_no(text: &str) -> Option<bool> {
    match fold(text).as_str() {
        "true" | "yes" | "on" | "oui" | "vrai" | "si" | "verdadero" => Some(true),
        "false" | "no" | "off" | "non" | "faux" | "falso" => Some(false),
        _ => None,
    }
}

/// Whether a word is "and", in any of the three languages.
pub(crate) fn is_and(word: &str) -> bool {
    matches!(word, "and" | "et" | "y" | "&")
}

/// The known word that a mistyped one starts, or misses by at most a third of its letters.
pub(crate) fn near<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed = fold(&excerpt(typed));
    let is_near = |word: &&str| {
        let word = fold(&excerpt(word));
        word.starts_with(&typed) || 3 * strsim::osa_distance(&typed, &word) <= word.len().max(typed.len())
    };
    nearest(&typed, known.into_iter().filter(is_near))
}

/// The known word closest to a mistyped one.
pub(crate) fn nearest<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed = fold(&excerpt(typed));
    known.into_iter().min_by_key(|word| {
        let word = fold(&excerpt(word));
        let shared_start = typed.chars().zip(word.chars()).take_while(|(a, b)| a == b).count();
        let distance = if word.starts_with(&typed) { 1 } else { strsim::osa_distance(&typed, &word) };
        (distance, std::cmp::Reverse(shared_start))
    })
}

/// As much of some input as a message should quote.
pub(crate) fn excerpt(text: &str) -> String {
    const LONGEST: usize = 60;
    match text.char_indices().nth(LONGEST) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// A file's name as a shell must be given it. Double quotes are the ones that every shell has.
pub(crate) fn shell_word(file: &str) -> String {
    let is_plain = file.chars().all(|c| c.is_alphanumeric() || "-_./:\\".contains(c));
    if is_plain { file.to_owned() } else { format!("\"{file}\"") }
}

/// Whether a character could steer a terminal or reorder the text around it.
pub(crate) fn is_control(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Text made harmless for display: control characters are spelt out, line breaks become spaces.
pub(crate) fn sanitize(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for c in text.chars() {
        match c {
            '\n' | '\r' | '\t' => shown.push(' '),
            _ if is_control(c) => shown.extend(c.escape_unicode()),
            _ => shown.push(c),
        }
    }
    shown
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn folding_ignores_case_accents_and_spacing() {
        assert_eq!(fold("  CHLOÉ\u{a0} Cœur "), "chloe coeur");
        assert_eq!(fold("Chloe\u{301}"), fold("Chloé"));
        assert_eq!(fold_key("Four_in_a row"), "four-in-a-row");
    }

    #[test]
    fn a_typo_finds_the_word_that_was_meant() {
        assert_eq!(nearest("plyers", ["title", "players", "passes"]), Some("players"));
        assert_eq!(nearest("finish", ["pass", "finish-on-two"]), Some("finish-on-two"));
    }

    #[test]
    fn escapes_are_spelt_out() {
        assert_eq!(sanitize("a\u{1b}[2J\u{202e}\nb"), "a\\u{1b}[2J\\u{202e} b");
    }
}
