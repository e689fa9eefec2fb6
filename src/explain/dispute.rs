//! The answer to a dispute.

use super::{Complaint, Language, Page, Refusal, Tone, Voice, Words, say, sentences};
use crate::{
    game::{Event, Fault, Seat, Step},
    record::Titles,
    rules::{Game, Named, Role, RuleSet},
    study::{Answer, BadQuestion, Hearing},
    text::{excerpt, fold_key},
};

/// How many other endings of a legal move are worth telling.
const MOST_VARIANTS: usize = 3;

impl Words {
    pub(crate) fn answer(&self, answer: &Answer, titles: &Titles) -> Page {
        let Answer { here, flips, variants, other_games } = answer;
        let mut page = self.with_voice(here, titles, |voice| voice.hearing(here));
        let mut aside = |text: String| page.line(1, Tone::Faint, text);
        if !flips.is_empty() {
            let id = if here.is_legal() { "judge-would-be-illegal" } else { "judge-would-be-legal" };
            aside(say!(self, id, changes = self.or(flips.iter().map(ToString::to_string))));
        }
        let mut endings: Vec<(String, Vec<String>)> = Vec::new();
        for (change, there) in variants {
            let ending = self.with_voice(there, titles, |voice| voice.sequel(here, there));
            match endings.iter_mut().find(|(known, _)| *known == ending) {
                Some((_, changes)) => changes.push(change.to_string()),
                None => endings.push((ending, vec![change.to_string()])),
            }
        }
        for (text, changes) in endings.into_iter().take(MOST_VARIANTS) {
            aside(say!(self, "judge-otherwise", changes = self.or(changes), text = text));
        }
        for there in other_games.iter().filter(|there| there.rule().is_some()) {
            aside(self.with_voice(there, titles, |voice| voice.second_opinion(here, there)));
        }
        aside(self.with_voice(here, titles, |voice| match here.gift {
            Some(_) => say!(self, "judge-gift-table", game = voice.game(), players = here.round.players),
            None => say!(self, "judge-table", game = voice.game(), names = voice.names.join(", ")),
        }));
        page
    }

    /// The people of a gift have no names, so they go by their titles.
    fn with_voice<T>(&self, hearing: &Hearing, titles: &Titles, speak: impl FnOnce(&Voice<'_>) -> T) -> T {
        let voice = Voice::of_rules(self, &hearing.rules, titles);
        let roles: Vec<_> = hearing.roles.iter().map(|&role| voice.role(role)).collect();
        let names = if hearing.names.is_empty() { &roles } else { &hearing.names };
        speak(&Voice { names: names.iter().map(String::as_str).collect(), ..voice })
    }

    /// A role by its id, or by its title in any game and language.
    pub(crate) fn read_role(&self, typed: &str, titles: &Titles) -> Result<Role, Complaint> {
        let titled = |words: &Words| {
            Game::ALL.iter().map(|&game| RuleSet::new(game)).find_map(|rules| {
                let voice = Voice::of_rules(words, &rules, titles);
                Role::ALL.iter().copied().find(|&role| fold_key(&voice.role(role)) == fold_key(typed))
            })
        };
        let by_title = || titled(self).or_else(|| Language::ALL.iter().find_map(|&other| titled(&Words::new(other))));
        Role::from_id(typed).or_else(by_title).ok_or_else(|| Complaint {
            cause: say!(self, "judge-bad-role", text = excerpt(typed)),
            fix: say!(self, "judge-bad-role-fix", roles = self.and(Role::IDS)),
        })
    }

    pub(crate) fn bad_question(&self, rules: &RuleSet, error: &BadQuestion) -> Complaint {
        match error {
            BadQuestion::Cards(error) => self.notation_error(error),
            BadQuestion::Table(text) => Complaint {
                cause: say!(self, "judge-bad-players", text = text),
                fix: say!(self, "judge-bad-players-fix", most = rules.most_players()),
            },
            BadQuestion::Stranger { name, table } => Complaint {
                cause: say!(self, "judge-stranger", name = name),
                fix: say!(self, "judge-stranger-fix", names = self.and(table)),
            },
            BadQuestion::Namesakes(one, other) => Complaint {
                cause: say!(self, "judge-namesakes", one = one, other = other),
                fix: say!(self, "judge-namesakes-fix"),
            },
            BadQuestion::Hand(lack) => {
                let (fault, fix) = Voice::of_rules(self, rules, &Titles::default()).lack(Seat::default(), *lack);
                Complaint { cause: say!(self, "judge-bad-hand", fault = fault), fix }
            }
        }
    }
}

impl Voice<'_> {
    fn hearing(&self, hearing: &Hearing) -> Page {
        let (words, round) = (self.words, &hearing.round);
        let mut page = Page::default();
        let rule = hearing.rule().map(|rule| format!("[{rule}]")).unwrap_or_default();
        match (self.objection_in(hearing), &hearing.step, &hearing.gift) {
            (Some(refusal), ..) => {
                page.line(0, Tone::Bad, sentences([say!(words, "move-illegal", fault = refusal.headline), rule]));
                if !hearing.trick_is_legal() {
                    page.line(1, Tone::Plain, say!(words, "judge-earlier", number = hearing.earlier.len()));
                }
                page.line(1, Tone::Plain, refusal.reason);
                if let (Some(step), Some(Err(fault))) = (&hearing.step, hearing.deeper.map(|verdict| verdict.0)) {
                    page.line(1, Tone::Plain, say!(words, "judge-also", fault = self.fault(step, fault).0));
                }
                page.line(1, Tone::Plain, refusal.help);
            }
            (None, Some(step), _) => {
                page.line(0, Tone::Good, sentences([say!(words, "judge-legal", text = self.act(step)), rule]));
                page.line(1, Tone::Plain, self.consequences(step));
            }
            (None, None, Some(gift)) => {
                page.line(0, Tone::Good, sentences([say!(words, "judge-legal", text = self.gift(gift)), rule]))
            }
            (None, None, None) if hearing.earlier.is_empty() => {
                page.line(0, Tone::Strong, sentences(["first-lead", "later-lead"].map(|name| self.option_named(name))));
            }
            (None, None, None) => {
                page.line(0, Tone::Strong, self.whose_turn(round));
                if let Some(step) = hearing.last_step() {
                    let is_news = |event: &Event| !matches!(event, Event::TrickClosed(_) | Event::RoundOver);
                    page.line(1, Tone::Plain, sentences([self.act(step), self.some_consequences(step, is_news)]));
                }
                page.line(
                    1,
                    Tone::Plain,
                    round
                        .turn
                        .zip(hearing.held)
                        .map(|(seat, held)| self.options(round, seat, held))
                        .unwrap_or_default(),
                );
            }
        }
        if let Some(seat) = round.turn.filter(|_| !tells_the_turn(hearing)) {
            page.line(1, Tone::Plain, say!(words, "judge-next", name = self.name(seat)));
        }
        for ruling in hearing.rulings() {
            page.line(1, Tone::Faint, say!(words, "judge-ruling", text = self.ruling(ruling)));
        }
        page
    }

    /// What is wrong with the last move heard, or with the gift.
    fn objection_in(&self, hearing: &Hearing) -> Option<Refusal> {
        let of_move = hearing.last_step().and_then(|step| self.refusal(step));
        of_move.or_else(|| self.gift_refusal(hearing.gift.as_ref()?))
    }

    /// What would follow from a legal move `there`, and does not `here`.
    fn sequel(&self, here: &Hearing, there: &Hearing) -> String {
        let usual = here.last_step().map(Step::events).unwrap_or_default();
        let told = there.last_step().map(|step| self.some_consequences(step, |event| !usual.contains(event)));
        told.filter(|told| !told.is_empty()).unwrap_or_else(|| self.whose_turn(&there.round))
    }

    fn second_opinion(&self, here: &Hearing, there: &Hearing) -> String {
        let (words, game) = (self.words, self.game());
        let is_same =
            here.rule() == there.rule() && here.is_legal() == there.is_legal() && here.outcome() == there.outcome();
        match self.objection_in(there) {
            _ if is_same => say!(words, "judge-other-game-same", game = game),
            Some(refusal) => say!(words, "judge-other-game-illegal", game = game, text = refusal.headline),
            None => {
                let told =
                    there.last_step().map(|step| self.step(step)).or(there.gift.as_ref().map(|gift| self.gift(gift)));
                let asks_whose_turn = here.step.is_none() && here.gift.is_none() && here.is_legal();
                let id = if asks_whose_turn { "judge-other-game" } else { "judge-other-game-legal" };
                say!(words, id, game = game, text = told.unwrap_or_default())
            }
        }
    }
}

/// Whether the verdict itself says who is next.
fn tells_the_turn(hearing: &Hearing) -> bool {
    let Some(step) = hearing.last_step() else { return false };
    let names_a_player = |event: &Event| matches!(event, Event::TrickClosed(_) | Event::Demanded(_));
    match step.verdict.0 {
        Err(Fault::RoundOver | Fault::NoCardsLeft) => false,
        Err(fault) => fault.is_about_turn(),
        Ok(_) => hearing.step.is_none() || step.events().iter().any(names_a_player),
    }
}
