//! The one format of every data file: a header line with the format version, then one JSON value
//! on each line. Damage to one line leaves the others readable.

use std::io::{self, BufRead, BufReader, Read, Take, Write};
use std::marker::PhantomData;
use std::path::{Path, PathBuf};

use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};

use super::disk::OpenFile;
use super::files::SafeFrom;
use super::{StoreError, disk, files};
use crate::records::archive::Offset;

const FORMAT_VERSION: u64 = 4;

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

/// When new contents take a file's place.
#[derive(Clone, Copy)]
enum When {
    Now,
    WithTheBatch,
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

    /// The same file, with its lines read as another type.
    pub fn of<U>(&self) -> Journal<U> {
        Journal::new(self.path.clone(), self.contents)
    }

    pub fn remove(&self) -> Result<(), StoreError> {
        self.version()?;
        disk::remove(&self.path).map_err(StoreError::io(&self.path))?;
        disk::sync_folder_of(&self.path);
        Ok(())
    }

    pub fn move_to(&self, other: &Self) -> Result<(), StoreError> {
        self.version().and(other.version())?;
        files::create_folder(disk::folder_of(&other.path))
            .and_then(|()| disk::rename(&self.path, &other.path))
            .map_err(StoreError::io(&self.path))
    }

    /// The contents that a batch has staged for this file.
    pub fn successor(&self) -> Self {
        Self::new(files::successor_of(&self.path), self.contents)
    }

    pub fn is_broken_link(&self) -> bool {
        self.path.is_symlink() && !self.path.exists()
    }

    /// Stops at the size that the file had when it was opened, whatever others add meanwhile.
    fn open_at(&self, offset: u64) -> Result<Option<BufReader<Take<OpenFile>>>, StoreError> {
        let open = || {
            let file = OpenFile::to_read(&self.path, offset)?;
            let length = file.length()?;
            io::Result::Ok(BufReader::with_capacity(length.clamp(1, 1 << 16) as usize, file.take(length)))
        };
        match open() {
            Ok(reader) => Ok(Some(reader)),
            Err(error) if !disk::is_missing(&error) => Err(StoreError::io(&self.path)(error)),
            Err(_) if self.path.is_symlink() => Err(StoreError::BrokenLink(self.path.clone())),
            Err(_) => Ok(None),
        }
    }

    /// The file's format, or 0 if its header is damaged. It is an error if the file must not be written.
    fn version(&self) -> Result<Option<u64>, StoreError> {
        let Some(reader) = self.open_at(0)? else { return Ok(None) };
        let mut line = Vec::new();
        reader.take(4096).read_until(b'\n', &mut line).map_err(StoreError::io(&self.path))?;
        Ok(Some(header(&line, &self.path)?.unwrap_or(0)))
    }

    /// `body` must open and close whatever it reads of the old file, since Windows can't replace an open one.
    fn write_with(
        &self,
        when: When,
        body: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<(), StoreError> {
        self.version()?;
        let write = |file: &mut dyn Write| {
            writeln!(file, r#"{{"guesscade":"{}","format_version":{FORMAT_VERSION}}}"#, self.contents)?;
            body(file)
        };
        let written = match when {
            When::Now => files::replace(&self.path, write),
            When::WithTheBatch => {
                let successor = self.successor().path;
                let written = files::write_successor(&files::target_of(&self.path), &successor, write);
                written.inspect(|()| disk::sync_folder_of(&successor))
            }
        };
        written.map_err(|error| error.downcast().unwrap_or_else(StoreError::io(&self.path)))
    }
}

impl<T: DeserializeOwned> Journal<T> {
    pub fn lines(&self) -> Result<Lines<T>, StoreError> {
        let reader = self.open_at(0)?;
        let health = Ok(if reader.is_some() { Health::Damaged } else { Health::Missing });
        Ok(Lines { reader, path: self.path.clone(), line: Vec::new(), end: 0, health, values: PhantomData })
    }

    /// Hands over every line that can be read.
    pub fn scan(&self, mut each: impl FnMut(T)) -> Result<Health, StoreError> {
        let mut lines = self.lines()?;
        for (value, _) in lines.by_ref() {
            each(value);
        }
        lines.health
    }

    /// The values of the lines that hold `text`, without parsing the others.
    pub fn containing(&self, text: &str) -> Result<Vec<T>, StoreError> {
        let (mut lines, mut found) = (self.lines()?, Vec::new());
        while lines.advance() {
            if str::from_utf8(&lines.line).is_ok_and(|line| line.contains(text)) {
                found.extend(parse(&lines.line));
            }
        }
        lines.health.map(|_| found)
    }

    pub fn line_at(&self, Offset(offset): Offset) -> Option<T> {
        let mut line = Vec::new();
        self.open_at(offset).ok()??.read_until(b'\n', &mut line).ok()?;
        parse(&line)
    }

    /// Rewrites the file with only the lines that can be read and are wanted.
    pub fn retain(&self, mut is_wanted: impl FnMut(T) -> bool) -> Result<(), StoreError> {
        self.write_with(When::Now, |file| {
            let mut lines = self.lines().map_err(io::Error::other)?;
            while let Some((value, _)) = lines.next() {
                if is_wanted(value) {
                    lines.copy_to(file)?;
                }
            }
            lines.health.map(drop).map_err(io::Error::other)
        })
    }
}

/// The lines that can be read, each with its place.
pub struct Lines<T> {
    reader: Option<BufReader<Take<OpenFile>>>,
    path: PathBuf,
    line: Vec<u8>,
    end: u64,
    /// The health of what has been read so far. An error ends the lines.
    pub health: Result<Health, StoreError>,
    values: PhantomData<T>,
}

impl<T> Lines<T> {
    fn advance(&mut self) -> bool {
        self.line.clear();
        if self.health.is_err() {
            return false;
        }
        let Some(reader) = &mut self.reader else { return false };
        match reader.read_until(b'\n', &mut self.line) {
            Ok(read) => self.end += read as u64,
            Err(error) => self.health = Err(StoreError::io(&self.path)(error)),
        }
        self.health.is_ok() && !self.line.is_empty()
    }

    fn copy_to(&self, file: &mut dyn Write) -> io::Result<()> {
        file.write_all(self.line.trim_ascii_end()).and_then(|()| writeln!(file))
    }
}

impl<T: DeserializeOwned> Iterator for Lines<T> {
    type Item = (T, Offset);

    fn next(&mut self) -> Option<Self::Item> {
        while self.advance() {
            let start = self.end - self.line.len() as u64;
            if let Some(value) = parse(&self.line) {
                return Some((value, Offset(start)));
            }
            match header(&self.line, &self.path) {
                Ok(Some(_)) if start == 0 => self.health = Ok(Health::Sound),
                // Files that were joined have a header each.
                Ok(Some(_)) => {}
                Ok(None) if self.line.trim_ascii().is_empty() => {}
                Ok(None) => self.health = Ok(Health::Damaged),
                Err(newer) => self.health = Err(newer),
            }
        }
        None
    }
}

/// The format, if `line` is a header. A newer one is an error, so that nothing goes on to touch the file.
fn header(line: &[u8], path: &Path) -> Result<Option<u64>, StoreError> {
    let line = line.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(line);
    let version = serde_json::from_slice(line).ok().map(|header: Header| header.format_version);
    if version > Some(FORMAT_VERSION) { Err(StoreError::Newer(path.into())) } else { Ok(version) }
}

fn parse<T: DeserializeOwned>(line: &[u8]) -> Option<T> {
    serde_json::from_str(str::from_utf8(line).ok()?).ok()
}

impl<T: Serialize + DeserializeOwned> Journal<T> {
    /// Stages the file with the lines that `change` says it changed, and with the others as they are, even
    /// damaged ones. Returns whether it changed any.
    pub fn stage_changed(&self, mut change: impl FnMut(&mut T) -> bool) -> Result<bool, StoreError> {
        let mut is_changed = false;
        self.write_with(When::WithTheBatch, |file| {
            let mut lines = self.lines().map_err(io::Error::other)?;
            while lines.advance() {
                match parse(&lines.line).and_then(|mut value| change(&mut value).then_some(value)) {
                    Some(changed) => {
                        is_changed = true;
                        write_lines(file, [changed])?;
                    }
                    None if header(&lines.line, &self.path).map_err(io::Error::other)?.is_some() => {}
                    None => lines.copy_to(file)?,
                }
            }
            lines.health.map(drop).map_err(io::Error::other)
        })?;
        Ok(is_changed)
    }
}

impl<T: Serialize> Journal<T> {
    pub fn replace(&self, lines: impl IntoIterator<Item = T>) -> Result<(), StoreError> {
        self.write_with(When::Now, |file| write_lines(file, lines))
    }

    pub fn stage(&self, lines: impl IntoIterator<Item = T>) -> Result<(), StoreError> {
        self.write_with(When::WithTheBatch, |file| write_lines(file, lines))
    }

    /// The line is safe from a power cut once this returns.
    pub fn append(&self, line: T) -> Result<(), StoreError> {
        match self.version()? {
            None | Some(1..FORMAT_VERSION) => self.extend([line]),
            Some(_) => self.append_in_place(line, SafeFrom::PowerCut).map(drop),
        }
    }

    /// Adds all the lines or none, by way of a copy. Lines of an older format are valid as they stand, and
    /// the copy's new header keeps an older release from taking the new ones for damage.
    pub fn extend(&self, new: impl IntoIterator<Item = T>) -> Result<(), StoreError> {
        self.write_with(When::Now, |file| {
            let mut old = self.of::<IgnoredAny>().lines().map_err(io::Error::other)?;
            while old.advance() {
                let is_first = old.end == old.line.len() as u64;
                if !is_first || header(&old.line, &self.path).map_err(io::Error::other)?.is_none() {
                    old.copy_to(file)?;
                }
            }
            old.health.map_err(io::Error::other)?;
            write_lines(file, new)
        })
    }

    /// For a file that this process has checked and holds. Gives its new length.
    pub fn append_in_place(&self, line: T, safe_from: SafeFrom) -> Result<u64, StoreError> {
        let mut bytes = Vec::new();
        write_lines(&mut bytes, [line])
            .and_then(|()| files::append(&self.path, &bytes, safe_from))
            .map_err(StoreError::io(&self.path))
    }
}

fn write_lines<T: Serialize>(file: &mut dyn Write, lines: impl IntoIterator<Item = T>) -> io::Result<()> {
    for line in lines {
        serde_json::to_writer(&mut *file, &line)?;
        writeln!(file)?;
    }
    Ok(())
}
