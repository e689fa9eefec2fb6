//! The three languages say the same things, and the code asks only for what they say.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use fluent_syntax::{
    ast::{Entry, Expression, InlineExpression, Pattern, PatternElement},
    parser,
};

use super::{Language, Words};
use crate::rules::{Game, Named};

const TRANSLATIONS: [Language; 2] = [Language::French, Language::Spanish];

/// Words that really are spelt as in English.
const SAME_IN_FRENCH: &[&str] = &[
    "table",
    "arguments",
    "note",
    "option",
    "options",
    "place",
    "point",
    "points",
    "total",
    "places",
    "date",
    "bonus",
    "alias",
    "records",
];
const SAME_IN_SPANISH: &[&str] = &["extra", "error", "no", "total"];

/// What a message is made of, in all its variants.
#[derive(Default)]
struct Message {
    text: String,
    arguments: BTreeSet<&'static str>,
}

impl Message {
    fn words(&self) -> Vec<String> {
        self.text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()).map(str::to_lowercase).collect()
    }

    fn add_pattern(&mut self, pattern: &Pattern<&'static str>) {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => self.text.push_str(value),
                PatternElement::Placeable { expression } => self.add_expression(expression),
            }
        }
    }

    fn add_expression(&mut self, expression: &Expression<&'static str>) {
        match expression {
            Expression::Inline(inline) => self.add_inline(inline),
            Expression::Select { selector, variants } => {
                self.add_inline(selector);
                for variant in variants {
                    self.add_pattern(&variant.value);
                    self.text.push('\n');
                }
            }
        }
    }

    fn add_inline(&mut self, inline: &InlineExpression<&'static str>) {
        match inline {
            InlineExpression::VariableReference { id } => self.arguments.extend([id.name]),
            InlineExpression::FunctionReference { arguments, .. } => {
                arguments.positional.iter().for_each(|argument| self.add_inline(argument));
            }
            InlineExpression::Placeable { expression } => self.add_expression(expression),
            _ => {}
        }
    }
}

/// Every message in the order of its files, repeats included.
fn definitions(language: Language) -> Vec<(&'static str, Message)> {
    let entries = language.files().flat_map(|text| parser::parse(text).unwrap_or_else(|(parsed, _)| parsed).body);
    let definition = |entry| {
        let Entry::Message(defined) = entry else { return None };
        let mut message = Message::default();
        message.add_pattern(&defined.value?);
        Some((defined.id.name, message))
    };
    entries.filter_map(definition).collect()
}

fn messages(language: Language) -> BTreeMap<&'static str, Message> {
    definitions(language).into_iter().collect()
}

/// Each English message beside its translation.
fn pairs(language: Language) -> impl Iterator<Item = (&'static str, Message, Message)> {
    let mut translated = messages(language);
    messages(Language::English).into_iter().filter_map(move |(id, english)| Some((id, english, translated.remove(id)?)))
}

/// Fails with all the faults, so that one run shows everything to mend.
#[track_caller]
fn assert_none(faults: impl IntoIterator<Item = String>) {
    let faults: Vec<_> = faults.into_iter().collect();
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

fn sources(folder: &Path) -> Vec<String> {
    let read = |path: &Path| match path.extension() {
        _ if path.is_dir() => sources(path),
        Some(extension) if extension == "rs" && !path.ends_with(file!()) => vec![fs::read_to_string(path).unwrap()],
        _ => Vec::new(),
    };
    fs::read_dir(folder).unwrap().flat_map(|entry| read(&entry.unwrap().path())).collect()
}

/// The ids of the `say!` calls that spell theirs out.
fn literal_ids(source: &str) -> impl Iterator<Item = &str> {
    source.split("say!(").skip(1).filter_map(|call| {
        let (_, id) = call.split_once(',')?;
        Some(id.trim_start().strip_prefix('"')?.split_once('"')?.0)
    })
}

#[test]
fn every_file_parses_with_no_junk() {
    for &language in Language::ALL {
        assert_ne!(language.files().count(), 0, "{language} has no files");
        let entries = language.files().filter_map(|text| parser::parse(text).err()).flat_map(|(parsed, _)| parsed.body);
        assert_none(entries.filter_map(|entry| match entry {
            Entry::Junk { content } => Some(format!("{language}: {content}")),
            _ => None,
        }));
    }
}

#[test]
fn no_id_is_defined_twice() {
    for &language in Language::ALL {
        let mut seen = BTreeSet::new();
        let repeats = definitions(language).into_iter().filter(|(id, _)| !seen.insert(*id));
        assert_none(repeats.map(|(id, _)| format!("{language}: {id}")));
    }
}

#[test]
fn every_language_has_exactly_the_english_ids() {
    let ids = |language| messages(language).into_keys().collect::<BTreeSet<_>>();
    let english = ids(Language::English);
    let mut faults = Vec::new();
    for language in TRANSLATIONS {
        let translated = ids(language);
        faults.extend(english.difference(&translated).map(|id| format!("{language} lacks {id}")));
        faults.extend(translated.difference(&english).map(|id| format!("{language} has {id}, but English does not")));
    }
    assert_none(faults);
}

#[test]
fn every_translation_takes_exactly_the_english_arguments() {
    assert_none(TRANSLATIONS.into_iter().flat_map(|language| {
        pairs(language).filter(|(_, english, translated)| english.arguments != translated.arguments).map(
            move |(id, english, translated)| {
                format!("{language}: {id} takes {:?}, not {:?}", translated.arguments, english.arguments)
            },
        )
    }));
}

#[test]
fn every_message_can_be_said() {
    for &language in Language::ALL {
        let words = Words::new(language);
        for (id, message) in messages(language) {
            let arguments: Vec<_> = message.arguments.iter().map(|&name| (name, "x".into())).collect();
            let text = words.message(id, &arguments);
            assert!(!text.trim().is_empty() && !text.contains("()}"), "{language}: {id} gives {text:?}");
        }
    }
}

#[test]
fn every_id_that_the_code_spells_out_exists() {
    let english = messages(Language::English);
    let sources = sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    let ids: BTreeSet<_> = sources.iter().flat_map(|source| literal_ids(source)).collect();
    assert!(!ids.is_empty(), "the search finds no calls");
    assert_none(ids.into_iter().filter(|id| !english.contains_key(id)).map(str::to_owned));
}

/// The text of each `say!` or `user_error!` call, up to its closing bracket.
fn calls(source: &str) -> impl Iterator<Item = &str> {
    source.match_indices("say!(").chain(source.match_indices("user_error!(")).filter_map(|(start, _)| {
        let mut depth = 0;
        let length = source[start..].find(|c| {
            depth += i32::from(c == '(') - i32::from(c == ')');
            depth == 0 && c == ')'
        })?;
        Some(&source[start..start + length])
    })
}

#[test]
fn every_message_that_a_call_spells_out_is_given_its_arguments() {
    let english = messages(Language::English);
    let code = sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src")).concat();
    assert_none(calls(&code).flat_map(|call| {
        let before_values = call.split(" = ").next().unwrap_or_default();
        let said = before_values.split('"').filter_map(|id| english.get(id));
        let is_given =
            |name: &&&str| call.split(',').any(|argument| argument.split(" = ").next().map(str::trim) == Some(name));
        let missing = said.flat_map(|message| &message.arguments).filter(|name| !is_given(name));
        missing.map(|name| format!("{call}) lacks {name}")).collect::<Vec<_>>()
    }));
}

/// An id counts as used if the code spells it out, or builds ids with its start or its end.
#[test]
fn every_message_is_used() {
    let code = sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src")).concat();
    let starts: Vec<_> = code.split("format!(\"").skip(1).filter_map(|text| Some(text.split_once('{')?.0)).collect();
    let is_spelt = |id: &str| code.contains(&format!("\"{id}\""));
    let is_used = |id: &str| {
        is_spelt(id)
            || ["key-top", "key-round", "key-move"].iter().any(|kind| is_spelt(kind) && id.starts_with(kind))
            || starts.iter().any(|start| start.ends_with('-') && id.starts_with(start))
            || ["-fix", "-why", "-help"].iter().any(|end| id.strip_suffix(end).is_some_and(is_spelt))
    };
    assert_none(messages(Language::English).into_keys().filter(|id| !is_used(id)).map(str::to_owned));
}

#[test]
fn no_translation_is_just_the_english_text() {
    let is_a_name = |id: &str| id.starts_with("title-") || id.strip_prefix("game-").and_then(Game::from_id).is_some();
    let mut faults = Vec::new();
    for (language, shared) in TRANSLATIONS.into_iter().zip([SAME_IN_FRENCH, SAME_IN_SPANISH]) {
        for (id, english, translated) in pairs(language).filter(|(id, ..)| !is_a_name(id)) {
            let words = translated.words();
            if words == english.words() && words.iter().any(|word| !shared.contains(&word.as_str())) {
                faults.push(format!("{language}: {id}"));
            }
        }
    }
    assert_none(faults);
}

#[test]
fn french_punctuation_never_starts_a_line() {
    let breaks = |text: &str| [" :", " ;", " ?", " !", " »", "« "].iter().any(|mark| text.contains(mark));
    let faulty = messages(Language::French).into_iter().filter(|(_, message)| breaks(&message.text));
    assert_none(faulty.map(|(id, _)| format!("{id} needs a no-break space")));
}

/// The message that a variant for some audience stands in for.
fn plain_id(variant: &str) -> Option<&str> {
    Some(variant.strip_prefix("you-").or(variant.strip_prefix("at-"))?.split_once('-')?.1)
}

#[test]
fn every_variant_stands_in_for_a_message_and_takes_no_argument_that_it_lacks() {
    let english = messages(Language::English);
    let is_sound = |variant: &Message, plain: &Message| {
        variant.arguments.iter().all(|argument| plain.arguments.contains(argument) || *argument == "name")
    };
    let variants = english.iter().filter_map(|(id, variant)| Some((id, variant, english.get(plain_id(id)?))));
    let faulty = variants.filter(|(_, variant, plain)| !plain.is_some_and(|plain| is_sound(variant, plain)));
    assert_none(faulty.map(|(id, ..)| (*id).to_owned()));
}

#[test]
fn whatever_is_said_of_a_move_can_be_said_to_its_player() {
    const KINDS: &[&str] = &["move", "event", "closed", "lead", "turn", "opener", "fault", "lack", "options", "reason"];
    let english = messages(Language::English);
    let of_moves = english.iter().filter(|(id, _)| id.split('-').next().is_some_and(|kind| KINDS.contains(&kind)));
    let needed = of_moves.flat_map(|(id, message)| {
        let players = ["name", "owner"].into_iter().filter(|argument| message.arguments.contains(argument));
        players.map(move |argument| format!("you-{argument}-{id}"))
    });
    assert_none(needed.filter(|variant| !english.contains_key(variant.as_str())));
}

#[test]
fn what_a_prompt_tells_of_a_round_speaks_of_no_file_and_no_line() {
    const KINDS: &[&str] =
        &["round", "event", "gift", "deal", "notice", "finding", "evidence", "hint", "step", "doubt"];
    const OF_FILES: &[&str] = &["file", "record", "line", "fichier", "ligne", "lignes", "archivo", "línea"];
    for &language in Language::ALL {
        let all = messages(language);
        let told = all.iter().filter(|(id, _)| id.split('-').next().is_some_and(|kind| KINDS.contains(&kind)));
        let said = told.map(|(id, plain)| (id, all.get(format!("at-prompt-{id}").as_str()).unwrap_or(plain)));
        let faulty = said.filter(|(_, message)| message.words().iter().any(|word| OF_FILES.contains(&word.as_str())));
        assert_none(faulty.map(|(id, _)| format!("{language}: {id}")));
    }
}

#[test]
fn what_the_group_reads_quotes_no_key_no_command_and_no_id() {
    const KINDS: &[&str] = &["round", "result", "gift", "deal", "notice", "finding", "evidence", "lack"];
    let all = messages(Language::English);
    let told = all.iter().filter(|(id, _)| id.split('-').next().is_some_and(|kind| KINDS.contains(&kind)));
    let variant = |id| ["page", "prompt"].into_iter().find_map(|place| all.get(format!("at-{place}-{id}").as_str()));
    let said = told.filter(|(id, _)| **id != "notice-on-line").map(|(id, plain)| (id, variant(id).unwrap_or(plain)));
    let faulty = said.filter(|(_, message)| message.text.contains('“') || message.arguments.contains("rule"));
    assert_none(faulty.map(|(id, _)| (*id).to_owned()));
}

#[test]
fn a_title_gets_one_article_that_agrees_with_it() {
    for (language, title, the, to_the) in [
        (Language::French, "Trouduc", "c’est le Trouduc qui", " au Trouduc."),
        (Language::French, "Vice-racaille", "c’est la Vice-racaille qui", " à la Vice-racaille."),
        (Language::French, "Empereur", "c’est l’Empereur qui", " à l’Empereur."),
        (Language::French, "Le Boss", "c’est le Boss qui", " au Boss."),
        (Language::Spanish, "Culo", "sale el Culo.", " al Culo."),
        (Language::Spanish, "Reina", "sale la Reina.", " a la Reina."),
        (Language::Spanish, "El Jefe", "sale el Jefe.", " al Jefe."),
    ] {
        let said = |id| Words::new(language).message(id, &[("title", title.into()), ("count", 1.into())]);
        assert!(said("card-other-leads").contains(the), "{}", said("card-other-leads"));
        assert!(said("card-give-best").ends_with(to_the), "{}", said("card-give-best"));
    }
}

#[test]
fn another_agrees_with_the_cards_in_spanish() {
    let words = Words::new(Language::Spanish);
    for (play, said) in [("un 6", "otro 6"), ("una sota", "otra sota"), ("el 6 de oros", "el 6 de oros")] {
        let arguments = [("name", "Bea".into()), ("play", play.into()), ("top", "x".into())];
        assert_eq!(words.message("move-equal", &arguments), format!("Bea echa {said}."));
    }
}
