//! Names made short enough for a seat or the end of a line, and still told apart.

use std::collections::HashSet;

use itertools::Itertools;

use crate::text::sanitize;

const LONGEST: usize = 14;
/// The ways to write a name, the clearest first.
const FORMS: [fn(&str) -> String; 4] = [str::to_owned, with_initials, start, both_ends];

/// A label for each name. No two are alike.
pub(super) fn labels(names: &[impl AsRef<str>]) -> Vec<String> {
    let names: Vec<_> = names.iter().map(|name| sanitize(name.as_ref())).collect();
    let (mut labels, mut taken) = (vec![None; names.len()], HashSet::new());
    for form in FORMS {
        let written: Vec<_> = names.iter().map(|name| form(name)).collect();
        let uses = written.iter().counts();
        for (label, text) in labels.iter_mut().zip(&written).filter(|(label, _)| label.is_none()) {
            if text.chars().count() <= LONGEST && uses[text] == 1 && taken.insert(text.clone()) {
                *label = Some(text.clone());
            }
        }
    }
    let numbered = |index: usize| format!("{} {}", start(&names[index]), index + 1);
    labels.into_iter().enumerate().map(|(index, label)| label.unwrap_or_else(|| numbered(index))).collect()
}

/// "J.-P. Dupont"
fn with_initials(name: &str) -> String {
    let Some((first, last)) = name.rsplit_once(' ') else { return name.to_owned() };
    let initial = |part: &str| part.chars().take(1).chain(['.']).collect::<String>();
    first.split_whitespace().map(|word| word.split('-').map(initial).join("-")).chain([last.to_owned()]).join(" ")
}

/// "Maximilienne-…"
fn start(name: &str) -> String {
    name.chars().take(LONGEST - 1).chain(['…']).collect()
}

/// "Maximi…Claude"
fn both_ends(name: &str) -> String {
    name.chars().take(LONGEST / 2 - 1).chain(['…']).chain(name.chars().tail(LONGEST / 2)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn long_names_keep_what_tells_them_apart() {
        let names =
            ["Jean-Philippe Dupont", "Jean-Philippe Martin", "Ana", "Maximilienne-Claire", "Maximilienne-Claude"];
        assert_eq!(labels(&names), ["J.-P. Dupont", "J.-P. Martin", "Ana", "Maximi…-Claire", "Maximi…-Claude"]);
    }

    #[test]
    fn names_that_differ_only_in_the_middle_are_numbered() {
        let names = ["Bartholomew the 1st of Aragon", "Bartholomew the 2nd of Aragon", "Jean-Pierre Roy", "J.-P. Roy"];
        assert_eq!(labels(&names)[2..], ["Jean-Pierre R…", "J.-P. Roy"]);
        assert!(labels(&names).iter().all_unique());
    }
}
