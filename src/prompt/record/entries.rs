//! What a typed line means: an answer to an open question, a command, or a move.

use std::rc::Rc;

use super::{
    commands::{AFTER_A_NAME, ALL_VERBS, MENDING, VERBS, WITH_TEXT},
    recording::{EntryResult, Pending, Recording},
};
use crate::{
    cards::{Move, means_out},
    explain::{Page, Story, Tone, Voice, say, sentences},
    game::Seat,
    prompt::{
        Draft, QUERIES, Reply, Verb,
        parse::{self, ParsedMove},
        readings,
    },
    record::{Action, cards_left, player_action, table_action},
    text::fold,
};

/// How many words a newcomer's name may have before `joins`.
const MAX_NEW_NAME_WORDS: usize = 4;

impl Recording {
    /// Takes the entries of a line, up to the first that is refused.
    pub(super) fn enter(&mut self, line: &str) -> Reply {
        let (mut page, mut rest, mut follows) = (Page::default(), line, false);
        if !self.has_noted_suit
            && let Some(note) = self.words.suit_note_on(self.editor.record().rules.deck, line)
        {
            self.has_noted_suit = true;
            page.line(1, Tone::Warning, note);
        }
        loop {
            let (entry, later) = match rest.split_once('/') {
                Some(split) if Verb::read(rest, WITH_TEXT).is_none() => split,
                _ => (rest, ""),
            };
            self.has_more = !later.trim().is_empty();
            let before = self.outlook();
            let (mut refusal, answer) = self.entry(entry.trim(), follows);
            match answer {
                Ok(lines) => page.append(lines),
                Err(reply) => {
                    page.append(reply.page);
                    refusal.append(reply.refusal);
                }
            }
            self.announce(&before, &mut page);
            if !refusal.0.is_empty() && !later.trim().is_empty() {
                refusal.line(1, Tone::Warning, say!(self.words, "recorder-rest-ignored", text = later.trim()));
            }
            if later.trim().is_empty() || !refusal.0.is_empty() {
                return Reply { refusal, ..page.into() };
            }
            (rest, follows) = (later, true);
        }
    }

    /// A warning of any entry that still waits for an answer at the end of input.
    pub(super) fn close(&mut self) -> Page {
        let pending = std::mem::take(&mut self.pending);
        self.dropped_warning(&pending)
    }

    fn dropped_warning(&self, pending: &Pending) -> Page {
        let text = match pending {
            Pending::Mover(parsed) => {
                let cards = self.editor.open_round().voice(&self.words).typed(&parsed.tried);
                say!(self.words, "recorder-no-mover", cards)
            }
            Pending::Choice(ambiguity) => say!(self.words, "doubt-unanswered", text = &ambiguity.entry),
            Pending::Names(roll, _) => say!(self.words, "doubt-unanswered", text = roll.names.join(", ")),
            _ => String::new(),
        };
        Reply::refuse(text).refusal
    }

    /// Handles one entry. The page warns of an earlier entry whose question this one leaves unanswered.
    fn entry(&mut self, entry: &str, follows: bool) -> (Page, EntryResult) {
        if let Pending::Suits(held) = self.pending.clone() {
            self.pending = Pending::Nothing;
            if let Some(answer) = self.answer_suits(&held, entry) {
                return (Page::default(), answer);
            }
            self.pending = Pending::Suits(held);
            let entered = self.do_without_suits();
            let (dropped, answer) = self.entry(entry, follows);
            return match answer {
                Ok(page) if !entered.is_refused() => (dropped, Ok(entered.and(page.into()).page)),
                answer => (dropped, Err(entered.and(answer.map_or_else(|refusal| refusal, Reply::from)))),
            };
        }
        let pending = std::mem::take(&mut self.pending);
        if let Pending::Names(roll, seats) = pending {
            return (Page::default(), self.answer_roll_call(roll, seats, entry));
        }
        self.typed = entry.to_owned();
        let (words, draft) = (Rc::clone(&self.words), self.editor.open_round());
        let voice = draft.voice(&words);
        let verb = Verb::read(entry, &VERBS);
        if let Some(question) = verb.filter(|(verb, _)| QUERIES.contains(verb) || *verb == Verb::History) {
            self.pending = pending;
            return (Page::default(), self.command(&draft, question, None));
        }
        let bare_name = self.bare_name(&voice, &pending, entry).filter(|_| verb.is_none());
        let answer = match (&pending, bare_name) {
            (Pending::Choice(ambiguity), _) => return (Page::default(), self.answer(ambiguity.clone(), entry)),
            (Pending::Mover(parsed), Some(seat)) => {
                self.typed = readings::format_move(&voice, Some(seat), &parsed.tried);
                return (Page::default(), self.play(ParsedMove { seat: Some(seat), ..parsed.clone() }));
            }
            (Pending::Offer(offer), None) if parse::yes_or_no(entry) == Some(true) => self.accept(offer),
            (Pending::Offer(_), None) if parse::yes_or_no(entry) == Some(false) => {
                Ok(Page::saying(say!(words, "offer-declined")))
            }
            (Pending::GoBack, _) if parse::yes_or_no(entry) == Some(true) => self.undo(Verb::Undo),
            (Pending::GoBack, _) if parse::yes_or_no(entry) == Some(false) => {
                Ok(Page::saying(say!(words, "mend-kept")))
            }
            (Pending::Named(parsed), _) if entry.is_empty() => {
                self.typed = readings::format_move(&voice, parsed.seat, &parsed.tried);
                self.play(parsed.clone())
            }
            (Pending::Dealer, Some(seat)) => self.dealer_or_play(&draft, seat, entry),
            (Pending::Dealer, _) if entry.is_empty() || entry == "?" && self.is_interactive || is_dont_know(entry) => {
                Ok(Page::saying(say!(words, "recorder-dealer-unknown")))
            }
            _ if is_dont_know(entry) && may_be_asked(&draft) => Ok(Page::saying(say!(words, "recorder-shrug"))),
            (Pending::LastCards(held), _) => self.after_last_cards(held, entry, follows),
            (_, Some(seat)) => self.name_leader(seat),
            _ => self.plain_entry(entry, true),
        };
        // Asked who played some cards, a person may well type them again after the name.
        let is_retyped =
            |held: &ParsedMove| parse::read_move(&voice, entry).is_ok_and(|parsed| parsed.tried == held.tried);
        match &pending {
            Pending::Mover(held) if self.is_interactive && is_retyped(held) => (Page::default(), answer),
            _ => (self.dropped_warning(&pending), answer),
        }
    }

    /// The player that a whole entry names, if it was not meant as a move.
    fn bare_name(&self, voice: &Voice<'_>, pending: &Pending, entry: &str) -> Option<Seat> {
        let is_a_move = parse::is_notation(voice, entry);
        // Asked for a name, a person types `d` for David, or `Jo`. A script that ignores the question means cards.
        let was_asked = self.is_interactive && matches!(pending, Pending::Mover(_) | Pending::Dealer);
        let is_a_name = was_asked && (entry.len() == 1 && entry != "p" || parse::exact_seat(voice, entry).is_some());
        // "Si" answers an offer, even with Simon at the table.
        if matches!(pending, Pending::Offer(_) | Pending::GoBack)
            && parse::yes_or_no(entry).is_some()
            && entry.len() > 1
        {
            return None;
        }
        parse::find_seat(voice, entry).ok().flatten().filter(|_| !is_a_move || is_a_name)
    }

    /// Handles an entry that answers no pending question.
    pub(super) fn plain_entry(&mut self, entry: &str, may_be_last_cards: bool) -> EntryResult {
        let (words, draft) = (Rc::clone(&self.words), self.editor.open_round());
        let voice = draft.voice(&words);
        if entry.is_empty() {
            return Ok(Page::default());
        }
        if let Some(answer) = self.withdraw(&draft, entry) {
            return answer;
        }
        let command = meant_command(&voice, entry);
        self.listed.take_if(|_| command.is_none_or(|(verb, _)| !MENDING.contains(&verb)));
        if let Some(command) = command {
            return self.command(&draft, command, None);
        }
        match table_action(entry) {
            Some(Action::Gap) => return self.gap(),
            Some(_) => return self.all_pass(),
            None if means_out(entry) => return self.out(None),
            None => {}
        }
        match about_a_player(&voice, entry) {
            Some(Action::Out(seat)) => return self.out(Some(seat)),
            Some(Action::Count(seat, count)) => return self.recount(seat, count),
            Some(Action::Leaves(seat)) => return self.command(&draft, (Verb::Leave, ""), Some(seat)),
            _ if cards_left(entry).is_some() => return Err(Reply::refuse(say!(words, "recorder-whose-count"))),
            _ => {}
        }
        let named =
            parse::name_first(&voice, entry).ok().flatten().filter(|_| !parse::starts_with_a_joker(&voice, entry));
        if let Some((seat, command)) = named.and_then(|(seat, rest)| Some((seat, Verb::read(rest, AFTER_A_NAME)?))) {
            return self.command(&draft, command, Some(seat));
        }
        if let Some((name, place)) = newcomer(entry) {
            return self.join(&format!("{name} {place}"));
        }
        match parse::read_move(&voice, entry) {
            Ok(parsed) if may_be_last_cards && self.may_be_last_cards(&parsed) => self.hold_last_cards(parsed),
            Ok(parsed) => self.enter_move(&draft, entry, parsed),
            Err(_) if is_a_result(&voice, entry) => self.order(entry),
            Err(_) if named.is_none() && parse::is_a_word(&voice, entry) => {
                Err(Verb::unknown(entry, &ALL_VERBS, &voice.names, &words))
            }
            Err(error) => Err(error.into()),
        }
    }

    /// Whether a play just after the end of a round may be the cards that its last player was left with.
    fn may_be_last_cards(&self, parsed: &ParsedMove) -> bool {
        let is_played_out = self.editor.record().rounds.last().is_some_and(|round| round.order.is_none());
        let Some(referee) = self.editor.referee().filter(|it| is_played_out && it.round.is_over()) else {
            return false;
        };
        let cards = parsed.tried.cards();
        let is_whole_hand = |seat| match referee.round.left(seat) {
            Some(left) => cards.len() == usize::from(left),
            // With no count to go by, only a person can be asked.
            None => self.is_interactive && cards.len() == 1,
        };
        let (ended, next) = (self.editor.last_round(), self.editor.open_round());
        let is_named = |seat, named| ended.round().seat_from(next.round(), named) == Some(seat);
        let mut candidates =
            referee.round.holding.filter(|&seat| parsed.seat.is_none_or(|named| is_named(seat, named)));
        candidates.any(|seat| is_whole_hand(seat) && referee.may_hold(seat, cards))
    }

    fn hold_last_cards(&mut self, parsed: ParsedMove) -> EntryResult {
        let text = self.editor.story(&self.words).zip(self.editor.referee()).map(|(Story { voice, .. }, referee)| {
            let (name, cards) = (voice.seats(referee.round.holding), voice.cards(parsed.tried.cards()));
            say!(self.words, "recorder-last-cards", name, cards)
        });
        self.pending = Pending::LastCards(parsed);
        Ok(Page::saying(sentences(text)))
    }

    /// Handles the entry after held-back cards. If it plays or passes on them, they were the next round's lead.
    fn after_last_cards(&mut self, held: &ParsedMove, entry: &str, on_same_line: bool) -> EntryResult {
        let draft = self.editor.open_round();
        let opener = self.referee(&draft)?.round.turn;
        let is_an_answer = match parse::read_move(&draft.voice(&self.words), entry) {
            Ok(parsed) => {
                on_same_line || parsed.tried == Move::Pass || parsed.seat.is_some_and(|seat| Some(seat) != opener)
            }
            Err(_) => table_action(entry) == Some(Action::AllPass),
        };
        let mut page = if is_an_answer { self.play_at_once(held.clone())? } else { Page::default() };
        match self.plain_entry(entry, false) {
            Ok(answer) => page.append(answer),
            Err(refusal) => return Err(Reply { page, ..refusal }),
        }
        Ok(page)
    }
}

/// The command that an entry starts with, unless the entry is better read as a move.
fn meant_command<'a>(voice: &Voice<'_>, entry: &'a str) -> Option<(Verb, &'a str)> {
    let (verb, rest) = Verb::read(entry, &VERBS)?;
    // A player may be called Vale, which is a command too.
    let starts_with_a_player = parse::starts_with_whole_name(voice, entry);
    // The Spanish `da` also starts David's name, so it gives only where a giver follows.
    let lacks_giver = verb == Verb::Gives && matches!(parse::name_first(voice, rest), Ok(None));
    let is_a_move = (starts_with_a_player || lacks_giver) && parse::read_move(voice, entry).is_ok();
    (!is_a_move).then_some((verb, rest))
}

/// An entry such as "Bruno out", "David 4 left", "a David le quedan 4" or "il reste 4 cartes à David".
pub(super) fn about_a_player(voice: &Voice<'_>, entry: &str) -> Option<Action> {
    let first = |text| {
        let (seat, rest) = parse::name_first(voice, text).ok()?.filter(|_| !parse::starts_with_a_joker(voice, text))?;
        player_action(seat, rest)
    };
    let last = || {
        let (count, name) = entry.rsplit_once(" à ").or_else(|| entry.rsplit_once(" a "))?;
        cards_left(count).and(player_action(parse::find_seat(voice, name).ok()??, count))
    };
    let after_a = || first(entry.strip_prefix(['a', 'A'])?.strip_prefix(' ')?);
    first(entry).or_else(after_a).or_else(last)
}

/// Whether an entry that is no move is names alone. Two starts of names are likelier a mistyped move: `chloé b`.
fn is_a_result(voice: &Voice<'_>, entry: &str) -> bool {
    let words = || entry.split([' ', ',']).filter(|word| !word.is_empty());
    let are_spelt_out = || words().all(|word| word.chars().count() > 1);
    let names = words().filter(|word| parse::starts_with_whole_name(voice, word)).count();
    // With a typo in one name, it is the result that has to be refused.
    words().count() > 2 && 2 * names > words().count()
        || parse::seats(voice, entry).is_ok_and(|seats| seats.len() > 2 || seats.len() == 2 && are_spelt_out())
}

/// The name and the seating in "Elena joins after Bruno".
fn newcomer(entry: &str) -> Option<(&str, &str)> {
    let mut word_ends = entry.match_indices(' ').take(MAX_NEW_NAME_WORDS);
    word_ends.find_map(|(at, _)| Some((&entry[..at], Verb::read(&entry[at..], &[Verb::Join])?.1)))
}

/// Whether the gifts or the next player are still an open question.
fn may_be_asked(draft: &Draft) -> bool {
    draft.round().entries.is_empty() || draft.judge().referee.is_none_or(|referee| referee.round.turn.is_none())
}

/// "Don't know", in any of the three languages.
pub(super) fn is_dont_know(entry: &str) -> bool {
    const PHRASES: &[&str] = &[
        "don't know",
        "dont know",
        "i don't know",
        "no idea",
        "unknown",
        "skip",
        "je ne sais pas",
        "je sais pas",
        "sais pas",
        "aucune idee",
        "no se",
        "no lo se",
        "ni idea",
    ];
    PHRASES.contains(&fold(entry).as_str())
}
