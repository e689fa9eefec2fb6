//! Quick entry: one key a move, and one line in answer.

use std::rc::Rc;

use super::{
    commands::ALL_VERBS,
    keys::{self, Keymap},
    moves::Handling,
    recording::{EntryResult, Pending, Recording},
};
use crate::{
    cards::{Move, Rank, means_out},
    explain::{Block, Language, Page, Tone, say, sentences},
    game::{Shape, Step},
    prompt::{
        Reply, Verb,
        parse::{self, ParsedMove},
        readings::format_move,
        suits,
    },
    record::{Action, Entry, Remarks},
    text::{excerpt, yes_or_no},
};

impl Recording {
    /// `quick` switches, and `quick on` or `quick off` says which way.
    pub(super) fn switch_quick(&mut self, typed: &str) -> EntryResult {
        if !self.is_interactive {
            return Err(Reply::refuse(say!(self.words, "quick-needs-terminal")));
        }
        let wanted = if typed.is_empty() { Some(!self.is_quick) } else { yes_or_no(typed) };
        self.is_quick = wanted.ok_or_else(|| Verb::Quick.usage(&self.words))?;
        self.refused = None;
        Ok(if self.is_quick { self.quick_help() } else { Page::saying(say!(self.words, "quick-off")) })
    }

    /// The keys, less those for cards that this table does not have.
    pub(super) fn quick_help(&self) -> Page {
        let (words, draft) = (&self.words, self.editor.open_round());
        let (rules, master) = (draft.round().rules, draft.voice(words).the(Rank::GoldenAce));
        let deck = if rules.deck.is_spanish() { "spanish" } else { "french" };
        let lines = [
            (true, "quick-help-ranks"),
            (true, "quick-help-pass"),
            (!rules.powers().wild.is_empty(), "quick-help-wilds"),
            (rules.has_jokers(), "quick-help-jokers"),
            (rules.shoe().master.is_some(), "quick-help-master"),
            (rules.has_runs(), "quick-help-runs"),
            (rules.reads_suits(), "quick-help-suits"),
            (true, "quick-help-line"),
        ];
        let items =
            lines.into_iter().filter(|line| line.0).map(|(_, id)| Block::Item(say!(words, id, deck, master = &master)));
        Page([Block::Title(say!(words, "quick-on"))].into_iter().chain(items).collect())
    }

    /// None while a question waits, since its answer is a word.
    pub(super) fn keymap(&self) -> Option<Keymap> {
        (self.is_quick && matches!(self.pending, Pending::Nothing | Pending::LastCards(_))).then(|| {
            let last = self
                .last_play()
                .map(|step| step.played.map_or(0, |play| if play.is_run() { 1 } else { suitless(step) }));
            let referee = self.editor.referee().filter(|_| !self.editor.is_between_rounds());
            let top = referee.and_then(|referee| referee.round.top);
            Keymap {
                is_answering: top.is_some(),
                run: top.filter(|top| top.shape == Shape::Run).map(|top| top.count.into()),
                has_master: referee.is_some_and(|referee| referee.rules.shoe().master.is_some()),
                suits: last.unwrap_or_default(),
            }
        })
    }

    /// The move of the very last entry, if that is a play.
    fn last_play(&self) -> Option<&Step> {
        let (round, report) = (self.editor.record().rounds.last()?, self.editor.reports().last()?);
        let last =
            report.moments.last().filter(|last| last.entry + 1 == round.entries.len() && round.order.is_none())?;
        last.step().filter(|step| step.played.is_some() && !step.stood)
    }

    /// Whose turn it is, and on what.
    pub(super) fn quick_prompt(&self) -> Option<String> {
        let draft = self.keymap().map(|_| self.editor.open_round())?;
        let (voice, round) = (draft.voice(&self.words), draft.judge().referee?.round);
        let name = voice.name(round.turn.or(self.leader)?);
        let prompt = match round.top {
            Some(top) => say!(self.words, "quick-prompt-answer", name, cards = voice.labels(&voice.cards_on_top(top))),
            None => say!(self.words, "quick-prompt-lead", name),
        };
        Some(if self.refused.is_some() { format!("!! {prompt}") } else { prompt })
    }

    /// Takes some keys, unless they are to be read as an ordinary line.
    pub(super) fn press(&mut self, keys: &str) -> Option<Reply> {
        let (before, keymap, edits) = (self.outlook(), self.keymap()?, self.editor.edits());
        (self.pending, self.has_more) = (Pending::Nothing, false);
        let answer = match (keys, keys.strip_prefix(keys::SUITS)) {
            (Keymap::UNDO, _) if self.refused.take().is_some() => Ok(Page::saying(say!(self.words, "quick-dropped"))),
            (Keymap::UNDO, _) => self.undo(Verb::Undo),
            (keys::PASS, _) => self.play_key(Move::Pass),
            ("p" | "P", _) if keymap.is_answering => self.play_key(Move::Pass),
            (keys::ALL_PASS, _) => {
                self.typed = say!(self.words, "word-all-pass");
                self.all_pass()
            }
            (keys::STAND, _) => self.decide_refused(Verb::Stand, Handling::Stands),
            (keys::KEEP, _) => self.decide_refused(Verb::Keep, Handling::TakenBack),
            (_, Some(suits)) => self.add_suits(suits),
            _ => match self.keyed_play(keys) {
                Some(tried) => self.play_key(tried),
                None if keymap.is_whole(keys) => {
                    let ace = if keys.starts_with('1') { say!(self.words, "quick-ace-key") } else { String::new() };
                    Err(Reply::refuse(sentences([say!(self.words, "quick-no-key", keys = excerpt(keys)), ace])))
                }
                None => return None,
            },
        };
        self.listed = None;
        self.spell(keys, edits);
        let mut reply = answer.map_or_else(|refusal| refusal, Reply::from);
        self.announce(&before, &mut reply.page);
        Some(reply)
    }

    /// Keys that make no play are left to be read as a line: "sara" is a name, and "7s" a spade.
    fn keyed_play(&self, keys: &str) -> Option<Move> {
        let draft = self.editor.open_round();
        let (voice, referee) = (draft.voice(&self.words), draft.judge().referee?);
        let is_legal_alone = |card| {
            let single = Move::Play { cards: [card].into_iter().collect(), declared: None };
            referee.round.turn.is_some_and(|seat| referee.judge(seat, &single).is_legal())
        };
        let tried = keys::play(voice.rules, &referee.round, keys, is_legal_alone)?;
        (self.keymap()?.is_whole(keys) || !parse::is_misshapen(&voice, &tried)).then_some(tried)
    }

    fn play_key(&mut self, tried: Move) -> EntryResult {
        let draft = self.editor.open_round();
        self.typed = format_move(&draft.voice(&self.words), self.on_turn(&draft), &tried);
        self.play(ParsedMove { seat: None, tried, goes_out: false })
    }

    fn decide_refused(&mut self, verb: Verb, handling: Handling) -> EntryResult {
        self.typed = verb.name(&self.words);
        self.record_illegal("", handling)
    }

    /// Gives suits to the cards of the play just entered.
    fn add_suits(&mut self, keys: &str) -> EntryResult {
        let (words, mut draft) = (Rc::clone(&self.words), self.editor.last_round());
        let step = self.last_play().filter(|step| suitless(step) > 0).cloned();
        let step = step.ok_or_else(|| Reply::refuse(say!(words, "quick-no-play")))?;
        let voice = draft.voice(&words);
        let is_spanish = voice.rules.deck.is_spanish();
        let signs = keys::suit_signs(keys, is_spanish || words.language == Language::English);
        let suited = signs.map(|signs| suits::complete(&voice, &step.tried, voice.rules.ladder.plain(), &signs));
        let deck = if is_spanish { "spanish" } else { "french" };
        let tried =
            suited.transpose()?.flatten().ok_or_else(|| Reply::refuse(say!(words, "quick-help-suits", deck)))?;
        self.typed = format_move(&voice, Some(step.seat), &tried);
        let action = Action::Move(step.seat, tried);
        let remarks = draft.round_mut().entries.pop().and_then(|entry| entry.remarks);
        let entry = Entry::new(action, remarks.map_or_else(Remarks::default, |remarks| *remarks));
        self.append(draft, vec![entry]).map_err(|mut reply| {
            reply.refusal.line(1, Tone::Plain, say!(words, "quick-suits-refused"));
            reply
        })
    }

    /// Makes a refusal, a question or a finding hard to miss for someone who is watching the cards.
    pub(super) fn alert(&self, reply: &mut Reply) {
        let is_bad = |block: &Block| matches!(block, Block::Text { tone: Tone::Bad, .. });
        if reply.is_refused() && reply.page.0.is_empty() {
            reply.page.line(0, Tone::Alarm, say!(self.words, "quick-alarm"));
        }
        // Without its colon, a command that a message suggests would be played as cards.
        for block in reply.page.0.iter_mut().chain(&mut reply.refusal.0).filter(|_| self.keymap().is_some()) {
            if let Block::Text { text, .. } = block {
                *text = with_colons(text);
            }
        }
        reply.rings_bell = reply.is_refused() || self.keymap().is_none() || reply.page.0.iter().any(is_bad);
    }
}

/// How many cards of a play could still be given a suit.
fn suitless(step: &Step) -> usize {
    step.tried.cards().iter().filter(|card| card.suit().is_none() && card.rank() != Rank::Joker).count()
}

/// Puts a colon before each command in quotes.
fn with_colons(text: &str) -> String {
    let mut parts = text.split_inclusive(['“', '«']);
    let mark = |part: &str| {
        let rest = part.trim_start();
        let quoted = rest.split(['”', '»']).next().unwrap_or_default().trim();
        let is_typed = Verb::read(quoted, &ALL_VERBS).is_some() || means_out(quoted);
        if is_typed { format!("{}{}{rest}", &part[..part.len() - rest.len()], keys::LINE) } else { part.to_owned() }
    };
    parts.next().map(str::to_owned).into_iter().chain(parts.map(mark)).collect()
}
