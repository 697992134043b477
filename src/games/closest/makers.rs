//! How each kind of puzzle is made up.

use strum::VariantArray;

use super::puzzle::{
    GARDEN, HOUR, POND, Picture, Pour, Puzzle, SEA, SKY, STREET, Shape, Spot, Sum, WINDOWS_ACROSS,
};
use crate::games::{Audience, Dice};

pub const HARDEST: usize = 5;

/// Makes a puzzle of one kind, at a hardness from 0 to [`HARDEST`].
pub type Maker = fn(usize, &mut Dice) -> (Picture, Sum);

pub const MAKERS: [Maker; 10] = [stars, filled, flag, snake, fish, windows, cards, timer, island, tower];

pub fn make(maker: Maker, hardness: usize, audience: Audience, dice: &mut Dice) -> Puzzle {
    let (hardness, seconds) = match audience {
        Audience::GrownUps => (hardness, 5 - hardness / 2),
        Audience::Mixed => (hardness / 2, 5),
        Audience::Children => (hardness / 3, 5),
    };
    let (picture, sum) = maker(hardness, dice);
    Puzzle { picture, sum, seconds: seconds as u8 }
}

fn stars(hardness: usize, dice: &mut Dice) -> (Picture, Sum) {
    let count = between(16 + 8 * hardness, 36 + 16 * hardness, dice);
    (Picture::Stars(dice.shuffled(spots(SKY))[..count].into()), quotient(count, hardness, dice))
}

fn filled(hardness: usize, dice: &mut Dice) -> (Picture, Sum) {
    let shape = Shape::VARIANTS[dice.below(Shape::VARIANTS.len())];
    let (pour, percent) = (Pour::VARIANTS[hardness / 2], between(8, 92, dice) as u8);
    // With a whole of over 100, the rounded part still comes to the same percent.
    let whole = 100 + 20 * between(3, 7 + 7 * hardness, dice) as i64;
    let part = (i64::from(percent) * whole + 50) / 100;
    (Picture::Filled { shape, pour, percent }, Sum::Percent { part, whole })
}

fn flag(hardness: usize, dice: &mut Dice) -> (Picture, Sum) {
    let top: usize = [50, 100, 200, 600, 1_500, 4_000][hardness];
    let factor = between(top.isqrt() / 2, top.isqrt(), dice);
    let other = between(top / 8 / factor + 1, top * 15 / 16 / factor, dice);
    let picture = Picture::Flag { at: (factor * other) as u16, top: top as u16 };
    (picture, Sum::Product(factor as i64, other as i64))
}

fn snake(hardness: usize, dice: &mut Dice) -> (Picture, Sum) {
    let path = winding_path(between(18 + 5 * hardness, 38 + 7 * hardness, dice), dice);
    let sum = total(path.len(), hardness, dice);
    (Picture::Snake(path), sum)
}

fn fish(hardness: usize, dice: &mut Dice) -> (Picture, Sum) {
    let all = between(26 + 5 * hardness, 32 + 5 * hardness, dice);
    let (count, pond) = (between(all / 4, all * 3 / 4, dice), dice.shuffled(spots(POND)));
    (
        Picture::Fish { left: pond[..count].into(), right: pond[count..all].into() },
        difference(count, hardness, dice),
    )
}

fn windows(hardness: usize, dice: &mut Dice) -> (Picture, Sum) {
    let floors = std::array::from_fn(|_| between(3 + hardness / 2, STREET.1.into(), dice) as u8);
    let mut lit = dice.shuffled(spots(STREET));
    lit.retain(|&Spot(x, floor)| floor < floors[usize::from(x / WINDOWS_ACROSS)]);
    lit.truncate(between(lit.len() / 4, lit.len() * 3 / 4, dice));
    let sum = quotient(lit.len(), hardness, dice);
    (Picture::Windows { floors, lit }, sum)
}

fn cards(hardness: usize, dice: &mut Dice) -> (Picture, Sum) {
    let cards: Vec<u8> = (0..6 + 3 * hardness / 2).map(|_| between(1, 9, dice) as u8).collect();
    let sum = Sum::Total(cards.iter().copied().map(i64::from).collect());
    (Picture::Cards(cards), sum)
}

fn timer(hardness: usize, dice: &mut Dice) -> (Picture, Sum) {
    let minutes = between(3, usize::from(HOUR) - 3, dice);
    (Picture::Timer(minutes as u8), difference(minutes, hardness, dice))
}

/// It grows from the middle of the sea, a square at a time.
fn island(hardness: usize, dice: &mut Dice) -> (Picture, Sum) {
    let size = between(14 + 4 * hardness, 38 + 7 * hardness, dice);
    let mut land = vec![Spot(SEA.0 / 2, SEA.1 / 2)];
    while land.len() < size {
        let shore = land.iter().flat_map(|&spot| neighbours(spot, SEA)).filter(|spot| !land.contains(spot));
        land.extend(dice.pick(&shore.collect::<Vec<_>>()));
    }
    (Picture::Island(land), total(size, hardness, dice))
}

fn tower(hardness: usize, dice: &mut Dice) -> (Picture, Sum) {
    let height = between(22 + 3 * hardness, 55 + 3 * hardness, dice);
    (Picture::Tower(height as u8), quotient(height, hardness, dice))
}

fn quotient(answer: usize, hardness: usize, dice: &mut Dice) -> Sum {
    let divisor = between(3 + 5 * hardness, 4 + 8 * hardness, dice);
    Sum::Quotient((answer * divisor) as i64, divisor as i64)
}

fn difference(answer: usize, hardness: usize, dice: &mut Dice) -> Sum {
    let less = between(40 + 100 * hardness, 90 + 200 * hardness, dice);
    Sum::Difference((answer + less) as i64, less as i64)
}

fn total(answer: usize, hardness: usize, dice: &mut Dice) -> Sum {
    let mut cuts = dice.shuffled((1..answer as i64).collect());
    cuts.truncate(3 + hardness);
    cuts.extend([0, answer as i64]);
    cuts.sort();
    Sum::Total(cuts.windows(2).map(|ends| ends[1] - ends[0]).collect())
}

fn between(least: usize, most: usize, dice: &mut Dice) -> usize {
    least + dice.below(most + 1 - least)
}

fn spots(grid: Spot) -> Vec<Spot> {
    (0..grid.0).flat_map(|x| (0..grid.1).map(move |y| Spot(x, y))).collect()
}

fn neighbours(Spot(x, y): Spot, grid: Spot) -> impl Iterator<Item = Spot> {
    let steps = [Spot(x + 1, y), Spot(x.wrapping_sub(1), y), Spot(x, y + 1), Spot(x, y.wrapping_sub(1))];
    steps.into_iter().filter(move |step| step.0 < grid.0 && step.1 < grid.1)
}

/// A walk that backs out of dead ends. If it runs out of room, the longest that it got is kept.
fn winding_path(length: usize, dice: &mut Dice) -> Vec<Spot> {
    let mut path = vec![Spot(0, dice.below(GARDEN.1.into()) as u8)];
    let (mut visited, mut longest) = (path.clone(), path.clone());
    while longest.len() < length
        && let Some(&head) = path.last()
    {
        let steps: Vec<Spot> = neighbours(head, GARDEN).filter(|step| !visited.contains(step)).collect();
        match dice.pick(&steps) {
            Some(step) => {
                visited.push(step);
                path.push(step);
            }
            None => _ = path.pop(),
        }
        if path.len() > longest.len() {
            longest.clone_from(&path);
        }
    }
    longest
}
