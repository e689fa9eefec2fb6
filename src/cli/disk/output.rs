//! The file that `--output` names.

use super::{
    describe,
    file::{FileError, LockedFile, is_blank, resolve},
};
use crate::{
    cli::files::is_named_as_yaml,
    explain::{UserError, Words, say, user_error},
    record::may_be_a_record,
};

pub(crate) struct OutputFile {
    file: LockedFile,
    name: String,
}

impl OutputFile {
    /// An earlier page or report may be replaced. A night, a table or house rules never are, even if they are damaged.
    pub(crate) fn open(words: &Words, name: &str) -> Result<Self, UserError> {
        let in_words = |error: FileError| describe(words, name, error);
        let file = resolve(name).and_then(LockedFile::open).map_err(in_words)?;
        if !is_blank(&file.snapshot) && (is_named_as_yaml(&file.path) || may_be_a_record(&file.snapshot)) {
            return Err(user_error!(words, "output-is-a-record", file = name).with_fix(say!(words, "disk-other-name")));
        }
        Ok(Self { file, name: name.to_owned() })
    }

    pub(crate) fn write(mut self, words: &Words, bytes: Vec<u8>) -> Result<(), UserError> {
        self.file.replace_bytes(bytes).map_err(|error| describe(words, &self.name, error))
    }
}
