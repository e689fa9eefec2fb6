//! Advice on a move or a gift.

use crate::{
    cards::{Hand, Rank},
    explain::{Page, Tone, UserError, Voice, say, sentences, user_error},
    game::{Debt, Owed, Play, Round, Seat},
    teach::{Hint, HintError, Margin, Reason},
};

impl Voice<'_> {
    pub(crate) fn hint(&self, hint: &Hint) -> Page {
        let (words, mut page) = (self.words, Page::default());
        let Hint { seat, ref round, .. } = *hint;
        let doing = |play| self.doing(round, seat, play);
        page.line(0, Tone::Good, say!(words, "hint-move", name = self.name(seat), advice = doing(hint.play)));
        page.line(1, Tone::Plain, self.reason(round, seat, hint.reason));
        if hint.rests_on_suits {
            page.line(1, Tone::Warning, say!(words, "hint-check-suits"));
        }
        let equals = hint.others.iter().filter(|(_, margin)| *margin == Margin::AboutAsGood);
        let equals: Vec<_> = equals.map(|&(play, _)| play).collect();
        if !equals.is_empty() {
            page.line(1, Tone::Faint, say!(words, "hint-as-good", moves = self.doing_any(round, seat, &equals)));
        }
        for &(play, margin) in &hint.others {
            let text = match margin {
                Margin::AboutAsGood => continue,
                Margin::FirstLessOften => say!(words, "hint-first-less", other = doing(play)),
                Margin::Behind(places) => {
                    say!(words, "hint-worse", other = doing(play), cost = self.places(places))
                }
            };
            page.line(1, Tone::Faint, text);
        }
        page
    }

    /// `hand` is the cards that may be given.
    pub(crate) fn gift_hint(&self, debt: Debt, hand: Hand) -> Page {
        let (words, name, mut page) = (self.words, self.name(debt.from), Page::default());
        let gift = Hint::gift(self.rules, debt, hand);
        page.line(0, Tone::Good, say!(words, "hint-gift", name, cards = self.ranks(gift)));
        let reason = match debt.owed {
            Owed::Best | Owed::Worst => sentences([say!(words, "hint-gift-forced"), self.debt(debt)]),
            Owed::Any if gift == self.rules.ladder.worst(hand, debt.count) => say!(words, "hint-gift-weakest"),
            Owed::Dealt if gift == self.rules.ladder.worst(hand, debt.count) => say!(words, "hint-gift-weakest-dealt"),
            Owed::Any | Owed::Dealt => say!(words, "hint-gift-spare"),
        };
        page.line(1, Tone::Plain, reason);
        page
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

    /// "play a pair of kings", or "pass"
    pub(crate) fn doing(&self, round: &Round, seat: Seat, play: Option<Play>) -> String {
        match play {
            Some(play) => say!(self.words, "hint-play", play = self.play_to_make_in(round, seat, play)),
            None => say!(self.words, "hint-pass"),
        }
    }

    /// "play a 7 or a king, or pass"
    fn doing_any(&self, round: &Round, seat: Seat, moves: &[Option<Play>]) -> String {
        let plays: Vec<_> = moves.iter().flatten().map(|&play| self.play_to_make_in(round, seat, play)).collect();
        let plays = (!plays.is_empty()).then(|| say!(self.words, "hint-play", play = self.words.or(plays)));
        self.words.either(plays.into_iter().chain(moves.contains(&None).then(|| self.doing(round, seat, None))))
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
                    other = self.doing(round, seat, Some(other)),
                    left
                )
            }
            Reason::AvoidsBannedFinish(other) => say!(words, id, other = self.doing(round, seat, Some(other))),
            Reason::ShedsInTime(card) => say!(words, id, card = self.card(card)),
            Reason::KeepsRun(run) => say!(words, id, run = self.play(run, &[])),
            Reason::SavesJoker => say!(words, id, card = self.a(Rank::Joker)),
            Reason::SavesStrong(rank) | Reason::ShedsLone(rank) => {
                say!(words, id, card = self.a(rank))
            }
            Reason::ShutsOut(rival, left) | Reason::Hampers(rival, left) => {
                say!(words, id, rival = self.name(rival), left)
            }
            Reason::Skips(rival) => say!(words, id, rival = self.name(rival)),
            Reason::Binds(rival, rank, count) => say!(words, id, rival = self.name(rival), set = self.set(rank, count)),
            Reason::KeepsSet(rank, count) => say!(words, id, set = self.set(rank, count)),
            Reason::ShedsWeakest(_, count) | Reason::ShedsSet(count) | Reason::ShedsRun(count) => {
                say!(words, id, count)
            }
            _ => say!(words, id, name),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        explain::{Language, Words},
        record::Titles,
        rules::RuleSet,
    };

    #[test]
    fn a_gift_hint_says_whether_there_is_a_choice() {
        let (words, rules, titles) = (Words::new(Language::English), RuleSet::default(), Titles::default());
        let voice = Voice { names: vec!["Ana", "Bea"], ..Voice::of_rules(&words, &rules, &titles) };
        let hand = rules.deck.read_cards("3 9 9 K K A").unwrap().hand();
        let hint = |owed| voice.gift_hint(Debt { from: Seat::new(0), to: Seat::new(1), count: 1, owed }, hand).flat();
        assert!(hint(Owed::Best).starts_with("Hint for Ana: give an ace. There is no choice."));
        assert!(hint(Owed::Any).starts_with("Hint for Ana: give a 3. Nothing in the hand is weaker"));
        assert!(hint(Owed::Dealt).contains("just received cannot go back"));
    }
}
