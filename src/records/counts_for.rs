//! What a game counts for. A game is ranked if people alone played a fresh deal without help. Every party
//! and match counts for the family table.

use jiff::civil::Date;

use crate::games::series::gauntlet::STAGES;
use crate::games::{Game, GameKind, Level, Move, Order, Tier};
use crate::records::{LeaderboardName, Origin, Record};

/// Why a game is not ranked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unranked {
    Computer,
    /// It was dealt from a code, or its phrases were known.
    KnownDeal,
    Practice,
    /// A hint, a second look, an undo or an order of the host.
    Help,
    /// It is played to learn, and has no leaderboard.
    Teaching,
}

#[derive(Clone, Debug, PartialEq)]
pub struct CountsFor {
    pub leaderboard: Result<LeaderboardName, Unranked>,
    pub family_table: bool,
    /// The rival whose rung it is one of the games for.
    pub rung: Option<Level>,
    /// The day that it adds to the player's streak.
    pub streak: Option<Date>,
    /// The tier that it opens for its player.
    pub opens: Option<Tier>,
}

/// `game` is where the record stands. It need not be over.
pub fn counts_for(record: &Record, game: &Game) -> CountsFor {
    let setup = &record.setup;
    let flaw = flaw_of(record);
    let why_unranked = if setup.has_a_computer() { Some(Unranked::Computer) } else { flaw };
    let is_cleared = setup.game == GameKind::Gauntlet && game.series().scores() == [STAGES as u32];
    CountsFor {
        leaderboard: match why_unranked {
            Some(why) => Err(why),
            None => Ok(LeaderboardName::of(setup)),
        },
        family_table: setup.game.is_a_party_or_match() && !game.series().winners().is_empty(),
        rung: setup.rival.filter(|_| record.origin == Origin::Random),
        streak: if record.is_given_up() { None } else { record.first_try().map(|(dealt, _)| dealt.day) },
        opens: if is_cleared && why_unranked.is_none() { setup.choices.tier.next() } else { None },
    }
}

/// What keeps it from being a fresh deal that was played without help.
fn flaw_of(record: &Record) -> Option<Unranked> {
    if record.setup.game == GameKind::Lesson {
        return Some(Unranked::Teaching);
    }
    if record.setup.phrases.is_known() {
        return Some(Unranked::KnownDeal);
    }
    match record.origin {
        Origin::Seed => Some(Unranked::KnownDeal),
        Origin::Practice(_) | Origin::Ahead => Some(Unranked::Practice),
        Origin::Random | Origin::FirstTry(_) => has_help(record).then_some(Unranked::Help),
    }
}

pub fn has_help(record: &Record) -> bool {
    record.hints() > 0 || record.moves.contains(&Move::SecondLook) || is_steered(record)
}

/// Whether the host has changed the course of play.
pub fn is_steered(record: &Record) -> bool {
    let steers = |mv: &Move| match mv {
        Move::Host(Order::Rename(..)) => false,
        other => matches!(other, Move::Host(_) | Move::Undo(_)),
    };
    record.moves.iter().any(steers) || has_swapped_names(record)
}

/// What a move would cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Price {
    Ranking,
    /// The game against a rival.
    Duel,
}

pub fn price_of(mv: Move, record: &Record, game: &Game) -> Option<Price> {
    let mut tried = record.clone();
    tried.moves.push(mv);
    let (before, after) = (counts_for(record, game), counts_for(&tried, game));
    if before.rung.is_some() && !has_help(record) && has_help(&tried) {
        return Some(Price::Duel);
    }
    (before.leaderboard.is_ok() && after.leaderboard.is_err()).then_some(Price::Ranking)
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
    use crate::games::{GameKind, Interval, Player, Seat};
    use crate::records::{Setup, Source};
    use crate::testing::{DAY, name, phrase, played_out, record, setup};

    /// What the record counts for, once it is played to its end.
    fn counts(record: Record) -> String {
        let record = played_out(record);
        let counts = counts_for(&record, &record.replay().unwrap());
        let leaderboard = counts.leaderboard.map_or_else(|why| format!("{why:?}"), |name| name.to_string());
        let more = [(counts.family_table, "family"), (counts.streak.is_some(), "streak")];
        more.into_iter().filter(|(is, _)| *is).fold(leaderboard, |all, (_, one)| format!("{all} {one}"))
    }

    fn game(game: GameKind, players: &[&str], moves: &[Move]) -> Record {
        Record { moves: moves.to_vec().into(), ..record(setup(game, players), "code") }
    }

    #[test]
    fn a_fresh_deal_that_people_play_without_help_is_ranked() {
        use GameKind::{Daily, Hilo, Phrase, Race};
        let wide = Setup { range: Interval::WIDEST, ..setup(Hilo, &["Ann"]) };
        let teams = Setup::new(Race, Player::teams(2, &[name("Ann"), name("Bo")]));
        for (record, expected) in [
            (game(Hilo, &["Ann"], &[]), "hilo"),
            (record(wide, ""), "hilo:-1000000000..1000000000"),
            (game(Phrase, &["Ann", "Bo"], &[]), "phrase"),
            (record(teams, ""), "race"),
            (Record { origin: Origin::FirstTry(DAY), ..game(Daily, &["Ann"], &[]) }, "daily streak"),
        ] {
            assert_eq!(counts(record), expected);
        }
    }

    #[test]
    fn any_other_game_says_which_part_of_the_rule_it_breaks() {
        let race = |moves: &[Move]| game(GameKind::Race, &["Ann", "Bo"], moves);
        let from = |phrases| record(Setup { phrases, ..setup(GameKind::Phrase, &["Ann", "Bo"]) }, "");
        let rename = |seat, new| Move::Host(Order::Rename(Seat(seat), name(new)));
        for (record, expected) in [
            (race(&[rename(0, "Cy")]), "race"),
            (race(&[rename(0, "Cy"), rename(1, "Ann"), rename(0, "Bo")]), "Help"),
            (race(&[Move::Host(Order::Skip)]), "Help"),
            (race(&[Move::Host(Order::End)]), "Help"),
            (race(&[Move::Guess(1), Move::Undo(1)]), "Help"),
            (race(&[Move::Hint]), "Help"),
            (Record { origin: Origin::Seed, ..race(&[]) }, "KnownDeal"),
            (Record { origin: Origin::Practice(DAY), ..game(GameKind::Daily, &["Ann"], &[]) }, "Practice"),
            (from(Source::Host(phrase("Tea"))), "KnownDeal"),
            (from(Source::Hardest(vec![phrase("Tea")])), "KnownDeal"),
        ] {
            assert_eq!(counts(record), expected);
        }
    }

    #[test]
    fn a_match_counts_for_the_family_table_whoever_played_it() {
        let races = |players: &[&str]| {
            let mut races = setup(GameKind::Match, players);
            races.plan.games = vec![GameKind::Race];
            record(races, "code")
        };
        assert_eq!(counts(races(&["Ann", "Bo"])), "party family");
        assert_eq!(counts(Record { origin: Origin::Seed, ..races(&["Ann", "cpu:easy"]) }), "Computer family");
    }
}
