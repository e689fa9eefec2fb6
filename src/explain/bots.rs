//! The figures of a simulation, alone or beside another.

use super::{Block, Page, Tone, Voice, Words, capital, say};
use crate::{
    bots::{Estimate, Figures, Results, Simulated, Simulation, Tally},
    record::Titles,
    rules::Role,
};

/// How a tally is read and written.
#[derive(Clone, Copy)]
enum Unit {
    Percent,
    Moves,
    Points,
}

/// One line of a table: what it measures, and its tally under each rule set.
struct Measure {
    label: String,
    unit: Unit,
    tallies: Vec<Tally>,
}

/// A heading, and how to read a player's figure under it.
type Column = (String, Unit, fn(&Results) -> Tally);

impl Words {
    pub(crate) fn simulation(&self, first: &Simulated<'_>, second: Option<&Simulated<'_>>, titles: &Titles) -> Page {
        let simulations: Vec<_> = [first].into_iter().chain(second).collect();
        let (plan, voice) = (first.plan, Voice::of_rules(self, first.plan.rules, titles));
        let mut page = Page::default();
        match second {
            None => page.add(Block::Title(voice.game())),
            Some(second) => {
                page.add(Block::Title(format!("A · {}", voice.game())));
                page.add(Block::Title(format!("B · {}", voice.under(second.plan.rules).game())));
            }
        }
        let (rounds, seed) = (plan.rounds, plan.seed.to_string());
        page.text(match plan.roles {
            true => say!(self, "simulate-nights", rounds, seed, night = Simulation::NIGHT),
            false => say!(self, "simulate-no-roles", rounds, seed),
        });

        let measure = |label, unit, tally: fn(&Figures) -> Tally| Measure {
            label,
            unit,
            tallies: simulations.iter().map(|simulation| tally(&simulation.figures)).collect(),
        };
        let [president, loser] = [Role::President, Role::Loser].map(|role| capital(&voice.role(role)));
        let mut game = vec![
            measure(say!(self, "simulate-stays", role = president), Unit::Percent, |all| all.president_stays),
            measure(say!(self, "simulate-escapes", role = loser), Unit::Percent, |all| all.loser_escapes),
            measure(say!(self, "simulate-length"), Unit::Moves, |all| all.moves),
        ];
        game.retain(|measure| measure.tallies[0].average().is_some());
        page.add(self.measures(&game));

        let seats = (1..).zip(plan.bots).enumerate().map(|(seat, (number, bot))| {
            let label = say!(self, "simulate-seat", number, bot = bot.to_string());
            (label, simulations.iter().map(|simulation| simulation.figures.seats[seat]).collect())
        });
        let shared = plan.first_seats().filter_map(|seat| {
            let count = plan.bots.iter().filter(|&&bot| bot == plan.bots[seat]).count();
            let label = say!(self, "simulate-bot", bot = plan.bots[seat].to_string());
            (1 < count && count < plan.bots.len())
                .then(|| (label, simulations.iter().map(|simulation| simulation.figures.bots[seat]).collect()))
        });
        self.add_players(&mut page, seats.chain(shared).collect());

        let has_intervals = first.figures.moves.average().is_some_and(|moves| moves.interval.is_some());
        let key = match (has_intervals, second) {
            (false, _) => say!(self, "simulate-too-few"),
            (true, None) => say!(self, "simulate-key"),
            (true, Some(_)) => say!(self, "simulate-key-versus"),
        };
        page.line(0, Tone::Faint, key);
        page
    }

    /// One table for one rule set; to compare two, a table for each measure.
    fn add_players(&self, page: &mut Page, players: Vec<(String, Vec<Results>)>) {
        let columns: [Column; 3] = [
            (say!(self, "simulate-first"), Unit::Percent, |results| results.first),
            (say!(self, "simulate-last"), Unit::Percent, |results| results.last),
            (say!(self, "simulate-points"), Unit::Points, |results| results.points),
        ];
        if players.iter().all(|(_, simulations)| simulations.len() == 1) {
            let header = [String::new()].into_iter().chain(columns.iter().map(|column| column.0.clone())).collect();
            let rows = players.into_iter().map(|(label, simulations)| {
                let cells =
                    columns.iter().map(|(_, unit, tally)| self.estimate(*unit, unit.read(&tally(&simulations[0])), ""));
                [label].into_iter().chain(cells).collect()
            });
            return page.add(Block::Table([header].into_iter().chain(rows).collect()));
        }
        for (heading, unit, tally) in columns {
            let measure = |(label, simulations): &(String, Vec<Results>)| Measure {
                label: label.clone(),
                unit,
                tallies: simulations.iter().map(tally).collect(),
            };
            page.add(Block::Heading(heading));
            page.add(self.measures(&players.iter().map(measure).collect::<Vec<_>>()));
        }
    }

    fn measures(&self, measures: &[Measure]) -> Block {
        let header = match measures.iter().all(|measure| measure.tallies.len() == 1) {
            true => vec![String::new(), say!(self, "simulate-figure")],
            false => ["", "A", "B", "B - A"].map(str::to_owned).to_vec(),
        };
        let row = |Measure { label, unit, tallies }: &Measure| {
            let estimates: Vec<_> = tallies.iter().map(|tally| unit.read(tally)).collect();
            let mut row = vec![label.clone()];
            row.extend(estimates.iter().map(|&estimate| self.estimate(*unit, estimate, "")));
            if let [Some(first), Some(second)] = estimates[..] {
                row.push(self.estimate(*unit, Some(second.minus(first)), "+"));
            }
            row
        };
        Block::Table([header].into_iter().chain(measures.iter().map(row)).collect())
    }

    /// A figure and its interval, with `plus` before numbers above zero.
    fn estimate(&self, unit: Unit, estimate: Option<Estimate>, plus: &str) -> String {
        let Some(Estimate { mean, interval }) = estimate else { return "-".to_owned() };
        let (scale, places) = match unit {
            Unit::Percent => (100.0, 1),
            Unit::Moves => (1.0, 1),
            Unit::Points => (1.0, 2),
        };
        let number = |number: f64| {
            let digits = self.decimal((number * scale).abs(), places);
            let is_zero = !digits.contains(|digit| matches!(digit, '1'..='9'));
            let sign = if number < 0.0 { "-" } else { plus };
            if is_zero { digits } else { format!("{sign}{digits}") }
        };
        let figure = match unit {
            Unit::Percent => say!(self, "simulate-percent", number = number(mean)),
            _ => number(mean),
        };
        match interval {
            Some((low, high)) => say!(self, "simulate-interval", figure, low = number(low), high = number(high)),
            None => figure,
        }
    }
}

impl Unit {
    fn read(self, tally: &Tally) -> Option<Estimate> {
        if matches!(self, Self::Percent) { tally.share() } else { tally.average() }
    }
}
