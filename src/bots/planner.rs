//! How the expert plays at a glance, which is how it expects to play the rest of a playout.

use super::{network::Network, outlook::Outlook, view::Glance};
use crate::{
    cards::{Hand, Rank},
    game::{Dealt, Play},
    rules::RuleSet,
};

/// Beyond any score that the network gives.
const SURE: f32 = 1_000.0;

pub(super) fn choose(glance: &Glance<'_>) -> Option<Play> {
    choose_by(Network::of(glance.rules), glance, None)
}

/// The move that scores best, given the deal that a playout has `imagined`, if any.
pub(super) fn choose_by(network: &Network, glance: &Glance<'_>, imagined: Option<&Dealt>) -> Option<Play> {
    if glance.choices.len() == 1 {
        return glance.choices.nth(0);
    }
    let scorer = scorer(network, glance, imagined);
    let mut best = (if glance.choices.may_pass() { 0.0 } else { f32::MIN }, None);
    candidates(glance).for_each(|play| {
        let score = scorer(play);
        if score > best.0 {
            best = (score, Some(play));
        }
    });
    best.1.or_else(|| glance.pass_or(|| glance.choices.nth(0)))
}

/// How good each play looks. A pass would score 0.
#[inline(always)]
pub(super) fn scorer<'a>(
    network: &'a Network,
    glance: &'a Glance<'a>,
    imagined: Option<&'a Dealt>,
) -> impl Fn(Play) -> f32 {
    let outlook = Outlook::of(glance, imagined);
    let ground = network.ground(&outlook.situation().values());
    move |play| {
        sure_score(glance, play)
            .unwrap_or_else(|| network.score(&network.units(ground, &outlook.merits(play).values())))
    }
}

/// Going out and being demoted are not left to the network, which has seen only two rule sets.
#[inline(always)]
pub(super) fn sure_score(glance: &Glance<'_>, play: Play) -> Option<f32> {
    match play.cards == glance.hand {
        true => Some(if glance.round.demotes(glance.rules, play) { -SURE } else { SURE }),
        false => glance.strands(play).then_some(-SURE),
    }
}

/// The plays that get a score: no set is split for a lead, and no wild stands in for a card in hand.
pub(super) fn candidates(glance: &Glance<'_>) -> impl Iterator<Item = Play> {
    glance.choices.plays().filter(|&play| {
        let may_split = play.wilds() == 0 && (!glance.leads() || play.rank == glance.round.two());
        !play.is_declared() && (may_split || !glance.splits(play))
    })
}

/// The cards to give back: weak ones, and lone ones before those of a set.
pub(super) fn spare(rules: &RuleSet, hand: Hand, count: u8) -> Hand {
    let ranks = rules.ladder.all().size();
    (0..count).fold(Hand::EMPTY, |gift, _| {
        let rest = hand - gift;
        let worth = |&rank: &Rank| rules.ladder.strength(rank) + if rest.count(rank) > 1 { ranks / 2 } else { 0 };
        gift + rest.ranks().min_by_key(worth).into_iter().collect()
    })
}
