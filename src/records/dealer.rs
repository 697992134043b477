//! Draws what the reducers take as input: secrets, phrases, point values and spins.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::code::Purpose;
use super::{Code, Record, Setup};
use crate::games::show::ROUNDS;
use crate::games::wheel::WHEEL;
use crate::games::{Deal, GameKind, Interval, Move, Points, Rules, phrase};
use crate::phrases::{Alphabet, Letter, Phrase};

/// A late lie would seldom be told: most games are over by then.
const LATEST_LIE: usize = 8;

/// How many phrases a game needs.
pub fn boards(game: GameKind) -> usize {
    match game.info().rules {
        Rules::Search | Rules::Liar => 0,
        Rules::Board | Rules::Daily => 1,
        Rules::Wheel => ROUNDS + 1,
    }
}

/// `None` if the game needs a phrase and the pool is empty.
pub fn deal(setup: &Setup, code: &Code, pool: &[Phrase]) -> Option<Deal> {
    let mut phrases = draw_phrases(code, boards(setup.game), pool)?;
    let secret = |draw, range| code.dice(Purpose::Secret, draw).within(range);
    let numbers = |range| Deal::Numbers {
        range,
        secrets: (0..setup.players.len()).map(|seat| secret(seat, range)).collect(),
    };
    let liar = || Deal::Liar {
        secret: secret(1, Interval::CLASSIC),
        lie: 1 + code.dice(Purpose::Lie, 0).below(LATEST_LIE),
    };
    let board = |phrase| Deal::Phrase { phrase, score_per: setup.score_per };
    Some(match setup.game.info().rules {
        Rules::Search => numbers(setup.range),
        Rules::Liar => liar(),
        Rules::Board => board(phrases.pop()?),
        Rules::Wheel => Deal::Show { given: bonus_letters(phrases.last()?, pool), phrases },
        Rules::Daily => Deal::Daily(vec![numbers(Interval::CLASSIC), liar(), board(phrases.pop()?)]),
    })
}

fn draw_phrases(code: &Code, boards: usize, pool: &[Phrase]) -> Option<Vec<Phrase>> {
    let mut places: Vec<usize> = Vec::new();
    for board in 0..boards {
        let start = (!pool.is_empty()).then(|| code.phrase_place(board, pool.len()))?;
        let skip = skip_to(start, pool.len(), |place| !in_this_lap(&places, pool.len()).contains(&place));
        places.push((start + skip.unwrap_or(0)) % pool.len());
    }
    Some(places.into_iter().map(|place| pool[place].clone()).collect())
}

/// A pool smaller than the game is used up before any of it comes again.
fn in_this_lap(places: &[usize], size: usize) -> &[usize] {
    &places[places.len() / size * size..]
}

fn skip_to(start: usize, size: usize, is_free: impl Fn(usize) -> bool) -> Option<usize> {
    (0..size).find(|skip| is_free((start + skip) % size))
}

/// Extends a new code so that it deals phrases that are not in `played`, and adds those to it.
/// A pool that is used up starts again.
pub fn avoid_repeats(code: &Code, boards: usize, pool: &[Phrase], played: &mut Vec<u64>) -> Code {
    let fingerprints: Vec<u64> = pool.iter().map(Phrase::fingerprint).collect();
    let size = pool.len();
    let (mut places, mut skips) = (Vec::new(), Vec::new());
    for board in (0..boards).take_while(|_| size > 0) {
        let start = code.phrase_place(board, size);
        let is_free = |place| !in_this_lap(&places, size).contains(&place);
        let seen: HashSet<u64> = played.iter().copied().collect();
        let skip = skip_to(start, size, |place| is_free(place) && !seen.contains(&fingerprints[place]));
        let skip = skip.unwrap_or_else(|| {
            // Even a fresh start does not open with the phrase that was just played.
            let last = played.last().copied();
            let in_pool: HashSet<&u64> = fingerprints.iter().collect();
            played.retain(|fingerprint| !in_pool.contains(fingerprint));
            (skip_to(start, size, |place| is_free(place) && Some(fingerprints[place]) != last))
                .or_else(|| skip_to(start, size, is_free))
                .unwrap_or(0)
        });
        let place = (start + skip) % size;
        played.push(fingerprints[place]);
        places.push(place);
        skips.push(skip);
    }
    code.with_skips(&skips)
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

/// The value of the next Phrase Board turn.
pub fn worth(record: &Record, last: Option<Points>) -> Move {
    let draw = record.moves.iter().filter(|mv| matches!(mv, Move::Worth(_))).count();
    let values: Vec<Points> = phrase::point_values().filter(|&value| Some(value) != last).collect();
    Move::Worth(values[record.code.dice(Purpose::Worth, draw).below(values.len())])
}

pub fn spin(record: &Record) -> Move {
    let draw = record.moves.iter().filter(|mv| matches!(mv, Move::Spin(_))).count();
    Move::Spin(record.code.dice(Purpose::Spin, draw).below(WHEEL.len()).into())
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::dice::Dice;
    use crate::phrases::packs::all_bundled;
    use crate::testing::{phrase, record, setup};

    fn pool(size: usize) -> Vec<Phrase> {
        (0..size).map(|number| phrase(&format!("Phrase {number}"))).collect()
    }

    /// Codes are shared between people and releases. If this fails, mend the code, not the answers.
    #[test]
    fn known_codes_and_dates_deal_known_games() {
        let dealt = |game, seats, code: Code| {
            let deal = deal(&setup(game, &vec![""; seats]), &code, &all_bundled()).unwrap();
            format!("{code} {}", serde_json::to_string(&deal).unwrap())
        };
        let mut show = record(setup(GameKind::Show, &[""]), "tea");
        for _ in 0..3 {
            show.moves.extend([spin(&show), worth(&show, None)]);
        }
        let lines = [
            dealt(GameKind::Hilo, 1, Code::new("tea")),
            dealt(GameKind::Race, 3, Code::new(" TEA ")),
            dealt(GameKind::Liar, 1, Code::new("tea")),
            dealt(GameKind::Phrase, 2, Code::new("tea")),
            dealt(GameKind::Phrase, 2, Code::new("tea.1")),
            dealt(GameKind::Show, 2, Code::new("чай")),
            dealt(GameKind::Daily, 1, Code::of_day(jiff::civil::date(2027, 1, 1))),
            serde_json::to_string(&show.moves).unwrap(),
            Code::new("tea").following().to_string(),
        ];
        insta::assert_snapshot!(lines.join("\n"));
    }

    #[test]
    fn every_number_of_a_range_is_drawn_about_as_often_ends_included() {
        let setup = Setup { range: Interval::new(-2, 2).unwrap(), ..setup(GameKind::Race, &[""; 100]) };
        let mut drawn = [0; 5];
        for code in 0..50 {
            let Some(Deal::Numbers { secrets, .. }) = deal(&setup, &Code::new(&code.to_string()), &[]) else {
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
                let code = avoid_repeats(&Code::random(&mut dice), boards(game), &pool, &mut played);
                dealt.extend(draw_phrases(&code, boards(game), &pool).unwrap());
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
}
