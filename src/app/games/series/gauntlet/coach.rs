//! The coach's summing-up of a run: the stages and the choices that cost it lives.

use super::{allowance, cost, name, perk, stage, unit};
use crate::app::games::Note;
use crate::app::wording::{self, labels};
use crate::games::series::gauntlet::{Offer, Perk, Run, StageProgress};
use crate::games::{Move, SeriesView};
use crate::records::Record;
use crate::strategy::judgement::WEAK_SKILL;
use crate::text::{count, joined};

pub fn sum_up(run: &Run, record: &Record) -> Vec<String> {
    let offers = offers(record);
    let costly = (0..run.stage()).filter(|&place| run.stages[place].lives_lost > 0);
    let costly_stage = |place: usize| {
        let offer = place.checked_sub(1).and_then(|before| offers.get(before));
        let reasons = [
            Some(what_it_cost(place, &run.stages[place])),
            offer.and_then(|offer| harder_way(&run.stages[place], offer)),
            weakest_move(place, record),
        ];
        joined(reasons.into_iter().flatten(), " ")
    };
    let of_the_perks =
        prices_paid(&offers).chain(best_passed_over(run, &offers)).chain(what_the_perks_saved(run));
    let of_the_perks = Some(joined(of_the_perks, " ")).filter(|sentences| !sentences.is_empty());
    [where_it_was_lost(run)].into_iter().chain(costly.map(costly_stage)).chain(of_the_perks).collect()
}

/// What was on offer after each stage, with the perk that was taken.
fn offers(record: &Record) -> Vec<Offer> {
    let steps = record.kept_moves().into_iter().zip(record.steps());
    let after_a_perk = steps.filter(|(mv, _)| matches!(mv, Move::Perk(_)));
    after_a_perk
        .filter_map(|(_, (game, _))| match game.series().series_view() {
            SeriesView::Gauntlet(run) => run.offer,
            _ => None,
        })
        .collect()
}

/// The stage that ended it, and the one that cost the most if that is another.
fn where_it_was_lost(run: &Run) -> String {
    let named = |place: usize| {
        format!("{} ({})", stage(place + 1).to_lowercase(), name(run.stages[place].rules.kind))
    };
    let last = run.stage() - 1;
    let costliest = (0..=last).max_by_key(|&place| run.stages[place].lives_lost).unwrap_or(last);
    match run.stages.iter().map(|stage| stage.lives_lost).sum() {
        0 => "No stage cost a life.".into(),
        lost if run.lives > 0 => format!("The stages cost {} in all.", wording::lives(lost)),
        _ if costliest == last => format!("The run was lost at {}.", named(last)),
        _ => format!("The run ended at {}, but {} cost it most.", named(last), named(costliest)),
    }
}

fn what_it_cost(place: usize, &StageProgress { rules, used, lives_lost, .. }: &StageProgress) -> String {
    let (stage, name, used) = (stage(place + 1), name(rules.kind), count(used, unit(rules)));
    format!("{stage}, {name}, cost {}: {used}, with {} free.", cost(lives_lost), rules.allowance)
}

fn harder_way(played: &StageProgress, offer: &Offer) -> Option<String> {
    let &easier = offer.options.first().filter(|_| played.rules.is_harder)?;
    let back = if played.is_cleared { played.prize.min(played.lives_lost) } else { 0 };
    let back = if back > 0 { format!(", and won {} back", cost(back)) } else { String::new() };
    Some(format!("You chose the harder way, over {} with {}{back}.", name(easier.kind), allowance(easier)))
}

fn weakest_move(place: usize, record: &Record) -> Option<String> {
    let of_the_stage = record.past_moves().filter(|past| past.before.series().rounds().place() == place);
    let judged = (1..).zip(of_the_stage).filter(|(_, past)| past.seat().0 == 0);
    let judged = judged.filter_map(|(number, past)| Some((number, Note::on(&past).judgement?)));
    let (number, weakest) =
        judged.filter(|(_, one)| one.skill < WEAK_SKILL).min_by_key(|(_, one)| one.skill)?;
    let (skill, expert) = (weakest.skill, labels::expert());
    Some(format!("Your move {number} there had skill {skill}, where {expert} plays {}.", weakest.best))
}

fn prices_paid(offers: &[Offer]) -> impl Iterator<Item = String> {
    let priced = offers.iter().filter_map(|offer| offer.taken).filter(|taken| taken.lives() < 0);
    priced.map(|taken| format!("{} cost {}.", perk(taken).0, cost(taken.lives().unsigned_abs())))
}

/// The perk that was never taken and would have saved most, if the same moves had been made.
fn best_passed_over(run: &Run, offers: &[Offer]) -> Option<String> {
    let saved = |place: usize, passed: Perk| {
        let later = run.stages.iter().skip(place + 1).take(passed.uses().unwrap_or(usize::MAX));
        let over = |stage: &StageProgress, more: i32| {
            (stage.used as i32 - stage.rules.allowance as i32 - more).max(0)
        };
        later.map(|stage| over(stage, 0) - over(stage, passed.allowance(stage.rules))).sum::<i32>()
            + passed.lives()
    };
    let is_never_taken = |&&passed: &&Perk| offers.iter().all(|offer| offer.taken != Some(passed));
    let passed_over = offers.iter().enumerate().flat_map(|(place, offer)| {
        offer.perks.iter().filter(is_never_taken).map(move |&passed| (saved(place, passed), place, passed))
    });
    // Any perk is worth about one life.
    let (lives, place, passed) =
        passed_over.filter(|&(lives, ..)| lives > 1).max_by_key(|&(lives, ..)| lives)?;
    let (passed, lives) = (perk(passed).0, wording::lives(lives as u32));
    Some(format!("You passed over {passed} after stage {}, which would have been worth {lives}.", place + 1))
}

fn what_the_perks_saved(run: &Run) -> Option<String> {
    let saved = |stage: &StageProgress| stage.used.min(stage.rules.allowance).saturating_sub(stage.unaided);
    let saved: u32 = run.stages.iter().map(saved).sum();
    (saved > 0).then(|| format!("The guesses and letters that your perks made free saved {}.", cost(saved)))
}
