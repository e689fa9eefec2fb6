//! What is printed as a move or a gift is read back, in every language.

use itertools::Itertools;

use super::*;
use crate::{
    cards::{Card, Hand, Rank},
    explain::{Language, Words},
    game::{Play, tests::nights::with_cards},
    record::Titles,
    rules::{Game, Named, RuleSet},
};

const SEAT: Seat = Seat::new(0);

/// Two of the names start like an article, and one like a card.
fn at_every_table(check: impl Fn(&Voice<'_>)) {
    for &language in Language::ALL {
        for &game in Game::ALL {
            let (words, rules, titles) = (Words::new(language), RuleSet::new(game), Titles::default());
            check(&Voice { names: vec!["Alex", "Léa", "Elena"], ..Voice::of_rules(&words, &rules, &titles) });
        }
    }
}

fn play(cards: impl IntoIterator<Item = Card>, declared: Option<Rank>) -> Move {
    Move::Play { cards: cards.into_iter().collect(), declared }
}

#[track_caller]
fn reads_back(voice: &Voice<'_>, text: &str, meant: &Move) {
    let sorted =
        |tried: &Move| with_cards(tried, tried.cards().iter().copied().sorted_by_key(|card| card.rank().index()));
    let parsed = own_move(voice, text, SEAT, true, |seat, tried| (seat, sorted(tried)) == (SEAT, sorted(meant)));
    assert_eq!(parsed.map(|parsed| sorted(&parsed.tried)), Ok(sorted(meant)), "{text}");
}

#[test]
fn every_play_that_the_coach_can_advise_reads_back() {
    at_every_table(|voice| {
        reads_back(voice, &say!(voice.words, "hint-pass"), &Move::Pass);
        for rank in voice.rules.ladder.ranks() {
            for (plain, wilds) in (0..=4).flat_map(|plain| (0..=4).map(move |wilds| (plain, wilds))) {
                let cards = [vec![rank.into(); plain], vec![Rank::Two.into(); wilds]].concat();
                let (hand, declared) = (cards.iter().map(|card: &Card| card.rank()), (plain == 0).then_some(rank));
                if plain + wilds == 0 || rank == Rank::Two && wilds > 0 {
                    continue;
                }
                let Ok(made) =
                    Play::readings(voice.rules, false, hand.collect::<Hand>().into(), declared).map(|all| all[0])
                else {
                    continue;
                };
                let (text, meant) = (voice.play_to_make(made), play(cards, declared));
                reads_back(voice, &text, &meant);
                reads_back(voice, &say!(voice.words, "hint-play", play = text), &meant);
                reads_back(voice, &voice.typed(&meant), &meant);
            }
        }
    });
}

#[test]
fn cards_that_are_told_with_their_suits_read_back() {
    at_every_table(|voice| {
        let deck: Vec<_> = voice.rules.deck.cards().collect();
        for &card in &deck {
            reads_back(voice, &voice.card(card), &play([card], None));
            let set: Vec<_> = deck.iter().copied().filter(|other| other.rank() == card.rank()).collect();
            reads_back(voice, &voice.cards(&set), &play(set, None));
        }
    });
}

#[test]
fn every_gift_reads_back() {
    at_every_table(|voice| {
        let ranks = || voice.rules.ladder.ranks();
        let pairs = ranks().flat_map(|one| ranks().map(move |other| vec![one, other]));
        for gift in ranks().map(|rank| vec![rank]).chain(pairs).filter(|gift| *gift != [Rank::GoldenAce; 2]) {
            let hand = gift.iter().copied().collect();
            for text in &[voice.ranks(hand), say!(voice.words, "hint-give", cards = voice.ranks(hand)) + "."] {
                let read = counted_cards(voice, text, Some(gift.len() as u8));
                assert_eq!(read.map(|cards| cards.hand()), Ok(hand), "{text}");
            }
        }
    });
}

#[test]
fn a_phrase_that_contradicts_itself_or_is_no_phrase_is_not_guessed_at() {
    let read = |text| RuleSet::new(Game::Culo).shoe().read_phrase(text).map(|tried| tried.to_string());
    for text in ["a 7 (5)", "a 7 with a wild 2", "a wild 2 as a pair of kings", "7 with 7", "play", "(", "7 ()"] {
        assert_eq!(read(text), None, "{text}");
    }
    for (text, cards) in [("A 7", "A 7"), ("a k", "A K"), ("a 7 7", "A 7 7"), ("a 77", "A 7 7")] {
        assert_eq!(read(text).as_deref(), Some(cards));
    }
}
