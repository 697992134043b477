use super::*;
use crate::games::board::BoardEvent;
use crate::games::series::gauntlet::{Perk, Run, SHIELD, STAGES, StageKind};
use crate::phrases::packs::usual_mix;
use crate::testing::played_out;

const FIRST_LIVES: u32 = 3;
const PERKS_OFFERED: usize = 3;

fn run(game: &Game) -> Run {
    let SeriesView::Gauntlet(run) = game.series().series_view() else { panic!() };
    run
}

fn dealt(player: &str, code: &str) -> Record {
    dealt_at(1, player, code)
}

fn dealt_at(tier: u8, player: &str, code: &str) -> Record {
    static POOL: std::sync::LazyLock<Vec<crate::phrases::Phrase>> = std::sync::LazyLock::new(usual_mix);
    record_from(
        &POOL,
        Setup {
            choices: Choices { tier: tier.try_into().unwrap(), ..Choices::default() },
            ..setup(GameKind::Gauntlet, &[player])
        },
        code,
    )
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
        (lost.is_over(), lost.series().scores(), view.lane().secret().map(Move::Guess)),
        (true, vec![0], Some(right.clone()))
    );

    let cleared = after(&record, &[missing(free), vec![right]].concat());
    assert_eq!((cleared.series().scores(), run(&cleared).lives), (vec![1], FIRST_LIVES - 1));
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
fn the_first_tier_offers_the_perks_that_change_a_rule_and_no_tier_offers_one_twice_running() {
    let mut in_the_first_tier = Vec::new();
    for (tier, code) in [1, 2, 5].into_iter().cycle().zip(0..18) {
        let record = played_out(dealt_at(tier, "cpu:expert", &code.to_string()));
        let offers =
            record.steps().filter_map(|(game, _)| run(&game).offer.filter(|one| one.taken.is_none()));
        let offers: Vec<Vec<Perk>> = offers.map(|offer| offer.perks).collect();
        assert!(
            offers.windows(2).all(|pair| pair[0].iter().all(|perk| !pair[1].contains(perk))),
            "{offers:?}"
        );
        // Towards the end, few perks are left that can still help.
        let full = if tier < 5 { PERKS_OFFERED } else { 2 };
        assert!(
            (1..).zip(&offers).all(|(stage, perks)| perks.len() == full || (stage > 8 && !perks.is_empty()))
        );
        if tier == 1 {
            in_the_first_tier.extend(offers.concat());
        }
    }
    let is_offered = |perk| in_the_first_tier.contains(&perk);
    assert_eq!(
        [Perk::Pact, Perk::SecondWind, Perk::Daredevil, Perk::Patience].map(is_offered),
        [true, true, true, false]
    );
}

#[test]
fn best_play_finds_every_secret_of_every_easier_search_inside_its_allowance() {
    let mut searches: Vec<_> = (0..20)
        .flat_map(|code| deals(&dealt("Ann", &code.to_string())))
        .map(|stage| stage.options[0].clone())
        .filter_map(|path| Some((path.rules.top?, path.rules.kind == StageKind::Late, path.rules.allowance)))
        .collect();
    searches.sort();
    searches.dedup_by_key(|&mut (top, is_late, _)| (top, is_late));
    assert_eq!(searches.len(), 7);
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

/// The expert plays every stage. It either chooses its perks, or takes the first on offer. A benchmark can't
/// measure this, since the program never lets anyone else choose for a computer.
#[test]
#[ignore = "prints the figures in docs/computer-players.md"]
fn tournament_of_perks() {
    const RUNS: usize = 400;
    let cleared = |tier: u8, takes_the_first: bool| {
        let clears = |code: &usize| {
            let mut record = dealt_at(tier, "cpu:expert", &code.to_string());
            let mut game = record.opening().unwrap();
            while let Some(own) = crate::testing::next_move(&record, &game) {
                let mv = if takes_the_first && matches!(own, Move::Perk(_)) {
                    game.series().choices().remove(0)
                } else {
                    own
                };
                game = game.apply(&mv).unwrap().0;
                record.moves.push(mv);
            }
            run(&game).cleared() == STAGES
        };
        100 * (0..RUNS).filter(clears).count() / RUNS
    };

    let [choosing, first] = [false, true].map(|takes_the_first| cleared(4, takes_the_first));
    println!("Tier 4, {RUNS} runs: {choosing}% cleared by choosing perks, and {first}% by taking the first");
    assert!(choosing >= 2 * first);
}

/// The run after its first stage, which is cleared at the first guess, and after taking this perk.
fn with_perk(tier: u8, perk: Perk) -> (Record, Vec<Move>) {
    let mut record = dealt_at(tier, "Ann", "code");
    let mut deals = deals(&record);
    deals[1].perks.retain(|&offered| offered != perk);
    deals[1].perks.insert(0, perk);
    let Deal::Word { secret, .. } = &deals[0].options[0].round.deal else { panic!() };
    let moves = vec![Move::Solve(secret.text().into()), Move::Perk(perk)];
    deals[1].options = deals[0].options.iter().cycle().take(2).cloned().collect();
    deals[1].options[1].rules.is_harder = true;
    record.deal = Deal::Gauntlet(deals.into());
    (record, moves)
}

#[test]
fn perks_that_change_a_rule_or_have_a_price_do_what_they_say() {
    const WRONG: [&str; 10] =
        ["fuzzy", "jazzy", "vivid", "mummy", "puppy", "queue", "civic", "kayak", "mamma", "daddy"];
    // With the lives and the points after the harder stage, and that many wrong guesses in it.
    for (perk, wrong, lives, points) in [
        (Perk::Wordsmith, 0, 4, 575),
        (Perk::Flawless, 4, 4, 450),
        (Perk::Gambler, 0, 3, 875),
        (Perk::Pact, 6, 3, 425),
        (Perk::Armour, 8, 2, 425),
        (Perk::SecondWind, 9, 2, 425),
    ] {
        let (record, mut moves) = with_perk(2, perk);
        let right = moves[0].clone();
        moves.push(Move::PickStage(1));
        moves.extend(WRONG[..wrong].iter().map(|&word| Move::Solve(word.into())).chain([right]));
        let run = run(&after(&record, &moves));
        assert_eq!((run.cleared(), run.lives, run.points), (2, lives, points), "{perk:?}");
    }
}

#[test]
fn no_word_comes_twice_in_a_run() {
    for code in 0..200 {
        let options =
            deals(&dealt_at(2, "Ann", &code.to_string())).into_iter().flat_map(|stage| stage.options);
        let words: Vec<Deal> =
            options.filter(|path| path.rules.kind == StageKind::Word).map(|path| path.round.deal).collect();
        assert!((1..words.len()).all(|at| !words[..at].contains(&words[at])));
    }
}

#[test]
fn a_tough_boss_costs_two_lives_and_a_light_pack_holds_eight_perks() {
    let runs = (0..6).flat_map(|code| {
        played_out(dealt_at(8, "cpu:expert", &code.to_string())).steps().collect::<Vec<_>>()
    });
    let (mut most_perks, mut losses) = (0, std::collections::BTreeSet::new());
    for (game, events) in runs {
        most_perks = most_perks.max(run(&game).perks.len());
        for event in events {
            if let What::Gauntlet(series::gauntlet::GauntletEvent::LivesLost { lost, .. }) = event.what {
                losses.insert((series::gauntlet::is_boss(run(&game).stage()), lost));
            }
        }
    }
    assert!(most_perks <= 8 && losses.contains(&(true, 2)) && !losses.contains(&(false, 2)), "{losses:?}");
}

#[test]
fn later_tiers_offer_varied_perks_that_can_help_and_no_life_that_cannot_be_held() {
    for tier in 2..=8 {
        let mut offered = Vec::new();
        for (game, events) in played_out(dealt_at(tier, "cpu:normal", "varied")).steps() {
            let run = run(&game);
            assert!(run.lives <= run.most_lives());
            assert!(
                game.view()
                    .board()
                    .is_none_or(|board| board.hidden() == 0 || board.clue == board::Clue::None)
                    || offered.contains(&Perk::Reader)
            );
            if events.is_empty() {
                continue;
            }
            let Some(offer) = &run.offer else { continue };
            assert!(offer.options.iter().all(|&rules| run.lives + run.prize_for(rules) <= run.most_lives()));
            if offer.taken.is_none() {
                assert_eq!(offer.perks.len(), if tier < 5 { 3 } else { 2 });
                assert!(run.lives < run.most_lives() || !offer.perks.contains(&Perk::Heart));
                assert!(run.stage() < 8 || !offer.perks.contains(&Perk::Trophy));
                offered.extend(offer.perks.clone());
            }
        }
        assert!(
            offered.iter().all(|perk| offered.iter().filter(|&other| other == perk).count() <= 3),
            "{offered:?}"
        );
    }
}

#[test]
fn the_guess_that_clears_a_stage_never_takes_the_last_life() {
    let record = dealt("Ann", "code");
    let ([right, wrong], free) = (first_guesses(&record), deals(&record)[0].options[0].rules.allowance);
    let game = after(&record, &[vec![wrong; (free + FIRST_LIVES - 1) as usize], vec![right]].concat());
    assert_eq!((game.series().scores(), run(&game).lives, game.is_over()), (vec![1], 1, false));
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
