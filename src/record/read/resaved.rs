//! Records as YAML tools save them again. The shapes are those of PyYAML, ruamel.yaml, js-yaml and yq.

use crate::record::{ReadErrorKind, Record, samples::after_a_move, write::scalar};

/// Long enough to fill a line, so that a tool would wrap what follows.
const FULL: &str = "it was a long evening and by the end of it nobody could remember who had dealt";

#[track_caller]
fn assert_same(resaved: &str, clean: &str) {
    assert_eq!(Record::parse(resaved).unwrap().to_yaml(), Record::parse(clean).unwrap().to_yaml());
}

#[track_caller]
fn refusal(text: &str) -> (u32, ReadErrorKind) {
    let error = Record::parse(text).unwrap_err();
    (error.line, *error.cause)
}

#[test]
fn null_is_no_value_where_none_is_needed() {
    for null in ["null", "~", "NULL", "''"] {
        for (resaved, clean) in [
            ("      - all pass: {}\n        note: x", "      - all pass:\n        note: x"),
            ("      - note: x\n        gap: {}", "      - gap:\n        note: x"),
            ("  - moves: {}", "  - moves: []"),
        ] {
            assert_same(&after_a_move(&resaved.replace("{}", null)), &after_a_move(clean));
        }
        assert_same(&format!("players: [A, B, C]\nrounds: {null}"), "players: [A, B, C]");
        assert!(Record::parse(&after_a_move(&format!("      - Bruno: {null}"))).is_err());
    }
    assert!(matches!(refusal(&after_a_move("      - all pass: 8")), (5, ReadErrorKind::UnknownName { .. })));
}

#[test]
fn a_note_may_wrap_before_a_dash() {
    let wrapped =
        ["- Bruno laughed", "-5 for that", "- twice", "- Bruno had 3", "- she had 3", "-", "?"].map(|end| (FULL, end));
    for (start, end) in wrapped.into_iter().chain([("it rained", "- all night long")]) {
        let clean = after_a_move(&format!("        note: \"{start} {end}\""));
        assert_same(&after_a_move(&format!("        note: {start}\n          {end}")), &clean);
    }
    assert_same("title: Friday\n  - at home\nplayers: A, B, C", "title: Friday - at home\nplayers: A, B, C");
}

#[test]
fn no_note_swallows_a_move() {
    let refused = |note, line| refusal(&after_a_move(&format!("        note: {note}\n          {line}")));
    for line in ["- Bruno 8", "- Bruno:8", "-Bruno 8", "- all pass", "- ?", "- Brnuo 8", "- Bruno 13"] {
        assert_eq!(refused(FULL, line), (6, ReadErrorKind::MisalignedItem), "{line}");
    }
    for line in ["Bruno 8", "gap"] {
        assert_eq!(refused(FULL, line), (6, ReadErrorKind::JoinedLines), "{line}");
    }
    for mistyped in ["- Brnuo 8", "- Bruno 13", "- Bruno", "- 8 8"] {
        assert_eq!(refused("well", mistyped), (6, ReadErrorKind::MisalignedItem), "{mistyped}");
    }
}

#[test]
fn cards_and_names_may_wrap() {
    assert_same(&after_a_move("      - {Bruno: 8♥\n          8♠}"), &after_a_move("      - Bruno: 8♥ 8♠"));
    assert_same(&after_a_move("  - moves: [all\n      pass]"), &after_a_move("  - moves: [all pass]"));
    let long = "Marie-Charlotte de la Tour du Pin qui joue tous les vendredis soirs chez";
    let wrapped = format!(
        "players: [{long}\n    Léa, A, B]\nrounds:\n- moves:\n  - {long} Léa: 7\n      7\n  order:\n  - {long}\n    Léa\n  - A\n  - B"
    );
    let name = format!("{long} Léa");
    assert_same(&wrapped, &format!("players: {name}, A, B\nrounds: [{{moves: [{name}: 7 7], order: [{name}, A, B]}}]"));

    // A is a player here, as well as a card.
    assert_eq!(refusal(&wrapped.replace("      7\n", "      A 7\n")), (6, ReadErrorKind::JoinedLines));
    assert_eq!(refusal("players: A, B, C\nrounds:\n- moves: [B: 7\n    A 7]"), (4, ReadErrorKind::JoinedLines));
    assert_eq!(refusal("players: [Ana, Bea\n  Carl, Dora]"), (2, ReadErrorKind::JoinedLines));
}

#[test]
fn a_forgotten_comma_at_the_margin_makes_no_double_name() {
    let start = "Marie-Charlotte, Jean-Philippe, Anne-Sophie, Pierre-Emmanuel, Bruno\n  Guillaume, Zoé";
    assert_eq!(refusal(&format!("players: [{start}]")), (2, ReadErrorKind::JoinedLines));
    assert_eq!(refusal(&format!("players: {start}")).1, ReadErrorKind::JoinedLines);
    assert!(Record::parse(&format!("players: [{start}]\nrounds: [moves: [Bruno Guillaume: 7]]")).is_ok());
}

#[test]
fn a_name_with_a_colon_may_lose_its_quotes() {
    assert_same(
        "players:\n- Jo:)\n- B\n- C\nrounds:\n- order:\n  - B\n  - Jo:)\n  - C\n- moves:\n  - B:7\n  - Jo:): 8",
        "players: ['Jo:)', B, C]\nrounds: [order: [B, 'Jo:)', C], moves: [B: 7, 'Jo:)': 8]]",
    );
}

#[test]
fn a_date_that_became_a_timestamp_is_the_same_day() {
    assert_same("date: 2026-12-18T00:00:00.000Z\nplayers: A, B, C", "date: 2026-12-18\nplayers: A, B, C");
}

#[test]
fn text_that_some_tool_takes_for_another_value_is_quoted() {
    for text in ["Jo?", "a?b", "no", "y", "N", "Null", "007", "08", "1_000", "+1_0", "._5", "2026-12-18", "=", "<<"] {
        assert!(scalar(text).starts_with(['"', '\'']), "{text}");
    }
    assert_eq!(["Chloé", "Jean Paul", "R2"].map(scalar), ["Chloé", "Jean Paul", "R2"]);
}
