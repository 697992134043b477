use super::*;
use crate::games::board::BoardEvent;
use crate::games::series::gauntlet::{
    FIRST_LIVES, MOST_LIVES, PERKS_OFFERED, Perk, Run, SHIELD, STAGES, StageKind,
};
use crate::phrases::packs::{Edition, usual_mix};
use crate::testing::played_out;

fn run(game: &Game) -> Run {
    let SeriesView::Gauntlet(run) = game.series_view() else { panic!() };
    run
}

fn dealt(player: &str, code: &str) -> Record {
    static POOL: std::sync::LazyLock<Vec<crate::phrases::Phrase>> =
        std::sync::LazyLock::new(|| usual_mix(Edition::Second));
    record_from(&POOL, setup(GameKind::Gauntlet, &[player]), code)
}

fn deals(record: &Record) -> Vec<StageDeal> {
    let Deal::Gauntlet(deals) = &record.deal else { panic!() };
    deals.to_vec()
}

/// The secret of the first stage, and a wrong guess.
fn first_guesses(record: &Record) -> [Move; 2] {
    let Deal::Numbers { secrets, .. } = &deals(record)[0].options[0].round.deal else { panic!() };
    [secrets[0], 1 + secrets[0] % 2].map(Move::Guess)
}

#[test]
fn each_guess_past_the_allowance_costs_a_life_and_the_last_life_shows_the_answer() {
    let record = dealt("Ann", "code");
    let ([right, wrong], free) =
        (first_guesses(&record), deals(&record)[0].options[0].rules.allowance as usize);
    let missing = |times| vec![wrong.clone(); times];
    assert_eq!(
        [free, free + 1].map(|times| run(&after(&record, &missing(times))).lives),
        [FIRST_LIVES, FIRST_LIVES - 1]
    );

    let lost = after(&record, &missing(free + FIRST_LIVES as usize));
    let View::Numbers(view) = lost.view() else { panic!() };
    assert_eq!(
        (lost.is_over(), lost.scores(), view.lane().secret().map(Move::Guess)),
        (true, vec![0], Some(right.clone()))
    );

    let cleared = after(&record, &[missing(free), vec![right]].concat());
    assert_eq!((cleared.scores(), run(&cleared).lives), (vec![1], FIRST_LIVES - 1));
}

#[test]
fn a_perk_comes_before_a_path_and_does_what_it_says() {
    let taking = |perk| {
        let mut record = dealt("Ann", "code");
        let mut deals = deals(&record);
        deals[1].perks.sort_by_key(|&offered| offered != perk);
        let usual = deals[1].options[0].rules.allowance;
        record.deal = Deal::Gauntlet(deals.into());
        let [right, _] = first_guesses(&record);
        assert!(after(&record, std::slice::from_ref(&right)).apply(&Move::PickStage(0)).is_err());
        let game = after(&record, &[right, Move::Perk(perk), Move::PickStage(0)]);
        (run(&game).lives - FIRST_LIVES, run(&game).current().rules.allowance - usual)
    };
    assert_eq!([Perk::Heart, Perk::Shield, Perk::Thrift].map(taking), [(1, 0), (0, SHIELD), (0, 2)]);
}

#[test]
fn the_expert_loses_no_life_to_a_number_and_is_offered_no_life_that_it_cannot_hold() {
    for code in 0..12 {
        let record = played_out(dealt("cpu:expert", &code.to_string()));
        for (game, _) in record.steps() {
            let Run { offer: Some(offer), lives, .. } = run(&game) else { continue };
            assert_eq!(offer.perks.len(), PERKS_OFFERED);
            assert!(
                lives < MOST_LIVES
                    || offer.taken.is_some()
                    || run(&game).stage() > 8
                    || !offer.perks.contains(&Perk::Heart)
            );
        }
        let stages = run(&record.replay().unwrap()).stages.clone();
        assert!(
            stages.iter().all(|stage| stage.rules.kind.is_a_board() || stage.lives_lost == 0),
            "{stages:?}"
        );
    }
}

#[test]
fn best_play_finds_every_secret_of_every_search_inside_its_allowance() {
    let mut searches: Vec<_> = (0..20)
        .flat_map(|code| deals(&dealt("Ann", &code.to_string())))
        .flat_map(|stage| stage.options)
        .filter_map(|path| Some((path.rules.top?, path.rules.kind == StageKind::Late, path.rules.allowance)))
        .collect();
    searches.sort();
    searches.dedup_by_key(|&mut (top, is_late, _)| (top, is_late));
    assert_eq!(searches.len(), 8);
    for (top, is_late, allowance) in searches {
        let range = Interval::new(1, top).unwrap();
        let options =
            GameOptions { twist: is_late.then_some(Twist::LateAnswers), ..GameOptions::of(Seats::new(1, 1)) };
        let computer = record(setup(GameKind::Hilo, &["cpu:expert"]), "");
        for secret in 1..=top {
            let mut game =
                Game::new(GameKind::Hilo, &Deal::Numbers { range, secrets: vec![secret] }, &options).unwrap();
            for _ in 0..allowance {
                game = crate::testing::next_move(&computer, &game)
                    .map_or(game.clone(), |mv| game.apply(&mv).unwrap().0);
            }
            assert!(game.is_over(), "{secret} of {top}");
        }
    }
}

#[test]
fn a_run_has_its_bosses_and_no_board_twice() {
    let deals = deals(&dealt("Ann", "code"));
    assert_eq!(
        (deals.len(), deals[7].options[0].rules.kind, deals[11].options[0].rules.kind),
        (STAGES, StageKind::Duel, StageKind::NoGaps)
    );
    let boards = deals.iter().flat_map(|stage| &stage.options).filter_map(|path| match &path.round.deal {
        Deal::Phrase { phrase, .. } => Some(phrase.text().replace(' ', "")),
        _ => None,
    });
    let boards: Vec<String> = boards.collect();
    assert_eq!(boards.iter().collect::<std::collections::HashSet<_>>().len(), boards.len());
}

/// At each offer the run is played to its end with each of the three perks.
#[test]
#[ignore = "prints the figures in docs/computer-players.md"]
fn tournament_of_perks() {
    let mut tally: Vec<_> = Perk::all().map(|perk| (perk, 0, 0, 0)).collect();
    for code in 0..100 {
        let whole = played_out(dealt("cpu:normal", &code.to_string()));
        for at in (0..whole.moves.len()).filter(|&at| matches!(whole.moves[at], Move::Perk(_))) {
            let offered = run(&after(&whole, &whole.moves[..at])).offer.clone().unwrap().perks;
            let result = |&perk: &Perk| {
                let moves = [&whole.moves[..at], &[Move::Perk(perk)]].concat();
                let game = played_out(Record { moves: moves.into(), ..whole.clone() }).replay().unwrap();
                (run(&game).cleared(), run(&game).lives)
            };
            let results: Vec<_> = offered.iter().map(result).collect();
            for (perk, own) in offered.iter().zip(&results) {
                let (_, offers, best, beaten) = &mut tally[*perk as usize];
                *offers += 1;
                *best += usize::from(results.iter().filter(|&other| other >= own).count() == 1);
                *beaten += usize::from(results.iter().any(|other| other > own));
            }
        }
    }
    for (perk, offers, best, beaten) in tally {
        println!(
            "{perk:?}: the best of three in {}% of {offers} offers, beaten in {}%",
            100 * best / offers,
            100 * beaten / offers
        );
        assert!(best > 0 && beaten > 0);
    }
}

#[test]
fn the_guess_that_clears_a_stage_never_takes_the_last_life() {
    let record = dealt("Ann", "code");
    let ([right, wrong], free) = (first_guesses(&record), deals(&record)[0].options[0].rules.allowance);
    let game = after(&record, &[vec![wrong; (free + FIRST_LIVES - 1) as usize], vec![right]].concat());
    assert_eq!((game.scores(), run(&game).lives, game.is_over()), (vec![1], 1, false));
}

#[test]
fn a_board_without_gaps_is_told_with_them() {
    let options = GameOptions {
        twist: Some(Twist::NoGaps),
        ..setup(GameKind::Phrase, &["Ann"]).options(Rules::LATEST)
    };
    let deal = Deal::Phrase { phrase: phrase("Eye of the Storm"), score_per: Default::default() };
    let game = Game::new(GameKind::Phrase, &deal, &options).unwrap();
    assert_eq!(game.view().board().unwrap().words().count(), 1);
    let (_, events) = game.apply(&Move::Host(Order::Reveal)).unwrap();
    assert_eq!(events.last(), Some(&Event::of(BoardEvent::Unsolved { phrase: phrase("Eye of the Storm") })));
}
