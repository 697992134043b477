//! A party is a match whose rounds are chosen to fill a time, and whose points keep everyone in the game.
//! `cargo bench --bench balance -- party` shows what a change to these figures does.

use crate::games::dealing::draw_phrases;
use crate::games::series::matches::deal_round;
use crate::games::{
    Audience, Choices, Deal, Dealer, Dice, GameKind, HouseRules, Interval, Points, Purpose, Reducer,
    RoundDeal, Seat, Seats, closest,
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
const SECONDS_A_MOVE: usize = 6;

pub const LAST_ROUND_TIMES: Points = 2;
/// Everyone acts at once in it, and anyone can win it. So it ends each lap, and the party, if it is played.
const FINALE: GameKind = GameKind::Closest;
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

/// The games, as many as come nearest to the time.
fn lineup(&Dealer { choices, seats, .. }: &Dealer, dice: &mut Dice) -> Vec<GameKind> {
    let Choices { occasion, party_games, .. } = choices;
    let (finale, others): (Vec<GameKind>, _) = party_games.all().iter().partition(|&&game| game == FINALE);
    let laps = std::iter::repeat_with(|| [finale.clone(), dice.shuffled(others.clone())].concat());
    // A game that was chosen must come up, however short the time.
    let fewest = if party_games.is_the_usual_mix() { 2 } else { party_games.all().len() };
    let (mut games, mut seconds) = (Vec::new(), 0);
    for game in laps.flatten() {
        let length = seconds_for(game, seats);
        if games.len() >= fewest && seconds + length / 2 > 60 * occasion.minutes as usize {
            break;
        }
        games.insert(0, game);
        seconds += length;
    }
    games
}

fn seconds_for(game: GameKind, seats: usize) -> usize {
    let moves = game.info().party_moves.map_or(0, |moves| moves.for_the_table + moves.for_each_seat * seats);
    SECONDS_A_MOVE * moves * parts(game, seats)
}

/// The puzzles or boards of one round. A crowd takes longer over each puzzle, and needs more boards for
/// most of it to win one.
fn parts(game: GameKind, seats: usize) -> usize {
    match game.boards_in_a_match() {
        _ if game == FINALE => 3 + usize::from(seats <= 4),
        most @ 2.. => (seats / 2 + 2).clamp(3, most),
        _ => 1,
    }
}

/// It allows for any lineup.
pub fn phrases_needed(Choices { occasion, party_games: games, .. }: &Choices, seats: usize) -> usize {
    let lap: usize = games.all().iter().map(|&game| seconds_for(game, seats)).sum();
    let with_boards = games.all().iter().filter(|game| game.boards() > 0);
    let in_a_lap: usize = with_boards.map(|&game| parts(game, seats)).sum();
    (60 * occasion.minutes as usize / lap + 1) * in_a_lap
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
fn phrases(&Dealer { code, pool, seats, choices, audience, .. }: &Dealer) -> Option<Vec<Phrase>> {
    let mut drawn = draw_phrases(code, phrases_needed(choices, seats), pool)?;
    if audience == Audience::Mixed {
        let mut usual = code.dice(Purpose::Lineup, 2).shuffled(packs::usual_mix());
        for phrase in drawn.iter_mut().skip(1).step_by(2) {
            *phrase = usual.pop()?;
        }
    }
    Some(drawn)
}

pub fn deal(dealer @ &Dealer { code, pool, seats, .. }: &Dealer) -> Option<Deal> {
    let games = lineup(dealer, &mut code.dice(Purpose::Lineup, 0));
    let drawn = phrases(dealer)?;
    let for_buzzers =
        games.iter().filter(|game| game.boards_in_a_match() > 1).map(|&game| parts(game, seats)).sum();
    let (mut for_buzzers, for_boards) = drawn.split_at_checked(for_buzzers)?;
    let others = code
        .dice(Purpose::Lineup, 1)
        .shuffled(pool.to_vec())
        .into_iter()
        .filter(|phrase| !drawn.contains(phrase));
    let candidates: Vec<Phrase> = for_boards.iter().cloned().chain(others).collect();
    let (mut boards, puzzles) = (boards_for_all(seats, &candidates).cycle(), parts(FINALE, seats));
    let all_puzzles = puzzles * games.iter().filter(|&&game| game == FINALE).count().max(1);
    let estimating = |part| RoundDeal { game: FINALE, deal: closest::deal_part(dealer, part, all_puzzles) };

    let (mut rounds, mut asked) = (Vec::new(), 0);
    for (place, game) in games.into_iter().enumerate() {
        let phrases = match game.boards_in_a_match() {
            0 => Vec::new(),
            1 => vec![boards.next()?],
            _ => for_buzzers.split_off(..parts(game, seats))?.to_vec(),
        };
        rounds.push(if game == FINALE {
            asked += puzzles;
            estimating(asked - puzzles..asked)
        } else {
            deal_round(game, place, &Dealer { phrases: &phrases, ..*dealer })?
        });
    }
    let spares = (asked..asked + DECIDING_ROUNDS).map(|place| estimating(place..place + 1)).collect();
    Some(Deal::Match { rounds: rounds.into(), spares, opener: code.dice(Purpose::Opener, 0).below(seats) })
}
