//! Whatever is mended, the file stays sound, the recorder tells what no longer fits, and `undo` puts it all back.

use proptest::prelude::*;

use crate::{
    explain::{Language, Words},
    game::tests::nights::cases,
    prompt::{
        Mode,
        items::Item,
        record::fairness::{any_entry, resume},
    },
    record::{NoticeKind, Record, Severity},
    rules::{Game, Named, RuleSet},
};

fn blank(game: Game, implied_passes: bool) -> String {
    let names = ["Ana", "Bea", "Carl", "Dan"].map(str::to_owned).to_vec();
    Record { implied_passes, ..Record::blank(names, RuleSet::new(game), Default::default()) }.to_yaml()
}

fn misfits(yaml: &str) -> usize {
    let is_a_misfit = |kind| !matches!(kind, NoticeKind::Finding(_));
    let reports = Record::parse(yaml).unwrap().replay().live().collect::<Vec<_>>();
    reports.iter().flat_map(|report| report.notices(Severity::Problem)).filter(|it| is_a_misfit(it.kind)).count()
}

fn any_mend() -> impl Strategy<Value = String> {
    prop_oneof![
        4 => "(replace|insert) (|1[.]|2[.])[1-9] (|Ana |Bea |Carl |keep Ana |stand Bea )(4|7|K|2|55|p|K out)",
        2 => "(replace|insert) (|1[.])[1-9] (all pass|[?]|Ana out|Bea leaves|Carl 2 left|Bea gives 2 A|order Ana Bea Dan|adjust Dan 2)",
        3 => "remove (|1[.]|2[.])[1-9]",
    ]
}

proptest! {
    #![proptest_config(cases(8))]

    #[test]
    fn a_mend_is_told_and_can_be_undone(
        game in prop::sample::select(Game::ALL),
        implied_passes in any::<bool>(),
        entries in prop::collection::vec(any_entry(), 30),
        mends in prop::collection::vec(any_mend(), 12),
    ) {
        let (mut recorder, file) = resume(blank(game, implied_passes));
        entries.iter().for_each(|entry| drop(recorder.enter(entry)));
        let before = file.borrow().clone();
        for mend in mends {
            let reply = recorder.enter(&mend);
            let (after, told) = (file.borrow().clone(), reply.refusal.flat());
            prop_assert!(!told.contains("cannot be written down"), "{mend} in\n{before}");
            prop_assert!(misfits(&after) <= misfits(&before) || told.contains("does not fit"), "{mend} in\n{before}");
            if !reply.page.0.is_empty() {
                recorder.enter("undo");
            }
            prop_assert_eq!(&*file.borrow(), &before, "{}", mend);
        }
    }

    #[test]
    fn what_history_lists_reads_back_as_the_same_entry(
        game in prop::sample::select(Game::ALL),
        language in prop::sample::select(Language::ALL),
        entries in prop::collection::vec(any_entry(), 20),
    ) {
        let (mut recorder, file) = resume(blank(game, false));
        entries.iter().for_each(|entry| drop(recorder.enter(entry)));
        let (record, words) = (Record::parse(&file.borrow()).unwrap(), Words::new(language));
        let listed = |record: &Record, index: usize| -> Vec<_> {
            Item::all(&record.rounds[index]).into_iter().map(|item| item.typed(&words, record, index)).collect()
        };
        for index in (0..record.rounds.len()).filter(|_| misfits(&record.text) == 0) {
            for (number, line) in (1..).zip(listed(&record, index)) {
                let mend = format!("replace {}.{number} {line}", index + 1);
                let reply = recorder.enter(&mend);
                prop_assert!(!reply.is_refused(), "{mend}: {}\n{}", reply.refusal.flat(), record.text);
                prop_assert_eq!(listed(&Record::parse(&file.borrow()).unwrap(), index), listed(&record, index));
                recorder.enter("undo");
            }
        }
    }
}
