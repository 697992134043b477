//! The questions that change a class: its roster, its teams, who is absent and how it is taught.

use strum::VariantArray;

use crate::app::screens::Attempt;
use crate::app::wording::{self, class as words, labels};
use crate::app::{
    Answer, ClassAction, ClassOption, ClassQuestion, Context, Dialog, RosterChange, TeamsChange, Topic,
};
use crate::config::Named;
use crate::games::{BadName, GameCode, GameKind, Interval, Name};
use crate::reading;
use crate::records::{Group, USUAL_TEAMS};

fn choose(question: ClassQuestion, title: &str, items: impl IntoIterator<Item = impl ToString>) -> Dialog {
    Dialog::choose(Topic::Class(question), title, items.into_iter().map(|item| item.to_string()).collect())
}

/// A class without pupils can only be given some.
pub fn ask_about_the_roster(class: &Group, context: &mut Context) {
    let offered = RosterChange::VARIANTS.iter().take(if class.members.is_empty() { 2 } else { usize::MAX });
    context.ask(choose(
        ClassQuestion::Action(ClassAction::Roster),
        words::ROSTER,
        offered.map(|&change| words::roster_change(change)),
    ));
}

pub fn ask_about_the_teams(context: &mut Context) {
    let changes = TeamsChange::VARIANTS.iter().map(|&change| words::teams_change(change));
    context.ask(choose(ClassQuestion::Action(ClassAction::Teams), labels::TEAMS, changes));
}

pub fn ask_about_the_options(class: &Group, context: &mut Context) {
    let options = ClassOption::VARIANTS.iter().map(|&option| words::option(option, &class.habits));
    context.ask(choose(ClassQuestion::Action(ClassAction::Options), words::OPTIONS, options));
}

pub fn ask_who_is_absent(class: &Group, context: &mut Context) {
    let is_absent = |name| context.data.today.is_some_and(|today| class.is_absent(name, today));
    let ticks = class.members.iter().map(|name| (name.to_string(), is_absent(name))).collect();
    let topic = Topic::Class(ClassQuestion::Action(ClassAction::Absent));
    context.ask(Dialog::tick(topic, wording::TICK_ABSENT, ticks).searchable());
}

/// It differs from one deal to the next.
pub fn code_for_teams(class: &Group) -> GameCode {
    GameCode::new(&crate::text::stable_hash(&format!("{class:?}")).to_string())
}

/// Asks the next question, or changes the class.
pub fn answered(
    class: &mut Group,
    question: ClassQuestion,
    answer: &Answer,
    context: &mut Context,
) -> Attempt {
    let fill = |question, title: &str, label, offer: &str| {
        Dialog::fill(Topic::Class(question), title, &[(label, offer)])
    };
    match (question, answer) {
        (ClassQuestion::Action(ClassAction::Absent), Answer::Ticked(ticks)) => {
            let absent = class.members.iter().zip(ticks).filter(|(_, is_absent)| **is_absent);
            class.absent = context.data.today.zip(Some(absent.map(|(name, _)| name.clone()).collect()));
        }
        (ClassQuestion::Action(ClassAction::Options), &Answer::Chosen(at)) => {
            let habits = &mut class.habits;
            match ClassOption::VARIANTS[at] {
                ClassOption::Direction => habits.teaching.direction = habits.teaching.direction.stepped(1),
                ClassOption::Order => habits.order = habits.order.stepped(1),
                ClassOption::Turns => habits.teaching.turns = habits.teaching.turns.other(),
                ClassOption::Minutes => {
                    context.ask(fill(ClassQuestion::Minutes, words::HOW_LONG, words::MINUTES, ""))
                }
            }
        }
        (ClassQuestion::Minutes, _) => class.habits.teaching.minutes = words::minutes(answer.text(0))?,
        (ClassQuestion::Action(ClassAction::NewTerm), _) => class.habits.teaching.term += 1,
        (ClassQuestion::Action(ClassAction::Teams), &Answer::Chosen(at)) => {
            let change = TeamsChange::VARIANTS[at];
            let (next, title) = (ClassQuestion::Teams(change), words::teams_change(change));
            let count = if class.teams.is_empty() { USUAL_TEAMS } else { class.teams.len() };
            context.ask(match change {
                TeamsChange::Deal => fill(next, words::HOW_MANY_TEAMS, labels::TEAMS, &count.to_string()),
                _ if class.teams.is_empty() => return Err(words::NO_TEAMS.into()),
                TeamsChange::Move => {
                    choose(next, title, class.members.iter().map(|name| words::with_team(name, class)))
                        .searchable()
                }
                TeamsChange::Rename => choose(next, title, class.teams.iter().map(|team| &team.name)),
            });
        }
        (ClassQuestion::Teams(TeamsChange::Move), &Answer::Chosen(pupil)) => {
            let teams = class.teams.iter().map(|team| &team.name);
            context.ask(choose(ClassQuestion::NewTeamOf(pupil), class.members[pupil].as_str(), teams));
        }
        (ClassQuestion::NewTeamOf(pupil), &Answer::Chosen(team)) => {
            class.move_to_team(&class.members[pupil].clone(), team)
        }
        (ClassQuestion::Teams(TeamsChange::Rename), &Answer::Chosen(team)) => {
            let old = class.teams[team].name.as_str();
            context.ask(fill(ClassQuestion::NewNameOf(team), old, labels::NEW_NAME, old));
        }
        (ClassQuestion::NewNameOf(team), _) => {
            rename_team(class, team, answer.text(0)).map_err(|why| why.to_string())?
        }
        (ClassQuestion::Teams(TeamsChange::Deal), _) => deal_teams(class, answer.text(0))?,
        (ClassQuestion::Roster(RosterChange::Add), _) => add_pupils(class, answer.text(0))?,
        (ClassQuestion::Roster(RosterChange::Remove), &Answer::Chosen(pupil)) => {
            let mut members = class.members.clone();
            members.remove(pupil);
            class.set_members(members);
        }
        (ClassQuestion::Action(ClassAction::Roster), &Answer::Chosen(at)) => {
            let change = RosterChange::VARIANTS[at];
            let next = ClassQuestion::Roster(change);
            context.ask(match change {
                RosterChange::Remove => {
                    choose(next, words::roster_change(change), &class.members).searchable()
                }
                RosterChange::RemoveClass => {
                    Dialog::confirm(Topic::Class(next), words::remove_class(&class.name))
                }
                RosterChange::Add | RosterChange::File => {
                    fill(next, words::NAMES_WITH_COMMAS, words::NAMES, "")
                }
            });
        }
        _ => {}
    }
    Ok(())
}

fn rename_team(class: &mut Group, team: usize, typed: &str) -> Result<(), BadName> {
    let name = Name::new(typed)?;
    if class.teams.iter().enumerate().any(|(at, other)| at != team && other.name.is_same(&name)) {
        return Err(BadName::Taken(name));
    }
    class.rename_team(team, name);
    Ok(())
}

fn deal_teams(class: &mut Group, typed: &str) -> Attempt {
    let most = GameKind::FOR_CLASSES.most_seats().min(class.members.len());
    let count = wording::number(typed, Interval::new(1, most as i64).unwrap_or(Interval::CLASSIC))?;
    class.deal_teams(count as usize, &code_for_teams(class));
    Ok(())
}

fn add_pupils(class: &mut Group, typed: &str) -> Attempt {
    let new = typed.split([',', ';']).map(Name::new).filter(|name| *name != Err(BadName::Blank));
    let mut members = class.members.clone();
    for name in new {
        let name = name.map_err(|why| why.to_string())?;
        if members.iter().any(|member| member.is_same(&name)) {
            return Err(words::is_here_already(&name));
        }
        members.push(name);
    }
    if members.len() > reading::MOST_NAMES {
        return Err(wording::words::refusal(&reading::Rejected::TooManyNames));
    }
    class.set_members(members);
    Ok(())
}
