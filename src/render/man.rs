//! Laying out a manual page, and the page on the record format.

use itertools::Itertools;
use roff::{Inline, Roff, bold, roman};
use unicode_normalization::UnicodeNormalization;

use crate::{
    explain::{Term, Words, say},
    record::{MoveKey, RoundKey, TopKey},
    rules::{Game, Named, RuleId, RuleSet},
};

const RECORD_EXAMPLE: &str = "\
rules: {base: president, exchange: one}
players: [Gran, Léo, Mia]
youngest: Mia
rounds:
  - moves:
      - Mia: 4 4
      - Gran: 9
        expect: wrong-count
      - Gran: 9 9
      - all pass
    order: [Gran, Mia, Léo]
  - exchange: {Léo: A, Gran: 3}
    order: [Léo, Gran, Mia]";

pub(crate) struct ManPage<'a> {
    words: &'a Words,
    pub(crate) file_name: String,
    roff: Roff,
}

impl<'a> ManPage<'a> {
    /// A page with no date, so that it changes only when its words do.
    pub(crate) fn new(words: &'a Words, name: &str, section: &str, summary: &str) -> Self {
        let mut roff = Roff::new();
        let source = concat!("president ", env!("CARGO_PKG_VERSION"));
        roff.control("TH", [name.to_uppercase().as_str(), section, "\"\"", source]);
        // Options and rule ids must not be split or stretched.
        roff.control("nh", []).control("ad", ["l"]).control("ds", ["AD", "l"]).control("nr", ["HY", "0"]);
        let mut page = Self { words, file_name: format!("{name}.{section}"), roff };
        page.section("man-name").roff.text([roman(format!("{name} - {summary}"))]);
        page
    }

    /// Starts a section, headed by the message with this id.
    pub(crate) fn section(&mut self, id: &str) -> &mut Self {
        self.roff.control("SH", [say!(self.words, id).to_uppercase().as_str()]);
        self
    }

    pub(crate) fn line(&mut self, inlines: Vec<Inline>) -> &mut Self {
        self.roff.text(inlines);
        self
    }

    /// A paragraph for each line of a text.
    pub(crate) fn paragraphs(&mut self, text: &str) -> &mut Self {
        for (index, line) in text.lines().enumerate() {
            if index > 0 {
                self.roff.control("PP", []);
            }
            self.roff.text([roman(line)]);
        }
        self
    }

    pub(crate) fn item(&mut self, tag: Vec<Inline>, text: &str) -> &mut Self {
        self.roff.control("TP", []).text(tag).text([roman(text)]);
        self
    }

    pub(crate) fn terms(&mut self, terms: impl IntoIterator<Item = Term>) -> &mut Self {
        terms.into_iter().fold(self, |page, term| page.item(vec![bold(term.name)], &term.meaning))
    }

    pub(crate) fn code(&mut self, text: &str) -> &mut Self {
        self.roff.control("EX", []).text([roman(text)]).control("EE", []);
        self
    }

    /// Ends with other pages, each a name and a section.
    pub(crate) fn see_also(&mut self, pages: &[(&str, u8)]) -> &mut Self {
        let links = pages.iter().flat_map(|&(name, section)| [roman(", "), bold(name), roman(format!("({section})"))]);
        self.section("man-see-also").line(links.skip(1).collect())
    }

    /// The page's source, in ASCII so that no reader has to guess its encoding.
    pub(crate) fn source(&self) -> String {
        let ascii = |c: char| match c {
            '\u{a0}' => "\\~".to_owned(),
            _ if c.is_ascii() => c.to_string(),
            _ => format!("\\[{}]", glyph_name(c).unwrap_or_else(|| format!("u{:04X}", u32::from(c)))),
        };
        self.roff.render().chars().map(ascii).collect()
    }
}

/// The name that roff has for a character, such as `'e` for é. `whatis` knows these, and not the numbers.
fn glyph_name(c: char) -> Option<String> {
    let accent = match c.nfd().nth(1) {
        _ if c == '’' => return Some("cq".to_owned()),
        _ if c > 'ÿ' => return None,
        Some('\u{300}') => '`',
        Some('\u{301}') => '\'',
        Some('\u{302}') => '^',
        Some('\u{303}') => '~',
        Some('\u{308}') => ':',
        Some('\u{327}') => ',',
        _ => return None,
    };
    Some(format!("{accent}{}", c.nfd().next()?))
}

/// president(5).
pub(crate) fn record_format(words: &Words) -> ManPage<'_> {
    let mut page = ManPage::new(words, "president", "5", &say!(words, "format-title"));
    page.section("man-description").paragraphs(&say!(words, "format-description"));
    page.section("format-top-keys").terms(TopKey::ALL.iter().map(|&key| words.term("key-top", key)));
    page.section("format-round-keys").terms(RoundKey::ALL.iter().map(|&key| words.term("key-round", key)));
    page.section("format-moves").paragraphs(&say!(words, "format-moves-text"));
    page.terms(MoveKey::ALL.iter().map(|&key| words.term("key-move", key)));
    page.section("format-notation").paragraphs(&say!(words, "format-notation-text"));
    page.section("format-options").paragraphs(&say!(words, "format-options-text"));
    for (heading, options) in words.option_groups() {
        page.roff.control("SS", [heading.as_str()]);
        for option in options {
            let presets = Game::CLASSIC.map(|game| format!("{game}: {}", option.value(&RuleSet::new(game))));
            page.roff.control("PP", []).text([bold(option.name), roman(format!(" ({})", presets.join(", ")))]);
            page.roff.control("RS", ["4"]);
            page.terms(words.option_terms(option)).roff.control("RE", []);
        }
    }
    page.section("format-games").paragraphs(&say!(words, "format-games-text"));
    for &game in Game::ALL.iter().filter(|game| !Game::CLASSIC.contains(game)) {
        let changes = RuleSet::new(game).changes_from(&RuleSet::default());
        page.item(vec![bold(game.id())], &changes.iter().join(", "));
    }
    page.section("format-rule-ids").terms(RuleId::ALL.iter().map(|&rule| words.term("rule", rule)));
    page.section("man-examples").code(RECORD_EXAMPLE);
    page.see_also(&[("president", 1), ("president-check", 1), ("president-record", 1), ("president-schema", 1)]);
    page
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::record::Record;

    #[test]
    fn the_example_is_a_night_with_no_problem() {
        let rounds: Vec<_> = Record::parse(RECORD_EXAMPLE).unwrap().replay().map(|round| round.is_ok()).collect();
        assert_eq!(rounds, [true, true]);
    }
}
