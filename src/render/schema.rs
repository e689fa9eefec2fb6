//! A JSON Schema of records in the form that is written. The reader takes looser forms too.

use serde_json::{Map, Value, json};

use crate::{
    explain::{Term, Words, say},
    record::{FORMAT, LONGEST_NAME, MoveKey, Passes, RoundKey, TopKey},
    rules::{
        Dealing, Domain, FEWEST_PLAYERS, Game, HouseRule, MIN_PLAYERS, MOST_PLAYERS, Named, OPTIONS, Role, RuleId,
    },
};

/// The draft that editors know best.
const DRAFT: &str = "http://json-schema.org/draft-07/schema#";
const SUITED_CARD: &str = "^([1-9AJQK]|1[0-2])[hcsdoeb♥♣♠♦]$";
const SEVERAL_RANKS: &str = "^[0-9A-Za-z♥♣♠♦]+([ ,<]+[0-9A-Za-z♥♣♠♦]+){6,}$";
const TARGET: &str = "^([1-9][0-9]* rounds?|-?[1-9][0-9]* points?)$";

pub(crate) fn record(words: &Words) -> Value {
    let name = json!({"type": "string", "minLength": 1, "maxLength": LONGEST_NAME});
    let cards = json!({"type": ["string", "integer", "array"], "description": say!(words, "format-cards")});
    json!({
        "$schema": DRAFT,
        "title": say!(words, "format-title"),
        "type": "object",
        "required": [TopKey::Players.id()],
        "properties": properties(|key| (words.term("key-top", key), top_value(key))),
        "additionalProperties": false,
        "if": sets(TopKey::Rules.id(), sets(MIN_PLAYERS.name, json!({"const": 2}))),
        "else": {"properties": {TopKey::Players.id(): {"minItems": FEWEST_PLAYERS}}},
        "definitions": {
            "name": name,
            "table": names(2),
            "cards": cards,
            "cards-by-player": {"type": "object", "additionalProperties": reference("cards")},
            "rule": {"enum": RuleId::IDS},
            "rules": {"anyOf": [{"enum": Game::IDS}, options(words)]},
            "round": closed(properties(|key| (words.term("key-round", key), round_value(key)))),
            "move": entry(words),
        },
    })
}

fn top_value(key: TopKey) -> Value {
    match key {
        TopKey::Format => json!({"const": FORMAT}),
        TopKey::Title | TopKey::Date | TopKey::Note => json!({"type": "string"}),
        TopKey::Rules => reference("rules"),
        TopKey::Titles => by_role("string"),
        TopKey::Players => reference("table"),
        TopKey::Youngest => reference("name"),
        TopKey::Passes => json!({"enum": Passes::IDS}),
        TopKey::Rounds => list("round"),
    }
}

fn round_value(key: RoundKey) -> Value {
    match key {
        RoundKey::Note => json!({"type": "string"}),
        RoundKey::Players | RoundKey::Order | RoundKey::ScoredAs | RoundKey::NextPlayers => reference("table"),
        RoundKey::Adjust => json!({"type": "object", "additionalProperties": {"type": "integer"}}),
        RoundKey::AdjustedFor => json!({"type": "object", "additionalProperties": {"type": "string"}}),
        RoundKey::Rules => reference("rules"),
        RoundKey::Hands | RoundKey::Position | RoundKey::Exchange => reference("cards-by-player"),
        RoundKey::ExtraCard | RoundKey::DealtWith => json!({"anyOf": [reference("name"), names(0)]}),
        RoundKey::Expect => json!({"anyOf": [reference("rule"), list("rule")]}),
        RoundKey::Moves => list("move"),
    }
}

fn move_value(key: MoveKey) -> Value {
    match key {
        MoveKey::Expect => json!({"anyOf": [{"enum": ["legal", "illegal"]}, reference("rule")]}),
        MoveKey::Next => reference("name"),
        MoveKey::Stands | MoveKey::Supplied => json!({"type": "boolean"}),
        MoveKey::Note => json!({"type": "string"}),
    }
}

/// One item of `moves`. Any key that is not a [`MoveKey`] is a player.
fn entry(words: &Words) -> Value {
    let actions = ["all pass", "gap"];
    let mut keys = properties(|key| (words.term("key-move", key), move_value(key)));
    keys.extend(actions.map(|action| (action.to_owned(), json!({"type": "null"}))));
    // Two players and nothing else in one item is a forgotten dash.
    let remarked = MoveKey::IDS.iter().map(|key| json!({"required": [key]}));
    let one_player: Vec<_> = [json!({"maxProperties": 1})].into_iter().chain(remarked).collect();
    json!({"anyOf": [
        {"enum": actions},
        {
            "type": "object",
            "properties": keys,
            "additionalProperties": reference("cards"),
            "not": {"propertyNames": {"enum": MoveKey::IDS}},
            "anyOf": one_player,
        },
    ]})
}

fn options(words: &Words) -> Value {
    let base = ("base".to_owned(), json!({"description": say!(words, "format-base"), "enum": Game::IDS}));
    let described = |option: &HouseRule| {
        let terms = words.option_values(option);
        let lines: Vec<_> = terms.iter().map(|term| format!("{}: {}", term.name, term.meaning)).collect();
        (option.name.to_owned(), with_description(option_value(option), lines.join("\n")))
    };
    closed([base].into_iter().chain(OPTIONS.iter().map(described)).collect())
}

fn option_value(option: &HouseRule) -> Value {
    // YAML reads `52` and `true` as JSON does.
    let typed = |&value: &&str| serde_json::from_str(value).unwrap_or_else(|_| Value::from(value));
    let listed = json!({"enum": option.values.iter().map(typed).collect::<Vec<_>>()});
    match option.domain {
        Domain::Listed => listed,
        Domain::AnyHandSize => json!({"anyOf": [listed, {"type": "integer", "minimum": Dealing::FEWEST_CARDS}]}),
        Domain::AnyRanks => {
            let ranks = json!({"type": "array", "items": {"type": ["string", "integer"]}, "uniqueItems": true});
            json!({"anyOf": [listed, {"type": "string", "pattern": SEVERAL_RANKS}, ranks]})
        }
        Domain::AnyTarget => json!({"anyOf": [listed, {"type": "string", "pattern": TARGET}]}),
        Domain::AnyCard => json!({"anyOf": [listed, {"type": "string", "pattern": SUITED_CARD}]}),
        Domain::AnyPoints => json!({"anyOf": [listed, by_role("integer")]}),
    }
}

fn properties<Key: Named>(describe: impl Fn(Key) -> (Term, Value)) -> Map<String, Value> {
    let described = Key::ALL.iter().map(|&key| describe(key));
    described.map(|(term, value)| (term.name, with_description(value, term.meaning))).collect()
}

fn with_description(schema: Value, description: String) -> Value {
    // This draft ignores whatever stands beside a reference.
    let mut schema = if schema.get("$ref").is_some() { json!({"allOf": [schema]}) } else { schema };
    schema["description"] = description.into();
    schema
}

/// An object that takes no other properties.
fn closed(properties: Map<String, Value>) -> Value {
    json!({"type": "object", "properties": properties, "additionalProperties": false})
}

/// An object that has a key, with such a value.
fn sets(key: &str, value: Value) -> Value {
    json!({"type": "object", "required": [key], "properties": {key: value}})
}

fn by_role(kind: &str) -> Value {
    closed(Role::IDS.iter().map(|&role| (role.to_owned(), json!({"type": kind}))).collect())
}

fn names(fewest: usize) -> Value {
    json!({"type": "array", "items": reference("name"), "minItems": fewest, "maxItems": MOST_PLAYERS, "uniqueItems": true})
}

fn list(definition: &str) -> Value {
    json!({"type": "array", "items": reference(definition)})
}

fn reference(definition: &str) -> Value {
    json!({"$ref": format!("#/definitions/{definition}")})
}
