//! Made-up questions, model-written and model-labelled, with the short form that each one means.

use proptest::prelude::*;

use super::{DoubtKind, QuestionError};
use crate::{
    dispute::Dispute,
    explain::{Detail, Language, Words},
    game::tests::nights::cases,
    record::Titles,
    rules::{Game, Named, RuleSet},
};

fn ask<'a>(language: &'a str, text: &'a str) -> Dispute<'a> {
    Dispute { text, language, ..Dispute::default() }
}

/// The game and the moves, without their suits, or nothing where there is no verdict.
fn reading(language: &str, text: &str) -> Option<String> {
    let here = ask(language, text).settle().ok()?.here;
    let ranks = |step: &crate::game::Step| match step.tried.cards() {
        [] => "pass".to_owned(),
        cards => cards.iter().map(|card| card.rank().symbol()).collect::<Vec<_>>().join(" "),
    };
    let moves: Vec<_> = here.earlier.iter().chain(&here.step).map(ranks).collect();
    Some(format!("{}{}", if here.rules.base() == Game::Culo { "culo " } else { "" }, moves.join(" / ")))
}

#[track_caller]
fn assert_readings(language: &str, cases: &[(&str, &str)]) {
    let misread = cases.iter().filter_map(|&(text, meant)| {
        let read = reading(language, text).unwrap_or("no verdict".to_owned());
        (read != meant).then(|| format!("{text}: {read}, not {meant}"))
    });
    let misread: Vec<_> = misread.collect();
    assert!(misread.is_empty(), "\n{}", misread.join("\n"));
}

#[test]
fn english_questions_are_read() {
    let cases = [
        ("queen on king", "K / Q"),
        ("does a 9 beat a jack?", "J / 9"),
        ("doesn't a king beat a queen?", "Q / K"),
        ("can I cut a pair of kings with one 2?", "K K / 2"),
        ("Priya played an 8, I play a jack", "8 / J"),
        ("can I play a 6 if she put down a 5", "5 / 6"),
        ("5, 8, J, then my ace", "5 / 8 / J / A"),
        ("there's two 7s on the table and I've got 2 nines", "7 7 / 9 9"),
        ("two 5s, two more 5s, then Ella tries two kings", "5 5 / 5 5 / K K"),
        ("Tom played a 4 and Lea matched it, can I play a 9", "4 / 4 / 9"),
        ("Tom led a 4, Lea passed, can I play a 9", "4 / pass / 9"),
        ("Ava: 6, Liam: jack, me: 9", "6 / J / 9"),
        ("Ben's king got beaten by Chloe's ace", "K / A"),
        ("A on K", "K / A"),
        ("a 9 on a 7", "7 / 9"),
        ("can I start with three 6s", "6 6 6"),
        ("pair of qeuens after a pair of eigths", "8 8 / Q Q"),
        ("Jack played a 5, can I play a 7?", "5 / 7"),
        ("my queen on Jack's king?", "K / Q"),
        ("there's a 5 out and I've got a 9", "5 / 9"),
        ("I play a 9, before me Tom plays a 7", "7 / 9"),
        ("a knight on a 3", "culo 3 / Q"),
        ("in culo, a king and a wild on two jacks", "culo J J / K 2"),
    ];
    assert_readings("en", &cases);
}

#[test]
fn french_questions_are_read() {
    let cases = [
        ("dame sur roi", "K / Q"),
        ("2 sur paire de rois", "K K / 2"),
        ("deux 2 sur deux 8", "8 8 / 2 2"),
        ("2 rois sur 2 dames", "Q Q / K K"),
        ("est-ce que l’as bat le roi ?", "K / A"),
        ("un valet est plus fort qu'un 10 ?", "10 / J"),
        ("sur un 8, je peux mettre un 6 ?", "8 / 6"),
        ("Léa a mis un 9, Max aussi, je peux jouer une dame", "9 / 9 / Q"),
        ("jpeux poser un brelan d'as alors qu'il a mis trois 5", "5 5 5 / A A A"),
        ("j'ai pas le droit de mettre un 4 après un 7 ?", "7 / 4"),
        ("le roi, je peux le mettre si Paul a posé un as ?", "A / K"),
        ("table vide, j'ouvre avec une paire de 3", "3 3"),
        ("un roi contre un as posé", "A / K"),
        ("V sur D", "Q / J"),
        ("l'as d'or sur deux cavaliers", "culo Q Q / A♥"),
    ];
    assert_readings("fr", &cases);
}

#[test]
fn spanish_questions_are_read() {
    let cases = [
        ("sobre un 3 puedo tirar un rey?", "culo 3 / K"),
        ("¿el caballo le gana a la sota?", "culo J / Q"),
        ("¿a un siete le gana un cinco?", "culo 7 / 5"),
        ("dos doses encima de dos ases", "culo A A / 2 2"),
        ("Nuria ha echado un 6 y yo pongo un 12", "culo 6 / K"),
        ("puedo echar dos 5 si hay dos 4", "culo 4 4 / 5 5"),
        ("una sota y un comodín sobre pareja de seises", "culo 6 6 / J 2"),
        ("Ana 3 / Bea pasa / Luis rey", "culo 3 / pass / K"),
        ("salgo con trío de cuatros", "culo 4 4 4"),
        ("jugando al presidente, un 9 sobre un 8", "8 / 9"),
    ];
    assert_readings("es", &cases);
}

#[test]
fn runs_and_jokers_are_read_in_the_players_words() {
    let cases = [
        ("daifugo 8 on 7", "7 / 8"),
        ("does the 3 of spades beat a joker in daifugo", "Joker / 3"),
        ("in daifugo, 5 6 joker on 4 5 6", "4 5 6 / 5 6 Joker"),
        ("daifugo: a straight from 5 to 7 on a run of 4, 5 and 6", "4 5 6 / 5 6 7"),
        ("in daifugo he played 3-4-5, can I play a 9 10 J sequence", "3 4 5 / 9 10 J"),
        ("in daifugo, A K Q J on 3 4 5 6", "3 4 5 6 / A K Q J"),
        ("in daifugo, K A 2 on a 4 5 6 run", "4 5 6 / K A 2"),
        ("in tycoon, a king and a wild on two queens", "Q Q / K Joker"),
        ("in tycoon can I play JK on a 2", "2 / Joker"),
        ("JK played a 5, can I play a 7", "5 / 7"),
        ("au daifugo, la suite du 8 au 10 sur une suite 4 5 6", "4 5 6 / 8 9 10"),
        ("au tycoon, deux jokers sur deux 2", "2 2 / Joker Joker"),
        ("au culo, un joker sur un roi", "culo K / 2"),
        ("en el daifugo, escalera de 6, 7 y 8 sobre escalera del 3 al 5", "3 4 5 / 6 7 8"),
        ("en el tycoon, un comodín sobre un rey", "K / Joker"),
        ("un comodín sobre un rey", "culo K / 2"),
        ("un joker sobre un rey", "culo K / Joker"),
        ("culo 7 / joker", "culo 7 / 2"),
        ("7 / a joker", "7 / Joker"),
        ("in daifugo, 5, 6, 7 on 3, 4, 5", "3 4 5 / 5 6 7"),
        ("in daifugo can I play Q, K, A on 3 4 5?", "3 4 5 / Q K A"),
        ("au daifugo, 5, 6 et 7 de cœur sur 3, 4 et 5 de pique", "3 4 5 / 5 6 7"),
        ("en el daifugo, ¿vale 5,6,comodín sobre 3,4,5?", "3 4 5 / 5 6 Joker"),
        ("au daifugo, un roi à cœur sur un 9 à cœur", "9 / K"),
        ("au daifugo, valet dame roi à coeur sur 3 4 5", "3 4 5 / J Q K"),
        ("in daifugo, A hearts on K hearts", "K / A"),
        ("in daifugo, 3s on joker", "Joker / 3"),
        ("in tycoon, two 3s on joker", "Joker / 3 3"),
    ];
    assert_readings("en", &cases);
}

#[test]
fn an_s_is_a_spade_where_it_can_be_no_plural() {
    let cases = [
        ("3s on joker", "Joker / 3♠"),
        ("5h 6h 7h on 4s 5s 6s", "4♠ 5♠ 6♠ / 5♥ 6♥ 7♥"),
        ("can I play 9s 10s joker on 4d 5d 6d?", "4♦ 5♦ 6♦ / 9♠ 10♠ Joker"),
        ("Ks Kh on 5s 5h", "5♠ 5♥ / K♠ K♥"),
        ("7h 7d on two 5s", "5 5 / 7♥ 7♦"),
        ("7h 7d on 2 5s", "5 5 / 7♥ 7♦"),
    ];
    for (question, meant) in cases {
        let question = format!("in daifugo, {question}");
        let here = ask("en", &question).settle().expect(&question).here;
        let moves: Vec<_> = here.earlier.iter().chain(&here.step).map(|step| step.tried.to_string()).collect();
        assert_eq!(moves.join(" / "), meant);
    }
}

#[test]
fn a_question_is_read_in_its_own_language() {
    assert_readings("en", &[("dame sur roi", "K / Q"), ("caballo sobre rey", "culo K / Q")]);
}

#[test]
fn the_short_form_needs_no_flag() {
    assert_readings(
        "en",
        &[("7 / 7 / 9", "7 / 7 / 9"), ("culo 7 / 10", "culo 7 / J"), ("Ana 5 / Bea p / 9", "5 / pass / 9")],
    );
}

#[test]
fn what_could_mean_two_things_gets_no_verdict() {
    let questions = [
        ("en", "K vs A"),
        ("en", "J vs J"),
        ("en", "in snap can i lay a 7 after a 6"),
        ("en", "he played a 9 and went out, can I play a 5"),
        ("en", "can I play a king on"),
        ("en", "a 7 or a 9 on an 8"),
        ("en", "kings on queens"),
        ("en", "2 K on 5 5"),
        ("en", "he did not play a 7, can I play a 5"),
        ("en", "he put a queen on my 9, is the queen ok"),
        ("en", "holding a 4 and an ace, I play the ace on a 10"),
        ("en", "I put two cards on his two kings"),
        ("en", "it's not my turn but I put a king on his queen"),
        ("en", "Jack just played, can I put a 9 on it?"),
        ("en", "during a revolution, 3 on 5"),
        ("en", "Bea played a 9 and Bea plays a king"),
        ("en", "in daifugo, a run on a run"),
        ("en", "in daifugo, a k q j on 3 4 5 6"),
        ("en", "in daifugo, a run on 4 5 6 7"),
        ("en", "in daifugo, a run of 5 on 4 5 6"),
        ("en", "in tycoon, a king and a joker on a pair"),
        ("en", "5 6 7, can I play a 9"),
        ("en", "5, 6, 7 on 3, 4, 5"),
        ("en", "in daifugo, 9 on 3, 4, 5"),
        ("en", "in daifugo, 4, 5, 6, 7 on 3, 4, 5"),
        ("en", "in daifugo can I play a spade on a 7 of hearts"),
        ("en", "A heart on a 7, is that ok?"),
        ("fr", "au daifugo je peux jouer à pique sur un 7 de cœur ?"),
        ("es", "en el daifugo, 5 6 7 a corazones sobre 3 4 5"),
        ("en", "in daifugo, 3's on joker"),
        ("en", "in daifugo, 3s on jokers"),
        ("en", "in daifugo, 7h 7d on 5s"),
        ("en", "in daifugo, 7's 7's on 5h 5d"),
        ("en", "in daifugo, 5s 6s 7s on 4s 5s 6s"),
        ("en", "in daifugo, do 3s beat a joker?"),
        ("fr", "au tycoon, 2 joker sur deux rois"),
        ("fr", "dame sur"),
        ("fr", "valet dame 9"),
        ("fr", "un 7 sous un 9"),
        ("fr", "j'en mets deux sur ses deux rois"),
        ("fr", "y a un roi"),
        ("fr", "un 9, non pardon un valet, sur un 10"),
        ("es", "un 8 sobre un 6"),
        ("es", "un as echo yo, un tres echó ella"),
        ("es", "tengo tres reyes pero echo solo uno sobre su caballo"),
        ("es", "hay un rey, luego un 4, ¿puedo echar un 5?"),
    ];
    for (language, text) in questions {
        assert_eq!(reading(language, text), None, "{text}");
    }
}

#[test]
fn a_doubt_names_the_word_and_keeps_the_cards() {
    let Err(QuestionError::Unsure(doubt)) = ask("en", "can I smuggle a 9 on a 7").settle() else { unreachable!() };
    assert_eq!(doubt.kind, DoubtKind::Word("smuggle".to_owned()));
    assert_eq!(doubt.plays.iter().map(ToString::to_string).collect::<Vec<_>>(), ["7", "9"]);
}

#[test]
fn given_rules_hold_unless_the_question_names_another_game() {
    let rules = Some(RuleSet::default().with("equal", "forbidden").unwrap());
    let is_legal = |text| Dispute { rules, ..ask("es", text) }.settle().unwrap().here.is_legal();
    assert!(!is_legal("rey sobre rey") && is_legal("en el culo, rey sobre rey"));
}

#[test]
fn most_of_the_sample_questions_get_a_verdict_and_none_a_wrong_one() {
    let rows = include_str!("../../../tests/questions.tsv").lines().filter(|row| !row.starts_with('#'));
    let verdict =
        |dispute: Dispute<'_>| dispute.settle().ok().map(|answer| (answer.here.is_legal(), answer.here.rule()));
    let (mut answerable, mut answered) = (0, 0);
    for row in rows {
        let [language, game, question, trick, play] = row.split('\t').collect::<Vec<_>>()[..] else { unreachable!() };
        let short = Dispute { on: Some(trick), rules: Game::from_id(game).map(RuleSet::new), ..ask(language, play) };
        let (given, right) = (verdict(ask(language, question)), (play != "-").then(|| verdict(short).unwrap()));
        assert!(given.is_none() || given == right, "{question}");
        answerable += usize::from(right.is_some());
        answered += usize::from(given.is_some());
    }
    assert!(answered * 10 >= answerable * 9 && answerable > 0, "{answered} of {answerable}");
}

fn any_question() -> impl Strategy<Value = String> {
    let word = prop_oneof![
        5 => "[2-9]|10|[JQKA]|a|as|kings|sota|deux|Ao|2=K|77|Ana|Jack|p|out|all pass|joker|JK|5 6 7|comodín",
        5 => "on|sur|sobre|I|je|can|played|pair of|then|and|with|beats|not|the|l'|'s|too|in a row|wild|culo|daifugo|a run|suite|a pair|to|[,/:?=]",
        1 => any::<String>(),
    ];
    prop::collection::vec(word, 0..9).prop_map(|words| words.join(" "))
}

proptest! {
    #![proptest_config(cases(400))]

    #[test]
    fn any_question_gets_a_verdict_or_a_complaint(
        text in any_question(),
        on in prop::option::weighted(0.2, any_question()),
        players in prop::option::weighted(0.2, "[2-9]|Ana,Jack,Bea"),
        language in prop::sample::select(Language::ALL),
    ) {
        thread_local!(static WORDS: Words = Words::new(Language::English));
        let dispute = Dispute { on: on.as_deref(), players: players.as_deref(), ..ask(language.id(), &text) };
        let said = WORDS.with(|words| match dispute.settle() {
            Ok(answer) => words.answer(&answer, &Titles::default(), Detail::Full, "--set").flat(),
            Err(error) => words.question_error(&RuleSet::default(), &error).cause,
        });
        prop_assert!(!said.is_empty());
    }
}
