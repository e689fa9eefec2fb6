//! A question cut into words and punctuation.

use unicode_normalization::char::is_combining_mark;

use crate::text::fold;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Word<'a> {
    pub(super) typed: &'a str,
    pub(super) folded: String,
}

impl<'a> Word<'a> {
    fn new(typed: &'a str) -> Self {
        Self { typed, folded: fold(typed) }
    }

    fn punctuation(typed: &'a str, meaning: &str) -> Self {
        Self { typed, folded: meaning.to_owned() }
    }

    pub(super) fn is_capitalised(&self) -> bool {
        self.typed.starts_with(char::is_uppercase)
    }
}

fn is_apostrophe(c: char) -> bool {
    matches!(c, '\'' | '’')
}

fn is_in_word(c: char) -> bool {
    c.is_alphanumeric() || is_apostrophe(c) || is_combining_mark(c) || matches!(c, '♠'..='♧' | '❤' | '×')
}

/// Punctuation is kept: `,` for any pause, `?`, `/` for any arrow, `+`, `:` and `=`. Quotes and emoji are dropped.
pub(super) fn split(text: &str) -> Vec<Word<'_>> {
    let (mut words, mut rest) = (Vec::new(), text);
    let (mut before, mut touches_word) = ("", false);
    while let Some(first) = rest.chars().next() {
        let word_end = |text: &str| text.find(|c| !is_in_word(c)).unwrap_or(text.len());
        let arrow = ["->", "=>"].iter().find(|arrow| rest.starts_with(**arrow)).map(|arrow| arrow.len());
        let (typed, later) = rest.split_at(arrow.unwrap_or(word_end(rest).max(first.len_utf8())));
        let after = &later[..word_end(later)];
        match first {
            _ if is_in_word(first) => push_word(&mut words, typed),
            _ if arrow.is_some() => words.push(Word::punctuation(typed, "/")),
            // `7,7` and `7-7` are cards side by side.
            ',' | '-' if touches_word && before == after => words.push(Word::punctuation(typed, "+")),
            '-' if touches_word && !after.is_empty() => {}
            ',' | ';' | '.' | '!' | '¡' | '(' | ')' | '-' | '–' | '—' | '…' => {
                words.push(Word::punctuation(typed, ","))
            }
            '?' | '¿' => words.push(Word::punctuation(typed, "?")),
            '/' | '→' => words.push(Word::punctuation(typed, "/")),
            '+' | '&' => words.push(Word::punctuation(typed, "+")),
            '"' => {}
            _ if first.is_ascii_punctuation() || first == '🃏' => words.push(Word::new(typed)),
            _ => {}
        }
        (before, touches_word, rest) = (typed, is_in_word(first), later);
    }
    words
}

/// An apostrophe stays with the part that was shortened: `l'` and `as`, `Tom` and `'s`.
fn push_word<'a>(words: &mut Vec<Word<'a>>, typed: &'a str) {
    let mut rest = typed.trim_matches(is_apostrophe);
    while let Some((at, apostrophe)) = rest.char_indices().find(|&(_, c)| is_apostrophe(c)) {
        let (start, end) = (&rest[..at], &rest[at + apostrophe.len_utf8()..]);
        match fold(end).as_str() {
            // "7's" and "K's" are plurals.
            "s" if start.len() == 1 || start == "10" => {
                return words.push(Word::punctuation(rest, &(fold(start) + "s")));
            }
            "s" | "t" | "m" | "d" | "ve" | "ll" | "re" => return words.extend([start, &rest[at..]].map(Word::new)),
            _ => words.push(Word::new(&rest[..rest.len() - end.len()])),
        }
        rest = end;
    }
    words.extend(Some(Word::new(rest)).filter(|word| !word.folded.is_empty()));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn punctuation_and_apostrophes_part_the_words() {
        for (text, words) in [
            ("Est-ce qu’un 2 bat l'as ?", "est ce qu' un 2 bat l' as ?"),
            ("can't I play two 7's on Tom's K♥️", "can 't i play two 7s on tom 's k♥"),
            ("7,7 -> 8, 8 😀", "7 + 7 / 8 , 8"),
        ] {
            assert_eq!(split(text).iter().map(|word| word.folded.as_str()).collect::<Vec<_>>().join(" "), words);
        }
    }
}
