//! Runs of plain lines such as `- Bruno: 7 7`, which are most of a record and would be half the time of a check.
//!
//! The parser reads the first and the last line of a run, and so still decides what is a list and where it ends.
//! The lines between, which have the same indentation and nothing special to YAML, are hidden from it and read here.

use std::ops::Range;

use super::{Node, Pair, Scalar};
use crate::record::Place;

/// What the parser sees of hidden lines, so that it numbers the others rightly. It also bounds a run.
const LINE_BREAKS: &str = "\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n";
/// In bytes, and well within what YAML allows a key.
const LONGEST_LINE: usize = 200;

/// The hidden lines that follow one list item.
#[derive(Clone, Debug, Default)]
pub(super) struct Run {
    /// Where the key of that item starts.
    pub(super) after: usize,
    pub(super) bytes: Range<usize>,
    /// Their numbers.
    lines: Range<usize>,
}

impl Run {
    pub(super) fn stand_in(&self) -> &'static str {
        &LINE_BREAKS[..self.lines.len()]
    }

    pub(super) fn place(&self) -> Place {
        Place::new(self.lines.start, self.bytes.start..self.bytes.start)
    }

    /// Takes the next item, as the parser would have given it.
    pub(super) fn take<'a>(&mut self, text: &'a str) -> Option<Node<'a>> {
        self.lines.find_map(|number| {
            let (start, rest) = (self.bytes.start, text.get(self.bytes.clone())?);
            let line = &rest[..=rest.bytes().position(|byte| byte == b'\n')?];
            self.bytes.start += line.len();
            let colon = line.bytes().position(|byte| byte == b':')?;
            let dash = line.bytes().position(|byte| byte == b'-')?;
            let [key, value] = [dash + 2..colon, colon + 2..line.trim_ascii_end().len()].map(|bytes| {
                let (typed, place) = (&line[bytes.clone()], Place::new(number, start + bytes.start..start + bytes.end));
                Scalar { text: typed.into(), place, plain: Some(typed), is_wrapped: false }
            });
            Some(Node::Map(key.place, vec![Pair { key, value: Node::Scalar(value) }]))
        })
    }
}

/// Goes through the lines of a file, and keeps the runs that have a line to hide.
#[derive(Default)]
pub(super) struct Finder {
    found: Vec<Run>,
    /// The run so far, and its indentation.
    open: Option<(Run, usize)>,
}

impl Finder {
    /// Tells whether a line goes on with a run. `bytes` has its line break, and `line` has not.
    pub(super) fn line(&mut self, line: &str, bytes: Range<usize>, number: usize, continues_a_value: bool) -> bool {
        if line.is_empty() {
            return false;
        }
        let indentation = plain_indentation(line).filter(|_| !continues_a_value);
        if let Some((run, _)) = self
            .open
            .as_mut()
            .filter(|(run, of_run)| Some(*of_run) == indentation && number - run.lines.start <= LINE_BREAKS.len())
        {
            (run.bytes.end, run.lines.end) = (bytes.start, number);
            return true;
        }
        self.close();
        self.open = indentation.map(|spaces| {
            let after = bytes.start + spaces + "- ".len();
            (Run { after, bytes: bytes.end..bytes.end, lines: number + 1..number + 1 }, spaces)
        });
        false
    }

    fn close(&mut self) {
        self.found.extend(self.open.take().map(|(run, _)| run).filter(|run| !run.lines.is_empty()));
    }

    pub(super) fn finish(mut self) -> Vec<Run> {
        self.close();
        self.found
    }
}

/// The spaces before the dash of `- KEY: VALUE`, if both are only letters, digits and suits.
fn plain_indentation(line: &str) -> Option<usize> {
    let spaces = line.bytes().take_while(|&byte| byte == b' ').count();
    let item = line[spaces..].strip_prefix("- ").filter(|_| line.len() <= LONGEST_LINE)?;
    let (key, value) = item.split_at(item.bytes().position(|byte| byte == b':')?);
    let is_plain = |text: &str| {
        text.starts_with(char::is_alphanumeric)
            && !text.ends_with(' ')
            && text.chars().all(|c| matches!(c, ' ' | '=' | '♠'..='♧') || c.is_alphanumeric())
    };
    (is_plain(key) && is_plain(value.strip_prefix(": ")?)).then_some(spaces)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use crate::{
        game::tests::nights::cases,
        record::{
            error::{ReadResult, Shape},
            sample_nights,
            yaml::{Document, Mended, read_quickly},
        },
    };

    /// Every key and value with its place.
    fn tree(source: &Mended<'_>) -> ReadResult<String> {
        let (mut document, mut pairs) = (Document::open(source, Shape::Record)?, String::new());
        while let Some(key) = document.key()? {
            pairs += &format!("{key:?} {:?}\n", document.value(&key)?);
        }
        Ok(pairs)
    }

    #[test]
    fn most_of_a_sample_night_is_hidden_and_reads_the_same() {
        for (name, text) in sample_nights() {
            let (abridged, moves) = (Mended::abridged(text).unwrap(), |text: &str| text.matches("- ").count());
            assert!(2 * moves(&abridged.text) < moves(text), "{name}");
            assert_eq!(tree(&abridged).unwrap(), tree(&Mended::new(text).unwrap()).unwrap());
        }
    }

    #[rustfmt::skip]
    const OTHER_LINES: &[&str] = &[
        "", " ", "# so", "- all pass", "- Ana:7", "- Ana: 7 ", "- Ana: 7 # so", "- Ana:", "Ana: 7", "7", "note: so",
        "note: |", "note: \"so", "so\"", "note:", "- moves:", "moves: [", "]", "- - Ana: 7", "\t- Ana: 7", "---",
    ];

    fn some_lines() -> impl Strategy<Value = String> {
        let plain = prop::sample::select(&["- Ana: 7 7", "- Chloé B: 2♥=K", "- note: null", ""][..]);
        let run = prop_oneof![4 => prop::collection::vec(plain.clone(), 1..6), 1 => prop::collection::vec(plain, 50)];
        let lines = prop_oneof![run, prop::sample::select(OTHER_LINES).prop_map(|line| vec![line])];
        let indentation = prop_oneof![5 => Just(4_usize), 2 => Just(6), 1 => 0..9_usize];
        (lines, indentation).prop_map(|(lines, spaces)| {
            lines.iter().map(|line| format!("{:1$}{line}\n", "", if line.is_empty() { 0 } else { spaces })).collect()
        })
    }

    proptest! {
        #![proptest_config(cases(1000))]

        #[test]
        fn hiding_lines_changes_no_value_no_place_and_no_complaint(
            parts in prop::collection::vec(some_lines(), 1..6),
            line_break in prop::sample::select(&["\n", "\r\n"][..]),
        ) {
            let text = format!("rounds:\n  - moves:\n{}", parts.concat()).replace('\n', line_break);
            let readings = [read_quickly(&text, tree), Mended::new(&text).and_then(|whole| tree(&whole))];
            let [quick, slow] = readings.map(|read| read.map_err(|error| (error.cause, error.place)));
            prop_assert_eq!(quick, slow, "{}", text);
        }
    }
}
