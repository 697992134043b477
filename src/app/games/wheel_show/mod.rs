//! Wheel Show's keys and words.

mod coach;

use super::{
    Card, Facts, Guide, Intents, Note, Playable, Position, Question, Told, as_choices, as_moves, board,
};
use crate::app::{
    Asks, Binding, Command, Draft, Ending, Input, Key, Mention, Moment, PlayView, Summary, Wait, wording,
};
use crate::games::board::BoardEvent;
use crate::games::wheel_show::{
    BONUS_CONSONANTS, BONUS_PRIZE, LEAST_BANKED, Phase, Prize, ROUNDS, VOWEL_PRICE, WHEEL, WheelShowEvent,
    WheelShowView,
};
use crate::games::{Dice, Event, HouseRules, Level, Move, Refusal, Seat, What};
use crate::strategy::letters::{self, Likely};
use crate::strategy::{self, Choice, Strategy};
use crate::text::{capitalised, count, grouped, joined, listed};

pub const THE_WHEEL: &str = "Wheel";
pub const WHEEL_SPINS: &str = "The wheel spins…";
pub const BONUS: &str = "Bonus";
pub const NO_CONSONANTS: &str = "No consonants left";
pub const NO_VOWELS: &str = "No vowels left";
const PASSING: &str = "give up a try";

/// What a player can do on their turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Spin,
    Pass,
    Buy,
    Solve,
}

impl Action {
    /// In the order of their digits. Passing takes the place of a spin that isn't possible.
    pub fn offered(view: &WheelShowView) -> [Self; 3] {
        [if view.can_pass() { Self::Pass } else { Self::Spin }, Self::Buy, Self::Solve]
    }

    pub fn check(self, view: &WheelShowView) -> Result<(), Refusal> {
        match self {
            Self::Spin => view.check_spin(),
            Self::Buy => view.check_buy(),
            Self::Solve => view.check_solve(),
            Self::Pass => Ok(()),
        }
    }

    fn name(self) -> &'static str {
        match self {
            Self::Spin => "spin",
            Self::Pass => "pass",
            Self::Buy => "buy a vowel",
            Self::Solve => "solve",
        }
    }

    pub fn button(self, view: &WheelShowView, is_short: bool) -> String {
        match self {
            Self::Buy if is_short => format!("Vowel {}", view.vowel_price()),
            Self::Buy => format!("Buy a vowel for {}", view.vowel_price()),
            Self::Spin | Self::Pass | Self::Solve => capitalised(self.name()),
        }
    }
}

pub fn guide(house: HouseRules) -> Guide {
    if let Some(bonus) = house.solving_bonus {
        let long = format!(
            "Spin and call a consonant, or buy a vowel for {VOWEL_PRICE}, and the turn passes. Once all have had a \
             turn you may type the answer instead, for {}. Everyone keeps their money, and the most wins.",
            grouped(bonus)
        );
        let short = "Spin for one letter each, and solve it once all have had a turn.";
        return Guide { more: vec![("The wheel", odds())], ..Guide::new(short, long) };
    }
    let long = format!(
        "Spin and call a consonant, buy a vowel for {VOWEL_PRICE}, or solve. Only the solver banks a \
         round's money. After three rounds the leader plays a bonus board."
    );
    let more = vec![("The wheel", odds()), ("Rounds", rounds())];
    Guide { more, ..Guide::new("Spin for a consonant, buy a vowel, or solve to bank your money.", long) }
}

fn odds() -> String {
    let mut wedges = WHEEL;
    wedges.sort();
    let share = |prize| wedges.iter().filter(|&&wedge| wedge == prize).count();
    let money = wedges.chunk_by(|a, b| a == b).filter_map(|same| match same[0] {
        Prize::Money(amount) => Some(format!("{} ({})", grouped(amount), same.len())),
        _ => None,
    });
    format!(
        "All {all} wedges are equally likely. Bankrupt, {} in {all}, clears your money for the round. Lose a Turn is \
         {} in {all}. The others, with how many there are of each: {}.",
        share(Prize::Bankrupt),
        share(Prize::LoseATurn),
        joined(money, ", "),
        all = WHEEL.len(),
    )
}

fn rounds() -> String {
    format!(
        "A miss or a wrong solve passes the turn. Alone, a miss takes a fifth off the spin instead, and you call \
         again. The solver banks at least {}. If only vowels are left and every \
         player fails to solve, they become free. On the bonus board, pick three consonants and a vowel, then solve \
         within three tries for {}.",
        grouped(LEAST_BANKED),
        grouped(BONUS_PRIZE),
    )
}

pub fn tell(event: &WheelShowEvent, who: &str) -> Told {
    use WheelShowEvent::*;
    match event {
        Spun { prize: won } => {
            let brief =
                if matches!(won, Prize::Money(_)) { format!("spun {}", prize(*won)) } else { prize(*won) };
            Told::new(format!("{who} spun {}.", prize(*won))).briefly(brief)
        }
        SpinsAgain => Told::new("A first turn can't be lost: spin again."),
        NoConsonantsLeft => Told::new("No consonants are left."),
        NoVowelsLeft => Told::new("No vowels are left."),
        VowelsFree => Told::new("Nobody can solve it, so vowels are free now."),
        RoundWon { phrase, banked } => board::paid_for(who, "banks", *banked, phrase).briefly("solved it"),
        RoundBegan { round } => Told::new(format!("Round {round} of {ROUNDS}: {who} opens.")),
        BonusBegan { given } => {
            Told::new(format!("Bonus board for {who}. {} are given.", joined(given, " ")))
        }
        Picked { letter } => Told::new(format!("{who} picked {letter}.")).briefly(format!("picked {letter}")),
        PicksShown { tiles } => Told::new(format!("The picks fill {}.", count(*tiles, "tile"))),
        BonusWon { phrase } => {
            Told::new(format!("{who} wins the {} bonus: {}", grouped(BONUS_PRIZE), phrase.written()))
                .briefly("solved it")
        }
        BonusLost { phrase } => Told::new(format!("No bonus. It was {}", phrase.written())),
    }
}

impl Playable for WheelShowView {
    fn facts(&self, play: &PlayView) -> Facts {
        let progress = match (self.is_bonus(), self.is_one_board) {
            (true, _) => ": bonus".into(),
            (false, true) => String::new(),
            (false, false) => format!(" {}/{ROUNDS}", self.round),
        };
        Facts {
            progress,
            cards: self.seats.all().map(|seat| card(self, seat, play)).collect(),
            ..Facts::default()
        }
    }

    fn question(&self, play: &PlayView) -> Question {
        let (mut words, asks) = match (self.phase, play.draft.follow_up) {
            (_, Some(Asks::Phrase)) => ("solve it".into(), Asks::Phrase),
            (Phase::Calling { worth }, _) => (format!("call a consonant worth {worth}"), Asks::Letter),
            (Phase::Picking, _) if self.is_picking_vowel() => ("pick a vowel".into(), Asks::Letter),
            (Phase::Picking, _) => {
                (format!("pick consonant {} of {BONUS_CONSONANTS}", self.picks.len() + 1), Asks::Letter)
            }
            (Phase::Solving { tries: 1 }, _) => ("solve it (last try)".into(), Asks::Phrase),
            (Phase::Solving { tries }, _) => (format!("solve it ({tries} tries left)"), Asks::Phrase),
            (_, Some(_)) => ("which vowel?".into(), Asks::Letter),
            (_, None) => (possible_actions(self), Asks::Press),
        };
        let keys = match asks {
            Asks::Letter => board::letter_keys(play.draft, self.house),
            Asks::Phrase if play.draft.follow_up.is_some() => {
                board::solve_keys(&self.board, play.draft, None)
            }
            Asks::Phrase => {
                words += &board::or_pass(PASSING, play);
                board::solve_keys(&self.board, play.draft, Some(board::pass_key(PASSING)))
            }
            _ => vec![
                Binding::enter("do it"),
                Binding::HINT,
                Binding::left_right("choose"),
                Binding::digits("1-3", "jump"),
            ],
        };
        Question { words, asks, keys }
    }

    fn read(&self, input: Input, draft: &mut Draft, play: &PlayView, _: Moment) -> Intents {
        match (self.question(play).asks, input) {
            (_, Input::Answer(line)) if line.is_empty() && draft.follow_up.is_some() => draft.clear(),
            (Asks::Phrase, input) => {
                return board::read_solve_if(self.check_solve(), &self.board, input, draft);
            }
            (Asks::Letter, input) => {
                let letter = board::read_letter(&self.board, input, draft, self.house)?;
                return as_moves(letter.map(if draft.follow_up.is_some() { Move::Buy } else { Move::Call }));
            }
            (_, Input::Answer(line)) => {
                let (word, rest) =
                    line.split_once(' ').map_or((&*line, None), |(word, rest)| (word, Some(rest)));
                return act(self, action_called(self, word), rest, draft);
            }
            (_, Input::Command(Command::Confirm)) => {
                return act(self, numbered(self, selected(self, draft) + 1), None, draft);
            }
            (_, Input::Command(Command::Pick(number))) => {
                return act(self, numbered(self, number), None, draft);
            }
            (_, Input::Command(command)) => draft.button = Some(command.moved(selected(self, draft), 3)),
            (_, Input::Typed(Key::Char(first))) if self.house.confirms_letters && first.is_alphabetic() => {
                board::begin_answer(&first.to_string(), draft)
            }
            (_, input) if board::typed_key(&input)?.is_some() => return Err(choose_first(self)),
            _ => {}
        }
        Ok(Vec::new())
    }

    fn hint(&self) -> Option<String> {
        let board = &self.board;
        let likeliest = |vowel| letters::likeliest(board, |letter| board.is_vowel(letter) == vowel);
        let may_pick = |letter| strategy::wheel_show::may_pick(self, letter);
        match self.phase {
            Phase::Picking => letters::likeliest(board, may_pick).map(board::try_letter),
            Phase::Calling { .. } => likeliest(false).map(board::try_letter),
            _ => match self.choose(Level::Expert, &mut Dice::new(0))? {
                Choice::Spin => likeliest(false).map(|Likely { letter, chance }| {
                    format!("Spin: {letter} is the likeliest consonant, at {}.", board::percent(chance))
                }),
                Choice::Move(Move::Buy(_)) => likeliest(true).map(|Likely { letter, chance }| {
                    format!("Buy {letter}: at {}, it is safer than a spin.", board::percent(chance))
                }),
                Choice::Move(_) | Choice::Answer(_) => board::try_solving(board),
            },
        }
    }

    fn position(&self, play: &PlayView) -> Position {
        let money = board::amounts("This round", &self.money, play);
        board::position(&self.board, [money, board::amounts("Banked", &self.banked, play)])
    }

    fn coach(&self, event: &Event) -> Option<Note> {
        let (letter, tiles) = match event.what {
            What::Board(
                BoardEvent::Called { letter, tiles, .. } | BoardEvent::Bought { letter, tiles, .. },
            ) => (letter, Some(tiles)),
            What::WheelShow(WheelShowEvent::Picked { letter }) => (letter, None),
            _ => return None,
        };
        let is_alike = |other| self.board.is_vowel(other) == self.board.is_vowel(letter);
        board::coach(&self.board, letter, tiles, |other| is_alike(other) && !self.picks.contains(&other))
    }

    fn sum_up(&self, ending: &Ending) -> Vec<(Seat, String)> {
        coach::sum_up(ending)
    }

    fn results(&self, ending: &Ending) -> Summary {
        use WheelShowEvent::{BonusLost, BonusWon};
        let last = ending.last_event.as_ref().map(|event| &event.what);
        let is_the_bonus = matches!(last, Some(What::WheelShow(BonusWon { .. } | BonusLost { .. })));
        let last_event = if is_the_bonus { Mention::Always } else { Mention::InASmallWindow };
        Summary { last_event, ..Summary::usual(ending, |_, _| false) }
    }
}

/// The place of the action that Enter takes.
pub fn selected(view: &WheelShowView, draft: &Draft) -> usize {
    let is_useful = |action: &Action| *action != Action::Pass && action.check(view).is_ok();
    draft.button.or(Action::offered(view).iter().position(is_useful)).unwrap_or(0)
}

fn numbered(view: &WheelShowView, number: usize) -> Option<Action> {
    Action::offered(view).get(number.wrapping_sub(1)).copied()
}

fn action_called(view: &WheelShowView, word: &str) -> Option<Action> {
    match word.to_lowercase().as_str() {
        "spin" => Some(Action::Spin),
        "pass" => Some(Action::Pass),
        "buy" | "vowel" => Some(Action::Buy),
        "solve" => Some(Action::Solve),
        digit => numbered(view, digit.parse().ok()?),
    }
}

/// `rest` is the vowel or the solve, if it came on the same line.
fn act(view: &WheelShowView, action: Option<Action>, rest: Option<&str>, draft: &mut Draft) -> Intents {
    let action = action.ok_or_else(|| choose_first(view))?;
    action.check(view).map_err(|why| refusal(view, &why))?;
    match (action, rest) {
        (Action::Spin, _) => return as_choices([Choice::Spin]),
        (Action::Pass, _) => return as_moves([Move::Pass]),
        (Action::Buy, Some(vowel)) => return as_moves([Move::Buy(board::letter(&view.board, vowel)?)]),
        (Action::Solve, Some(solve)) => return as_choices([board::fitted(&view.board, solve)]),
        (Action::Buy, None) => draft.follow_up = Some(Asks::Letter),
        (Action::Solve, None) => draft.follow_up = Some(Asks::Phrase),
    }
    Ok(Vec::new())
}

fn possible_actions(view: &WheelShowView) -> String {
    let possible = Action::offered(view).into_iter().filter(|offered| offered.check(view).is_ok());
    listed(possible.map(Action::name), "or")
}

fn choose_first(view: &WheelShowView) -> String {
    let numbered =
        (1..).zip(Action::offered(view)).map(|(digit, action)| format!("{} ({digit})", action.name()));
    format!("Choose first: {}.", listed(numbered, "or"))
}

pub fn prize(prize: Prize) -> String {
    match prize {
        Prize::Money(amount) => grouped(amount),
        Prize::LoseATurn => "Lose a Turn".into(),
        Prize::Bankrupt => "Bankrupt".into(),
    }
}

/// At most four characters.
pub fn wedge(prize: Prize) -> String {
    match prize {
        Prize::Money(amount) => amount.to_string(),
        Prize::LoseATurn => "SKIP".into(),
        Prize::Bankrupt => "BUST".into(),
    }
}

fn card(view: &WheelShowView, seat: Seat, play: &PlayView) -> Card {
    // Between rounds and on the bonus board, only the bank matters.
    let figures = if view.is_bonus() || matches!(play.wait, Wait::Next | Wait::Verdict) {
        &view.banked
    } else {
        &view.money
    };
    let note = (!view.is_one_board).then(|| format!("bank {}", grouped(view.banked[seat.0])));
    Card { figure: figures[seat.0], note, ..Card::default() }
}

/// When a kind of letter has run out, it says what can be done instead.
fn refusal(view: &WheelShowView, why: &Refusal) -> String {
    match (why, wording::refusal(why)) {
        (Refusal::NoConsonantsLeft | Refusal::NoVowelsLeft, words) => {
            format!("{}: {}.", words.trim_end_matches('.'), possible_actions(view))
        }
        (_, words) => words,
    }
}
