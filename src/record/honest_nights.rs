//! However little of an honest night is written down, nobody is accused; and a real fault still shows.

use proptest::prelude::*;

use super::{Action, Entry, NoticeKind, Place, Placed, Record, Remarks, RoundRecord, SeatCards, Titles};
use crate::{
    cards::{Card, Cards, Move},
    game::{
        Fault, Player, Rng, Round, Seat, Standing, Timing,
        tests::nights::{PlayedNight, PlayedRound, any_night, bare, cases, with_cards},
    },
    rules::{GivesBack, RuleId},
};

const NAMES: [&str; 12] = ["Ana", "Bruno", "Chloé", "Inés", "Ugo", "Flo", "Gus", "Hugo", "Lola", "Max", "Nora", "Pau"];

/// How often each thing is written down: never (0), half the time (1) or always (2).
#[derive(Clone, Copy, Debug)]
pub(crate) struct Habits {
    pub(crate) hands: usize,
    pub(crate) gifts: usize,
    pub(crate) suits: usize,
    pub(crate) passes: usize,
    pub(crate) dealer: usize,
    /// Where the count would tell it. After a gap, `out` is always written.
    pub(crate) outs: usize,
    pub(crate) orders: usize,
    pub(crate) has_gaps: bool,
}

pub(crate) fn any_habits() -> impl Strategy<Value = Habits> {
    let how_often = prop_oneof![2 => Just(0), 1 => Just(1), 1 => Just(2)];
    (prop::array::uniform7(how_often), prop::bool::weighted(0.4)).prop_map(
        |([hands, gifts, suits, passes, dealer, outs, orders], has_gaps)| Habits {
            hands,
            gifts,
            suits,
            passes,
            dealer,
            outs,
            orders,
            has_gaps,
        },
    )
}

/// The record that someone with these habits makes of a night.
pub(crate) fn written(night: &PlayedNight, habits: Habits) -> Record {
    let names = NAMES[..night.players].iter().map(|&name| name.to_owned()).collect();
    let mut record = Record::blank(names, night.rules, Titles::default());
    let mut writer = Writer { rng: Rng::new(!night.seed), habits };
    record.youngest = writer.notes(habits.dealer).then_some(Player(0));
    record.implied_passes = habits.passes < 2;
    for played in &night.rounds {
        let mut round = record.next_round();
        // Where the record leaves a result open, only the round's own `players` can tell the new seats.
        round.inherits_seats = round.table == played.table;
        round.table.clone_from(&played.table);
        writer.deal(&mut round, played);
        writer.moves(&mut round, played);
        record.rounds.push(round);
    }
    record
}

struct Writer {
    rng: Rng,
    habits: Habits,
}

impl Writer {
    fn notes(&mut self, how_often: usize) -> bool {
        self.rng.below(2) < how_often
    }

    fn cards(&mut self, cards: &[Card]) -> Cards {
        cards.iter().map(|&card| if self.notes(self.habits.suits) { card } else { bare(card) }).collect()
    }

    fn deal(&mut self, round: &mut RoundRecord, played: &PlayedRound) {
        let (place, as_dealt) = (Place::default(), self.habits.gifts > 0 && !played.gifts.is_empty());
        round.timing = if as_dealt { Timing::AsDealt } else { Timing::AtFirstLead };
        for (seat, hand) in if as_dealt { &played.dealt } else { &played.at_lead }.iter().enumerate() {
            if self.notes(self.habits.hands) {
                round.hands.push(SeatCards { place, seat: Seat::new(seat), cards: self.cards(hand) });
            }
        }
        for (index, (seat, cards)) in played.gifts.iter().enumerate().filter(|_| as_dealt) {
            let is_free = index % 2 == 1 && round.rules.gives_back != GivesBack::Worst;
            if is_free && round.hands.iter().any(|hand| hand.seat == *seat) || self.notes(self.habits.gifts) {
                round.gifts.push(SeatCards { place, seat: *seat, cards: self.cards(cards) });
            }
        }
        let (each, extras) = round.rules.hand_size(round.table.len());
        let long = (0..round.table.len()).filter(|&seat| played.dealt[seat].len() > each.into()).map(Seat::new);
        round.extra_card =
            (extras > 0 && self.notes(self.habits.dealer)).then(|| Placed { place, value: long.collect() });
    }

    /// A gap starts anywhere and ends at a lead, as the format asks.
    fn moves(&mut self, round: &mut RoundRecord, played: &PlayedRound) {
        let (mut actions, mut is_away, mut was_away) = (Vec::new(), false, false);
        let mut states = Vec::new();
        let end = played.watch(round.rules, |referee| states.push(referee.round)).round;
        for (index, (seat, made)) in played.moves.iter().enumerate() {
            is_away &= states[index].top.is_some() || self.notes(1);
            if !is_away && self.habits.has_gaps && self.rng.below(40) == 0 {
                actions.push(Action::Gap);
                (is_away, was_away) = (true, true);
            }
            if !is_away && (*made != Move::Pass || self.notes(self.habits.passes)) {
                actions.push(Action::Move(*seat, with_cards(made, self.cards(made.cards()).iter().copied())));
            }
            let goes_out = !states.get(index + 1).unwrap_or(&end).holding.has(*seat);
            if goes_out && (was_away || self.notes(self.habits.outs)) {
                actions.push(Action::Out(*seat));
            }
        }
        if self.notes(self.habits.orders) {
            round.order = Some(Placed { place: Place::default(), value: played.order.clone() });
            if self.habits.has_gaps && self.notes(1) {
                actions.truncate(self.rng.below(actions.len()));
            }
        }
        round.entries = actions.into_iter().map(|action| Entry::new(action, Remarks::default())).collect();
    }
}

/// Asserts that a record accuses nobody, and that each result is the true one or is said to be unsure.
pub(crate) fn assert_fair(night: &PlayedNight, yaml: &str) {
    let record = Record::parse(yaml).unwrap();
    assert_eq!(record.rounds.len(), night.rounds.len(), "{yaml}");
    let mut follows_a_doubt = false;
    for ((report, round), played) in record.replay().zip(&record.rounds).zip(&night.rounds) {
        let is_harmless =
            |kind| matches!(kind, NoticeKind::Excused(_) | NoticeKind::UnknownCounts | NoticeKind::OtherRoles);
        assert!(report.notices.iter().all(|notice| is_harmless(notice.kind)), "{:?} in\n{yaml}", report.notices);
        let is_true = report.scored.iter().map(|it| it.player).eq(played.result());
        let has_gap = round.has_gap();
        let may_hide_a_ban = night.rules.powers().beats_joker.is_some_and(|card| {
            let is_bare =
                |entry: &Entry| matches!(&entry.action, Action::Move(_, made) if made.cards() == [bare(card)]);
            night.rules.powers().bans_every_power && round.entries.iter().any(is_bare)
        });
        let may_hide_a_fall = night.rules.downfall && report.standing == Standing::UnknownRoles;
        let is_left_open =
            has_gap || may_hide_a_ban || may_hide_a_fall || report.is_uneven() && report.scored.is_empty();
        let is_excused = report.is_order_unsure && round.order.is_none() && is_left_open;
        // A result that is said to be unsure may name the wrong president, and a fall carries that into the next round.
        let inherits_a_doubt =
            follows_a_doubt && report.standing.may_fall(&night.rules) != played.standing.may_fall(&night.rules);
        follows_a_doubt = report.is_order_unsure;
        assert!(
            is_true || is_excused || inherits_a_doubt && round.order.is_none(),
            "round {} is not {:?} in\n{yaml}",
            report.number(),
            played.order
        );
    }
}

/// A card that is too low, and where to play it: as late as can be while every hand still has several.
fn too_low(night: &PlayedNight) -> Option<(usize, Action)> {
    let (mut index, mut found) = (0, None);
    night.rounds[0].watch(night.rules, |referee| {
        let Round { turn, holding, .. } = referee.round;
        let is_early =
            holding == referee.round.seats() && holding.into_iter().all(|it| referee.round.left(it) > Some(1));
        let mut plays = night
            .rules
            .ladder
            .ranks()
            .map(|rank| Move::Play { cards: [night.rules.shoe().any(rank)].into_iter().collect(), declared: None });
        // On a joker, a 3 with no suit could be the one that beats it.
        if let Some(seat) = turn.filter(|_| is_early && referee.round.joker_beater(&night.rules).is_none()) {
            let tried = plays.find(|tried| matches!(referee.judge(seat, tried).0, Err(Fault::TooLow(_))));
            found = tried.map(|tried| (index, Action::Move(seat, tried))).or(found.take());
        }
        index += 1;
    });
    found
}

proptest! {
    #![proptest_config(cases(200))]

    #[test]
    fn an_honest_night_is_never_accused_and_keeps_its_scores(night in any_night(2), habits in any_habits()) {
        assert_fair(&night, &written(&night, habits).to_yaml());
    }

    #[test]
    fn a_card_that_is_too_low_is_caught_whatever_is_hidden(night in any_night(1), habits in any_habits()) {
        let Some((index, action)) = too_low(&night) else { return Ok(()) };
        let mut record = written(&night, Habits { passes: 2, outs: 0, has_gaps: false, ..habits });
        record.rounds[0].entries.insert(index, Entry::new(action, Remarks::default()));
        let report = record.replay().next().unwrap();
        prop_assert_eq!(report.problems().map(|problem| problem.rule()).collect::<Vec<_>>(), [Some(RuleId::TooLow)]);
        prop_assert_eq!(report.moments.len(), index + 1);
    }

    #[test]
    fn a_winner_written_last_is_caught_whatever_is_hidden(night in any_night(1), habits in any_habits()) {
        // Unless the record says who got an extra card, the winner may still hold one and truly come last.
        // So may one who went out on a 3, unless it says which.
        let suits = if night.rules.powers().beats_joker.is_some() { 2 } else { habits.suits };
        let mut record = written(&night, Habits { passes: 2, dealer: 2, orders: 2, suits, has_gaps: false, ..habits });
        record.rounds[0].order.iter_mut().for_each(|order| order.value.rotate_left(1));
        let report = record.replay().next().unwrap();
        let rules: Vec<_> = report.problems().map(|problem| problem.rule()).collect();
        prop_assert_eq!(rules, [Some(RuleId::WrongOrder)]);
    }
}
