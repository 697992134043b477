//! The results of a game, and what to do next.

use std::time::Duration;

use super::{Go, Leaderboards, Review, Screen, SetupForm};
use crate::app::{Binding, Command, Key, Moment, World, wording};
use crate::games::{Better, Event, Game, Seat};
use crate::records::leaderboard::Placed;
use crate::records::{Outcome, Record, Source, Standing};

pub const COUNT_UP_TIME: Duration = Duration::from_millis(700);
pub const CONFETTI_TIME: Duration = Duration::from_millis(1800);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Next {
    Again,
    Coach,
    Setup,
    TopTen,
}

impl Next {
    /// In the order of their digits.
    pub const ALL: [Self; 4] = [Self::Again, Self::Coach, Self::Setup, Self::TopTen];
}

#[derive(Clone, Debug)]
pub struct Results {
    pub record: Record,
    pub game: Game,
    /// In seat order.
    pub standings: Vec<Standing>,
    pub placed: Vec<Placed>,
    /// The last thing that happened.
    pub ending: Option<Event>,
    /// For a daily: lines to paste to friends.
    pub share: Vec<String>,
    pub selected: usize,
    pub opened_at: Moment,
}

impl Results {
    pub(super) fn open(record: Record, game: Game, ending: Option<&Event>, world: &mut World) -> Self {
        let standings = Standing::all(&record, &game);
        world.tally.count(&standings);
        // Only points count up; a handful of guesses shows at once.
        world.animate(if record.setup.game.better() == Better::Higher {
            COUNT_UP_TIME
        } else {
            Duration::ZERO
        });
        Self {
            record,
            game,
            standings,
            placed: Vec::new(),
            ending: ending.cloned(),
            share: Vec::new(),
            selected: 0,
            opened_at: world.now,
        }
    }

    /// Called once the game is on the boards.
    pub(in crate::app) fn counted(&mut self, outcome: &Outcome, world: &mut World) {
        let scores = &world.overview.scores;
        self.placed = scores.placed(outcome);
        if let Game::Daily(daily) = &self.game {
            self.share = wording::share(&self.record, daily, scores.streaks.of(self.record.name(Seat(0))));
            // Practice must not push the first try's lines out.
            if outcome.first_try.is_some() || world.parting.is_empty() {
                world.parting.extend(self.share.clone());
            }
        }
        if !self.placed.is_empty() {
            world.animate(CONFETTI_TIME);
        }
    }

    /// The seats, best first.
    pub fn ranking(&self) -> Vec<Seat> {
        let mut seats: Vec<Seat> = (0..self.standings.len()).map(Seat).collect();
        seats.sort_by_key(|seat| self.standings[seat.0].rank);
        seats
    }

    pub(super) fn bindings(world: &World) -> Vec<Binding> {
        let mut bindings = vec![Binding::enter("select")];
        bindings.extend((world.scroll.limit > 0).then_some(Binding::up_down("scroll")));
        bindings.extend([
            Binding::left_right("choose"),
            Binding::new("C", "coach", &[(Key::Char('c'), Command::Coach)]),
            Binding::digits("", ""),
            Binding::HELP,
            Binding::escape("menu"),
        ]);
        bindings
    }

    pub(super) fn handle(&mut self, command: Command, world: &mut World) -> Go {
        let next = match command {
            Command::Back => return Go::Home,
            Command::Confirm => Some(Next::ALL[self.selected]),
            Command::Coach => Some(Next::Coach),
            Command::Pick(number) => Next::ALL.get(number.wrapping_sub(1)).copied(),
            Command::Left | Command::Right => {
                self.selected = command.moved(self.selected, Next::ALL.len());
                None
            }
            _ => {
                world.scroll.apply(command);
                None
            }
        };
        let setup = &self.record.setup;
        match next {
            None => Go::Stay,
            // A host's phrase is no secret now, so that game goes back to setup for another.
            Some(Next::Again) if !matches!(setup.phrases, Source::Host(_)) => {
                world.start_game(setup.clone());
                Go::Stay
            }
            Some(Next::Again | Next::Setup) => {
                Go::Open(Screen::Setup(SetupForm::open(setup.game, None, None, world)))
            }
            Some(Next::Coach) => Review::open(self.record.clone(), world),
            Some(Next::TopTen) => {
                Go::Open(Screen::Leaderboards(Leaderboards::open(Some(&self.record), world)))
            }
        }
    }
}
