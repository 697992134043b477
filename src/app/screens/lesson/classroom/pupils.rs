//! Pupils: the roster, the teams and who is absent, in one table.

use super::{Classroom, Contents, Errand, NO_PUPILS};
use crate::app::screens::{Attempt, Go, Handled, lesson};
use crate::app::speech::all_numbered;
use crate::app::wording::labels;
use crate::app::{Answer, Binding, Command, Context, Data, Dialog, Key, Task};
use crate::games::{BadName, GameKind, Name, read_count};
use crate::records::{Group, GroupChange, MemberId, NameChange, Pupil, Team, USUAL_TEAMS};
use crate::text::{count, joined};

pub const HEADINGS: [&str; 3] = ["Pupil", "Team", "Today"];

/// What the page's menu offers.
#[derive(Clone, Debug)]
pub(super) enum Change {
    OpenAFile,
    Add,
    Rename(Pupil),
    Move(Pupil),
    Remove(Pupil),
    RenameTeam(Team),
    Deal,
    Restore,
    RemoveClass,
}

#[derive(Clone, Debug)]
pub(super) enum Question {
    Menu(Vec<Change>),
    /// What that change needs to know.
    About(Change),
    NewTeam(MemberId, Vec<Team>),
    NewRoster(Vec<Name>),
}

impl Change {
    fn label(&self) -> String {
        match self {
            Self::OpenAFile => "Open a file of names".into(),
            Self::Add => "Type names".into(),
            Self::Rename(pupil) => format!("Rename {}", pupil.name),
            Self::Move(pupil) => format!("Move {} to another team", pupil.name.in_brief()),
            Self::Remove(pupil) => format!("Remove {}", pupil.name),
            Self::RenameTeam(team) => format!("Rename the team {}", team.name),
            Self::Deal => "Deal the teams afresh".into(),
            Self::Restore => "Bring back the class as it was".into(),
            Self::RemoveClass => "Remove the class".into(),
        }
    }
}

pub fn cells(pupil: &Pupil, class: &Group, data: &Data) -> [String; 3] {
    let team = class.team_of(pupil.id).map(|team| &team.name);
    [
        pupil.name.to_string(),
        joined(team, ""),
        if pupil.is_absent(data.today) { "absent" } else { "here" }.into(),
    ]
}

/// What shows in place of an empty table.
pub fn note(class: &Group) -> Option<&'static str> {
    class.pupils.is_empty().then_some(NO_PUPILS)
}

fn in_focus(room: &Classroom, data: &Data) -> Option<Pupil> {
    room.class(data).pupils.get(room.row(data)).cloned()
}

fn ask(room: &mut Classroom, question: Question, dialog: Dialog, context: &mut Context) {
    room.ask(super::Question::Pupils(question), dialog, context);
}

pub(super) fn find(room: &mut Classroom, letter: char, data: &Data) {
    let names = room.class(data).names();
    room.row = room.finder.find(letter, names.iter().map(Name::as_str)).or(room.row);
}

pub(super) fn offer_changes(room: &mut Classroom, context: &mut Context) {
    let class = room.class(context.data);
    let mut changes = vec![Change::OpenAFile, Change::Add];
    if let Some(pupil) = in_focus(room, context.data) {
        let team = class.team_of(pupil.id).cloned();
        changes.extend([Change::Rename(pupil.clone()), Change::Remove(pupil.clone())]);
        changes.extend(
            team.into_iter().flat_map(|team| [Change::Move(pupil.clone()), Change::RenameTeam(team)]),
        );
        changes.extend([Change::Deal, Change::RemoveClass]);
    }
    changes.extend(context.data.overview.groups.previous_of(&class.name).map(|_| Change::Restore));
    let dialog = Dialog::choose("Pupils", changes.iter().map(Change::label));
    ask(room, Question::Menu(changes), dialog, context);
}

fn begin(change: Change, room: &mut Classroom, context: &mut Context) -> Attempt {
    let class = room.class(context.data);
    let dialog = match &change {
        Change::OpenAFile => {
            room.fetch(Errand::Roster, None, context);
            return Ok(());
        }
        Change::Restore => return room.order(GroupChange::Restore, context),
        Change::Move(pupil) => {
            let dialog = Dialog::choose(pupil.name.as_str(), class.teams.iter().map(|team| &team.name));
            ask(room, Question::NewTeam(pupil.id, class.teams.clone()), dialog, context);
            return Ok(());
        }
        Change::Add => Dialog::fill("Type names, with commas between them", &[("Names", "")]),
        Change::Rename(Pupil { name, .. }) | Change::RenameTeam(Team { name, .. }) => {
            Dialog::fill(name.as_str(), &[(labels::NEW_NAME, name.as_str())])
        }
        Change::Remove(pupil) => Dialog::confirm(format!("Remove {} from {}?", pupil.name, class.name)),
        Change::Deal => {
            let count = if class.teams.is_empty() { USUAL_TEAMS } else { class.teams.len() };
            Dialog::fill("Deal afresh, into how many teams?", &[(labels::TEAMS, &count.to_string())])
        }
        Change::RemoveClass => Dialog::confirm(format!(
            "Remove {}, with its pupils and teams? You can bring it back.",
            class.name
        )),
    };
    ask(room, Question::About(change), dialog, context);
    Ok(())
}

pub(super) fn answered(
    room: &mut Classroom,
    question: Question,
    answer: &Answer,
    context: &mut Context,
) -> Handled {
    let (class, typed) = (room.class(context.data), answer.text(0));
    let order = match (question, answer) {
        (Question::Menu(changes), &Answer::Chosen(at)) => {
            return begin(changes[at].clone(), room, context).map(|()| Go::Stay);
        }
        (Question::NewTeam(pupil, teams), &Answer::Chosen(at)) => {
            GroupChange::Move { pupil, team: teams[at].id }
        }
        (Question::NewRoster(names), _) => GroupChange::Roster(names),
        (Question::About(Change::Add), _) => GroupChange::Add(names(typed).map_err(|why| why.to_string())?),
        (Question::About(Change::Rename(Pupil { name: old, .. })), _) => {
            let new = Name::in_full(typed).map_err(|why| why.to_string())?;
            if new != old {
                context.request(Task::Amend(NameChange::RenamePupil { class: class.id, old, new }));
            }
            return Ok(Go::Stay);
        }
        (Question::About(Change::Remove(pupil)), _) => GroupChange::Drop(pupil.id),
        (Question::About(Change::RenameTeam(team)), _) => {
            GroupChange::RenameTeam { team: team.id, name: Name::new(typed).map_err(|why| why.to_string())? }
        }
        (Question::About(Change::Deal), _) => {
            let most = GameKind::Lesson.most_seats().min(class.pupils.len());
            GroupChange::DealTeams(read_count(typed, 1, most as u32)? as usize)
        }
        (Question::About(Change::RemoveClass), _) => {
            room.order(GroupChange::Remove, context)?;
            return Ok(Go::Only(lesson::open(None, context)));
        }
        _ => return Ok(Go::Stay),
    };
    room.order(order, context).map(|()| Go::Stay)
}

fn names(typed: &str) -> Result<Vec<Name>, BadName> {
    typed.split([',', ';']).map(Name::in_full).filter(|name| *name != Err(BadName::Blank)).collect()
}

pub(super) fn take_roster(room: &mut Classroom, names: Vec<Name>, context: &mut Context) -> Attempt {
    let class = room.class(context.data);
    if class.pupils.is_empty() {
        return room.order(GroupChange::Roster(names), context);
    }
    let joining: Vec<&Name> = names.iter().filter(|name| !class.has(name)).collect();
    let leaving = class.pupils.len() + joining.len() - names.len();
    let first = joining.first().map(|name| format!(", such as {name},")).unwrap_or_default();
    let advice = if leaving.min(joining.len()) > 0 {
        " To respell a name and keep its marks, use Rename."
    } else {
        ""
    };
    let question = format!(
        "Replace the pupils with these {}? {} would join{first} and {leaving} would leave.{advice}",
        count(names.len(), "name"),
        joining.len()
    );
    ask(room, Question::NewRoster(names), Dialog::confirm(question), context);
    Ok(())
}

pub(super) struct Pupils;

impl Contents for Pupils {
    fn length(&self, room: &Classroom, data: &Data) -> usize {
        room.class(data).pupils.len()
    }

    fn bindings(&self, room: &Classroom) -> Vec<Binding> {
        const ABSENT: &[(Key, Command)] = &[(Key::Enter, Command::Toggle), (Key::Char(' '), Command::Toggle)];
        vec![
            Binding::new("Enter", "absent", if room.finder.is_typing() { &ABSENT[..1] } else { ABSENT }),
            Binding::new("Tab", "change", &[(Key::Tab, Command::Host)]),
            Binding::left_right("team"),
            Binding::SEARCH,
            Binding::unlisted(&[(Key::Delete, Command::Discard)]),
        ]
    }

    fn act(&self, command: Command, room: &mut Classroom, context: &mut Context) -> Result<bool, String> {
        let class = room.class(context.data);
        match (command, in_focus(room, context.data)) {
            (Command::Host, _) | (Command::Toggle, None) => offer_changes(room, context),
            (Command::Toggle, Some(pupil)) => {
                let is_absent = !pupil.is_absent(context.data.today);
                room.order(GroupChange::Mark { pupil: pupil.id, is_absent }, context)?
            }
            (Command::Left | Command::Right, Some(pupil)) => {
                let at = class
                    .place_of_the_team_of(pupil.id)
                    .ok_or("The class has no teams. Tab offers to deal some.")?;
                let team = class.teams[command.moved(at, class.teams.len())].id;
                room.order(GroupChange::Move { pupil: pupil.id, team }, context)?
            }
            (Command::Discard, Some(pupil)) => begin(Change::Remove(pupil), room, context)?,
            _ => return Ok(false),
        }
        Ok(true)
    }

    fn speech(&self, room: &Classroom, data: &Data) -> (Vec<String>, &'static str) {
        let class = room.class(data);
        let line = |pupil| joined(cells(pupil, class, data).iter().filter(|cell| !cell.is_empty()), ", ");
        (
            all_numbered(class.pupils.iter().map(line)).chain(note(class).map(String::from)).collect(),
            "Numbers to mark absent or back; change, with a pupil's number or without; /paste for names; or /back",
        )
    }

    fn read(&self, verb: &str, rows: &[Command]) -> Option<Vec<Command>> {
        match (verb, rows) {
            ("", [_, ..]) => Some(rows.iter().flat_map(|&row| [row, Command::Toggle]).collect()),
            ("c" | "change", [] | [_]) => Some([rows, &[Command::Host]].concat()),
            _ => None,
        }
    }
}
