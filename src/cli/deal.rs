//! `president deal`

use clap::{Args, value_parser};

use super::{
    CliResult, Console, Status,
    arguments::{GameArgument, RuleArguments, random_seed},
};
use crate::{
    explain::{say, user_error},
    prompt::parse,
    record::{Record, check_deal, check_table, dealt_night},
    rules::{MOST_PLAYERS, RuleSet},
};

const NAMES: [&str; MOST_PLAYERS] =
    ["Alice", "Bruno", "Chloé", "David", "Elena", "Farid", "Gaby", "Hugo", "Inés", "Jules", "Karim", "Lola"];

#[derive(Args)]
pub(super) struct Deal {
    #[command(flatten)]
    game: GameArgument,
    #[arg(long, value_name = "N|NAMES")]
    players: Option<String>,
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..))]
    cards: Option<u8>,
    #[command(flatten)]
    rules: RuleArguments,
}

impl Deal {
    pub(super) fn execute(mut self, console: &mut Console) -> CliResult {
        self.game.add_to(&mut self.rules);
        self.rules.default_to_table(&console.words)?;
        console.note_table(self.rules.table.as_ref());
        let words = &console.words;
        let (rules, titles) = self.rules.rule_set(words)?;
        let names = self.names(&rules);
        check_table(&names, &rules).map_err(|fault| words.name_fault(&fault))?;
        if self.cards.is_none() {
            check_deal(names.len(), &rules).map_err(|fault| words.name_fault(&fault))?;
        }
        let (most, _) = rules.hand_size(names.len());
        if let Some(cards) = self.cards.filter(|&cards| cards > most) {
            return Err(user_error!(words, "deal-too-many", players = names.len(), cards, most).into());
        }
        let seed = self.seed.unwrap_or_else(random_seed);
        let mut night = dealt_night(Record::blank(names, rules, titles), seed, self.cards);
        night.note = Some(say!(words, "deal-note", seed = seed.to_string()));
        console.print(&night.to_yaml())?;
        Ok(Status::Success)
    }

    fn names(&self, rules: &RuleSet) -> Vec<String> {
        let made_up = |count| NAMES.into_iter().cycle().take(count).map(str::to_owned).collect();
        match self.players.as_deref() {
            Some(text) => {
                text.trim().parse::<u16>().map_or_else(|_| parse::new_names(text), |count| made_up(count.into()))
            }
            None => self.rules.regulars(rules).map_or_else(|| made_up(rules.usual_table()), <[_]>::to_vec),
        }
    }
}
