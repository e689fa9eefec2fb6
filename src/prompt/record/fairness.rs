//! The recorder takes every true entry, whatever was left out or tried before it, and its file stays sound.

use std::{cell::RefCell, rc::Rc};

use proptest::prelude::*;

use super::{RecordArgs, Recorder, tests::CheckedStorage};
use crate::{
    cards::Move,
    explain::{Language, Words},
    game::{
        Rng, Seat,
        tests::nights::{PlayedNight, any_night, cases},
    },
    prompt::Mode,
    record::{
        Action, NoticeKind, Record, RoundRecord, Severity,
        honest_nights::{Habits, any_habits, assert_fair, written},
    },
    rules::{Game, Named, RuleId, RuleSet},
};

/// A piped recorder that has resumed a night, and its file.
pub(super) fn resume(yaml: String) -> (Recorder, Rc<RefCell<String>>) {
    resume_on(yaml, false)
}

pub(super) fn resume_on(yaml: String, is_interactive: bool) -> (Recorder, Rc<RefCell<String>>) {
    let (words, file) = (Rc::new(Words::new(Language::English)), Rc::new(RefCell::new(yaml)));
    let mut recorder =
        Recorder::new(words, Box::new(CheckedStorage(Rc::clone(&file))), RecordArgs::default(), is_interactive);
    recorder.open("night.yaml").unwrap();
    (recorder, file)
}

/// What is typed for a round. The passes that are typed are those that `passes: implied` would need an excuse for.
fn lines(record: &Record, round: &RoundRecord, night: &PlayedNight, index: usize) -> Vec<String> {
    let name = |seat: Seat| record.name(round.table[seat.index()]);
    let names = |seats: Vec<Seat>| seats.into_iter().map(name).collect::<Vec<_>>().join(", ");
    let mut lines = vec!["next".to_owned()];
    // After a result that the record leaves open, only the table can tell the new seats.
    lines.extend((!round.inherits_seats).then(|| format!("players {}", record.names_at(&round.table).join(", "))));
    lines.extend(round.gifts.iter().map(|gift| format!("{} gives {}", name(gift.seat), gift.cards)));
    lines.extend(round.extra_card.iter().map(|extra| format!("extra {}", names(extra.value.collect()))));
    let mut states = Vec::new();
    night.rounds[index].watch(night.rules, |referee| states.push(referee.round));
    let (mut moves, is_hurried) = (night.rounds[index].moves.iter().zip(states), record.implied_passes);
    for entry in &round.entries {
        match &entry.action {
            Action::Move(seat, Move::Pass) if is_hurried => {
                let (_, before) = moves.find(|((_, made), _)| *made == Move::Pass).unwrap();
                let is_needed = before.demand.is_some() || before.top.is_some_and(|top| !before.holding.has(top.owner));
                lines.extend(is_needed.then(|| format!("{}: pass", name(*seat))));
            }
            Action::Move(seat, made) => lines.push(format!("{}: {made}", name(*seat))),
            Action::Out(seat) => lines.push(format!("{} out", name(*seat))),
            _ => lines.push("gap".to_owned()),
        }
    }
    lines.extend(round.order.iter().map(|order| format!("order {}", names(order.value.clone()))));
    lines
}

/// Entries that bear on one another, at a table of three.
pub(super) fn any_entry() -> impl Strategy<Value = String> {
    prop_oneof![
        12 => "(Ana |Bea |Carl |)(4|5|7|7|K|2|55|K out|p|4444|6666|JJJJ)",
        4 => "(Ana |Bea |Carl |)(Joker|7 Joker|3|3s|8|5h|7h|9h|9c|4 5 6|5h 6h 7h|yes)",
        2 => "order (Ana Bea|Carl Ana|Bea Carl)|fix 1 Bea Ana|join Dan|leave Dan|players Carl Bea Ana",
        1 => "set (seating=(fixed|by-rank|by-rank-reversed)|trick-ends=all-passed|suit-lock=true|downfall=true|scum)",
        3 => "(Ana|Bea|Carl) (leaves|[1-5] left|20 left)|adjust Ana -1|settle|join Eve|Bea Carl Ana",
        5 => "keep (Ana|Bea|Carl) (4|5|7|K|55|p)",
        3 => "keep|stand",
        3 => "[?]|all pass|(Ana|Bea|Carl) out|undo|resume|next",
        2 => "(Ana|Bea|Carl) has 4 4 4 4 6 6 6 6 7 J J J J(| 2| 8 8 8 8)|dealer (Ana|Bea)",
        2 => "set (equal=(skips|allowed|forbidden)|twos=(low|high)|pass=stays-in|going-out=closes|deal=all)",
    ]
}

proptest! {
    #![proptest_config(cases(12))]

    #[test]
    fn every_entry_of_an_honest_night_is_taken(night in any_night(2), habits in any_habits()) {
        let has_gaps = habits.has_gaps && habits.passes == 2;
        let mut record = written(&night, Habits { hands: 0, passes: 2, has_gaps, ..habits });
        record.implied_passes = habits.passes < 2;
        let blank = Record { rounds: Vec::new(), implied_passes: habits.passes == 1, ..record.clone() };
        let ((mut recorder, file), mut rng) = (resume(blank.to_yaml()), Rng::new(night.seed));
        for (index, round) in record.rounds.iter().enumerate() {
            for line in lines(&record, round, &night, index) {
                let refusal = recorder.enter(&line).refusal;
                prop_assert!(refusal.0.is_empty(), "{line}: {}\n{}", refusal.flat(), file.borrow());
                let is_in_play = !recorder.recording.as_ref().unwrap().editor.may_be_between_rounds();
                if habits.suits == 2 && is_in_play && rng.below(8) == 0 {
                    recorder.enter(&format!("keep {}: 4 5", record.names[rng.below(night.players)]));
                }
            }
        }
        assert_fair(&night, &file.borrow());
    }
}

proptest! {
    #![proptest_config(cases(20))]

    #[test]
    fn whatever_is_taken_leaves_a_file_that_passes(
        game in prop::sample::select(Game::ALL),
        implied_passes in any::<bool>(),
        entries in prop::collection::vec(any_entry(), 60),
    ) {
        let names = ["Ana", "Bea", "Carl"].map(str::to_owned).to_vec();
        let blank = Record { implied_passes, ..Record::blank(names, RuleSet::new(game), Default::default()) };
        let (mut recorder, mut file) = resume(blank.to_yaml());
        for entry in entries {
            let before = file.borrow().clone();
            if entry == "resume" {
                (recorder, file) = resume(before.clone());
            }
            let refusal = recorder.enter(&entry).refusal.flat();
            prop_assert!(!refusal.contains("cannot be written down"), "{entry} after\n{before}");
            for report in Record::parse(&file.borrow()).unwrap().replay() {
                let mut problems = report.notices(Severity::Problem).map(|notice| notice.kind);
                let is_told = |kind| matches!(kind, NoticeKind::Finding(_) | NoticeKind::WrongOrder | NoticeKind::Illegal(RuleId::ExchangeCount));
                prop_assert!(problems.all(is_told), "{entry} after\n{before}{:?}", report.notices);
            }
        }
    }
}
