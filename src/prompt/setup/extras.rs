//! The rules that only some tables have. They share one question, so that the questions stay few.

use itertools::Itertools;

use crate::{
    explain::{Words, say},
    rules::{
        Change, DECK, DOWNFALL, EIGHT_CLOSES, HouseRule, JACK_BACK, JOKERS, MATCH_ENDS, MAX_PLAYERS, MIN_PLAYERS,
        Named, PACKS, Packs, RUNS, RuleSet, SEATING, SUIT_LOCK, THREE_BEATS_JOKER,
    },
    text::{excerpt, is_and},
};

/// A value that switches a rule off is there for the named games that have it on.
const EXTRAS: &[(&HouseRule, &[&str])] = &[
    (&JOKERS, &["0", "1", "2", "4"]),
    (&PACKS, &["2"]),
    (&MAX_PLAYERS, &["8", "12"]),
    (&MIN_PLAYERS, &["2"]),
    (&DECK, &["32"]),
    (&RUNS, &["none", "suited", "any"]),
    (&EIGHT_CLOSES, &["never", "sets", "always"]),
    (&SUIT_LOCK, &["false", "true"]),
    (&JACK_BACK, &["true"]),
    (&THREE_BEATS_JOKER, &["false"]),
    (&DOWNFALL, &["false", "true"]),
    (&SEATING, &["fixed"]),
    (&MATCH_ENDS, &["never"]),
];

/// The answers from the second on: whatever would change something, and needs at most a second pack.
pub(super) fn offers(rules: &RuleSet) -> Vec<Change> {
    let second_pack = PACKS.to(Packs::Two.id());
    let all = EXTRAS.iter().flat_map(|&(option, values)| values.iter().map(|value| option.to(value)));
    all.filter(|change| change.option.is_relevant(rules) && change.option.value(rules) != change.value)
        .filter(|change| rules.changed([&second_pack, change]).is_ok())
        .collect()
}

/// The rules after a line of answers, or why it is refused. The first answer is "none".
pub(super) fn choose(words: &Words, rules: &RuleSet, line: &str) -> Result<RuleSet, String> {
    let offers = offers(rules);
    let count = offers.len() + 1;
    let read = |word: &str| {
        let number = word.trim_end_matches('.').parse::<usize>().ok().filter(|number| (1..=count).contains(number));
        number.ok_or_else(|| say!(words, "setup-bad-answer", text = excerpt(word), count))
    };
    let typed = line.split([' ', ',', '+']).filter(|word| !word.is_empty() && !is_and(word));
    let numbers: Vec<_> = typed.unique().map(read).try_collect()?;
    let offer = |number: usize| offers.get(number.checked_sub(2)?);
    let are_rivals =
        |&[&one, &other]: &[&usize; 2]| offer(one).zip(offer(other)).is_none_or(|(a, b)| a.option == b.option);
    if let Some([one, other]) = numbers.iter().array_combinations().find(are_rivals) {
        return Err(say!(words, "setup-rival-answers", one, other));
    }
    rules.changed(numbers.into_iter().filter_map(offer)).map_err(|error| words.rules_error(&error).paragraph())
}
