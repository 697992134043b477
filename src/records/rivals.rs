//! The ladder of computer rivals: the games for a rung, and the rungs that each person has won.

use serde::{Deserialize, Serialize};

use super::{Amendment, Duel, DuelResult, Outcome, Setup};
use crate::games::{ClueTiming, GameKind, Level, Name, Occupant, Player};

pub const GAMES_FOR_A_RUNG: usize = 3;

/// A rung of the ladder.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rival {
    pub game: GameKind,
    pub level: Level,
}

impl Rival {
    /// Game by game, and the weakest first.
    pub fn all() -> Vec<Self> {
        GameKind::RIVALS.into_iter().flat_map(Self::at).collect()
    }

    pub fn at(game: GameKind) -> [Self; 3] {
        Level::ALL.map(|level| Self { game, level })
    }

    pub fn of(setup: &Setup) -> Option<Self> {
        Some(Self { game: setup.game, level: setup.rival? })
    }

    /// The standard game, and with no clues, since a computer can't read one.
    pub fn setup(self, person: Name) -> Setup {
        let mut players = vec![Player::new(person, None)];
        if !self.game.info().can_be_played_apart {
            players.extend(Player::joining(&players, Occupant::Computer(self.level)));
        }
        Setup { rival: Some(self.level), clues: ClueTiming::Never, ..Setup::new(self.game, players) }
    }
}

/// One person's latest try for a rung.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bout {
    name: Name,
    #[serde(flatten)]
    rival: Rival,
    pub games: Vec<DuelResult>,
}

impl Bout {
    /// The person's half points, and the rival's.
    pub fn halves(&self) -> [usize; 2] {
        let own = self.games.iter().map(|game| game.halves()).sum();
        [own, 2 * self.games.len() - own]
    }

    /// That takes more than half of all the points.
    pub fn is_won(&self) -> bool {
        self.halves()[0] > GAMES_FOR_A_RUNG
    }

    /// As soon as the rung is won, or out of reach.
    pub fn is_over(&self) -> bool {
        self.is_won() || self.halves()[1] >= GAMES_FOR_A_RUNG
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct WonRung {
    pub name: Name,
    #[serde(flatten)]
    pub rival: Rival,
}

/// Everyone's. A rung is never lost, but the bouts must start empty to be counted again.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Rungs {
    won: Vec<WonRung>,
    pub bouts: Vec<Bout>,
}

impl Rungs {
    pub fn won(&self) -> &[WonRung] {
        &self.won
    }

    pub fn of(&self, person: Option<&Name>) -> Climb {
        let is_own = |name: &Name| person.is_some_and(|person| person.is_same(name));
        Climb {
            won: self.won.iter().filter(|won| is_own(&won.name)).map(|won| won.rival).collect(),
            bouts: self.bouts.iter().filter(|bout| is_own(&bout.name)).cloned().collect(),
        }
    }

    pub fn add(&mut self, new: WonRung) {
        if !new.name.is_removed() && !self.of(Some(&new.name)).has_beaten(new.rival) {
            self.won.push(new);
        }
    }

    pub fn count(&mut self, outcome: &Outcome) {
        if outcome.is_rated {
            self.count_a_rated_game(outcome);
        }
        let Some((Duel { level, result }, person)) = outcome.duel.zip(outcome.players.first()) else {
            return;
        };
        let (name, rival) = (person.name.clone(), Rival { game: outcome.game, level });
        let so_far = self.bouts.iter().position(|bout| bout.rival == rival && bout.name.is_same(&name));
        let so_far = so_far.map(|at| self.bouts.remove(at)).filter(|bout| !bout.is_over());
        let mut bout = so_far.unwrap_or(Bout { name: name.clone(), rival, games: Vec::new() });
        bout.games.push(result);
        if bout.is_won() {
            self.add(WonRung { name, rival });
        }
        self.bouts.push(bout);
    }

    /// In formats 2 and 3, finishing ahead of a computer once won its rung.
    fn count_a_rated_game(&mut self, outcome: &Outcome) {
        let contenders = outcome.players.iter().filter(|standing| !standing.came_late);
        for person in contenders.clone().filter(|own| own.computer.is_none() && !own.gave_up) {
            let behind = contenders.clone().filter(|other| other.rank > person.rank);
            if let Some(level) = behind.filter_map(|other| other.computer).max() {
                let name = person.began_as.as_ref().unwrap_or(&person.name).clone();
                self.add(WonRung { name, rival: Rival { game: outcome.game, level } });
            }
        }
    }

    /// Returns whether anyone had won a rung under the name. The bouts follow when the history is counted again.
    pub fn amend(&mut self, amendment: &Amendment) -> bool {
        amendment.to_rows(&mut self.won, |won| &mut won.name)
    }
}

/// How far one person has come.
pub struct Climb {
    won: Vec<Rival>,
    bouts: Vec<Bout>,
}

impl Climb {
    /// A level counts for those below it, which formats 2 and 3 let a player skip.
    pub fn has_beaten(&self, rival: Rival) -> bool {
        self.won.iter().any(|won| won.game == rival.game && won.level >= rival.level)
    }

    pub fn rivals_beaten(&self) -> usize {
        Rival::all().into_iter().filter(|&rival| self.has_beaten(rival)).count()
    }

    /// The highest rung of that game that can be played for.
    pub fn next_at(&self, game: GameKind) -> Rival {
        let [.., top] = Rival::at(game);
        Rival::at(game).into_iter().find(|&rival| !self.has_beaten(rival)).unwrap_or(top)
    }

    pub fn is_open(&self, rival: Rival) -> bool {
        rival.level <= self.next_at(rival.game).level
    }

    pub fn latest_bout(&self, rival: Rival) -> Option<&Bout> {
        self.bouts.iter().find(|bout| bout.rival == rival)
    }

    pub fn bout_under_way(&self, rival: Rival) -> Option<&Bout> {
        self.latest_bout(rival).filter(|bout| !bout.is_over())
    }

    /// The next rung of the game that was played last, or else the lowest that is left.
    pub fn next(&self) -> Rival {
        if let Some(bout) = self.bouts.last() {
            let next = if bout.is_over() { self.next_at(bout.rival.game) } else { bout.rival };
            if !bout.is_over() || !self.has_beaten(next) {
                return next;
            }
        }
        let rivals = Rival::all();
        rivals.iter().copied().min_by_key(|&rival| (self.has_beaten(rival), rival.level)).unwrap_or(rivals[0])
    }
}
