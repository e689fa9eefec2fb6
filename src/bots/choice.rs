//! What a player decides.

use crate::{cards::Hand, game::Play};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Choice {
    Play(Play),
    Pass,
    Gift(Hand),
}

impl Choice {
    pub(crate) fn play(self) -> Option<Play> {
        if let Self::Play(play) = self { Some(play) } else { None }
    }

    /// The cards that leave the hand.
    pub(crate) fn cards(self) -> Hand {
        match self {
            Self::Play(play) => play.cards,
            Self::Pass => Hand::EMPTY,
            Self::Gift(cards) => cards,
        }
    }
}

impl From<Option<Play>> for Choice {
    fn from(play: Option<Play>) -> Self {
        play.map_or(Self::Pass, Self::Play)
    }
}
