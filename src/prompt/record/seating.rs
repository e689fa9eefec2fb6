//! Changes to the rules and to the table, between rounds.

use super::recording::{EntryResult, Recording};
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
    pub(super) fn set(&mut self, typed: &str) -> EntryResult {
        let (words, mut draft) = (&self.words, self.editor.round_to_set_up());
        let is_several =
            typed.split_whitespace().all(|word| word.contains('=')) && !fold(typed).starts_with(POINTS.name);
        let changes = if is_several {
            typed.split_whitespace().map(|word| word.trim_end_matches(',')).collect()
        } else {
            vec![typed]
        };
        let rules = match Game::from_name(typed).filter(|_| !draft.round().has_begun()) {
            Some(game) => Ok(RuleSet::new(game)),
            None => changes
                .into_iter()
                .map(Change::read)
                .collect::<Result<Vec<_>, _>>()
                .and_then(|changes| draft.round().rules.changed(&changes)),
        };
        let rules = rules.map_err(|error| words.rules_error(&error))?;
        check_table(&draft.voice(words).names, &rules).map_err(|fault| words.name_fault(&fault))?;
        let changes = rules.changes_from(&std::mem::replace(&mut draft.round_mut().rules, rules));
        if draft.round().has_begun() && draft.judge().stopped {
            return Err(Reply::refuse(say!(words, "recorder-set-too-late")));
        }
        let voice = draft.voice(words);
        let mut page = Page::saying(say!(words, "recorder-set", number = draft.index + 1, game = voice.game()));
        for change in changes.iter().filter(|_| Game::from_name(typed).is_none()) {
            page.line(1, Tone::Faint, voice.option(change.option));
        }
        page.append(self.rearrange(draft)?);
        Ok(page)
    }

    /// `NAMES after NAME`, `NAMES before NAME`, or only names, to sit last. A player who is seated already moves.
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
        let place = names.iter().position(|&seated| Some(seated) == neighbour).map_or(names.len(), |at| at + offset);
        names.splice(place..place, coming);
        self.seat(names.into_iter().map(str::to_owned).collect())
    }

    pub(super) fn leave(&mut self, leaving: SeatSet) -> EntryResult {
        let draft = self.editor.round_to_set_up();
        let voice = draft.voice(&self.words);
        if leaving.is_empty() {
            return Err(Verb::Leave.usage(&self.words));
        }
        let staying = SeatSet::table(voice.names.len()) - leaving;
        self.seat(staying.map(|seat| voice.name(seat).to_owned()).collect())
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
        self.seat(if check_names(&names).is_ok() { names } else { typed })
    }

    fn seat(&mut self, names: Vec<String>) -> EntryResult {
        let mut draft = self.editor.round_to_set_up();
        if draft.round().has_begun() {
            return Err(Reply::refuse(say!(self.words, "recorder-seat-too-late")));
        }
        check_table(&names, &draft.round().rules).map_err(|fault| self.words.name_fault(&fault))?;
        draft.round_mut().table = names.iter().map(|name| draft.record.player_named(name)).collect();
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
