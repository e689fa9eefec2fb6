//! What a verdict takes for granted: that the table has no jokers or runs, or that no revolution is in force.

use itertools::Itertools;

use crate::{
    cards::Rank,
    dispute::{Answer, Judgement, Proviso, Wider},
    explain::{Voice, say, sentences},
    game::{CardFault, Fault, Legal},
    rules::{HouseRule, JOKERS, RUNS, Role},
};

impl Voice<'_> {
    /// They come before any other aside, since the verdict could mislead without them.
    pub(super) fn provisos(&self, answer: &Answer, flag: &str) -> Vec<String> {
        let words = self.words;
        let provisos = answer.provisos.iter().map(|&proviso| match proviso {
            Proviso::Revolution if answer.here.is_legal() => say!(words, "judge-revolution-illegal"),
            Proviso::Revolution => say!(words, "judge-revolution-legal"),
            Proviso::OpeningCard(card) => say!(words, "judge-if-opening", card = self.card(card)),
            Proviso::Downfall(seat) => {
                say!(words, "judge-if-first-out", name = self.name(seat), title = self.role(Role::President))
            }
            Proviso::FollowsLock => say!(words, "judge-if-locked"),
            Proviso::OneSuit => say!(words, "judge-if-one-suit"),
            Proviso::JustReceived => say!(words, "judge-if-received"),
        });
        answer.wider.iter().map(|wider| self.wider(wider, flag)).chain(provisos).collect()
    }

    /// The reason for a fault that the wider table mends. It leaves out the option, which that table's line names.
    pub(super) fn lack(&self, answer: &Answer) -> Option<String> {
        match answer.wider.as_ref().and(answer.here.last_step())?.verdict.0.err()? {
            Fault::Misshapen(_) => Some(say!(self.words, "verdict-no-runs-why")),
            Fault::Lacks(CardFault::NotInDeck(Rank::Joker)) => Some(String::new()),
            _ => None,
        }
    }

    fn wider(&self, Wider { changes, there, needs_wild_jokers, remedy }: &Wider, flag: &str) -> String {
        let adds = |option: &HouseRule| changes.iter().any(|change| change.option == option);
        let extras = match (adds(&JOKERS), adds(&RUNS)) {
            (true, true) => "both",
            (true, false) => "jokers",
            (false, _) => "runs",
        };
        let jokers = self.many(Rank::Joker);
        // Flags go on one command line, but at a prompt each is a command of its own.
        let joint = if flag.starts_with('-') { " " } else { ", " };
        let flags = changes.iter().map(|change| format!("{flag} {change}")).join(joint);
        let verdict =
            there.as_ref().and_then(|there| self.under(&there.rules).gist(there)).map(|(is_allowed, clause)| {
                let id = match (needs_wild_jokers, is_allowed) {
                    (true, true) => "judge-wider-wild-legal",
                    (true, false) => "judge-wider-wild-illegal",
                    (false, true) => "judge-wider-legal",
                    (false, false) => "judge-wider-illegal",
                };
                say!(self.words, id, clause, jokers = &jokers)
            });
        let remedy = there.as_ref().zip(remedy.as_ref()).map(|(there, change)| {
            say!(self.words, "judge-would-be-legal", rule = self.under(&there.rules).house_rule(change, flag))
        });
        sentences([
            say!(self.words, "judge-wider", extras, flags, jokers),
            verdict.unwrap_or_default(),
            remedy.unwrap_or_default(),
        ])
    }

    /// Whether the move in question goes on the play before it, and a clause that says so.
    fn gist(&self, judgement: &Judgement) -> Option<(bool, String)> {
        let step = judgement.step.as_ref()?;
        match (step.verdict.0, judgement.closing_play()) {
            (_, Some((last, _))) if !judgement.has_names => Some((false, self.nothing_goes_on(last))),
            (Ok(Legal::Play(play, _)), _) => Some((true, self.allowed(step, play))),
            (Ok(_), _) => None,
            (Err(fault), _) => Some((false, self.refused(step, fault).unwrap_or_else(|| self.fault(step, fault)).0)),
        }
    }
}
