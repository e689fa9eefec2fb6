//! How far a learner has come, and the file that keeps it.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{Course, Lesson};
use crate::rules::Named;

const FORMAT: u32 = 1;

/// Keyed by ids, so that it outlives new lessons and other house rules. Unknown ids are kept.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[serde(default)]
pub(crate) struct Progress {
    format: u32,
    last: Option<String>,
    courses: BTreeMap<String, Bookmark>,
}

#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[serde(default)]
struct Bookmark {
    /// The lesson to go on with. There is none once the course has ended.
    at: Option<String>,
    done: BTreeSet<String>,
}

impl Progress {
    /// A damaged file is a fresh start. A newer one gives nothing, and should be left alone.
    pub(crate) fn read(text: &str) -> Option<Self> {
        let file: serde_json::Value = serde_json::from_str(text).unwrap_or_default();
        let is_newer = file["format"].as_u64().is_some_and(|format| format > FORMAT.into());
        (!is_newer).then(|| Self { format: FORMAT, ..serde_json::from_value(file).unwrap_or_default() })
    }

    pub(crate) fn write(&self) -> String {
        serde_json::to_string_pretty(self).unwrap_or_default() + "\n"
    }

    /// The course last opened, unless it was taken to its end.
    pub(crate) fn unfinished(&self) -> Option<Course> {
        let course = Course::from_id(self.last.as_deref()?)?;
        self.courses.get(course.id())?.at.is_some().then_some(course)
    }

    pub(crate) fn is_done(&self, course: Course, lesson: &Lesson) -> bool {
        self.courses.get(course.id()).is_some_and(|bookmark| bookmark.done.contains(lesson.id))
    }

    /// The lesson last opened or, if this table has no such lesson, the first that is not done.
    pub(crate) fn place(&self, course: Course, lessons: &[Lesson]) -> Option<usize> {
        let at = self.courses.get(course.id())?.at.as_deref()?;
        let first_to_do = || lessons.iter().position(|lesson| !self.is_done(course, lesson));
        lessons.iter().position(|lesson| lesson.id == at).or_else(first_to_do)
    }

    pub(crate) fn open(&mut self, course: Course, lesson: Option<&Lesson>) {
        self.last = Some(course.to_string());
        self.courses.entry(course.to_string()).or_default().at = lesson.map(|lesson| lesson.id.to_owned());
    }

    pub(crate) fn finish(&mut self, course: Course, lesson: &Lesson) {
        self.courses.entry(course.to_string()).or_default().done.insert(lesson.id.to_owned());
    }
}
