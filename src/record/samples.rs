//! Made-up files for the tests of reading, of writing and of the words for what is refused.

/// Every key of the format, in the style that is written.
pub(crate) const CLEAN: &str = "\
format: 1
title: Friday at Chloé's
date: \"2026-12-18\"
note: it rained
rules:
  base: president
  revolution: true
  points: {president: 2, loser: -1}
titles:
  loser: Concierge
players: [Alice, Bruno, Chloé]
youngest: Bruno
passes: implied
rounds:
  - note: a slow start
    extra-card: [Alice]
    moves:
      - Bruno: 7 7
      - Chloé: 5 5
        expect: too-low
        next: Chloé
        note: she thought low cards were strong
      - Chloé: pass
        supplied: true
      - Bruno: 9♥ 9♠
        stands: true
      - all pass
      - gap
      - Alice: out
    order: [Alice, Chloé, Bruno]
    scored-as: [Chloé, Alice, Bruno]
  - players: [Alice, Jean Paul, Bruno, Chloé]
    rules:
      equal: skips
    hands:
      Alice: 3 4 K
    exchange:
      Bruno: 2 A
    expect: [bad-deal]
  - rules: culo
    position:
      Alice: 2 K
      Jean Paul: A♥
      Bruno: 4
      Chloé: 5
    moves:
      - Alice: 2=K
      - Jean Paul: A♥
  - exchange: {}
  - moves: []
";

/// A file whose line 5 starts with `lines`, just after a first move.
pub(crate) fn after_a_move(lines: &str) -> String {
    format!("players: [Alice, Bruno, Chloé]\nrounds:\n  - moves:\n      - Alice: 7\n{lines}\n")
}

/// Files that must be refused, each with the line at fault and the start of its `ReadErrorKind`, as debugging shows it.
pub(crate) fn refused() -> Vec<(String, u32, &'static str)> {
    let files = FILES.iter().map(|&(text, line, cause)| (text.to_owned(), line, cause));
    let tops =
        TOPS.iter().map(|&(text, line, cause)| (format!("players: [Alice, Bruno, Chloé]\n{text}\n"), line, cause));
    let moves = MOVES.iter().map(|&(text, line, cause)| (after_a_move(text), line, cause));
    files.chain(tops).chain(moves).collect()
}

type Refusal = (&'static str, u32, &'static str);

const FILES: &[Refusal] = &[
    ("", 0, "NoPlayers"),
    ("# nothing yet\n---\n", 0, "NoPlayers"),
    ("rounds:\n  - order: [A, B, C]", 0, "NoPlayers"),
    ("```yaml\nplayers: [A, B, C]\n```", 1, "CodeFence"),
    ("Dear diary", 1, "Expected(Record)"),
    ("- Alice: 7", 1, "Expected(Record)"),
    ("players: [A, B, C]\0\nrounds: []", 0, "NotText"),
    ("plyers: [A, B, C]", 1, "UnknownKey { typed: \"plyers\", nearest: \"players\""),
    ("Joueurs: [A, B, C]", 1, "UnknownKey { typed: \"Joueurs\", nearest: \"players\""),
    ("jokers: 2\nformat: 2\nplayers: [A, B, C]", 2, "NewerFormat"),
    ("players:", 1, "NoValue"),
    ("players: {A: 1}", 1, "Expected(Names)"),
    ("players: Ana Bea Carl", 1, "Names(TooFew { players: 1"),
    ("players: a,b,c,d,e,f,g", 1, "Names(TooMany"),
    ("players: a,b,c,d,e,f,g,h,i", 1, "Names(TooMany"),
    ("players: Ana,, Carl", 1, "Names(Empty"),
    ("players:\n  - Zoé\n  - Bea\n  - ZOE", 4, "Names(Duplicate"),
    ("players: [Ana, Bea, Note]", 1, "Names(Reserved"),
    ("players: Ana, Bea, Carl\n  Dora", 2, "JoinedLines"),
    ("players:\n  - Ana\n  - Bea\n  - Carl\n    - Dora", 5, "MisalignedItem"),
    ("players: Bea, Carl, Ana #1, Ana #2", 1, "HashInName"),
    ("players: [Bea, Ana #1, Ana #2]\nrounds: []", 1, "HashInName"),
    ("players: [Ana, Bea, Carl\nrounds: []", 1, "UnclosedBracket"),
];

/// These follow a line of players.
const TOPS: &[Refusal] = &[
    ("Players: [A, B, C]", 2, "DuplicateKey"),
    ("rounds: []\nROUNDS: []", 3, "DuplicateKey"),
    ("format: one", 2, "BadValue"),
    ("passes: sometimes", 2, "BadValue"),
    ("youngest: Alcie", 2, "UnknownName { typed: \"Alcie\", nearest: \"Alice\""),
    ("---\nplayers: [A, B, C]", 2, "SecondDocument"),
    ("...\nrounds: []", 3, "SecondDocument"),
    ("title: &name Friday", 2, "YamlFeature"),
    ("title: *name", 2, "YamlFeature"),
    ("title: !!str Friday", 2, "YamlFeature"),
    ("rounds: &all\n  - moves: []", 2, "YamlFeature"),
    ("title: Friday: the return", 2, "ColonInText"),
    ("title: \"Friday", 2, "UnclosedQuote"),
    ("title: [Friday]", 2, "Expected(Text)"),
    ("title: @home", 2, "Syntax"),
    ("note: [[[[[[[[[[[[[[[[", 2, "UnclosedBracket"),
    ("note: [[[[[[[[[[[[[[[[]]]]]]]]]]]]]]]]", 2, "TooDeep"),
    ("titles: Concierge", 2, "Expected(Titles)"),
    ("titles: {looser: Concierge}", 2, "UnknownKey"),
    ("moves:\n  - Alice: 7", 2, "MisplacedKey"),
    ("rules: poker", 2, "BadValue"),
    ("rules: [culo]", 2, "Expected(Rules)"),
    ("rules:\n  bse: culo", 3, "Rules(RulesError(UnknownOption { typed: \"bse\", nearest: \"base\""),
    ("rules:\n  equal: never\n  twos: wild", 3, "Rules(RulesError(BadValue"),
    ("rules:\n  first-lead: Q", 3, "Rules(RulesError(BadValue"),
    ("rules:\n  points: {king: 1}", 3, "Rules(RulesError(BadValue"),
    ("rules:\n  twos: wild\n  revolution: yes\n  equal: skips", 4, "Rules(RulesError(Clash"),
    ("rules:\n  cut-count: one\n  Cut_Count: same", 4, "DuplicateKey"),
    ("rules:\n  base: culo\n  BASE: culo", 4, "DuplicateKey"),
    ("rules:\n  base: culo\n  rounds: []", 4, "MisplacedKey"),
    ("rounds:\n  moves: []", 3, "Expected(Rounds)"),
    ("rounds:\n  - first", 3, "Expected(Round)"),
    ("rounds:\n  - moves: Alice 7", 3, "Expected(Moves)"),
    ("rounds:\n  - moves:\n      Alice: 7\n      Bruno: 8", 4, "ForgottenDash"),
    ("rounds:\n  - moves:\n    - Alice: 7\n    Bruno: 8", 5, "ForgottenDash"),
];

/// These follow the first move of a round.
const MOVES: &[Refusal] = &[
    ("      Bruno: 8", 5, "ForgottenDash"),
    ("        Bruno: 8", 5, "ForgottenDash"),
    ("          Bruno: 8", 5, "ForgottenDash"),
    ("        Bruno:8", 5, "ForgottenDash"),
    ("        Alice: 8", 5, "ForgottenDash"),
    ("      all pass\n      - Bruno: 8", 5, "ForgottenDash"),
    ("        Bruno 8\n      - Chloé: 9", 5, "ForgottenDash"),
    ("      - Bruno 8\n        Chloé: 9", 6, "ForgottenDash"),
    ("      - {Bruno: 8, Chloé: 9}", 5, "ForgottenDash"),
    ("          7", 5, "JoinedLines"),
    ("      - Bruno 8\n        Chloé 9", 6, "JoinedLines"),
    ("        note: well\n          Bruno 8", 6, "JoinedLines"),
    ("        note: well\n\n          all pass", 7, "JoinedLines"),
    ("        note: well\n          Bruno:8", 6, "JoinedLines"),
    ("        note: well\n          - Bruno 8", 6, "MisalignedItem"),
    ("        note: well\n          - Bruno: 8", 6, "MisalignedItem"),
    ("        note:\n          - Bruno: 8", 6, "Expected(Text)"),
    ("        - Bruno: 8", 5, "MisalignedItem"),
    ("       - Bruno: 8", 5, "MisalignedItem"),
    ("          - Bruno: 8", 5, "MisalignedItem"),
    ("          - all pass", 5, "MisalignedItem"),
    ("     - Bruno: 8", 5, "MisalignedItem"),
    ("    - Bruno: 8", 5, "MisalignedItem"),
    ("- Bruno: 8", 5, "MisalignedItem"),
    ("  - Bruno: 8", 5, "StrayMove"),
    ("  - all pass", 5, "StrayMove"),
    ("-Bruno: 8", 5, "GluedDash"),
    ("      -Bruno: 8", 5, "GluedDash"),
    ("\t- Bruno: 8", 5, "Tab"),
    ("      \t- Bruno: 8", 5, "Tab"),
    ("      -", 5, "EmptyItem"),
    ("      - Bruno:", 5, "NoValue"),
    ("      - Bruno", 5, "NoValue"),
    ("        note:", 5, "NoValue"),
    ("      - {Bruno: 8,8}", 5, "CommaInBraces"),
    ("      - Bruno: 8 Chloé: 9", 5, "ColonInText"),
    ("      - Brnuo: 8", 5, "UnknownName { typed: \"Brnuo\", nearest: \"Bruno\""),
    ("      - Brnuo 8", 5, "UnknownName { typed: \"Brnuo\", nearest: \"Bruno\""),
    ("      - 8 8", 5, "NoMover"),
    ("      - note: well", 5, "NoMover"),
    ("      - order: [Alice, Bruno, Chloé]", 5, "MisplacedKey"),
    ("      - everyone left", 5, "Expected(Move)"),
    ("      - Bruno: {cards: 8}", 5, "Expected(Cards)"),
    ("      - Bruno: []", 5, "Cards(NotationError { kind: Empty"),
    ("      - Bruno 13", 5, "Cards(NotationError { kind: Unknown"),
    ("      - Bruno: 11", 5, "Cards(NotationError { kind: AcesOrFigure"),
    ("      - Bruno: Dd", 5, "Cards(NotationError { kind: PairOrSuit"),
    ("      - Bruno: 7p", 5, "Cards(NotationError { kind: FrenchSuit"),
    ("      - Bruno: 2 as", 5, "Cards(NotationError { kind: CountOrCard"),
    ("      - Bruno: 1 as", 5, "Cards(NotationError { kind: AcesOrFigure"),
    ("      - Bruno a fini", 5, "Cards(NotationError { kind: AceOrHas"),
    ("      - Bruno: 8 out", 5, "Cards(NotationError { kind: OutAmongCards"),
    ("      - Bruno: je passe", 5, "Cards(NotationError { kind: PassAmongWords"),
    ("      - Bruno: -", 5, "DashAsValue"),
    ("    resultado: [Alice]", 5, "UnknownKey { typed: \"resultado\", nearest: \"order\""),
    ("      - Bruno: 2=", 5, "Cards(NotationError { kind: Declaration"),
    ("      - Bruno: 99x8", 5, "Cards(NotationError { kind: TooMany"),
    ("        expcet: legal", 5, "UnknownKey { typed: \"expcet\", nearest: \"expect\""),
    ("        expect: to-low", 5, "UnknownRule { typed: \"to-low\", nearest: \"too-low\""),
    ("        stands: maybe", 5, "BadValue"),
    ("        next: Dora", 5, "UnknownName"),
    ("        note: one\n        Note: two", 6, "DuplicateKey"),
    ("    moves: []", 5, "DuplicateKey"),
    ("    expect: too-low", 5, "RuleOfAMove"),
    ("    order: [Alice, Bruno]", 5, "LeftOut"),
    ("    scored-as: Alice, Bruno, ALICE", 5, "NamedTwice"),
    ("    exchange: {Bruno: 2,A}", 5, "CommaInBraces"),
    ("    exchange: {Bruno: 2 A\n  - moves: []", 5, "UnclosedBracket"),
    ("    order: [Alice, Bruno, Chloé\n    note: well", 5, "UnclosedBracket"),
    ("    exchange: [Bruno]", 5, "Expected(CardsByPlayer)"),
    ("    hands: {Bruno: 2, bruno: A}", 5, "NamedTwice"),
    ("    hands:\n      Bruno:", 6, "NoValue"),
    ("    position: {Alice: 7, Bruno: 8}", 5, "LeftOut"),
    ("    position: {Alice: 7, Bruno: 8, Chloé: 9}\n    exchange: {}", 6, "BesidePosition"),
    ("  - players: [Bruno, Chloé, Dora]\n    moves: [Alice 7]", 6, "UnknownName"),
    ("  - players: [a, b, c, d]\n  - rules: {max-players: 3}", 6, "Names(TooMany"),
    ("  - players: [Bob, Bob 2, Eve]\n    moves: [Bob 2 7]", 6, "TwoReadings"),
];
