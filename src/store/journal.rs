//! The one format of every data file: a header line with the format version, then one JSON value
//! on each line. Damage to one line leaves the others readable.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::marker::PhantomData;
use std::path::PathBuf;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{StoreError, files};
use crate::records::archive::Offset;

const FORMAT_VERSION: u64 = 1;

#[derive(Deserialize)]
struct Header {
    format_version: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Health {
    Missing,
    Sound,
    Damaged,
}

/// A data file whose lines are `T`s.
pub struct Journal<T> {
    pub path: PathBuf,
    /// What the header says that the file holds.
    contents: &'static str,
    lines: PhantomData<T>,
}

impl<T> Journal<T> {
    pub fn new(path: PathBuf, contents: &'static str) -> Self {
        Self { path, contents, lines: PhantomData }
    }

    /// Stops at the size that the file had when it was opened, whatever others add meanwhile.
    fn open_at(&self, offset: u64) -> Result<Option<impl BufRead + use<T>>, StoreError> {
        let open = || {
            let mut file = File::open(&self.path)?;
            let length = file.metadata()?.len();
            file.seek(SeekFrom::Start(offset))?;
            io::Result::Ok(BufReader::with_capacity(length.clamp(1, 1 << 16) as usize, file.take(length)))
        };
        match open() {
            Err(error) if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) => {
                Ok(None)
            }
            other => other.map(Some).map_err(StoreError::io(&self.path)),
        }
    }

    /// Whether `line` is a header. A newer one is an error, so that nothing goes on to touch the file.
    fn is_header(&self, line: &[u8]) -> Result<bool, StoreError> {
        match serde_json::from_slice(line.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(line)) {
            Ok(Header { format_version }) if format_version > FORMAT_VERSION => {
                Err(StoreError::Newer(self.path.clone()))
            }
            header => Ok(header.is_ok()),
        }
    }

    /// Whether the file exists; an error if it must not be written.
    fn check_version(&self) -> Result<bool, StoreError> {
        let Some(reader) = self.open_at(0)? else { return Ok(false) };
        let mut line = Vec::new();
        reader.take(4096).read_until(b'\n', &mut line).map_err(StoreError::io(&self.path))?;
        self.is_header(&line).map(|_| true)
    }

    fn write_with(&self, body: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<(), StoreError> {
        self.check_version()?;
        let written = files::replace(&self.path, |file| {
            writeln!(file, r#"{{"guesscade":"{}","format_version":{FORMAT_VERSION}}}"#, self.contents)?;
            body(file)
        });
        written.map_err(StoreError::io(&self.path))
    }
}

impl<T: DeserializeOwned> Journal<T> {
    /// Hands over every line that can be read, with its place and its bytes.
    pub fn scan(&self, mut each: impl FnMut(T, Offset, &[u8])) -> Result<Health, StoreError> {
        let Some(mut reader) = self.open_at(0)? else { return Ok(Health::Missing) };
        let (mut has_header, mut is_whole) = (false, true);
        let (mut line, mut offset) = (Vec::new(), 0);
        while reader.read_until(b'\n', &mut line).map_err(StoreError::io(&self.path))? > 0 {
            if offset == 0 && self.is_header(&line)? {
                has_header = true;
            } else if let Some(value) = parse(&line) {
                each(value, Offset(offset), line.trim_ascii_end());
            } else {
                is_whole &= line.trim_ascii().is_empty();
            }
            offset += line.len() as u64;
            line.clear();
        }
        Ok(if has_header && is_whole { Health::Sound } else { Health::Damaged })
    }

    pub fn line_at(&self, Offset(offset): Offset) -> Option<T> {
        let mut line = Vec::new();
        self.open_at(offset).ok()??.read_until(b'\n', &mut line).ok()?;
        parse(&line)
    }

    /// Rewrites the file with only the lines that can be read.
    pub fn drop_damaged_lines(&self) -> Result<(), StoreError> {
        self.write_with(|file| {
            let mut written = Ok(());
            let scanned = self.scan(|_, _, line| {
                if written.is_ok() {
                    written = file.write_all(line).and_then(|()| writeln!(file));
                }
            });
            scanned.map_err(io::Error::other).and(written)
        })
    }
}

fn parse<T: DeserializeOwned>(line: &[u8]) -> Option<T> {
    serde_json::from_str(str::from_utf8(line).ok()?).ok()
}

impl<T: Serialize> Journal<T> {
    pub fn replace(&self, lines: impl IntoIterator<Item = T>) -> Result<(), StoreError> {
        self.write_with(|file| write_lines(file, lines))
    }

    /// The lines are safe from a power cut once this returns.
    pub fn append(&self, lines: impl IntoIterator<Item = T>) -> Result<(), StoreError> {
        if !self.check_version()? {
            return self.replace(lines);
        }
        self.append_unsynced(lines)?.sync_data().map_err(StoreError::io(&self.path))
    }

    /// For a file that this process has checked and holds. The lines survive the process at once,
    /// and a power cut when the system gets round to it.
    pub fn append_unsynced(&self, lines: impl IntoIterator<Item = T>) -> Result<File, StoreError> {
        let mut bytes = Vec::new();
        write_lines(&mut bytes, lines)
            .and_then(|()| files::append(&self.path, &bytes))
            .map_err(StoreError::io(&self.path))
    }
}

fn write_lines<T: Serialize>(file: &mut dyn Write, lines: impl IntoIterator<Item = T>) -> io::Result<()> {
    lines.into_iter().try_for_each(|line| {
        serde_json::to_writer(&mut *file, &line)?;
        writeln!(file)
    })
}
