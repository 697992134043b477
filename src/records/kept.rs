//! A pack that a user has added, and which pack a workbook's sheet may take the place of.

use std::path::PathBuf;

use super::Turnover;
use super::corrections::{Corrections, Revision};
use crate::phrases::Phrase;
use crate::phrases::packs::{self, PackName, Sides};
use crate::reading::tabs::Tab;
use crate::reading::{self, Remembered, Suggestion};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Pack {
    pub phrases: Vec<Phrase>,
    /// The hash of the workbook's path, if the pack is one of its sheets. Formats 1 to 3 did not keep it.
    pub workbook: Option<u64>,
    /// How its file was read, if the user had to say. Nor did they keep this.
    pub recipe: Option<Box<Remembered>>,
    pub sides: Option<Sides>,
    pub corrections: Corrections,
}

#[derive(Clone, Debug, PartialEq)]
pub enum PackChange {
    Replace(Pack),
    /// Without an old phrase it adds one, and without a new one it deletes.
    Edit {
        old: Option<Phrase>,
        new: Option<Phrase>,
    },
    Rename(PackName),
    Remove,
    /// The previous version and the present one change places.
    Restore,
}

impl Pack {
    pub fn read_by(suggestion: &Suggestion, phrases: Vec<Phrase>) -> Self {
        let recipe = Remembered::of(suggestion).map(Box::new);
        Self { phrases, recipe, sides: reading::phrases::sides(&suggestion.table), ..Self::default() }
    }

    /// Whether `sheet` is a later version of this pack, and not another list under the same name.
    pub fn is_updated_by(&self, sheet: &Self) -> bool {
        match self.workbook {
            Some(_) => self.workbook == sheet.workbook || self.phrases == sheet.phrases,
            None => 2 * Revision::between(&self.phrases, &sheet.phrases).unchanged > self.phrases.len(),
        }
    }

    pub fn is_corrected_by(&self, file: &Self) -> bool {
        Revision::between(&self.phrases, &file.phrases).is_the_same_list
    }

    /// Becomes the next version of `old`, whose entries stay themselves where they were corrected.
    pub fn follow(&mut self, old: &Self) -> Turnover {
        let Revision { corrected, .. } = Revision::between(&old.phrases, &self.phrases);
        self.corrections.absorb(old.corrections.clone());
        for (old, new) in &corrected {
            self.corrections.add(old, new);
        }
        self.corrections.fit_to(&self.phrases);
        Turnover::of_phrases(&old.phrases, &self.phrases, &corrected)
    }

    /// See [`PackChange::Edit`].
    pub fn edit(&mut self, old: Option<&Phrase>, new: Option<Phrase>) {
        if let Some((old, new)) = old.zip(new.as_ref()) {
            self.corrections.add(old, new);
        }
        self.phrases = packs::edited(std::mem::take(&mut self.phrases), old, new);
        self.corrections.fit_to(&self.phrases);
    }
}

/// A workbook whose sheets are each to be a pack.
#[derive(Clone, Debug, PartialEq)]
pub struct Workbook {
    pub path: PathBuf,
    /// What the user wants before each sheet's name.
    pub prefix: Option<String>,
    pub sheets: Vec<(String, Pack)>,
}

impl Workbook {
    pub fn of(path: PathBuf, prefix: Option<String>, tabs: Vec<Tab>) -> Self {
        let sheet = |Tab { name, found, recipe, sides }| {
            (name, Pack { phrases: found.items, recipe: recipe.map(Box::new), sides, ..Pack::default() })
        };
        Self { path, prefix, sheets: tabs.into_iter().map(sheet).collect() }
    }

    /// The names that a sheet's pack can have, the best first. There is always another.
    pub fn names_for(&self, sheet: &str, is_prefixed: bool) -> impl Iterator<Item = PackName> {
        let file_name = || self.path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        let prefixed = format!("{} {sheet}", self.prefix.clone().unwrap_or_else(file_name));
        let alone = (!is_prefixed && self.prefix.is_none()).then(|| sheet.to_owned());
        // A long name is cut at its end, so the number goes first.
        let numbered = (2..).map(move |number| format!("{number} {sheet}"));
        let names = alone.into_iter().chain([prefixed]).chain(numbered);
        names.filter_map(|name| PackName::new(&name)).filter(|name| !name.is_bundled())
    }

    /// A name that the user has chosen is theirs to update.
    pub fn is_chosen(&self, name: &PackName, sheet: &str) -> bool {
        self.prefix.is_some() && self.names_for(sheet, true).next().as_ref() == Some(name)
    }
}
