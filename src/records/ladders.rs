//! Where each player stands on the ladders: wins, form and rating.

use std::collections::VecDeque;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::rating::{self, Opponent, Rating};
use super::{Forfeit, Ladder, Outcome, PLACES, Standing};
use crate::games::{Better, GameKind, Level, Name, Tier, best_first};

pub const FORM_GAMES: usize = 10;
/// The rank of someone who gave up.
const LAST: usize = usize::MAX;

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

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Parties {
    wins: u32,
    played: u32,
}

/// The highest tier that a player has opened.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Opened {
    pub tier: Tier,
}

/// Each ladder is kept in the order of play: whoever played last comes last.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Ladders {
    pub wins: Vec<Rung<Wins>>,
    pub tiers: Vec<Rung<Opened>>,
    pub family: Vec<Rung<Parties>>,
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
        let is_on_form =
            leaderboard.and_then(|name| Ladder::form_of(outcome.game, name)) == Some(Ladder::Form);
        for standing in &outcome.players {
            let score = outcome
                .given_up_score
                .or(outcome.over_expert)
                .or(is_on_form.then_some(standing.score.into()));
            self.count_form(outcome.game, standing.name_on_ladders(), outcome.date, score);
            if let Some(tier) = outcome.opens {
                change(&mut self.tiers, &standing.name, outcome.date, |opened| {
                    opened.tier = opened.tier.max(tier)
                });
            }
            if leaderboard.and_then(Ladder::named) == Some(Ladder::Wins) && standing.rank == 1 {
                change(&mut self.wins, &standing.name, outcome.date, |wins| wins.wins += 1);
            }
        }
        if leaderboard.and_then(Ladder::named) == Some(Ladder::Family) {
            // In this order, the latest party decides between players with as many wins.
            for seat in best_first(outcome.players.iter().map(|standing| standing.rank)) {
                self.count_party(&outcome.players[seat.0], outcome.date);
            }
        }
    }

    /// Teams change from one party to the next, so it counts for their members.
    fn count_party(&mut self, standing: &Standing, date: Date) {
        for name in standing.members.iter().chain(standing.members.is_empty().then_some(&standing.name)) {
            change(&mut self.family, name, date, |parties| {
                parties.wins += u32::from(standing.rank == 1);
                parties.played += 1;
            });
        }
    }

    /// The games behind a place, on the one ladder that shows them.
    pub fn played(&self, ladder: Ladder, name: &Name) -> Option<u32> {
        let rung = self.family.iter().find(|rung| rung.name.is_same(name));
        rung.map(|rung| rung.state.played).filter(|_| ladder == Ladder::Family)
    }

    fn count_form(&mut self, game: GameKind, name: &Name, date: Date, score: Option<i64>) {
        let rungs = if game == Ladder::PhraseForm.game() { &mut self.phrase_form } else { &mut self.form };
        if let Some(score) = score {
            change(rungs, name, date, |form| form.add(score));
        }
    }

    fn rate(&mut self, outcome: &Outcome) {
        let as_opponent = |standing: &Standing| Opponent {
            rating: standing
                .computer
                .map_or_else(|| self.rating_of(standing.name_on_ladders()).rating, rating::of_computer),
            rank: if standing.gave_up { LAST } else { standing.rank },
            computer: standing.computer,
        };
        let rated = || outcome.players.iter().filter(|standing| !standing.came_late);
        let table: Vec<Opponent> = rated().map(as_opponent).collect();
        for (seat, own) in rated().enumerate().filter(|(_, standing)| standing.computer.is_none()) {
            let opponents = [&table[..seat], &table[seat + 1..]].concat();
            change(&mut self.ratings, own.name_on_ladders(), outcome.date, |rating| {
                rating.count(&outcome.id, outcome.game, table[seat].rank, &opponents)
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
            Ladder::Wins | Ladder::Family | Ladder::Rating => &[],
        };
        let own = rungs.iter().filter(|rung| rung.name.is_same(name));
        own.flat_map(|rung| rung.state.latest.clone()).collect()
    }

    pub fn count_forfeit(&mut self, Forfeit { id, name, date, game, score, lost_to }: &Forfeit) {
        self.count_form(*game, name, *date, *score);
        let winner =
            |&level: &Level| Opponent { rating: rating::of_computer(level), rank: 1, computer: Some(level) };
        let winners: Vec<Opponent> = lost_to.iter().map(winner).collect();
        if !winners.is_empty() {
            change(&mut self.ratings, name, *date, |rating| rating.count(id, *game, LAST, &winners));
        }
    }

    /// Bad games could be left unfinished for ever. So on each ladder, all but a player's latest count as
    /// given up for as long as they stay saved. `unfinished` has the latest first.
    pub fn count_abandoned(&mut self, unfinished: &[&Forfeit]) {
        for (at, forfeit) in unfinished.iter().enumerate() {
            if unfinished[..at].iter().any(|later| later.shares_a_ladder_with(forfeit)) {
                let before = self.rating_of(&forfeit.name);
                self.count_forfeit(forfeit);
                // It is not the player's last game, and takes no turn on the ladder of rivals.
                for rung in self.ratings.iter_mut().filter(|rung| rung.name.is_same(&forfeit.name)) {
                    rung.state = Rating { rating: rung.state.rating, ..before.clone() };
                }
            }
        }
    }

    /// The best first. Among equals, whoever got there first.
    pub fn top(&self, ladder: Ladder) -> Vec<Rung<f64>> {
        match ladder {
            Ladder::Wins => top(&self.wins, Better::Higher, |wins| Some(wins.wins.into())),
            Ladder::Family => top(&self.family, Better::Higher, |parties| Some(parties.wins.into())),
            Ladder::Form => top(&self.form, Better::Lower, Form::mean),
            Ladder::PhraseForm => top(&self.phrase_form, Better::Lower, Form::mean),
            Ladder::Rating => top(&self.ratings, Better::Higher, |rating| Some(rating.rating.round())),
        }
    }
}

fn change<T: Default>(rungs: &mut Vec<Rung<T>>, name: &Name, date: Date, change: impl FnOnce(&mut T)) {
    if name.is_removed() {
        return;
    }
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
