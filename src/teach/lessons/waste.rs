//! Legal answers that throw strong cards away, and so earn no praise.

use super::{Exercise, LEARNER, Response, Task};
use crate::{
    cards::{Cards, Move, Rank},
    game::Play,
    rules::Ladder,
};

/// A card is plainly stronger than another from this many ranks above it.
const PLAIN_GAP: u32 = 4;
/// With so few ranks in one's own hand, or cards in another's, a strong card may be the way to win.
const ENDGAME: u8 = 2;

impl Exercise {
    /// The cheaper answer, if a right one is plainly wasteful.
    pub(crate) fn thriftier(&self, response: &Response) -> Option<Response> {
        match response {
            _ if self.is_on_tactics() => None,
            Response::Gift(cards) => self.thriftier_gift(cards),
            Response::Move(tried) => self.thriftier_play(tried),
            _ => None,
        }
    }

    fn thriftier_gift(&self, given: &Cards) -> Option<Response> {
        let (ladder, solution) = (&self.scene.rules().ladder, self.solution()?);
        let Response::Gift(weakest) = &solution else { return None };
        let parted_with = ladder.highest(given.hand().saturating_sub(weakest.hand()).ranks())?;
        let kept = ladder.lowest(weakest.hand().saturating_sub(given.hand()).ranks())?;
        is_plainly_stronger(ladder, parted_with, kept).then_some(solution)
    }

    fn thriftier_play(&self, tried: &Move) -> Option<Response> {
        let (scene, hand) = (&self.scene, self.scene.hand(LEARNER));
        let (round, rules) = (scene.round(), scene.rules());
        let (ladder, powers) = (round.ladder(rules), round.powers(rules));
        let played = scene.trial(LEARNER, tried).played.filter(|&play| !self.is_endgame(play))?;
        let best_card = |play: Play| ladder.highest(play.cards.ranks());
        let cost = |play: Play| best_card(play).map(|rank| ladder.strength(rank));
        let has_a_power = |play: Play| !play.cards.among(powers.wild | powers.cuts | powers.beats_anything).is_empty();

        // To be plainly better, a play sheds as many cards, breaks up no set and runs no risk.
        let is_sound = |&play: &Play| {
            let is_safe = self.risk(&scene.trial(LEARNER, &scene.move_for(LEARNER, Some(play)))).is_none();
            play.count >= played.count && hand.among(play.cards.ranks()) == play.cards && is_safe
        };
        let right = self.right_moves().into_iter().flatten();
        let cheaper: Vec<_> = right.filter(|&play| cost(play) < cost(played)).filter(is_sound).collect();
        let cheapest = cheaper.iter().copied().min_by_key(|&play| cost(play))?;
        // Going above the table and not just matching it is a fair choice.
        let only_matches = cheaper.iter().all(|play| round.top.is_some_and(|top| top.rank == play.rank));
        let is_wasteful = has_a_power(played) && !has_a_power(cheapest)
            || !only_matches && is_plainly_stronger(ladder, best_card(played)?, best_card(cheapest)?);
        is_wasteful.then(|| Response::Move(scene.move_for(LEARNER, Some(cheapest))))
    }

    /// Only a whole round has one: the small hand of any other lesson stands for a full one.
    fn is_endgame(&self, play: Play) -> bool {
        let round = self.scene.round();
        let ranks_left = self.scene.hand(LEARNER).saturating_sub(play.cards).ranks().size();
        let is_nearly_out = |seat| round.left(seat).is_some_and(|left| left <= ENDGAME);
        self.task == Task::Round && (ranks_left <= ENDGAME.into() || { round.holding }.any(is_nearly_out))
    }
}

/// Whether `rank` is in the top half of the ladder, and well above `other`.
fn is_plainly_stronger(ladder: &Ladder, rank: Rank, other: Rank) -> bool {
    ladder.above(rank).size() <= ladder.below(rank).size()
        && ladder.strength(rank) >= ladder.strength(other) + PLAIN_GAP
}
