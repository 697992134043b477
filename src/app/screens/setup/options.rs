//! The rows whose values are chosen: with the arrows, in a dialog, or by name in plain mode.

use super::{Change, SetupForm};
use crate::app::screens::Attempt;
use crate::app::{Answer, Context, Dialog, SetupRow, Topic, wording};
use crate::games::{GameKind, Interval, Level, Tier, occasion, plan};

const USUAL_MINUTES: [Option<u32>; 7] = [None, Some(5), Some(10), Some(15), Some(20), Some(30), Some(45)];

impl SetupForm {
    pub(super) fn change(&mut self, row: SetupRow, change: Change, context: &mut Context) -> Attempt {
        match (row, change) {
            (SetupRow::Clues, _) => change.apply(&mut self.draft.clues)?,
            (SetupRow::Pace, _) => change.apply(&mut self.draft.pace)?,
            (SetupRow::Difficulty, _) => change.apply(&mut self.draft.difficulty)?,
            (SetupRow::Review, _) => change.apply(&mut self.draft.teaching.words)?,
            (SetupRow::Direction, _) => change.apply(&mut self.draft.teaching.direction)?,
            (SetupRow::Minutes, Change::To(typed)) => {
                self.draft.teaching.minutes = wording::class::minutes(typed)?
            }
            (SetupRow::Minutes, Change::Step(command)) => {
                self.draft.teaching.minutes = command.next_of(&USUAL_MINUTES, &self.draft.teaching.minutes)
            }
            (SetupRow::Audience, _) => change.apply(&mut self.draft.occasion.audience)?,
            (SetupRow::Length, Change::Step(command)) => {
                self.draft.occasion.minutes =
                    command.next_of(&occasion::USUAL_MINUTES, &self.draft.occasion.minutes)
            }
            (SetupRow::Length, Change::To(typed)) => {
                let allowed = Interval::new(1, occasion::MOST_MINUTES.into()).unwrap_or(Interval::CLASSIC);
                self.draft.occasion.minutes = wording::number(typed, allowed)? as u32;
            }
            (SetupRow::Hard, _) => change.apply(&mut self.draft.guesses)?,
            (SetupRow::Tier, Change::Step(command)) => {
                self.chosen_tier = Some(command.next_of(&Tier::all().collect::<Vec<_>>(), &self.tier()))
            }
            (SetupRow::Tier, Change::To(typed)) => {
                let tier = Tier::all().find(|tier| tier.to_string() == typed);
                self.chosen_tier = Some(tier.ok_or_else(|| wording::choose_from(Tier::all().count()))?);
            }
            (SetupRow::Day, _) => self.draft.day = change.of_day(self.draft.day, context.data.today)?,
            (SetupRow::Order, _) => change.apply(&mut self.draft.plan.order)?,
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
            (SetupRow::Games, Change::Step(_)) => {
                let tick = |game: GameKind| (game.title().into(), self.draft.party_games.has(game));
                let ticks = GameKind::in_a_match().map(tick).collect();
                context.ask(Dialog::tick(Topic::Setup(row), wording::TICK_GAMES, ticks));
            }
            (SetupRow::Games, Change::To(typed)) => {
                self.choose_games(&plan::parse_games(typed).map_err(wording::no_match_game)?)?
            }
            (SetupRow::Peek, _) => self.is_peeking = !self.is_peeking,
            (SetupRow::Packs, _) => self.ask_for_a_list(context),
            _ => {}
        }
        Ok(())
    }

    fn choose_games(&mut self, games: &[GameKind]) -> Attempt {
        self.draft.party_games = games.to_vec().try_into().map_err(|_| wording::NO_GAME_TICKED)?;
        Ok(())
    }

    pub(super) fn answered(&mut self, topic: Topic, answer: &Answer, context: &mut Context) -> Attempt {
        match (topic, answer) {
            (Topic::Setup(SetupRow::Packs), _) => self.list_chosen(answer, context),
            (Topic::Setup(SetupRow::Games), Answer::Ticked(ticks)) => {
                let ticked = GameKind::in_a_match().zip(ticks).filter(|(_, is_ticked)| **is_ticked);
                self.choose_games(&ticked.map(|(game, _)| game).collect::<Vec<_>>())?
            }
            _ => {}
        }
        Ok(())
    }
}
