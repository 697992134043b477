//! Where each player stands on the ladders: wins, form and rating.

use std::collections::VecDeque;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::rating::{self, Opponent, Rating};
use super::{GameId, Outcome, PLACES, Record, Standing};
use crate::games::{Better, Game, GameKind, Move, Name};
use crate::records::{Ladder, counts_for};

pub const FORM_GAMES: usize = 10;

/// A player's place on a ladder.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rung<T> {
    pub name: Name,
    /// Of the last game that counted.
    pub date: Date,
    #[serde(flatten)]
    pub state: T,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Form {
    /// The scores of at most [`FORM_GAMES`] games, oldest first.
    latest: VecDeque<i64>,
}

impl Form {
    fn add(&mut self, score: i64) {
        self.latest.push_back(score);
        self.latest.drain(..self.latest.len().saturating_sub(FORM_GAMES));
    }

    fn mean(&self) -> Option<f64> {
        (self.latest.len() == FORM_GAMES).then(|| self.latest.iter().sum::<i64>() as f64 / FORM_GAMES as f64)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Wins {
    wins: u32,
}

/// A started game that was discarded, and would have counted on a form leaderboard.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Forfeit {
    pub id: GameId,
    pub name: Name,
    pub date: Date,
    game: GameKind,
    score: i64,
}

impl Forfeit {
    pub fn of(record: &Record, game: &Game, date: Date) -> Option<Self> {
        /// The guesses or wrong letters that it adds.
        const PENALTY: i64 = 10;
        counts_for(record, game).form.filter(|_| record.moves.iter().any(Move::is_a_play))?;
        let so_far =
            game.view().board().map_or(game.scores()[0].into(), |board| board.misses().count() as i64);
        let name = record.setup.players[0].name.clone();
        Some(Self { id: record.id.clone(), name, date, game: record.setup.game, score: so_far + PENALTY })
    }
}

/// Each ladder is kept in the order of play: whoever played last comes last.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Ladders {
    pub wins: Vec<Rung<Wins>>,
    pub form: Vec<Rung<Form>>,
    pub phrase_form: Vec<Rung<Form>>,
    pub ratings: Vec<Rung<Rating>>,
}

impl Ladders {
    pub fn count(&mut self, outcome: &Outcome) {
        if outcome.is_rated {
            self.rate(outcome);
        }
        let leaderboard = outcome.leaderboard.as_ref();
        for standing in outcome.players.iter().filter(|standing| !standing.name.is_removed()) {
            if leaderboard.and_then(|name| Ladder::form_of(outcome.game, name)) == Some(Ladder::Form) {
                change(&mut self.form, &standing.name, outcome.date, |form| form.add(standing.score.into()));
            }
            if let Some(misses) = outcome.over_expert {
                change(&mut self.phrase_form, &standing.name, outcome.date, |form| form.add(misses));
            }
            if leaderboard.and_then(Ladder::named) == Some(Ladder::Wins) && standing.rank == 1 {
                change(&mut self.wins, &standing.name, outcome.date, |wins| wins.wins += 1);
            }
        }
    }

    fn rate(&mut self, outcome: &Outcome) {
        let is_a_person = |standing: &Standing| standing.computer.is_none() && !standing.name.is_removed();
        if !outcome.players.iter().any(is_a_person) {
            return;
        }
        let before: Vec<f64> = outcome
            .players
            .iter()
            .map(|standing| {
                standing.computer.map_or_else(|| self.rating_of(&standing.name).rating, rating::of_computer)
            })
            .collect();
        for (seat, own) in outcome.players.iter().enumerate().filter(|(_, standing)| is_a_person(standing)) {
            let others = outcome.players.iter().zip(&before).enumerate().filter(|&(other, _)| other != seat);
            let opponents: Vec<Opponent> = others
                .map(|(_, (other, &rating))| Opponent { rating, rank: other.rank, computer: other.computer })
                .collect();
            change(&mut self.ratings, &own.name, outcome.date, |rating| {
                rating.count(&outcome.id, own.rank, &opponents)
            });
        }
    }

    pub fn rating_of(&self, name: &Name) -> Rating {
        let rung = self.ratings.iter().rfind(|rung| rung.name.is_same(name));
        rung.map(|rung| rung.state.clone()).unwrap_or_default()
    }

    /// The figures behind a place on a form leaderboard, oldest first. Other ladders have none.
    pub fn latest(&self, ladder: Ladder, name: &Name) -> Vec<i64> {
        let rungs = match ladder {
            Ladder::Form => &self.form[..],
            Ladder::PhraseForm => &self.phrase_form,
            Ladder::Wins | Ladder::Rating => &[],
        };
        let own = rungs.iter().filter(|rung| rung.name.is_same(name));
        own.flat_map(|rung| rung.state.latest.clone()).collect()
    }

    pub fn count_forfeit(&mut self, Forfeit { name, date, game, score, .. }: &Forfeit) {
        let rungs = if *game == Ladder::PhraseForm.game() { &mut self.phrase_form } else { &mut self.form };
        if !name.is_removed() {
            change(rungs, name, *date, |form| form.add(*score));
        }
    }

    /// The best first. Among equals, whoever got there first.
    pub fn top(&self, ladder: Ladder) -> Vec<Rung<f64>> {
        match ladder {
            Ladder::Wins => top(&self.wins, Better::Higher, |wins| Some(wins.wins.into())),
            Ladder::Form => top(&self.form, Better::Lower, Form::mean),
            Ladder::PhraseForm => top(&self.phrase_form, Better::Lower, Form::mean),
            Ladder::Rating => top(&self.ratings, Better::Higher, |rating| Some(rating.rating.round())),
        }
    }
}

fn change<T: Default>(rungs: &mut Vec<Rung<T>>, name: &Name, date: Date, change: impl FnOnce(&mut T)) {
    let known = rungs.iter().rposition(|rung| rung.name.is_same(name));
    let mut state = known.map(|at| rungs.remove(at).state).unwrap_or_default();
    change(&mut state);
    rungs.push(Rung { name: name.clone(), date, state });
}

fn top<T>(rungs: &[Rung<T>], better: Better, figure: impl Fn(&T) -> Option<f64>) -> Vec<Rung<f64>> {
    let listed =
        |rung: &Rung<T>| Some(Rung { name: rung.name.clone(), date: rung.date, state: figure(&rung.state)? });
    let mut top: Vec<Rung<f64>> = rungs.iter().filter_map(listed).collect();
    top.sort_by(|a, b| {
        if better == Better::Lower { a.state.total_cmp(&b.state) } else { b.state.total_cmp(&a.state) }
    });
    top.truncate(PLACES);
    top
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::records::Ladder;
    use crate::testing::outcome;

    fn shown(ladders: &Ladders, ladder: Ladder) -> String {
        crate::text::joined(
            ladders.top(ladder).iter().map(|rung| format!("{} {}", rung.name, rung.state)),
            ", ",
        )
    }

    #[test]
    fn form_is_the_mean_of_the_last_ten_and_needs_ten() {
        let mut ladders = Ladders::default();
        for (player, guesses, times) in
            [("Ann", 1, 5), ("Ann", 7, 5), ("Bo", 6, 10), ("ann", 6, 5), ("Fluke", 1, 9)]
        {
            (0..times).for_each(|id| ladders.count(&outcome(id, GameKind::Hilo, &[(player, guesses)])));
        }
        assert_eq!(shown(&ladders, Ladder::Form), "Bo 6, ann 6.5");
    }

    #[test]
    fn beating_the_expert_counts_most_and_no_computer_is_listed() {
        let after_a_win = |level| {
            let (mut ladders, mut game) =
                (Ladders::default(), outcome(0, GameKind::Race, &[("Ann", 3), ("Bo", 9)]));
            game.players[1].computer = level;
            ladders.count(&game);
            (shown(&ladders, Ladder::Rating), ladders.rating_of(&game.players[0].name).next_rival())
        };
        use crate::games::Level::{Easy, Expert, Normal};
        assert_eq!(after_a_win(None), ("Ann 1016, Bo 984".into(), Easy));
        assert_eq!(after_a_win(Some(Easy)), ("Ann 1016".into(), Normal));
        assert_eq!(after_a_win(Some(Expert)), ("Ann 1029".into(), Expert));
    }
}
