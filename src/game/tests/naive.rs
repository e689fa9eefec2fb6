//! A second judge, written from the rulebook to be obvious and not fast. Every hand is known.
//!
//! The engine's judge and its move list read the same function, so they agree even on a wrong rule. This one shares
//! nothing with them but the names of ranks, options and rule ids. Keep it so.

use crate::{
    cards::{
        Cards,
        Rank::{self, *},
    },
    rules::{OPTIONS, RuleSet},
};

/// The options that this judge reads, with the values that it knows.
const READ: &[(&str, &[&str])] = &[
    ("deck", &["52", "40", "48"]),
    ("later-lead", &["loser", "president"]),
    ("equal", &["or-nothing", "skips", "allowed", "forbidden"]),
    ("missed-turn", &["skipped", "folded"]),
    ("pass", &["folds", "stays-in"]),
    ("must-play", &["never", "on-demand", "always"]),
    ("trick-ends", &["all-folded", "back-to-owner", "last-standing"]),
    ("twos", &["cut", "wild", "high", "low"]),
    ("cut-count", &["same", "one-less", "one"]),
    ("cut-through-demand", &["false", "true"]),
    ("golden-ace", &["alone", "with-aces"]),
    ("going-out", &["continues", "closes", "president-closes"]),
    ("finish-on-two", &["allowed", "first-loses", "latest-loses"]),
    ("four-in-a-row", &["nothing", "closes", "anytime"]),
    ("revolution", &["false", "true"]),
    ("seven-forces-eight", &["false", "true"]),
    ("ten-forces-lower", &["false", "true"]),
];

/// The options that it reads and whose value may be any card.
const READ_AS_A_CARD: &[&str] = &["first-lead"];

/// The options that do not bear on moves.
const IGNORED: &[&str] = &["deal", "vices-from", "exchange", "gives-back", "max-players", "points"];

const TEACH: &str = "teach it to the naive judge in src/game/tests/naive.rs";

#[test]
fn the_naive_judge_knows_every_option_and_value() {
    for option in OPTIONS.iter().filter(|option| ![IGNORED, READ_AS_A_CARD].concat().contains(&option.name)) {
        for value in option.values {
            known_value(option.name, value);
        }
    }
}

fn known_value(name: &str, value: &str) -> &'static str {
    let Some((_, values)) = READ.iter().find(|(read, _)| *read == name) else {
        panic!("`{name}` is a new option: {TEACH} and list it in READ, or in IGNORED if it does not bear on moves");
    };
    values.iter().find(|known| **known == value).unwrap_or_else(|| panic!("`{name}={value}` is new: {TEACH}"))
}

/// A rule set's options, looked up once.
pub(super) struct Rules {
    /// The deck's ranks, weakest first.
    ranks: Vec<Rank>,
    deck: &'static str,
    equal: &'static str,
    missed_turn: &'static str,
    pass: &'static str,
    must_play: &'static str,
    trick_ends: &'static str,
    twos: &'static str,
    cut_count: &'static str,
    cut_through_demand: bool,
    golden_ace: &'static str,
    going_out: &'static str,
    finish_on_two: &'static str,
    four_in_a_row: &'static str,
    revolution: bool,
    seven_forces_eight: bool,
    ten_forces_lower: bool,
}

fn read(rules: &RuleSet, name: &str) -> &'static str {
    known_value(name, &rules.option(name).unwrap())
}

impl Rules {
    pub(super) fn new(rules: &RuleSet) -> Self {
        let read = |name| read(rules, name);
        let mut ranks = match read("deck") {
            "52" => vec![Three, Four, Five, Six, Seven, Eight, Nine, Ten, Jack, Queen, King, Ace, Two],
            "48" => vec![Four, Five, Six, Seven, Eight, Nine, Jack, Queen, King, Three, Ace, Two, GoldenAce],
            _ => vec![Four, Five, Six, Seven, Jack, Queen, King, Three, Ace, Two, GoldenAce],
        };
        if read("twos") == "low" {
            ranks.retain(|&rank| rank != Two);
            ranks.insert(0, Two);
        }
        Self {
            ranks,
            deck: read("deck"),
            equal: read("equal"),
            missed_turn: read("missed-turn"),
            pass: read("pass"),
            must_play: read("must-play"),
            trick_ends: read("trick-ends"),
            twos: read("twos"),
            cut_count: read("cut-count"),
            cut_through_demand: read("cut-through-demand") == "true",
            golden_ace: read("golden-ace"),
            going_out: read("going-out"),
            finish_on_two: read("finish-on-two"),
            four_in_a_row: read("four-in-a-row"),
            revolution: read("revolution") == "true",
            seven_forces_eight: read("seven-forces-eight") == "true",
            ten_forces_lower: read("ten-forces-lower") == "true",
        }
    }
}

/// Who opens, given the order of the round before, if any. The youngest has the first seat.
pub(super) fn opener(rules: &RuleSet, hands: &[Cards], last_order: Option<&[usize]>) -> Option<usize> {
    match (last_order, rules.option("first-lead").unwrap().as_str()) {
        (Some(order), _) if read(rules, "later-lead") == "president" => order.first().copied(),
        (Some(order), _) => order.last().copied(),
        (None, "youngest") => Some(0),
        (None, card) => {
            let card = rules.deck().read_cards(card).unwrap()[0];
            hands.iter().position(|hand| hand.contains(&card))
        }
    }
}

/// Some cards and the rank declared for them. With no cards it is a pass.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Try {
    pub(super) cards: Vec<Rank>,
    pub(super) declared: Option<Rank>,
}

pub(super) const PASS: Try = Try { cards: Vec::new(), declared: None };

/// The id of the rule that makes a move legal, or illegal.
pub(super) type Verdict = Result<&'static str, &'static str>;

/// A play that lies on the table.
#[derive(Clone, Copy, Debug)]
struct Laid {
    seat: usize,
    rank: Rank,
    count: usize,
}

/// A round in progress.
#[derive(Clone)]
pub(super) struct Table<'a> {
    rules: &'a Rules,
    pub(super) hands: Vec<Vec<Rank>>,
    /// Nobody once the round is over, or while anyone may open.
    pub(super) turn: Option<usize>,
    /// The plays of this trick, the top one last.
    trick: Vec<Laid>,
    folded: Vec<usize>,
    /// Who was folded when the last trick ended, until somebody leads.
    were_folded: Vec<usize>,
    /// Whom the latest play skipped, until somebody moves.
    skipped: Option<usize>,
    /// What binds the player on turn, by its rule id.
    demand: Option<&'static str>,
    reversed: bool,
    /// Who went out undemoted, first out first.
    out: Vec<usize>,
    /// First offender first.
    demoted: Vec<usize>,
}

impl<'a> Table<'a> {
    pub(super) fn new(rules: &'a Rules, hands: &[Cards], opener: Option<usize>) -> Self {
        Self {
            rules,
            hands: hands.iter().map(|hand| hand.iter().map(|card| card.rank()).collect()).collect(),
            turn: opener,
            trick: Vec::new(),
            folded: Vec::new(),
            were_folded: Vec::new(),
            skipped: None,
            demand: None,
            reversed: false,
            out: Vec::new(),
            demoted: Vec::new(),
        }
    }

    pub(super) fn judge(&self, seat: usize, tried: &Try) -> Verdict {
        if self.is_over() {
            return Err("round-over");
        }
        if self.hands[seat].is_empty() {
            return Err("no-cards-left");
        }
        if tried.cards.is_empty() { self.judge_pass(seat) } else { self.judge_play(seat, tried) }
    }

    fn judge_pass(&self, seat: usize) -> Verdict {
        if !self.is_on_turn(seat) {
            let sits_out =
                self.folded.contains(&seat) || self.skipped == Some(seat) || self.were_folded.contains(&seat);
            return if sits_out { Ok("sitting-out") } else { Err("out-of-turn") };
        }
        if self.trick.is_empty() {
            return Err("must-lead");
        }
        let must_play =
            self.rules.must_play == "always" || self.rules.must_play == "on-demand" && self.demand.is_some();
        if must_play && self.plays(seat).iter().any(|play| self.judge_play(seat, play).is_ok()) {
            return Err("must-play");
        }
        Ok(if self.demand.is_some() { "missed-turn" } else { "pass" })
    }

    fn judge_play(&self, seat: usize, tried: &Try) -> Verdict {
        for card in &tried.cards {
            if !self.rules.ranks.contains(card) {
                return Err("not-in-deck");
            }
        }
        let is_completion = self.is_completion(seat, tried);
        if !self.is_on_turn(seat) && !is_completion {
            return Err(if self.skipped == Some(seat) {
                "skipped"
            } else if self.folded.contains(&seat) {
                "folded"
            } else {
                "out-of-turn"
            });
        }
        for &card in &tried.cards {
            if copies(&tried.cards, card) > copies(&self.hands[seat], card) {
                return Err("not-in-hand");
            }
        }
        let (rank, count) = (self.rank_of(tried)?, tried.cards.len());
        if rank == GoldenAce {
            return Ok("golden-ace");
        }
        let top = self.trick.last();
        if let Some(top) = top.filter(|_| !is_completion) {
            self.check_answer(top, rank, count)?;
        }
        Ok(match top {
            _ if self.cuts(rank) => "cut",
            _ if self.rules.four_in_a_row != "nothing" && self.streak(rank) + count >= 4 => "four-in-a-row",
            None => "lead",
            Some(top) if rank == top.rank => "equal",
            Some(top) if self.is_below(rank, top.rank) => "lower",
            Some(_) => "higher",
        })
    }

    /// The rank that some cards are played as.
    fn rank_of(&self, tried: &Try) -> Result<Rank, &'static str> {
        let (mut natural, mut has_wild) = (None, false);
        let is_set = tried.cards.len() > 1;
        if is_set && tried.cards.contains(&GoldenAce) && self.rules.golden_ace == "alone" {
            return Err("golden-ace-alone");
        }
        for &card in &tried.cards {
            let rank = if is_set && card == GoldenAce { Ace } else { card };
            if rank == Two && self.rules.twos == "wild" {
                has_wild = true;
            } else if natural.is_some_and(|other| other != rank) {
                return Err("mixed-ranks");
            } else {
                natural = Some(rank);
            }
        }
        let Some(declared) = tried.declared else { return Ok(natural.unwrap_or(Two)) };
        let is_contradicted = natural.is_some_and(|rank| rank != declared);
        if !has_wild || declared == GoldenAce || !self.rules.ranks.contains(&declared) || is_contradicted {
            return Err("bad-wild");
        }
        Ok(declared)
    }

    fn check_answer(&self, top: &Laid, rank: Rank, count: usize) -> Result<(), &'static str> {
        let fewest = match self.rules.cut_count {
            "one" if self.cuts(rank) => 1,
            "one-less" if self.cuts(rank) => top.count - 1,
            _ => top.count,
        };
        if count < fewest || count > top.count {
            return Err("wrong-count");
        }
        if self.cuts(rank) && self.rules.cut_through_demand && self.demand.is_some() {
            return Ok(());
        }
        let above_seven = if self.rules.deck == "40" { Jack } else { Eight };
        match self.demand {
            Some("or-nothing") if rank != top.rank => Err("or-nothing"),
            Some("seven-forces-eight") if rank != above_seven => Err("seven-forces-eight"),
            Some("ten-forces-lower") if !self.is_below(rank, top.rank) => Err("ten-forces-lower"),
            None if self.is_below(rank, top.rank) => Err("too-low"),
            None if rank == top.rank && self.rules.equal == "forbidden" => Err("equal-forbidden"),
            _ => Ok(()),
        }
    }

    fn is_completion(&self, seat: usize, tried: &Try) -> bool {
        let Some(top) = self.trick.last() else { return false };
        self.rules.four_in_a_row == "anytime"
            && seat != top.seat
            && self.rank_of(tried) == Ok(top.rank)
            && self.streak(top.rank) + tried.cards.len() == 4
    }

    /// Every set of one rank in a hand, with any of its 2s and its golden ace, whether or not the rules allow it.
    /// 2s on their own come with every declaration too, but for the one that changes nothing.
    pub(super) fn plays(&self, seat: usize) -> Vec<Try> {
        let hand = &self.hands[seat];
        let mut sets = vec![Vec::new()];
        for (place, &rank) in hand.iter().enumerate() {
            if rank != Two && rank != GoldenAce {
                sets.push(vec![rank; copies(&hand[..=place], rank)]);
            }
        }
        for extra in [Two, GoldenAce] {
            let without = sets.len();
            for count in 1..=copies(hand, extra) {
                for place in 0..without {
                    let mut set = sets[place].clone();
                    set.resize(set.len() + count, extra);
                    sets.push(set);
                }
            }
        }
        let mut plays = Vec::new();
        for cards in sets.into_iter().skip(1) {
            if self.rules.twos == "wild" && copies(&cards, Two) == cards.len() {
                for &rank in self.rules.ranks.iter().filter(|&&rank| rank != Two) {
                    plays.push(Try { cards: cards.clone(), declared: Some(rank) });
                }
            }
            plays.push(Try { cards, declared: None });
        }
        plays
    }

    /// The legal moves that change something.
    pub(super) fn moves(&self, seat: usize) -> Vec<Try> {
        let mut moves = self.plays(seat);
        moves.push(PASS);
        moves.retain(|tried| self.judge(seat, tried).is_ok_and(|rule| rule != "sitting-out"));
        moves
    }

    /// Makes one of the seat's [`Self::moves`].
    pub(super) fn make(&mut self, seat: usize, made: &Try) {
        let rule = self.judge(seat, made).unwrap();
        (self.skipped, self.demand) = (None, None);
        self.were_folded.clear();
        match rule {
            "pass" => {
                self.folded.push(seat);
                self.move_on(seat, false);
            }
            "missed-turn" => self.miss_turn(seat),
            _ => self.play(seat, made, rule),
        }
    }

    fn play(&mut self, seat: usize, made: &Try, rule: &str) {
        let (rank, count) = (self.rank_of(made).unwrap(), made.cards.len());
        for card in &made.cards {
            let place = self.hands[seat].iter().position(|held| held == card).unwrap();
            self.hands[seat].remove(place);
        }
        self.trick.push(Laid { seat, rank, count });

        let mut closes = ["golden-ace", "cut", "four-in-a-row"].contains(&rule);
        if self.hands[seat].is_empty() {
            if self.rules.finish_on_two != "allowed" && made.cards.contains(&self.power_rank()) {
                self.demoted.push(seat);
            } else {
                self.out.push(seat);
            }
            closes |= self.rules.going_out == "closes";
            closes |= self.rules.going_out == "president-closes" && self.out == [seat];
        }
        if self.rules.revolution && count == 4 {
            self.reversed = !self.reversed;
        }
        if self.is_over() {
            self.turn = None;
            return;
        }
        if closes {
            return self.end_trick(seat);
        }

        if self.rules.pass == "stays-in" {
            self.folded.clear();
        }
        let ten = if self.rules.deck == "52" { Ten } else { Jack };
        let skips = rule == "equal" && self.rules.equal == "skips";
        if rule == "equal" && self.rules.equal == "or-nothing" {
            self.demand = Some("or-nothing");
        } else if !skips && rank == Seven && self.rules.seven_forces_eight {
            self.demand = Some("seven-forces-eight");
        } else if !skips && rank == ten && self.rules.ten_forces_lower {
            self.demand = Some("ten-forces-lower");
        }
        self.move_on(seat, false);
        if skips && !self.trick.is_empty() {
            self.skipped = self.turn;
            self.miss_turn(self.turn.unwrap());
        }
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
            _ => match seats.filter(is_in).collect::<Vec<_>>() {
                standing if standing.len() == 1 => (Vec::new(), standing[0]),
                standing => (standing, owner),
            },
        };
        match next.first() {
            Some(&seat) => self.turn = Some(seat),
            None => self.end_trick(winner),
        }
    }

    fn end_trick(&mut self, winner: usize) {
        self.turn = [winner].into_iter().chain(self.seats_after(winner)).find(|&seat| !self.hands[seat].is_empty());
        self.were_folded = std::mem::take(&mut self.folded);
        self.trick.clear();
        self.demand = None;
    }

    /// The seats from first to last, once the round is over.
    pub(super) fn order(&self) -> Option<Vec<usize>> {
        let left = self.hands.iter().position(|hand| !hand.is_empty()).filter(|_| self.is_over())?;
        let mut demoted = self.demoted.clone();
        if self.rules.finish_on_two == "first-loses" {
            demoted.reverse();
        }
        Some([self.out.clone(), vec![left], demoted].concat())
    }

    fn is_over(&self) -> bool {
        self.out.len() + self.demoted.len() + 1 == self.hands.len()
    }

    fn is_on_turn(&self, seat: usize) -> bool {
        self.turn.is_none_or(|turn| turn == seat)
    }

    /// Once round the table, ending with the seat itself.
    fn seats_after(&self, seat: usize) -> Vec<usize> {
        (1..=self.hands.len()).map(|step| (seat + step) % self.hands.len()).collect()
    }

    /// How many cards of this rank the latest plays add up to.
    fn streak(&self, rank: Rank) -> usize {
        self.trick.iter().rev().take_while(|laid| laid.rank == rank).map(|laid| laid.count).sum()
    }

    /// The rank that cuts and demotes.
    fn power_rank(&self) -> Rank {
        if self.reversed { Three } else { Two }
    }

    fn cuts(&self, rank: Rank) -> bool {
        self.rules.twos == "cut" && rank == self.power_rank()
    }

    fn is_below(&self, rank: Rank, other: Rank) -> bool {
        let place = |rank| self.rules.ranks.iter().position(|&known| known == rank).unwrap();
        if self.reversed { place(rank) > place(other) } else { place(rank) < place(other) }
    }
}

fn copies(cards: &[Rank], rank: Rank) -> usize {
    cards.iter().filter(|&&card| card == rank).count()
}
