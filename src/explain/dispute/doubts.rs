//! Why a question gets no verdict.

use crate::{
    cards::{Cards, Move, Rank},
    dispute::{Doubt, DoubtKind, QuestionError},
    explain::{Language, UserError, Voice, Words, say, sentences, user_error},
    game::{Play, Seat},
    record::Titles,
    rules::{Game, MOST_PLAYERS, Named, Role, RuleSet},
    text::{excerpt, fold_key},
};

impl Words {
    /// A role by its id, or by its title in any game and language.
    pub(crate) fn read_role(&self, typed: &str, titles: &Titles) -> Result<Role, UserError> {
        let titled = |words: &Words| {
            Game::ALL.iter().map(|&game| RuleSet::new(game)).find_map(|rules| {
                let voice = Voice::of_rules(words, &rules, titles);
                Role::ALL.iter().copied().find(|&role| fold_key(&voice.role(role)) == fold_key(typed))
            })
        };
        let by_title = || titled(self).or_else(|| Language::ALL.iter().find_map(|&other| titled(&Words::new(other))));
        let unknown = || user_error!(self, "judge-bad-role", text = excerpt(typed), roles = self.and(Role::IDS));
        Role::from_id(typed).or_else(by_title).ok_or_else(unknown)
    }

    pub(crate) fn question_error(&self, rules: &RuleSet, error: &QuestionError) -> UserError {
        match error {
            QuestionError::Unsure(doubt) => self.doubt(doubt),
            QuestionError::Rules(error) => self.rules_error(error),
            QuestionError::NotAName(text) => user_error!(self, "unsure-not-a-name", text),
            QuestionError::Cards(error) => self.notation_error(error),
            QuestionError::Table(text) => {
                user_error!(self, "judge-bad-players", text, most = rules.most_players(), limit = MOST_PLAYERS)
            }
            QuestionError::Stranger { name, table } => {
                user_error!(self, "judge-stranger", name, names = self.and(table))
            }
            QuestionError::Namesakes(one, other) => user_error!(self, "judge-namesakes", one, other),
            QuestionError::Hand(card_fault) => {
                let (fault, fix) =
                    Voice::of_rules(self, rules, &Titles::default()).card_fault(Seat::default(), *card_fault);
                UserError { cause: say!(self, "judge-bad-hand", fault), fix }
            }
        }
    }

    /// What was understood of a sentence, and how to ask the same in the short form.
    fn doubt(&self, Doubt { kind, rules, plays }: &Doubt) -> UserError {
        let titles = Titles::default();
        let voice = Voice::of_rules(self, rules, &titles);
        let cause = match kind {
            DoubtKind::Word(word) => say!(self, "unsure-word", text = word),
            DoubtKind::Cards => say!(self, "unsure-cards"),
            DoubtKind::Table => say!(self, "unsure-table"),
            DoubtKind::Order => say!(self, "unsure-order"),
            DoubtKind::Trick => say!(self, "unsure-trick"),
            DoubtKind::Turn => return user_error!(self, "unsure-turn"),
            DoubtKind::Game(games) => {
                let games = Game::ALL.iter().filter(|game| games.contains(game));
                say!(self, "unsure-game", games = self.or(games.map(|&game| self.game(game))))
            }
        };
        let understood = plays.iter().map(|cards| voice.cards(cards)).collect::<Vec<_>>().join(" / ");
        let understood = (!plays.is_empty()).then(|| say!(self, "unsure-understood", plays = understood));
        let rank = |rank: Rank| Cards::from_iter([rank.into()]);
        let is_no_play =
            |cards: &Cards| Play::is_misshapen(rules, &Move::Play { cards: cards.clone(), declared: None });
        let (top, play) = match &plays[..] {
            _ if plays.iter().any(is_no_play) => (rank(Rank::Seven), rank(Rank::King)),
            [top, play] => (top.clone(), play.clone()),
            [play] => (rank(Rank::Seven), play.clone()),
            _ => (rank(Rank::Seven), rank(Rank::King)),
        };
        let game = (rules.base() != Game::President || matches!(kind, DoubtKind::Game(_))).then(|| rules.base().id());
        let short = sentences([game.unwrap_or_default(), &voice.labels(&top), "/", &voice.labels(&play)]);
        let example = say!(self, "unsure-fix", play = voice.cards(&play), top = voice.cards(&top), short);
        UserError { cause, fix: sentences([understood.unwrap_or_default(), example]) }
    }
}
