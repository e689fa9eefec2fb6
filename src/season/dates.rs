//! Dates as people write them. One that can be read in two ways keeps both readings, and none is ever chosen.

use std::ops::RangeInclusive;

use itertools::Itertools;
use jiff::{ZonedDateTime, civil::Date};

use crate::text::fold;

const MONTHS: [&str; 12] = [
    "january janvier enero",
    "february fevrier febrero",
    "march mars marzo",
    "april avril abril",
    "may mai mayo",
    "june juin junio",
    "july juillet julio",
    "august aout agosto",
    "september septembre septiembre setiembre",
    "october octobre octubre",
    "november novembre noviembre",
    "december decembre diciembre",
];

/// A part of a date.
#[derive(Clone, Copy)]
enum Part {
    /// Four digits.
    Year(i16),
    /// A month in words.
    Month(i8),
    /// One or two digits.
    Number(i8),
}

pub(crate) fn today() -> Date {
    ZonedDateTime::now().date()
}

/// Yesterday, until six in the morning.
pub(crate) fn evening_before() -> Option<Date> {
    let now = ZonedDateTime::now();
    now.date().yesterday().ok().filter(|_| now.hour() < 6)
}

/// The day that a text names, if it can be read in one way only.
pub(crate) fn sure_day(text: &str) -> Option<Date> {
    readings(text).into_iter().exactly_one().ok()
}

/// Every day that a text could name: none, one, or two or more for `03/04/2026`.
pub(crate) fn readings(text: &str) -> Vec<Date> {
    use Part::*;
    let in_century = |year: i8| 2000 + i16::from(year);
    let parts = parts(text);
    let parts = match &parts[..] {
        // Before a whole date, "mar" is mardi or martes.
        [Month(3), date @ ..] if date.len() == 3 => date,
        parts => parts,
    };
    let mut triples = match *parts {
        [Year(year), Number(month) | Month(month), Number(day)] => vec![(year, month, day)],
        [Number(day), Month(month), Year(year)] | [Month(month), Number(day), Year(year)] => vec![(year, month, day)],
        [Number(day), Month(month), Number(year)] => vec![(in_century(year), month, day)],
        [Number(one), Number(other), Year(year)] => vec![(year, other, one), (year, one, other)],
        [Number(one), Number(other), Number(last)] => {
            // Only with dashes does anyone put a short year first.
            let year_first = text.contains('-').then_some((in_century(one), other, last));
            [(in_century(last), other, one), (in_century(last), one, other)].into_iter().chain(year_first).collect()
        }
        _ => Vec::new(),
    };
    triples.dedup();
    triples.into_iter().filter_map(|(year, month, day)| Date::new(year, month, day).ok()).collect()
}

/// The same for a day that is being typed, which may also be "today" or "yesterday".
pub(crate) fn typed_readings(text: &str) -> Vec<Date> {
    match fold(text).as_str() {
        "today" | "tonight" | "aujourd'hui" | "ce soir" | "hoy" => vec![today()],
        "yesterday" | "hier" | "ayer" => today().yesterday().into_iter().collect(),
        _ => readings(text),
    }
}

/// The days of a year, a month or a day. The error holds the readings of a text that is none of those, or not just one.
pub(crate) fn span(text: &str) -> Result<RangeInclusive<Date>, Vec<Date>> {
    use Part::*;
    let first = |year, month| Date::new(year, month, 1).map_err(|_| Vec::new());
    match (&parts(text)[..], &typed_readings(text)[..]) {
        (_, &[day]) => Ok(day..=day),
        (&[Year(year)], _) if text.trim().len() == 4 => first(year, 1).map(|day| day..=day.last_of_year()),
        // The number in "week 3 2026" is no month.
        (&[Year(_), Number(_)] | &[Number(_), Year(_)], _) if text.contains(char::is_alphabetic) => Err(Vec::new()),
        (&[Year(year), Number(month)] | &[Number(month) | Month(month), Year(year)], _) => {
            first(year, month).map(|day| day..=day.last_of_month())
        }
        (_, days) => Err(days.to_vec()),
    }
}

/// The numbers and months of a text. Other words, such as the day of the week, and any time of day are passed over.
fn parts(text: &str) -> Vec<Part> {
    let folded = fold(text);
    let runs = folded.chars().chunk_by(|c| (c.is_ascii_digit(), c.is_alphabetic()));
    let runs: Vec<String> = runs.into_iter().map(|(_, run)| run.collect()).collect();
    let is_an_hour = |index: usize| runs.get(index + 1).is_some_and(|next| matches!(next.as_str(), ":" | "h"));
    let date = runs.iter().enumerate().take_while(|&(index, run)| !(run.parse::<u8>().is_ok() && is_an_hour(index)));
    let part = |run: &String| match run.parse::<u16>() {
        Ok(number) if run.len() <= 2 => i8::try_from(number).ok().map(Part::Number),
        Ok(year) => i16::try_from(year).ok().filter(|_| run.len() == 4).map(Part::Year),
        Err(_) => month(run).map(Part::Month),
    };
    date.filter_map(|(_, run)| part(run)).collect()
}

/// The one month that a word of three letters or more starts.
fn month(word: &str) -> Option<i8> {
    let is_meant = |names: &str| word.len() >= 3 && names.split(' ').any(|name| name.starts_with(word));
    (1..).zip(MONTHS).filter(|(_, names)| is_meant(names)).map(|(number, _)| number).exactly_one().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> String {
        readings(text).iter().join(" or ")
    }

    #[test]
    fn a_date_with_one_meaning_is_read_in_any_spelling() {
        for text in [
            "2026-12-18",
            "2026/12/18 20:30",
            "2026-12-18T20:30:00Z",
            "18/12/2026",
            "12/18/2026",
            "18.12.26",
            "Friday, December 18th, 2026",
            "vendredi 18 déc. 2026 à 20h30",
            "viernes 18 de diciembre de 2026",
        ] {
            assert_eq!(read(text), "2026-12-18", "{text}");
        }
        assert_eq!(read("04/04/2026"), "2026-04-04");
        assert_eq!(["mar. 13 janvier 2026", "mar 13/01/2026"].map(read), ["2026-01-13"; 2]);
        assert_eq!(read("Mar 13, 2026"), "2026-03-13");
    }

    #[test]
    fn a_date_with_two_meanings_keeps_both_and_one_with_none_has_none() {
        assert_eq!(read("03/04/2026"), "2026-04-03 or 2026-03-04");
        assert_eq!(read("26-12-18"), "2018-12-26 or 2026-12-18");
        for text in
            ["", "last Friday", "18 décembre", "31/02/2026", "3 jui 2026", "2026-13-01", "18 or 19 December 2026"]
        {
            assert_eq!(read(text), "", "{text}");
        }
    }

    #[test]
    fn a_year_or_a_month_spans_its_days() {
        let days = |text| span(text).map(|days| format!("{} {}", days.start(), days.end())).map_err(|days| days.len());
        assert_eq!(days("2026"), Ok("2026-01-01 2026-12-31".to_owned()));
        assert_eq!(days("2028-02"), Ok("2028-02-01 2028-02-29".to_owned()));
        assert_eq!(days("février 2028"), days("2028-02"));
        assert_eq!([days("03/04/2026"), days("soon"), days("Christmas 2026")], [Err(2), Err(0), Err(0)]);
        assert_eq!([days("Q2 2026"), days("2026 week 3")], [Err(0), Err(0)]);
    }
}
