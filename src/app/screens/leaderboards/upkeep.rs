//! Removing and renaming players, and seasons. Each change is asked about first.

use super::{Leaderboards, Shown};
use crate::app::screens::Attempt;
use crate::app::wording::{self, labels};
use crate::app::{Answer, Command, Context, Dialog, Input, Page, Task, Topic, Upkeep};
use crate::games::Name;
use crate::records::NameChange;

impl Leaderboards {
    pub(super) fn look_after(&mut self, input: Input, context: &mut Context) -> Attempt {
        let name = |answer: &Answer, field| Name::new(answer.text(field)).map_err(|why| why.to_string());
        let scores = &context.data.overview.scores;
        let (question, task) = match input {
            Input::Answered(Topic::Upkeep(Upkeep::Remove), answer) => {
                let name = name(&answer, 0)?;
                (
                    wording::confirm_removal(&name, &context.data.overview.groups),
                    Task::Amend(NameChange::Remove(name)),
                )
            }
            Input::Answered(Topic::Upkeep(Upkeep::Rename), answer) => {
                let (old, new) = (name(&answer, 0)?, name(&answer, 1)?);
                (
                    wording::confirm_renaming(&old, &new),
                    Task::Amend(NameChange::Rename { old, new, may_merge: false }),
                )
            }
            Input::Answered(Topic::Upkeep(Upkeep::NewSeason), answer) => {
                let title = wording::season_title(answer.text(0), scores)?;
                (wording::confirm_season(&title, scores), Task::BeginSeason(title))
            }
            other => {
                self.go_on(other, context);
                return Ok(());
            }
        };
        // The rows may be other ones afterwards.
        (self.season, self.row) = (0, None);
        context.ask(Dialog::before(task, question));
        Ok(())
    }

    fn go_on(&mut self, input: Input, context: &mut Context) {
        match input {
            Input::Command(Command::Host) => {
                let labels = Upkeep::ALL.map(|upkeep| wording::upkeep(upkeep).into());
                context.ask(Dialog::choose(Topic::UpkeepMenu, wording::UPKEEP, labels.into()));
            }
            Input::Answered(Topic::UpkeepMenu, Answer::Chosen(at)) => {
                self.ask_about(Upkeep::ALL[at], context)
            }
            Input::Answered(Topic::Upkeep(Upkeep::PastSeasons), Answer::Chosen(season)) => {
                (self.season, self.page, self.variant, self.row) = (season, Page::TopTen, 0, None)
            }
            _ => {}
        }
    }

    fn ask_about(&self, upkeep: Upkeep, context: &mut Context) {
        let scores = &context.data.overview.scores;
        let shown = self.shown(context.data);
        let selected = match &shown {
            Some((_, Shown::TopTen { variants, at })) => {
                variants[*at].places.get(self.row.unwrap_or(0)).map_or("", |place| place.name.as_str())
            }
            Some((_, Shown::Player(_, own))) => own.name.as_str(),
            Some((_, Shown::History(_))) | None => "",
        };
        let (topic, title) = (Topic::Upkeep(upkeep), wording::upkeep(upkeep));
        context.ask(match upkeep {
            Upkeep::Remove => Dialog::fill(topic, title, &[(labels::NAME, selected)]),
            Upkeep::Rename => Dialog::fill(topic, title, &[(labels::NAME, selected), (labels::NEW_NAME, "")]),
            Upkeep::NewSeason => Dialog::fill(topic, title, &[(labels::TITLE, &scores.next_season())]),
            Upkeep::PastSeasons => {
                let seasons = scores.seasons().map(|season| season.season.clone()).collect();
                Dialog::choose(topic, title, seasons).starting_at(self.season)
            }
        });
    }
}
