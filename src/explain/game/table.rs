//! A round as it stands, and the questions that people ask of it at a prompt.

use itertools::Itertools;

use crate::{
    cards::{Card, Rank, Suits},
    explain::{Block, Fan, Page, Tone, Voice, say, sentences},
    game::{MoveList, PlaySuits, Referee, Round, Seat, SeatSet, SeatStatus, Shape, Standing, Step, Top},
};

impl Voice<'_> {
    /// One line: the play to beat, any demand, lock or reversal, who has folded, and the card counts.
    pub(crate) fn status(&self, number: usize, round: &Round) -> String {
        let words = self.words;
        let top = round.top.map(|top| {
            let cards = self.labels(&self.cards_on_top(top));
            say!(words, "status-top", cards, owner = self.name(top.owner))
        });
        let folded = (!round.folded.is_empty())
            .then(|| say!(words, "status-folded", names = words.and(round.folded.map(|seat| self.called(seat)))));
        let counts: Vec<_> =
            round.seats().map(|seat| format!("{} {}", self.called(seat), count(round, seat))).collect();
        let parts =
            [Some(say!(words, "round-heading", number)), top].into_iter().flatten().chain(self.conditions(round));
        let cards = say!(words, "status-cards", counts = counts.join(", "));
        parts.chain(folded).chain([cards]).join(" · ")
    }

    /// Any demand, lock or reversal, in a few words each.
    pub(super) fn conditions(&self, round: &Round) -> impl Iterator<Item = String> {
        let words = self.words;
        let demand = round.demand.and(self.wanted(round)).map(|wanted| say!(words, "status-demand", wanted));
        let revolution = round.revolution.then(|| say!(words, "status-reversed"));
        let jack_back = round.jack_back.then(|| say!(words, "status-jack-back", jack = self.a(Rank::Jack)));
        let lock = round.lock.suits().map(|suits| say!(words, "status-lock", suits = self.suits(suits)));
        [demand, lock, revolution, jack_back].into_iter().flatten()
    }

    /// What the top play counts as, with its suits where the next play could lock them.
    pub(crate) fn cards_on_top(&self, top: Top) -> Vec<Card> {
        let ranks = match top.shape {
            Shape::Set => vec![top.rank; top.count.into()],
            Shape::Run => self.rules.ladder.run(top.rank, top.count).to_vec(),
        };
        // Nothing tells which card of a run had which suit.
        let suits = match top.suits {
            PlaySuits::All(suits) if top.shape == Shape::Set || suits.iter().all_equal() => suits,
            _ => Suits::default(),
        };
        let mut suits = suits.iter();
        ranks.into_iter().map(|rank| Card::new(rank, suits.next())).collect()
    }

    /// Each player's role, state and cards as far as they are known, then whose turn it is.
    pub(crate) fn table(&self, referee: &Referee, standing: &Standing) -> Page {
        self.table_showing(referee, standing, referee.round.seats())
    }

    /// The same, with the cards of the `visible` seats only.
    pub(crate) fn table_showing(&self, referee: &Referee, standing: &Standing, visible: SeatSet) -> Page {
        let (words, round) = (self.words, &referee.round);
        let mut rows = vec![["score-player", "table-count", "table-known"].map(|id| say!(words, id)).to_vec()];
        rows.extend(round.seats().map(|seat| {
            let role = standing.role(self.rules, seat).map(|role| self.role(role));
            let about = [role, self.state(round, seat)].into_iter().flatten().join(", ");
            let name = words.label(self.name(seat));
            let name = if about.is_empty() { name } else { format!("{name} ({about})") };
            let cards = if visible.has(seat) { self.labels(&referee.sure_cards(seat)) } else { String::new() };
            vec![name, count(round, seat), cards]
        }));
        let mut page = Page(vec![Block::Table(rows)]);
        page.line(1, Tone::Plain, self.whose_turn(round));
        page
    }

    /// "on turn", "passed", "out", or nothing.
    pub(crate) fn state(&self, round: &Round, seat: Seat) -> Option<String> {
        let id = match round.status(seat)? {
            SeatStatus::OnTurn => "table-on-turn",
            SeatStatus::Out => "table-out",
            SeatStatus::Gone => "table-gone",
            SeatStatus::Folded => "table-folded",
        };
        Some(say!(self.words, id, name = self.name(seat)))
    }

    /// Cards drawn in the order of their strength just now. Those that `playable` could use are marked.
    pub(crate) fn fan(&self, round: &Round, cards: &[Card], playable: Option<Seat>) -> Block {
        let hand = cards.iter().copied().collect();
        let choices = playable.map(|seat| MoveList::of(round, self.rules, seat, hand)).unwrap_or_default();
        let is_usable = |card| choices.plays().any(|play| play.pile().may_hold(card));
        let mut cards: Vec<_> = cards.iter().map(|&card| (card, is_usable(card))).collect();
        cards.sort_by_key(|(card, _)| (round.strength(self.rules, card.rank()), card.suit().map(|suit| suit.index())));
        Block::Cards(Fan { faces: self.faces(), cards })
    }

    /// What is legal now.
    pub(crate) fn legal_moves(&self, referee: &Referee) -> String {
        let round = &referee.round;
        match round.turn {
            Some(seat) => self.options(round, seat, referee.held(seat)),
            None => self.whose_turn(round),
        }
    }

    /// A move told in full, with its rule and the rulings that it rests on.
    pub(crate) fn why(&self, step: &Step) -> Page {
        let (words, rule) = (self.words, step.verdict.rule());
        let mut page = Page::of(1, Tone::Plain, self.step(step));
        page.line(1, Tone::Plain, sentences([self.rule_here(rule), format!("[{rule}]")]));
        for ruling in step.rulings(self.rules) {
            page.line(1, Tone::Faint, say!(words, "judge-ruling", text = self.ruling(ruling)));
        }
        page
    }

    /// The verdict on a move that is only tried.
    pub(crate) fn trial(&self, step: &Step) -> Page {
        let (tone, text) = match step.verdict.is_legal() {
            true => (Tone::Good, say!(self.words, "judge-legal", text = self.after_a_colon(self.step(step)))),
            false => (Tone::Bad, self.step(step)),
        };
        let mut page = Page::of(1, tone, format!("{text} [{}]", step.verdict.rule()));
        page.line(1, Tone::Faint, say!(self.words, "trial-not-played"));
        page
    }
}

fn count(round: &Round, seat: Seat) -> String {
    round.left(seat).map_or("?".to_owned(), |left| left.to_string())
}
