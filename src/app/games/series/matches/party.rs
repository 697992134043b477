//! The rules of a party, the words of its cards, and an award for each player.

use crate::app::games::{self, Feat, Guide};
use crate::app::{Award, Ending, PlayView};
use crate::games::series::matches::party::TieBreak;
use crate::games::series::matches::{MatchView, Scoring};
use crate::games::{Better, Seat, SetupItem, ranks};
use crate::text::{count, ordinal};

pub const DOUBLE: &str = "The last round counts double!";

pub const TRY_YOUR_BUZZER: &str = "Everyone, press your key once.";
pub const READY: &str = "Press Enter when all are ready.";

/// These are handed out first, in this order.
const HEADLINERS: [&str; 3] = ["Closest Guess", "Fastest Buzz", COMEBACK[0]];
const COMEBACK: [&str; 2] = ["Biggest Comeback", "Climber"];

pub fn guide() -> Guide {
    let long = "Everyone plays every round, of the usual mix or of the games that you choose. \
        A round gives you a point, and one more for each player you beat. Whoever is furthest behind opens \
        the next. The last round counts double.";
    let host = "F2 lets a host undo, skip, give points, end early, or change who plays. A slip or two in \
        spelling is forgiven, and F3 accepts an answer that had more or was typed too slowly. A latecomer starts \
        level with the last player. The party counts for the family table all the same.";
    Guide { more: vec![("Host", host.into())], ..Guide::new("Everyone plays every round.", long.into()) }
}

/// It matters only where the players take turns at a board.
pub fn opener(view: &MatchView, play: &PlayView) -> Option<String> {
    let is_worth_saying = view.scoring == Scoring::Party
        && view.round > 1
        && play.view.board().is_some()
        && !play.playing.offers(SetupItem::Pace);
    is_worth_saying.then(|| format!("{} is furthest behind, and opens.", play.name(play.view.turn())))
}

pub fn tie_break(by: TieBreak) -> &'static str {
    match by {
        TieBreak::NearerGuesses => "The rest tied, so nearer guesses get more.",
        TieBreak::FurtherBehind => "The rest tied, so those behind get more.",
    }
}

/// In seat order. Each kind of feat goes to whoever did it best, unless they have an award already. The
/// others get the one in which they came nearest to the best.
pub fn awards(view: &MatchView, ending: &Ending) -> Vec<Award> {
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
            feats.extend(games::of(past.before.view()).feats(event).into_iter().map(|feat| (seat, feat)));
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
        totals.iter_mut().zip(gains).for_each(|(total, gain)| *total += gain);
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
