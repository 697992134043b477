//! The main menu, and its page of more games.

use super::words::Shelf;
use super::{
    Component, Go, Handled, Leaderboards, Rivals, SaveList, Screen, SettingsPage, SetupForm, Today, lesson,
    saves,
};
use crate::app::speech::{COMMANDS, Meaning, Speech};
use crate::app::wording::{self, labels};
use crate::app::{Binding, Command, Context, Data, Input, Key, MenuItem, Request, Task};
use crate::games::{GameKind, Tier};
use crate::records::Overview;
use crate::records::rivals::Rival;
use crate::text::{count, listed};

pub const ARCADE: &str = "Guesscade";

#[derive(Clone, Debug, Default)]
pub struct Menu {
    pub shows_more_games: bool,
    /// Not a place, since Continue comes and goes. Until the cursor moves, it is the row that was used last.
    selected: Option<MenuItem>,
}

impl Menu {
    pub fn title(&self) -> &'static str {
        if self.shows_more_games { labels::menu_label(MenuItem::MoreGames) } else { ARCADE }
    }

    pub fn items(&self, data: &Data) -> Vec<MenuItem> {
        if self.shows_more_games {
            return MenuItem::MORE_GAMES.into();
        }
        let unfinished = (!data.overview.saves.is_empty()).then_some(MenuItem::Continue);
        unfinished.into_iter().chain(MenuItem::MAIN).collect()
    }

    pub fn selected(&self, data: &Data) -> MenuItem {
        let items = self.items(data);
        let its_page =
            data.used_last.filter(|item| MenuItem::MORE_GAMES.contains(item)).map(|_| MenuItem::MoreGames);
        let mut wanted = [self.selected, data.used_last, its_page].into_iter().flatten();
        wanted.find(|item| items.contains(item)).unwrap_or(items[0])
    }

    fn open(&mut self, item: MenuItem, context: &mut Context) -> Go {
        self.selected = Some(item);
        let screen = match item {
            MenuItem::MoreGames => {
                self.shows_more_games = true;
                return Go::Stay;
            }
            MenuItem::Continue => match &context.data.overview.saves[..] {
                [only] => {
                    context.request(Task::Resume(only.id.clone()));
                    return Go::Stay;
                }
                _ => Screen::Saves(SaveList::default()),
            },
            MenuItem::Game(GameKind::Lesson) => lesson::open(None, context),
            MenuItem::Game(game) => SetupForm::open(Request::new(game), context),
            MenuItem::Today => Screen::Today(Today::open(context)),
            MenuItem::Rivals => Screen::Rivals(Rivals::open(context.data)),
            MenuItem::Words => Shelf::open(context),
            MenuItem::Leaderboards => Leaderboards::open(None, context.data),
            MenuItem::Settings => Screen::Settings(SettingsPage::default()),
        };
        context.data.used_last = Some(item);
        Go::Open(screen)
    }
}

impl Component for Menu {
    fn bindings(&self, data: &Data) -> Vec<Binding> {
        let mut bindings = vec![
            Binding::enter("open"),
            Binding::up_down("choose"),
            Binding::digits(if self.shows_more_games { "1-8" } else { "0-9" }, "jump"),
        ];
        if self.selected(data) == MenuItem::Continue {
            bindings.insert(1, Binding::delete("discard"));
        }
        bindings.extend([
            Binding::unlisted(&[(Key::Char('q'), Command::Quit)]),
            Binding::HELP,
            Binding::escape(if self.shows_more_games { "back" } else { "quit" }),
        ]);
        bindings
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Handled {
        let Input::Command(command) = input else { return Ok(Go::Stay) };
        let (items, selected) = (self.items(context.data), self.selected(context.data));
        match command {
            Command::Back if self.shows_more_games => {
                *self = Self { shows_more_games: false, selected: Some(MenuItem::MoreGames) }
            }
            Command::Back => return Ok(Go::Quit),
            Command::Confirm => return Ok(self.open(selected, context)),
            Command::Pick(digit) => {
                if let Some(&item) = items.iter().find(|item| item.digit() == Some(digit)) {
                    return Ok(self.open(item, context));
                }
            }
            Command::Discard => match &context.data.overview.saves[..] {
                [only] => saves::ask_to_discard(&only.clone(), context),
                _ => return Ok(self.open(MenuItem::Continue, context)),
            },
            _ => self.selected = Some(command.next_of(&items, &selected)),
        }
        Ok(Go::Stay)
    }

    fn speech(&self, data: &Data) -> Speech {
        let items = self.items(data);
        let mut lines = Vec::new();
        for &item in &items {
            let key = item.digit().map_or("c".into(), |digit| digit.to_string());
            lines.push(format!("{key}. {}: {}", labels::menu_label(item), blurb(item, &data.overview)));
        }
        if items.contains(&MenuItem::Continue) {
            lines.push("Type d to discard an unfinished game.".into());
        }
        lines.push(COMMANDS.into());
        Speech::titled(self.title(), lines, "Your choice")
    }

    fn read(&self, line: &str, data: &Data) -> Option<Meaning> {
        let items = self.items(data);
        let pick = |item: MenuItem| item.digit().map(Command::Pick);
        let is_named = |item: &&MenuItem| {
            item.digit().is_some_and(|digit| line == digit.to_string())
                || line.eq_ignore_ascii_case(labels::menu_label(**item))
        };
        let can_continue = items.contains(&MenuItem::Continue);
        Some(match line.to_lowercase().as_str() {
            "q" | "quit" => Meaning::press(&[Command::Quit]),
            "c" | "continue" if can_continue => Meaning::press(&[Command::First, Command::Confirm]),
            "d" if can_continue => Meaning::press(&[Command::First, Command::Discard]),
            "/scores" if !self.shows_more_games => {
                Meaning::press(&[pick(MenuItem::Leaderboards)?, Command::Host])
            }
            _ => Meaning::press(&[pick(*items.iter().find(is_named)?)?]),
        })
    }
}

pub fn continue_row(overview: &Overview) -> String {
    match &overview.saves[..] {
        [only] => format!("Continue: {}, {}", only.game.title(), wording::players(&only.players)),
        saves => format!("Continue: {}", count(saves.len(), "game")),
    }
}

pub fn blurb(item: MenuItem, overview: &Overview) -> String {
    match item {
        MenuItem::Continue => match &overview.saves[..] {
            [only] => wording::saved_game(only),
            saves => format!("Choose among {}.", count(saves.len(), "unfinished game")),
        },
        MenuItem::Game(game) => game.info().blurb.into(),
        MenuItem::MoreGames => format!("{}.", listed(MenuItem::MORE_GAMES.map(labels::menu_label), "and")),
        MenuItem::Today => "Three games a day, the same for everyone. Any one keeps a streak going.".into(),
        MenuItem::Rivals => "Duel three computers at each of six games, from easy to expert.".into(),
        MenuItem::Words => "Play your own words, with their clues, from a file or a paste.".into(),
        MenuItem::Leaderboards => "Each game's top 10, each player's page, and every game to replay.".into(),
        MenuItem::Settings => "Themes, animations and the computers' pace.".into(),
    }
}

/// A word or two beside a row, about whoever played last.
pub fn badge(item: MenuItem, data: &Data) -> Option<String> {
    let (scores, person) = (&data.overview.scores, data.overview.last_person());
    match item {
        MenuItem::Today => {
            let streak = person.and_then(|name| scores.streaks.of(name)).zip(data.today);
            match streak.map_or(GameKind::TODAY.len(), |(streak, today)| streak.to_go(today)) {
                0 => Some("all done".into()),
                left => Some(format!("{left} to play")),
            }
        }
        MenuItem::Rivals => {
            let beaten = scores.rungs.of(person).rivals_beaten();
            (beaten > 0).then(|| format!("{beaten} of {}", Rival::all().len()))
        }
        MenuItem::Game(GameKind::Gauntlet) => {
            let tier = scores.tiers.highest(person?);
            (tier > Tier::FIRST).then(|| format!("tier {tier}"))
        }
        _ => None,
    }
}

pub fn seats(game: GameKind) -> String {
    match game.most_seats() {
        1 => "1 player".into(),
        most => format!("{} to {most} players", game.info().seats.start()),
    }
}
