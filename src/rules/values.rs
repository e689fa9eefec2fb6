//! How the value of an option is read and written, for each type that one can have.

use itertools::Itertools;

use super::{Named, Role, Twos};
use crate::{
    cards::{Card, Deck, Rank, RankSet, Shoe},
    text::{fold, fold_key, yes_or_no},
};

/// The type of an option's field.
pub(super) trait OptionType: Copy {
    const LISTED: &[&str];
    const DOMAIN: Domain = Domain::Listed;

    fn read(text: &str, deck: Deck) -> Option<Self>;
    fn value(self) -> Value;
}

/// What an option takes besides its listed values.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Domain {
    Listed,
    AnyCard,
    AnyPoints,
    AnyHandSize,
    AnyRanks,
    AnyTarget,
}

/// The value of any option.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Value {
    /// A value that has messages of its own.
    Word(&'static str),
    Count(u8),
    Card(Card),
    /// The points of each of [`Role::ALL`].
    ByRole([i32; 5]),
    Ranks(Ranks),
    /// A number of rounds that ends the match.
    Rounds(u32),
    /// A total that does.
    Points(i32),
}

impl Value {
    pub(super) fn write(self, deck: Deck) -> String {
        match self {
            Self::Word(word) => word.to_owned(),
            Self::Count(count) => count.to_string(),
            Self::Card(card) => {
                let written = card.to_string();
                // `As` would read back as an ace with no suit.
                match card.suit().map(|suit| deck.suit_letter(suit)).filter(|_| written != "A♠") {
                    Some(letter) => written.chars().filter(char::is_ascii).chain([letter]).collect(),
                    None => written,
                }
            }
            Self::Ranks(ranks) => ranks.listed().iter().map(|rank| rank.symbol()).join(" "),
            Self::Rounds(1) => "1 round".to_owned(),
            Self::Rounds(rounds) => format!("{rounds} rounds"),
            Self::Points(points) => format!("{points} points"),
            Self::ByRole(points) => {
                let scoring = Role::ALL.iter().zip(points).filter(|(_, points)| *points != 0);
                format!("{{{}}}", scoring.map(|(role, points)| format!("{role}: {points}")).join(", "))
            }
        }
    }
}

impl<T: Named> OptionType for T {
    const LISTED: &[&str] = T::IDS;

    fn read(text: &str, _: Deck) -> Option<Self> {
        Self::from_id(text).or_else(|| Self::from_id(yes_or_no(text)?.id()))
    }

    fn value(self) -> Value {
        Value::Word(self.id())
    }
}

impl Named for bool {
    const ALL: &[Self] = &[false, true];
    const IDS: &[&str] = &["false", "true"];

    fn id(self) -> &'static str {
        Self::IDS[usize::from(self)]
    }

    fn from_id(typed: &str) -> Option<Self> {
        yes_or_no(typed)
    }
}

impl Named for Deck {
    const ALL: &[Self] = &[Self::French52, Self::Spanish40, Self::Spanish48, Self::French32];
    const IDS: &[&str] = &["52", "40", "48", "32"];

    fn id(self) -> &'static str {
        Self::IDS[self as usize]
    }

    fn from_id(typed: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|deck| typed.trim().parse() == Ok(deck.size()))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct MaxPlayers(pub(super) u8);

impl OptionType for MaxPlayers {
    const LISTED: &[&str] = &["3", "4", "5", "6", "7", "8", "9", "10", "11", "12"];

    fn read(text: &str, _: Deck) -> Option<Self> {
        listed_count(Self::LISTED, text).map(Self)
    }

    fn value(self) -> Value {
        Value::Count(self.0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Jokers(pub(super) u8);

impl OptionType for Jokers {
    const LISTED: &[&str] = &["0", "1", "2", "3", "4"];

    fn read(text: &str, _: Deck) -> Option<Self> {
        let is_none = fold(text) == "none" || yes_or_no(text) == Some(false);
        listed_count(Self::LISTED, text).or(is_none.then_some(0)).map(Self)
    }

    fn value(self) -> Value {
        Value::Count(self.0)
    }
}

fn listed_count(listed: &[&str], text: &str) -> Option<u8> {
    listed.iter().find(|&&count| count == fold_key(text))?.parse().ok()
}

/// How many cards are dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Dealing {
    Even,
    All,
    Each(u8),
}

impl Dealing {
    /// No deal may leave a player fewer cards.
    pub(crate) const FEWEST_CARDS: u8 = 3;
}

impl OptionType for Dealing {
    const LISTED: &[&str] = &["even", "all"];
    const DOMAIN: Domain = Domain::AnyHandSize;

    fn read(text: &str, _: Deck) -> Option<Self> {
        match fold(text).as_str() {
            "even" => Some(Self::Even),
            "all" => Some(Self::All),
            count => count.parse().ok().filter(|&count| count >= Self::FEWEST_CARDS).map(Self::Each),
        }
    }

    fn value(self) -> Value {
        match self {
            Self::Even => Value::Word("even"),
            Self::All => Value::Word("all"),
            Self::Each(count) => Value::Count(count),
        }
    }
}

/// A table's own order of the ranks, weakest first. None are listed where it is the game's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ranks {
    order: [Rank; Rank::COUNT],
    length: u8,
}

impl Ranks {
    pub(super) const USUAL: Self = Self { order: Rank::ALL, length: 0 };

    pub(crate) fn listed(&self) -> &[Rank] {
        &self.order[..self.length.into()]
    }

    pub(super) fn place_of(self, rank: Rank) -> Option<usize> {
        self.listed().iter().position(|&listed| listed == rank)
    }

    /// Whether it lists each rank of a deck and no other. The 2 may be left out.
    pub(super) fn are_those_of(self, deck: Deck) -> bool {
        let (listed, due): (RankSet, RankSet) =
            (self.listed().iter().copied().collect(), deck.cards().map(Card::face).collect());
        self == Self::USUAL || listed == due || listed == due - RankSet::only(Rank::Two)
    }

    /// Whether its 2, if it lists one, is at the end where `twos` puts it.
    pub(super) fn agree_with(self, twos: Twos) -> bool {
        let end = if twos == Twos::Low { 0 } else { self.listed().len().saturating_sub(1) };
        self.place_of(Rank::Two).is_none_or(|place| place == end)
    }
}

impl OptionType for Ranks {
    const LISTED: &[&str] = &["usual"];
    const DOMAIN: Domain = Domain::AnyRanks;

    fn read(text: &str, deck: Deck) -> Option<Self> {
        let mut ranks = Self::USUAL;
        if fold(text) == "usual" {
            return Some(ranks);
        }
        let cards = Shoe::from(deck).read_cards(&text.replace(['<', '[', ']'], " ")).ok()?;
        // The order that we print ends in any joker and master card, which have no other place.
        let is_plain = |card: &Card| card.suit().is_none() && card.rank() != Rank::Joker;
        for card in &cards[..=cards.iter().rposition(is_plain)?] {
            if !is_plain(card) || ranks.place_of(card.rank()).is_some() {
                return None;
            }
            ranks.order[usize::from(ranks.length)] = card.rank();
            ranks.length += 1;
        }
        Some(ranks)
    }

    fn value(self) -> Value {
        if self == Self::USUAL { Value::Word("usual") } else { Value::Ranks(self) }
    }
}

/// The card that is a rank of its own, as it is printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct MasterCard(pub(super) Option<Card>);

impl OptionType for MasterCard {
    const LISTED: &[&str] = &["none"];
    const DOMAIN: Domain = Domain::AnyCard;

    fn read(text: &str, deck: Deck) -> Option<Self> {
        if fold(text) == "none" { Some(Self(None)) } else { Some(Self(Some(one_card(text, deck)?))) }
    }

    fn value(self) -> Value {
        self.0.map_or(Value::Word("none"), Value::Card)
    }
}

/// A card with its suit, as it is printed.
fn one_card(text: &str, deck: Deck) -> Option<Card> {
    match *deck.read_cards(text).ok()? {
        [card] if card.suit().is_some() => Some(card.printed()),
        _ => None,
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum MatchEnds {
    #[default]
    Never,
    Rounds(u32),
    /// When a total comes up to this, or down to it if it is negative.
    Points(i32),
}

impl OptionType for MatchEnds {
    const LISTED: &[&str] = &["never"];
    const DOMAIN: Domain = Domain::AnyTarget;

    fn read(text: &str, _: Deck) -> Option<Self> {
        let text = fold(text).replace('−', "-");
        let (number, unit) = text.split_at(text.find(char::is_alphabetic)?);
        match (number.trim(), unit.strip_suffix('s').unwrap_or(unit)) {
            ("", "never") => Some(Self::Never),
            (rounds, "round" | "manche" | "partida" | "ronda") => {
                rounds.parse().ok().filter(|&n| n > 0).map(Self::Rounds)
            }
            (points, "point" | "punto") => points.parse().ok().filter(|&n| n != 0).map(Self::Points),
            _ => None,
        }
    }

    fn value(self) -> Value {
        match self {
            Self::Never => Value::Word("never"),
            Self::Rounds(rounds) => Value::Rounds(rounds),
            Self::Points(points) => Value::Points(points),
        }
    }
}

/// Who opens the first round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FirstLead {
    Youngest,
    Anyone,
    /// The card as it is printed.
    Holder(Card),
}

impl OptionType for FirstLead {
    const LISTED: &[&str] = &["youngest", "2o", "Qh", "3c", "anyone"];
    const DOMAIN: Domain = Domain::AnyCard;

    fn read(text: &str, deck: Deck) -> Option<Self> {
        match fold(text).as_str() {
            "youngest" => Some(Self::Youngest),
            "anyone" => Some(Self::Anyone),
            _ => one_card(text, deck).map(Self::Holder),
        }
    }

    fn value(self) -> Value {
        match self {
            Self::Youngest => Value::Word("youngest"),
            Self::Anyone => Value::Word("anyone"),
            Self::Holder(card) => Value::Card(card),
        }
    }
}

/// What a round is worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Points {
    Places,
    /// The points of each of [`Role::ALL`].
    ByRole([i32; 5]),
}

impl OptionType for Points {
    const LISTED: &[&str] = &["places"];
    const DOMAIN: Domain = Domain::AnyPoints;

    /// Reads `places`, or a map such as `{president: 2, loser: -2}`, with or without braces.
    fn read(text: &str, _: Deck) -> Option<Self> {
        let text = fold(text);
        if text == "places" {
            return Some(Self::Places);
        }
        let map = text.strip_prefix('{').and_then(|map| map.strip_suffix('}')).unwrap_or(&text);
        let mut points = [None; 5];
        for entry in map.split(',').filter(|entry| !entry.trim().is_empty()) {
            let (role, value) = entry.split_once([':', '='])?;
            let value = value.trim().replace('−', "-").parse().ok()?;
            if points[Role::from_id(role)? as usize].replace(value).is_some() {
                return None;
            }
        }
        (!text.is_empty()).then(|| Self::ByRole(points.map(Option::unwrap_or_default)))
    }

    fn value(self) -> Value {
        if let Self::ByRole(points) = self { Value::ByRole(points) } else { Value::Word("places") }
    }
}
