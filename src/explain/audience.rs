//! Whom the words are for. A message may have a variant for them, which is said in its place.

use fluent_bundle::FluentValue;

use super::{Words, say};

#[derive(Clone, Debug, Default)]
pub(crate) struct Audience {
    pub(crate) medium: Medium,
    /// The player who is spoken to as "you". Where this name is the argument `ARGUMENT` of a message `ID`, the variant
    /// is `you-ARGUMENT-ID`.
    pub(crate) you: Option<String>,
    /// A child is told moves in few words, and no figures.
    pub(crate) is_child: bool,
}

/// Where the words are read.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) enum Medium {
    /// Beside a file, whose lines and keys can be spoken of.
    #[default]
    Document,
    /// With no file in sight: `at-prompt-ID`.
    Prompt,
    /// A prompt whose commands mend the night: `at-recorder-ID`, or else as at any prompt.
    Recorder,
    /// A page or a message for the whole group, who have nothing to mend: `at-page-ID`, or else as at a prompt.
    Page,
}

impl Audience {
    pub(crate) fn at(medium: Medium) -> Self {
        Self { medium, ..Self::default() }
    }

    /// The ids that a message may have for this audience, the best first.
    pub(super) fn variants(&self, id: &str, arguments: &[(&str, FluentValue<'_>)]) -> impl Iterator<Item = String> {
        let is_you = |value: &FluentValue<'_>| matches!(value, FluentValue::String(name) if self.is_you(name));
        let you = arguments.iter().filter(move |(_, value)| is_you(value));
        let places: &[&str] = match self.medium {
            Medium::Document => &[],
            Medium::Prompt => &["prompt"],
            Medium::Recorder => &["recorder", "prompt"],
            Medium::Page => &["page", "prompt"],
        };
        let you = you.map(move |(argument, _)| format!("you-{argument}-{id}"));
        you.chain(places.iter().map(move |place| format!("at-{place}-{id}")))
    }

    pub(super) fn is_the_group(&self) -> bool {
        matches!(self.medium, Medium::Page)
    }

    pub(super) fn is_you(&self, name: &str) -> bool {
        self.you.as_deref() == Some(name)
    }
}

impl Words {
    /// The same messages, for what is sent to the group.
    pub(crate) fn for_the_group(&self) -> Self {
        self.addressed_to(Audience::at(Medium::Page))
    }

    /// A player in a list: their name, or "you".
    pub(crate) fn called(&self, name: &str) -> String {
        if self.audience.is_you(name) { say!(self, "word-you") } else { name.to_owned() }
    }

    /// The same on its own, as at the head of a row.
    pub(crate) fn label(&self, name: &str) -> String {
        if self.audience.is_you(name) { super::capital(&self.called(name)) } else { name.to_owned() }
    }
}
