//! The keys of quick entry, and the cards that they stand for.

use crate::{
    cards::{Card, Cards, Move, Rank},
    game::{Round, Shape},
    rules::RuleSet,
};

pub(super) const PASS: &str = " ";
pub(super) const ALL_PASS: &str = ".";
/// What becomes of the move just refused.
pub(super) const STAND: &str = "=";
pub(super) const KEEP: &str = "-";
/// Starts an ordinary line.
pub(super) const LINE: char = ':';
/// Starts the suits of the play just entered.
pub(super) const SUITS: char = ',';
const WILD: char = '+';
/// The ranks in three languages, a joker and a pass. Any other key starts a word, whose letters must not be played.
const KEYS: &str = "234567890tjvsqdckra*p";
const MOST_WILDS: usize = 4;
const MASTER_KEYS: &str = "og";

/// Which keys are a whole entry, with no Enter after them.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Keymap {
    /// Whether there is a play to answer. A lead has any number of cards, so only Enter can end it.
    pub(super) is_answering: bool,
    /// The length of that play, if it is a run.
    pub(super) run: Option<usize>,
    pub(super) has_master: bool,
    /// How many suits the play just entered takes.
    pub(super) suits: usize,
}

impl Keymap {
    /// What Backspace sends when nothing is typed.
    pub(crate) const UNDO: &str = "\u{8}";

    pub(crate) fn is_whole(self, keys: &str) -> bool {
        match keys.strip_prefix(SUITS) {
            Some(suits) => suits.chars().count() >= self.suits,
            None if Self::is_a_line(keys) => false,
            None if [PASS, ALL_PASS, STAND, KEEP].contains(&keys) => true,
            None if let Some((length, cards)) = self.run.zip(keys.strip_prefix(WILD)) => {
                cards.replace('1', "").chars().count() >= length
            }
            None if self.is_answering => match keys.trim_start_matches(WILD).to_lowercase().as_bytes() {
                // A 1 may be the start of 10, so it waits for the next key.
                [b'1', rest @ ..] => !rest.is_empty(),
                [key] => KEYS.contains(char::from(*key)) || self.has_master && MASTER_KEYS.contains(char::from(*key)),
                _ => false,
            },
            None => false,
        }
    }

    /// Whether keys are piling up where each should have been a move.
    pub(crate) fn is_astray(self, keys: &str) -> bool {
        let is_begun = keys == "1"
            || keys.starts_with([LINE, SUITS])
            || keys.starts_with(WILD) && keys.len() <= self.run.unwrap_or(MOST_WILDS);
        self.is_answering && !is_begun && !self.is_whole(keys)
    }

    pub(crate) fn is_a_line(keys: &str) -> bool {
        keys.starts_with(LINE)
    }
}

/// The play that some keys make in a round, if they are all keys of cards.
///
/// On a play, one rank's key stands for as many cards as the trick takes: a set, or the run that starts there.
/// Each `+` makes one of a set wild. Before a run, `+` says that each card follows: `+5+7`.
/// `alone` tells whether a card may be played by itself instead.
pub(super) fn play(rules: &RuleSet, round: &Round, keys: &str, alone: impl Fn(Card) -> bool) -> Option<Move> {
    let keys = keys.strip_prefix(WILD).filter(|_| round.top.is_some_and(|top| top.shape == Shape::Run)).unwrap_or(keys);
    let (shoe, wilds) = (rules.shoe(), keys.matches(WILD).count());
    let wild = round.powers(rules).wild.min_by_key(|&rank| rank == Rank::Joker).map(|rank| shoe.any(rank));
    let wilds = if wilds > 0 { vec![wild?; wilds] } else { Vec::new() };
    let mut cards = plain_cards(rules, &keys.replace(WILD, ""))?;
    let mut declared = None;
    if let (Some(top), &[card]) = (round.top, &cards[..]) {
        let is_a_trump = !rules.ladder.plain().has(card.rank());
        let naturals = usize::from(top.count).checked_sub(wilds.len())?;
        cards = match top.shape {
            _ if wilds.is_empty() && (card.rank() == Rank::GoldenAce || is_a_trump && alone(card)) => cards,
            Shape::Run if !wilds.is_empty() => cards,
            Shape::Run if !is_a_trump => rules.ladder.run(card.rank(), top.count).iter().map(|&it| it.into()).collect(),
            _ => vec![card; naturals],
        };
        declared = (naturals == 0).then_some(card.rank());
    }
    let cards: Cards = cards.into_iter().chain(wilds).collect();
    // The notation has the last word on how many cards a move may hold.
    rules.read_cards(&cards.to_string()).ok().map(|cards| Move::Play { cards, declared })
}

/// One card for each key, or for `10`, and with Spanish cards for `11` and `12`.
fn plain_cards(rules: &RuleSet, keys: &str) -> Option<Vec<Card>> {
    let (shoe, keys) = (rules.shoe(), keys.to_lowercase());
    let (mut cards, mut rest) = (Vec::new(), keys.as_str());
    while let Some(first) = rest.chars().next() {
        let numbers: &[&str] = if rules.deck.is_spanish() { &["10", "11", "12"] } else { &["10"] };
        let key = numbers.iter().copied().find(|number| rest.starts_with(number)).unwrap_or(&rest[..first.len_utf8()]);
        let written = |text| rules.read_cards(text).ok()?.first().copied();
        cards.push(match key {
            "0" | "t" => written("10")?,
            "*" => Rank::Joker.into(),
            "o" | "g" => shoe.master.map(|_| shoe.any(Rank::GoldenAce))?,
            _ => written(key)?,
        });
        rest = &rest[key.len()..];
    }
    Some(cards)
}

/// Suit keys as the signs that the notation reads in every language. `p`, `t` and `k` are pique, trèfle and carreau.
pub(super) fn suit_signs(keys: &str, is_c_clear: bool) -> Option<String> {
    let sign = |key| match key {
        'h' | 'o' => Some('♥'),
        's' | 'e' | 'p' => Some('♠'),
        'd' | 'b' | 'k' => Some('♦'),
        't' => Some('♣'),
        'c' => is_c_clear.then_some('♣'),
        _ => None,
    };
    keys.to_lowercase().chars().map(sign).collect()
}

#[cfg(test)]
mod tests;
