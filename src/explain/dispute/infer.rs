//! The rules that a record turns out to follow.

use crate::{
    dispute::{Inference, MOST_CHANGES},
    explain::{Block, Page, Tone, Voice, Words, say},
    record::Record,
    rules::{Change, Game, RuleSet, Value},
};

impl Words {
    /// What came of trying up to `most` changes.
    pub(crate) fn inference(&self, record: &Record, found: Option<&Inference>, most: usize) -> Page {
        let voice = Voice::of_rules(self, &record.rules, &record.titles);
        let (mut page, game) = (Page::default(), voice.game());
        let Some(found) = found else {
            page.text(say!(self, "infer-none", game, count = most.min(MOST_CHANGES)));
            let advice = if most < MOST_CHANGES { "infer-try-more" } else { "infer-limit" };
            page.text(say!(self, advice, count = MOST_CHANGES));
            page.text(say!(self, "infer-not-all"));
            page.text(say!(self, "infer-check"));
            return page;
        };
        if found.size() == 0 {
            page.text(say!(self, "infer-legal", game));
        } else {
            let ties = ties(&found.solutions, record.rules);
            page.text(say!(self, "infer-found", game, count = found.size()));
            if ties.len() > 1 {
                page.text(say!(self, "infer-ties", count = ties.len()));
            }
            for (index, tie) in ties.iter().enumerate() {
                if ties.len() > 1 {
                    page.add(Block::Heading(say!(self, "infer-tie", number = index + 1)));
                }
                page.append(solution(&voice, record, tie));
            }
        }
        if found.is_cut_short {
            page.text(say!(self, "infer-cut-short"));
        }
        if found.is_doubtful {
            page.line(0, Tone::Warning, say!(self, "infer-doubtful"));
        }
        page
    }

    /// What fits, where nothing did with up to `most` changes.
    pub(crate) fn far_inference(&self, record: &Record, found: &Inference, most: usize) -> Page {
        let voice = Voice::of_rules(self, &record.rules, &record.titles);
        let mut page = Page::saying(say!(self, "infer-far", game = voice.game(), most, count = found.size()));
        ties(&found.solutions, record.rules).iter().take(1).for_each(|tie| page.append(solution(&voice, record, tie)));
        page.text(say!(self, "infer-cut-short"));
        page.text(say!(self, "infer-check"));
        page
    }

    pub(crate) fn other_game(&self, game: Game, changes: usize) -> String {
        let name = self.game(game);
        say!(self, "infer-other-game", game = name, count = changes, flag = format!("--rules {game}"))
    }
}

/// A solution, and the other opening cards that would do as well as its own.
struct Tie<'a> {
    changes: &'a [Change],
    other_cards: Vec<&'a str>,
}

fn ties(solutions: &[Vec<Change>], rules: RuleSet) -> Vec<Tie<'_>> {
    let is_opening_card = |change: &Change| matches!(change.value_at(rules), Value::Card(_));
    let alike = |one: &Vec<Change>, other: &Vec<Change>| {
        one.iter().zip(other).all(|(one, other)| one == other || is_opening_card(one) && is_opening_card(other))
    };
    let groups = solutions.chunk_by(alike).filter_map(|group| {
        let cards = group.iter().flatten().filter(|change| is_opening_card(change));
        let is_usual = |change: &Change| is_opening_card(change) && change.option.values.contains(&&*change.value);
        let changes = group.iter().find(|changes| changes.iter().any(is_usual)).or(group.first())?;
        let other_cards = cards.filter(|card| !changes.contains(card)).map(|card| card.value.as_str()).collect();
        Some(Tie { changes, other_cards })
    });
    groups.collect()
}

fn solution(voice: &Voice<'_>, record: &Record, Tie { changes, other_cards }: &Tie<'_>) -> Page {
    let (words, mut page) = (voice.words, Page::default());
    let Ok(rules) = record.rules.changed(*changes) else { return page };
    for change in *changes {
        let text = voice.under(&rules).option(change.option);
        page.add(Block::Item(format!("{text} ({change})")));
    }
    if !other_cards.is_empty() {
        page.line(1, Tone::Faint, say!(words, "infer-other-cards", cards = other_cards.join(" ")));
    }
    // `--set` holds all night, and would hide what a round says of the same option.
    let is_changed = |own: &Change| changes.iter().any(|change| change.option == own.option);
    if record.rounds.iter().any(|round| round.starts_afresh || round.changes.iter().any(is_changed)) {
        page.line(1, Tone::Plain, say!(words, "infer-write-it"));
    } else {
        let flags: Vec<_> = changes.iter().map(|change| format!("--set {change}")).collect();
        page.line(1, Tone::Plain, say!(words, "infer-flags", flags = flags.join(" ")));
    }
    page
}
