//! What is written on the table of the replay page because no card there shows it.

use itertools::Itertools;

use crate::{
    explain::{Story, Voice, say},
    game::{MatchResult, Player, Round},
    text::sanitize,
};

/// A reversed order and a lock, for as long as they hold.
pub(super) fn in_force(voice: &Voice<'_>, round: &Round) -> Vec<String> {
    [order(voice, round), lock(voice, round)].into_iter().flatten().filter(|_| !round.is_over()).collect()
}

fn order(voice: &Voice<'_>, round: &Round) -> Option<String> {
    let cause = match (round.revolution, round.jack_back) {
        (false, false) => return None,
        (true, false) => "revolution",
        (false, true) => "jack",
        (true, true) => "both",
    };
    let rungs = round.ladder(voice.rules).rungs();
    Some(say!(voice.words, "page-order", cause, strong = voice.a(*rungs.last()?), weak = voice.a(*rungs.first()?)))
}

fn lock(voice: &Voice<'_>, round: &Round) -> Option<String> {
    let (suits, deck) = (round.lock.suits()?, voice.rules.deck);
    // Spanish suits have no symbols.
    let suits = if deck.is_spanish() {
        suits
            .iter()
            .map(|suit| say!(voice.words, "page-spanish-suit", suit = deck.suit_letter(suit).to_string()))
            .join(", ")
    } else {
        suits.iter().map(|suit| suit.symbol()).join("\u{a0}")
    };
    Some(say!(voice.words, "page-lock", suits))
}

/// Who has won a round, and the match if it ends there.
pub(super) fn result(story: &Story<'_>, winner: Player) -> Vec<String> {
    let (words, record) = (story.voice.words, story.record);
    let of_match = story.report.match_result.as_ref().map(|MatchResult { winners, .. }| {
        say!(words, "page-match-won", count = winners.len(), names = words.and(record.names_at(winners)))
    });
    let of_round = story.report.is_result_plain().then(|| say!(words, "highlight-win", name = record.name(winner)));
    of_round.into_iter().chain(of_match).map(|mark| sanitize(&mark)).collect()
}
