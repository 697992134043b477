//! Reads the player's lines, in bounded memory.

use std::io::{self, BufRead, Read};

use crate::app::LONGEST_PASTE;

const MOST_BYTES: u64 = 4096;
/// Past this, a line is not a slip but a stream with no lines in it, such as `/dev/zero`.
const ENDLESS: u64 = 256 << 20;

#[derive(Debug, PartialEq, Eq)]
pub enum TypedLine {
    /// The line is not tidied, since a pasted list needs its tabs.
    Text(String),
    TooLong,
    End,
}

pub fn read(input: &mut impl BufRead) -> io::Result<TypedLine> {
    let mut bytes = Vec::new();
    if input.take(MOST_BYTES + 2).read_until(b'\n', &mut bytes)? == 0 {
        return Ok(TypedLine::End);
    }
    let is_cut_short = !bytes.ends_with(b"\n") && bytes.len() as u64 > MOST_BYTES;
    if is_cut_short && input.take(ENDLESS).skip_until(b'\n')? as u64 == ENDLESS {
        return Err(io::Error::other("the input has a line without end, and the limit is 4 KiB"));
    }
    let line = bytes.strip_suffix(b"\n").unwrap_or(&bytes);
    let line = line.strip_suffix(b"\r").unwrap_or(line);
    let is_too_long = line.len() as u64 > MOST_BYTES;
    Ok(if is_too_long { TypedLine::TooLong } else { TypedLine::Text(String::from_utf8_lossy(line).into()) })
}

/// The lines up to one that has only a full stop. Those past the limit of a paste are read but not kept,
/// so that the app refuses the list and none of it is taken for commands.
pub fn read_list(input: &mut impl BufRead) -> io::Result<String> {
    let (mut list, mut bytes) = (String::new(), 0);
    loop {
        let line = match read(input)? {
            TypedLine::Text(line) if line.trim() != "." => line,
            // A line that was cut is still long enough to be refused as a phrase.
            TypedLine::TooLong => "x".repeat(MOST_BYTES as usize),
            TypedLine::Text(_) | TypedLine::End => return Ok(list),
        };
        bytes += line.len() as u64 + 1;
        if bytes > ENDLESS {
            return Err(io::Error::other("the list has no end"));
        } else if list.len() <= LONGEST_PASTE {
            list.extend([&line, "\n"]);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_list_over_the_limit_is_read_to_its_end() {
        let text = ("x".repeat(4_000) + "\n").repeat(5_000) + ".\nnext";
        let mut input = text.as_bytes();
        assert!((LONGEST_PASTE + 1..LONGEST_PASTE + 5_000).contains(&read_list(&mut input).unwrap().len()));
        assert_eq!(input, b"next");
    }

    #[test]
    fn a_long_line_is_refused_and_the_next_is_read() {
        let text = format!("{}\r\n{}\n{}\n5", "a".repeat(4096), "b".repeat(4097), "c".repeat(9000));
        let mut input = text.as_bytes();
        let lines = [(); 5].map(|()| read(&mut input).unwrap());
        assert_eq!(
            lines,
            [
                TypedLine::Text("a".repeat(4096)),
                TypedLine::TooLong,
                TypedLine::TooLong,
                TypedLine::Text("5".into()),
                TypedLine::End
            ]
        );
    }
}
