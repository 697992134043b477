//! The games that a player has played alone, each beside the expert's, and their skill by week.

use std::collections::BTreeMap;

use jiff::civil::Date;

use super::sentences;
use crate::app::games::mean;
use crate::app::wording::{self, labels};
use crate::app::{Appraisal, Data};
use crate::games::{GameKind, Name};
use crate::records::archive::PastGame;
use crate::text::joined;

pub const SKILL_BY_WEEK: &str = "Skill by week";
const MOST_WEEKS: usize = 8;

/// Those that have been read, the latest first.
pub struct SoloGames<'a> {
    games: Vec<&'a PastGame>,
    data: &'a Data,
}

/// The cells of a game's row. The figures are empty until it has been appraised.
pub struct SoloRow {
    pub day: Date,
    pub answer: String,
    /// Under [`headings`].
    pub figures: [String; 4],
    pub is_ahead: bool,
}

pub fn headings() -> [String; 4] {
    ["You".into(), labels::expert(), labels::SKILL.into(), labels::LUCK.into()]
}

impl<'a> SoloGames<'a> {
    pub fn of(game: GameKind, name: &Name, data: &'a Data) -> Self {
        let offsets = data.archive().map(|archive| archive.solo_games(game, name)).unwrap_or_default();
        Self { games: offsets.iter().filter_map(|offset| data.past_games.get(offset)).collect(), data }
    }

    pub fn next_to_appraise(&self) -> Option<&'a PastGame> {
        self.games.iter().copied().find(|past| !self.data.appraisals.contains_key(&past.record.id))
    }

    fn appraisal(&self, past: &PastGame) -> Option<Appraisal> {
        *self.data.appraisals.get(&past.record.id)?
    }

    pub fn rows(&self) -> Vec<SoloRow> {
        let figures = |Appraisal { own, expert, form }| {
            let (skill, luck) = (form.map(|form| form.skill), form.and_then(|form| form.luck));
            [wording::effort(own), wording::effort(expert), joined(skill, ""), joined(luck, "")]
        };
        let row = |past: &&PastGame| SoloRow {
            day: past.outcome.date,
            answer: sentences::answer(&past.record, self.data),
            figures: self.appraisal(past).map(figures).unwrap_or_default(),
            is_ahead: self.appraisal(past).is_some_and(|one| one.own.against(one.expert).is_gt()),
        };
        self.games.iter().map(row).collect()
    }

    /// The mean of each week's games, under the date of its Monday. The earliest comes first.
    pub fn skill_by_week(&self) -> Vec<(Date, u32)> {
        let mut weeks: BTreeMap<Date, Vec<u32>> = BTreeMap::new();
        for past in &self.games {
            if let Some(form) = self.appraisal(past).and_then(|one| one.form)
                && let Ok(monday) = past.outcome.date.iso_week_date().first_of_week()
            {
                weeks.entry(monday.date()).or_default().push(form.skill);
            }
        }
        let earlier = weeks.len().saturating_sub(MOST_WEEKS);
        weeks
            .into_iter()
            .skip(earlier)
            .filter_map(|(monday, skills)| Some((monday, mean(skills.into_iter())?)))
            .collect()
    }

    pub fn spoken(&self) -> impl Iterator<Item = String> {
        let weeks = self.skill_by_week().into_iter().map(|(monday, skill)| format!("{skill} from {monday}"));
        let weeks = Some(joined(weeks, ", ")).filter(|weeks| !weeks.is_empty());
        let row = |SoloRow { day, answer, figures, .. }| {
            let figures = headings().into_iter().zip(figures).filter(|(_, figure)| !figure.is_empty());
            format!(
                "{day}, {answer}: {}.",
                joined(figures.map(|(heading, figure)| format!("{heading} {figure}")), ", ")
            )
        };
        weeks
            .map(|weeks| format!("{SKILL_BY_WEEK}: {weeks}."))
            .into_iter()
            .chain(self.rows().into_iter().map(row))
    }
}
