use proptest::{
    prelude::*,
    sample::{Index, select},
};

use super::*;
use crate::{
    game::{Timing, tests::nights::cases},
    record::{
        Action, LARGEST_FILE, MOST_ROUNDS, NameError, Titles,
        samples::{CLEAN, after_a_move, refused},
        write::scalar,
    },
    rules::{Change, Game, Role, RuleSet},
};

fn read(bytes: impl Into<Vec<u8>>) -> Result<Record, ReadError> {
    Record::read(bytes.into(), &Overrides::default())
}

fn cause(bytes: impl Into<Vec<u8>>) -> ReadErrorKind {
    *read(bytes).unwrap_err().cause
}

#[test]
fn the_clean_file_is_written_as_it_was_read() {
    let record = Record::parse(CLEAN).unwrap();
    assert_eq!(record.to_yaml(), CLEAN);
    assert_eq!(record.names, ["Alice", "Bruno", "Chloé", "Jean Paul"]);
    let timings: Vec<_> = record.rounds.iter().map(|round| round.timing).collect();
    assert_eq!(timings[..4], [Timing::AtFirstLead, Timing::AsDealt, Timing::Position, Timing::AsDealt]);
}

#[test]
fn what_serde_yaml_makes_of_the_clean_file_reads_the_same() {
    let value: serde_yaml::Value = serde_yaml::from_str(CLEAN).unwrap();
    for rewritten in [serde_yaml::to_string(&value).unwrap(), serde_json::to_string_pretty(&value).unwrap()] {
        assert_eq!(read(rewritten).unwrap().to_yaml(), CLEAN);
    }
}

#[test]
fn every_encoding_reads_the_same() {
    let utf_16 = |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<_>>();
    let marked = format!("\u{feff}{CLEAN}");
    let lettered = CLEAN.replace('♥', "h").replace('♠', "s").replace("Chloé:", "CHLOÉ\u{a0}:");
    for bytes in [
        utf_16(&marked, u16::to_le_bytes),
        utf_16(&marked, u16::to_be_bytes),
        utf_16(CLEAN, u16::to_le_bytes),
        utf_16(CLEAN, u16::to_be_bytes),
        encoding_rs::WINDOWS_1252.encode(&lettered).0.into_owned(),
        marked.into_bytes(),
    ] {
        assert_eq!(read(bytes).unwrap().to_yaml(), CLEAN);
    }
}

#[test]
fn a_legacy_encoding_is_western_unless_its_words_say_otherwise() {
    use encoding_rs::{WINDOWS_1251, WINDOWS_1252};
    for (encoding, title, name) in [
        (WINDOWS_1252, "5\u{a0}€", "Ana"),
        (WINDOWS_1252, "Friday", "Ýr"),
        (WINDOWS_1252, "½ × 2", "Þór"),
        (WINDOWS_1252, "Ouééééé, l’été !", "Iñaki"),
        (WINDOWS_1251, "Пятница", "Мария"),
    ] {
        let text = format!("title: {title}\nplayers: [{name}, Bob, Carl]\nyoungest: {name}\n");
        assert_eq!(read(encoding.encode(&text).0).unwrap().text, text);
    }
}

#[test]
fn every_way_of_typing_reads_the_same() {
    for (clean, typed) in [
        ("\n", "\r\n"),
        ("\n", "\r"),
        ("\n", "  \n\n"),
        ("\n", "\n\t\n"),
        ("\n", " # so: be it\n# - Alice: 3\n"),
        ("format: 1\n", "---\n"),
        (": ", " : "),
        (": ", ":"),
        (": ", ":\t"),
        (": ", "\u{a0}: "),
        (": ", "\u{202f}:\u{a0}"),
        (":\n", "\u{a0}:\u{a0}\n"),
        ("- ", "-\u{a0}"),
        ("\n  ", "\n\u{a0}\u{a0}"),
        ("players", "PLAYERS"),
        ("scored-as", "Scored_As"),
        ("skips", "Skips"),
        ("too-low", "TOO_LOW"),
        ("true", "oui"),
        ("true", "Sí"),
        ("- Chloé: ", "- chloe "),
        ("- Jean Paul: ", "- jean  paul "),
        ("[Alice, Bruno, Chloé]", "Alice, Bruno, Chloé"),
        ("[Alice, Bruno, Chloé]", "Alice, Bruno,\n  Chloé,"),
        ("[Alice, Bruno, Chloé]", "\n- Alice\n- ' Bruno '\n- Chloé"),
        ("[Alice, Chloé, Bruno]", "alice,chloe,bruno"),
        ("[Alice]", "Alice"),
        ("[bad-deal]", "bad-deal"),
        ("7 7", "[7, 7]"),
        ("7 7", "\n          - 7\n          - 7"),
        ("7 7", "77"),
        ("3 4 K", "3 4\n        K"),
        ("\n      Bruno: 2 A", " {Bruno:2 A}"),
        ("low cards", "low\n          cards"),
        ("all pass", "Tous passent"),
        ("all pass", "todos pasan"),
        ("gap", "?"),
        (": out", ": sortie"),
        (": out", " fuera"),
        ("moves: []", "moves:"),
    ] {
        assert!(CLEAN.contains(clean), "{clean:?}");
        let written = read(CLEAN.replace(clean, typed)).map(|record| record.to_yaml());
        assert_eq!(written.as_deref(), Ok(CLEAN), "{typed:?}");
    }
}

#[test]
fn players_and_rules_may_come_after_the_rounds() {
    let [players, rules, rounds] = ["players: [A, B, C]\n", "rules: culo\n", "rounds:\n- moves: [A: 10, B: 11]\n"];
    let expected = read([players, rules, rounds].concat()).unwrap().to_yaml();
    assert!(expected.ends_with("- A: J\n      - B: Q\n"), "{expected}");
    for keys in [[players, rounds, rules], [rules, rounds, players], [rounds, players, rules]] {
        assert_eq!(read(keys.concat()).unwrap().to_yaml(), expected);
    }
}

#[test]
fn free_text_is_never_mended() {
    for (typed, meant) in [
        ("at 20:30\u{a0}:late", "at 20:30\u{a0}:late"),
        ("|\n          Bruno:8\n          -Chloé\u{a0}:9\n          \t- ?", "Bruno:8\n-Chloé\u{a0}:9\n\t- ?"),
        ("\n          score:8\n          time:9", "score:8 time:9"),
        ("\"one\n          two:2\"", "one two:2"),
        ("~", "~"),
    ] {
        let record = read(after_a_move(&format!("        note: {typed}"))).unwrap();
        assert_eq!(record.rounds[0].entries[0].remarks.as_ref().unwrap().note.as_deref(), Some(meant));
    }
}

#[test]
fn places_point_at_the_cards_as_typed() {
    let lines =
        ["- Chloé\u{a0}:\u{a0}8♥ # good", "- Bruno:9", "- Chloé 10c\n        note: x", "- ?", "- Alice: [K, K]"];
    let record = read(after_a_move(&lines.map(|line| format!("      {line}")).join("\r\n"))).unwrap();
    let places = record.rounds[0].entries.iter().map(|entry| (entry.place.line, &record.text[entry.place.bytes()]));
    assert_eq!(places.collect::<Vec<_>>(), [(4, "7"), (5, "8♥"), (6, "9"), (7, "10c"), (9, "?"), (10, "K, K")]);
    assert_eq!(record.clubs_by_letter.map(|place| place.line), Some(7));

    let error = read(after_a_move("      - Chloé:8\r\n      - Chloé:poker\r")).unwrap_err();
    assert_eq!((error.source_line.as_str(), &error.source_line[error.span]), ("      - Chloé:poker", "poker"));
}

#[test]
fn odd_names_are_names() {
    let text = "players: [no, Null, 007, C#, Jean, Jean Paul]\nrounds:\n- moves:\n  \
                - no: 3\n  - Null:4\n  - 007 5\n  - C#: 6\n  - Jean 7 7\n  - Jean Paul 7 7\n  - NO: p\n";
    let record = read(text).unwrap();
    let movers = record.rounds[0].entries.iter().map(|entry| match entry.action {
        Action::Move(seat, _) => seat.index(),
        _ => panic!("{entry:?}"),
    });
    assert_eq!(movers.collect::<Vec<_>>(), [0, 1, 2, 3, 4, 5, 0]);
    assert!(record.to_yaml().contains("players: [\"no\", 'Null', '007', C#, Jean, Jean Paul]"));
}

#[test]
fn a_name_wins_over_a_key_added_later() {
    let record = read("players: [A, B, Supplied]\nrounds:\n- moves:\n  - supplied: 7").unwrap();
    assert!(record.to_yaml().ends_with("- Supplied: 7\n"));
}

#[test]
fn every_slip_is_refused_at_its_line() {
    let mut wrong = Vec::new();
    for (text, line, cause) in refused() {
        match read(text.clone()) {
            Err(error) if error.line == line && format!("{:?}", error.cause).starts_with(cause) => {}
            other => wrong.push(format!("{text}\nshould be {cause} at {line}: {:?}", other.map(|_| ()))),
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n\n"));
}

#[test]
fn files_past_the_limits_are_refused() {
    assert_eq!(cause(vec![b' '; LARGEST_FILE as usize + 1]), ReadErrorKind::TooLarge);
    assert_eq!(cause(format!("rounds:\n{}", "- {}\n".repeat(MOST_ROUNDS + 1))), ReadErrorKind::TooManyRounds);
    for opening in ["[", "{a: ", "- "] {
        assert_eq!(cause(format!("note:\n {}", opening.repeat(50_000))), ReadErrorKind::TooDeep, "{opening}");
    }
    assert!(matches!(
        cause(format!("players: A, B, {}", "C".repeat(101))),
        ReadErrorKind::Names(NameError::TooLong(_))
    ));
}

#[test]
fn a_file_in_two_encodings_is_refused() {
    let error = read([b"players: [Zo\xc3\xa9, B, C]\n".as_slice(), b"title: No\xebl\n"].concat()).unwrap_err();
    assert_eq!((error.line(), *error.cause), (Some(2), ReadErrorKind::MixedEncodings));
}

#[test]
fn overrides_hold_in_every_round() {
    let text = "players: [A, B, C]\nrounds:\n- moves: [A: 10]\n- rules: {equal: forbidden, twos: low}";
    let changes = vec![Change::read("equal=allowed").unwrap()];
    let record = Record::read(text.into(), &Overrides { changes, ..Overrides::default() }).unwrap();
    let allowed = RuleSet::default().with("equal", "allowed").unwrap();
    assert_eq!([record.rules, record.rounds[1].rules], [allowed, allowed.with("twos", "low").unwrap()]);
    assert_eq!(record.rounds[1].changes, [Change::read("twos=low").unwrap()]);

    let culo = RuleSet::new(Game::Culo);
    let record = Record::read(text.into(), &Overrides { rules: Some(culo), ..Overrides::default() }).unwrap();
    assert!(record.rounds.iter().all(|round| round.rules == culo && round.changes.is_empty()));
    assert!(record.to_yaml().contains("- A: J\n"));
}

#[test]
fn rules_are_read_from_three_kinds_of_file() {
    let rules = RuleSet::new(Game::Culo).with("deck", "48").unwrap();
    let titles = Titles(vec![(Role::Loser, "Conserje".to_owned())]);
    for text in [
        "deck: 48\nbase: culo\ntitles: {loser: Conserje}",
        "format: 1\nrules: {base: culo, deck: 48}\ntitles: {loser: Conserje}",
        "players: [A, B, C]\nrounds: [order: [A, B, C]]\nrules: {base: culo, deck: 48}\ntitles: {loser: Conserje}",
    ] {
        assert_eq!(read_rules(text.into()), Ok((rules, titles.clone())), "{text}");
    }
    for (text, line) in [("", None), ("equl: skips", Some(1)), ("rules: culo\ndeck: 48", Some(2))] {
        assert_eq!(read_rules(text.into()).unwrap_err().line(), line, "{text}");
    }
}

#[test]
fn the_rules_of_a_night_are_those_that_it_ends_with() {
    let rounds = "rounds:\n- rules: {equal: allowed}\n- moves: []\n- rules: {twos: high}\n";
    let agreed = RuleSet::new(Game::Culo).with("equal", "allowed").unwrap().with("twos", "high").unwrap();
    for text in [format!("rules: culo\nplayers: A, B, C\n{rounds}"), format!("players: A, B, C\n{rounds}rules: culo")] {
        assert_eq!(read_rules(text.into()).unwrap().0, agreed);
    }
    assert_eq!(read_rules(CLEAN.into()).unwrap().0, RuleSet::new(Game::Culo));
}

/// Text made of what means something to YAML or to the mending.
fn tricky_text(pieces: std::ops::Range<usize>) -> impl Strategy<Value = String> {
    const PIECES: &[&str] = &[
        " ", "  ", "\n", "\r", "\t", "\u{a0}", "\u{85}", "\u{2028}", "\u{feff}", "\u{1b}", "-", "- ", "---", "...",
        ":", ": ", ",", "?", "#", " #", "[", "]", "{", "}", "'", "\"", "\\", "&", "*", "!", "|", ">", "%", "@", "~",
        "é", "♥", "7", "0", ".", "no", "null", "Alice", "note", "gap",
    ];
    prop::collection::vec(select(PIECES), pieces).prop_map(|pieces| pieces.concat())
}

/// Reading gives a record that can be written and read back, or an error that can be shown.
fn check_outcome(bytes: Vec<u8>) {
    match read(bytes.clone()) {
        Ok(record) => {
            assert_eq!(read(record.to_yaml()).map(|back| back.to_yaml()), Ok(record.to_yaml()));
            let mut entries = record.rounds.iter().flat_map(|round| &round.entries);
            assert!(entries.all(|entry| record.text.get(entry.place.bytes()).is_some()));
        }
        Err(error) => assert!(error.source_line.get(error.span.clone()).is_some(), "{error:?}"),
    }
    if let Err(error) = read_rules(bytes) {
        assert!(error.source_line.get(error.span).is_some());
    }
}

proptest! {
    #![proptest_config(cases(256))]

    #[test]
    fn no_bytes_make_the_reader_panic(bytes in prop::collection::vec(any::<u8>(), 0..60), text in tricky_text(0..30)) {
        check_outcome(bytes);
        check_outcome(text.into_bytes());
    }

    #[test]
    fn no_slip_of_the_hand_makes_the_reader_panic(at: Index, lost in 0..4_usize, typed in tricky_text(0..3)) {
        let mut bytes = CLEAN.as_bytes().to_vec();
        let at = at.index(bytes.len() - lost);
        bytes.splice(at..at + lost, typed.into_bytes());
        check_outcome(bytes);
    }

    #[test]
    fn any_name_is_written_so_that_both_readers_get_it_back(name in tricky_text(1..5)) {
        let name = name.trim();
        prop_assume!(crate::record::check_names(&[name]).is_ok());
        let written = scalar(name);
        let text = format!(
            "title: {written}\nplayers: [{written}, X, Y]\nrounds:\n  - moves:\n      - {written}: K\n        next: {written}\n"
        );
        let record = read(text).unwrap();
        prop_assert_eq!((record.title.as_deref(), record.names[0].as_str()), (Some(name), name));
        let theirs: serde_yaml::Value = serde_yaml::from_str(&record.to_yaml()).unwrap();
        let entry = &theirs["rounds"][0]["moves"][0];
        let found = [&theirs["title"], &theirs["players"][0], &entry["next"], &entry[name]].map(|value| value.as_str());
        prop_assert_eq!(found, [Some(name), Some(name), Some(name), Some("K")]);
    }

    #[test]
    fn shifting_a_move_never_loses_it(indent in 0..14_usize, dash in select(&["- ", "-", ""][..]),
        before in select(&["", "        note: well\n", "      - Bruno 8\n", "      - all pass\n"][..]),
        typed in select(&["Chloé: 9", "Chloé:9", "Chloé 9", "all pass", "?"][..]),
    ) {
        let entries = |text: String| read(after_a_move(&text)).map(|record| record.rounds[0].entries.len());
        if let Ok(count) = entries(format!("{before}{:indent$}{dash}{typed}", "")) {
            prop_assert_eq!(Ok(count - 1), entries(before.to_owned()));
        }
    }
}
