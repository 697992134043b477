//! The coach: a finished game move by move, then a summing-up. History's replay is the same screen.

use super::{Component, Go, Handled, Screen};
use crate::app::games::{self, Note};
use crate::app::speech::{Meaning, Prompt, Speech};
use crate::app::wording::{self, Section};
use crate::app::{Binding, Command, Context, Data, Ending, GameSettings, Input, Key};
use crate::games::{Event, GameKind, Seat, SeriesView};
use crate::records::{PastMove, Record};

pub const THE_LIE: &str = "That answer was the lie.";

pub const COACH: &str = "Coach";

#[derive(Clone, Debug)]
pub struct Review {
    pub ending: Ending,
    /// What each player's move did first.
    pub moves: Vec<Event>,
    /// The place of each move's round, in a coach that goes round by round.
    rounds: Option<Vec<usize>>,
    pub summing_up: Vec<(Seat, String)>,
    /// One past the last move is the summing-up.
    pub at: usize,
    /// The move in view, and its note, which may have taken a search of the word list.
    pub step: Option<(PastMove, Note)>,
}

impl Review {
    pub(super) fn open(record: Record) -> Handled {
        let game = record.replay().ok_or(wording::DAMAGED_RECORD)?;
        let first_event =
            |past: PastMove| Some((past.events.into_iter().next()?, past.before.series().rounds().place()));
        let (moves, rounds) = record.past_moves().filter_map(first_event).unzip();
        let rounds = (record.setup.game == GameKind::Gauntlet).then_some(rounds);
        let ending = Ending::new(record, game, None);
        let summing_up = games::series::of(&ending.game.series().series_view()).sum_up(&ending);
        let mut review = Self { ending, moves, rounds, summing_up, at: 0, step: None };
        review.go_to(0);
        Ok(Go::Open(Screen::Review(review.into())))
    }

    fn note_on(past: &PastMove) -> Note {
        past.events.first().and_then(|event| games::of(past.before.view()).coach(event)).unwrap_or_default()
    }

    pub fn heading(past: &PastMove) -> Option<String> {
        let SeriesView::Gauntlet(run) = past.before.series().series_view() else { return None };
        Some(games::series::gauntlet::heading(&run))
    }

    fn go_to(&mut self, at: usize) {
        self.at = at;
        self.step = self.ending.record.past_moves().nth(at).map(|step| {
            let note = Self::note_on(&step);
            (step, note)
        });
    }

    /// At the summing-up, the same keys scroll.
    fn steps_by_player(&self) -> bool {
        self.step.is_some()
    }
}

impl Component for Review {
    fn bindings(&self, _: &Data) -> Vec<Binding> {
        const ONWARD: &[(Key, Command)] = &[(Key::Enter, Command::Right), (Key::Char(' '), Command::Right)];
        const ENDS: &[(Key, Command)] = &[(Key::Home, Command::First), (Key::End, Command::Last)];
        let mut bindings = vec![
            Binding::left_right("step"),
            Binding::unlisted(ONWARD),
            Binding::new("End", "summing-up", ENDS),
        ];
        if self.steps_by_player() {
            let up_down = match (&self.rounds, self.ending.is_alone()) {
                (Some(_), _) => Binding::up_down("stage"),
                // Alone, these keys do what ← and → do.
                (None, true) => Binding::unlisted(Binding::LIST_KEYS),
                (None, false) => Binding::up_down("same player"),
            };
            bindings.extend([Binding::PAGE, up_down]);
        } else {
            bindings.push(Binding::SCROLL);
        }
        bindings.extend([Binding::HELP, Binding::escape("back")]);
        bindings
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Handled {
        let Input::Command(command) = input else { return Ok(Go::Stay) };
        let is_a_stop = |&at: &usize| match &self.rounds {
            Some(rounds) => at == 0 || rounds[at] != rounds[at - 1],
            None => self.moves[at].seat == self.moves[self.at].seat,
        };
        match command {
            Command::Back => return Ok(Go::Back),
            Command::Up if self.steps_by_player() => {
                self.go_to((0..self.at).rfind(is_a_stop).unwrap_or(self.at))
            }
            Command::Down if self.steps_by_player() => {
                self.go_to((self.at + 1..self.moves.len()).find(is_a_stop).unwrap_or(self.moves.len()));
            }
            Command::Up | Command::Down | Command::PageUp | Command::PageDown => {
                context.scroll(command);
                return Ok(Go::Stay);
            }
            _ => self.go_to(command.moved_within(self.at, self.moves.len() + 1)),
        }
        context.scroll(Command::First);
        Ok(Go::Stay)
    }

    fn speech(&self, _: &Data) -> Speech {
        let mut lines = Vec::new();
        for (number, step) in (1..).zip(self.ending.record.past_moves()) {
            if !step.before.current().has_begun {
                lines.extend(Self::heading(&step));
            }
            let mut sentences: Vec<String> =
                step.events.iter().map(|event| games::read_out(event, &self.ending.players)).collect();
            if step.was_the_lie {
                sentences.push(THE_LIE.into());
            }
            sentences.extend(Self::note_on(&step).sentences);
            lines.push(format!("Move {number}. {}", sentences.join("\n  ")));
        }
        lines.extend(self.summing_up.iter().map(|(_, paragraph)| paragraph.clone()));
        lines.push(wording::game_code(&self.ending.record.code));
        Speech { prompt: Prompt::Leave, ..Speech::titled(COACH, lines, "") }
    }

    fn read(&self, _: &str, _: &Data) -> Option<Meaning> {
        None
    }

    fn help(&self, _: &Data) -> Vec<Section> {
        wording::help_on(GameSettings::of(&self.ending.record.setup))
    }
}
