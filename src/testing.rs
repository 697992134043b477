//! What the unit tests share.

use std::collections::BTreeSet;
use std::path::Path;

use jiff::civil::{Date, date};
use proptest::test_runner::{Config as Cases, RngSeed};

use crate::app::{App, Key, Launch, Message, Moment};
use crate::config::{self, Config};
use crate::dice::Dice;
use crate::games::{Awaiting, Game, GameKind, Level, Move, Name, Player, Span, ranks};
use crate::phrases::Phrase;
use crate::records::leaderboard::BoardName;
use crate::records::{Code, GameId, Origin, Outcome, Record, Setup, Source, Standing, dealer};
use crate::runtime::{Runtime, Session};
use crate::store::Store;
use crate::strategy::{self, Choice};

pub const DAY: Date = date(2027, 3, 14);

/// Property tests try the same cases on every run.
pub fn seeded(cases: u32) -> Cases {
    Cases { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Cases::default() }
}

pub fn name(text: &str) -> Name {
    Name::new(text).unwrap()
}

pub fn phrase(text: &str) -> Phrase {
    Phrase::new(text, "").unwrap()
}

pub fn setup(game: GameKind, players: &[&str]) -> Setup {
    Setup::new(game, Player::seat_all(players).unwrap())
}

pub fn defaults() -> Config {
    config::parse("").unwrap().config
}

/// A ranked game that has not begun.
pub fn record_from(pool: &[Phrase], setup: Setup, code: &str) -> Record {
    let id = GameId::random(&mut Dice::new(crate::text::stable_hash(code)));
    let code = Code::new(code);
    Record {
        id,
        deal: dealer::deal(&setup, &code, pool).unwrap(),
        code,
        origin: Origin::Random,
        setup,
        moves: Vec::new(),
    }
}

pub fn record(setup: Setup, code: &str) -> Record {
    record_from(&[phrase("Tea for Two")], setup, code)
}

/// The move that a computer would make, or the dealer's.
pub fn next_move(record: &Record, game: &Game) -> Option<Move> {
    Some(match game.awaiting() {
        Awaiting::Nothing => return None,
        Awaiting::Next => Move::Next,
        Awaiting::Worth { last } => dealer::worth(record, last),
        Awaiting::Player(seat) => {
            let level = record.setup.players[seat.0].computer.unwrap_or(Level::Normal);
            match strategy::choose(game.view(), level, &mut record.computer_dice()).unwrap() {
                Choice::Move(mv) => mv,
                Choice::Spin => dealer::spin(record),
            }
        }
    })
}

pub fn played_out(mut record: Record) -> Record {
    let mut game = record.replay().unwrap();
    while let Some(mv) = next_move(&record, &game) {
        game = game.apply(&mv).unwrap().0;
        record.moves.push(mv);
        assert!(record.moves.len() < 10_000, "the game does not end");
    }
    record
}

pub fn outcome(id: usize, game: GameKind, scores: &[(&str, u32)]) -> Outcome {
    let ranks = ranks(&scores.iter().map(|&(_, score)| score).collect::<Vec<_>>(), game.better());
    Outcome {
        id: id.to_string().try_into().unwrap(),
        game,
        date: DAY,
        players: scores
            .iter()
            .zip(ranks)
            .map(|(&(player, score), rank)| Standing { name: name(player), rank, score })
            .collect(),
        board: Some(BoardName::default_of(game)),
        span: game.has_choice_of_range().then_some(Span::CLASSIC),
        first_try: None,
    }
}

pub type Transitions = BTreeSet<(String, String)>;

/// The arrows of the Mermaid chart under `heading`, between the ids of their states.
pub fn chart(document: &str, heading: &str) -> Transitions {
    let section = document.split_once(&format!("## {heading}\n")).expect(heading).1;
    let chart = section.split("```").nth(1).unwrap();
    let id = |node: &str| {
        node.rsplit('|').next().unwrap().trim().split(['[', '(', '{']).next().unwrap().to_owned()
    };
    let arrows = chart.lines().filter_map(|line| line.split_once("-->"));
    arrows.map(|(from, to)| (id(from), id(to))).collect()
}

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
        span: Option<Span>,
        phrases: Option<Source>,
    ) -> &mut Self {
        self.send(Message::Launch(Launch::Game {
            game,
            players: Player::seat_all(players).unwrap(),
            span,
            phrases,
        }))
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
        use crate::app::{Command, Input, Screen, screens::Wait};
        while let Screen::Play(play) = &self.app().screen {
            let input = match (play.wait(), next_move(&play.record, play.shown())) {
                _ if self.app().help.is_some() || play.can_cancel() => Input::Command(Command::Back),
                (Wait::Person(_), Some(Move::Guess(number))) => Input::Line(number.to_string()),
                (Wait::Person(_), Some(Move::Call(letter))) => Input::Line(letter.to_string()),
                (Wait::Person(_), Some(Move::Spin(_))) => Input::Line("spin".into()),
                (Wait::Person(_), Some(Move::Buy(letter))) => Input::Line(format!("buy {letter}")),
                (Wait::Person(_), Some(mv)) => {
                    let is_bonus = play.question() == crate::app::screens::Question::Solution;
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

#[test]
fn the_pure_layers_touch_no_terminal_file_clock_or_entropy() {
    const OUTSIDE: [&str; 12] = [
        "std::fs",
        "std::io",
        "std::env",
        "std::thread",
        "std::process",
        "Instant",
        "SystemTime",
        "::now()",
        "SysRng",
        "ratatui",
        "crossterm",
        "println!",
    ];
    const LAYERS: [&str; 11] = [
        "phrases", "games", "strategy", "records", "config", "app", "store", "runtime", "tui", "plain", "cli",
    ];
    fn sources(path: &Path) -> Vec<std::path::PathBuf> {
        match std::fs::read_dir(path) {
            Ok(entries) => entries.flat_map(|entry| sources(&entry.unwrap().path())).collect(),
            Err(_) => vec![path.into()],
        }
    }
    let pure = LAYERS.iter().position(|&layer| layer == "store").unwrap();
    for (depth, layer) in LAYERS[..pure].iter().enumerate() {
        let files = sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(layer));
        for file in
            files.iter().filter(|file| file.extension().unwrap() == "rs" && !file.ends_with("tests.rs"))
        {
            let source = std::fs::read_to_string(file).unwrap();
            let code = source.split("#[cfg(test)]\nmod tests {").next().unwrap();
            let higher = LAYERS[depth + 1..].iter().map(|layer| format!("crate::{layer}"));
            for forbidden in higher.chain(OUTSIDE.map(String::from)) {
                assert!(!code.contains(&forbidden), "{} uses {forbidden}", file.display());
            }
        }
    }
}
