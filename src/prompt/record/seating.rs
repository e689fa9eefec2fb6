//! Changes to the rules and to the table, between rounds.

use std::{rc::Rc, slice};

use super::{
    offers::{self, Offer},
    recording::{EntryResult, Pending, Recording},
};
use crate::{
    explain::{Page, Tone, say},
    game::SeatSet,
    prompt::{Draft, Reply, Verb, parse},
    record::{check_names, check_table, listed_names},
    rules::{Change, Game, POINTS, RuleSet},
    text::fold,
};

const AFTER: &[&str] = &["after", "apres", "tras", "despues de", "despues", "detras de"];
const BEFORE: &[&str] = &["before", "avant", "antes de", "delante de"];
/// Ways to name a seat that are not supported. They are refused, so as not to end up in a player's name.
const ELSEWHERE: &[&str] = &["between", "beside", "next", "entre", "cote", "pres", "lado", "junto"];

impl Recording {
    /// `set OPTION=VALUE`, several of those, or a game and any of those.
    pub(super) fn set(&mut self, typed: &str) -> EntryResult {
        let (words, draft) = (Rc::clone(&self.words), self.editor.round_to_set_up());
        let (first, later) = typed.split_once(' ').unwrap_or((typed, ""));
        let game = Game::from_name(first).filter(|_| !draft.round().has_begun());
        let (start, listed) = game.map_or((draft.round().rules, typed), |game| (RuleSet::new(game), later));
        let is_several =
            listed.split_whitespace().all(|word| word.contains('=')) && !fold(listed).starts_with(POINTS.name);
        let changes = if is_several {
            listed.split_whitespace().map(|word| word.trim_end_matches(',')).collect()
        } else {
            vec![listed]
        };
        let changes = changes.into_iter().map(Change::read).collect::<Result<Vec<_>, _>>();
        let rules = changes.and_then(|changes| start.changed(&changes)).map_err(|error| words.rules_error(&error))?;
        if let Err(fault) = check_table(&draft.voice(&words).names, &rules) {
            let mut reply = Reply::from(words.name_fault(&fault));
            if let Some(change) = fault.remedy().filter(|_| game.is_some()) {
                reply.refusal.line(1, Tone::Strong, offers::question(&words, slice::from_ref(&change)));
                let entry = format!("{} {change}", self.typed);
                self.pending = Pending::Offer(Offer { index: draft.index, changes: Vec::new(), entry });
            }
            return Err(reply);
        }
        self.change_rules(draft, rules, &start)
    }

    /// Puts a round and those after it under other rules, and tells where they differ from those at the `start`.
    pub(super) fn change_rules(&mut self, mut draft: Draft, rules: RuleSet, start: &RuleSet) -> EntryResult {
        let words = &self.words;
        draft.round_mut().rules = rules;
        if draft.round().inherits_seats {
            let table = draft.record.inherited_table(draft.index);
            // Nobody changes seats once the play has begun.
            if draft.round().entries.is_empty() {
                draft.round_mut().move_to(table);
                draft = self.editor.draft(draft.record, draft.index);
            } else {
                draft.round_mut().inherits_seats = table == draft.round().table;
            }
        }
        if draft.round().has_begun() && draft.judge().stopped {
            return Err(Reply::refuse(say!(words, "recorder-set-too-late")));
        }
        let voice = draft.voice(words);
        let mut page = Page::saying(say!(words, "recorder-set", number = draft.index + 1, game = voice.game()));
        for change in rules.changes_from(start) {
            page.line(1, Tone::Faint, voice.option(change.option));
        }
        page.append(self.rearrange(draft)?);
        Ok(page)
    }

    /// `NAMES after NAME`, `NAMES before NAME`, or only names, to sit last or where `seating` puts a newcomer.
    /// A player who is seated already moves.
    pub(super) fn join(&mut self, typed: &str) -> EntryResult {
        let draft = self.editor.round_to_set_up();
        let voice = draft.voice(&self.words);
        let (coming, neighbour, offset) = match (around(typed, AFTER), around(typed, BEFORE)) {
            (Some((coming, neighbour)), _) => (coming, Some(neighbour), 1),
            (_, Some((coming, neighbour))) => (coming, Some(neighbour), 0),
            _ => (typed.to_owned(), None, 0),
        };
        let neighbour = neighbour.map(|name| parse::seat(&voice, &name)).transpose()?.map(|seat| voice.name(seat));
        let is_among = |names: &[&str], name: &str| names.iter().any(|other| fold(other) == fold(name));
        if coming.split_whitespace().any(|word| [AFTER, BEFORE, ELSEWHERE].iter().any(|place| is_among(place, word))) {
            return Err(Verb::Join.usage(&self.words));
        }
        let coming = if is_among(&voice.names, &coming) { vec![coming.as_str()] } else { listed_names(&coming) };
        let mut names: Vec<_> = voice.names.iter().copied().filter(|seated| !is_among(&coming, seated)).collect();
        let is_by_rank = neighbour.is_none() && names.len() == voice.names.len() && is_seated_by_rank(&draft);
        let place = names.iter().position(|&seated| Some(seated) == neighbour).map_or(names.len(), |at| at + offset);
        names.splice(place..place, coming);
        self.seat(names.into_iter().map(str::to_owned).collect(), is_by_rank)
    }

    pub(super) fn leave(&mut self, leaving: SeatSet) -> EntryResult {
        let draft = self.editor.round_to_set_up();
        let voice = draft.voice(&self.words);
        if leaving.is_empty() {
            return Err(Verb::Leave.usage(&self.words));
        }
        let staying = SeatSet::table(voice.names.len()) - leaving;
        self.seat(staying.map(|seat| voice.name(seat).to_owned()).collect(), false)
    }

    /// Replaces the whole table. The start of a seated player's name stands for that player.
    pub(super) fn reseat(&mut self, typed: Vec<String>) -> EntryResult {
        let draft = self.editor.round_to_set_up();
        let voice = draft.voice(&self.words);
        let whole = |name: &String| {
            parse::find_seat(&voice, name).ok().flatten().map_or(name.clone(), |seat| voice.name(seat).to_owned())
        };
        let names: Vec<_> = typed.iter().map(whole).collect();
        // "Ali" beside "Alice" is a newcomer.
        self.seat(if check_names(&names).is_ok() { names } else { typed }, false)
    }

    fn seat(&mut self, names: Vec<String>, is_by_rank: bool) -> EntryResult {
        let mut draft = self.editor.round_to_set_up();
        if draft.round().has_begun() {
            return Err(Reply::refuse(say!(self.words, "recorder-seat-too-late")));
        }
        if let Err(fault) = check_table(&names, &draft.round().rules) {
            let changes = fault.remedy().filter(|_| check_names(&names).is_ok());
            return Err(self.offer(self.words.name_fault(&fault).into(), draft.index, changes.into_iter().collect()));
        }
        let mut table: Vec<_> = names.iter().map(|name| draft.record.player_named(name)).collect();
        if is_by_rank {
            table = draft.record.seated(draft.index, &draft.round().rules, &table);
        }
        // The first round has the night's own table.
        draft.round_mut().inherits_seats = draft.index == 0 || table == draft.record.inherited_table(draft.index);
        draft.round_mut().table = table;
        let mut page = self.rearrange(draft)?;
        let draft = self.editor.open_round();
        let names = self.words.and(&draft.voice(&self.words).names);
        page.line(1, Tone::Plain, say!(self.words, "round-new-table", names));
        page.line(1, Tone::Plain, self.round_intro(&draft));
        Ok(page)
    }

    /// Commits new rules or seats. Those of the first round are the night's own.
    fn rearrange(&mut self, mut draft: Draft) -> EntryResult {
        if draft.index == 0 {
            let (rules, table) = (draft.round().rules, draft.round().table.clone());
            draft.record.youngest = draft.record.youngest.filter(|youngest| table.contains(youngest));
            (draft.record.rules, draft.record.table) = (rules, table);
            draft.record.rounds.truncate(self.editor.reports().len());
        }
        self.commit(&draft)
    }
}

/// Whether everyone sits where `seating` says.
fn is_seated_by_rank(draft: &Draft) -> bool {
    let round = draft.round();
    draft.record.seated(draft.index, &round.rules, &round.table) == round.table
}

/// The text on each side of the first of some `phrases`, which have one or two words.
fn around(text: &str, phrases: &[&str]) -> Option<(String, String)> {
    let words: Vec<_> = text.split_whitespace().collect();
    (1..words.len()).find_map(|at| {
        let length = [2, 1].into_iter().find(|&length| {
            words.get(at..at + length).is_some_and(|phrase| phrases.contains(&fold(&phrase.join(" ")).as_str()))
        })?;
        Some((words[..at].join(" "), words[at + length..].join(" ")))
    })
}
