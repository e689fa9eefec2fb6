//! What the prompt shows of a night in progress.

use super::{
    commands::{AFTER_A_NAME, GLOBAL_VERBS, GROUPS, VERBS},
    recording::{Pending, Recording},
};
use crate::{
    explain::{Block, Page, Story, Tone, UserError, say, sentences},
    game::{MatchResult, Player},
    prompt::{Completions, Draft, Verb, verbs::notation_help},
    rules::SeatOrder,
};

/// What an entry can change from afar, and has then to be told.
#[derive(PartialEq, Eq)]
pub(super) struct Outlook {
    table: Vec<Player>,
    match_result: Option<MatchResult>,
}

impl Recording {
    pub(super) fn outlook(&self) -> Outlook {
        Outlook {
            table: self.editor.open_round().round().table.clone(),
            match_result: self.editor.match_result().cloned(),
        }
    }

    /// Adds the new seats and the end of the match to a reply that does not tell of them yet.
    pub(super) fn announce(&self, before: &Outlook, page: &mut Page) {
        let (now, draft) = (self.outlook(), self.editor.open_round());
        if now.match_result != before.match_result {
            let text = self.winners().unwrap_or_else(|| say!(self.words, "recorder-match-goes-on"));
            if !page.flat().contains(&text) {
                page.line(1, Tone::Strong, text);
            }
        }
        let moves_seats = draft.record.rounds.iter().any(|round| round.rules.seating != SeatOrder::Fixed);
        if now.table != before.table && moves_seats && draft.round().inherits_seats {
            self.add_seats(&draft, page);
        }
    }

    /// Who has won the match, once it has ended.
    fn winners(&self) -> Option<String> {
        self.editor.match_result().map(|result| self.words.match_result(&self.editor.record().names, result))
    }

    /// Adds the playing order of a round to a page that does not give it yet.
    fn add_seats(&self, draft: &Draft, page: &mut Page) {
        if !self.is_match_over() && !page.flat().contains(&self.words.and(&draft.voice(&self.words).names)) {
            page.line(1, Tone::Strong, draft.seats(&self.words));
        }
    }

    /// Whether the match has ended, and no later round is under way.
    fn is_match_over(&self) -> bool {
        self.editor.match_result().is_some() && self.editor.is_between_rounds()
    }

    /// How to type moves under the rules in force, and the commands by use.
    pub(super) fn help(&self) -> Page {
        let (words, draft) = (&self.words, self.editor.open_round());
        let entries = [say!(words, "recorder-help"), notation_help(&draft.voice(words))].join("\n");
        let mut page = Verb::help_after(&entries, &[], words);
        for (heading, verbs) in GROUPS.into_iter().chain([("recorder-group-any-time", GLOBAL_VERBS)]) {
            page.add(Block::Heading(say!(words, heading)));
            page.append(Verb::help_after("", verbs, words));
        }
        page.append(if self.is_quick { self.quick_help() } else { Page::default() });
        page
    }

    /// `unwritable` is why `file` cannot be saved, if it cannot.
    pub(super) fn welcome(&self, file: &str, unwritable: Option<UserError>) -> Page {
        let (words, draft) = (&self.words, self.editor.open_round());
        let mut page = words.heading_at(&draft.record, &draft.round().rules, &draft.round().table);
        let how = match (self.is_quick, self.is_interactive) {
            (true, _) => String::new(),
            (_, true) => sentences([say!(words, "recorder-how"), say!(words, "recorder-how-quick")]),
            (_, false) => say!(words, "recorder-how"),
        };
        match unwritable {
            None => page.text(sentences([say!(words, "recorder-welcome", file), how])),
            Some(UserError { cause, .. }) => {
                let warning = say!(words, "recorder-welcome-unsaved", file);
                page.line(0, Tone::Bad, UserError { cause, fix: warning }.paragraph());
                page.text(how);
            }
        }
        page.append(if self.is_quick { self.quick_help() } else { Page::default() });
        if let Some(report) = self.editor.presumed_end() {
            page.append(Story::new(words, self.editor.record(), &report).summary());
            page.line(1, Tone::Warning, say!(words, "recorder-counts-as-over", number = report.index + 1));
            return page;
        }
        match self.editor.story(words) {
            Some(story) if self.editor.is_between_rounds() || story.report.stopped => page.append(story.summary()),
            Some(story) => {
                let last = story.report.moments.last().map(|moment| story.moment_text(moment));
                let resumed = say!(words, "recorder-resumed", number = story.report.index + 1);
                page.line(1, Tone::Plain, sentences([resumed, last.unwrap_or_default()]));
            }
            None => page.line(1, Tone::Plain, self.round_intro(&self.editor.open_round())),
        }
        match self.winners() {
            Some(winners) if !page.flat().contains(&winners) => page.line(1, Tone::Strong, winners),
            _ => {}
        }
        if draft.has_new_seats() {
            self.add_seats(&draft, &mut page);
        }
        page
    }

    pub(super) fn status(&self) -> Page {
        let draft = self.editor.open_round();
        let text = match draft.judge().referee {
            _ if matches!(self.pending, Pending::Choice(_) | Pending::Suits(_) | Pending::Names(..)) => String::new(),
            _ if self.is_match_over() => say!(self.words, "recorder-after-match"),
            _ if self.editor.is_between_rounds() && draft.index > 0 => {
                say!(self.words, "recorder-between", number = draft.index + 1)
            }
            // The prompt and the line for each move say as much.
            _ if self.is_quick => String::new(),
            Some(referee) => draft.voice(&self.words).status(draft.index + 1, &referee.round),
            None => String::new(),
        };
        Page::of(0, Tone::Faint, text)
    }

    pub(super) fn prompt(&self) -> String {
        let draft = self.editor.open_round();
        match (&self.pending, self.on_turn(&draft)) {
            (Pending::Choice(_) | Pending::Names(..) | Pending::GoBack, _) => {
                say!(self.words, "recorder-prompt-yes-or-no")
            }
            (Pending::Dealer, _) => say!(self.words, "recorder-prompt-dealer"),
            (Pending::Suits(_), _) => say!(self.words, "recorder-prompt-suits"),
            _ if self.is_match_over() => say!(self.words, "recorder-prompt-match-over"),
            _ if let Some(prompt) = self.quick_prompt() => prompt,
            (_, Some(seat)) => draft.voice(&self.words).name(seat).to_owned(),
            (_, None) => say!(self.words, "recorder-prompt-leader"),
        }
    }

    /// Adds the names and the moves to the `commands`.
    pub(super) fn completions(&self, commands: Completions) -> Completions {
        let (words, draft) = (&self.words, self.editor.open_round());
        let (names, pass) = (draft.voice(words).names, say!(words, "word-pass"));
        let mut completions = commands.with(&VERBS, &names);
        completions.first.extend(names.into_iter().map(str::to_owned));
        completions.first.extend([pass.clone(), say!(words, "word-all-pass")]);
        completions.later = [Verb::completions(AFTER_A_NAME, words), vec![pass]].concat();
        completions
    }
}
