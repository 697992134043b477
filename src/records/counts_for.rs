//! What a game counts for. The leaderboards, the ladders and the streaks all follow from this.

use jiff::civil::Date;

use crate::games::series::gauntlet::STAGES;
use crate::games::{ClueTiming, Game, Interval, Move, Order, Rules, SetupItem, Tier};
use crate::records::giving_up::{self, GivenUp};
use crate::records::{Ladder, LeaderboardName, Origin, Record, Setup, Source};

/// Why a game stays off the leaderboards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unranked {
    Computer,
    Hint,
    SecondLook,
    HostPhrase,
    Seed,
    Practice,
    TierNotOpen,
    Host,
    KnownWords,
    /// It is played to learn, and has no leaderboard.
    Teaching,
    /// It would count for the family table, if anyone had scored.
    NoScore,
}

/// Why a game moves nobody's rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unrated {
    /// It was played alone or in teams, dealt in a way that someone could know, or is only for fun.
    NoContest,
    Help,
    /// On a small range, luck outweighs skill.
    SmallRange,
    /// A person may know the phrases, which a computer can't.
    ChosenPhrases,
    Clues,
    HeadStart,
}

#[derive(Clone, Debug, PartialEq)]
pub struct CountsFor {
    pub leaderboard: Result<LeaderboardName, Unranked>,
    /// Whether the scores may enter that leaderboard's top 10.
    pub top_ten: bool,
    pub form: Option<Ladder>,
    pub rating: Result<(), Unrated>,
    /// For form and rating. The game itself plays on.
    pub given_up: GivenUp,
    /// The day that it adds to the player's streak.
    pub streak: Option<Date>,
    /// The tier that it opens for its player.
    pub opens: Option<Tier>,
    /// Whether the host has changed the course of play.
    pub is_steered: bool,
}

impl CountsFor {
    /// Whether a hint or a discard would cost form or rating.
    pub fn is_at_stake(&self) -> bool {
        self.form.is_some() || self.rating.is_ok()
    }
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
    let as_dealt = match record.origin {
        _ if setup.has_a_computer() => Err(Unranked::Computer),
        _ if setup.game.teaches() => Err(Unranked::Teaching),
        Origin::Seed => Err(Unranked::Seed),
        Origin::Ahead => Err(Unranked::TierNotOpen),
        Origin::Practice(_) => Err(Unranked::Practice),
        _ if matches!(setup.phrases, Source::Host(_)) => Err(Unranked::HostPhrase),
        _ if setup.phrases.is_known() => Err(Unranked::KnownWords),
        Origin::Random | Origin::FirstTry(_) => Ok(LeaderboardName::of(setup)),
    };
    let leaderboard = match as_dealt.clone() {
        // A family puts things right as it goes, and still wants its evening counted.
        _ if setup.game == Ladder::Family.game() && game.winners().is_empty() => Err(Unranked::NoScore),
        _ if setup.game == Ladder::Family.game() => Ok(LeaderboardName::of(setup)),
        Ok(_) if is_steered => Err(Unranked::Host),
        Ok(_) if has_hints => Err(Unranked::Hint),
        Ok(_) if record.moves.contains(&Move::SecondLook) => Err(Unranked::SecondLook),
        as_dealt => as_dealt,
    };
    let form_of =
        |name: &LeaderboardName| Ladder::form_of(setup.game, name).filter(|_| setup.players.len() == 1);
    let (form, rating) = match record.rules {
        Rules::First => {
            (leaderboard.as_ref().ok().and_then(form_of), contest(record, has_hints || is_steered))
        }
        Rules::Second => (
            as_dealt.ok().as_ref().and_then(form_of).filter(|_| compares_with_the_expert(setup)),
            // Where several people play, nobody can tell whose doing a host's move was.
            contest(record, is_steered && setup.lone_person().is_none()).and_then(|()| fair_table(setup)),
        ),
    };
    let is_at_stake = (form.is_some() || rating.is_ok()) && record.rules > Rules::First;
    let is_cleared = setup.game.offers(SetupItem::Tier) && game.scores() == [STAGES as u32];
    CountsFor {
        opens: setup.tier.next().filter(|_| is_cleared && leaderboard.is_ok()),
        leaderboard,
        top_ten: game.is_for_top_ten(),
        form,
        rating,
        given_up: if is_at_stake { giving_up::in_play(record) } else { GivenUp::default() },
        streak: record.first_try().filter(|_| !record.is_given_up()).map(|(dealt, _)| dealt.day),
        is_steered,
    }
}

/// What a move would cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Price {
    Ranking,
    RatedAsALoss,
}

pub fn price_of(mv: Move, record: &Record, game: &Game) -> Option<Price> {
    let mut tried = record.clone();
    tried.moves.push(mv);
    let (before, after) = (counts_for(record, game), counts_for(&tried, game));
    if before.leaderboard.is_ok() && after.leaderboard.is_err() {
        return Some(Price::Ranking);
    }
    (after.rating.is_ok() && after.given_up.seats != before.given_up.seats).then_some(Price::RatedAsALoss)
}

fn contest(Record { setup, origin, .. }: &Record, has_help: bool) -> Result<(), Unrated> {
    let has_teams = setup.players.iter().any(|player| !player.members.is_empty());
    match origin {
        _ if !setup.game.info().is_rated => Err(Unrated::NoContest),
        _ if setup.players.len() == 1 || has_teams || setup.phrases.is_known() => Err(Unrated::NoContest),
        Origin::Seed | Origin::FirstTry(_) | Origin::Practice(_) | Origin::Ahead => Err(Unrated::NoContest),
        Origin::Random if has_help => Err(Unrated::Help),
        Origin::Random => Ok(()),
    }
}

fn fair_table(setup: &Setup) -> Result<(), Unrated> {
    match setup.has_a_computer() && setup.needs_phrases() {
        _ if setup.range.size() < Interval::CLASSIC.size() => Err(Unrated::SmallRange),
        _ if setup.players.iter().any(|player| player.head_start.is_some()) => Err(Unrated::HeadStart),
        true if !setup.has_unknown_phrases() => Err(Unrated::ChosenPhrases),
        true if setup.clue_timing() != ClueTiming::Never => Err(Unrated::Clues),
        _ => Ok(()),
    }
}

/// Phrase form sets a person's wrong letters against the expert's, which knows no list and reads no clue.
fn compares_with_the_expert(setup: &Setup) -> bool {
    !setup.needs_phrases() || (setup.has_unknown_phrases() && setup.clue_timing() != ClueTiming::Start)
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
    use crate::games::codebreaker::Digits;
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
        let more = [
            counts.form.map(Ladder::id),
            counts.rating.ok().map(|()| "rating"),
            counts.streak.map(|_| "streak"),
        ];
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
            (game(Codebreaker, &["Ann"], &Vec::from_iter(Digits::all().take(8).map(Move::Try))), "unlisted"),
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
            (race(&[Move::Hint]), "Hint rating"),
            (Record { rules: Rules::First, ..race(&[Move::Hint]) }, "Hint"),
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
