//! Finding a rule by its id, or by what players call it in any language.

use crate::{
    cards::after_article,
    explain::{Block, Language, Page, UserError, Voice, Words, say, sentences},
    rules::{Game, HouseRule, JOKER, JOKERS, Named, RUNS, RuleId, RuleSet, TWOS, Twos, topics},
    text::{excerpt, fold, fold_key, near},
};

/// Each name that players use, with its rule id or option.
fn players_names(words: &Words) -> Vec<(String, &'static str)> {
    let names_of = |topic: &'static str| {
        let id = format!("called-{topic}");
        let names = if words.has(&id) { say!(words, id) } else { String::new() };
        names.split_terminator(", ").map(|name| (name.to_owned(), topic)).collect::<Vec<_>>()
    };
    topics().flat_map(names_of).collect()
}

fn topic_called(typed: &str) -> Option<&'static str> {
    let typed = fold(typed.trim_matches(['?', '¿', '!', '«', '»', '“', '”', '"', ' ']));
    let bare = after_article(&typed).or(typed.strip_prefix("l'")).unwrap_or(&typed);
    let is_meant = |name: &str| [&typed, bare].map(fold_key).contains(&fold_key(name));
    let mut names = Language::ALL.iter().flat_map(|&language| players_names(&Words::new(language)));
    topics().find(|id| is_meant(id)).or_else(|| names.find_map(|(name, topic)| is_meant(&name).then_some(topic)))
}

impl Voice<'_> {
    /// The page on a topic, the rulebook of a named game, or this table's if nothing was typed.
    pub(crate) fn rules_on(&self, typed: &str) -> Result<Page, UserError> {
        match Game::from_name(typed) {
            Some(game) if game != self.rules.base() => Ok(self.under(&RuleSet::new(game)).rulebook()),
            None if !typed.is_empty() => self.topic(typed),
            _ => Ok(self.rulebook()),
        }
    }

    /// The page on a rule id or an option, or both where they share a name.
    pub(crate) fn topic(&self, typed: &str) -> Result<Page, UserError> {
        let topic = topic_called(typed).ok_or_else(|| self.unknown_topic(typed))?;
        if [JOKER.name, JOKERS.name].contains(&topic) {
            return Ok(self.jokers_page(fold_key(typed).contains(JOKER.name)));
        }
        let mut page = RuleId::from_id(topic).map(|rule| self.rule_page(rule)).unwrap_or_default();
        page.append(HouseRule::named(topic).map(|option| self.option_page(option)).unwrap_or_default());
        if topic == RUNS.name {
            page.text(self.book_line("book-answer-run"));
            page.add(Block::Break);
            page.append(self.rule_page(RuleId::WrongShape));
        }
        Ok(page)
    }

    /// All about jokers. To many players a joker or a "comodín" is a wild 2, so the 2s come too where they may be meant.
    fn jokers_page(&self, says_joker: bool) -> Page {
        let rules = self.rules;
        let twos = self.option_page(&TWOS);
        if !says_joker && rules.base().is_spanish() && !rules.has_jokers() {
            return twos;
        }
        let jokers = [self.option_page(&JOKERS), self.option_page(&JOKER)];
        let twos = (rules.twos == Twos::Wild || !says_joker && !rules.has_jokers()).then_some(twos);
        let pages = jokers.into_iter().chain(twos).chain([Page(vec![Block::Break]), self.rule_page(RuleId::Joker)]);
        Page(pages.flat_map(|page| page.0).collect())
    }

    /// Suggests a name that is spelt nearly the same or a rule that uses the word, and otherwise nothing.
    fn unknown_topic(&self, typed: &str) -> UserError {
        let (words, names) = (self.words, players_names(self.words));
        let tells_of_it = |rule: &&str| fold(&say!(words, format!("rule-{rule}"))).contains(&fold(typed));
        let meant = near(typed, names.iter().map(|(name, _)| name.as_str()).chain(topics().map(|id| -> &str { id })));
        let meant = meant.or_else(|| RuleId::IDS.iter().copied().rfind(tells_of_it));
        let meant = meant.map(|name| say!(words, "call-nearest", nearest = name)).unwrap_or_default();
        let fix = sentences([meant, say!(words, "rules-unknown-fix")]);
        UserError { cause: say!(words, "rules-unknown", text = excerpt(typed)), fix }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_name_leads_to_its_own_rule() {
        let names: Vec<_> = Language::ALL.iter().flat_map(|&language| players_names(&Words::new(language))).collect();
        assert!(!names.is_empty());
        for (name, topic) in &names {
            let first = names.iter().find(|(other, _)| fold_key(other) == fold_key(name)).map(|(_, first)| *first);
            assert_eq!(topics().find(|id| *id == fold_key(name)).or(first), Some(*topic), "{name}");
        }
    }
}
