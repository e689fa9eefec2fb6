//! The bots as a player asks for them.

use super::Bot;
use crate::rules::{Named, named};

named! { pub(crate) enum Difficulty { Easy, Normal, Hard } }

impl Difficulty {
    pub(crate) fn bot(self) -> Bot {
        match self {
            Self::Easy => Bot::Fickle,
            Self::Normal => Bot::Greedy,
            Self::Hard => Bot::Expert,
        }
    }

    pub(crate) fn of(bot: Bot) -> Option<Self> {
        Self::ALL.iter().copied().find(|difficulty| difficulty.bot() == bot)
    }
}
