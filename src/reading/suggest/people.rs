//! Finds the columns of a class list or a list of scores, and how its dates are written.

use super::evidence::{Evidence, Step, ask, nothing};
use super::profile::Profile;
use super::sketch::Sketch;
use crate::reading::dates::{self, Written};
use crate::reading::question::{Answer, Doubt};
use crate::reading::{Columns, DateOrder, Recipe, Role, Subject};
use crate::text::quoted;

pub fn names(sketch: &Sketch, subject: Subject) -> Step {
    if sketch.roles.contains(&Role::Name) {
        return Ok(sketch.with([]));
    }
    // First names repeat too, but less than a class or a team does.
    let varied = sketch.free(|profile| profile.is_text() && profile.distinct * 2 > profile.words);
    // Names such as "pupil1" look like codes.
    let codes = sketch.free(|profile| (profile.codes + profile.distinct) * 5 > profile.rows * 4);
    let last_resort =
        [sketch.free(Profile::is_text), sketch.free(|it| it.numbers.len() * 2 <= it.rows)].concat();
    let only = match (&varied[..], sketch.column_of(Role::Surname)) {
        ([], Some(surname)) => {
            let mut roles = sketch.roles.clone();
            roles[surname] = Role::Name;
            return Ok(sketch.padded(roles));
        }
        ([] | [_], _) if !codes.is_empty() && varied.iter().all(|&at| sketch.profiles[at].repeats()) => {
            codes[0]
        }
        ([], _) => last_resort.first().copied().unwrap_or(0),
        (&[only], _) => only,
        (&[first, second, ..], _) => {
            let both = |name, surname| {
                let label = format!("{} (surname: {})", sketch.name(name), sketch.name(surname));
                Answer::new(label, sketch.with([(name, Role::Name), (surname, Role::Surname)]))
            };
            let alone = |&at: &usize| Answer::new(sketch.name(at), sketch.with([(at, Role::Name)]));
            let answers = [both(first, second), both(second, first)].into_iter();
            return ask(
                Doubt::MainColumn(subject),
                sketch.also_under_a_header(answers.chain(varied.iter().take(4).map(alone)).collect()),
            );
        }
    };
    Ok(sketch.with([(only, Role::Name)]))
}

pub fn scores(mut sketch: Sketch) -> Step {
    if let ([date], None) =
        (&sketch.free(|profile| profile.dates * 2 > profile.rows)[..], sketch.column_of(Role::Date))
    {
        sketch.roles[*date] = Role::Date;
    }
    let mut figures = sketch.free(|profile| profile.numbers.len() * 2 >= profile.rows.max(1));
    figures.retain(|_| !sketch.roles.contains(&Role::Score));
    if figures.len() > 1 && figures[0] == 0 && sketch.profiles[0].is_rank() {
        figures.remove(0);
    }
    if let [score] = figures[..] {
        sketch.roles[score] = Role::Score;
    }
    let about_names = names(&sketch, Subject::Scores);
    if sketch.roles.contains(&Role::Score) {
        return about_names;
    }
    // Without a score, no answer about the names would help.
    let likeliest = about_names.unwrap_or_else(|mut question| question.answers.swap_remove(0).recipe);
    let Some(Columns::Roles(mut roles)) = likeliest.columns.clone().filter(|_| !figures.is_empty()) else {
        return Ok(likeliest);
    };
    roles.resize(sketch.profiles.len().max(roles.len()), Role::Skip);
    sketch.roles = roles;
    let answer = |&score: &usize| Answer::new(sketch.name(score), sketch.with([(score, Role::Score)]));
    ask(Doubt::ScoreColumn, figures.iter().take(6).map(answer))
}

/// A date such as 25/03/2026 tells how the others are written.
pub fn dates(evidence: &Evidence) -> Step {
    if evidence.subject != Subject::Scores || evidence.recipe.dates.is_some() {
        return nothing();
    }
    let table = evidence.table(Recipe::default());
    let typed = || table.entries().map(|row| row.text_of(table.roles(), Role::Date));
    let recipe = |order| Recipe { dates: order, ..Recipe::default() };
    let order = dates::order_among(typed().filter_map(|date| dates::parse_any(&date)));
    match typed().find(|date| matches!(dates::parse_any(date), Some(Written::Either { .. }))) {
        Some(unclear) if order.is_none() => {
            let answers = [("The day", DateOrder::DayFirst), ("The month", DateOrder::MonthFirst)];
            ask(
                Doubt::Dates(quoted(&unclear)),
                answers.map(|(label, order)| Answer::new(label, recipe(Some(order)))),
            )
        }
        _ => Ok(recipe(order)),
    }
}
