//! What no person decides: the deal, what is drawn during play, and the computers' moves.
//!
//! Each follows from the game's code and the kept moves, so neither quitting nor undoing rerolls one.

mod in_play;

use in_play::drawn_worth;
#[cfg(test)]
pub use in_play::spin;
pub use in_play::{automatic, settle, worth};
use jiff::civil::Date;

use super::lessons::{Memory, syllabus};
use super::{GameId, MoveList, Origin, Setup, Source};
use crate::games::closest::about;
use crate::games::plan::WordOrder;
use crate::games::series::matches::lineup;
use crate::games::teaching::{Answering, MOST_TEAMS_AT_ONCE};
use crate::games::word_code::Word;
use crate::games::{
    self, DayGame, Deal, Dealer, Game, GameCode, GameKind, Name, Order, Phrases, Player, Points, Purpose,
    Rules, Tier, Undealt, dealing,
};
use crate::phrases::{Phrase, packs, with_their_kin};
use crate::records::Record;
use crate::records::tiers::OpenTiers;
use crate::text::count;

/// The code of a day's game, for the one player of `setup`. Only a person's game on the day itself is a first try.
pub fn of_the_day(setup: &Setup, today: Date) -> Result<(GameCode, Origin), String> {
    let day = setup.day.unwrap_or(today);
    if day > today {
        return Err(format!("The {} of {day} is not out yet.", setup.game.title().to_lowercase()));
    }
    let origin =
        if day == today && !setup.has_a_computer() { Origin::FirstTry(day) } else { Origin::Practice(day) };
    Ok((GameCode::of_day(DayGame { game: setup.game, day }), origin))
}

/// A tier that the player has not opened can be played, but only ahead of its time.
pub fn origin_at_random(setup: &Setup, open_tiers: impl FnOnce() -> OpenTiers) -> Origin {
    let tier = setup.choices.tier;
    if tier > Tier::FIRST && tier > open_tiers().highest(&setup.players[0].name) {
        Origin::Ahead
    } else {
        Origin::Random
    }
}

/// Whether phrases that were played lately are passed over. A code or an order that was asked for is kept.
pub fn avoids_repeats(setup: &Setup, origin: Origin) -> bool {
    origin == Origin::Random
        && setup.game != GameKind::Lesson
        && setup.plan.order == WordOrder::Shuffled
        && !setup.phrases.is_known()
}

/// What to tell the players if a pool of `size` is too short for the game's boards.
pub fn shortfall(setup: &Setup, boards: usize, size: usize) -> Option<String> {
    ((1..boards).contains(&size) && !setup.phrases.is_known()).then(|| {
        let phrases = count(size, "phrase");
        format!("The list has only {phrases} for this game's {boards} boards, so some will come again.")
    })
}

pub fn new_record(
    id: GameId,
    code: GameCode,
    origin: Origin,
    setup: Setup,
    pool: &[Phrase],
    memory: &Memory,
) -> Result<Record, Undealt> {
    let code = if origin == Origin::Random { with_a_fair_start(code, &setup) } else { code };
    let deal = deal(&setup, &code, pool, memory)?;
    let list = matches!(setup.phrases, Source::File(_)).then(|| packs::fingerprint(pool));
    Ok(Record { id, code, origin, rules: Rules::LATEST, setup, deal, moves: MoveList::default(), list })
}

/// The part of a pool that the game can be played with.
pub fn playable(setup: &Setup, mut pool: Vec<Phrase>) -> Result<Vec<Phrase>, Undealt> {
    if setup.game.info().phrases != Phrases::SingleWord {
        return Ok(pool);
    }
    pool.retain(|phrase| Word::of(phrase).is_some());
    if pool.is_empty() { Err(Undealt::NoWord) } else { Ok(pool) }
}

/// How many phrases will be played, of a pool of `size`.
pub fn boards(setup: &Setup, size: usize) -> Result<usize, Undealt> {
    if setup.game == GameKind::Lesson {
        return match setup.choices.teaching.answering {
            Answering::Everyone if setup.players.len() > MOST_TEAMS_AT_ONCE => Err(Undealt::TooManyTeams),
            Answering::Everyone if setup.has_a_computer() => Err(Undealt::HasAComputer),
            _ => Ok(size.min(syllabus::most_words(setup))),
        };
    }
    if setup.game.info().phrases == Phrases::SingleWord {
        return Ok(size.min(1));
    }
    if setup.game == GameKind::Party {
        if lineup::playable(&setup.choices, &setup.players).is_empty() {
            return Err(Undealt::TooFewPeople);
        }
        return Ok(lineup::phrases_needed(&setup.choices, &setup.players));
    }
    if setup.game != GameKind::Match {
        return Ok(setup.game.boards());
    }
    if setup.plan.games.contains(&GameKind::About) && !about::has_enough_people(&setup.players) {
        return Err(Undealt::TooFewPeople);
    }
    let rounds = setup.plan.count_rounds(setup.players.len(), size)?;
    Ok(setup.plan.phrases_for(rounds))
}

/// Only a lesson goes by the players' `memory`.
pub fn deal(setup: &Setup, code: &GameCode, pool: &[Phrase], memory: &Memory) -> Result<Deal, Undealt> {
    let boards = boards(setup, pool.len())?;
    let drawn = match setup.game.info().phrases {
        Phrases::WholeList => syllabus::words(setup, code, pool, memory),
        Phrases::SingleWord => dealing::draw_phrases(code, boards, pool).unwrap_or_default(),
        Phrases::None | Phrases::Boards { .. } | Phrases::OwnChoice => {
            dealing::draw_phrases(code, setup.game.boards(), pool).ok_or(Undealt::NoPhrase)?
        }
    };
    let phrases = &with_their_kin(&drawn, pool);
    games::deal(setup.game, &Dealer { pool, phrases, ..setup.dealer(code) }).ok_or(Undealt::NoPhrase)
}

/// Alone, the first value lasts for the whole board. Every new code opens with the same one, so that
/// dealing again and again for a high one gains nothing.
pub fn with_a_fair_start(code: GameCode, setup: &Setup) -> GameCode {
    const FIRST_WORTH: Points = 500;
    if !setup.game.info().has_score_per || setup.players.len() > 1 {
        return code;
    }
    let is_fair = |code: &GameCode| drawn_worth(code, 0, None) == FIRST_WORTH;
    let fair = code.with_other_luck(setup.game.boards()).find(is_fair);
    fair.unwrap_or(code)
}

/// Someone who comes late gets the secret that their seat would have been dealt.
pub fn arrival(record: &Record, game: &Game, player: Player) -> Order {
    Order::Add {
        player,
        secret: record.setup.dealer(&game.series().code_of_round(&record.code)).secret(game.seats().count()),
    }
}

/// `members` in an order that has nothing to do with the alphabet.
pub fn teams(count: usize, members: Vec<Name>, code: &GameCode) -> Vec<Player> {
    Player::teams(count, &code.dice(Purpose::Teams, 0).shuffled(members))
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::games::Dice;
    use crate::games::dealing::{avoid_repeats, draw_phrases};
    use crate::games::{Deal, GameCode, Interval};
    use crate::phrases::Phrase;
    use crate::phrases::packs::usual_mix;
    use crate::records::Setup;
    use crate::records::dealer::{GameKind, spin, worth};
    use crate::testing::{phrase, record, setup};
    use crate::text::{joined, stable_hash};

    fn pool(size: usize) -> Vec<Phrase> {
        (0..size).map(|number| phrase(&format!("Phrase {number}"))).collect()
    }

    /// People share codes between machines, so the numbers drawn must not depend on the platform. A change
    /// to the bundled phrases or to a game's deal changes these answers.
    #[test]
    fn known_codes_deal_known_games() {
        let pool: Vec<Phrase> = usual_mix().into_iter().map(|phrase| phrase.with_clue("")).collect();
        let dealt = |game: GameKind| {
            let setup = setup(game, &["", "", ""][..game.most_seats().min(3)]).settled();
            let pool = if setup.needs_phrases() { &pool[..] } else { &[] };
            let json = serde_json::to_string(
                &deal(&setup, &GameCode::new(" чай.1"), pool, &Memory::default()).unwrap(),
            )
            .unwrap();
            format!("{} {:x} {}", game.id(), stable_hash(&json), json.chars().take(80).collect::<String>())
        };
        let mut show = record(setup(GameKind::Show, &[""]), "tea");
        for _ in 0..3 {
            [spin(&show), worth(&show, None)].into_iter().for_each(|mv| show.moves.push(mv));
        }
        let draws =
            [serde_json::to_string(&show.moves).unwrap(), GameCode::new("tea").following().to_string()];
        insta::assert_snapshot!(joined(GameKind::all().map(dealt).chain(draws), "\n"));
    }

    #[test]
    fn every_number_of_a_range_is_drawn_about_as_often_ends_included() {
        let setup = Setup { range: Interval::new(-2, 2).unwrap(), ..setup(GameKind::Race, &[""; 100]) };
        let mut drawn = [0; 5];
        for code in 0..50 {
            let Ok(Deal::Numbers { secrets, .. }) =
                deal(&setup, &GameCode::new(&code.to_string()), &[], &Memory::default())
            else {
                panic!()
            };
            secrets.iter().for_each(|secret| drawn[(secret + 2) as usize] += 1);
        }
        assert!(drawn.iter().all(|times| (900..1100).contains(times)), "{drawn:?}");
    }

    #[test]
    fn no_phrase_repeats_until_the_pool_is_used_up_and_the_code_deals_it_anywhere() {
        for (game, size) in [
            (GameKind::Phrase, 5),
            (GameKind::Phrase, 1),
            (GameKind::Show, 12),
            (GameKind::Show, 10),
            (GameKind::Show, 2),
        ] {
            let (pool, mut played, mut dice) = (pool(size), Vec::new(), Dice::new(1));
            let mut dealt = Vec::new();
            for _ in 0..30 {
                let code = avoid_repeats(&GameCode::random(&mut dice), game.boards(), &pool, &mut played);
                dealt.extend(draw_phrases(&code, game.boards(), &pool).unwrap());
            }
            for lap in dealt.chunks_exact(size) {
                assert_eq!(lap.iter().map(Phrase::text).collect::<BTreeSet<_>>().len(), size);
            }
            assert!(game == GameKind::Show || size == 1 || dealt.windows(2).all(|pair| pair[0] != pair[1]));
        }
    }
}
