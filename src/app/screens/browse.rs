//! The three screens for looking back: leaderboards, statistics and history.

use super::Go;
use crate::app::{Binding, Command, Task, World};
use crate::records::statistics::Statistics;
use crate::records::{BoardName, leaderboard::Leaderboard};
use crate::records::{GameId, Record};

#[derive(Clone, Debug)]
pub struct Leaderboards {
    /// A place among the stored boards; the form board comes after them.
    pub selected: usize,
    /// The game just played, whose scores stand out.
    pub fresh: Option<GameId>,
}

impl Leaderboards {
    pub(super) fn open(after: Option<&Record>, world: &mut World) -> Self {
        world.load_history();
        let boards = world.overview.scores.boards();
        let selected = match after {
            Some(record) => {
                let own = boards.iter().position(|board| board.name == BoardName::of(&record.setup));
                own.or(boards.iter().position(|board| board.game == record.setup.game))
            }
            None => boards.iter().position(|board| !board.scores.is_empty()),
        };
        Self { selected: selected.unwrap_or(0), fresh: after.map(|record| record.id.clone()) }
    }

    /// `None` stands for the form board.
    pub fn board<'a>(&self, world: &'a World) -> Option<&'a Leaderboard> {
        world.overview.scores.boards().get(self.selected)
    }

    pub(super) fn bindings() -> Vec<Binding> {
        vec![Binding::left_right("board"), Binding::up_down("board"), Binding::HELP, Binding::escape("back")]
    }

    pub(super) fn handle(&mut self, command: Command, world: &World) -> Go {
        self.selected = command.moved(self.selected, world.overview.scores.boards().len() + 1);
        if command == Command::Back { Go::Back } else { Go::Stay }
    }
}

#[derive(Clone, Debug, Default)]
pub struct StatisticsPage {
    pub selected: usize,
    /// Worked out once for each choice of player, not for each frame.
    pub statistics: Statistics,
}

impl StatisticsPage {
    pub(super) fn open(world: &mut World) -> Self {
        world.load_history();
        Self::default()
    }

    pub(in crate::app) fn refresh(&mut self, world: &World) {
        let of_selected =
            world.archive().and_then(|archive| Some(archive.statistics(archive.players.get(self.selected)?)));
        self.statistics = of_selected.unwrap_or_default();
    }

    pub(super) fn bindings(world: &World) -> Vec<Binding> {
        let scroll = (world.scroll.limit > 0).then_some(Binding::up_down("scroll"));
        [Binding::left_right("player")]
            .into_iter()
            .chain(scroll)
            .chain([Binding::HELP, Binding::escape("menu")])
            .collect()
    }

    pub(super) fn handle(&mut self, command: Command, world: &mut World) -> Go {
        let players = world.archive().map_or(0, |archive| archive.players.len());
        match command {
            Command::Back => return Go::Back,
            Command::Left | Command::Right => self.selected = command.moved(self.selected, players),
            Command::Pick(number) => self.selected = number.saturating_sub(1),
            _ => {
                world.scroll.apply(command);
                return Go::Stay;
            }
        }
        self.refresh(world);
        Go::Stay
    }
}

#[derive(Clone, Debug)]
pub struct HistoryList {
    /// Counted from the latest game.
    pub selected: usize,
}

impl HistoryList {
    pub(super) fn open(world: &mut World) -> Self {
        world.load_history();
        Self { selected: 0 }
    }

    pub(super) fn bindings() -> Vec<Binding> {
        vec![Binding::enter("replay"), Binding::up_down("choose"), Binding::HELP, Binding::escape("menu")]
    }

    pub(super) fn handle(&mut self, command: Command, world: &mut World) -> Go {
        let games = world.archive().map_or(&[][..], |archive| &archive.games);
        match command {
            Command::Back => return Go::Back,
            Command::Pick(number) => self.selected = number.saturating_sub(1),
            Command::Confirm => {
                if let Some((outcome, offset)) = games.iter().rev().nth(self.selected) {
                    world.request(Task::LoadRecord(outcome.id.clone(), *offset));
                }
            }
            _ => self.selected = command.moved(self.selected, games.len()),
        }
        Go::Stay
    }
}
