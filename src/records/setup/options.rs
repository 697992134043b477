//! The table of options. An option's flag, its row in setup, its command in plain mode, its default and
//! whether it is remembered all come from its entry here.

use super::game_option::{Control, Field, Flag, GameOption, OneOf, Takes, Typed, field};
use super::{Setup, TilePace};
use crate::games::GameKind::*;
use crate::games::plan::{self, WordOrder};
use crate::games::teaching::{self, Answering, Direction, WordChoice};
use crate::games::{Audience, ClueTiming, GameKind, GuessRule, Tier, TurnRule, occasion, read_count};
use crate::strategy::difficulty::Difficulty;
use crate::text::{count, joined};

/// In the order of their rows and flags.
pub const ALL: &[&GameOption] = &[
    &RANGE,
    &HARD_MODE,
    &PARTY_LENGTH,
    &CHILDREN,
    &LIST,
    &HOST_PHRASE,
    &PARTY_GAMES,
    &MATCH_GAMES,
    &MATCH_ROUNDS,
    &MATCH_ORDER,
    &MATCH_TURNS,
    &REVIEW,
    &DIRECTION,
    &LESSON_ORDER,
    &EVERYONE,
    &EVEN_TURNS,
    &LESSON_WORDS,
    &LESSON_LENGTH,
    &DIFFICULTY,
    &CLUES,
    &TILES,
    &TIER,
    &CLASS,
    &OF_THE_DAY,
    &DAY,
];

/// Those that a game has: the rows above Start, the rows below it, and then the others.
pub fn of(game: GameKind) -> Vec<&'static GameOption> {
    let mut options: Vec<&GameOption> = ALL.iter().copied().filter(|option| option.is_for(game)).collect();
    options.sort_by_key(|option| (!option.has_a_row_in(game), option.below_start_in.contains(&game)));
    options
}

/// What an entry has unless it says otherwise. Every entry gives its own name and value.
const USUAL: GameOption = GameOption {
    name: "",
    label: "",
    tip: "",
    above_start_in: &[],
    below_start_in: &[],
    flag_only_in: &[],
    flag: None,
    value: &field!(game),
    default: None,
    is_remembered: true,
    question: None,
    control: Control::Row,
};

pub const HARD_MODE: GameOption = GameOption {
    name: "hard",
    label: "Hard mode",
    tip: "In hard mode, each guess must fit all the marks so far.",
    below_start_in: &[Word],
    flag: Some(Flag::switch("hard", "yes", "Each guess must fit all the marks so far")),
    value: &OneOf(field!(choices.guesses), &[(GuessRule::Any, "no"), (GuessRule::Fitting, "yes")]),
    default: Some("no"),
    ..USUAL
};

pub const DIFFICULTY: GameOption = GameOption {
    name: "difficulty",
    label: "Difficulty",
    tip: "By the expert's wrong letters: none is easy, one medium, and more hard.",
    above_start_in: &[Show, Tossup],
    flag_only_in: &[Phrase, Match],
    flag: Some(Flag::new(
        "difficulty",
        Takes::Name("LEVEL"),
        "Only phrases that cost the expert no wrong letter (easy), one (medium) or more (hard)",
    )),
    value: &OneOf(
        field!(difficulty),
        &[
            (Difficulty::Any, "any"),
            (Difficulty::Easy, "easy"),
            (Difficulty::Medium, "medium"),
            (Difficulty::Hard, "hard"),
        ],
    ),
    default: Some("any"),
    ..USUAL
};

/// The config has a key for it, which gives its default.
pub const CLUES: GameOption = GameOption {
    name: "clues",
    label: "Clues",
    tip: "When the clue shows. A computer can't read one.",
    above_start_in: &[Show, Tossup],
    flag_only_in: &[Phrase, Match],
    flag: Some(Flag::new(
        "clues",
        Takes::Name("WHEN"),
        "When a phrase's clue shows: from the start, after three misses, never, or auto to suit the game",
    )),
    value: &OneOf(field!(clues), CLUE_TIMINGS),
    ..USUAL
};

pub const CLUE_TIMINGS: &[(ClueTiming, &str)] = &[
    (ClueTiming::Auto, "auto"),
    (ClueTiming::Start, "start"),
    (ClueTiming::Misses, "misses"),
    (ClueTiming::Never, "never"),
];

pub const TILES: GameOption = GameOption {
    name: "tiles",
    label: "Tiles",
    tip: "In Toss-Up the tiles turn by themselves, or each time Enter is pressed.",
    above_start_in: &[Tossup],
    below_start_in: &[Party],
    flag_only_in: &[Match],
    flag: Some(Flag::switch(
        "untimed",
        "untimed",
        "In Toss-Up, turn each tile with Enter, and not by the clock",
    )),
    value: &OneOf(field!(pace), &[(TilePace::Timed, "timed"), (TilePace::Untimed, "untimed")]),
    default: Some("timed"),
    ..USUAL
};

/// Setup offers the highest that the player has opened.
pub const TIER: GameOption = GameOption {
    name: "tier",
    label: "Tier",
    tip: "Clearing a tier opens the next. Each adds a rule, and has its own top 10.",
    above_start_in: &[Gauntlet],
    flag: Some(Flag {
        conflicts_with: &["daily", "day"],
        ..Flag::new(
            "tier",
            Takes::Text("N"),
            "The tier, from 1 to 8. One that you have not opened is unranked",
        )
    }),
    value: &Typed::unshown(field!(choices.tier), |typed| {
        Ok(Tier::try_from(typed.parse::<u8>().unwrap_or(0))?)
    }),
    default: Some("1"),
    is_remembered: false,
    ..USUAL
};

pub const OF_THE_DAY: GameOption = GameOption {
    name: "daily",
    flag_only_in: &[Word, Gauntlet],
    flag: Some(Flag::switch("daily", "yes", "Play today's, which is the same for everyone")),
    value: &OneOf(field!(is_of_the_day), &[(false, "no"), (true, "yes")]),
    control: Control::Nothing,
    ..USUAL
};

pub const DAY: GameOption = GameOption {
    name: "day",
    label: "Day",
    flag_only_in: &GameKind::TODAY,
    flag: Some(Flag::new("day", Takes::Text("YYYY-MM-DD"), "Play a past day's, for practice")),
    value: &Typed {
        field: field!(day),
        read: |typed| {
            typed.parse().map(Some).map_err(|_| "write the year, month and day, as in 2027-01-04".into())
        },
        show: |day| day.map_or("today".into(), |day| format!("{}, practice", day.strftime("%-d %b"))),
        usual: &[],
    },
    ..USUAL
};

// A party's options.

pub const PARTY_LENGTH: GameOption = GameOption {
    name: "length",
    label: "How long",
    tip: "← and → choose. The rounds are counted to fill about that time.",
    above_start_in: &[Party],
    flag: Some(Flag::new(
        "minutes",
        Takes::NumberUpTo(occasion::MOST_MINUTES),
        "About how long to play [default: 30]",
    )),
    value: &Typed {
        field: field!(choices.occasion.minutes),
        read: |typed| read_count(typed, 1, occasion::MOST_MINUTES),
        show: |&minutes| count(minutes, "minute"),
        usual: &[15, 30, 45],
    },
    default: Some("30"),
    question: Some(|setup| {
        format!("For how many minutes: 15, 30 or 45? [{}]", setup.choices.occasion.minutes)
    }),
    ..USUAL
};

pub const CHILDREN: GameOption = GameOption {
    name: "children",
    label: "Children",
    tip: "Are children playing? With them, the puzzles are easier.",
    above_start_in: &[Party, Closest],
    flag: Some(Flag::switch("children", "yes", "Make it all easier, for children")),
    value: &OneOf(
        field!(choices.occasion.audience),
        &[(Audience::GrownUps, "no"), (Audience::Children, "yes")],
    ),
    default: Some("no"),
    question: Some(are_children_playing),
    ..USUAL
};

pub const PARTY_GAMES: GameOption = GameOption {
    name: "games",
    label: "Games",
    tip: "Press → to choose which games are played.",
    above_start_in: &[Party],
    value: &Typed {
        field: field!(choices.party_games),
        read: |typed| Ok(plan::read_games(typed)?.try_into()?),
        show: ToString::to_string,
        usual: &[],
    },
    ..USUAL
};

// A match's options.

const OF_A_MATCH: GameOption = GameOption { flag_only_in: &[Match], control: Control::Nothing, ..USUAL };

pub const MATCH_GAMES: GameOption = GameOption {
    name: "match-games",
    flag: Some(Flag::new(
        "games",
        Takes::Text("GAMES"),
        "The games to cycle through, such as phrase,race,tossup [default: a mix of five]",
    )),
    value: &Typed::unshown(field!(plan.games), plan::read_games),
    ..OF_A_MATCH
};

pub const MATCH_ROUNDS: GameOption = GameOption {
    name: "rounds",
    flag: Some(Flag::new(
        "rounds",
        Takes::NumberUpTo(plan::MOST_ROUNDS as u32),
        "How many rounds [default: so that everyone opens equally often]",
    )),
    value: &Typed::unshown(field!(plan.rounds), |typed| {
        Ok(Some(read_count(typed, 1, plan::MOST_ROUNDS as u32)? as usize))
    }),
    ..OF_A_MATCH
};

pub const MATCH_ORDER: GameOption = GameOption {
    name: "match-order",
    flag: Some(Flag::switch(
        "in-order",
        "in-order",
        "Play the list from the top: all of it, unless --rounds says less",
    )),
    value: LESSON_ORDER.value,
    default: Some("shuffled"),
    ..OF_A_MATCH
};

/// With one letter a turn, no player can clear a board before the others have moved.
pub const MATCH_TURNS: GameOption = GameOption {
    name: "turn",
    flag: Some(Flag::new("turn", Takes::Name("RULE"), "When a Phrase Board turn ends [default: one-letter]")),
    value: &OneOf(
        field!(plan.turns),
        &[(TurnRule::UntilMiss, "until-miss"), (TurnRule::OneLetter, "one-letter")],
    ),
    default: Some("one-letter"),
    ..OF_A_MATCH
};

// A lesson's options.

pub const REVIEW: GameOption = GameOption {
    name: "ask",
    label: "Ask",
    tip: "The list above, a review of the words that are due, or five of those as a warm-up.",
    above_start_in: &[Lesson],
    flag: Some(Flag::switch(
        "review",
        "review",
        "Ask the words that are due for the --group or the one --player. With --phrases, start with five of them",
    )),
    value: &OneOf(
        field!(choices.teaching.words),
        &[(WordChoice::List, "list"), (WordChoice::Review, "review"), (WordChoice::WarmUp, "warm-up")],
    ),
    default: Some("list"),
    is_remembered: false,
    ..USUAL
};

pub const DIRECTION: GameOption = GameOption {
    name: "direction",
    label: "Direction",
    tip: "Reversed, the word shows and its clue is asked for.",
    above_start_in: &[Lesson],
    flag: Some(Flag::switch("reverse", "reversed", "Show each word, and ask for its clue")),
    value: &OneOf(
        field!(choices.teaching.direction),
        &[(Direction::Usual, "usual"), (Direction::Reversed, "reversed")],
    ),
    default: Some("usual"),
    ..USUAL
};

pub const LESSON_ORDER: GameOption = GameOption {
    name: "order",
    label: "Order",
    tip: "A list can be played from the top.",
    above_start_in: &[Lesson],
    flag: Some(Flag::switch("in-order", "in-order", "Ask the words from the top of the list")),
    value: &OneOf(field!(plan.order), &[(WordOrder::Shuffled, "shuffled"), (WordOrder::InOrder, "in-order")]),
    default: Some("shuffled"),
    ..USUAL
};

const OF_A_LESSON: GameOption =
    GameOption { flag_only_in: &[Lesson], control: Control::Nothing, is_remembered: false, ..USUAL };

pub const EVERYONE: GameOption = GameOption {
    name: "everyone",
    flag: Some(Flag {
        conflicts_with: &["even-turns"],
        ..Flag::switch("everyone", "yes", "Every team writes down every word, and you tick those that had it")
    }),
    value: &OneOf(
        field!(choices.teaching.answering),
        &[(Answering::InTurn, "no"), (Answering::Everyone, "yes")],
    ),
    ..OF_A_LESSON
};

pub const EVEN_TURNS: GameOption = GameOption {
    name: "even-turns",
    flag: Some(Flag::switch("even-turns", "yes", "The teams take even turns, as they do without --everyone")),
    value: &OneOf(field!(choices.teaching.answering), &[(Answering::InTurn, "yes")]),
    ..OF_A_LESSON
};

pub const LESSON_WORDS: GameOption = GameOption {
    name: "words",
    flag: Some(Flag::new(
        "words",
        Takes::NumberUpTo(teaching::MOST_WORDS as u32),
        "Ask at most this many words [default: 12 in a review, and 200 of a list]",
    )),
    value: &Typed::unshown(field!(choices.teaching.most_words), |typed| {
        Ok(Some(read_count(typed, 1, teaching::MOST_WORDS as u32)? as usize))
    }),
    ..OF_A_LESSON
};

pub const LESSON_LENGTH: GameOption = GameOption {
    name: "minutes",
    label: "Minutes",
    tip: "It ends after the round of turns in which the time runs out.",
    above_start_in: &[Lesson],
    flag: Some(Flag::new(
        "minutes",
        Takes::NumberUpTo(teaching::MOST_MINUTES),
        "End after the round of turns in which this time runs out",
    )),
    value: &Typed {
        field: field!(choices.teaching.minutes),
        read: teaching::read_minutes,
        show: |&minutes| teaching::length(minutes),
        usual: teaching::USUAL_MINUTES,
    },
    default: Some("0"),
    ..USUAL
};

// These take several rows or flags.

pub const RANGE: GameOption = GameOption {
    name: "range",
    above_start_in: &[Race],
    below_start_in: &[Hilo],
    value: &field!(range),
    control: Control::Range,
    ..USUAL
};

pub const LIST: GameOption = GameOption {
    name: "list",
    above_start_in: &[Phrase, Show, Tossup, Lesson],
    below_start_in: &[Word],
    flag_only_in: &[Match],
    value: &field!(phrases),
    control: Control::List,
    ..USUAL
};

pub const HOST_PHRASE: GameOption =
    GameOption { name: "host-phrase", above_start_in: &[Phrase], control: Control::HostPhrase, ..USUAL };

pub const CLASS: GameOption = GameOption {
    name: "class",
    above_start_in: &[Race, Phrase, Show, Match, Tossup, Codebreaker, Lesson, Closest, Party],
    below_start_in: &[Word],
    value: &field!(group),
    control: Control::Class,
    ..USUAL
};

/// At a party, those who are marked.
pub fn children(setup: &Setup) -> String {
    let names = setup.players.iter().filter(|player| player.is_child).map(|player| &player.name);
    match setup.choices.occasion.audience {
        Audience::GrownUps if setup.game == Party && names.clone().count() > 0 => joined(names, ", "),
        _ => CHILDREN.value.shown(setup),
    }
}

fn are_children_playing(setup: &Setup) -> String {
    let answers = if setup.game == Party { " Type their names, yes or no" } else { "" };
    format!("Are children playing?{answers} [{}]", children(setup))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_option_has_its_own_name_and_takes_its_default_and_what_its_flag_means() {
        for option in ALL {
            assert_eq!(ALL.iter().filter(|other| other == &option).count(), 1, "{option:?}");
            let means = option.flag.as_ref().and_then(|flag| match flag.takes {
                Takes::Nothing { means } => Some(means),
                _ => None,
            });
            for typed in option.default.into_iter().chain(means) {
                assert_eq!(option.value.set(&mut Setup::new(Race, Vec::new()), typed), Ok(()), "{option:?}");
            }
        }
    }
}
