//! The library's types through serde. These shapes are a promise.

#![allow(clippy::unwrap_used, reason = "test helpers")]

use std::fmt::Debug;

use president::{
    cards::{Card, Cards, Deck, Move, Rank, Suit},
    game::Referee,
    record::Record,
    rules::{Game, Role, RuleId, RuleSet},
};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;

mod common;

const DECKS: [Deck; 3] = [Deck::French52, Deck::Spanish40, Deck::Spanish48];

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap()
}

fn round_trip<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: &T) {
    assert_eq!(&serde_json::from_str::<T>(&json(value)).unwrap(), value);
    assert_eq!(&serde_yaml::from_str::<T>(&serde_yaml::to_string(value).unwrap()).unwrap(), value);
}

fn refused<T: DeserializeOwned + Debug>(json: &str, cause: &str) {
    let error = serde_json::from_str::<T>(json).unwrap_err().to_string();
    assert!(error.contains(cause), "{json}: {error}");
}

/// The rule ids and the options, as the command lists them.
fn rulebook() -> Value {
    common::run(&["rules", "--format", "json"]).json()
}

#[test]
fn every_card_of_every_deck_reads_back() {
    for deck in DECKS {
        round_trip(&(deck, deck.cards().collect::<Cards>(), Cards::default()));
        for card in deck.cards() {
            round_trip(&(card, card.rank(), card.suit(), Card::from(card.rank())));
            for other in deck.cards() {
                round_trip(&Cards::from_iter([card.rank().into(), other.rank().into(), card]));
            }
            round_trip(&deck.read_move(&format!("2 2={card}")).unwrap());
            round_trip(&deck.read_move(&card.to_string()).unwrap());
        }
    }
    round_trip(&Move::Pass);
    round_trip(&RuleSet::default().read_move("5♥ joker=4").unwrap());
}

#[test]
fn cards_are_spelt_as_in_a_record() {
    let french = Deck::French52.read_cards("Kh 10 A♥ A♠").unwrap();
    assert_eq!(json(&(Deck::French52, french, Suit::Hearts, Rank::Queen)), r#"["52","K♥ 10 Ah A♠","♥","Q"]"#);
    let moves = ["1o", "10", "2=12", "paso"].map(|text| Deck::Spanish40.read_move(text).unwrap());
    assert_eq!(json(&(moves, Rank::GoldenAce)), r#"[["Ao","J","2=K","pass"],"Ao"]"#);
    assert_eq!(serde_yaml::from_str::<Cards>("2 rois").unwrap().to_string(), "K K");
}

#[test]
fn cards_that_could_be_misread_are_refused() {
    for text in [r#""A♥""#, r#""as de oros""#, r#""10o""#, r#""11""#, r#""Ah Ao""#] {
        refused::<Move>(text, "depends on the deck");
    }
    refused::<Card>(r#""banana""#, "banana");
    refused::<Card>(r#""K K""#, "one card");
    refused::<Card>(r#""""#, "one card");
    refused::<Cards>(r#""pass""#, "pass");
    refused::<Rank>(r#""K♥""#, "not a rank");
    refused::<Deck>(r#""36""#, "36");
}

#[test]
fn every_id_reads_back() {
    for id in rulebook()["rules"].as_array().unwrap() {
        let rule: RuleId = serde_json::from_value(id.clone()).unwrap();
        assert_eq!(*id, rule.to_string());
        round_trip(&rule);
    }
    round_trip(&[Role::President, Role::VicePresident, Role::Neutral, Role::ViceLoser, Role::Loser]);
    round_trip(&[Game::President, Game::Culo]);
    assert_eq!(json(&(RuleId::TooLow, Role::ViceLoser, Game::Culo)), r#"["too-low","vice-loser","culo"]"#);
    refused::<RuleId>(r#""too-high""#, "too-high");
}

#[test]
fn every_rule_set_reads_back_and_is_the_rules_of_a_record() {
    let rulebook = rulebook();
    for preset in [Game::President, Game::Culo].map(RuleSet::new) {
        let mut all = vec![preset, preset.with("points", "president=2, loser=-1").unwrap()];
        all.extend(preset.deck().cards().map(|card| preset.with("first-lead", &card.to_string()).unwrap()));
        for option in rulebook["options"].as_array().unwrap() {
            let (name, values) = (option["option"].as_str().unwrap(), option["values"].as_array().unwrap());
            all.extend(values.iter().filter_map(|value| preset.with(name, value.as_str().unwrap()).ok()));
        }
        for rules in all {
            round_trip(&rules);
            let record = Record::parse(&format!("players: [A, B, C]\nrules: {}", json(&rules))).unwrap();
            let saved: Value = serde_yaml::from_str(&record.to_yaml()).unwrap();
            assert!(rules == preset || saved["rules"] == serde_json::to_value(rules).unwrap(), "{saved}");
        }
    }
}

#[test]
fn a_rule_set_is_its_base_and_what_differs() {
    assert_eq!(json(&RuleSet::default()), r#"{"base":"president"}"#);
    let ours = RuleSet::new(Game::Culo).with("deck", "48").unwrap().with("points", "president=2").unwrap();
    assert_eq!(json(&ours), r#"{"base":"culo","deck":48,"points":{"president":2}}"#);
}

#[test]
fn a_bad_rule_set_names_its_fault() {
    for (text, cause) in [
        (r#"{"equal":"skips"}"#, "missing field `base`"),
        (r#"{"base":"poker"}"#, "poker"),
        (r#"{"base":"culo","base":"president"}"#, "duplicate"),
        (r#"{"base":"culo","equal":"skips","equal":"allowed"}"#, "duplicate"),
        (r#"{"base":"culo","equal":"skips","Equal":"allowed"}"#, "duplicate"),
        (r#"{"base":"culo","eqal":"skips"}"#, "there is no option \"eqal\""),
        (r#"{"base":"culo","equal":null}"#, "equal cannot be"),
        (r#"{"base":"culo","deck":[48]}"#, "deck cannot be"),
        (r#"{"base":"culo","points":{"president":1.5}}"#, "points cannot be"),
        (r#"{"base":"culo","revolution":true}"#, "cannot go with"),
        ("7", "a map with `base`"),
    ] {
        refused::<RuleSet>(text, cause);
    }
}

#[test]
fn reports_have_the_fields_of_the_command() {
    let verdict = Referee::new(RuleSet::default(), 4).unwrap().play(0, &Move::Pass).unwrap();
    assert_eq!(json(&verdict), r#"{"legal":false,"rule":"must-lead"}"#);

    let record = Record::parse("players: [A, B, C]\nrounds:\n- order: [B, A, C]\n- moves: [C: 9, A: 5]").unwrap();
    let rounds: Vec<_> = record.replay().collect();
    assert_eq!(json(&rounds[0].results(&record)[0]), r#"{"name":"B","role":"president","points":2}"#);
    assert_eq!(json(&rounds[1]), r#"{"round":2,"ok":false,"problems":[{"rule":"too-low","line":4}]}"#);
    round_trip(&rounds[1].problems().collect::<Vec<_>>());
}
