//! A file that is only ever replaced whole, and only if nobody else has touched it.

use std::{
    fs::{self, File, Permissions},
    io::{self, ErrorKind, Write},
    path::{self, Path, PathBuf},
};

use super::{
    lock::Lock,
    sync::{sync, sync_folder},
};
use crate::{
    cli::files::{STANDARD_INPUT, read_limited},
    record::ReadError,
};

const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();
/// As many links as systems follow before they suspect a loop.
const MAX_SYMLINKS: usize = 40;
/// Leaves room for a suffix within the 255 bytes that a name may have.
const MAX_STEM_BYTES: usize = 240;

#[derive(derive_more::From)]
pub(super) enum FileError {
    Busy,
    Changed,
    Exists,
    NotAFile,
    ReadOnly,
    NotARecord(ReadError),
    Reading(io::Error),
    #[from]
    Writing(io::Error),
}

pub(super) struct LockedFile {
    /// Canonical: symbolic links are resolved.
    pub(super) path: PathBuf,
    /// The bytes last read or written, to detect an edit by another program.
    pub(super) snapshot: Vec<u8>,
    lock: Option<Lock>,
    /// Whether the disk refused to sync the last save.
    is_unsynced: bool,
}

impl LockedFile {
    pub(super) fn open(path: PathBuf) -> Result<Self, FileError> {
        let exists = is_present(&path)?;
        let mut file = Self { path, snapshot: Vec::new(), lock: None, is_unsynced: false };
        match file.lock() {
            // A record in a read-only folder can still be resumed, and saved elsewhere.
            Err(FileError::Writing(_)) if exists => {}
            locked => locked?,
        }
        file.snapshot = contents(&file.path)?;
        Ok(file)
    }

    fn lock(&mut self) -> Result<(), FileError> {
        if !self.lock.as_ref().is_some_and(Lock::is_in_place) {
            self.lock = Some(Lock::acquire(&self.sibling("lock"))?.ok_or(FileError::Busy)?);
            self.remove_temp();
        }
        Ok(())
    }

    /// Whether the disk has refused to lock or to sync.
    pub(super) fn lacks_safeguards(&self) -> bool {
        self.is_unsynced || self.lock.as_ref().is_some_and(|lock| !lock.is_enforced)
    }

    /// Starts a save and abandons it, to detect a read-only file or folder early.
    pub(super) fn check_writable(&mut self) -> Result<(), FileError> {
        self.lock()?;
        self.permissions()?;
        File::create_new(self.temp_path())?;
        self.remove_temp();
        Ok(())
    }

    /// Writes UTF-8, with a byte-order mark if the file had one: some editors need it to show accents.
    pub(super) fn replace(&mut self, text: &str) -> Result<(), FileError> {
        let mark = if encoding_rs::Encoding::for_bom(&self.snapshot).is_some() { BYTE_ORDER_MARK } else { &[] };
        self.replace_bytes([mark, text.as_bytes()].concat())
    }

    pub(super) fn replace_bytes(&mut self, bytes: Vec<u8>) -> Result<(), FileError> {
        self.lock()?;
        self.swap_in(&bytes).inspect_err(|_| self.remove_temp())?;
        self.snapshot = bytes;
        Ok(self.path.parent().map_or(Ok(()), sync_folder)?)
    }

    fn swap_in(&mut self, bytes: &[u8]) -> Result<(), FileError> {
        let permissions = self.permissions()?;
        let mut temp = File::create_new(self.temp_path())?;
        // Some disks keep no permissions, and refuse to set any.
        if let Some(permissions) = permissions
            && temp.metadata()?.permissions() != permissions
        {
            temp.set_permissions(permissions)?;
        }
        temp.write_all(bytes)?;
        self.is_unsynced = !sync(&temp)?;
        drop(temp);
        // This comes last, to leave an outside edit the least time to slip in. A file that is gone has nothing to lose.
        if is_present(&self.path)? && contents(&self.path)? != self.snapshot {
            return Err(FileError::Changed);
        }
        Ok(fs::rename(self.temp_path(), &self.path)?)
    }

    /// The file's permissions, if it exists. A rename would bypass them, so they are checked here.
    fn permissions(&self) -> Result<Option<Permissions>, FileError> {
        if !is_present(&self.path)? {
            return Ok(None);
        }
        let permissions = fs::metadata(&self.path)?.permissions();
        if permissions.readonly() {
            return Err(FileError::ReadOnly);
        }
        File::options().append(true).open(&self.path)?;
        Ok(Some(permissions))
    }

    /// Only the lock's holder writes the temporary file, so a fixed name is safe, and crashes leave at most one.
    fn temp_path(&self) -> PathBuf {
        self.sibling("new")
    }

    fn remove_temp(&self) {
        // There is usually none. One that cannot be removed makes the next save fail, which is reported.
        let _ = fs::remove_file(self.temp_path());
    }

    fn sibling(&self, suffix: &str) -> PathBuf {
        let name = self.path.file_name().unwrap_or_default().to_string_lossy();
        self.path.with_file_name(format!(".{}.{suffix}", &name[..name.floor_char_boundary(MAX_STEM_BYTES)]))
    }
}

/// The canonical form of a path, even to a file that does not exist yet.
pub(super) fn resolve(typed: &str) -> Result<PathBuf, FileError> {
    // No other command could read a file that is named like standard input.
    if typed.is_empty() || typed == STANDARD_INPUT || typed.ends_with(path::is_separator) {
        return Err(FileError::NotAFile);
    }
    let mut path = path::absolute(typed)?;
    for _ in 0..MAX_SYMLINKS {
        match path.canonicalize() {
            Err(error) if error.kind() == ErrorKind::NotFound => {}
            found => return Ok(found?),
        }
        let (folder, name) = path.parent().zip(path.file_name()).ok_or(FileError::NotAFile)?;
        match path.read_link() {
            Ok(target) => path = folder.join(target),
            Err(_) => return Ok(folder.canonicalize()?.join(name)),
        }
    }
    Err(FileError::NotAFile)
}

fn is_present(path: &Path) -> Result<bool, FileError> {
    match fs::metadata(path) {
        Ok(metadata) if metadata.is_file() => Ok(true),
        Ok(_) => Err(FileError::NotAFile),
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(false),
        Err(error) => Err(FileError::Reading(error)),
    }
}

/// Empty if there is no file.
pub(super) fn contents(path: &Path) -> Result<Vec<u8>, FileError> {
    if is_present(path)? { File::open(path).and_then(read_limited).map_err(FileError::Reading) } else { Ok(Vec::new()) }
}

/// Whether a file holds no more than an editor saves for an empty page.
pub(super) fn is_blank(bytes: &[u8]) -> bool {
    let mark = encoding_rs::Encoding::for_bom(bytes).map_or(0, |(_, length)| length);
    bytes[mark..].trim_ascii().is_empty()
}
