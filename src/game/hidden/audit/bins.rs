//! Matching cards to places that each take only some of them.

const MOST_BINS: usize = 16;
const MOST_CARDS: usize = 64;

/// A set of bins, one bit each.
pub(crate) type BinSet = u16;

/// Bins with limited room. Cards already placed move over to make room for a new one.
pub(crate) struct Bins {
    room: [u8; MOST_BINS],
    with_room: BinSet,
    /// The cards in each bin, one bit each, numbered as they were placed.
    inside: [u64; MOST_BINS],
    takers: [BinSet; MOST_CARDS],
    placed: usize,
}

impl Bins {
    pub(crate) fn new() -> Self {
        Self { room: [0; MOST_BINS], with_room: 0, inside: [0; MOST_BINS], takers: [0; MOST_CARDS], placed: 0 }
    }

    pub(crate) fn open(&mut self, bin: usize, room: u8) {
        self.room[bin] = room;
        self.with_room |= BinSet::from(room > 0) << bin;
    }

    pub(crate) fn are_full(&self) -> bool {
        self.with_room == 0
    }

    /// The cards in a bin, numbered as they were placed.
    pub(crate) fn contents(&self, bin: usize) -> impl Iterator<Item = usize> + use<> {
        members(self.inside[bin])
    }

    /// Places a card in one of `takers`, if any arrangement has room for it.
    pub(crate) fn place(&mut self, takers: BinSet) -> bool {
        self.takers[self.placed] = takers;
        let placed = !self.are_full() && self.settle(self.placed, &mut 0);
        self.placed += usize::from(placed);
        placed
    }

    fn settle(&mut self, card: usize, tried: &mut BinSet) -> bool {
        let takers = self.takers[card];
        if let Some(bin) = members((takers & self.with_room).into()).next() {
            self.inside[bin] |= 1 << card;
            self.room[bin] -= 1;
            self.with_room ^= BinSet::from(self.room[bin] == 0) << bin;
            return true;
        }
        let untried = takers & !*tried;
        *tried |= untried;
        for bin in members(untried.into()) {
            for other in members(self.inside[bin]) {
                if self.takers[other] & !*tried != 0 && self.settle(other, tried) {
                    self.inside[bin] ^= 1 << other | 1 << card;
                    return true;
                }
            }
        }
        false
    }
}

fn members(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let member = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(member)
    })
}
