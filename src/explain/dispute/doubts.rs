//! Why a question gets no verdict.

use crate::{
    cards::{Cards, Move, Rank},
    dispute::{BadQuestion, Doubt, DoubtKind},
    explain::{Complaint, Language, Voice, Words, say, sentences},
    game::{Play, Seat},
    record::Titles,
    rules::{Game, Named, Role, RuleSet},
    text::{excerpt, fold_key},
};

impl Words {
    /// A role by its id, or by its title in any game and language.
    pub(crate) fn read_role(&self, typed: &str, titles: &Titles) -> Result<Role, Complaint> {
        let titled = |words: &Words| {
            Game::ALL.iter().map(|&game| RuleSet::new(game)).find_map(|rules| {
                let voice = Voice::of_rules(words, &rules, titles);
                Role::ALL.iter().copied().find(|&role| fold_key(&voice.role(role)) == fold_key(typed))
            })
        };
        let by_title = || titled(self).or_else(|| Language::ALL.iter().find_map(|&other| titled(&Words::new(other))));
        Role::from_id(typed).or_else(by_title).ok_or_else(|| Complaint {
            cause: say!(self, "judge-bad-role", text = excerpt(typed)),
            fix: say!(self, "judge-bad-role-fix", roles = self.and(Role::IDS)),
        })
    }

    pub(crate) fn bad_question(&self, rules: &RuleSet, error: &BadQuestion) -> Complaint {
        match error {
            BadQuestion::Unsure(doubt) => self.doubt(doubt),
            BadQuestion::Rules(error) => self.rules_error(error),
            BadQuestion::NotAName(text) => Complaint {
                cause: say!(self, "unsure-not-a-name", text = text),
                fix: say!(self, "unsure-not-a-name-fix"),
            },
            BadQuestion::Cards(error) => self.notation_error(error),
            BadQuestion::Table(text) => Complaint {
                cause: say!(self, "judge-bad-players", text = text),
                fix: say!(self, "judge-bad-players-fix", most = rules.most_players()),
            },
            BadQuestion::Stranger { name, table } => Complaint {
                cause: say!(self, "judge-stranger", name = name),
                fix: say!(self, "judge-stranger-fix", names = self.and(table)),
            },
            BadQuestion::Namesakes(one, other) => Complaint {
                cause: say!(self, "judge-namesakes", one = one, other = other),
                fix: say!(self, "judge-namesakes-fix"),
            },
            BadQuestion::Hand(lack) => {
                let (fault, fix) = Voice::of_rules(self, rules, &Titles::default()).lack(Seat::default(), *lack);
                Complaint { cause: say!(self, "judge-bad-hand", fault = fault), fix }
            }
        }
    }

    /// What was understood of a sentence, and how to ask the same in the short form.
    fn doubt(&self, Doubt { kind, rules, plays }: &Doubt) -> Complaint {
        let titles = Titles::default();
        let voice = Voice::of_rules(self, rules, &titles);
        let cause = match kind {
            DoubtKind::Word(word) => say!(self, "unsure-word", text = word),
            DoubtKind::Cards => say!(self, "unsure-cards"),
            DoubtKind::Table => say!(self, "unsure-table"),
            DoubtKind::Order => say!(self, "unsure-order"),
            DoubtKind::Trick => say!(self, "unsure-trick"),
            DoubtKind::Turn => {
                return Complaint { cause: say!(self, "unsure-turn"), fix: say!(self, "unsure-turn-fix") };
            }
            DoubtKind::Game => say!(self, "unsure-game"),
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
        let game = (rules.base() != Game::President || *kind == DoubtKind::Game).then(|| rules.base().id());
        let short = sentences([game.unwrap_or_default(), &voice.labels(&top), "/", &voice.labels(&play)]);
        let example = say!(self, "unsure-fix", play = voice.cards(&play), top = voice.cards(&top), short = short);
        Complaint { cause, fix: sentences([understood.unwrap_or_default(), example]) }
    }
}
