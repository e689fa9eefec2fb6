//! Every lesson, played in every language.

use std::cell::RefCell;

use itertools::Itertools;
use proptest::prelude::*;

use super::*;
use crate::{
    cards::Rank,
    explain::{Language, Voice, Words},
    game::{
        Seat,
        tests::nights::{any_rules, cases},
    },
    prompt::{Flow, QuizMode, parse},
    record::Titles,
    rules::{Game, HouseRule},
    teach::{LEARNER, Quiz},
};

/// "About 25", with room for the longer languages. A row of cards is not words.
const MOST_WORDS: usize = 30;

impl ProgressStorage for RefCell<String> {
    fn read(&self) -> String {
        self.borrow().clone()
    }

    fn write(&self, text: &str) -> bool {
        self.replace(text.to_owned());
        true
    }
}

/// An answer that can be read, and is wrong. It uses the learner's own cards if any will do.
fn mistake(exercise: &Exercise) -> Response {
    let held = exercise.scene.cards(LEARNER);
    let some = |count| held.iter().copied().cycle().take(count).collect();
    let play = |count| Response::Move(Move::Play { cards: some(count), declared: None });
    let candidates = match exercise.solution().unwrap() {
        Response::Card(_) => held.iter().copied().map(Response::Card).collect(),
        Response::Move(_) => vec![play(1), Response::Move(Move::Pass), play(held.len() + 1)],
        Response::Gift(_) => vec![Response::Gift(some(1)), Response::Gift(some(3))],
        Response::Legal(is_legal) => vec![Response::Legal(!is_legal)],
        Response::Seat(_) => [0, 1].map(|seat| Response::Seat(Seat::new(seat))).to_vec(),
        Response::Number(number) => vec![Response::Number(number + 1)],
    };
    candidates.into_iter().find(|response| !exercise.is_right(response)).unwrap()
}

fn names_the_learner(words: &Words, text: &str) -> bool {
    let learner = &parse::new_names(&say!(words, "learn-names"))[LEARNER.index()];
    text.split(|c: char| !c.is_alphabetic()).any(|word| word == learner)
}

/// Takes a course with a wrong answer, a hint and a right answer at each turn. Returns all the output.
fn take(words: &Words, course: Course, rules: RuleSet) -> String {
    let (words, titles, progress_storage) = (&Teacher::addressing(words), Titles::default(), RefCell::default());
    let mut mode = LearnMode::new(Teacher::new(words, &titles, true), Some(rules), &progress_storage);
    mode.choose(course, None).unwrap();
    let mut output = mode.welcome().flat();
    while let Some(CourseState { exercise, index, .. }) = &mode.state {
        let (exercise, index, teacher) = (exercise.clone(), *index, Teacher::new(words, &titles, true));
        let (voice, wrong) = (teacher.voice(&exercise), mistake(&exercise));
        let objection = teacher.objection(&exercise, &wrong).flat();
        let reply = mode.enter(&voice.response(&wrong)).page.flat();
        assert!(objection.len() > 20 && reply.contains(&objection), "{course} {index}: {reply}");
        output += &reply;
        assert_eq!(mode.state.as_ref().map(|state| (state.index, state.wrong)), Some((index, 1)));
        for line in [Verb::Hint.name(words), Verb::Why.name(words), voice.response(&exercise.solution().unwrap())] {
            let reply = mode.enter(&line);
            assert!(!reply.is_refused() && !reply.page.flat().is_empty(), "{course} {index}: {line}");
            output += &reply.page.flat();
        }
    }
    let progress = mode.progress();
    assert!(course.lessons(&rules).iter().all(|lesson| progress.is_done(course, lesson)), "{output}");
    assert!(output.contains(&say!(words, if course.is_on_tactics() { "learn-end-tactics" } else { "learn-end" })));
    assert!(!names_the_learner(words, &output), "{output}");
    check_cards_named(words, &rules, &output);
    output
}

/// A course speaks of no card that the table lacks, and calls suits idle only where they are.
fn check_cards_named(words: &Words, rules: &RuleSet, output: &str) {
    let has_twos = rules.ladder.all().has(Rank::Two);
    let output = output.replace(&say!(words, "lesson-deck-32"), "");
    let claims = [
        (has_twos, [" a 2", "2s", "The 2 "].as_slice()),
        (rules.option("master-card").unwrap() == "Ao", &["golden ace"]),
        (rules.has_jokers(), &["a joker", "the joker"]),
        (rules.option("first-lead").unwrap() == "youngest", &["youngest"]),
        (rules.suited_ranks.is_empty(), &["Suits do not matter"]),
    ];
    for phrase in claims.into_iter().filter(|(holds, _)| !holds).flat_map(|(_, phrases)| phrases) {
        let around = output.find(phrase).map(|at| output[at..].chars().take(120).collect::<String>());
        assert!(
            words.language != Language::English || around.is_none(),
            "{around:?} at {}",
            rules.house_rules().iter().join(" ")
        );
    }
}

/// Each house rule that the rulebook thinks worth a line has a lesson, unless there is nothing to show.
fn check_house_rules(words: &Words, rules: &RuleSet) {
    let titles = Titles::default();
    let voice = Voice::of_rules(words, rules, &titles);
    let (book, usual) = (voice.rulebook().flat(), RuleSet::default());
    let has_own_order = rules.option("ranks") != usual.option("ranks");
    let shows_nothing = |option: &HouseRule| match option.name {
        "seven-forces-eight" | "ten-forces-lower" | "eight-closes" | "cut-through-demand" | "missed-turn"
        | "must-play"
            if has_own_order =>
        {
            true
        }
        "max-players" => rules.check_deal(rules.most_players()).is_err(),
        "vice-exchange" if !rules.has_vices(rules.most_players()) => true,
        "three-beats-joker" if rules.powers().beats_joker.is_none() => true,
        "banned-finish" if (rules.powers().dooms() & rules.ladder.all()).size() < 2 => true,
        _ => option.is_opt_in && option.get(rules) == option.get(&usual),
    };
    for course in Course::ALL.iter().filter(|course| course.game() == rules.base() && !course.is_on_tactics()) {
        let lessons = course.lessons(rules);
        for change in rules.house_rules().into_iter().filter(|change| !shows_nothing(change.option)) {
            let is_taught = lessons.iter().any(|lesson| lesson.teaches == Some(change.option));
            let is_in_book = book.contains(&voice.option(change.option));
            assert!(is_taught || !is_in_book, "{course}: {change} of {:?}", rules.house_rules().iter().join(" "));
            assert!(!is_taught || change.option.is_relevant(rules), "{course}: {change}");
        }
    }
}

#[test]
fn every_course_is_taken_in_every_language() {
    for &language in Language::ALL {
        let words = Words::new(language);
        for &course in Course::ALL {
            take(&words, course, RuleSet::new(course.game()));
        }
    }
}

fn take_at_every_neighbouring_table(language: Language) {
    let words = Words::new(language);
    for game in Game::CLASSIC {
        for (_, rules) in RuleSet::new(game).neighbours() {
            check_house_rules(&words, &rules);
            take(&words, Course::of(game), rules);
        }
    }
}

#[test]
fn every_house_rule_is_taught_in_english() {
    take_at_every_neighbouring_table(Language::English);
}

#[test]
fn every_house_rule_is_taught_in_french() {
    take_at_every_neighbouring_table(Language::French);
}

#[test]
fn every_house_rule_is_taught_in_spanish() {
    take_at_every_neighbouring_table(Language::Spanish);
}

#[test]
fn a_lesson_says_little() {
    let titles = Titles::default();
    for &language in Language::ALL {
        let words = Words::new(language);
        for &course in Course::ALL {
            for lesson in course.lessons(&RuleSet::new(course.game())) {
                let voice = Voice::of_rules(&words, lesson.exercise.scene.rules(), &titles);
                let text = voice.teaching(&lesson).replace(&voice.ladder(), "");
                let count = text.split_whitespace().filter(|word| word.contains(char::is_alphanumeric)).count();
                assert!((5..=MOST_WORDS).contains(&count), "{count} words: {text}");
            }
        }
    }
}

#[test]
fn polite_courses_have_no_rude_title() {
    let mut words = Words::new(Language::French);
    assert!(take(&words, Course::President, RuleSet::default()).contains("Trouduc"));
    words.polite = true;
    assert!(!take(&words, Course::President, RuleSet::default()).to_lowercase().contains("trouduc"));
}

proptest! {
    #![proptest_config(cases(24))]

    #[test]
    fn any_table_is_taught_all_its_house_rules(rules in any_rules()) {
        let words = Words::new(Language::English);
        check_house_rules(&words, &rules);
        take(&words, Course::of(rules.base()), rules);
    }

    #[test]
    fn a_quiz_counts_the_right_answers(rules in any_rules(), seed: u64, language in 0..Language::ALL.len()) {
        let (words, titles) = (Teacher::addressing(&Words::new(Language::ALL[language])), Titles::default());
        let (teacher, mut twin) = (Teacher::new(&words, &titles, true), Quiz::new(rules, seed));
        let (progress, mut reply) = (RefCell::new(String::new()), Reply::default());
        let mut quiz = QuizMode::new(Teacher::new(&words, &titles, true), &progress, Quiz::new(rules, seed), Some(seed), Some(6));
        for number in 0..6 {
            let (exercise, _) = twin.ask();
            let (voice, solution) = (teacher.voice(&exercise), exercise.solution().unwrap());
            let is_missed = number % 3 == 0;
            if is_missed {
                twin.miss(&exercise);
            }
            reply = quiz.enter(&voice.response(&if is_missed { mistake(&exercise) } else { solution.clone() }));
            prop_assert!(!names_the_learner(&words, &reply.page.flat()), "{:?}", reply);
            let why_right = voice.why_right(&exercise, &solution);
            prop_assert!(!why_right.is_empty() && reply.page.flat().contains(&why_right));
        }
        prop_assert_eq!(reply.flow, Flow::Quit);
        let score = say!(words, "quiz-score", right = 4, count = 6);
        prop_assert!(reply.page.flat().contains(&score));
    }
}
