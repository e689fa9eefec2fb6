//! A night or a season as a short message for a group chat.

use std::borrow::Cow;

use itertools::Itertools;
use textwrap::{Options, WordSplitter};
use unicode_normalization::UnicodeNormalization;

use crate::{
    explain::{Highlight, Story, Words, say},
    record::{HighlightKind, Record},
    rules::MOST_PLAYERS,
    season::{NightScores, PlayerStats, Season},
    text::sanitize,
};

/// A phone shows so many characters on a line of a chat.
const WIDTH: usize = 40;
/// The longest sign, and its space.
const MARGIN: usize = 4;
const MOST_HIGHLIGHTS: usize = 2;
const MEDALS: [&str; 3] = ["🥇", "🥈", "🥉"];

/// Paragraphs of lines, each after a sign. No line starts with a user's words, or with a number, which makes a list.
struct Message {
    text: String,
    /// Whether the signs keep to ASCII.
    is_plain: bool,
}

pub(crate) fn night(words: &Words, record: &Record, night: &NightScores, is_plain: bool) -> String {
    let (words, mut message) = (&words.for_the_group(), Message { text: String::new(), is_plain });
    let season = Season::so_far(night);
    let length = say!(words, "chat-rounds", count = season.orders().count());
    message.line("🃏", &words.night_title(record));
    words.night_date(record).iter().for_each(|date| message.line("📅", date));
    message.line("🎲", &format!("{}, {length}", words.game(record.rules.base())));
    message.paragraph().line("🏆", &words.night_winners(night));
    message.standings(words, &season);
    let all = record.replay().flat_map(|report| Story::new(words, record, &report).highlights());
    let all = all.filter(|highlight| highlight.kind != HighlightKind::Win);
    for (index, Highlight { kind, round, text, .. }) in words.highlights(night, all, MOST_HIGHLIGHTS).iter().enumerate()
    {
        let message = if index == 0 { message.paragraph() } else { &mut message };
        message.line(super::icon(*kind), &say!(words, "chat-highlight", number = round + 1, text));
    }
    message.text
}

/// With a `person`, it ends on their head-to-head.
pub(crate) fn season(words: &Words, title: &str, season: &Season<'_>, person: Option<usize>, is_plain: bool) -> String {
    let (words, mut message) = (&words.for_the_group(), Message { text: String::new(), is_plain });
    message.line("🃏", title);
    message.line("🎲", &words.season_length(season));
    let Some(latest) = season.nights().rfind(|night| night.has_results()) else {
        message.paragraph().line("🏆", &say!(words, "score-no-rounds"));
        return message.text;
    };
    message.paragraph().line("🏆", &words.leaders(season));
    message.standings(words, season);
    // Among nights with no date, nobody can tell which is the latest.
    if let Some(day) = latest.date {
        let intro = say!(words, "chat-latest", night = words.date(day));
        message.paragraph().line("📅", &format!("{intro} {}", words.night_winners(latest)));
    }
    if let Some(person) = person {
        message.paragraph().line("🤝", &say!(words, "season-rivals", name = &season.players[person].name));
        for (rival, (ahead, behind)) in season.head_to_head().of(season, person).take(MOST_PLAYERS) {
            message.line("🆚", &format!("{} · {ahead}-{behind}", rival.name));
        }
    }
    message.text
}

impl Message {
    fn paragraph(&mut self) -> &mut Self {
        self.text.push('\n');
        self
    }

    fn line(&mut self, sign: &str, text: &str) {
        let sign = if self.is_plain && !sign.is_ascii() { "=" } else { sign };
        let (text, room) = (inert(text), WIDTH - MARGIN);
        // Accents that take no room on a screen still count as characters.
        let cut = |line: Cow<'_, str>| line.chars().chunks(room).into_iter().map(String::from_iter).collect::<Vec<_>>();
        let lines = textwrap::wrap(&text, Options::new(room).word_splitter(WordSplitter::NoHyphenation))
            .into_iter()
            .flat_map(cut)
            .join(&format!("\n{:MARGIN$}", ""));
        self.text += &format!("{sign} {lines}\n");
    }

    fn standings(&mut self, words: &Words, season: &Season<'_>) {
        let ranked = if season.has_results() { season.ranked() } else { return };
        self.paragraph();
        for PlayerStats { name, place, points, .. } in ranked.iter().take(MOST_PLAYERS) {
            let medal = MEDALS.get(place - 1).filter(|_| !self.is_plain).map(ToString::to_string);
            self.line(&medal.unwrap_or(format!("#{place}")), &format!("{name} · {points}"));
        }
        if let Some(count @ 1..) = ranked.len().checked_sub(MOST_PLAYERS) {
            self.line("...", &say!(words, "chat-more", count));
        }
    }
}

/// Text that no chat takes for bold type, a spoiler or a mention. They share no escape, so each such sign gives way to
/// its full-width twin, which reads back as the same name.
fn inert(text: &str) -> String {
    const TO_FULL_WIDTH: u32 = '！' as u32 - '!' as u32;
    let twin = |sign: char| char::from_u32(sign as u32 + TO_FULL_WIDTH).unwrap_or(sign);
    sanitize(text).nfc().map(|letter| if "*_~`|@[".contains(letter) { twin(letter) } else { letter }).collect()
}
