//! Finds the player that some typed words begin with.

use super::wording::host;
use crate::games::{Name, Player, Seat};

/// Names can have spaces in them, so the longest that fits wins. A seat's number will do too. The
/// error is a warning for the player.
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
    found.next().ok_or_else(|| host::no_such_player(typed, players))
}
