//! Computer players of Hot Number.

use crate::games::hot::HotView;
use crate::games::{Dice, End, Level, Move};
use crate::strategy::{Choice, Strategy};

impl Strategy for HotView {
    fn choose(&self, level: Level, dice: &mut Dice) -> Option<Choice> {
        let (seat, left) = (self.seats.turn(), self.hand.left().size());
        let own = i64::from(self.scores[seat.0]);
        // On average a take of n leaves (own + n) × (left − n) / left points, and that is most at this n.
        let best = (left - own) / 2;
        let count = match level {
            Level::Easy => (left as f64 * dice.fraction() / 2.0) as i64,
            Level::Normal => (best as f64 * (0.4 + 0.8 * dice.fraction())) as i64,
            Level::Expert if self.lap < self.laps => best,
            // The last turn is for first place, however risky or safe that makes it.
            Level::Expert => {
                let rivals = self.seats.present().filter(|&other| other != seat);
                let needed = rivals.map(|other| i64::from(self.scores[other.0])).max().unwrap_or(0) + 1 - own;
                if needed < left { needed } else { best }
            }
        };
        let end = dice.pick(&[End::Low, End::High])?;
        Some(Choice::Move(Move::Take(end, count.max(1))))
    }
}
