//! The expert's rollout policy: the move that the network scores highest, with no search.

use super::{extractor::FeatureExtractor, network::Network, view::TurnView};
use crate::{
    cards::{Hand, Rank},
    game::{OpenRound, Play},
    rules::RuleSet,
};

/// Beyond any score that the network gives.
const SURE: f32 = 1_000.0;

/// The move that scores best, looking at the rivals' hands in a `sampled` deal if there is one.
pub(super) fn choose(network: &Network, turn: &TurnView<'_>, sampled: Option<&OpenRound>) -> Option<Play> {
    if turn.choices.len() == 1 {
        return turn.choices.nth(0);
    }
    let scorer = scorer(network, turn, sampled);
    let mut best = (if turn.choices.may_pass() { 0.0 } else { f32::MIN }, None);
    candidates(turn).for_each(|play| {
        let score = scorer(play);
        if score > best.0 {
            best = (score, Some(play));
        }
    });
    best.1.or_else(|| turn.pass_or(|| turn.choices.nth(0)))
}

/// How good each play looks. A pass would score 0.
#[inline(always)]
pub(super) fn scorer<'a>(
    network: &'a Network,
    turn: &'a TurnView<'a>,
    sampled: Option<&'a OpenRound>,
) -> impl Fn(Play) -> f32 {
    let extractor = FeatureExtractor::of(turn, sampled);
    let position_input = network.position_input(&extractor.position_features().values());
    move |play| {
        sure_score(turn, play)
            .unwrap_or_else(|| network.score(&network.units(position_input, &extractor.play_features(play).values())))
    }
}

/// Going out and being demoted are not left to the network, which has seen only two rule sets.
#[inline(always)]
pub(super) fn sure_score(turn: &TurnView<'_>, play: Play) -> Option<f32> {
    match play.cards == turn.hand {
        true => Some(if turn.round.demotes(turn.rules, play) { -SURE } else { SURE }),
        false => turn.leaves_only_demoting(play).then_some(-SURE),
    }
}

/// The plays that get a score: no set is split for a lead, and no wild stands in for a card in hand.
pub(super) fn candidates(turn: &TurnView<'_>) -> impl Iterator<Item = Play> {
    turn.choices.plays().filter(|&play| {
        let may_split = play.wilds == 0 && (!turn.leads() || play.rank == turn.round.power_rank(turn.rules));
        !play.is_declared() && (may_split || !turn.splits(play))
    })
}

/// The cards to give back: weak ones, and lone ones before those of a set.
pub(super) fn gift_back(rules: &RuleSet, hand: Hand, count: u8) -> Hand {
    let ranks = rules.ladder.all().size();
    (0..count).fold(Hand::EMPTY, |gift, _| {
        let rest = hand - gift;
        let worth = |&rank: &Rank| rules.ladder.strength(rank) + if rest.count(rank) > 1 { ranks / 2 } else { 0 };
        gift + rest.ranks().min_by_key(worth).into_iter().collect()
    })
}
