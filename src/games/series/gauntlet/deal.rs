//! Deals a Gauntlet run. `cargo bench --bench balance` shows what a change to these figures does.

use crate::games::numbers::{LATEST_LIE, SURE_WIN, guesses_needed};
use crate::games::series::gauntlet::StageKind::{
    self, Duel, Late, Liar, NoClue, NoGaps, NoVowels, Search, Wide, Word,
};
use crate::games::series::gauntlet::{Perk, STAGES, StageRules};
use crate::games::{
    Choices, Deal, Dealer, Dice, Interval, Purpose, RoundDeal, ScorePer, StageDeal, StageOption, Tier,
    word_code,
};
use crate::phrases::Phrase;

/// Seven guesses always suffice for a code.
const SURE_CRACK: u32 = 7;
/// Longer words need smaller tiles than a narrow window has.
const MOST_LETTERS_WITHOUT_GAPS: usize = 19;

/// For each stage: the kinds that its two options are drawn from, and how many wrong letters an easier board
/// allows beyond the least.
const STAGE_PLANS: [(&[StageKind], u32); STAGES] = [
    (&[Search], 0),
    (&[StageKind::Phrase, Late], 2),
    (&[Late, Wide, NoVowels], 3),
    (&[Liar, StageKind::Codebreaker], 0),
    (&[StageKind::Phrase, NoClue], 1),
    (&[Wide, Late, StageKind::Codebreaker], 0),
    (&[NoVowels, NoClue, Liar], 1),
    (&[Duel], 0),
    (&[Late, Wide, StageKind::Codebreaker], 0),
    (&[NoGaps, NoVowels, NoClue], 1),
    (&[NoGaps, NoVowels, NoClue], 0),
    (&[NoGaps], 0),
];
/// From the second tier on: the kinds of each stage, and what the easier option allows beyond par. The last
/// stages allow far less, since by then a player holds many perks, and should have had to choose them well.
const THINKING_PLANS: [(&[StageKind], i32); STAGES] = [
    (&[Word], 2),
    (&[StageKind::Codebreaker, Liar, StageKind::Phrase], 2),
    (&[Late, Word, NoVowels], 1),
    (&[Word, StageKind::Codebreaker], 1),
    (&[StageKind::Phrase, Liar, Wide], 0),
    (&[Word, Late, StageKind::Codebreaker], 0),
    (&[NoVowels, StageKind::Phrase, Liar], -1),
    (&[Duel, NoGaps], -2),
    (&[Word, Liar, StageKind::Codebreaker], -3),
    (&[NoGaps, Late], -5),
    (&[StageKind::Codebreaker, Word], -5),
    (&[NoGaps], -4),
];

/// What the harder option takes off. In the first tier, a search or a code loses only one guess.
const PRICE_OF_A_LIFE: u32 = 2;

/// `None` if the pool is empty.
pub fn deal(&Dealer { code, pool, choices: &Choices { tier, .. }, .. }: &Dealer) -> Option<Deal> {
    let mut phrases = code.dice(Purpose::Tiles, 0).shuffled(pool.iter().collect()).into_iter().cycle();
    let mut words = code.dice(Purpose::Secret, 0).shuffled(word_code::bundled_answers()).into_iter();
    let dealt = |place: usize| {
        let mut dice = code.dice(Purpose::Round, place);
        let kinds = dice.shuffled(
            if tier == Tier::FIRST { STAGE_PLANS[place].0 } else { THINKING_PLANS[place].0 }.to_vec(),
        );
        // A life that is won in the last stage would be of no use.
        let options = if place == 0 || place + 1 == STAGES { 1 } else { 2 };
        let mut option = |(kind, is_harder): (StageKind, bool)| {
            let top = top_of(kind, place);
            let allowance = if tier == Tier::FIRST {
                first_allowance(kind, place, is_harder)
            } else {
                allowance(kind, place, is_harder)
            };
            let suitable = phrases.by_ref().take(pool.len()).find(|phrase| suits(phrase, kind));
            let deal = secret(kind, top, suitable.or(pool.first())?, words.next()?, &mut dice)?;
            Some(StageOption {
                rules: StageRules { kind, top, allowance, is_harder },
                round: RoundDeal { game: kind.game(), deal },
            })
        };
        let options = kinds
            .into_iter()
            .cycle()
            .zip([false, true])
            .take(options)
            .map(&mut option)
            .collect::<Option<_>>()?;
        Some(StageDeal { options, perks: dice.shuffled(Perk::dealt().collect()) })
    };
    (0..STAGES).map(dealt).collect::<Option<_>>().map(Deal::Gauntlet)
}

fn first_allowance(kind: StageKind, place: usize, is_harder: bool) -> u32 {
    let (spare, price) = if kind.is_a_board() { (STAGE_PLANS[place].1, PRICE_OF_A_LIFE) } else { (0, 1) };
    least_allowance(kind, top_of(kind, place)) + spare - if is_harder { price } else { 0 }
}

/// Par is what good play mostly needs.
fn allowance(kind: StageKind, place: usize, is_harder: bool) -> u32 {
    let par = match kind {
        StageKind::Phrase | NoClue | NoVowels => 3,
        Word | NoGaps => 4,
        StageKind::Codebreaker => 6,
        Liar => 9,
        Search | Wide | Late | Duel => least_allowance(kind, top_of(kind, place)),
    };
    let price = if is_harder { PRICE_OF_A_LIFE + u32::from(kind.is_a_board()) } else { 0 };
    par.saturating_add_signed(THINKING_PLANS[place].1).saturating_sub(price)
}

fn top_of(kind: StageKind, place: usize) -> Option<i64> {
    let [early, middle, late] = match kind {
        Search => [100; 3],
        Late => [20, 50, 85],
        Wide => [250, 500, 1_000],
        _ => return None,
    };
    Some(match place {
        0..4 => early,
        4..8 => middle,
        _ => late,
    })
}

/// An easier number stage allows what best play needs at worst, so that luck alone costs no life there.
fn least_allowance(kind: StageKind, top: Option<i64>) -> u32 {
    match kind {
        Search | Wide | Late => guesses_needed(top.unwrap_or(1), kind == Late),
        Liar => SURE_WIN as u32,
        StageKind::Codebreaker => SURE_CRACK,
        Word => word_code::TRIES_ALONE as u32,
        StageKind::Phrase | Duel | NoClue | NoVowels | NoGaps => 2,
    }
}

fn suits(phrase: &Phrase, kind: StageKind) -> bool {
    let (letters, words) = (phrase.letters().count(), phrase.text().split(' ').count());
    match kind {
        NoGaps => {
            words >= 3
                && (12..=MOST_LETTERS_WITHOUT_GAPS).contains(&letters)
                && letters + words - 1 == phrase.text().len()
        }
        _ => words >= 2 && (10..=24).contains(&letters),
    }
}

fn secret(kind: StageKind, top: Option<i64>, phrase: &Phrase, word: &str, dice: &mut Dice) -> Option<Deal> {
    let board = |phrase| Deal::Phrase { phrase, score_per: ScorePer::Tile };
    let category = phrase.category().unwrap_or_default();
    Some(match kind {
        Search | Wide | Late => {
            let range = Interval::new(1, top?)?;
            Deal::Numbers { range, secrets: vec![dice.within(range)] }
        }
        Liar => Deal::Liar { secret: dice.within(Interval::CLASSIC), lie: 1 + dice.below(LATEST_LIE) },
        StageKind::Codebreaker => crate::games::codebreaker::deal(dice)?,
        Word => word_code::bundled(word)?,
        StageKind::Phrase | NoVowels => board(phrase.clone()),
        NoClue => board(Phrase::new(phrase.text(), "").ok()?),
        // A clue would make the bosses the easiest boards, and the expert can't read one.
        Duel | NoGaps => board(Phrase::new(phrase.text(), category).ok()?),
    })
}
