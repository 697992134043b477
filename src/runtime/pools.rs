//! Gathers the phrases that a game draws from.

use std::path::Path;

use color_eyre::eyre::{Result, WrapErr, eyre};

use crate::phrases::Phrase;
use crate::phrases::packs::{self, PackName};
use crate::reading::{self, Found};
use crate::records::kept::Pack;
use crate::records::{FileSource, Source};
use crate::store::Store;
use crate::store::advice::Advise;
use crate::store::user_file::UserFile;
use crate::strategy::difficulty::{Difficulty, MOST_RATED};
use crate::text;

const SKIPPED_ROWS_NAMED: usize = 3;

/// Keeps the last file: "play again" must work with one that can be read only once, like a pipe.
#[derive(Default)]
pub struct Pools {
    file: Option<(FileSource, Pack)>,
}

impl Pools {
    pub fn last_file(&self) -> Option<&Pack> {
        self.file.as_ref().map(|(_, pack)| pack)
    }

    pub fn get(&mut self, source: &Source, difficulty: Difficulty, store: &mut Store) -> Result<Vec<Phrase>> {
        let too_many = || {
            eyre!("A difficulty can be chosen for up to {}.", text::count(MOST_RATED, "phrase"))
                .suggestion("Leave out --difficulty.")
        };
        let rate = |phrases| difficulty.of_own(phrases).ok_or_else(too_many);
        let names = match source {
            Source::AllBundled => return Ok(difficulty.of_bundled(packs::usual_mix())),
            Source::Host(phrase) => return Ok(vec![phrase.clone()]),
            Source::Hardest(phrases) => return Ok(phrases.clone()),
            Source::File(file) => {
                let kept = self.file.take().filter(|(read, _)| read == file).map(|(_, pack)| pack);
                let pack = kept.map_or_else(|| from_file(file, store), Ok)?;
                return rate(self.file.insert((file.clone(), pack)).1.phrases.clone());
            }
            Source::Packs(names) => names,
        };
        let pack = |name: &PackName| match packs::bundled(name) {
            Some(phrases) => Ok(difficulty.of_bundled(phrases)),
            None => rate(added(name, store)?),
        };
        names.iter().map(pack).collect::<Result<Vec<_>>>().map(packs::merged)
    }
}

fn added(name: &PackName, store: &mut Store) -> Result<Vec<Phrase>> {
    let phrases = store.pack(name).wrap_err("The list can't be read")?;
    if phrases.is_empty() {
        let known = text::listed(store.pack_names()?, "and");
        return Err(
            eyre!("There is no list called \"{name}\".").suggestion(format!("The lists are {known}."))
        );
    }
    Ok(phrases)
}

fn from_file(source: &FileSource, store: &mut Store) -> Result<Pack> {
    let file = UserFile::open_a_list(Path::new(&source.path), None, &source.recipe, store)?;
    let Found { items, account } = file.read(reading::phrases::read)?;
    let notices = store.notices();
    for note in account.notes {
        notices.add(note);
    }
    for skipped in account.skipped.iter().take(SKIPPED_ROWS_NAMED) {
        notices.add(skipped.to_string());
    }
    if account.skipped.len() > SKIPPED_ROWS_NAMED {
        let rows = text::count(account.skipped.len(), "row");
        notices.add(format!("{rows} were skipped in all; `guesscade phrases check` lists them."));
    }
    Ok(Pack::read_by(&file.suggestion, items))
}
