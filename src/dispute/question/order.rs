//! The moves of a question in the order in which they were made. It gives up if two orders are possible.

use super::{
    lexicon::Tag,
    mentions::{Cue, Mention, Mover},
};
use crate::cards::Move;

/// The trick so far, and the move in question.
pub(super) fn in_order(mut mentions: Vec<Mention>) -> Option<(Vec<Mention>, Mention)> {
    // "I have a 9, can I play the 9" speaks of one move.
    if let Some(asked) = mentions.iter().find(|mention| cue(mention) == Cue::Asked).map(|asked| asked.tried.clone()) {
        mentions.retain(|mention| cue(mention) != Cue::Held || mention.tried != asked);
    }
    // "He put a queen on my 9, is the queen allowed?" has one queen, or perhaps two.
    let uncovered: Vec<_> = mentions.iter().filter(|mention| cue(mention) != Cue::Covered).collect();
    let is_named_again = |(place, mention): (usize, &&Mention)| {
        mention.context.is_definite && uncovered[..place].iter().any(|other| ranks(other) == ranks(mention))
    };
    if uncovered.iter().enumerate().any(is_named_again) {
        return None;
    }
    let disputed = disputed(&mentions)?;
    let mut later = mentions.split_off(disputed + 1);
    let tried = mentions.pop()?;
    if !later.is_empty() && !is_background(&tried, &later) || !is_singled_out(&mentions, &tried, &later) {
        return None;
    }
    if later.first().is_some_and(|first| cue(first) == Cue::Covered) {
        later[0].context.pause = Some(Tag::Stop);
    }
    let trick = chronological(mentions.into_iter().chain(later))?;
    is_coherent(&trick, &tried).then_some((trick, tried))
}

fn cue(mention: &Mention) -> Cue {
    mention.context.cue
}

/// The move that is asked about, or else the last that is not on the table already.
fn disputed(mentions: &[Mention]) -> Option<usize> {
    let places = |is_it: fn(Cue) -> bool| (0..mentions.len()).filter(move |&place| is_it(cue(&mentions[place])));
    match places(|cue| matches!(cue, Cue::Asked | Cue::Held)).collect::<Vec<_>>()[..] {
        [asked] => Some(asked),
        [] => places(|cue| !matches!(cue, Cue::OnTable | Cue::Covered)).next_back(),
        _ => None,
    }
}

/// Whether the moves that are named after the disputed one were surely made before it.
fn is_background(tried: &Mention, later: &[Mention]) -> bool {
    let (first, is_asked) = (&later[0].context, matches!(cue(tried), Cue::Asked | Cue::Held));
    // "K vs A" does not say which is on the table. "A king against his ace" does.
    let is_sided = !matches!(cue(tried), Cue::Bare | Cue::Listed) || first.is_definite && !tried.context.is_definite;
    match first.cue {
        // "K on Q, then A" goes on after the king.
        Cue::Covered => {
            later.iter().all(|mention| cue(mention) == Cue::Covered)
                && (first.pause.is_none() || is_asked)
                && (!first.is_versus || is_sided)
        }
        Cue::OnTable if first.pause == Some(Tag::After) => true,
        Cue::OnTable => cue(tried) != Cue::Bare && first.pause != Some(Tag::Then),
        Cue::Past => is_asked && first.pause != Some(Tag::Then),
        Cue::Present => {
            let is_by_another = matches!(first.mover, Some(Mover::Someone | Mover::Named(_)));
            is_asked && first.pause == Some(Tag::Stop) && is_by_another && first.mover != tried.context.mover
        }
        _ => false,
    }
}

/// Whether something tells the disputed move from a mere list of cards, or from a repeat of the move before.
fn is_singled_out(earlier: &[Mention], tried: &Mention, later: &[Mention]) -> bool {
    let Some(last) = earlier.last().filter(|_| later.is_empty()) else { return true };
    let is_next = tried.context.pause == Some(Tag::Then);
    match cue(tried) {
        Cue::Bare => {
            cue(last) != Cue::Bare && (earlier.len() == 1 || earlier.iter().all(|other| other.tried != tried.tried))
        }
        // "Me 9, him 7" may well start with the move in question.
        Cue::Listed => {
            is_next || cue(last) != Cue::Bare && (cue(last), &last.context.mover) != (Cue::Listed, &Some(Mover::Me))
        }
        // "I play a 9, he played a 7"
        Cue::Past => is_next || cue(last) != Cue::Present || last.context.mover != Some(Mover::Me),
        _ => true,
    }
}

/// Reverses each "9 on 7", whose 7 was played first. In "a 7, then a 9 on the 7" that 7 counts once.
fn chronological(mentions: impl Iterator<Item = Mention>) -> Option<Vec<Mention>> {
    let mentions: Vec<_> = mentions.collect();
    let mut trick: Vec<Mention> = Vec::new();
    for pile in mentions.chunk_by(|_, next| cue(next) == Cue::Covered && next.context.pause.is_none()) {
        let mut upwards = pile.iter().rev().peekable();
        let (top, bottom) = (trick.iter().rfind(|mention| mention.tried != Move::Pass), *upwards.peek()?);
        let is_repeat = top.map(|top| ranks(top) == ranks(bottom));
        match (cue(bottom), is_repeat) {
            (Cue::Covered, Some(true)) => _ = upwards.next(),
            (Cue::Covered, Some(false)) => return None,
            (Cue::OnTable, Some(true)) if bottom.context.mover.is_none() => return None,
            _ => {}
        }
        trick.extend(upwards.cloned());
    }
    Some(trick)
}

fn ranks(mention: &Mention) -> crate::cards::Hand {
    mention.tried.cards().iter().map(|card| card.rank()).collect()
}

/// Each move is taken to be by whoever is on turn, so the question must not say otherwise.
fn is_coherent(trick: &[Mention], tried: &Mention) -> bool {
    let moves: Vec<_> = trick.iter().chain([tried]).collect();
    let is_same_player =
        |one: &Mention, other: &Mention| one.known_mover().is_some() && one.context.mover == other.context.mover;
    let is_back_after_passing = |(place, one): (usize, &&Mention)| {
        one.tried == Move::Pass && moves[place + 1..].iter().any(|other| is_same_player(one, other))
    };
    let may_be_two_plays = |mention: &Mention| mention.context.is_joined && ranks(mention).len() != ranks(tried).len();
    !moves.windows(2).any(|pair| is_same_player(pair[0], pair[1]) || pair[1].context.leads)
        && !moves.iter().enumerate().any(is_back_after_passing)
        && !trick.iter().any(may_be_two_plays)
        && (tried.tried != Move::Pass || cue(tried) == Cue::Asked)
}
