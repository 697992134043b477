//! What each game does with keys and typed lines, and everything that it says.
//!
//! A game's view implements [`Playable`], and [`of`] picks it. The screens and both front ends are
//! written against that trait, so they name no game.

pub mod board;
pub mod closest;
pub mod codebreaker;
pub mod cracking;
pub mod hot;
pub mod lesson;
mod note;
pub mod numbers;
pub mod phrase_board;
pub mod series;
mod told;
pub mod toss_up;
pub mod wheel_show;
pub mod word_code;

use std::time::Duration;

pub use note::{Form, Left, Note, mean};
pub use told::{Role, Told};

use series::SeriesFacts;

use crate::app::games::series::Narrator;
use crate::app::{Asks, Binding, Draft, Ending, GameSettings, Input, Moment, PlayView, Summary, Wait};
use crate::games::{Event, GameKind, Move, Order, Player, Seat, View, What};
use crate::records::Origin;
use crate::strategy::Choice;
use crate::text::count;

/// A game as people play it. It has only the public view, so it can give no secret away.
pub trait Playable {
    /// What the screens need to know about this position.
    fn facts(&self, _: &PlayView) -> Facts {
        Facts::default()
    }

    /// What the person to move is asked, and the keys that answer.
    fn question(&self, play: &PlayView) -> Question;

    /// Reads a key, a paste or a line of plain mode as moves. What is not a move yet goes into the draft.
    fn read(&self, input: Input, draft: &mut Draft, play: &PlayView, now: Moment) -> Intents;

    /// In sentences, all that the full screen shows.
    fn position(&self, play: &PlayView) -> Position;

    fn hint(&self) -> Option<String>;

    /// The coach's note on `event`, which came of a move in this position.
    fn coach(&self, event: &Event) -> Option<Note>;

    /// The coach's closing paragraphs, each with the player whom it is about.
    fn sum_up(&self, ending: &Ending) -> Vec<(Seat, String)>;

    fn results(&self, ending: &Ending) -> Summary;
}

/// A game fills in those that it has.
#[derive(Default)]
pub struct Facts {
    /// What follows the game's title, such as the number of the board.
    pub progress: String,
    /// What a wide window has in place of both.
    pub long_title: Option<String>,
    /// One for each seat, in a game that shows its players on cards.
    pub cards: Vec<Card>,
    /// The least that a new player needs, where the guide's words don't suit this table.
    pub short_directions: Option<&'static str>,
    /// How long the person to move may take.
    pub time_limit: Option<Duration>,
    /// How long a picture shows, in a position that starts with a look at one.
    pub time_to_look: Option<Duration>,
    /// How long something moves on screen, once a move has led to this position.
    pub animation: Option<Duration>,
    /// Whether the rules are to be told how long each board took.
    pub keeps_time: bool,
    /// Whether the other players must not see what is typed.
    pub hides_typing: bool,
    /// Whether the questions are for whoever runs the game, between boards too. Then no player is to move.
    pub asks_the_teacher: bool,
    /// Whether it reads lines that start with a slash.
    pub has_commands: bool,
    /// What is asked between boards, and the keys that work then besides Enter.
    pub pause_prompt: Option<String>,
    pub pause_keys: Vec<Binding>,
    /// Whether each of its keys matters more than the host's, where the key bar is short of room.
    pub needs_all_its_keys: bool,
}

pub fn of(view: View<'_>) -> &dyn Playable {
    match view {
        View::Numbers(view) => view,
        View::PhraseBoard(view) => view,
        View::WheelShow(view) => view,
        View::TossUp(view) => view,
        View::Codebreaker(view) => view,
        View::Lesson(view) => view,
        View::Closest(view) => view,
        View::Hot(view) => view,
        View::WordCode(view) => view,
    }
}

pub fn guide(settings: GameSettings) -> Guide {
    match settings.game {
        GameKind::Race => numbers::race_guide(settings.range),
        GameKind::Hilo => numbers::hilo_guide(settings.range),
        GameKind::Liar => numbers::liar_guide(settings.range),
        GameKind::Phrase => phrase_board::guide(settings),
        GameKind::Show => wheel_show::guide(settings.house),
        GameKind::Tossup => toss_up::guide(settings.house),
        GameKind::Codebreaker => codebreaker::guide(),
        GameKind::Lesson => lesson::guide(settings.answering),
        GameKind::Word => word_code::guide(),
        GameKind::Closest => closest::guide(),
        GameKind::About => closest::about_guide(),
        GameKind::Hot => hot::guide(),
        GameKind::Party => series::matches::party::guide(),
        GameKind::Daily => series::daily::guide(),
        GameKind::Match => series::matches::guide(),
        GameKind::Gauntlet => series::gauntlet::guide(settings.tier),
    }
}

impl PlayView<'_> {
    /// The game of the current round.
    pub fn playable(&self) -> &dyn Playable {
        of(self.view)
    }

    pub fn facts(&self) -> Facts {
        self.playable().facts(self)
    }

    pub fn narrator(&self) -> &dyn Narrator {
        series::of(&self.series)
    }

    pub fn series_facts(&self) -> SeriesFacts {
        self.narrator().facts(self)
    }

    /// The player whom the last move put in the lead.
    pub fn new_leader(&self) -> Option<Seat> {
        let SeriesFacts { leader, leader_before, .. } = self.series_facts();
        let is_news =
            self.previous.is_some() && leader != leader_before && !matches!(self.wait, Wait::Choice(_));
        // The lead changes hands with every tick.
        if is_news && !self.facts().asks_the_teacher { leader } else { None }
    }

    pub fn title(&self, is_short: bool) -> String {
        let Facts { progress, long_title, .. } = self.facts();
        let game =
            long_title.filter(|_| !is_short).unwrap_or_else(|| format!("{}{progress}", self.playing.title()));
        let title = match &self.rival {
            Some(rival) if is_short => rival.clone(),
            Some(rival) => format!("{game} · {rival}"),
            None => self.narrator().title(game, self, is_short),
        };
        if matches!(self.origin, Origin::Practice(_)) {
            format!("Practice: {}", title.replace(": ", ", "))
        } else {
            title
        }
    }

    pub fn directions(&self, is_short: bool) -> String {
        self.narrator().directions(self, is_short)
    }

    /// Those of the game that help explains.
    pub fn settings(&self) -> GameSettings {
        let game = if self.series_facts().round_number.is_some() { self.playing } else { self.settings.game };
        GameSettings { game, ..self.settings }
    }

    /// The last thing that happened, apart from what it cost or earned.
    pub fn latest_news(&self) -> Option<&Event> {
        self.news.iter().rfind(|event| tell(event, "").role == Role::News)
    }

    /// The last move of the round's own game, though a series may have had news of its own since.
    pub fn last_play(&self) -> Option<&Event> {
        self.news.iter().rfind(|event| event.seat.is_some() && tell(event, "").role == Role::News)
    }

    /// What the last move cost, in a word or two.
    pub fn cost(&self) -> Option<String> {
        let since = self.news.iter().rev().take_while(|event| event.seat.is_none());
        since
            .map(|event| tell(event, ""))
            .filter(|told| told.role == Role::Consequence)
            .find_map(|told| told.brief)
    }

    pub fn position(&self) -> Position {
        self.narrator().position(self)
    }

    pub fn question(&self) -> Question {
        self.playable().question(self)
    }
}

/// How to play a game.
pub struct Guide {
    /// The least that a new player needs, for a small window.
    pub short: &'static str,
    pub long: String,
    /// More paragraphs for the help, each with its heading.
    pub more: Vec<(&'static str, String)>,
    /// What plain mode adds as the game starts.
    pub tip: Option<&'static str>,
}

impl Guide {
    fn new(short: &'static str, long: String) -> Self {
        Self { short, long, more: Vec::new(), tip: None }
    }
}

pub struct Question {
    /// They follow the player's name.
    pub words: String,
    pub asks: Asks,
    /// The most important first.
    pub keys: Vec<Binding>,
}

/// What an input comes to. The error is a warning for the player.
pub type Intents = Result<Vec<Intent>, String>;

pub enum Intent {
    Make(Choice),
    Say(String),
}

fn no_hint() -> Intents {
    Ok(vec![Intent::Say("There are no hints in this game.".into())])
}

fn as_moves(moves: impl IntoIterator<Item = Move>) -> Intents {
    as_choices(moves.into_iter().map(Choice::Move))
}

fn as_choices(choices: impl IntoIterator<Item = Choice>) -> Intents {
    Ok(choices.into_iter().map(Intent::Make).collect())
}

/// Plain mode says it on request, and at the times that are set here.
#[derive(Default)]
pub struct Position {
    pub lines: Vec<String>,
    pub is_said_each_turn: bool,
    pub is_said_on_resuming: bool,
    /// How the whole series stands. That is also said after each round.
    pub standings: Vec<String>,
}

#[derive(Default)]
pub struct Card {
    pub figure: u32,
    /// What the figure counts, where that is not plain.
    pub unit: Option<Unit>,
    pub note: Option<String>,
    /// Whether it is ticked, in a game in which its digit does that.
    pub tick: Option<bool>,
}

impl Card {
    fn of_points(figure: u32) -> Self {
        Self { figure, unit: Some(["point", "points"]), ..Self::default() }
    }
}

/// Its words for one, and for any other number.
pub type Unit = [&'static str; 2];

/// `who` is the name of the event's player, or for an order that of the player whom it concerns.
pub fn tell(event: &Event, who: &str) -> Told {
    match &event.what {
        What::Board(event) => board::tell(event, who),
        What::Numbers(event) => numbers::tell(event, who),
        What::WheelShow(event) => wheel_show::tell(event, who),
        What::TossUp(event) => toss_up::tell(event, who),
        What::Codebreaker(event) => codebreaker::tell(event, who),
        What::Lesson(event) => lesson::tell(event, who),
        What::WordCode(event) => word_code::tell(event, who),
        What::Closest(event) => closest::tell(event, who),
        What::Hot(event) => hot::tell(event, who),
        What::Gauntlet(event) => series::gauntlet::tell(event),
        What::RoundOpened => Told::new("On to the next game.").with_role(Role::SaidOnly),
        What::Ordered(order, _) => Told::new(ordered(order, who)),
    }
}

fn told(event: &Event, players: &[Player]) -> Told {
    tell(event, event.subject().map_or("", |seat| players[seat.0].name.as_str()))
}

pub fn sentence(event: &Event, players: &[Player]) -> String {
    told(event, players).sentence
}

/// As plain mode says it.
pub fn read_out(event: &Event, players: &[Player]) -> String {
    let Told { sentence, read_out, .. } = told(event, players);
    read_out.unwrap_or(sentence)
}

/// `who` is the player whom it concerns.
fn ordered(order: &Order, who: &str) -> String {
    match order {
        Order::Skip => format!("The host passes {who}'s turn."),
        Order::Drop(_) => format!("{who} leaves."),
        Order::Return(_) => format!("{who} is back."),
        Order::Add { player, .. } => format!("{} joins.", player.name),
        Order::Join(_, name) => format!("{name} joins {who}."),
        Order::Excuse(..) => format!("The line-up of {who} changes."),
        Order::Rename(seat, new) => format!("Seat {} is now {new}.", seat.0 + 1),
        Order::Points(_, points @ 0..) => format!("The host awards {who} {}.", count(*points, "point")),
        Order::Points(_, points) => format!("The host takes {} from {who}.", count(-points, "point")),
        Order::Reveal => "It is given up.".into(),
        Order::End => "The game is ended early.".into(),
    }
}
