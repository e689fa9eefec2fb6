//! Move counts to a fixed depth, as chess engines pin theirs. The positions are in `tests/perft.yaml`.

use serde::Deserialize;

use super::{
    agreement::judges,
    naive::{Rules, Table},
};
use crate::{
    cards::Cards,
    game::{MoveList, OpenRound},
    rules::{Change, Game, Named, RuleSet},
};

/// The naive judge is slow, so it stops before the first count above this.
const MOST_FOR_NAIVE: u64 = 2500;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
struct Position {
    game: String,
    #[serde(default)]
    set: Vec<String>,
    /// How the round before ended, if there was one.
    last_order: Option<Vec<usize>>,
    hands: Vec<String>,
    counts: Vec<u64>,
}

impl Position {
    fn all() -> Vec<Self> {
        serde_yaml::from_str(include_str!("../../../tests/perft.yaml")).unwrap()
    }

    fn deal(&self) -> (RuleSet, Vec<Cards>) {
        let changes: Vec<_> = self.set.iter().map(|change| Change::read(change).unwrap()).collect();
        let rules = RuleSet::new(Game::from_id(&self.game).unwrap()).changed(&changes).unwrap();
        let rules = rules.with("first-lead", "youngest").unwrap();
        (rules, self.hands.iter().map(|hand| rules.read_cards(hand).unwrap()).collect())
    }
}

/// Adds the moves from here to the first count, those one move deeper to the second, and so on.
fn count(rules: &RuleSet, dealt: &OpenRound, counts: &mut [u64]) {
    let Some((here, deeper)) = counts.split_first_mut() else { return };
    for seat in dealt.round.seats() {
        for play in MoveList::of(&dealt.round, rules, seat, dealt.pile(seat)).moves() {
            *here += 1;
            let mut next = *dealt;
            next.apply(rules, seat, play);
            count(rules, &next, deeper);
        }
    }
}

fn count_naively(table: &Table, counts: &mut [u64]) {
    let Some((here, deeper)) = counts.split_first_mut() else { return };
    for seat in 0..table.hands.len() {
        for made in table.moves(seat) {
            *here += 1;
            let mut next = table.clone();
            next.make(seat, &made);
            count_naively(&next, deeper);
        }
    }
}

#[test]
fn the_engine_gives_the_pinned_counts() {
    let mut wrong = Vec::new();
    for position in Position::all() {
        let (rules, hands) = position.deal();
        let (referee, _) = judges(rules, &Rules::new(&rules), &hands, position.last_order.as_deref());
        let hands = std::array::from_fn(|seat| {
            hands.get(seat).cloned().unwrap_or_default().pile().with_suits_of(rules.suited_ranks)
        });
        let mut counts = vec![0; position.counts.len()];
        count(&rules, &OpenRound { round: referee.round, hands }, &mut counts);
        if counts != position.counts {
            wrong.push(format!("{position:?}\n  now gives {counts:?}"));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn the_naive_judge_gives_the_shallower_counts() {
    for position in Position::all() {
        let (rules, hands) = position.deal();
        let pinned: Vec<_> = position.counts.iter().copied().take_while(|&count| count <= MOST_FOR_NAIVE).collect();
        assert!(pinned.len() >= 3, "too few counts are checked twice in {position:?}");
        let mut counts = vec![0; pinned.len()];
        count_naively(&judges(rules, &Rules::new(&rules), &hands, position.last_order.as_deref()).1, &mut counts);
        assert_eq!(counts, pinned, "{position:?}");
    }
}

#[test]
fn every_game_has_counts_as_written() {
    let positions = Position::all();
    for game in Game::IDS {
        let is_pinned = positions.iter().any(|position| position.game == *game && position.set.is_empty());
        assert!(is_pinned, "add a position for {game} to tests/perft.yaml");
    }
}
