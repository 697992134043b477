//! One class: starting its lessons, and looking at what it knows.

use strum::VariantArray;

use super::{Lessons, Went, changes};
use crate::app::screens::words::{Shelf, is_a_path};
use crate::app::screens::{Attempt, Go, Words};
use crate::app::wording::{self, class as words, keys};
use crate::app::{
    Answer, Binding, ClassAction, ClassQuestion, Command, Context, Data, Dialog, Input, Key, RosterChange,
    Task, Tone, Topic, WordsReply, WordsTask,
};
use crate::games::plan::Plan;
use crate::games::teaching::{Teaching, WordChoice};
use crate::games::{Choices, GameKind, Name};
use crate::phrases::packs::PackName;
use crate::reading::{self, Subject};
use crate::records::{Group, GroupChange, GroupOrder, RollCall, Setup, Source, Turnover};
use crate::text::joined;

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
    /// About the first line that the last class list skipped.
    skipped: Option<String>,
}

impl Classroom {
    pub(super) fn new(name: Name, data: &Data) -> Self {
        let empty = Group::new(name, Vec::new());
        Self {
            action: next_step(data.overview.groups.called(&empty.name).unwrap_or(&empty), data),
            asked_about: empty.clone(),
            empty,
            is_page_open: false,
            row: 0,
            term: None,
            shows_pupils: false,
            errand: None,
            proposed: Vec::new(),
            skipped: None,
        }
    }

    /// As the store last gave it.
    pub fn class<'a>(&'a self, data: &'a Data) -> &'a Group {
        data.overview.groups.called(&self.empty.name).unwrap_or(&self.empty)
    }

    pub fn term(&self, data: &Data) -> usize {
        self.term.unwrap_or(self.class(data).habits.teaching.term)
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
        let class = self.class(context.data);
        let (memory, terms) = (context.data.memory(&class.name), class.habits.teaching.term + 1);
        match (command, self.action) {
            (Command::Back, _) => (self.is_page_open, self.shows_pupils, self.term) = (false, false, None),
            (Command::Confirm, ClassAction::League) => self.shows_pupils ^= true,
            (Command::Export, ClassAction::Words) => {
                let rows = memory.map(words::words_as_rows).unwrap_or_default();
                context.request(Task::Export { name: words::export_name(&class.name), rows });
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
        let (class, topic) = (&self.asked_about, Topic::Class(ClassQuestion::Action(self.action)));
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
            ClassAction::Review => self.start(None, context),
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
        match (question, answer) {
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
                return Ok(Go::Only(Lessons::open(None, context)));
            }
            (ClassQuestion::ReplaceRoster, _) => {
                let roster = GroupChange::Roster(std::mem::take(&mut self.proposed));
                self.order(vec![roster], context)?
            }
            _ => self.order(changes::answered(&self.asked_about, question, answer, context)?, context)?,
        }
        Ok(Go::Stay)
    }

    /// The store has the last word. A refusal here only lets what was typed stay, to be mended.
    fn order(&self, mut changes: Vec<GroupChange>, context: &mut Context) -> Attempt {
        let class = self.class(context.data);
        if let Err(why) = changes.iter().try_for_each(|change| change.check(class)) {
            context.request(Task::Refresh);
            return Err(words::refused(&why));
        }
        if changes.iter().any(|change| matches!(change, GroupChange::Roster(_) | GroupChange::Add(_))) {
            changes.push(GroupChange::DealTeamsIfNeeded);
        }
        if !changes.is_empty() {
            context.request(Task::ChangeGroup(GroupOrder { group: class.name.clone(), changes }));
        }
        Ok(())
    }

    pub(super) fn changed(&mut self, order: &GroupOrder, turnover: Turnover, context: &mut Context) {
        if turnover.is_new() {
            self.action = next_step(self.class(context.data), context.data);
        }
        let skipped =
            self.skipped.take().filter(|_| matches!(order.changes[..], [GroupChange::Roster(_), ..]));
        if let Some(news) = words::changed(order, turnover) {
            context.tell(Tone::Advice, joined([news].into_iter().chain(skipped), " "));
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
    fn paste(&mut self, text: String, context: &mut Context) -> Went {
        let is_a_list = matches!(self.action, ClassAction::Start | ClassAction::NewList)
            && !self.class(context.data).members.is_empty()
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
        self.skipped = found.skipped.first().map(ToString::to_string);
        let class = self.class(context.data);
        if class.members.is_empty() {
            return self.order(vec![GroupChange::Roster(found.items)], context);
        }
        let question = words::confirm_roster(class, &found.items);
        context.ask(Dialog::confirm(Topic::Class(ClassQuestion::ReplaceRoster), question));
        self.proposed = found.items;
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
            (_, WordsReply::Changed(list, _)) => self.start(Some(list), context),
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
