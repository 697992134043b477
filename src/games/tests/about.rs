use std::collections::HashSet;

use super::closest::view;
use super::*;
use crate::games::closest::{Phase, about};
use crate::testing::{name, players};

fn round(names: &[&str]) -> Record {
    record(setup(GameKind::About, names), "code")
}

fn subject(game: &Game) -> Seat {
    view(game).topic.interview().unwrap().subject
}

#[test]
fn there_are_200_questions_and_each_states_its_scale_and_names_its_person() {
    let (questions, gran) = (about::questions(), players(&["Gran"]));
    let mut asked = HashSet::new();
    for question in questions {
        let top = question.top;
        let words = about::Interview { question, subject: Seat(0), lap: 0 }.words(&gran);
        assert!(words.starts_with(&format!("From 0 to {top}, ")) && words.ends_with('?'), "{words}");
        assert!(words.contains("Gran") && words.len() <= 84, "{words}");
        asked.insert(words);
    }
    assert_eq!(asked.len(), 200);
}

proptest! {
    #![proptest_config(seeded(32))]

    #[test]
    fn each_person_is_asked_once_and_every_seat_guesses_equally_often(people in 3..=8usize, computers in 0..3usize, seed: u64) {
        let turns = random_game(round(&[vec![""; people], vec!["cpu:easy"; computers]].concat()), seed);
        let end = view(&turns.last().unwrap().after);
        let mut subjects: Vec<usize> = end.showdowns.iter().map(|shown| shown.topic.interview().unwrap().subject.0).collect();
        subjects.sort();
        prop_assert_eq!(subjects, Vec::from_iter(0..people));
        for seat in end.seats.all() {
            prop_assert_eq!(end.showdowns.iter().filter(|shown| shown.of(seat).is_some()).count(), people - 1);
        }
        prop_assert!(end.showdowns.iter().all(|shown| shown.of(shown.topic.interview().unwrap().subject).is_none()));
    }
}

#[test]
fn the_answer_is_hidden_until_all_have_guessed_and_then_scores_by_closeness() {
    let record = round(&["Ann", "Bo", "Cy"]);
    let guessing = |answer| after(&record, &[Move::Guess(answer), Move::Guess(7)]);
    assert_eq!(guessing(7).view(), guessing(20).view());
    let shown = guessing(7).apply(&Move::Guess(20)).unwrap().0;
    let scores = shown.series().scores();
    assert!(scores[0] == 0 && scores[1] == 100 && (1..100).contains(&scores[2]), "{scores:?}");
    assert!(matches!(record.opening().unwrap().apply(&Move::Guess(101)), Err(Refusal::OutOfRange(_))));
}

#[test]
fn a_question_passes_on_if_its_person_is_skipped_or_leaves_and_a_latecomer_gets_one() {
    let record = round(&["Ann", "Bo", "Cy", "Di"]);
    for order in [Order::Skip, Order::Drop(Seat(0))] {
        let game = after(&record, &[Move::Host(order)]);
        assert_eq!(
            (view(&game).phase, subject(&game), view(&game).questions),
            (Phase::Confiding, Seat(3), 3)
        );
    }
    let latecomer = Move::Host(Order::Add { player: players(&["Late"]).remove(0), secret: 1 });
    assert_eq!(view(&after(&record, &[latecomer])).questions, 5);
}

#[test]
fn it_takes_three_people_and_the_members_of_a_team_take_turns() {
    let teams = Player::teams(2, &["Ann", "Bo", "Cy"].map(name));
    let tables = [players(&["Ann", "Bo", "cpu:easy"]), players(&["Ann", "Bo", "Cy"]), teams.clone()];
    assert_eq!(tables.map(|table| about::has_enough_people(&table)), [false, true, true]);

    let asked = |lap| about::Interview { question: about::questions().remove(0), subject: Seat(0), lap };
    assert_eq!([0, 1, 2].map(|lap| asked(lap).person(&teams).to_string()), ["Ann", "Cy", "Ann"]);
}
