//! A workbook as a pack for each of its sheets.

use super::refusal::{MOST_ITEMS, MOST_SHEETS};
use super::sheet::sheets_with_words;
use super::{Found, Options, ParsedFile, Rejected, Subject, phrases};
use crate::phrases::Phrase;

/// The name and the phrases of each sheet that has any.
pub fn read(bytes: &[u8], options: &Options) -> Result<Vec<(String, Found<Phrase>)>, Rejected> {
    let sheets = sheets_with_words(bytes)?;
    if sheets.len() > MOST_SHEETS {
        return Err(Rejected::TooManySheets);
    }
    let mut packs: Vec<(String, Found<Phrase>)> = Vec::new();
    for sheet in sheets {
        let options = Options { sheet: Some(sheet.clone()), ..options.clone() };
        let file = ParsedFile::read(bytes, Subject::Phrases, &options);
        let found = match file.and_then(|file| phrases::read(&file, options.language)) {
            // It has only a header so far.
            Err(Rejected::Nothing(_, None)) => continue,
            found => found.map_err(|why| Rejected::InSheet(sheet.clone(), why.into()))?,
        };
        packs.push((sheet, found));
        if packs.iter().map(|(_, found)| found.items.len()).sum::<usize>() > MOST_ITEMS {
            return Err(Rejected::TooManyPhrases);
        }
    }
    if packs.is_empty() { Err(Rejected::NoWords) } else { Ok(packs) }
}
