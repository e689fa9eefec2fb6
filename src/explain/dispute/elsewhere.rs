//! The rulings that an answer rests on, and how other tables would see it.

use itertools::Itertools;

use crate::{
    cards::Deck,
    dispute::{Answer, Judgement},
    explain::{Voice, say, sentences},
    game::Step,
    rules::{
        Change, DECK, EIGHT_CLOSES, GOLDEN_ACE, HouseRule, JACK_BACK, JOKERS, MORE_CARDS, PACKS, REVOLUTION, RuleId,
        SUIT_LOCK, TRICK_ENDS,
    },
};

/// How many other endings of a legal move are worth telling.
const MOST_VARIANTS: usize = 3;
/// How many of the rarer house rules the full answer tells of. The brief one tells of none.
const MOST_RARE: usize = 2;

/// House rules that few tables have, though they bear on very many questions.
const RARE: [(&HouseRule, &[&str]); 8] = [
    (&TRICK_ENDS, &["all-passed"]),
    (&GOLDEN_ACE, &["on-singles"]),
    (&REVOLUTION, &["with-runs"]),
    (&PACKS, &["2"]),
    (&MORE_CARDS, &["true"]),
    (&SUIT_LOCK, &["true"]),
    (&EIGHT_CLOSES, &["sets", "always"]),
    (&JACK_BACK, &["true"]),
];

fn is_rare(change: &Change) -> bool {
    RARE.iter().any(|(option, values)| *option == change.option && values.contains(&&*change.value))
}

/// The common changes among some, or else the rare ones. Taking the question's cards out of the deck is neither.
fn worth_telling(changes: &[(Change, Judgement)], rare: bool) -> impl Iterator<Item = &(Change, Judgement)> {
    changes.iter().filter(move |(change, there)| {
        let is_smaller_deck = there.rules.deck == Deck::French32 && *change.option == DECK;
        let has_no_jokers = *change.option == JOKERS && !there.rules.has_jokers();
        is_rare(change) == rare && !is_smaller_deck && !has_no_jokers
    })
}

impl Voice<'_> {
    /// The one thing most worth knowing: a ruling, or else a house rule that would allow a refused move.
    pub(super) fn main_aside(&self, answer: &Answer, flag: &str) -> String {
        let (words, here, rulings) = (self.words, &answer.here, answer.here.rulings());
        let is_a_reading =
            |change: &&Change| rulings.iter().any(|ruling| ruling.other_reading().as_ref() == Some(change));
        let flips = || worth_telling(&answer.flips, false).map(|(change, _)| change);
        let usual = flips().next().filter(|_| !here.is_legal());
        let aside = match (flips().find(is_a_reading), rulings.first(), usual) {
            (Some(change), ..) => say!(words, "judge-our-reading", rule = self.house_rule(change, flag)),
            (None, Some(ruling), _) => self.our_ruling(self.book_line(&format!("ruling-{ruling}"))),
            (None, None, Some(change)) => say!(words, "judge-would-be-legal", rule = self.house_rule(change, flag)),
            (None, None, None) => String::new(),
        };
        // Someone who named no game may be playing the other one.
        let differs = |there: &&Judgement| {
            let is_after_the_trick = answer.wording.is_some() && here.closing_play().is_some();
            answer.game_is_assumed
                && !is_after_the_trick
                && there.is_legal() != here.is_legal()
                && there.rule() != Some(RuleId::NotInDeck)
        };
        let other_game = answer.other_games.iter().find(differs).map(|there| {
            let refused = if there.is_out_of_turn() { "judge-other-turn-in" } else { "judge-illegal-in" };
            let id = if there.is_legal() { "judge-legal-in" } else { refused };
            say!(words, id, game = self.under(&there.rules).game())
        });
        sentences([other_game.unwrap_or_default(), aside])
    }

    pub(super) fn all_asides(&self, answer: &Answer, flag: &str) -> Vec<String> {
        let (words, Answer { here, flips, variants, other_games, .. }) = (self.words, answer);
        let mut asides: Vec<_> =
            here.rulings().into_iter().map(|ruling| self.our_ruling(self.ruling(ruling))).collect();
        let is_told =
            |change: &Change| answer.wider.iter().flat_map(|it| &it.changes).any(|it| it.option == change.option);
        let flips_of = |rare| worth_telling(flips, rare).filter(|(change, _)| !is_told(change));
        let rare = flips_of(true).filter(|(change, _)| flips_of(false).all(|(other, _)| other.option != change.option));
        let rare = rare.unique_by(|(change, _)| change.option.name).take(MOST_RARE);
        asides.extend(flips_of(false).chain(rare).map(|(change, there)| {
            let refused = if there.is_out_of_turn() { "judge-would-be-other-turn" } else { "judge-would-be-illegal" };
            let id = if there.is_legal() { "judge-would-be-legal" } else { refused };
            say!(words, id, rule = self.house_rule(change, flag))
        }));
        asides.extend(worth_telling(variants, false).take(MOST_VARIANTS).map(|(change, there)| {
            let ending = self.under(&there.rules).what_follows(here, there);
            say!(words, "judge-otherwise", rule = self.house_rule(change, flag), text = ending)
        }));
        let opinion = |there| words.with_voice(there, self.titles, |voice| voice.second_opinion(here, there));
        asides.extend(other_games.iter().filter(|there| there.rule().is_some()).map(opinion));
        asides
    }

    fn our_ruling(&self, text: String) -> String {
        say!(self.words, "judge-ruling", text = self.after_a_colon(text))
    }

    /// What would follow from a legal move `there`, and does not `here`.
    fn what_follows(&self, here: &Judgement, there: &Judgement) -> String {
        let usual = here.last_step().map(Step::events).unwrap_or_default();
        let told = there.last_step().map(|step| self.some_consequences(step, |event| !usual.contains(event)));
        told.filter(|told| !told.is_empty()).unwrap_or_else(|| self.whose_turn(&there.round))
    }

    fn second_opinion(&self, here: &Judgement, there: &Judgement) -> String {
        let (words, game) = (self.words, self.game());
        let is_same =
            here.rule() == there.rule() && here.is_legal() == there.is_legal() && here.outcome() == there.outcome();
        match self.objection_in(there) {
            _ if is_same => say!(words, "judge-other-game-same", game),
            Some(refusal) => say!(words, "judge-other-game-illegal", game, text = refusal.headline),
            None => {
                let told =
                    there.last_step().map(|step| self.step(step)).or(there.gift.as_ref().map(|gift| self.gift(gift)));
                let asks_whose_turn = here.step.is_none() && here.gift.is_none() && here.is_legal();
                let id = if asks_whose_turn { "judge-other-game" } else { "judge-other-game-legal" };
                say!(words, id, game, text = told.unwrap_or_default())
            }
        }
    }
}
