//! The rows whose values are chosen: with the arrows, in a dialog, or by name in plain mode.

use super::{Change, SetupForm};
use crate::app::screens::Attempt;
use crate::app::wording::{self, labels};
use crate::app::{Answer, Context, Data, Dialog, Field, SetupRow, Topic};
use crate::config::Named;
use crate::games::plan::{self, MOST_ROUNDS, Preset};
use crate::games::{GameKind, Hue, Interval, Level, Points, Seat, Tier, occasion};
use crate::phrases::packs::PackInfo;
use crate::records::Source;

const USUAL_MINUTES: [Option<u32>; 7] = [None, Some(5), Some(10), Some(15), Some(20), Some(30), Some(45)];
const MOST_HEAD_START: i64 = 1_000_000;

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
            (SetupRow::Turns, _) => change.apply(&mut self.draft.plan.turns)?,
            (SetupRow::Preset, _) => self.change_preset(change, context)?,
            (SetupRow::Group | SetupRow::Absent | SetupRow::Teams | SetupRow::KeepGroup, _) => {
                self.change_class(row, change, context)?
            }
            (SetupRow::Count, Change::Step(command)) => {
                self.set_seated(command.moved_within(self.seated - 1, self.seats.len()) + 1)
            }
            (SetupRow::Seat(seat), Change::Step(command)) => {
                let kinds = [None, Some(Level::Easy), Some(Level::Normal), Some(Level::Expert)];
                let computer = &mut self.seats[seat.0].computer;
                *computer = command.next_of(&kinds, computer);
            }
            (SetupRow::Games, Change::Step(_)) => {
                let tick = |game: GameKind| (game.title().into(), self.draft.plan.games.contains(&game));
                context.ask(Dialog::tick(
                    Topic::Setup(row),
                    wording::TICK_GAMES,
                    GameKind::in_a_match().into_iter().map(tick).collect(),
                ));
            }
            (SetupRow::Games, Change::To(typed)) => {
                self.draft.plan.games = plan::parse_games(typed).map_err(wording::no_match_game)?
            }
            (SetupRow::Rounds, Change::Step(command)) => {
                let rounds =
                    self.plan().map(|plan| plan.rounds.unwrap_or(plan.fair_rounds(self.seated))).unwrap_or(1);
                self.rounds = Field::offering(command.moved_within(rounds - 1, MOST_ROUNDS) + 1);
            }
            (SetupRow::Peek, _) => self.is_peeking = !self.is_peeking,
            (SetupRow::Packs, _) => {
                let is_chosen =
                    |name| matches!(&self.draft.phrases, Source::Packs(names) if names.contains(name));
                let packs = self.packs(context.data).into_iter();
                let ticks = packs.map(|pack| (wording::words::pack(pack), is_chosen(&pack.name))).collect();
                context.ask(Dialog::tick(Topic::Setup(row), wording::TICK_PACKS, ticks));
            }
            (SetupRow::HeadStart | SetupRow::Colour, _) => {
                let players = self.players(self.seated).map_err(|(_, warning)| warning)?;
                if let Change::To(typed) = change
                    && !typed.is_empty()
                {
                    let (seat, value) = wording::host::player_and_rest(&players, typed)?;
                    return self.change_seat(row, seat, value);
                }
                let names = players.iter().map(|player| player.name.to_string()).collect();
                context.ask(Dialog::choose(Topic::Setup(row), self.label(row), names));
            }
            _ => {}
        }
        Ok(())
    }

    /// Whoever has words to learn wants their own lists first.
    fn packs<'a>(&self, data: &'a Data) -> Vec<&'a PackInfo> {
        let mut packs: Vec<&PackInfo> = data.packs.iter().collect();
        packs.sort_by_key(|pack| self.game().teaches() && pack.name.is_bundled());
        packs
    }

    /// A lesson offers a list of the user's own, if there is one.
    fn change_preset(&mut self, change: Change, context: &Context) -> Attempt {
        let mut preset = self.draft.plan.preset();
        change.apply(&mut preset)?;
        self.draft.plan = preset.plan();
        self.show_plan();
        let own = context.data.packs.iter().rfind(|pack| !pack.name.is_bundled());
        if let (Preset::Lesson, Source::AllBundled, Some(pack)) = (preset, &self.draft.phrases, own) {
            self.draft.phrases = Source::packs(vec![pack.name.clone()]);
        }
        Ok(())
    }

    fn change_seat(&mut self, row: SetupRow, seat: Seat, typed: &str) -> Attempt {
        if row == SetupRow::Colour {
            Change::To(typed).apply(self.seats[seat.0].colour.get_or_insert(Hue::of(seat)))?;
        } else {
            let allowed = Interval::new(0, MOST_HEAD_START).unwrap_or(Interval::CLASSIC);
            let points = wording::number(typed, allowed)?;
            self.seats[seat.0].head_start = (points > 0).then_some(points as Points);
        }
        Ok(())
    }

    pub(super) fn answered(&mut self, topic: Topic, answer: &Answer, context: &mut Context) -> Attempt {
        match (topic, answer) {
            (Topic::Setup(SetupRow::Packs), Answer::Ticked(ticks)) => {
                let ticked =
                    self.packs(context.data).into_iter().zip(ticks).filter(|(_, is_ticked)| **is_ticked);
                self.draft.phrases = Source::packs(ticked.map(|(pack, _)| pack.name.clone()).collect());
            }
            (Topic::Setup(SetupRow::Games), Answer::Ticked(ticks)) => {
                let ticked =
                    GameKind::in_a_match().into_iter().zip(ticks).filter(|(_, is_ticked)| **is_ticked);
                let games: Vec<GameKind> = ticked.map(|(game, _)| game).collect();
                if games.is_empty() {
                    return Err(wording::NO_GAME_TICKED.into());
                }
                // A list that was typed may have an order of its own.
                let old = &self.draft.plan.games;
                if !(games.iter().all(|game| old.contains(game))
                    && old.iter().all(|game| games.contains(game)))
                {
                    self.draft.plan.games = games;
                }
            }
            (Topic::Setup(SetupRow::Absent), Answer::Ticked(ticks)) => {
                self.mark_absent(ticks.clone(), context)
            }
            (Topic::Setup(row @ SetupRow::Colour), &Answer::Chosen(seat)) => {
                let names = Hue::NAMES.iter().map(|(_, name)| (*name).into()).collect();
                context.ask(Dialog::choose(Topic::SetupFor(row, Seat(seat)), self.label(row), names));
            }
            (Topic::Setup(row @ SetupRow::HeadStart), &Answer::Chosen(seat)) => {
                let offer = self.seats[seat].head_start.unwrap_or(0).to_string();
                let topic = Topic::SetupFor(row, Seat(seat));
                context.ask(Dialog::fill(topic, self.label(row), &[(labels::POINTS, &offer)]));
            }
            (Topic::Setup(row), _) => self.change(row, Change::To(answer.text(0)), context)?,
            (Topic::SetupFor(row, seat), &Answer::Chosen(hue)) => {
                self.change_seat(row, seat, Hue::NAMES[hue].1)?
            }
            (Topic::SetupFor(row, seat), _) => self.change_seat(row, seat, answer.text(0))?,
            _ => {}
        }
        Ok(())
    }
}
