//! Going through a record move by move, with questions at any point.

mod cursor;

use cursor::{Cursor, StepSize};

use super::{Completions, Mode, Reply, Verb, queries};
use crate::{
    explain::{Audience, Block, Medium, Page, Story, Tone, Words, say, user_error},
    game::Timing,
    record::Record,
    teach::RoundPoint,
    text::excerpt,
};

const VERBS: &[Verb] = &[
    Verb::Forward,
    Verb::Back,
    Verb::Move,
    Verb::Trick,
    Verb::Round,
    Verb::Why,
    Verb::Try,
    Verb::Moves,
    Verb::Hint,
    Verb::Table,
    Verb::Score,
    Verb::Rules,
    Verb::Help,
    Verb::Quit,
];
/// What someone who is used to the recorder types for forward and back.
const SYNONYMS: &[Verb] = &[Verb::Next, Verb::Undo];
const STEP_SIZES: &[Verb] = &[Verb::Move, Verb::Moves, Verb::Trick, Verb::Round];

pub(crate) struct Stepper<'a> {
    words: Words,
    record: &'a Record,
    cursor: Cursor<'a>,
}

fn size(verb: Verb) -> StepSize {
    match verb {
        Verb::Trick => StepSize::Trick,
        Verb::Round => StepSize::Round,
        _ => StepSize::Move,
    }
}

/// Reads "", "3", "trick" or "2 tricks".
fn distance(text: &str) -> Option<(usize, StepSize)> {
    let (first, rest) = text.split_once(' ').unwrap_or((text, ""));
    let (count, unit) = first.parse().map_or((1, text), |count| (count, rest));
    match Verb::read(unit, STEP_SIZES) {
        _ if count == 0 => None,
        Some((verb, "")) => Some((count, size(verb))),
        _ => unit.is_empty().then_some((count, StepSize::Move)),
    }
}

impl<'a> Stepper<'a> {
    /// At the start of a round, if the record has it.
    pub(crate) fn new(words: &Words, record: &'a Record, round: usize) -> Option<Self> {
        let words = words.addressed_to(Audience::at(Medium::Prompt));
        Some(Self { words, record, cursor: Cursor::new(record, round)? })
    }

    fn story(&self) -> Story<'_> {
        Story::new(&self.words, self.record, &self.cursor.report)
    }

    /// The story from the moment `first` up to the cursor, or of the deal at the start of a round.
    fn story_from(&self, first: usize) -> Page {
        let (story, cursor, mut page) = (self.story(), &self.cursor, Page::default());
        if cursor.position == 0 {
            page.add(Block::Heading(story.heading()));
            page.append(story.opening());
        }
        let tricks = cursor.report.tricks();
        for moment in first..cursor.position {
            if let Ok(index) = tricks.binary_search_by_key(&moment, |trick| trick.start) {
                page.line(1, Tone::Strong, say!(self.words, "trick-heading", number = index + 1));
            }
            page.append(story.moment(moment));
        }
        if cursor.ends_round() {
            page.append(story.ending());
        }
        page
    }

    /// The trick and the hands in a few lines, while there is play to come.
    fn table_summary(&self) -> Page {
        let (voice, mut page) = (self.story().voice, Page::default());
        let is_over = self.cursor.ends_round() && !self.cursor.report.played.is_empty();
        let Some(referee) = self.cursor.referee().filter(|_| !is_over) else { return page };
        page.line(0, Tone::Faint, voice.status(self.cursor.report.index + 1, &referee.round));
        // The story of the deal has just shown the hands, unless an exchange has changed them since.
        let are_hands_shown = self.cursor.position == 0 && self.story().round.timing != Timing::AsDealt;
        for seat in referee.round.seats().filter(|_| !are_hands_shown) {
            let cards = referee.sure_cards(seat);
            if !cards.is_empty() {
                let is_whole = referee.round.left(seat).map(usize::from) == Some(cards.len());
                let id = if is_whole { "step-hand" } else { "step-hand-in-part" };
                page.line(1, Tone::Faint, say!(self.words, id, name = voice.name(seat), cards = voice.labels(&cards)));
            }
        }
        page
    }

    /// The latest move and the table, shown after a jump.
    fn current_view(&self) -> Page {
        let mut page = self.story_from(self.cursor.position.saturating_sub(1));
        page.append(self.table_summary());
        page
    }

    fn forward(&mut self, count: usize, size: StepSize) -> Reply {
        let mut page = Page::default();
        for _ in 0..count {
            let position = self.cursor.position;
            if !self.cursor.forward(size) {
                page.line(1, Tone::Plain, say!(self.words, "step-at-end"));
                return page.into();
            }
            page.append(self.story_from(if size == StepSize::Round { self.cursor.position } else { position }));
        }
        page.append(self.table_summary());
        page.into()
    }

    fn back(&mut self, count: usize, size: StepSize) -> Reply {
        if (0..count).take_while(|_| self.cursor.back(size)).count() == 0 {
            return say!(self.words, "step-at-start").into();
        }
        let mut page = Page::default();
        if self.cursor.position > 0 {
            page.line(1, Tone::Faint, say!(self.words, "step-back-to"));
        }
        page.append(self.current_view());
        page.into()
    }

    /// Goes to a round, or to a trick or a move of this one, by its number.
    fn jump(&mut self, size: StepSize, number: &str) -> Reply {
        let (words, cursor, text) = (&self.words, &mut self.cursor, excerpt(number));
        let index = number.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
        let (tricks, moments) = (cursor.report.tricks(), cursor.report.moments.len());
        match size {
            StepSize::Move => match index.filter(|&index| index < moments) {
                Some(index) => cursor.position = index + 1,
                None => return Reply::refuse(say!(words, "step-no-moment", text, count = moments)),
            },
            StepSize::Trick => match index.and_then(|index| tricks.get(index)) {
                Some(trick) => cursor.position = trick.start,
                None => return Reply::refuse(say!(words, "step-no-trick", text, count = tricks.len())),
            },
            StepSize::Round if index.is_some_and(|index| cursor.open(index)) => {}
            StepSize::Round => {
                return user_error!(words, "call-no-round", number = text, count = self.record.rounds.len()).into();
            }
        }
        self.current_view().into()
    }

    fn why(&self) -> Reply {
        match self.cursor.position.checked_sub(1) {
            Some(last) => self.story().why(last).into(),
            None => say!(self.words, "step-no-move").into(),
        }
    }

    fn ask(&self, verb: Verb, rest: &str) -> Result<Page, Reply> {
        let (Story { voice, round, report, .. }, referee) = (self.story(), self.cursor.referee());
        let point = RoundPoint { round, report, moments: self.cursor.position, referee: referee.as_ref() };
        queries::answer(&voice, point, verb, rest, || say!(self.words, "step-no-table").into())
    }
}

impl Mode for Stepper<'_> {
    fn welcome(&mut self) -> Page {
        let mut page = self.words.night_heading(self.record);
        page.text(say!(self.words, "step-welcome"));
        page.append(self.current_view());
        page
    }

    fn prompt(&self) -> String {
        say!(self.words, "step-prompt", number = self.cursor.position, count = self.cursor.report.moments.len())
    }

    fn enter(&mut self, line: &str) -> Reply {
        let read = Verb::read(line, VERBS).or_else(|| Verb::read(line, SYNONYMS));
        let Some((verb, rest)) = read.or(line.is_empty().then_some((Verb::Forward, ""))) else {
            return Verb::unknown(line, VERBS, &[], &self.words);
        };
        match verb {
            Verb::Forward | Verb::Next | Verb::Back | Verb::Undo => match distance(rest) {
                Some((count, size)) if matches!(verb, Verb::Back | Verb::Undo) => self.back(count, size),
                Some((count, size)) => self.forward(count, size),
                None => Reply::refuse(say!(self.words, "step-bad-stride", text = excerpt(rest))),
            },
            Verb::Move | Verb::Trick | Verb::Round if rest.is_empty() => self.forward(1, size(verb)),
            Verb::Move | Verb::Trick | Verb::Round => self.jump(size(verb), rest),
            Verb::Why => self.why(),
            Verb::Try | Verb::Moves | Verb::Hint | Verb::Table | Verb::Rules => {
                self.ask(verb, rest).map_or_else(Reply::from, Reply::from)
            }
            Verb::Score => self.words.night_scores(&self.cursor.scores(), &self.record.titles).into(),
            Verb::Quit => Reply::quit(),
            _ => Verb::help_after("", VERBS, &self.words).into(),
        }
    }

    fn completions(&self) -> Completions {
        let sizes = Verb::completions(&[Verb::Move, Verb::Trick, Verb::Round], &self.words);
        Completions::of(VERBS, &self.words)
            .with(&[Verb::Forward, Verb::Back], sizes)
            .with(&[Verb::Try], self.story().voice.names)
    }
}
