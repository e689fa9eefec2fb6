//! What only happens with people at a terminal.

use super::*;
use crate::{
    explain::{Block, Language},
    prompt::parse,
    record::Record,
    rules::Game,
};

/// A night that has no file.
struct NoStorage;

impl Storage for NoStorage {
    fn open(&mut self, _: &str) -> Result<Option<Record>, UserError> {
        Ok(None)
    }

    fn check_writable(&mut self) -> Result<(), UserError> {
        Ok(())
    }

    fn save(&mut self, _: &str) -> Result<(), UserError> {
        Ok(())
    }

    fn save_as(&mut self, _: &str, _: &str) -> Result<(), UserError> {
        Ok(())
    }

    fn path(&self) -> Option<&str> {
        None
    }

    fn exists(&self, _: &str) -> bool {
        false
    }
}

/// Three people with three hidden cards each, so that one of them chooses a gift in round 2.
fn family() -> Match {
    seated(Language::English, Game::President, "Papa,Léa,Mona", Vec::new())
}

fn seated(language: Language, game: Game, humans: &str, bots: Vec<Bot>) -> Match {
    let lineup = Lineup {
        rules: RuleSet::new(game),
        titles: Titles::default(),
        humans: parse::new_names(humans),
        bots,
        seed: 4,
        cards: Some(3),
        rounds: None,
        open: false,
    };
    let mut game = Match::new(Rc::new(Words::new(language)), Box::new(NoStorage), lineup, true).unwrap();
    game.welcome();
    game
}

fn shows_cards(reply: &Reply) -> bool {
    reply.page.0.iter().any(|block| matches!(block, Block::Cards(_)))
}

/// Looks at the cards, and makes the first move that is taken.
fn take_a_turn(game: &mut Match) {
    game.enter("");
    "2 3 4 5 6 7 8 9 10 J Q K A p".split(' ').find(|line| !game.enter(line).is_refused()).unwrap();
    if game.risky.is_some() {
        game.enter("yes");
    }
}

fn play_the_round(game: &mut Match) {
    while !game.editor.is_between_rounds() {
        take_a_turn(game);
    }
}

#[test]
fn nothing_is_played_or_given_away_before_the_screen_has_changed_hands() {
    let mut game = family();
    take_a_turn(&mut game);
    let text = game.editor.record().text.clone();
    for line in ["p", "3", "hint", "moves", "table", "try 3", "score"] {
        let reply = game.enter(line);
        assert!(game.next_viewer().is_some() && !shows_cards(&reply), "{line}");
        assert!(line == "score" || reply.refusal.flat().contains("nobody else is looking"), "{line}: {reply:?}");
    }
    assert_eq!(game.editor.record().text, text);
    assert!(shows_cards(&game.enter("")));
}

#[test]
fn a_new_deal_is_not_shown_to_all_who_were_reading_the_scores() {
    let mut game = family();
    play_the_round(&mut game);
    for player in (0..3).map(Player) {
        (game.viewer, game.exchange) = (Some(player), None);
        assert!(!shows_cards(&game.enter("")));
    }
}

#[test]
fn undo_during_the_exchange_takes_back_the_deal_and_leaves_the_last_round_alone() {
    let mut game = family();
    play_the_round(&mut game);
    let text = game.editor.record().text.clone();
    game.enter("");
    assert!(game.exchange.is_some());
    assert!(game.enter("undo").page.flat().starts_with("Taken back: Round 2"));
    assert_eq!(game.editor.record().text, text);
}

#[test]
fn leaving_a_night_that_is_not_saved_takes_a_second_quit() {
    assert_eq!(family().enter("quit").flow, Flow::Quit);
    let mut game = family();
    take_a_turn(&mut game);
    let first = game.enter("quit");
    assert!(first.flow == Flow::Continue && first.page.flat().contains("“save”"), "{first:?}");
    assert_eq!(game.enter("quit").flow, Flow::Quit);
}

#[test]
fn undo_at_a_hand_over_does_not_show_the_last_players_cards() {
    let mut game = family();
    take_a_turn(&mut game);
    assert!(!shows_cards(&game.enter("undo")));
}

/// Plays alone against bots by typing the coach's advice, word for word. Returns all the output.
fn follow_the_coach(language: Language, game: Game) -> (Match, String) {
    let (mut game, mut output) = (seated(language, game, "", vec![Bot::Greedy; 3]), Vec::new());
    while game.editor.reports().len() < 4 {
        let hint = game.enter("hint").page;
        let advice = match &hint.0[0] {
            Block::Text { text, tone: Tone::Good, .. } => text.split_once(": ").unwrap().1.to_owned(),
            _ => String::new(),
        };
        output.extend(["table", "moves", "why", "try 3 4", "try 2", "score"].map(|line| game.enter(line).page));
        let reply = game.enter(&advice);
        assert!(!reply.is_refused(), "{advice}: {reply:?}");
        output.extend([hint, reply.page]);
        if game.risky.is_some() {
            output.push(game.enter("yes").page);
        }
    }
    (game, format!("{output:?}"))
}

#[test]
fn a_lone_player_is_never_named_and_can_type_the_advice_as_it_stands() {
    for &language in Language::ALL {
        for &game in Game::ALL {
            let (_, output) = follow_the_coach(language, game);
            assert!(!output.contains(DEFAULT_HUMAN), "{output}");
            assert!([": You ", ": Tu ", ": Tienes "].iter().all(|start| !output.contains(start)), "{output}");
        }
    }
}

#[test]
fn a_saved_night_names_the_lone_player() {
    let (game, _) = follow_the_coach(Language::English, Game::President);
    let gifts = game.editor.record().rounds[1].note.clone().unwrap();
    assert!(gifts.contains("Alex owes") && gifts.contains("owes Alex"), "{gifts}");
}

#[test]
fn a_phrase_that_could_be_two_legal_moves_is_not_guessed_at() {
    let mut game = seated(Language::English, Game::Culo, "", vec![Bot::Greedy; 2]);
    let night = "rules: culo\nplayers: [Alex, Bip, Zork]\nrounds:\n  - position: {Alex: A 2 5 Ao, Bip: 4 4, Zork: 6 6}\n    moves: [Alex Ao]";
    game.editor = RecordEditor::new(Record::parse(night).unwrap());
    assert!(game.enter("a 2").refusal.flat().ends_with("Type the one that you mean: “1 2” or “2”."));
    game.is_interactive = false;
    assert!(game.enter("a 2").page.flat().contains("a pair of aces"));
}
