//! Changes to the rules during a night, and keeping them for the next.

use std::{rc::Rc, slice};

use super::{
    offers::{self, Offer},
    recording::{EntryResult, Pending, Recording},
    seating::to_be_seated,
};
use crate::{
    explain::{Page, Tone, say},
    prompt::{Draft, Reply, Verb, parse},
    record::check_table,
    rules::RuleSet,
};

impl Recording {
    /// `set OPTION=VALUE`, several of those, or a game and any of those.
    pub(super) fn set(&mut self, typed: &str) -> EntryResult {
        let (words, draft) = (Rc::clone(&self.words), self.editor.round_to_set_up());
        let (game, changes) =
            parse::settings(typed, !draft.round().has_begun()).map_err(|error| words.rules_error(&error))?;
        let start = game.map_or(draft.round().rules, RuleSet::new);
        let rules = start.changed(&changes).map_err(|error| words.rules_error(&error))?;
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
        page.line(1, Tone::Strong, self.may_remember(&rules).unwrap_or_default());
        page.append(self.rearrange(draft)?);
        Ok(page)
    }

    /// How to keep some rules, if they are not the table's.
    pub(super) fn may_remember(&self, rules: &RuleSet) -> Option<String> {
        (self.table.as_ref()?.read().ok()?.rules != *rules).then(|| say!(self.words, "recorder-may-remember"))
    }

    /// Keeps the rules in force as the table's, or makes the player who is `typed` one of its regulars.
    pub(super) fn remember(&mut self, typed: &str) -> EntryResult {
        let (words, draft) = (&self.words, self.editor.round_to_set_up());
        let storage = self.table.as_ref().ok_or_else(|| Reply::refuse(say!(words, "recorder-no-table")))?;
        let (mut table, voice) = (storage.read()?, to_be_seated(words, &draft));
        let text = if typed.is_empty() || Verb::read(typed, &[Verb::Rules]).is_some() {
            table.rules = draft.round().rules;
            say!(words, "recorder-remembered", game = voice.game())
        } else {
            let named = parse::seats(&voice, typed)?.into_iter().map(|seat| voice.name(seat));
            let newcomers = named.filter(|name| table.regular(name).is_none()).map(str::to_owned);
            let regulars: Vec<_> = table.players().iter().cloned().chain(newcomers).collect();
            table.set_players(&regulars).map_err(|(_, fault)| words.name_fault(&fault))?;
            say!(words, "table-regulars", names = words.and(table.players()))
        };
        storage.write(&table)?;
        Ok(Page::saying(text))
    }
}
