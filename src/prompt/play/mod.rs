//! A night against bots. It is written as any other night is, so it can be saved and replayed.

mod bots;
mod coach;
mod deal;
mod lineup;
mod suits;
#[cfg(test)]
mod tests;
mod turns;
mod view;

use std::rc::Rc;

use deal::Exchange;
pub(crate) use lineup::Lineup;

use super::{Completions, Draft, Flow, Mode, RecordEditor, Reply, Storage, Verb, verbs::notation_help};
use crate::{
    bots::{Bot, Difficulty},
    cards::Move,
    explain::{Audience, Medium, Page, Tone, UserError, Words, say, sentences},
    game::{Player, Rng, Seat, SeatSet, Step},
    record::Record,
    rules::Named,
    teach::Occasion,
    text::{shell_word, yes_or_no},
};

#[rustfmt::skip]
const VERBS: &[Verb] = &[
    Verb::Hint, Verb::Why, Verb::Seen, Verb::Moves, Verb::Try, Verb::Judge, Verb::Undo, Verb::Redo, Verb::Review,
    Verb::Retry, Verb::Table, Verb::Score, Verb::Rules, Verb::Next, Verb::Save, Verb::Help, Verb::Quit,
];
/// Random streams for the deal and for drawing the opener. Lower numbers are for the gifts and the moves.
const DEAL_STREAM: usize = u16::MAX as usize;
const OPENER_STREAM: usize = DEAL_STREAM + 1;

pub(crate) struct Match {
    words: Rc<Words>,
    storage: Box<dyn Storage>,
    editor: RecordEditor,
    lineup: Lineup,
    is_interactive: bool,
    /// A round that is dealt and waits for a human's gift. It is written once the exchange is done.
    exchange: Option<Exchange>,
    /// A legal move that drew a warning, and is made if it is confirmed.
    risky: Option<(Seat, Move)>,
    /// Cards of which the hand has several suits, until the human says which.
    unsuited: Option<(Seat, Move)>,
    refused: Option<Step>,
    /// The human whose cards may be on the screen, where several share it.
    viewer: Option<Player>,
    /// How many of the humans' decisions `undo` can take back.
    decisions: usize,
    /// The latest slip that the coach pointed out, to which `retry` goes back.
    slip: Option<Occasion>,
    /// Whether the last line tried to leave a night that is not saved.
    was_warned: bool,
}

impl Match {
    pub(crate) fn new(
        words: Rc<Words>,
        storage: Box<dyn Storage>,
        mut lineup: Lineup,
        is_interactive: bool,
    ) -> Result<Self, UserError> {
        let record = lineup.night(&words)?;
        let editor = RecordEditor::new(Record::parse(&record.to_yaml()).map_err(|error| words.read_error(&error))?);
        let you = lineup.humans.first().filter(|_| lineup.humans.len() == 1).cloned();
        let mut words = words.addressed_to(Audience { medium: Medium::Prompt, you, is_child: lineup.is_for_a_child });
        words.polite |= lineup.is_for_a_child;
        Ok(Self {
            words: Rc::new(words),
            storage,
            editor,
            lineup,
            is_interactive,
            exchange: None,
            risky: None,
            unsuited: None,
            refused: None,
            viewer: None,
            decisions: 0,
            slip: None,
            was_warned: false,
        })
    }

    /// Keeps the night in a new file from now on.
    pub(crate) fn save_as(&mut self, path: &str) -> Result<(), UserError> {
        self.storage.save_as(path, &self.editor.record().text)
    }

    /// The bot that has a seat in a round. The humans are the night's first players, wherever they sit.
    fn bot(&self, draft: &Draft, seat: Seat) -> Option<Bot> {
        let player = draft.round().table.get(seat.index())?;
        self.lineup.bots.get(player.0.checked_sub(self.lineup.humans.len())?).copied()
    }

    fn humans(&self, draft: &Draft) -> SeatSet {
        SeatSet::table(draft.round().table.len()).filter(|&seat| self.bot(draft, seat).is_none()).collect()
    }

    /// The human whom the game is waiting for, whatever their seat.
    fn awaited(&self) -> Option<Player> {
        self.decider().map(|seat| self.editor.open_round().round().table[seat.index()])
    }

    /// A generator for one random decision of a round, so that replaying after `undo` gives the same game.
    fn rng(&self, round: usize, stream: usize) -> Rng {
        Rng::new(self.lineup.seed.wrapping_mul(0x9e37_79b9_7f4a_7c15) ^ ((round as u64) << 32 | stream as u64))
    }

    fn is_over(&self) -> bool {
        let has_played_enough = self.lineup.rounds.is_some_and(|rounds| self.editor.reports().len() >= rounds);
        self.editor.is_between_rounds() && (has_played_enough || self.editor.match_result().is_some())
    }

    /// Whether several humans share the screen, and must not learn of each other's cards.
    fn is_secret(&self) -> bool {
        self.is_interactive && !self.lineup.open && self.lineup.humans.len() > 1
    }

    /// The human who must press Enter before seeing their cards, where several share the screen.
    fn next_viewer(&self) -> Option<Player> {
        self.awaited().filter(|&player| self.is_secret() && self.viewer != Some(player))
    }

    fn answer(&mut self, line: &str) -> Result<Reply, Reply> {
        let (risky, was_warned) = (self.risky.take(), std::mem::take(&mut self.was_warned));
        let unsuited = self.unsuited.take();
        let mut page = match (Verb::read(line, VERBS), self.next_viewer()) {
            (Some((Verb::Quit, "")), _) => return Ok(self.quit(was_warned)),
            (Some((Verb::Help, _)), _) => {
                let more = notation_help(&self.editor.open_round().voice(&self.words));
                return Ok(
                    Verb::help_after(&format!("{}\n{more}", say!(self.words, "play-help")), VERBS, &self.words).into()
                );
            }
            (Some((Verb::Save, path)), _) => return self.save(path),
            (Some((verb @ (Verb::Why | Verb::Score | Verb::Rules), rest)), _) => {
                return Ok(self.editor.ask(&self.words, verb, rest, self.refused.as_ref())?.into());
            }
            (Some((Verb::Review, rest)), _) => return Ok(self.review(rest)?.into()),
            (Some((Verb::Retry, _)), _) => self.retry()?,
            (Some((Verb::Undo, _)), _) => self.undo()?,
            (Some((Verb::Redo, _)), _) => self.redo()?,
            (None, Some(player)) if line.is_empty() => {
                self.viewer = Some(player);
                Page::default()
            }
            // Whoever has just played may still be typing, and any answer would tell of the next hand.
            (_, Some(_)) => return Err(Reply::refuse(self.hand_over())),
            (Some((Verb::Next, _)), None) => self.proceed()?,
            (Some((verb, rest)), None) => return Ok(self.ask(verb, rest)?.into()),
            (None, None) => {
                let answered = self.with_suits(unsuited, line)?;
                self.decide(answered.as_deref().unwrap_or(line), risky)?
            }
        };
        if self.risky.is_some() || self.unsuited.is_some() {
            return Ok(page.into());
        }
        if self.is_over() {
            return Ok(self.leave(page));
        }
        page.append(self.screen());
        let clears_screen = self.next_viewer().is_some();
        self.viewer = self.viewer.filter(|_| !clears_screen);
        Ok(Reply { clears_screen, ..page.into() })
    }

    /// Handles a line that is not a command. `risky` is the move that has just drawn a warning.
    fn decide(&mut self, line: &str, risky: Option<(Seat, Move)>) -> Result<Page, Reply> {
        match (risky, yes_or_no(line)) {
            _ if line.is_empty() => self.proceed(),
            (Some((seat, tried)), Some(true)) => self.make_move(seat, tried),
            (Some(_), Some(false)) => Ok(Page::default()),
            _ if self.exchange.is_some() => self.give(line),
            (risky, _) => self.play(line, risky),
        }
    }

    fn undo(&mut self) -> Result<Page, Reply> {
        let words = &self.words;
        (self.refused, self.slip) = (None, None);
        // A round is not written until its exchange is done.
        if self.exchange.take().is_some() {
            let round = say!(words, "round-heading", number = self.editor.reports().len() + 1);
            return Ok(Page::saying(say!(words, "recorder-undone", entry = round)));
        }
        self.decisions =
            self.decisions.checked_sub(1).ok_or_else(|| Reply::refuse(say!(words, "recorder-nothing-to-undo")))?;
        self.editor.undo(words)
    }

    fn redo(&mut self) -> Result<Page, Reply> {
        let page = self.editor.redo(&self.words)?;
        self.decisions += 1;
        (self.exchange, self.refused) = (None, None);
        Ok(page)
    }

    fn save(&mut self, path: &str) -> Result<Reply, Reply> {
        if !path.is_empty() {
            self.save_as(path)?;
        }
        let file = self.storage.path().ok_or_else(|| Reply::refuse(say!(self.words, "play-save-how")))?;
        let saved = say!(self.words, "recorder-saved", file);
        // If the file cannot be written, `enter` says so.
        Ok(if self.editor.save(&self.words, self.storage.as_mut()).is_ok() { saved.into() } else { Reply::default() })
    }

    /// Whether leaving now would lose something that the humans did.
    fn is_unsaved(&self) -> bool {
        self.editor.is_dirty && self.decisions > 0
    }

    fn quit(&mut self, was_warned: bool) -> Reply {
        if self.is_unsaved() && self.is_interactive && !was_warned {
            self.was_warned = true;
            return Page::of(1, Tone::Warning, say!(self.words, "play-quit-unsaved")).into();
        }
        if was_warned && self.storage.path().is_none() { Reply::from(self.scores()).then_quit() } else { self.close() }
    }

    /// Ends the night after `page`, with a word on where it is kept.
    fn leave(&mut self, mut page: Page) -> Reply {
        let words = &self.words;
        match self.storage.path().map(str::to_owned) {
            None if self.is_unsaved() => page.line(1, Tone::Faint, say!(words, "play-goodbye-unsaved")),
            None => {}
            Some(file) => match self.editor.save(words, self.storage.as_mut()) {
                Ok(()) => {
                    let name = self.editor.record().name(Player(0));
                    page.line(1, Tone::Plain, say!(words, "play-goodbye", file = shell_word(&file), name));
                }
                Err(_) => return Reply { page, ..self.editor.abandon(words) },
            },
        }
        Reply::from(page).then_quit()
    }

    /// The scores, or an empty page until a round has ended.
    fn scores(&self) -> Page {
        let has_a_result = self.editor.reports().iter().any(|report| !report.played.is_empty());
        if has_a_result { self.editor.scores(&self.words) } else { Page::default() }
    }
}

impl Mode for Match {
    fn welcome(&mut self) -> Page {
        let (words, draft) = (Rc::clone(&self.words), self.editor.open_round());
        let voice = draft.voice(&words);
        let kind = |bot: Bot| match Difficulty::of(bot).filter(|_| !self.lineup.names_bots) {
            Some(difficulty) => words.difficulty(difficulty),
            None => bot.id().to_owned(),
        };
        let bots = SeatSet::table(voice.names.len())
            .filter_map(|seat| Some(format!("{} ({})", voice.name(seat), kind(self.bot(&draft, seat)?))));
        let (game, bots) = (voice.game(), words.and(bots));
        let table = if self.lineup.humans.len() > 1 {
            let bots = (!bots.is_empty()).then(|| say!(words, "play-bots", names = bots));
            let humans = say!(words, "play-welcome", game, names = words.and(&self.lineup.humans));
            sentences([humans, bots.unwrap_or_default()])
        } else {
            say!(words, "play-welcome-alone", game, bots)
        };
        let mut page = Page::of(0, Tone::Strong, table);
        match self.lineup.is_for_a_child {
            true => say!(words, "play-how-child", ladder = voice.ladder()).lines().for_each(|line| page.text(line)),
            false => page.text(say!(words, "play-how", seed = self.lineup.seed.to_string())),
        }
        page.append(self.deal().unwrap_or_else(|reply| reply.refusal));
        page.append(self.screen());
        self.decisions = 0;
        page
    }

    fn prompt(&self) -> String {
        self.awaited().map_or_else(
            || say!(self.words, "play-prompt-deal"),
            |player| self.words.label(self.editor.record().name(player)),
        )
    }

    fn enter(&mut self, line: &str) -> Reply {
        let mut reply = self.answer(line).unwrap_or_else(|refusal| refusal);
        if reply.flow == Flow::Continue && self.storage.path().is_some() {
            reply.refusal.append(self.editor.save(&self.words, self.storage.as_mut()).err().unwrap_or_default());
        }
        reply
    }

    fn completions(&self) -> Completions {
        let mut completions = Completions::of(VERBS, &self.words).with_rules();
        completions.first.push(say!(self.words, "word-pass"));
        completions
    }

    fn close(&mut self) -> Reply {
        self.leave(self.scores())
    }
}
