//! Wheel Show: three rounds of spinning, buying and solving, then a bonus board for the leader.

mod wheel;

use std::cmp::Reverse;

pub use wheel::{Prize, WHEEL, Wedge};

use crate::games::board::{Board, BoardEvent, lowered};
use crate::games::{
    Applied, Awaiting, Deal, Dealer, Event, GameOptions, HouseRules, Move, Order, Points, Reducer, Refusal,
    Seat, Seats, Verdict, View,
};
use crate::phrases::{Alphabet, Letter, Phrase};

pub const ROUNDS: usize = 3;
pub const VOWEL_PRICE: Points = 250;
pub const LEAST_BANKED: Points = 1_000;
pub const BONUS_PRIZE: Points = 5_000;
pub const BONUS_CONSONANTS: usize = 3;
const BONUS_TRIES: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Choosing,
    Calling { worth: Points },
    RoundOver,
    Picking,
    Solving { tries: usize },
    Over,
}

#[derive(Clone, Debug, PartialEq)]
pub struct WheelShowView {
    pub board: Board,
    pub phase: Phase,
    /// From 1; the bonus board comes after [`ROUNDS`].
    pub round: usize,
    /// In a match, a round of Wheel Show is one board.
    pub is_one_board: bool,
    pub house: HouseRules,
    pub seats: Seats,

    /// This round's money.
    pub money: Vec<Points>,
    pub banked: Vec<Points>,
    /// Where the wheel stands.
    pub wedge: Wedge,
    pub consonants_left: bool,
    pub vowels_left: bool,
    /// Wrong solves of this board.
    pub attempts: rpds::VectorSync<String>,
    /// The bonus letters, which turn over together.
    pub picks: Vec<Letter>,
    /// Turns that failed since the consonants ran out.
    stalled_turns: usize,
}

impl WheelShowView {
    /// Vowels are free once only they are left and every player has failed to solve. Otherwise a
    /// table without money could go round for ever.
    pub fn vowel_price(&self) -> Points {
        if self.stalled_turns >= self.seats.present().count() { 0 } else { VOWEL_PRICE }
    }

    pub fn check_spin(&self) -> Result<(), Refusal> {
        self.check_choosing()?;
        if self.consonants_left { Ok(()) } else { Err(Refusal::NoConsonantsLeft) }
    }

    pub fn check_buy(&self) -> Result<(), Refusal> {
        self.check_choosing()?;
        let has = self.money[self.seats.turn().0];
        if !self.vowels_left {
            Err(Refusal::NoVowelsLeft)
        } else if has < self.vowel_price() {
            Err(Refusal::CannotAfford { price: VOWEL_PRICE, has })
        } else {
            Ok(())
        }
    }

    pub fn check_solve(&self) -> Result<(), Refusal> {
        if self.house.waits_for_everyone && !self.seats.have_all_had_a_turn() {
            return Err(Refusal::TooSoonToSolve);
        }
        Ok(())
    }

    /// Passing is for a player who could otherwise only solve.
    pub fn can_pass(&self) -> bool {
        match self.phase {
            Phase::Choosing => self.check_spin().is_err() && self.check_buy().is_err(),
            Phase::Solving { .. } => true,
            _ => false,
        }
    }

    /// Whether the next bonus pick is the vowel.
    pub fn is_picking_vowel(&self) -> bool {
        self.picks.len() == BONUS_CONSONANTS
    }

    pub fn is_bonus(&self) -> bool {
        self.round > ROUNDS
    }

    fn check_choosing(&self) -> Result<(), Refusal> {
        if self.phase == Phase::Choosing { Ok(()) } else { Err(Refusal::NotNow) }
    }

    fn check_letter(&self, letter: Letter, vowel_wanted: bool) -> Result<(), Refusal> {
        self.board.check(letter)?;
        match (self.board.is_vowel(letter), vowel_wanted) {
            (true, false) => Err(Refusal::NeedConsonant),
            (false, true) => Err(Refusal::NeedVowel),
            _ if self.picks.contains(&letter) => Err(Refusal::AlreadyCalled(letter)),
            _ => Ok(()),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum WheelShowEvent {
    Spun { prize: Prize },
    SpinsAgain,
    NoConsonantsLeft,
    NoVowelsLeft,
    VowelsFree,
    RoundWon { phrase: Phrase, banked: Points },
    RoundBegan { round: usize },
    BonusBegan { given: Vec<Letter> },
    Picked { letter: Letter },
    PicksShown { tiles: u32 },
    BonusWon { phrase: Phrase },
    BonusLost { phrase: Phrase },
}

#[derive(Clone, Debug, PartialEq)]
pub struct WheelShow {
    view: WheelShowView,
    phrases: Vec<Phrase>,
    given: Vec<Letter>,
    /// Who solved each round so far.
    solvers: Vec<Seat>,
    options: GameOptions,
}

impl WheelShow {
    pub fn new(phrases: &[Phrase], given: &[Letter], options: &GameOptions) -> Option<Self> {
        // If more letters than this were given, the player might have none left to pick.
        if ![1, ROUNDS + 1].contains(&phrases.len()) || given.len() > 6 {
            return None;
        }
        let view = Self::opening(phrases, options, 1, vec![0; options.seats.count()], Wedge::default());
        Some(Self {
            view,
            phrases: phrases.to_vec(),
            given: given.to_vec(),
            solvers: Vec::new(),
            options: options.clone(),
        })
    }

    fn opening(
        phrases: &[Phrase],
        options: &GameOptions,
        round: usize,
        banked: Vec<Points>,
        wedge: Wedge,
    ) -> WheelShowView {
        let phrase = &phrases[round - 1];
        let is_vowel = |letter| phrase.language().is_vowel(letter);
        WheelShowView {
            board: Board::for_calling(phrase, options),
            phase: Phase::Choosing,
            round,
            is_one_board: phrases.len() == 1,
            house: options.house,
            seats: options.seats.clone(),
            money: vec![0; banked.len()],
            banked,
            wedge,
            consonants_left: phrase.letters().any(|letter| !is_vowel(letter)),
            vowels_left: phrase.letters().any(is_vowel),
            attempts: rpds::VectorSync::new_sync(),
            picks: Vec::new(),
            stalled_turns: 0,
        }
    }

    fn phrase(&self) -> Phrase {
        self.phrases[self.view.round - 1].clone()
    }

    fn give_up(&mut self) -> Event {
        self.close_board();
        Event::of(BoardEvent::Unsolved { phrase: self.phrase() })
    }

    fn close_board(&mut self) {
        let phrase = self.phrase();
        let view = &mut self.view;
        view.board.reveal_all(&phrase);
        if view.house.everyone_banks {
            view.banked.clone_from(&view.money);
        }
        view.money.fill(0);
        view.phase = if view.is_bonus() || view.is_one_board { Phase::Over } else { Phase::RoundOver };
    }

    fn spin(&mut self, wedge: Wedge) -> Result<Vec<Event>, Refusal> {
        self.view.check_spin()?;
        let (seat, prize) = (self.view.seats.turn(), wedge.prize());
        self.view.wedge = wedge;
        let mut events = vec![Event::by(seat, WheelShowEvent::Spun { prize })];
        match prize {
            Prize::Money(worth) => self.view.phase = Phase::Calling { worth },
            Prize::LoseATurn | Prize::Bankrupt
                if self.view.house.spares_first_spins && !self.view.seats.has_had_a_turn(seat) =>
            {
                events.push(Event::of(WheelShowEvent::SpinsAgain))
            }
            Prize::LoseATurn => self.view.seats.pass_turn(),
            Prize::Bankrupt => {
                self.view.money[seat.0] = 0;
                self.view.seats.pass_turn();
            }
        }
        Ok(events)
    }

    fn call(&mut self, letter: Letter, worth: Points) -> Result<Vec<Event>, Refusal> {
        self.view.check_letter(letter, false)?;
        let (seat, tiles) = (self.view.seats.turn(), self.turn_over(letter));
        let points = worth * tiles;
        self.view.money[seat.0] += points;
        let called = Event::by(seat, BoardEvent::Called { letter, tiles, points: Some(points) });
        if tiles == 0 && self.view.seats.do_misses_lower_the_value() {
            self.view.phase = Phase::Calling { worth: lowered(worth) };
            return Ok(vec![called]);
        }
        Ok(self.after_letter(tiles, called))
    }

    fn buy(&mut self, letter: Letter) -> Result<Vec<Event>, Refusal> {
        self.view.check_buy()?;
        self.view.check_letter(letter, true)?;
        let (seat, price, tiles) = (self.view.seats.turn(), self.view.vowel_price(), self.turn_over(letter));
        self.view.money[seat.0] -= price;
        Ok(self.after_letter(tiles, Event::by(seat, BoardEvent::Bought { letter, tiles, price })))
    }

    fn turn_over(&mut self, letter: Letter) -> u32 {
        let phrase = self.phrase();
        self.view.board.call(&phrase, letter)
    }

    fn after_letter(&mut self, tiles: u32, called: Event) -> Vec<Event> {
        let mut events = vec![called];
        self.view.phase = Phase::Choosing;
        if tiles == 0 {
            self.view.seats.pass_turn();
        } else if self.view.board.hidden() == 0 {
            events.push(self.win());
        } else {
            let phrase = self.phrase();
            let view = &mut self.view;
            let hidden: Vec<Letter> =
                phrase.letters().filter(|&letter| !view.board.is_called(letter)).collect();
            if view.consonants_left && hidden.iter().all(|&letter| view.board.is_vowel(letter)) {
                view.consonants_left = false;
                events.push(Event::of(WheelShowEvent::NoConsonantsLeft));
            }
            if view.vowels_left && !hidden.iter().any(|&letter| view.board.is_vowel(letter)) {
                view.vowels_left = false;
                events.push(Event::of(WheelShowEvent::NoVowelsLeft));
            }
            if view.house.one_spin_a_turn {
                view.seats.pass_turn();
            }
        }
        events
    }

    fn solve(&mut self, typed: &str, verdict: Verdict) -> Result<Vec<Event>, Refusal> {
        self.view.check_solve()?;
        let attempt = self.view.board.as_said(typed)?;
        if verdict == Verdict::Right {
            return Ok(vec![self.win()]);
        }
        self.view.attempts.push_back_mut(attempt.clone());
        Ok(self.fail(Event::by(self.view.seats.turn(), BoardEvent::SolvedWrong { attempt })))
    }

    /// After a wrong solve or a pass.
    fn fail(&mut self, failure: Event) -> Vec<Event> {
        let mut events = vec![failure];
        match self.view.phase {
            Phase::Solving { tries: 1 } => {
                self.close_board();
                events.push(Event::of(WheelShowEvent::BonusLost { phrase: self.phrase() }));
            }
            Phase::Solving { tries } => self.view.phase = Phase::Solving { tries: tries - 1 },
            _ => {
                self.view.phase = Phase::Choosing;
                self.view.stalled_turns += usize::from(!self.view.consonants_left);
                if self.view.stalled_turns == self.view.seats.present().count() {
                    events.push(Event::of(WheelShowEvent::VowelsFree));
                }
                self.view.seats.pass_turn();
            }
        }
        events
    }

    fn win(&mut self) -> Event {
        let (seat, phrase) = (self.view.seats.turn(), self.phrase());
        let banked = self.view.money[seat.0].max(LEAST_BANKED);
        self.close_board();
        if let Some(bonus) = self.view.house.solving_bonus {
            self.view.banked[seat.0] += bonus;
            return Event::by(seat, BoardEvent::Finished { phrase, bonus });
        }
        if self.view.is_bonus() {
            self.view.banked[seat.0] += BONUS_PRIZE;
            return Event::by(seat, WheelShowEvent::BonusWon { phrase });
        }
        self.view.banked[seat.0] += banked;
        self.solvers.push(seat);
        Event::by(seat, WheelShowEvent::RoundWon { phrase, banked })
    }

    fn next_board(&mut self) -> Vec<Event> {
        let round = self.view.round + 1;
        let options = GameOptions {
            seats: self.view.seats.opened_by(self.options.seats.turn().0 + round - 1),
            ..self.options.clone()
        };
        self.view = Self::opening(&self.phrases, &options, round, self.view.banked.clone(), self.view.wedge);
        if !self.view.is_bonus() {
            let mut events = vec![Event::by(self.view.seats.turn(), WheelShowEvent::RoundBegan { round })];
            if !self.view.consonants_left {
                events.push(Event::of(WheelShowEvent::NoConsonantsLeft));
            }
            if !self.view.vowels_left {
                events.push(Event::of(WheelShowEvent::NoVowelsLeft));
            }
            return events;
        }
        // Of equal leaders, `max_by_key` takes the one who solved last.
        let solvers = self.solvers.iter().copied().filter(|&seat| self.view.seats.has(seat));
        let leader = solvers.max_by_key(|seat| self.view.banked[seat.0]);
        let seat = leader.unwrap_or(self.view.seats.turn());
        self.view.seats.give_turn(seat);
        self.view.phase = Phase::Picking;
        let given = self.given.clone();
        let phrase = self.phrase();
        for &letter in &given {
            self.view.board.give(&phrase, letter);
        }
        let mut events = vec![Event::by(seat, WheelShowEvent::BonusBegan { given })];
        events.extend(self.win_if_full());
        events
    }

    fn pick(&mut self, letter: Letter) -> Result<Vec<Event>, Refusal> {
        let is_last = self.view.is_picking_vowel();
        self.view.check_letter(letter, is_last)?;
        self.view.picks.push(letter);
        let mut events = vec![Event::by(self.view.seats.turn(), WheelShowEvent::Picked { letter })];
        if is_last {
            self.view.phase = Phase::Solving { tries: BONUS_TRIES };
            events.push(Event::of(WheelShowEvent::PicksShown {
                tiles: self.turn_over_all(&self.view.picks.clone()),
            }));
            events.extend(self.win_if_full());
        }
        Ok(events)
    }

    fn turn_over_all(&mut self, letters: &[Letter]) -> u32 {
        letters.iter().map(|&letter| self.turn_over(letter)).sum()
    }

    fn win_if_full(&mut self) -> Option<Event> {
        (self.view.board.hidden() == 0).then(|| self.win())
    }
}

impl Reducer for WheelShow {
    fn apply(&mut self, mv: &Move) -> Applied {
        let events = match (self.view.phase, mv) {
            (Phase::Choosing, &Move::Spin(wedge)) => self.spin(wedge)?,
            (Phase::Choosing, &Move::Buy(letter)) => self.buy(letter)?,
            (Phase::Calling { worth }, &Move::Call(letter)) => self.call(letter, worth)?,
            (Phase::Picking, &Move::Call(letter)) => self.pick(letter)?,
            (Phase::Choosing | Phase::Solving { .. }, Move::Answer(typed, verdict)) => {
                self.solve(typed, *verdict)?
            }
            (Phase::Calling { .. }, Move::Answer(typed, verdict)) if self.view.house.solves_after_a_spin => {
                self.solve(typed, *verdict)?
            }
            (_, Move::Pass) if self.view.can_pass() => {
                self.fail(Event::by(self.view.seats.turn(), BoardEvent::Passed))
            }
            (Phase::Choosing, Move::Pass) => return Err(Refusal::CannotPass),
            (Phase::RoundOver, Move::Next) => self.next_board(),
            _ => return Err(Refusal::NotNow),
        };
        Ok(events)
    }

    fn obey(&mut self, order: &Order) -> Applied {
        let view = &mut self.view;
        view.seats.obey(order)?;
        view.money.resize(view.seats.count(), 0);
        view.banked.resize(view.seats.count(), 0);
        let ends_the_turn = *order == Order::Skip || *order == Order::Drop(view.seats.turn());
        let events = match (order, view.phase) {
            (Order::Skip | Order::Reveal, Phase::RoundOver) => return Err(Refusal::NotNow),
            (_, Phase::RoundOver) => Vec::new(),
            (Order::Reveal | Order::End, _) => vec![self.give_up()],
            _ if ends_the_turn && view.is_bonus() => vec![self.give_up()],
            _ if ends_the_turn => {
                view.phase = Phase::Choosing;
                self.view.seats.pass_turn();
                Vec::new()
            }
            _ => Vec::new(),
        };
        if *order == Order::End {
            self.view.phase = Phase::Over;
        }
        Ok(events)
    }

    fn awaiting(&self) -> Awaiting {
        match self.view.phase {
            Phase::RoundOver => Awaiting::Next,
            Phase::Over => Awaiting::Nothing,
            _ => Awaiting::Player(self.view.seats.turn()),
        }
    }

    fn phrases(&self) -> Vec<Phrase> {
        self.phrases[..self.view.round].into()
    }

    fn view(&self) -> View<'_> {
        View::WheelShow(&self.view)
    }

    fn scores(&self) -> Vec<u32> {
        self.view.banked.clone()
    }

    fn is_for_top_ten(&self) -> bool {
        true
    }
}

pub fn deal(&Dealer { phrases, pool, .. }: &Dealer) -> Deal {
    let given = phrases.get(ROUNDS).map(|bonus| bonus_letters(bonus, pool)).unwrap_or_default();
    Deal::Show { phrases: phrases.into(), given }
}

/// R S T L N E, or for another alphabet or language the pool's five commonest consonants and commonest vowel.
fn bonus_letters(bonus: &Phrase, pool: &[Phrase]) -> Vec<Letter> {
    let share = |alphabet: &Alphabet| bonus.letters().filter(|letter| letter.alphabet() == *alphabet).count();
    let alphabet = bonus.letters().map(Letter::alphabet).max_by_key(share).unwrap_or(Alphabet::Latin);
    let language = bonus.language();
    if alphabet == Alphabet::Latin && language.may_be_english() {
        return Letter::all_in("RSTLNE").collect();
    }
    let mut counts: Vec<(Letter, usize)> =
        language.commonest_first(alphabet).map(|letter| (letter, 0)).collect();
    // The start of a huge pool is enough to find its commonest letters.
    for used in pool.iter().take(2_000).flat_map(Phrase::letters) {
        if let Some((_, count)) = counts.iter_mut().find(|(letter, _)| *letter == used) {
            *count += 1;
        }
    }
    counts.sort_by_key(|&(_, count)| Reverse(count));
    let commonest = |vowel| {
        counts.iter().map(|&(letter, _)| letter).filter(move |&letter| language.is_vowel(letter) == vowel)
    };
    commonest(false).take(5).chain(commonest(true).take(1)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::phrase;

    #[test]
    fn another_alphabet_is_given_its_own_commonest_letters() {
        let pool = [phrase("ББББББ ВВВВВ ГГГГ ДДД ЖЖ З ЯЯ О")];
        assert_eq!(crate::text::joined(bonus_letters(&pool[0], &pool), ""), "БВГДЖЯ");
    }
}
