//! A workbook as a pack for each of its sheets.

use super::refusal::{MOST_ITEMS, MOST_SHEETS};
use super::sheet::sheets_with_words;
use super::{Found, Options, ParsedFile, Rejected, Subject, phrases};
use crate::phrases::Phrase;
use crate::phrases::packs::PackName;

/// A pack is named after its sheet. The file's name goes first if `is_prefixed`, or if the name would be taken.
pub fn read(
    bytes: &[u8],
    options: &Options,
    file_name: &str,
    is_prefixed: bool,
) -> Result<Vec<(PackName, Found<Phrase>)>, Rejected> {
    let sheets = sheets_with_words(bytes)?;
    if sheets.len() > MOST_SHEETS {
        return Err(Rejected::TooManySheets);
    }
    let mut packs: Vec<(PackName, Found<Phrase>)> = Vec::new();
    for (number, sheet) in (1..).zip(sheets) {
        let options = Options { sheet: Some(sheet.clone()), ..options.clone() };
        let file = ParsedFile::read(bytes, Subject::Phrases, &options);
        let found = match file.and_then(|file| phrases::read(&file, options.language)) {
            // It has only a header so far.
            Err(Rejected::Nothing(_, None)) => continue,
            found => found.map_err(|why| Rejected::InSheet(sheet.clone(), why.into()))?,
        };
        let names = [sheet.clone(), format!("{file_name} {sheet}"), format!("{number} {sheet}")];
        let is_free = |name: &PackName| !name.is_bundled() && packs.iter().all(|(taken, _)| taken != name);
        let name =
            names.iter().skip(usize::from(is_prefixed)).filter_map(|name| PackName::new(name)).find(is_free);
        packs.extend(name.map(|name| (name, found)));
        if packs.iter().map(|(_, found)| found.items.len()).sum::<usize>() > MOST_ITEMS {
            return Err(Rejected::TooManyPhrases);
        }
    }
    if packs.is_empty() { Err(Rejected::NoWords) } else { Ok(packs) }
}
