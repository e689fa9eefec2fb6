//! The `rules` and `titles` of a record, and files that hold nothing else.

use super::{
    fields::{Fields, choice, duplicate, free_text, unknown_key},
    outline,
    table::typed_cards,
    table_file::{marks_a_table, table_file},
};
use crate::{
    record::{
        Overrides, Place, ReadError, Record, Titles,
        error::{ReadErrorKind, ReadResult, Shape},
        keys::{RoundKey, TopKey},
        yaml::{Document, Mended, Node, Pair, decode},
    },
    rules::{Change, Domain, Game, HouseRule, Named, Role, RuleSet, RulesError, RulesErrorKind, Setting},
    text::{fold, fold_key, nearest},
};

const BASE: &str = "base";

/// Reads the rules in a file of options, a table, a file with a `rules` key, or a whole record as its night ends.
pub(crate) fn read_rules(bytes: Vec<u8>) -> Result<(RuleSet, Titles), ReadError> {
    let text = decode(bytes)?;
    rules_file(&text).map_err(|error| error.within(&text))
}

/// Whether a file holds sound rules, and nothing of a night: no players and no rounds.
pub(crate) fn is_rules_file(bytes: Vec<u8>) -> bool {
    decode(bytes).is_ok_and(|text| has_only_rules(&text).unwrap_or(false) && rules_file(&text).is_ok())
}

/// Whether a file of any name holds a night, a table or house rules, or did before it was damaged.
pub(crate) fn may_be_a_record(bytes: &[u8]) -> bool {
    let is_a_key = |line: &str| {
        let key = line.split_once(':').map(|(key, _)| fold(key));
        key.is_some_and(|key| ["players", "rounds", "table"].contains(&&*key) && !line.starts_with(' '))
    };
    decode(bytes.to_vec()).is_ok_and(|text| text.lines().any(is_a_key))
        || is_rules_file(bytes.to_vec())
        || Record::read(bytes.to_vec(), &Overrides::default()).is_ok()
}

fn has_only_rules(text: &str) -> ReadResult<bool> {
    let source = Mended::new(text)?;
    let (mut document, mut has_rules) = (Document::open(&source, Shape::Rules)?, false);
    while let Some(key) = document.key()? {
        match TopKey::from_id(&key.text) {
            Some(TopKey::Players | TopKey::Rounds) => return Ok(false),
            Some(TopKey::Rules | TopKey::Titles) | None => has_rules = true,
            Some(_) => {}
        }
        document.value(&key)?;
    }
    Ok(has_rules)
}

fn rules_file(text: &str) -> ReadResult<(RuleSet, Titles)> {
    let source = Mended::new(text)?;
    let mut agreed = Vec::new();
    let outline = outline(&source, Shape::Rules, |_, document| {
        document.items(Shape::Rounds, |round| {
            if let Node::Map(_, pairs) = round {
                agreed.extend(
                    pairs.into_iter().filter(|pair| RoundKey::from_id(&pair.key.text) == Some(RoundKey::Rules)),
                );
            }
        })
    })?;
    if outline.is_empty() {
        return Err(ReadErrorKind::Expected(Shape::Rules).at(Place::default()));
    }
    if let Some(table) = outline.iter().any(marks_a_table).then(|| table_file(&source)).transpose()?.flatten() {
        return Ok((table.rules, table.titles));
    }
    let key = |pair: &Pair<'_>| TopKey::from_id(&pair.key.text);
    let is_bare = !outline.iter().any(|pair| matches!(key(pair), Some(TopKey::Rules | TopKey::Players)));
    let (options, others): (Vec<_>, Vec<_>) = outline.iter().partition(|pair| is_bare && key(pair).is_none());
    let fields = Fields::new(others, unknown_key::<TopKey>)?;
    let (opening, _) = match fields.read(TopKey::Rules, |node| rules(node, &RuleSet::default()))? {
        Some(read) => read,
        None => changed(options, &RuleSet::default())?,
    };
    let closing = agreed.iter().try_fold(opening, |before, pair| Ok(rules(pair.filled()?, &before)?.0))?;
    Ok((closing, fields.read(TopKey::Titles, titles)?.unwrap_or_default()))
}

/// The rules after a `rules` key, and the options that it names. Naming a game starts afresh from that game.
pub(super) fn rules(node: &Node<'_>, before: &RuleSet) -> ReadResult<(RuleSet, Vec<Change>)> {
    match node {
        Node::Scalar(_) => Ok((RuleSet::new(choice::<Game>(TopKey::Rules.id(), node)?), Vec::new())),
        _ => changed(node.pairs(Shape::Rules)?, before),
    }
}

pub(super) fn names_game(rules: &Node<'_>) -> bool {
    let Node::Map(_, pairs) = rules else { return true };
    pairs.iter().any(|pair| fold_key(&pair.key.text) == BASE)
}

fn changed<'n>(pairs: impl IntoIterator<Item = &'n Pair<'n>>, before: &RuleSet) -> ReadResult<(RuleSet, Vec<Change>)> {
    let mut base = None;
    let mut changes: Vec<Change> = Vec::new();
    let mut places = Vec::new();
    for pair in pairs {
        if fold_key(&pair.key.text) == BASE {
            if base.replace(choice::<Game>(BASE, pair.filled()?)?).is_some() {
                return Err(duplicate(&pair.key));
            }
            continue;
        }
        let option = option(pair)?;
        if changes.iter().any(|change| change.option == option) {
            return Err(duplicate(&pair.key));
        }
        changes.push(option.to(&value(option, pair.filled()?)?));
        places.push(pair.value.place());
    }
    let rules = base.map_or(*before, RuleSet::new).changed(&changes).map_err(|error| {
        let culprit = changes.iter().zip(places).rfind(|(change, _)| blames(&error, change.option));
        ReadErrorKind::Rules(error).at(culprit.map(|(_, place)| place).unwrap_or_default())
    })?;
    Ok((rules, changes))
}

fn option(pair: &Pair<'_>) -> ReadResult<&'static HouseRule> {
    HouseRule::named(&pair.key.text).map_err(|mut error| {
        if TopKey::from_id(&pair.key.text).is_some() {
            return ReadErrorKind::MisplacedKey(pair.key.excerpt()).at(pair.key.place);
        }
        if let RulesErrorKind::UnknownOption { typed, nearest: closest } = &mut error.0 {
            *closest = nearest(typed, [*closest, BASE]).unwrap_or(BASE);
        }
        ReadErrorKind::Rules(error).at(pair.key.place)
    })
}

fn blames(error: &RulesError, option: &HouseRule) -> bool {
    match &error.0 {
        RulesErrorKind::BadValue(change) => change.option == option,
        RulesErrorKind::Clash(settings) => {
            settings.iter().any(|setting| matches!(setting, Setting::Option(change) if change.option == option))
        }
        RulesErrorKind::UnknownOption { .. } => false,
    }
}

/// An option's value as `--set` would give it.
fn value(option: &HouseRule, node: &Node<'_>) -> ReadResult<String> {
    if let (Domain::AnyRanks, Node::List(..)) = (option.domain, node) {
        return Ok(typed_cards(node)?.value.into());
    }
    let Node::Map(_, pairs) = node else { return Ok(node.word()?.text.to_string()) };
    let entries = pairs.iter().map(|pair| Ok(format!("{}: {}", pair.key.text, pair.filled()?.word()?.text)));
    Ok(format!("{{{}}}", entries.collect::<ReadResult<Vec<_>>>()?.join(", ")))
}

pub(super) fn titles(node: &Node<'_>) -> ReadResult<Titles> {
    let fields = Fields::new(node.pairs(Shape::Titles)?, unknown_key::<Role>)?;
    let mut titles = Vec::new();
    for &role in Role::ALL {
        titles.extend(fields.read(role, free_text)?.map(|title| (role, title)));
    }
    Ok(Titles(titles))
}
