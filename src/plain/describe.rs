//! Each screen in sentences.

use crate::app::screens::{Menu, Results, Review, Rivals, SetupForm, Today};
use crate::app::wording::{self, labels, prompts, spoken};
use crate::app::{AfterGame, App, Body, Data, Dialog, MenuItem, PlayView, Screen, SetupRow, TopTen, games};
use crate::config::Setting;
use crate::games::{Better, GameKind, Seat, best_first};
use crate::records::rivals::Rival;
use crate::records::{PastMove, options};
use crate::text::joined;

fn titled(title: impl ToString, lines: impl IntoIterator<Item = String>) -> Vec<String> {
    [String::new(), title.to_string()].into_iter().chain(lines).collect()
}

/// What is said on arriving at a screen.
pub fn screen(app: &App) -> Vec<String> {
    let data = &app.data;
    let heading = wording::menu_label;
    match &app.screen {
        Screen::Menu(screen) => menu(screen, data),
        Screen::Today(screen) => today(screen, data),
        Screen::Rivals(screen) => rivals(screen, data),
        Screen::Saves(_) => {
            titled(labels::SAVES, spoken::numbered(data.overview.saves.iter().map(wording::saved_game)))
        }
        Screen::Setup(form) => setup(form, data),
        Screen::Play(play) => match play.view() {
            view if view.settings.game.info().opens_with_top_ten && view.is_at_start() => {
                spoken::top_ten(&TopTen::of(view.settings.game, &view.leaderboard, data))
            }
            _ => Vec::new(),
        },
        Screen::Results(screen) => results(screen, data),
        Screen::Review(screen) => review(screen),
        Screen::Leaderboards(screen) => {
            titled(heading(MenuItem::Leaderboards), super::leaderboards::describe(screen, data))
        }
        Screen::Report(_) => Vec::new(),
        Screen::Lessons(screen) => {
            let (title, lines) = super::lesson::describe(screen, data);
            titled(title, lines)
        }
        Screen::Words(screen) => {
            let (title, lines) = super::words::describe(screen, data);
            titled(title, lines)
        }
        Screen::Settings(_) => {
            let settings = Setting::ALL.into_iter().map(|setting| wording::setting(setting, &data.config));
            let lines = settings.map(|[label, value, meaning]| format!("{label}: {value}. {meaning}"));
            titled(heading(MenuItem::Settings), spoken::numbered(lines))
        }
    }
}

/// What is said before a dialog's prompt.
pub fn dialog(dialog: &Dialog) -> Vec<String> {
    match &dialog.body {
        Body::Choose(items) => {
            titled(&dialog.title, (1..).zip(items).map(|(number, item)| format!("{number}. {item}")))
        }
        Body::Tick(items) => {
            let item = |(number, (item, is_ticked)): (usize, &(String, bool))| {
                format!("{number}. {item}{}", if *is_ticked { prompts::TICKED } else { "" })
            };
            titled(&dialog.title, (1..).zip(items).map(item))
        }
        Body::Fill(_) if dialog.at == 0 => vec![dialog.title.clone()],
        Body::Confirm | Body::Fill(_) | Body::Teams(_) => Vec::new(),
    }
}

pub fn help(app: &App) -> Vec<String> {
    let sections = app.help_sections().into_iter().map(|(title, text)| format!("{title}: {text}"));
    sections.chain([prompts::COMMANDS.into(), wording::host::COMMANDS.into()]).collect()
}

/// What the player to move needs to know.
pub fn position(play: &PlayView) -> Vec<String> {
    let position = play.position();
    if position.is_said_each_turn { position.lines } else { Vec::new() }
}

fn menu(screen: &Menu, data: &Data) -> Vec<String> {
    let line = |item: MenuItem| {
        let key = item.digit().map_or("c".into(), |digit| digit.to_string());
        format!("{key}. {}: {}", wording::menu_label(item), wording::menu_blurb(item, &data.overview))
    };
    let items = screen.items(data);
    let mut lines: Vec<String> = items.iter().copied().map(line).collect();
    lines.extend(items.contains(&MenuItem::Continue).then(|| prompts::DISCARD_TIP.into()));
    lines.push(prompts::COMMANDS.into());
    titled(
        if screen.shows_more_games { wording::menu_label(MenuItem::MoreGames) } else { labels::ARCADE },
        lines,
    )
}

fn today(screen: &Today, data: &Data) -> Vec<String> {
    let line = |game: GameKind| {
        format!("{}: {}.", game.title(), wording::today::state(game, screen.state(game, data)))
    };
    let calendar =
        data.today.iter().flat_map(|&today| wording::calendar::last_days(today, screen.streak(data)));
    let games = spoken::numbered(GameKind::TODAY.into_iter().map(line));
    titled(screen.title(data), games.chain([screen.about_the_streak(data)]).chain(calendar))
}

fn rivals(screen: &Rivals, data: &Data) -> Vec<String> {
    let climb = screen.climb(data);
    let title =
        format!("{}: {}", wording::rivals_title(screen.person.as_ref()), wording::rivals_beaten(&climb));
    titled(title, spoken::numbered(Rival::all().into_iter().map(|rival| wording::rival(rival, &climb))))
}

fn setup(form: &SetupForm, data: &Data) -> Vec<String> {
    let game = form.game();
    let top_ten = game.info().opens_with_top_ten.then(|| TopTen::standard(game, data));
    let mut lines: Vec<String> = top_ten.iter().flat_map(spoken::top_ten).collect();
    lines.push(spoken::setup_tip(game));
    let packs = data.packs.iter().map(|pack| &pack.name);
    lines.extend(form.rows().contains(&SetupRow::Packs).then(|| spoken::packs(packs)));
    lines.extend(prompts::setup_commands(form.commands().into_iter().filter_map(SetupRow::command)));
    lines.extend(options::HOST_PHRASE.is_for(game).then(|| prompts::HOST_CLUE_TIP.into()));
    lines.extend(form.draft.is_dealt_by_the_day().then(|| prompts::CALENDAR_TIP.into()));
    lines.extend(options::CLASS.is_for(game).then(|| prompts::CLASS_TIP.into()));
    titled(spoken::setup_title(game), lines)
}

/// The rows that are not asked for, and the teams.
pub fn table(form: &SetupForm) -> Vec<String> {
    let setting = |row: SetupRow| {
        let value = wording::setup_value(row, form);
        (!value.is_empty()).then(|| format!("{}: {value}.", form.label(row)))
    };
    let rows = joined(form.commands().into_iter().filter_map(setting), " ");
    [rows].into_iter().chain(form.players(form.seated()).iter().flatten().filter_map(wording::team)).collect()
}

fn results(results: &Results, data: &Data) -> Vec<String> {
    let Results { ending, summary, .. } = results;
    let standing = |seat: Seat| {
        spoken::standing(ending.record.setup.game, &ending.standings[seat.0], summary.details.get(seat.0))
    };
    let mut lines = vec![summary.headline.clone()];
    lines.extend(summary.verdict.map(String::from));
    // Where lower is better, what was given up early would read as a good score.
    if !(ending.record.is_given_up() && ending.record.setup.game.better() == Better::Lower) {
        lines.extend(best_first(ending.game.series().ranks()).into_iter().map(standing));
    }
    lines.extend(summary.revelation.clone());
    lines.extend(
        summary.awards.iter().enumerate().map(|(seat, award)| spoken::award(ending.name(Seat(seat)), award)),
    );
    lines.extend(wording::last_clue(summary));
    let top_ten = TopTen::of_game(&ending.record, data);
    if let Some(congratulations) = results.congratulations(&top_ten.title) {
        lines.push(congratulations);
        lines.extend(spoken::top_ten(&top_ten));
    } else if ending.record.setup.game.has_rounds() && !top_ten.places.is_empty() {
        lines.extend(spoken::top_ten(&top_ten));
    }
    if !summary.report.is_empty() {
        lines.push(format!("{}:", wording::REPORT));
        lines.extend(
            (1..).zip(&summary.report).map(|(number, word)| format!("{number}. {}", wording::word(word))),
        );
        let hardest = wording::hardest(&summary.report);
        lines.extend(hardest.clone().filter(|_| ending.record.setup.game == GameKind::Lesson));
        lines.extend(hardest.map(|_| wording::HARDEST_AGAIN.into()));
    }
    lines.extend(results.share.clone());
    lines.extend(results.climb(data).as_ref().map(wording::rivals_after_a_game));
    lines.extend(wording::tally(&data.tally));
    lines.extend(results.choices().contains(&AfterGame::Today).then(|| wording::today::TIP.into()));
    lines.extend(wording::footnote(&ending.record, &ending.game).map(String::from));
    lines.extend(
        (ending.record.setup.game != GameKind::Lesson).then(|| wording::game_code(&ending.record.code)),
    );
    titled(labels::RESULTS, lines)
}

fn review(review: &Review) -> Vec<String> {
    let coached = |(number, step): (usize, PastMove)| {
        let sentence = |event| games::sentence(event, &review.ending.players);
        let mut sentences: Vec<String> = step.events.iter().map(sentence).collect();
        sentences.extend(step.was_the_lie.then(|| wording::THE_LIE.into()));
        sentences.extend(Review::note_on(&step).sentences);
        let heading = Review::heading(&step).filter(|_| !step.before.current().has_begun);
        heading.into_iter().chain([spoken::coached_move(number, &sentences)])
    };
    let moves = (1..).zip(review.ending.record.past_moves()).flat_map(coached);
    let summing_up = review.summing_up.iter().map(|(_, paragraph)| paragraph.clone());
    titled(labels::COACH, moves.chain(summing_up).chain([wording::game_code(&review.ending.record.code)]))
}
