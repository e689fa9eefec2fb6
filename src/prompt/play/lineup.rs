//! Who sits down to a night against bots.

use std::time::Duration;

use crate::{
    bots::Bot,
    explain::{UserError, Words, say},
    record::{Record, Titles, check_deal, check_table},
    rules::{MOST_PLAYERS, RuleSet},
    text::fold,
};

/// None starts like a card or like another.
pub(super) const BOT_NAMES: [&str; MOST_PLAYERS] =
    ["Bip", "Zork", "Nano", "Mika", "Watt", "Ohm", "Lux", "Giga", "Fizz", "Hertz", "Ion", "Ultra"];
pub(super) const DEFAULT_HUMAN: &str = "Alex";

/// Who plays, and how.
#[derive(Clone, Debug)]
pub(crate) struct Lineup {
    pub(crate) rules: RuleSet,
    pub(crate) titles: Titles,
    pub(crate) humans: Vec<String>,
    pub(crate) bots: Vec<Bot>,
    pub(crate) seed: u64,
    /// Cards a hand, where only part of the deck is dealt.
    pub(crate) cards: Option<u8>,
    pub(crate) rounds: Option<usize>,
    /// Whether every hand lies face up.
    pub(crate) open: bool,
    /// Whether the bots go by their ids, and not by how hard they are.
    pub(crate) names_bots: bool,
    pub(crate) is_for_a_child: bool,
    /// The time between two moves on a terminal.
    pub(crate) pace: Duration,
}

impl Lineup {
    /// Gives everyone a name, and starts their record, if the rules allow such a table.
    pub(super) fn night(&mut self, words: &Words) -> Result<Record, UserError> {
        if self.humans.is_empty() {
            self.humans.push(DEFAULT_HUMAN.to_owned());
        }
        let free = BOT_NAMES.iter().filter(|name| self.humans.iter().all(|human| fold(human) != fold(name)));
        let bots = free.cycle().take(self.bots.len()).map(|&name| name.to_owned());
        let names: Vec<_> = self.humans.iter().cloned().chain(bots).collect();
        check_table(&names, &self.rules).map_err(|fault| words.name_fault(&fault))?;
        if self.cards.is_none_or(|cards| cards > self.rules.hand_size(names.len()).0) {
            check_deal(names.len(), &self.rules).map_err(|fault| words.name_fault(&fault))?;
        }
        let mut record = Record::blank(names, self.rules, self.titles.clone());
        record.note = Some(say!(words, "play-note", seed = self.seed.to_string()));
        Ok(record)
    }
}
