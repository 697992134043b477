//! The words of the Gauntlet.

mod coach;

use crate::app::games::series::{Narrator, RoundOutcome, SeriesFacts};
use crate::app::games::{self, Guide, Position, Role, Told};
use crate::app::share::{BLACK, GREEN, ORANGE, RED, YELLOW};
use crate::app::speech::numbered;
use crate::app::wording::{self, labels};
use crate::app::{Ending, Mention, Mood, PlayView, ShareLine, Summary};
use crate::games::series::gauntlet::{
    self, FIRST_LIVES, FLAWLESS, GauntletEvent, HARDER_POINTS, LIGHT_PACK, MOST_CARRIED, Offer, Perk, Run,
    SHIELD, SPARE_POINTS, STAGE_POINTS, STAGES, StageKind, StageProgress, StageRules,
};
use crate::games::{Seat, Tier, TierRule};
use crate::records::{Origin, Record, counts_for};
use crate::text::{count, grouped, joined};

pub const COMING_UP: &str = "Coming up";
pub const PERKS: &str = "Perks";

pub const LIVES: &str = "Lives";
pub const BOSS: &str = "Boss";

pub fn guide(tier: Tier) -> Guide {
    use StageKind::{Codebreaker, Duel, Late, Liar, NoClue, NoGaps, NoVowels, Word};
    let mut rules = tier.rules().iter().map(|&rule| tier_rule(rule));
    let own =
        rules.next_back().map(|(name, rule)| format!(" Tier {tier} adds {name}: {rule}")).unwrap_or_default();
    let long = format!(
        "{STAGES} stages, harder and harder, and {}. Each stage has some free guesses or wrong \
         letters, and each one more costs a life. Between stages, pick a perk, and the easier or the harder \
         way on. Every fourth stage is a boss.{own}",
        wording::lives(FIRST_LIVES)
    );
    let points = format!(
        "A stage gives {STAGE_POINTS}, and {HARDER_POINTS} more if it was the harder one. Each free guess or letter \
         that you don't need gives {SPARE_POINTS}. Clearing all {STAGES} opens the next tier."
    );
    let kinds = [Late, Liar, Codebreaker, Word, NoClue, NoVowels, NoGaps, Duel]
        .map(|kind| (name(kind), how_to_play(kind, None)));
    let more = rules.chain([(labels::POINTS, points)]).chain(kinds).chain(Perk::dealt().map(perk));
    Guide { more: more.collect(), ..Guide::new("Twelve stages, and lives that carry over.", long) }
}

/// Its name, and what it does.
fn tier_rule(rule: TierRule) -> (&'static str, String) {
    const THINK_FIRST: &str = "Words and codes, no clues, and room for four lives. The last stages allow so \
        little that your perks must make it up.";
    let light_pack = format!("You can hold {LIGHT_PACK} perks. One more pushes the oldest out.");
    let (name, does) = match rule {
        TierRule::ThinkFirst => ("Think First", THINK_FIRST),
        TierRule::LowCeiling => ("Low Ceiling", "You can hold only three lives."),
        TierRule::ToughBosses => ("Tough Bosses", "Whatever costs a life costs two against a boss."),
        TierRule::SlimPickings => ("Slim Pickings", "Two perks are offered, not three."),
        TierRule::HardWords => {
            ("Hard Words", "Words are in hard mode, and a board allows one wrong letter fewer.")
        }
        TierRule::ShortRations => ("Short Rations", "Every word, code and number allows one guess fewer."),
        TierRule::LightPack => ("Light Pack", light_pack.as_str()),
    };
    (name, does.into())
}

pub fn tier(tier: Tier, is_open: bool) -> String {
    let name = tier.rules().last().map(|&rule| format!(": {}", tier_rule(rule).0)).unwrap_or_default();
    if is_open { format!("{tier}{name}") } else { format!("{tier}, not open: unranked") }
}

pub fn tell(event: &GauntletEvent) -> Told {
    use GauntletEvent::*;
    match event {
        LivesLost { lost, lives } => {
            Told::new(format!("That cost {}: {} left.", cost(*lost), wording::lives(*lives)))
                .briefly(format!("-{}", wording::lives(*lost)))
                .with_role(Role::Consequence)
        }
        LivesGained { gained, lives } => {
            Told::new(format!("+{}, which makes {lives}.", wording::lives(*gained)))
        }
        DuelLost => Told::new("The expert turned more tiles."),
        StageCleared { stage } => Told::new(format!("{}!", cleared(*stage))).with_role(Role::Consequence),
        PerkTaken(taken) => Told::new(format!("{} is yours.", perk(*taken).0)),
    }
}

impl Narrator for Run {
    fn facts(&self, play: &PlayView) -> SeriesFacts {
        let question =
            |offer: &Offer| if offer.taken.is_some() { "Pick the next stage" } else { "Pick a perk" }.into();
        SeriesFacts {
            question: self.offer.as_ref().map(question),
            outcome: Some(outcome(self)),
            ..SeriesFacts::of_the_round(play)
        }
    }

    fn title(&self, _: String, _: &PlayView, is_short: bool) -> String {
        let (number, name) = (self.stage(), name(self.current().rules.kind));
        if is_short { format!("{number}/{STAGES} {name}") } else { format!("{}: {name}", stage(number)) }
    }

    fn round_opened(&self, play: &PlayView) -> Option<String> {
        Some(self.directions(play, false))
    }

    fn directions(&self, play: &PlayView, is_short: bool) -> String {
        let (title, rules) = (self.title(String::new(), play, false), self.current().rules);
        let (how, free) = (directions(rules), allowance(rules));
        if is_short {
            how
        } else {
            format!("{title}. {how} You have {free}; each one more costs {}.", cost(self.penalty()))
        }
    }

    fn position(&self, play: &PlayView) -> Position {
        let mut position = Position { is_said_each_turn: true, ..play.playable().position(play) };
        let held = if self.perks.is_empty() { String::new() } else { format!(" {PERKS}: {}.", perks(self)) };
        let (stage, lives) = (stage(self.stage()), wording::lives(self.lives));
        position.lines.push(format!(
            "{stage}, {lives}. {}.{held} {}.",
            left(self, false),
            count(self.points, "point")
        ));
        let lines = self.offer.as_ref().map_or(position.lines, |offered| offer(self, offered));
        Position { lines, ..position }
    }

    fn sum_up(&self, ending: &Ending) -> Vec<(Seat, String)> {
        coach::sum_up(self, &ending.record).into_iter().map(|paragraph| (Seat(0), paragraph)).collect()
    }

    fn results(&self, ending: &Ending) -> Summary {
        let (name, lives, stage) = (ending.name(Seat(0)), wording::lives(self.lives), self.stage());
        let headline = match self.cleared() {
            STAGES => format!("{name}, you cleared all {STAGES} stages, with {lives} left!"),
            cleared => {
                format!("{name}, your run ended at stage {stage}, with {cleared} of {STAGES} cleared.")
            }
        };
        let lie = games::of(ending.game.view()).results(ending).revelation;
        let standing = format!("Tier {}, {}.", self.tier, count(self.points, "point"));
        let opened = counts_for(&ending.record, &ending.game)
            .opens
            .map(|next| format!("Tier {next} is open, and playing again starts it."));
        let (banner, mood) =
            if self.cleared() == STAGES { ("Conquered!", Mood::Triumph) } else { ("Game over", Mood::Bad) };
        Summary {
            headline,
            banner: (banner.into(), mood),
            last_event: Mention::Always,
            share: share(self, &ending.record),
            revelation: Some(joined(lie.into_iter().chain([standing]).chain(opened), " ")),
            ..Summary::usual(ending, |_, cleared| cleared < 4)
        }
    }
}

fn share(run: &Run, record: &Record) -> Vec<ShareLine> {
    let (cleared, lives, tier) = (run.cleared(), wording::lives(run.lives), run.tier);
    let square = |sign| match sign {
        '#' => GREEN,
        '1' => YELLOW,
        '2'..='9' => ORANGE,
        'x' => RED,
        '.' => BLACK,
        gap => gap,
    };
    let marks =
        ShareLine::marked(String::new(), joined(marks(run).chunks(4).map(String::from_iter), " "), square);
    let points = count(run.points, "point");
    if matches!(record.origin, Origin::FirstTry(_) | Origin::Practice(_)) {
        return vec![marks, format!("{cleared}/{STAGES}, {points}").into()];
    }
    let flag = if tier == Tier::FIRST { String::new() } else { format!(" --tier {tier}") };
    vec![
        format!("Guesscade gauntlet {cleared}/{STAGES}, {lives}").into(),
        marks,
        format!("Tier {tier}, {points}").into(),
        format!("guesscade gauntlet{flag} --seed {}", record.code).into(),
    ]
}

/// The coach goes through a run stage by stage, under these.
pub fn heading(run: &Run) -> String {
    format!("{}: {}", stage(run.stage()), name(run.current().rules.kind))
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
        StageKind::Word => "Word Code",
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
        StageKind::Word => "Find the five-letter word.".into(),
        StageKind::Phrase => "Fill the board.".into(),
        StageKind::NoClue => "Fill the board, with no clue to help.".into(),
        StageKind::NoVowels => "Find every consonant. The vowels stay hidden.".into(),
        StageKind::NoGaps => "Fill a board with no gaps between its words.".into(),
        StageKind::Duel => "Turn as many tiles as the expert, or lose a life.".into(),
    }
}

fn cost(lives: u32) -> String {
    if lives == 1 { "a life".into() } else { wording::lives(lives) }
}

fn unit(rules: StageRules) -> &'static str {
    if rules.kind.is_a_board() { "wrong letter" } else { "guess" }
}

pub fn allowance(rules: StageRules) -> String {
    format!("{} free", count(rules.allowance, unit(rules)))
}

pub fn reward(run: &Run, rules: StageRules) -> String {
    match (rules.is_harder, run.prize_for(rules)) {
        (true, 0) => format!("Harder: +{HARDER_POINTS} points"),
        (true, _) if run.lives == run.most_lives() => "Harder: one lost life back".into(),
        (true, lives) => format!("Harder: +{}", wording::lives(lives)),
        (false, _) if run.stage() + 1 == STAGES => "The last stage".into(),
        (false, _) => "Easier".into(),
    }
}

pub fn stage(number: usize) -> String {
    format!("{} {number}/{STAGES}", if gauntlet::is_boss(number) { "Boss" } else { "Stage" })
}

fn outcome(run: &Run) -> RoundOutcome {
    let result =
        if run.current().is_cleared { cleared(run.stage()) } else { format!("{} lost", stage(run.stage())) };
    RoundOutcome { result, points: Some(format!("{} in all", count(run.points, "point"))) }
}

fn cleared(stage: usize) -> String {
    format!("Stage {stage} cleared")
}

pub fn next_up(offer: &Offer) -> String {
    let mut kinds: Vec<&str> = offer.options.iter().map(|rules| name(rules.kind)).collect();
    kinds.dedup();
    format!("Next: {}", kinds.join(" or "))
}

/// What the allowance counts.
pub fn to_spare(run: &Run) -> &'static str {
    if run.current().rules.kind.is_a_board() { "Misses left" } else { "Guesses left" }
}

/// How much of the allowance is left.
pub fn left(run: &Run, is_short: bool) -> String {
    let stage = run.current();
    match (stage.free(), is_short) {
        (left, true) => format!("{left} free"),
        (0, false) => format!("Each {} costs {}", unit(stage.rules), cost(run.penalty())),
        (left, false) => format!("{} left", count(left, unit(stage.rules))),
    }
}

/// Its name, and what it does.
pub fn perk(perk: Perk) -> (&'static str, String) {
    match perk {
        Perk::Heart => ("Heart", "One more life.".into()),
        Perk::Bargain => ("Bargain", "Two lives now, but one wrong letter fewer on every board.".into()),
        Perk::Shield => ("Shield", format!("{SHIELD} more guesses or letters are free in the next stage.")),
        Perk::Vowel => ("Free Vowel", "A vowel shows on your next two boards.".into()),
        Perk::Initial => ("Head Start", "The first letter shows on your next two boards.".into()),
        Perk::LastDigit => ("Last Digit", "Know the last digit in your next Hi-Lo or Echo.".into()),
        Perk::Parity => ("Parity Peek", "Know odd or even in every Hi-Lo and Echo.".into()),
        Perk::Locksmith => ("Locksmith", "Know the first digit of every code.".into()),
        Perk::Patience => ("Patience", "One more guess for every number and code.".into()),
        Perk::Eraser => ("Eraser", "One more wrong letter on every board.".into()),
        Perk::Thrift => {
            ("Thrift", format!("Up to {MOST_CARRIED} spare guesses or letters carry over, every stage."))
        }
        Perk::Trophy => ("Trophy", "A life for each boss that you clear, if you have room.".into()),
        Perk::Reader => {
            ("Reader", "The clue shows at once in your next two Phrase or No Vowels stages.".into())
        }
        Perk::Wordsmith => ("Wordsmith", "One more guess for every word.".into()),
        Perk::Opening => ("Opening", "Know the first letter of your next two words.".into()),
        Perk::Scholar => {
            ("Scholar", "One more guess for every secret, but one wrong letter fewer on boards.".into())
        }
        Perk::Speller => {
            ("Speller", "Two more wrong letters on boards, but one guess fewer for numbers and codes.".into())
        }
        Perk::Purist => {
            ("Purist", "Two more guesses for every word, but each must fit the marks so far.".into())
        }
        Perk::SecondWind => ("Second Wind", "Once, when you lose your last life, you get it back.".into()),
        Perk::Flawless => {
            ("Flawless", format!("A life for each stage that you clear with {FLAWLESS} or more to spare."))
        }
        Perk::Daredevil => {
            ("Daredevil", "A harder stage gives two lives, but any other has one fewer free.".into())
        }
        Perk::BigHeart => ("Big Heart", "A life now, and room to hold one more.".into()),
        Perk::Gambler => ("Gambler", "Lose a life now, and score double points from here on.".into()),
        Perk::Armour => {
            ("Armour", "Once a stage, after you lose a life, the next guess or wrong letter is free.".into())
        }
        Perk::Pact => ("Pact", "Lose a life now, and have one more free in every stage.".into()),
        Perk::Pathfinder => ("Pathfinder", "One more is free in every harder stage.".into()),
    }
}

pub fn perks(run: &Run) -> String {
    let names = run.perks.iter().map(|&(held, _)| perk(held).0);
    if run.perks.is_empty() { "No perks yet".into() } else { joined(names, ", ") }
}

pub fn between_stages(run: &Run, is_short: bool) -> String {
    let title = if run.current().is_cleared { cleared(run.stage()) } else { stage(run.stage()) };
    if is_short || run.tier == Tier::FIRST { title } else { format!("Tier {}: {title}", run.tier) }
}

/// One on each of at most this many lines.
pub fn newest_perks(run: &Run, lines: usize) -> String {
    let mut names: Vec<String> = run.perks.iter().rev().map(|&(held, _)| perk(held).0.into()).collect();
    if names.len() > lines {
        names.truncate(lines.saturating_sub(1));
        names.push(labels::more(run.perks.len() - names.len()));
    }
    if names.is_empty() { perks(run) } else { names.join("\n") }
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
    [heading].into_iter().chain(numbered(choices)).collect()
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
