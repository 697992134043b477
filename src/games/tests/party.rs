use std::collections::HashSet;
use std::sync::LazyLock;

use super::*;
use crate::games::board::Clue;
use crate::games::series::matches::MatchView;
use crate::games::toss_up::MILLISECONDS_A_TILE;
use crate::phrases::Letter;
use crate::phrases::packs::{self, PackName};
use crate::testing::{played_out, players};

static FOR_CHILDREN: LazyLock<Vec<Phrase>> =
    LazyLock::new(|| packs::bundled(&PackName::for_children()).unwrap());

fn party(seats: usize, minutes: u32, seed: u64) -> Record {
    let occasion = Occasion { minutes, audience: Audience::Children };
    record_from(
        &FOR_CHILDREN,
        Setup {
            choices: Choices { occasion, ..Choices::default() },
            ..setup(GameKind::Party, &vec![""; seats])
        },
        &seed.to_string(),
    )
}

fn table(game: &Game) -> MatchView {
    let SeriesView::Match(view) = game.series().series_view() else { unreachable!() };
    view
}

/// A party of only this round.
fn round_of(game: GameKind, seats: usize) -> Record {
    let mut setup = party(seats, 1, 1).setup;
    setup.choices.party_games = vec![game].try_into().unwrap();
    let record = record_from(&FOR_CHILDREN, setup, "1");
    let Deal::Match { rounds, .. } = &record.deal else { unreachable!() };
    Record { deal: Deal::Match { rounds: rounds[..1].into(), spares: Vec::new(), opener: 0 }, ..record }
}

fn rounds(record: &Record) -> &[RoundDeal] {
    let Deal::Match { rounds, .. } = &record.deal else { unreachable!() };
    rounds
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn the_games_are_mixed_and_end_with_closest(seats in 2..=12usize, minutes in 1..=60u32, seed: u64) {
        let Deal::Match { rounds, .. } = party(seats, minutes, seed).deal else { unreachable!() };
        prop_assert_eq!(rounds.last().unwrap().game, GameKind::Closest);
        prop_assert!(rounds.windows(2).all(|pair| pair[0].game != pair[1].game));
        let times = |game| rounds.iter().filter(|round| round.game == game).count();
        prop_assert_eq!(GameKind::PARTY_MIX.map(times).iter().sum::<usize>() + times(GameKind::Phrase), rounds.len());
        prop_assert!(times(GameKind::Phrase) <= usize::from(seats <= 3));
        if minutes >= 30 {
            prop_assert_eq!(GameKind::PARTY_MIX.map(|game| times(game) > 0), [true, true, seats > 2, true]);
        }
    }

    #[test]
    fn no_kind_of_picture_comes_again_until_all_ten_have_and_no_question_comes_twice(seats in 2..=12usize, seed: u64) {
        let (mut kinds, mut questions) = (Vec::new(), Vec::new());
        for round in rounds(&party(seats, 90, seed)) {
            match &round.deal {
                Deal::Closest(puzzles) => kinds.extend(puzzles.iter().map(|puzzle| std::mem::discriminant(&puzzle.picture))),
                Deal::About { questions: dealt, .. } => questions.extend(dealt[..seats].to_vec()),
                _ => {}
            }
        }
        prop_assert!(kinds.chunks(10).all(|ten| ten.iter().collect::<HashSet<_>>().len() == ten.len()));
        prop_assert!(questions.iter().enumerate().all(|(place, question)| !questions[..place].contains(question)));
    }

    #[test]
    fn nobody_waits_more_than_a_lap(seats in 3..=12usize, seed: u64) {
        let mut waits = vec![0; seats];
        for Turn { before, mv, .. } in random_game(party(seats, 30, seed), seed) {
            if before.current().is_over() || table(&before).round > table(&before).rounds {
                waits.fill(0);
            } else if mv.is_a_play() && before.current().kind != GameKind::Tossup {
                waits.iter_mut().for_each(|wait| *wait += 1);
                waits[before.view().turn().0] = 0;
                prop_assert!(waits.iter().all(|&wait| wait <= seats), "{:?}", before.current().kind);
            }
        }
    }

    #[test]
    fn any_choice_of_games_is_played_out_with_each_of_them_and_no_other(
        games in prop::sample::subsequence(Vec::from_iter(GameKind::in_a_match()), 1..=4),
        seats in 3..=12usize,
        minutes in 1..=15u32,
    ) {
        let occasion = Occasion { minutes, audience: Audience::Children };
        let setup = Setup { choices: Choices { occasion, party_games: games.clone().try_into().unwrap(), ..Choices::default() }, ..setup(GameKind::Party, &vec![""; seats]) };
        let record = played_out(record_from(&FOR_CHILDREN, setup, "code"));
        let Deal::Match { rounds, .. } = &record.deal else { unreachable!() };
        let played: std::collections::BTreeSet<GameKind> = rounds.iter().map(|round| round.game).collect();
        prop_assert_eq!(played, games.into_iter().collect());
        prop_assert_eq!(record.replay().unwrap().series().winners().len(), 1);
    }

    #[test]
    fn everyone_moves_in_every_round_and_the_losers_never_all_get_the_same(seats in 2..=12usize, seed: u64) {
        let mut movers = Vec::new();
        for Turn { before, mv, after, .. } in random_game(party(seats, 20, seed), seed) {
            if mv.is_a_play() {
                movers.push(before.view().turn());
            }
            let view = table(&after);
            if !view.is_between_rounds || view.round > view.rounds {
                continue;
            }
            let has_buzzers = after.current().kind == GameKind::Tossup;
            prop_assert!(has_buzzers || view.seats.all().all(|seat| movers.contains(&seat)), "{:?}", after.current());
            movers.clear();

            let losers: Vec<Points> = view.seats.all().filter(|seat| !view.round_winners.contains(seat)).map(|seat| view.gains[seat.0]).collect();
            prop_assert!(view.round_winners.is_empty() || losers.len() < 2 || losers.iter().any(|&gain| gain != losers[0]));
            if let [winner] = view.round_winners[..] {
                prop_assert_eq!(view.gains[winner.0] as usize, seats * if view.round == view.rounds { 2 } else { 1 });
            }
        }
    }
}

#[test]
fn children_get_words_that_are_in_their_phrases() {
    let party_games = vec![GameKind::Word].try_into().unwrap();
    let record = record_from(
        &FOR_CHILDREN,
        Setup { choices: Choices { party_games, ..party(3, 45, 1).setup.choices }, ..party(3, 45, 1).setup },
        "code",
    );
    let Deal::Match { rounds, .. } = record.deal else { unreachable!() };
    for word in rounds.iter().flat_map(|round| round.deal.answers()) {
        assert!(FOR_CHILDREN.iter().any(|phrase| phrase.text().split(' ').any(|own| own == word)), "{word}");
    }
}

#[test]
fn a_board_can_be_solved_once_all_have_had_a_turn_and_a_hit_passes_the_turn() {
    for game in [GameKind::Phrase, GameKind::Show] {
        let record = round_of(game, 2);
        let phrase = record.opening().unwrap().phrases().pop().unwrap();
        let solve = Move::Solve(phrase.text().into());
        let hit = Move::Call(phrase.letters().find(|&letter| !phrase.language().is_vowel(letter)).unwrap());
        let moves = if game == GameKind::Show {
            vec![Move::Spin(0.into()), hit, Move::Host(Order::Skip), solve.clone()]
        } else {
            vec![Move::Worth(100), hit, Move::Worth(200), Move::Host(Order::Skip), solve.clone()]
        };
        let second_turn = after(&record, &moves[..moves.len() - 2]);
        assert_eq!(second_turn.awaiting(), Awaiting::Player(Seat(1)));
        assert_eq!(second_turn.apply(&solve), Err(Refusal::TooSoonToSolve));
        assert!(
            after(&record, &moves).current().reducer().scores()[0]
                > series::matches::party::HOUSE_RULES.solving_bonus.unwrap()
        );
    }
}

#[test]
fn a_clue_waits_for_a_miss_after_everyones_first_turn() {
    let record = round_of(GameKind::Phrase, 4);
    let phrase = record.opening().unwrap().phrases().pop().unwrap();
    let misses =
        ('A'..='Z').filter_map(Letter::of).filter(|&letter| phrase.letters().all(|has| has != letter));
    let turns = misses
        .zip([100, 200, 100, 200, 100])
        .flat_map(|(miss, worth)| [Move::Worth(worth), Move::Call(miss)]);
    let moves: Vec<Move> = turns.collect();
    let shows =
        |moves| matches!(after(&record, moves).current().view().board().unwrap().clue, Clue::Shown(_));
    assert_eq!([shows(&moves[..8]), shows(&moves)], [false, true]);
}

#[test]
fn a_slip_in_spelling_is_forgiven_on_every_board_of_a_party() {
    let skips = [Move::Worth(100), Move::Host(Order::Skip), Move::Host(Order::Skip)];
    let buzz = [Move::Buzz(Seat(0))];
    let is_won = |record: &Record, first: &[Move], slips: &str| {
        let game = after(record, first);
        let typed = format!("{}{slips}", game.phrases().pop().unwrap().text());
        game.apply(&judged(&game, &typed)).unwrap().0.current().reducer().scores()[0] > 0
    };
    for (game, first) in
        [(GameKind::Phrase, &skips[..]), (GameKind::Show, &skips[1..]), (GameKind::Tossup, &buzz)]
    {
        assert_eq!(["q", "qqq"].map(|slips| is_won(&round_of(game, 2), first, slips)), [true, false]);
    }
}

#[test]
fn whoever_is_furthest_behind_opens_the_next_round() {
    for seed in 0..5 {
        for Turn { before, mv, after, .. } in random_game(party(4, 20, seed), seed) {
            let (view, is_deciding) = (table(&before), matches!(mv, Move::Decide(_)));
            if view.is_between_rounds && !after.is_over() && !is_deciding && !table(&after).is_between_rounds
            {
                assert_eq!(Some(&view.totals[after.view().turn().0]), view.totals.iter().min());
            }
        }
    }
}

#[test]
fn a_first_turn_cannot_be_lost_to_the_wheel() {
    let bankrupt = Move::Spin(WHEEL.iter().position(|&prize| prize == Prize::Bankrupt).unwrap().into());
    let skips = [Move::Host(Order::Skip), Move::Host(Order::Skip)];
    let turn_after = |first: &[Move]| {
        after(&round_of(GameKind::Show, 2), &[first, std::slice::from_ref(&bankrupt)].concat()).view().turn()
    };
    assert_eq!([turn_after(&[]), turn_after(&skips)], [Seat(0), Seat(1)]);
}

/// Who may buzz as the tiles of a board turn. It is listed each time that it changes.
fn buzzers_in_turn(mut game: Game) -> Vec<Vec<usize>> {
    let mut buzzers: Vec<Vec<usize>> = Vec::new();
    while game.awaiting() == Awaiting::Buzzers {
        buzzers.push(game.current().buzzers().iter().map(|seat| seat.0).collect());
        game = game.apply(&Move::Elapse(MILLISECONDS_A_TILE)).unwrap().0;
    }
    buzzers.dedup();
    buzzers
}

#[test]
fn the_winner_of_a_toss_up_lets_the_others_go_first_while_two_have_won_nothing() {
    let mut game = round_of(GameKind::Tossup, 3).opening().unwrap();
    for (winner, may_buzz) in [(0, vec![vec![1, 2], vec![0, 1, 2]]), (1, vec![vec![0, 1, 2]])] {
        let solve = Move::Solve(game.phrases().pop().unwrap().text().into());
        game = [Move::Buzz(Seat(winner)), solve, Move::Next]
            .iter()
            .fold(game, |game, mv| game.apply(mv).unwrap().0);
        assert_eq!(buzzers_in_turn(game.clone()), may_buzz);
    }
}

#[test]
fn a_child_has_a_head_start_and_the_phrases_mix_both_packs() {
    let mut setup = setup(GameKind::Party, &["Dad", "child:Mia", "cpu:easy"]).settled();
    setup.choices.party_games = vec![GameKind::Tossup].try_into().unwrap();
    let record = record_from(&FOR_CHILDREN, setup, "code");
    assert_eq!(buzzers_in_turn(record.opening().unwrap()), [vec![0, 1, 2], vec![1], vec![0, 1, 2]]);

    let is_for_children = |answer: &String| FOR_CHILDREN.iter().any(|phrase| phrase.written() == answer);
    let easy: Vec<bool> = rounds(&record)
        .iter()
        .flat_map(|round| round.deal.answers())
        .map(|one| is_for_children(&one))
        .collect();
    assert!(easy.len() > 20 && easy.chunks_exact(2).all(|pair| pair == [true, false]), "{easy:?}");
}

#[test]
fn about_you_is_left_out_where_a_lap_does_not_fit_and_refused_where_nothing_else_is_chosen() {
    let has_it = |minutes| rounds(&party(12, minutes, 1)).iter().any(|round| round.game == GameKind::About);
    assert_eq!([15, 30].map(has_it), [false, true]);

    let mut for_two = party(2, 30, 1).setup;
    for_two.choices.party_games = vec![GameKind::About].try_into().unwrap();
    assert_eq!(dealer::boards(&for_two, 100), Err(Undealt::TooFewPeople));
}

/// Each move takes 6 seconds. So does a round's card, the look at a picture, and reading out a question.
fn minutes_taken(record: &Record) -> f64 {
    let takes_longer = |event: &Event| {
        matches!(
            event.what,
            What::RoundOpened | What::Closest(ClosestEvent::Asked { .. } | ClosestEvent::Confided)
        )
    };
    let seconds = |(mv, (_, events)): (&Move, (Game, Vec<Event>))| match *mv {
        Move::Elapse(milliseconds) => f64::from(milliseconds) / 1000.0,
        Move::Worth(_) => 0.0,
        _ if events.iter().any(takes_longer) => 12.0,
        _ => 6.0,
    };
    (12.0 + record.kept_moves().into_iter().zip(record.steps()).map(seconds).sum::<f64>()) / 60.0
}

#[test]
fn a_party_of_people_lasts_within_a_tenth_of_what_was_asked() {
    for (seats, minutes) in (2..=12).flat_map(|seats| [15, 30, 45].map(|minutes| (seats, minutes))) {
        let mut setup = setup(GameKind::Party, &vec![""; seats]).settled();
        setup.choices.occasion.minutes = minutes;
        let taken = ["a", "b"]
            .map(|code| minutes_taken(&played_out(record_from(&FOR_CHILDREN, setup.clone(), code))));
        let share = taken.iter().sum::<f64>() / 2.0 / f64::from(minutes);
        assert!((0.9..=1.1).contains(&share), "{seats} seats, {minutes} minutes: {taken:?}");
    }
}

#[test]
fn a_latecomer_changes_nobodys_arrows() {
    let latecomer = Move::Host(Order::Add { player: players(&["Late"]).remove(0), secret: 1 });
    let standings = (0..3).flat_map(|seed| random_game(party(5, 30, seed), seed)).map(|turn| turn.after);
    let mut arrows = 0;
    for game in standings.filter(|game| game.awaiting() == Awaiting::Next && game.current().is_over()) {
        let climbs = table(&game).climbs;
        arrows += climbs.iter().filter(|&&climb| climb != 0).count();
        assert_eq!(table(&game.apply(&latecomer).unwrap().0).climbs, [climbs, vec![0]].concat());
    }
    assert!(arrows > 0);
}

#[test]
fn a_latecomer_and_someone_who_returns_start_level_with_the_last() {
    let awarded = |seat, points| Move::Host(Order::Points(Seat(seat), points));
    let latecomer = Move::Host(Order::Add { player: players(&["Late"]).remove(0), secret: 1 });
    let [leaves, returns] = [Order::Drop, Order::Return].map(|order| Move::Host(order(Seat(2))));
    let game = after(&party(3, 30, 1), &[awarded(0, 9), awarded(1, 4), leaves, latecomer, returns]);
    assert_eq!(game.series().scores(), [9, 4, 4, 4]);
}
