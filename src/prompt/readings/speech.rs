//! The cards that a player's own words can mean, such as a 6 and a wild 2 for "a pair of sixes".

use itertools::Itertools;

use crate::{
    cards::{Card, Hand, Move, Rank, RankSet, Speech},
    explain::Voice,
    game::Shape,
    prompt::parse,
    rules::RuleSet,
};

/// What a player says of their own move, unless it starts with a player's name.
pub(in crate::prompt) fn read(voice: &Voice<'_>, text: &str) -> Option<Speech> {
    let speech = voice.rules.shoe().read_speech(text, wilds(voice.rules));
    speech.filter(|_| !parse::starts_with_whole_name(voice, text))
}

/// The legal moves that fit the words and spend the fewest wilds.
pub(super) fn legal_moves(rules: &RuleSet, speech: &Speech, is_legal: impl Fn(&Move) -> bool) -> Vec<Move> {
    let legal = |moves: Vec<Move>| moves.into_iter().filter(&is_legal).collect_vec();
    match *speech {
        Speech::Move(ref tried) => legal(vec![tried.clone()]),
        // A set with no card of its own rank has to be declared.
        Speech::Set { rank, count, with } => (0..count)
            .map(|wilds| legal(sets(rules, rank, count - wilds, wilds, with)))
            .find(|moves| !moves.is_empty())
            .unwrap_or_default(),
        Speech::Run => {
            let rungs = rules.ladder.rungs();
            let runs = (Shape::SHORTEST_RUN.into()..=rungs.len()).flat_map(|length| rungs.windows(length));
            legal(runs.map(|run| play(run.iter().copied())).collect())
        }
        Speech::Cut => {
            let cuts = cutting_rank(rules).into_iter().cartesian_product(1..=4);
            legal(cuts.map(|(rank, count)| play(Hand::of(rank, count).iter())).collect())
        }
    }
}

/// The move to refuse when none is legal, if the words name one.
pub(super) fn as_said(rules: &RuleSet, speech: Speech) -> Option<Move> {
    match speech {
        Speech::Move(tried) => Some(tried),
        Speech::Set { rank, count, with } => {
            let wilds = with.without(rank?);
            Some(play(Hand::of(rank?, count.checked_sub(wilds.len())?).iter().chain(wilds.iter())))
        }
        Speech::Cut => Some(play([cutting_rank(rules)?])),
        Speech::Run => None,
    }
}

/// The sets of `naturals` cards of a rank and some wilds, which hold the cards `with`.
fn sets(rules: &RuleSet, rank: Option<Rank>, naturals: u8, wild_count: u8, with: Hand) -> Vec<Move> {
    let of_rank = |rank: Rank| {
        let fillers = (wilds(rules) - RankSet::only(rank)).combinations_with_replacement(wild_count.into());
        fillers.map(move |fillers| Hand::of(rank, naturals).iter().chain(fillers).collect_vec())
    };
    let ranks = rules.ladder.ranks().filter(|&other| rank.is_none_or(|rank| rank == other));
    let holds = |cards: &Vec<Rank>| cards.iter().copied().collect::<Hand>().contains(with);
    ranks.flat_map(of_rank).filter(holds).map(play).collect()
}

fn wilds(rules: &RuleSet) -> RankSet {
    rules.powers().wild & rules.ladder.all()
}

/// None where a reversal of the ranks could have passed that power to another.
fn cutting_rank(rules: &RuleSet) -> Option<Rank> {
    rules.powers().cuts.front().filter(|_| !rules.has_revolutions() && !rules.jack_back)
}

fn play(ranks: impl IntoIterator<Item = Rank>) -> Move {
    Move::Play { cards: ranks.into_iter().map(Card::from).collect(), declared: None }
}
