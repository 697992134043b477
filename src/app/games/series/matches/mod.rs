//! The words of a match: its rounds and its standings.

pub mod party;

use crate::app::games::{Guide, Narrator};
use crate::app::{Ending, PlayView, Summary, Wait, wording};
use crate::games::series::matches::{MatchView, Scoring};
use crate::games::{Better, Points, Seat, SetupItem, View, best_first};
use crate::records::report::Report;
use crate::text::{count, grouped, joined, listed};

pub const STANDINGS: &str = "Standings";
pub const THIS_ROUND: &str = "Round";
pub const TOTAL: &str = "Total";
pub const LEFT: &str = "left";

pub fn guide() -> Guide {
    let long = "Everyone plays every round, and the opening seat moves on each time. A mix of games gives points by \
        place, and in a match of one game the scores add up. A round of Toss-Up is five boards.";
    Guide::new("Many rounds, and one winner.", long.into())
}

impl Narrator for MatchView {
    /// A small window has no room for the name of the game.
    fn title(&self, game: String, _: &PlayView, is_short: bool) -> String {
        if is_short { round_of(self) } else { format!("{}: {game}", round_of(self)) }
    }

    fn round_number(&self) -> Option<String> {
        Some(round_of(self))
    }

    fn scoring(&self) -> Option<&'static str> {
        Some(scoring(self.scoring))
    }

    fn has_a_rule_card(&self) -> bool {
        self.is_a_new_game || self.counts_double()
    }

    fn round_opened(&self, play: &PlayView) -> Option<String> {
        // Nobody opens a game that goes by the clock.
        let has_opener = !play.playing.offers(SetupItem::Pace);
        let opener = if has_opener { &format!("{} opens. ", play.name(play.view.turn())) } else { "" };
        let double = if self.counts_double() { &format!(" {}", party::DOUBLE) } else { "" };
        Some(format!(
            "{}: {}. {opener}{}{double}",
            round_of(self),
            play.playing.title(),
            self.directions(play, true)
        ))
    }

    fn leader(&self, view: View, play: &PlayView) -> Option<Seat> {
        let totals: Vec<Points> =
            self.seats.all().map(|seat| running_total(self, seat, view, play)).collect();
        self.seats.sole_leader(&totals).filter(|_| self.scoring.better() == Better::Higher)
    }

    fn standings(&self, play: &PlayView) -> Vec<String> {
        let row = |seat: Seat| {
            let climb = match self.climb(seat) {
                0 => None,
                up @ 1.. => Some(format!("up {up}")),
                down => Some(format!("down {}", -down)),
            };
            let gain = format!("+{}", grouped(self.gains[seat.0]));
            let of_the_round = [gain].into_iter().chain(climb).filter(|_| self.is_between_rounds);
            let changes = joined(of_the_round.chain((!self.seats.has(seat)).then(|| LEFT.into())), ", ");
            let row =
                format!("{}. {}, {}", self.ranks[seat.0], play.name(seat), grouped(self.totals[seat.0]));
            if changes.is_empty() { row } else { format!("{row} ({changes})") }
        };
        let title = format!("{STANDINGS}, {}:", round_of(self).to_lowercase());
        let rows = best_first(self.ranks.clone()).into_iter().map(row);
        [title].into_iter().chain(rows).chain(how_it_was_scored(self).map(String::from)).collect()
    }

    fn question(&self, play: &PlayView, is_short: bool) -> Option<String> {
        if play.wait == Wait::Card {
            return Some(
                if play.dark_buzzers().next().is_some() { party::TRY_YOUR_BUZZER } else { party::READY }
                    .into(),
            );
        }
        let game =
            self.next_game.filter(|&next| next != play.playing).map(|next| format!(": {}", next.title()));
        self.is_between_rounds.then(|| match play.wait {
            Wait::Decider if is_short => wording::TIE.into(),
            Wait::Decider => "A tie for first. Play a deciding round?".into(),
            _ if self.next_game.is_none() => "Press Enter for the results.".into(),
            _ => format!("Press Enter for round {}{}.", self.round + 1, game.unwrap_or_default()),
        })
    }

    fn sum_up(&self, ending: &Ending) -> Vec<(Seat, String)> {
        let rounds = ending.game.series().rounds_played();
        ending.for_each_player(|seat, name| {
            let played = rounds.iter().filter(|round| round.reducer().seats().has(seat));
            let won = played.clone().filter(|round| round.reducer().winners().contains(&seat)).count();
            let total = wording::score(ending.record.setup.game, self.totals[seat.0]);
            let played = count(played.count(), "round");
            format!("{name} was first in {won} of {played}, and finished with {total}.")
        })
    }

    fn results(&self, ending: &Ending) -> Summary {
        let awards =
            if ending.game.series().winners().is_empty() { Vec::new() } else { party::awards(self, ending) };
        Summary { awards, report: Report::of(&ending.record), ..Summary::usual(ending, |_, _| false) }
    }
}

/// With what the round has brought so far, if its points add up.
pub fn running_total(totals: &MatchView, seat: Seat, view: View, play: &PlayView) -> Points {
    let so_far = view.points().get(seat.0).filter(|_| totals.scoring == Scoring::Sum(play.playing));
    totals.totals[seat.0].saturating_sub(totals.gains[seat.0])
        + so_far.copied().unwrap_or(totals.gains[seat.0])
}

fn round_of(MatchView { round, rounds, .. }: &MatchView) -> String {
    if round > rounds { "Deciding round".into() } else { format!("Round {round} of {rounds}") }
}

pub fn scoring(scoring: Scoring) -> &'static str {
    match scoring {
        Scoring::Places | Scoring::Party => "A point a round, and one for each player you beat.",
        Scoring::Wins => "A point for each code cracked.",
        _ if scoring.better() == Better::Lower => "The guesses add up, and the fewest wins.",
        Scoring::Sum(_) => "The points add up, and the most wins.",
    }
}

/// Where the round that has just ended was not scored in the usual way.
pub fn how_it_was_scored(view: &MatchView) -> Option<&'static str> {
    let is_of_a_party = view.scoring == Scoring::Party && view.is_between_rounds && view.round <= view.rounds;
    let tie_break = view.tie_break.filter(|_| !view.round_winners.is_empty()).map(party::tie_break);
    tie_break.or(view.counts_double().then_some(party::DOUBLE)).filter(|_| is_of_a_party)
}

pub fn round_winner(names: &[String]) -> String {
    match names {
        [] => "Nobody wins the round".into(),
        [name] => format!("{name} wins the round"),
        [_, _] => format!("{} share the round", listed(names, "and")),
        _ => "The round is shared".into(),
    }
}

pub fn total(points: Points) -> String {
    format!("total {}", grouped(points))
}
