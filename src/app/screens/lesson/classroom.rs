//! One class: starting its lessons, and looking at what it knows.

use strum::VariantArray;

use super::{Went, changes};
use crate::app::screens::words::{Shelf, is_a_path};
use crate::app::screens::{Attempt, Go, Words};
use crate::app::wording::{self, class as words, keys};
use crate::app::{
    Answer, Binding, ClassAction, ClassQuestion, Command, Context, Data, Dialog, Input, Key, RosterChange,
    Task, Tone, Topic, WordsReply, WordsTask,
};
use crate::games::plan::Plan;
use crate::games::teaching::{Teaching, WordChoice};
use crate::games::{GameKind, Name};
use crate::phrases::packs::PackName;
use crate::reading::{self, Subject};
use crate::records::{Group, Setup, Source};

/// What the teacher has gone to find a file for.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Errand {
    List,
    Roster,
}

#[derive(Clone, Debug)]
pub struct Classroom {
    pub class: Group,
    pub action: ClassAction,
    /// Whether the words or the league fill the window.
    pub is_page_open: bool,
    /// Among the words.
    pub row: usize,
    /// The one whose league shows.
    pub term: usize,
    /// The screen may be on a projector, so the pupils' own figures show only on request.
    pub shows_pupils: bool,
    errand: Option<Errand>,
    /// The names that replace the roster, if the teacher agrees.
    proposed: Vec<Name>,
}

impl Classroom {
    pub(super) fn new(class: Group, data: &Data) -> Self {
        let (action, term) = (next_step(&class, data), class.habits.teaching.term);
        Self {
            class,
            action,
            is_page_open: false,
            row: 0,
            term,
            shows_pupils: false,
            errand: None,
            proposed: Vec::new(),
        }
    }

    pub(super) fn bindings(&self) -> Vec<Binding> {
        const EXPORT: &[(Key, Command)] = &[(Key::Char('e'), Command::Export), (Key::Enter, Command::Export)];
        let own = match (self.is_page_open, self.action) {
            (true, ClassAction::Words) => {
                vec![Binding::new("E", keys::EXPORT, EXPORT), Binding::up_down(keys::SCROLL)]
            }
            (true, _) => vec![
                Binding::enter(if self.shows_pupils { keys::HIDE } else { keys::PUPILS }),
                Binding::left_right(keys::TERM),
                Binding::SCROLL,
            ],
            (false, _) => vec![
                Binding::enter(keys::SELECT),
                Binding::up_down(keys::CHOOSE),
                Binding::digits("0-9", keys::JUMP),
            ],
        };
        [own, vec![Binding::HELP, Binding::escape(keys::BACK)]].concat()
    }

    pub(super) fn handle(&mut self, input: Input, context: &mut Context) -> Went {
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
            Input::Answered(Topic::Class(question), answer) => {
                return self.answered(question, &answer, context);
            }
            _ => {}
        }
        Ok(Go::Stay)
    }

    fn on_the_page(&mut self, command: Command, context: &mut Context) {
        let memory = context.data.memory(&self.class.name);
        match (command, self.action) {
            (Command::Back, _) => {
                (self.is_page_open, self.shows_pupils, self.term) =
                    (false, false, self.class.habits.teaching.term)
            }
            (Command::Confirm, ClassAction::League) => self.shows_pupils ^= true,
            (Command::Export, ClassAction::Words) => {
                let rows = memory.map(words::words_as_rows).unwrap_or_default();
                context.request(Task::Export { name: words::export_name(&self.class.name), rows });
            }
            (_, ClassAction::Words) => {
                self.row = command.moved_within(self.row, memory.map_or(0, |memory| memory.words.len()))
            }
            (Command::Left | Command::Right | Command::Pick(_), _) => {
                self.term = command.moved(self.term, self.class.habits.teaching.term + 1)
            }
            _ => context.scroll(command),
        }
    }

    fn act(&mut self, context: &mut Context) -> Attempt {
        let (class, topic) = (&self.class, Topic::Class(ClassQuestion::Action(self.action)));
        match self.action {
            ClassAction::Roster => changes::ask_about_the_roster(class, context),
            _ if class.members.is_empty() => {
                self.action = ClassAction::Roster;
                return Err(words::NO_PUPILS.into());
            }
            ClassAction::Start => {
                let packs = Shelf::packs(context.data);
                let last = packs.iter().position(|pack| Some(&pack.name) == class.habits.last_list.as_ref());
                let lists = packs.into_iter().map(wording::words::pack).collect();
                context.ask(Dialog::choose(topic, words::WHICH_LIST, lists).starting_at(last.unwrap_or(0)));
            }
            ClassAction::Review => self.start(None, context)?,
            ClassAction::NewList => self.fetch(Errand::List, ".", context),
            ClassAction::Absent => changes::ask_who_is_absent(class, context),
            ClassAction::Options => changes::ask_about_the_options(class, context),
            ClassAction::Teams => changes::ask_about_the_teams(context),
            ClassAction::Words if context.data.memory(&class.name).is_none() => {
                return Err(words::NO_LESSONS.into());
            }
            ClassAction::Words | ClassAction::League => (self.is_page_open, self.row) = (true, 0),
            ClassAction::NewTerm => context.ask(Dialog::confirm(topic, words::confirm_term(class))),
        }
        Ok(())
    }

    fn answered(&mut self, question: ClassQuestion, answer: &Answer, context: &mut Context) -> Went {
        let mut class = self.class.clone();
        match (question, answer) {
            (ClassQuestion::Action(ClassAction::Start), &Answer::Chosen(at)) => {
                let list = Shelf::packs(context.data).get(at).map(|pack| pack.name.clone());
                return self.start(list, context).map(|()| Go::Stay);
            }
            (ClassQuestion::Action(ClassAction::Roster), &Answer::Chosen(at))
                if RosterChange::VARIANTS[at] == RosterChange::File =>
            {
                self.fetch(Errand::Roster, ".", context)
            }
            (ClassQuestion::Roster(RosterChange::RemoveClass), _) => {
                self.keep(Group::new(class.name, Vec::new()), context);
                return Ok(Go::Back);
            }
            (ClassQuestion::ReplaceRoster, _) => class.set_members(std::mem::take(&mut self.proposed)),
            _ => changes::answered(&mut class, question, answer, context)?,
        }
        self.keep(class, context);
        Ok(Go::Stay)
    }

    fn keep(&mut self, mut class: Group, context: &mut Context) {
        class.deal_teams_if_needed(&changes::code_for_teams(&class));
        if class != self.class {
            if self.class.members.is_empty() {
                self.action = next_step(&class, context.data);
            }
            (self.term, self.class) = (class.habits.teaching.term, class);
            context.request(Task::KeepGroup(self.class.clone().into()));
            context.request(Task::Refresh);
        }
    }

    /// Without a list, it is a review.
    fn start(&mut self, list: Option<PackName>, context: &mut Context) -> Attempt {
        let mut class = self.class.clone();
        class.habits.last_list = list.clone().or(class.habits.last_list);
        self.keep(class, context);
        let Group { name, habits, .. } = &self.class;
        let players =
            context.data.today.map(|today| self.class.seated(today)).filter(|players| !players.is_empty());
        let choice = if list.is_some() { WordChoice::List } else { WordChoice::Review };
        context.deal(Setup {
            phrases: Source::packs(Vec::from_iter(list)),
            group: Some(name.clone()),
            plan: Plan { order: habits.order, ..Plan::default() },
            teaching: Teaching { words: choice, ..habits.teaching },
            ..Setup::new(GameKind::FOR_CLASSES, players.ok_or(words::ALL_ABSENT)?)
        });
        Ok(())
    }

    fn fetch(&mut self, errand: Errand, path: &str, context: &mut Context) {
        self.errand = Some(errand);
        context.request(Task::Words(WordsTask::Browse(path.into())));
    }

    /// The row in focus says whether it is words or names. Plain mode shows no focus, and pastes only names.
    fn paste(&mut self, text: String, context: &mut Context) -> Went {
        let is_a_list = matches!(self.action, ClassAction::Start | ClassAction::NewList)
            && !self.class.members.is_empty()
            && !context.data.config.plain;
        match (is_a_path(&text), is_a_list) {
            (true, _) => self.fetch(if is_a_list { Errand::List } else { Errand::Roster }, &text, context),
            (false, false) => self.take_roster(text.as_bytes(), context)?,
            (false, true) => {
                self.errand = Some(Errand::List);
                return Ok(Go::Open(Words::showing_a_paste(text)));
            }
        }
        Ok(Go::Stay)
    }

    fn take_roster(&mut self, list: &[u8], context: &mut Context) -> Attempt {
        if list.len() as u64 > Subject::Names.most_bytes() {
            return Err(wording::words::paste_too_large(Subject::Names));
        }
        let found = reading::names::likeliest(list).map_err(|why| wording::words::refusal(&why))?;
        if self.class.members.is_empty() {
            let mut class = self.class.clone();
            class.set_members(found.items);
            self.keep(class, context);
            context.tell(
                Tone::Advice,
                wording::class_pasted(self.class.members.len(), None, found.skipped.first()),
            );
        } else {
            context.ask(Dialog::confirm(
                Topic::Class(ClassQuestion::ReplaceRoster),
                words::confirm_roster(&self.class, &found.items),
            ));
            self.proposed = found.items;
        }
        Ok(())
    }

    pub(super) fn awaits(&self, reply: &WordsReply) -> bool {
        matches!(
            (self.errand, reply),
            (Some(Errand::Roster), WordsReply::File(..))
                | (Some(Errand::List), WordsReply::Changed(..) | WordsReply::Kept)
        )
    }

    pub(super) fn receive(&mut self, reply: WordsReply, context: &mut Context) -> Went {
        match (self.errand, reply) {
            (Some(Errand::Roster), WordsReply::File(bytes, _)) => self.take_roster(&bytes, context)?,
            (_, WordsReply::Changed(list, _)) => self.start(Some(list), context)?,
            (_, WordsReply::Kept) => {
                self.action = ClassAction::Start;
                self.act(context)?
            }
            (_, reply) => return Ok(Words::showing(reply).map_or(Go::Stay, Go::Open)),
        }
        Ok(Go::Stay)
    }
}

/// What a teacher is likeliest to want.
fn next_step(class: &Group, data: &Data) -> ClassAction {
    let has_own_lists = data.packs.is_empty() || data.packs.iter().any(|pack| !pack.name.is_bundled());
    match class.habits.last_list {
        _ if class.members.is_empty() => ClassAction::Roster,
        None if !has_own_lists => ClassAction::NewList,
        _ => ClassAction::Start,
    }
}
