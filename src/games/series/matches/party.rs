//! A party is a match whose rounds are chosen to fill a time, and whose points keep everyone in the game.

use crate::games::dealing::draw_phrases;
use crate::games::series::matches::deal_round;
use crate::games::series::matches::lineup::{FINALE, Slot, lineup};
use crate::games::{
    Audience, Deal, Dealer, HouseRules, Interval, Points, Purpose, Reducer, RoundDeal, Seat, Seats, closest,
};
use crate::phrases::{Letter, Phrase, packs};

/// They keep the turns short, so that a crowd is never long idle, and are kind to children and slow typists.
pub const HOUSE_RULES: HouseRules = HouseRules {
    one_letter_a_turn: true,
    one_spin_a_turn: true,
    solving_bonus: Some(2_000),
    waits_for_everyone: true,
    everyone_banks: true,
    spares_first_spins: true,
    // A child may see the answer only while the wheel turns.
    solves_after_a_spin: true,
    forgives_slips: true,
    winners_wait: true,
    doubles_time_to_answer: true,
    confirms_letters: true,
    refuses_ruled_out_numbers: true,
};

pub const LAST_ROUND_TIMES: Points = 2;
const DECIDING_ROUNDS: usize = 2;

pub fn range(audience: Audience) -> Interval {
    let top = if audience == Audience::GrownUps { 50 } else { 20 };
    Interval::new(1, top).unwrap_or(Interval::CLASSIC)
}

/// What each seat gets for a round: a point for playing, and one for each player beaten. A round in which
/// nobody got anywhere gives nothing.
pub fn points(round: &dyn Reducer, totals: &[i64]) -> Vec<Points> {
    let (seats, winners, mut ranks) = (round.seats(), round.winners(), round.ranks());
    let mut losers: Vec<Seat> = seats.round_from(seats.turn().0).filter(|seat| ranks[seat.0] > 1).collect();
    if tie_break(round).is_some() {
        losers.sort_by_key(|&seat| (round.distance(seat), totals[seat.0]));
        for (place, seat) in losers.iter().enumerate() {
            ranks[seat.0] += place;
        }
    }
    let beaten =
        |seat: Seat| seats.present().filter(|other| ranks[other.0] > ranks[seat.0]).count() as Points;
    seats
        .all()
        .map(|seat| if seats.has(seat) && !winners.is_empty() { 1 + beaten(seat) } else { 0 })
        .collect()
}

/// Whoever opens a board has the first chance to solve it, so that goes to the player who needs it most.
pub fn opened_by_the_last(seats: &Seats, totals: &[i64]) -> Seats {
    let last = seats.round_from(seats.turn().0).min_by_key(|seat| totals[seat.0]);
    seats.opened_by(last.unwrap_or(seats.turn()).0)
}

/// What puts the losers of a round in order, if they all have the same score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TieBreak {
    NearerGuesses,
    FurtherBehind,
}

pub fn tie_break(round: &dyn Reducer) -> Option<TieBreak> {
    let ranks = round.ranks();
    let losers: Vec<Seat> = round.seats().present().filter(|seat| ranks[seat.0] > 1).collect();
    let are_tied = losers.len() > 1 && losers.iter().all(|seat| ranks[seat.0] == ranks[losers[0].0]);
    let were_as_near = losers.iter().all(|&seat| round.distance(seat) == round.distance(losers[0]));
    are_tied.then_some(if were_as_near { TieBreak::FurtherBehind } else { TieBreak::NearerGuesses })
}

fn different_letters(phrase: &Phrase) -> usize {
    let mut letters: Vec<Letter> = phrase.letters().collect();
    letters.sort();
    letters.dedup();
    letters.len()
}

/// Boards that can't be full before everyone has called a letter. If too few phrases have that many
/// different letters, they are joined in pairs.
fn boards_for_all(seats: usize, phrases: &[Phrase]) -> impl Iterator<Item = Phrase> + Clone {
    let is_for_all = move |phrase: &Phrase| different_letters(phrase) > seats;
    let singles = phrases.iter().filter(move |phrase| is_for_all(phrase)).cloned();
    let pairs = phrases.chunks_exact(2).filter_map(|pair| joined(&pair[0], &pair[1])).filter(is_for_all);
    singles.chain(pairs).chain(phrases.iter().cloned())
}

fn joined(first: &Phrase, second: &Phrase) -> Option<Phrase> {
    let phrase = Phrase::new(&format!("{} and {}", first.text(), second.text()), "Two Things").ok()?;
    Some(phrase.with_clue(&crate::text::joined(first.clue().into_iter().chain(second.clue()), " / ")))
}

/// With children and grown-ups, the pool is the children's, and every other phrase is one of the usual mix.
fn phrases(&Dealer { code, pool, audience, .. }: &Dealer, boards: usize) -> Option<Vec<Phrase>> {
    let mut drawn = draw_phrases(code, boards, pool)?;
    if audience == Audience::Mixed {
        let usual = code.dice(Purpose::Lineup, 2).shuffled(packs::usual_mix());
        for (phrase, other) in drawn.iter_mut().skip(1).step_by(2).zip(usual) {
            *phrase = other;
        }
    }
    Some(drawn)
}

pub fn deal(dealer @ &Dealer { code, pool, players, seats, choices, .. }: &Dealer) -> Option<Deal> {
    let slots = lineup(choices, players, &mut code.dice(Purpose::Lineup, 0));
    let drawn = phrases(dealer, slots.iter().copied().map(Slot::boards).sum())?;
    let for_buzzers = slots.iter().filter(|slot| slot.boards() > 1).map(|slot| slot.parts).sum();
    let (mut for_buzzers, for_boards) = drawn.split_at_checked(for_buzzers)?;
    let others = code
        .dice(Purpose::Lineup, 1)
        .shuffled(pool.to_vec())
        .into_iter()
        .filter(|phrase| !drawn.contains(phrase));
    let candidates: Vec<Phrase> = for_boards.iter().cloned().chain(others).collect();
    let mut boards = boards_for_all(seats, &candidates).cycle();
    let all_puzzles: usize = slots.iter().filter(|slot| slot.game == FINALE).map(|slot| slot.parts).sum();
    let estimating =
        |part| RoundDeal { game: FINALE, deal: closest::deal_part(dealer, part, all_puzzles.max(1)) };

    let (mut rounds, mut asked) = (Vec::new(), 0);
    for (place, &slot) in slots.iter().enumerate() {
        let phrases = match slot.boards() {
            0 => Vec::new(),
            1 => vec![boards.next()?],
            more => for_buzzers.split_off(..more)?.to_vec(),
        };
        rounds.push(if slot.game == FINALE {
            asked += slot.parts;
            estimating(asked - slot.parts..asked)
        } else {
            let earlier = slots[..place].iter().map(|slot| slot.game);
            deal_round(slot.game, earlier, &Dealer { phrases: &phrases, ..*dealer })?
        });
    }
    let spares = (asked..asked + DECIDING_ROUNDS).map(|place| estimating(place..place + 1)).collect();
    Some(Deal::Match { rounds: rounds.into(), spares, opener: code.dice(Purpose::Opener, 0).below(seats) })
}
