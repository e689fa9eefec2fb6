//! The one table of options, which feeds the reader, `--set`, the rulebook and every what-if.

use super::{Change, Named, RuleSet, RulesError, RulesErrorKind, values::*};
use crate::{
    cards::Deck,
    text::{excerpt, fold, fold_key, nearest},
};

/// An option that a table may change.
#[derive(Debug)]
pub(crate) struct HouseRule {
    pub(crate) name: &'static str,
    /// Its values, or the usual ones where it takes any card or any map.
    pub(crate) values: &'static [&'static str],
    get: fn(&RuleSet) -> String,
    pub(super) set: fn(&mut RuleSet, &str) -> Option<()>,
}

/// An option that takes one of a closed list of values.
macro_rules! choice {
    ($name:literal, $field:ident: $values:ty) => {
        HouseRule {
            name: $name,
            values: <$values>::IDS,
            get: |rules| rules.$field.id().to_owned(),
            set: |rules, value| <$values>::from_id(value).map(|value| rules.$field = value),
        }
    };
}

pub(crate) static OPTIONS: &[HouseRule] = &[
    HouseRule {
        name: "deck",
        values: &["52", "40", "48"],
        get: |rules| rules.deck.size().to_string(),
        set: |rules, value| read_deck(value).map(|deck| rules.deck = deck),
    },
    choice!("deal", deal: Dealing),
    HouseRule {
        name: "first-lead",
        values: &["youngest", "2o", "Qh", "3c"],
        get: write_first_lead,
        set: |rules, value| read_first_lead(rules.deck, value).map(|lead| rules.first_lead = lead),
    },
    choice!("later-lead", later_lead: LaterLead),
    choice!("equal", equal: Equal),
    choice!("missed-turn", missed_turn: MissedTurn),
    choice!("pass", pass: Passing),
    choice!("must-play", must_play: MustPlay),
    choice!("trick-ends", trick_ends: TrickEnds),
    choice!("twos", twos: Twos),
    choice!("cut-count", cut_count: CutCount),
    choice!("cut-through-demand", cut_through_demand: bool),
    choice!("golden-ace", golden_ace: GoldenAce),
    choice!("going-out", going_out: GoingOut),
    choice!("finish-on-two", finish_on_two: FinishOnTwo),
    choice!("four-in-a-row", four_in_a_row: FourInARow),
    choice!("revolution", revolution: bool),
    choice!("seven-forces-eight", seven_forces_eight: bool),
    choice!("ten-forces-lower", ten_forces_lower: bool),
    choice!("vices-from", vices_from: VicesFrom),
    choice!("exchange", exchange: Exchange),
    choice!("gives-back", gives_back: GivesBack),
    choice!("max-players", max_players: MaxPlayers),
    HouseRule {
        name: "points",
        values: &["places"],
        get: |rules| rules.points.write(),
        set: |rules, value| Points::read(value).map(|points| rules.points = points),
    },
];

fn read_deck(value: &str) -> Option<Deck> {
    let size: usize = value.trim().parse().ok()?;
    [Deck::French52, Deck::Spanish40, Deck::Spanish48].into_iter().find(|deck| deck.size() == size)
}

fn read_first_lead(deck: Deck, value: &str) -> Option<FirstLead> {
    if fold(value) == "youngest" {
        return Some(FirstLead::Youngest);
    }
    match *deck.read_cards(value).ok()? {
        [card] if card.suit().is_some() => Some(FirstLead::Holder(card)),
        _ => None,
    }
}

fn write_first_lead(rules: &RuleSet) -> String {
    let FirstLead::Holder(card) = rules.first_lead else { return "youngest".to_owned() };
    let written = card.to_string();
    // `As` would read back as an ace with no suit.
    let letter = card.suit().map(|suit| rules.deck.suit_letter(suit)).filter(|_| written != "A♠");
    match letter {
        Some(letter) => written.chars().filter(char::is_ascii).chain([letter]).collect(),
        None => written,
    }
}

impl HouseRule {
    pub(crate) fn named(name: &str) -> Result<&'static Self, RulesError> {
        let key = fold_key(name);
        OPTIONS.iter().find(|option| option.name == key).ok_or_else(|| {
            let nearest = nearest(&key, OPTIONS.iter().map(|option| option.name)).unwrap_or_default();
            RulesError(RulesErrorKind::UnknownOption { typed: excerpt(name), nearest })
        })
    }

    pub(crate) fn value(&self, rules: &RuleSet) -> String {
        (self.get)(rules)
    }

    /// Whether its value makes a difference, given the other options.
    pub(crate) fn is_relevant(&self, rules: &RuleSet) -> bool {
        match self.name {
            "missed-turn" => rules.has_demands() || rules.equal == Equal::Skips,
            "cut-count" => rules.twos == Twos::Cut,
            "cut-through-demand" => rules.twos == Twos::Cut && rules.has_demands(),
            "golden-ace" => rules.deck.is_spanish(),
            "gives-back" => rules.exchange != Exchange::None,
            _ => true,
        }
    }

    pub(crate) fn to(&'static self, value: &str) -> Change {
        Change { option: self, value: value.to_owned() }
    }
}

impl PartialEq for HouseRule {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl RuleSet {
    /// Two options, or an option and `base`, whose values cannot hold together.
    pub(super) fn clash(&self) -> Option<(&'static str, &'static str)> {
        let spanish = Self::new(self.base).deck.is_spanish();
        let lacks_opener = matches!(self.first_lead, FirstLead::Holder(card) if self.deck.copies(card.rank()) == 0);
        [
            (self.deck.is_spanish() != spanish, "deck", "base"),
            (lacks_opener, "first-lead", "deck"),
            (self.revolution && spanish, "revolution", "base"),
            (self.revolution && !matches!(self.twos, Twos::Cut | Twos::High), "revolution", "twos"),
            (self.revolution && self.seven_forces_eight, "revolution", "seven-forces-eight"),
            (self.revolution && self.ten_forces_lower, "revolution", "ten-forces-lower"),
        ]
        .into_iter()
        .find_map(|(clashes, one, other)| clashes.then_some((one, other)))
    }
}
