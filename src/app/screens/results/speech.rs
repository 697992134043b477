//! The results in plain mode.

use super::{AfterGame, Results, sentences};
use crate::app::screens::report;
use crate::app::speech::{Meaning, Speech, all_numbered};
use crate::app::wording::labels;
use crate::app::{Award, Command, Data, TopTen, games, wording};
use crate::games::{Better, GameKind, Seat, best_first};
use crate::records::Standing;
use crate::text::joined;

pub fn of(results: &Results, data: &Data) -> Speech {
    let Results { ending, summary, .. } = results;
    let record = &ending.record;
    let mut lines = vec![summary.headline.clone()];
    lines.extend(summary.verdict.map(String::from));
    lines.extend(standings(results));
    lines.extend(sentences::comparison(results));
    lines.extend(rivals_moves(results));
    lines.extend(summary.revelation.clone());
    for (player, Award { title, deed }) in ending.players.iter().zip(&summary.awards) {
        lines.push(format!("{title}: {} {deed}.", player.name));
    }
    lines.extend(sentences::last_clue(summary));
    lines.extend(top_ten(results, data));
    lines.extend(words_played(results));
    lines.extend(sentences::share(results, data));
    lines.extend(results.bout.clone());
    lines.extend(sentences::tally(&data.tally));
    if results.choices().contains(&AfterGame::Today) {
        lines.push("Type t for today's other games.".into());
    }
    lines.extend(sentences::footnote(record, &ending.game).map(String::from));
    if record.setup.game != GameKind::Lesson {
        lines.push(wording::game_code(&record.code));
    }
    let coach = if results.choices().contains(&AfterGame::Coach) { "c for the coach, " } else { "" };
    let question = match record.setup.rival {
        Some(_) => format!("Next game? (y or n; {coach}l for the ladder)"),
        None => format!("Play again? (y or n; {coach}s to change setup)"),
    };
    Speech::titled(sentences::RESULTS, lines, &question)
}

fn rivals_moves(results: &Results) -> Option<String> {
    let rival = results.rival.as_ref()?;
    let moves = rival.events.iter().filter_map(|event| games::tell(event, "").brief);
    Some(format!("{} played: {}.", labels::computer(rival.level), joined(moves, "; ")))
}

fn standings(Results { ending, summary, .. }: &Results) -> Vec<String> {
    let game = ending.record.setup.game;
    // Where lower is better, what was given up early would read as a good score.
    if ending.record.is_given_up() && game.better() == Better::Lower {
        return Vec::new();
    }
    let line = |seat: Seat| {
        let Standing { rank, name, score, .. } = &ending.standings[seat.0];
        let details = summary.details.get(seat.0).map(|details| format!(" {details}")).unwrap_or_default();
        format!("Rank {rank}: {name}, {}.{details}", wording::score(game, *score))
    };
    best_first(ending.game.series().ranks()).into_iter().map(line).collect()
}

/// A top 10 is said when someone enters it, and the family table after every party.
fn top_ten(results: &Results, data: &Data) -> Vec<String> {
    let record = &results.ending.record;
    let top_ten = TopTen::of_game(record, data);
    match results.congratulations(&top_ten.title) {
        Some(congratulations) => [vec![congratulations], top_ten.spoken()].concat(),
        None if record.setup.game.is_a_party_or_match() && !top_ten.places.is_empty() => top_ten.spoken(),
        None => Vec::new(),
    }
}

fn words_played(Results { ending, summary, .. }: &Results) -> Vec<String> {
    if summary.report.is_empty() {
        return Vec::new();
    }
    let mut lines = vec![format!("{}:", report::REPORT)];
    lines.extend(all_numbered(summary.report.iter().map(sentences::word)));
    if let Some(hardest) = sentences::hardest(&summary.report) {
        if ending.record.setup.game == GameKind::Lesson {
            lines.push(hardest);
        }
        lines.push("Type h to play the hardest words again.".into());
    }
    lines
}

pub fn read(results: &Results, line: &str) -> Option<Meaning> {
    let button =
        |choice| Some(Command::Pick(1 + results.choices().iter().position(|&other| other == choice)?));
    Some(match line.to_lowercase().as_str() {
        "y" | "yes" => Meaning::press(&[button(AfterGame::Again).or(button(AfterGame::NextDuel))?]),
        "n" | "no" => Meaning::press(&[Command::Back]),
        "c" | "coach" => Meaning::press(&[button(AfterGame::Coach)?]),
        "/coach" => Meaning::press(&[Command::Coach]),
        "l" | "rivals" => Meaning::press(&[button(AfterGame::Rivals)?]),
        "t" | "today" => Meaning::press(&[button(AfterGame::Today)?]),
        "s" | "setup" => Meaning::press(&[button(AfterGame::Setup)?]),
        "h" | "hardest" => Meaning::press(&[button(AfterGame::Words)?, Command::Confirm]),
        _ => return None,
    })
}
