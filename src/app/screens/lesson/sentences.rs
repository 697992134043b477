//! What is said about a class: its pupils, its teams, what it knows and how it is taught.

use jiff::civil::Date;

use crate::app::Data;
use crate::app::screens::lesson::{ClassAction, ClassOption, ClassRow, RosterChange, TeamsChange};
use crate::app::wording::{self, labels};
use crate::games::Name;
use crate::games::plan::WordOrder;
use crate::games::teaching::{self, Direction, Turns};
use crate::records::memory::{LeagueRow, Memory, PupilRow, WordMemory};
use crate::records::{Group, GroupChange, GroupOrder, GroupRefusal, Habits, Turnover};
use crate::text::{capitalised, count, joined, listed, sentence};

pub const HELP: &str = "Each class keeps its pupils, its teams and what it knows. Paste their names on its Pupils \
    row, or a word list on its New list row. To practise by yourself, choose Without a class.";
pub const CLASSES: &str = "Classes";
pub const NEW_CLASS: &str = "New class";
pub const BRING_BACK: &str = "Bring back";
pub const ROSTER: &str = "Pupils";
pub const OPTIONS: &str = "Options";
pub const NO_PUPILS: &str = "The class has no pupils yet. Paste their names, or open a file from Pupils.";
pub const WORD_HEADINGS: [&str; 4] = ["Word", "Clue", "Known", "Due"];
pub const LEAGUE_HEADINGS: [&str; 4] = ["Team", "Lessons", "Wins", "Points"];
pub const PUPIL_HEADINGS: [&str; 4] = ["Pupil", "Lessons", "Turns", "Right"];

/// Its label, and what it is for.
pub fn row(row: ClassRow, data: &Data) -> [String; 2] {
    match row {
        ClassRow::Class(class) => [class.name.to_string(), summary(class, data)],
        ClassRow::New => [NEW_CLASS, "Name it, and give it its pupils."].map(String::from),
        ClassRow::BringBack => [BRING_BACK, "Undo the removal of a class."].map(String::from),
        ClassRow::NoClass => {
            ["Without a class", "Practise a list by yourself, or with a few friends."].map(String::from)
        }
    }
}

pub fn summary(class: &Group, data: &Data) -> String {
    let last = data.memory(&class.name).and_then(|memory| memory.sittings.last());
    let taught = last.map(|last| {
        format!(
            ", {} due, last taught {}",
            count(data.due_words(&class.name).len(), "word"),
            labels::date(last.date)
        )
    });
    format!("{}{}.", count(class.members.len(), "pupil"), taught.unwrap_or_default())
}

/// Its label, a word or two about how things stand, and what it does.
pub fn action(action: ClassAction, class: &Group, data: &Data) -> (&'static str, String, &'static str) {
    let absent = class
        .members
        .iter()
        .filter(|name| data.today.is_some_and(|today| class.is_absent(name, today)))
        .count();
    let figure = |figure: usize| if figure > 0 { figure.to_string() } else { String::new() };
    let words = data.memory(&class.name).map_or(0, |memory| memory.words.len());
    match action {
        ClassAction::Start => ("Start a lesson", String::new(), "Teach one of your lists, or a bundled one."),
        ClassAction::Review => (
            "Review",
            format!("{} due", data.due_words(&class.name).len()),
            "Ask the words that are due, the worst first.",
        ),
        ClassAction::NewList => {
            ("New list", String::new(), "Open a file of words, or paste one here, and teach it.")
        }
        ClassAction::Absent => ("Absent today", figure(absent), "Tick who is away. It lasts for today only."),
        ClassAction::Options => {
            (OPTIONS, String::new(), "The direction, the order, the length and even turns.")
        }
        ClassAction::Words => {
            ("Words", figure(words), "See how each word has gone week by week, and export that.")
        }
        ClassAction::League => {
            ("League", String::new(), "The teams' points this term. Each pupil's answers are a key away.")
        }
        ClassAction::Teams => {
            ("Teams", figure(class.teams.len()), "Move a pupil, rename a team, or deal afresh.")
        }
        ClassAction::Roster => {
            (ROSTER, figure(class.members.len()), "Paste their names here, open a file, or add a pupil.")
        }
        ClassAction::NewTerm => {
            ("New term", String::new(), "Start a new league. The old one is kept, and so are the words.")
        }
    }
}

pub fn option(option: ClassOption, habits: &Habits) -> String {
    match (option, habits.teaching.direction) {
        (ClassOption::Direction, Direction::Usual) => "Direction: ask for the word".into(),
        (ClassOption::Direction, Direction::Reversed) => "Direction: ask for the clue".into(),
        (ClassOption::Order, _) => match habits.order {
            WordOrder::Shuffled => "Order: shuffled".into(),
            WordOrder::InOrder => "Order: in order".into(),
        },
        (ClassOption::Minutes, _) => format!("Length: {}", teaching::length(habits.teaching.minutes)),
        (ClassOption::Turns, _) => match habits.teaching.turns {
            Turns::Even => "Turns: even, with repeats".into(),
            Turns::AsTheWordsAllow => "Turns: until words run out".into(),
        },
    }
}

pub fn teams_change(change: TeamsChange) -> &'static str {
    match change {
        TeamsChange::Move => "Move a pupil",
        TeamsChange::Rename => "Rename a team",
        TeamsChange::Deal => "Deal afresh",
    }
}

pub fn roster_change(change: RosterChange) -> &'static str {
    match change {
        RosterChange::File => "Open a file of names",
        RosterChange::Add => "Type names",
        RosterChange::Remove => "Remove a pupil",
        RosterChange::RemoveClass => "Remove the class",
        RosterChange::Restore => "Bring back the class as it was",
    }
}

pub fn with_team(pupil: &Name, class: &Group) -> String {
    let team = class.teams.iter().find(|team| team.has(pupil));
    team.map_or(pupil.to_string(), |team| format!("{pupil} ({})", team.name))
}

/// A line for each team, or one for a class that has none.
pub fn roll(class: &Group, today: Option<Date>) -> Vec<String> {
    let names = |names: &[Name]| {
        let is_absent = |name| today.is_some_and(|today| class.is_absent(name, today));
        joined(
            names
                .iter()
                .map(|name| if is_absent(name) { format!("{name} (absent)") } else { name.to_string() }),
            ", ",
        )
    };
    match &class.teams[..] {
        [] if class.members.is_empty() => vec![NO_PUPILS.into()],
        [] => vec![names(&class.members)],
        teams => teams.iter().map(|team| format!("{}: {}", team.name, names(&team.members))).collect(),
    }
}

pub fn confirm_roster(class: &Group, new: &[Name]) -> String {
    let joining: Vec<&Name> = new.iter().filter(|name| !class.has(name)).collect();
    let leaving = class.members.len() + joining.len() - new.len();
    let first = joining.first().map(|name| format!(", such as {name},")).unwrap_or_default();
    let (names, joining) = (count(new.len(), "name"), joining.len());
    format!("Replace the pupils with these {names}? {joining} would join{first} and {leaving} would leave.")
}

pub fn remove_class(name: &Name) -> String {
    format!("Remove {name}, with its pupils and teams? You can bring it back.")
}

pub fn remove_names(class: &Name) -> String {
    format!(
        "{class} is removed. Also take its pupils' names off every leaderboard and game, unless they are in \
         another class? Then neither they nor {class} can be brought back."
    )
}

pub fn refused(why: &GroupRefusal) -> String {
    sentence(&capitalised(&why.to_string()))
}

/// Most changes need no words, since they show.
pub fn changed(GroupOrder { group, changes }: &GroupOrder, turnover: Turnover) -> Option<String> {
    let pupils = wording::turnover(turnover, "pupil");
    match changes.first()? {
        GroupChange::Restore => Some(format!("Brought back {group}, with {pupils}.")),
        GroupChange::Roster(_) if !turnover.replaces() => Some(format!("{group} has {pupils}.")),
        GroupChange::Roster(_) | GroupChange::Drop(_) => {
            Some(format!("{group} has {pupils}. {ROSTER} can bring back the previous list."))
        }
        _ => None,
    }
}

pub fn term(term: usize) -> String {
    format!("Term {}", term + 1)
}

pub fn confirm_term(class: &Group) -> String {
    let now = class.habits.teaching.term;
    format!("Start {} for {}, with an empty league? {} is kept.", term(now + 1), class.name, term(now))
}

pub fn due(word: &WordMemory, today: Option<Date>) -> String {
    if Some(word.due()) <= today { "now".into() } else { day_and_month(word.due()) }
}

pub fn day_and_month(day: Date) -> String {
    day.strftime("%-d %b").to_string()
}

pub fn word_in_full(word: &WordMemory, today: Option<Date>) -> String {
    let askings =
        word.askings.iter().map(|&(day, went)| format!("{} on {}", wording::grasp(went), day_and_month(day)));
    format!("{}: {}. Due {}.", word.phrase.written(), listed(askings, "and"), due(word, today))
}

pub fn league_row(LeagueRow { name, sittings, wins, points }: &LeagueRow) -> String {
    format!(
        "{name}: {} and {} in {}.",
        count(*points, "point"),
        count(*wins, "win"),
        count(*sittings, "lesson")
    )
}

pub fn pupil_row(PupilRow { name, sittings, turns, right }: &PupilRow) -> String {
    format!("{name}: {}, {right} right of {}.", count(*sittings, "lesson"), count(*turns, "turn"))
}

/// With a header, and a column for each week.
pub fn words_as_rows(memory: &Memory) -> Vec<Vec<String>> {
    let weeks = memory.weeks();
    let header = ["phrase", "clue", "asked", "known", "due"]
        .map(String::from)
        .into_iter()
        .chain(weeks.iter().map(Date::to_string));
    let row = |word: &WordMemory| {
        let phrase = [word.phrase.written(), word.phrase.clue().unwrap_or_default()].map(String::from);
        let figures = [word.askings.len().to_string(), word.known().to_string(), word.due().to_string()];
        let by_week = weeks.iter().map(|&week| joined(word.in_week(week).map(wording::grasp), ", "));
        phrase.into_iter().chain(figures).chain(by_week).collect()
    };
    [header.collect()].into_iter().chain(memory.hardest_first().into_iter().map(row)).collect()
}

pub fn export_name(class: &Name) -> String {
    format!("words-{class}")
}
