//! The sample nights in the reader's language.

use crate::{
    explain::{Words, say},
    record::{TopKey, write::scalar},
    text::fold,
};

/// Enough to tell the notes apart.
const WORDS_IN_AN_ID: usize = 6;

impl Words {
    /// The text of a sample night, with its title and its notes translated.
    pub(crate) fn sample(&self, yaml: &str) -> String {
        let translated = |line: &str| {
            let split = |key| Some((key, line.split_once(&format!("{key}: "))?));
            let (key, (start, english)) = split(TopKey::Title).or_else(|| split(TopKey::Note))?;
            let folded = fold(english);
            let words = folded.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
            let text = say!(self, format!("sample-{}", words.take(WORDS_IN_AN_ID).collect::<Vec<_>>().join("-")));
            (text != english).then(|| format!("{start}{key}: {}", scalar(&text)))
        };
        yaml.lines().map(|line| translated(line).unwrap_or_else(|| line.to_owned()) + "\n").collect()
    }
}
