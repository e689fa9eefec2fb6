//! What a human is shown of a round against bots: never a hand that they may not see.

use super::{Match, bots::choices, deal::Exchange};
use crate::{
    explain::{Block, Page, Tone, say},
    game::{Debt, Owed, Referee, Round, Seat, SeatSet},
    prompt::{Draft, Mode, Reply, Verb, judge, queries},
    record::{Moment, RoundReport},
    teach::{Hint, OwnedView, RoundPoint},
};

impl Match {
    /// The trick and the cards of whoever must decide.
    pub(super) fn screen(&self) -> Page {
        if self.next_viewer().is_some() {
            return Page::of(0, Tone::Strong, self.hand_over());
        }
        match (self.pending_gift(), self.in_play().zip(self.decider())) {
            (Some((exchange, debt)), _) => self.gift_screen(exchange, debt),
            (None, Some(((draft, report, referee), seat))) => self.trick_screen(&draft, &report, referee, seat),
            (None, None) => Page::of(0, Tone::Strong, say!(self.words, "play-deal-next")),
        }
    }

    /// Asks the others to look away.
    pub(super) fn hand_over(&self) -> String {
        say!(self.words, "play-hand-over", name = self.prompt())
    }

    fn gift_screen(&self, exchange: &Exchange, debt: Debt) -> Page {
        let voice = exchange.draft.voice(&self.words);
        let mut page = Page(vec![voice.fan(&Round::new([], None), exchange.hand(debt.from), None)]);
        let (to, count) = (voice.name(debt.to), debt.count);
        let question = match exchange.received(debt.from).filter(|_| debt.owed == Owed::Dealt) {
            Some(received) => say!(self.words, "play-choose-dealt", to, count, received = voice.labels(received)),
            None => say!(self.words, "play-choose-gift", to, count),
        };
        page.line(1, Tone::Strong, question);
        page
    }

    fn trick_screen(&self, draft: &Draft, report: &RoundReport, mut referee: Referee, seat: Seat) -> Page {
        let (words, voice) = (&self.words, draft.voice(&self.words));
        let as_judged = referee.round;
        referee.round.turn = self.on_turn(draft, &referee.round);
        let mut page = match self.is_interactive {
            true => Page(vec![Block::Break, voice.seats_around(&referee.round, &report.standing, seat)]),
            false => Page::of(0, Tone::Faint, voice.status(draft.index + 1, &as_judged)),
        };
        for other in (referee.round.holding - seat).filter(|_| self.lineup.open) {
            let cards = voice.labels(&referee.sure_cards(other));
            page.line(1, Tone::Plain, say!(words, "round-holds", name = voice.name(other), cards));
        }
        if self.is_interactive {
            let last_play = report.moments.iter().rev().filter_map(Moment::step).find(|step| step.played.is_some());
            page.append(voice.to_beat(&referee.round, last_play.map_or(&[], |step| step.tried.cards())));
            page.line(1, Tone::Faint, say!(words, "learn-hand"));
        }
        page.add(voice.fan(&referee.round, &referee.sure_cards(seat), Some(seat)));
        if referee.round.turn != Some(seat) {
            page.line(1, Tone::Strong, say!(words, "play-may-jump"));
        } else if choices(&referee, seat).plays().next().is_none() {
            page.line(1, Tone::Faint, say!(words, "play-only-pass"));
        }
        page
    }

    /// Answers a question about the cards of whoever must decide.
    pub(super) fn ask(&self, verb: Verb, rest: &str) -> Result<Page, Reply> {
        if let (Verb::Hint, Some((exchange, debt))) = (verb, self.pending_gift()) {
            let hint = Hint::of(&exchange.view(debt), 0);
            return Ok(hint
                .map(|hint| queries::hint_page(&exchange.draft.voice(&self.words), &hint))
                .unwrap_or_default());
        }
        if verb == Verb::Judge {
            let try_live = |typed: &str| match self.in_play() {
                Some((draft, _, referee)) => self.judge(&draft, &referee, typed),
                None => Err(self.screen().into()),
            };
            return judge::judge(&self.editor.open_round().voice(&self.words), rest, try_live);
        }
        let Some(((draft, report, mut referee), seat)) = self.in_play().zip(self.decider()) else {
            return Ok(self.screen());
        };
        let voice = draft.voice(&self.words);
        Ok(match verb {
            Verb::Try => voice.trial(&self.judge(&draft, &referee, rest)?),
            Verb::Seen => {
                let owned = OwnedView::of(draft.round(), &report, report.moments.len(), seat);
                owned.map(|owned| voice.seen(&owned.view())).unwrap_or_default()
            }
            Verb::Table => {
                let visible = if self.lineup.open { referee.round.seats() } else { SeatSet::only(seat) };
                voice.table_showing(&referee, &report.standing, visible)
            }
            Verb::Hint => {
                // The hint is for whoever must decide, who may be jumping in or have been drawn to open.
                referee.round.turn = Some(seat);
                let point = RoundPoint { referee: Some(&referee), ..RoundPoint::end(draft.round(), &report) };
                queries::hint(&voice, point, "")?
            }
            _ => Page::saying(voice.options(&referee.round, seat, referee.held(seat))),
        })
    }
}
