//! A rule set, read from the text of its options.

use super::Card;
use crate::{
    cards::{
        Rank::{self, *},
        Suit,
    },
    rules::{OPTIONS, RuleSet},
};

const BOOLEAN: &[&str] = &["false", "true"];

/// The options that this judge reads, with the values that it knows.
const READ: &[(&str, &[&str])] = &[
    ("deck", &["52", "32", "40", "48"]),
    ("jokers", &["0", "1", "2", "3", "4"]),
    ("joker", &["wild", "any-card", "high", "beats-all"]),
    ("later-lead", &["loser", "president", "as-first"]),
    ("play-opening-card", BOOLEAN),
    ("equal", &["or-nothing", "skips", "allowed", "forbidden"]),
    ("missed-turn", &["skipped", "folded"]),
    ("pass", &["folds", "stays-in"]),
    ("must-play", &["never", "on-demand", "always"]),
    ("trick-ends", &["all-folded", "back-to-owner", "last-standing", "all-passed"]),
    ("twos", &["cut", "wild", "high", "low"]),
    ("cut-count", &["same", "one-less", "one"]),
    ("cut-through-demand", BOOLEAN),
    ("golden-ace", &["alone", "with-aces", "on-singles"]),
    ("going-out", &["continues", "closes", "president-closes"]),
    ("finish-on-two", &["allowed", "first-loses", "latest-loses"]),
    ("banned-finish", &["two", "any-power"]),
    ("downfall", BOOLEAN),
    ("four-in-a-row", &["nothing", "closes", "anytime"]),
    ("revolution", &["false", "true", "with-runs"]),
    ("seven-forces-eight", BOOLEAN),
    ("ten-forces-lower", BOOLEAN),
    ("more-cards", BOOLEAN),
    ("runs", &["none", "suited", "any"]),
    ("runs-overlap", BOOLEAN),
    ("suit-lock", BOOLEAN),
    ("eight-closes", &["never", "sets", "always"]),
    ("jack-back", BOOLEAN),
    ("three-beats-joker", BOOLEAN),
];

/// The options that it reads and whose value may name any cards.
const READ_AS_CARDS: &[&str] = &["first-lead", "master-card", "ranks"];

/// The options that do not bear on moves, once the hands are dealt and the players seated.
const IGNORED: &[&str] = &[
    "deal",
    "packs",
    "vices-from",
    "exchange",
    "vice-exchange",
    "gives-back",
    "min-players",
    "max-players",
    "seating",
    "points",
    "match-ends",
];

const TEACH: &str = "teach it to the naive judge in src/game/tests/naive";

#[test]
fn the_naive_judge_knows_every_option_and_value() {
    for option in OPTIONS.iter().filter(|option| ![IGNORED, READ_AS_CARDS].concat().contains(&option.name)) {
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

fn read_rank(text: &str) -> Rank {
    let faces = [Two, Three, Four, Five, Six, Seven, Eight, Nine, Ten, Jack, Queen, King, Ace];
    faces["2 3 4 5 6 7 8 9 10 J Q K A".split(' ').position(|known| known == text).expect(text)]
}

fn read_card(text: &str, is_spanish: bool) -> Card {
    let (place, mark) = text.char_indices().last().unwrap();
    let marks = if is_spanish { ["♥o", "♣c", "♠e", "♦b"] } else { ["♥h", "♣c", "♠s", "♦d"] };
    let suit = [Suit::Hearts, Suit::Clubs, Suit::Spades, Suit::Diamonds]
        [marks.iter().position(|it| it.contains(mark)).expect(text)];
    Card { face: read_rank(&text[..place]), suit: Some(suit) }
}

/// A rule set's options, looked up once.
pub(crate) struct Rules {
    /// The deck's printed ranks, weakest first. Jokers and the master card stand above them in any order.
    pub(super) ladder: Vec<Rank>,
    pub(super) has_jokers: bool,
    pub(super) master_card: Option<Card>,
    /// The rank that is printed 10.
    pub(super) ten: Rank,
    pub(super) youngest_opens: bool,
    pub(super) opening_card: Option<Card>,
    pub(super) joker: &'static str,
    pub(super) later_lead: &'static str,
    pub(super) play_opening_card: bool,
    pub(super) equal: &'static str,
    pub(super) missed_turn: &'static str,
    pub(super) pass: &'static str,
    pub(super) must_play: &'static str,
    pub(super) trick_ends: &'static str,
    pub(super) twos: &'static str,
    pub(super) cut_count: &'static str,
    pub(super) cut_through_demand: bool,
    pub(super) golden_ace: &'static str,
    pub(super) going_out: &'static str,
    pub(super) finish_on_two: &'static str,
    pub(super) banned_finish: &'static str,
    pub(super) downfall: bool,
    pub(super) four_in_a_row: &'static str,
    pub(super) revolution: &'static str,
    pub(super) seven_forces_eight: bool,
    pub(super) ten_forces_lower: bool,
    pub(super) more_cards: bool,
    pub(super) runs: &'static str,
    pub(super) runs_overlap: bool,
    pub(super) suit_lock: bool,
    pub(super) eight_closes: &'static str,
    pub(super) jack_back: bool,
    pub(super) three_beats_joker: bool,
}

impl Rules {
    pub(crate) fn new(rules: &RuleSet) -> Self {
        let text = |name| rules.option(name).unwrap();
        let read = |name| known_value(name, &text(name));
        let is_on = |name| read(name) == "true";
        let is_spanish = ["40", "48"].contains(&read("deck"));
        let mut ladder = match (text("ranks").as_str(), read("deck")) {
            ("usual", "52") => vec![Three, Four, Five, Six, Seven, Eight, Nine, Ten, Jack, Queen, King, Ace],
            ("usual", "32") => vec![Seven, Eight, Nine, Ten, Jack, Queen, King, Ace],
            ("usual", "48") => vec![Four, Five, Six, Seven, Eight, Nine, Jack, Queen, King, Three, Ace],
            ("usual", _) => vec![Four, Five, Six, Seven, Jack, Queen, King, Three, Ace],
            (listed, _) => listed.split(' ').map(read_rank).filter(|&rank| rank != Two).collect(),
        };
        if read("deck") != "32" {
            ladder.insert(if read("twos") == "low" { 0 } else { ladder.len() }, Two);
        }
        let card = |name| {
            let text = Some(text(name)).filter(|text| !["none", "youngest", "anyone"].contains(&text.as_str()))?;
            Some(read_card(&text, is_spanish))
        };
        Self {
            ladder,
            has_jokers: read("jokers") != "0",
            master_card: card("master-card"),
            ten: if is_spanish { Jack } else { Ten },
            youngest_opens: text("first-lead") == "youngest",
            opening_card: card("first-lead"),
            joker: read("joker"),
            later_lead: read("later-lead"),
            play_opening_card: is_on("play-opening-card"),
            equal: read("equal"),
            missed_turn: read("missed-turn"),
            pass: read("pass"),
            must_play: read("must-play"),
            trick_ends: read("trick-ends"),
            twos: read("twos"),
            cut_count: read("cut-count"),
            cut_through_demand: is_on("cut-through-demand"),
            golden_ace: read("golden-ace"),
            going_out: read("going-out"),
            finish_on_two: read("finish-on-two"),
            banned_finish: read("banned-finish"),
            downfall: is_on("downfall"),
            four_in_a_row: read("four-in-a-row"),
            revolution: read("revolution"),
            seven_forces_eight: is_on("seven-forces-eight"),
            ten_forces_lower: is_on("ten-forces-lower"),
            more_cards: is_on("more-cards"),
            runs: read("runs"),
            runs_overlap: is_on("runs-overlap"),
            suit_lock: is_on("suit-lock"),
            eight_closes: read("eight-closes"),
            jack_back: is_on("jack-back"),
            three_beats_joker: is_on("three-beats-joker"),
        }
    }

    pub(super) fn is_in_deck(&self, card: Card) -> bool {
        self.ladder.contains(&card.face) || card.face == Joker && self.has_jokers
    }

    pub(super) fn is_master(&self, card: Card) -> bool {
        self.master_card == Some(card)
    }

    /// Whether a card may stand for another, in a play of several.
    pub(super) fn is_wild(&self, card: Card) -> bool {
        card.face == Two && self.twos == "wild" || card.face == Joker && ["wild", "any-card"].contains(&self.joker)
    }

    /// Where a rank is on the ladder, unless it is above it.
    pub(super) fn place(&self, rank: Rank) -> Option<usize> {
        self.ladder.iter().position(|&known| known == rank)
    }
}
