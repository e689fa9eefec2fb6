//! Advice on a move or a gift.

use itertools::Itertools;

use crate::{
    bots::{Choice, Evaluation},
    cards::Rank,
    explain::{Block, Page, Tone, UserError, Voice, capital, say, sentences, user_error},
    game::{Round, Seat},
    teach::{Hint, HintError, Plan, Reason},
};

impl Voice<'_> {
    pub(crate) fn hint(&self, hint: &Hint) -> Page {
        let mut page = self.advice(hint);
        page.line(1, Tone::Plain, self.grounds(&hint.round, hint.seat, hint.reason, &hint.plan));
        if hint.rests_on_suits {
            page.line(1, Tone::Warning, say!(self.words, "hint-check-suits"));
        }
        let others = hint.others.iter().filter(|_| !self.words.audience.is_child);
        for (margin, group) in &others.chunk_by(|other| other.margin) {
            let (choices, reasons): (Vec<_>, Vec<_>) = group.map(|it| (it.evaluation.choice, it.reason)).unzip();
            let moves = self.doing_any(&hint.round, hint.seat, &choices);
            // The advice's own reason is about the runner-up, and may say nothing of this trap.
            let trap = reasons.into_iter().find(|reason| reason.is_a_trap() && !hint.reason.is_a_trap());
            let trap = trap.map(|trap| self.reason(&hint.round, hint.seat, trap)).unwrap_or_default();
            page.line(1, Tone::Faint, sentences([say!(self.words, format!("hint-{margin}"), moves), trap]));
        }
        page
    }

    /// A hint in full: what tells it from each other choice, and the figures behind it.
    pub(crate) fn why_hint(&self, hint: &Hint) -> Page {
        let (words, Hint { seat, round, .. }) = (self.words, hint);
        if hint.others.is_empty() {
            return self.hint(hint);
        }
        let (mut page, doing) = (self.advice(hint), |one: &Evaluation| self.doing(round, *seat, one.choice));
        page.line(1, Tone::Plain, self.plan(round, *seat, &hint.plan));
        for other in &hint.others {
            let verdict = say!(words, format!("hint-rather-than-{}", other.margin), other = doing(&other.evaluation));
            let reason = self.after_a_colon(self.reason(round, *seat, other.reason));
            page.line(1, Tone::Plain, sentences([verdict, say!(words, "hint-for-the-advice", reason)]));
        }
        if !words.audience.is_child {
            let header = vec![String::new(), say!(words, "simulate-first"), say!(words, "hint-mean-place")];
            let rows = [&hint.advised]
                .into_iter()
                .chain(hint.others.iter().map(|other| &other.evaluation))
                .map(|one| vec![capital(&doing(one)), words.whole_percent(one.first), words.decimal(one.place, 1)]);
            page.add(Block::Table([header].into_iter().chain(rows).collect()));
            page.line(1, Tone::Faint, say!(words, "hint-method"));
        }
        page
    }

    fn advice(&self, Hint { seat, round, advised, .. }: &Hint) -> Page {
        let advice = self.doing(round, *seat, advised.choice);
        Page::of(0, Tone::Good, say!(self.words, "hint-move", name = self.name(*seat), advice))
    }

    /// A reason, and the plan unless the reason has told it.
    pub(super) fn grounds(&self, round: &Round, seat: Seat, reason: Reason, plan: &Plan) -> String {
        match reason {
            Reason::GoesOut | Reason::ThenOut(_) => self.reason(round, seat, reason),
            Reason::Trials if plan.sure_of.is_some() => self.plan(round, seat, plan),
            _ => sentences([self.reason(round, seat, reason), self.plan(round, seat, plan)]),
        }
    }

    fn plan(&self, round: &Round, seat: Seat, Plan { sure_of, then }: &Plan) -> String {
        let words = self.words;
        let proof = sure_of.map(|place| say!(words, "plan-sure", place = self.nth_place(place)));
        let mut plays = then.iter().map(|&play| self.play_to_make_in(round, seat, play));
        let line = plays.next_back().map(|last| {
            let first = plays.reduce(|first, next| say!(words, "plan-then", first, next));
            first.map_or_else(
                || say!(words, "plan-last", last = &last),
                |plays| say!(words, "plan-line", plays, last = &last),
            )
        });
        sentences([proof, line].into_iter().flatten())
    }

    /// "first place", for 0.
    pub(crate) fn nth_place(&self, place: usize) -> String {
        say!(self.words, "nth-place", number = place + 1)
    }

    /// Why there is no hint. `example` shows how to give a hand: a flag for the command, a line at a prompt.
    pub(crate) fn no_hint(&self, error: HintError, example: &str) -> UserError {
        let words = self.words;
        match error {
            HintError::Notation(error) => words.notation_error(&error),
            HintError::RoundOver => user_error!(words, "hint-over"),
            HintError::Broken => user_error!(words, "hint-broken"),
            HintError::NobodyOnTurn => user_error!(words, "hint-nobody"),
            HintError::SeveralMayOpen(seats) => {
                let (names, first) = (seats.map(|seat| self.name(seat)), seats.map(|seat| self.name(seat)).next());
                user_error!(words, "hint-who-opens", names = words.or(names), first = first.unwrap_or_default())
            }
            HintError::NotOnTurn(seat) => user_error!(words, "hint-not-on-turn", name = self.name(seat)),
            HintError::NoOpeningCard(seat) => {
                let card = self.rules.opening_card().map(|card| self.card(card)).unwrap_or_default();
                UserError {
                    cause: say!(words, "hint-no-opening-card", name = self.name(seat), card),
                    fix: say!(words, "hint-wrong-size-fix"),
                }
            }
            HintError::UnknownHand(seat) => user_error!(words, "hint-no-hand", name = self.name(seat), example),
            HintError::WrongSize { seat, told, left } => {
                user_error!(words, "hint-wrong-size", name = self.name(seat), left, told)
            }
            HintError::TooMany { seat, told, most } => UserError {
                cause: say!(words, "hint-too-many", name = self.name(seat), told, most),
                fix: say!(words, "hint-wrong-size-fix"),
            },
            HintError::Lacks(seat, card_fault) => {
                let (cause, fix) = self.card_fault(seat, card_fault);
                UserError { cause, fix }
            }
        }
    }

    /// A hand as it is typed at this table: with suits where the rules read them.
    pub(crate) fn example_hand(&self) -> String {
        let lowest = if self.rules.ladder.all().has(Rank::Four) { "4" } else { "8" };
        match self.rules.suited_ranks.size() {
            0 | 1 => format!("{lowest} 7 7 K"),
            _ if self.rules.deck.is_spanish() => format!("{lowest}c 7c 7e 12b"),
            _ => format!("{lowest}h 7h 7c Kd"),
        }
    }

    /// "play a pair of kings", "give a 3", or "pass"
    pub(crate) fn doing(&self, round: &Round, seat: Seat, choice: Choice) -> String {
        match choice {
            Choice::Play(play) => say!(self.words, "hint-play", play = self.play_to_make_in(round, seat, play)),
            Choice::Pass => say!(self.words, "hint-pass"),
            Choice::Gift(cards) => say!(self.words, "hint-give", cards = self.ranks(cards)),
        }
    }

    /// "play a 7 or a king, or pass"
    pub(super) fn doing_any(&self, round: &Round, seat: Seat, choices: &[Choice]) -> String {
        let plays = choices.iter().filter_map(|it| it.play()).map(|play| self.play_to_make_in(round, seat, play));
        let plays = Some(self.words.or(plays)).filter(|plays| !plays.is_empty());
        let others = choices.iter().filter(|it| it.play().is_none()).map(|&other| self.doing(round, seat, other));
        self.words.either(plays.map(|play| say!(self.words, "hint-play", play)).into_iter().chain(others))
    }

    /// "0.4 places", "1 place"
    pub(crate) fn places(&self, places: f64) -> String {
        let count = (places * 10.0).round() / 10.0;
        let number = self.words.decimal(count, usize::from(count.fract() != 0.0));
        say!(self.words, "hint-places", number, count)
    }

    pub(crate) fn reason(&self, round: &Round, seat: Seat, reason: Reason) -> String {
        let (words, name, id) = (self.words, self.name(seat), format!("reason-{}", reason.id()));
        match reason {
            Reason::ThenOut(last) => say!(words, id, name, last = self.play(last, &[])),
            Reason::AvoidsEndingOn(two, other, left) => {
                say!(
                    words,
                    id,
                    two = self.card(two),
                    twos = self.many(two.rank()),
                    other = self.doing(round, seat, Choice::Play(other)),
                    left
                )
            }
            Reason::AvoidsBannedFinish(other) => say!(words, id, other = self.doing(round, seat, Choice::Play(other))),
            Reason::ShedsInTime(card) => say!(words, id, card = self.card(card)),
            Reason::KeepsRun(run) => say!(words, id, run = self.play(run, &[])),
            Reason::SavesJoker => say!(words, id, card = self.a(Rank::Joker)),
            Reason::HarderToBeat(other) => say!(words, id, other = self.play_to_make_in(round, seat, other)),
            Reason::ShedsRatherThanPass(play) => say!(words, id, cards = self.set(play.rank, play.count)),
            Reason::SavesStrong(rank)
            | Reason::ShedsLone(rank)
            | Reason::KeepsStronger(rank)
            | Reason::KeepsSome(rank) => {
                say!(words, id, card = self.a(rank))
            }
            Reason::ShutsOut(rival, left) | Reason::Hampers(rival, left) => {
                say!(words, id, rival = self.name(rival), left)
            }
            Reason::Skips(rival) => say!(words, id, rival = self.name(rival)),
            Reason::Binds(rival, rank, count) => say!(words, id, rival = self.name(rival), set = self.set(rank, count)),
            Reason::KeepsSet(rank, count) | Reason::LoneFirst(rank, count) => {
                say!(words, id, set = self.set(rank, count))
            }
            Reason::ShedsWeakest(_, count)
            | Reason::ShedsSet(count)
            | Reason::ShedsRun(count)
            | Reason::ShedsMore(count) => {
                say!(words, id, count)
            }
            _ => say!(words, id, name),
        }
    }
}
