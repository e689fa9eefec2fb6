//! The small words that change with the name or the title after them.

use crate::text::fold;

type Function = fn(&str) -> String;

/// What messages may call, as in `{ DE($name) }`.
pub(super) const FUNCTIONS: [(&str, Function); 10] = [
    ("CAPITAL", capital),
    ("DE", |text| elided("de", text)),
    ("QUE", |text| elided("que", text)),
    ("LE", french_the),
    ("AU", |title| contracted("à", &french_the(title), &[("le ", "au"), ("les ", "aux")])),
    ("EL", spanish_the),
    ("AL", |title| contracted("a", &spanish_the(title), &[("el ", "al")])),
    ("OTRO", another),
    ("Y", |text| format!("{} {text}", if sounds_like(text, 'i') { "e" } else { "y" })),
    ("O", |text| {
        let starts_with_o = sounds_like(text, 'o') || text.starts_with('8') || text.starts_with("11");
        format!("{} {text}", if starts_with_o { "u" } else { "o" })
    }),
];

pub(crate) fn capital(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

pub(super) fn uncapitalized(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_lowercase).chain(letters).collect()
}

fn starts_with_vowel(text: &str) -> bool {
    fold(text).starts_with(['a', 'e', 'i', 'o', 'u'])
}

/// French: "de Bruno", "d’Alice".
fn elided(word: &str, text: &str) -> String {
    if starts_with_vowel(text) { format!("{}’{text}", word.trim_end_matches('e')) } else { format!("{word} {text}") }
}

/// French: "le Trouduc", "la Reine", "l’Empereur". A table's own title may come with its article.
fn french_the(title: &str) -> String {
    const FEMININE: [&str; 10] = ["aille", "esse", "ente", "ette", "euse", "elle", "iere", "ine", "rice", "dame"];
    let folded = fold(title);
    match folded.split([' ', '\'']).next().unwrap_or_default() {
        "le" | "la" | "les" | "l" => uncapitalized(title),
        _ if starts_with_vowel(title) => format!("l’{title}"),
        noun if FEMININE.iter().any(|ending| noun.ends_with(ending)) => format!("la {title}"),
        _ => format!("le {title}"),
    }
}

/// "to the": French "au Trouduc" and "à la Reine", Spanish "al Culo" and "a la Reina".
fn contracted(to: &str, the: &str, contractions: &[(&str, &str)]) -> String {
    let contract = |(article, both): &(&str, &str)| Some(format!("{both} {}", the.strip_prefix(article)?));
    contractions.iter().find_map(contract).unwrap_or_else(|| format!("{to} {the}"))
}

/// Spanish: "el Culo", but "la Reina" at a table with its own titles.
fn spanish_the(title: &str) -> String {
    match fold(title).split(' ').next().unwrap_or_default() {
        "el" | "la" | "los" | "las" => uncapitalized(title),
        noun if noun.ends_with('a') || noun.ends_with("triz") => format!("la {title}"),
        _ => format!("el {title}"),
    }
}

/// Spanish: "otro 6", "otra pareja de reyes". There is no other "el 6 de oros", so that stays as it is.
fn another(cards: &str) -> String {
    match cards.split_once(' ') {
        Some(("un", rest)) => format!("otro {rest}"),
        Some(("una", rest)) => format!("otra {rest}"),
        _ => cards.to_owned(),
    }
}

/// Spanish: "Ana e Inés", "siete u ocho".
fn sounds_like(text: &str, vowel: char) -> bool {
    let text = fold(text);
    text.trim_start_matches('h').strip_prefix(vowel).is_some_and(|rest| !rest.starts_with(['a', 'e']))
}
