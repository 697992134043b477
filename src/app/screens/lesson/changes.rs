//! The questions that change a class: its roster, its teams, who is absent and how it is taught.

use strum::VariantArray;

use crate::app::wording::{class as words, labels};
use crate::app::{
    Answer, ClassAction, ClassOption, ClassQuestion, Context, Dialog, RosterChange, TeamsChange, Topic,
};
use crate::games::{BadName, GameKind, Interval, Name, read_number, teaching};
use crate::records::{Group, GroupChange, USUAL_TEAMS};

fn choose(question: ClassQuestion, title: &str, items: impl IntoIterator<Item = impl ToString>) -> Dialog {
    Dialog::choose(Topic::Class(question), title, items.into_iter().map(|item| item.to_string()).collect())
}

/// A class without pupils can only be given some.
pub fn ask_about_the_roster(class: &Group, context: &mut Context) {
    let has_a_previous = context.data.overview.groups.previous_of(&class.name).is_some();
    let offered = RosterChange::VARIANTS.iter().take_while(|&&change| match change {
        RosterChange::File | RosterChange::Add => true,
        RosterChange::Remove | RosterChange::RemoveClass => !class.members.is_empty(),
        RosterChange::Restore => has_a_previous,
    });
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
    let ticks = class.members.iter().map(|name| (name.to_string(), is_ticked(class, name))).collect();
    let topic = Topic::Class(ClassQuestion::Action(ClassAction::Absent));
    context.ask(Dialog::tick(topic, words::TICK_ABSENT, ticks).searchable());
}

/// The class that is asked about has no marks of another day.
fn is_ticked(class: &Group, pupil: &Name) -> bool {
    class.absent.as_ref().is_some_and(|&(day, _)| class.is_absent(pupil, day))
}

/// The changes that an answer orders. If there are none yet, it asks the next question. `class` is as the
/// question showed it. The error is a warning for the player.
pub fn answered(
    class: &Group,
    question: ClassQuestion,
    answer: &Answer,
    context: &mut Context,
) -> Result<Vec<GroupChange>, String> {
    if let Some(next) = follow_up(class, question, answer)? {
        context.ask(next);
        return Ok(Vec::new());
    }
    let (habits, team_at) = (&class.habits, |at: usize| class.teams[at].name.clone());
    let change = match (question, answer) {
        (ClassQuestion::Action(ClassAction::Absent), Answer::Ticked(ticks)) => {
            let changed =
                class.members.iter().zip(ticks).filter(|&(name, &tick)| tick != is_ticked(class, name));
            let mark =
                |(name, &is_absent): (&Name, &bool)| GroupChange::Mark { pupil: name.clone(), is_absent };
            return Ok(changed.map(mark).collect());
        }
        (ClassQuestion::Action(ClassAction::Options), &Answer::Chosen(at)) => match ClassOption::VARIANTS[at]
        {
            ClassOption::Direction => GroupChange::Direction(habits.teaching.direction.other()),
            ClassOption::Order => GroupChange::Order(habits.order.other()),
            ClassOption::Turns => GroupChange::Turns(habits.teaching.turns.other()),
            ClassOption::Minutes => return Ok(Vec::new()),
        },
        (ClassQuestion::Minutes, _) => GroupChange::Minutes(teaching::read_minutes(answer.text(0))?),
        (ClassQuestion::Action(ClassAction::NewTerm), _) => GroupChange::BeginTerm(habits.teaching.term + 1),
        (ClassQuestion::NewTeamOf(pupil), &Answer::Chosen(team)) => {
            GroupChange::Move { pupil: class.members[pupil].clone(), team: team_at(team) }
        }
        (ClassQuestion::NewNameOf(team), _) => {
            let new = Name::new(answer.text(0)).map_err(|why| why.to_string())?;
            GroupChange::RenameTeam { old: team_at(team), new }
        }
        (ClassQuestion::Teams(TeamsChange::Deal), _) => {
            GroupChange::DealTeams(team_count(class, answer.text(0))?)
        }
        (ClassQuestion::Roster(RosterChange::Add), _) => GroupChange::Add(names(answer.text(0))?),
        (ClassQuestion::Roster(RosterChange::Remove), &Answer::Chosen(pupil)) => {
            GroupChange::Drop(class.members[pupil].clone())
        }
        (ClassQuestion::Action(ClassAction::Roster), &Answer::Chosen(at))
            if RosterChange::VARIANTS[at] == RosterChange::Restore =>
        {
            GroupChange::Restore
        }
        _ => return Ok(Vec::new()),
    };
    Ok(vec![change])
}

fn follow_up(class: &Group, question: ClassQuestion, answer: &Answer) -> Result<Option<Dialog>, String> {
    let fill = |question, title: &str, label, offer: &str| {
        Dialog::fill(Topic::Class(question), title, &[(label, offer)])
    };
    let &Answer::Chosen(at) = answer else { return Ok(None) };
    Ok(Some(match question {
        ClassQuestion::Action(ClassAction::Options) if ClassOption::VARIANTS[at] == ClassOption::Minutes => {
            fill(ClassQuestion::Minutes, words::HOW_LONG, words::MINUTES, "")
        }
        ClassQuestion::Action(ClassAction::Teams) => {
            let change = TeamsChange::VARIANTS[at];
            let (next, title) = (ClassQuestion::Teams(change), words::teams_change(change));
            let count = if class.teams.is_empty() { USUAL_TEAMS } else { class.teams.len() };
            match change {
                TeamsChange::Deal => fill(next, words::HOW_MANY_TEAMS, labels::TEAMS, &count.to_string()),
                _ if class.teams.is_empty() => return Err(words::NO_TEAMS.into()),
                TeamsChange::Move => {
                    choose(next, title, class.members.iter().map(|name| words::with_team(name, class)))
                        .searchable()
                }
                TeamsChange::Rename => choose(next, title, class.teams.iter().map(|team| &team.name)),
            }
        }
        ClassQuestion::Teams(TeamsChange::Move) => {
            let teams = class.teams.iter().map(|team| &team.name);
            choose(ClassQuestion::NewTeamOf(at), class.members[at].as_str(), teams)
        }
        ClassQuestion::Teams(TeamsChange::Rename) => {
            let old = class.teams[at].name.as_str();
            fill(ClassQuestion::NewNameOf(at), old, labels::NEW_NAME, old)
        }
        ClassQuestion::Action(ClassAction::Roster) => {
            let change = RosterChange::VARIANTS[at];
            let next = ClassQuestion::Roster(change);
            match change {
                RosterChange::Add => fill(next, words::NAMES_WITH_COMMAS, words::NAMES, ""),
                RosterChange::Remove => {
                    choose(next, words::roster_change(change), &class.members).searchable()
                }
                RosterChange::RemoveClass => {
                    Dialog::confirm(Topic::Class(next), words::remove_class(&class.name))
                }
                RosterChange::File | RosterChange::Restore => return Ok(None),
            }
        }
        _ => return Ok(None),
    }))
}

fn team_count(class: &Group, typed: &str) -> Result<usize, String> {
    let most = GameKind::Lesson.most_seats().min(class.members.len());
    Ok(read_number(typed, Interval::new(1, most as i64).unwrap_or(Interval::CLASSIC))? as usize)
}

fn names(typed: &str) -> Result<Vec<Name>, String> {
    let names = typed.split([',', ';']).map(Name::new).filter(|name| *name != Err(BadName::Blank));
    names.collect::<Result<_, _>>().map_err(|why| why.to_string())
}
