//! The table as one player sees it on their turn, made to fit a screen of 80 by 24.

use itertools::Itertools;

use crate::{
    bots::View,
    cards::{Card, Hand},
    explain::{Block, Fan, Page, Tone, Voice, say},
    game::{Round, Seat, SeatStatus, Standing},
};

/// A larger table, or a longer hand, leaves no room to draw the backs of the cards.
const MOST_SEATS_WITH_BACKS: u8 = 6;
const MOST_BACKS: u8 = 20;

impl Voice<'_> {
    /// A row for each player, in playing order from the `viewer`: the role, the count, and whether they have passed.
    pub(crate) fn seats_around(&self, round: &Round, standing: &Standing, viewer: Seat) -> Block {
        let has_room =
            round.players <= MOST_SEATS_WITH_BACKS && round.seats().all(|seat| round.left(seat) <= Some(MOST_BACKS));
        let row = |seat: Seat| {
            let left = round.left(seat).filter(|_| round.holding.has(seat));
            let cards =
                left.map(|count| if has_room { say!(self.words, "screen-cards", count) } else { count.to_string() });
            let backs = left.filter(|_| has_room).map(|count| "■".repeat(count.into()));
            let role = standing.role(self.rules, seat).map(|role| self.role(role));
            let (tone, state) = match round.status(seat) {
                None => (Tone::Plain, None),
                Some(SeatStatus::OnTurn) => (Tone::Strong, self.state(round, seat).filter(|_| has_room)),
                Some(_) => (Tone::Faint, self.state(round, seat)),
            };
            let cells = [Some(self.words.label(self.name(seat))), role, backs, cards, state];
            (tone, cells.map(Option::unwrap_or_default).to_vec())
        };
        let players = usize::from(round.players);
        Block::Columns(viewer.round_the_table(players).map(row).collect())
    }

    /// The play to beat, of which `pile` is the cards, and anything else that binds the next move.
    pub(crate) fn to_beat(&self, round: &Round, pile: &[Card]) -> Page {
        let top =
            round.top.map(|top| say!(self.words, "screen-to-beat", top = self.top(top), owner = self.name(top.owner)));
        let heading =
            [top.unwrap_or_else(|| say!(self.words, "screen-empty"))].into_iter().chain(self.conditions(round));
        let mut page =
            Page::of(1, if round.demand.is_some() { Tone::Warning } else { Tone::Plain }, { heading }.join(" · "));
        page.0.extend(round.top.map(|_| self.unsorted(pile)));
        page
    }

    /// Cards drawn in the order in which they are given.
    pub(crate) fn unsorted(&self, cards: &[Card]) -> Block {
        Block::Cards(Fan { faces: self.faces(), cards: cards.iter().map(|&card| (card, false)).collect() })
    }

    /// For each rank, how many cards have been played, are in the player's hand, and have not been seen.
    pub(crate) fn seen(&self, view: &View<'_>) -> Page {
        let played: Hand = view.round.seats().flat_map(|seat| view.played_by(seat).hand.iter()).collect();
        let ranks = || self.rules.ladder.ranks();
        let row = |id, cards: Hand| {
            let counts = ranks().map(|rank| Some(cards.count(rank)).filter(|&count| count > 0));
            [say!(self.words, id)]
                .into_iter()
                .chain(counts.map(|count| count.map(|it| it.to_string()).unwrap_or_default()))
                .collect()
        };
        let header = [String::new()].into_iter().chain(ranks().map(|rank| self.rank_labels([rank]))).collect();
        let rows =
            vec![header, row("seen-played", played), row("seen-held", view.hand), row("seen-unseen", view.unseen())];
        let mut page = Page(vec![Block::Table(rows)]);
        page.line(1, Tone::Faint, self.set_aside(view));
        page
    }

    /// That some unseen cards are in no hand, if so.
    pub(in crate::explain) fn set_aside(&self, view: &View<'_>) -> String {
        let held: Option<u8> = (view.round.holding - view.seat).map(|rival| view.round.left(rival)).sum();
        let spare = held.map(|held| view.unseen().len().saturating_sub(held)).filter(|&count| count > 0);
        spare.map(|count| say!(self.words, "seen-set-aside", count)).unwrap_or_default()
    }
}
