//! The very text that each kind of change leaves.

use super::changes::{begin_round, last, placed, play, remarks, seat, set_cards, with};
use crate::{
    game::Timing,
    record::{Record, splice::SpliceError},
};

const PLAYERS: &str = "players: Ana, Bea, Carl\n";

#[track_caller]
fn assert_spliced(before: &str, change: impl Fn(&mut Record), after: &str) {
    for line_break in ["\n", "\r\n"] {
        let [before, after] = [before, after].map(|text| format!("{PLAYERS}{text}").replace('\n', line_break));
        let record = Record::parse(&before).unwrap();
        let mut wanted = record.clone();
        change(&mut wanted);
        assert_eq!(record.spliced(&wanted).unwrap().text, after);
    }
}

fn bea_plays(record: &mut Record) {
    play(last(record), 1, "8");
}

fn undo(record: &mut Record) {
    last(record).entries.pop();
}

fn first_move(record: &mut Record) {
    begin_round(record);
    bea_plays(record);
}

#[test]
fn a_move_lines_up_with_those_before_it() {
    assert_spliced("rounds:\n- moves:\n  - ana sept", bea_plays, "rounds:\n- moves:\n  - ana sept\n  - Bea: 8\n");
    assert_spliced(
        "ROUNDS:\n    -   Moves :\n            - Ana:7 # low\n            # a pause\n        note: x\n# end\n...\n",
        bea_plays,
        "ROUNDS:\n    -   Moves :\n            - Ana:7 # low\n            # a pause\n            - Bea: 8\n        note: x\n# end\n...\n",
    );
}

#[test]
fn a_move_goes_below_a_block_of_text_and_above_later_keys() {
    assert_spliced(
        "rounds:\n- moves:\n  - Ana: 7\n    note: |\n      - one\n\n      # two\n\n# when\ndate: today\n",
        bea_plays,
        "rounds:\n- moves:\n  - Ana: 7\n    note: |\n      - one\n\n      # two\n  - Bea: 8\n\n# when\ndate: today\n",
    );
}

#[test]
fn brackets_stay_brackets() {
    assert_spliced("rounds:\n- moves: [Ana 7] # c\n", bea_plays, "rounds:\n- moves: [Ana 7, {Bea: 8}] # c\n");
    assert_spliced("rounds: [{note: x}]\n", bea_plays, "rounds: [{note: x, moves: [{Bea: 8}]}]\n");
    assert_spliced("rounds:\n- moves: [Ana 7, Bea: 8]\n", undo, "rounds:\n- moves: [Ana 7]\n");
}

#[test]
fn a_new_round_finds_its_place() {
    let round = "\n  - moves:\n      - Bea: 8\n";
    assert_spliced("", first_move, &format!("rounds:{round}"));
    assert_spliced("...\n", first_move, &format!("rounds:{round}...\n"));
    assert_spliced("rounds:\ndate: x\n", first_move, &format!("rounds:{round}date: x\n"));
    assert_spliced(
        "rounds:\n- {}\n# when\ndate: x\n",
        first_move,
        "rounds:\n- {}\n- moves:\n    - Bea: 8\n# when\ndate: x\n",
    );
    assert_spliced("rounds: [] # soon\n", first_move, &format!("rounds: # soon{round}"));
}

#[test]
fn comments_outlive_their_lines() {
    assert_spliced(
        "rounds:\n- moves:\n  - Ana 7\n  - Bea: 8 # oops\n    note: 'not # one' # two\n",
        undo,
        "rounds:\n- moves:\n  - Ana 7\n  # oops\n  # two\n",
    );
    assert_spliced(
        "rounds:\n- note: |\n    text\n- moves: # one\n    - Ana 7\n    # two\n",
        |record| drop(record.rounds.pop()),
        "rounds:\n- note: |\n    text\n# one\n# two\n",
    );
    assert_spliced(
        "rounds:\n- note: > # why\n    text\n  moves: [Ana 7]\n",
        |record| last(record).note = None,
        "rounds:\n# why\n- moves: [Ana 7]\n",
    );
}

#[test]
fn a_key_keeps_its_spelling_and_its_comment() {
    assert_spliced(
        "rounds:\n- Scored_As : ana, bea, carl  # sure?\n",
        |record| last(record).scored_as = placed([2, 1, 0].map(seat).to_vec()),
        "rounds:\n- Scored_As: [Carl, Bea, Ana]  # sure?\n",
    );
    assert_spliced(
        "rules:\n    Equal: skips # ours\n    revolution: oui\n",
        |record| record.rules = with(record.rules, "equal", "allowed"),
        "rules:\n    Equal: allowed # ours\n    revolution: oui\n",
    );
}

#[test]
fn remarks_and_gifts_leave_their_neighbours_alone() {
    assert_spliced(
        "rounds:\n- moves:\n  - ana: sept # c\n",
        |record| remarks(last(record)).unwrap().stands = true,
        "rounds:\n- moves:\n  - ana: sept # c\n    stands: true\n",
    );
    let give = |record: &mut Record| {
        let round = last(record);
        set_cards(&mut round.gifts, &round.rules, seat(1), Some("3"));
        round.timing = Timing::AsDealt;
    };
    assert_spliced("rounds:\n- exchange: {ana: roi}\n", give, "rounds:\n- exchange: {ana: roi, Bea: 3}\n");
    assert_spliced("rounds:\n- moves: [Ana 7]\n", give, "rounds:\n- exchange:\n    Bea: 3\n  moves: [Ana 7]\n");
}

#[test]
fn only_the_round_that_resists_is_rewritten() {
    // The clean text of the second round stays the same, yet its own `rules` would undo the change.
    assert_spliced(
        "rules: president\nrounds:\n- moves: [ana sept]\n- rules: president # again\n  note: x\n",
        |record| {
            record.rules = with(record.rules, "equal", "skips");
            let rules = record.rules;
            record.rounds.iter_mut().for_each(|round| round.rules = rules);
        },
        "rules:\n  base: president\n  equal: skips\nrounds:\n- moves: [ana sept]\n# again\n- note: x\n",
    );
}

#[test]
fn a_night_that_no_file_could_hold_is_refused() {
    let record = Record::parse(&format!("{PLAYERS}rounds: [{{}}]")).unwrap();
    let mut wanted = record.clone();
    last(&mut wanted).order = placed(vec![seat(0)]);
    assert_eq!(record.spliced(&wanted).unwrap_err(), SpliceError);
}

#[test]
fn a_file_that_must_be_rewritten_keeps_its_comments_in_place() {
    // Keys that start with `?` are valid YAML, but cannot be changed in place.
    let text = "# top\nplayers: Ana, Bea, Carl\n? rules\n: president # ours\nrounds:\n# first\n- moves:\n  - ana sept # bold\n  \
                # a pause\n  - bea 8\n# end\n";
    let record = Record::parse(text).unwrap();
    let mut wanted = record.clone();
    wanted.rules = with(record.rules, "equal", "skips");
    last(&mut wanted).rules = with(record.rules, "equal", "skips");
    assert_eq!(
        record.spliced(&wanted).unwrap().text,
        "# top\nformat: 1\n# ours\nrules:\n  base: president\n  equal: skips\nplayers: [Ana, Bea, Carl]\nrounds:\n  # first\n  \
         - moves:\n      # bold\n      - Ana: 7\n      # a pause\n      - Bea: 8\n# end\n"
    );
}

#[test]
fn a_round_that_must_be_rewritten_keeps_its_comments_in_place() {
    assert_spliced(
        "rules: president\nrounds:\n- rules: president # again\n  moves:\n  - ana sept\n  # a pause\n  - bea 8 # bold\n",
        |record| {
            record.rules = with(record.rules, "equal", "skips");
            last(record).rules = record.rules;
        },
        "rules:\n  base: president\n  equal: skips\nrounds:\n# again\n- moves:\n    - Ana: 7\n    # a pause\n    # bold\n    - Bea: 8\n",
    );
}

#[test]
fn names_that_differ_by_a_hyphen_are_two_keys() {
    let text = "players: [Jo Ann, Jo-Ann, Carl]\nrounds:\n- hands:\n    Jo Ann: trois # one\n    Jo-Ann: 4\n";
    let record = Record::parse(text).unwrap();
    let mut wanted = record.clone();
    let round = last(&mut wanted);
    set_cards(&mut round.hands, &round.rules, seat(1), Some("5"));
    assert_eq!(record.spliced(&wanted).unwrap().text, text.replace('4', "5"));
}
