//! Leaderboards: for each game, its top 10, a page for each player, and its history.

pub mod sentences;
pub mod solo_games;
mod speech;
mod upkeep;

use solo_games::SoloGames;

use super::{Component, Go, Handled, Screen, replay};
use crate::app::speech::{MOST_LISTED, Meaning, Speech};
use crate::app::wording::{self, Section, labels};
use crate::app::{
    Answer, Appraisal, Binding, Command, Context, Data, Dialog, Happening, Input, Key, MenuItem, Moment,
    TopTen,
};
use crate::games::{GameKind, Name};
use crate::records::archive::{GameArchive, Offset, PastGame};
use crate::records::leaderboard::Scores;
use crate::records::statistics::Statistics;
use crate::records::{GameId, Record};

/// The history is read in runs of this many games: the selected game's, and one on each side.
const RUN: usize = 100;

/// A row of the list on the Leaderboards screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Game(GameKind),
    /// The leaderboards that no game counts for any more.
    Closed,
}

/// What the Leaderboards screen shows of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    TopTen,
    Player,
    History,
}

impl Page {
    const ALL: [Self; 3] = [Self::TopTen, Self::Player, Self::History];

    /// The command that turns to it.
    pub fn command(self) -> Command {
        Command::Show(self as usize)
    }
}

/// What the open dialog is about.
#[derive(Clone, Copy, Debug)]
enum Question {
    WhosePage,
    WhatToChange,
    Upkeep(Upkeep),
}

/// What can be done to the leaderboards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Upkeep {
    Remove,
    Rename,
    NewSeason,
    PastSeasons,
}

impl Upkeep {
    const ALL: [Self; 4] = [Self::Remove, Self::Rename, Self::NewSeason, Self::PastSeasons];
}

/// What is chosen is kept by its value, since the lists grow as the history is read.
#[derive(Clone, Debug)]
pub struct Leaderboards {
    subject: Option<Subject>,
    page: Page,
    variant: usize,
    player: Option<Name>,
    /// The selected score or game, while the arrows move among those.
    pub row: Option<usize>,
    /// The game just played, whose scores stand out.
    pub fresh: Option<GameId>,
    /// Counted back from the present one.
    season: usize,
    asked: Option<Question>,
}

impl Leaderboards {
    /// At the game that was played last.
    pub(super) fn open(after: Option<&Record>, data: &Data) -> Screen {
        let game =
            after.map(|record| record.setup.game).or(data.overview.setups.last().map(|last| last.game));
        let own_variant = after.and_then(|record| {
            let title = TopTen::of_game(record, data).title;
            TopTen::variants(record.setup.game, &data.overview.scores)
                .iter()
                .position(|one| one.title == title)
        });
        Screen::Leaderboards(Self {
            subject: game.map(|game| Subject::Game(game.filed_under())),
            page: Page::TopTen,
            variant: own_variant.unwrap_or(0),
            player: data.overview.last_person().cloned(),
            row: None,
            fresh: after.map(|record| record.id.clone()),
            season: 0,
            asked: None,
        })
    }

    pub fn scores<'a>(&self, data: &'a Data) -> &'a Scores {
        data.overview.scores.seasons().nth(self.season).unwrap_or(&data.overview.scores)
    }

    /// Its title, once there has been more than one.
    pub fn season<'a>(&self, data: &'a Data) -> Option<&'a str> {
        (!data.overview.scores.past.is_empty()).then(|| self.scores(data).season.as_str())
    }

    /// Those that have something to show.
    pub fn subjects(&self, data: &Data) -> Vec<Subject> {
        let games = GameKind::all().filter(|game| game.filed_under() == *game).map(Subject::Game);
        games.chain([Subject::Closed]).filter(|&subject| !self.pages(subject, data).is_empty()).collect()
    }

    pub fn pages(&self, subject: Subject, data: &Data) -> Vec<Page> {
        let mut pages = Vec::new();
        let has_a_top_ten = match subject {
            Subject::Game(game) => TopTen::exists_for(game, self.scores(data)),
            Subject::Closed => !TopTen::closed(self.scores(data)).is_empty(),
        };
        if has_a_top_ten {
            pages.push(Page::TopTen);
        }
        if let Some(archive) = archive_of(subject, data) {
            if !archive.players.is_empty() {
                pages.push(Page::Player);
            }
            pages.push(Page::History);
        }
        pages
    }

    fn variants(&self, subject: Subject, data: &Data) -> Vec<TopTen> {
        match subject {
            Subject::Game(game) => TopTen::variants(game, self.scores(data)),
            Subject::Closed => TopTen::closed(self.scores(data)),
        }
    }

    /// `None` while there is nothing to show.
    pub fn shown<'a>(&self, data: &'a Data) -> Option<(Subject, Shown<'a>)> {
        let subjects = self.subjects(data);
        let subject = self.subject.filter(|own| subjects.contains(own)).or(subjects.first().copied())?;
        let pages = self.pages(subject, data);
        let page = if pages.contains(&self.page) { self.page } else { pages[0] };
        let shown = match (page, subject, archive_of(subject, data)) {
            (Page::Player, Subject::Game(game), Some(archive)) => {
                Shown::Player(game, self.player_in(archive)?)
            }
            (Page::History, _, Some(archive)) => Shown::History(&archive.offsets),
            _ => {
                let variants = self.variants(subject, data);
                Shown::TopTen { at: self.variant.min(variants.len() - 1), variants }
            }
        };
        Some((subject, shown))
    }

    /// Until the arrows move to the rows, it is the one that was just won, or else the first.
    pub fn row_in_view(&self, shown: &Shown) -> usize {
        let fresh = match shown {
            Shown::TopTen { variants, at } if self.fresh.is_some() => {
                variants[*at].places.iter().position(|place| place.id == self.fresh)
            }
            _ => None,
        };
        self.row.or(fresh).unwrap_or(0)
    }

    /// The page stays with one player from game to game, as far as they have played it.
    pub fn player<'a>(&self, subject: Subject, data: &'a Data) -> Option<&'a Statistics> {
        self.player_in(archive_of(subject, data)?)
    }

    fn player_in<'a>(&self, archive: &'a GameArchive) -> Option<&'a Statistics> {
        let is_chosen = |own: &&Statistics| self.player.as_ref().is_some_and(|name| name.is_same(&own.name));
        archive.players.iter().find(is_chosen).or(archive.players.first())
    }

    fn command(&mut self, command: Command, context: &mut Context) -> Handled {
        let Some((subject, shown)) = self.shown(context.data) else { return Ok(Go::Stay) };
        match (command, &shown, self.row) {
            (Command::Left | Command::Right, ..) => {
                let pages = self.pages(subject, context.data);
                self.turn_to(command.next_of(&pages, &shown.page()), context);
            }
            (Command::Show(at), ..) => self.turn_to(Page::ALL[at], context),
            (Command::Toggle, Shown::TopTen { variants, at }, _) => {
                self.variant = (at + 1) % variants.len();
                self.row = None;
            }
            (Command::Confirm, Shown::Player(..), _) => self.ask_for_a_player(subject, context),
            (Command::PageUp | Command::PageDown, Shown::Player(..), _) => context.scroll(command),
            (Command::Confirm, _, None) => self.row = Some(self.row_in_view(&shown)),
            (Command::Confirm, _, Some(row)) => {
                let game =
                    shown.game_at(row, context.data).ok_or("This score has no game behind it to replay.")?;
                return replay(game.record.clone(), context);
            }
            (Command::Row(row), ..) => self.row = Some(row),
            (Command::Pick(_), ..) | (_, _, None) => {
                self.subject = Some(command.next_of(&self.subjects(context.data), &subject));
                self.variant = 0;
                self.row = None;
                context.scroll(Command::First);
            }
            (_, _, Some(row)) => self.row = Some(command.moved(row, shown.rows())),
        }
        Ok(Go::Stay)
    }

    fn turn_to(&mut self, page: Page, context: &mut Context) {
        self.page = page;
        self.row = None;
        context.scroll(Command::First);
    }

    fn ask_for_a_player(&mut self, subject: Subject, context: &mut Context) {
        let Some(archive) = archive_of(subject, context.data) else { return };
        let chosen = self.player_in(archive);
        let at = archive.players.iter().position(|own| Some(own) == chosen);
        let names = archive.players.iter().map(|own| &own.name);
        self.asked = Some(Question::WhosePage);
        context.ask(Dialog::choose("Whose page?", names).searchable().starting_at(at.unwrap_or(0)));
    }

    /// With the latest games, which plain mode lists.
    fn load_games_in_view(&self, context: &mut Context) {
        let Some((_, shown)) = self.shown(context.data) else { return };
        let offsets = if let (Shown::Player(game, own), Some(archive)) = (&shown, context.data.archive()) {
            archive.solo_games(*game, &own.name)
        } else {
            let first = (self.row.unwrap_or(0) / RUN).saturating_sub(1) * RUN;
            let rows = (0..MOST_LISTED).chain(first..first + 3 * RUN);
            rows.filter_map(|row| shown.offset_at(row, context.data)).collect()
        };
        context.load_games(offsets);
    }

    fn next_to_appraise<'a>(&self, data: &'a Data) -> Option<&'a PastGame> {
        let (_, Shown::Player(game, own)) = self.shown(data)? else { return None };
        SoloGames::of(game, &own.name, data).next_to_appraise()
    }

    /// The expert has to play each game, so the full screen takes one at a time, and answers keys between them.
    fn appraise(&self, data: &mut Data) {
        while let Some(PastGame { record, .. }) = self.next_to_appraise(data) {
            let (id, appraisal) = (record.id.clone(), Appraisal::of(record));
            data.appraisals.insert(id, appraisal);
            if !data.config.plain {
                return;
            }
        }
    }
}

impl Component for Leaderboards {
    fn bindings(&self, data: &Data) -> Vec<Binding> {
        const NEXT: &[(Key, Command)] = &[(Key::Tab, Command::Toggle)];
        let mut bindings = Vec::new();
        if let Some((_, shown)) = self.shown(data) {
            bindings.push(Binding::left_right("page"));
            match &shown {
                Shown::Player(..) => bindings.extend([Binding::enter("other player"), Binding::PAGE]),
                _ if self.row.is_some() => bindings.push(Binding::enter("replay")),
                _ => bindings.push(Binding::enter("pick a row")),
            }
            bindings.push(Binding::up_down(if self.row.is_some() { "choose" } else { "game" }));
            if matches!(shown, Shown::TopTen { variants, .. } if variants.len() > 1) {
                bindings.push(Binding::new("Tab", "variant", NEXT));
            }
        }
        bindings.push(Binding::new("F2", "names, seasons", Binding::HOST_KEYS));
        bindings.extend([Binding::HELP, Binding::escape("back")]);
        bindings
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Handled {
        let mut go = Go::Stay;
        match (input, self.asked) {
            (Input::Command(Command::Back), _) if self.row.is_none() => return Ok(Go::Back),
            (Input::Command(Command::Back), _) => self.row = None,
            (Input::Command(Command::Host), _) => self.ask_what_to_change(context),
            (Input::Command(command), _) => go = self.command(command, context)?,
            (Input::Answered(Answer::Chosen(at)), Some(Question::WhosePage)) => {
                let archive =
                    self.shown(context.data).and_then(|(subject, _)| archive_of(subject, context.data));
                self.player = archive.and_then(|archive| archive.players.get(at)).map(|own| own.name.clone());
            }
            (Input::Answered(Answer::Chosen(at)), Some(Question::WhatToChange)) => {
                self.ask_about(Upkeep::ALL[at], context)
            }
            (Input::Answered(answer), Some(Question::Upkeep(upkeep))) => {
                self.look_after(upkeep, &answer, context)?
            }
            _ => {}
        }
        self.load_games_in_view(context);
        self.appraise(context.data);
        Ok(go)
    }

    fn speech(&self, data: &Data) -> Speech {
        speech::of(self, data)
    }

    fn read(&self, line: &str, data: &Data) -> Option<Meaning> {
        speech::read(self, &line.to_lowercase(), data)
    }

    fn help(&self, data: &Data) -> Vec<Section> {
        wording::help_with(labels::menu_label(MenuItem::Leaderboards), sentences::HELP, data)
    }

    fn next_tick(&self, data: &Data, now: Moment) -> Option<Moment> {
        self.next_to_appraise(data).map(|_| now)
    }

    fn react(&mut self, happening: Happening, context: &mut Context) -> Handled {
        match happening {
            Happening::Shown => {
                self.load_games_in_view(context);
                context.load_history();
            }
            Happening::Tick | Happening::GamesLoaded => self.appraise(context.data),
            _ => {}
        }
        Ok(Go::Stay)
    }
}

/// What the open page holds.
pub enum Shown<'a> {
    TopTen {
        variants: Vec<TopTen>,
        at: usize,
    },
    Player(GameKind, &'a Statistics),
    /// Oldest first.
    History(&'a [Offset]),
}

impl Shown<'_> {
    pub fn page(&self) -> Page {
        match self {
            Self::TopTen { .. } => Page::TopTen,
            Self::Player(..) => Page::Player,
            Self::History(_) => Page::History,
        }
    }

    pub fn rows(&self) -> usize {
        match self {
            Self::TopTen { variants, at } => variants[*at].places.len(),
            Self::Player(..) => 0,
            Self::History(offsets) => offsets.len(),
        }
    }

    /// `None` for a score that has no game behind it, and for a row that is far out of view.
    pub fn game_at<'a>(&self, row: usize, data: &'a Data) -> Option<&'a PastGame> {
        data.past_games.get(&self.offset_at(row, data)?)
    }

    fn offset_at(&self, row: usize, data: &Data) -> Option<Offset> {
        match self {
            Self::TopTen { variants, at } => {
                data.archive()?.offset_of(variants[*at].places.get(row)?.id.as_ref()?)
            }
            Self::Player(..) => None,
            Self::History(offsets) => offsets.iter().nth_back(row).copied(),
        }
    }
}

fn archive_of(subject: Subject, data: &Data) -> Option<&GameArchive> {
    match subject {
        Subject::Game(game) => data.archive()?.games.get(&game),
        Subject::Closed => None,
    }
}
