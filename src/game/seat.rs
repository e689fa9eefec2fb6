//! Places at the table.

use std::ops::{BitOr, Deref, Sub};

use crate::rules::MOST_PLAYERS;

/// A place at the table, counted from 0 in playing order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Seat(u8);

impl Seat {
    pub(crate) const fn new(index: usize) -> Self {
        Self((index % MOST_PLAYERS) as u8)
    }

    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    /// Every seat of a table in playing order, this one first.
    pub(crate) fn round_the_table(self, players: usize) -> impl Iterator<Item = Self> {
        (0..players).map(move |step| Self::new((self.index() + step) % players))
    }
}

/// One bit for each seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct SeatSet(u16);

impl SeatSet {
    pub(crate) const EMPTY: Self = Self(0);

    /// Every seat of a table.
    pub(crate) const fn table(players: usize) -> Self {
        Self(((1_u32 << players) - 1) as u16)
    }

    pub(crate) const fn only(seat: Seat) -> Self {
        Self(1 << seat.index())
    }

    pub(crate) const fn has(self, seat: Seat) -> bool {
        self.0 >> seat.index() & 1 == 1
    }

    pub(crate) const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// `x & (x - 1)` clears the lowest bit: `0110` gives `0100`, and `0100` gives nothing.
    pub(crate) const fn has_several(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }

    /// The first member that play reaches from `seat`, which itself comes last. From seat 2 of {0, 2}, `0x0005`
    /// is rotated to `0xa000`, and its 13 trailing zeros are the steps from bit 3 round the 16 bits to bit 0.
    pub(crate) const fn after(self, seat: Seat) -> Option<Seat> {
        let start = seat.0 as u32 + 1;
        let steps = self.0.rotate_right(start).trailing_zeros();
        if self.is_empty() { None } else { Some(Seat(((start + steps) % u16::BITS) as u8)) }
    }
}

impl BitOr<Seat> for SeatSet {
    type Output = Self;

    fn bitor(self, seat: Seat) -> Self {
        Self(self.0 | Self::only(seat).0)
    }
}

impl Sub<Seat> for SeatSet {
    type Output = Self;

    fn sub(self, seat: Seat) -> Self {
        self - Self::only(seat)
    }
}

impl Sub for SeatSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl Iterator for SeatSet {
    type Item = Seat;

    fn next(&mut self) -> Option<Seat> {
        let seat = (!self.is_empty()).then(|| Seat(self.0.trailing_zeros() as u8))?;
        *self = *self - seat;
        Some(seat)
    }
}

impl FromIterator<Seat> for SeatSet {
    fn from_iter<I: IntoIterator<Item = Seat>>(seats: I) -> Self {
        seats.into_iter().fold(Self::EMPTY, |set, seat| set | seat)
    }
}

/// Seats in an order, each at most once.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct SeatList {
    seats: [Seat; MOST_PLAYERS],
    length: u8,
}

impl SeatList {
    pub(super) fn push(&mut self, seat: Seat) {
        if let Some(place) = self.seats.get_mut(usize::from(self.length)) {
            *place = seat;
            self.length += 1;
        }
    }
}

impl Deref for SeatList {
    type Target = [Seat];

    fn deref(&self) -> &[Seat] {
        &self.seats[..self.length.into()]
    }
}
