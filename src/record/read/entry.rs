//! One item of `moves`, and the keys beside it.

use super::{
    fields::{Fields, free_text, unknown_key},
    table::{Table, Typed, typed_cards},
};
use crate::{
    game::Seat,
    record::{
        Action, Entry, Expect, Placed, Remarks,
        error::{ReadErrorKind, ReadResult, Shape, SpannedError},
        keys::{MoveKey, is_key},
        names::LONGEST_NAME,
        player_action, table_action,
        yaml::{Node, Pair, Scalar},
    },
    rules::{Named, RuleId},
    text::{fold, nearest},
};

/// A player's action, and the cards that were typed for it.
type TypedAction<'n> = (Action, Typed<'n>);

impl Table {
    pub(super) fn entries(&mut self, node: &Node<'_>) -> ReadResult<Vec<Entry>> {
        let items = match node {
            Node::List(_, items) => items,
            _ if node.is_null() => return Ok(Vec::new()),
            Node::Map(place, pairs) if !pairs.is_empty() => return Err(ReadErrorKind::ForgottenDash.at(*place)),
            _ => return Err(node.is_not(Shape::Moves)),
        };
        let mut entries = Vec::with_capacity(items.len());
        for item in items {
            entries.push(self.entry(item)?);
        }
        Ok(entries)
    }

    fn entry(&mut self, node: &Node<'_>) -> ReadResult<Entry> {
        let ((action, typed), remarks) = match node {
            Node::Scalar(line) if table_action(&line.text).is_some() => (self.one_line_entry(line)?, None),
            Node::Scalar(line) => (self.one_line_entry(self.one_move(line)?)?, None),
            _ => self.map_entry(node)?,
        };
        if let Action::Move(_, played) = &action {
            self.note_clubs_by_letter(&typed, played.cards());
        }
        Ok(Entry { place: typed.place, action, remarks })
    }

    /// Reads `Bruno: 7 7` and the keys beside it, in any order.
    fn map_entry<'n>(&self, node: &'n Node<'_>) -> ReadResult<(TypedAction<'n>, Option<Box<Remarks>>)> {
        let pairs = node.pairs(Shape::Move)?;
        let seated = pairs.iter().enumerate().find_map(|(at, pair)| Some((at, self.seating.find(&pair.key.text)?)));
        let unknown = || pairs.iter().position(|pair| MoveKey::from_id(&pair.key.text).is_none());
        let at = seated.map(|(at, _)| at).or_else(unknown).ok_or_else(|| ReadErrorKind::NoMover.at(node.place()))?;
        let mover = &pairs[at];
        let action = match (seated, &mover.value) {
            (Some((_, seat)), _) => {
                let cards = mover.filled()?;
                if let Node::Scalar(cards) = cards {
                    self.one_move(cards)?;
                }
                self.action(seat, typed_cards(cards)?)?
            }
            (None, value) if value.is_null() => self.one_line_entry(&mover.key)?,
            (None, _) if is_key(&mover.key.text) => return Err(unknown_key::<MoveKey>(mover).at(mover.key.place)),
            (None, _) => return Err(self.unknown_name(&mover.key).at(mover.key.place)),
        };
        let others = pairs[..at].iter().chain(&pairs[at + 1..]);
        Ok((action, if pairs.len() > 1 { Some(Box::new(self.remarks(others)?)) } else { None }))
    }

    /// Refuses a move whose next line is another move with no dash, which YAML would join to it.
    fn one_move<'s, 'n>(&self, text: &'s Scalar<'n>) -> ReadResult<&'s Scalar<'n>> {
        match text.is_wrapped.then(|| text.continuations().find(|line| self.is_entry(line))).flatten() {
            Some(swallowed) => Err(ReadErrorKind::JoinedLines.at(swallowed.place)),
            None => text.on_one_line(),
        }
    }

    fn action<'n>(&self, seat: Seat, typed: Typed<'n>) -> ReadResult<TypedAction<'n>> {
        match self.play(&typed) {
            Ok(played) => Ok((Action::Move(seat, played), typed)),
            Err(error) => match player_action(seat, &typed.value).ok_or(error)? {
                Action::Count(_, count) if usize::from(count) > self.shoe.size() => {
                    Err(ReadErrorKind::CountTooHigh.at(typed.place))
                }
                action => Ok((action, typed)),
            },
        }
    }

    /// Reads `all pass`, `gap` or `Jean Paul 7 7`, where only the table tells where the name ends.
    fn one_line_entry<'n>(&self, line: &Scalar<'n>) -> ReadResult<TypedAction<'n>> {
        if let Some(action) = table_action(&line.text) {
            return Ok((action, Placed { place: line.place, value: line.text.clone() }));
        }
        if self.seating.find(&line.text).is_some() {
            return Err(ReadErrorKind::NoValue(line.excerpt()).at(line.place));
        }
        let mut found: Option<(Seat, TypedAction<'n>)> = None;
        let mut last_error = None;
        for end in name_ends(&line.text, 2 * LONGEST_NAME) {
            let name = &line.text[..end];
            let Some(seat) = self.seating.find(name).filter(|_| !name.ends_with(char::is_whitespace)) else { continue };
            let rest = line.text[end..].trim_start();
            let cards = line.part(line.text.len() - rest.strip_prefix(':').unwrap_or(rest).len()..line.text.len());
            match (self.action(seat, Placed { place: cards.place, value: cards.text }), &found) {
                (Ok(action), None) => found = Some((seat, action)),
                (Ok(action), Some((_, first))) if self.has_stray_joker(&first.0) => found = Some((seat, action)),
                (Ok(_), Some((first, _))) => {
                    let [one, other] = [*first, seat].map(|seat| self.seating.name(seat).to_owned());
                    return Err(ReadErrorKind::TwoReadings(one, other).at(line.place));
                }
                (Err(error), _) => last_error = Some(error),
            }
        }
        found.map(|(_, action)| action).ok_or_else(|| last_error.unwrap_or_else(|| self.missing_name(line)))
    }

    /// What is wrong with a line that starts with no player's name.
    fn missing_name(&self, line: &Scalar<'_>) -> SpannedError {
        let text = &line.text;
        let mut starts = [0].into_iter().chain(name_ends(text, LONGEST_NAME));
        match starts.find(|&at| self.shoe.read_move(text[at..].trim_start_matches(':')).is_ok()) {
            Some(0) => ReadErrorKind::NoMover.at(line.place),
            Some(end) => self.unknown_name(&line.part(0..end)).at(line.part(0..end).place),
            None => ReadErrorKind::Expected(Shape::Move).at(line.place),
        }
    }

    /// Whether a line of text would be a whole entry if it had a dash.
    pub(super) fn is_entry(&self, line: &Scalar<'_>) -> bool {
        self.one_line_entry(line).is_ok_and(|(action, _)| !self.has_stray_joker(&action))
    }

    /// In a game with no jokers, that word is part of a name or of a note wherever it can be.
    fn has_stray_joker(&self, action: &Action) -> bool {
        self.shoe.jokers == 0 && matches!(action, Action::Move(_, tried) if tried.names_a_joker())
    }

    fn remarks<'n>(&self, pairs: impl Iterator<Item = &'n Pair<'n>> + Clone) -> ReadResult<Remarks> {
        if let Some(second) = pairs.clone().find(|pair| self.seating.find(&pair.key.text).is_some()) {
            return Err(ReadErrorKind::ForgottenDash.at(second.key.place));
        }
        let fields = Fields::new(pairs, unknown_key::<MoveKey>)?;
        Ok(Remarks {
            expect: fields.read(MoveKey::Expect, |node| expectation(node.word()?))?,
            next: fields.read(MoveKey::Next, |node| self.seat(node.word()?))?,
            stands: fields.choice(MoveKey::Stands)?.unwrap_or(false),
            supplied: fields.choice(MoveKey::Supplied)?.unwrap_or(false),
            note: fields.read(MoveKey::Note, |node| self.note(node))?,
        })
    }

    /// Free text, which may span several lines so long as none of them is a move.
    pub(super) fn note(&self, node: &Node<'_>) -> ReadResult<String> {
        let text = node.scalar(Shape::Text)?;
        let swallowed =
            text.continuations().find_map(|line| Some(self.move_in_note(&line, text.is_wrapped)?.at(line.place)));
        swallowed.map_or_else(|| free_text(node), Err)
    }

    /// The error, if this line of a note is really a move that was indented too far.
    fn move_in_note(&self, line: &Scalar<'_>, is_wrapped: bool) -> Option<ReadErrorKind> {
        if !line.text.starts_with('-') {
            // French puts a space before a question mark, so one may be wrapped alone.
            let ends_question = is_wrapped && line.text == "?";
            return (self.is_entry(line) && !ends_question).then_some(ReadErrorKind::JoinedLines);
        }
        let is_move = match self.one_line_entry(&line.part(1..line.text.len())).map_err(|error| *error.cause) {
            Ok((action, _)) => !is_wrapped || !self.has_stray_joker(&action),
            Err(ReadErrorKind::Expected(Shape::Move)) => false,
            // After a short line, a name or some cards are more likely a mistyped move than a sentence.
            Err(_) if !is_wrapped => true,
            // After a full line it may be wrapped prose, unless it is one typo from a move: `- Brnuo 8`, `- Bruno 13`.
            Err(ReadErrorKind::UnknownName { typed, nearest }) => {
                strsim::osa_distance(&fold(&typed), &fold(&nearest)) == 1
            }
            Err(_) => {
                self.seating.find(line.text[1..].trim_end_matches(|c: char| c.is_numeric() || c == ' ')).is_some()
            }
        };
        is_move.then_some(ReadErrorKind::MisalignedItem)
    }
}

/// Where a name that starts a line could end, within so many characters.
fn name_ends(line: &str, within: usize) -> impl Iterator<Item = usize> {
    line.char_indices().take(within).filter(|&(_, c)| c.is_whitespace() || c == ':').map(|(at, _)| at)
}

fn expectation(word: &Scalar<'_>) -> ReadResult<Expect> {
    match fold(&word.text).as_str() {
        "legal" => Ok(Expect::Legal),
        "illegal" => Ok(Expect::Illegal),
        _ => rule_id(word, &["legal", "illegal"]).map(Expect::Rule),
    }
}

/// `others` are the words that could also have been meant.
pub(super) fn rule_id(word: &Scalar<'_>, others: &[&'static str]) -> ReadResult<RuleId> {
    RuleId::from_id(&word.text).ok_or_else(|| {
        let nearest = nearest(&word.text, RuleId::IDS.iter().chain(others).copied()).unwrap_or_default();
        ReadErrorKind::UnknownRule { typed: word.excerpt(), nearest }.at(word.place)
    })
}
