//! The questions that change a class: its roster, its teams, who is absent and how it is taught.

use strum::VariantArray;

use super::{ClassAction, ClassOption, ClassQuestion, RosterChange, TeamsChange, sentences};
use crate::app::wording::labels;
use crate::app::{Answer, Data, Dialog};
use crate::games::{BadName, GameKind, Name, read_count, teaching};
use crate::records::{Group, GroupChange, USUAL_TEAMS};

/// A dialog, and what it is about.
pub type Asking = (ClassQuestion, Dialog);

/// A class without pupils can only be given some.
pub fn about_the_roster(class: &Group, data: &Data) -> Dialog {
    let has_a_previous = data.overview.groups.previous_of(&class.name).is_some();
    let offered = RosterChange::VARIANTS.iter().take_while(|&&change| match change {
        RosterChange::File | RosterChange::Add => true,
        RosterChange::Remove | RosterChange::RemoveClass => !class.members.is_empty(),
        RosterChange::Restore => has_a_previous,
    });
    Dialog::choose(sentences::ROSTER, offered.map(|&change| sentences::roster_change(change)))
}

pub fn about_the_teams() -> Dialog {
    Dialog::choose(labels::TEAMS, TeamsChange::VARIANTS.iter().map(|&change| sentences::teams_change(change)))
}

pub fn about_the_options(class: &Group) -> Dialog {
    Dialog::choose(
        sentences::OPTIONS,
        ClassOption::VARIANTS.iter().map(|&option| sentences::option(option, &class.habits)),
    )
}

pub fn who_is_absent(class: &Group) -> Dialog {
    let ticks = class.members.iter().map(|name| (name.to_string(), is_ticked(class, name))).collect();
    Dialog::tick("Who is absent?", ticks).searchable()
}

/// The class that is asked about has no marks of another day.
fn is_ticked(class: &Group, pupil: &Name) -> bool {
    class.absent.as_ref().is_some_and(|&(day, _)| class.is_absent(pupil, day))
}

/// The next question, if an answer needs one. `class` is as the question showed it.
pub fn follow_up(class: &Group, question: ClassQuestion, answer: &Answer) -> Result<Option<Asking>, String> {
    let &Answer::Chosen(at) = answer else { return Ok(None) };
    Ok(match question {
        ClassQuestion::Action(ClassAction::Options) if ClassOption::VARIANTS[at] == ClassOption::Minutes => {
            Some((
                ClassQuestion::Minutes,
                Dialog::fill("How long? Leave it empty for no limit.", &[("Minutes", "")]),
            ))
        }
        ClassQuestion::Action(ClassAction::Teams) => {
            let change = TeamsChange::VARIANTS[at];
            Some((ClassQuestion::Teams(change), to_change_the_teams(class, change)?))
        }
        ClassQuestion::Teams(TeamsChange::Move) => {
            let teams = class.teams.iter().map(|team| &team.name);
            Some((ClassQuestion::NewTeamOf(at), Dialog::choose(class.members[at].as_str(), teams)))
        }
        ClassQuestion::Teams(TeamsChange::Rename) => {
            let old = class.teams[at].name.as_str();
            Some((ClassQuestion::NewNameOf(at), Dialog::fill(old, &[(labels::NEW_NAME, old)])))
        }
        ClassQuestion::Action(ClassAction::Roster) => {
            let change = RosterChange::VARIANTS[at];
            to_change_the_roster(class, change).map(|dialog| (ClassQuestion::Roster(change), dialog))
        }
        _ => None,
    })
}

fn to_change_the_teams(class: &Group, change: TeamsChange) -> Result<Dialog, String> {
    if class.teams.is_empty() && change != TeamsChange::Deal {
        return Err("The class has no teams yet. Deal some first.".into());
    }
    let title = sentences::teams_change(change);
    Ok(match change {
        TeamsChange::Move => {
            Dialog::choose(title, class.members.iter().map(|name| sentences::with_team(name, class)))
                .searchable()
        }
        TeamsChange::Rename => Dialog::choose(title, class.teams.iter().map(|team| &team.name)),
        TeamsChange::Deal => {
            let count = if class.teams.is_empty() { USUAL_TEAMS } else { class.teams.len() };
            Dialog::fill("Deal afresh, into how many teams?", &[(labels::TEAMS, &count.to_string())])
        }
    })
}

fn to_change_the_roster(class: &Group, change: RosterChange) -> Option<Dialog> {
    match change {
        RosterChange::Add => Some(Dialog::fill("Type names, with commas between them", &[("Names", "")])),
        RosterChange::Remove => {
            Some(Dialog::choose(sentences::roster_change(change), &class.members).searchable())
        }
        RosterChange::RemoveClass => Some(Dialog::confirm(sentences::remove_class(&class.name))),
        RosterChange::File | RosterChange::Restore => None,
    }
}

/// The changes that an answer orders. The error is a warning for the player.
pub fn ordered(class: &Group, question: ClassQuestion, answer: &Answer) -> Result<Vec<GroupChange>, String> {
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

fn team_count(class: &Group, typed: &str) -> Result<usize, String> {
    let most = GameKind::Lesson.most_seats().min(class.members.len());
    Ok(read_count(typed, 1, most as u32)? as usize)
}

fn names(typed: &str) -> Result<Vec<Name>, String> {
    let names = typed.split([',', ';']).map(Name::new).filter(|name| *name != Err(BadName::Blank));
    names.collect::<Result<_, _>>().map_err(|why| why.to_string())
}
