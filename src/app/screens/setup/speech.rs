//! Setup in plain mode, where each row that is asked for is a question.

use super::{SetupForm, SetupRow, sentences};
use crate::app::speech::{CAN_HIDE_TYPING, Meaning, Prompt, Speech, is_a_usual_command};
use crate::app::{Command, Context, Data, Input, Slash, TopTen, wording};
use crate::phrases::packs::{self, PackInfo, PackName};
use crate::records::{GameOption, Source, options};
use crate::text::{joined, listed, quoted};

impl SetupForm {
    /// `is_out_of_turn` is for an input that answered no question, so that its effect has to be told.
    pub(super) fn go_on_in_plain_mode(&mut self, is_out_of_turn: bool, context: &mut Context) {
        if is_out_of_turn {
            for line in unasked_rows(self) {
                context.say(line);
            }
        }
        // There is no question for the start. If the game doesn't begin, the questions do again.
        if self.focus == SetupRow::Start {
            self.act_on(Input::Command(Command::Start), context);
        }
        if self.focus == SetupRow::Start {
            self.focus = self.rows()[0];
        }
    }
}

fn unasked_rows(form: &SetupForm) -> Vec<String> {
    let setting = |row: SetupRow| {
        let value = sentences::value(row, form);
        (!value.is_empty()).then(|| format!("{}: {value}.", row.label(form.game())))
    };
    let mut lines = vec![joined(form.commands().into_iter().filter_map(setting), " ")];
    lines.extend(form.players(form.seated()).iter().flatten().filter_map(wording::team));
    lines
}

pub fn of(form: &SetupForm, data: &Data) -> Speech {
    let title = format!("{} setup", form.game().title());
    Speech { is_said_once: true, prompt: prompt(form), ..Speech::titled(title, introduction(form, data), "") }
}

fn introduction(form: &SetupForm, data: &Data) -> Vec<String> {
    let game = form.game();
    let mut lines =
        if game.info().opens_with_top_ten { TopTen::standard(game, data).spoken() } else { Vec::new() };
    let computers = if game.offers_computers() {
        " For a computer, the name is cpu:easy, cpu:normal or cpu:expert."
    } else {
        ""
    };
    lines.push(format!("An empty answer takes what is in brackets.{computers}"));
    if form.rows().contains(&SetupRow::Packs) {
        lines.push(format!("The lists are: {}.", joined(data.packs.iter().map(|pack| &pack.name), ", ")));
    }
    let commands = form.commands().into_iter().filter_map(SetupRow::command);
    let commands = listed(commands.map(|command| format!("/{command}")), "and");
    if !commands.is_empty() {
        lines.push(format!("At any question, type a command and a value to change more: {commands}."));
    }
    if options::HOST_PHRASE.is_for(game) {
        lines.push("After a host's phrase, /clue and some words give it a clue.".into());
    }
    if form.draft.is_dealt_by_the_day() {
        lines.push("/calendar lists the days that were done and missed.".into());
    }
    if options::CLASS.is_for(game) {
        lines.push("/paste takes a list of names, one on each line.".into());
    }
    lines
}

fn prompt(form: &SetupForm) -> Prompt {
    let offer = form.field(form.focus).map_or("", |field| field.text());
    Prompt::Question(match form.focus {
        SetupRow::Count => {
            let seats = &form.game().info().seats;
            format!("How many players, {} to {}? [{offer}]", seats.start(), seats.end())
        }
        SetupRow::Seat(seat) => {
            let players = form.players(seat.0 + 1).unwrap_or_default();
            format!(
                "Name of player {} [{}]",
                seat.0 + 1,
                players.last().map_or(offer, |player| player.name.as_str())
            )
        }
        SetupRow::Min | SetupRow::Max => format!("{} [{offer}]", form.focus.label(form.game())),
        SetupRow::Option(GameOption { question: Some(question), .. }) => question(&form.seated_draft()),
        SetupRow::Packs => format!("Lists, or the path of a file [{}]", sentences::value(form.focus, form)),
        SetupRow::Host if CAN_HIDE_TYPING => {
            return Prompt::Secret("Host's secret phrase, hidden as you type [none]".into());
        }
        SetupRow::Host => "Host's secret phrase (it will show as you type) [none]".into(),
        _ => "Type show to check it, again to retype it, or start".into(),
    })
}

pub fn read(form: &SetupForm, line: &str, data: &Data) -> Option<Meaning> {
    let Some(slash) = Slash::parse(line) else { return Some(answer(form, line, data)) };
    // A path may start with a slash too, and a host's phrase may be anything.
    let is_a_path = form.focus == SetupRow::Packs && line.matches(['/', '.']).count() > 1;
    let is_an_answer = (is_a_path || form.focus == SetupRow::Host) && !is_a_usual_command(line);
    Some(match line.to_lowercase().as_str() {
        "/back" if form.focus != form.rows()[0] => previous_question(form),
        "/calendar" if form.draft.is_dealt_by_the_day() => {
            let mut lines = wording::last_days(data.today?, form.streak(data));
            lines.push("/day and a date plays that day for practice.".into());
            Meaning::Say(lines)
        }
        "/paste" if options::CLASS.is_for(form.game()) => Meaning::ReadList,
        _ if form.row_called(&slash.name).is_some() => Meaning::Send(vec![Input::Slash(slash)]),
        _ => return is_an_answer.then(|| Meaning::answer(line)),
    })
}

/// An empty line takes what is on offer.
fn answer(form: &SetupForm, line: &str, data: &Data) -> Meaning {
    match (form.focus, line.to_lowercase().as_str()) {
        (SetupRow::Host, _) => Meaning::answer(line),
        (_, "") | (SetupRow::Peek, "start") => Meaning::press(&[Command::Confirm]),
        (SetupRow::Peek, "show") => {
            let phrase = form.host_phrase().ok().flatten();
            Meaning::say(format!("The phrase is: {}", phrase.as_ref().map_or("", |phrase| phrase.text())))
        }
        (SetupRow::Peek, "again") => previous_question(form),
        (SetupRow::Peek, _) => Meaning::say("Type show, again or start."),
        (SetupRow::Packs, _) if !line.contains(['.', '/', '\\']) => match lists_called(line, &data.packs) {
            Ok(source) => Meaning::Send(vec![Input::Phrases(source)]),
            Err(why) => Meaning::say(why),
        },
        _ => Meaning::answer(line),
    }
}

fn previous_question(form: &SetupForm) -> Meaning {
    let above = form.rows().into_iter().rev().skip_while(|&row| row != form.focus).skip(1);
    Meaning::press(&vec![Command::Up; 1 + above.take_while(|row| !row.is_asked_for()).count()])
}

/// Reads `food, travel` or `all`.
fn lists_called(line: &str, known: &[PackInfo]) -> Result<Source, String> {
    let mut names = Vec::new();
    for word in line.split([',', '+', ' ']).filter(|word| !word.is_empty()) {
        match PackName::new(word).filter(|name| known.iter().any(|pack| pack.name == *name)) {
            Some(name) => names.push(name),
            None if word.eq_ignore_ascii_case("all") => names.extend(packs::bundled_names()),
            None => {
                let known = joined(known.iter().map(|pack| &pack.name), ", ");
                return Err(format!("There is no list {}. Type all, or some of: {known}.", quoted(word)));
            }
        }
    }
    Ok(Source::packs(names))
}
