//! The disputes that people really have.

mod common;
use common::run;
use serde_json::json;

/// The rule, who is next, and the exit status.
fn verdict(arguments: &[&str]) -> (String, String, i32) {
    let run = run(&[&["judge", "--format", "json"], arguments].concat());
    let field = |name: &str| run.json()[name].as_str().unwrap_or("-").to_owned();
    assert_eq!(run.json()["legal"], run.status == 0);
    (field("rule"), field("next"), run.status)
}

#[test]
fn the_usual_disputes_are_settled() {
    let cases: &[(&[&str], &str, &str, i32)] = &[
        (&["--on", "7 7", "2"], "wrong-count", "P2", 1),
        (&["--on", "7 7", "2", "2"], "cut", "P2", 0),
        (&["--on", "7 / 7", "2"], "or-nothing", "P3", 1),
        (&["--on", "Ana 5 / Bea pass / Carl 9 / Ana J", "Bea K"], "folded", "Carl", 1),
        (&["--on", "Ana 5 / Bea pass / Carl 9 out / Ana pass"], "pass", "Ana", 0),
        (&["--on", "Ana 5 / Bea 6 / Carl 9 out", "Ana K"], "higher", "Bea", 0),
        (&["--on", "Ana 5 / Bea 6 / Carl 7 out", "--rules", "culo", "Ana 4"], "lead", "Bea", 0),
        (&["--players", "2", "--on", "7 / 7", "--rules", "culo"], "equal", "P2", 0),
        (&["--players", "2", "--on", "7 / 7", "pass"], "missed-turn", "P2", 0),
        (&["--players", "A,B,C", "--on", "A 5 / B pass", "C 4"], "too-low", "C", 1),
        (&["--on", "A 5 / B 6 / C 7", "A: A"], "higher", "B", 0),
        (&["--on", "5 / Jean Paul 6", "K 7"], "mixed-ranks", "P3", 1),
        (&["--on", "9 / 5", "K"], "too-low", "P2", 1),
        (&["--on", "9", "--hand", "3 K", "A"], "not-in-hand", "P2", 1),
        (&["--on", "9", "--hand", "3 K", "--set", "must-play=always", "passe"], "must-play", "P2", 1),
        (&["--on", "KK / KK / p", "K K"], "impossible-card", "P4", 1),
        (&["--hand", "3 7 K A 2", "--gives", "K A", "--role", "loser"], "exchange-best", "-", 1),
        (&["--hand", "3 7 K A 2", "--gives", "2 A", "--role", "Trouduc"], "exchange-best", "-", 0),
        (&["--hand", "3 7 K", "--gives", "K", "--role", "neutral"], "no-exchange", "-", 1),
    ];
    for &(arguments, rule, next, status) in cases {
        assert_eq!(verdict(arguments), (rule.to_owned(), next.to_owned(), status), "{arguments:?}");
    }
}

#[test]
fn would_change_lists_the_options_that_flip_the_verdict() {
    let answer = run(&["judge", "--on", "7 / 7", "9", "--format", "json"]).json();
    assert_eq!(answer["would-change"], json!([{"option": "equal", "value": "allowed"}]));
}

#[test]
fn would_change_keeps_the_mover() {
    let changes = |on, tried| run(&["judge", "--on", on, tried, "--format", "json"]).json()["would-change"].take();
    // Where four 9s close the trick, the 4 would be a legal lead, but by whoever played the 9s.
    assert_eq!(changes("9999", "4"), json!([]));
    assert_eq!(changes("5 / 7 / 8", "4"), json!([]));
}

#[test]
fn a_plain_question_has_the_verdict_of_its_short_form_quoted_or_not() {
    let short = verdict(&["--on", "K K", "2"]);
    assert_eq!(verdict(&["2 sur paire de rois"]), short);
    assert_eq!(verdict(&["2", "sur", "paire", "de", "rois"]), short);
    assert_eq!(verdict(&["K", "K", "/", "2"]), short);
    assert_eq!(verdict(&["sobre un 3 puedo tirar un rey?"]), verdict(&["--rules", "culo", "--on", "3", "K"]));
}

#[test]
fn the_first_line_answers_the_question_as_it_was_put() {
    for (language, question, first) in [
        ("en", "queen on king", "Illegal: a queen does not beat a king."),
        ("en", "does ace beat king", "Yes: an ace beats a king."),
        ("en", "does a king beat a king", "No, but it is allowed: a king can go on a king."),
        ("en", "a 9 beats a 7, doesn't it?", "Yes: a 9 beats a 7."),
        ("en", "is a 9 on a 7 illegal?", "No, it is allowed: a 9 beats a 7."),
        ("en", "can I play an ace on a 2", "No: nothing goes on a 2 here, because the trick is over."),
        ("fr", "dame sur roi", "Interdit\u{a0}: une dame ne bat pas un roi."),
        ("fr", "je peux pas mettre un as sur un roi ?", "Si, c’est permis\u{a0}: un as bat un roi."),
        ("es", "no puedo tirar una sota sobre un rey?", "No, no vale: una sota no gana a un rey."),
    ] {
        assert_eq!(run(&["--lang", language, "judge", question]).out.lines().next(), Some(first));
    }
}

#[test]
fn a_usual_answer_has_five_lines_at_most() {
    for language in ["en", "fr", "es"] {
        for question in
            ["queen on king", "7 / 7 / 9", "2 on two kings", "rey sobre rey", "Ana 5 / Bea p / Cy 9 / Bea K"]
        {
            let answer = run(&["--lang", language, "judge", question]).out;
            assert!((2..=5).contains(&answer.lines().count()), "{answer}");
        }
    }
}

#[test]
fn a_question_that_is_not_understood_gets_the_short_form_and_no_player() {
    assert!(run(&["judge", "K vs A"]).expect_err(2, &["no verdict", "a king / an ace", "judge K / A"]).out.is_empty());
    assert!(run(&["--lang", "fr", "judge", "dame sur"]).expect_err(2, &["une dame", "juger 7 / D"]).out.is_empty());
    run(&["--lang", "fr", "juger", "7", "/", "D"]).expect(0, &["une dame bat un 7"]);
}

#[test]
fn a_play_after_a_cut_is_said_to_be_a_new_trick() {
    run(&["judge", "--on", "2", "5"]).expect(0, &["only as a new trick", "already ended with the 2"]);
}

#[test]
fn at_a_table_a_move_alone_is_about_the_live_trick() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("night.yaml");
    let recording = |question: &str| {
        let _ = std::fs::remove_file(&file);
        let entries = format!("Ana 7\nBob 7\n{question}\n");
        let told = common::feed(&["record", common::text(&file), "--players", "Ana,Bob,Cy"], &entries);
        assert!(!std::fs::read_to_string(&file).unwrap().contains("Cy: "), "{question} was played");
        told
    };
    recording("judge 9").expect(0, &["Illegal: Cy plays a 9"]);
    recording("judge Ana 9").expect(0, &["not Ana’s turn"]);
    recording("judge can Cy play a seven?").expect(0, &["Legal: Cy matches"]);
    recording("judge king on ace").expect(0, &["a king does not beat an ace"]);
    recording("judge 9 on 7").expect(0, &["a 9 beats a 7", "On the trick in play it is different. Illegal"]);
    recording("judge can Ana play a 7 on the 7").expect(0, &["it is different", "not Ana’s turn"]);
    recording("judge Zed 9").expect(1, &[]);
    let played = common::feed(&["play", "--seed", "3", "--bots", "greedy"], "judge 9\n");
    assert!(!played.expect(0, &["you play a 9", "only a try"]).out.contains("P1"));
}

#[test]
fn an_answer_gives_the_reason_the_ruling_and_the_table() {
    let texts = ["[wrong-count]", "a pair of 2s to cut", "are unclear", "cut-count=one", "Président", "P1, P2, P3, P4"];
    run(&["judge", "--on", "7 7", "2"]).expect(1, &texts);
    run(&["judge", "--full", "--on", "K", "2 out"]).expect(0, &["finished on a 2", "finish-on-two=allowed", "In Culo"]);
    run(&["judge", "--on", "Ana 9 / Bea 10 / Carl J", "Bea 3"]).expect(1, &["not Bea’s turn", "cannot beat the jack"]);
}

#[test]
fn only_the_text_depends_on_the_language() {
    let answer = |language| {
        run(&["judge", "--rules", "culo", "--on", "sota", "7", "--format", "json", "--lang", language]).json()
    };
    let (mut english, mut spanish) = (answer("en"), answer("es"));
    assert_ne!(english["text"].take(), spanish["text"].take());
    assert_eq!(english, spanish);
}

#[test]
fn a_question_that_cannot_be_read_exits_with_2() {
    run(&["judge", "--on", "7p"]).expect_err(2, &["7p"]);
    run(&["judge", "--players", "9", "7"]).expect_err(2, &["max-players"]);
    run(&["judge", "--players", "Ana,Bea", "Carl 7"]).expect_err(2, &["Carl"]);
    run(&["judge", "--hand", "7h 7h", "7"]).expect_err(2, &["second time"]);
    run(&["judge", "--set", "revolution=true", "--set", "twos=wild", "7"]).expect_err(2, &["revolution", "twos"]);
}

#[test]
fn other_tables_keep_the_same_players() {
    let answer = run(&["judge", "--full", "--rules", "culo", "--on", "7 / 7"]);
    assert!(!answer.expect(0, &["In Président: "]).out.contains("max-players"), "{}", answer.out);
}

#[test]
fn the_french_note_on_the_letter_c_names_the_suit_of_the_deck() {
    run(&["judge", "7c", "--lang", "fr"]).expect_err(0, &["désigne le trèfle"]);
    run(&["judge", "7c", "--lang", "fr", "--rules", "culo"]).expect_err(0, &["désigne la coupe (copas)"]);
}

#[test]
fn a_long_complaint_fits_a_narrow_screen() {
    let refused = common::finish(common::command(&["judge", "11", "--lang", "es"]).env("COLUMNS", "60"), "");
    assert!(refused.expect_err(2, &["«11»"]).err.lines().all(|line| line.chars().count() <= 60), "{}", refused.err);
}

#[test]
fn the_last_line_names_the_game_the_table_the_mover_and_who_is_next() {
    let last = run(&["judge", "--on", "Ana 5 / Bea 6 / Cy 7", "9"]).out.lines().last().map(str::to_owned);
    assert_eq!(last.unwrap().trim(), "Président; players, in order: Ana, Bea, Cy. Move of Ana: 9. Next: Bea. [higher]");
}

#[test]
fn a_card_that_is_not_in_the_hand_is_plainly_said_to_be_so() {
    let lead = |cards| run(&["judge", "--hand", "5h 9 9 K", cards]);
    lead("7").expect(1, &["P1 has no 7s in hand"]);
    lead("9 9 9").expect(1, &["P1 has a pair of 9s in hand, not three 9s"]);
    lead("5s").expect(1, &["P1 does not have the 5 of spades in hand"]);
    run(&["judge", "--hand", "3 7 K", "--gives", "A K", "--role", "loser"]).expect(1, &["has no aces in hand"]);
}

#[test]
fn polite_titles_are_understood_and_the_help_has_no_rude_one() {
    let gift = |role| run(&["judge", "--polite", "--hand", "3 K A", "--gives", "K A", "--role", role]);
    gift("Sweeper").expect(0, &["Sweeper"]);
    for language in ["en", "fr", "es"] {
        assert!(!run(&["--polite", "--lang", language, "--help"]).expect(0, &["Président"]).out.contains("Trouduc"));
    }
}

#[test]
fn a_gift_is_judged_at_a_table_that_the_rules_allow() {
    let gift = ["judge", "--hand", "3 4 K A", "--gives", "A", "--role", "vice-loser"];
    run(&gift).expect(0, &[]);
    run(&[&gift[..], &["--set", "max-players=3"]].concat()).expect(1, &["no-exchange"]);
}

#[test]
fn a_giver_keeps_their_title_at_a_table_that_has_no_such_role() {
    let gift = |players| {
        run(&["judge", "--full", "--players", players, "--hand", "4 A", "--gives", "A", "--role", "vice-loser"])
    };
    gift("3").expect(1, &["Vice-trouduc gives cards but owes none"]);
    gift("4").expect(0, &["Viceculo gives cards but owes none"]);
}

#[test]
fn a_stray_word_makes_no_new_player() {
    let on = "Léa 7 / Max passe / Zoé 9";
    assert_eq!(verdict(&["--on", on, "Max joue R"]), verdict(&["--on", on, "Max R"]));
    run(&["judge", "--on", on, "Max bricole R"]).expect_err(2, &["“Max”", "--players"]);
    assert_eq!(verdict(&["--on", "Jean: 7 / Jean Paul: 8", "Jean 9"]).0, "higher");
}

#[test]
fn all_pass_gives_the_trick_to_its_owner() {
    assert_eq!(verdict(&["--on", "Léa 7 / Max 9 / Zoé passe / all pass"]).1, "Max");
    assert_eq!(verdict(&["--on", "7 / 9 / tous passent", "3"]), ("lead".to_owned(), "P3".to_owned(), 0));
    assert_eq!(verdict(&["--on", "7 / 9", "todos pasan"]).1, "P2");
}

#[test]
fn a_cut_that_turns_the_order_round_names_the_cards_that_cut() {
    run(&["judge", "--set", "revolution=true", "2222"]).expect(0, &["Cutting with 2s"]);
    run(&["judge", "--set", "revolution=true", "--on", "5555 / p / p / p", "3333"]).expect(0, &["Cutting with 3s"]);
}

#[test]
fn nobody_is_told_that_they_stay_in_a_trick_that_would_end() {
    run(&["judge", "--players", "2", "--on", "7 / 7"]).expect(0, &["miss this turn, which ends the trick"]);
    run(&["judge", "--on", "7 / 7 / 7 / 7", "9"]).expect(1, &["you cannot have anything to play"]);
    let skipped = ["judge", "--rules", "culo", "--set", "missed-turn=folded", "--on", "5 / 5 / 6", "P3 7"];
    run(&[&skipped[..], &["--players", "P1,P2,P3,P4"]].concat()).expect(1, &["passed or missed a turn"]);
}

#[test]
fn an_article_is_a_name_only_at_a_table_that_has_it() {
    assert_eq!(verdict(&["--rules", "culo", "--on", "El 7", "El rey"]).0, "higher");
    assert_eq!(verdict(&["--players", "Ana,Bea,El", "--on", "Ana 5", "el 7"]).0, "out-of-turn");
    assert_eq!(verdict(&["--on", "Ana K K / Bea A A fini / Carl pass"]).0, "pass");
    run(&["judge", "--on", "Ana 5", "Bea fumbles 7"]).expect_err(2, &["“Bea” and “Bea fumbles”"]);
}

#[test]
fn the_names_that_the_answer_uses_can_be_asked_about() {
    assert_eq!(verdict(&["--players", "4", "--on", "7 / pass / 8", "P2 K"]).0, "folded");
    assert_eq!(verdict(&["--on", "7 / 8", "p2 9"]).0, "out-of-turn");
    run(&["judge", "--on", "7 / 7", "P4 9"]).expect(1, &["out-of-turn", "P1, P2, P3, P4"]);
    run(&["judge", "--on", "P2 7", "9"]).expect(0, &["P3 beats", "P1, P2, P3, P4"]);
}

#[test]
fn a_complaint_is_about_the_move_at_fault() {
    assert!(!run(&["judge", "--on", "7 / 3", "9"]).expect(1, &["too-low"]).out.contains("no 9s"));
    run(&["judge", "--on", "Ana 5 / Bea 6 / Bea out", "Carl 7"]).expect_err(2, &["after the last card"]);
}

#[test]
fn a_name_that_is_also_a_word_stays_a_name() {
    let names = ["May", "Will", "Can", "Vale", "Hay", "Su", "Ma", "Mi", "Bon", "Top", "Chuck", "Big Al", "El Niño"];
    for name in names.into_iter().chain(["may", "little sam"]) {
        let on = format!("Tom 5 / Bea 9 / {name} J / Tom K");
        assert_eq!(verdict(&["--on", &on, "Bea A"]), ("higher".to_owned(), name.to_owned(), 0));
    }
    for name in ["Al", "May", "Ty", "Le Chef", "sam"] {
        run(&["judge", &format!("{name} 9")]).expect(0, &[&format!("{name} leads a 9")]);
    }
    for question in ["vazy dame", "whats 9", "Sur 9", "puedo 9"] {
        run(&["judge", question]).expect_err(2, &["no verdict"]);
    }
}

#[test]
fn a_plain_question_is_never_answered_for_the_wrong_player() {
    let comes_round = "Ana played a king, Bea passed, Carl passed, can Ana play a 4";
    run(&["judge", comes_round]).expect_err(2, &["who else is at the table", "judge Ana K / Bea pass"]);
    run(&["judge", "I played a king, Bea passed, can I play a 4"]).expect_err(2, &["who else is at the table"]);
    assert_eq!(verdict(&["--players", "3", comes_round]), ("lead".to_owned(), "Bea".to_owned(), 0));
    assert_eq!(verdict(&["--players", "4", comes_round]).0, "out-of-turn");
    assert_eq!(verdict(&["--players", "Ana,Bea,Carl", "Ana played a 5, can Carl play a 9"]).0, "out-of-turn");
    assert_eq!(verdict(&["I played a 5, Bea played a 6, can I play a 9"]).0, "higher");
}

#[test]
fn a_move_that_is_another_players_elsewhere_is_not_called_illegal_there() {
    run(&["judge", "--on", "7 / 7", "7"]).expect(0, &["In Culo it would be someone else’s turn"]);
    run(&["judge", "--full", "--on", "5 / 2", "2"]).expect(0, &["someone else’s turn at tables where 2s are wild"]);
}

#[test]
fn cards_in_words_with_no_sign_between_them_are_one_play_only_if_they_make_one() {
    run(&["judge", "sota 2"]).expect(0, &["Culo"]);
    run(&["judge", "king queen"]).expect_err(2, &["which play came first"]);
    assert_eq!(verdict(&["K Q"]).0, "mixed-ranks");
}

#[test]
fn the_new_rules_are_settled_in_the_short_form() {
    for (question, rule, status) in [
        ("daifugo 4 5 6 / 5 6 joker", "higher", 0),
        ("daifugo 4 5 6 / 9 9 9", "wrong-shape", 1),
        ("daifugo 4h / 7h / 9s", "suit-lock", 1),
        ("daifugo 7 / 8", "eight-closes", 0),
        ("tycoon joker / 3s", "three-beats-joker", 0),
        ("tycoon joker / 3h", "too-low", 1),
        ("scum 7 / 7", "equal-forbidden", 1),
        ("asshole 7 / 7", "equal", 0),
    ] {
        let (given, _, exit) = verdict(&[question]);
        assert_eq!((given.as_str(), exit), (rule, status), "{question}");
    }
    assert_eq!(verdict(&["--set", "max-players=12", "--players", "12", "--on", "P12 7", "9"]).1, "P2");
}

#[test]
fn a_joker_or_a_run_that_the_rules_lack_names_its_option_and_the_verdict_there() {
    for (language, question, texts) in [
        ("en", "joker on a king", ["no jokers", "(--set jokers=2)", "a joker beats a king"]),
        ("en", "3 of spades on a joker", ["no jokers", "Even there", "(--set three-beats-joker=true)"]),
        ("en", "are runs allowed?", ["no runs", "(--set runs=any)", "There it is allowed"]),
        ("en", "can I play 5 6 7 on a pair", ["no runs", "(--set runs=any)", "Even there"]),
        ("en", "5 6 joker on 4 5 6", ["(--set jokers=2 --set runs=any)", "if jokers are wild", "4 5 6 / 5 6 Joker"]),
        ("fr", "joker sur un 2", ["pas de jokers", "(--set jokers=2)", "le pli est fini"]),
        ("fr", "une suite 5 6 7 sur 4 5 6", ["pas de suites", "(--set runs=any)", "bat une suite 4 5 6"]),
        ("es", "puedo echar una escalera 5 6 7", ["no hay escaleras", "(--set runs=any)", "Ahí sí vale"]),
    ] {
        run(&["--lang", language, "judge", question]).expect(1, &texts);
    }
    // One run beats another or not by its cards.
    assert!(!run(&["judge", "a run on 4 5 6"]).out.contains("There it is allowed"));
}

#[test]
fn the_reading_that_was_taken_is_told_with_how_to_declare_another() {
    run(&["judge", "daifugo 5 6 joker on 3 4 5"]).expect(0, &["a run of 5 6 7", "5 6 Joker=4"]);
    run(&["judge", "daifugo 5 6 joker as 4 on 3 4 5"]).expect(0, &["a run of 4 5 6"]);
}

#[test]
fn joker_is_a_name_only_where_there_are_none_or_before_a_colon() {
    assert_eq!(verdict(&["Joker 5 / JK 7"]), ("higher".to_owned(), "Joker".to_owned(), 0));
    run(&["judge", "--set", "jokers=2", "Joker 5 / JK 7"]).expect(0, &["a pair of 7s"]);
    assert_eq!(verdict(&["--set", "jokers=2", "Joker: 5 / Bea joker"]).1, "Joker");
    assert_eq!(verdict(&["Tycoon 7 / Bea 9"]).1, "Tycoon");
}

#[test]
fn a_verdict_that_rests_on_what_the_question_leaves_out_says_so() {
    run(&["judge", "daifugo 5 on 9"]).expect(1, &["During a revolution it would be legal"]);
    assert!(!run(&["judge", "daifugo joker on 9"]).expect(0, &[]).out.contains("revolution"));
    run(&["judge", "--rules", "tycoon", "--players", "4", "Ana 5 / Bea 9 out"]).expect(0, &["If Bea is the first out"]);
    run(&["judge", "daifugo 5h / 7h / 9"]).expect(0, &["the suits are locked"]);
    run(&["judge", "daifugo 3 4 5 / 5 6 7"]).expect(0, &["of one suit"]);
    assert!(!run(&["judge", "daifugo 3h 4h 5h / 6h 7h joker"]).expect(0, &[]).out.contains("But"));
    let lead = |card| run(&["judge", "--set", "first-lead=3c", "--set", "play-opening-card=true", card]);
    lead("7").expect(0, &["must hold that card"]);
    assert!(!lead("3c").out.contains("must hold"));
    let gift = ["judge", "--rules", "daifugo", "--hand", "3 4 A", "--gives", "3 4", "--role", "president"];
    run(&gift).expect(0, &["only just received"]);
}

#[test]
fn advice_names_no_card_that_has_been_played() {
    run(&["judge", "daifugo 4h 5h 6h / 9h 10h Jh / Qs Ks As", "--set", "jokers=0"]).expect(1, &["Q K A or higher"]);
}

#[test]
fn rare_house_rules_are_for_scripts_and_the_full_answer() {
    let changes = |question| run(&["judge", "--format", "json", question]).json()["would-change"].to_string();
    assert!(changes("7 / K K").contains("more-cards") && !changes("culo 2 / 1o").contains("master-card"));
    assert!(!run(&["judge", "7 / K K"]).out.contains("more-cards"));
    let full = run(&["judge", "--full", "7 / K K"]);
    assert!(["deck=32", "Scum", "Tycoon"].iter().all(|text| !full.expect(1, &["more-cards"]).out.contains(text)));
}
