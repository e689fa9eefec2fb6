//! What only happens with people at a terminal.

use std::time::Duration;

use proptest::prelude::*;

use super::{
    lineup::{BOT_NAMES, DEFAULT_HUMAN},
    *,
};
use crate::{
    cards::{Card, Cards},
    explain::{Block, Language},
    game::{
        Rng,
        tests::nights::{any_table, bare, cases, with_cards},
    },
    prompt::parse,
    record::{Record, Titles},
    render::Screen,
    rules::{Game, RuleSet},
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
        names_bots: true,
        is_for_a_child: false,
        pace: Duration::ZERO,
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
    while game.editor.reports().len() < 4 && !game.is_over() {
        let hint = game.enter("hint").page;
        let advice = match &hint.0[0] {
            Block::Text { text, tone: Tone::Good, .. } => text.split_once(": ").unwrap().1.to_owned(),
            _ => String::new(),
        };
        output.extend(["table", "moves", "why", "try 3 4", "try 2", "score"].map(|line| game.enter(line).page));
        let reply = game.enter(&advice);
        assert!(!reply.is_refused(), "{advice}: {reply:?}");
        output.extend([hint, reply.page]);
        if let Some((seat, asked)) = game.unsuited.clone() {
            // The advice on a gift leaves its suits to the player.
            let (exchange, _) = game.pending_gift().unwrap_or_else(|| panic!("{advice} does not name its suits"));
            let (gift, _) = bots::take_cards(exchange.hand(seat), asked.cards());
            output.push(game.enter(&gift.to_string()).page);
        }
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

/// Alex, who plays alone, in a position with these options.
fn in_position(options: &str, hand: &str, moves: &str) -> Match {
    let mut game = seated(Language::English, Game::Daifugo, "", vec![Bot::Greedy; 2]);
    let hands = format!("{{Alex: {hand}, Bip: 4h 4c 4d, Zork: 6h 6c 6d}}");
    let night = format!(
        "rules: {{{options}, first-lead: youngest}}\nplayers: [Alex, Bip, Zork]\nyoungest: {}\nrounds: [{{position: {hands}, moves: [{moves}]}}]",
        moves.split(' ').next().filter(|name| !name.is_empty()).unwrap_or("Alex")
    );
    game.editor = RecordEditor::new(Record::parse(&night).unwrap());
    game
}

#[test]
fn cards_are_played_with_their_real_suits_and_a_choice_that_matters_is_asked_for() {
    let (daifugo, locked) = ("base: daifugo", "Bip 4h, Zork 6h");
    for (options, hand, moves, lines, text) in [
        (daifugo, "9s 9h Kc", locked, "9", "9 of hearts"),
        (daifugo, "9s 9d Kc", locked, "9", "suit-lock"),
        (daifugo, "9s 9h Kc", "", "9", "“9♥” or “9♠”"),
        (daifugo, "9s 9h Kc", "", "9;s", "9 of spades"),
        (daifugo, "9s 9h Kc", "", "9;9s", "9 of spades"),
        (daifugo, "9s 9h Kc", "", "9;K", "king of clubs"),
        (daifugo, "9s 9h 10s Js Kc", "", "9 10 J", "9♠ 10♠ J♠"),
        (daifugo, "9h 10s Js Kc", "", "9 10 J", "mixed-ranks"),
        ("runs: suited", "9s 9h Kc", "", "9", "You lead"),
        ("runs: suited", "9s 9h 10s Js", "", "9", "The suit matters"),
        ("base: tycoon", "3s 3d Kc", "", "3", "3 of diamonds"),
    ] {
        let mut game = in_position(options, hand, moves);
        let reply = lines.split(';').map(|line| game.enter(line)).last().unwrap();
        assert!(sentences([reply.page.flat(), reply.refusal.flat()]).contains(text), "{hand}, {lines}: {reply:?}");
    }
}

#[test]
fn a_warning_names_the_card_on_which_nobody_may_finish() {
    for (hand, line, text) in [
        ("5s 8h", "5", "only the 8 of hearts"),
        ("5s Joker", "5", "only a joker"),
        ("5s 3s", "5", "only the 3 of spades"),
        ("5s 2s 2h", "5", "only 2s"),
        ("8s 8h", "88", "finishing on an 8"),
        ("9s Joker", "9 Joker", "finishing on a joker"),
        ("5s 3h", "5", "You lead"),
    ] {
        let page = in_position("base: daifugo", hand, "").enter(line).page.flat();
        assert!(page.contains(text), "{hand}: {page}");
    }
}

#[test]
fn a_card_that_was_just_received_is_not_given_back_where_the_rules_say_so() {
    let mut game = seated(Language::English, Game::Daifugo, "", vec![Bot::Greedy; 3]);
    let night = "rules: daifugo\nplayers: [Alex, Bip, Zork, Nano]\nrounds: [order: [Alex, Bip, Zork, Nano]]";
    game.editor = RecordEditor::new(Record::parse(night).unwrap());
    assert!(game.enter("").page.flat().contains("not what you just got"));
    let (exchange, debt) = game.pending_gift().unwrap();
    let (received, dealt) = (exchange.received(debt.from).unwrap().to_string(), exchange.spare(debt).clone());
    assert!(game.enter(&received).is_refused());
    assert!(!game.enter(&format!("{} {}", dealt[0], dealt[1])).is_refused() && game.exchange.is_none());
}

proptest! {
    #![proptest_config(cases(12))]

    #[test]
    fn a_night_under_any_rules_is_played_to_its_end_by_whoever_holds_each_hand(table in any_table(), seed in any::<u64>()) {
        let (humans, bots) = (parse::new_names("Papa,Léa"), vec![Bot::Random; table.players - 2]);
        // Short rounds meet the same rules, and sooner.
        let rules = table.rules.with("deal", &table.rules.hand_size(table.players).0.min(6).to_string()).unwrap();
        let lineup =
            Lineup { rules, titles: Titles::default(), humans, bots, seed, cards: None, rounds: Some(2), open: true, names_bots: true, is_for_a_child: false, pace: Duration::ZERO };
        let mut game = Match::new(Rc::new(Words::new(Language::English)), Box::new(NoStorage), lineup, false).unwrap();
        let mut rng = Rng::new(seed);
        game.welcome();
        while !game.is_over() {
            // Only ranks are typed, so the suits have to come from the hand.
            let ranks = |cards: &[Card]| cards.iter().map(|&card| bare(card)).collect::<Cards>();
            let line = match (game.pending_gift(), game.in_play().zip(game.decider())) {
                _ if game.risky.is_some() => "yes".to_owned(),
                (Some((exchange, debt)), _) => ranks(&exchange.spare(debt)[..debt.count.into()]).to_string(),
                (None, Some(((_, _, referee), seat))) => {
                    let choices = bots::choices(&referee, seat);
                    let made = referee.round.move_for(&rules, seat, choices.nth(rng.below(choices.len() as usize) as u32));
                    with_cards(&made, ranks(made.cards()).iter().copied()).to_string()
                }
                (None, None) => String::new(),
            };
            prop_assert!(["Papa", "Léa", "Enter to deal"].contains(&game.prompt().as_str()));
            let reply = game.enter(&line);
            prop_assert!(!reply.is_refused(), "{line}: {}\n{}", reply.refusal.flat(), game.editor.record().text);
        }
        let record = game.editor.record();
        prop_assert!(record.replay().all(|report| report.notices.is_empty() && report.has_ended()), "{}", record.text);
    }
}

fn alone(game: Game, bots: usize, seed: u64) -> Match {
    let rules = RuleSet::new(game).with("max-players", "12").unwrap();
    let lineup =
        Lineup { rules, bots: vec![Bot::Greedy; bots], seed, cards: None, humans: Vec::new(), ..family().lineup };
    Match::new(Rc::new(Words::new(Language::French)), Box::new(NoStorage), lineup, true).unwrap()
}

/// Makes the worst of every turn, with the strongest single card, and gives all that was said up to the round's end.
fn play_badly(game: &mut Match, mut watch: impl FnMut(&Match)) -> String {
    let mut said = String::new();
    while !game.editor.is_between_rounds() {
        watch(game);
        let lines = "A K Q J 10 9 8 7 6 5 4 3 2 Ah p".split(' ');
        said += &lines.map(|line| game.enter(line)).find(|reply| !reply.is_refused()).unwrap().page.flat();
        said += &if game.risky.is_some() { game.enter("oui").page.flat() } else { String::new() };
    }
    said
}

#[test]
fn each_turn_shows_the_whole_table_on_one_screen_and_none_is_a_forced_pass() {
    let mut said = String::new();
    for (game, bots) in [(Game::President, 2), (Game::President, 5), (Game::Culo, 3), (Game::President, 11)] {
        let mut game = alone(game, bots, 1);
        game.welcome();
        said += &play_badly(&mut game, |game| {
            let screen = anstream::adapter::strip_str(&Screen::new(Some(80)).page(&game.screen())).to_string();
            assert!(screen.lines().count() < 24 && screen.lines().all(|line| line.chars().count() <= 80), "{screen}");
            assert!(BOT_NAMES[..bots].iter().all(|name| screen.contains(name)) && screen.contains("^^"), "{screen}");
        });
    }
    assert!(said.contains("Tu n’as rien à jouer."), "{said}");
}

#[test]
fn after_a_round_the_coach_names_a_slip_and_retry_goes_back_to_it() {
    let mut game = alone(Game::President, 3, 1);
    game.lineup.cards = Some(6);
    game.welcome();
    assert!(game.enter("analyser").is_refused() && game.enter("rejouer").is_refused());
    let said = play_badly(&mut game, |_| ());
    assert!(said.contains("L’erreur la plus coûteuse") && said.contains("rejouer"), "{said}");
    assert!(game.enter("analyser").page.flat().contains("Manche 1\u{a0}: tu pouvais faire"));
    let slip = game.slip.clone().unwrap();
    assert!(shows_cards(&game.enter("rejouer")));
    assert_eq!(game.editor.referee().unwrap().round.top, slip.table.top);
    assert_eq!(Some(game.editor.reports()[0].moments.len()), slip.moment);
}
