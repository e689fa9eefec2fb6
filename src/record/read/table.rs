//! Reading names and cards against the table and the deck in force.

use std::borrow::Cow;

use crate::{
    cards::{Card, Cards, Move, Shoe, names_clubs_by_letter},
    game::{Seat, SeatSet},
    record::{
        Place, Placed, SeatCards,
        error::{ReadErrorKind, ReadResult, Shape},
        keys::RoundKey,
        names::Seating,
        yaml::{Node, Scalar},
    },
    rules::Named,
};

pub(super) struct Table {
    pub(super) seating: Seating,
    pub(super) shoe: Shoe,
    pub(super) clubs_by_letter: Option<Place>,
}

/// Cards as they were typed, in one text or as a list.
pub(super) type Typed<'n> = Placed<Cow<'n, str>>;

pub(super) fn typed_cards<'n>(node: &'n Node<'_>) -> ReadResult<Typed<'n>> {
    let Node::List(place, _) = node else {
        let scalar = node.scalar(Shape::Cards)?;
        return Ok(Placed { place: scalar.place, value: Cow::Borrowed(&scalar.text) });
    };
    let cards = node.words(Shape::Cards)?;
    let value = cards.iter().map(|card| &*card.text).collect::<Vec<_>>().join(", ").into();
    Ok(Placed { place: span_of(&cards).unwrap_or(*place), value })
}

/// From the first of some words to the last.
pub(super) fn span_of(words: &[Scalar<'_>]) -> Option<Place> {
    Some(Place { end: words.last()?.place.end, ..words.first()?.place })
}

impl Table {
    pub(super) fn seat(&self, name: &Scalar<'_>) -> ReadResult<Seat> {
        self.seating.find(&name.text).ok_or_else(|| self.unknown_name(name).at(name.place))
    }

    pub(super) fn unknown_name(&self, name: &Scalar<'_>) -> ReadErrorKind {
        ReadErrorKind::UnknownName { typed: name.excerpt(), nearest: self.seating.nearest(&name.text).to_owned() }
    }

    /// Some players, each named once.
    pub(super) fn seats(&self, node: &Node<'_>) -> ReadResult<Placed<Vec<Seat>>> {
        let names = match node {
            Node::Scalar(name) if self.seating.find(&name.text).is_some() => vec![name.clone()],
            _ => node.names(|name| self.seating.find(name).is_some())?,
        };
        let mut seats = Vec::new();
        for name in &names {
            seats.push(self.new_seat(name, seats.iter().copied())?);
        }
        Ok(Placed { place: span_of(&names).unwrap_or(node.place()), value: seats })
    }

    fn new_seat(&self, name: &Scalar<'_>, mut named: impl Iterator<Item = Seat>) -> ReadResult<Seat> {
        let seat = self.seat(name)?;
        if named.any(|earlier| earlier == seat) {
            return Err(ReadErrorKind::NamedTwice(self.seating.name(seat).to_owned()).at(name.place));
        }
        Ok(seat)
    }

    /// Every player once. The `leavers` may be left out.
    pub(super) fn order(&self, key: RoundKey, node: &Node<'_>, leavers: SeatSet) -> ReadResult<Placed<Vec<Seat>>> {
        let order = self.seats(node)?;
        self.check_everyone(key, order.value.iter().copied().chain(leavers).collect(), order.place)?;
        Ok(order)
    }

    pub(super) fn check_everyone(&self, key: RoundKey, named: SeatSet, place: Place) -> ReadResult<()> {
        let Some(missing) = self.seating.seats().find(|&seat| !named.has(seat)) else { return Ok(()) };
        Err(ReadErrorKind::LeftOut { key: key.id(), name: self.seating.name(missing).to_owned() }.at(place))
    }

    /// Hands or gifts.
    pub(super) fn cards_by_seat(&mut self, node: &Node<'_>) -> ReadResult<Vec<SeatCards>> {
        let mut all: Vec<SeatCards> = Vec::new();
        for pair in node.pairs(Shape::CardsByPlayer)? {
            let seat = self.new_seat(&pair.key, all.iter().map(|earlier| earlier.seat))?;
            let typed = typed_cards(pair.filled()?)?;
            all.push(SeatCards { place: typed.place, seat, cards: self.cards(&typed)? });
        }
        Ok(all)
    }

    fn cards(&mut self, typed: &Typed<'_>) -> ReadResult<Cards> {
        let cards = self.shoe.read_cards(&typed.value).map_err(|error| ReadErrorKind::Cards(error).at(typed.place))?;
        self.note_clubs_by_letter(typed, &cards);
        Ok(cards)
    }

    pub(super) fn play(&self, typed: &Typed<'_>) -> ReadResult<Move> {
        self.shoe.read_move(&typed.value).map_err(|error| ReadErrorKind::Cards(error).at(typed.place))
    }

    pub(super) fn note_clubs_by_letter(&mut self, typed: &Typed<'_>, cards: &[Card]) {
        let may_be = self.clubs_by_letter.is_none() && typed.value.bytes().any(|byte| matches!(byte, b'c' | b'C'));
        if may_be && names_clubs_by_letter(&typed.value, cards) {
            self.clubs_by_letter = Some(typed.place);
        }
    }
}
