//! The words of the Gauntlet.

use crate::games::series::gauntlet::{
    self, MOST_CARRIED, MOST_LIVES, Offer, Perk, Run, SHIELD, STAGES, StageKind, StageProgress, StageRules,
};
use crate::records::Record;
use crate::text::{count, grouped, joined};

pub const COMING_UP: &str = "Coming up";
pub const PERKS: &str = "Perks";
pub const NO_PERKS: &str = "No perks yet";
pub const OUT_OF_LIVES: &str = "Game over";
pub const LIFE_LOST: &str = "-1 life";
pub const CONQUERED: &str = "Conquered!";

pub fn trial(trial: StageKind) -> &'static str {
    match trial {
        StageKind::Search => "Hi-Lo",
        StageKind::Wide => "Wide Hi-Lo",
        StageKind::Late => "Echo",
        StageKind::Liar => "Liar",
        StageKind::Codebreaker => "Codebreaker",
        StageKind::Phrase => "Phrase",
        StageKind::NoClue => "No Clue",
        StageKind::NoVowels => "No Vowels",
        StageKind::NoGaps => "No Gaps",
        StageKind::Duel => "Duel",
    }
}

pub fn directions(rules: StageRules) -> String {
    how_to_play(rules.kind, rules.top)
}

/// The stages with a twist, for the help.
pub(super) fn twists() -> [(&'static str, String); 7] {
    use StageKind::{Codebreaker, Duel, Late, Liar, NoClue, NoGaps, NoVowels};
    [Late, Liar, Codebreaker, NoClue, NoVowels, NoGaps, Duel]
        .map(|twist| (trial(twist), how_to_play(twist, None)))
}

fn how_to_play(trial: StageKind, top: Option<i64>) -> String {
    let range = top.map(|top| format!(" from 1 to {}", grouped(top))).unwrap_or_default();
    match trial {
        StageKind::Search | StageKind::Wide => format!("Find the number{range}."),
        StageKind::Late => format!("Find the number{range}. Each answer comes one guess late."),
        StageKind::Liar => "Find the number from 1 to 100. One answer may be a lie.".into(),
        StageKind::Codebreaker => "Crack four different digits.".into(),
        StageKind::Phrase => "Fill the board.".into(),
        StageKind::NoClue => "Fill the board, with no clue to help.".into(),
        StageKind::NoVowels => "Find every consonant. The vowels stay hidden.".into(),
        StageKind::NoGaps => "Fill a board with no gaps between its words.".into(),
        StageKind::Duel => "A letter each with the expert. Turn fewer tiles, and lose a life.".into(),
    }
}

fn in_its_unit(amount: u32, rules: StageRules) -> String {
    count(amount, if rules.kind.is_a_board() { "wrong letter" } else { "guess" })
}

pub fn allowance(rules: StageRules) -> String {
    format!("{} free", in_its_unit(rules.allowance, rules))
}

pub fn reward(run: &Run, rules: StageRules) -> &'static str {
    match rules.is_rich {
        true if run.lives == MOST_LIVES => "Richer: one lost life back",
        true => "Richer: +1 life",
        false if run.stage() + 1 == STAGES => "The last stage",
        false => "Easier",
    }
}

pub fn stage(number: usize) -> String {
    format!("{} {number}/{STAGES}", if gauntlet::is_boss(number) { "Boss" } else { "Stage" })
}

pub fn cleared(stage: usize) -> String {
    format!("Stage {stage} cleared")
}

pub fn pick(offer: &Offer) -> &'static str {
    if offer.taken.is_some() { "Pick the next stage" } else { "Pick a perk" }
}

pub fn next_up(offer: &Offer) -> String {
    let mut trials: Vec<&str> = offer.options.iter().map(|rules| trial(rules.kind)).collect();
    trials.dedup();
    format!("Next: {}", trials.join(" or "))
}

pub fn lives(lives: u32) -> String {
    format!("{lives} {}", if lives == 1 { "life" } else { "lives" })
}

/// How much of the allowance is left.
pub fn left(stage: &StageProgress, is_short: bool) -> String {
    match (stage.rules.allowance.saturating_sub(stage.used), is_short) {
        (left, true) => format!("{left} free"),
        (0, false) => format!(
            "Each {} costs a life",
            if stage.rules.kind.is_a_board() { "wrong letter" } else { "guess" }
        ),
        (left, false) => format!("{} left", in_its_unit(left, stage.rules)),
    }
}

/// Its name, and what it does.
pub fn perk(perk: Perk) -> (&'static str, String) {
    match perk {
        Perk::Heart => ("Heart", format!("A life, up to {MOST_LIVES}.")),
        Perk::Bargain => ("Bargain", "Two lives now, but one wrong letter fewer on every board.".into()),
        Perk::Shield => ("Shield", format!("{SHIELD} more guesses or letters are free in the next stage.")),
        Perk::Vowel => ("Free Vowel", "A vowel shows on your next two boards.".into()),
        Perk::Initial => ("Head Start", "The first letter shows on your next two boards.".into()),
        Perk::LastDigit => ("Last Digit", "Know the last digit in your next Hi-Lo or Echo.".into()),
        Perk::Parity => ("Parity Peek", "Know odd or even in every Hi-Lo and Echo.".into()),
        Perk::Locksmith => ("Locksmith", "Know the first digit of every code.".into()),
        Perk::Patience => ("Patience", "One more guess in every number stage.".into()),
        Perk::Eraser => ("Eraser", "One more wrong letter on every board.".into()),
        Perk::Thrift => {
            ("Thrift", format!("Up to {MOST_CARRIED} spare guesses or letters carry over, every stage."))
        }
        Perk::Trophy => ("Trophy", "A life for each boss that you clear.".into()),
    }
}

pub fn perks(run: &Run) -> String {
    if run.perks.is_empty() {
        NO_PERKS.into()
    } else {
        joined(run.perks.iter().map(|&(held, _)| perk(held).0), ", ")
    }
}

pub(super) fn stage_began(run: &Run) -> String {
    let rules = run.current().rules;
    format!(
        "{}: {}. {} {}; each one more costs a life.",
        stage(run.stage()),
        trial(rules.kind),
        directions(rules),
        allowance(rules)
    )
}

pub(super) fn status(run: &Run) -> String {
    let held = if run.perks.is_empty() { String::new() } else { format!(" {PERKS}: {}.", perks(run)) };
    format!("{}, {}. {}.{held}", stage(run.stage()), lives(run.lives), left(run.current(), false))
}

/// What there is to choose from, numbered.
pub(super) fn offer(run: &Run) -> Vec<String> {
    let Some(offer) = &run.offer else { return Vec::new() };
    let path = |rules: &StageRules| {
        format!(
            "{}. {} {}. {}.",
            trial(rules.kind),
            directions(*rules),
            allowance(*rules),
            reward(run, *rules)
        )
    };
    let choices: Vec<String> = match offer.taken {
        None => offer
            .perks
            .iter()
            .map(|&offered| perk(offered))
            .map(|(name, does)| format!("{name}. {does}"))
            .collect(),
        Some(_) => offer.options.iter().map(path).collect(),
    };
    [format!("{}. {}, as {}.", lives(run.lives), next_up(offer), stage(run.stage() + 1).to_lowercase())]
        .into_iter()
        .chain(super::spoken::numbered(choices.into_iter()))
        .collect()
}

pub fn headline(name: &str, run: &Run) -> String {
    match run.cleared() {
        STAGES => format!("{name}, you cleared all {STAGES} stages, with {} left!", lives(run.lives)),
        cleared => {
            format!("{name}, your run ended at stage {}, with {cleared} of {STAGES} cleared.", run.stage())
        }
    }
}

pub(super) fn summing_up(run: &Run) -> Vec<String> {
    let line = |(number, progress): (usize, &StageProgress)| {
        let cost = if progress.lives_lost > 0 {
            format!(", which cost {}", lives(progress.lives_lost))
        } else {
            String::new()
        };
        format!(
            "{}, {}: {} of {} free{cost}.",
            stage(number),
            trial(progress.rules.kind),
            in_its_unit(progress.used, progress.rules),
            progress.rules.allowance
        )
    };
    (1..).zip(&run.stages).map(line).collect()
}

/// A mark for each stage: cleared at no cost, the lives that it cost, where the run ended, or not reached.
pub fn marks(run: &Run) -> Vec<char> {
    let mark = |place: usize| match run.stages.get(place) {
        None => '.',
        Some(StageProgress { is_cleared: false, .. }) => 'x',
        Some(StageProgress { lives_lost: 0, .. }) => '#',
        Some(progress) => char::from_digit(progress.lives_lost, 10).unwrap_or('9'),
    };
    (0..STAGES).map(mark).collect()
}

pub fn share(record: &Record, run: &Run) -> Vec<String> {
    vec![
        format!("Guesscade gauntlet {}/{STAGES}, {}", run.cleared(), lives(run.lives)),
        joined(marks(run).chunks(4).map(String::from_iter), " "),
        format!("guesscade gauntlet --seed {}", record.code),
    ]
}
