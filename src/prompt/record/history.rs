//! Listing a round's entries by number, and finding one by its number.

use super::recording::{EntryResult, Recording};
use crate::{
    explain::{Page, Story, Tone, say, sentences},
    prompt::{
        Reply, Verb,
        items::{Item, typed_entry},
    },
    record::{Notice, NoticeKind, Part, Severity},
    text::fold,
};

/// Where an item is in the night.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Address {
    pub(super) round: usize,
    /// Among the items of that round. It is one past the last for an item that is to be added at the end.
    pub(super) item: usize,
}

impl Recording {
    /// Lists the round whose number is `typed`, or else the latest that holds anything.
    pub(super) fn history(&mut self, typed: &str) -> EntryResult {
        let index = match without_round_word(typed) {
            "" => self.latest_with_items()?,
            number => {
                let number = number.parse().map_err(|_| Verb::History.usage(&self.words))?;
                self.words.round_index(number, self.editor.reports().len())?
            }
        };
        self.listed = Some(index);
        let story = Story::new(&self.words, self.editor.record(), &self.editor.reports()[index]);
        let (mut page, mut shown) = (Page::of(1, Tone::Strong, story.heading()), 0);
        let items = Item::all(story.round);
        let width = items.len().to_string().len();
        for (number, &item) in (1..).zip(&items) {
            if let Item::Entry(at) = item {
                for pass in &story.round.entries[shown..at] {
                    let text = say!(self.words, "history-supplied", entry = typed_entry(&story.voice, pass));
                    page.line(1, Tone::Faint, format!("{:width$}  {text}", ""));
                }
                shown = at + 1;
            }
            let line = format!("{number:>width$}. {}", item.typed(&self.words, story.record, index));
            if misfits(&story).any(|notice| item_of(&story, notice) == Some(item)) {
                page.line(1, Tone::Bad, sentences([line, say!(self.words, "history-misfit")]));
            } else {
                page.line(1, if is_a_lead(&story, item) { Tone::Strong } else { Tone::Plain }, line);
            }
        }
        page.line(1, Tone::Faint, say!(self.words, "history-how"));
        Ok(page)
    }

    fn latest_with_items(&self) -> Result<usize, Reply> {
        let latest = self.editor.record().rounds.iter().rposition(|round| !Item::all(round).is_empty());
        latest.ok_or_else(|| Reply::refuse(say!(self.words, "history-empty")))
    }

    /// Reads `14` or `2.14` at the start of some text. A bare number is in the round just listed, or else the latest.
    pub(super) fn address<'a>(&self, verb: Verb, typed: &'a str) -> Result<(Address, &'a str), Reply> {
        let (place, rest) = typed.split_once(' ').unwrap_or((typed, ""));
        let place = place.trim_start_matches('#').trim_end_matches(['.', ':', ',']);
        let number = |text: &str| text.parse::<usize>().map_err(|_| verb.usage(&self.words));
        let (rounds, listed) = (&self.editor.record().rounds, self.listed);
        let (round, number) = match place.split_once('.') {
            Some((round, item)) => (self.words.round_index(number(round)?, rounds.len())?, number(item)?),
            None => (
                listed.filter(|&index| index < rounds.len()).map_or_else(|| self.latest_with_items(), Ok)?,
                number(place)?,
            ),
        };
        let count = Item::all(&rounds[round]).len();
        match number.checked_sub(1).filter(|&item| item < count + usize::from(verb == Verb::Insert)) {
            Some(item) => Ok((Address { round, item }, rest.trim())),
            None => Err(Reply::refuse(say!(self.words, "history-no-entry", number, round = round + 1, count))),
        }
    }
}

fn without_round_word(text: &str) -> &str {
    let (word, rest) = text.split_once(' ').unwrap_or_default();
    if ["round", "manche", "partida", "ronda"].contains(&fold(word).as_str()) { rest.trim() } else { text }
}

/// A round's problems, other than findings: those are about the players, not about what was entered.
pub(super) fn misfits<'a>(story: &Story<'a>) -> impl Iterator<Item = &'a Notice> + use<'a> {
    story.report.notices(Severity::Problem).filter(|notice| !matches!(notice.kind, NoticeKind::Finding(_)))
}

/// The item that a notice is about, if it is about one.
pub(super) fn item_of(story: &Story<'_>, notice: &Notice) -> Option<Item> {
    match notice.part {
        Part::Deal => None,
        Part::Gift(at) => {
            let giver = story.report.gifts.get(at)?.from;
            story.round.gifts.iter().position(|gift| gift.seat == giver).map(Item::Gift)
        }
        Part::Moment(at) => Some(Item::Entry(story.report.moments.get(at)?.entry)),
        Part::Result => Some(Item::Order),
    }
}

fn is_a_lead(story: &Story<'_>, item: Item) -> bool {
    let Item::Entry(at) = item else { return false };
    let behind = &story.report.moments[..story.report.moments.partition_point(|moment| moment.entry <= at)];
    let step = behind.last().filter(|moment| moment.entry == at).and_then(|moment| moment.step());
    step.is_some_and(|step| step.played.is_some() && step.before.top.is_none())
}
