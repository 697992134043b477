//! One class: starting its lessons, and looking at what it knows.

mod speech;

use strum::VariantArray;

use super::{ClassAction, ClassQuestion, RosterChange, changes, sentences};
use crate::app::screens::words::preview::sentences::PASTED_NAMES;
use crate::app::screens::words::{Preview, Shelf, is_a_path};
use crate::app::screens::{self, Attempt, Component, Go, Handled, Screen};
use crate::app::speech::{Meaning, Speech};
use crate::app::wording::{self, Section};
use crate::app::{
    Answer, Binding, Command, Context, Data, Dialog, Happening, Input, Key, Task, Tone, WordsReply, WordsTask,
};
use crate::games::plan::Plan;
use crate::games::teaching::{Teaching, WordChoice};
use crate::games::{Choices, GameKind, Name};
use crate::phrases::packs::PackName;
use crate::records::{Group, GroupChange, GroupOrder, RollCall, Setup, Source, Turnover};

/// What the teacher has gone to find a file for.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Errand {
    List,
    Roster,
}

#[derive(Clone, Debug)]
pub struct Classroom {
    /// What shows while the store has no class of this name.
    empty: Group,
    /// The class as the open question lists it. Only orders go to the store, never this copy.
    asked_about: Group,
    asked: ClassQuestion,
    pub action: ClassAction,
    /// Whether the words or the league fill the window.
    pub is_page_open: bool,
    /// Among the words.
    pub row: usize,
    /// The one whose league shows, unless that is the present one.
    term: Option<usize>,
    /// The screen may be on a projector, so the pupils' own figures show only on request.
    pub shows_pupils: bool,
    errand: Option<Errand>,
    /// The names that replace the roster, if the teacher agrees.
    proposed: Vec<Name>,
}

impl Classroom {
    pub(super) fn new(name: Name, data: &Data) -> Self {
        let empty = Group::new(name, Vec::new());
        Self {
            action: next_step(data.overview.groups.called(&empty.name).unwrap_or(&empty), data),
            asked_about: empty.clone(),
            asked: ClassQuestion::Action(ClassAction::Roster),
            empty,
            is_page_open: false,
            row: 0,
            term: None,
            shows_pupils: false,
            errand: None,
            proposed: Vec::new(),
        }
    }

    /// For a class that the store will have once it is given pupils.
    pub(super) fn open_new(name: Name, context: &mut Context) -> Screen {
        context.request(Task::ListPacks);
        let room = Self::new(name, context.data);
        context.ask(changes::about_the_roster(&room.empty, context.data));
        Screen::Classroom(room.into())
    }

    /// As the store last gave it.
    pub fn class<'a>(&'a self, data: &'a Data) -> &'a Group {
        data.overview.groups.called(&self.empty.name).unwrap_or(&self.empty)
    }

    pub fn term(&self, data: &Data) -> usize {
        self.term.unwrap_or(self.class(data).habits.teaching.term)
    }

    fn on_the_page(&mut self, command: Command, context: &mut Context) {
        let class = self.class(context.data);
        let (memory, terms) = (context.data.memory(&class.name), class.habits.teaching.term + 1);
        match (command, self.action) {
            (Command::Back, _) => {
                self.is_page_open = false;
                self.shows_pupils = false;
                self.term = None;
            }
            (Command::Confirm, ClassAction::League) => self.shows_pupils ^= true,
            (Command::Export, ClassAction::Words) => {
                let rows = memory.map(sentences::words_as_rows).unwrap_or_default();
                context.request(Task::Export { name: sentences::export_name(&class.name), rows });
            }
            (_, ClassAction::Words) => {
                self.row = command.moved_within(self.row, memory.map_or(0, |memory| memory.words.len()))
            }
            (Command::Left | Command::Right | Command::Pick(_), _) => {
                self.term = Some(command.moved(self.term(context.data), terms))
            }
            _ => context.scroll(command),
        }
    }

    fn act(&mut self, context: &mut Context) -> Attempt {
        self.asked_about = self.class(context.data).clone();
        self.asked_about.absent.take_if(|(day, _)| Some(*day) != context.data.today);
        self.asked = ClassQuestion::Action(self.action);
        let class = &self.asked_about;
        if class.members.is_empty() && self.action != ClassAction::Roster {
            self.action = ClassAction::Roster;
            return Err(sentences::NO_PUPILS.into());
        }
        match self.action {
            ClassAction::Roster => context.ask(changes::about_the_roster(class, context.data)),
            ClassAction::Start => {
                let packs = Shelf::packs(context.data);
                let last = packs.iter().position(|pack| Some(&pack.name) == class.habits.last_list.as_ref());
                let lists = packs.into_iter().map(wording::pack);
                context.ask(Dialog::choose("Which list?", lists).starting_at(last.unwrap_or(0)));
            }
            ClassAction::Review => self.start(None, context),
            ClassAction::NewList => self.fetch(Errand::List, ".", context),
            ClassAction::Absent => context.ask(changes::who_is_absent(class)),
            ClassAction::Options => context.ask(changes::about_the_options(class)),
            ClassAction::Teams => context.ask(changes::about_the_teams()),
            ClassAction::Words if context.data.memory(&class.name).is_none() => {
                return Err("No word has been taught yet.".into());
            }
            ClassAction::Words | ClassAction::League => {
                self.is_page_open = true;
                self.row = 0;
            }
            ClassAction::NewTerm => context.ask(Dialog::confirm(sentences::confirm_term(class))),
        }
        Ok(())
    }

    fn answered(&mut self, answer: &Answer, context: &mut Context) -> Handled {
        match (self.asked, answer) {
            (ClassQuestion::Action(ClassAction::Start), &Answer::Chosen(at)) => {
                self.start(Shelf::packs(context.data).get(at).map(|pack| pack.name.clone()), context)
            }
            (ClassQuestion::Action(ClassAction::Roster), &Answer::Chosen(at))
                if RosterChange::VARIANTS[at] == RosterChange::File =>
            {
                self.fetch(Errand::Roster, ".", context)
            }
            (ClassQuestion::Roster(RosterChange::RemoveClass), _) => {
                self.order(vec![GroupChange::Remove], context)?;
                return Ok(Go::Only(super::open(None, context)));
            }
            (ClassQuestion::ReplaceRoster, _) => {
                let roster = GroupChange::Roster(std::mem::take(&mut self.proposed));
                self.order(vec![roster], context)?
            }
            (question, _) => match changes::follow_up(&self.asked_about, question, answer)? {
                Some((next, dialog)) => {
                    self.asked = next;
                    context.ask(dialog);
                }
                None => self.order(changes::ordered(&self.asked_about, question, answer)?, context)?,
            },
        }
        Ok(Go::Stay)
    }

    /// The store has the last word. A refusal here only lets what was typed stay, to be mended.
    fn order(&self, mut changes: Vec<GroupChange>, context: &mut Context) -> Attempt {
        let class = self.class(context.data);
        if let Err(why) = changes.iter().try_for_each(|change| change.check(class)) {
            context.request(Task::Refresh);
            return Err(sentences::refused(&why));
        }
        if changes.iter().any(|change| matches!(change, GroupChange::Roster(_) | GroupChange::Add(_))) {
            changes.push(GroupChange::DealTeamsIfNeeded);
        }
        if !changes.is_empty() {
            context.request(Task::ChangeGroup(GroupOrder { group: class.name.clone(), changes }));
        }
        Ok(())
    }

    fn changed(&mut self, order: &GroupOrder, turnover: Turnover, context: &mut Context) {
        if turnover.is_new() {
            self.action = next_step(self.class(context.data), context.data);
        }
        if let Some(news) = sentences::changed(order, turnover) {
            context.tell(Tone::Advice, news);
        }
    }

    /// Without a list, it is a review.
    fn start(&self, list: Option<PackName>, context: &mut Context) {
        let Group { name, habits, .. } = self.class(context.data);
        let choice = if list.is_some() { WordChoice::List } else { WordChoice::Review };
        context.start_game(Setup {
            phrases: Source::packs(Vec::from_iter(list)),
            group: Some(name.clone()),
            roll_call: Some(RollCall::default()),
            plan: Plan { order: habits.order, ..Plan::default() },
            choices: Choices {
                teaching: Teaching { words: choice, ..habits.teaching },
                ..Choices::default()
            },
            ..Setup::new(GameKind::Lesson, Vec::new())
        });
    }

    fn fetch(&mut self, errand: Errand, path: &str, context: &mut Context) {
        self.errand = Some(errand);
        context.request(Task::Words(WordsTask::Browse(path.into())));
    }

    /// The row in focus says whether it is words or names. Plain mode shows no focus, and pastes only names.
    fn paste(&mut self, text: String, context: &mut Context) -> Handled {
        let is_a_list = matches!(self.action, ClassAction::Start | ClassAction::NewList)
            && !self.class(context.data).members.is_empty()
            && !context.data.config.plain;
        match (is_a_path(&text), is_a_list) {
            (true, _) => self.fetch(if is_a_list { Errand::List } else { Errand::Roster }, &text, context),
            (false, false) => return Preview::of_a_class(text.into(), PASTED_NAMES.into()).map(Go::Open),
            (false, true) => {
                self.errand = Some(Errand::List);
                return Ok(Go::Open(Preview::of_a_paste(text, context.data)));
            }
        }
        Ok(Go::Stay)
    }

    fn take_roster(&mut self, names: Vec<Name>, context: &mut Context) -> Attempt {
        let class = self.class(context.data);
        if class.members.is_empty() {
            return self.order(vec![GroupChange::Roster(names)], context);
        }
        let question = sentences::confirm_roster(class, &names);
        context.ask(Dialog::confirm(question));
        self.asked = ClassQuestion::ReplaceRoster;
        self.proposed = names;
        Ok(())
    }

    pub fn awaits(&self, reply: &WordsReply) -> bool {
        matches!(
            (self.errand, reply),
            (Some(Errand::Roster), WordsReply::File(..))
                | (Some(Errand::List), WordsReply::Changed(..) | WordsReply::Kept)
        )
    }

    fn receive(&mut self, reply: WordsReply, context: &mut Context) -> Handled {
        match (self.errand, reply) {
            (Some(Errand::Roster), WordsReply::File(bytes, path)) => {
                return Preview::of_a_class(bytes, path).map(Go::Open);
            }
            (_, WordsReply::Changed(list, _)) => self.start(Some(list), context),
            (_, WordsReply::Kept) => {
                self.action = ClassAction::Start;
                self.act(context)?
            }
            (_, reply) => return Ok(screens::words::show(reply, context.data)),
        }
        Ok(Go::Stay)
    }
}

impl Component for Classroom {
    fn bindings(&self, _: &Data) -> Vec<Binding> {
        const EXPORT: &[(Key, Command)] = &[(Key::Char('e'), Command::Export), (Key::Enter, Command::Export)];
        let own = match (self.is_page_open, self.action) {
            (true, ClassAction::Words) => {
                vec![Binding::new("E", "export as CSV", EXPORT), Binding::up_down("scroll")]
            }
            (true, _) => vec![
                Binding::enter(if self.shows_pupils { "hide" } else { "each pupil" }),
                Binding::left_right("term"),
                Binding::SCROLL,
            ],
            (false, _) => {
                vec![Binding::enter("select"), Binding::up_down("choose"), Binding::digits("0-9", "jump")]
            }
        };
        [own, vec![Binding::HELP, Binding::escape("back")]].concat()
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Handled {
        let actions = ClassAction::VARIANTS;
        match input {
            Input::Command(command) if self.is_page_open => self.on_the_page(command, context),
            Input::Command(Command::Back) => return Ok(Go::Back),
            Input::Command(Command::Confirm) => self.act(context)?,
            Input::Command(Command::Pick(digit)) => {
                // The tenth has the key 0.
                self.action = actions[(digit + actions.len() - 1) % actions.len()];
                self.act(context)?
            }
            Input::Command(command) => {
                self.action = actions[command.moved(self.action as usize, actions.len())]
            }
            Input::Paste(text) => return self.paste(text, context),
            Input::Names(names) => self.take_roster(names, context)?,
            Input::Answered(answer) => return self.answered(&answer, context),
            _ => {}
        }
        Ok(Go::Stay)
    }

    fn speech(&self, data: &Data) -> Speech {
        speech::of(self, data)
    }

    fn read(&self, line: &str, data: &Data) -> Option<Meaning> {
        speech::read(self, &line.to_lowercase(), data)
    }

    fn help(&self, _: &Data) -> Vec<Section> {
        super::help()
    }

    fn react(&mut self, happening: Happening, context: &mut Context) -> Handled {
        match happening {
            Happening::Shown => context.load_history(),
            Happening::GroupChanged(order, turnover) => self.changed(&order, turnover, context),
            Happening::Words(reply) => return self.receive(reply, context),
            _ => {}
        }
        Ok(Go::Stay)
    }
}

/// What a teacher is likeliest to want.
fn next_step(class: &Group, data: &Data) -> ClassAction {
    let has_own_lists = data.packs.is_empty() || data.packs.iter().any(|pack| !pack.name.is_bundled());
    if class.members.is_empty() {
        ClassAction::Roster
    } else if class.habits.last_list.is_none() && !has_own_lists {
        ClassAction::NewList
    } else {
        ClassAction::Start
    }
}
