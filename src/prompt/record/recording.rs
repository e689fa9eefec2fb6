//! The recorder's state during a night, and the committing of an entry to the record.

use std::{collections::BTreeSet, rc::Rc};

use super::{
    mend::{Mend, Movers},
    offers::Offer,
    roll_call::RollCall,
    seating::Seats,
    spelling::Letter,
    suits::Unsuited,
};
use crate::{
    explain::{Page, Story, Tone, UserError, Words, say},
    game::{Seat, Step, Timing},
    prompt::{Draft, RecordEditor, Reply, TableStorage, parse::ParsedMove},
    record::{RoundReport, Severity, check_deal, check_table_size},
};

pub(super) type EntryResult = Result<Page, Reply>;

/// A question that the recorder has asked. A line that does not answer it is an entry like any other.
#[derive(Clone, Debug, Default)]
pub(super) enum Pending {
    #[default]
    Nothing,
    /// Who made this play?
    Mover(ParsedMove),
    Dealer,
    /// Did these cards, which make no play, start with a name?
    Named(ParsedMove),
    /// Were these the loser's last cards thrown down, or the next round's lead?
    LastCards(ParsedMove),
    /// Which suits had this play? Any other entry has it entered without them.
    Suits(Unsuited),
    /// Does the table play by the house rule that this refused entry needs?
    Offer(Offer),
    /// Is this newcomer someone whom the table knows? It has to be answered.
    Names(RollCall, Seats),
    /// Should the mend just made, which left a later entry unfit, be taken back?
    GoBack,
    /// Which did this entry mean? It has to be answered too.
    Choice(Ambiguity),
}

/// An entry whose meaning is asked as a yes or a no. Numbered choices would be confused with cards, since the next
/// play may have been typed ahead.
#[derive(Clone, Debug)]
pub(super) struct Ambiguity {
    pub(super) entry: String,
    /// Two or more. The first is the one asked about.
    pub(super) meanings: Vec<Meaning>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Meaning {
    Move(ParsedMove),
    Dealer(Seat),
    /// The index of a round, and the names as typed.
    Order(usize, String),
    Mend(Mend, Movers),
}

/// A move that has been judged, after the passes that it implies.
#[derive(Clone, Debug)]
pub(super) struct JudgedMove {
    pub(super) passes: Vec<Seat>,
    pub(super) step: Step,
    pub(super) goes_out: bool,
    /// Whether its player was named, and not just assumed to be the one on turn.
    pub(super) is_named: bool,
}

pub(super) struct Recording {
    pub(super) words: Rc<Words>,
    pub(super) editor: RecordEditor,
    /// The table whose folder the night is in.
    pub(super) table: Option<Rc<dyn TableStorage>>,
    pub(super) is_interactive: bool,
    /// Whether a move is one key.
    pub(super) is_quick: bool,
    /// The letter keys just pressed, which may turn out to start a word.
    pub(super) letters: Vec<Letter>,
    pub(super) pending: Pending,
    /// The move just refused, which `keep` or `stand` may yet write down.
    pub(super) refused: Option<JudgedMove>,
    /// Who was said to lead, while the record does not show it.
    pub(super) leader: Option<Seat>,
    /// The round and entry indices of each move that named nobody, and so went to the player on turn.
    pub(super) unnamed: BTreeSet<(usize, usize)>,
    /// The round that `next` has begun. The record cannot tell it from one that only holds a `set` or a `join`.
    pub(super) opened: Option<usize>,
    /// The round that `history` has listed, until the night goes on.
    pub(super) listed: Option<usize>,
    /// The entry being answered.
    pub(super) typed: String,
    /// The note on the suit letter `c` is given once.
    pub(super) has_noted_suit: bool,
    /// So is the way to answer a question on suits.
    pub(super) has_asked_suits: bool,
    /// Whether such questions are welcome.
    pub(super) wants_suits: bool,
    /// Whether more entries follow on the same line, so that no question could be answered.
    pub(super) has_more: bool,
}

impl Recording {
    pub(super) fn new(words: Rc<Words>, editor: RecordEditor, is_interactive: bool) -> Self {
        Self {
            words,
            editor,
            table: None,
            is_interactive,
            is_quick: false,
            letters: Vec::new(),
            listed: None,
            pending: Pending::Nothing,
            refused: None,
            leader: None,
            unnamed: BTreeSet::new(),
            opened: None,
            typed: String::new(),
            has_noted_suit: false,
            has_asked_suits: false,
            wants_suits: is_interactive,
            has_more: false,
        }
    }

    pub(super) fn on_turn(&self, draft: &Draft) -> Option<Seat> {
        draft.judge().referee.and_then(|referee| referee.round.turn).or(self.leader)
    }

    /// Commits a draft, legal or not, and says what that changes in earlier entries and rounds.
    pub(super) fn commit(&mut self, draft: &Draft) -> EntryResult {
        if let Some(round) = draft.record.rounds.get(draft.index) {
            // Those who left during the round before may have left too few.
            if let Err(fault) = check_table_size(round.table.len(), &round.rules) {
                return Err(self.offer(
                    self.words.name_fault(&fault).into(),
                    draft.index,
                    Vec::from_iter(fault.remedy()),
                ));
            }
            if round.needs_a_deal() {
                self.dealable(draft)?;
            }
        }
        let mut revised = draft.clone();
        let mut page = revised.revise(&self.words);
        if draft.index + 1 < draft.record.rounds.len() {
            revised.record.reseat();
        }
        let (rounds, was_open) = (self.editor.reports().len(), !self.editor.is_between_rounds());
        self.editor.commit(&self.words, &revised.record, &self.typed)?;
        (self.refused, self.leader) = (None, None);
        if !page.0.is_empty() && revised.round().entries.len() != draft.round().entries.len() {
            // The revision has shifted the indices of the entries.
            self.unnamed.clear();
        }
        let reports = self.editor.reports();
        if reports.len() < rounds {
            page.line(1, Tone::Warning, say!(self.words, "recorder-not-over", number = reports.len()));
        } else if was_open && reports.len() > rounds && reports[rounds - 1].has_ended() {
            page.line(1, Tone::Warning, say!(self.words, "recorder-taken-as-over", number = rounds));
            page.append(Story::new(&self.words, self.editor.record(), &reports[rounds - 1]).outcome(false));
        }
        Ok(page)
    }

    /// Checks that there are enough cards to deal a round, unless it starts from a `position`.
    pub(super) fn dealable(&self, draft: &Draft) -> Result<(), UserError> {
        let round = draft.round();
        let fault = check_deal(round.table.len(), &round.rules).err().filter(|_| round.timing != Timing::Position);
        fault.map_or(Ok(()), |fault| Err(self.words.name_fault(&fault)))
    }

    /// Refuses a draft whose judging stops at a fault.
    pub(super) fn check_judgeable(&self, draft: &Draft, report: &RoundReport) -> Result<(), Reply> {
        let story = Story::new(&self.words, &draft.record, report);
        match report.notices.iter().rfind(|notice| report.stopped && notice.severity != Severity::Warning) {
            Some(notice) => Err(Reply::refuse(story.notice(notice))),
            None => Ok(()),
        }
    }
}
