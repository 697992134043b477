//! Which rounds a party has, so that it lasts as long as was asked.
//! `cargo bench --bench balance -- party` shows what a change to these figures does.

use std::ops::RangeInclusive;

use crate::games::closest::about;
use crate::games::{Choices, Dice, GameKind, Player, hot};

/// Everyone acts at once in it, and anyone can win it. So it ends each lap, and the party, if it is played.
pub const FINALE: GameKind = GameKind::Closest;
const SECONDS_A_MOVE: i64 = 6;
/// A round's card and its standings.
const MOVES_BETWEEN_ROUNDS: usize = 2;
const PICTURES: RangeInclusive<usize> = 2..=6;
/// With more at the table, a board is solved by the time that each has called a letter.
const MOST_SEATS_AT_A_BOARD: usize = 3;

/// A round, before it is dealt.
#[derive(Clone, Copy)]
pub struct Slot {
    pub game: GameKind,
    /// Its boards, questions or laps.
    pub parts: usize,
}

impl Slot {
    /// A crowd takes longer over each picture, and needs more boards for most of it to win one.
    fn usual(game: GameKind, players: &[Player]) -> Self {
        let seats = players.len();
        let parts = match game {
            FINALE => 3 + usize::from(seats <= 4),
            GameKind::About => about::subjects(players).count(),
            GameKind::Hot => hot::laps(seats),
            GameKind::Tossup => (seats / 2 + 2).clamp(3, game.boards_in_a_match()),
            _ => 1,
        };
        Self { game, parts }
    }

    pub fn boards(self) -> usize {
        if self.game.boards_in_a_match() > 0 { self.parts } else { 0 }
    }

    fn seconds(self, seats: usize) -> i64 {
        let moves = self.game.info().party_moves;
        let a_part = moves.map_or(0, |moves| moves.for_the_table + moves.for_each_seat * seats);
        SECONDS_A_MOVE * (MOVES_BETWEEN_ROUNDS + a_part * self.parts) as i64
    }
}

/// Those of the chosen games that this table can play.
pub fn playable(choices: &Choices, players: &[Player]) -> Vec<GameKind> {
    let mut games = choices.party_games.all().to_vec();
    games.retain(|&game| game != GameKind::About || about::has_enough_people(players));
    games
}

/// It is built from the last round back, a lap of all the games at a time.
pub fn lineup(choices: &Choices, players: &[Player], dice: &mut Dice) -> Vec<Slot> {
    let (games, is_the_usual_mix) = (playable(choices, players), choices.party_games.is_the_usual_mix());
    let time = 60 * i64::from(choices.occasion.minutes);
    let (mut slots, mut left) = (Vec::<Slot>::new(), time);
    loop {
        let (before, mut is_full) = (slots.len(), false);
        let mut lap = dice.shuffled(games.clone());
        if before == 0 && is_the_usual_mix && players.len() <= MOST_SEATS_AT_A_BOARD {
            lap.push(GameKind::Phrase);
        }
        // About You can be the longest by far, and must not crowd the others out.
        lap.sort_by_key(|&game| (game != FINALE, game == GameKind::About));
        for game in lap {
            let slot = Slot::usual(game, players);
            let seconds = slot.seconds(players.len());
            // A game that was chosen must come up, however short the time.
            let is_due = before == 0 && (!is_the_usual_mix || slots.len() < 2);
            let fits = seconds <= left + (seconds / 2).min(time / 12);
            let is_a_change = games.len() == 1 || slots.last().is_none_or(|last| last.game != game);
            if is_due || (fits && is_a_change) {
                slots.push(slot);
                left -= seconds;
            }
            is_full |= !fits && game != GameKind::About;
        }
        if is_full || slots.len() == before {
            break;
        }
    }
    even_out(&mut slots, left, players.len());
    slots.reverse();
    slots
}

/// Adds pictures or takes them away, until the time that is `left` comes nearest to none.
fn even_out(slots: &mut [Slot], mut left: i64, seats: usize) {
    for _ in PICTURES {
        for slot in slots.iter_mut().filter(|slot| slot.game == FINALE) {
            let other = Slot { parts: if left > 0 { slot.parts + 1 } else { slot.parts - 1 }, ..*slot };
            let then_left = left + slot.seconds(seats) - other.seconds(seats);
            if PICTURES.contains(&other.parts) && then_left.abs() < left.abs() {
                (*slot, left) = (other, then_left);
            }
        }
    }
}

/// About as many as any lineup has. It is known before the dice are.
pub fn phrases_needed(choices: &Choices, players: &[Player]) -> usize {
    lineup(choices, players, &mut Dice::new(0)).into_iter().map(Slot::boards).sum()
}
