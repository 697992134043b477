//! Drives the whole app as a player would, without a terminal.

use std::path::Path;

use super::{DAY, next_move};
use crate::app::screens::leaderboards::Page;
use crate::app::screens::results::AfterGame;
use crate::app::{
    App, Asks, Command, Input, Key, Launch, MenuItem, Message, Moment, PlayView, Reply, Request, Screen,
    Slash, Wait,
};
use crate::config::Config;
use crate::games::{Dice, GameKind, Interval, Move};
use crate::records::statistics::Statistics;
use crate::records::{Record, Source, options};
use crate::runtime::{Runtime, Session};
use crate::store::Store;

/// The whole app with a fixed date, fixed luck and a clock that only the test moves.
pub struct Arcade {
    pub session: Session,
    pub now: Moment,
}

impl Arcade {
    pub fn new(folder: &Path, config: Config) -> Self {
        Self::with(Some(folder), config)
    }

    /// Nothing is kept.
    pub fn without_folder() -> Self {
        Self::with(None, super::defaults())
    }

    fn with(folder: Option<&Path>, config: Config) -> Self {
        let store = Store::new(folder.map(Into::into), || DAY);
        let mut runtime = Runtime::new(store, folder.map(|folder| folder.join("config.toml")), Dice::new(7));
        runtime.browsed = folder.unwrap_or(Path::new("assets/packs")).into();
        let mut session = Session::new(App::new(config, None), runtime);
        session.launch(Message::Launch(Launch::Menu)).unwrap();
        Self { session, now: Moment::ZERO }
    }

    pub fn app(&self) -> &App {
        &self.session.app
    }

    /// The game in play, or just over.
    pub fn record(&self) -> &Record {
        match &self.app().screen {
            Screen::Results(results) => &results.ending.record,
            other => other.play().expect("no game").record(),
        }
    }

    /// Random keys must not wander through the real folders.
    pub fn is_browsing(&self) -> bool {
        matches!(self.app().screen, Screen::Browser(_))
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
        let mut request = Request::with_players(game, super::players(players));
        if let Some(range) = range {
            request.given.push(&options::RANGE);
            request.setup.range = range;
        }
        if let Some(source) = phrases {
            request.choose_phrases(source);
        }
        self.send(Message::Launch(Launch::Game(request.into())))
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

    /// Types each answer, and presses Enter after it.
    pub fn enter(&mut self, answers: &[&str]) -> &mut Self {
        answers.iter().fold(self, |arcade, answer| arcade.keys(answer).press(Key::Enter))
    }

    /// Calls the letters, and waits for the tiles to turn.
    pub fn call(&mut self, letters: &str) -> &mut Self {
        self.keys(letters).wait(1_000)
    }

    pub fn paste(&mut self, text: &str) -> &mut Self {
        self.send(Message::Input(Input::Paste(text.into())))
    }

    /// A command of plain mode, such as `/drop Ann`.
    pub fn slash(&mut self, line: &str) -> &mut Self {
        self.send(Message::Input(Input::Slash(Slash::parse(line).unwrap())))
    }

    /// Leaves screen after screen, as far as the menu.
    pub fn home(&mut self) -> &mut Self {
        while !self.app().is_at_home() {
            self.press(Key::Esc);
        }
        self
    }

    /// Goes to the menu, and picks the item.
    pub fn choose(&mut self, item: MenuItem) -> &mut Self {
        self.home();
        if MenuItem::MORE_GAMES.contains(&item) {
            self.keys("4");
        }
        match item.digit() {
            Some(digit) => self.keys(&digit.to_string()),
            None => self.press(Key::Home).press(Key::Enter),
        }
    }

    /// Opens a page of Leaderboards, for the game that was played last.
    pub fn look_up(&mut self, page: Page) -> &mut Self {
        self.choose(MenuItem::Leaderboards).send(Message::Input(Input::Command(page.command())))
    }

    /// The pages of all who have played the game.
    pub fn players_of(&mut self, game: GameKind) -> Vec<Statistics> {
        let archive = self.session.runtime.store.history().archive(|_| true).unwrap().unwrap();
        archive.games[&game].players.clone()
    }

    /// Presses a button of the results.
    pub fn after_game(&mut self, button: AfterGame) -> &mut Self {
        let Screen::Results(results) = &self.app().screen else { panic!("no results") };
        let number = 1 + results.choices().iter().position(|&other| other == button).unwrap();
        self.keys(&number.to_string())
    }

    /// Opens the coach from the results, and steps through that many moves.
    pub fn coach(&mut self, moves: usize) -> &mut Self {
        self.after_game(AfterGame::Coach).keys(&"\n".repeat(moves))
    }

    pub fn wait(&mut self, milliseconds: u64) -> &mut Self {
        self.now += Moment::from_millis(milliseconds);
        self.send(Message::Tick)
    }

    /// Midnight passes, and no game is open.
    pub fn next_day(&mut self, folder: &Path) -> &mut Self {
        self.session.runtime.store = Store::new(Some(folder.into()), || DAY.tomorrow().unwrap());
        self
    }

    /// Opens a game as the runtime would after dealing or resuming it.
    pub fn open(&mut self, record: Record) -> &mut Self {
        self.send(Message::Reply(Reply::Opened(record.into())))
    }

    /// Plays the game on screen to its end, as a middling player would.
    pub fn finish(&mut self) -> &mut Self {
        self.play_while(|_| true).past_the_verdict().wait(5_000)
    }

    /// Goes on from a round's card, without trying the buzzers.
    pub fn past_the_card(&mut self) -> &mut Self {
        self.play_while(|play| play.wait == Wait::Card)
    }

    /// Goes on from the last move of a game, if that waits for Enter.
    pub fn past_the_verdict(&mut self) -> &mut Self {
        let Screen::Results(results) = &self.app().screen else { return self };
        if results.last_look.is_some() {
            self.send(Message::Input(Input::Command(Command::Confirm)));
        }
        self
    }

    pub fn play_while(&mut self, goes_on: impl Fn(&PlayView) -> bool) -> &mut Self {
        while let Some(play) = self.app().screen.play()
            && goes_on(&play.view())
        {
            let (shown, record) = (play.view(), play.record());
            let is_solving = matches!(shown.question().asks, Asks::Phrase | Asks::Word);
            let input = match (shown.wait, next_move(record, &record.replay().unwrap())) {
                _ if self.app().is_help_open
                    || self.app().dialog.is_some()
                    || shown.draft.follow_up.is_some() =>
                {
                    Input::Command(Command::Back)
                }
                (Wait::Buzzers, Some(Move::Buzz(seat))) if shown.buzzers.contains(&seat) => {
                    Input::Answer(shown.buzz_number(seat).to_string())
                }
                (Wait::Choice(_), _) => Input::Command(Command::Confirm),
                (Wait::Person(_), Some(mv)) => Input::Answer(match mv {
                    Move::Try(code) => code.to_string(),
                    Move::ShowAnswer => "/right".into(),
                    Move::AskForALetter => "/letter".into(),
                    Move::Guess(number) => number.to_string(),
                    Move::Take(end, count) => format!("{count} {end:?}"),
                    Move::Call(letter) => letter.to_string(),
                    Move::Spin(_) => "spin".into(),
                    Move::Buy(letter) => format!("buy {letter}"),
                    Move::Solve(text) | Move::Answer(text, _) if is_solving => text,
                    Move::Answer(text, _) => format!("solve {text}"),
                    _ => if is_solving { "0" } else { "pass" }.into(),
                }),
                _ => Input::Command(Command::Skip),
            };
            self.send(Message::Input(input));
        }
        self
    }
}

/// Mostly keys that mean something somewhere.
pub fn random_key(dice: &mut Dice) -> Key {
    use Key::*;
    const NAMED: [Key; 24] = [
        Enter, Enter, Enter, Enter, Enter, Enter, Esc, Tab, BackTab, Up, Down, Down, Left, Right, Right,
        Home, End, PageUp, PageDown, Backspace, Delete, F1, F2, F3,
    ];
    let chars: Vec<char> = "01234567891123etaoinsrhlcdCj -,é小ж🎈\u{301}\u{202e}".chars().collect();
    if dice.happens(0.5) { dice.pick(&NAMED).unwrap() } else { Char(dice.pick(&chars).unwrap()) }
}
