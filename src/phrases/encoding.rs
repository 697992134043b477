//! Turns the bytes of a text file into text, whichever program saved it.

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};

pub struct Decoded {
    /// Lines end in `\n`.
    pub text: String,
    /// What the reader had to assume or replace, for the user to check.
    pub note: Option<&'static str>,
}

/// The bytes are not text: a workbook, a picture, a program.
#[derive(Debug, PartialEq, Eq)]
pub struct Binary;

/// Takes the bytes so that a large file is not held twice.
pub fn decode(bytes: Vec<u8>) -> Result<Decoded, Binary> {
    let (text, note) = match Encoding::for_bom(&bytes) {
        Some((encoding, _)) => transcode(encoding, bytes),
        None => match unmarked_utf16(&bytes) {
            Some(encoding) => transcode(encoding, bytes),
            None if looks_binary(&bytes) => return Err(Binary),
            None => match String::from_utf8(bytes) {
                Ok(text) => (text, None),
                Err(error) => transcode(WINDOWS_1252, error.into_bytes()),
            },
        },
    };
    if looks_binary(text.as_bytes()) {
        return Err(Binary);
    }
    Ok(Decoded { text: with_unix_line_ends(text), note })
}

fn transcode(encoding: &'static Encoding, bytes: Vec<u8>) -> (String, Option<&'static str>) {
    let (text, _, damaged) = encoding.decode(&bytes);
    let note = if encoding == WINDOWS_1252 {
        Some("is not UTF-8, so it was read as Windows-1252; if accents look wrong, save it as UTF-8")
    } else {
        damaged.then_some("has damaged characters, which were replaced")
    };
    let mut text = text.into_owned();
    // The decoder reserves for the worst case, three times the file's size.
    text.shrink_to_fit();
    (text, note)
}

/// UTF-16 without its mark still shows itself: every other byte of Latin text is zero.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let pairs = || bytes.chunks_exact(2).take(256);
    let zero_at = |side: usize| {
        let matching = pairs().filter(|pair| pair[side] == 0 && pair[1 - side] >= b'\t').count();
        matching * 10 > pairs().count() * 9
    };
    (zero_at(1).then_some(UTF_16LE)).or(zero_at(0).then_some(UTF_16BE))
}

fn looks_binary(bytes: &[u8]) -> bool {
    let start = &bytes[..bytes.len().min(4096)];
    let is_stray = |byte: &&u8| matches!(byte, 1..=6 | 14..=25 | 28..=31);
    bytes.contains(&0)
        || bytes.starts_with(b"%PDF-")
        || bytes.starts_with(b"{\\rtf")
        || start.iter().filter(is_stray).count() > 2 + start.len() / 20
}

fn with_unix_line_ends(text: String) -> String {
    if !text.contains('\r') {
        return text;
    }
    let mut bytes = text.into_bytes();
    let mut previous = 0;
    bytes.retain_mut(|byte| {
        let ends_crlf = std::mem::replace(&mut previous, *byte) == b'\r' && *byte == b'\n';
        if *byte == b'\r' {
            *byte = b'\n';
        }
        !ends_crlf
    });
    // Only ASCII bytes changed, so this is still UTF-8.
    String::from_utf8(bytes).unwrap_or_default()
}
