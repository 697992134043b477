//! What a game counts for. The leaderboards, the ladders and the streaks all follow from this.

use jiff::civil::Date;

use crate::games::{Game, Move, Order};
use crate::records::{Ladder, LeaderboardName, Origin, Record, Source};

/// Why a game stays off the leaderboards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unranked {
    Computer,
    Hint,
    HostPhrase,
    Seed,
    Practice,
    Host,
    KnownWords,
}

#[derive(Clone, Debug, PartialEq)]
pub struct CountsFor {
    pub leaderboard: Result<LeaderboardName, Unranked>,
    /// Whether the scores may enter that leaderboard's top 10.
    pub top_ten: bool,
    pub form: Option<Ladder>,
    pub rating: bool,
    /// The day that it adds to the player's streak.
    pub streak: Option<Date>,
    /// Whether the host has changed the course of play.
    pub is_steered: bool,
}

/// `game` is where the record stands. It need not be over.
pub fn counts_for(record: &Record, game: &Game) -> CountsFor {
    let (setup, has_hints) = (&record.setup, record.hints() > 0);
    let may_end =
        || game.may_end_early() && record.moves.iter().any(Move::is_a_play) && !game.winners().is_empty();
    let steers = |mv: &Move| match mv {
        Move::Host(Order::Rename(..)) => false,
        Move::Host(Order::End) => !may_end(),
        other => matches!(other, Move::Host(_) | Move::Undo(_)),
    };
    let is_steered = record.moves.iter().any(steers) || has_swapped_names(record);
    let leaderboard = match record.origin {
        _ if record.players().iter().any(|player| player.computer.is_some()) => Err(Unranked::Computer),
        Origin::Seed => Err(Unranked::Seed),
        Origin::Practice(_) => Err(Unranked::Practice),
        _ if matches!(setup.phrases, Source::Host(_)) => Err(Unranked::HostPhrase),
        _ if setup.phrases.is_known() => Err(Unranked::KnownWords),
        _ if is_steered => Err(Unranked::Host),
        _ if has_hints => Err(Unranked::Hint),
        Origin::Random | Origin::FirstTry(_) => Ok(LeaderboardName::of(setup)),
    };
    let (is_alone, has_teams) =
        (setup.players.len() == 1, setup.players.iter().any(|player| !player.members.is_empty()));
    let has_help = has_hints || is_steered || setup.phrases.is_known();
    CountsFor {
        top_ten: game.is_for_top_ten(),
        form: leaderboard
            .as_ref()
            .ok()
            .filter(|_| is_alone)
            .and_then(|name| Ladder::form_of(setup.game, name)),
        rating: record.origin == Origin::Random && !(is_alone || has_teams || has_help),
        streak: record.first_try().filter(|_| !record.is_given_up()).map(|(day, _)| day),
        leaderboard,
        is_steered,
    }
}

/// Whether a seat ends under the name that another began with, which would hand over its result.
fn has_swapped_names(record: &Record) -> bool {
    let (at_first, now) = (&record.setup.players, record.players());
    let mut changed = now.iter().zip(at_first).filter(|(now, first)| !now.name.is_same(&first.name));
    changed.any(|(now, _)| at_first.iter().any(|first| first.name.is_same(&now.name)))
}

#[cfg(test)]
mod tests {

    use super::*;
    use crate::games::{GameKind, Interval, Move, Order, Player, Seat};
    use crate::records::{Ladder, Origin, Record, Setup, Source};
    use crate::testing::{DAY, name, phrase, played_out, record, setup};

    /// What the record counts for, once it is played to its end.
    fn counts(record: Record) -> String {
        let record = played_out(record);
        let counts = counts_for(&record, &record.replay().unwrap());
        let leaderboard = match counts.leaderboard {
            Ok(name) if counts.top_ten => name.to_string(),
            Ok(_) => "unlisted".into(),
            Err(why) => format!("{why:?}"),
        };
        let more =
            [counts.form.map(Ladder::id), counts.rating.then_some("rating"), counts.streak.map(|_| "streak")];
        more.into_iter().flatten().fold(leaderboard, |all, one| format!("{all} {one}"))
    }

    fn game(game: GameKind, players: &[&str], moves: &[Move]) -> Record {
        Record { moves: moves.to_vec().into(), ..record(setup(game, players), "code") }
    }

    #[test]
    fn a_fair_game_counts_for_what_suits_it() {
        use GameKind::{Codebreaker, Daily, Hilo, Phrase, Race};
        let wide = Setup { range: Interval::WIDEST, ..setup(Hilo, &["Ann"]) };
        let teams = Setup::new(Race, Player::teams(2, &[name("Ann"), name("Bo")]));
        for (record, expected) in [
            (game(Hilo, &["Ann"], &[]), "hilo form"),
            (record(wide, ""), "hilo:-1000000000..1000000000"),
            (game(Phrase, &["Ann"], &[]), "phrase phrase-form"),
            (game(Phrase, &["Ann", "Bo"], &[]), "phrase rating"),
            (record(teams, ""), "race"),
            (game(Codebreaker, &["Ann"], &[]), "codebreaker"),
            (game(Codebreaker, &["Ann"], &vec![Move::Try("0123".parse().unwrap()); 8]), "unlisted"),
            (game(Codebreaker, &["Ann", "Bo"], &[]), "unlisted rating"),
            (Record { origin: Origin::FirstTry(DAY), ..game(Daily, &["Ann"], &[]) }, "daily streak"),
        ] {
            assert_eq!(counts(record), expected);
        }
    }

    #[test]
    fn help_of_any_kind_is_named_as_the_cause() {
        let race = |moves: &[Move]| game(GameKind::Race, &["Ann", "Bo"], moves);
        let from = |phrases| record(Setup { phrases, ..setup(GameKind::Phrase, &["Ann", "Bo"]) }, "");
        let rename = |seat, new| Move::Host(Order::Rename(Seat(seat), name(new)));
        for (record, expected) in [
            (race(&[rename(0, "Cy")]), "race rating"),
            (race(&[rename(0, "Cy"), rename(1, "Ann"), rename(0, "Bo")]), "Host"),
            (race(&[Move::Host(Order::Skip)]), "Host"),
            (race(&[Move::Host(Order::End)]), "Host"),
            (race(&[Move::Guess(1), Move::Undo(1)]), "Host"),
            (race(&[Move::Hint]), "Hint"),
            (Record { origin: Origin::Seed, ..race(&[]) }, "Seed"),
            (game(GameKind::Race, &["Ann", "cpu:easy"], &[]), "Computer rating"),
            (Record { origin: Origin::Practice(DAY), ..game(GameKind::Daily, &["Ann"], &[]) }, "Practice"),
            (from(Source::Host(phrase("Tea"))), "HostPhrase"),
            (from(Source::Hardest(vec![phrase("Tea")])), "KnownWords"),
        ] {
            assert_eq!(counts(record), expected);
        }
    }
}
