//! `record`, driven through a pipe as a script or a hurried recorder would.

#![allow(clippy::unwrap_used, reason = "test helpers")]

mod common;
use std::fs;

use common::{Run, feed, run, text};
use serde_json::{Value, json};

/// A record in a folder of its own.
struct Night(tempfile::TempDir);

impl Night {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn of(yaml: &str) -> Self {
        let night = Self::new();
        fs::write(night.file(), yaml).unwrap();
        night
    }

    fn at_four() -> Self {
        Self::of("players: [Alice, Bruno, Chloé, David]\n")
    }

    fn file(&self) -> String {
        text(&self.0.path().join("night.yaml")).to_owned()
    }

    /// Types entries, with `;` for a line break.
    fn enter(&self, entries: &str) -> Run {
        feed(&["record", &self.file()], &entries.replace(';', "\n"))
    }

    fn yaml(&self) -> String {
        fs::read_to_string(self.file()).unwrap()
    }

    fn report(&self) -> Value {
        run(&["replay", &self.file(), "--format", "json"]).json()
    }

    fn rounds(&self) -> Vec<Value> {
        self.report()["rounds"].as_array().unwrap().clone()
    }

    /// The last round's moves, as "Alice 7 7", with a star on supplied passes.
    fn moves(&self) -> Vec<String> {
        let told = |step: &Value| {
            let star = if step["implied"] == true { "*" } else { "" };
            format!("{} {}{star}", step["player"].as_str().unwrap(), step["move"].as_str().unwrap())
        };
        self.rounds().last().unwrap()["moves"].as_array().unwrap().iter().map(told).collect()
    }
}

/// Three players with one card each to go, and Chloé to be left with a 4.
const ENDGAME: &str = "players: [Alice, Bruno, Chloé]\nrounds:\n  - position: {Alice: 9, Bruno: K, Chloé: 4}\n";

#[test]
fn it_asks_for_the_players_and_the_game_then_starts() {
    let night = Night::new();
    night
        .enter("Ana Bea;Ana, Jean Paul, Carl;poker;culo;ana 4")
        .expect(1, &["Ana leads a 4"])
        .expect_err(1, &["Line 1", "Line 3"]);
    assert!(night.yaml().contains("rules: culo\nplayers: [Ana, Jean Paul, Carl]"));
}

#[test]
fn naming_a_later_player_supplies_the_passes_between() {
    let night = Night::at_four();
    night.enter("al 77 / 88;david KK;all pass").expect(0, &["Chloé passes (supplied)", "David leads"]);
    assert_eq!(night.moves(), ["Alice 7 7", "Bruno 8 8", "Chloé pass*", "David K K", "Alice pass*", "Bruno pass*"]);
}

#[test]
fn an_illegal_move_is_not_applied_unless_kept_or_let_stand() {
    let night = Night::at_four();
    night
        .enter("Alice 9;5 / K;why")
        .expect(1, &["cannot be weaker"])
        .expect_err(1, &["Line 2", "too-low", "was not entered: K"]);
    assert_eq!(night.moves(), ["Alice 9"]);
    night.enter("5;keep;6;stand;7").expect(1, &["let it stand"]);
    assert_eq!(night.moves(), ["Alice 9", "Bruno 5", "Bruno 6", "Chloé 7"]);
    night.enter("stand Alice 8").expect(0, &["not Alice’s turn"]);
    assert_eq!((&night.report()["ok"], night.report()["warnings"].as_array().unwrap().len()), (&json!(true), 2));
}

#[test]
fn a_play_with_nobody_on_turn_asks_who_made_it() {
    let night = Night::at_four();
    night.enter("77;bruno;?;Chloé;9").expect(0, &["Who played a pair of 7s?"]);
    assert_eq!(night.moves(), ["Bruno 7 7", "Chloé 9"]);
    night.enter("?;5;Alice 6").expect_err(1, &["Nobody was named for “5”"]);
}

#[test]
fn an_uneven_deal_asks_who_dealt_and_takes_no_answer() {
    let culo = "rules: culo\nplayers: [Ana, Bea, Carl]\n";
    let night = Night::of(culo);
    night.enter("Ana 4;Carl;5").expect(0, &["Who dealt?"]);
    assert!(night.yaml().contains("extra-card: [Ana]"));
    for script in ["Ana 4;don't know;5", "Ana 4;5"] {
        let night = Night::of(culo);
        night.enter(script).expect(0, &[]);
        assert_eq!(night.moves(), ["Ana 4", "Bea 5"]);
    }
    assert!(!Night::of(culo).enter("order Ana Bea Carl").out.contains("Who dealt"));
}

#[test]
fn a_bare_pass_after_a_skip_says_whom_it_folds() {
    let night = Night::of("rules: culo\nplayers: [Ana, Bea, Carl, Dan]\n");
    night.enter("Ana 5 / 5 / p").expect(0, &["That pass is Dan’s: Carl was skipped"]);
}

#[test]
fn a_messy_night_never_leaves_the_recorder_stuck() {
    let night = Night::at_four();
    let script = "Alice 3;?;Chloé K out;Bruno out;order David Alice;set equal=skips;join Elena after Alice;\
        order Elena Alice Bruno Chloé;David leaves;fix 1 Bruno Chloé David Alice;note we ate / drank;order a b c e";
    night.enter(script).expect(0, &[]);
    let rounds = night.rounds();
    assert_eq!(rounds[0]["order"], json!(["Chloé", "Bruno", "David", "Alice"]));
    assert_eq!(rounds[1]["players"], json!(["Alice", "Elena", "Bruno", "Chloé", "David"]));
    assert_eq!(night.report()["totals"], json!({"Alice": 6, "Bruno": 7, "Chloé": 4, "David": 1, "Elena": 4}));
    assert!(["equal: skips", "scored-as", "we ate / drank"].iter().all(|text| night.yaml().contains(text)));
}

#[test]
fn the_exchange_is_announced_taken_and_audited_live() {
    let night = Night::at_four();
    let script = "order Alice Bruno Chloé David;Bruno gives 3 4;David gives K A;Alice gives 3 4 to David;2";
    night
        .enter(script)
        .expect(1, &["David must give Alice", "David gave K A as their best", "kept-best"])
        .expect_err(1, &["Line 2"]);
    assert_eq!(night.moves(), ["David 2"]);
}

#[test]
fn whole_hands_are_checked_and_a_free_gift_is_waited_for() {
    let night = Night::at_four();
    let hand = "3 4 5 6 7 8 9 10 J Q K A 2";
    let script = format!(
        "order a b c d;Alice has 3 4;Alice has {hand};David has {hand};David gives A 2;5;Alice gives 3 4;55;33;moves"
    );
    night.enter(&script).expect(1, &["David leads a pair of 3s"]).expect_err(1, &["Line 2", "Line 6", "Line 8"]);
    assert_eq!(night.report()["ok"], true);
}

#[test]
fn the_last_card_thrown_down_starts_no_round() {
    for (after, rounds) in
        [("4", 1), ("Chloé 4;order Alice Bruno Chloé", 1), ("5", 2), ("4;4", 2), ("4;p", 2), ("4 / 5", 2)]
    {
        let night = Night::of(ENDGAME);
        night.enter(&format!("Alice 9;K;{after}")).expect(0, &[]);
        assert_eq!(night.rounds().len(), rounds, "{after}");
    }
}

#[test]
fn undo_reaches_across_rounds_and_a_resume_and_redo_does_not() {
    let night = Night::at_four();
    night.enter("Alice 3;Chloé 5;order a b c d;David gives A 2;7");
    let whole = night.yaml();
    night.enter("undo;undo;undo;undo;redo;redo;redo;redo").expect(0, &["Taken back: David: 7"]);
    assert_eq!(night.yaml(), whole);
    night.enter("undo;undo;undo;undo");
    assert_eq!((night.rounds().len(), night.moves()), (1, vec!["Alice 3".to_owned()]));
    night.enter("redo").expect_err(1, &["nothing to put back"]);
}

#[test]
fn a_try_is_not_pinned_on_the_first_seat_while_nobody_is_on_turn() {
    let night = Night::of("players: [Ana, Bea, Carl]\nrounds:\n  - position: {Ana: 3 4, Bea: 7 8, Carl: 9 K}\n");
    night.enter("try 7").expect_err(1, &["Put a name before the cards"]);
    night.enter("try Bea 7").expect(0, &["Bea leads a 7"]);
}

#[test]
fn questions_change_nothing_and_a_typo_gets_the_nearest_command() {
    let night = Night::at_four();
    night.enter("Alice 7;7");
    let before = night.yaml();
    let texts = ["Chloé can play a 7", "only a try", "Known cards", "No round has a result", "2s cut", "redo: "];
    night
        .enter("moves;try 9;table;score;rules;udno;help;judge 5 / 4;quit;9")
        .expect(1, &texts)
        .expect_err(1, &["“undo”"]);
    assert_eq!(night.yaml(), before);
}

#[test]
fn commands_have_french_and_spanish_names() {
    let night = Night::at_four();
    night
        .enter("ordre a b c d;David donne as 2;orden b a c d;deshacer;annuler;suivant;David dame;paso;tous passent")
        .expect(0, &[]);
    assert_eq!(night.moves(), ["David Q", "Alice pass", "Bruno pass*", "Chloé pass*"]);
}

#[test]
fn a_player_may_share_a_name_with_a_command() {
    let night = Night::of("players: [Ana, Vale, Hugo]\n");
    night.enter("Ana 9;Vale 10;h 5;vale").expect(1, &["let it stand"]);
    assert_eq!(night.moves(), ["Ana 9", "Vale 10", "Hugo 5"]);
}

#[test]
fn flags_that_contradict_the_file_are_refused() {
    let night = Night::at_four();
    run(&["record", &night.file(), "--players", "alice,bruno,chloe,david"]).expect(0, &[]);
    run(&["record", &night.file(), "--rules", "culo"]).expect_err(2, &["already holds a night"]);
}

#[test]
fn a_night_of_each_game_typed_at_the_prompt_gives_the_same_scores() {
    for sample in ["scenarios/nights/president.yaml", "scenarios/nights/culo.yaml"] {
        let report = run(&["replay", sample, "--format", "json"]).json();
        let (mut script, mut table) = (Vec::new(), &report["rounds"][0]["players"]);
        let names = |table: &Value| {
            table.as_array().unwrap().iter().map(|name| name.as_str().unwrap()).collect::<Vec<_>>().join(", ")
        };
        let players = names(table);
        for round in report["rounds"].as_array().unwrap() {
            script.push(if round["players"] == *table {
                "next".to_owned()
            } else {
                format!("players {}", names(&round["players"]))
            });
            table = &round["players"];
            for gift in round["exchange"].as_array().unwrap().iter().filter(|gift| gift["cards"].is_string()) {
                script.push(format!("{} gives {}", gift["from"].as_str().unwrap(), gift["cards"].as_str().unwrap()));
            }
            // A hurried recorder types no passes.
            let plays = round["moves"].as_array().unwrap().iter().filter(|step| step["legal"] == true);
            for step in
                plays.filter(|step| step["rule"] != "pass" || step["text"].as_str().unwrap().contains("trick ends"))
            {
                script.push(format!("{}: {}", step["player"].as_str().unwrap(), step["move"].as_str().unwrap()));
            }
        }
        let night = Night::new();
        let game = if sample.contains("culo") { "culo" } else { "president" };
        feed(&["record", &night.file(), "--players", &players, "--rules", game], &script.join("\n")).expect(0, &[]);
        assert_eq!((&night.report()["totals"], &night.report()["ok"]), (&report["totals"], &json!(true)));
    }
}

#[test]
fn a_french_recorder_is_told_once_what_the_letter_c_means() {
    let typed = feed(&["record", &Night::at_four().file(), "--lang", "fr"], "Alice 7c\n8c\n");
    assert_eq!(typed.expect(0, &[]).out.matches("désigne le trèfle").count(), 1, "{}", typed.out);
}

#[test]
fn a_play_that_stands_is_told_with_its_cards() {
    Night::at_four().enter("Alice 5;stand Alice K").expect(0, &["Alice covers the 5 with a king", "let it stand"]);
}

#[test]
fn going_out_between_tricks_does_not_end_the_last_one_again() {
    let typed = Night::at_four().enter("Alice 2;Chloé out");
    assert_eq!(typed.expect(0, &["Next: Alice"]).out.matches("ends the trick").count(), 1, "{}", typed.out);
}

#[test]
fn why_repeats_a_finding() {
    let night = Night::at_four();
    let typed = night.enter("order Alice Bruno Chloé David;David gives K A;Alice gives 3 4;2;why");
    assert_eq!(typed.out.matches("[kept-best]").count(), 2, "{}", typed.out);
    feed(&["replay", &night.file(), "--step", "--round", "2"], "\nwhy\n")
        .out
        .match_indices("[kept-best]")
        .nth(1)
        .unwrap();
}

#[test]
fn the_welcome_does_not_promise_to_save_a_file_that_cannot_be_written() {
    let night = Night::at_four();
    night.enter("").expect(0, &["saved at once"]);
    let mut permissions = fs::metadata(night.file()).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(night.file(), permissions).unwrap();
    assert!(!night.enter("").expect(0, &["is read-only", "“save”"]).out.contains("saved at once"));
}

#[test]
fn words_around_a_pass_or_an_out_are_never_taken_for_cards() {
    let night = Night::at_four();
    let texts = ["Line 3", "“Bruno fini”", "Line 4", "stands alone", "Line 5", "Line 6"];
    night.enter("Alice 5;Bruno 7;Bruno a fini;Chloé a passé;p p;1 as").expect_err(1, &texts);
    assert_eq!(night.moves(), ["Alice 5", "Bruno 7"]);
    night.enter("tout le monde passe;Bruno as fini").expect(0, &["Bruno leads an ace", "no cards left"]);
}

#[test]
fn a_list_of_names_may_end_in_and() {
    for names in ["Ana Bea et Carl", "Ana, Bea y Carl", "Ana, Bea, and Carl", "Ana & Bea & Carl"] {
        let night = Night::new();
        night.enter(&format!("{names};1;order {names};join Dan and Eva before Bea")).expect(0, &[]);
        assert_eq!(night.rounds()[0]["order"], json!(["Ana", "Bea", "Carl"]), "{names}");
        assert_eq!(night.rounds()[1]["players"], json!(["Ana", "Dan", "Eva", "Bea", "Carl"]), "{names}");
    }
    let night = Night::new();
    night.enter("w x y z;1;order w y x z").expect(0, &[]);
    assert_eq!(night.rounds()[0]["order"], json!(["w", "y", "x", "z"]));
}

#[test]
fn no_word_of_a_change_of_table_is_dropped_or_taken_for_a_name() {
    let night = Night::of("players: [Ana, Bea, Carl, Dan, Eva]\nrounds: [{order: [Ana, Bea, Carl, Dan, Eva]}]\n");
    let before = night.yaml();
    let script = "join Paul between Ana and Bea;Ana leaves with Bea;dealer Ana Bea";
    night.enter(script).expect_err(1, &["Line 1", "Line 2", "Line 3"]);
    assert_eq!(night.yaml(), before);
    night.enter("leave Ana and Dan").expect(0, &[]);
    assert_eq!(night.rounds()[1]["players"], json!(["Bea", "Carl", "Eva"]));
}

#[test]
fn a_gift_to_the_wrong_player_is_refused_and_a_second_one_says_what_it_replaces() {
    let night = Night::at_four();
    night.enter("order a b c d;Chloé gives K to Alice").expect_err(1, &["Line 2", "Chloé must give Bruno"]);
    night.enter("David gives 2 A;David gives 5 6").expect(0, &["replaces an ace and a 2"]);
}

#[test]
fn a_second_order_corrects_a_round_that_was_played_to_its_end() {
    let night = Night::of(ENDGAME);
    night.enter("Alice 9;K;order Bruno Alice Chloé").expect(0, &["wrong-order", "“next”"]);
    night.enter("order Alice Bruno Chloé").expect(0, &[]);
    assert_eq!((night.rounds().len(), &night.report()["ok"]), (1, &json!(true)));
    night.enter("next;order c b a;order b c a").expect(0, &[]);
    assert_eq!(night.rounds().len(), 3);
}

#[test]
fn only_plays_that_some_deal_allows_are_offered() {
    Night::at_four().enter("Alice 77;77;moves").expect(0, &["Chloé cannot have anything to play"]);
    Night::at_four().enter("Alice AAA;moves").expect(0, &["Bruno can play three 2s to cut, or pass"]);
}

#[test]
fn a_command_is_suggested_only_if_it_is_close() {
    let night = Night::at_four();
    let refusal = |entry| feed(&["record", &night.file(), "--lang", "fr"], entry).expect(1, &[]).err.clone();
    assert!(refusal("anuler").contains("annuler") && refusal("udno").contains("undo"));
    for far in ["stop", "ppp", "bonjour"] {
        assert!(!refusal(far).contains("Voulais-tu"), "{}", refusal(far));
    }
    assert!(refusal("quitter 5").contains("fermer le programme"));
}

#[test]
fn an_and_that_starts_a_name_is_never_guessed() {
    let night = Night::of("players: [Ana, Bea, Yolanda, André, Eva]\n");
    let before = night.yaml();
    let script = "leave Bea and Eva;order Ana, Bea, André y Eva;leave ,;join before Ana";
    night.enter(script).expect_err(1, &["“and” could also be André", "“y” could also be Yolanda", "Line 3", "Line 4"]);
    assert_eq!(night.yaml(), before);
    night.enter("order Ana, Bea, André, Eva y Yolanda;join Maria del Eva").expect(0, &["and Maria del Eva"]);
}

#[test]
fn a_seated_name_may_hold_an_and() {
    let night = Night::of("players: [Ana, Bea, Tom & Jerry]\nrounds:\n  - order: Ana, Bea, Tom & Jerry\n");
    night.enter("join Tom & Jerry after Ana;order Bea Tom & Jerry Ana").expect(0, &[]);
    assert_eq!(night.rounds()[1]["players"], json!(["Ana", "Tom & Jerry", "Bea"]));
}

#[test]
fn a_hand_that_is_known_but_for_a_gift_is_offered_only_what_it_could_hold() {
    let hand = "hands: {Bea: 3 3 3 3 4 4 4 4 5 5 5 5 6}, exchange: {Bea: 3}, moves: [Dan 7 7 7, Ana pass]";
    let night = format!("players: [Ana, Bea, Carl, Dan]\nrounds: [{{order: [Ana, Bea, Carl, Dan]}}, {{{hand}}}]\n");
    Night::of(&night).enter("moves").expect(0, &["Bea cannot have anything to play"]);
}

#[test]
fn a_change_of_rules_or_table_does_not_make_the_order_a_second_round() {
    for (script, scored) in [
        ("set equal=skips;order a b c", 1),
        ("join Eve;order a b c", 1),
        ("join Eve;order e a b c", 2),
        ("set equal=skips;next;order a b c", 2),
    ] {
        let night = Night::of(ENDGAME);
        night.enter(&format!("Alice 9;K;{script}")).expect(0, &[]);
        assert_eq!(night.rounds().iter().filter(|round| round["order"].is_array()).count(), scored, "{script}");
    }
}

#[test]
fn nothing_is_entered_or_dropped_without_a_word() {
    Night::at_four().enter("Alice 5;David 3;keep").expect(1, &["Bruno passes (supplied)"]);
    Night::at_four().enter("Alice 5;5;skip;Chloé sale").expect_err(1, &["Line 3", "Line 4"]);
    Night::at_four().enter("Alice 5;?;Bruno 2;David 3;keep;Bruno out").expect(1, &["finished on a 2"]);
    // Had Bruno gone out, this try would have been a legal lead.
    Night::at_four().enter("Alice 5;?;Bruno 2;Chloé 3;keep;Bruno out").expect(1, &["kept as a note"]);
    feed(&["record", "-", "--players", "Ana,Bea,Carl"], "").expect_err(2, &["“-”"]);
}

#[test]
fn a_script_is_told_which_round_took_an_order() {
    let night = Night::of(ENDGAME);
    night.enter("Alice 9;K;order Alice Bruno Chloé").expect(0, &["the result of round 1"]);
    assert_eq!(night.rounds().len(), 1);
}

#[test]
fn a_script_keeps_cards_over_an_initial_and_is_told_so() {
    let night = Night::of("players: [Ana, Bea, Raphaël]\n");
    night.enter("Ana 99;r r").expect(0, &["“r r” was read as “Bea: K K”, not as “Raphaël: K”"]);
    night.enter("r 2").expect_err(1, &["mixed-ranks", "For a play by Raphaël"]);
    assert_eq!(night.moves(), ["Ana 9 9", "Bea K K"]);
}

#[test]
fn moves_and_gifts_are_taken_as_the_coach_words_them() {
    let night = Night::of("players: [Eva, Bruno, Chloé, David]\n");
    night.enter("order e b c d;David gives a king and a 2;Eva gives 7 and a 10;a 9;Eva plays a 10.").expect(0, &[]);
    assert_eq!(night.moves(), ["David 9", "Eva 10"]);
    assert!(night.yaml().contains("Eva: 7 10"), "{}", night.yaml());
}

#[test]
fn the_rest_of_a_line_is_never_dropped_without_a_word() {
    Night::at_four().enter("77 / Bruno 88 / 99").expect_err(1, &["Nobody was named", "was not entered: 99"]);
}

#[test]
fn undo_after_a_resume_takes_back_one_entry_and_names_it() {
    let entries = [
        ("order a b c d", "order Alice, Bruno, Chloé, David"),
        ("set equal=skips", "set equal=skips"),
        ("set revolution=true", "set revolution=true"),
        ("leave Bruno", "Bruno leaves"),
        ("join Eve after Alice", "Eve joins"),
        ("note new deck", "note new deck"),
        ("David has 3 4 5 6 7 8 9 10 J Q K A 2", "David has 3 4 5 6 7 8 9 10 J Q K A 2"),
        ("David gives A 2", "David gives A 2"),
    ];
    let night = Night::at_four();
    let blank = night.report();
    for (entry, _) in entries {
        night.enter(entry).expect(0, &[]);
    }
    let mut named: Vec<_> = entries.iter().map(|(_, named)| format!("Taken back: {named}\n")).collect();
    while let Some(line) = night.enter("undo").out.lines().find(|line| line.contains("Taken back")) {
        let place = named.iter().position(|name| name.trim() == line.trim()).expect(line);
        named.remove(place);
    }
    assert_eq!((named, night.report()), (Vec::new(), blank));
}

#[test]
fn undo_after_a_resume_speaks_the_language_of_the_prompt() {
    let night = Night::at_four();
    night.enter("Alice 9;5;keep;all pass;note bien joué;?;Bruno out;next");
    let undone = feed(&["record", &night.file(), "--lang", "fr"], &"annuler\n".repeat(7)).out;
    let named: Vec<_> = undone.lines().filter_map(|line| line.strip_prefix("  Annulé\u{a0}: ")).collect();
    let entries = ["Bruno fini", "?", "note bien joué", "tous passent", "garder Bruno: 5", "Alice: 9"];
    assert_eq!((named[0], &named[1..]), ("le début de la manche 2", &entries[..]));
}

#[test]
fn undo_takes_a_position_apart_from_its_note_and_says_so() {
    let night = Night::of(&format!("{ENDGAME}    note: a close one\n"));
    night.enter("undo").expect(0, &["Taken back: note a close one"]);
    assert!(night.yaml().contains("position"));
    night.enter("undo;redo").expect(0, &["Taken back: the position, with all its hands (Alice 9, Bruno K, Chloé 4)"]);
    assert!(night.yaml().contains("position"));
}

#[test]
fn a_finding_and_a_resumed_fault_are_told_without_a_file_or_a_line() {
    for (language, words) in [("en", ["file", "line", "the record"]), ("fr", ["fichier", "ligne", "youngest"])] {
        let night = Night::at_four();
        let script = "hint\norder a b c d\nDavid gives K A\nAlice gives 3 4\n2\nhint\nfix 9 a b c d\n";
        let finding = feed(&["record", &night.file(), "--lang", language], script);
        let faulty = Night::of("players: [Ana, Bea, Carl]\nrounds:\n  - moves: [Ana 9, Bea 5]\n");
        let resumed = feed(&["record", &faulty.file(), "--lang", language], "").out;
        // A script is told which of its own lines was refused.
        let refusals = finding.err.lines().map(|line| line.split_once(": ").map_or(line, |(_, text)| text));
        let said = [finding.out, resumed, refusals.collect()].concat().to_lowercase();
        assert!(said.contains("[kept-best]") && said.contains("[too-low]"), "{said}");
        assert!(words.iter().all(|word| !said.contains(word)), "{said}");
    }
}

impl Night {
    /// Each round's playing order, as initials.
    fn seats(&self) -> Vec<String> {
        let initials = |round: &Value| {
            round["players"].as_array().unwrap().iter().map(|name| &name.as_str().unwrap()[..1]).collect()
        };
        self.rounds().iter().map(initials).collect()
    }
}

#[test]
fn a_play_that_needs_a_house_rule_is_offered_it_and_then_recorded() {
    for (entries, offer, last) in [
        ("Alice 5;Joker", "jokers=2", "Bruno Joker"),
        ("Alice 55;Chloé 7 Joker", "jokers=2", "Chloé 7 Joker"),
        ("Alice 55;Joker", "jokers=2 joker=beats-all", "Bruno Joker"),
        ("5 6 7;Bruno", "runs=any", "Bruno 5 6 7"),
        ("Alice 5h 6h 7h", "runs=suited", "Alice 5♥ 6♥ 7♥"),
        ("Alice 5 Joker 7", "jokers=2 runs=any", "Alice 5 Joker 7"),
    ] {
        let night = Night::at_four();
        night.enter(&format!("{entries};yes")).expect_err(1, &[&format!("that sets {offer},")]);
        assert_eq!(night.moves().last().unwrap(), last, "{entries}");
        run(&["check", &night.file()]).expect(0, &[]);
    }
}

#[test]
fn an_offer_swallows_no_line_and_is_made_only_where_it_helps() {
    let night = Night::at_four();
    night.enter("Alice 5;Joker;6;Joker;no;7").expect(1, &["The rules stay as they are"]);
    assert_eq!(night.moves(), ["Alice 5", "Bruno 6", "Chloé 7"]);
    assert!(!night.yaml().contains("jokers"));
    for entries in ["Alice 5 6 9", "Alice 5;6 7 8", "Alice 5h;5h"] {
        assert!(!Night::at_four().enter(entries).expect(1, &[]).err.contains("“yes”"), "{entries}");
    }
}

#[test]
fn a_table_of_any_size_is_offered_the_options_that_it_needs() {
    let night = Night::new();
    let offers = ["max-players=10", "packs=2"];
    night.enter("Al Bo Cy Di Ed Flo Gus Hal Ida Jo;yes;1;Al: 5h;5h;yes").expect_err(1, &offers);
    assert_eq!(night.moves(), ["Al 5♥", "Bo 5♥"]);
    night.enter("order Al Bo Cy Di Ed Flo Gus Hal Ida Jo;set scum;yes;join Max;yes").expect(1, &["Scum"]);
    assert_eq!(night.seats()[1], "ABCDEMFGHIJ");
    let night = Night::of("players: [Alice, Bruno, Chloé]\n");
    night.enter("leave Chloé;oui;order Bruno").expect_err(1, &["min-players=2"]);
    assert_eq!(night.seats(), ["AB"]);
}

#[test]
fn too_few_cards_to_deal_are_refused_with_the_cause_but_a_result_is_taken() {
    let night = Night::of("rules: {deal: 14}\nplayers: [Alice, Bruno, Chloé, David]\n");
    for entry in ["Alice 5", "Alice has 5 6", "?"] {
        night.enter(entry).expect_err(1, &["52 cards are too few to deal 14"]);
    }
    night.enter("order Alice Bruno Chloé David").expect(0, &[]);
    night.enter("David 5;yes");
    assert_eq!(night.moves(), ["David 5"]);
}

#[test]
fn seats_follow_the_results_through_every_correction() {
    let start = "order Chloé Alice David Bruno";
    for (entries, seats) in [
        ("next", "CADB"),
        ("undo;order David Bruno Alice Chloé;next", "DBAC"),
        ("next;undo;fix 1 David Bruno Alice Chloé;next", "DBAC"),
        ("Chloé 5;fix 1 David Bruno Alice Chloé", "CADB"),
        ("join Elena", "CAEDB"),
        ("join Elena after Bruno", "CADBE"),
        ("join Elena;undo;next", "CADB"),
        ("leave Alice", "CDB"),
        ("players Alice Bruno Chloé David", "ABCD"),
        ("players Alice Bruno Chloé David;order Bruno Alice Chloé;next", "BACD"),
        ("set seating=fixed", "ABCD"),
        ("set seating=by-rank-reversed", "BDAC"),
        ("set seating=by-rank-reversed;undo;next", "CADB"),
        ("Chloé 5;set seating=fixed;6", "CADB"),
        ("next;next", "CADB"),
    ] {
        // All at once, then with the night resumed for each entry.
        for is_resumed in [false, true] {
            let night = Night::of("rules: scum\nplayers: [Alice, Bruno, Chloé, David]\n");
            night.enter(start).expect(0, &["Chloé, Alice, David and Bruno"]);
            entries.split(if is_resumed { ';' } else { '#' }).for_each(|entry| _ = night.enter(entry).expect(0, &[]));
            assert_eq!(night.seats().last().unwrap(), seats, "{entries}");
            run(&["check", &night.file()]).expect(0, &[]);
        }
    }
}

#[test]
fn names_keep_their_players_where_the_seats_change_after_a_presumed_end() {
    let night = Night::of("rules: {base: scum, pass: folds}\nplayers: [Ann, Bob, Cy]\n");
    let bob = "Bob 4444;all pass;Bob 5555;all pass;Bob 6666;all pass;Bob 7777;all pass;Bob 8";
    night.enter(&format!("Cy out;{bob};Ann gives A;Cy gives 3;Cy 9;10")).expect(0, &[]);
    assert_eq!(
        (night.seats(), night.moves()),
        (vec!["ABC".into(), "CBA".into()], vec!["Cy 9".into(), "Bob 10".into()])
    );
}

#[test]
fn the_president_falls_and_the_match_has_a_winner_but_later_rounds_still_score() {
    let night = Night::of("rules: {downfall: true, match-ends: 2 rounds}\nplayers: [Alice, Bruno, Chloé, David]\n");
    night.enter("order Alice Bruno Chloé David;David 5;Bruno 9 out").expect(0, &["Alice falls"]);
    let ended = night.enter("order Chloé David");
    assert_eq!(ended.expect(0, &[]).out.matches("Bruno wins").count(), 1, "{}", ended.out);
    assert!(!ended.out.rsplit_once("Round 2:").unwrap().1.contains("owes"), "{}", ended.out);
    assert_eq!(night.enter("").out.matches("Bruno wins").count(), 1);
    night.enter("fix 1 Chloé Alice David Bruno").expect(0, &["Chloé wins"]);
    night.enter("order David Alice Bruno Chloé").expect(0, &["Round 3: David"]);
}

#[test]
fn an_owner_who_leads_again_has_passed_too_where_a_trick_waits_for_that() {
    let night = Night::of("rules: {trick-ends: all-passed}\nplayers: [Alice, Bruno, Chloé]\n");
    night.enter("Alice 9;Alice 4").expect(0, &[]);
    assert_eq!(night.moves(), ["Alice 9", "Bruno pass*", "Chloé pass*", "Alice pass*", "Alice 4"]);
    night.enter("Alice 6;Bruno 7").expect(0, &[]);
}

#[test]
fn a_night_of_each_game_is_played_then_recorded_without_suits_and_scores_the_same() {
    let ten = "--set packs=2 --set max-players=10 --bots 9";
    for table in ["--rules scum", "--rules daifugo", "--rules tycoon", "--set jokers=2", ten] {
        let (played, recorded) = (Night::new(), Night::new());
        let (file, flags): (_, Vec<_>) = (played.file(), table.split(' ').collect());
        let bots: &[&str] = if table == ten { &[] } else { &["--bots", "greedy"] };
        let turn = "3 4 5 6 7 8 9 10 J Q K A 2 Joker pass ".replace(' ', "\nyes\n") + "\n";
        let short = ["--set", "deal=5", "--set", "exchange=one", "--rounds", "2"];
        feed(&[&["play", "--seed", "2", "--save", &file], &short[..], bots, &flags].concat(), &turn.repeat(60));
        run(&["check", &file]).expect(0, &[]);
        fs::write(recorded.file(), played.yaml().split_once("rounds:").unwrap().0).unwrap();
        for round in played.rounds() {
            let steps = round["moves"].as_array().unwrap().iter();
            let typed =
                |step: &Value| format!("{}: {};", step["player"].as_str().unwrap(), step["move"].as_str().unwrap());
            let entries = steps.map(typed).collect::<String>().replace(['♥', '♣', '♠', '♦'], "");
            let order: Vec<_> = round["order"].as_array().unwrap().iter().map(|name| name.as_str().unwrap()).collect();
            recorded.enter(&format!("next;{entries}order {}", order.join(" "))).expect(0, &[]);
        }
        run(&["check", &recorded.file()]).expect(0, &[]);
        assert_eq!((recorded.seats().len(), recorded.seats()), (2, played.seats()), "{table}");
        assert_eq!(recorded.report()["totals"], played.report()["totals"], "{table}");
    }
}
