//! A game in play, as the front ends get it. It holds no secret, so none can show by mistake.

use std::time::Duration;

use super::{Command, Field, Input, Moment};
use crate::games::teaching::Answering;
use crate::games::wheel_show::Wedge;
use crate::games::{
    Audience, Event, GameKind, HouseRules, Interval, Level, Name, Player, ScorePer, Seat, SeriesView, Tier,
    View,
};
use crate::phrases::Letter;
use crate::records::{LeaderboardKey, Origin, Setup, TilePace};

/// Tiles flip and gains count up for this long.
pub const FLIP_TIME: Duration = Duration::from_millis(450);
/// The wheel rests on its wedge for the last part of this.
pub const SPIN_TIME: Duration = Duration::from_millis(2200);

/// What the screen is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wait {
    Person(Seat),
    Computer(Level),
    Spin(Wedge),
    /// Enter, for the next board or round.
    Next,
    /// A buzz, while the tiles turn.
    Buzzers,
    /// A match has ended in a tie for first.
    Decider,
    /// A choice that is offered between rounds. The number says which one Enter takes.
    Choice(usize),
    /// Enter, once everyone has read the round's rule.
    Card,
    /// The end of the few seconds for which a picture shows.
    Look,
    /// Enter, once the move that ended a round has been seen.
    Verdict,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Pause {
    Card {
        /// Those who have tried their buzzer.
        lit: Vec<Seat>,
        is_warned: bool,
    },
    Look(Duration),
    Verdict,
}

/// The kind of answer that is asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Asks {
    /// In a field this wide.
    Digits {
        width: u16,
    },
    Letter,
    Word,
    Phrase,
    /// A button or a buzzer.
    Press,
}

/// How far a person has come in saying what they want.
#[derive(Clone, Debug, Default)]
pub struct Draft {
    pub field: Field,
    /// The keys that the field's text was read from, while some of them may be another player's.
    pub strokes: Vec<Stroke>,
    /// Whether an answer was begun, even if it has been rubbed out since.
    pub has_typed: bool,
    /// The place of the button or the card that the arrows have moved to.
    pub button: Option<usize>,
    /// What the button that was pressed asks for next. Esc takes that back.
    pub follow_up: Option<Asks>,
    /// The letter of the alphabet on screen that Enter calls.
    pub letter: Option<Letter>,
    /// The digit on screen that Space marks. It is the only field that is kept after a move.
    pub digit: Option<u8>,
}

#[derive(Clone, Copy, Debug)]
pub struct Stroke {
    pub key: char,
    /// Since the last move.
    pub after: Duration,
    pub is_in_doubt: bool,
}

impl Draft {
    /// Edits the field, and gives its text once that is entered.
    pub fn type_line(&mut self, input: Input) -> Option<String> {
        match input {
            Input::Answer(line) => return Some(line),
            Input::Command(Command::Confirm) => {
                // A refused entry stays in the field, to be mended or typed over.
                self.field.offer();
                return Some(self.field.text().into());
            }
            Input::Typed(key) => self.field.press(key),
            Input::Paste(text) => self.field.paste(&text),
            _ => {}
        }
        None
    }

    pub fn clear(&mut self) {
        *self = Self { digit: self.digit, ..Self::default() };
    }
}

/// What the directions depend on.
#[derive(Clone, Copy)]
pub struct GameSettings {
    pub game: GameKind,
    pub range: Interval,
    pub score_per: ScorePer,
    pub house: HouseRules,
    pub tier: Tier,
    pub answering: Answering,
    pub audience: Audience,
}

impl GameSettings {
    pub fn standard(game: GameKind, score_per: ScorePer) -> Self {
        Self {
            game,
            range: Interval::CLASSIC,
            score_per,
            house: HouseRules::default(),
            tier: Tier::FIRST,
            answering: Answering::InTurn,
            audience: Audience::GrownUps,
        }
    }

    pub fn of(setup: &Setup) -> Self {
        Self {
            game: setup.game,
            range: setup.range,
            score_per: setup.score_per,
            house: setup.house_rules(),
            tier: setup.choices.tier,
            answering: setup.choices.teaching.answering,
            audience: setup.audience(),
        }
    }
}

pub struct PlayView<'a> {
    pub settings: GameSettings,
    /// A lesson's class, list and direction, as far as it has them.
    pub subject: &'a [String],
    /// The game of the current round.
    pub playing: GameKind,
    pub players: &'a [Player],
    pub leaderboard: LeaderboardKey,
    pub series: SeriesView,
    pub origin: Origin,
    /// How far a rival has come who solves the same secret apart.
    pub rival: Option<String>,
    /// The buzzer key of each badge. Plain mode has none.
    pub buzz_keys: &'a [char],
    /// The people who may buzz now.
    pub buzzers: Vec<Seat>,
    pub view: View<'a>,
    /// The view before the last move, which was made at `moved_at`.
    pub previous: Option<View<'a>>,
    pub moved_at: Moment,
    /// The latest events on this board, oldest first.
    pub news: &'a [Event],
    pub wait: Wait,
    pub pause: Option<&'a Pause>,
    /// When the time to answer or to look runs out.
    pub deadline: Option<Moment>,
    pub draft: &'a Draft,
    pub pace: TilePace,
    pub is_plain: bool,
}

impl PlayView<'_> {
    pub fn name(&self, seat: Seat) -> &Name {
        &self.players[seat.0].name
    }

    /// Those who play the current round.
    pub fn seats(&self) -> impl Iterator<Item = Seat> {
        self.view.seats().present()
    }

    pub fn is_a_person(&self, seat: Seat) -> bool {
        self.players.get(seat.0).is_some_and(|player| player.computer.is_none())
    }

    /// Whether a person has to answer. Plain mode skips every other wait.
    pub fn asks_a_person(&self) -> bool {
        match self.wait {
            Wait::Person(_) => true,
            Wait::Choice(_) => self.is_a_person(Seat(0)),
            Wait::Buzzers => !self.buzzers.is_empty(),
            Wait::Decider => self.players.iter().any(|player| player.computer.is_none()),
            Wait::Next => self.settings.answering == Answering::Everyone,
            Wait::Computer(_) | Wait::Spin(_) | Wait::Card | Wait::Look | Wait::Verdict => false,
        }
    }

    /// What a player types to buzz in plain mode.
    pub fn buzz_number(&self, seat: Seat) -> usize {
        Player::badges(self.players)[seat.0].0.saturating_add(1)
    }

    /// Only a person has one.
    pub fn buzz_key(&self, seat: Seat) -> Option<char> {
        self.buzz_keys.get(self.buzz_number(seat) - 1).copied().filter(|_| self.is_a_person(seat))
    }

    /// The key of someone who is locked out does nothing, so that it can't disturb the others.
    pub fn buzzer_of(&self, key: char) -> Option<Seat> {
        let is_theirs = |seat: &Seat| {
            key.to_lowercase().eq(self.buzz_key(*seat)) || (key == ' ' && self.buzzers.len() == 1)
        };
        self.buzzers.iter().copied().find(is_theirs)
    }

    /// The people who have yet to try their buzzer, while a rule card shows.
    pub fn dark_buzzers(&self) -> impl Iterator<Item = Seat> {
        self.buzzers
            .iter()
            .copied()
            .filter(|seat| matches!(self.pause, Some(Pause::Card { lit, .. }) if !lit.contains(seat)))
    }

    pub fn seconds_left(&self, now: Moment) -> Option<u32> {
        Some(self.deadline?.saturating_sub(now).as_secs_f64().ceil() as u32)
    }

    /// Whether nobody has moved yet in this game, or in this round of a series.
    pub fn is_at_start(&self) -> bool {
        self.news.is_empty()
    }
}
