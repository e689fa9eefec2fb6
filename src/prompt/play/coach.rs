//! The coach at a game against bots: a word after each round, a review, and another go from a slip.

use super::Match;
use crate::{
    explain::{Page, Tone, say, user_error},
    game::Player,
    prompt::Reply,
    teach::{Occasion, Praise, Review, Scope},
    text::excerpt,
};

const MISTAKES_SHOWN: usize = 3;

impl Match {
    fn human_players(&self) -> Vec<Player> {
        (0..self.lineup.humans.len()).map(Player).collect()
    }

    /// One thing that each human did well in a round that has just ended, and the costliest slip of all.
    pub(super) fn debrief(&mut self, round: usize) -> Page {
        let (words, record, players) = (&self.words, self.editor.record(), self.human_players());
        let praise: Vec<_> =
            players.iter().filter_map(|&human| Praise::of(record, self.editor.reports().get(round)?, human)).collect();
        let review = Review::of(record, &Scope { players, rounds: round..round + 1 }, 0, |_| ());
        let slip = review.mistakes.first();
        let praise = praise.into_iter().filter(|praise| slip.is_none_or(|slip| slip.occasion != praise.occasion));
        let mut page = Page(praise.flat_map(|praise| words.praise(record, &praise).0).collect());
        match slip {
            Some(slip) => page.append(words.slip(record, slip)),
            None if review.weighed > 0 => page.line(1, Tone::Good, say!(words, "debrief-no-slip")),
            None => {}
        }
        self.slip = slip.map(|slip| slip.occasion.clone()).filter(|_| !self.is_over());
        page.line(1, Tone::Plain, self.slip.as_ref().map(|_| say!(words, "debrief-retry")).unwrap_or_default());
        page
    }

    /// Answers `review`, which may be followed by a name or by a round's number. A round in play would give hands away.
    pub(super) fn review(&self, asked: &str) -> Result<Page, Reply> {
        let (words, record) = (&self.words, self.editor.record());
        let ended = self.editor.reports().len() - usize::from(!self.editor.is_between_rounds());
        let mut scope = Scope { players: self.human_players(), rounds: 0..ended };
        match (record.find_player(asked), asked.parse()) {
            _ if ended == 0 => return Err(Reply::refuse(say!(words, "play-nothing-to-review"))),
            _ if asked.is_empty() => {}
            (Some(player), _) => scope.players = vec![player],
            (None, Ok(number)) => scope.rounds = words.round_index(number, ended).map(|round| round..round + 1)?,
            _ => {
                let error =
                    user_error!(words, "hint-no-player", text = excerpt(asked), names = words.or(&record.names));
                return Err(error.into());
            }
        }
        Ok(words.review(record, &Review::of(record, &scope, 0, |_| ()), MISTAKES_SHOWN, false))
    }

    /// Takes back everything since the slip.
    pub(super) fn retry(&mut self) -> Result<Page, Reply> {
        let Some(Occasion { round, moment, .. }) = self.slip.take() else {
            return Err(Reply::refuse(say!(self.words, "play-nothing-to-retry")));
        };
        let is_later = |game: &Self| match game.editor.reports().get(round..) {
            Some([report]) => moment.is_none_or(|moment| report.moments.len() > moment),
            later => later.is_some_and(|later| !later.is_empty()),
        };
        while self.exchange.is_some() || is_later(self) {
            self.undo()?;
        }
        let mut page = Page::saying(say!(self.words, "play-retry", round = round + 1));
        // A round is not written until its gifts are made, and its seed deals it again.
        page.append(if moment.is_none() { self.deal()? } else { Page::default() });
        Ok(page)
    }
}
