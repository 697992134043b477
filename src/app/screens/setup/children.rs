//! The Children row of a party, which marks seats.

use super::{Change, SetupForm};
use crate::app::screens::Attempt;
use crate::app::{Context, Dialog};
use crate::games::{Audience, Name, Player};
use crate::records::options;
use crate::text::quoted;

impl SetupForm {
    /// Each with the place of their seat.
    fn people(&self) -> Vec<(usize, Player)> {
        let players = self.players(self.seated).unwrap_or_default().into_iter().enumerate();
        players.filter(|(_, player)| player.computer.is_none()).collect()
    }

    pub(super) fn choose_children(&mut self, change: Change, context: &mut Context) -> Attempt {
        match change {
            Change::Step(_) if self.people().is_empty() => return Err("Seat a person first.".into()),
            Change::Step(_) => {
                let are_all = self.draft.choices.occasion.audience == Audience::Children;
                let tick = |(_, person): (_, Player)| (person.name.to_string(), are_all || person.is_child);
                context.ask(Dialog::tick("Who is a child?", self.people().into_iter().map(tick).collect()));
            }
            // Yes and no are for the whole table.
            Change::To(typed) if options::CHILDREN.value.set(&mut self.draft, typed).is_ok() => {
                self.seats.iter_mut().for_each(|seat| seat.is_child = false)
            }
            Change::To(typed) => self.mark_children(&self.named_in(typed)?),
        }
        Ok(())
    }

    /// A tick for each person.
    pub(super) fn mark_children(&mut self, ticks: &[bool]) {
        self.draft.choices.occasion.audience = Audience::GrownUps;
        for ((seat, _), &is_child) in self.people().into_iter().zip(ticks) {
            self.seats[seat].is_child = is_child;
        }
    }

    /// Reads `Mia, Otis`, `Mia and Otis` or `1 4` as a tick for each person.
    fn named_in(&self, typed: &str) -> Result<Vec<bool>, String> {
        let people = self.people();
        let place_of = |word: &str| {
            let name = Name::in_full(word).ok()?;
            let by_name = people.iter().position(|(_, person)| person.name.is_same(&name));
            by_name.or_else(|| people.iter().position(|(seat, _)| name.as_str().parse() == Ok(seat + 1)))
        };
        let mut ticks = vec![false; people.len()];
        for part in typed.split(',').flat_map(|part| part.split(" and ")) {
            let words = if place_of(part).is_some() { vec![part] } else { part.split_whitespace().collect() };
            for word in words {
                ticks[place_of(word)
                    .ok_or_else(|| format!("No person here is called {}.", quoted(word)))?] = true;
            }
        }
        Ok(ticks)
    }
}
