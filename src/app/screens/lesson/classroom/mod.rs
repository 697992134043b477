//! One class, as five pages. This part goes between them, and does what they share.

pub mod league;
pub mod options;
pub mod pupils;
pub mod teach;
pub mod words;

use strum::{Display, VariantArray};

use super::sentences;
use crate::app::finder::Finder;
use crate::app::markbook::Markbook;
use crate::app::screens::words::preview::sentences::PASTED_NAMES;
use crate::app::screens::words::{Preview, is_a_path};
use crate::app::screens::{self, Attempt, Component, Go, Handled, Screen};
use crate::app::speech::{Meaning, Speech, all_numbered, pick};
use crate::app::wording::Section;
use crate::app::{
    Answer, Binding, Command, Context, Data, Dialog, Happening, Input, Key, Task, Tone, WordsReply, WordsTask,
};
use crate::games::Name;
use crate::phrases::packs::{PackName, Sides};
use crate::records::lessons::{Memory, WordMemory};
use crate::records::{ClassId, Group, GroupChange, GroupOrder, Turnover};

const NO_PUPILS: &str = "The class has no pupils yet. Paste their names, open a file, or type them.";
const EXPORT: Binding = Binding::new("E", "export", &[(Key::Char('e'), Command::Export)]);

/// In the order of their digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, VariantArray)]
pub enum Page {
    Teach,
    Pupils,
    Words,
    League,
    Options,
}

/// What a page does once it is open. Each is a list with a cursor.
trait Contents {
    fn length(&self, room: &Classroom, data: &Data) -> usize;

    fn bindings(&self, room: &Classroom) -> Vec<Binding>;

    /// Returns false if the command is left to move the cursor.
    fn act(&self, command: Command, room: &mut Classroom, context: &mut Context) -> Result<bool, String>;

    /// What plain mode says, and then what it asks.
    fn speech(&self, room: &Classroom, data: &Data) -> (Vec<String>, &'static str);

    /// The keys that a line of plain mode stands for. `rows` are those whose numbers follow `verb`, or stand alone.
    fn read(&self, verb: &str, rows: &[Command]) -> Option<Vec<Command>>;
}

impl Page {
    fn contents(self) -> &'static dyn Contents {
        match self {
            Self::Teach => &teach::Teach,
            Self::Pupils => &pupils::Pupils,
            Self::Words => &words::Words,
            Self::League => &league::League,
            Self::Options => &options::Options,
        }
    }

    pub fn purpose(self) -> &'static str {
        match self {
            Self::Teach => "Go on with a lesson, review, or teach a list.",
            Self::Pupils => "Mark who is absent, and change the pupils and their teams.",
            Self::Words => "See how each word has gone, and correct it.",
            Self::League => "Each term's table and its lessons. Start a new term here.",
            Self::Options => "Who answers, in which direction, and for how long.",
        }
    }

    /// A word or two about how things stand.
    pub fn badge(self, class: &Group, data: &Data) -> String {
        let absent = class.pupils.iter().filter(|pupil| pupil.is_absent(data.today)).count();
        let (figure, unit) = match self {
            Self::Teach if !sentences::unfinished(class, data).is_empty() => return "paused".into(),
            Self::Teach => (data.memory(class).due.len(), " due"),
            Self::Pupils if absent > 0 => (absent, " away"),
            Self::Pupils => (class.pupils.len(), ""),
            Self::Words => (data.memory(class).words.len(), ""),
            Self::League | Self::Options => (0, ""),
        };
        if figure > 0 { format!("{figure}{unit}") } else { String::new() }
    }
}

/// What the teacher has gone to find a file for.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Errand {
    List,
    Roster,
}

/// What the open dialog is about. Each holds what it listed, since the class may change meanwhile.
#[derive(Clone, Debug)]
enum Question {
    WhichList(Vec<PackName>),
    Pupils(pupils::Question),
    EditWord(Box<WordMemory>),
    DeleteWord(Box<WordMemory>),
    Minutes,
}

#[derive(Clone, Debug)]
pub struct Classroom {
    /// What shows while the store has no class of this name.
    empty: Group,
    pub page: Page,
    /// Whether the page fills the window and has the keys.
    pub is_open: bool,
    /// Until the cursor moves, it is on the likeliest row.
    row: Option<usize>,
    /// The one whose league shows, unless that is the present one.
    term: Option<usize>,
    /// The screen may be on a projector, so the pupils' own figures show only on request.
    pub shows_pupils: bool,
    finder: Finder,
    errand: Option<Errand>,
    asked: Option<Question>,
}

impl Classroom {
    pub(super) fn new(name: Name) -> Self {
        Self {
            empty: Group::new(ClassId::NONE, name),
            page: Page::Teach,
            is_open: false,
            row: None,
            term: None,
            shows_pupils: false,
            finder: Finder::default(),
            errand: None,
            asked: None,
        }
    }

    /// For a class that the store will have once it is given pupils.
    pub(super) fn open_new(name: Name, context: &mut Context) -> Screen {
        let mut room = Self::new(name);
        room.turn_to(Page::Pupils, true);
        pupils::offer_changes(&mut room, context);
        Screen::Classroom(room.into())
    }

    /// As the store last gave it.
    pub fn class<'a>(&'a self, data: &'a Data) -> &'a Group {
        data.overview.groups.called(&self.empty.name).unwrap_or(&self.empty)
    }

    pub fn memory<'a>(&'a self, data: &'a Data) -> &'a Memory {
        data.memory(self.class(data))
    }

    pub fn row(&self, data: &Data) -> usize {
        let likeliest =
            || if self.page == Page::Teach { teach::likeliest(self.class(data), data) } else { 0 };
        self.row.unwrap_or_else(likeliest).min(self.page.contents().length(self, data).saturating_sub(1))
    }

    /// Those of the list that was taught last.
    fn sides<'a>(&self, data: &'a Data) -> Option<&'a Sides> {
        let last = self.class(data).habits.last_list.as_ref()?;
        data.packs.iter().find(|pack| pack.name == *last)?.sides.as_ref()
    }

    fn turn_to(&mut self, page: Page, is_open: bool) {
        *self = Self { page, is_open, ..Self::new(self.empty.name.clone()) };
    }

    fn ask(&mut self, question: Question, dialog: Dialog, context: &mut Context) {
        (self.asked, self.errand) = (Some(question), None);
        context.ask(dialog);
    }

    /// The store has the last word. A refusal here only lets what was typed stay, to be mended.
    fn order(&self, change: GroupChange, context: &mut Context) -> Attempt {
        let class = self.class(context.data);
        if let Err(why) = change.check(class) {
            context.request(Task::Refresh);
            return Err(sentences::refused(&why));
        }
        let brings_pupils = matches!(change, GroupChange::Roster(_) | GroupChange::Add(_));
        let changes = [change].into_iter().chain(brings_pupils.then_some(GroupChange::DealTeamsIfNeeded));
        context
            .request(Task::ChangeGroup(GroupOrder { group: class.name.clone(), changes: changes.collect() }));
        Ok(())
    }

    fn command(&mut self, command: Command, context: &mut Context) -> Handled {
        let (pages, contents) = (Page::VARIANTS, self.page.contents());
        match command {
            Command::Back if self.is_open => self.turn_to(self.page, false),
            Command::Back => return Ok(Go::Back),
            Command::Export => self.export(context)?,
            Command::Row(at) => self.row = Some(at),
            _ if self.is_open => {
                if !contents.act(command, self, context)? {
                    self.row =
                        Some(command.moved(self.row(context.data), contents.length(self, context.data)));
                }
            }
            Command::New => {
                self.open(Page::Teach, context).map(|()| self.fetch(Errand::List, None, context))?
            }
            Command::Confirm => self.open(self.page, context)?,
            Command::Pick(digit) if (1..=pages.len()).contains(&digit) => {
                self.open(pages[digit - 1], context)?
            }
            Command::Pick(_) => {}
            _ => self.page = command.next_of(pages, &self.page),
        }
        Ok(Go::Stay)
    }

    fn open(&mut self, page: Page, context: &Context) -> Attempt {
        if self.class(context.data).pupils.is_empty() && page != Page::Pupils {
            self.turn_to(Page::Pupils, true);
            return Err(NO_PUPILS.into());
        }
        self.turn_to(page, true);
        Ok(())
    }

    fn export(&self, context: &mut Context) -> Attempt {
        let (data, memory) = (&*context.data, self.memory(context.data));
        let today = data.today.filter(|_| !memory.lessons.is_empty()).ok_or(words::NOTHING_TAUGHT)?;
        let markbook = Markbook::of(self.class(data), memory, self.sides(data), today);
        context.request(Task::Export(markbook.into()));
        Ok(())
    }

    fn answered(&mut self, answer: &Answer, context: &mut Context) -> Handled {
        match (self.asked.clone(), answer) {
            (Some(Question::WhichList(lists)), &Answer::Chosen(at)) => {
                teach::start(self, Some(&lists[at]), context)
            }
            (Some(Question::Pupils(question)), _) => {
                return pupils::answered(self, question, answer, context);
            }
            (Some(Question::EditWord(word)), _) => words::edit(&word, answer, context)?,
            (Some(Question::DeleteWord(word)), _) => words::delete(&word, context),
            (Some(Question::Minutes), _) => options::set_minutes(self, answer, context)?,
            _ => {}
        }
        Ok(Go::Stay)
    }

    fn changed(&mut self, order: &GroupOrder, turnover: Turnover, context: &mut Context) {
        if turnover.is_new() {
            self.turn_to(Page::Teach, false);
        }
        if let Some(news) = sentences::changed(order, turnover) {
            context.tell(Tone::Advice, news);
        }
    }

    /// Without a path, it opens the browser.
    fn fetch(&mut self, errand: Errand, path: Option<String>, context: &mut Context) {
        self.errand = Some(errand);
        context
            .request(Task::Words(path.map_or(WordsTask::OpenBrowser, |path| WordsTask::Browse(path.into()))));
    }

    /// The page says whether it is names or words.
    fn paste(&mut self, text: String, context: &mut Context) -> Handled {
        let has_names = self.page == Page::Pupils || self.class(context.data).pupils.is_empty();
        let errand = if has_names { Errand::Roster } else { Errand::List };
        if is_a_path(&text) {
            self.fetch(errand, Some(text), context);
            return Ok(Go::Stay);
        }
        self.errand = Some(errand);
        Ok(Go::Open(match errand {
            Errand::Roster => Preview::of_a_class(text.into(), PASTED_NAMES.into())?,
            Errand::List => Preview::of_a_paste(text, context.data),
        }))
    }

    pub fn awaits(&self, reply: &WordsReply) -> bool {
        self.errand.is_some() && !matches!(reply, WordsReply::Folder(..))
    }

    fn receive(&mut self, reply: WordsReply, context: &mut Context) -> Handled {
        match (self.errand, reply) {
            (Some(Errand::Roster), WordsReply::File(bytes, path)) => {
                return Preview::of_a_class(bytes, path).map(Go::Open);
            }
            (_, WordsReply::File(bytes, path)) => {
                return Ok(Go::Open(Preview::to_teach(bytes, path, context.data)));
            }
            (Some(Errand::List), WordsReply::Changed(list, _)) => teach::start(self, Some(&list), context),
            (_, WordsReply::Changed(..)) => context.request(Task::LoadMemories),
            (_, WordsReply::Kept) => self.turn_to(Page::Teach, true),
            (_, reply) => return Ok(screens::words::show(reply, context.data)),
        }
        Ok(Go::Stay)
    }
}

impl Component for Classroom {
    fn bindings(&self, _: &Data) -> Vec<Binding> {
        let own = if self.is_open {
            self.page.contents().bindings(self)
        } else {
            vec![
                Binding::enter("open"),
                teach::NEW_LIST,
                EXPORT,
                Binding::up_down("choose"),
                Binding::digits("", ""),
            ]
        };
        [own, vec![Binding::HELP, Binding::escape("back")]].concat()
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Handled {
        if !matches!(input, Input::Typed(_)) {
            self.finder = Finder::default();
        }
        match input {
            Input::Command(command) => return self.command(command, context),
            Input::Typed(Key::Char(letter)) if self.is_open && self.page == Page::Pupils => {
                pupils::find(self, letter, context.data)
            }
            Input::Paste(text) => return self.paste(text, context),
            Input::Names(names) => pupils::take_roster(self, names, context)?,
            Input::Answered(answer) => return self.answered(&answer, context),
            _ => {}
        }
        Ok(Go::Stay)
    }

    fn speech(&self, data: &Data) -> Speech {
        let class = self.class(data);
        if self.is_open {
            let (lines, question) = self.page.contents().speech(self, data);
            return Speech::titled(format!("{}: {}", class.name, self.page), lines, question);
        }
        let pages = Page::VARIANTS.iter().map(|page| format!("{page}: {}", page.purpose()));
        let title = format!("{}: {}", class.name, sentences::summary(class, data));
        Speech::titled(title, all_numbered(pages), "Number of what to do, export, or /back")
    }

    fn read(&self, line: &str, data: &Data) -> Option<Meaning> {
        let (line, contents) = (line.to_lowercase(), self.page.contents());
        let is_named = |page: &Page| page.to_string().to_lowercase() == line;
        match line.as_str() {
            "e" | "export" => Some(Meaning::press(&[Command::Export])),
            "/paste" if self.is_open => Some(Meaning::ReadList),
            _ if !self.is_open => {
                let named = Page::VARIANTS.iter().position(is_named).map(|at| Command::Pick(at + 1));
                Some(Meaning::press(&[named.or(pick(&line, Page::VARIANTS.len()))?]))
            }
            _ => {
                let (verb, numbers) =
                    line.split_at(line.find(|c: char| c.is_ascii_digit()).unwrap_or(line.len()));
                let length = contents.length(self, data);
                let row = |number: &str| {
                    Some(Command::Row(
                        number.parse::<usize>().ok()?.checked_sub(1).filter(|&at| at < length)?,
                    ))
                };
                let rows: Option<Vec<_>> =
                    numbers.split([' ', ',']).filter(|it| !it.is_empty()).map(row).collect();
                Some(Meaning::press(&contents.read(verb.trim(), &rows?)?))
            }
        }
    }

    fn help(&self, _: &Data) -> Vec<Section> {
        super::help()
    }

    fn react(&mut self, happening: Happening, context: &mut Context) -> Handled {
        match happening {
            Happening::Shown | Happening::Discarded => context.refresh_memories(),
            Happening::GroupChanged(order, turnover) => self.changed(&order, turnover, context),
            Happening::Words(reply) => return self.receive(reply, context),
            _ => {}
        }
        Ok(Go::Stay)
    }
}
