//! The rows whose values are chosen: with the arrows, in a dialog, or by name in plain mode.

use super::{Change, SetupForm, SetupRow};
use crate::app::screens::Attempt;
use crate::app::{Answer, Command, Context, Dialog, wording};
use crate::games::{GameKind, Level, Tier};
use crate::records::{GameOption, options};

impl SetupForm {
    pub(super) fn change(&mut self, row: SetupRow, change: Change, context: &mut Context) -> Attempt {
        match (row, change) {
            _ if row.marks_children(self.game()) => self.choose_children(change, context)?,
            (SetupRow::Option(option), _) => self.change_option(option, change, context)?,
            (SetupRow::Group, _) => self.choose_class(change, context.data)?,
            (SetupRow::Teams, _) => self.choose_teams(change, context.data)?,
            (SetupRow::Count, Change::Step(command)) => {
                self.set_seated(command.moved_within(self.seated - 1, self.seats.len()) + 1)
            }
            (SetupRow::Seat(seat), Change::Step(command)) => {
                let kinds = [None, Some(Level::Easy), Some(Level::Normal), Some(Level::Expert)];
                let computer = &mut self.seats[seat.0].computer;
                *computer = command.next_of(&kinds, computer);
            }
            (SetupRow::Peek, _) => self.is_peeking = !self.is_peeking,
            (SetupRow::Packs, _) => self.ask_for_a_list(context),
            _ => {}
        }
        Ok(())
    }

    /// Three options need more than their entry can know.
    fn change_option(
        &mut self,
        option: &'static GameOption,
        change: Change,
        context: &mut Context,
    ) -> Attempt {
        if option == &options::TIER {
            return self.choose_tier(change);
        }
        if option == &options::DAY {
            self.draft.day = change.of_day(self.draft.day, context.data.today)?;
            return Ok(());
        }
        match change {
            Change::Step(_) if option == &options::PARTY_GAMES => self.ask_for_games(context),
            Change::Step(command) => {
                option.value.step(&mut self.draft, if command == Command::Left { -1 } else { 1 })
            }
            Change::To(typed) => option.value.set(&mut self.draft, typed)?,
        }
        Ok(())
    }

    fn choose_tier(&mut self, change: Change) -> Attempt {
        let tiers: Vec<Tier> = Tier::all().collect();
        self.chosen_tier = Some(match change {
            Change::Step(command) => command.next_of(&tiers, &self.tier()),
            Change::To(typed) => *tiers
                .iter()
                .find(|tier| tier.to_string() == typed)
                .ok_or_else(|| wording::choose_from(tiers.len()))?,
        });
        Ok(())
    }

    fn ask_for_games(&self, context: &mut Context) {
        let tick = |game: GameKind| (game.title().into(), self.draft.choices.party_games.has(game));
        context.ask(Dialog::tick("Which games?", GameKind::in_a_match().map(tick).collect()));
    }

    pub(super) fn answered(&mut self, answer: &Answer, context: &mut Context) -> Attempt {
        match answer {
            Answer::Ticked(ticks) if self.focus == SetupRow::GAMES => {
                let ticked = GameKind::in_a_match().zip(ticks).filter(|(_, is_ticked)| **is_ticked);
                let games: Vec<GameKind> = ticked.map(|(game, _)| game).collect();
                self.draft.choices.party_games =
                    games.try_into().map_err(|_| "A party needs a game, so the games stay as they were.")?;
            }
            Answer::Ticked(ticks) if self.focus.marks_children(self.game()) => self.mark_children(ticks),
            _ => self.list_chosen(answer, context),
        }
        Ok(())
    }
}
