//! `fsync`, so that a write survives a power cut on the disks that support it.

use std::{
    fs::File,
    io::{self, ErrorKind},
    path::Path,
};

/// Returns whether the disk could sync. Some network shares cannot, which is no failure to write.
pub(super) fn sync(file: &File) -> io::Result<bool> {
    unless_unsupported(file.sync_all())
}

/// Makes a rename durable. Many systems and disks sync no folder, so that is not worth a warning.
pub(super) fn sync_folder(folder: &Path) -> io::Result<()> {
    match File::open(folder).and_then(|folder| sync(&folder)) {
        Err(error) if error.kind() != ErrorKind::PermissionDenied => Err(error),
        _ => Ok(()),
    }
}

fn unless_unsupported(synced: io::Result<()>) -> io::Result<bool> {
    match synced {
        Ok(()) => Ok(true),
        Err(error) if is_unsupported(&error) => Ok(false),
        Err(error) => Err(error),
    }
}

fn is_unsupported(error: &io::Error) -> bool {
    // These are how macOS refuses a full sync, and they have no `ErrorKind`.
    #[cfg(unix)]
    if matches!(error.raw_os_error(), Some(libc::ENOTSUP | libc::ENOTTY)) {
        return true;
    }
    matches!(error.kind(), ErrorKind::InvalidInput | ErrorKind::Unsupported)
}

#[cfg(test)]
#[cfg(unix)]
mod tests {
    use super::*;

    #[test]
    fn a_refusal_to_sync_is_no_failure_but_a_lost_write_is() {
        let synced = |code| unless_unsupported(Err(io::Error::from_raw_os_error(code))).ok();
        assert_eq!([libc::EINVAL, libc::ENOSYS, libc::ENOTSUP, libc::ENOTTY].map(synced), [Some(false); 4]);
        assert_eq!([libc::EIO, libc::ENOSPC, libc::EDQUOT].map(synced), [None; 3]);
    }
}
