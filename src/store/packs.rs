//! `packs/NAME.jsonl`: the phrase packs that the user has added. `previous/NAME.jsonl` is a pack as it was
//! before it was replaced or removed.

use serde::{Deserialize, Serialize};

use super::journal::Journal;
use super::{Folder, Store, StoreError};
use crate::phrases::Phrase;
use crate::phrases::packs::{self, PackInfo, PackName, Sides};
use crate::reading::Remembered;
use crate::records::Turnover;
use crate::records::corrections::Corrections;
use crate::records::kept::{Pack, PackChange};

#[derive(Clone, Copy)]
pub(super) enum Version {
    Present,
    Previous,
}

impl Version {
    fn subfolder(self) -> &'static str {
        match self {
            Self::Present => "packs",
            Self::Previous => "previous",
        }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum Line {
    Phrase(Phrase),
    Source { workbook: u64 },
    Recipe { recipe: Box<Remembered> },
    Sides { sides: Sides },
    Corrections { corrections: Corrections },
}

fn pack_of(lines: Vec<Line>) -> Pack {
    let mut pack = Pack::default();
    for line in lines {
        match line {
            // An older release kept no answers with its phrases.
            Line::Phrase(phrase) => pack.phrases.push(phrase.judged()),
            Line::Source { workbook } => pack.workbook = Some(workbook),
            Line::Recipe { recipe } => pack.recipe = Some(recipe),
            Line::Sides { sides } => pack.sides = Some(sides),
            Line::Corrections { corrections } => pack.corrections = corrections,
        }
    }
    pack
}

/// The recipe comes first, so that it can be found without reading the phrases.
fn lines_of(Pack { phrases, workbook, recipe, sides, corrections }: Pack) -> impl Iterator<Item = Line> {
    let facts = [
        recipe.map(|recipe| Line::Recipe { recipe }),
        workbook.map(|workbook| Line::Source { workbook }),
        sides.map(|sides| Line::Sides { sides }),
        (!corrections.is_empty()).then_some(Line::Corrections { corrections }),
    ];
    facts.into_iter().flatten().chain(phrases.into_iter().map(Line::Phrase))
}

impl Folder<'_> {
    /// A file's own name may be spelled otherwise: some file systems decompose accents, for one.
    fn pack_file(&self, name: &PackName, version: Version) -> Result<Journal<Line>, StoreError> {
        let mut stems = self.stems_in(version.subfolder())?;
        stems.retain(|stem| PackName::new(stem).as_ref() == Some(name));
        let stem = stems.into_iter().min_by_key(|stem| (*stem != name.file_stem(), stem.clone()));
        let file = format!("{}.jsonl", stem.unwrap_or_else(|| name.file_stem()));
        Ok(Journal::new(self.folder.join(version.subfolder()).join(file), "pack"))
    }

    pub(super) fn pack_names(&self, version: Version) -> Result<Vec<PackName>, StoreError> {
        let stems = self.stems_in(version.subfolder())?;
        let names = stems.iter().filter_map(|stem| PackName::new(stem));
        let mut names: Vec<_> = names.filter(|name| !name.is_bundled()).collect();
        names.sort();
        names.dedup();
        Ok(names)
    }

    /// Empty if there is no such pack.
    pub(super) fn pack_to_change(&mut self, name: &PackName, version: Version) -> Result<Pack, StoreError> {
        self.load_whole(&self.pack_file(name, version)?).map(pack_of)
    }

    /// The same list again must not push out the version before it.
    pub(super) fn stage_pack(&mut self, name: &PackName, mut new: Pack) -> Result<Turnover, StoreError> {
        let old = self.pack_to_change(name, Version::Present)?;
        let turnover = new.follow(&old);
        if !turnover.is_new() && old.phrases != new.phrases {
            self.pack_file(name, Version::Previous)?.stage(lines_of(old))?;
        }
        self.stage_as_it_is(name, new)?;
        Ok(turnover)
    }

    pub(super) fn stage_as_it_is(&self, name: &PackName, pack: Pack) -> Result<(), StoreError> {
        self.pack_file(name, Version::Present)?.stage(lines_of(pack))
    }

    fn edit_pack(
        &mut self,
        name: &PackName,
        old: Option<&Phrase>,
        new: Option<Phrase>,
    ) -> Result<(), StoreError> {
        let mut pack = self.pack_to_change(name, Version::Present)?;
        pack.edit(old, new);
        self.pack_file(name, Version::Present)?.replace(lines_of(pack))
    }

    fn rename_pack(&self, name: &PackName, new: &PackName) -> Result<(), StoreError> {
        if self.pack_names(Version::Present)?.contains(new) {
            return Err(StoreError::PackIsTaken(new.clone()));
        }
        let previous = self.pack_names(Version::Previous)?;
        let rename = |version| self.pack_file(name, version)?.move_to(&self.pack_file(new, version)?);
        rename(Version::Present)?;
        // If it can't follow, it can still be brought back under the old name.
        if previous.contains(name) && !previous.contains(new) {
            let _ = rename(Version::Previous);
        }
        Ok(())
    }

    fn move_pack(&self, name: &PackName, from: Version, to: Version) -> Result<(), StoreError> {
        self.pack_file(name, from)?.move_to(&self.pack_file(name, to)?)
    }

    fn restore_pack(&mut self, name: &PackName) -> Result<Turnover, StoreError> {
        let previous = self.pack_to_change(name, Version::Previous)?;
        if previous.phrases.is_empty() {
            return Err(StoreError::NoPreviousPack(name.clone()));
        }
        if self.pack_names(Version::Present)?.contains(name) {
            return self.change_together(|folder| folder.stage_pack(name, previous));
        }
        self.move_pack(name, Version::Previous, Version::Present)?;
        Ok(Turnover::of_phrases(&[], &previous.phrases, &[]))
    }
}

impl Store {
    /// The bundled packs, then the added ones.
    pub fn pack_names(&mut self) -> Result<Vec<PackName>, StoreError> {
        self.adopt_earlier_words();
        let added = self.read(|folder| folder.pack_names(Version::Present))?;
        Ok(packs::bundled_names().chain(added).collect())
    }

    /// The packs that have a previous version, with those that were removed.
    pub fn previous_packs(&mut self) -> Result<Vec<PackName>, StoreError> {
        self.read(|folder| folder.pack_names(Version::Previous))
    }

    /// For a screen. What can't be read becomes a notice, so that the other packs can be played.
    pub fn packs(&mut self) -> Vec<PackInfo> {
        let names = self.pack_names();
        let names = self.notices.read(names).unwrap_or_else(|| packs::bundled_names().collect());
        let info = |name: PackName| {
            let pack = self.whole_pack(&name);
            let Pack { phrases, sides, .. } = self.notices.read(pack).unwrap_or_default();
            PackInfo { name, phrases: phrases.len(), sides }
        };
        names.into_iter().map(info).collect()
    }

    /// Of the packs that have one. One that can't be read is left out, which costs only a question.
    pub fn recipes(&mut self) -> Vec<(PackName, Remembered)> {
        let recipes = self.read(|folder| {
            let recipe = |name: PackName| {
                let file = folder.latest(&folder.pack_file(&name, Version::Present).ok()?);
                let (Line::Recipe { recipe }, _) = file.lines().ok()?.next()? else { return None };
                Some((name, *recipe))
            };
            Ok(folder.pack_names(Version::Present)?.into_iter().filter_map(recipe).collect())
        });
        recipes.unwrap_or_default()
    }

    /// Empty if there is no such pack.
    pub fn pack(&mut self, name: &PackName) -> Result<Vec<Phrase>, StoreError> {
        self.whole_pack(name).map(|pack| pack.phrases)
    }

    pub fn whole_pack(&mut self, name: &PackName) -> Result<Pack, StoreError> {
        match packs::bundled(name) {
            Some(phrases) => Ok(Pack { phrases, ..Pack::default() }),
            None => self.read(|folder| folder.load(&folder.pack_file(name, Version::Present)?).map(pack_of)),
        }
    }

    /// Only a new version and a restored one have a turnover.
    pub fn change_pack(&mut self, name: &PackName, change: PackChange) -> Result<Turnover, StoreError> {
        self.adopt_earlier_words();
        let mut folder = self.lock_for_writing()?;
        match change {
            PackChange::Replace(pack) => folder.change_together(|folder| folder.stage_pack(name, pack)),
            PackChange::Edit { old, new } => {
                folder.edit_pack(name, old.as_ref(), new).map(|()| Turnover::default())
            }
            PackChange::Restore => folder.restore_pack(name),
            _ if !folder.pack_names(Version::Present)?.contains(name) => {
                Err(StoreError::NoPack(name.clone()))
            }
            PackChange::Rename(new) => folder.rename_pack(name, &new).map(|()| Turnover::default()),
            PackChange::Remove => {
                folder.move_pack(name, Version::Present, Version::Previous).map(|()| Turnover::default())
            }
        }
    }
}
