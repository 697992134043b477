//! A game in plain mode.

use super::HostAction;
use crate::app::games::{self, Position};
use crate::app::screens::rivals;
use crate::app::speech::{Meaning, Prompt, Speech, is_a_usual_command};
use crate::app::{Command, Data, Input, PlayView, Slash, TopTen, Wait, wording};
use crate::games::Move;
use crate::records::rivals::Rival;
use crate::records::{Origin, Record};

/// What is said as a game starts or is continued.
pub fn opening(record: &Record, play: &PlayView) -> Vec<String> {
    let (guide, narrator) = (games::guide(play.settings), play.narrator());
    let is_continued = record.moves.iter().any(|mv| !matches!(mv, Move::Worth(_) | Move::Day(_, 0)));
    let continued = if is_continued { ", continued" } else { "" };
    let mut lines = vec![format!("{}{continued}", record.setup.game.title()), guide.long];
    let practice = matches!(record.origin, Origin::Practice(_))
        .then_some("This one is for practice, and does not count.");
    lines.extend([practice, play.series_facts().scoring, guide.tip].into_iter().flatten().map(String::from));
    lines.extend(Rival::of(&record.setup).map(rivals::terms));
    lines.extend(play.players.iter().filter_map(wording::team).chain(narrator.round_opened(play)));
    if is_continued && let Position { lines: position, is_said_on_resuming: true, .. } = play.position() {
        lines.extend(position);
    }
    lines
}

pub fn of(play: &PlayView, data: &Data) -> Speech {
    let game = play.settings.game;
    let opens_with_top_ten = game.info().opens_with_top_ten && play.is_at_start();
    let lines =
        if opens_with_top_ten { TopTen::of(game, &play.leaderboard, data).spoken() } else { Vec::new() };
    if !play.asks_a_person() {
        return Speech::new(lines, Prompt::Press(Command::Skip));
    }
    let position = play.position();
    let reminder =
        if position.is_said_each_turn && play.wait != Wait::Decider { position.lines } else { Vec::new() };
    let words = question(play);
    let prompt = if play.facts().hides_typing { Prompt::Secret(words) } else { Prompt::Question(words) };
    Speech { lines, is_said_once: true, reminder, prompt }
}

fn question(play: &PlayView) -> String {
    let series = play.series_facts();
    let round = series.round_number.map(|number| format!("{number}. ")).unwrap_or_default();
    match play.wait {
        Wait::Decider => format!("{} (y or n)", series.question.unwrap_or_default()),
        Wait::Choice(_) => series.question.unwrap_or_default(),
        Wait::Buzzers => format!("{round}{}", play.question().words),
        _ if play.facts().asks_the_teacher => play.question().words,
        _ => format!("{round}{}, {}", play.name(play.view.turn()), play.question().words),
    }
}

pub fn read(play: &PlayView, line: &str) -> Option<Meaning> {
    let word = line.to_lowercase();
    match word.as_str() {
        "/board" => {
            let position = play.position();
            return Some(Meaning::Say([position.lines, position.standings].concat()));
        }
        "/hint" => return Some(Meaning::press(&[Command::Hint])),
        usual if is_a_usual_command(usual) => return None,
        _ => {}
    }
    if let Some(slash) = Slash::parse(line) {
        if slash.name.parse::<HostAction>().is_ok() {
            return Some(Meaning::Send(vec![Input::Slash(slash)]));
        }
        let facts = play.facts();
        if !facts.has_commands && !facts.hides_typing {
            return None;
        }
    }
    Some(match (play.wait, word.as_str()) {
        (Wait::Decider, "y" | "yes" | "") | (Wait::Buzzers, "next" | "") => Meaning::press(&[Command::Skip]),
        (Wait::Decider, "n" | "no") => Meaning::press(&[Command::Discard]),
        (Wait::Decider, _) => return None,
        (Wait::Choice(_), number) => Meaning::press(&[Command::Pick(number.parse().ok()?)]),
        _ => Meaning::answer(line),
    })
}
