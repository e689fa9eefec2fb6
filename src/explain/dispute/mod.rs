//! The answer to a dispute: the verdict, one reason, what to do, how others play it, and what was assumed.

mod doubts;
mod elsewhere;
mod impersonal;
mod infer;
mod provisos;

use super::{Page, Refusal, Tone, Voice, Words, say, sentences};
use crate::{
    dispute::{Answer, Judgement, Wording},
    game::{Event, Step},
    record::Titles,
    rules::{FIRST_LEAD, LATER_LEAD, RuleId},
};

/// How much an answer says of rulings and of other tables.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Detail {
    /// One line at most.
    Brief,
    Full,
}

impl Words {
    /// `flag` is what comes before `OPTION=VALUE` where the answer is read, such as `--set`.
    pub(crate) fn answer(&self, answer: &Answer, titles: &Titles, detail: Detail, flag: &str) -> Page {
        self.with_voice(&answer.here, titles, |voice| {
            let mut page = voice.judgement(answer);
            let mut asides = voice.provisos(answer, flag);
            match detail {
                Detail::Brief if asides.is_empty() => asides.push(voice.main_aside(answer, flag)),
                Detail::Brief => {}
                Detail::Full => asides.extend(voice.all_asides(answer, flag)),
            }
            for aside in asides.into_iter().chain([voice.assumptions(answer)]) {
                page.line(1, Tone::Faint, aside);
            }
            page
        })
    }

    /// The people of a gift have no names, so they go by their titles.
    fn with_voice<T>(&self, judgement: &Judgement, titles: &Titles, speak: impl FnOnce(&Voice<'_>) -> T) -> T {
        let voice = Voice::of_rules(self, &judgement.rules, titles);
        let roles: Vec<_> = judgement.roles.iter().map(|&role| voice.role(role)).collect();
        let names = if judgement.names.is_empty() { &roles } else { &judgement.names };
        speak(&Voice { names: names.iter().map(String::as_str).collect(), ..voice })
    }

    /// The first line: a yes or a no that fits the question, then the `clause` that says what is so.
    fn headline(&self, wording: Option<Wording>, rule: RuleId, is_legal: bool, clause: String) -> Page {
        let id = match (wording.unwrap_or_default(), is_legal) {
            (Wording::Statement, true) => "verdict-legal",
            (Wording::Statement, false) => "verdict-illegal",
            (Wording::Comparison, true) if matches!(rule, RuleId::Equal | RuleId::Lower) => "verdict-no-but-legal",
            (Wording::Positive | Wording::Comparison, true) => "verdict-yes",
            (Wording::Positive | Wording::Comparison, false) => "verdict-no",
            (Wording::Negative, true) => "verdict-yes-legal",
            (Wording::Negative, false) => "verdict-no-illegal",
            (Wording::Forbidden, true) => "verdict-no-legal",
            (Wording::Forbidden, false) => "verdict-yes-illegal",
        };
        Page::of(0, if is_legal { Tone::Good } else { Tone::Bad }, say!(self, id, clause))
    }
}

impl Voice<'_> {
    fn judgement(&self, answer: &Answer) -> Page {
        let (words, judgement, wording) = (self.words, &answer.here, answer.wording);
        // A joker or a run that the rules lack is the whole answer, wherever it lies in the trick.
        let step = if answer.wider.is_some() { judgement.last_step() } else { judgement.step.as_ref() };
        let impersonal = step.filter(|_| !judgement.has_names);
        if let Some(page) = impersonal.and_then(|step| self.about_cards(answer, step)) {
            return page;
        }
        let mut lines = Vec::new();
        let mut page = match (self.objection_in(judgement).zip(judgement.rule()), &judgement.step, &judgement.gift) {
            (Some((refusal, rule)), ..) => {
                let earlier = (!judgement.trick_is_legal())
                    .then(|| say!(words, "judge-earlier", number = judgement.earlier.len()));
                let verdict_on_turn =
                    judgement.step.as_ref().zip(judgement.verdict_on_turn.and_then(|verdict| verdict.0.err()));
                let also =
                    verdict_on_turn.map(|(step, fault)| say!(words, "judge-also", fault = self.fault(step, fault).0));
                let (reason, help) =
                    self.lack(answer).map_or((refusal.reason, refusal.help), |lack| (lack, String::new()));
                lines.extend([earlier.unwrap_or_default(), reason, help, also.unwrap_or_default()]);
                words.headline(wording, rule, false, refusal.headline)
            }
            (None, Some(step), _) => {
                let ended = self.ended_before(judgement, step);
                let id = if ended.is_some() { "judge-legal-lead" } else { "judge-legal" };
                lines.extend([ended.unwrap_or_default(), self.other_readings(step), self.consequences(step)]);
                let is_yes = matches!(wording, Some(Wording::Positive));
                Page::of(0, Tone::Good, say!(words, if is_yes { "judge-yes" } else { id }, text = self.act(step)))
            }
            (None, None, Some(gift)) => Page::of(0, Tone::Good, say!(words, "judge-legal", text = self.gift(gift))),
            (None, None, None) => return self.turn_in(judgement),
        };
        lines.into_iter().for_each(|line| page.line(1, Tone::Plain, line));
        page
    }

    /// Why a play that was put after some others is a lead.
    fn ended_before(&self, judgement: &Judgement, step: &Step) -> Option<String> {
        let closed = step.before.closed.filter(|_| step.played.is_some())?;
        let top = judgement.closing_play().map(|(play, _)| self.the_shaped(play.shape, play.rank, play.count));
        let ended = top.map(|top| say!(self.words, "judge-had-ended", play = top));
        Some(sentences([ended.unwrap_or_default(), self.closed(&step.before, closed)]))
    }

    /// Who plays or leads, where no move is in question.
    fn turn_in(&self, judgement: &Judgement) -> Page {
        let Some(step) = judgement.last_step() else {
            return Page::of(0, Tone::Strong, sentences([self.option(&FIRST_LEAD), self.option(&LATER_LEAD)]));
        };
        let mut page = Page::of(0, Tone::Strong, self.whose_turn(&judgement.round));
        let is_news = |event: &Event| !matches!(event, Event::TrickClosed(_) | Event::RoundOver);
        page.line(1, Tone::Plain, sentences([self.act(step), self.some_consequences(step, is_news)]));
        if let Some((seat, held)) = judgement.round.turn.zip(judgement.held) {
            page.line(1, Tone::Plain, self.options(&judgement.round, seat, held));
        }
        page
    }

    /// What is wrong with the last move heard, or with the gift.
    fn objection_in(&self, judgement: &Judgement) -> Option<Refusal> {
        let of_move = judgement.last_step().and_then(|step| self.refusal(step));
        of_move.or_else(|| self.gift_refusal(judgement.gift.as_ref()?))
    }

    /// The last line: the game, the table and the move as they were understood, so that a misreading shows.
    fn assumptions(&self, Answer { here, wording, is_an_example, .. }: &Answer) -> String {
        let (words, game) = (self.words, self.game());
        let rule = here.rule().map(|rule| format!("[{rule}]")).unwrap_or_default();
        if here.gift.is_some() || wording.is_some() && !here.has_names {
            let moves: Vec<_> = here.asked.iter().map(|tried| self.typed(tried)).collect();
            let id = if *is_an_example { "judge-for-example" } else { "judge-read-as" };
            let read = wording.map(|_| say!(words, id, short = moves.join(" / "))).unwrap_or_default();
            return sentences([say!(words, "judge-table-size", game, players = here.round.players), read, rule]);
        }
        let tried = here
            .step
            .as_ref()
            .map(|step| say!(words, "judge-move", name = self.name(step.seat), typed = self.typed(&step.tried)));
        let next = here.round.turn.map(|seat| say!(words, "judge-next", name = self.name(seat)));
        let table = say!(words, "judge-table", game, names = self.names.join(", "));
        sentences([table, tried.unwrap_or_default(), next.unwrap_or_default(), rule])
    }
}
