//! How one table is spoken of: its names, its cards and its titles.

mod plays;

use itertools::Itertools;

use super::{Language, Words, grammar::uncapitalized, say};
use crate::{
    cards::{Card, Courts, Deck, Faces, Hand, Move, Rank, Shoe, Suit, Suits},
    game::Seat,
    record::{Aliases, Record, RoundRecord, Titles},
    rules::{Role, RuleSet},
};

pub(crate) struct Voice<'a> {
    pub(crate) words: &'a Words,
    pub(crate) rules: &'a RuleSet,
    /// By seat.
    pub(crate) names: Vec<&'a str>,
    pub(crate) titles: &'a Titles,
    pub(crate) aliases: &'a Aliases,
}

impl<'a> Voice<'a> {
    pub(crate) fn of_round(words: &'a Words, record: &'a Record, round: &'a RoundRecord) -> Self {
        let Record { titles, aliases, .. } = record;
        Self { words, rules: &round.rules, names: record.names_at(&round.table), titles, aliases }
    }

    /// For rules with nobody at the table.
    pub(crate) fn of_rules(words: &'a Words, rules: &'a RuleSet, titles: &'a Titles) -> Self {
        Self { words, rules, names: Vec::new(), titles, aliases: Aliases::none() }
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
        uncapitalized(&text)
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
        if let Some((face, suit)) = self.plain_master().filter(|_| rank == Rank::GoldenAce) {
            let card = if form == "rank-many" { self.many(face) } else { self.the(face) };
            return say!(self.words, "card-suited", card, suit = self.words.suit(self.rules.deck, suit));
        }
        let key = match (self.rules.deck.is_spanish(), rank) {
            (true, Rank::Jack) => "sota",
            (true, Rank::Queen) => "caballo",
            // Among Spanish cards, "comodín" is the wild 2.
            (true, Rank::Joker) => "spanish-joker",
            _ => KEYS[rank.index()],
        };
        say!(self.words, form, rank = key)
    }

    /// What is printed on the master card, unless it is the golden ace, which has a name of its own.
    fn plain_master(&self) -> Option<(Rank, Suit)> {
        let master = self.rules.shoe().master.filter(|&card| Some(card) != Shoe::from(self.rules.deck).master)?;
        Some((master.face(), master.suit()?))
    }

    /// Whether the master card is the one that goes by that name.
    pub(crate) fn master_is_golden(&self) -> bool {
        self.rules.shoe().master.is_some() && self.plain_master().is_none()
    }

    /// "three"
    pub(crate) fn number(&self, count: u8) -> String {
        say!(self.words, "number", count)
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
        if count == 1 {
            self.a(rank)
        } else {
            say!(self.words, "set-a", count, number = self.number(count), ranks = self.many(rank))
        }
    }

    /// "the pair of kings"
    pub(super) fn the_set(&self, rank: Rank, count: u8) -> String {
        if count == 1 {
            self.the(rank)
        } else {
            say!(self.words, "set-the", count, number = self.number(count), ranks = self.many(rank))
        }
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
        let printed =
            |&card: &Card| if card.rank() == Rank::GoldenAce { self.rules.shoe().any(card.rank()) } else { card };
        cards.iter().map(|card| self.faces().label(printed(card))).join(" ")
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

    /// The ranks from weakest to strongest: "3 4 5 … A 2".
    pub(crate) fn ladder(&self) -> String {
        self.rank_labels(self.rules.ladder.ranks())
    }

    /// The ranks from strongest to weakest while their order is reversed: "Joker 3 4 5 … A 2".
    pub(crate) fn ladder_reversed(&self) -> String {
        self.rank_labels(self.rules.reversed_ladder.ranks().collect_vec().into_iter().rev())
    }

    pub(super) fn rank_labels(&self, ranks: impl IntoIterator<Item = Rank>) -> String {
        self.labels(&ranks.into_iter().map(Card::from).collect_vec())
    }

    /// "hearts", "hearts and spades". A suit is repeated only beside another.
    pub(crate) fn suits(&self, suits: Suits) -> String {
        let shown = if suits.iter().all_equal() { 1 } else { usize::MAX };
        self.words.and(suits.iter().take(shown).map(|suit| self.suit_name(suit)))
    }

    pub(crate) fn suit_name(&self, suit: Suit) -> String {
        say!(self.words, "suit-name", suit = suit_key(self.rules.deck, suit))
    }
}

impl Words {
    /// "of hearts"
    pub(crate) fn suit(&self, deck: Deck, suit: Suit) -> String {
        say!(self, "suit-of", suit = suit_key(deck, suit))
    }
}

/// A suit's id, in messages and in drawings.
pub(crate) fn suit_key(deck: Deck, suit: Suit) -> &'static str {
    let keys = if deck.is_spanish() {
        ["coins", "cups", "swords", "batons"]
    } else {
        ["hearts", "clubs", "spades", "diamonds"]
    };
    keys[suit.index()]
}
