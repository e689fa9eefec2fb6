//! The deal and the exchange of a round against bots.

use std::rc::Rc;

use super::{DEAL_STREAM, Match, bots::take_cards, suits};
use crate::{
    cards::{Card, Cards, Move},
    explain::{Audience, Block, Page, Tone, say, sentences},
    game::{Debt, Gift, GiftFault, Opener, Owed, Seat, Timing},
    prompt::{Draft, Reply, Verb, readings},
    record::SeatCards,
    teach::OwnedView,
};

/// The exchange of a round that is dealt but not yet written to the record.
pub(super) struct Exchange {
    pub(super) draft: Draft,
    dealt: Vec<Cards>,
    hands: Vec<Cards>,
    debts: Vec<Debt>,
    gifts: Vec<Gift>,
}

impl Exchange {
    /// The next gift to be made.
    fn debt(&self) -> Option<Debt> {
        self.debts.get(self.gifts.len()).copied()
    }

    pub(super) fn hand(&self, seat: Seat) -> &Cards {
        &self.hands[seat.index()]
    }

    /// The cards from which a debt may be paid.
    pub(super) fn spare(&self, debt: Debt) -> &Cards {
        if debt.owed == Owed::Dealt { &self.dealt[debt.from.index()] } else { self.hand(debt.from) }
    }

    /// What a seat has been given so far.
    pub(super) fn received(&self, seat: Seat) -> Option<&Cards> {
        self.gifts.iter().find(|gift| gift.debt.is_some_and(|paid| paid.to == seat))?.cards.as_ref()
    }

    /// What the player knows who has to choose a gift back.
    pub(super) fn view(&self, debt: Debt) -> OwnedView {
        let sizes = self.dealt.iter().map(|hand| u8::try_from(hand.len()).ok());
        let (dealt, received) = (self.dealt[debt.from.index()].pile(), self.received(debt.from).map(Cards::pile));
        OwnedView::at_gift(
            self.draft.round().rules,
            self.draft.standing().clone(),
            sizes,
            debt,
            dealt,
            received.unwrap_or_default(),
        )
    }

    fn pay(&mut self, debt: Debt, wanted: &[Card]) {
        let (given, kept) = take_cards(self.hand(debt.from), wanted);
        self.hands[debt.from.index()] = kept;
        given.iter().for_each(|&card| self.hands[debt.to.index()].push(card));
        self.gifts.push(Gift::made(debt, given));
    }
}

impl Match {
    /// The exchange that waits for a human, and the gift that it waits for.
    pub(super) fn pending_gift(&self) -> Option<(&Exchange, Debt)> {
        let exchange = self.exchange.as_ref()?;
        Some((exchange, exchange.debt()?))
    }

    pub(super) fn deal(&mut self) -> Result<Page, Reply> {
        // Everyone has been reading the scores, so the new hands start hidden.
        self.viewer = None;
        let draft = self.editor.open_round();
        let (rules, players) = (&self.lineup.rules, draft.round().table.len());
        let dealt = self.rng(draft.index, DEAL_STREAM).deal(rules, players, self.lineup.cards);
        let mut page =
            Page(vec![Block::Break, Block::Title(say!(self.words, "round-heading", number = draft.index + 1))]);
        if draft.has_new_seats() {
            page.line(1, Tone::Plain, draft.seats(&self.words));
        }
        let debts = draft.standing().debts(rules);
        let exchange = Exchange { draft, hands: dealt.clone(), dealt, debts, gifts: Vec::new() };
        page.append(self.advance_exchange(exchange)?);
        Ok(page)
    }

    /// Makes every gift that leaves a human no choice, then starts the round if none is left.
    fn advance_exchange(&mut self, mut exchange: Exchange) -> Result<Page, Reply> {
        let (rules, mut page) = (self.lineup.rules, Page::default());
        while let Some(debt) = exchange.debt() {
            let hand = exchange.hand(debt.from).pile();
            let received = exchange.received(debt.from).map(Cards::pile).unwrap_or_default();
            let mut rng = self.rng(exchange.draft.index, exchange.gifts.len());
            let by_a_bot = || Some(self.bot(&exchange.draft, debt.from)?.give(&rules, debt, hand, received, &mut rng));
            let Some(cards) = debt.forced(&rules, hand.hand).map(Into::into).or_else(by_a_bot) else {
                self.exchange = Some(exchange);
                return Ok(page);
            };
            exchange.pay(debt, &rules.shoe().cards_of(cards));
            page.line(1, Tone::Plain, self.last_gift(&exchange));
        }
        page.append(self.start(exchange)?);
        Ok(page)
    }

    /// The cards are shown only if all those at the screen may see them.
    fn last_gift(&self, exchange: &Exchange) -> String {
        let Some((gift, debt)) = exchange.gifts.last().and_then(|gift| Some((gift, gift.debt?))) else {
            return String::new();
        };
        let is_seen = self.lineup.open || (self.humans(&exchange.draft) - debt.from - debt.to).is_empty();
        exchange.draft.voice(&self.words).gift(&Gift { cards: gift.cards.clone().filter(|_| is_seen), ..gift.clone() })
    }

    /// A human's gift, typed as cards alone or as at the recorder's prompt.
    pub(super) fn give(&mut self, line: &str) -> Result<Page, Reply> {
        let Some((exchange, debt)) = self.pending_gift() else { return Ok(Page::default()) };
        let (words, draft, spare) = (Rc::clone(&self.words), exchange.draft.clone(), exchange.spare(debt).clone());
        let (voice, rules) = (draft.voice(&words), &draft.round().rules);
        let after_name = line.split_once(' ').map(|(_, rest)| rest).unwrap_or_default();
        let typed = [line, after_name]
            .into_iter()
            .find_map(|text| Verb::read(text, &[Verb::Gives]))
            .map_or(line, |(_, cards)| cards);
        let cards = readings::counted_cards(&voice, typed, Some(debt.count))?;
        let fault = debt.judge(rules, exchange.hand(debt.from), &cards).err();
        let fault = fault.or_else(|| debt.judge(rules, &spare, &cards).err().map(|_| GiftFault::JustReceived));
        if let Some(refusal) = voice.gift_refusal(&Gift { fault, ..Gift::made(debt, cards.clone()) }) {
            let headline = say!(self.words, "move-illegal", fault = refusal.headline);
            return Err(Reply::refuse(sentences([headline, refusal.reason])));
        }
        let (hand, picks) = (exchange.hand(debt.from).pile(), suits::for_a_gift(rules, &spare, &cards));
        let typed = Move::Play { cards: cards.clone(), declared: None };
        if let Some(question) = self.ask_which(&voice, (debt.from, &typed), hand, &picks) {
            return Ok(question);
        }
        let Some(mut exchange) = self.exchange.take() else { return Ok(Page::default()) };
        exchange.pay(debt, picks.first().unwrap_or(&cards));
        let mut page = Page::saying(self.last_gift(&exchange));
        page.append(self.advance_exchange(exchange)?);
        Ok(page)
    }

    /// Writes the round. A record has no exchange for small hands, so those are written as they stand after it.
    fn start(&mut self, Exchange { mut draft, dealt, hands, gifts, .. }: Exchange) -> Result<Page, Reply> {
        let rules = &self.lineup.rules;
        let held = |seat, cards: &Cards| SeatCards::new(seat, rules.ladder.sorted(cards));
        let all =
            |hands: &[Cards]| hands.iter().enumerate().map(|(seat, cards)| held(Seat::new(seat), cards)).collect();
        let for_the_record = self.words.addressed_to(Audience::default());
        let note = sentences(gifts.iter().map(|gift| draft.voice(&for_the_record).gift(gift)));
        let round = draft.round_mut();
        if self.lineup.cards.is_some() {
            (round.hands, round.timing, round.note) =
                (all(&hands), Timing::Position, (!note.is_empty()).then_some(note));
        } else {
            round.hands = all(&dealt);
            round.gifts = gifts.iter().filter_map(|gift| Some(held(gift.from, gift.cards.as_ref()?))).collect();
            round.timing = if gifts.is_empty() { Timing::AtFirstLead } else { Timing::AsDealt };
        }
        let mut page = Page::default();
        if let Some(referee) = draft.judge().referee {
            let voice = draft.voice(&self.words);
            let opener = match referee.round.turn {
                Some(_) => voice.opener(referee.opener),
                None => {
                    let holders = matches!(referee.opener, Opener::Holders(..)).then(|| voice.opener(referee.opener));
                    let name = voice.seats(self.on_turn(&draft, &referee.round));
                    sentences([holders.unwrap_or_default(), say!(self.words, "play-drawn-opener", name)])
                }
            };
            page.line(1, Tone::Plain, opener);
        }
        let entry = say!(self.words, "round-heading", number = draft.index + 1);
        page.append(self.advance(draft, 0, &entry, false)?);
        Ok(page)
    }
}
