//! Closest and About You: everyone estimates one number in secret, and points go by closeness.

pub mod about;
mod makers;
pub mod puzzle;
mod topic;

use std::ops::Range;
use std::sync::Arc;

use about::{Interview, Question};
use makers::{HARDEST, MAKERS};
use puzzle::Puzzle;
pub use topic::{FULL_POINTS, Topic};

use crate::games::{
    Applied, Awaiting, Deal, Dealer, Event, GameKind, GameOptions, Move, Order, Points, Purpose, Reducer,
    Refusal, Seat, Seats, Sitter, View,
};

pub const PUZZLES: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// The question shows, and the picture waits until everyone is looking.
    Ready,
    /// The one whom the question is about answers it.
    Confiding,
    Guessing,
    Shown,
    Over,
}

/// How a question came out.
#[derive(Clone, Debug, PartialEq)]
pub struct Showdown {
    pub topic: Topic,
    pub answer: i64,
    /// Of those who guessed, the closest first.
    pub estimates: Vec<Estimate>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Estimate {
    pub seat: Seat,
    pub guess: i64,
    pub away: i64,
    pub points: Points,
}

impl Showdown {
    pub fn of(&self, seat: Seat) -> Option<&Estimate> {
        self.estimates.iter().find(|estimate| estimate.seat == seat)
    }

    pub fn closest(&self) -> &[Estimate] {
        self.estimates.chunk_by(|a, b| a.away == b.away).next().unwrap_or_default()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct ClosestView {
    pub phase: Phase,
    pub topic: Topic,
    /// From 1.
    pub number: usize,
    pub questions: usize,
    pub seats: Seats,
    pub scores: Vec<Points>,
    /// Those who have guessed at this question, were skipped, or sit it out.
    pub done: Vec<Seat>,
    /// One for each question whose answer is out.
    pub showdowns: Vec<Showdown>,
}

impl ClosestView {
    /// That of the question in play.
    pub fn showdown(&self) -> Option<&Showdown> {
        self.showdowns.get(self.number - 1)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum ClosestEvent {
    Asked {
        number: usize,
        questions: usize,
    },
    Confided,
    /// Only the coach may tell the guess.
    Guessed {
        guess: i64,
    },
    Answered {
        answer: i64,
    },
    Scored {
        estimate: Estimate,
        answer: i64,
    },
}

/// What there is to ask.
#[derive(Clone, Debug, PartialEq)]
pub enum Stock {
    Puzzles(Arc<[Puzzle]>),
    Questions { questions: Arc<[Question]>, lap: usize },
}

impl Stock {
    fn topic(&self, place: usize, subject: Seat) -> Option<Topic> {
        Some(match *self {
            Self::Puzzles(ref puzzles) => Topic::Picture(puzzles.get(place)?.clone()),
            Self::Questions { ref questions, lap } => {
                Topic::Person(Interview { question: questions.get(place)?.clone(), subject, lap })
            }
        })
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Closest {
    view: ClosestView,
    stock: Stock,
    answer: i64,
    hidden_guesses: Vec<(Seat, i64)>,
    opener: Seat,
    /// Those whom a question has been about, or who were skipped when one was.
    subjects_so_far: Vec<Seat>,
}

impl Closest {
    pub fn new(stock: Stock, options: &GameOptions) -> Option<Self> {
        let opener = options.seats.turn();
        let view = ClosestView {
            phase: Phase::Ready,
            topic: stock.topic(0, opener)?,
            number: 1,
            questions: 1,
            seats: options.seats.clone(),
            scores: vec![0; options.seats.count()],
            done: Vec::new(),
            showdowns: Vec::new(),
        };
        let mut game =
            Self { view, stock, answer: 0, hidden_guesses: Vec::new(), opener, subjects_so_far: Vec::new() };
        game.open_a_question();
        Some(game)
    }

    /// They go backwards round the table. So whoever guessed last answers next, and nobody waits two laps.
    fn subjects_to_come(&self) -> Vec<Seat> {
        let seats = &self.view.seats;
        let is_to_come =
            |seat: &Seat| seats.sitter(*seat) != Sitter::Computer && !self.subjects_so_far.contains(seat);
        let mut subjects: Vec<Seat> = seats.round_from(self.opener.0 + 1).filter(is_to_come).collect();
        subjects.reverse();
        subjects
    }

    /// The game is over if there is none left.
    fn open_a_question(&mut self) {
        let (subjects, view) = (self.subjects_to_come(), &mut self.view);
        let place = view.showdowns.len();
        let questions = match &self.stock {
            Stock::Puzzles(puzzles) => puzzles.len(),
            Stock::Questions { .. } => place + subjects.len(),
        };
        let subject = subjects.first().copied().unwrap_or(self.opener);
        let Some(topic) = self.stock.topic(place, subject).filter(|_| place < questions) else {
            view.phase = Phase::Over;
            return;
        };
        match &topic {
            Topic::Picture(puzzle) => (view.phase, self.answer) = (Phase::Ready, puzzle.answer()),
            Topic::Person(_) => {
                view.phase = Phase::Confiding;
                view.seats.give_turn(subject);
            }
        }
        (view.topic, view.number, view.questions) = (topic, place + 1, questions);
        view.done.clear();
    }

    fn confide(&mut self, answer: i64) -> Vec<Event> {
        let (subject, view) = (self.view.seats.turn(), &mut self.view);
        self.answer = answer;
        self.subjects_so_far.push(subject);
        view.phase = Phase::Guessing;
        view.done.push(subject);
        // Computers sit one question out too, or they would have a guess more than people.
        if view.showdowns.is_empty() {
            view.done
                .extend(view.seats.present().filter(|&seat| view.seats.sitter(seat) == Sitter::Computer));
        }
        [vec![Event::by(subject, ClosestEvent::Confided)], self.ask_the_next_player()].concat()
    }

    /// After the last guess, the answer comes out.
    fn ask_the_next_player(&mut self) -> Vec<Event> {
        let view = &mut self.view;
        let first = view.topic.interview().map_or(self.opener, |interview| interview.subject);
        let Some(seat) = view.seats.round_from(first.0).find(|seat| !view.done.contains(seat)) else {
            return self.show();
        };
        view.seats.give_turn(seat);
        Vec::new()
    }

    fn show(&mut self) -> Vec<Event> {
        let (view, guesses) = (&mut self.view, self.hidden_guesses.drain(..));
        let answer = self.answer;
        let judge = |(seat, guess): (Seat, i64)| Estimate {
            seat,
            guess,
            away: (guess - answer).abs(),
            points: view.topic.points(guess, answer),
        };
        let mut estimates: Vec<Estimate> = guesses.map(judge).collect();
        estimates.sort_by_key(|estimate| estimate.away);

        let mut events = vec![Event::of(ClosestEvent::Answered { answer })];
        for &estimate in &estimates {
            view.scores[estimate.seat.0] += estimate.points;
            events.push(Event::by(estimate.seat, ClosestEvent::Scored { estimate, answer }));
        }
        view.showdowns.push(Showdown { topic: view.topic.clone(), answer, estimates });
        view.phase = Phase::Shown;
        events
    }
}

impl Reducer for Closest {
    fn apply(&mut self, mv: &Move) -> Applied {
        let view = &mut self.view;
        let mut events = Vec::new();
        match (view.phase, mv) {
            (Phase::Ready, Move::Next) => {
                view.phase = Phase::Guessing;
                events
                    .push(Event::of(ClosestEvent::Asked { number: view.number, questions: view.questions }));
                events.extend(self.ask_the_next_player());
            }
            (Phase::Confiding | Phase::Guessing, &Move::Guess(guess))
                if !view.topic.range().contains(guess) =>
            {
                return Err(Refusal::OutOfRange(view.topic.range()));
            }
            (Phase::Confiding, &Move::Guess(answer)) => events = self.confide(answer),
            (Phase::Guessing, &Move::Guess(guess)) => {
                let seat = view.seats.turn();
                view.done.push(seat);
                self.hidden_guesses.push((seat, guess));
                events.push(Event::by(seat, ClosestEvent::Guessed { guess }));
                events.extend(self.ask_the_next_player());
            }
            (Phase::Shown, Move::Next) => self.open_a_question(),
            _ => return Err(Refusal::NotNow),
        }
        Ok(events)
    }

    fn obey(&mut self, order: &Order) -> Applied {
        let view = &mut self.view;
        view.seats.obey(order)?;
        view.scores.resize(view.seats.count(), 0);
        Ok(match (order, view.phase) {
            (Order::End, _) => {
                view.phase = Phase::Over;
                Vec::new()
            }
            (Order::Reveal, Phase::Guessing) => self.show(),
            (_, Phase::Guessing) => {
                if *order == Order::Skip {
                    view.done.push(view.seats.turn());
                }
                self.ask_the_next_player()
            }
            (_, Phase::Confiding) if *order != Order::Reveal => {
                if *order == Order::Skip {
                    self.subjects_so_far.push(view.seats.turn());
                }
                // The question passes to whoever is next now.
                self.open_a_question();
                Vec::new()
            }
            (Order::Skip | Order::Reveal, _) => return Err(Refusal::NotNow),
            _ => Vec::new(),
        })
    }

    fn awaiting(&self) -> Awaiting {
        match self.view.phase {
            Phase::Ready | Phase::Shown => Awaiting::Next,
            Phase::Confiding | Phase::Guessing => Awaiting::Player(self.view.seats.turn()),
            Phase::Over => Awaiting::Nothing,
        }
    }

    fn view(&self) -> View<'_> {
        View::Closest(&self.view)
    }

    fn scores(&self) -> Vec<u32> {
        self.view.scores.clone()
    }

    fn is_for_top_ten(&self) -> bool {
        true
    }
}

pub fn deal(dealer: &Dealer) -> Deal {
    deal_part(dealer, 0..PUZZLES, PUZZLES)
}

/// Some of a run of `all` puzzles, in which the kinds take turns and each is a little harder.
pub fn deal_part(&Dealer { code, audience, .. }: &Dealer, part: Range<usize>, all: usize) -> Deal {
    let kinds = code.dice(Purpose::Tiles, 0).shuffled(MAKERS.into());
    let make = |place: usize| {
        let hardness = (place * (HARDEST + 1) / all).min(HARDEST);
        makers::make(kinds[place % kinds.len()], hardness, audience, &mut code.dice(Purpose::Secret, place))
    };
    Deal::Closest(part.map(make).collect())
}

/// Each lap of About You goes on down one shuffled list. There are questions to spare, for latecomers.
pub fn deal_questions(&Dealer { code, players, .. }: &Dealer, lap: usize) -> Deal {
    let shuffled = code.dice(Purpose::Questions, 0).shuffled(about::questions());
    let unasked = shuffled.iter().cycle().skip(lap * (players.len() + 1));
    Deal::About { questions: unasked.take(GameKind::About.most_seats()).cloned().collect(), lap }
}
