//! Keeping each sheet of a workbook as a pack, without taking the place of another workbook's.

use super::packs::Version;
use super::{Folder, Store, StoreError};
use crate::phrases::packs::PackName;
use crate::records::Turnover;
use crate::records::kept::{Pack, Workbook};
use crate::text::stable_hash;

impl Folder<'_> {
    /// The stored pack that a sheet updates, among those that no other sheet has claimed.
    fn earlier_pack(
        &mut self,
        workbook: &Workbook,
        (sheet, pack): &(String, Pack),
        unclaimed: &[PackName],
    ) -> Result<Option<PackName>, StoreError> {
        // Each of its numbered names is reached only by passing over a pack.
        let names = workbook.names_for(sheet, false).take(unclaimed.len() + workbook.sheets.len() + 2);
        for name in names.filter(|name| unclaimed.contains(name)) {
            if workbook.is_chosen(&name, sheet)
                || self.pack_to_change(&name, Version::Present)?.is_updated_by(pack)
            {
                return Ok(Some(name));
            }
        }
        Ok(None)
    }

    fn name_sheets(
        &mut self,
        workbook: &Workbook,
        packs: &[(String, Pack)],
    ) -> Result<Vec<PackName>, StoreError> {
        let mut taken = self.pack_names(Version::Present)?;
        let (mut of_others, mut earlier) = (taken.clone(), Vec::new());
        for sheet in packs {
            let own = self.earlier_pack(workbook, sheet, &of_others)?;
            of_others.retain(|name| Some(name) != own.as_ref());
            earlier.push(own);
        }

        // If one sheet needs the file's name before its own, all get it, so that they are listed together.
        let is_prefixed =
            packs.iter().any(|(sheet, _)| PackName::new(sheet).is_some_and(|name| of_others.contains(&name)));
        let mut names = Vec::new();
        for ((sheet, _), own) in packs.iter().zip(earlier) {
            let name =
                own.or_else(|| workbook.names_for(sheet, is_prefixed).find(|name| !taken.contains(name)));
            taken.extend(name.clone());
            names.extend(name);
        }
        Ok(names)
    }
}

impl Store {
    /// Keeps them all, or none. Gives the name that each got.
    pub fn keep_sheets(&mut self, workbook: &Workbook) -> Result<Vec<(PackName, Turnover)>, StoreError> {
        let path = workbook.path.canonicalize().unwrap_or_else(|_| workbook.path.clone());
        let source = Some(stable_hash(&path.to_string_lossy()));
        let sheets = workbook.sheets.iter().cloned();
        let packs: Vec<_> = sheets.map(|(sheet, pack)| (sheet, Pack { workbook: source, ..pack })).collect();

        self.adopt_earlier_words();
        let mut folder = self.lock_for_writing()?;
        let names = folder.name_sheets(workbook, &packs)?;
        folder.change_together(|folder| {
            let stage = |(name, (_, pack))| folder.stage_pack(&name, pack).map(|turnover| (name, turnover));
            names.into_iter().zip(packs).map(stage).collect()
        })
    }
}
