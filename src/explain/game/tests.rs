//! Under any rules and in any language, every move has words, and every play that is said reads back.
//!
//! A message that is missing from English, or that lacks an argument, fails a debug assertion as it is said.

use proptest::prelude::*;

use crate::{
    cards::{Card, Move, Rank},
    explain::{Audience, Block, Language, Story, Voice, Words},
    game::{
        Attempt, Event, Held, Legal, MoveList, Referee, Rng, Seat,
        tests::nights::{PlayedNight, any_night, bare, cases},
    },
    record::{
        Titles,
        honest_nights::{any_habits, written},
    },
    rules::{Game, Named, RuleSet},
    season::NightScores,
};

const NAMES: [&str; 12] = ["Ana", "Bruno", "Chloé", "Inés", "Ugo", "Flo", "Gus", "Hugo", "Lola", "Max", "Noé", "Pia"];

/// Shows each position of a night to a voice in each language. One of them speaks to the first player.
fn at_every_position(night: &PlayedNight, mut check: impl FnMut(&Voice<'_>, &Referee)) {
    let titles = Titles::default();
    for &language in Language::ALL {
        let you = (night.seed % 3 == language as u64).then(|| NAMES[0].to_owned());
        let words = Words::new(language).addressed_to(Audience { you, ..Audience::default() });
        let voice = Voice { names: NAMES[..night.players].to_vec(), ..Voice::of_rules(&words, &night.rules, &titles) };
        for round in &night.rounds {
            round.watch(night.rules, |referee| check(&voice, referee));
        }
    }
}

/// A few cards that are near each other in a hand, now and then with a stranger or a declaration.
fn any_try(referee: &Referee, seat: Seat, rng: &mut Rng) -> Move {
    let hand = referee.sure_cards(seat);
    let mut cards: Vec<Card> = hand.iter().copied().skip(rng.below(hand.len().max(1))).take(1 + rng.below(4)).collect();
    let mut any_rank = || Rank::ALL[rng.below(Rank::COUNT)];
    let (stranger, declared) = (referee.rules.shoe().any(any_rank()), any_rank());
    cards.extend(hand.last().filter(|_| rng.below(4) == 0));
    cards.extend((cards.is_empty() || rng.below(10) == 0).then_some(stranger));
    let cards = cards.into_iter().map(|card| if rng.below(8) == 0 { bare(card) } else { card }).collect();
    Move::Play { cards, declared: (rng.below(6) == 0).then_some(declared) }
}

#[track_caller]
fn assert_said(text: &str) {
    let has_a_hole = ["  ", " .", " ,", "()", "{", "“”"].iter().any(|hole| text.contains(hole));
    assert!(!text.is_empty() && !has_a_hole, "{text:?}");
}

proptest! {
    #![proptest_config(cases(40))]

    #[test]
    fn every_move_that_is_tried_has_its_explanation(night in any_night(2)) {
        let mut rng = Rng::new(night.seed);
        at_every_position(&night, |voice, referee| {
            let round = &referee.round;
            let seat = round.turn.unwrap_or(Seat::new(rng.below(night.players)));
            let step = referee.clone().step(seat, &any_try(referee, seat, &mut rng), Attempt::default());
            if let Some(refusal) = voice.refusal(&step) {
                assert_said(&refusal.headline);
                let needs_a_reason = step.verdict.0.is_err_and(|fault| fault.poor_answer().is_some());
                assert!(!needs_a_reason || !refusal.reason.is_empty(), "{}", refusal.headline);
            }
            let unseen = voice.options(round, seat, Held::Among(night.rules.all_cards));
            [voice.step(&step), voice.status(1, round), voice.whose_turn(round), unseen].iter().for_each(|it| assert_said(it));
        });
    }

    #[test]
    fn every_legal_play_reads_back_as_it_is_said(night in any_night(1)) {
        let mut rng = Rng::new(night.seed);
        at_every_position(&night, |voice, referee| {
            let (rules, round) = (&referee.rules, &referee.round);
            let Some((seat, hand)) = round.turn.and_then(|seat| Some((seat, referee.known_hand(seat)?))) else { return };
            let choices = MoveList::of(round, rules, seat, hand);
            let Some(play) = choices.nth(rng.below(choices.len() as usize) as u32) else { return };
            // Beside other aces, the golden one is just called an ace.
            if voice.master_is_golden() && play.count > 1 && play.cards.count(Rank::GoldenAce) > 0 {
                return;
            }
            let said = voice.play_to_make_in(round, seat, play);
            let verdict = rules.shoe().read_phrase(&said).map(|read| referee.judge(seat, &read).0);
            let meant = referee.judge(seat, &round.move_for(rules, seat, Some(play))).0;
            assert!(matches!(meant, Ok(Legal::Play(..))) && verdict == Some(meant), "{said}: {verdict:?}");
        });
    }

    #[test]
    fn every_event_of_a_night_is_told(night in any_night(2), habits in any_habits()) {
        let record = written(&night, habits);
        for &language in Language::ALL {
            let words = Words::new(language);
            for report in record.replay() {
                let story = Story::new(&words, &record, &report);
                assert_said(&story.page().flat());
                for step in report.steps() {
                    let told = |event: Event| story.voice.some_consequences(step, |&other| other == event);
                    step.events().into_iter().for_each(|event| assert_said(&told(event)));
                }
            }
            assert_said(&words.score_sheet(&record, &NightScores::of(&record, String::new())).flat());
        }
    }
}

#[test]
fn runs_and_jokers_are_read_as_players_say_them() {
    let read = |game, text| {
        let shoe = RuleSet::new(game).with("jokers", "2").unwrap().shoe();
        shoe.read_phrase(text).map(|tried| tried.to_string())
    };
    for (text, meant) in [
        ("suite 5 6 7", "5 6 7"),
        ("la escalera 5 6 7", "5 6 7"),
        ("play a run of 5 6 7 (5 Joker 7)", "5 Joker 7=6"),
        ("a joker", "Joker"),
        ("a king (using a joker)", "Joker=K"),
        ("a pair of 7s (using a joker)", "7 Joker"),
        ("un brelan de 7 avec un 2 et un joker", "7 2 Joker"),
        ("una pareja de sietes con un comodín", "7 Joker"),
    ] {
        assert_eq!(read(Game::President, text).as_deref(), Some(meant), "{text}");
    }
    assert_eq!(read(Game::Culo, "una pareja de sietes con un comodín").as_deref(), Some("7 2"));
    for text in ["run 7 7 7", "suite 6 joker joker", "a run of 5 6", "a run of 5 6 7 (5 6 8)", "a 7 (Joker)", "run"] {
        assert_eq!(read(Game::President, text), None, "{text}");
    }
}

#[test]
fn under_a_lock_only_the_cards_of_its_suit_are_marked_as_playable() {
    let (words, titles, rules) = (Words::new(Language::English), Titles::default(), RuleSet::new(Game::Daifugo));
    let mut referee = Referee::new(rules, 4).unwrap();
    for (seat, made) in ["4♠", "5♠"].into_iter().enumerate() {
        referee.play(seat, &rules.read_move(made).unwrap()).unwrap();
    }
    let hand = rules.read_cards("3♠ 9♥ 9♠ Joker").unwrap();
    let fan = Voice::of_rules(&words, &rules, &titles).fan(&referee.round, &hand, referee.round.turn);
    assert!(matches!(fan, Block::Cards(fan) if fan.cards.iter().map(|card| card.1).eq([false, false, true, true])));
}
