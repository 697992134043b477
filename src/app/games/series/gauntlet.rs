//! The words of the Gauntlet.

use crate::app::games::series::Narrator;
use crate::app::games::{Guide, Position, Role, Told};
use crate::app::wording::{self, spoken};
use crate::app::{Ending, Mention, Mood, PlayView, Summary, games};
use crate::games::Seat;
use crate::games::series::gauntlet::{
    self, FIRST_LIVES, GauntletEvent, MOST_CARRIED, MOST_LIVES, Offer, Perk, Run, SHIELD, STAGES, StageKind,
    StageProgress, StageRules,
};
use crate::records::streak::Streaks;
use crate::text::{count, grouped, joined};

pub const COMING_UP: &str = "Coming up";
pub const FREE: &str = "Still free";
pub const PERKS: &str = "Perks";

pub fn guide() -> Guide {
    use StageKind::{Codebreaker, Duel, Late, Liar, NoClue, NoGaps, NoVowels};
    let long = format!(
        "{STAGES} stages, harder and harder, and {FIRST_LIVES} lives. Each stage has some free guesses or wrong \
         letters, and each one more costs a life. Between stages, pick a perk, and the easier or the harder \
         way on. Every fourth stage is a boss."
    );
    let kinds = [Late, Liar, Codebreaker, NoClue, NoVowels, NoGaps, Duel]
        .map(|kind| (name(kind), how_to_play(kind, None)));
    let more = kinds.into_iter().chain(Perk::all().map(perk)).collect();
    Guide { more, ..Guide::new("Twelve stages, and lives that carry over.", long) }
}

pub fn tell(event: &GauntletEvent) -> Told {
    use GauntletEvent::*;
    match event {
        LifeLost { lives } => Told::new(format!("That cost a life: {} left.", wording::lives(*lives)))
            .briefly("-1 life")
            .with_role(Role::Consequence),
        LivesGained { gained, lives } => {
            Told::new(format!("+{}, which makes {lives}.", wording::lives(*gained)))
        }
        DuelLost => Told::new("The expert turned more tiles."),
        StageCleared { stage } => Told::new(format!("{}!", cleared(*stage))).with_role(Role::Consequence),
        PerkTaken(taken) => Told::new(format!("{} is yours.", perk(*taken).0)),
    }
}

impl Narrator for Run {
    fn title(&self, _: String, play: &PlayView, is_short: bool) -> String {
        let (number, name) = (self.stage(), self.game_name(play));
        if is_short { format!("{number}/{STAGES} {name}") } else { format!("{}: {name}", stage(number)) }
    }

    fn game_name(&self, _: &PlayView) -> &'static str {
        name(self.current().rules.kind)
    }

    fn round_opened(&self, play: &PlayView) -> Option<String> {
        Some(self.directions(play, false))
    }

    fn directions(&self, play: &PlayView, is_short: bool) -> String {
        let (title, rules) = (self.title(String::new(), play, false), self.current().rules);
        let (how, free) = (directions(rules), allowance(rules));
        if is_short { how } else { format!("{title}. {how} {free}; each one more costs a life.") }
    }

    fn position(&self, play: &PlayView) -> Position {
        let mut position = Position { is_said_each_turn: true, ..play.playable().position(play) };
        let held = if self.perks.is_empty() { String::new() } else { format!(" {PERKS}: {}.", perks(self)) };
        let (stage, lives) = (stage(self.stage()), wording::lives(self.lives));
        position.lines.push(format!("{stage}, {lives}. {}.{held}", left(self.current(), false)));
        let lines = self.offer.as_ref().map_or(position.lines, |offered| offer(self, offered));
        Position { lines, ..position }
    }

    fn question(&self, _: &PlayView, _: bool) -> Option<String> {
        Some(if self.offer.as_ref()?.taken.is_some() { "Pick the next stage" } else { "Pick a perk" }.into())
    }

    fn sum_up(&self, _: &Ending) -> Vec<(Seat, String)> {
        let line = |(number, &StageProgress { rules, used, lives_lost, .. })| {
            let lives = wording::lives(lives_lost);
            let cost = if lives_lost > 0 { &format!(", which cost {lives}") } else { "" };
            let (stage, name, used) = (stage(number), name(rules.kind), count(used, unit(rules)));
            (Seat(0), format!("{stage}, {name}: {used} of {} free{cost}.", rules.allowance))
        };
        (1..).zip(&self.stages).map(line).collect()
    }

    fn results(&self, ending: &Ending) -> Summary {
        let (name, lives, stage) = (ending.name(Seat(0)), wording::lives(self.lives), self.stage());
        let headline = match self.cleared() {
            STAGES => format!("{name}, you cleared all {STAGES} stages, with {lives} left!"),
            cleared => {
                format!("{name}, your run ended at stage {stage}, with {cleared} of {STAGES} cleared.")
            }
        };
        let (banner, mood) =
            if self.cleared() == STAGES { ("Conquered!", Mood::Triumph) } else { ("Game over", Mood::Bad) };
        Summary {
            headline,
            banner: (banner.into(), mood),
            last_event: Mention::Always,
            revelation: games::of(ending.game.view()).results(ending).revelation,
            ..Summary::usual(ending, |_, cleared| cleared < 4)
        }
    }

    fn share(&self, ending: &Ending, _: &Streaks) -> Vec<String> {
        vec![
            format!("Guesscade gauntlet {}/{STAGES}, {}", self.cleared(), wording::lives(self.lives)),
            joined(marks(self).chunks(4).map(String::from_iter), " "),
            format!("guesscade gauntlet --seed {}", ending.record.code),
        ]
    }
}

pub fn name(kind: StageKind) -> &'static str {
    match kind {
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

fn how_to_play(kind: StageKind, top: Option<i64>) -> String {
    let range = top.map(|top| format!(" from 1 to {}", grouped(top))).unwrap_or_default();
    match kind {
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

fn unit(rules: StageRules) -> &'static str {
    if rules.kind.is_a_board() { "wrong letter" } else { "guess" }
}

pub fn allowance(rules: StageRules) -> String {
    format!("{} free", count(rules.allowance, unit(rules)))
}

pub fn reward(run: &Run, rules: StageRules) -> &'static str {
    match rules.is_rich {
        true if run.lives == MOST_LIVES => "Harder: one lost life back",
        true => "Harder: +1 life",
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

pub fn next_up(offer: &Offer) -> String {
    let mut kinds: Vec<&str> = offer.options.iter().map(|rules| name(rules.kind)).collect();
    kinds.dedup();
    format!("Next: {}", kinds.join(" or "))
}

/// How much of the allowance is left.
pub fn left(stage: &StageProgress, is_short: bool) -> String {
    match (stage.free(), is_short) {
        (left, true) => format!("{left} free"),
        (0, false) => format!("Each {} costs a life", unit(stage.rules)),
        (left, false) => format!("{} left", count(left, unit(stage.rules))),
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
    let names = run.perks.iter().map(|&(held, _)| perk(held).0);
    if run.perks.is_empty() { "No perks yet".into() } else { joined(names, ", ") }
}

/// What there is to choose from, numbered.
fn offer(run: &Run, offer: &Offer) -> Vec<String> {
    let option = |&rules: &StageRules| {
        format!("{}. {} {}. {}.", name(rules.kind), directions(rules), allowance(rules), reward(run, rules))
    };
    let perks = offer.perks.iter().map(|&offered| perk(offered));
    let choices: Vec<String> = match offer.taken {
        None => perks.map(|(name, does)| format!("{name}. {does}")).collect(),
        Some(_) => offer.options.iter().map(option).collect(),
    };
    let next = stage(run.stage() + 1).to_lowercase();
    let heading = format!("{}. {}, as {next}.", wording::lives(run.lives), next_up(offer));
    [heading].into_iter().chain(spoken::numbered(choices.into_iter())).collect()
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
