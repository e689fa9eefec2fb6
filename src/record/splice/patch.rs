//! Carrying the difference between two clean texts over to a draft that means the same as the first.

use super::{
    SpliceResult,
    draft::{Draft, Path},
    piece::Piece,
};
use crate::record::yaml::Kind;

impl Draft {
    /// Changes the member at `index`, as little as its shape allows.
    pub(super) fn patch(&mut self, path: Path<'_>, index: usize, old: Piece<'_>, new: Piece<'_>) -> SpliceResult<()> {
        if old.as_str() == new.as_str() {
            return Ok(());
        }
        let inside = [path, &[index]].concat();
        let typed = self.value(&inside)?;
        let (old_parts, new_parts) = (old.parts(), new.parts());
        let is_alike = |piece: Piece<'_>| piece.is_block() && piece.member.value.kind == typed.kind;
        if typed.members.is_empty() || !is_alike(old) || !is_alike(new) || is_reordered(&old_parts, &new_parts) {
            self.replace(path, index, new)
        } else if typed.kind == Kind::List {
            self.patch_moves(&inside, &old_parts, &new_parts)
        } else {
            self.patch_keys(&inside, &old_parts, &new_parts)
        }
    }

    pub(super) fn patch_keys(&mut self, path: Path<'_>, old: &[Piece<'_>], new: &[Piece<'_>]) -> SpliceResult<()> {
        // A new key goes after all those that come before it in the clean text.
        let mut free = 0;
        for &piece in new {
            let before = old.iter().find(|before| before.key() == piece.key());
            let index = self.find(path, piece.key())?;
            match (index, before) {
                (Some(index), Some(&before)) => self.patch(path, index, before, piece)?,
                (Some(index), None) => self.replace(path, index, piece)?,
                // An unchanged key that the file leaves out, such as `format`, stays out.
                (None, Some(before)) if before.as_str() == piece.as_str() => continue,
                (None, _) => self.insert(path, free, piece)?,
            }
            free = free.max(index.unwrap_or(free) + 1);
        }
        for gone in old.iter().filter(|before| new.iter().all(|piece| piece.key() != before.key())) {
            if let Some(index) = self.find(path, gone.key())? {
                self.remove(path, index..index + 1)?;
            }
        }
        Ok(())
    }

    fn patch_moves(&mut self, path: Path<'_>, old: &[Piece<'_>], new: &[Piece<'_>]) -> SpliceResult<()> {
        let action = |entry: Piece<'_>| entry.as_str().lines().next().map(str::to_owned);
        // The moves after one that is put in or taken out keep their own text and comments.
        let alike = |(old, new): &(&Piece<'_>, &Piece<'_>)| old.as_str() == new.as_str();
        let head = old.iter().zip(new).take_while(alike).count();
        let tail = old[head..].iter().rev().zip(new[head..].iter().rev()).take_while(alike).count();
        let (old, new) = (&old[..old.len() - tail], &new[..new.len() - tail]);
        for (index, (&before, &entry)) in old.iter().zip(new).enumerate() {
            if action(before) == action(entry) {
                self.patch(path, index, before, entry)?;
            } else {
                self.replace(path, index, entry)?;
            }
        }
        if old.len() > new.len() {
            self.remove(path, new.len()..old.len())?;
        }
        new.iter().enumerate().skip(old.len()).try_for_each(|(index, &entry)| self.insert(path, index, entry))
    }

    /// The position of a key, however it is spelt.
    pub(super) fn find(&self, path: Path<'_>, key: Option<&str>) -> SpliceResult<Option<usize>> {
        let map = self.value(path)?;
        Ok(key.and_then(|key| map.position(key)))
    }
}

/// Whether the keys that two maps share come in another order, as gifts may.
fn is_reordered(old: &[Piece<'_>], new: &[Piece<'_>]) -> bool {
    !new.iter().filter_map(|piece| old.iter().position(|before| before.key() == piece.key())).is_sorted()
}
