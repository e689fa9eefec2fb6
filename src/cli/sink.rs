//! Where results go: to standard output, or into a buffer that is meant for a file.

use std::io::{self, BufWriter, Stdout, Write};

use anstream::{AutoStream, StripStream};

pub(super) enum Sink {
    /// Strips colours unless it is a terminal and `NO_COLOR` is unset.
    Stdout(BufWriter<AutoStream<Stdout>>),
    /// Always strips them.
    Captured(StripStream<Vec<u8>>),
}

impl Sink {
    pub(super) fn stdout() -> Self {
        Self::Stdout(BufWriter::new(AutoStream::auto(io::stdout())))
    }

    pub(super) fn capturing() -> Self {
        Self::Captured(StripStream::new(Vec::new()))
    }

    pub(super) fn is_captured(&self) -> bool {
        matches!(self, Self::Captured(_))
    }

    pub(super) fn into_bytes(self) -> Vec<u8> {
        if let Self::Captured(out) = self { out.into_inner() } else { Vec::new() }
    }

    /// Writes a whole result past the streams, which would take some of its bytes for colours.
    pub(super) fn write_binary(&mut self, bytes: Vec<u8>) -> io::Result<()> {
        match self {
            Self::Stdout(_) => io::stdout().write_all(&bytes)?,
            Self::Captured(out) => *out = StripStream::new(bytes),
        }
        Ok(())
    }

    fn writer(&mut self) -> &mut dyn Write {
        match self {
            Self::Stdout(out) => out,
            Self::Captured(out) => out,
        }
    }
}

impl Write for Sink {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.writer().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer().flush()
    }
}
