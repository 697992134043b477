//! Bytes to text.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

use crate::phrases::Language;
use crate::reading::{Charset, Recipe, Rejected};

/// How much the detector sees, from the first byte that is not ASCII. It is slow on all of a large file.
const SAMPLE_BYTES: usize = 1 << 16;

pub struct Decoded {
    /// Lines end in `\n`.
    pub text: String,
    pub(super) encoding: Charset,
    is_a_guess: bool,
    is_damaged: bool,
}

impl Decoded {
    pub(super) fn notes(&self) -> Vec<String> {
        let name = crate::text::capitalised(self.encoding.0.name());
        let guessed = self.is_a_guess.then(|| {
            format!(
                "is not UTF-8, so it was read as {name}; if its accents look wrong, choose another \
                 --encoding, such as macintosh for a file from a Mac"
            )
        });
        guessed
            .into_iter()
            .chain(self.is_damaged.then(|| "has damaged characters, which were replaced".into()))
            .collect()
    }
}

pub fn decode(bytes: &[u8], recipe: &Recipe) -> Result<Decoded, Rejected> {
    let encoding = recipe.encoding.map_or_else(|| guess(bytes, recipe.language), |charset| charset.0);
    let (text, encoding, is_damaged) = encoding.decode(bytes);
    if !is_writing(&text) {
        return Err(Rejected::NotText);
    }
    let text = text.replace('\0', "").replace("\r\n", "\n").replace('\r', "\n");
    let is_a_guess = recipe.encoding.is_none() && encoding.output_encoding() != encoding_rs::UTF_8;
    Ok(Decoded {
        text: unfenced(with_plain_spaces(text)),
        encoding: Charset(encoding),
        is_a_guess,
        is_damaged,
    })
}

/// Enough of a text to tell how it is read. `None` if that is all of it.
pub(super) fn start_of(text: &str) -> Option<String> {
    let end = (2 * SAMPLE_BYTES..text.len()).find(|&end| text.is_char_boundary(end))?;
    let last_break = text[..end].rfind('\n').filter(|&at| at > SAMPLE_BYTES);
    Some(text[..last_break.unwrap_or(end)].into())
}

/// Word processors put fixed spaces around dashes and before colons.
fn with_plain_spaces(text: String) -> String {
    if text.is_ascii() { text } else { text.replace(['\u{A0}', '\u{2007}', '\u{2009}', '\u{202F}'], " ") }
}

/// What was copied from a chat may still be between lines of backticks. The lines keep their numbers.
fn unfenced(text: String) -> String {
    let fenced = text.trim_end().strip_prefix("```").and_then(|rest| rest.strip_suffix("```"));
    fenced.and_then(|fenced| fenced.get(fenced.find('\n')?..)).map(String::from).unwrap_or(text)
}

/// The detector takes a country's domain as its hint. Without a Western one, "naïve" becomes "naīve".
fn guess(bytes: &[u8], language: Language) -> &'static Encoding {
    let domain: &[u8] = match language {
        Language::Polish => b"pl",
        Language::Turkish => b"tr",
        Language::Russian => b"ru",
        Language::Greek => b"gr",
        _ => b"uk",
    };
    let end = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE_BYTES);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..end], end == bytes.len());
    detector.guess(Some(domain), Utf8Detection::Allow)
}

/// A picture or a document decodes too, and must not be played.
fn is_writing(text: &str) -> bool {
    let start = &text.as_bytes()[..text.len().min(4096)];
    let strays = start.iter().filter(|byte| matches!(byte, 1..=6 | 14..=25 | 28..=31)).count();
    let allowed = if start.contains(&0) { 0 } else { 2 + start.len() / 20 };
    strays <= allowed
        && !["%PDF-", "{\\rtf", "<?xml", "<!DOCTYPE", "<html"].iter().any(|mark| text.starts_with(mark))
}
