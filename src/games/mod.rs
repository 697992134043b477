//! The rules, as pure reducers: [`Game::apply`] takes a move, and gives a new game and what happened,
//! or a refusal.
//!
//! Chance is an input. What is dealt before play comes in as a [`Deal`], and what is drawn during
//! play comes in as a [`Move`]. Each game keeps its secrets apart from its public [`View`], which
//! is all that screens, hints and computer players ever get.

pub mod board;
pub mod closest;
pub mod codebreaker;
pub mod cracking;
mod deal;
pub mod dealing;
mod dice;
mod game_code;
pub mod hot;
mod house_rules;
mod interval;
mod judge;
mod kind;
pub mod lesson;
mod measure;
mod moves;
pub mod numbers;
pub mod occasion;
mod options;
pub mod phrase_board;
pub mod plan;
mod player;
mod seats;
pub mod series;
pub mod teaching;
#[cfg(test)]
mod tests;
mod tier;
pub mod toss_up;
pub mod wheel_show;
pub mod word_code;

use board::Board;
use closest::{Closest, ClosestEvent, ClosestView, Stock};
use codebreaker::{Codebreaker, CodebreakerView};
pub use deal::{Deal, RoundDeal, ScorePer, StageDeal, StageOption, Undealt};
pub use dealing::Dealer;
pub use dice::Dice;
pub use game_code::{DayGame, GameCode, Purpose};
use hot::{Hot, HotEvent, HotView};
pub use house_rules::HouseRules;
pub use interval::{Interval, parse_number, read_count, read_number, read_secret};
pub use kind::{GameKind, Phrases};
use lesson::{Lesson, LessonEvent, LessonView};
pub use measure::{Better, Measure};
pub use moves::{Awaiting, End, Misfit, Move, Order, Refusal, Verdict};
use numbers::{Numbers, NumbersView};
pub use occasion::{Audience, Occasion, PartyGames};
pub use options::{Aid, Choices, ClueTiming, GuessRule, LetterValues, Rules, TurnRule, Twist, is_default};
use phrase_board::{PhraseBoard, PhraseBoardView};
pub use player::{BadName, Badge, Level, Name, Occupant, Player, Seat, Sitter};
pub use seats::Seats;
use series::daily::Daily;
use series::gauntlet::Gauntlet;
use series::matches::Match;
pub use series::{Game, SeriesView};
pub use tier::{Tier, TierRule};
use toss_up::{TossUp, TossUpView};
use wheel_show::{WheelShow, WheelShowView};
use word_code::{WordCode, WordCodeEvent, WordCodeView};

use crate::games::board::BoardEvent;
use crate::games::codebreaker::CodebreakerEvent;
use crate::games::numbers::NumbersEvent;
use crate::games::series::Rounds;
use crate::games::series::gauntlet::GauntletEvent;
use crate::games::toss_up::TossUpEvent;
use crate::games::wheel_show::WheelShowEvent;
use crate::phrases::Phrase;

pub type Points = u32;

/// What happened, or why the move was not made.
pub type Applied = Result<Vec<Event>, Refusal>;

/// What a game starts from, besides its deal.
#[derive(Clone, Debug, PartialEq)]
pub struct GameOptions {
    pub seats: Seats,
    pub clues: ClueTiming,
    pub house: HouseRules,
    /// In seat order, for a match.
    pub head_starts: Vec<Points>,
    pub values: LetterValues,
    pub twist: Option<Twist>,
    pub aids: Vec<Aid>,
    pub choices: Choices,
    /// In seat order. A seat that is no team has 0.
    pub team_sizes: Vec<usize>,
}

impl GameOptions {
    pub fn of(seats: Seats) -> Self {
        Self {
            team_sizes: vec![0; seats.count()],
            choices: Choices::default(),
            seats,
            clues: ClueTiming::Start,
            house: HouseRules::default(),
            head_starts: Vec::new(),
            values: LetterValues::Drawn,
            twist: None,
            aids: Vec::new(),
        }
    }
}

/// The rules of one game. Every list that it gives is in seat order.
pub trait Reducer {
    /// [`Game::apply`] calls this on a copy, which it throws away after a refusal.
    fn apply(&mut self, mv: &Move) -> Applied;

    /// Like [`Self::apply`], for an order of the host.
    fn obey(&mut self, order: &Order) -> Applied;

    fn awaiting(&self) -> Awaiting;

    fn view(&self) -> View<'_>;

    fn scores(&self) -> Vec<u32>;

    /// Whether a top 10 may list the scores. There is no default, since in a guessing game a quick
    /// loss has fewer guesses than a win.
    fn is_for_top_ten(&self) -> bool;

    fn ranks(&self) -> Vec<usize> {
        self.seats().ranks(self.scores())
    }

    /// Whether the player has found the secret, or scored anything.
    fn has_succeeded(&self, seat: Seat) -> bool {
        self.scores().get(seat.0).is_some_and(|&score| score > 0)
    }

    /// How far off a player was on the way, in a game where that can tell equal scores apart.
    fn distance(&self, _: Seat) -> u64 {
        0
    }

    /// Who plays. One round of a series may seat fewer, or a guest.
    fn seats(&self) -> &Seats {
        self.view().seats()
    }

    /// The phrases of a round so far, the one in play last. They are secrets, for looking back.
    fn phrases(&self) -> Vec<Phrase> {
        Vec::new()
    }

    fn is_over(&self) -> bool {
        self.awaiting() == Awaiting::Nothing
    }

    /// Those who rank first. If nobody has succeeded, there are none.
    fn winners(&self) -> Vec<Seat> {
        let (ranks, mut contenders) = (self.ranks(), self.seats().contenders());
        let is_won = contenders.any(|seat| self.has_succeeded(seat));
        self.seats().all().filter(|seat| is_won && ranks[seat.0] == 1).collect()
    }
}

/// Draws what a game starts with. `None` if it needs a phrase and there is none.
pub fn deal(game: GameKind, dealer: &Dealer) -> Option<Deal> {
    match game {
        GameKind::Race | GameKind::Hilo => Some(numbers::deal(dealer)),
        GameKind::Liar => Some(numbers::deal_liar(dealer)),
        GameKind::Phrase => phrase_board::deal(dealer),
        GameKind::Show => Some(wheel_show::deal(dealer)),
        GameKind::Tossup => Some(toss_up::deal(dealer)),
        GameKind::Codebreaker => codebreaker::deal(&mut dealer.code.dice(Purpose::Secret, 0)),
        GameKind::Lesson => lesson::deal(dealer),
        GameKind::Word => word_code::deal(dealer),
        GameKind::Closest => Some(closest::deal(dealer)),
        GameKind::About => Some(closest::deal_questions(dealer, 0)),
        GameKind::Hot => Some(hot::deal(dealer)),
        GameKind::Daily => series::daily::deal(dealer),
        GameKind::Party => series::matches::party::deal(dealer),
        GameKind::Match => series::matches::deal(dealer),
        GameKind::Gauntlet => series::gauntlet::deal(dealer),
    }
}

impl Game {
    /// `None` if the deal does not fit this game and table, as in a damaged save.
    pub fn new(kind: GameKind, deal: &Deal, options: &GameOptions) -> Option<Self> {
        if !deal.is_for(kind) {
            return None;
        }
        match deal {
            Deal::Daily(parts) => Daily::new(parts, options).map(Self::Daily),
            Deal::Match { rounds, spares, opener } => {
                Match::new(kind, rounds, spares, *opener, options).map(Self::Match)
            }
            Deal::Gauntlet(stages) => Gauntlet::new(stages, options).map(Self::Gauntlet),
            Deal::Numbers { .. }
            | Deal::Liar { .. }
            | Deal::Phrase { .. }
            | Deal::Show { .. }
            | Deal::TossUp(_)
            | Deal::Lesson(_)
            | Deal::Closest(_)
            | Deal::About { .. }
            | Deal::Hot { .. }
            | Deal::Word { .. }
            | Deal::Codebreaker(_) => {
                Rounds::start(&RoundDeal { game: kind, deal: deal.clone() }, options).map(Self::Single)
            }
        }
    }
}

/// One of the games that can be played by itself, or as a round of a series.
#[derive(Clone, Debug, PartialEq)]
enum SingleGame {
    Numbers(Numbers),
    PhraseBoard(PhraseBoard),
    WheelShow(WheelShow),
    TossUp(TossUp),
    Codebreaker(Codebreaker),
    Lesson(Lesson),
    Closest(Closest),
    Hot(Hot),
    WordCode(WordCode),
}

impl SingleGame {
    fn new(deal: &Deal, options: &GameOptions) -> Option<Self> {
        Some(match deal {
            Deal::Numbers { range, secrets } => Self::Numbers(Numbers::honest(*range, secrets, options)?),
            Deal::Liar { secret, lie } => Self::Numbers(Numbers::lying(*secret, *lie, options)?),
            Deal::Phrase { phrase, score_per } => {
                Self::PhraseBoard(PhraseBoard::new(phrase, *score_per, options))
            }
            Deal::Show { phrases, given } => Self::WheelShow(WheelShow::new(phrases, given, options)?),
            Deal::TossUp(boards) => Self::TossUp(TossUp::new(boards, options)?),
            Deal::Codebreaker(secret) => Self::Codebreaker(Codebreaker::new(*secret, options)),
            Deal::Lesson(cards) => Self::Lesson(Lesson::new(cards, options)?),
            Deal::Word { secret, own_words } => Self::WordCode(WordCode::new(secret, own_words, options)?),
            Deal::Closest(puzzles) => Self::Closest(Closest::new(Stock::Puzzles(puzzles.clone()), options)?),
            Deal::About { questions, lap } => Self::Closest(Closest::new(
                Stock::Questions { questions: questions.clone(), lap: *lap },
                options,
            )?),
            Deal::Hot { secrets, laps } => Self::Hot(Hot::new(secrets, *laps, options)?),
            Deal::Daily(_) | Deal::Match { .. } | Deal::Gauntlet(_) => return None,
        })
    }

    fn reducer(&self) -> &dyn Reducer {
        match self {
            Self::Numbers(game) => game,
            Self::PhraseBoard(game) => game,
            Self::WheelShow(game) => game,
            Self::TossUp(game) => game,
            Self::Codebreaker(game) => game,
            Self::Lesson(game) => game,
            Self::Closest(game) => game,
            Self::Hot(game) => game,
            Self::WordCode(game) => game,
        }
    }

    fn reducer_mut(&mut self) -> &mut dyn Reducer {
        match self {
            Self::Numbers(game) => game,
            Self::PhraseBoard(game) => game,
            Self::WheelShow(game) => game,
            Self::TossUp(game) => game,
            Self::Codebreaker(game) => game,
            Self::Lesson(game) => game,
            Self::Closest(game) => game,
            Self::Hot(game) => game,
            Self::WordCode(game) => game,
        }
    }
}

/// What a person at the table can see.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum View<'a> {
    Numbers(&'a NumbersView),
    PhraseBoard(&'a PhraseBoardView),
    WheelShow(&'a WheelShowView),
    TossUp(&'a TossUpView),
    Codebreaker(&'a CodebreakerView),
    Lesson(&'a LessonView),
    Closest(&'a ClosestView),
    Hot(&'a HotView),
    WordCode(&'a WordCodeView),
}

impl<'a> View<'a> {
    /// The seats, the board if there is one, and the points if the game has any.
    fn in_common(self) -> (&'a Seats, Option<&'a Board>, &'a [Points]) {
        match self {
            Self::Numbers(view) => (&view.seats, None, &[]),
            Self::PhraseBoard(view) => (&view.seats, Some(&view.board), &view.scores),
            Self::WheelShow(view) => (&view.seats, Some(&view.board), &view.banked),
            Self::TossUp(view) => (&view.seats, Some(&view.board), &view.scores),
            Self::Codebreaker(view) => (&view.seats, None, &[]),
            Self::Lesson(view) => (&view.seats, Some(&view.board), &view.scores),
            Self::WordCode(view) => (&view.seats, None, &[]),
            Self::Closest(view) => (&view.seats, None, &view.scores),
            Self::Hot(view) => (&view.seats, None, &view.scores),
        }
    }

    pub fn seats(self) -> &'a Seats {
        self.in_common().0
    }

    pub fn turn(self) -> Seat {
        self.seats().turn()
    }

    pub fn board(self) -> Option<&'a Board> {
        self.in_common().1
    }

    /// The points that each player can no longer lose.
    pub fn points(self) -> &'a [Points] {
        self.in_common().2
    }

    /// The player who has more points than any other.
    pub fn leader(self) -> Option<Seat> {
        self.seats().sole_leader(self.points())
    }
}

/// Something that came of a move. Events are not stored, since a replay gives them again.
#[derive(Clone, Debug, PartialEq)]
pub struct Event {
    /// Whose news this is.
    pub seat: Option<Seat>,
    pub what: What,
}

#[derive(Clone, Debug, PartialEq, derive_more::From)]
pub enum What {
    Board(BoardEvent),
    Numbers(NumbersEvent),
    WheelShow(WheelShowEvent),
    TossUp(TossUpEvent),
    Codebreaker(CodebreakerEvent),
    Gauntlet(GauntletEvent),
    Lesson(LessonEvent),
    Closest(ClosestEvent),
    Hot(HotEvent),
    WordCode(WordCodeEvent),
    RoundOpened,
    /// The host's order, and the seat whose turn it was.
    Ordered(Order, Seat),
}

impl Event {
    pub fn by(seat: Seat, what: impl Into<What>) -> Self {
        Self { seat: Some(seat), what: what.into() }
    }

    pub fn of(what: impl Into<What>) -> Self {
        Self { seat: None, what: what.into() }
    }

    /// The player whom it is about. An order is the host's news, but may concern a player.
    pub fn subject(&self) -> Option<Seat> {
        match self.what {
            What::Ordered(
                Order::Drop(seat)
                | Order::Return(seat)
                | Order::Points(seat, _)
                | Order::Join(seat, _)
                | Order::Excuse(seat, _),
                _,
            )
            | What::Ordered(Order::Skip, seat) => Some(seat),
            _ => self.seat,
        }
    }
}

/// The rank of each merit, the highest first. Equal ones share a rank: 1, 1, 3.
pub fn ranks<T: Ord>(merits: impl IntoIterator<Item = T>) -> Vec<usize> {
    let merits: Vec<T> = merits.into_iter().collect();
    merits.iter().map(|own| 1 + merits.iter().filter(|&other| other > own).count()).collect()
}

/// The seats that have these ranks, the best first.
pub fn best_first(ranks: impl IntoIterator<Item = usize>) -> Vec<Seat> {
    let mut ranked: Vec<(usize, usize)> = ranks.into_iter().zip(0..).collect();
    ranked.sort();
    ranked.into_iter().map(|(_, seat)| Seat(seat)).collect()
}
