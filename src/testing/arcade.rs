//! Drives the whole app as a player would, without a terminal.

use std::path::Path;

use super::{DAY, next_move};
use crate::app::screens::{Question, Wait};
use crate::app::{App, Command, Input, Key, Launch, Message, Moment, Screen};
use crate::config::Config;
use crate::dice::Dice;
use crate::games::{GameKind, Interval, Move};
use crate::records::{Record, Source};
use crate::runtime::{Runtime, Session};
use crate::store::Store;

/// The whole app with a fixed date, fixed luck and a clock that only the test moves.
pub struct Arcade {
    pub session: Session,
    pub now: Moment,
}

impl Arcade {
    /// With an empty `folder`, nothing is kept.
    pub fn new(folder: &Path, config: Config) -> Self {
        let config_path =
            if folder.as_os_str().is_empty() { folder.into() } else { folder.join("config.toml") };
        let runtime = Runtime::new(Store::new(folder.into(), || DAY), config_path, Dice::new(7));
        let mut session = Session::new(App::new(config, None), runtime);
        session.launch(Message::Launch(Launch::Menu)).unwrap();
        Self { session, now: Moment::ZERO }
    }

    pub fn app(&self) -> &App {
        &self.session.app
    }

    pub fn send(&mut self, message: Message) -> &mut Self {
        self.session.send(message, self.now);
        self
    }

    pub fn launch(
        &mut self,
        game: GameKind,
        players: &[&str],
        range: Option<Interval>,
        phrases: Option<Source>,
    ) -> &mut Self {
        self.send(Message::Launch(Launch::Game { game, players: super::players(players), range, phrases }))
    }

    pub fn press(&mut self, key: Key) -> &mut Self {
        self.send(Message::Key(key))
    }

    /// `\n` is Enter, `\t` Tab and `\x1b` Esc.
    pub fn keys(&mut self, keys: &str) -> &mut Self {
        for c in keys.chars() {
            self.press(match c {
                '\n' => Key::Enter,
                '\t' => Key::Tab,
                '\x1b' => Key::Esc,
                other => Key::Char(other),
            });
        }
        self
    }

    pub fn wait(&mut self, milliseconds: u64) -> &mut Self {
        self.now += Moment::from_millis(milliseconds);
        self.send(Message::Tick)
    }

    /// Opens a game as the runtime would after dealing or resuming it.
    pub fn open(&mut self, record: Record) -> &mut Self {
        self.send(Message::Opened(record.into()))
    }

    /// Plays the game on screen to its end, as a middling player would, one line a move.
    pub fn finish(&mut self) -> &mut Self {
        while let Screen::Play(play) = &self.app().screen {
            let input = match (play.wait(), next_move(&play.record, play.shown())) {
                _ if self.app().help.is_some() || play.can_cancel() => Input::Command(Command::Back),
                (Wait::Person(_), Some(Move::Guess(number))) => Input::Line(number.to_string()),
                (Wait::Person(_), Some(Move::Call(letter))) => Input::Line(letter.to_string()),
                (Wait::Person(_), Some(Move::Spin(_))) => Input::Line("spin".into()),
                (Wait::Person(_), Some(Move::Buy(letter))) => Input::Line(format!("buy {letter}")),
                (Wait::Person(_), Some(mv)) => {
                    let is_bonus = play.question() == Question::Solution;
                    Input::Line(match (mv, is_bonus) {
                        (Move::Solve(text), true) => text,
                        (Move::Solve(text), false) => format!("solve {text}"),
                        (_, true) => "0".into(),
                        (_, false) => "pass".into(),
                    })
                }
                _ => Input::Command(Command::Skip),
            };
            self.send(Message::Input(input));
        }
        self.wait(5_000)
    }
}

/// Mostly keys that mean something somewhere.
pub fn random_key(dice: &mut Dice) -> Key {
    use Key::*;
    const NAMED: [Key; 23] = [
        Enter, Enter, Enter, Enter, Enter, Enter, Esc, Tab, BackTab, Up, Down, Down, Left, Right, Right,
        Home, End, PageUp, PageDown, Backspace, Delete, F1, F2,
    ];
    let chars: Vec<char> = "01234567891123etaoinsrhlcdCj -,é小ж🎈\u{301}\u{202e}".chars().collect();
    if dice.happens(0.5) { dice.pick(&NAMED).unwrap() } else { Char(dice.pick(&chars).unwrap()) }
}
