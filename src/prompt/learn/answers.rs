//! What a course and the quiz share: the players' names, and the parsing of an answer.

use crate::{
    cards::Move,
    explain::{Audience, Block, Medium, Page, Tone, UserError, Voice, Words, say, sentences},
    prompt::{Verb, parse, readings},
    record::Titles,
    rules::RuleSet,
    teach::{Exercise, LEARNER, Response, Task},
    text::{excerpt, fold, near},
};

/// What a learner may type for their own seat.
const MYSELF: [&str; 9] = ["me", "i", "you", "moi", "toi", "yo", "mi", "tu", "ti"];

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
        Self { words, titles, names: parse::new_names(&say!(words, "learn-names")), is_interactive }
    }

    /// The messages of a course or a quiz, in which the learner is "you".
    pub(crate) fn addressing(words: &Words) -> Words {
        let you = parse::new_names(&say!(words, "learn-names")).into_iter().nth(LEARNER.index());
        words.addressed_to(Audience { medium: Medium::Prompt, you })
    }

    pub(crate) fn prompt(&self) -> String {
        self.words.label(self.names.get(LEARNER.index()).map_or("", String::as_str))
    }

    pub(crate) fn voice<'b>(&'b self, Exercise { scene, .. }: &'b Exercise) -> Voice<'b> {
        let names = self.names.iter().take(scene.round().players.into()).map(String::as_str).collect();
        Voice { names, ..Voice::of_rules(self.words, scene.rules(), self.titles) }
    }

    pub(crate) fn read<'b>(&self, exercise: &Exercise, line: &'b str, verbs: &[Verb]) -> Result<Entry<'b>, UserError> {
        // "next lesson" is clear, but "back 3" would be misread.
        let is_clear = |&(verb, rest): &(Verb, &str)| verb == Verb::Lesson || !rest.contains(char::is_numeric);
        if let Some((verb, rest)) = Verb::read(line, verbs).filter(is_clear) {
            return Ok(Entry::Command(verb, rest));
        }
        if line == "?" {
            return Ok(Entry::Command(Verb::Help, ""));
        }
        let voice = self.voice(exercise);
        let text = line.trim_matches(['.', '!', '¡', '?', '"', '“', '”', '«', '»', ' ']);
        let response = match exercise.task {
            Task::Move(_) | Task::Round => self.read_move(exercise, text)?.map(Response::Move),
            _ => read_response(&voice, exercise, text),
        };
        response.map(Entry::Answer).ok_or_else(|| {
            let commands = Verb::completions(verbs, self.words);
            let meant = near(text, commands.iter().map(String::as_str)).filter(|_| text.len() > 2);
            let fix = match meant {
                Some(name) => say!(self.words, "call-nearest", nearest = name),
                None => voice.answer_form(exercise),
            };
            UserError { cause: say!(self.words, "learn-unreadable", text = excerpt(line)), fix }
        })
    }

    /// None for text that is no move. Every move is the learner's, so no word is taken for a name.
    fn read_move(&self, exercise: &Exercise, text: &str) -> Result<Option<Move>, UserError> {
        let scene = &exercise.scene;
        let voice = Voice::of_rules(self.words, scene.rules(), self.titles);
        if parse::read_move(&voice, text).is_err() {
            return Ok(None);
        }
        let is_legal = |seat, tried: &Move| scene.trial(seat, &exercise.as_held(tried)).counts();
        Ok(Some(exercise.as_held(&readings::own_move(&voice, text, LEARNER, self.is_interactive, is_legal)?.tried)))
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
fn read_response(voice: &Voice<'_>, Exercise { scene, task }: &Exercise, text: &str) -> Option<Response> {
    let (cards, folded) = (|count| readings::counted_cards(voice, text, count).ok(), fold(text));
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
        Task::Count(_) => Response::Number(text.replace('−', "-").parse().ok()?),
    })
}
