//! Removing and renaming players, and seasons. Each change is asked about first.

use super::Leaderboards;
use crate::app::screens::Attempt;
use crate::app::wording::{self, labels};
use crate::app::{Answer, Command, Context, Dialog, Input, Task, TopTen, Topic, Upkeep};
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
        self.proposed = Some(task.into());
        context.ask(Dialog::confirm(Topic::UpkeepAgreed, question));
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
                (self.season, self.row, self.is_on_scores) = (season, 0, false);
                let leaderboards = TopTen::all(self.scores(context.data));
                self.leaderboard = leaderboards.iter().position(|one| !one.places.is_empty()).unwrap_or(0);
                self.load_games_in_view(context);
            }
            Input::Answered(Topic::UpkeepAgreed, _) => {
                if let Some(task) = self.proposed.take() {
                    context.request(*task);
                }
                // The leaderboard may be left empty, and then is no longer listed.
                (self.season, self.leaderboard, self.row, self.is_on_scores) = (0, 0, 0, false);
            }
            _ => {}
        }
    }

    fn ask_about(&self, upkeep: Upkeep, context: &mut Context) {
        let (scores, leaderboards) = (&context.data.overview.scores, TopTen::all(self.scores(context.data)));
        let place = leaderboards.get(self.leaderboard).and_then(|shown| shown.places.get(self.row));
        let selected = place.map_or("", |place| place.name.as_str());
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
