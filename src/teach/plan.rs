//! How to go on after a move, in an ending.

use super::suits;
use crate::{
    bots::{Choice, Past, View, sensible_moves, sure_move},
    cards::Pile,
    game::Play,
};

/// Without a proof, a plan is given only once the move leaves this many ranks or fewer.
const FEW_RANKS: u32 = 3;
/// The effort for each later move of a sure plan, in playouts. The first move was proved with less.
const EFFORT: usize = 20_000;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Plan {
    /// The place, counted from 0, that the move makes sure of whatever the others hold and do.
    pub(crate) sure_of: Option<usize>,
    /// The plays that then empty the hand, if the others only pass. Empty where passes do not give the lead back.
    pub(crate) then: Vec<Play>,
}

impl Plan {
    pub(super) fn after(view: &View<'_>, choice: Choice, is_sure: bool) -> Self {
        let is_ending = is_sure || view.hand.saturating_sub(choice.cards()).ranks().size() <= FEW_RANKS;
        let first = choice.play().filter(|_| is_ending);
        Self {
            sure_of: is_sure.then_some(view.round.out.len()),
            then: first.and_then(|first| unopposed(view, first, is_sure)).unwrap_or_default(),
        }
    }
}

/// The player's later plays while the others pass, if those go out.
fn unopposed(view: &View<'_>, first: Play, is_sure: bool) -> Option<Vec<Play>> {
    let (mut round, mut pile, mut moves) = (view.round, view.pile(), view.past.moves.to_vec());
    let (mut mover, mut play, mut later) = (view.seat, Some(first), Vec::new());
    round.recount(view.seat, view.hand.len());
    loop {
        round.apply(view.rules, mover, play);
        moves.push((mover, play));
        pile = pile.saturating_sub(play.map_or(Pile::EMPTY, Play::pile));
        if pile.hand.is_empty() {
            return round.out.contains(&view.seat).then_some(later);
        }
        mover = round.turn.filter(|&turn| turn == view.seat || round.top.is_some())?;
        let now =
            View { hand: pile.hand, suited: pile.suited, round, past: Past { moves: &moves, ..view.past }, ..*view };
        play = if mover == view.seat { next_move(&now, is_sure)?.play() } else { None };
        if !suits::is_sure(&now, play) {
            return None;
        }
        later.extend(play);
    }
}

fn next_move(view: &View<'_>, must_be_sure: bool) -> Option<Choice> {
    let moves = sensible_moves(view);
    if must_be_sure { sure_move(view, &moves, EFFORT) } else { moves.first().copied() }
}
