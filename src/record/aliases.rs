//! Several names for one person: those that a table has agreed, and those that only look alike.

use indexmap::IndexMap;

use crate::text::fold;

/// Other names for some players.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Aliases(IndexMap<String, Alias>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Alias {
    pub(crate) alias: String,
    pub(crate) name: String,
}

impl Aliases {
    pub(crate) fn none() -> &'static Self {
        static NONE: std::sync::LazyLock<Aliases> = std::sync::LazyLock::new(Aliases::default);
        &NONE
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = &Alias> {
        self.0.values()
    }

    pub(crate) fn has(&self, alias: &str) -> bool {
        self.0.contains_key(&fold(alias))
    }

    pub(super) fn insert(&mut self, alias: &str, name: &str) {
        self.0.insert(fold(alias), Alias { alias: alias.to_owned(), name: name.to_owned() });
    }

    pub(crate) fn remove(&mut self, alias: &str) -> Option<Alias> {
        self.0.shift_remove(&fold(alias))
    }

    /// The name that an alias stands for. Any other name stands for itself.
    pub(crate) fn resolve<'a>(&'a self, name: &'a str) -> &'a str {
        self.0.get(&fold(name)).map_or(name, |found| &found.name)
    }

    /// Which of some `names` is the same person as one that is not among them, if just one is.
    pub(crate) fn find(&self, typed: &str, names: &[impl AsRef<str>]) -> Option<usize> {
        let person = (!self.0.is_empty()).then(|| fold(self.resolve(typed)))?;
        let mut same = (0..names.len()).filter(|&index| fold(self.resolve(names[index].as_ref())) == person);
        same.next().filter(|_| same.next().is_none())
    }
}

/// A name, prepared for telling whether it may be a slip for another.
pub(crate) struct Spelling {
    letters: Vec<char>,
    initials: Vec<char>,
}

impl Spelling {
    pub(crate) fn of(name: &str) -> Self {
        let folded = fold(name);
        let words = || folded.split(|c: char| !c.is_alphanumeric());
        Self {
            letters: words().flat_map(str::chars).collect(),
            initials: words().flat_map(|it| it.chars().take(1)).collect(),
        }
    }

    /// Whether one name is the other's start or initials, or one typo from it. Names with other numbers are other people.
    pub(crate) fn is_like(&self, other: &Self) -> bool {
        let (short, long) = if self.letters.len() <= other.letters.len() { (self, other) } else { (other, self) };
        let (few, many) = (&short.letters, &long.letters);
        let is_shortened = few.len() >= 3 && many.starts_with(few) || few.len() >= 2 && *few == long.initials;
        let typos = usize::from(many.len() >= 4) + usize::from(few.len() >= 9);
        let is_mistyped = || many.len() - few.len() <= typos && strsim::generic_damerau_levenshtein(few, many) <= typos;
        let has_same_number = || few.iter().filter(|c| c.is_numeric()).eq(many.iter().filter(|c| c.is_numeric()));
        !few.is_empty() && has_same_number() && (is_shortened || is_mistyped())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slip_looks_like_the_name_and_another_name_does_not() {
        let is_like = |pair: &str| pair.split_once('/').is_some_and(|(a, b)| Spelling::of(a).is_like(&Spelling::of(b)));
        for pair in ["JP/Jean-Paul", "Jean Paul/Jean-Paul", "Brnuo/Bruno", "Cloé/Chloé", "Zoé/Zoey", "Max/Maxime"] {
            assert!(is_like(pair), "{pair}");
        }
        for pair in
            ["Léa/Léo", "Marc/Marie", "Al/Alice", "Guest 1/Guest 2", "Tom/Tom 2", "Jean-Paul/Jean-Marc", "🙂/🙃"]
        {
            assert!(!is_like(pair), "{pair}");
        }
    }
}
