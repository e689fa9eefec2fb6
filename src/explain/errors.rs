//! Input that cannot be read: why, and what to do about it.

use fluent_bundle::FluentValue;

use super::{Language, Words, capital, say, sentences};
use crate::{
    cards::{Deck, NotationError, Slip, names_clubs_by_letter},
    record::{Cause, DEEPEST_NESTING, LARGEST_FILE, LONGEST_NAME, MOST_ROUNDS, NameFault, ReadError, Shape},
    rules::{Change, FEWEST_PLAYERS, MOST_PLAYERS, Misfit, Named, Role, RulesError},
    text::inert,
};

/// What is wrong and how to put it right. Any typed text in it is already inert.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Complaint {
    pub(crate) cause: String,
    pub(crate) fix: String,
}

impl Complaint {
    /// The cause and the fix as one paragraph.
    pub(crate) fn paragraph(&self) -> String {
        sentences([&format!("{}.", capital(&self.cause)), &self.fix])
    }
}

/// A message and its `-fix`, which share their arguments.
macro_rules! complain {
    ($words:expr, $id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $words.complaint($id, &[$((stringify!($name), $value.into())),*])
    };
}

impl Words {
    pub(crate) fn read_error(&self, error: &ReadError) -> Complaint {
        match &*error.cause {
            Cause::TooLarge => complain!(self, "read-too-large", limit = LARGEST_FILE >> 20),
            Cause::TooManyRounds => complain!(self, "read-too-many-rounds", limit = MOST_ROUNDS),
            Cause::TooDeep => complain!(self, "read-too-deep", limit = DEEPEST_NESTING),
            Cause::TooManyValues => complain!(self, "read-too-many-values"),
            Cause::NotText => complain!(self, "read-not-text"),
            Cause::MixedEncodings => complain!(self, "read-mixed-encodings"),
            Cause::NewerFormat(typed) => complain!(self, "read-newer-format", typed = typed),
            Cause::SecondDocument => complain!(self, "read-second-document"),
            Cause::CodeFence => complain!(self, "read-code-fence"),
            Cause::YamlFeature => complain!(self, "read-yaml-feature"),
            Cause::Tab => complain!(self, "read-tab"),
            Cause::GluedDash => complain!(self, "read-glued-dash"),
            Cause::ForgottenDash => complain!(self, "read-forgotten-dash"),
            Cause::MisalignedItem => complain!(self, "read-misaligned-item"),
            Cause::DashAsValue => complain!(self, "read-dash-as-value"),
            Cause::StrayMove => complain!(self, "read-stray-move"),
            Cause::RunsOn => complain!(self, "read-runs-on"),
            Cause::ColonInText => complain!(self, "read-colon-in-text"),
            Cause::HashInName => complain!(self, "read-hash-in-name"),
            Cause::UnclosedBracket => complain!(self, "read-unclosed-bracket"),
            Cause::UnclosedQuote => complain!(self, "read-unclosed-quote"),
            Cause::Syntax => complain!(self, "read-syntax"),
            Cause::Expected(shape) => complain!(self, shape_message(*shape)),
            Cause::NoValue(typed) => complain!(self, "read-no-value", typed = typed),
            Cause::CommaInBraces(typed) => complain!(self, "read-comma-in-braces", typed = typed),
            Cause::EmptyItem => complain!(self, "read-empty-item"),
            Cause::UnknownKey { typed, nearest } => {
                complain!(self, "read-unknown-key", typed = typed, nearest = *nearest)
            }
            Cause::MisplacedKey(typed) => complain!(self, "read-misplaced-key", typed = typed),
            Cause::DuplicateKey(typed) => complain!(self, "read-duplicate-key", typed = typed),
            Cause::BadValue { key, typed, choices } => self.refused_value(key, typed, choices),
            Cause::UnknownRule { typed, nearest } => {
                complain!(self, "read-unknown-rule", typed = typed, nearest = *nearest)
            }
            Cause::RuleOfAMove(rule) => complain!(self, "read-rule-of-a-move", rule = *rule),
            Cause::NoPlayers => complain!(self, "read-no-players"),
            Cause::Names(fault) => self.name_fault(fault),
            Cause::UnknownName { typed, nearest } => {
                complain!(self, "read-unknown-name", typed = typed, nearest = nearest)
            }
            Cause::NamedTwice(name) => complain!(self, "read-named-twice", name = name),
            Cause::LeftOut { key, name } => complain!(self, "read-left-out", key = *key, name = name),
            Cause::BesidePosition(key) => complain!(self, "read-beside-position", key = *key),
            Cause::NoMover => complain!(self, "read-no-mover"),
            Cause::TwoReadings(one, other) => complain!(self, "read-two-readings", one = one, other = other),
            Cause::Cards(error) => self.notation_error(error),
            Cause::Rules(error) => self.rules_error(error),
        }
    }

    pub(crate) fn name_fault(&self, fault: &NameFault) -> Complaint {
        match fault {
            NameFault::Empty => complain!(self, "read-empty-name"),
            NameFault::TooLong(typed) => complain!(self, "read-long-name", typed = typed, limit = LONGEST_NAME),
            NameFault::Reserved(typed) => complain!(self, "read-reserved-name", typed = typed),
            NameFault::Twins(one, other) => complain!(self, "read-twins", one = one, other = other),
            NameFault::TooFew(players) => complain!(self, "read-too-few", players = players, fewest = FEWEST_PLAYERS),
            NameFault::TooMany { players, .. } if *players > MOST_PLAYERS => {
                complain!(self, "read-far-too-many", players = players, most = MOST_PLAYERS)
            }
            NameFault::TooMany { players, most } => complain!(self, "read-too-many", players = players, most = most),
        }
    }

    pub(crate) fn notation_error(&self, error: &NotationError) -> Complaint {
        let typed = error.text.as_str();
        match error.slip {
            Slip::Empty => complain!(self, "read-no-cards"),
            Slip::Unknown => complain!(self, "read-unknown-card", typed = typed),
            Slip::PairOrSuit => {
                let (pair, card) = match typed {
                    "Dd" => ("D D", "dame de carreau"),
                    "Cc" => ("C C", "Qc"),
                    _ => ("S S", "Js"),
                };
                complain!(self, "read-pair-or-suit", typed = typed, pair = pair, card = card)
            }
            Slip::AcesOrFigure => complain!(self, "read-aces-or-figure", typed = typed),
            Slip::FrenchSuit => complain!(self, "read-french-suit", typed = typed),
            Slip::CountOrCard => {
                complain!(self, "read-count-or-card", typed = typed, count = typed.trim_end_matches(" as"))
            }
            Slip::AceOrHas => complain!(self, "read-ace-or-has"),
            Slip::Uncounted => complain!(self, "read-uncounted", typed = typed),
            Slip::PassAmongWords => complain!(self, "read-pass-among-words", typed = typed),
            Slip::OutAmongCards => complain!(self, "read-out-among-cards", typed = typed),
            Slip::Declaration => complain!(self, "read-declaration"),
            Slip::TooMany => complain!(self, "read-too-many-cards", typed = typed),
        }
    }

    pub(crate) fn rules_error(&self, error: &RulesError) -> Complaint {
        match &error.0 {
            Misfit::UnknownOption { typed, nearest } => {
                complain!(self, "read-unknown-option", typed = typed, nearest = *nearest)
            }
            // Two options take more values than can be listed.
            Misfit::BadValue(Change { option, value }) => match option.name {
                "first-lead" => complain!(self, "read-bad-first-lead", typed = value),
                "points" => complain!(self, "read-bad-points", typed = value, roles = self.and(Role::IDS)),
                name => self.refused_value(name, value, option.values),
            },
            Misfit::Clash(settings) => {
                let [one, other] = settings.each_ref().map(|(name, value)| self.clashing(name, value));
                complain!(self, "read-clash", one = one, other = other)
            }
        }
    }

    /// What the suit letter `c` means in this deck, for a French speaker, who may take it for cœur.
    pub(crate) fn suit_note(&self, deck: Deck) -> Option<String> {
        let id = if deck.is_spanish() { "cups-typed" } else { "clubs-typed" };
        (self.language == Language::French).then(|| say!(self, id))
    }

    /// The same note, if this line of moves uses that letter.
    pub(crate) fn suit_note_on(&self, deck: Deck, line: &str) -> Option<String> {
        let is_doubtful = |word| deck.read_cards(word).is_ok_and(|cards| names_clubs_by_letter(word, &cards));
        line.split([' ', '/', ':']).any(is_doubtful).then(|| self.suit_note(deck)).flatten()
    }

    fn refused_value(&self, key: &str, typed: &str, choices: &[&str]) -> Complaint {
        let choices = self.or(choices.iter().map(|choice| say!(self, "read-choice", text = *choice)));
        complain!(self, "read-bad-value", key = key, typed = typed, choices = choices)
    }

    fn complaint(&self, id: &str, arguments: &[(&str, FluentValue<'_>)]) -> Complaint {
        let [cause, fix] = [id, &format!("{id}-fix")].map(|id| inert(&self.message(id, arguments)));
        Complaint { cause, fix }
    }
}

fn shape_message(shape: Shape) -> &'static str {
    match shape {
        Shape::Record => "read-not-record",
        Shape::Rounds => "read-not-rounds",
        Shape::Round => "read-not-round",
        Shape::Moves => "read-not-moves",
        Shape::Move => "read-not-move",
        Shape::Names => "read-not-names",
        Shape::Cards => "read-not-cards",
        Shape::CardsByPlayer => "read-not-cards-by-player",
        Shape::Rules => "read-not-rules",
        Shape::Titles => "read-not-titles",
        Shape::Text => "read-not-plain-text",
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::record::{Record, samples::refused};

    fn complaint(language: Language, text: &str) -> Complaint {
        Words::new(language).read_error(&Record::parse(text).unwrap_err())
    }

    #[test]
    fn every_refusal_has_its_own_words_in_each_language() {
        let [english, french, spanish] = [Language::English, Language::French, Language::Spanish].map(Words::new);
        for (text, ..) in refused() {
            let error = Record::parse(&text).unwrap_err();
            let [one, two, three] = [&english, &french, &spanish].map(|words| words.read_error(&error));
            assert!(one.cause != two.cause && one.cause != three.cause, "{error}");
            for Complaint { cause, .. } in [&one, &two, &three] {
                assert!(!cause.ends_with('.') && !cause.contains('`'), "{cause}");
            }
            assert!(one.fix != two.fix && one.fix != three.fix, "{error}");
        }
    }

    #[test]
    fn a_mistyped_name_is_quoted_inert_beside_the_nearest_one() {
        let Complaint { cause, fix } =
            complaint(Language::English, "players: Ana, Bea, Carl\nyoungest: \"Carl\\e[2J\"");
        assert_eq!(cause, "nobody at this table is called “Carl\\u{1b}[2J”");
        assert!(fix.starts_with("Did you mean Carl?"), "{fix}");
    }

    #[test]
    fn a_large_table_is_told_of_the_option() {
        for &language in Language::ALL {
            assert!(complaint(language, "players: a,b,c,d,e,f,g").fix.contains("--set max-players=7"));
            assert!(complaint(language, "players: a,b,c,d,e,f,g,h,i").cause.contains("max-players"));
        }
    }

    #[test]
    fn the_spellings_offered_for_doubtful_cards_can_be_read() {
        for &language in Language::ALL {
            for typed in ["Dd", "Cc", "Ss", "11", "2 as", "2=", "joker", ""] {
                let fix = Words::new(language).notation_error(&Deck::French52.read_move(typed).unwrap_err()).fix;
                let offered: Vec<_> = fix.split(['“', '”', '«', '»']).skip(1).step_by(2).collect();
                assert!(
                    offered.len() > 1 && offered.iter().all(|cards| Deck::French52.read_move(cards).is_ok()),
                    "{fix}"
                );
            }
        }
    }
}
