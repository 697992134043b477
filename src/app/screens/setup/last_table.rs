//! Who played last, for the form to offer again.

use std::ops::RangeInclusive;

use crate::app::Data;
use crate::games::{GameKind, Player};
use crate::records::{LastSetup, Setup};

pub struct LastTable<'a> {
    game: GameKind,
    /// The last game of this kind.
    own: Option<&'a LastSetup>,
    /// The last game of any kind, which lends its names if this one has not been played.
    lender: Option<&'a LastSetup>,
}

impl<'a> LastTable<'a> {
    pub fn for_game(game: GameKind, seats: &RangeInclusive<usize>, data: &'a Data) -> Self {
        // A class is taught from its own screen.
        let is_offered = |last: &&LastSetup| game != GameKind::Lesson || last.group.is_none();
        // Teams are borrowed only if all of them fit.
        let fits = |last: &&LastSetup| teams_in(last) == 0 || seats.contains(&last.players.len());
        let setups = &data.overview.setups;
        Self {
            game,
            own: setups.iter().find(|last| last.game == game).filter(is_offered),
            lender: setups.last().filter(is_offered).filter(fits),
        }
    }

    /// The game whose whole table comes back, and not only its names.
    fn whole(&self) -> Option<&LastSetup> {
        self.own.or(self.lender.filter(|last| teams_in(last) > 0))
    }

    pub fn setup(&self, data: &Data) -> Setup {
        let group = self.whole().and_then(|last| last.group.clone());
        let configured = Setup { group, ..data.config.setup(self.game, Vec::new()) };
        match self.own {
            Some(last) => last.laid_over(configured),
            None => configured,
        }
    }

    pub fn seats(&self) -> Option<usize> {
        self.whole().map(|last| last.players.len())
    }

    pub fn teams(&self) -> usize {
        self.own.or(self.lender).map_or(0, teams_in)
    }

    pub fn players(&self) -> impl Iterator<Item = Player> {
        let players = self.own.or(self.lender).into_iter().flat_map(|last| &last.players);
        players.filter(|player| player.computer.is_none() || self.game.offers_computers()).cloned()
    }
}

fn teams_in(last: &LastSetup) -> usize {
    last.players.iter().filter(|player| !player.members.is_empty()).count()
}
