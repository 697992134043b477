//! League: a term's points and its lessons.

use super::{Classroom, Contents, EXPORT};
use crate::app::screens::lesson::sentences::day_and_month;
use crate::app::speech::all_numbered;
use crate::app::{Binding, Command, Context, Data, Dialog, Key, Task};
use crate::records::lessons::{LeagueRow, PastLesson, PupilRow};
use crate::records::{Group, GroupChange, GroupOrder};
use crate::text::{count, listed};

pub const TEAM_HEADINGS: [&str; 4] = ["Team", "Lessons", "Wins", "Points"];
pub const PUPIL_HEADINGS: [&str; 4] = ["Pupil", "Lessons", "Turns", "Right"];
pub const LESSON_HEADINGS: [&str; 4] = ["Day", "List", "Words", "Won by"];

impl Classroom {
    pub fn term(&self, data: &Data) -> usize {
        self.term.unwrap_or(self.class(data).habits.teaching.term)
    }

    /// Those of the term that shows, the latest first.
    pub fn lessons<'a>(&'a self, data: &'a Data) -> Vec<&'a PastLesson> {
        self.memory(data).in_term(self.term(data)).rev().collect()
    }
}

pub fn term(term: usize) -> String {
    format!("Term {}", term + 1)
}

pub fn cells(lesson: &PastLesson, class: &Group) -> [String; 4] {
    let winners: Vec<_> =
        lesson.results(class).into_iter().filter(|team| team.wins > 0).map(|team| team.name).collect();
    let result = match (lesson.is_finished(), winners.is_empty()) {
        (false, _) => "unfinished".into(),
        (true, true) => "nobody".into(),
        (true, false) => listed(winners, "and"),
    };
    let topic = lesson.taught.topic.clone().unwrap_or_default();
    [day_and_month(lesson.date), topic, lesson.taught.words.len().to_string(), result]
}

fn in_words(lesson: &PastLesson, class: &Group) -> String {
    let [day, topic, _, result] = cells(lesson, class);
    let result = if lesson.is_finished() { format!("won by {result}") } else { result };
    let facts = [day, topic, count(lesson.taught.words.len(), "word"), result];
    facts.into_iter().filter(|fact| !fact.is_empty()).collect::<Vec<_>>().join(", ")
}

pub(super) struct League;

impl Contents for League {
    fn length(&self, room: &Classroom, data: &Data) -> usize {
        if room.shows_pupils { room.class(data).pupils.len() } else { room.lessons(data).len() }
    }

    fn bindings(&self, room: &Classroom) -> Vec<Binding> {
        let mut bindings = vec![
            Binding::enter(if room.shows_pupils { "lessons" } else { "pupils" }),
            Binding::new("T", "new term", &[(Key::Char('t'), Command::New)]),
        ];
        bindings.extend((!room.shows_pupils).then_some(Binding::delete("delete")));
        bindings.extend([EXPORT, Binding::left_right("term"), Binding::up_down("choose")]);
        bindings
    }

    fn act(&self, command: Command, room: &mut Classroom, context: &mut Context) -> Result<bool, String> {
        let class = room.class(context.data);
        let now = class.habits.teaching.term;
        match command {
            Command::Confirm => (room.shows_pupils, room.row) = (!room.shows_pupils, None),
            Command::Left | Command::Right => {
                (room.term, room.row) = (Some(command.moved(room.term(context.data), now + 1)), None)
            }
            Command::New => {
                let (name, [old, new]) = (class.name.clone(), [now, now + 1].map(term));
                let mut question =
                    format!("Start {new} for {name}, with an empty league? {old} and the words are kept.");
                if room.memory(context.data).in_term(now).any(|lesson| !lesson.is_finished()) {
                    question += &format!(" An unfinished lesson stays in {old}, with its teams.");
                }
                room.term = None;
                context.ask(Dialog::before(
                    Task::ChangeGroup(GroupOrder::new(name, GroupChange::BeginTerm(now + 1))),
                    question,
                ));
            }
            Command::Discard if !room.shows_pupils => {
                let lesson = *room
                    .lessons(context.data)
                    .get(room.row(context.data))
                    .ok_or("There is no lesson to delete.")?;
                let question = format!(
                    "Delete this lesson for good, with its marks and points? {}.",
                    in_words(lesson, class)
                );
                let task = if lesson.is_finished() { Task::DeleteLesson } else { Task::Discard };
                context.ask(Dialog::before(task(lesson.id.clone()), question));
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    fn speech(&self, room: &Classroom, data: &Data) -> (Vec<String>, &'static str) {
        let (class, memory, shown) = (room.class(data), room.memory(data), room.term(data));
        let team = |LeagueRow { name, lessons, wins, points, .. }| {
            format!(
                "{name}: {} and {} in {}.",
                count(points, "point"),
                count(wins, "win"),
                count(lessons, "lesson")
            )
        };
        let pupil = |PupilRow { name, lessons, turns, right }| {
            format!("{name}: {}, {right} right of {}.", count(lessons, "lesson"), count(turns, "turn"))
        };
        let mut lines = vec![term(shown)];
        lines.extend(memory.league(class, shown).into_iter().map(team));
        lines.extend(memory.pupils(class, shown).into_iter().map(pupil));
        lines.extend(all_numbered(room.lessons(data).into_iter().map(|lesson| in_words(lesson, class))));
        (lines, "Type delete and a lesson's number, earlier, later, new term, export, or /back")
    }

    fn read(&self, verb: &str, rows: &[Command]) -> Option<Vec<Command>> {
        match (verb, rows) {
            ("delete", &[row]) => Some(vec![row, Command::Discard]),
            ("earlier", []) => Some(vec![Command::Left]),
            ("later", []) => Some(vec![Command::Right]),
            ("new" | "new term", []) => Some(vec![Command::New]),
            _ => None,
        }
    }
}
