//! Removing and renaming players, and seasons. Each change is asked about first.

use super::{Leaderboards, Page, Question, Shown, Upkeep};
use crate::app::screens::Attempt;
use crate::app::wording::{self, labels};
use crate::app::{Answer, Context, Dialog, Task};
use crate::games::Name;
use crate::records::{Groups, NameChange, Overview};
use crate::text::listed;

impl Leaderboards {
    pub(super) fn ask_what_to_change(&mut self, context: &mut Context) {
        self.asked = Some(Question::WhatToChange);
        context.ask(Dialog::choose("Names and seasons", Upkeep::ALL.map(label)));
    }

    pub(super) fn look_after(&mut self, upkeep: Upkeep, answer: &Answer, context: &mut Context) -> Attempt {
        let name = |field| Name::in_full(answer.text(field)).map_err(|why| why.to_string());
        let Overview { scores, groups, .. } = &context.data.overview;
        let (question, task) = match upkeep {
            Upkeep::Remove => {
                let name = name(0)?;
                (confirm_removal(&name, groups), Task::Amend(NameChange::Remove(name)))
            }
            Upkeep::Rename => {
                let (old, new) = (name(0)?, name(1)?);
                let question = format!("Make all of {old}'s games {new}'s?");
                (question, Task::Amend(NameChange::Rename { old, new, may_merge: false }))
            }
            Upkeep::NewSeason => {
                let title = wording::season_title(answer.text(0), scores)?;
                let question =
                    format!("Start {title}, with empty leaderboards? Today's are kept as {}.", scores.season);
                (question, Task::BeginSeason(title))
            }
            Upkeep::PastSeasons => {
                if let &Answer::Chosen(season) = answer {
                    *self = Self { season, page: Page::TopTen, variant: 0, row: None, ..self.clone() };
                }
                return Ok(());
            }
        };
        // The rows may be other ones afterwards.
        self.season = 0;
        self.row = None;
        context.ask(Dialog::before(task, question));
        Ok(())
    }

    pub(super) fn ask_about(&mut self, upkeep: Upkeep, context: &mut Context) {
        self.asked = Some(Question::Upkeep(upkeep));
        let scores = &context.data.overview.scores;
        let shown = self.shown(context.data);
        let selected = match &shown {
            Some((_, top_ten @ Shown::TopTen { variants, at })) => {
                variants[*at].places.get(self.row_in_view(top_ten)).map_or("", |place| place.name.as_str())
            }
            Some((_, Shown::Player(_, own))) => own.name.as_str(),
            Some((_, Shown::History(_))) | None => "",
        };
        let title = label(upkeep);
        context.ask(match upkeep {
            Upkeep::Remove => Dialog::fill(title, &[(labels::NAME, selected)]),
            Upkeep::Rename => Dialog::fill(title, &[(labels::NAME, selected), (labels::NEW_NAME, "")]),
            Upkeep::NewSeason => Dialog::fill(title, &[("Title", &scores.next_season())]),
            Upkeep::PastSeasons => {
                let seasons = scores.seasons().map(|season| &season.season);
                Dialog::choose(title, seasons).starting_at(self.season)
            }
        });
    }
}

fn label(upkeep: Upkeep) -> &'static str {
    match upkeep {
        Upkeep::Remove => "Remove a name",
        Upkeep::Rename => "Rename a player",
        Upkeep::NewSeason => "Start a new season",
        Upkeep::PastSeasons => "Look at another season",
    }
}

fn confirm_removal(name: &Name, groups: &Groups) -> String {
    let groups = groups.present.iter().filter(|group| group.has(name)).map(|group| &group.name);
    let groups = listed(groups, "and");
    let and_groups = if groups.is_empty() { String::new() } else { format!(", and out of {groups}") };
    format!("Take {name} off every leaderboard and screen{and_groups}, for good?")
}
