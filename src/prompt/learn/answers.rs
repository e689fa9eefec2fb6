//! What a course and the quiz share: the players' names, and the parsing of an answer.

use crate::{
    cards::{Move, Suit, bare_answer, spelt_number},
    explain::{Audience, Block, Medium, Page, Tone, UserError, Voice, Words, say, sentences},
    prompt::{Verb, parse, readings},
    record::Titles,
    rules::RuleSet,
    teach::{Exercise, LEARNER, Response, Task},
    text::{excerpt, fold, near},
};

/// What a learner may type for their own seat.
const MYSELF: [&str; 10] = ["me", "i", "you", "moi", "toi", "yo", "mi", "tu", "ti", "me toca"];

pub(crate) enum Entry<'a> {
    Command(Verb, &'a str),
    Answer(Response),
}

pub(crate) struct Teacher<'a> {
    pub(crate) words: &'a Words,
    titles: &'a Titles,
    /// By seat.
    names: Vec<String>,
    is_interactive: bool,
}

impl<'a> Teacher<'a> {
    pub(crate) fn new(words: &'a Words, titles: &'a Titles, is_interactive: bool) -> Self {
        Self { words, titles, names: Self::usual_names(words), is_interactive }
    }

    /// By seat, for the largest table.
    pub(crate) fn usual_names(words: &Words) -> Vec<String> {
        parse::new_names(&say!(words, "learn-names"))
    }

    /// The messages of a course or a quiz, in which the learner is "you".
    pub(crate) fn addressing(words: &Words) -> Words {
        let you = Self::usual_names(words).into_iter().nth(LEARNER.index());
        words.addressed_to(Audience { you, ..Audience::at(Medium::Prompt) })
    }

    /// Puts other people at the table, by seat.
    pub(crate) fn seat(&mut self, names: Vec<String>) {
        self.names = names;
    }

    pub(crate) fn prompt(&self) -> String {
        self.words.label(self.names.get(LEARNER.index()).map_or("", String::as_str))
    }

    pub(crate) fn voice<'b>(&'b self, Exercise { scene, .. }: &'b Exercise) -> Voice<'b> {
        let names = self.names.iter().take(scene.round().players.into()).map(String::as_str).collect();
        Voice { names, ..Voice::of_rules(self.words, scene.rules(), self.titles) }
    }

    pub(crate) fn read<'b>(&self, exercise: &Exercise, line: &'b str, verbs: &[Verb]) -> Result<Entry<'b>, UserError> {
        let text = line.trim_matches(['.', '!', '¡', '?', '"', '“', '”', '«', '»', ' ']);
        let (voice, answer) = (self.voice(exercise), self.read_answer(exercise, text));
        // "next lesson" is clear, but "back 3" would be misread, and "skip my turn" is a move.
        let is_clear = |&(verb, rest): &(Verb, &str)| {
            rest.is_empty() || verb == Verb::Lesson || !rest.contains(char::is_numeric) && answer == Ok(None)
        };
        if let Some((verb, rest)) = Verb::read(line, verbs).filter(is_clear) {
            return Ok(Entry::Command(verb, rest));
        }
        if line == "?" {
            return Ok(Entry::Command(Verb::Help, ""));
        }
        answer?.map(Entry::Answer).ok_or_else(|| {
            let commands = Verb::completions(verbs, self.words);
            let meant = near(text, commands.iter().map(String::as_str)).filter(|_| text.len() > 2);
            let fix = match (lone_suit(exercise, text), meant) {
                (Some(suit), _) => voice.suit_alone(exercise, suit),
                (None, Some(name)) => say!(self.words, "call-nearest", nearest = name),
                (None, None) => voice.answer_form(exercise),
            };
            UserError { cause: say!(self.words, "learn-unreadable", text = excerpt(line)), fix }
        })
    }

    /// None for text that is no answer to this kind of question.
    fn read_answer(&self, exercise: &Exercise, text: &str) -> Result<Option<Response>, UserError> {
        Ok(match exercise.task {
            Task::Move(_) | Task::Round => self.read_move(exercise, text)?.map(Response::Move),
            _ => read_response(&self.voice(exercise), exercise, text),
        })
    }

    /// Every move is the learner's, so no word is taken for a name.
    fn read_move(&self, exercise: &Exercise, text: &str) -> Result<Option<Move>, UserError> {
        let scene = &exercise.scene;
        let voice = Voice::of_rules(self.words, scene.rules(), self.titles);
        let read = |fits: &dyn Fn(&Move) -> bool| {
            let parsed = readings::own_move(&voice, text, LEARNER, self.is_interactive, |_, tried| fits(tried));
            parsed.map(|parsed| exercise.as_held(&parsed.tried))
        };
        let is_legal = |tried: &Move| scene.trial(LEARNER, &exercise.as_held(tried)).counts();
        let is_held = |tried: &Move| scene.hand(LEARNER).contains(tried.ranks());
        match read(&is_legal) {
            Ok(tried) if is_legal(&tried) || is_held(&tried) => Ok(Some(tried)),
            // A pair that the hand makes with a wild is refused for being too low, and not for being missing.
            Ok(tried) => Ok(Some(read(&is_held).unwrap_or(tried))),
            // An error that owes nothing to the hand is about the text.
            Err(error) if read(&|_| false).as_ref() == Err(&error) => Ok(None),
            Err(several) => Err(several),
        }
    }

    /// What is said of a right answer: praise and the reason, unless it is wasteful.
    pub(crate) fn approval(&self, exercise: &Exercise, response: &Response, turn: usize) -> Page {
        let voice = self.voice(exercise);
        let why_right = voice.why_right(exercise, response);
        let Some(waste) = voice.waste(exercise, response) else {
            return Page::of(1, Tone::Good, sentences([self.praise(turn), why_right]));
        };
        let mut page = Page::saying(why_right);
        page.line(1, Tone::Warning, waste);
        page
    }

    /// One of a few kinds of praise, so that it does not wear thin.
    pub(crate) fn praise(&self, turn: usize) -> String {
        say!(self.words, "learn-right", turn = turn % 4)
    }

    pub(crate) fn warning(&self, exercise: &Exercise, tried: &Move) -> String {
        let risk = self.voice(exercise).risk(exercise, &exercise.scene.trial(LEARNER, tried));
        say!(self.words, "learn-warning", risk)
    }

    /// The question again, and how to answer it.
    pub(crate) fn reminder(&self, exercise: &Exercise) -> Page {
        let voice = self.voice(exercise);
        let mut page = voice.exercise(exercise);
        page.line(1, Tone::Faint, voice.answer_form(exercise));
        page
    }

    /// The fullest reasons that there are for an answer, right or wrong.
    pub(crate) fn why(&self, exercise: &Exercise, response: &Response) -> Page {
        let (voice, scene, mut page) = (self.voice(exercise), &exercise.scene, Page::default());
        match (&exercise.task, response) {
            (Task::Legal(seat, tried), _) => return voice.why(&scene.trial(*seat, tried)),
            (_, Response::Move(tried)) => {
                let step = scene.trial(LEARNER, tried);
                if step.counts() && !exercise.is_right(response) {
                    if exercise.is_on_tactics() {
                        return self.objection(exercise, response);
                    }
                    page.line(1, Tone::Plain, voice.objection(exercise, response));
                }
                page.append(voice.why(&step));
            }
            _ if exercise.is_right(response) => page.line(1, Tone::Plain, voice.why_right(exercise, response)),
            _ => {
                let clue = voice.clue(exercise).flat();
                page.line(1, Tone::Plain, sentences([voice.objection(exercise, response), clue]));
            }
        }
        page
    }

    pub(crate) fn rules(&self, rules: &RuleSet, topic: &str) -> Result<Page, UserError> {
        Voice::of_rules(self.words, rules, self.titles).rules_on(topic)
    }

    /// How to answer, then each line of the message `id` as an item.
    pub(crate) fn help(&self, exercise: &Exercise, id: &str) -> Page {
        let mut page = Page::of(1, Tone::Plain, self.voice(exercise).answer_form(exercise));
        page.0.extend(say!(self.words, id).lines().map(|line| Block::Item(line.to_owned())));
        page
    }
}

/// The answer to a question that asks for no move.
fn read_response(voice: &Voice<'_>, Exercise { scene, task, .. }: &Exercise, text: &str) -> Option<Response> {
    let (cards, folded) = (|count| readings::counted_cards(voice, text, count).ok(), fold(&bare_answer(text)));
    Some(match task {
        Task::Strongest => match *cards(Some(1))? {
            [card] => Response::Card(card),
            _ => return None,
        },
        Task::Move(_) | Task::Round => return None,
        Task::Gift => Response::Gift(cards(scene.debt(LEARNER).map(|debt| debt.count))?),
        Task::Legal(..) => Response::Legal(parse::yes_or_no(text)?),
        Task::Who(_) => {
            // "¿A quién le toca?" is answered "a Leo".
            let name = ["a ", "to "].iter().find_map(|to| folded.strip_prefix(to)).unwrap_or(&folded);
            Response::Seat(if MYSELF.contains(&name) { LEARNER } else { parse::find_seat(voice, name).ok()?? })
        }
        Task::Count(_) => {
            let spelt = || spelt_number(&folded)?.try_into().ok();
            Response::Number(folded.replace('−', "-").parse().ok().or_else(spelt)?)
        }
    })
}

/// The suit that was typed with no rank, where cards are asked for.
fn lone_suit(Exercise { scene, task, .. }: &Exercise, text: &str) -> Option<Suit> {
    let asks_for_cards = matches!(task, Task::Strongest | Task::Move(_) | Task::Gift | Task::Round);
    match *scene.rules().read_cards(&format!("7 {text}")).ok()? {
        [card] if asks_for_cards => card.suit(),
        _ => None,
    }
}
