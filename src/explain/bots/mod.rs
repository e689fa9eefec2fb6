//! The figures of a simulation, alone or beside another, on one screen.

mod conclusion;

use super::{Block, Page, Tone, Voice, Words, capital, say};
use crate::{
    bots::{Bot, Difficulty, Estimate, Figures, Results, Simulated, Simulation, Tally},
    record::Titles,
    rules::Role,
};

/// The rows that a comparison has room for, after those on the game as a whole.
const MOST_BOT_ROWS: usize = 6;

/// How a tally is read and written.
#[derive(Clone, Copy)]
enum Unit {
    Percent,
    Moves,
    Points,
}

/// One figure of a `T`. Its messages are `simulate-ID`, and those that start so.
struct Measure<T> {
    id: &'static str,
    unit: Unit,
    tally: fn(&T) -> Tally,
}

const STAYS: Measure<Figures> = Measure { id: "stays", unit: Unit::Percent, tally: |all| all.president_stays };
const ESCAPES: Measure<Figures> = Measure { id: "escapes", unit: Unit::Percent, tally: |all| all.loser_escapes };
const LENGTH: Measure<Figures> = Measure { id: "length", unit: Unit::Moves, tally: |all| all.moves };
const FIRST: Measure<Results> = Measure { id: "first", unit: Unit::Percent, tally: |results| results.first };
const LAST: Measure<Results> = Measure { id: "last", unit: Unit::Percent, tally: |results| results.last };
const POINTS: Measure<Results> = Measure { id: "points", unit: Unit::Points, tally: |results| results.points };
const OF_THE_GAME: [Measure<Figures>; 3] = [STAYS, ESCAPES, LENGTH];
const OF_A_PLAYER: [Measure<Results>; 3] = [FIRST, LAST, POINTS];

impl<T> Measure<T> {
    fn read(&self, from: &T) -> Option<Estimate> {
        let tally = (self.tally)(from);
        if matches!(self.unit, Unit::Percent) { tally.share() } else { tally.average() }
    }
}

impl Words {
    pub(crate) fn difficulty(&self, difficulty: Difficulty) -> String {
        say!(self, format!("difficulty-{difficulty}"))
    }

    pub(crate) fn simulation(&self, simulated: &Simulated<'_>, titles: &Titles) -> Page {
        let Simulated { plan, figures, .. } = simulated;
        let voice = Voice::of_rules(self, plan.rules, titles);
        let mut page = Page(vec![Block::Title(voice.game())]);
        page.text(self.plan(plan));
        for measure in OF_THE_GAME.iter().filter(|measure| measure.read(figures).is_some()) {
            let figure = self.estimate(measure.unit, measure.read(figures), "");
            page.line(1, Tone::Plain, say!(self, "simulate-line", label = voice.measure(measure), figure));
        }

        let seats = (1..).zip(plan.bots).zip(&figures.seats);
        let seats = seats.map(|((number, bot), own)| (say!(self, "simulate-seat", number, bot = bot.to_string()), own));
        let shared = plan.first_seats().filter_map(|seat| {
            let count = plan.bots.iter().filter(|&&bot| bot == plan.bots[seat]).count();
            let label = say!(self, "simulate-bot", bot = plan.bots[seat].to_string());
            (1 < count && count < plan.bots.len()).then_some((label, &figures.bots[seat]))
        });
        let header = [String::new()].into_iter().chain(OF_A_PLAYER.iter().map(|it| voice.measure(it))).collect();
        let rows = seats.chain(shared).map(|(label, results)| {
            let cells = OF_A_PLAYER.iter().map(|measure| self.estimate(measure.unit, measure.read(results), ""));
            [label].into_iter().chain(cells).collect()
        });
        page.add(Block::Table([header].into_iter().chain(rows).collect()));
        self.end(page, figures, || self.conclusion(simulated))
    }

    /// `witness` is a bot whose play the change does affect, if that of these bots is not affected.
    pub(crate) fn comparison(&self, sides: [&Simulated<'_>; 2], witness: Option<Bot>, titles: &Titles) -> Page {
        let [first, second] = sides;
        let (plan, voice) = (&first.plan, Voice::of_rules(self, first.plan.rules, titles));
        let mut page = Page::default();
        page.add(Block::Title(format!("A · {}", voice.game())));
        page.add(Block::Title(format!("B · {}", voice.under(second.plan.rules).game())));
        page.text(self.plan(plan));

        let mut rows = vec![["", "A", "B", "B - A"].map(str::to_owned).to_vec()];
        let both = sides.map(|side| &side.figures);
        rows.extend(OF_THE_GAME.iter().filter_map(|measure| self.compared(voice.measure(measure), measure, both)));
        // Seats differ only by their bot, and a bot that plays against itself comes first and last as luck has it.
        let kinds = plan.first_seats().count();
        let measures = if kinds == 1 { &[POINTS] } else { &OF_A_PLAYER[..(MOST_BOT_ROWS / kinds).clamp(1, 3)] };
        for measure in measures {
            rows.extend(plan.first_seats().filter_map(|seat| {
                let label = say!(self, format!("simulate-{}-of", measure.id), bot = plan.bots[seat].to_string());
                self.compared(label, measure, both.map(|figures| &figures.bots[seat]))
            }));
        }
        page.add(Block::Table(rows));
        self.end(page, &first.figures, || self.conclusion_of_both(sides, witness))
    }

    fn plan(&self, plan: &Simulation<'_>) -> String {
        let (rounds, seed, players) = (plan.rounds, plan.seed.to_string(), plan.bots.len());
        match plan.roles {
            true => say!(self, "simulate-nights", rounds, players, seed, night = Simulation::NIGHT),
            false => say!(self, "simulate-no-roles", rounds, players, seed),
        }
    }

    /// Adds the key and the conclusion, unless the rounds were too few for either.
    fn end(&self, mut page: Page, figures: &Figures, conclusion: impl FnOnce() -> String) -> Page {
        if LENGTH.read(figures).and_then(margin).is_some() {
            page.line(0, Tone::Faint, say!(self, "simulate-key"));
            page.line(0, Tone::Strong, conclusion());
        } else {
            page.line(0, Tone::Strong, say!(self, "simulate-too-few"));
        }
        page
    }

    /// A row of A, B and their difference, which alone has a margin.
    fn compared<T>(&self, label: String, measure: &Measure<T>, [first, second]: [&T; 2]) -> Option<Vec<String>> {
        let (first, second, unit) = (measure.read(first)?, measure.read(second)?, measure.unit);
        let [a, b] = [first, second].map(|side| self.figure(unit, side.mean, ""));
        Some(vec![label, a, b, self.estimate(unit, Some(second.minus(first)), "+")])
    }

    fn estimate(&self, unit: Unit, estimate: Option<Estimate>, plus: &str) -> String {
        let Some(estimate) = estimate else { return "-".to_owned() };
        let figure = self.figure(unit, estimate.mean, plus);
        match margin(estimate) {
            Some(margin) => format!("{figure} ± {}", self.digits(unit, margin)),
            None => figure,
        }
    }

    /// A number in its unit, with `plus` before it if it is above zero.
    fn figure(&self, unit: Unit, number: f64, plus: &str) -> String {
        let digits = self.digits(unit, number);
        let is_zero = !digits.contains(|digit| matches!(digit, '1'..='9'));
        let sign = if number < 0.0 { "-" } else { plus };
        let number = if is_zero { digits } else { format!("{sign}{digits}") };
        if matches!(unit, Unit::Percent) { say!(self, "simulate-percent", number) } else { number }
    }

    pub(super) fn whole_percent(&self, share: f64) -> String {
        say!(self, "simulate-percent", number = self.decimal(100.0 * share, 0))
    }

    fn digits(&self, unit: Unit, number: f64) -> String {
        match unit {
            Unit::Percent => self.decimal(100.0 * number.abs(), 1),
            Unit::Moves => self.decimal(number.abs(), 1),
            Unit::Points => self.decimal(number.abs(), 2),
        }
    }
}

impl Voice<'_> {
    fn measure<T>(&self, measure: &Measure<T>) -> String {
        let [president, loser] = [Role::President, Role::Loser].map(|role| capital(&self.role(role)));
        say!(self.words, format!("simulate-{}", measure.id), president, loser)
    }
}

/// The longer side of the interval, which is lopsided for a share near never or always.
fn margin(Estimate { mean, interval }: Estimate) -> Option<f64> {
    interval.map(|(low, high)| (mean - low).max(high - mean))
}
