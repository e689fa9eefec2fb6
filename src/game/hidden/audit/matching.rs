//! Bipartite matching of cards to bins with capacities, by augmenting paths.

const MOST_BINS: usize = 16;
/// Two packs and their jokers are 108, and one more card may be tried.
const MOST_CARDS: usize = 128;

/// A set of bins, one bit each.
pub(crate) type BinSet = u16;

/// A matching that grows by one card at a time.
pub(crate) struct Matching {
    /// How many more cards each bin takes.
    capacity: [u8; MOST_BINS],
    not_full: BinSet,
    /// The cards in each bin, one bit each, numbered as they were placed.
    contents: [u128; MOST_BINS],
    /// The bins that each card may go in.
    edges: [BinSet; MOST_CARDS],
    placed: usize,
}

impl Matching {
    pub(crate) fn new() -> Self {
        Self { capacity: [0; MOST_BINS], not_full: 0, contents: [0; MOST_BINS], edges: [0; MOST_CARDS], placed: 0 }
    }

    pub(crate) fn open(&mut self, bin: usize, capacity: u8) {
        self.capacity[bin] = capacity;
        self.not_full |= BinSet::from(capacity > 0) << bin;
    }

    pub(crate) fn are_full(&self) -> bool {
        self.not_full == 0
    }

    pub(crate) fn contents(&self, bin: usize) -> impl Iterator<Item = usize> + use<> {
        set_bits(self.contents[bin])
    }

    /// Matches one more card to a bin among `edges`, if the earlier cards can make room for it.
    pub(crate) fn place(&mut self, edges: BinSet) -> bool {
        self.edges[self.placed] = edges;
        let placed = !self.are_full() && self.augment(self.placed, &mut 0);
        self.placed += usize::from(placed);
        placed
    }

    /// Depth-first search for an augmenting path: a card takes a free place, or that of a card which can move on.
    fn augment(&mut self, card: usize, visited: &mut BinSet) -> bool {
        let edges = self.edges[card];
        if let Some(bin) = set_bits((edges & self.not_full).into()).next() {
            self.contents[bin] |= 1 << card;
            self.capacity[bin] -= 1;
            self.not_full ^= BinSet::from(self.capacity[bin] == 0) << bin;
            return true;
        }
        let unvisited = edges & !*visited;
        *visited |= unvisited;
        for bin in set_bits(unvisited.into()) {
            for other in set_bits(self.contents[bin]) {
                if self.edges[other] & !*visited != 0 && self.augment(other, visited) {
                    self.contents[bin] ^= 1 << other | 1 << card;
                    return true;
                }
            }
        }
        false
    }
}

fn set_bits(mut set: u128) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let member = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(member)
    })
}
