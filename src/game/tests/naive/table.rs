//! A round in progress, and what a legal move does to it.

use super::{
    Card, Reading, Rules, Try,
    cards::{THREE_OF_SPADES, is_among},
};
use crate::cards::{
    Rank::{Jack, Joker, Seven},
    Suit,
};

/// A play that lies on the table.
#[derive(Clone, Debug)]
pub(super) struct Laid {
    pub(super) seat: usize,
    pub(super) cards: Vec<Card>,
    pub(super) reading: Reading,
}

#[derive(Clone)]
pub(crate) struct Table<'a> {
    pub(super) rules: &'a Rules,
    pub(crate) hands: Vec<Vec<Card>>,
    /// Nobody once the round is over, and several while any of them may open.
    pub(crate) on_turn: Vec<usize>,
    /// What the first lead must hold.
    pub(crate) card_to_lead: Option<Card>,
    president: Option<usize>,
    /// The plays of this trick, the top one last.
    pub(super) trick: Vec<Laid>,
    pub(super) folded: Vec<usize>,
    /// Who was folded when the last trick ended, until somebody leads.
    pub(super) were_folded: Vec<usize>,
    /// Whom the latest play skipped, until somebody moves.
    pub(super) skipped: Option<usize>,
    /// What binds the player on turn, by its rule id.
    pub(super) demand: Option<&'static str>,
    pub(crate) lock: Option<Vec<Suit>>,
    pub(crate) in_revolution: bool,
    pub(crate) in_jack_back: bool,
    /// Who went out undemoted, first out first.
    out: Vec<usize>,
    pub(crate) fallen: Option<usize>,
    /// First offender first.
    pub(crate) demoted: Vec<usize>,
}

impl<'a> Table<'a> {
    /// A round after its exchange, given the order of the round before, if any.
    pub(crate) fn new(rules: &'a Rules, hands: Vec<Vec<Card>>, youngest: usize, last_order: Option<&[usize]>) -> Self {
        let seats = 0..hands.len();
        let holds = |&seat: &usize| rules.opening_card.is_some_and(|card| hands[seat].contains(&card));
        let holders: Vec<_> = seats.clone().filter(holds).collect();
        let (on_turn, opening_card) = match (last_order, rules.later_lead) {
            (Some(&[president, ..]), "president") => (vec![president], None),
            (Some(&[.., loser]), "loser") => (vec![loser], None),
            _ if rules.youngest_opens => (vec![youngest], None),
            _ if holders.is_empty() => (seats.collect(), None),
            _ => (holders, rules.opening_card),
        };
        Self {
            rules,
            hands,
            on_turn,
            card_to_lead: opening_card.filter(|_| rules.play_opening_card),
            president: last_order.map(|order| order[0]),
            trick: Vec::new(),
            folded: Vec::new(),
            were_folded: Vec::new(),
            skipped: None,
            demand: None,
            lock: None,
            in_revolution: false,
            in_jack_back: false,
            out: Vec::new(),
            fallen: None,
            demoted: Vec::new(),
        }
    }

    /// Makes one of the seat's [`Self::moves`].
    pub(crate) fn make(&mut self, seat: usize, made: &Try) {
        let rule = self.judge(seat, made).unwrap();
        let reading = (!made.cards.is_empty()).then(|| self.read(seat, made).unwrap().1);
        (self.skipped, self.demand, self.card_to_lead) = (None, None, None);
        self.were_folded.clear();
        match reading {
            Some(reading) => self.play(Laid { seat, cards: made.cards.clone(), reading }, rule),
            None if rule == "missed-turn" => self.miss_turn(seat),
            None => {
                self.folded.push(seat);
                self.move_on(seat, false);
            }
        }
    }

    fn play(&mut self, laid: Laid, rule: &str) {
        let (rules, seat, play) = (self.rules, laid.seat, laid.reading.clone());
        for card in &laid.cards {
            let place = self.hands[seat].iter().position(|held| held == card).unwrap();
            self.hands[seat].remove(place);
        }
        let mut closes = !["lead", "equal", "lower", "higher"].contains(&rule);
        if self.hands[seat].is_empty() {
            self.go_out(&laid);
            closes |= rules.going_out == "closes" || rules.going_out == "president-closes" && self.out == [seat];
        }
        self.in_revolution ^= match rules.revolution {
            "with-runs" if play.is_run() => play.count() >= 5,
            "true" | "with-runs" => !play.is_run() && play.count() >= 4,
            _ => false,
        };
        self.in_jack_back |= rules.jack_back && play.is_set_of(Jack);
        if rules.suit_lock && self.lock.is_none() && self.trick.last().is_some_and(|top| self.match_suits(top, &laid)) {
            self.lock = Some(self.suits(&laid.cards));
        }
        self.trick.push(laid);
        if self.is_over() {
            return self.on_turn.clear();
        }
        if closes {
            return self.end_trick(seat);
        }

        if rules.pass == "stays-in" {
            self.folded.clear();
        }
        let skips = rule == "equal" && rules.equal == "skips";
        if rule == "equal" && rules.equal == "or-nothing" {
            self.demand = Some("or-nothing");
        } else if !skips && play.is_set_of(Seven) && rules.seven_forces_eight && self.above_seven().is_some() {
            self.demand = Some("seven-forces-eight");
        } else if !skips && play.is_set_of(rules.ten) && rules.ten_forces_lower {
            self.demand = Some("ten-forces-lower");
        }
        self.move_on(seat, false);
        if skips && !self.trick.is_empty() {
            self.skipped = Some(self.on_turn[0]);
            self.miss_turn(self.on_turn[0]);
        }
    }

    fn match_suits(&self, top: &Laid, laid: &Laid) -> bool {
        let (suits, top_suits) = (self.suits(&laid.cards), self.suits(&top.cards));
        [suits.len(), top_suits.len(), top.cards.len()] == [laid.cards.len(); 3] && is_among(&suits, &top_suits)
    }

    fn go_out(&mut self, last: &Laid) {
        if self.is_banned_finish(last) {
            return self.demoted.push(last.seat);
        }
        self.out.push(last.seat);
        let falls =
            |&president: &usize| self.rules.downfall && self.out.len() == 1 && !self.hands[president].is_empty();
        if let Some(president) = self.president.filter(falls) {
            self.hands[president].clear();
            self.fallen = Some(president);
        }
    }

    fn is_banned_finish(&self, last: &Laid) -> bool {
        let rules = self.rules;
        let holds_two = last.cards.iter().any(|&card| card.face == self.power_rank() && !rules.is_master(card));
        let has_power = last.cards.iter().any(|&card| card.face == Joker || rules.is_master(card))
            || self.closes_as_eights(&last.reading)
            || rules.three_beats_joker && last.cards == [THREE_OF_SPADES];
        rules.finish_on_two != "allowed" && (holds_two || rules.banned_finish == "any-power" && has_power)
    }

    fn miss_turn(&mut self, seat: usize) {
        if self.rules.missed_turn == "folded" {
            self.folded.push(seat);
        }
        self.move_on(seat, true);
    }

    /// Gives the turn to the next player after a seat, or ends the trick.
    fn move_on(&mut self, from: usize, has_missed: bool) {
        let owner = self.trick.last().unwrap().seat;
        let is_in = |seat: &usize| !self.hands[*seat].is_empty() && !self.folded.contains(seat);
        let seats = self.seats_after(from).into_iter();
        let (next, winner): (Vec<_>, _) = match self.rules.trick_ends {
            "all-folded" => {
                let rivals: Vec<_> = seats.filter(is_in).filter(|&seat| seat != owner).collect();
                (if has_missed && rivals == [from] { Vec::new() } else { rivals }, owner)
            }
            "back-to-owner" => (seats.take_while(|&seat| seat != owner).filter(is_in).collect(), owner),
            "all-passed" => (seats.filter(is_in).collect(), owner),
            _ => match seats.filter(is_in).collect::<Vec<_>>() {
                standing if standing.len() == 1 => (Vec::new(), standing[0]),
                standing => (standing, owner),
            },
        };
        match next.first() {
            Some(&seat) => self.on_turn = vec![seat],
            None => self.end_trick(winner),
        }
    }

    fn end_trick(&mut self, winner: usize) {
        let seats = [winner].into_iter().chain(self.seats_after(winner));
        self.on_turn = seats.filter(|&seat| !self.hands[seat].is_empty()).take(1).collect();
        self.were_folded = std::mem::take(&mut self.folded);
        self.trick.clear();
        (self.demand, self.lock, self.in_jack_back) = (None, None, false);
    }

    /// The seats from first to last, once the round is over.
    pub(crate) fn order(&self) -> Option<Vec<usize>> {
        let left = self.hands.iter().position(|hand| !hand.is_empty());
        let mut demoted = self.demoted.clone();
        if self.rules.finish_on_two == "first-loses" {
            demoted.reverse();
        }
        self.is_over().then(|| self.out.iter().copied().chain(left).chain(self.fallen).chain(demoted).collect())
    }

    pub(super) fn is_over(&self) -> bool {
        self.hands.iter().filter(|hand| !hand.is_empty()).count() <= 1
    }

    pub(crate) fn top(&self) -> Option<&Reading> {
        self.trick.last().map(|laid| &laid.reading)
    }

    pub(crate) fn plays_in_trick(&self) -> usize {
        self.trick.len()
    }

    /// Once round the table, ending with the seat itself.
    fn seats_after(&self, seat: usize) -> Vec<usize> {
        (1..=self.hands.len()).map(|step| (seat + step) % self.hands.len()).collect()
    }
}
