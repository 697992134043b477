//! Teach: what a class can do now.

use super::{Classroom, Contents, Errand, Question};
use crate::app::screens::lesson::sentences;
use crate::app::speech::all_numbered;
use crate::app::{Binding, Command, Context, Data, Dialog, Key, Task, wording};
use crate::games::plan::Plan;
use crate::games::teaching::{REVIEW_WORDS, Teaching, WordChoice};
use crate::games::{Choices, GameKind, View};
use crate::phrases::packs::{PackInfo, PackName};
use crate::records::{Group, RollCall, SavedGame, Setup, Source, lessons};
use crate::text::{count, joined};

pub(super) const NEW_LIST: Binding = Binding::new("N", "new list", &[(Key::Char('n'), Command::New)]);

#[derive(Clone, Copy)]
pub enum Offer<'a> {
    Continue(&'a SavedGame),
    Review,
    List(&'a PackInfo),
    NewList,
    Bundled,
}

pub fn offers<'a>(class: &Group, data: &'a Data) -> Vec<Offer<'a>> {
    let mut offers: Vec<Offer> =
        sentences::unfinished(class, data).into_iter().map(Offer::Continue).collect();
    offers.extend((!data.memory(class).words.is_empty()).then_some(Offer::Review));
    offers.extend(data.packs.iter().filter(|pack| !pack.name.is_bundled()).map(Offer::List));
    offers.extend([Offer::NewList, Offer::Bundled]);
    offers
}

/// An unfinished lesson, or else the last list again.
pub(super) fn likeliest(class: &Group, data: &Data) -> usize {
    let is_it = |offer: &Offer| match offer {
        Offer::Continue(_) => true,
        Offer::List(list) => class.habits.last_list.as_ref() == Some(&list.name),
        Offer::Review | Offer::NewList | Offer::Bundled => false,
    };
    offers(class, data).iter().position(is_it).unwrap_or(0)
}

impl Offer<'_> {
    /// Its label, and what it holds.
    pub fn cells(self, class: &Group, data: &Data) -> [String; 2] {
        let memory = data.memory(class);
        match self {
            Self::Continue(save) => {
                let place = match save.view() {
                    View::Lesson(view) => {
                        Some(format!("unfinished at word {} of {}", view.number, view.words))
                    }
                    _ => None,
                };
                let facts = lessons::topic(&save.setup).into_iter().chain(place);
                ["Continue".into(), joined(facts, ", ")]
            }
            Self::Review => {
                let due = match (memory.due.len(), memory.next_due()) {
                    (0, Some(day)) => format!("nothing due until {}", sentences::day_and_month(day)),
                    (due, _) if due > REVIEW_WORDS => {
                        format!("{REVIEW_WORDS} of the {due} words that are due")
                    }
                    (due, _) => format!("{} due", count(due, "word")),
                };
                ["Review".into(), due]
            }
            Self::List(list) => {
                let taught = memory.words.iter().filter(|word| word.lists.contains(&list.name)).count();
                let mut facts = vec![count(list.phrases, "word")];
                facts.extend((taught > 0).then(|| format!("{taught} taught")));
                let direction = class.habits.teaching.direction;
                facts.extend(list.sides.as_ref().map(|sides| wording::direction(sides, direction)));
                [list.name.to_string(), facts.join(", ")]
            }
            Self::NewList => ["New list", "open a file, or paste one"].map(String::from),
            Self::Bundled => ["Bundled lists", "animals, food, science and more"].map(String::from),
        }
    }
}

/// Without a list, it is a review.
pub(super) fn start(room: &Classroom, list: Option<&PackName>, context: &mut Context) {
    let Group { name, habits, .. } = room.class(context.data);
    let words = if list.is_some() { habits.teaching.words } else { WordChoice::Review };
    context.start_game(Setup {
        phrases: Source::packs(Vec::from_iter(list.cloned())),
        group: Some(name.clone()),
        roll_call: Some(RollCall::default()),
        plan: Plan { order: habits.order, ..Plan::default() },
        choices: Choices { teaching: Teaching { words, ..habits.teaching }, ..Choices::default() },
        ..Setup::new(GameKind::Lesson, Vec::new())
    });
}

fn take(at: usize, room: &mut Classroom, context: &mut Context) {
    match offers(room.class(context.data), context.data).get(at) {
        Some(Offer::Continue(save)) => context.request(Task::Resume(save.id.clone())),
        Some(Offer::Review) => start(room, None, context),
        Some(Offer::List(list)) => start(room, Some(&list.name.clone()), context),
        Some(Offer::NewList) => room.fetch(Errand::List, None, context),
        Some(Offer::Bundled) => {
            let bundled = context.data.packs.iter().filter(|pack| pack.name.is_bundled());
            let lists: Vec<PackName> = bundled.map(|pack| pack.name.clone()).collect();
            let dialog = Dialog::choose("Which list?", &lists);
            room.ask(Question::WhichList(lists), dialog, context)
        }
        None => {}
    }
}

pub(super) struct Teach;

impl Contents for Teach {
    fn length(&self, room: &Classroom, data: &Data) -> usize {
        offers(room.class(data), data).len()
    }

    fn bindings(&self, _: &Classroom) -> Vec<Binding> {
        vec![Binding::enter("start"), NEW_LIST, Binding::up_down("choose"), Binding::digits("", "")]
    }

    fn act(&self, command: Command, room: &mut Classroom, context: &mut Context) -> Result<bool, String> {
        match command {
            Command::Confirm => take(room.row(context.data), room, context),
            Command::Pick(digit) => take(digit.wrapping_sub(1), room, context),
            Command::New => room.fetch(Errand::List, None, context),
            _ => return Ok(false),
        }
        Ok(true)
    }

    fn speech(&self, room: &Classroom, data: &Data) -> (Vec<String>, &'static str) {
        let class = room.class(data);
        let offers = offers(class, data).into_iter().map(|offer| offer.cells(class, data).join(": "));
        (all_numbered(offers).collect(), "Number of what to teach, /paste for a list of words, or /back")
    }

    fn read(&self, verb: &str, rows: &[Command]) -> Option<Vec<Command>> {
        match (verb, rows) {
            ("", &[row]) => Some(vec![row, Command::Confirm]),
            ("n" | "new", []) => Some(vec![Command::New]),
            _ => None,
        }
    }
}
