//! The calls that end each help page.

use clap::Command;

use crate::explain::{Words, say};

/// The arguments of each example. The first names the command whose help shows it.
const EXAMPLES: &[&str] = &[
    "learn",
    "learn culo --lesson 5",
    "learn culo-tactics",
    "learn --rules our-rules.yaml",
    "learn --quiz --questions 10",
    r#"judge "QUESTION""#,
    "judge 7 / 7 / 9 --full",
    r#"judge --rules culo --on "Ana 5 / Bea pass / Carl 7 out""#,
    r#"judge --hand "3 7 K A 2" --gives "K A" --role loser"#,
    "play culo --bots hard",
    "play --child",
    "play --humans Papa,Léa --cards 5 --open --polite",
    "puzzle",
    "puzzle culo --level 3 --count 10",
    "puzzle friday.yaml --player Ana",
    "puzzle --seed 1 --count 20 --format json",
    "table",
    "table fridays --players Ana,Bea,Carl --rules culo",
    "table --alias JP=Jean-Paul --set equal=skips",
    "record friday.yaml",
    "record --quick",
    "record friday.yaml --players Ana,Bea,Carl --rules culo",
    "replay friday.yaml",
    "replay --sample president",
    "replay friday.yaml --round 2 --set equal=skips",
    "replay friday.yaml --step",
    "replay friday.yaml --output friday.html",
    "check friday.yaml",
    "check nights --format json",
    "score friday.yaml",
    "score --from 2026-09 --to 2026-12-18",
    "score --player Ana",
    "score friday.yaml --format chat",
    "score --output season.html",
    "score nights --output season.xlsx",
    "hint friday.yaml",
    r#"hint friday.yaml --hand "4 7 7 K""#,
    "review friday.yaml",
    "review friday.yaml --player Ana --top 3",
    "simulate --versus-set exchange=none",
    "simulate --rules culo --bots expert,greedy,greedy,greedy --no-roles",
    "rules --rules culo",
    "rules or-nothing",
    "rules carré magique",
    "rules --diff culo",
    "rules --players 5 --output table.html",
    "rules --infer friday.yaml",
    "rules --setup our-rules.yaml",
    "deal --players 5 --seed 7 --output practice.yaml",
    "deal --players Ana,Bea,Carl --rules culo --cards 5",
    "sample",
    "sample culo",
    "completions bash",
    "completions fish --lang fr",
    "man pages",
    "schema",
    "help judge",
];

/// The examples of a command, or for the program one for each use.
pub(in crate::cli) fn examples(words: &Words, command: &Command) -> Vec<String> {
    let of = |name: &str| EXAMPLES.iter().filter(|example| example.split(' ').next() == Some(name)).collect::<Vec<_>>();
    let examples = match command.has_subcommands() {
        true => ["learn", "judge", "record"].into_iter().flat_map(|name| of(name).into_iter().take(1)).collect(),
        false => of(command.get_name()),
    };
    let question = say!(words, "help-example-question");
    examples.iter().map(|example| format!("president {}", example.replace("QUESTION", &question))).collect()
}

#[cfg(test)]
mod tests {
    use clap::Parser;

    use super::*;
    use crate::cli::Cli;

    #[test]
    fn every_example_parses() {
        for example in EXAMPLES {
            let words = shlex::split(&format!("president {example}")).unwrap();
            let parsed = Cli::try_parse_from(words);
            assert_eq!(parsed.err().map(|error| error.to_string()), None, "{example}");
        }
    }
}
