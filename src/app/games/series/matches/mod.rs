//! The words of a match: its rounds and its standings.

mod awards;
pub mod party;

use crate::app::games::series::{RoundOutcome, SeriesFacts};
use crate::app::games::{Guide, Narrator, Position};
use crate::app::{Ending, PlayView, Summary, Wait, wording};
use crate::games::series::matches::{MatchView, Scoring};
use crate::games::{Better, GameKind, Points, Seat, View, best_first};
use crate::records::report::Report;
use crate::text::{count, grouped, listed};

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
    fn facts(&self, play: &PlayView) -> SeriesFacts {
        let is_a_party = self.scoring == Scoring::Party;
        SeriesFacts {
            round_number: Some(round_of(self)),
            scoring: Some(scoring(self.scoring)),
            has_a_rule_card: self.is_a_new_game || self.counts_double(),
            card_note: party::opener(self, play).or(self.counts_double().then(|| party::DOUBLE.into())),
            leader: leader(self, play.view, play),
            leader_before: play.previous.and_then(|before| leader(self, before, play)),
            question: question(self, play),
            short_question: (play.wait == Wait::Decider).then_some(wording::TIE),
            outcome: self.is_between_rounds.then(|| outcome(self, play)),
            no_hints: is_a_party.then_some("There are no hints at a party."),
            has_an_accept_key: is_a_party,
        }
    }

    fn position(&self, play: &PlayView) -> Position {
        Position { standings: standings(self, play), ..play.playable().position(play) }
    }

    /// A small window has no room for the name of the game.
    fn title(&self, game: String, _: &PlayView, is_short: bool) -> String {
        if is_short { round_of(self) } else { format!("{}: {game}", round_of(self)) }
    }

    fn round_opened(&self, play: &PlayView) -> Option<String> {
        // Nobody opens a game that goes by the clock.
        let has_opener = play.playing != GameKind::Tossup;
        let opener = if has_opener { &format!("{} opens. ", play.name(play.view.turn())) } else { "" };
        let double = if self.counts_double() { &format!(" {}", party::DOUBLE) } else { "" };
        Some(format!(
            "{}: {}. {opener}{}{double}",
            round_of(self),
            play.playing.title(),
            self.directions(play, true)
        ))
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
        let awards = if ending.game.series().winners().is_empty() {
            Vec::new()
        } else {
            awards::for_each_seat(self, ending)
        };
        Summary { awards, report: Report::of(&ending.record), ..Summary::usual(ending, |_, _| false) }
    }
}

/// Who is ahead, if the round stands as in `round`.
fn leader(view: &MatchView, round: View, play: &PlayView) -> Option<Seat> {
    if view.scoring.better() == Better::Lower {
        return None;
    }
    let totals: Vec<Points> = view.seats.all().map(|seat| running_total(view, seat, round, play)).collect();
    view.seats.sole_leader(&totals)
}

fn question(view: &MatchView, play: &PlayView) -> Option<String> {
    if !view.is_between_rounds {
        return None;
    }
    if play.wait == Wait::Decider {
        return Some("A tie for first. Play a deciding round?".into());
    }
    Some(match view.next_game? {
        next if next == play.playing => format!("Press Enter for round {}.", view.round + 1),
        next => format!("Press Enter for round {}: {}.", view.round + 1, next.title()),
    })
}

fn standings(view: &MatchView, play: &PlayView) -> Vec<String> {
    let mut lines = vec![format!("{STANDINGS}, {}:", round_of(view).to_lowercase())];
    for seat in best_first(view.ranks.clone()) {
        let row = format!("{}. {}, {}", view.ranks[seat.0], play.name(seat), grouped(view.totals[seat.0]));
        let changes = changes(view, seat);
        lines.push(if changes.is_empty() { row } else { format!("{row} ({})", changes.join(", ")) });
    }
    lines.extend(how_it_was_scored(view).map(String::from));
    lines
}

/// What the round has changed for a player.
fn changes(view: &MatchView, seat: Seat) -> Vec<String> {
    let mut changes = Vec::new();
    if view.is_between_rounds {
        changes.push(format!("+{}", grouped(view.gains[seat.0])));
        match view.climbs[seat.0] {
            0 => {}
            up @ 1.. => changes.push(format!("up {up}")),
            down => changes.push(format!("down {}", -down)),
        }
    }
    if !view.seats.has(seat) {
        changes.push(LEFT.into());
    }
    changes
}

/// One for each seat while a round's points add to them. Other totals would only confuse the round's own.
pub fn totals_on_cards(view: &MatchView, play: &PlayView) -> Vec<String> {
    if view.scoring != Scoring::Sum(play.playing) || view.is_between_rounds || view.round == 1 {
        return Vec::new();
    }
    let total = |seat| format!("{} in all", grouped(running_total(view, seat, play.view, play)));
    view.seats.all().map(total).collect()
}

/// With what the round has brought so far, if its points add up.
fn running_total(totals: &MatchView, seat: Seat, view: View, play: &PlayView) -> Points {
    let gain = totals.gains[seat.0];
    let so_far = match view.points().get(seat.0) {
        Some(&points) if totals.scoring == Scoring::Sum(play.playing) => points,
        _ => gain,
    };
    totals.totals[seat.0].saturating_sub(gain) + so_far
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
    if !is_of_a_party {
        return None;
    }
    match view.tie_break {
        Some(by) if !view.round_winners.is_empty() => Some(party::tie_break(by)),
        _ => view.counts_double().then_some(party::DOUBLE),
    }
}

pub fn round_winners(view: &MatchView, play: &PlayView) -> String {
    let names = listed(view.round_winners.iter().map(|&seat| play.name(seat).without_level()), "and");
    match view.round_winners.len() {
        0 => "Nobody wins the round".into(),
        1 => format!("{names} wins the round"),
        _ => format!("{names} share the round"),
    }
}

/// With what it paid its winners, where more is better.
fn outcome(view: &MatchView, play: &PlayView) -> RoundOutcome {
    let gain = view.round_winners.first().filter(|_| view.scoring.better() != Better::Lower);
    let points = gain.map(|seat| format!("+{} overall", grouped(view.gains[seat.0])));
    RoundOutcome { result: round_winners(view, play), points }
}
