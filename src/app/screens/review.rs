//! The coach: a table of a finished game's moves, and then a summing-up. History's replay is the same screen.

use std::ops::Range;

use super::{Component, Go, Handled, Screen};
use crate::app::games::{self, Form, Left, Note};
use crate::app::speech::{Meaning, Prompt, Speech};
use crate::app::wording::{self, Section, labels};
use crate::app::{Binding, Command, Context, Data, Ending, GameSettings, Input, Key};
use crate::games::{Event, Seat, SeriesView};
use crate::records::{PastMove, Record};
use crate::strategy::judgement::Judgement;
use crate::text::joined;

pub const THE_LIE: &str = "That answer was the lie.";

pub const COACH: &str = "Coach";

#[derive(Clone, Debug)]
pub struct Review {
    pub ending: Ending,
    /// What each player's move did first.
    pub moves: Vec<Event>,
    /// The place of each move's round.
    rounds: Vec<usize>,
    /// The moves in the table. That is one round's, since a note may take a search of the word list.
    pub in_table: Range<usize>,
    /// One for each move in the table.
    pub notes: Vec<Note>,
    pub summing_up: Vec<(Seat, String)>,
    /// One past the last move is the summing-up.
    pub at: usize,
    /// The selected move.
    pub step: Option<PastMove>,
}

impl Review {
    pub(super) fn open(record: Record) -> Handled {
        let game = record.replay().ok_or(wording::DAMAGED_RECORD)?;
        let first_event =
            |mut past: PastMove| (past.events.swap_remove(0), past.before.series().rounds().place());
        let (moves, rounds) = past_moves(&record).map(first_event).unzip();
        let ending = Ending::new(record, game, None);
        let summing_up = games::series::of(&ending.game.series().series_view()).sum_up(&ending);
        let mut review =
            Self { ending, moves, rounds, in_table: 0..0, notes: Vec::new(), summing_up, at: 0, step: None };
        review.go_to(0);
        if !review.has_rounds() {
            review.add_the_means();
        }
        Ok(Go::Open(Screen::Review(review.into())))
    }

    pub fn has_rounds(&self) -> bool {
        self.rounds.last().is_some_and(|&last| last > 0)
    }

    fn add_the_means(&mut self) {
        for seat in self.ending.game.seats().all() {
            let own = self.moves.iter().zip(&self.notes).filter(|(event, _)| event.seat == Some(seat));
            if let Some(Form { skill, luck }) = Form::of(own.map(|(_, note)| note))
                && let Some((_, paragraph)) = self.summing_up.iter_mut().rfind(|(about, _)| *about == seat)
            {
                let luck = luck.map(|luck| format!(", and luck {luck}, where 50 is usual"));
                *paragraph += &format!(" Skill was {skill} of 100{}.", luck.unwrap_or_default());
            }
        }
    }

    /// The round of that move, in a game that has several.
    pub fn heading(past: &PastMove) -> Option<String> {
        let series = past.before.series();
        match series.series_view() {
            SeriesView::Single => None,
            SeriesView::Gauntlet(run) => Some(games::series::gauntlet::heading(&run)),
            SeriesView::Daily(_) | SeriesView::Match(_) => {
                Some(format!("Round {}: {}", series.rounds().place() + 1, past.before.current().kind.title()))
            }
        }
    }

    fn go_to(&mut self, at: usize) {
        let round = self.rounds.get(at).or(self.rounds.last()).copied().unwrap_or(0);
        let moves = self.rounds.partition_point(|&other| other < round)
            ..self.rounds.partition_point(|&other| other <= round);
        if moves != self.in_table {
            let of_the_round = past_moves(&self.ending.record).take(moves.end).skip(moves.start);
            self.notes = of_the_round.map(|past| Note::on(&past)).collect();
            self.in_table = moves;
        }
        self.at = at;
        self.step = past_moves(&self.ending.record).nth(at);
    }

    /// Where `←` and `→` stop: at the start of a round, or in a single game at the same player's moves.
    fn is_a_stop(&self, at: usize) -> bool {
        if self.has_rounds() {
            return at == 0 || self.rounds[at] != self.rounds[at - 1];
        }
        self.moves.get(self.at).is_none_or(|selected| selected.seat == self.moves[at].seat)
    }
}

fn past_moves(record: &Record) -> impl Iterator<Item = PastMove> {
    record.past_moves().filter(|past| !past.events.is_empty())
}

impl Component for Review {
    fn bindings(&self, _: &Data) -> Vec<Binding> {
        const ONWARD: &[(Key, Command)] = &[(Key::Enter, Command::Down), (Key::Char(' '), Command::Down)];
        const ENDS: &[(Key, Command)] = &[(Key::Home, Command::First), (Key::End, Command::Last)];
        let jump = match (self.has_rounds(), self.ending.is_alone()) {
            (true, _) => Binding::left_right("round"),
            (false, false) => Binding::left_right("same player"),
            // These keys then do what ↑ and ↓ do.
            (false, true) => Binding::unlisted(&[(Key::Left, Command::Left), (Key::Right, Command::Right)]),
        };
        vec![
            Binding::up_down("move"),
            Binding::PAGE,
            Binding::new("End", "summing-up", ENDS),
            jump,
            Binding::unlisted(ONWARD),
            Binding::HELP,
            Binding::escape("back"),
        ]
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Handled {
        let Input::Command(command) = input else { return Ok(Go::Stay) };
        let end = self.moves.len();
        self.go_to(match command {
            Command::Back => return Ok(Go::Back),
            Command::PageUp | Command::PageDown => {
                context.scroll(command);
                return Ok(Go::Stay);
            }
            Command::Left => (0..self.at).rfind(|&at| self.is_a_stop(at)).unwrap_or(self.at),
            Command::Right => (self.at + 1..end).find(|&at| self.is_a_stop(at)).unwrap_or(end),
            _ => command.moved_within(self.at, end + 1),
        });
        context.scroll(Command::First);
        Ok(Go::Stay)
    }

    fn speech(&self, _: &Data) -> Speech {
        let mut lines = Vec::new();
        for (number, step) in (1..).zip(past_moves(&self.ending.record)) {
            if !step.before.current().has_begun {
                lines.extend(Self::heading(&step));
            }
            let mut sentences: Vec<String> =
                step.events.iter().map(|event| games::read_out(event, &self.ending.players)).collect();
            if step.was_the_lie {
                sentences.push(THE_LIE.into());
            }
            sentences.extend(spoken(Note::on(&step)));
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
        [vec![(COACH, legend().join("\n"))], wording::help_on(GameSettings::of(&self.ending.record.setup))]
            .concat()
    }
}

fn spoken(Note { judgement, left, sentences }: Note) -> impl Iterator<Item = String> {
    let left = left.map(|Left { heading, list }| joined([heading].into_iter().chain(list), ": ") + ".");
    let figures = judgement.map(|Judgement { skill, luck, best, .. }| {
        let luck = luck.map(|luck| format!(", luck {luck}")).unwrap_or_default();
        format!("Skill {skill}{luck}. {}'s choice: {best}.", labels::expert())
    });
    left.into_iter().chain(figures).chain(sentences)
}

/// What the table's columns mean.
pub fn legend() -> [String; 4] {
    let expert = labels::expert();
    [
        "Left: the secrets that still fit, or the tiles still hidden.".into(),
        format!("Skill: 100 is as good as {expert}."),
        "Luck: 50 is usual.".into(),
        format!("{expert}: the expert's choice."),
    ]
}
