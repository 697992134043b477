//! The keys and words that the games with a board of tiles share.

use unicode_normalization::UnicodeNormalization;

use super::{Intents, Note, Position, Role, Told, as_choices, as_moves};
use crate::app::wording::{self, labels};
use crate::app::{Asks, Binding, Command, Draft, Field, Input, Key, PlayView};
use crate::games::board::{Board, BoardEvent, Clue, Cue, MISSES_BEFORE_THE_CLUE, Tile};
use crate::games::{HouseRules, Move, Points, Refusal};
use crate::phrases::{Language, Letter, Phrase};
use crate::strategy::Choice;
use crate::strategy::judgement::{self, Judgement};
use crate::strategy::letters::{self, Likely};
use crate::text::{count, grouped, joined, quoted, sentence};

pub fn tell(event: &BoardEvent, who: &str) -> Told {
    use BoardEvent::*;
    match event {
        TurnBegan { worth } => {
            Told::new(format!("{who} plays for {} a letter.", grouped(*worth))).with_role(Role::SaidOnly)
        }
        Called { letter, tiles: 0, .. } => {
            Told::new(format!("{who} called {letter}: not there.")).briefly(format!("no {letter}"))
        }
        Called { letter, tiles, points } => match (count(*tiles, "tile"), points.map(grouped)) {
            (tiles, Some(points)) => Told::new(format!("{who} called {letter}: {tiles}, +{points}."))
                .briefly(format!("{letter} +{points}")),
            (tiles, None) => {
                Told::new(format!("{who} called {letter}: {tiles}.")).briefly(format!("{letter}, {tiles}"))
            }
        },
        Bought { letter, tiles, price } => {
            let (found, brief) =
                if *tiles == 0 { ("not there".into(), "no") } else { (count(*tiles, "tile"), "bought") };
            Told::new(format!("{who} bought {letter} for {price}: {found}."))
                .briefly(format!("{brief} {letter}"))
        }
        SolvedWrong { attempt } => {
            Told::new(format!("Wrong: {who} tried {attempt}")).briefly("wrong").of_a_refused_answer()
        }
        Passed => Told::new(format!("{who} passed.")).briefly("passed"),
        Filled { phrase } => Told::new(format!("The phrase: {}", phrase.written())),
        Finished { phrase, bonus } => paid_for(who, "wins", *bonus, phrase).briefly("solved it"),
        Unsolved { phrase } => Told::new(format!("It was {}", phrase.written())),
    }
}

/// As in `Ann wins 400 for BANANA SKIN.`
pub fn paid_for(who: &str, verb: &str, points: Points, phrase: &Phrase) -> Told {
    Told::new(sentence(&format!("{who} {verb} {} for {}", grouped(points), phrase.written())))
}

pub fn letter_keys(draft: &Draft, house: HouseRules) -> Vec<Binding> {
    let call = if draft.letter.is_some() {
        Binding::enter("call")
    } else if house.confirms_letters {
        Binding::new("Letter Enter", "call", &[(Key::Enter, Command::Confirm)])
    } else {
        Binding::typing("Letter", "call")
    };
    vec![call, Binding::HINT, Binding::left_right("pick")]
}

/// Gives a letter once one is called. Where letters wait for Enter, a second one begins the answer.
pub fn read_letter(
    board: &Board,
    input: Input,
    draft: &mut Draft,
    house: HouseRules,
) -> Result<Option<Letter>, String> {
    if !house.confirms_letters {
        return chosen_letter(board, input, draft);
    }
    match (input, draft.letter) {
        (Input::Typed(Key::Char(second)), Some(first)) => begin_answer(&format!("{first}{second}"), draft),
        (input @ Input::Typed(_), _) => draft.letter = chosen_letter(board, input, draft)?,
        (Input::Command(Command::Confirm), _) => return Ok(draft.letter.take()),
        (input, _) => return chosen_letter(board, input, draft),
    }
    Ok(None)
}

pub fn begin_answer(typed: &str, draft: &mut Draft) {
    (draft.follow_up, draft.letter) = (Some(Asks::Phrase), None);
    for c in typed.to_lowercase().chars() {
        draft.field.press(Key::Char(c));
    }
}

/// An answer that is entered too soon is dropped, and costs no turn.
pub fn read_solve_if(
    may_solve: Result<(), Refusal>,
    board: &Board,
    input: Input,
    draft: &mut Draft,
) -> Intents {
    match (may_solve, input) {
        (_, Input::Answer(line)) if line.is_empty() && draft.follow_up.is_some() => {
            draft.clear();
            Ok(Vec::new())
        }
        (Err(why), Input::Command(Command::Confirm)) => {
            draft.clear();
            Err(wording::refusal(&why))
        }
        (_, input) => read_solve(board, input, draft, |_| false),
    }
}

/// Gives a letter once one is typed, or picked from the alphabet on screen.
fn chosen_letter(board: &Board, input: Input, draft: &mut Draft) -> Result<Option<Letter>, String> {
    if let Some(typed) = typed_key(&input)? {
        return letter(board, &typed).map(Some);
    }
    match input {
        // In plain mode a number stands for a letter that the keyboard may lack.
        Input::Answer(line) => {
            let at = line.parse().ok().and_then(|number: usize| number.checked_sub(1));
            let own = at.and_then(|at| board.language.own_letters().nth(at));
            own.map_or_else(|| letter(board, &line), Ok).map(Some)
        }
        Input::Command(Command::Confirm) => Ok(draft.letter),
        Input::Command(command) => {
            draft.letter = point(board, draft.letter, command);
            Ok(None)
        }
        _ => Ok(None),
    }
}

/// The character that was typed, where one key makes a move. A paste must make none.
pub fn typed_key(input: &Input) -> Result<Option<String>, String> {
    match input {
        // An accent that arrives after its letter must not count as a second entry.
        Input::Typed(Key::Char('\u{300}'..='\u{36F}')) => Ok(None),
        Input::Typed(Key::Char(c)) => Ok(Some(c.to_string())),
        Input::Paste(_) => Err("Pasted text is not played: type your move.".into()),
        _ => Ok(None),
    }
}

pub fn letter(board: &Board, typed: &str) -> Result<Letter, String> {
    let mut chars = typed.trim().nfc();
    let first = chars.next().ok_or("That is not a letter: type one letter.")?;
    match (board.language.letter(first), chars.next()) {
        (Some(letter), None) => Ok(letter),
        _ => Err(format!("{} is not a single letter: type one letter.", quoted(typed))),
    }
}

/// Moves along the letters that are left. It starts at one that the keyboard may lack.
fn point(board: &Board, pointed: Option<Letter>, command: Command) -> Option<Letter> {
    let mut left = board.keyboard();
    left.retain(|&letter| !board.is_called(letter));
    let at = match left.iter().position(|&letter| Some(letter) == pointed) {
        Some(at) => command.moved(at, left.len()),
        None => left.iter().position(|letter| !letter.as_char().is_ascii()).unwrap_or(0),
    };
    left.get(at).copied()
}

pub fn solve_keys(board: &Board, draft: &Draft, pass: Option<Binding>) -> Vec<Binding> {
    let mut keys = vec![Binding::enter("solve"), Binding::HINT];
    // Once the phrase is begun, a 0 may be part of it.
    keys.extend(if draft.field.text().is_empty() { pass } else { accent_key(board.language) });
    keys
}

pub fn pass_key(does: &'static str) -> Binding {
    Binding::new("0", does, &[(Key::Char('0'), Command::Discard)])
}

/// Plain mode has no key bar, so its question tells of passing.
pub fn or_pass(does: &str, play: &PlayView) -> String {
    if play.is_plain { format!(", or 0 to {does}") } else { String::new() }
}

pub fn accent_key(language: Language) -> Option<Binding> {
    language.own_letters().next().map(|_| Binding::new("↑", "accent", &[(Key::Up, Command::Up)]))
}

/// Gives a solve once it is entered, or a pass. `as_typed` says which solves go to the judge unchanged.
pub fn read_solve(
    board: &Board,
    input: Input,
    draft: &mut Draft,
    as_typed: impl Fn(&str) -> bool,
) -> Intents {
    let solve = |typed: &str| solve(board, typed, &as_typed);
    let typed = draft.field.text();
    match input {
        Input::Answer(line) if line == "0" && draft.follow_up.is_none() => return as_moves([Move::Pass]),
        Input::Command(Command::Discard) => return as_moves([Move::Pass]),
        Input::Answer(line) => return as_choices([solve(&line)]),
        Input::Command(Command::Confirm)
            if board.filling(typed).letters.len() < board.hidden()
                && !as_typed(typed)
                && !board.is_judged_as_typed(typed) =>
        {
            return Err(wording::refusal(&Refusal::Incomplete));
        }
        Input::Command(Command::Confirm) => return as_choices([solve(typed)]),
        Input::Command(Command::Up) => change_accent(board.language, &mut draft.field),
        input => _ = draft.type_line(input),
    }
    Ok(Vec::new())
}

pub fn solve(board: &Board, typed: &str, as_typed: impl Fn(&str) -> bool) -> Choice {
    let typed = board.spelled(typed);
    if as_typed(&typed) { Choice::Answer(typed) } else { fitted(board, &typed) }
}

/// Where a letter can both show and be missing, only the judge can tell what such an answer means.
pub fn fills_the_gaps(board: &Board, typed: &str) -> bool {
    board.language.letters_in(typed).len() == board.hidden()
}

/// The whole phrase, if what was typed fills the empty tiles exactly.
pub fn fitted(board: &Board, typed: &str) -> Choice {
    let filling = board.filling(typed);
    let fits =
        filling.letters.len() == board.hidden() && !filling.overruns && !board.is_judged_as_typed(typed);
    Choice::Answer(if fits { board.filled_with(filling.letters) } else { board.spelled(typed) })
}

/// Turns the last letter typed into the next one with the same base, such as N into Ñ.
pub fn change_accent(language: Language, field: &mut Field) {
    let Some(last) = field.text().chars().last().and_then(|c| language.letter(c)) else { return };
    let mut kin: Vec<Letter> = language.in_order(last.alphabet()).collect();
    kin.retain(|letter| Letter::of(letter.as_char()) == Letter::of(last.as_char()));
    if let Some(at) = kin.iter().position(|&letter| letter == last) {
        let next = kin[(at + 1) % kin.len()].as_char();
        for key in [Key::End, Key::Backspace, Key::Char(next)] {
            field.press(key);
        }
    }
}

pub fn try_solving(board: &Board) -> Option<String> {
    let Likely { letter, chance } = letters::likeliest(board, |_| true)?;
    Some(format!("Try to solve: {letter} is likeliest to be missing, at {}.", percent(chance)))
}

pub fn try_letter(Likely { letter, chance }: Likely) -> String {
    format!("Try {letter}: it is the likeliest letter, at {}.", percent(chance))
}

/// The board, and then `more`.
pub fn position(board: &Board, more: impl IntoIterator<Item = String>) -> Position {
    let lines = spoken(board).into_iter().chain(more).collect();
    Position { lines, is_said_each_turn: true, ..Position::default() }
}

/// An amount for each player, as in `Scores: Ann 300; Bo 0.`
pub fn amounts(label: &str, amounts: &[Points], play: &PlayView) -> String {
    let amounts = play.seats().map(|seat| format!("{} {}", play.name(seat), grouped(amounts[seat.0])));
    format!("{label}: {}.", joined(amounts, "; "))
}

/// The note on a letter, beside the best of the `allowed` ones. `tiles` are those that it filled, once known.
pub fn coach(
    board: &Board,
    letter: Letter,
    tiles: Option<u32>,
    allowed: impl Fn(Letter) -> bool,
) -> Option<Note> {
    let [called, best] = letters::compare(board, letter, allowed)?;
    let judgement = Judgement {
        left: board.hidden() as i64 - i64::from(tiles.unwrap_or(0)),
        skill: judgement::percent(if called.chance < best.chance {
            called.chance / best.chance
        } else {
            1.0
        }),
        luck: tiles.map(|tiles| judgement::luck_of_saving(f64::from(tiles.min(1)) - called.chance)),
        best: best.letter.to_string(),
    };
    let own = format!("{}'s chance of being there was {}", called.letter, percent(called.chance));
    let sentence = match percent(best.chance) {
        odds if odds == percent(called.chance) => format!("{own}, and no letter's was better."),
        odds => format!("{own}; the best was {}, at {odds}.", best.letter),
    };
    Some(Note { judgement: Some(judgement), left: None, sentences: vec![sentence] })
}

/// Never claims certainty: the phrase may have words that the word list lacks.
pub fn percent(chance: f64) -> String {
    match (chance * 100.0).round() {
        ..1.0 => "under 1%".into(),
        100.0.. => "over 99%".into(),
        percent => format!("{percent}%"),
    }
}

/// In blanks for the eye, and in words for a screen reader, which skips underscores.
pub fn spoken(board: &Board) -> Vec<String> {
    let blanks = |word: &[Tile]| joined(word.iter().map(|tile| tile.glyph().unwrap_or("_")), " ");
    let in_words = |word: &[Tile]| {
        let runs = word.chunk_by(|a, b| *a == Tile::Hidden && *b == Tile::Hidden);
        joined(runs.map(|run| run[0].glyph().map_or(count(run.len(), "blank"), String::from)), ", ")
    };
    let words = (1..).zip(board.words()).map(|(number, word)| format!("Word {number}: {}", in_words(word)));
    let mut lines = vec![
        format!("Board: {}", joined(board.words().map(blanks), "   ")),
        format!("{}. {}.", size(board), joined(words, ". ")),
    ];
    lines.extend(category(board));
    lines.extend(clue(board));
    let own = (1..).zip(board.language.own_letters());
    let own = joined(own.map(|(number, letter)| format!("{number} for {letter}")), ", ");
    if !own.is_empty() {
        lines.push(format!("If your keyboard lacks a letter, type {own}."));
    }
    let called = joined(board.calls.iter().map(|call| call.letter), " ");
    if !called.is_empty() {
        lines.push(format!("Called: {called}."));
    }
    lines
}

pub fn words_and_letters(board: &Board) -> String {
    format!("{}, {}", count(words_in(board), "word"), count(board.letters(), "letter"))
}

/// A mark that stands by itself, such as a French question mark, is no word.
fn words_in(board: &Board) -> usize {
    let is_spelled = |tile: &Tile| tile.glyph().is_none_or(|glyph| glyph.contains(char::is_alphanumeric));
    board.words().filter(|word| word.iter().any(is_spelled)).count()
}

fn size(board: &Board) -> String {
    let (characters, words) = (count(board.tiles.len(), "character"), count(words_in(board), "word"));
    [characters, count(board.letters(), "letter"), words].join(", ")
}

pub fn category(board: &Board) -> Option<String> {
    board.category.as_ref().map(|category| format!("{}: {category}", labels::CATEGORY))
}

/// The clue, or when it will come.
pub fn clue(board: &Board) -> Option<String> {
    match &board.clue {
        Clue::None => None,
        Clue::Shown(clue) => Some(format!("{}: {clue}", labels::CLUE)),
        &Clue::Withheld { until: Cue::Misses { after_calls }, .. } if board.calls.len() < after_calls => {
            Some("No clue until all have had a turn.".into())
        }
        Clue::Withheld { until: Cue::Misses { .. }, .. } => {
            let misses = MISSES_BEFORE_THE_CLUE.saturating_sub(board.misses().count()).max(1);
            Some(format!("A clue comes after {}.", count(misses, "more miss")))
        }
        Clue::Withheld { until: Cue::HalfTheTiles, .. } => Some("A clue comes at half the tiles.".into()),
    }
}

pub fn missed(letters: &str) -> String {
    format!("Missed: {letters}")
}
