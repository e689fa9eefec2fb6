//! The moves that a question speaks of, each with what the words around it say of its place in the trick.

use super::{lexicon::Tag, phrases::Phrase};
use crate::cards::{Card, Cards, Move, Rank};

/// How a move is spoken of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Cue {
    #[default]
    Bare,
    /// "then a 7", "Ana 7"
    Listed,
    /// "Ana plays a 7"
    Present,
    /// "Ana played a 7"
    Past,
    /// "I have a 7"
    Held,
    /// "can I play a 7"
    Asked,
    /// "there is a 7"
    OnTable,
    /// "on a 7", "beat a 7"
    Covered,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Mover {
    Me,
    Someone,
    Named(String),
}

impl Mover {
    pub(crate) fn into_name(self) -> Option<String> {
        if let Self::Named(name) = self { Some(name) } else { None }
    }
}

/// What the words since the last move say of this one.
#[derive(Clone, Debug, Default)]
pub(super) struct Context {
    pub(super) cue: Cue,
    pub(super) mover: Option<Mover>,
    /// The last clause break since the move before, such as a comma, "then" or "if".
    pub(super) pause: Option<Tag>,
    pub(super) leads: bool,
    pub(super) is_versus: bool,
    pub(super) is_definite: bool,
    /// Whether "and" joins its cards, which could then be two plays.
    pub(super) is_joined: bool,
}

#[derive(Clone, Debug)]
pub(super) struct Mention {
    pub(super) tried: Move,
    pub(super) context: Context,
}

impl Mention {
    /// "He" may be anyone, and in "can I cut a 7 with a 2" the 7 is not mine.
    pub(super) fn known_mover(&self) -> Option<&Mover> {
        self.context.mover.as_ref().filter(|&mover| *mover != Mover::Someone && self.context.cue != Cue::Covered)
    }
}

/// Fails if a word is left dangling, as in "can I play a queen on", since a move may then be missing.
pub(super) fn mentions(phrases: &[Phrase]) -> Option<Vec<Mention>> {
    let is_cards = |phrase: &Phrase| matches!(phrase, Phrase::Cards { .. });
    let marks_object = phrases.windows(2).any(|pair| pair[0] == Phrase::Tag(Tag::To) && is_cards(&pair[1]));
    let mut reader = Reader { rest: phrases, marks_object, ..Reader::default() };
    while let Some(phrase) = reader.rest.split_off_first() {
        match phrase {
            Phrase::Cards { cards, is_definite } => reader.cards(cards, *is_definite)?,
            Phrase::Name(name) => reader.person(Mover::Named(name.clone())),
            Phrase::Tag(tag) => reader.word(*tag)?,
            Phrase::Unclear => return None,
        }
    }
    reader.end_clause()?;
    Some(reader.mentions)
}

#[derive(Default)]
struct Reader<'a> {
    rest: &'a [Phrase],
    mentions: Vec<Mention>,
    context: Context,
    /// The cue of the clause's verb, which "with" brings back: "can I cut a 7 with a 2".
    mood: Cue,
    /// Whether a verb is still waiting for its cards.
    has_open_verb: bool,
    /// Whether the clause has a verb such as "beat" or "cut".
    is_answering: bool,
    /// Whether the last move is in this clause.
    has_move: bool,
    /// Whether "to" marks what is beaten, as in Spanish, where the order of the words does not.
    marks_object: bool,
}

impl Reader<'_> {
    /// The next phrase that is more than a filler.
    fn next(&self) -> Option<&Phrase> {
        self.rest.iter().find(|phrase| !matches!(phrase, Phrase::Tag(Tag::Filler | Tag::Of | Tag::My)))
    }

    fn cards_follow(&self) -> bool {
        matches!(self.next(), Some(Phrase::Cards { .. }))
    }

    /// The move that the clause has already named.
    fn subject(&mut self) -> Option<&mut Mention> {
        self.mentions.last_mut().filter(|_| self.has_move)
    }

    fn has_asked(&self) -> bool {
        self.mentions.iter().any(|mention| matches!(mention.context.cue, Cue::Asked | Cue::Held))
    }

    fn word(&mut self, tag: Tag) -> Option<()> {
        let cue = self.context.cue;
        match tag {
            Tag::Me => self.person(Mover::Me),
            Tag::Person => self.person(Mover::Someone),
            Tag::My if cue == Cue::Bare => self.context.cue = Cue::Present,
            Tag::Stop | Tag::And | Tag::Then | Tag::If | Tag::After => self.pause(tag)?,
            Tag::Plays | Tag::Played | Tag::Leads | Tag::May | Tag::Has | Tag::ThereIs => self.verb(tag)?,
            Tag::Allowed | Tag::Forbidden => {
                let next = self.rest.iter().find(|next| !matches!(next, Phrase::Tag(Tag::Filler | Tag::Of | Tag::To)));
                if matches!(next, Some(Phrase::Tag(Tag::Plays | Tag::Played | Tag::Leads | Tag::Answers | Tag::Beats)))
                {
                    self.verb(Tag::May)?;
                }
            }
            Tag::On | Tag::Versus => {
                self.close_verb()?;
                (self.context.cue, self.context.is_versus) = (Cue::Covered, tag == Tag::Versus);
            }
            Tag::To if self.cards_follow() => self.context.cue = Cue::Covered,
            Tag::Beats | Tag::Answers => {
                self.is_answering = true;
                self.context.cue = if self.marks_object { self.mood } else { Cue::Covered };
            }
            Tag::By => {
                self.subject()?.context.cue = Cue::OnTable;
                self.context.cue = Cue::Asked;
            }
            Tag::With if cue != Cue::OnTable => {
                self.context.cue = if self.mood == Cue::Bare { Cue::Present } else { self.mood };
            }
            Tag::OnTable => match self.mentions.last_mut().filter(|_| self.has_move) {
                Some(subject) if subject.context.cue == Cue::Asked => {}
                Some(subject) if subject.context.cue == Cue::Covered => subject.context.is_versus = false,
                Some(subject) => subject.context.cue = Cue::OnTable,
                None if cue == Cue::Asked || self.has_open_verb => {}
                None => self.context.cue = Cue::OnTable,
            },
            Tag::Pass if cue == Cue::Bare && self.has_move => return None,
            Tag::Pass => self.mention(Move::Pass),
            Tag::Same if !self.cards_follow() && (!self.has_move || self.has_open_verb) => {
                let last = self.mentions.iter().rfind(|mention| mention.tried != Move::Pass)?;
                let cards = last.tried.cards().iter().map(|card| card.rank().into()).collect();
                self.mention(Move::Play { cards, declared: None });
            }
            Tag::InARow => {
                let mention = self.mentions.pop()?;
                for &card in mention.tried.cards() {
                    let tried = Move::Play { cards: [card].into_iter().collect(), declared: None };
                    let context = Context { cue: Cue::Past, mover: None, ..mention.context.clone() };
                    self.mentions.push(Mention { tried, context });
                }
            }
            // Whoever says something need not be the one who moves.
            Tag::Says => {
                self.context.mover = None;
                if cue == Cue::Listed {
                    self.context.cue = Cue::Bare;
                }
            }
            // "There is a 7 out" says nothing more, and "he went out" would.
            Tag::Out => _ = self.subject().filter(|subject| subject.context.cue == Cue::OnTable)?,
            Tag::As => return None,
            _ => {}
        }
        Some(())
    }

    fn person(&mut self, mover: Mover) {
        // In "on Tom's 7" and "puede Ana" the cue is already known.
        if self.context.cue == Cue::Bare {
            self.context.cue = Cue::Listed;
        }
        self.context.mover = Some(mover);
    }

    fn verb(&mut self, tag: Tag) -> Option<()> {
        let (cue, is_subordinate) = (self.context.cue, self.context.pause == Some(Tag::After));
        let cue = match tag {
            Tag::May => Cue::Asked,
            Tag::ThereIs => Cue::OnTable,
            // "Un 7 après Léa met un 9" could be either way round.
            _ if cue == Cue::Covered && !self.is_answering && self.context.mover.is_some() => return None,
            _ if cue == Cue::OnTable && is_subordinate => Cue::OnTable,
            Tag::Has => Cue::Held,
            _ if cue == Cue::Asked => Cue::Asked,
            Tag::Played => Cue::Past,
            Tag::Leads if cue == Cue::Past => Cue::Past,
            _ => Cue::Present,
        };
        if cue != self.context.cue {
            self.close_verb()?;
        }
        (self.context.cue, self.mood) = (cue, cue);
        self.context.leads |= tag == Tag::Leads;
        self.has_open_verb |= matches!(tag, Tag::Plays | Tag::Played | Tag::Leads);
        Some(())
    }

    /// A verb with no cards after it must be about those before it: "a 7 was played", "I have a 9, can I play it".
    fn close_verb(&mut self) -> Option<()> {
        if std::mem::take(&mut self.has_open_verb) {
            let (mood, leads, mover) = (self.mood, self.context.leads, self.context.mover.clone());
            let is_topic =
                |only: &Mention| mood == Cue::Asked && only.context.cue == Cue::Bare && only.context.is_definite;
            // "The king, can I play it on a 7?"
            self.has_move |=
                matches!(&self.mentions[..], [only] if is_topic(only)) && !self.rest.contains(&Phrase::Tag(Tag::With));
            let is_named_elsewhere = self.has_asked() || leads || self.rest.contains(&Phrase::Tag(Tag::With));
            match self.subject().map(|subject| &mut subject.context) {
                Some(subject) if subject.cue == Cue::Covered => subject.is_versus = false,
                Some(subject) => {
                    subject.leads |= leads;
                    if matches!(subject.cue, Cue::Bare | Cue::Listed) {
                        (subject.cue, subject.mover) = (mood, subject.mover.take().or(mover));
                    }
                }
                // "Can I play on a 7 with a 9", "I lead, can I play a 7"
                None if mood != Cue::Past && is_named_elsewhere => {}
                None => return None,
            }
        }
        Some(())
    }

    fn end_clause(&mut self) -> Option<()> {
        // "Can I play a queen on" was cut short.
        if self.context.cue == Cue::Covered && self.mentions.len() < 2 && self.rest.is_empty() {
            return None;
        }
        self.close_verb()?;
        (self.mood, self.is_answering, self.has_move) = (Cue::Bare, false, false);
        Some(())
    }

    fn pause(&mut self, tag: Tag) -> Option<()> {
        // "9 after 7" is "9 on 7".
        if tag == Tag::After && self.cards_follow() {
            return self.word(Tag::On);
        }
        // "Can I then play" goes on with its clause.
        if tag == Tag::Then && self.context.cue == Cue::Asked && !self.has_open_verb {
            return Some(());
        }
        self.end_clause()?;
        let tag = if tag == Tag::If && self.has_asked() { Tag::After } else { tag };
        let follows_on = self.context.pause == Some(Tag::Then) && tag == Tag::Stop;
        let (cue, pause) = match tag {
            Tag::After => (Cue::OnTable, tag),
            _ if tag == Tag::Then || follows_on => (Cue::Listed, Tag::Then),
            _ => (Cue::Bare, tag),
        };
        self.context = Context { cue, pause: Some(pause), leads: self.context.leads, ..Context::default() };
        Some(())
    }

    fn cards(&mut self, first: &Cards, is_definite: bool) -> Option<()> {
        let (mut cards, mut declared, mut is_joined) = (first.clone(), None, false);
        let is_answered = self.is_answering && self.context.cue == Cue::Covered;
        loop {
            let may_be_wild = |card: &Card| matches!(card.rank(), Rank::Two | Rank::Joker);
            let is_wild = |cards: &Cards| cards.iter().all(may_be_wild);
            match self.rest {
                [Phrase::Tag(tag @ (Tag::And | Tag::With)), Phrase::Cards { cards: more, .. }, later @ ..]
                    if *tag == Tag::And || !is_answered && later.first() != Some(&Phrase::Tag(Tag::OnTable)) =>
                {
                    // "A 9 with a 7" is a pair only if one of them is wild or they match.
                    if *tag == Tag::With && !is_wild(&cards) && !is_wild(more) && cards.hand() != more.hand() {
                        return None;
                    }
                    is_joined |= *tag == Tag::And;
                    more.iter().for_each(|&card| cards.push(card));
                }
                [Phrase::Tag(Tag::As), Phrase::Cards { cards: meant, .. }, ..] if cards.iter().any(may_be_wild) => {
                    declared = Some(meant.first()?.rank());
                }
                _ => break,
            }
            self.rest = &self.rest[2..];
        }
        (self.context.is_definite, self.context.is_joined) = (is_definite, is_joined);
        self.mention(Move::Play { cards, declared });
        Some(())
    }

    fn mention(&mut self, tried: Move) {
        let context = std::mem::take(&mut self.context);
        // In "can I cut a 7 with a 2", the mover is that of the 2.
        if context.cue == Cue::Covered && !self.has_move {
            self.context.mover = context.mover.clone().filter(|_| self.mood != Cue::Bare);
        }
        self.mentions.push(Mention { tried, context });
        (self.has_open_verb, self.has_move) = (false, true);
    }
}
