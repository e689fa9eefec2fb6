//! An ending to be won: its table, its idea, and how a wrong move is beaten.

use itertools::Itertools;

use crate::{
    cards::Move,
    explain::{Page, Tone, Voice, capital, say, sentences},
    game::Seat,
    rules::{Game, Named},
    teach::{Evidence, Exercise, LEARNER, Puzzle, Refutation, Scene, Theme},
};

impl Voice<'_> {
    /// The seats, the cards that are still out, the play to beat and the hand.
    pub(super) fn ending(&self, scene: &Scene) -> Page {
        let mut page = Page(vec![self.seats_around(scene.round(), &scene.standing, LEARNER)]);
        page.line(1, Tone::Strong, self.still_out(scene));
        page.append(self.to_beat(scene.round(), &scene.pile));
        page.line(1, Tone::Faint, say!(self.words, "learn-hand"));
        page.add(self.fan(scene.round(), scene.cards(LEARNER), Some(LEARNER)));
        page
    }

    fn still_out(&self, scene: &Scene) -> String {
        let owned = scene.view(LEARNER);
        let cards = self.hand(&self.rules.shoe().cards_of(owned.view().unseen_pile()));
        match self.set_aside(&owned.view()) {
            none if none.is_empty() => say!(self.words, "puzzle-still-out", cards),
            set_aside => sentences([say!(self.words, "puzzle-unseen", cards), set_aside]),
        }
    }

    /// The whole puzzle as a paragraph, with its idea last.
    pub(crate) fn puzzle_in_words(&self, Puzzle { exercise, theme, .. }: &Puzzle) -> String {
        let (words, scene, round) = (self.words, &exercise.scene, exercise.scene.round());
        let count = |rival: Seat| {
            let state = self.state(round, rival).map(|state| format!(" ({state})")).unwrap_or_default();
            format!("{} {}{state}", self.name(rival), round.left(rival).unwrap_or_default())
        };
        sentences([
            say!(words, "puzzle-hand", cards = self.hand(scene.cards(LEARNER))),
            say!(words, "review-counts", counts = (round.seats() - LEARNER).map(count).join(", ")),
            self.still_out(scene),
            self.to_beat(round, &scene.pile).flat() + ".",
            self.question(exercise),
            theme.map(|theme| self.idea(theme)).unwrap_or_default(),
        ])
    }

    /// "The idea: keep the lead."
    pub(crate) fn idea(&self, theme: Theme) -> String {
        say!(self.words, "puzzle-idea", theme = self.theme(theme))
    }

    pub(crate) fn theme(&self, theme: Theme) -> String {
        let (equal, banned) = (self.rules.equal.to_string(), self.rules.powers().demotes & self.rules.ladder.all());
        let banned = if banned.size() == 1 && !self.rules.has_revolutions() { "one" } else { "several" };
        say!(self.words, format!("theme-{theme}"), equal, banned, two = self.the(self.rules.power_rank(false)))
    }

    /// What tells a right move from a wrong one.
    pub(crate) fn why_good(&self, exercise: &Exercise, tried: &Move) -> String {
        let (reason, plan) = exercise.grounds(tried);
        self.grounds(exercise.scene.round(), LEARNER, reason, &plan)
    }

    /// Why a legal move is not sure to win.
    pub(crate) fn refutation(&self, exercise: &Exercise, tried: &Move) -> Page {
        let words = self.words;
        let Some(Refutation { deal, line, end }) = exercise.refutation(tried) else {
            return Page::of(1, Tone::Warning, say!(words, "puzzle-not-sure"));
        };
        let holds = |rival| {
            let cards = self.rules.ladder.sorted(&self.rules.shoe().cards_of(deal.pile(rival)));
            // "Ana holds 6" would read as a count.
            let cards = if cards.len() == 1 { self.cards(&cards) } else { self.labels(&cards) };
            say!(words, "puzzle-holds", name = self.name(rival), cards)
        };
        let hands = words.and((deal.round.holding - LEARNER).map(holds));
        let mut page = Page::of(1, Tone::Warning, say!(words, "puzzle-beaten", hands));
        for trick in line.chunk_by(|_, (next, _)| next.top.is_some()) {
            let moves = trick.iter().filter_map(|(round, play)| {
                let (seat, typed) =
                    round.turn.map(|seat| (seat, self.typed(&round.move_for(self.rules, seat, *play))))?;
                Some(say!(words, "puzzle-move", name = capital(&self.called(seat)), typed))
            });
            page.line(2, Tone::Plain, { moves }.join(" · "));
        }
        let place = self.nth_place(deal.round.out.len());
        let result = match end.out.get(deal.round.out.len()) {
            Some(&winner) => say!(words, "puzzle-taken-by", name = self.name(winner), place),
            None => say!(words, "puzzle-demoted"),
        };
        page.line(1, Tone::Warning, result);
        page
    }

    /// What a simulation says of a lesson's advice, and how to run it.
    pub(crate) fn lesson_figure(&self, evidence: Evidence) -> Page {
        let (words, Evidence { game, bots, first }) = (self.words, evidence);
        let [first, par] = [first, evidence.par()].map(|share| words.whole_percent(share));
        let habit = say!(words, format!("habit-{}", bots[0]));
        let mut page = Page::saying(say!(
            words,
            "learn-figure",
            rounds = Evidence::ROUNDS,
            game = words.game(game),
            habit,
            first,
            par
        ));
        let rules = if game == Game::President { String::new() } else { format!(" {game}") };
        let command =
            format!("president simulate{rules} --bots {} --rounds {}", bots.map(Named::id).join(","), Evidence::ROUNDS);
        page.line(1, Tone::Faint, say!(words, "learn-figure-command", command));
        page
    }
}
