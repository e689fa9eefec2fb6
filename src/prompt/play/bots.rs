//! The bots' moves, between one decision by a human and the next.

use super::{Match, OPENER_STREAM};
use crate::{
    cards::{Card, Cards, Move},
    explain::{Block, Page, Tone, say, sentences},
    game::{MoveList, Play, Referee, Round, Seat, SeatSet},
    prompt::{Draft, Reply},
    record::{Action, Entry, Remarks, RoundReport},
    teach::OwnedView,
};

/// Once every human is out, the bots play this many times faster.
const HASTE: u32 = 4;

impl Match {
    /// The seat on turn. Where the rules let several open, one is drawn at random.
    pub(super) fn on_turn(&self, draft: &Draft, round: &Round) -> Option<Seat> {
        let openers: Vec<_> = round.seats().filter(|&seat| round.may_open(seat)).collect();
        round.turn.or_else(|| openers.get(self.rng(draft.index, OPENER_STREAM).below(openers.len())).copied())
    }

    /// A human who could make four in a row out of turn.
    pub(super) fn jumper(&self, draft: &Draft, referee: &Referee) -> Option<Seat> {
        let mut others = referee.round.turn.map_or(SeatSet::EMPTY, |turn| self.humans(draft) - turn);
        others.find(|&seat| choices(referee, seat).plays().next().is_some())
    }

    /// The move of a bot that jumps in, or else of the one on `turn`.
    fn bot_move(&self, draft: &Draft, report: &RoundReport, turn: Seat) -> Option<(Seat, Option<Play>)> {
        let (Referee { round, rules, .. }, moments) = (report.referee.as_ref()?, report.moments.len());
        let mut rng = self.rng(draft.index, moments);
        let bot_at = |seat| Some((self.bot(draft, seat)?, OwnedView::of(draft.round(), report, moments, seat)?));
        for seat in (round.holding - turn).filter(|&seat| round.completion(rules, seat).is_some()) {
            if let Some((bot, owned)) = bot_at(seat)
                && let Some(play) = bot.jumps_in(&owned.view(), &mut rng)
            {
                return Some((seat, Some(play)));
            }
        }
        let (bot, owned) = bot_at(turn)?;
        Some((turn, bot.choose(&owned.view(), &mut rng)))
    }

    /// Whether a pass is made for a human. A script types its own, and with secret hands it would tell the others too much.
    fn passes_for(&self, referee: &Referee, human: Seat) -> bool {
        self.is_interactive && !self.is_secret() && choices(referee, human).moves().eq([None])
    }

    /// Lets the bots play until a human has something to decide, and narrates the moments after the `shown` ones.
    pub(super) fn advance(
        &mut self,
        mut draft: Draft,
        shown: usize,
        entry: &str,
        mut has_declined: bool,
    ) -> Result<Page, Reply> {
        let mut forced = Vec::new();
        loop {
            let report = draft.judge();
            let Some(referee) = report.referee.as_ref().filter(|_| !report.stopped) else { break };
            let Some(turn) = self.on_turn(&draft, &referee.round) else { break };
            if !std::mem::take(&mut has_declined) && self.jumper(&draft, referee).is_some() {
                break;
            }
            let (seat, play) = match self.bot_move(&draft, &report, turn) {
                Some(made) => made,
                None if self.passes_for(referee, turn) => {
                    forced.push(report.moments.len());
                    (turn, None)
                }
                None => break,
            };
            push_move(&mut draft, referee, seat, referee.round.move_for(&referee.rules, seat, play));
        }
        self.editor.commit(&self.words, &draft.record, entry)?;
        (self.decisions, self.refused) = (self.decisions + 1, None);
        let Some(story) = self.editor.story_of(&self.words, draft.index) else { return Ok(Page::default()) };
        let (report, mut page) = (story.report, Page::default());
        let humans = self.humans(&draft);
        for (index, moment) in report.moments.iter().enumerate().skip(shown) {
            let Some(step) = moment.step() else { continue };
            let is_forced = forced.contains(&index);
            if self.is_interactive && (is_forced || !humans.has(step.seat)) {
                let is_watched = step.before.holding - humans != step.before.holding;
                page.add(Block::Pause(self.lineup.pace / if is_watched { 1 } else { HASTE }));
            }
            let excuse = is_forced.then(|| say!(self.words, "play-forced-pass", name = story.voice.name(step.seat)));
            page.line(1, Tone::Plain, sentences([excuse.unwrap_or_default(), story.moment_text(moment)]));
        }
        if !report.played.is_empty() {
            let mut verdict = story.verdict(!self.is_over());
            let scores = if self.lineup.is_for_a_child && !self.is_over() { Page::default() } else { self.scores() };
            // The scores end with the winner of the match, who is not named twice.
            let told = scores.flat();
            verdict.0.retain(|block| !matches!(block, Block::Text { text, .. } if told.contains(text)));
            page.append(verdict);
            page.append(scores);
            page.append(self.debrief(draft.index));
        }
        Ok(page)
    }
}

pub(super) fn choices(referee: &Referee, seat: Seat) -> MoveList {
    MoveList::of(&referee.round, &referee.rules, seat, referee.known_hand(seat).unwrap_or_default())
}

/// Adds a legal move with the suits of the cards actually held, so that the rest of the hand keeps its suits.
pub(super) fn push_move(draft: &mut Draft, referee: &Referee, seat: Seat, mut tried: Move) {
    if let Move::Play { cards, .. } = &mut tried {
        *cards = take_cards(&referee.sure_cards(seat), cards).0;
    }
    draft.round_mut().entries.push(Entry::new(Action::Move(seat, tried), Remarks::default()));
}

/// Splits a hand into the cards that `wanted` describes, with their suits, and the rest.
pub(super) fn take_cards(hand: &[Card], wanted: &[Card]) -> (Cards, Cards) {
    let (mut taken, mut rest) = (Cards::default(), hand.to_vec());
    let (suited, plain): (Vec<&Card>, Vec<_>) = wanted.iter().partition(|card| card.suit().is_some());
    for card in suited.into_iter().chain(plain) {
        let fits = |held: &Card| held == card || card.suit().is_none() && held.rank() == card.rank();
        rest.iter().position(fits).into_iter().for_each(|place| taken.push(rest.remove(place)));
    }
    (taken, rest.into_iter().collect())
}
