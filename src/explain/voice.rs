//! How one table is spoken of: its names, its cards and its titles.

use itertools::Itertools;

use super::{Language, Words, say};
use crate::{
    cards::{Card, Courts, Deck, Faces, Hand, Move, Rank, Suit},
    game::{Play, Seat, Top},
    record::{Record, RoundRecord, Titles},
    rules::{Role, RuleSet},
};

pub(crate) struct Voice<'a> {
    pub(crate) words: &'a Words,
    pub(crate) rules: &'a RuleSet,
    /// By seat.
    pub(crate) names: Vec<&'a str>,
    pub(crate) titles: &'a Titles,
}

impl<'a> Voice<'a> {
    pub(crate) fn of_round(words: &'a Words, record: &'a Record, round: &'a RoundRecord) -> Self {
        Self { words, rules: &round.rules, names: record.names_at(&round.table), titles: &record.titles }
    }

    /// For rules with nobody at the table.
    pub(crate) fn of_rules(words: &'a Words, rules: &'a RuleSet, titles: &'a Titles) -> Self {
        Self { words, rules, names: Vec::new(), titles }
    }

    /// The same table under other rules.
    pub(crate) fn under(&self, rules: &'a RuleSet) -> Self {
        Self { rules, names: self.names.clone(), ..*self }
    }

    pub(crate) fn name(&self, seat: Seat) -> &'a str {
        self.names.get(seat.index()).copied().unwrap_or_default()
    }

    /// A player in a list: their name, or "you".
    pub(super) fn called(&self, seat: Seat) -> String {
        self.words.called(self.name(seat))
    }

    /// Sentences that follow a colon, where only a name keeps its capital.
    pub(super) fn after_a_colon(&self, text: String) -> String {
        if self.names.iter().any(|name| text.starts_with(name) && !self.words.audience.is_you(name)) {
            return text;
        }
        let mut letters = text.chars();
        letters.next().into_iter().flat_map(char::to_lowercase).chain(letters).collect()
    }

    pub(crate) fn seats(&self, seats: impl IntoIterator<Item = Seat>) -> String {
        self.words.and(seats.into_iter().map(|seat| self.name(seat)))
    }

    pub(crate) fn role(&self, role: Role) -> String {
        let is_rude = matches!(role, Role::ViceLoser | Role::Loser);
        match self.titles.of(role) {
            Some(title) => title.to_owned(),
            None if self.words.polite && is_rude => say!(self.words, format!("title-polite-{role}")),
            None => say!(self.words, format!("title-{}-{role}", self.rules.base())),
        }
    }

    fn rank_in(&self, form: &str, rank: Rank) -> String {
        const KEYS: [&str; Rank::COUNT] = [
            "three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack", "queen", "king", "ace", "two",
            "golden", "joker",
        ];
        let key = match (self.rules.deck.is_spanish(), rank) {
            (true, Rank::Jack) => "sota",
            (true, Rank::Queen) => "caballo",
            _ => KEYS[rank.index()],
        };
        say!(self.words, form, rank = key)
    }

    /// "a king"
    pub(crate) fn a(&self, rank: Rank) -> String {
        self.rank_in("rank-a", rank)
    }

    /// "the king"
    pub(crate) fn the(&self, rank: Rank) -> String {
        self.rank_in("rank-the", rank)
    }

    /// "kings"
    pub(crate) fn many(&self, rank: Rank) -> String {
        self.rank_in("rank-many", rank)
    }

    /// "a pair of kings"
    pub(crate) fn set(&self, rank: Rank, count: u8) -> String {
        if count == 1 { self.a(rank) } else { say!(self.words, "set-a", count, ranks = self.many(rank)) }
    }

    /// "the pair of kings"
    pub(crate) fn top(&self, top: Top) -> String {
        self.the_set(top.rank, top.count)
    }

    pub(super) fn the_set(&self, rank: Rank, count: u8) -> String {
        if count == 1 { self.the(rank) } else { say!(self.words, "set-the", count, ranks = self.many(rank)) }
    }

    /// "one card", "a pair", "three cards"
    pub(crate) fn size(&self, count: u8) -> String {
        say!(self.words, "set-size", count)
    }

    /// "the king of hearts", or "a king"
    pub(crate) fn card(&self, card: Card) -> String {
        let Some(suit) = card.distinct_suit() else { return self.a(card.rank()) };
        say!(self.words, "card-suited", card = self.the(card.rank()), suit = self.words.suit(self.rules.deck, suit))
    }

    /// "a pair of 3s and a king"
    pub(crate) fn ranks(&self, hand: Hand) -> String {
        let ranks = self.rules.ladder.ranks().chain(hand.ranks() - self.rules.ladder.all());
        self.words.and(ranks.filter(|&rank| hand.count(rank) > 0).map(|rank| self.set(rank, hand.count(rank))))
    }

    /// Any cards in words, with the suits that were named.
    pub(crate) fn cards(&self, cards: &[Card]) -> String {
        match cards {
            [card] => self.card(*card),
            _ => self.with_suits(self.ranks(cards.iter().map(|card| card.rank()).collect()), cards),
        }
    }

    fn with_suits(&self, text: String, cards: &[Card]) -> String {
        let is_suited = |card: &Card| card.distinct_suit().is_some();
        if cards.iter().any(is_suited) { format!("{text} ({})", self.labels(cards)) } else { text }
    }

    /// The cards as this language's players have them printed.
    pub(crate) fn faces(&self) -> Faces {
        let courts = if self.words.language == Language::French { Courts::French } else { Courts::English };
        Faces { deck: self.rules.deck, courts }
    }

    /// Cards as their corners show them: "7♥ K".
    pub(crate) fn labels(&self, cards: &[Card]) -> String {
        cards.iter().map(|&card| self.faces().label(card)).join(" ")
    }

    /// The same, weakest first.
    pub(crate) fn hand(&self, cards: &[Card]) -> String {
        self.labels(&self.rules.ladder.sorted(cards))
    }

    /// A move as it would be typed at this table.
    pub(crate) fn typed(&self, tried: &Move) -> String {
        match tried {
            Move::Pass => say!(self.words, "word-pass"),
            Move::Play { cards, declared: None } => self.labels(cards),
            Move::Play { cards, declared: Some(rank) } => {
                format!("{}={}", self.labels(cards), self.labels(&[(*rank).into()]))
            }
        }
    }

    /// What a play counts as. `cards` are its cards as they were named, if they were.
    pub(crate) fn play(&self, play: Play, cards: &[Card]) -> String {
        let set = self.set(play.rank, play.count);
        match (play.wilds, cards) {
            (0, [card]) => self.card(*card),
            (0, _) => self.with_suits(set, cards),
            (wilds, _) => say!(self.words, "set-wild", set, wilds),
        }
    }

    /// A play that is put forward. Wild 2s alone come with their spelling, which nobody would guess.
    pub(crate) fn play_to_make(&self, play: Play) -> String {
        if play.wilds < play.count {
            return self.play(play, &[]);
        }
        let set = self.set(play.rank, play.count);
        let declared = Move::Play { cards: self.rules.shoe().cards_of(play.pile()), declared: Some(play.rank) };
        say!(self.words, "set-declared", set, wilds = play.count, typed = self.typed(&declared))
    }

    /// The ranks from weakest to strongest: "3 4 5 … A 2".
    pub(crate) fn ladder(&self) -> String {
        self.labels(&self.rules.ladder.ranks().map(|rank| self.rules.shoe().any(rank)).collect::<Vec<_>>())
    }
}

impl Words {
    /// "of hearts"
    pub(crate) fn suit(&self, deck: Deck, suit: Suit) -> String {
        let keys = if deck.is_spanish() {
            ["coins", "cups", "swords", "batons"]
        } else {
            ["hearts", "clubs", "spades", "diamonds"]
        };
        say!(self, "suit-of", suit = keys[suit.index()])
    }
}
