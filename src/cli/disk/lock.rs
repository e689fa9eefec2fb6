//! One recorder to a file. The lock is on a file beside the record, since replacing the record would drop its own.

use std::{
    fs::{self, File, TryLockError},
    io,
    path::{Path, PathBuf},
};

use same_file::Handle;

/// Each attempt after the first means that another recorder has just come and gone.
const ATTEMPTS: usize = 8;

/// The system releases it when the process ends, so a lock file that is left behind stops nobody.
pub(super) struct Lock {
    path: PathBuf,
    file: Handle,
    /// False where the disk has no locks, as on some network shares. Outside changes are still noticed before each save.
    pub(super) is_enforced: bool,
}

impl Lock {
    /// Returns `None` while another process holds it.
    pub(super) fn acquire(path: &Path) -> io::Result<Option<Self>> {
        for _ in 0..ATTEMPTS {
            // One that another user left behind can only be read, which is enough to lock it.
            let writable = File::options().write(true).create(true).truncate(false).open(path);
            let file = writable.or_else(|error| File::open(path).map_err(|_| error))?;
            let is_enforced = match file.try_lock() {
                Ok(()) => true,
                Err(TryLockError::WouldBlock) => return Ok(None),
                Err(TryLockError::Error(_)) => false,
            };
            let lock = Self { path: path.to_owned(), file: Handle::from_file(file)?, is_enforced };
            // The last holder may have removed the file after we opened it.
            if lock.is_in_place() {
                return Ok(Some(lock));
            }
        }
        Ok(None)
    }

    pub(super) fn is_in_place(&self) -> bool {
        Handle::from_path(&self.path).is_ok_and(|there| there == self.file)
    }
}

impl Drop for Lock {
    /// Removes the file while it is still locked. If that fails, it is merely left behind.
    fn drop(&mut self) {
        if self.is_in_place() {
            let _ = fs::remove_file(&self.path);
        }
    }
}
