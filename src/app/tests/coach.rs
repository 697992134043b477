//! The coach's table, and its summing-up of a Gauntlet.

use super::*;
use crate::app::games::Note;
use crate::games::series::gauntlet::Perk;
use crate::phrases::packs::usual_mix;
use crate::strategy::judgement::Judgement;
use crate::testing::played_out;

fn notes(record: &Record) -> Vec<Note> {
    record.past_moves().map(|past| Note::on(&past)).collect()
}

fn word_code(secret: &str, guesses: &[&str]) -> Record {
    let moves: Vec<Move> = guesses.iter().map(|&guess| Move::Solve(guess.into())).collect();
    let deal = Deal::Word { secret: phrase(secret), own_words: Vec::new() };
    Record { deal, moves: moves.into(), ..record(setup(GameKind::Word, &["Ann"]), "code") }
}

#[test]
fn the_words_that_were_left_are_listed_once_there_are_thirty_or_fewer() {
    let notes = notes(&word_code("water", &["fuzzy", "later", "water"]));
    let left: Vec<_> = notes.iter().map(|note| note.left.clone().unwrap()).collect();
    let listed = left[1].list.clone().unwrap();
    assert!(left[0].heading.ends_with("words were left") && left[0].list.is_none());
    assert!(listed.contains("WATER") && listed.contains("CATER") && !listed.contains("LATER"), "{listed}");
    let count = listed.split(' ').count();
    assert_eq!(notes[1].judgement.as_ref().unwrap().left, count as i64);
    assert_eq!((&left[2].heading, &left[2].list), (&format!("Found among {count} words"), &Some(listed)));
}

#[test]
fn a_right_guess_is_lucky_unless_nothing_else_was_left() {
    let last = |guesses: &[&str]| notes(&word_code("guess", guesses)).pop().unwrap().judgement.unwrap();
    assert_eq!(last(&["guess"]).luck, Some(100));
    assert_eq!(
        last(&["guest", "guess"]),
        Judgement { left: 0, skill: 100, luck: None, best: "GUESS".into() }
    );
    assert_eq!(last(&["guest", "fuzzy"]).skill, 0);
}

#[test]
fn a_search_loses_its_cost_in_skill_and_has_its_luck_about_fifty() {
    let moves = [40, 90, 95, 56].map(Move::Guess).to_vec().into();
    let judged = notes(&Record { moves, ..numbers(GameKind::Hilo, &["Ann"], &[56]) });
    let judged = judged.into_iter().map(|note| note.judgement.unwrap());
    let figures: Vec<_> = judged.map(|one| (one.left, one.skill, one.luck)).collect();
    assert_eq!(figures[..3], [(60, 100, Some(38)), (49, 62, Some(30)), (49, 0, None)]);
}

#[test]
fn against_the_liar_a_guess_that_lengthens_the_worst_case_has_half_the_skill_at_most() {
    let skill = |guess| {
        let moves = vec![Move::Guess(guess)].into();
        notes(&Record { moves, ..record(setup(GameKind::Liar, &["Ann"]), "code") })[0]
            .judgement
            .clone()
            .unwrap()
            .skill
    };
    assert!(skill(29) == 100 && (40..=50).contains(&skill(28)) && skill(2) < skill(28));
}

#[test]
fn in_every_solo_game_the_expert_has_full_skill_and_the_easy_computer_less() {
    for game in [GameKind::Hilo, GameKind::Liar, GameKind::Word, GameKind::Codebreaker, GameKind::Phrase] {
        let least_skill = |level| {
            let played =
                ["a", "b"].map(|code| played_out(record_from(&usual_mix(), setup(game, &[level]), code)));
            played.iter().flat_map(notes).map(|note| note.judgement.unwrap().skill).min().unwrap()
        };
        assert_eq!(least_skill("cpu:expert"), 100, "{game:?}");
        assert!(least_skill("cpu:easy") < 90, "{game:?}");
    }
}

#[test]
fn a_gauntlets_summing_up_names_the_stage_the_way_the_move_and_the_perk_that_cost_it() {
    let mut record = record_from(&usual_mix(), setup(GameKind::Gauntlet, &["Ann"]), "run");
    let Deal::Gauntlet(deals) = &record.deal else { panic!() };
    let mut deals = deals.to_vec();
    let secret = deals[0].options[0].round.deal.answers()[0].parse::<i64>().unwrap();
    deals[1].perks = vec![Perk::Gambler, Perk::Shield, Perk::Heart];
    deals[1].options = vec![deals[0].options[0].clone(); 2];
    deals[1].options[1].rules.is_harder = true;
    deals[1].options[1].rules.allowance = 1;
    record.deal = Deal::Gauntlet(deals.into());
    let choices = vec![Move::Guess(secret), Move::Perk(Perk::Gambler), Move::PickStage(1)];
    record.moves = choices.into();

    let mut arcade = arcade();
    let wrong = if secret == 50 { "51" } else { "50" };
    arcade.open(record).enter(&[wrong; 3]).finish().coach(0);
    let Screen::Review(review) = &arcade.app().screen else { panic!() };
    let said = crate::text::joined(review.summing_up.iter().map(|(_, paragraph)| paragraph), " ");
    for part in [
        "The run was lost at stage 2/12 (Hi-Lo).",
        "cost 2 lives: 3 guesses, with 1 free. You chose the harder way, over Hi-Lo with 7 guesses free.",
        "Your move 2 there had skill 0",
        "Gambler cost a life. You passed over Shield after stage 1, which would have been worth 2 lives.",
    ] {
        assert!(said.contains(part), "{said}");
    }
}
