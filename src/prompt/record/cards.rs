//! Entering the deal and the exchange: hands, gifts and extra cards.

use super::recording::{EntryResult, Recording};
use crate::{
    cards::Cards,
    explain::{Page, Tone, UserError, Voice, say, sentences},
    game::{Deal, GiftFault, Opener, Seat, SeatSet, Timing},
    prompt::{Draft, Reply, parse, readings},
    record::{Entry, NoticeKind, Part, Place, Placed, RoundReport, SeatCards},
};

/// A hand or a gift that was put into a draft, at this index, and any that it replaced.
pub(super) struct Put {
    pub(super) at: usize,
    cards: Cards,
    replaced: Option<Cards>,
}

impl Recording {
    /// The gifts still owed, and who opens or a request to say so.
    pub(super) fn round_intro(&self, draft: &Draft) -> String {
        if let Err(error) = self.dealable(draft) {
            return error.paragraph();
        }
        let (voice, report) = (draft.voice(&self.words), draft.judge());
        let is_given = |seat| draft.round().gifts.iter().any(|gift| gift.seat == seat);
        let owed: Vec<_> = report.standing.debts(voice.rules).into_iter().filter(|debt| !is_given(debt.from)).collect();
        let how =
            (!owed.is_empty() && draft.round().gifts.is_empty()).then(|| say!(self.words, "recorder-gifts-optional"));
        let opener = report.referee.map(|referee| match referee.round.turn {
            Some(_) => voice.opener(referee.opener),
            None => {
                let first = referee.round.seats().find(|&seat| referee.round.may_open(seat)).unwrap_or_default();
                let holders = matches!(referee.opener, Opener::Holders(..)).then(|| voice.opener(referee.opener));
                sentences([
                    holders.unwrap_or_default(),
                    say!(self.words, "recorder-ask-opener", name = voice.name(first)),
                ])
            }
        });
        sentences(owed.into_iter().map(|debt| voice.debt(debt)).chain(opener).chain(how))
    }

    /// Reads a gift into a draft.
    pub(super) fn put_gift(&self, draft: &mut Draft, seat: Seat, typed: &str) -> Result<Put, Reply> {
        let voice = draft.voice(&self.words);
        let (typed, receiver) = without_receiver(&voice, typed);
        let debt = draft.standing().debts(voice.rules).into_iter().find(|debt| debt.from == seat);
        if let Some(debt) =
            debt.filter(|debt| !draft.are_roles_unsure() && receiver.is_some_and(|named| named != debt.to))
        {
            return Err(Reply::refuse(voice.debt(debt)));
        }
        let cards = readings::counted_cards(&voice, typed, debt.map(|debt| debt.count))?;
        // A phrase can list more cards than a record's notation takes.
        let cards = self.read_cards(draft, &cards.to_string())?;
        draft.round_mut().timing = Timing::AsDealt;
        Ok(put(&mut draft.round_mut().gifts, seat, cards))
    }

    /// Reads a hand into a draft.
    pub(super) fn put_hand(&self, draft: &mut Draft, seat: Seat, typed: &str) -> Result<Put, Reply> {
        let cards = self.read_cards(draft, typed)?;
        Ok(put(&mut draft.round_mut().hands, seat, cards))
    }

    fn read_cards(&self, draft: &Draft, typed: &str) -> Result<Cards, UserError> {
        draft.round().rules.read_cards(typed).map_err(|error| self.words.notation_error(&error))
    }

    pub(super) fn gift(&mut self, seat: Seat, typed: &str) -> EntryResult {
        let mut draft = self.editor.round_to_set_up();
        if has_moves(&draft) {
            return Err(Reply::refuse(say!(self.words, "recorder-gift-too-late")));
        }
        self.check_dealable(&draft)?;
        let Put { cards, replaced, .. } = self.put_gift(&mut draft, seat, typed)?;
        let mut page = self
            .commit_deal(&draft, |report| report.gifts.last().is_some_and(|gift| gift.from != seat))
            .map_err(|refusal| self.offer_for_cards(refusal, &draft, &cards))?;
        let voice = draft.voice(&self.words);
        let gift = self.editor.reports().last().and_then(|report| report.gifts.iter().find(|gift| gift.from == seat));
        let text = gift.map_or_else(|| say!(self.words, "recorder-noted"), |gift| voice.gift(gift));
        let replaced = replaced.map(|cards| say!(self.words, "recorder-gift-replaced", cards = voice.cards(&cards)));
        page.0.splice(0..0, Page::saying(sentences([text, replaced.unwrap_or_default()])).0);
        page.line(1, Tone::Faint, self.round_intro(&draft));
        Ok(page)
    }

    pub(super) fn hand(&mut self, seat: Seat, typed: &str) -> EntryResult {
        let mut draft = self.editor.round_to_set_up();
        self.check_dealable(&draft)?;
        let Put { cards, .. } = self.put_hand(&mut draft, seat, typed)?;
        let findings =
            self.commit_deal(&draft, |_| false).map_err(|refusal| self.offer_for_cards(refusal, &draft, &cards))?;
        let (voice, round) = (draft.voice(&self.words), draft.round());
        let cards = voice.hand(&cards);
        let mut page = Page::saying(say!(self.words, "round-holds", name = voice.name(seat), cards));
        if round.timing == Timing::AtFirstLead && draft.judge().gifts.iter().any(|gift| gift.from == seat) {
            page.line(1, Tone::Faint, say!(self.words, "recorder-hand-timing"));
        }
        page.append(findings);
        Ok(page)
    }

    pub(super) fn dealer(&mut self, dealer: Seat) -> EntryResult {
        let draft = self.editor.round_to_set_up();
        self.extra_cards(Deal::served_first(&draft.round().rules, draft.round().table.len(), dealer))
    }

    pub(super) fn extra_cards(&mut self, seats: SeatSet) -> EntryResult {
        if seats.is_empty() {
            return Ok(Page::saying(say!(self.words, "recorder-even-deal")));
        }
        let mut draft = self.editor.round_to_set_up();
        draft.round_mut().extra_card = Some(Placed { place: Place::default(), value: seats });
        let mut page =
            Page::saying(say!(self.words, "recorder-extra-cards", names = draft.voice(&self.words).seats(seats)));
        page.append(self.commit_deal(&draft, |_| false)?);
        Ok(page)
    }

    /// Commits a change to the deal or the gifts, and returns any new findings or faults there.
    /// A fault refuses the change, unless it is only a gift not yet entered, or `is_elsewhere` blames another player.
    fn commit_deal(&mut self, draft: &Draft, is_elsewhere: impl Fn(&RoundReport) -> bool) -> EntryResult {
        let (known, report) = (self.editor.round(draft.index).judge().notices, draft.judge());
        let is_pending = report.gifts.last().is_some_and(|gift| gift.fault == Some(GiftFault::LeftOut));
        if has_moves(draft) || !(is_pending || is_elsewhere(&report)) {
            self.check_judgeable(draft, &report)?;
        }
        let mut page = self.commit(draft)?;
        if let Some(story) = self.editor.story(&self.words) {
            let is_news = |kind| match kind {
                NoticeKind::Illegal(_) => !is_pending,
                NoticeKind::Finding(_) | NoticeKind::OtherRoles => known.iter().all(|old| old.kind != kind),
                _ => false,
            };
            for notice in story.report.notices.iter().filter(|it| it.part != Part::Result && is_news(it.kind)) {
                page.line(1, Tone::Bad, story.notice(notice));
            }
        }
        Ok(page)
    }
}

/// Sets one player's cards in a list.
fn put(list: &mut Vec<SeatCards>, seat: Seat, cards: Cards) -> Put {
    let at = list.iter().position(|known| known.seat == seat).unwrap_or(list.len());
    let replaced = (at < list.len()).then(|| list.remove(at).cards);
    list.insert(at, SeatCards::new(seat, cards.clone()));
    Put { at, cards, replaced }
}

/// Whether the play has begun. An illegal move that was taken back does not begin it.
fn has_moves(draft: &Draft) -> bool {
    !draft.round().entries.iter().all(Entry::is_a_try)
}

/// The cards of "2 A to Alice", and whom they are said to go to.
fn without_receiver<'a>(voice: &Voice<'_>, typed: &'a str) -> (&'a str, Option<Seat>) {
    let split = [" to ", " à ", " a "].iter().find_map(|to| {
        let (cards, name) =
            typed.rsplit_once(to).filter(|(_, name)| *to == " to " || !parse::is_notation(voice, name))?;
        Some((cards, Some(parse::seat(voice, name).ok()?)))
    });
    split.unwrap_or((typed, None))
}
