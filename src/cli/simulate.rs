//! `president simulate`

use clap::{Args, value_parser};

use super::{
    CliResult, Console, Format, Status,
    arguments::{GameArgument, RuleArguments, Suggest, formats, ids, named_bots, settings},
    console::progress_bar,
};
use crate::{
    bots::{Bot, Simulated, Simulation},
    explain::{Words, user_error},
    record::{check_deal, check_table_size},
    render::json,
    rules::{Game, RuleSet},
};

const DEFAULT_ROUNDS: u64 = 100_000;
/// The default when a bot searches, which already takes some seconds.
const DEFAULT_SLOW_ROUNDS: u64 = 200;
/// Any points for this many rounds still add up to a number that JSON readers take.
const MAX_ROUNDS: u64 = 4_000_000_000;
/// The bots to try, best stand-in for a person first, when a change has no say with those at the table.
const WITNESSES: [Bot; 5] = [Bot::Careful, Bot::Fickle, Bot::Bold, Bot::Greedy, Bot::Random];
const WITNESS_ROUNDS: u64 = 1_000;

#[derive(Args)]
pub(super) struct Simulate {
    #[command(flatten)]
    game: GameArgument,
    #[command(flatten)]
    rules: RuleArguments,
    #[arg(long, value_name = "GAME|FILE", value_parser = Suggest(ids::<Game>))]
    versus: Option<String>,
    #[arg(long, value_name = "OPTION=VALUE", value_parser = Suggest(settings))]
    versus_set: Vec<String>,
    #[arg(long, value_name = "N|A,B,C", default_value = "greedy", value_parser = Suggest(ids::<Bot>))]
    bots: String,
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..=MAX_ROUNDS))]
    rounds: Option<u64>,
    #[arg(long, value_name = "N", default_value_t = Simulation::SEED)]
    seed: u64,
    #[arg(long)]
    no_roles: bool,
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    #[arg(long, default_value = "text", ignore_case = true, value_parser = formats(&[Format::Text, Format::Json]))]
    format: Format,
}

impl Simulate {
    pub(super) fn execute(mut self, console: &mut Console) -> CliResult {
        self.game.add_to(&mut self.rules);
        self.rules.default_to_table(&console.words)?;
        console.note_table(self.rules.table.as_ref());
        let words = &console.words;
        let (rules, titles) = self.rules.rule_set(words)?;
        let other = self.other_rules(words, rules)?;
        let bots = match self.bots.trim().parse::<u8>() {
            Ok(count) => vec![Bot::Greedy; count.into()],
            Err(_) => named_bots(words, &self.bots, self.rules.usual_table(&rules))?,
        };
        for rules in [&rules].into_iter().chain(&other) {
            check_table_size(bots.len(), rules)
                .and_then(|()| check_deal(bots.len(), rules))
                .map_err(|fault| words.name_fault(&fault))?;
        }
        let usual = if bots.iter().any(|bot| bot.searches()) { DEFAULT_SLOW_ROUNDS } else { DEFAULT_ROUNDS };
        let rounds = self.rounds.unwrap_or(usual);
        let pool = rayon::ThreadPoolBuilder::new().num_threads(self.threads.map_or(0, usize::from)).build();
        let pool = pool.map_err(|error| user_error!(words, "simulate-no-threads", cause = error.to_string()))?;

        let bar = progress_bar(rounds * (1 + u64::from(other.is_some())));
        let play = |rules| {
            let plan = Simulation { rules, bots: &bots, rounds, seed: self.seed, roles: !self.no_roles };
            pool.install(|| plan.play(|rounds| bar.inc(rounds)))
        };
        let (first, second) = (play(&rules), other.as_ref().map(play));
        bar.finish_and_clear();
        match (self.format, &second) {
            (Format::Json, _) => console.print(&json::line(&json::simulation(&first, second.as_ref())))?,
            (_, None) => console.show(&console.words.simulation(&first, &titles))?,
            (_, Some(second)) => {
                let witness = pool.install(|| witness(&first, second));
                console.show(&console.words.comparison([&first, second], witness, &titles))?;
            }
        }
        Ok(Status::Success)
    }

    /// The rules to compare with: those named, or else the first ones, with their own changes.
    fn other_rules(&self, words: &Words, first: RuleSet) -> CliResult<Option<RuleSet>> {
        let asked = RuleArguments { rules: self.versus.clone(), set: self.versus_set.clone(), table: None };
        Ok(match (&self.versus, &self.versus_set[..]) {
            (None, []) => None,
            (None, _) => Some(first.changed(&asked.changes(words)?).map_err(|error| words.rules_error(&error))?),
            (Some(_), _) => Some(asked.rule_set(words)?.0),
        })
    }
}

/// Where two rule sets gave the same figures, another bot with which they do not.
fn witness(first: &Simulated<'_>, second: &Simulated<'_>) -> Option<Bot> {
    let tells_them_apart = |&bot: &Bot| {
        let bots = vec![bot; first.plan.bots.len()];
        let figures = |plan| Simulation { bots: &bots, rounds: WITNESS_ROUNDS, ..plan }.play(|_| ()).figures;
        bots != first.plan.bots && figures(first.plan) != figures(second.plan)
    };
    (first.figures == second.figures).then(|| WITNESSES.into_iter().find(tells_them_apart)).flatten()
}
