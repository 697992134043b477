//! A workbook as a list for each of its sheets.

use super::document::sheets_with_words;
use super::refusal::{MOST_ITEMS, MOST_SHEETS};
use super::{Found, Recipe, Rejected, Remembered, phrases, recall};
use crate::phrases::Phrase;
use crate::phrases::packs::{PackName, Sides};

pub struct Tab {
    pub name: String,
    pub found: Found<Phrase>,
    pub recipe: Option<Remembered>,
    pub sides: Option<Sides>,
}

/// Each sheet that has phrases.
pub fn read(bytes: &[u8], told: &Recipe, lists: &[(PackName, Remembered)]) -> Result<Vec<Tab>, Rejected> {
    let sheets = sheets_with_words(bytes)?;
    if sheets.len() > MOST_SHEETS {
        return Err(Rejected::TooManySheets);
    }
    let tab = |name: &String| {
        let mut suggestion =
            recall(bytes, &Recipe { sheet: Some(name.clone()), ..told.clone() }, name, lists)?;
        let found = phrases::read(suggestion.sure()?)?;
        suggestion.told.sheet = None;
        let (recipe, sides) = (Remembered::of(&suggestion), phrases::sides(&suggestion.table));
        Ok(Tab { name: name.clone(), found, recipe, sides })
    };
    let mut tabs = Vec::new();
    for name in sheets {
        match tab(&name) {
            // It has only a header so far.
            Err(Rejected::Nothing(_, None)) => continue,
            tab => tabs.push(tab.map_err(|why| Rejected::InSheet(name, why.into()))?),
        }
        if tabs.iter().map(|tab| tab.found.items.len()).sum::<usize>() > MOST_ITEMS {
            return Err(Rejected::TooManyPhrases);
        }
    }
    if tabs.is_empty() { Err(Rejected::NoWords) } else { Ok(tabs) }
}
