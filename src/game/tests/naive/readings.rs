//! What some cards can be played as, whatever lies on the table.

use itertools::Itertools;

use super::{Card, Rules, Try};
use crate::cards::Rank::{self, GoldenAce, Joker, Two};

/// The rank that each card counts as: the same one for a set, and a stretch of the ladder for a run.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Reading(pub(crate) Vec<Rank>);

impl Reading {
    pub(crate) fn is_run(&self) -> bool {
        !self.0.iter().all_equal()
    }

    pub(super) fn is_set_of(&self, rank: Rank) -> bool {
        self.0.iter().all(|&own| own == rank)
    }

    pub(crate) fn count(&self) -> usize {
        self.0.len()
    }

    /// The rank of a set, or the one at the foot of a run. Only runs of one length meet, so either end would do.
    pub(crate) fn rank(&self) -> Rank {
        self.0[0]
    }
}

impl Rules {
    /// The readings in the order in which they are tried, or why there is none.
    pub(super) fn readings(&self, tried: &Try, is_reversed: bool) -> Result<Vec<Reading>, &'static str> {
        let cards = &tried.cards[..];
        let has_master = cards.iter().any(|&card| self.is_master(card));
        if cards.len() == 1 && has_master {
            return if tried.declared.is_some() { Err("bad-wild") } else { Ok(vec![Reading(vec![GoldenAce])]) };
        }
        if has_master && self.golden_ace != "with-aces" {
            return Err("golden-ace-alone");
        }
        if cards.len() > 1 && self.joker == "beats-all" && cards.iter().any(|card| card.face == Joker) {
            return Err("joker-alone");
        }
        let plain: Vec<_> = cards.iter().copied().filter(|&card| !self.is_wild(card)).collect();
        if plain.is_empty() {
            return Ok(vec![Reading(vec![self.rank_of_wilds(tried)?; cards.len()])]);
        }

        let mut readings = self.runs_of(&plain, cards.len());
        if !is_reversed {
            readings.reverse();
        }
        let face = plain[0].face;
        // No wild stands for a joker.
        if plain.iter().all(|card| card.face == face) && (face != Joker || plain.len() == cards.len()) {
            readings.insert(0, Reading(vec![face; cards.len()]));
        }
        if readings.is_empty() {
            return Err("mixed-ranks");
        }
        if let Some(declared) = tried.declared {
            let shown = plain.iter().filter(|card| card.face == declared).count();
            readings.retain(|reading| reading.0.iter().filter(|&&rank| rank == declared).count() > shown);
        }
        if readings.is_empty() { Err("bad-wild") } else { Ok(readings) }
    }

    fn rank_of_wilds(&self, tried: &Try) -> Result<Rank, &'static str> {
        let only_jokers = tried.cards.iter().all(|card| card.face == Joker);
        match tried.declared {
            None => Ok(if only_jokers { Joker } else { Two }),
            Some(rank) if self.ladder.contains(&rank) && (!only_jokers || self.joker == "any-card") => Ok(rank),
            Some(_) => Err("bad-wild"),
        }
    }

    /// The runs of some length that hold these cards, from the foot of the ladder up.
    fn runs_of(&self, plain: &[Card], length: usize) -> Vec<Reading> {
        let suits_fit = self.runs == "any" || self.runs == "suited" && plain.iter().map(|card| card.suit).all_equal();
        let has_twins = (1..plain.len()).any(|place| plain[..place].iter().any(|card| card.face == plain[place].face));
        if length < 3 || !suits_fit || has_twins {
            return Vec::new();
        }
        let runs = self.ladder.windows(length).filter(|ranks| plain.iter().all(|card| ranks.contains(&card.face)));
        runs.map(|ranks| Reading(ranks.to_vec())).collect()
    }
}
