//! The words of the host's menu.

use crate::app::HostAction;
use crate::games::{Name, Order, Player, Seat};
use crate::text::{count, listed, quoted};

pub const TITLE: &str = "Host";
pub const POINTS: &str = "Points (- takes them)";
pub const REVEAL_AND_END: &str = "Show the answer? That ends the game.";
pub const END_NOW: &str = "End now, with the standings as they are?";
pub const NOTHING_TO_UNDO: &str = "There is no move of a person to take back.";
pub const COMMANDS: &str = "The host's commands: /undo, /skip, /drop NAME, /add NAME, /rename OLD NEW, \
    /points NAME N, /reveal, /end, /accept.";
pub const HELP: &str = "F2 lets a host undo, skip, reveal, end early, or change who plays. That makes a \
    game unranked, apart from a rename.";
pub const NOTHING_TO_ACCEPT: &str = "The last move was no refused answer.";
pub const NOT_NOW: &str = "That command is for during a game.";

pub fn title(has_company: bool) -> &'static str {
    if has_company { TITLE } else { "Options" }
}

pub fn label(action: HostAction) -> &'static str {
    match action {
        HostAction::Accept => "Accept the last answer",
        HostAction::Undo => "Undo the last move",
        HostAction::Skip => "Skip this turn",
        HostAction::Points => "Award or take points",
        HostAction::Add => "Someone comes late, or back",
        HostAction::Drop => "Someone leaves",
        HostAction::Rename => "Rename a player",
        HostAction::Reveal => "Give up and reveal",
        HostAction::End => "End now",
    }
}

/// `who` is the player whom it concerns.
pub fn ordered(order: &Order, who: &str) -> String {
    match order {
        Order::Skip => format!("The host passes {who}'s turn."),
        Order::Drop(_) => format!("{who} leaves."),
        Order::Return(_) => format!("{who} is back."),
        Order::Add { player, .. } => format!("{} joins.", player.name),
        Order::Join(_, name) => format!("{name} joins {who}."),
        Order::Excuse(..) => format!("The line-up of {who} changes."),
        Order::Rename(seat, new) => format!("Seat {} is now {new}.", seat.0 + 1),
        Order::Points(_, points @ 0..) => format!("The host awards {who} {}.", count(*points, "point")),
        Order::Points(_, points) => format!("The host takes {} from {who}.", count(-points, "point")),
        Order::Reveal => "It is given up.".into(),
        Order::End => "The game is ended early.".into(),
    }
}

pub fn undone(mover: Option<&Name>) -> String {
    mover.map_or("Taken back.".into(), |name| format!("Taken back: it is {name}'s move."))
}

pub fn has_had_a_first_try(name: &Name) -> String {
    format!("{name} has had a first try today, so this one can't take that name.")
}

pub fn no_such_player(typed: &str, players: &[Player]) -> String {
    let names = listed(players.iter().take(12).map(|player| &player.name), "and");
    format!("{} is not at the table, which has {names}.", quoted(typed))
}

/// Finds the player whose name or seat number `typed` begins with. Names can have spaces in them, so the
/// longest that fits wins.
pub fn player_and_rest<'a>(players: &[Player], typed: &'a str) -> Result<(Seat, &'a str), String> {
    let seat_of = |start: &str| {
        let name = Name::new(start.trim_matches('"')).ok()?;
        let is_called = |player: &Player| {
            player.name.is_same(&name) || player.name.without_level().eq_ignore_ascii_case(name.as_str())
        };
        let numbered = || start.parse::<usize>().ok()?.checked_sub(1).filter(|&seat| seat < players.len());
        players.iter().position(is_called).or_else(numbered).map(Seat)
    };
    let ends = [typed.len()].into_iter().chain(typed.rmatch_indices(' ').map(|(at, _)| at));
    let mut found =
        ends.filter_map(|end| Some((seat_of(&typed[..end])?, typed[end..].trim().trim_matches('"'))));
    found.next().ok_or_else(|| no_such_player(typed, players))
}
