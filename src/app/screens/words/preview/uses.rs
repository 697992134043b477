//! What is done with a file once its preview is accepted.

use super::reading::Items;
use super::{Asked, Preview};
use crate::app::screens::words::{ask_for_a_name, change, is_taken, pack_name, sentences};
use crate::app::screens::{Attempt, Go, Handled, launch};
use crate::app::{Answer, Context, Dialog, Input, Launch, Request, Task, WordsTask, wording};
use crate::phrases::packs::PackName;
use crate::reading::{self, Recipe, Rejected, Suggestion};
use crate::records::kept::{Pack, PackChange, Workbook};
use crate::records::{FileSource, Source};

#[derive(Clone, Debug, PartialEq)]
pub enum Purpose {
    /// It becomes a list.
    Keep,
    /// So does this, under its file's name if that is free. The class that opened it then learns it.
    Teach,
    /// The game that the command line asked for starts.
    Play(Box<Request>),
    /// The setup that opened the file gets it.
    Setup,
    /// The screen that opened it gets its names.
    Class,
    /// The program ends, and the command that asked gets this recipe.
    Command(Option<Recipe>),
}

impl Purpose {
    /// The players may then be watching.
    pub fn starts_a_game(&self) -> bool {
        matches!(self, Self::Play(_) | Self::Setup)
    }

    pub fn way_back(&self) -> Go {
        if matches!(self, Self::Command(_)) { Go::Quit } else { Go::Back }
    }
}

impl Preview {
    /// For the command that opened it.
    pub fn accepted_recipe(&self) -> Option<&Recipe> {
        if let Purpose::Command(recipe) = &self.purpose { recipe.as_ref() } else { None }
    }

    pub fn has_sheets_to_keep(&self) -> bool {
        matches!(self.purpose, Purpose::Keep | Purpose::Teach)
            && self.reading.table().is_some_and(|table| table.sheet_names().len() > 1)
    }

    /// What shows, with nothing left to ask.
    fn accepted(&self) -> Result<(&Items, Suggestion), String> {
        let (items, _) = self.reading.outcome.as_ref().map_err(wording::list_refusal)?;
        let shown = self.reading.shown.clone().ok_or_else(|| wording::list_refusal(&Rejected::NoWords))?;
        Ok((items, shown.answered()))
    }

    pub(super) fn go_on(&mut self, context: &mut Context) -> Handled {
        let (items, Suggestion { told: recipe, .. }) = self.accepted()?;
        match (self.purpose.clone(), items) {
            (Purpose::Play(mut game), _) => {
                if let Source::File(file) = &mut game.setup.phrases {
                    file.recipe = recipe;
                }
                Ok(launch(Launch::Game(game), context))
            }
            (Purpose::Setup, _) => {
                let file = FileSource { path: self.path.to_string_lossy().into(), recipe };
                Ok(Go::BackWith(Input::Phrases(Source::File(file))))
            }
            (Purpose::Command(_), _) => {
                self.purpose = Purpose::Command(Some(recipe));
                Ok(Go::Quit)
            }
            (_, Items::Names(names)) => Ok(Go::BackWith(Input::Names(names.clone()))),
            (purpose @ (Purpose::Keep | Purpose::Teach | Purpose::Class), _) => {
                // Next week's sheet must not be offered this week's name.
                match PackName::of_a_file(&self.path, recipe.sheet.as_deref()) {
                    Some(name) if purpose == Purpose::Teach && !is_taken(&name, context) => {
                        change(&name, self.replacement()?, context)
                    }
                    offer => {
                        ask_for_a_name("Name the list", offer.as_ref().map_or("", PackName::as_str), context);
                        self.asked = Some(Asked::Name);
                    }
                }
                Ok(Go::Stay)
            }
        }
    }

    pub(super) fn offer_the_sheets(&mut self, context: &mut Context) -> Attempt {
        context.ask(Dialog::confirm(sentences::keep_sheets(&self.sheets(context)?)));
        self.asked = Some(Asked::KeepSheets);
        Ok(())
    }

    /// The steps of keeping the file as one list or several.
    pub(super) fn keep(&mut self, answer: &Answer, context: &mut Context) -> Attempt {
        match &self.asked {
            Some(Asked::Name) => {
                let name = pack_name(answer.text(0))?;
                if is_taken(&name, context) {
                    context.ask(Dialog::confirm(sentences::replace_pack(&name)));
                    self.asked = Some(Asked::Replace(name));
                } else {
                    change(&name, self.replacement()?, context);
                }
            }
            Some(Asked::Replace(name)) => change(name, self.replacement()?, context),
            Some(Asked::KeepSheets) => {
                context.request(Task::Words(WordsTask::KeepSheets(self.sheets(context)?)))
            }
            Some(Asked::Value | Asked::Mark) | None => {}
        }
        Ok(())
    }

    fn replacement(&self) -> Result<PackChange, String> {
        let (items, suggestion) = self.accepted()?;
        let phrases = if let Items::Phrases(phrases) = items { phrases.clone() } else { Vec::new() };
        Ok(PackChange::Replace(Pack::read_by(&suggestion, phrases)))
    }

    /// Every sheet is read as the one that shows.
    fn sheets(&self, context: &Context) -> Result<Workbook, String> {
        let tabs = reading::tabs::read(&self.reading.bytes, &self.accepted()?.1.told, &context.data.recipes);
        Ok(Workbook::of(self.path.clone(), None, tabs.map_err(|why| wording::list_refusal(&why))?))
    }
}
