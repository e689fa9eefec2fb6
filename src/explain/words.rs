//! Looking up messages. They live in `locales/LANGUAGE/*.ftl`, and are built into the binary.

use std::{cell::OnceCell, rc::Rc};

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use include_dir::{Dir, include_dir};
use jiff::civil::Date;

use super::{Audience, grammar::FUNCTIONS};
use crate::rules::{Named, named};

static LOCALES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/locales");

named! {
    pub(crate) enum Language {
        English = "en",
        French = "fr",
        Spanish = "es",
    }
}

impl Language {
    /// The language of a locale such as `fr_CA.UTF-8`.
    pub(crate) fn of_locale(locale: &str) -> Option<Self> {
        locale.split(['_', '-', '.', '@']).next().and_then(Self::from_id)
    }

    /// The text of each of its message files.
    pub(super) fn files(self) -> impl Iterator<Item = &'static str> {
        LOCALES.get_dir(self.id()).into_iter().flat_map(Dir::files).filter_map(|file| file.contents_utf8())
    }
}

/// A message, with its arguments: `say!(words, "move-lead", name, play = cards)`. As in a struct, `name` alone is short
/// for `name = name`.
macro_rules! say {
    ($words:expr, $id:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $words.message(AsRef::<str>::as_ref(&$id), &[$((stringify!($name), { $(let $name = $value;)? $name.into() })),*])
    };
}
pub(crate) use say;

/// The messages of one language, loaded when the first is needed.
pub(crate) struct Words {
    pub(crate) language: Language,
    /// Whether the rude titles give way to mild ones.
    pub(crate) polite: bool,
    pub(super) audience: Audience,
    bundle: Rc<OnceCell<FluentBundle<FluentResource>>>,
}

impl Words {
    pub(crate) fn new(language: Language) -> Self {
        Self { language, polite: false, audience: Audience::default(), bundle: Rc::default() }
    }

    /// The same messages, for another audience.
    pub(crate) fn addressed_to(&self, audience: Audience) -> Self {
        Self { audience, bundle: Rc::clone(&self.bundle), ..*self }
    }

    pub(crate) fn has(&self, id: &str) -> bool {
        self.bundle.get_or_init(|| load(self.language)).has_message(id)
    }

    pub(crate) fn message(&self, id: &str, arguments: &[(&str, FluentValue<'_>)]) -> String {
        let bundle = self.bundle.get_or_init(|| load(self.language));
        let variant = self.audience.variants(id, arguments).find_map(|variant| bundle.get_message(&variant));
        let Some(pattern) = variant.or_else(|| bundle.get_message(id)).and_then(|message| message.value()) else {
            debug_assert!(self.language != Language::English, "no message {id}");
            return match self.language {
                Language::English => id.to_owned(),
                _ => Self::new(Language::English).message(id, arguments),
            };
        };
        let arguments: FluentArgs<'_> = arguments.iter().cloned().collect();
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, Some(&arguments), &mut errors).into_owned();
        debug_assert!(errors.is_empty(), "{id}: {errors:?}");
        text
    }

    /// A number with this language's decimal mark.
    pub(crate) fn decimal(&self, number: f64, places: usize) -> String {
        format!("{number:.places$}").replace('.', if self.language == Language::English { "." } else { "," })
    }

    /// "6 February 2026"
    pub(crate) fn date(&self, date: Date) -> String {
        say!(self, "date-in-words", day = date.day(), month = date.month(), year = date.year().to_string())
    }

    /// "A, B and C".
    pub(crate) fn and(&self, items: impl IntoIterator<Item = impl AsRef<str>>) -> String {
        self.list("list-and", items)
    }

    /// "A, B or C".
    pub(crate) fn or(&self, items: impl IntoIterator<Item = impl AsRef<str>>) -> String {
        self.list("list-or", items)
    }

    /// "A or B, or C", for items that may hold an "or" themselves.
    pub(crate) fn either(&self, items: impl IntoIterator<Item = impl AsRef<str>>) -> String {
        self.list("list-either", items)
    }

    fn list(&self, id: &str, items: impl IntoIterator<Item = impl AsRef<str>>) -> String {
        let items: Vec<_> = items.into_iter().map(|item| item.as_ref().to_owned()).collect();
        match items.split_last() {
            Some((last, first @ [_, ..])) => say!(self, id, first = first.join(", "), last),
            _ => items.concat(),
        }
    }
}

fn load(language: Language) -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new(language.id().parse::<unic_langid::LanguageIdentifier>().into_iter().collect());
    bundle.set_use_isolating(false);
    for text in language.files() {
        bundle.add_resource_overriding(FluentResource::try_new(text.to_owned()).unwrap_or_else(|(parsed, _)| parsed));
    }
    for (name, function) in FUNCTIONS {
        // This fails only for a name used twice.
        let _ = bundle.add_function(name, move |arguments, _| match arguments {
            [FluentValue::String(text)] => function(text).into(),
            _ => FluentValue::Error,
        });
    }
    bundle
}
