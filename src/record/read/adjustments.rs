//! A round's `adjust` and `adjusted-for`.

use super::{
    fields::{Fields, free_text},
    night::NightReader,
};
use crate::record::{
    Adjustment, RoundKey,
    error::{ReadErrorKind, ReadResult, Shape},
    signed_points,
};

impl NightReader<'_> {
    pub(super) fn adjustments(&self, fields: &Fields<'_, RoundKey>) -> ReadResult<Vec<Adjustment>> {
        let pairs = |key| fields.read(key, |node| node.pairs(Shape::Adjustments)).map(Option::unwrap_or_default);
        let mut adjustments: Vec<Adjustment> = Vec::new();
        for pair in pairs(RoundKey::Adjust)? {
            let (player, typed) = (self.known_player(&pair.key)?, pair.filled()?.word()?);
            if adjustments.iter().any(|earlier| earlier.player == player) {
                return Err(ReadErrorKind::NamedTwice(pair.key.excerpt()).at(pair.key.place));
            }
            let points = signed_points(&typed.text);
            let points = points.ok_or_else(|| ReadErrorKind::BadAdjustment(typed.excerpt()).at(typed.place))?;
            adjustments.push(Adjustment { player, points, reason: None });
        }
        for pair in pairs(RoundKey::AdjustedFor)? {
            let (player, name) = (self.known_player(&pair.key)?, pair.key.excerpt());
            match adjustments.iter_mut().find(|adjustment| adjustment.player == player) {
                Some(Adjustment { reason: reason @ None, .. }) => *reason = Some(free_text(pair.filled()?)?),
                Some(_) => return Err(ReadErrorKind::NamedTwice(name).at(pair.key.place)),
                None => return Err(ReadErrorKind::StrayReason(name).at(pair.key.place)),
            }
        }
        Ok(adjustments)
    }
}
