//! Deals what a game starts with: its secrets and its phrases.

use std::cmp::Reverse;
use std::fmt;

use super::code::Purpose;
use super::phrase_draw::draw_phrases;
use super::plan::WordOrder;
use super::{GameCode, Record, Setup, course};
use crate::games::series::matches::{MOST_ROUNDS, Scoring};
use crate::games::wheel_show::ROUNDS;
use crate::games::{Deal, GameKind, Interval, Move, RoundDeal, Rules, toss_up};
use crate::phrases::{Alphabet, Letter, Phrase};
use crate::text::count;

/// A late lie would seldom be told: most games are over by then.
pub(super) const LATEST_LIE: usize = 8;
/// Deciding rounds that are dealt beforehand, if the list allows. After them comes a race.
const SPARE_ROUNDS: usize = 2;

/// Why a game can't be dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Undealt {
    NoPhrase,
    /// With the most rounds that the list is enough for.
    TooFewPhrases {
        needed: usize,
        rounds: usize,
        enough_for: usize,
    },
    TooManyRounds,
}

impl std::error::Error for Undealt {}

impl fmt::Display for Undealt {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::NoPhrase => write!(f, "There is no phrase to play, of that list and difficulty."),
            Self::TooFewPhrases { needed, rounds, enough_for } => write!(
                f,
                "The list is too short: no board repeats in a match, so {} would need {}. It is enough for {}. Choose fewer rounds, other games or a longer list.",
                count(rounds, "round"),
                count(needed, "phrase"),
                count(enough_for, "round")
            ),
            Self::TooManyRounds => {
                write!(f, "A match has at most {}: choose how many to play.", count(MOST_ROUNDS, "round"))
            }
        }
    }
}

/// How many phrases a game needs by itself. A match needs those of its rounds, and the Gauntlet
/// picks its own.
fn boards_of(game: GameKind) -> usize {
    match game.info().rules {
        Rules::Search | Rules::Liar | Rules::Code | Rules::Match | Rules::Gauntlet => 0,
        Rules::Board | Rules::Daily => 1,
        Rules::Wheel => ROUNDS + 1,
        Rules::TossUp => toss_up::BOARDS,
    }
}

fn boards_of_round(game: GameKind) -> usize {
    if game.info().rules == Rules::Wheel { 1 } else { boards_of(game) }
}

pub fn needs_phrases(setup: &Setup) -> bool {
    boards_of(setup.game) > 0
        || setup.game.info().rules == Rules::Gauntlet
        || (setup.game.info().rules == Rules::Match
            && setup.plan.games.iter().any(|&game| boards_of(game) > 0))
}

/// How many phrases will be played, of a pool of `size`.
pub fn boards(setup: &Setup, size: usize) -> Result<usize, Undealt> {
    Ok(boards_of(setup.game) + rounds(setup, size)?.into_iter().map(boards_of_round).sum::<usize>())
}

/// The games of a match; none for any other game.
fn rounds(setup: &Setup, size: usize) -> Result<Vec<GameKind>, Undealt> {
    let plan = &setup.plan;
    if setup.game.info().rules != Rules::Match {
        return Ok(Vec::new());
    }
    let needs = || {
        plan.cycle().scan(0, |needed, game| {
            *needed += boards_of_round(game);
            Some(*needed)
        })
    };
    let enough_for = needs().take(MOST_ROUNDS + 1).take_while(|&needed| needed <= size).count();
    let rounds = match (plan.rounds, plan.order) {
        (Some(rounds), _) => rounds,
        (None, WordOrder::InOrder) if needs_phrases(setup) => enough_for.max(1),
        (None, _) => plan.fair_rounds(setup.players.len()),
    };
    match rounds {
        _ if rounds > MOST_ROUNDS => Err(Undealt::TooManyRounds),
        _ if rounds > enough_for => {
            Err(Undealt::TooFewPhrases { needed: needs().nth(rounds - 1).unwrap_or(0), rounds, enough_for })
        }
        _ => Ok(plan.cycle().take(rounds).collect()),
    }
}

pub fn deal(setup: &Setup, code: &GameCode, pool: &[Phrase]) -> Result<Deal, Undealt> {
    if setup.game.info().rules == Rules::Match {
        return deal_match(setup, code, pool);
    }
    let phrases = draw_phrases(code, boards_of(setup.game), pool);
    let dealer = Dealer { setup, code, pool, secrets: setup.players.len() };
    phrases.and_then(|phrases| dealer.deal(setup.game, phrases)).ok_or(Undealt::NoPhrase)
}

fn deal_match(setup: &Setup, code: &GameCode, pool: &[Phrase]) -> Result<Deal, Undealt> {
    let rounds = rounds(setup, pool.len())?.len();
    let games = setup.plan.cycle().take(rounds + SPARE_ROUNDS);
    let boards = games.clone().map(boards_of_round).sum::<usize>().min(pool.len());
    let mut phrases = match setup.plan.order {
        WordOrder::InOrder => pool[..boards].to_vec(),
        WordOrder::Shuffled => draw_phrases(code, boards, pool).unwrap_or_default(),
    }
    .into_iter();
    let stage = |(round, game): (usize, GameKind)| {
        let phrases: Vec<Phrase> = phrases.by_ref().take(boards_of_round(game)).collect();
        let dealer = Dealer { setup, code: &code.of_round(round), pool, secrets: setup.game.most_seats() };
        let is_enough = phrases.len() == boards_of_round(game);
        Some(RoundDeal { game, deal: dealer.deal(game, phrases).filter(|_| is_enough)? })
    };
    let mut stages: Vec<RoundDeal> = games.enumerate().map_while(stage).collect();
    let spares = stages.split_off(rounds.min(stages.len()));
    // Opening is worth more in some games than in others, so in a mix the first opener is drawn.
    let is_mixed = Scoring::of(stages.iter().map(|stage| stage.game)) == Scoring::Places;
    let opener = if is_mixed { code.dice(Purpose::Opener, 0).below(setup.players.len()) } else { 0 };
    Ok(Deal::Match { rounds: stages.into(), spares, opener })
}

/// The move that starts a match's round at `place`, which is past its last.
pub fn decider(record: &Record, place: usize) -> Option<Move> {
    let Deal::Match { rounds, spares, .. } = &record.deal else { return None };
    let setup = &record.setup;
    let race = || {
        let dealer =
            Dealer { setup, code: &record.code.of_round(place), pool: &[], secrets: setup.game.most_seats() };
        Some(RoundDeal { game: GameKind::Race, deal: dealer.deal(GameKind::Race, Vec::new())? })
    };
    spares
        .get(place.checked_sub(rounds.len())?)
        .cloned()
        .or_else(race)
        .map(|stage| Move::Decide(stage.into()))
}

struct Dealer<'a> {
    setup: &'a Setup,
    code: &'a GameCode,
    pool: &'a [Phrase],
    secrets: usize,
}

impl Dealer<'_> {
    fn deal(&self, game: GameKind, mut phrases: Vec<Phrase>) -> Option<Deal> {
        let Self { setup, code, pool, secrets } = *self;
        let secret = |draw, range| code.dice(Purpose::Secret, draw).within(range);
        let numbers =
            |range| Deal::Numbers { range, secrets: (0..secrets).map(|seat| secret(seat, range)).collect() };
        let liar = || Deal::Liar {
            secret: secret(1, Interval::CLASSIC),
            lie: 1 + code.dice(Purpose::Lie, 0).below(LATEST_LIE),
        };
        let board = |phrase| Deal::Phrase { phrase, score_per: setup.score_per };
        let with_order = |(board, phrase): (usize, Phrase)| {
            let order = code.dice(Purpose::Tiles, board).shuffled((0..phrase.letters().count()).collect());
            (phrase, order)
        };
        Some(match game.info().rules {
            Rules::Search => numbers(setup.range),
            Rules::Liar => liar(),
            Rules::Board => board(phrases.pop()?),
            Rules::Wheel => Deal::Show {
                given: phrases.get(ROUNDS).map(|bonus| bonus_letters(bonus, pool)).unwrap_or_default(),
                phrases,
            },
            Rules::TossUp => Deal::TossUp(phrases.into_iter().enumerate().map(with_order).collect()),
            Rules::Daily => Deal::Daily(vec![numbers(Interval::CLASSIC), liar(), board(phrases.pop()?)]),
            Rules::Code => Deal::Codebreaker(course::code(&mut code.dice(Purpose::Secret, 0))?),
            Rules::Gauntlet => Deal::Gauntlet(course::deal(code, pool)?.into()),
            Rules::Match => return None,
        })
    }
}

/// R S T L N E, or for another alphabet or language the pool's five commonest consonants and commonest vowel.
fn bonus_letters(bonus: &Phrase, pool: &[Phrase]) -> Vec<Letter> {
    let share = |alphabet: &Alphabet| bonus.letters().filter(|letter| letter.alphabet() == *alphabet).count();
    let alphabet = bonus.letters().map(Letter::alphabet).max_by_key(share).unwrap_or(Alphabet::Latin);
    let language = bonus.language();
    if alphabet == Alphabet::Latin && language.may_be_english() {
        return Letter::all_in("RSTLNE").collect();
    }
    let mut counts: Vec<(Letter, usize)> =
        language.commonest_first(alphabet).map(|letter| (letter, 0)).collect();
    // The start of a huge pool tells as much as all of it.
    for used in pool.iter().take(2_000).flat_map(Phrase::letters) {
        if let Some((_, count)) = counts.iter_mut().find(|(letter, _)| *letter == used) {
            *count += 1;
        }
    }
    counts.sort_by_key(|&(_, count)| Reverse(count));
    let commonest = |vowel| {
        counts.iter().map(|&(letter, _)| letter).filter(move |&letter| language.is_vowel(letter) == vowel)
    };
    commonest(false).take(5).chain(commonest(true).take(1)).collect()
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::dice::Dice;
    use crate::phrases::packs::{Edition, usual_mix};
    use crate::records::draws::{spin, worth};
    use crate::records::phrase_draw::avoid_repeats;
    use crate::testing::{phrase, record, setup};

    fn pool(size: usize) -> Vec<Phrase> {
        (0..size).map(|number| phrase(&format!("Phrase {number}"))).collect()
    }

    /// Codes are shared between people and releases. If this fails, mend the code, not the answers.
    #[test]
    fn known_codes_and_dates_deal_known_games() {
        let dealt = |game, seats, code: GameCode| {
            let deal = deal(&setup(game, &vec![""; seats]), &code, &usual_mix(Edition::First)).unwrap();
            format!("{code} {}", serde_json::to_string(&deal).unwrap())
        };
        let mut show = record(setup(GameKind::Show, &[""]), "tea");
        for _ in 0..3 {
            show.moves.extend([spin(&show), worth(&show, None)]);
        }
        let lines = [
            dealt(GameKind::Hilo, 1, GameCode::new("tea")),
            dealt(GameKind::Race, 3, GameCode::new(" TEA ")),
            dealt(GameKind::Liar, 1, GameCode::new("tea")),
            dealt(GameKind::Phrase, 2, GameCode::new("tea")),
            dealt(GameKind::Phrase, 2, GameCode::new("tea.1")),
            dealt(GameKind::Show, 2, GameCode::new("чай")),
            dealt(GameKind::Daily, 1, GameCode::of_day(jiff::civil::date(2027, 1, 1))),
            serde_json::to_string(&show.moves).unwrap(),
            GameCode::new("tea").following().to_string(),
        ];
        insta::assert_snapshot!(lines.join("\n"));
    }

    #[test]
    fn every_number_of_a_range_is_drawn_about_as_often_ends_included() {
        let setup = Setup { range: Interval::new(-2, 2).unwrap(), ..setup(GameKind::Race, &[""; 100]) };
        let mut drawn = [0; 5];
        for code in 0..50 {
            let Ok(Deal::Numbers { secrets, .. }) = deal(&setup, &GameCode::new(&code.to_string()), &[])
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
                let code = avoid_repeats(&GameCode::random(&mut dice), boards_of(game), &pool, &mut played);
                dealt.extend(draw_phrases(&code, boards_of(game), &pool).unwrap());
            }
            for lap in dealt.chunks_exact(size) {
                assert_eq!(lap.iter().map(Phrase::text).collect::<BTreeSet<_>>().len(), size);
            }
            assert!(game == GameKind::Show || size == 1 || dealt.windows(2).all(|pair| pair[0] != pair[1]));
        }
    }

    #[test]
    fn another_alphabet_is_given_its_own_commonest_letters() {
        let pool = [phrase("ББББББ ВВВВВ ГГГГ ДДД ЖЖ З ЯЯ О")];
        assert_eq!(crate::text::joined(bonus_letters(&pool[0], &pool), ""), "БВГДЖЯ");
    }

    #[test]
    fn known_codes_of_the_second_edition_deal_known_games() {
        let dealt = |game, seats, code: GameCode| {
            let deal = deal(&setup(game, &vec![""; seats]), &code, &usual_mix(code.edition())).unwrap();
            let json = serde_json::to_string(&deal).unwrap();
            format!(
                "{code} {:x} {}",
                crate::text::stable_hash(&json),
                json.chars().take(160).collect::<String>()
            )
        };
        let games = [
            (GameKind::Phrase, 2),
            (GameKind::Tossup, 2),
            (GameKind::Codebreaker, 1),
            (GameKind::Match, 3),
            (GameKind::Gauntlet, 1),
        ];
        let days = [jiff::civil::date(2027, 1, 31), jiff::civil::date(2027, 2, 1)]
            .map(|day| dealt(GameKind::Daily, 1, GameCode::of_day(day)));
        let lines =
            games.map(|(game, seats)| dealt(game, seats, GameCode::new("tea@2.1"))).into_iter().chain(days);
        insta::assert_snapshot!(crate::text::joined(
            lines.chain([GameCode::new("tea@2").following().to_string()]),
            "\n"
        ));
    }
}
