//! What a simulation shows, in one sentence.

use itertools::Itertools;

use super::{FIRST, LENGTH, Measure, OF_THE_GAME, POINTS, STAYS, Unit, margin};
use crate::{
    bots::{Bot, Estimate, Simulated},
    explain::{Words, say},
};

/// A figure that moves by less than this part of itself moves "a little".
const SLIGHT: f64 = 0.1;

impl Words {
    pub(super) fn conclusion(&self, Simulated { plan, figures, .. }: &Simulated<'_>) -> String {
        let percent = |share| self.figure(Unit::Percent, share, "");
        let par = percent(1.0 / plan.bots.len() as f64);
        let wins = plan.first_seats().filter_map(|seat| Some((plan.bots[seat], FIRST.read(&figures.bots[seat])?)));
        let ranking = wins.sorted_by(|(_, one), (_, other)| other.mean.total_cmp(&one.mean)).collect_vec();
        match (&ranking[..], STAYS.read(figures)) {
            (&[(bot, best), (_, second), ..], _) if is_clear(best.minus(second)) => {
                say!(self, "simulate-best-bot", bot = bot.to_string(), share = percent(best.mean), par)
            }
            (&[(one, _), (other, _), ..], _) => {
                say!(self, "simulate-no-best-bot", bots = self.and([one, other].map(|bot| bot.to_string())))
            }
            (_, Some(stays)) => say!(self, "simulate-title-kept", share = percent(stays.mean), par),
            (_, None) => {
                let moves = LENGTH.read(figures).map(|moves| self.decimal(moves.mean, 0)).unwrap_or_default();
                say!(self, "simulate-even-table", moves)
            }
        }
    }

    pub(super) fn conclusion_of_both(&self, [first, second]: [&Simulated<'_>; 2], witness: Option<Bot>) -> String {
        let (plan, both) = (&first.plan, [&first.figures, &second.figures]);
        if first.figures == second.figures {
            return self.no_say([first, second], witness);
        }
        let bots = || plan.first_seats().map(|seat| (plan.bots[seat], both.map(|figures| &figures.bots[seat])));
        let of_the_game = OF_THE_GAME.iter().filter_map(|measure| self.change(measure, both, None));
        let of_a_bot = || bots().find_map(|(bot, results)| self.change(&FIRST, results, Some(bot)));
        let of_points = || bots().find_map(|(bot, results)| self.change(&POINTS, results, Some(bot)));
        let changes = of_the_game.chain(of_a_bot()).collect_vec();
        match if changes.is_empty() { of_points() } else { Some(self.and(changes)) } {
            Some(changes) => say!(self, "simulate-changes", changes),
            None => say!(self, "simulate-no-clear-change"),
        }
    }

    /// Why two rule sets gave the very same figures, and what to try.
    fn no_say(&self, sides: [&Simulated<'_>; 2], witness: Option<Bot>) -> String {
        let [first, second] = sides.map(|side| side.plan.rules);
        let are_greedy = sides[0].plan.bots.iter().all(|&bot| bot == Bot::Greedy);
        match witness.map(|bot| bot.to_string()) {
            _ if first == second => say!(self, "simulate-same-rules"),
            Some(bot) if are_greedy && first.must_play != second.must_play => say!(self, "simulate-never-pass", bot),
            Some(bot) => say!(self, "simulate-no-say", bot),
            None => say!(self, "simulate-no-say-at-all"),
        }
    }

    /// How a figure moves from A to B, if by more than luck would move it.
    fn change<T>(&self, measure: &Measure<T>, [first, second]: [&T; 2], bot: Option<Bot>) -> Option<String> {
        let before = measure.read(first)?;
        let change = Some(measure.read(second)?.minus(before)).filter(|&change| is_clear(change))?;
        let way = if change.mean > 0.0 { "more" } else { "less" };
        let size = if change.mean.abs() < SLIGHT * before.mean.abs() { "slight" } else { "plain" };
        let (amount, bot) = (say!(self, format!("simulate-{way}"), size), bot.map(|bot| bot.to_string()));
        Some(say!(self, format!("simulate-{}-change", measure.id), amount, bot = bot.unwrap_or_default()))
    }
}

fn is_clear(difference: Estimate) -> bool {
    margin(difference).is_some_and(|margin| difference.mean.abs() > margin)
}
