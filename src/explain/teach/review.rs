//! The costliest moves of a night.

use crate::{
    explain::{Block, Page, Tone, Voice, Words, say, sentences},
    record::Record,
    teach::{Mistake, Review},
};

impl Words {
    /// Tells the `most` costliest moves, and what could not be looked at.
    pub(crate) fn review(&self, record: &Record, review: &Review, most: usize) -> Page {
        let (mut page, found) = (self.night_heading(record), review.mistakes.len());
        page.add(Block::Break);
        page.text(match review.weighed {
            0 => say!(self, "review-nothing"),
            count => sentences([
                say!(self, "review-weighed", count),
                say!(self, "review-found", count = found),
                if found > most { say!(self, "review-shown", count = most) } else { String::new() },
            ]),
        });
        for mistake in review.mistakes.iter().take(most) {
            page.append(self.mistake(record, mistake));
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
        let Mistake { round, line, seat, table, .. } = *mistake;
        let (voice, mut page) = (Voice::of_round(self, record, &record.rounds[round]), Page::default());
        let (name, cost) = (voice.name(seat), voice.places(mistake.cost));
        page.add(Block::Heading(say!(self, "review-move", round = round + 1, line, name, cost)));
        let cards = voice.hand(&voice.rules.shoe().cards_of(mistake.hand));
        let faced = match table.top {
            Some(top) => say!(self, "review-facing", name, cards, top = voice.top(top)),
            None => say!(self, "review-leading", name, cards),
        };
        let demand = table.demand.and(voice.wanted(&table)).map(|wanted| say!(self, "review-demand", wanted));
        let reversed = table.revolution.then(|| say!(self, "review-reversed"));
        let jack_back = table.jack_back.then(|| say!(self, "review-jack-back"));
        let lock = table.lock.suits().map(|suits| say!(self, "review-locked", suits = voice.suits(suits)));
        let may_fall = table.may_fall.map(|president| say!(self, "review-may-fall", name = voice.name(president)));
        let count = |rival| Some(format!("{} {}", voice.name(rival), table.left(rival)?));
        let counts: Option<Vec<_>> = (table.holding - seat).map(count).collect();
        let counts = counts.map(|counts| say!(self, "review-counts", counts = counts.join(", ")));
        page.line(
            1,
            Tone::Plain,
            sentences([Some(faced), demand, reversed, jack_back, lock, may_fall, counts].into_iter().flatten()),
        );
        page.line(1, Tone::Bad, say!(self, "review-played", name, played = voice.doing(&table, seat, mistake.played)));
        let better = say!(self, "review-better", better = voice.doing(&table, seat, mistake.better));
        page.line(1, Tone::Good, sentences([better, voice.reason(&table, seat, mistake.reason)]));
        page
    }
}
