//! Options: how a class is taught.

use strum::VariantArray;

use super::{Classroom, Contents, Question};
use crate::app::screens::Attempt;
use crate::app::speech::all_numbered;
use crate::app::{Answer, Binding, Command, Context, Data, Dialog, Key, wording};
use crate::games::plan::WordOrder;
use crate::games::teaching::{self, Answering, Direction, USUAL_MINUTES, WARM_UP_WORDS, WordChoice};
use crate::records::{GroupChange, Habits};

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum ClassOption {
    Answering,
    Direction,
    Order,
    Length,
    WarmUp,
}

impl ClassOption {
    /// Its label and its value.
    pub fn cells(self, room: &Classroom, data: &Data) -> [String; 2] {
        let Habits { teaching, order, .. } = &room.class(data).habits;
        let either =
            |is_first: bool, first: &str, second: &str| if is_first { first } else { second }.to_owned();
        let (label, value) = match self {
            Self::Answering => (
                "Who answers",
                either(teaching.answering == Answering::Everyone, "every team", "one team, in turn"),
            ),
            Self::Direction => match room.sides(data) {
                Some(sides) => ("Direction", wording::direction(sides, teaching.direction)),
                None => (
                    "Direction",
                    either(teaching.direction == Direction::Usual, "clue → word", "word → clue"),
                ),
            },
            Self::Order => ("Order", either(*order == WordOrder::Shuffled, "shuffled", "from the top")),
            Self::Length => ("Length", teaching::length(teaching.minutes)),
            Self::WarmUp => {
                let some = format!("{WARM_UP_WORDS} review words first");
                ("Warm-up", either(teaching.words == WordChoice::WarmUp, &some, "none"))
            }
        };
        [label.into(), value]
    }

    fn stepped(self, Habits { teaching, order, .. }: &Habits, step: Command) -> GroupChange {
        match self {
            Self::Answering => GroupChange::Answering(
                step.next_of(&[Answering::Everyone, Answering::InTurn], &teaching.answering),
            ),
            Self::Direction => GroupChange::Direction(teaching.direction.other()),
            Self::Order => GroupChange::Order(order.other()),
            Self::Length => GroupChange::Minutes(step.next_of(USUAL_MINUTES, &teaching.minutes)),
            Self::WarmUp => {
                GroupChange::Words(step.next_of(&[WordChoice::List, WordChoice::WarmUp], &teaching.words))
            }
        }
    }
}

pub(super) fn set_minutes(room: &Classroom, answer: &Answer, context: &mut Context) -> Attempt {
    room.order(GroupChange::Minutes(teaching::read_minutes(answer.text(0))?), context)
}

pub(super) struct Options;

impl Contents for Options {
    fn length(&self, _: &Classroom, _: &Data) -> usize {
        ClassOption::VARIANTS.len()
    }

    fn bindings(&self, _: &Classroom) -> Vec<Binding> {
        vec![
            Binding::left_right("change"),
            Binding::up_down("choose"),
            Binding::unlisted(&[(Key::Enter, Command::Confirm)]),
        ]
    }

    fn act(&self, command: Command, room: &mut Classroom, context: &mut Context) -> Result<bool, String> {
        let (option, habits) =
            (ClassOption::VARIANTS[room.row(context.data)], &room.class(context.data).habits);
        match command {
            Command::Confirm if option == ClassOption::Length => {
                let dialog = Dialog::fill("How long? Leave it empty for no limit.", &[("Minutes", "")]);
                room.ask(Question::Minutes, dialog, context)
            }
            Command::Confirm => room.order(option.stepped(habits, Command::Right), context)?,
            Command::Left | Command::Right => room.order(option.stepped(habits, command), context)?,
            _ => return Ok(false),
        }
        Ok(true)
    }

    fn speech(&self, room: &Classroom, data: &Data) -> (Vec<String>, &'static str) {
        let options = ClassOption::VARIANTS.iter().map(|option| option.cells(room, data).join(": "));
        (all_numbered(options).collect(), "Number of an option to change, or /back")
    }

    fn read(&self, verb: &str, rows: &[Command]) -> Option<Vec<Command>> {
        if let ("", &[row]) = (verb, rows) { Some(vec![row, Command::Confirm]) } else { None }
    }
}
