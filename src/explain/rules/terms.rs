//! What the rulebook's sentences need to know of a table: its titles, its special cards, and which wording is true.

use fluent_bundle::FluentValue;

use crate::{
    cards::{Card, Rank, Suit},
    explain::{Voice, say},
    game::Shape,
    rules::{Named, Role, Runs},
};

type Terms = Vec<(&'static str, FluentValue<'static>)>;

impl Voice<'_> {
    /// A message of `rulebook.ftl` or `options.ftl`, as it is true of this table.
    pub(crate) fn book_line(&self, id: &str) -> String {
        self.book_line_with(id, Vec::new())
    }

    pub(super) fn book_line_with(&self, id: &str, mut terms: Terms) -> String {
        terms.extend(self.named_terms().map(|(name, text)| (name, text.into())));
        terms.extend(self.wordings().map(|(name, key)| (name, key.into())));
        self.words.message(id, &terms)
    }

    fn named_terms(&self) -> [(&'static str, String); 18] {
        let (rules, ladder) = (self.rules, &self.rules.ladder);
        let two = rules.power_rank(false);
        [
            ("president", self.role(Role::President)),
            ("vice", self.role(Role::VicePresident)),
            ("viceloser", self.role(Role::ViceLoser)),
            ("loser", self.role(Role::Loser)),
            ("fewest", rules.fewest_players().to_string()),
            ("ladder", self.ladder()),
            ("eight", self.a(ladder.lowest(ladder.above(Rank::Seven) & ladder.plain()).unwrap_or(Rank::Eight))),
            ("ten", self.a(rules.deck.card(Rank::Ten, None).rank())),
            ("two", self.a(two)),
            ("twos", self.many(two)),
            ("strongest", self.the(two)),
            ("weakest", self.the(rules.power_rank(true))),
            ("joker", self.a(Rank::Joker)),
            ("jokers", self.many(Rank::Joker)),
            ("master", self.the(Rank::GoldenAce)),
            ("three", self.three_of_spades()),
            ("run", self.sample_run()),
            ("banned", self.banned_cards()),
        ]
    }

    /// The keys by which a message chooses among its variants.
    fn wordings(&self) -> [(&'static str, &'static str); 15] {
        let (rules, shoe, powers) = (self.rules, self.rules.shoe(), self.rules.powers());
        let either = |holds, yes, no| if holds { yes } else { no };
        let has_two = rules.power_rank(false) == Rank::Two;
        let is_one_pack = shoe.packs == 1 && !rules.has_jokers();
        let crown = shoe.master.map_or("none", |_| either(self.master_is_golden(), "golden", "card"));
        let wilds = match (powers.wild.has(Rank::Two), powers.wild.has(Rank::Joker)) {
            (true, jokers) => either(jokers, "both", "twos"),
            (false, jokers) => either(jokers, "jokers", "none"),
        };
        let suits = either(rules.suited_ranks.is_empty(), either(crown == "none", "none", "master"), "rules");
        let sets_are_plain = is_one_pack && !rules.has_runs() && has_two && rules.power_rank(true) == Rank::Three;
        [
            ("equal", rules.equal.id()),
            ("more", rules.more_cards.id()),
            ("vices", rules.vice_exchange.id()),
            ("jacks", rules.jack_back.id()),
            ("packs", either(shoe.packs == 1, "one", "two")),
            ("runs", either(rules.has_runs(), "some", "none")),
            ("deck", either(is_one_pack, "plain", "more")),
            ("sets", either(sets_are_plain, "plain", "more")),
            ("top", either(has_two, "two", "other")),
            ("above", either(has_two && !rules.has_jokers() && crown != "card", "none", "some")),
            ("bans", either(powers.demotes.is_empty(), "none", either(powers.bans_every_power, "more", "two"))),
            ("table", either(rules.fewest_players() == rules.most_players(), "exact", "range")),
            ("crown", crown),
            ("wilds", wilds),
            ("suits", suits),
        ]
    }

    /// A card that an option names, as it is printed.
    pub(super) fn printed_card(&self, card: Card) -> String {
        let is_golden = self.master_is_golden() && self.rules.shoe().master == Some(card);
        if is_golden { self.the(Rank::GoldenAce) } else { self.card(card) }
    }

    fn three_of_spades(&self) -> String {
        self.card(Card::new(Rank::Three, Some(Suit::Spades)))
    }

    /// A short run from near the bottom of the ladder.
    fn sample_run(&self) -> String {
        let rules = self.rules;
        let master_suit = rules.shoe().master.and_then(Card::suit);
        let suit = Suit::ALL.into_iter().find(|&suit| rules.runs == Runs::Suited && Some(suit) != master_suit);
        let ranks = rules.ladder.rungs().iter().skip(1).take(Shape::SHORTEST_RUN.into());
        self.labels(&ranks.map(|&rank| Card::new(rank, suit)).collect::<Vec<_>>())
    }

    /// What `banned-finish: any-power` adds to the 2.
    fn banned_cards(&self) -> String {
        let (words, rules, powers) = (self.words, self.rules, self.rules.powers());
        let banned = [
            rules.has_jokers().then(|| self.a(Rank::Joker)),
            rules.shoe().master.map(|_| self.the(Rank::GoldenAce)),
            (!(powers.stops & rules.ladder.all()).is_empty()).then(|| say!(words, "banned-eight")),
            powers.beats_joker.map(|_| say!(words, "banned-three", three = self.three_of_spades())),
        ];
        if banned.iter().all(Option::is_none) {
            return say!(words, "banned-any");
        }
        words.or(banned.into_iter().flatten())
    }
}
