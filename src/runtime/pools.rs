//! Gathers the phrases that a game draws from.

use std::path::Path;

use color_eyre::eyre::{Result, bail};

use crate::phrases::Phrase;
use crate::phrases::packs::{self, PackName};
use crate::records::{FileSource, Source};
use crate::store::{Store, user_file};
use crate::text;

const SKIPPED_ROWS_NAMED: usize = 3;

/// Keeps the last pool: "play again" must work with a file that can be read only once, like a pipe.
#[derive(Default)]
pub struct Pools {
    source: Option<Source>,
    phrases: Vec<Phrase>,
}

impl Pools {
    pub fn get(&mut self, source: &Source, store: &mut Store) -> Result<&[Phrase]> {
        if self.source.as_ref() != Some(source) {
            self.phrases = match source {
                Source::AllBundled => {
                    packs::merged(packs::bundled_names().filter_map(|name| packs::bundled(&name)))
                }
                Source::Packs(names) => from_packs(names, store)?,
                Source::File(file) => from_file(file, store)?,
                Source::Host(phrase) => vec![phrase.clone()],
                Source::Hardest(phrases) => phrases.clone(),
            };
            self.source = Some(source.clone());
        }
        Ok(&self.phrases)
    }
}

fn from_packs(names: &[PackName], store: &mut Store) -> Result<Vec<Phrase>> {
    let packs: Vec<Vec<Phrase>> = names.iter().map(|name| store.pack(name)).collect();
    if let Some(missing) = packs.iter().position(Vec::is_empty) {
        let known = text::listed(store.pack_names(), "and");
        bail!("There is no pack called \"{}\". The packs are {known}.", names[missing]);
    }
    Ok(packs::merged(packs))
}

fn from_file(source: &FileSource, store: &mut Store) -> Result<Vec<Phrase>> {
    let file = user_file::phrases(Path::new(&source.path), &source.options)?;
    let notices = store.notices();
    file.notes.into_iter().for_each(|note| notices.add(note));
    for skipped in file.skipped.iter().take(SKIPPED_ROWS_NAMED) {
        notices.add(skipped.to_string());
    }
    if file.skipped.len() > SKIPPED_ROWS_NAMED {
        let rows = text::count(file.skipped.len(), "row");
        notices.add(format!("{rows} were skipped in all; `guesscade phrases check` lists them."));
    }
    Ok(file.items)
}
