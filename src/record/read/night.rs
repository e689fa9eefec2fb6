//! The rounds of a night, each read against the rules and the table that those before it left.

use std::collections::HashMap;

use super::{
    entry::rule_id,
    fields::{Fields, unknown_key},
    rules::{names_game, rules},
    table::{Table, span_of},
};
use crate::{
    game::{Player, Timing},
    record::{
        Action, Overrides, Place, Placed, RoundRecord, SeatCards,
        error::{ReadErrorKind, ReadResult, Shape, line_around},
        keys::{RoundKey, TopKey},
        names::{Seating, check_deal, check_names, check_table_size},
        yaml::{Document, Node, Pair, Scalar, has_numbered_name},
    },
    rules::{Change, MIN_PLAYERS, Named, RuleId, RuleSet},
    text::fold,
};

pub(super) struct NightReader<'a> {
    text: &'a str,
    overrides: &'a Overrides,
    /// The rules as the file has them.
    written_rules: RuleSet,
    /// The rules in force, overrides included.
    pub(super) rules: RuleSet,
    pub(super) names: Vec<String>,
    /// Everyone so far, by folded name.
    people: HashMap<String, Player>,
    pub(super) players: Vec<Player>,
    pub(super) table: Table,
}

impl<'a> NightReader<'a> {
    /// Sets the table as the top of the file says.
    pub(super) fn new(text: &'a str, top: &Fields<'_, TopKey>, overrides: &'a Overrides) -> ReadResult<Self> {
        let rules = RuleSet::default();
        let mut reader = Self {
            text,
            overrides,
            written_rules: rules,
            rules,
            names: Vec::new(),
            people: HashMap::new(),
            players: Vec::new(),
            table: Table {
                seating: Seating::new(overrides.aliases.clone()),
                shoe: rules.shoe(),
                clubs_by_letter: None,
            },
        };
        top.read(TopKey::Rules, |node| reader.change_rules(node))?;
        reader.apply_overrides(Place::default())?;
        top.read(TopKey::Players, |node| reader.seat(node))?
            .ok_or_else(|| ReadErrorKind::NoPlayers.at(Place::default()))?;
        Ok(reader)
    }

    /// Reads a `rules` key, and returns those of its changes that the command line does not override.
    fn change_rules(&mut self, node: &Node<'_>) -> ReadResult<Vec<Change>> {
        let (written, mut changes) = rules(node, &self.written_rules)?;
        self.written_rules = written;
        let Overrides { rules: replacement, changes: fixed, .. } = self.overrides;
        changes.retain(|change| replacement.is_none() && fixed.iter().all(|fixed| fixed.option != change.option));
        Ok(changes)
    }

    fn apply_overrides(&mut self, place: Place) -> ReadResult<()> {
        let rules = self.overrides.rules.unwrap_or(self.written_rules);
        self.rules = rules.changed(&self.overrides.changes).map_err(|error| ReadErrorKind::Rules(error).at(place))?;
        self.table.shoe = self.rules.shoe();
        Ok(())
    }

    fn seat(&mut self, node: &Node<'_>) -> ReadResult<()> {
        self.seat_under(node, self.rules)
    }

    /// `rules` say how many may sit down.
    fn seat_under(&mut self, node: &Node<'_>, rules: RuleSet) -> ReadResult<()> {
        let typed = node.names(|name| self.people.contains_key(&fold(name)))?;
        let names: Vec<&str> = typed.iter().map(|name| &*name.text).collect();
        let place = span_of(&typed).unwrap_or(node.place());
        let is_cut_by_comment = |place: &Place| {
            let line = line_around(self.text, place.bytes().start);
            self.text.get(place.bytes().end..line.end).is_some_and(|rest| rest.trim_start().starts_with('#'))
                && has_numbered_name(&self.text[line])
        };
        let size = check_table_size(names.len(), &rules).map_err(|error| ReadErrorKind::Names(error).at(place));
        if let Some(place) = typed.iter().take(self.rules.most_players()).map(|name| name.place).find(is_cut_by_comment)
        {
            return Err(ReadErrorKind::HashInName.at(place));
        }
        if self.people.is_empty() {
            typed.iter().take(self.rules.most_players()).try_for_each(|name| name.check_whole_name(self.text))?;
        }
        size?;
        check_names(&names).map_err(|(index, error)| ReadErrorKind::Names(error).at(typed[index].place))?;
        self.players = names.iter().map(|name| self.player(name)).collect();
        self.table.seating.seat(names);
        Ok(())
    }

    fn player(&mut self, name: &str) -> Player {
        *self.people.entry(fold(name)).or_insert_with(|| {
            self.names.push(name.to_owned());
            Player(self.names.len() - 1)
        })
    }

    /// Someone who is at the table, or was earlier in the night.
    pub(super) fn known_player(&self, name: &Scalar<'_>) -> ReadResult<Player> {
        match self.people.get(&fold(&name.text)) {
            Some(&player) => Ok(player),
            None => Ok(self.players[self.table.seat(name)?.index()]),
        }
    }

    fn known_players(&self, node: &Node<'_>) -> ReadResult<Vec<Player>> {
        node.names(|name| self.people.contains_key(&fold(name)))?.iter().map(|name| self.known_player(name)).collect()
    }

    /// Reads the value of `rounds`. The outer error is one of YAML syntax; after an inner one the file can be read on.
    pub(super) fn rounds(&mut self, document: &mut Document<'_>) -> ReadResult<ReadResult<Vec<RoundRecord>>> {
        let mut rounds = Ok(Vec::new());
        document.items(Shape::Rounds, |node| {
            if let Ok(so_far) = &mut rounds {
                match self.round(&node) {
                    Ok(round) => so_far.push(round),
                    Err(error) => rounds = Err(error),
                }
            }
        })?;
        Ok(rounds)
    }

    fn round(&mut self, node: &Node<'_>) -> ReadResult<RoundRecord> {
        if matches!(node, Node::Scalar(line) if self.table.is_entry(line)) {
            return Err(ReadErrorKind::StrayMove.at(node.place()));
        }
        let fields = Fields::new(node.pairs(Shape::Round)?, |pair| self.stray_key(node, pair))?;
        let changes = self.reset_table(&fields, node.place())?;
        let adjustments = self.adjustments(&fields)?;
        let dealt_with = fields.read(RoundKey::DealtWith, |node| self.known_players(node))?.unwrap_or_default();
        let table = &mut self.table;
        let (hands, timing) = hands(table, &fields)?;
        let extra_card = fields.read(RoundKey::ExtraCard, |node| table.seats(node))?;
        let mut round = RoundRecord {
            place: node.place(),
            rules: self.rules,
            changes,
            starts_afresh: self.overrides.rules.is_none()
                && fields.pair(RoundKey::Rules).is_some_and(|pair| names_game(&pair.value)),
            table: self.players.clone(),
            inherits_seats: fields.pair(RoundKey::Players).is_none(),
            hands,
            timing,
            extra_card: extra_card.map(|Placed { place, value }| Placed { place, value: value.into_iter().collect() }),
            gifts: fields.read(RoundKey::Exchange, |node| table.cards_by_seat(node))?.unwrap_or_default(),
            entries: fields.pair(RoundKey::Moves).map_or(Ok(Vec::new()), |pair| table.entries(&pair.value))?,
            adjustments,
            dealt_with,
            note: fields.read(RoundKey::Note, |node| table.note(node))?,
            expect: fields.read(RoundKey::Expect, expected_faults)?.unwrap_or_default(),
            ..RoundRecord::default()
        };
        let order = |key| fields.read(key, |node| table.order(key, node, round.leavers()));
        (round.order, round.scored_as) = (order(RoundKey::Order)?, order(RoundKey::ScoredAs)?);
        if round.needs_a_deal() {
            check_deal(round.table.len(), &round.rules).map_err(|error| ReadErrorKind::Names(error).at(round.place))?;
        }
        self.see_off(&round)?;
        // If they are too few, that is for the next round to mind, since the night may end here.
        let lenient = self.rules.changed([&MIN_PLAYERS.to("2")]).unwrap_or(self.rules);
        let seated = fields.read(RoundKey::NextPlayers, |node| self.seat_under(node, lenient))?;
        round.next_players = seated.map(|()| self.players.clone());
        Ok(round)
    }

    /// Takes those who leave during a round away from the table.
    fn see_off(&mut self, round: &RoundRecord) -> ReadResult<()> {
        let Some(last) = round.entries.iter().rfind(|entry| matches!(entry.action, Action::Leaves(_))) else {
            return Ok(());
        };
        self.players = round.table_after();
        if self.players.len() < 2 {
            return Err(ReadErrorKind::NobodyStays.at(last.place));
        }
        self.table.seating.seat(self.players.iter().map(|player| &self.names[player.0]));
        Ok(())
    }

    /// Takes a round's own `rules` and `players`, and returns the options that it changes.
    fn reset_table(&mut self, fields: &Fields<'_, RoundKey>, round: Place) -> ReadResult<Vec<Change>> {
        let changes = fields.read(RoundKey::Rules, |node| {
            let changes = self.change_rules(node)?;
            self.apply_overrides(node.place()).map(|()| changes)
        })?;
        if fields.read(RoundKey::Players, |node| self.seat(node))?.is_none() {
            let place = fields.pair(RoundKey::Rules).map_or(round, |pair| pair.value.place());
            check_table_size(self.players.len(), &self.rules).map_err(|error| ReadErrorKind::Names(error).at(place))?;
        }
        Ok(changes.unwrap_or_default())
    }

    fn stray_key(&self, round: &Node<'_>, pair: &Pair<'_>) -> ReadErrorKind {
        match self.table.seating.find(&pair.key.text) {
            Some(_) if pair.key.place == round.place() => ReadErrorKind::StrayMove,
            Some(_) => ReadErrorKind::ForgottenDash,
            None => unknown_key::<RoundKey>(pair),
        }
    }
}

fn hands(table: &mut Table, fields: &Fields<'_, RoundKey>) -> ReadResult<(Vec<SeatCards>, Timing)> {
    let Some(position) = fields.pair(RoundKey::Position) else {
        let hands = fields.read(RoundKey::Hands, |node| table.cards_by_seat(node))?.unwrap_or_default();
        let has_exchange = fields.pair(RoundKey::Exchange).is_some();
        return Ok((hands, if has_exchange { Timing::AsDealt } else { Timing::AtFirstLead }));
    };
    for key in [RoundKey::Hands, RoundKey::Exchange] {
        if let Some(pair) = fields.pair(key) {
            return Err(ReadErrorKind::BesidePosition(key.id()).at(pair.key.place));
        }
    }
    let hands = table.cards_by_seat(position.filled()?)?;
    table.check_everyone(RoundKey::Position, hands.iter().map(|hand| hand.seat).collect(), position.key.place)?;
    Ok((hands, Timing::Position))
}

fn expected_faults(node: &Node<'_>) -> ReadResult<Vec<Placed<RuleId>>> {
    let of_a_gift = [RuleId::NotInDeck, RuleId::NotInHand, RuleId::ImpossibleCard];
    let faults = node.words(Shape::Text)?.into_iter().map(|word| match rule_id(&word, &[])? {
        rule if rule.judges_a_move() && !of_a_gift.contains(&rule) => {
            Err(ReadErrorKind::RuleOfAMove(rule.id()).at(word.place))
        }
        rule => Ok(Placed { place: word.place, value: rule }),
    });
    faults.collect()
}
