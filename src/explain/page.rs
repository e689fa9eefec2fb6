//! Words with a shape, for any medium to lay out.

use std::time::Duration;

use crate::cards::{Card, Faces};

/// What a line means. A terminal may colour it, and its words say it too.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Tone {
    #[default]
    Plain,
    Strong,
    Faint,
    Good,
    Bad,
    Warning,
    /// Bad, for someone who is hardly looking.
    Alarm,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Block {
    Title(String),
    Heading(String),
    Text {
        depth: usize,
        tone: Tone,
        text: String,
    },
    Item(String),
    /// The first row is the header.
    Table(Vec<Vec<String>>),
    /// Rows in line with each other, with no header and no frame.
    Columns(Vec<(Tone, Vec<String>)>),
    Cards(Fan),
    /// Time to take in what came before, on a terminal.
    Pause(Duration),
    /// What a prompt shows if `why` comes next. It ends a page.
    Why(Page),
    Break,
}

/// Cards to be drawn side by side.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Fan {
    pub(crate) faces: Faces,
    /// Each card, and whether it is marked as playable.
    pub(crate) cards: Vec<(Card, bool)>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Page(pub(crate) Vec<Block>);

impl Page {
    /// A plain answer to something typed.
    pub(crate) fn saying(text: impl Into<String>) -> Self {
        Self::of(1, Tone::Plain, text)
    }

    /// One paragraph, unless it is empty.
    pub(crate) fn of(depth: usize, tone: Tone, text: impl Into<String>) -> Self {
        let mut page = Self::default();
        page.line(depth, tone, text);
        page
    }

    pub(crate) fn add(&mut self, block: Block) {
        self.0.push(block);
    }

    /// Adds a paragraph, unless it is empty.
    pub(crate) fn line(&mut self, depth: usize, tone: Tone, text: impl Into<String>) {
        let text = text.into();
        if !text.is_empty() {
            self.add(Block::Text { depth, tone, text });
        }
    }

    pub(crate) fn text(&mut self, text: impl Into<String>) {
        self.line(0, Tone::Plain, text);
    }

    pub(crate) fn append(&mut self, other: Self) {
        self.0.extend(other.0);
    }

    /// All its sentences as one paragraph.
    pub(crate) fn flat(&self) -> String {
        sentences(self.0.iter().filter_map(|block| match block {
            Block::Title(text) | Block::Heading(text) | Block::Text { text, .. } | Block::Item(text) => Some(text),
            _ => None,
        }))
    }
}

/// Joins sentences, leaving out the empty ones.
pub(crate) fn sentences(sentences: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let mut joined = String::new();
    for sentence in sentences.into_iter().filter(|sentence| !sentence.as_ref().is_empty()) {
        joined.extend([if joined.is_empty() { "" } else { " " }, sentence.as_ref()]);
    }
    joined
}
