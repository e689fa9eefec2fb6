//! What the table looks like at a step, as the script reads it.

use serde::Serialize;

use crate::{
    explain::Voice,
    game::{Round, Seat, SeatStatus},
    render::html::{cards::CardId, role_sign},
    rules::Role,
    text::sanitize,
};

/// The first five fields hold until a later step of the round gives them again. Lists of players go by seat.
#[derive(Default, Serialize)]
pub(super) struct Scene {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) roles: Option<Vec<Option<Title>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) counts: Option<Vec<Option<u8>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) states: Option<Vec<Option<State>>>,
    /// The sure cards. The rest of a count is drawn face down.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) hands: Option<Vec<Vec<CardId>>>,
    /// The play that was beaten, and the one to beat.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) pile: Option<[Vec<CardId>; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) action: Option<Action>,
    /// What each player takes from the round, in words.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(super) scores: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(super) marks: Vec<String>,
}

/// A move or a gift.
#[derive(Default, Serialize)]
pub(super) struct Action {
    pub(super) by: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) to: Option<usize>,
    pub(super) cards: Vec<CardId>,
    /// How many cards of a gift nobody saw.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) unseen: Option<u8>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub(super) refused: bool,
}

#[derive(Serialize)]
pub(super) struct Title {
    role: Role,
    sign: &'static str,
    name: String,
}

impl Title {
    pub(super) fn of(voice: &Voice<'_>, role: Role) -> Self {
        Self { role, sign: role_sign(role), name: sanitize(&voice.role(role)) }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum State {
    Turn,
    Folded,
    Out,
    Fallen,
    Gone,
}

impl State {
    fn of(round: &Round, seat: Seat) -> Option<Self> {
        Some(match round.status(seat)? {
            SeatStatus::OnTurn => Self::Turn,
            SeatStatus::Folded => Self::Folded,
            SeatStatus::Out if round.fallen == Some(seat) => Self::Fallen,
            SeatStatus::Out => Self::Out,
            SeatStatus::Gone => Self::Gone,
        })
    }
}

impl Scene {
    /// What everyone can see of a round.
    pub(super) fn of(round: &Round) -> Self {
        Self {
            counts: Some(round.seats().map(|seat| round.left(seat)).collect()),
            states: Some(round.seats().map(|seat| State::of(round, seat)).collect()),
            ..Self::default()
        }
    }
}
