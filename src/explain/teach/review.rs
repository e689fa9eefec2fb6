//! The costliest decisions of a night, and a word on one round.

use crate::{
    bots::Choice,
    explain::{Block, Page, Tone, Voice, Words, say, sentences},
    record::Record,
    teach::{Mistake, Occasion, Praise, Review},
};

impl Words {
    /// Tells the `most` costliest decisions, and what could not be looked at.
    pub(crate) fn review(&self, record: &Record, review: &Review, most: usize, has_figures: bool) -> Page {
        let (mut page, found) = (Page::default(), review.mistakes.len());
        page.text(match (review.weighed, review.gifts_weighed) {
            (0, 0) => say!(self, "review-nothing"),
            (count, gifts) => sentences([
                if gifts == 0 {
                    say!(self, "review-weighed", count)
                } else {
                    say!(self, "review-weighed-gifts", count, gifts)
                },
                say!(self, "review-found", count = found),
                if found > most { say!(self, "review-shown", count = most) } else { String::new() },
            ]),
        });
        for mistake in review.mistakes.iter().take(most) {
            page.append(self.mistake(record, mistake));
            if has_figures {
                let cost = self.voice_at(record, &mistake.occasion).places(mistake.cost);
                page.line(1, Tone::Faint, say!(self, "review-cost", cost));
            }
        }
        let rounds = |rounds: &[usize]| {
            let numbers = self.and(rounds.iter().map(|index| (index + 1).to_string()));
            say!(self, "review-rounds", count = rounds.len(), numbers)
        };
        let unknown = review
            .unknown
            .iter()
            .map(|(player, unseen)| say!(self, "review-unknown", name = record.name(*player), rounds = rounds(unseen)));
        let cut_short =
            (!review.cut_short.is_empty()).then(|| say!(self, "review-cut-short", rounds = rounds(&review.cut_short)));
        let caveat = (found > 0).then(|| say!(self, "review-caveat"));
        let notes: Vec<_> = unknown.chain(cut_short).chain(caveat).collect();
        if !notes.is_empty() {
            page.add(Block::Break);
        }
        notes.into_iter().for_each(|note| page.line(0, Tone::Faint, note));
        page
    }

    pub(crate) fn mistake(&self, record: &Record, mistake: &Mistake) -> Page {
        let Occasion { round, line, seat, table, made, .. } = mistake.occasion;
        let (voice, mut page) = (self.voice_at(record, &mistake.occasion), Page::default());
        let (name, margin) = (voice.name(seat), say!(self, format!("review-{}", mistake.margin)));
        page.add(Block::Heading(say!(self, "review-move", round = round + 1, line, name, margin)));
        let demand = table.demand.and(voice.wanted(&table)).map(|wanted| say!(self, "review-demand", wanted));
        let reversed = table.revolution.then(|| say!(self, "review-reversed"));
        let jack_back = table.jack_back.then(|| say!(self, "review-jack-back"));
        let lock = table.lock.suits().map(|suits| say!(self, "review-locked", suits = voice.suits(suits)));
        let may_fall = table.may_fall.map(|president| say!(self, "review-may-fall", name = voice.name(president)));
        let count = |rival| Some(format!("{} {}", voice.called(rival), table.left(rival)?));
        let counts: Option<Vec<_>> = (table.holding - seat).map(count).collect();
        let counts = counts.map(|counts| say!(self, "review-counts", counts = counts.join(", ")));
        let more = [demand, reversed, jack_back, lock, may_fall, counts].into_iter().flatten();
        let more = more.filter(|_| !matches!(made, Choice::Gift(_)));
        page.line(1, Tone::Plain, sentences([voice.situation(&mistake.occasion)].into_iter().chain(more)));
        page.line(1, Tone::Bad, voice.chose(&mistake.occasion));
        page.line(1, Tone::Good, voice.better(mistake));
        page
    }

    pub(crate) fn praise(&self, record: &Record, Praise { occasion, reason }: &Praise) -> Page {
        let voice = self.voice_at(record, occasion);
        let why = voice.reason(&occasion.table, occasion.seat, *reason);
        let told = [say!(self, "debrief-praise"), voice.situation(occasion), voice.chose(occasion), why];
        Page::of(1, Tone::Good, sentences(told))
    }

    /// A round's costliest mistake, in one paragraph.
    pub(crate) fn slip(&self, record: &Record, mistake @ Mistake { occasion, .. }: &Mistake) -> Page {
        let voice = self.voice_at(record, occasion);
        let heading = if self.audience.is_child { say!(self, "debrief-tip") } else { say!(self, "debrief-slip") };
        let told =
            [heading, voice.after_a_colon(voice.situation(occasion)), voice.chose(occasion), voice.better(mistake)];
        Page::of(1, Tone::Warning, sentences(told))
    }

    fn voice_at<'a>(&'a self, record: &'a Record, occasion: &Occasion) -> Voice<'a> {
        Voice::of_round(self, record, &record.rounds[occasion.round])
    }
}

impl Voice<'_> {
    fn situation(&self, Occasion { seat, hand, table, made, .. }: &Occasion) -> String {
        let (words, name, cards) = (self.words, self.name(*seat), self.hand(&self.rules.shoe().cards_of(*hand)));
        match (made, table.top) {
            (Choice::Gift(_), _) => say!(words, "review-giving", name, cards),
            (_, Some(top)) => say!(words, "review-facing", name, cards, top = self.top(top)),
            (_, None) => say!(words, "review-leading", name, cards),
        }
    }

    fn chose(&self, Occasion { seat, table, made, .. }: &Occasion) -> String {
        say!(self.words, "review-played", name = self.name(*seat), played = self.doing(table, *seat, *made))
    }

    fn better(&self, Mistake { occasion: Occasion { seat, table, .. }, better, reason, plan, .. }: &Mistake) -> String {
        let advice = say!(self.words, "review-better", better = self.doing(table, *seat, *better));
        sentences([advice, self.grounds(table, *seat, *reason, plan)])
    }
}
