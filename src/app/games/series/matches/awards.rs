//! An award for each player at the end of a party or a match.

use crate::app::{Award, Ending};
use crate::games::board::BoardEvent;
use crate::games::closest::{ClosestEvent, Estimate, FULL_POINTS};
use crate::games::hot::HotEvent;
use crate::games::numbers::{NumbersEvent, Response, guesses_needed};
use crate::games::series::matches::MatchView;
use crate::games::toss_up::TossUpEvent;
use crate::games::wheel_show::{Prize, WheelShowEvent};
use crate::games::{Better, Event, Name, Player, Seat, View, What, ranks};
use crate::text::{count, grouped, ordinal};

/// These are handed out first, in this order.
const HEADLINERS: [&str; 5] = ["Best Friend", "Daredevil", "Closest Guess", "Fastest Buzz", COMEBACK[0]];
const COMEBACK: [&str; 2] = ["Biggest Comeback", "Climber"];
/// A risk in percent.
const DARING: i64 = 30;

/// Something that a player did.
struct Feat {
    /// The award for the best feat of its kind, and the one for any other.
    titles: [&'static str; 2],
    merit: i64,
    /// It follows the player's name.
    deed: String,
    /// It is an award only for someone who has earned no other.
    is_a_mishap: bool,
}

impl Feat {
    fn new(titles: [&'static str; 2], merit: impl Into<i64>, deed: String) -> Self {
        Self { titles, merit: merit.into(), deed, is_a_mishap: false }
    }
}

/// In seat order. Each kind of feat goes to whoever did it best, unless they have an award already. The
/// others get the one in which they came nearest to the best.
pub fn for_each_seat(view: &MatchView, ending: &Ending) -> Vec<Award> {
    let mut feats = feats_in_play(ending);
    if view.scoring.better() == Better::Higher {
        for seat in view.seats.all() {
            feats.extend(feats_of_the_table(seat, view).map(|feat| (seat, feat)));
        }
    }
    let better_ones = |own: &Feat| {
        feats.iter().filter(|(_, other)| other.titles == own.titles && other.merit > own.merit).count()
    };
    let mut ranked: Vec<(usize, Seat, &Feat)> =
        feats.iter().map(|(seat, feat)| (better_ones(feat), *seat, feat)).collect();
    ranked.sort_by_key(|&(better, _, feat)| {
        let billing = HEADLINERS.iter().position(|&title| title == feat.titles[0]);
        (feat.is_a_mishap, better, billing.unwrap_or(HEADLINERS.len()))
    });

    let mut awards: Vec<Option<Award>> = vec![None; view.seats.count()];
    for may_repeat in [false, true] {
        for &(better, seat, feat) in &ranked {
            let title = feat.titles[better.min(1)];
            if may_repeat || !awards.iter().flatten().any(|award| award.title == title) {
                awards[seat.0].get_or_insert_with(|| Award { title, deed: feat.deed.clone() });
            }
        }
    }
    let good_sport = || Award { title: "Good Sport", deed: "came to the party".into() };
    awards.into_iter().map(|award| award.unwrap_or_else(good_sport)).collect()
}

fn feats_in_play(ending: &Ending) -> Vec<(Seat, Feat)> {
    let mut feats = Vec::new();
    for past in ending.record.past_moves() {
        for (seat, event) in past.events.iter().filter_map(|event| Some((event.seat?, event))) {
            feats.extend(feat_of(event, past.before.view(), &ending.players).map(|feat| (seat, feat)));
        }
    }
    feats
}

fn feats_of_the_table(seat: Seat, view: &MatchView) -> impl Iterator<Item = Feat> {
    let (mut rounds_won, mut worst) = (0, 1);
    let mut totals = vec![0; view.seats.count()];
    // A latecomer's start was not scored in any round, so only those who played from the first can climb.
    let is_a_founder = view.earlier_gains.first().is_some_and(|gains| gains.len() > seat.0);
    for gains in view.earlier_gains.iter().chain([&view.gains]) {
        let best = gains.iter().max().filter(|&&best| best > 0);
        rounds_won += u32::from(best.is_some() && gains.get(seat.0) == best);
        for (total, gain) in totals.iter_mut().zip(gains) {
            *total += gain;
        }
        worst = worst.max(ranks(&totals[..gains.len()]).get(seat.0).copied().unwrap_or(1));
    }
    let last = view.ranks[seat.0];
    let comeback = (is_a_founder && worst > last).then(|| {
        Feat::new(
            COMEBACK,
            (worst - last) as i64,
            format!("climbed from {} to {}", ordinal(worst), ordinal(last)),
        )
    });
    let wins = (rounds_won > 0).then(|| {
        Feat::new(["Most Rounds", "Round Winner"], rounds_won, format!("won {}", count(rounds_won, "round")))
    });
    comeback.into_iter().chain(wins)
}

/// What an event's player could get an award for. The event came of a move in the position `before`.
fn feat_of(event: &Event, before: View, players: &[Player]) -> Option<Feat> {
    match (&event.what, before) {
        (What::Numbers(NumbersEvent::Guessed { guess, .. }), View::Numbers(view)) => {
            let guesses = view.lane().guesses.len() + 1;
            let is_quick = guesses <= guesses_needed(view.range.size(), false) as usize;
            if guess.response != Response::Correct || !is_quick {
                return None;
            }
            let deed = format!("found {} in {}", guess.number, count(guesses, "guess"));
            Some(Feat::new(["Best Detective", "Number Hunter"], -(guesses as i64), deed))
        }
        (&What::Board(BoardEvent::Called { letter, points: Some(points @ 1..), .. }), _) => {
            let deed = format!("won {} with the letter {letter}", grouped(points));
            Some(Feat::new(["Golden Letter", "Lucky Letter"], points, deed))
        }
        (What::Board(BoardEvent::Finished { phrase, .. }), _) => {
            let deed = format!("solved {}", phrase.written());
            Some(Feat::new(["Mind Reader", "Solver"], before.board()?.hidden() as i64, deed))
        }
        (What::WheelShow(WheelShowEvent::Spun { prize: Prize::Bankrupt }), View::WheelShow(view)) => {
            let lost = view.money[view.seats.turn().0];
            let deed = format!("lost {} in one spin", grouped(lost));
            (lost > 0).then(|| Feat::new(["Worst Luck", "Hard Luck"], lost, deed))
        }
        (What::TossUp(TossUpEvent::BoardWon { phrase, points }), _) => {
            let deed =
                format!("knew {} with {} hidden", phrase.written(), count(before.board()?.hidden(), "tile"));
            Some(Feat::new(["Fastest Buzz", "Quick Buzzer"], *points, deed))
        }
        (&What::Closest(ClosestEvent::Scored { estimate, answer }), View::Closest(view)) => Some(
            feat_of_an_estimate(estimate, answer, view.topic.interview().map(|asked| asked.person(players))),
        ),
        (&What::Hot(HotEvent::Took { numbers, out_of }), _) => {
            let (risk, deed) =
                (100 * numbers.size() / out_of, format!("took {} of {out_of} and got away", numbers.size()));
            (risk >= DARING).then(|| Feat::new(["Daredevil", "Cool Head"], risk, deed))
        }
        (&What::Hot(HotEvent::WentOff { lost: lost @ 1.., .. }), _) => {
            Some(Feat::new(["Biggest Bang", "Hard Luck"], lost, format!("lost {lost} in one bang")))
        }
        _ => None,
    }
}

fn feat_of_an_estimate(
    Estimate { guess, away, points, .. }: Estimate,
    answer: i64,
    about: Option<&Name>,
) -> Feat {
    let (guess, answer) = (grouped(guess), grouped(answer));
    let deed = match (away, about) {
        (0, None) => format!("said {guess}, and was spot on"),
        (_, None) => format!("said {guess} when it was {answer}"),
        (0, Some(name)) => format!("knew {name} would say {answer}"),
        (_, Some(name)) => format!("said {guess} to {name}'s {answer}"),
    };
    if points >= FULL_POINTS / 2 {
        let titles =
            if about.is_some() { ["Best Friend", "Good Listener"] } else { ["Closest Guess", "Eagle Eye"] };
        Feat::new(titles, points, deed)
    } else {
        Feat { is_a_mishap: true, ..Feat::new(["Boldest Guess", "Free Spirit"], FULL_POINTS - points, deed) }
    }
}
