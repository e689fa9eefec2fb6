//! Input that cannot be read: why, and what to do about it.

use fluent_bundle::FluentValue;

use super::{Language, Words, capital, say, sentences};
use crate::{
    cards::{Deck, NotationError, NotationErrorKind, names_clubs_by_letter},
    record::{
        DEEPEST_NESTING, LARGEST_FILE, LONGEST_NAME, MOST_REGULARS, MOST_ROUNDS, NameError, ReadError, ReadErrorKind,
    },
    rules::{Change, DealError, Domain, FIRST_LEAD, MOST_PLAYERS, Named, Role, RulesError, RulesErrorKind, Setting},
    text::sanitize,
};

/// A larger table can play with one pack, but its hands are small.
const MOST_FOR_ONE_PACK: usize = 8;

/// What is wrong and how to put it right. Any typed text in it is already sanitized.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct UserError {
    pub(crate) cause: String,
    pub(crate) fix: String,
}

impl UserError {
    pub(crate) fn with_fix(self, fix: String) -> Self {
        Self { fix, ..self }
    }

    fn with_advice(self, advice: String) -> Self {
        Self { fix: sentences([self.fix, advice]), ..self }
    }

    pub(crate) fn with_choices(self, words: &Words, choices: &[impl std::borrow::Borrow<str>]) -> Self {
        self.with_fix(say!(words, "call-choices", values = choices.join(", ")))
    }

    /// The cause and the fix as one paragraph.
    pub(crate) fn paragraph(&self) -> String {
        sentences([&format!("{}.", capital(&self.cause)), &self.fix])
    }
}

/// A message and any `-fix` that it has, which share their arguments.
macro_rules! user_error {
    ($words:expr, $id:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $words.error(AsRef::<str>::as_ref(&$id), &[$((stringify!($name), { $(let $name = $value;)? $name.into() })),*])
    };
}
pub(crate) use user_error;

impl Words {
    pub(crate) fn read_error(&self, error: &ReadError) -> UserError {
        match &*error.cause {
            ReadErrorKind::TooLarge => user_error!(self, "read-too-large", limit = LARGEST_FILE >> 20),
            ReadErrorKind::TooManyRounds => user_error!(self, "read-too-many-rounds", limit = MOST_ROUNDS),
            ReadErrorKind::TooDeep => user_error!(self, "read-too-deep", limit = DEEPEST_NESTING),
            ReadErrorKind::NewerFormat(typed) => user_error!(self, "read-newer-format", typed),
            ReadErrorKind::Expected(shape) => user_error!(self, format!("read-not-{shape}")),
            ReadErrorKind::NoValue(typed) => user_error!(self, "read-no-value", typed),
            ReadErrorKind::CommaInBraces(typed) => user_error!(self, "read-comma-in-braces", typed),
            ReadErrorKind::UnknownKey { typed, nearest } => {
                user_error!(self, "read-unknown-key", typed, nearest = *nearest)
            }
            ReadErrorKind::MisplacedKey(typed) => user_error!(self, "read-misplaced-key", typed),
            ReadErrorKind::DuplicateKey(typed) => user_error!(self, "read-duplicate-key", typed),
            ReadErrorKind::BadValue { key, typed, choices } => self.refused_value(key, typed, choices),
            ReadErrorKind::UnknownRule { typed, nearest } => {
                user_error!(self, "read-unknown-rule", typed, nearest = *nearest)
            }
            ReadErrorKind::RuleOfAMove(rule) => user_error!(self, "read-rule-of-a-move", rule = *rule),
            ReadErrorKind::Names(fault) => self.name_fault(fault),
            ReadErrorKind::UnknownName { typed, nearest } => user_error!(self, "read-unknown-name", typed, nearest),
            ReadErrorKind::NamedTwice(name) => user_error!(self, "read-named-twice", name),
            ReadErrorKind::LeftOut { key, name } => user_error!(self, "read-left-out", key = *key, name),
            ReadErrorKind::BesidePosition(key) => user_error!(self, "read-beside-position", key = *key),
            ReadErrorKind::TwoReadings(one, other) => user_error!(self, "read-two-readings", one, other),
            ReadErrorKind::BadAdjustment(typed) => user_error!(self, "read-bad-adjustment", typed),
            ReadErrorKind::StrayReason(name) => user_error!(self, "read-stray-reason", name),
            ReadErrorKind::Cards(error) => self.notation_error(error),
            ReadErrorKind::Rules(error) => self.rules_error(error),
            plain => user_error!(self, format!("read-{}", <&str>::from(plain))),
        }
    }

    pub(crate) fn name_fault(&self, fault: &NameError) -> UserError {
        match fault {
            NameError::Empty => user_error!(self, "read-empty-name"),
            NameError::TooLong(typed) => user_error!(self, "read-long-name", typed, limit = LONGEST_NAME),
            NameError::Reserved(typed) => user_error!(self, "read-reserved-name", typed),
            NameError::Duplicate(one, other) => user_error!(self, "read-twins", one, other),
            NameError::TooManyRegulars => user_error!(self, "read-too-many-regulars", limit = MOST_REGULARS),
            NameError::AliasTaken(typed) => user_error!(self, "read-alias-taken", typed),
            NameError::TooFew { players, fewest } => {
                let error = user_error!(self, "read-too-few", players, fewest);
                if *players == 2 { error.with_advice(say!(self, "read-two-players")) } else { error }
            }
            &NameError::TooFewCards(DealError { cards, players, each }) => {
                user_error!(self, "read-too-few-cards", cards, players, each)
            }
            NameError::TooMany { players, .. } if *players > MOST_PLAYERS => {
                user_error!(self, "read-far-too-many", players, most = MOST_PLAYERS)
            }
            NameError::TooMany { players, most } => {
                let error = user_error!(self, "read-too-many", players, most);
                if *players > MOST_FOR_ONE_PACK { error.with_advice(say!(self, "read-second-pack")) } else { error }
            }
        }
    }

    pub(crate) fn notation_error(&self, error: &NotationError) -> UserError {
        let typed = error.text.as_str();
        match error.kind {
            NotationErrorKind::Empty => user_error!(self, "read-no-cards"),
            NotationErrorKind::Unknown => user_error!(self, "read-unknown-card", typed),
            NotationErrorKind::PairOrSuit => {
                let (pair, card) = match typed {
                    "Dd" => ("D D", "dame de carreau"),
                    "Cc" => ("C C", "Qc"),
                    _ => ("S S", "Js"),
                };
                user_error!(self, "read-pair-or-suit", typed, pair, card)
            }
            NotationErrorKind::CountOrCard => {
                user_error!(self, "read-count-or-card", typed, count = typed.trim_end_matches(" as"))
            }
            NotationErrorKind::TooMany => user_error!(self, "read-too-many-cards", typed),
            kind => user_error!(self, format!("read-{kind}"), typed),
        }
    }

    pub(crate) fn rules_error(&self, error: &RulesError) -> UserError {
        match &error.0 {
            RulesErrorKind::UnknownOption { typed, nearest } => {
                user_error!(self, "read-unknown-option", typed, nearest = *nearest)
            }
            RulesErrorKind::BadValue(Change { option, value }) => match option.domain {
                Domain::Listed => self.refused_value(option.name, value, option.values),
                Domain::AnyCard if **option == FIRST_LEAD => user_error!(self, "read-bad-first-lead", typed = value),
                Domain::AnyCard | Domain::AnyHandSize | Domain::AnyRanks | Domain::AnyTarget => {
                    let fix = say!(self, format!("read-values-{}", option.name));
                    self.refused_value(option.name, value, option.values).with_fix(fix)
                }
                Domain::AnyPoints => user_error!(self, "read-bad-points", typed = value, roles = self.and(Role::IDS)),
            },
            RulesErrorKind::Clash(settings) => {
                let [one, other] = settings.each_ref().map(|setting| self.clashing(setting));
                let error = user_error!(self, "read-clash", one, other);
                let [Setting::Option(one), Setting::Option(other)] = settings else { return error };
                let mend = format!("read-mend-{}-{}", one.option.name, other.option.name);
                if self.has(&mend) { error.with_fix(say!(self, mend)) } else { error }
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

    fn refused_value(&self, key: &str, typed: &str, choices: &[&str]) -> UserError {
        let choices = self.or(choices.iter().map(|choice| say!(self, "read-choice", text = *choice)));
        user_error!(self, "read-bad-value", key, typed, choices)
    }

    pub(crate) fn error(&self, id: &str, arguments: &[(&str, FluentValue<'_>)]) -> UserError {
        let (said, fix) = (|id: &str| sanitize(&self.message(id, arguments)), format!("{id}-fix"));
        UserError { cause: said(id), fix: if self.has(&fix) { said(&fix) } else { String::new() } }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::record::{Record, samples::refused};

    fn error(language: Language, text: &str) -> UserError {
        Words::new(language).read_error(&Record::parse(text).unwrap_err())
    }

    #[test]
    fn every_refusal_has_its_own_words_in_each_language() {
        let [english, french, spanish] = [Language::English, Language::French, Language::Spanish].map(Words::new);
        for (text, ..) in refused() {
            let error = Record::parse(&text).unwrap_err();
            let [one, two, three] = [&english, &french, &spanish].map(|words| words.read_error(&error));
            assert!(one.cause != two.cause && one.cause != three.cause, "{error}");
            for UserError { cause, .. } in [&one, &two, &three] {
                assert!(!cause.ends_with('.') && !cause.contains('`'), "{cause}");
            }
            assert!(one.fix != two.fix && one.fix != three.fix, "{error}");
        }
    }

    #[test]
    fn every_kind_of_refusal_has_a_message_of_its_name() {
        let words = Words::new(Language::English);
        let kinds = <ReadErrorKind as strum::VariantNames>::VARIANTS;
        let unworded: Vec<_> = kinds.iter().copied().filter(|kind| !words.has(&format!("read-{kind}"))).collect();
        assert_eq!(unworded, ["expected", "names", "cards", "rules"], "only these take the words of what they hold");
    }

    #[test]
    fn a_mistyped_name_is_quoted_inert_beside_the_nearest_one() {
        let UserError { cause, fix } = error(Language::English, "players: Ana, Bea, Carl\nyoungest: \"Carl\\e[2J\"");
        assert_eq!(cause, "nobody at this table is called “Carl\\u{1b}[2J”");
        assert!(fix.starts_with("Did you mean Carl?"), "{fix}");
    }

    #[test]
    fn a_large_table_is_told_of_the_option() {
        for &language in Language::ALL {
            assert!(error(language, "players: a,b,c,d,e,f,g").fix.contains("--set max-players=7"));
            assert!(!error(language, "players: a,b,c,d,e,f,g").fix.contains("packs"));
            let nine = error(language, "players: a,b,c,d,e,f,g,h,i");
            assert!(nine.fix.contains("--set max-players=9") && nine.fix.contains("packs"));
            assert!(error(language, "players: a,b,c,d,e,f,g,h,i,j,k,l,m").cause.contains("12"));
        }
    }

    #[test]
    fn two_players_are_told_of_the_option() {
        for &language in Language::ALL {
            assert!(error(language, "players: a,b").fix.contains("--set min-players=2"));
            assert!(!error(language, "players: a").fix.contains("min-players"));
        }
    }

    #[test]
    fn a_refused_setting_names_the_option_that_would_mend_it() {
        for &language in Language::ALL {
            for (rules, named) in [
                ("jokers: 3", "packs"),
                ("ranks: 3 4 2 5 6 7 8 9 10 J Q K A", "twos"),
                ("ranks: 3 4 5", "ranks"),
                ("deck: 32, twos: wild", "high"),
                ("match-ends: -10 points", "points"),
                ("match-ends: 11", "11 points"),
                ("deal: 2", "even"),
                ("master-card: Q", "none"),
                ("ranks: 3 3", "twos"),
            ] {
                let fix = error(language, &format!("players: a,b,c\nrules: {{{rules}}}")).fix;
                assert!(fix.contains(named), "{rules}: {fix}");
            }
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
